//! Looking back on a game: the lean move by move, and the move that threw it.

use super::{Game, Placed, mover};
use crate::solver::position::{Clerk, Lean, Position};

/// A longer game's chart keeps about this many evenly spaced points.
const MAX_POINTS: usize = 60;

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// How many moves came before it.
    pub number: usize,
    pub clerk: Clerk,
    pub placed: Placed,
    pub before: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The lean after so many moves. The start, the end and the throw are always among them.
    pub leans: Vec<(usize, Lean)>,
    /// The last throw, which is the one that was never given back.
    pub throw: Option<Throw>,
}

impl Review {
    pub fn of(game: &Game) -> Review {
        let mut position = Position::of(game.start());
        let mut review = Review { leans: vec![(0, position.lean())], throw: None };
        let stride = game.moves().len().div_ceil(MAX_POINTS);
        for (number, &placed) in game.moves().iter().enumerate() {
            let (clerk, before) = (mover(number), position);
            position = before.after(game.as_move(placed));
            let threw = before.winner(clerk) == clerk && position.winner(clerk.other()) != clerk;
            if threw {
                review.throw = Some(Throw { number, clerk, placed, before });
            }
            if threw || (number + 1) % stride == 0 || number + 1 == game.moves().len() {
                review.leans.push((number + 1, position.lean()));
            }
        }
        review
    }
}
