//! Reasons for someone who has the rule. They speak of the bars, where each mark counts as 4½.

use std::cmp::Ordering;

use crate::solver::position::{Clerk, Position};
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half};
use crate::words::halved;

pub fn why_winner(counts: ByHalf<Count>) -> String {
    let worth = |half: Half| halved(i128::from(2 * counts[half].sum + 9 * counts[half].marks));
    let [left, right] = Half::BOTH.map(worth);
    let outcome = if left == right { "level" } else { "unequal" };
    let why = match counts.left.marks.cmp(&counts.right.marks) {
        Ordering::Equal => "Marks in opposite halves cancel.",
        more_marks if more_marks == counts.left.sum.cmp(&counts.right.sum) => {
            "The half with more marks is already ahead, and marks only add."
        }
        _ => "Two marks in one half are worth 9.",
    };
    format!("{why} Counting each mark as 4½, the halves come to {left} and {right}: {outcome}.")
}

/// What a move of `clerk`'s has left, when the second clerk will move last.
pub fn why_move(after: Position, clerk: Clerk) -> String {
    let gap = halved(after.lean().doubled.abs());
    let outcome = match (clerk, after.winner(clerk.other())) {
        (Clerk::First, Clerk::First) => format!("{gap} apart: too far for any reply to level"),
        (Clerk::First, Clerk::Second) => format!("only {gap} apart, which one reply can make up"),
        (Clerk::Second, Clerk::First) => format!("{gap} apart, and the first clerk can widen that"),
        (Clerk::Second, Clerk::Second) => "level, and the second clerk can keep them so".to_owned(),
    };
    format!("Counting marks as 4½, it leaves the halves {outcome}.")
}
