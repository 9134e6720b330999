//! Reduces a tally to its marks and its balance, which give the winner and the winning moves in
//! O(1).

use std::fmt;

use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half, Tally};

/// A player. The first clerk wants the halves to end with different sums, and the second clerk
/// wants the sums to be equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Clerk {
    First,
    Second,
}

impl Clerk {
    pub const BOTH: [Clerk; 2] = [Clerk::First, Clerk::Second];

    pub fn other(self) -> Clerk {
        match self {
            Clerk::First => Clerk::Second,
            Clerk::Second => Clerk::First,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Clerk::First => "first",
            Clerk::Second => "second",
        }
    }
}

/// A move writes a digit from 0 to 9 on a mark in one half. It doesn't matter which of that half's
/// marks is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub half: Half,
    pub digit: u8,
}

/// The left half's total minus the right half's total, when each mark counts as 4½.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lean {
    /// The lean multiplied by 2. A lean can end in ½, so doubling it gives an integer: a lean of 4½
    /// is stored as 9. An `i128` can't overflow for any [`Position`].
    pub doubled: i128,
}

impl fmt::Display for Lean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.doubled.unsigned_abs();
        f.write_str(if self.doubled < 0 { "−" } else { "" })?;
        if size != 1 {
            write!(f, "{}", size / 2)?;
        }
        f.write_str(if size % 2 == 1 { "½" } else { "" })
    }
}

/// Everything about a tally that affects the winner. It doesn't record whose turn it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub marks: ByHalf<u64>,
    /// The sum of the left half's digits minus the sum of the right half's digits.
    pub balance: i64,
}

impl Position {
    pub fn new(left_marks: u64, right_marks: u64, balance: i64) -> Position {
        Position { marks: ByHalf { left: left_marks, right: right_marks }, balance }
    }

    pub fn of(tally: &Tally) -> Position {
        tally.counts().into()
    }

    /// Returns the number of marks that remain, in both halves together.
    pub fn marks_left(self) -> u64 {
        self.marks.left.saturating_add(self.marks.right)
    }

    /// The left half's total minus the right half's, when each mark counts as 4½.
    pub fn lean(self) -> Lean {
        Lean { doubled: 2 * i128::from(self.balance) + 9 * self.marks.difference() }
    }

    /// Returns the clerk who wins with best play, when it is the turn of `to_move`.
    pub fn winner(self, to_move: Clerk) -> Clerk {
        winner(self.lean(), self.marks_left() == 0, to_move)
    }

    /// Returns every legal move. The left half's moves come first, each half's in order of digit.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let open_halves = Half::BOTH.into_iter().filter(move |&half| self.marks[half] > 0);
        open_halves.flat_map(|half| (0..=9).map(move |digit| Move { half, digit }))
    }

    /// Returns the moves after which `to_move` still wins, in the order of [`Position::moves`].
    pub fn winning_moves(self, to_move: Clerk) -> impl Iterator<Item = Move> {
        self.moves().filter(move |play| {
            // We compute the new lean directly, because calling `Position::after` could overflow
            // the `i64` balance.
            let shift = play.half.sign() * (2 * i64::from(play.digit) - 9);
            let lean = Lean { doubled: self.lean().doubled + i128::from(shift) };
            winner(lean, self.marks_left() == 1, to_move.other()) == to_move
        })
    }

    /// Returns the position after `play`, which must be one of [`Position::moves`].
    #[must_use]
    pub fn after(mut self, play: Move) -> Position {
        self.marks[play.half] -= 1;
        self.balance += play.half.sign() * i64::from(play.digit);
        self
    }
}

/// Returns the clerk who wins with best play. `finished` says that no marks remain. The winner also
/// depends on whether the number of marks is odd, which `lean` tells us: each mark counts as 4½, so
/// an odd number of marks gives an odd `lean.doubled`.
fn winner(lean: Lean, finished: bool, to_move: Clerk) -> Clerk {
    let odd_marks = lean.doubled % 2 != 0;
    let second_wins = match to_move {
        // The second clerk wins only by making the game's last move, which needs an odd number of
        // marks when it is their turn. They must also bring the lean to 0 with this move, and one
        // move changes the lean by at most 4½ (9 when doubled).
        Clerk::Second if !finished => odd_marks && lean.doubled.abs() <= 9,
        _ => lean.doubled == 0,
    };
    if second_wins { Clerk::Second } else { Clerk::First }
}

impl Half {
    /// Returns 1 if this half's digits add to the balance, and -1 if they subtract from it.
    pub fn sign(self) -> i64 {
        match self {
            Half::Left => 1,
            Half::Right => -1,
        }
    }
}

impl From<ByHalf<Count>> for Position {
    fn from(ByHalf { left, right }: ByHalf<Count>) -> Position {
        // The cast is safe, because a half would need 10^18 characters for its sum to overflow an
        // `i64`.
        Position::new(left.marks, right.marks, left.sum.wrapping_sub(right.sum) as i64)
    }
}
