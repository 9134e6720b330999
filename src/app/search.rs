//! Finds the winner by memoised minimax over positions.
//!
//! The search doesn't use the solver's formula, so the tests use the search as an oracle
//! for that formula. A tally with m marks has O(m³) positions, so the search is limited to
//! [`MAX_MARKS`] marks.

use fair_tally::{Clerk, Position};

/// The largest number of marks that `search` accepts. With this many marks, it visits at most
/// 160,000 positions.
pub const MAX_MARKS: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub winner: Clerk,
    /// The number of different positions that the search visited.
    pub positions: u64,
}

/// Searches the game tree from `start`. Returns `None` if there are more than [`MAX_MARKS`] marks.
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
    /// The number of different balances that the moves can lead to.
    spread: usize,
    balance: i64,
    /// The memo table, which holds the winner of each position that has been visited. Its index
    /// leaves out whose turn it is, because the number of remaining marks determines the turn.
    known: Vec<Option<Clerk>>,
    positions: u64,
}

impl Minimax {
    /// Returns the winner when `left` and `right` marks remain in the two halves. `added` is what
    /// the moves so far have added to the starting balance.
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
