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
//! The `serde` feature adds serde's traits to [`Clerk`] and [`Tally`].

mod solver;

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
