//! Explains in plain English why a tally or a move wins or loses. Each explanation is generated
//! from the solver's result, so it can't disagree with the solver about who wins.

mod by_rule;
mod by_sight;
mod review;
mod walkthrough;

pub use by_rule::REPLY_LIMIT;
pub use review::{why_blunder_lost, why_game_ended};
pub use walkthrough::{Slide, Topic, Walkthrough};

use fair_tally::{ByHalf, Clerk, Count, Half, Move, Position, Tally};
use fair_tally_reading::words::{grouped, listed};

use super::game::{Game, Seat};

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
pub fn winning_words(position: Position, clerk: Clerk) -> String {
    let mut parts = Vec::new();
    for half in Half::BOTH {
        let moves = position.winning_moves(clerk).filter(|play| play.half == half);
        let digits: Vec<u8> = moves.map(|play| play.digit).collect();
        let words = match digits[..] {
            [] => continue,
            _ if digits.len() == 10 => "any digit".to_owned(),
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
pub fn why_winner(tally: &Tally, rule: Rule) -> String {
    let (counts, position) = (tally.counts(), Position::of(tally));
    let facts = match (position.marks_left(), rule) {
        (0, _) => {
            let [left, right] = Half::BOTH.map(|half| grouped(counts[half].sum));
            format!("There are no marks to fill, and the sums are {left} and {right}.")
        }
        (marks, _) if marks % 2 == 1 => format!(
            "The number of marks is odd ({}). The first clerk moves last, and can make the sums different.",
            grouped(marks)
        ),
        (_, Rule::Known) => by_rule::why_winner(counts),
        (_, Rule::Secret) => by_sight::why_winner(counts),
    };
    format!("{facts} So the {} clerk wins.", position.winner(Clerk::First).name())
}

/// Explains why the move `play` by `clerk` wins or loses. `before` holds each half's digit sum and
/// number of marks before that move.
pub fn why_move(before: ByHalf<Count>, clerk: Clerk, play: Move, rule: Rule) -> String {
    let counts = after(before, play);
    let position = Position::from(counts);
    match (position.marks_left(), position.balance.unsigned_abs(), rule) {
        (0, 0, _) => "That makes the sums equal.".to_owned(),
        (0, gap, _) => format!("That makes the sums differ by {}.", grouped(gap)),
        (marks, ..) if marks.is_multiple_of(2) == (clerk == Clerk::First) => {
            "The first clerk will move last, and can make the sums different.".to_owned()
        }
        (.., Rule::Known) => by_rule::why_move(position, clerk),
        (.., Rule::Secret) => by_sight::why_move(counts, clerk),
    }
}

fn after(mut counts: ByHalf<Count>, Move { half, digit }: Move) -> ByHalf<Count> {
    counts[half].marks -= 1;
    counts[half].sum += u64::from(digit);
    counts
}

/// Describes one game of best play on `tally`, without revealing the 4½ rule. The examples in the
/// problem statement, `src/app/lesson/statement.html`, are copies of this text, and a test checks that
/// they match.
pub fn worked_example(tally: &Tally) -> String {
    let mut game = Game::new(tally.clone(), Seat::Both);
    game.play_out();
    let mut boards = Vec::new();
    for played in 0..=game.moves().len() {
        game.go_to(played);
        boards.push(game.text());
    }
    let (left, right) = (game.counts().left.sum, game.counts().right.sum);
    let ending = match game.winner() {
        Some(Clerk::Second) => "The second clerk has a winning reply to every move.",
        _ => "The second clerk cannot make them equal.",
    };
    format!(
        "One possible game is {}. The sums are {left} and {right}. {ending}",
        boards.join(" → ")
    )
}
