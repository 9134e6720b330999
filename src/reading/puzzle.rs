//! The result of parsing the user's input, which is either a tally or a list of weights.

use std::fmt;

use fair_tally::{Clerk, Position, Tally, TallyError};

use super::limits::MAX_LENGTH;
use crate::weights::Weights;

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

/// Writes the puzzle's canonical text, such as `31??` or `[12, 7]`. Parsing that text gives the
/// same puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Puzzle::Tally(tally) => tally.fmt(f),
            Puzzle::Weights(weights) => weights.fmt(f),
        }
    }
}

/// A tally's characters or a list's weights, before we have checked how many there are.
pub enum Content {
    Characters(String),
    Numbers(Vec<i64>),
}

/// The ways in which `Content` can have the wrong length to be a puzzle.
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

/// Builds a tally. `characters` must hold only digits and marks, so only its length can be wrong.
pub fn tally_of(characters: String) -> Result<Tally, BadLength> {
    if characters.len() > MAX_LENGTH {
        return Err(BadLength::TooLong);
    }
    characters.parse().map_err(|error| match error {
        TallyError::Empty => BadLength::Empty,
        _ => BadLength::OddCharacters(characters),
    })
}
