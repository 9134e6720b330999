//! What a learner has done, and where they left off. `docs/progress.md` gives the format.
//!
//! Two records merge to the same result in any order, and any number of times. Each browser counts
//! in a row of its own, of which the greater wins; everything else is a named entry, of which the
//! later wins. A change that counts something first checks that the record hasn't counted it, as
//! two tabs may both make it.

mod counts;
mod drafts;
mod format;
mod games;
mod guesses;
mod migrate;
mod round;
mod schedule;
mod sets;
mod settings;
mod store;
mod table;
mod time;

pub use counts::{MAX_BROWSERS, Score};
pub use drafts::{Earlier, MAX_EARLIER};
pub use format::{LoadError, MAX_BYTES, is_progress};
pub use games::{MAX_UNFINISHED, SavedGame, game_slot, path_slot};
pub use guesses::{Guess, MAX_RECENT, MAX_RECENT_LENGTH};
pub use round::{DAY_QUESTIONS, Round};
pub use schedule::{NextStep, Standing};
pub use sets::{Attempt, MAX_FINISHED};
pub use settings::{Flag, Switch};
pub use store::{Saved, Store, Stored, Trouble};
pub use time::{DAY_MS, Day, Time};

use crate::json::Fields;
use crate::solver::dice::Dice;
use counts::Counts;
use table::Table;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    browser: String,
    counts: Vec<Counts>,
    best_streak: u64,
    settings: Table,
    numbers: Table,
    recent: Table,
    guesses: Table,
    games: Table,
    sets: Table,
    drafts: Table,
    /// Fields that a later release has added.
    unknown: Fields,
}

impl Progress {
    /// No progress yet, under a browser id made from `seed`.
    pub fn new(seed: u64) -> Progress {
        Progress { browser: format!("{seed:x}"), ..Progress::default() }
    }

    /// Takes in all that `other` knows, and keeps this browser's id. No game or set is dropped.
    pub fn merge(&mut self, other: &Progress) {
        self.merge_counts(other);
        self.merge_guesses(other);
        self.merge_drafts(other);
        self.settings.merge(&other.settings);
        self.numbers.merge(&other.numbers);
        self.games.merge(&other.games);
        self.merge_sets(other);
        self.unknown.fill_from(&other.unknown);
    }

    /// Merges `other`, unless that would pass a limit; then nothing changes.
    pub fn import(&mut self, other: &Progress) -> Result<(), LoadError> {
        let mut merged = self.clone();
        merged.merge(other);
        if merged.counts.len() > MAX_BROWSERS {
            return Err(LoadError::TooManyBrowsers);
        }
        // What couldn't be read back must never be saved.
        Progress::from_json(&merged.to_json()).map_err(|_| LoadError::NoRoom)?;
        *self = merged;
        Ok(())
    }
}

/// A short name for any text. Saved names are made with it, so it must never change.
pub fn fingerprint(text: &str) -> u32 {
    Dice::named(text).seed()
}
