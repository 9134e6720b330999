//! The Sum Game: two clerks take turns filling the `?` marks of a digit string, and the second
//! wins if its halves add up the same.
//!
//! ```
//! use fair_tally::{Clerk, Position, Tally, sum_game};
//!
//! assert_eq!(sum_game("47?3?8"), Ok(false));
//!
//! let position = Position::of(&"31??".parse::<Tally>()?);
//! assert_eq!(position.winner(Clerk::First), Clerk::First);
//! assert_eq!(position.winning_moves(Clerk::First).count(), 5);
//! # Ok::<(), fair_tally::TallyError>(())
//! ```
//!
//! The crate root is the public interface. The `serde` feature adds serde's traits to [`Clerk`]
//! and [`Tally`].
//!
//! The `internals` feature adds the hidden modules that implement the Fair Tally web page. Those
//! modules use no browser API, and are `pub` only so that the tests can reach them. In this
//! diagram, each module imports only from the modules to its right:
//!
//! ```text
//! web → app → progress → {practice, judge} → reading → solver
//! ```

#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod app;
#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod judge;
#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod practice;
#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod progress;
#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod reading;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
#[cfg(feature = "internals")]
pub mod words;

#[cfg(all(target_arch = "wasm32", any(feature = "judge", feature = "page", feature = "solver")))]
mod web;

pub use solver::position::{Clerk, Lean, Move, Position};
pub use solver::scan::Count;
pub use solver::tally::{ByHalf, Half, Pass, Tally, TallyError};

/// Whether the first clerk wins `num` with best play. O(n) time, O(1) space.
///
/// # Errors
///
/// Returns an error unless `num` is a non-empty, even-length string of ASCII digits and `?`.
pub fn sum_game(num: &str) -> Result<bool, TallyError> {
    let position = Position::from(Pass::over(num.as_bytes())?);
    Ok(position.winner(Clerk::First) == Clerk::First)
}
