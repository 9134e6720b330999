//! Links the library into a wasm module. Cargo features (`page`, `judge` or `solver`) choose what
//! the module exports.

use fair_tally as _;
