//! Explanations for a learner who hasn't yet found the rule that each mark counts as 4½. To avoid
//! spoiling that rule, the explanations mention only how large each half's sum can become, and
//! which reply wins.

use fair_tally::{ByHalf, Clerk, Count, Half, Move, Position};
use fair_tally_reading::words::{capitalised, grouped};

use super::{after, move_words};
use crate::game::taught_move;
use crate::rules::GameRules;

/// If one half can no longer catch up with the other, returns a clause that says so. For example:
/// `the left half can reach only 9, and the right half already has 11`.
pub fn out_of_reach(rules: GameRules, counts: ByHalf<Count>) -> Option<String> {
    let most = |half: Half| counts[half].sum + u64::from(rules.top_digit) * counts[half].marks;
    let behind = Half::BOTH.into_iter().find(|&half| most(half) < counts[half.other()].sum)?;
    Some(format!(
        "the {} half {} {}, and the {} half already has {}",
        behind.name(),
        if counts[behind].marks == 0 { "stays at" } else { "can reach only" },
        grouped(most(behind)),
        behind.other().name(),
        grouped(counts[behind.other()].sum)
    ))
}

/// Names a winning move for the first clerk, whose turn it must be.
fn winning_move(rules: GameRules, counts: ByHalf<Count>) -> String {
    let play = taught_move(rules, counts.into(), Clerk::First);
    let result = out_of_reach(rules, after(counts, play))
        .unwrap_or_else(|| "the second clerk has no way to make the sums equal".to_owned());
    format!("The first clerk can write {}. Then {result}.", move_words(play))
}

/// Explains who wins from the start. The second clerk must be the one who will move last.
pub fn why_winner(rules: GameRules, counts: ByHalf<Count>) -> String {
    let position = Position::from(counts);
    if let Some(clause) = out_of_reach(rules, counts) {
        return format!("{}.", capitalised(&clause));
    }
    match (rules.starter, rules.winner(position, rules.starter)) {
        (Clerk::First, Clerk::First) => return winning_move(rules, counts),
        (Clerk::Second, Clerk::First) => {
            return "The second clerk has no way to make the sums equal.".to_owned();
        }
        (Clerk::Second, Clerk::Second) => {
            let opening = move_words(taught_move(rules, position, Clerk::Second));
            return format!("The second clerk can write {opening}, and answer every later move.");
        }
        (Clerk::First, Clerk::Second) => {}
    }
    let half = if position.marks.left >= position.marks.right { Half::Left } else { Half::Right };
    let example = Move { half, digit: rules.top_digit.min(7) };
    let reply = taught_move(rules, after(counts, example).into(), Clerk::Second);
    format!(
        "Every move has a winning reply. For example, the reply to {} is {}.",
        move_words(example),
        move_words(reply)
    )
}

/// Explains who wins after a move by `clerk`, in a game where the second clerk will move last.
/// `counts` holds each half's digit sum and number of marks after that move.
pub fn why_move(rules: GameRules, counts: ByHalf<Count>, clerk: Clerk) -> String {
    let position = Position::from(counts);
    if let Some(clause) = out_of_reach(rules, counts) {
        return format!("Then {clause}.");
    }
    match (clerk, rules.winner(position, clerk.other())) {
        (Clerk::First, Clerk::First) => {
            "Then the second clerk has no way to make the sums equal.".to_owned()
        }
        (Clerk::First, Clerk::Second) => format!(
            "The second clerk can reply with {}, and win.",
            move_words(taught_move(rules, position, Clerk::Second))
        ),
        (Clerk::Second, Clerk::First) => winning_move(rules, counts),
        (Clerk::Second, Clerk::Second) => {
            "Then every move by the first clerk has a winning reply.".to_owned()
        }
    }
}
