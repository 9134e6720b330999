//! What reading gives: a tally or weights.

use std::fmt;

use super::limits::MAX_LENGTH;
use crate::solver::position::{Clerk, Position};
use crate::solver::tally::{Tally, TallyError};
use crate::solver::weights::Weights;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Tally(Tally),
    Weights(Weights),
}

impl Puzzle {
    pub fn winner(&self) -> Clerk {
        match self {
            Puzzle::Tally(tally) => Position::of(tally).winner(Clerk::First),
            Puzzle::Weights(weights) => weights.winner(),
        }
    }
}

/// The plain form, which reads back as the same puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Puzzle::Tally(tally) => tally.fmt(f),
            Puzzle::Weights(weights) => weights.fmt(f),
        }
    }
}

/// A tally's digits and marks, or a list's weights, before their number is checked.
pub enum Content {
    Characters(String),
    Numbers(Vec<i64>),
}

/// Why some content is no puzzle.
pub enum BadLength {
    Empty,
    TooLong,
    OddCharacters(String),
    OddNumbers(usize),
}

impl Content {
    pub fn len(&self) -> usize {
        match self {
            Content::Characters(text) => text.len(),
            Content::Numbers(list) => list.len(),
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle, BadLength> {
        let count = self.len();
        match self {
            Content::Characters(text) => tally_of(text).map(Puzzle::Tally),
            Content::Numbers(list) => {
                Weights::new(list).map(Puzzle::Weights).ok_or(BadLength::OddNumbers(count))
            }
        }
    }
}

/// `characters` are all digits and marks, so only their number can be wrong.
pub fn tally_of(characters: String) -> Result<Tally, BadLength> {
    if characters.len() > MAX_LENGTH {
        return Err(BadLength::TooLong);
    }
    characters.parse().map_err(|error| match error {
        TallyError::Empty => BadLength::Empty,
        _ => BadLength::OddCharacters(characters),
    })
}
