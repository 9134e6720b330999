//! How often each thing was tried, and how often it came off.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Progress;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Score {
    pub tried: u64,
    pub right: u64,
}

impl Score {
    pub(super) fn add(&mut self, is_right: bool) {
        *self = self.with(Score { tried: 1, right: is_right.into() }, u64::saturating_add);
    }

    fn with(self, other: Score, combine: fn(u64, u64) -> u64) -> Score {
        Score { tried: combine(self.tried, other.tried), right: combine(self.right, other.right) }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Totals {
    pub guesses: Score,
    pub games: Score,
    pub drills: Score,
    pub submits: Score,
}

impl Totals {
    pub fn tried(self) -> u64 {
        let scores = [self.guesses, self.games, self.drills, self.submits];
        scores.iter().map(|score| score.tried).fold(0, u64::saturating_add)
    }

    pub(super) fn raise_to(&mut self, other: Totals) {
        *self = self.with(other, u64::max);
    }

    fn with(self, other: Totals, combine: fn(u64, u64) -> u64) -> Totals {
        Totals {
            guesses: self.guesses.with(other.guesses, combine),
            games: self.games.with(other.games, combine),
            drills: self.drills.with(other.drills, combine),
            submits: self.submits.with(other.submits, combine),
        }
    }
}

impl Progress {
    pub fn totals(&self) -> Totals {
        let starts = self.summary.starting_totals.values();
        starts.fold(self.summary.totals, |sum, &start| sum.with(start, u64::saturating_add))
    }
}
