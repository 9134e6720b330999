//! Explanations for a learner who already knows the rule that each mark counts as 4½, or as half of
//! the top digit under changed rules. They compare the two halves' totals, which the page also
//! draws as a bar chart.

use fair_tally::{ByHalf, Clerk, Count, Half, Position};
use fair_tally_reading::words::halved;

use crate::rules::GameRules;

/// What a mark counts as, such as `4½`.
fn worth(rules: GameRules) -> String {
    halved(rules.top_digit.into())
}

/// This sentence is shown when the second clerk is to move. Without it, a learner might think that
/// any gap between the halves' totals means a win for the first clerk, which is true only on the
/// first clerk's turn.
pub fn reply_limit(rules: GameRules) -> String {
    format!("One reply can close a gap of up to {}.", worth(rules))
}

/// Returns one half's total as text.
pub fn total(rules: GameRules, count: Count) -> String {
    halved(i128::from(2 * count.sum + u64::from(rules.top_digit) * count.marks))
}

/// Explains who wins from the start, in a game where the second clerk will move last.
pub fn why_winner(rules: GameRules, counts: ByHalf<Count>) -> String {
    let (top, worth) = (rules.top_digit, worth(rules));
    let [left, right] = Half::BOTH.map(|half| total(rules, counts[half]));
    let totals = if left == right {
        format!("the totals are equal: both are {left}")
    } else {
        format!("the totals are different: {left} and {right}")
    };
    if rules.starter == Clerk::Second {
        let gap = halved(rules.doubled_lean(counts.into()).abs());
        let opening = match rules.winner(counts.into(), Clerk::Second) {
            Clerk::Second => "The first move makes the totals equal, and they stay equal",
            Clerk::First => "A gap remains, and the first clerk can keep it",
        };
        format!(
            "The second clerk moves first and last. The gap starts at {gap}, and one move can remove {worth} or less. {opening}."
        )
    } else if rules.is_standard() {
        format!("When each mark counts as {worth}, {totals}.")
    } else {
        format!(
            "The second clerk can now make two marks in one half add up to {top}, so a mark counts as {worth}. At the start, {totals}."
        )
    }
}

/// Explains the position `after` a move by `clerk`, in a game where the second clerk will move
/// last.
pub fn why_move(rules: GameRules, after: Position, clerk: Clerk) -> String {
    let (gap, worth) = (halved(rules.doubled_lean(after).abs()), worth(rules));
    match (clerk, rules.winner(after, clerk.other())) {
        (Clerk::First, Clerk::First) => format!(
            "That leaves a gap of {gap}. The second clerk moves next, but one reply removes {worth} at most."
        ),
        (Clerk::First, Clerk::Second) => format!(
            "That leaves a gap of only {gap}, and the second clerk moves next. {}",
            reply_limit(rules)
        ),
        (Clerk::Second, Clerk::First) => format!(
            "With each mark as {worth}, that leaves a gap of {gap}. The first clerk moves next, and can keep a gap to the end."
        ),
        (Clerk::Second, Clerk::Second) => format!(
            "With each mark as {worth}, that makes the totals equal. The second clerk can keep them equal."
        ),
    }
}
