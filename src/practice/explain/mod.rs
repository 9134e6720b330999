//! Reasons in words. Each is worked out from the solver, so none can disagree with it.

mod steps;

pub use steps::{Stage, Step, Walk};

use crate::practice::game::{Game, Seat};
use crate::solver::position::{Clerk, Move, Position};
use crate::solver::tally::{Half, Tally};
use crate::words::{counted, grouped, listed};

/// `7 in the left half`.
pub fn move_words(Move { half, digit }: Move) -> String {
    format!("{digit} in the {} half", half.name())
}

/// `8 or 9 in the left half, or 0 in the right half`. Empty if no move wins.
pub fn winning_words(position: Position, clerk: Clerk) -> String {
    let in_half = |half: Half| {
        let moves = position.winning_moves(clerk).filter(|play| play.half == half);
        let digits: Vec<String> = moves.map(|play| play.digit.to_string()).collect();
        let digits =
            if digits.len() == 10 { "any digit".to_owned() } else { listed(&digits, "or") };
        (!digits.is_empty()).then(|| format!("{digits} in the {} half", half.name()))
    };
    Half::BOTH.into_iter().filter_map(in_half).collect::<Vec<_>>().join(", or ")
}

/// Why the winner wins `tally`, from the start.
pub fn why_winner(tally: &Tally) -> String {
    let (counts, position) = (tally.counts(), Position::of(tally));
    let (marks, winner) = (position.marks_left(), position.winner(Clerk::First));
    let sums = format!("{} and {}", grouped(counts.left.sum), grouped(counts.right.sum));
    let weight = |half| Position::new(position.marks[half], 0, counts[half].sum as i64).lean();
    let facts = if marks == 0 {
        format!("There are no marks, and the halves add up to {sums}")
    } else if marks % 2 == 1 {
        return format!(
            "With {}, an odd number, the first clerk moves last and can always leave the halves unequal.",
            counted(marks, "mark")
        );
    } else if position.marks.left == position.marks.right {
        format!(
            "The marks cancel, since the second clerk can copy each digit into the other half. The digits add up to {sums}"
        )
    } else {
        format!(
            "The second clerk can make two marks of a half add up to 9, so each counts as 4½. That brings the halves to {} and {}",
            weight(Half::Left),
            weight(Half::Right)
        )
    };
    let level = if winner == Clerk::Second { "level" } else { "unequal" };
    format!("{facts}: {level}, so the {} clerk wins.", winner.name())
}

/// What a move of `clerk`'s does, and so why it wins or loses.
pub fn why_move(before: Position, clerk: Clerk, play: Move) -> String {
    let after = before.after(play);
    let first_wins = after.winner(clerk.other()) == Clerk::First;
    if after.marks_left() == 0 {
        return match after.balance.unsigned_abs() {
            0 => "It leaves the halves level.".to_owned(),
            gap => format!("It leaves the halves {} apart.", grouped(gap)),
        };
    }
    if after.marks_left().is_multiple_of(2) == (clerk == Clerk::First) {
        return "The first clerk will move last, and can always leave the halves unequal."
            .to_owned();
    }
    let outcome = match (clerk, first_wins) {
        (Clerk::First, true) => {
            "too far for a reply, which shifts it by 4½ at most, to bring back to 0"
        }
        (Clerk::First, false) => "near enough for one reply to bring it back to 0",
        (Clerk::Second, true) => "which the first clerk can push out of reach",
        (Clerk::Second, false) => "where the second clerk can keep it",
    };
    format!("It takes the lean from {} to {}, {outcome}.", before.lean(), after.lean())
}

/// What the lean is, for wherever the word comes up.
pub const LEAN: &str = "The lean is the left half less the right, counting each open mark as 4½.";

/// A worked example that gives no rule away: one game of best play, and how it ends.
pub fn worked_example(tally: &Tally) -> String {
    let mut game = Game::new(tally.clone(), Seat::Both);
    game.play_out();
    let mut boards = Vec::new();
    for played in 0..=game.moves().len() {
        game.go_to(played);
        boards.push(game.cells().iter().map(|cell| char::from(cell.0)).collect::<String>());
    }
    let (left, right) = (game.counts().left.sum, game.counts().right.sum);
    let ending = match game.winner() {
        Some(Clerk::Second) => "The second clerk has such an answer to every move.",
        _ => "No answer saves the second clerk.",
    };
    format!("One game goes {}, with totals of {left} and {right}. {ending}", boards.join(" → "))
}
