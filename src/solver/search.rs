//! The obvious version: memoised minimax over positions.
//!
//! It shares no reasoning with `position.rs`, which the tests hold to it. With m marks there are
//! O(m³) positions, so it stops at [`MAX_MARKS`].

use crate::solver::position::{Clerk, Position};

/// The most marks that a search takes on: at most 160,000 positions.
pub const MAX_MARKS: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub winner: Clerk,
    /// How many different positions it had to look at.
    pub positions: u64,
}

/// Plays out every game from `start`. `None` past [`MAX_MARKS`].
pub fn search(start: Position, to_move: Clerk) -> Option<Found> {
    if start.marks_left() > MAX_MARKS {
        return None;
    }
    let (left, right) = (start.marks.left as usize, start.marks.right as usize);
    let spread = 9 * (left + right) + 1;
    let mut search = Minimax {
        left_marks: left,
        right_marks: right,
        spread,
        balance: start.balance,
        known: vec![None; (left + 1) * (right + 1) * spread],
        positions: 0,
    };
    let winner = search.winner(left, right, 0, to_move);
    Some(Found { winner, positions: search.positions })
}

struct Minimax {
    left_marks: usize,
    right_marks: usize,
    /// How many values the balance can come to.
    spread: usize,
    balance: i64,
    /// Who is to move follows from the marks left, so it needs no place in the key.
    known: Vec<Option<Clerk>>,
    positions: u64,
}

impl Minimax {
    /// `added` is what the moves so far have added to the balance.
    fn winner(&mut self, left: usize, right: usize, added: i64, to_move: Clerk) -> Clerk {
        let row = right * (self.left_marks + 1) + left;
        let key = row * self.spread + (added + 9 * self.right_marks as i64) as usize;
        if let Some(winner) = self.known[key] {
            return winner;
        }
        let next = to_move.other();
        let winner = if left + right == 0 {
            if self.balance == -added { Clerk::Second } else { Clerk::First }
        } else if (0..=9).any(|digit| {
            (left > 0 && self.winner(left - 1, right, added + digit, next) == to_move)
                || (right > 0 && self.winner(left, right - 1, added - digit, next) == to_move)
        }) {
            to_move
        } else {
            next
        };
        self.known[key] = Some(winner);
        self.positions += 1;
        winner
    }
}
