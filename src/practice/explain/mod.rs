//! Reasons in words. Each is worked out from the solver, so none can disagree with it.

mod by_rule;
mod by_sight;
mod steps;

pub use steps::{Step, StepThrough, Topic};

use super::game::{Game, Seat};
use crate::solver::position::{Clerk, Move, Position};
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half, Tally};
use crate::words::{capitalised, counted, grouped, listed};

/// The rule is a spoiler. While it is secret, reasons use only what can be seen on the board and
/// the reply that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Secret,
    Known,
}

/// `7 in the left half`.
pub fn move_words(Move { half, digit }: Move) -> String {
    format!("{digit} in the {} half", half.name())
}

/// `8 or 9 in the left half, or 0 to 4 in the right half`. Empty if no move wins.
pub fn winning_words(position: Position, clerk: Clerk) -> String {
    let mut parts = Vec::new();
    for half in Half::BOTH {
        let moves = position.winning_moves(clerk).filter(|play| play.half == half);
        let digits: Vec<u8> = moves.map(|play| play.digit).collect();
        let words = match digits[..] {
            [] => continue,
            _ if digits.len() == 10 => "any digit".to_owned(),
            [low, _, .., high] if usize::from(high - low) < digits.len() => {
                format!("{low} to {high}")
            }
            _ => listed(&digits.iter().map(u8::to_string).collect::<Vec<_>>(), "or"),
        };
        parts.push(format!("{words} in the {} half", half.name()));
    }
    parts.join(", or ")
}

/// Why the winner wins `tally`, from the start.
pub fn why_winner(tally: &Tally, rule: Rule) -> String {
    let (counts, position) = (tally.counts(), Position::of(tally));
    let facts = match (position.marks_left(), rule) {
        (0, _) => {
            let [left, right] = Half::BOTH.map(|half| grouped(counts[half].sum));
            format!("With no marks to fill, the halves add up to {left} and {right}.")
        }
        (marks, _) if marks % 2 == 1 => format!(
            "With {}, an odd number, the first clerk moves last and can leave the halves unequal.",
            counted(marks, "mark")
        ),
        (_, Rule::Known) => by_rule::why_winner(counts),
        (_, Rule::Secret) => by_sight::why_winner(counts),
    };
    format!("{facts} So the {} clerk wins.", position.winner(Clerk::First).name())
}

/// Why a finished game that nobody threw went to its winner. It cites only moves that were played.
pub fn why_it_ended_so(game: &Game, rule: Rule) -> String {
    let who = |clerk: Clerk| match game.seat().learner() {
        Some(learner) if learner == clerk && game.has_own_moves() => "you".to_owned(),
        Some(learner) if learner != clerk => "the computer".to_owned(),
        _ => format!("the {} clerk", clerk.name()),
    };
    let (start, mut moves) =
        (game.start().counts(), game.moves().iter().map(|&placed| game.as_move(placed)));
    let Some(opening) = moves.next() else { return why_winner(game.start(), rule) };
    let opened = format!("{} opened with {}", capitalised(&who(Clerk::First)), move_words(opening));
    match moves.next().filter(|_| game.winner() == Some(Clerk::Second)) {
        None => format!("{opened}. {}", why_move(start, Clerk::First, opening, rule)),
        Some(reply) => {
            let why = match rule {
                Rule::Known => why_move(after(start, opening), Clerk::Second, reply, rule),
                Rule::Secret => "Every move here has such a reply.".to_owned(),
            };
            format!(
                "{opened}, and {} answered with {}. {why}",
                who(Clerk::Second),
                move_words(reply)
            )
        }
    }
}

/// What a move of `clerk`'s does, and so why it wins or loses.
pub fn why_move(before: ByHalf<Count>, clerk: Clerk, play: Move, rule: Rule) -> String {
    let counts = after(before, play);
    let position = Position::from(counts);
    match (position.marks_left(), position.balance.unsigned_abs(), rule) {
        (0, 0, _) => "It leaves the halves level.".to_owned(),
        (0, gap, _) => format!("It leaves the halves {} apart.", grouped(gap)),
        (marks, ..) if marks.is_multiple_of(2) == (clerk == Clerk::First) => {
            "The first clerk will move last, and can leave the halves unequal.".to_owned()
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

/// A worked example that gives no rule away: one game of best play, and how it ends. A test holds
/// those of the lesson's statement to this.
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
        Some(Clerk::Second) => "The second clerk has such an answer to every move.",
        _ => "No answer saves the second clerk.",
    };
    format!("One game goes {}, with totals of {left} and {right}. {ending}", boards.join(" → "))
}
