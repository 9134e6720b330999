//! Explains in plain English why a tally or a move wins or loses. Each explanation is generated
//! from the solver's result, so it can't disagree with the solver about who wins.

mod by_rule;
mod by_sight;
mod review;
mod walkthrough;

pub use by_rule::reply_limit;
pub use review::{final_sums, why_blunder_lost, why_game_ended};
pub use walkthrough::{Slide, Topic, Walkthrough};

use fair_tally::{ByHalf, Clerk, Count, Half, Move, Position, Tally};
use fair_tally_reading::words::{grouped, listed};

use super::rules::{GameRules, last_mover};

/// Whether an explanation may use the rule that a mark counts as 4½. The rule is a spoiler, so
/// until the learner knows it, explanations use only what the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Secret,
    Known,
}

/// Describes a move, as in `7 in the left half`.
pub fn move_words(Move { half, digit }: Move) -> String {
    format!("{digit} in the {} half", half.name())
}

/// Lists the winning moves of `clerk`, as in `8 or 9 in the left half, or 0 in the right half`.
/// The text is empty if no move wins.
pub fn winning_words(rules: GameRules, position: Position, clerk: Clerk) -> String {
    let mut parts = Vec::new();
    for half in Half::BOTH {
        let moves = rules.winning_moves(position, clerk).filter(|play| play.half == half);
        let digits: Vec<u8> = moves.map(|play| play.digit).collect();
        let words = match digits[..] {
            [] => continue,
            _ if digits.len() == rules.digits().len() => "any digit".to_owned(),
            [low, _, .., high] if usize::from(high - low) < digits.len() => {
                format!("any digit from {low} to {high}")
            }
            _ => listed(&digits.iter().map(u8::to_string).collect::<Vec<_>>(), "or"),
        };
        parts.push(format!("{words} in the {} half", half.name()));
    }
    parts.join(", or ")
}

/// Explains who wins `tally` from the start.
pub fn why_winner(rules: GameRules, tally: &Tally, rule: Rule) -> String {
    let (counts, position) = (tally.counts(), Position::of(tally));
    let facts = match (position.marks_left(), rule) {
        (0, _) => {
            let [left, right] = Half::BOTH.map(|half| grouped(counts[half].sum));
            format!("There are no marks to fill, and the sums are {left} and {right}.")
        }
        (marks, _) if last_mover(position, rules.starter) == Some(Clerk::First) => format!(
            "{} The first clerk moves last, and can make the sums different{}.",
            marks_words(rules, marks),
            if rules.doubled_lean(position) == 0 && rule == Rule::Known {
                ", although the totals start equal"
            } else {
                ""
            }
        ),
        (_, Rule::Known) => by_rule::why_winner(rules, counts),
        (_, Rule::Secret) => by_sight::why_winner(rules, counts),
    };
    format!("{facts} So the {} clerk wins.", rules.winner(position, rules.starter).name())
}

/// Gives the facts that decide who moves last.
fn marks_words(rules: GameRules, marks: u64) -> String {
    let parity = if marks.is_multiple_of(2) { "even" } else { "odd" };
    let starter = if rules.starter == Clerk::Second { ", and the second clerk starts" } else { "" };
    format!("The number of marks is {parity} ({}){starter}.", grouped(marks))
}

/// Explains why the move `play` by `clerk` wins or loses. `before` holds each half's digit sum and
/// number of marks before that move.
pub fn why_move(
    rules: GameRules,
    before: ByHalf<Count>,
    clerk: Clerk,
    play: Move,
    rule: Rule,
) -> String {
    let counts = after(before, play);
    let position = Position::from(counts);
    match (position.marks_left(), position.balance.unsigned_abs(), rule) {
        (0, 0, _) => "That makes the sums equal.".to_owned(),
        (0, gap, _) => format!("That makes the sums differ by {}.", grouped(gap)),
        _ if last_mover(position, clerk.other()) == Some(Clerk::First) => {
            "The first clerk will move last, and can make the sums different.".to_owned()
        }
        (.., Rule::Known) => by_rule::why_move(rules, position, clerk),
        (.., Rule::Secret) => by_sight::why_move(rules, counts, clerk),
    }
}

fn after(mut counts: ByHalf<Count>, Move { half, digit }: Move) -> ByHalf<Count> {
    counts[half].marks -= 1;
    counts[half].sum += u64::from(digit);
    counts
}
