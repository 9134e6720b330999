//! Explanations for a learner who already knows the rule that each mark counts as 4½. They compare
//! the two halves' totals under that rule, which the page also draws as a bar chart.

use fair_tally::{ByHalf, Clerk, Count, Half, Position};
use fair_tally_reading::words::halved;

/// This sentence is shown when the second clerk is to move. Without it, a learner might think that
/// any gap between the halves' totals means a win for the first clerk, which is true only on the
/// first clerk's turn.
pub const REPLY_LIMIT: &str = "One reply can close a gap of up to 4½.";

/// Returns one half's total as text, with each mark counted as 4½.
pub fn total(count: Count) -> String {
    halved(i128::from(2 * count.sum + 9 * count.marks))
}

pub fn why_winner(counts: ByHalf<Count>) -> String {
    let [left, right] = Half::BOTH.map(|half| total(counts[half]));
    if left == right {
        format!("When each mark counts as 4½, the totals are equal: both are {left}.")
    } else {
        format!("When each mark counts as 4½, the totals are different: {left} and {right}.")
    }
}

/// Explains the position `after` a move by `clerk`, in a game where the second clerk will move
/// last.
pub fn why_move(after: Position, clerk: Clerk) -> String {
    let gap = halved(after.lean().doubled.abs());
    match (clerk, after.winner(clerk.other())) {
        (Clerk::First, Clerk::First) => format!(
            "That leaves a gap of {gap}. The second clerk moves next, but one reply removes 4½ at most."
        ),
        (Clerk::First, Clerk::Second) => format!(
            "That leaves a gap of only {gap}, and the second clerk moves next. {REPLY_LIMIT}"
        ),
        (Clerk::Second, Clerk::First) => format!(
            "With each mark as 4½, that leaves a gap of {gap}. The first clerk moves next, and can keep a gap to the end."
        ),
        (Clerk::Second, Clerk::Second) => {
            "With each mark as 4½, that makes the totals equal. The second clerk can keep them equal."
                .to_owned()
        }
    }
}
