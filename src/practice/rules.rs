//! The rules in force in a game. Games, the computer's moves and the explanations all read them
//! from one [`GameRules`] value, whose default is the standard game.

use std::ops::RangeInclusive;

use fair_tally::{Clerk, Half, Move, Position};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::worth::Worth;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct GameRules {
    /// A clerk may write any digit from 0 to this one, which is from 1 to 9.
    pub top_digit: u8,
    /// The clerk who moves first. Whoever that is, the first clerk wants different sums and the
    /// second clerk wants equal sums.
    pub starter: Clerk,
}

impl Default for GameRules {
    fn default() -> GameRules {
        GameRules::STANDARD
    }
}

impl GameRules {
    pub const STANDARD: GameRules = GameRules { top_digit: 9, starter: Clerk::First };
    pub const SECOND_STARTS: GameRules = GameRules { top_digit: 9, starter: Clerk::Second };

    pub fn digits_up_to(top_digit: u8) -> GameRules {
        GameRules { top_digit, ..GameRules::STANDARD }
    }

    pub fn is_standard(self) -> bool {
        self == GameRules::STANDARD
    }

    /// Whether these rules make sense. Rules that come from a damaged file may not.
    pub fn is_valid(self) -> bool {
        (1..=9).contains(&self.top_digit)
    }

    /// Says how these rules differ from the standard game, as in `digits 0 to 5 only`. Returns
    /// `None` for the standard game.
    pub fn change(self) -> Option<String> {
        let mut changes = Vec::new();
        if self.top_digit != 9 {
            changes.push(format!("digits 0 to {} only", self.top_digit));
        }
        if self.starter == Clerk::Second {
            changes.push("the second clerk moves first".to_owned());
        }
        (!changes.is_empty()).then(|| changes.join(", and "))
    }

    pub fn digits(self) -> RangeInclusive<u8> {
        0..=self.top_digit
    }

    /// What a mark counts as: half of the top digit.
    pub fn worth(self) -> Worth {
        Worth(50 * u32::from(self.top_digit))
    }

    /// Returns the clerk who makes the move with this index, counting from 0.
    pub fn mover(self, number: usize) -> Clerk {
        if number.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// The left half's total minus the right half's, doubled to keep it a whole number.
    pub fn doubled_lean(self, position: Position) -> i128 {
        2 * i128::from(position.balance) + i128::from(self.top_digit) * position.marks.difference()
    }

    /// Returns the clerk who wins with best play, when it is the turn of `to_move`.
    pub fn winner(self, position: Position, to_move: Clerk) -> Clerk {
        let doubled_gap = self.doubled_lean(position).abs();
        let second_wins = match (last_mover(position, to_move), to_move) {
            // Only one digit can make the sums equal, so the first clerk writes another.
            (Some(Clerk::First), _) => false,
            // The second clerk must make the totals equal now. One move changes a total by at most
            // half of the top digit.
            (Some(Clerk::Second), Clerk::Second) => doubled_gap <= self.top_digit.into(),
            (Some(Clerk::Second), Clerk::First) | (None, _) => doubled_gap == 0,
        };
        if second_wins { Clerk::Second } else { Clerk::First }
    }

    /// Returns every legal move, in the order of [`Position::moves`].
    pub fn moves(self, position: Position) -> impl Iterator<Item = Move> {
        let open_halves = Half::BOTH.into_iter().filter(move |&half| position.marks[half] > 0);
        open_halves.flat_map(move |half| self.digits().map(move |digit| Move { half, digit }))
    }

    /// Returns the moves after which `clerk` still wins.
    pub fn winning_moves(self, position: Position, clerk: Clerk) -> impl Iterator<Item = Move> {
        self.moves(position)
            .filter(move |&play| self.winner(position.after(play), clerk.other()) == clerk)
    }
}

/// Returns the clerk who will fill the last mark, or `None` if no mark is left.
pub fn last_mover(position: Position, to_move: Clerk) -> Option<Clerk> {
    match position.marks_left() {
        0 => None,
        marks if marks % 2 == 1 => Some(to_move),
        _ => Some(to_move.other()),
    }
}
