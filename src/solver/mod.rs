//! Decides who wins a tally. `tally`, `scan` and `position` are the solver that the crate exports.
//!
//! Only the web page uses the other modules: `search` is a plain minimax that checks the solver,
//! `deal` builds a tally for a given position, `rng` generates seeded random numbers, and `weights`
//! solves the variant that has no marks.

#[cfg(feature = "internals")]
pub mod deal;
pub mod position;
#[cfg(feature = "internals")]
pub mod rng;
pub mod scan;
#[cfg(feature = "internals")]
pub mod search;
pub mod tally;
#[cfg(feature = "internals")]
pub mod weights;
