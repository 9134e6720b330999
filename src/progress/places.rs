//! Where the learner left off: games, and seeded sets of questions.

use super::table::{Entry, Table};
use super::{MAX_RECENT_LENGTH, Progress};
use crate::practice::drill::SET_SIZE;
use crate::practice::game::Seat;
use crate::solver::dice::Dice;
use crate::solver::tally::Tally;

/// Enough that tabs, or elements of a page, keep their own games and their own sets.
pub(super) const MAX_PLACES: usize = 6;

impl Progress {
    /// The game saved in `slot`, or without one the latest.
    pub fn saved_game(&self, slot: Option<&str>) -> Option<&str> {
        slot.map_or(self.games.first(), |slot| self.games.entry(slot)).map(|entry| &*entry.value)
    }

    pub fn save_game(&mut self, slot: &str, saved: &str, now: u64) {
        self.games.set(slot, saved.to_owned(), now);
        self.games.truncate(MAX_PLACES);
    }

    /// Whether each answer so far was right, if the set was left unfinished.
    pub fn unfinished_set(&self, seed: &str) -> Vec<bool> {
        let answers = self.sets.entry(&hashed(seed.trim())).map_or("", |entry| &entry.value);
        answers.bytes().take(answers.len() % SET_SIZE).map(|right| right == b'1').collect()
    }

    pub fn save_set(&mut self, seed: &str, answers: &[bool], now: u64) {
        let answers = answers.iter().map(|&right| if right { '1' } else { '0' }).collect();
        self.sets.set(&hashed(seed.trim()), answers, now);
        self.sets.truncate(MAX_PLACES);
    }
}

/// Where a game is saved. Long tallies share one slot, since two could fill the browser's storage.
pub fn game_slot(tally: &Tally, seat: Seat) -> String {
    match tally.as_str() {
        long if long.len() > MAX_RECENT_LENGTH => "long".to_owned(),
        short => format!("{}-{}", seat.name(), hashed(short)),
    }
}

fn hashed(text: &str) -> String {
    Dice::named(text).seed().to_string()
}

pub(super) fn is_set(entry: &Entry<String>) -> bool {
    entry.value.len() <= SET_SIZE && entry.value.bytes().all(|right| b"01".contains(&right))
}
