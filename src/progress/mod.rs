//! What a learner has done, and where they left off. `docs/progress.md` gives the format.
//!
//! The [`Record`] is what is saved: facts, which merge by union, and choices, of which the later
//! wins. Levels, streaks and totals are never saved. They are in the [`Summary`], which is worked
//! out from the facts in the order that they happened.

mod choice;
mod days;
mod drafts;
mod fact;
mod format;
mod games;
mod guesses;
mod log;
mod migrate;
mod record;
mod round;
mod route;
mod schedule;
mod sets;
mod settings;
mod store;
mod summary;
mod time;
mod totals;

pub use drafts::{Earlier, MAX_EARLIER};
pub use format::{LoadError, MAX_BYTES, is_progress};
pub use games::{MAX_FINISHED, SavedGame, game_slot, path_slot};
pub use guesses::{Guess, MAX_RECENT, MAX_RECENT_LENGTH};
pub use round::{DAY_QUESTIONS, Round};
pub use route::{Passed, Work};
pub use schedule::{NextStep, Standing};
pub use sets::{Attempt, Given, SavedSet};
pub use settings::{Flag, Switch};
pub use store::{Imported, Saved, Store, Stored, Trouble};
pub use time::{DAY_MS, Day, LogicalTime, Time};
pub use totals::{Score, Totals};

use crate::solver::rng::Rng;
use choice::Choice;
use fact::{Event, Fact};
use record::{LosingDraft, Record};
use summary::Summary;

type Map<K, V> = indexmap::IndexMap<K, V, fnv::FnvBuildHasher>;

#[derive(Clone, Debug)]
pub struct Progress {
    record: Record,
    summary: Summary,
    /// The latest stamp in the record, which the next one must pass.
    latest: LogicalTime,
    rng: Rng,
}

impl PartialEq for Progress {
    fn eq(&self, other: &Progress) -> bool {
        self.record == other.record
    }
}

impl Progress {
    /// No progress yet. `seed` should differ between tabs: see [`LogicalTime`].
    pub fn new(seed: u64) -> Progress {
        let (record, summary, latest) = Default::default();
        Progress { record, summary, latest, rng: Rng::new(seed) }
    }

    /// Merges an exported file, of any format. A bad one changes nothing.
    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, LoadError> {
        let mut merged = Record { resets: self.record.resets, ..Record::from_json(text, now)? };
        let drafts_differed = merged.has_other_drafts_than(&self.record);
        merged.merge(&self.record, LosingDraft::SetAside);
        if merged.to_json().len() > MAX_BYTES {
            return Err(LoadError::NoRoom);
        }
        self.adopt(merged);
        Ok(Imported { drafts_differed })
    }

    pub fn to_json(&self) -> String {
        self.record.to_json()
    }

    /// Takes `record` in place of its own, and works everything out again.
    fn adopt(&mut self, record: Record) {
        let facts = record.log.facts();
        let latest_fact = facts.last().map(|fact| fact.at);
        self.latest = latest_fact.max(record.latest_choice()).unwrap_or_default();
        self.summary = Summary::default();
        facts.iter().for_each(|fact| self.summary.add(fact));
        self.record = record;
    }

    fn stamp(&mut self, now: Time) -> LogicalTime {
        self.latest = self.latest.next(now, &mut self.rng);
        self.latest
    }

    fn log(&mut self, event: Event, now: Time) {
        let fact = Fact { at: self.stamp(now), day: now.today(), event };
        self.summary.add(&fact);
        self.record.log.add(fact);
    }

    fn choice<T: Clone>(&mut self, value: T, now: Time) -> Choice<T> {
        Choice { at: self.stamp(now), value }
    }
}

/// A short name for any text. Saved names are made with it, so it must never change.
pub fn fingerprint(text: &str) -> u32 {
    Rng::from_text(text).seed()
}
