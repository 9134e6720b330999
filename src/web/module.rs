//! Links the library into a wasm module. The features choose what it exports.

use fair_tally as _;
