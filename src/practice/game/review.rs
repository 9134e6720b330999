//! Finds the blunder that decided a game.

use fair_tally::{ByHalf, Clerk, Count, Position};

use super::{Game, Placed};

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The index of this move in the game, counting from 0.
    pub number: usize,
    pub clerk: Clerk,
    pub placed: Placed,
    /// Each half's digit sum and number of marks, just before this move.
    pub before: ByHalf<Count>,
}

impl Game {
    /// Returns the game's last blunder, which is the one that decided the result. After any earlier
    /// blunder, the opponent gave the win back by blundering too.
    pub fn blunder(&self) -> Option<Blunder> {
        let mut counts = self.counts();
        for (number, &placed) in self.moves().iter().enumerate().rev() {
            let (clerk, after) = (self.rules.mover(number), Position::from(counts));
            let half = self.as_move(placed).half;
            counts[half].marks += 1;
            counts[half].sum -= u64::from(placed.digit);
            if self.rules.winner(counts.into(), clerk) == clerk
                && self.rules.winner(after, clerk.other()) != clerk
            {
                return Some(Blunder { number, clerk, placed, before: counts });
            }
        }
        None
    }
}
