//! What a learner has done, and where they left off. `docs/progress.md` describes the saved format.
//!
//! The [`Record`] is the part that is saved. It holds an append-only log of events, called facts,
//! and two logs merge by set union. It also holds last-writer-wins registers for things that can
//! change, such as a setting or a draft of code. Skill levels and totals are not saved. They are in
//! the [`Summary`], which is computed by replaying the log.

mod attempts;
mod conflicts;
mod days;
mod drafts;
mod fact;
mod format;
mod game_result;
mod games;
mod guesses;
mod import;
mod log;
mod lww;
mod merge_kind;
mod migrate;
mod record;
mod round;
mod route;
mod schedule;
mod sets;
mod settings;
mod store;
#[cfg(test)]
mod stored_names;
mod summary;
mod time;
mod totals;
mod what_if;

pub use attempts::{GivenAnswer, SetAttempt};
pub use drafts::{Earlier, MAX_EARLIER};
pub use format::{LoadError, MAX_BYTES, is_progress};
pub use games::{MAX_FINISHED, SavedGame, game_slot, path_slot};
pub use guesses::{Guess, MAX_RECENT, MAX_RECENT_LENGTH};
pub use import::{Imported, Loss};
pub use round::{DAY_QUESTIONS, Round};
pub use route::{Passed, StepInput};
pub use schedule::{KNOWN_LEVEL, NextStep, Standing};
pub use sets::SavedSet;
pub use settings::{Flag, Switch};
pub use store::{Saved, Store, Stored, Trouble};
pub use time::{DAY_MS, Day, LogicalTime, Time};
pub use totals::{Score, Totals};
pub use what_if::WhatIf;

use fair_tally_practice::rng::Rng;

use fact::{Event, Fact};
use lww::LwwRegister;
use record::Record;
use summary::Summary;

#[derive(Clone, Debug)]
pub struct Progress {
    record: Record,
    summary: Summary,
    /// The date that was "today" when `summary` was computed. Log entries with a later date are
    /// replayed in a different order: see `Log::in_replay_order`.
    summary_day: Day,
    /// The latest logical timestamp anywhere in `record`. Each new change gets a later timestamp.
    clock: LogicalTime,
    rng: Rng,
}

impl PartialEq for Progress {
    fn eq(&self, other: &Progress) -> bool {
        self.record == other.record
    }
}

impl Progress {
    /// Creates empty progress. Each browser tab should pass a different `seed`, so that two tabs
    /// are unlikely to generate the same [`LogicalTime`].
    pub fn new(seed: u64) -> Progress {
        Progress {
            record: Record::default(),
            summary: Summary::default(),
            summary_day: Day::default(),
            clock: LogicalTime::default(),
            rng: Rng::new(seed),
        }
    }

    pub fn to_json(&self) -> String {
        self.record.to_json()
    }

    fn replace_record(&mut self, record: Record, today: Day) {
        self.record = record;
        self.clock = self.record.latest_register_time();
        self.replay(today);
    }

    /// Rebuilds `summary` from scratch, by replaying every event in the log.
    fn replay(&mut self, today: Day) {
        self.summary = Summary::default();
        self.summary_day = today;
        for fact in self.record.log.in_replay_order(today) {
            self.clock = self.clock.max(fact.at);
            self.apply(&fact);
        }
    }

    /// Updates `summary` with one logged event. Also saves, in `record.rests`, the next day on
    /// which a drill skill is due. The learner has nothing to review until that day, and may take
    /// the days before it off without breaking their streak.
    fn apply(&mut self, fact: &Fact) {
        self.summary.add(fact);
        self.record.rests.allow(fact.day, self.summary.levels.next_due(fact.day));
    }

    /// Logs an event that has just happened.
    fn log(&mut self, event: Event, now: Time) {
        let today = now.today();
        // Rebuild `summary` if the date has changed and the log has events that were dated in the
        // future by a wrong clock. `Log::in_replay_order` sorts such events by comparing them with
        // today's date, so a new date can change their order.
        let has_future_facts = self.summary.latest_day > today.min(self.summary_day);
        if has_future_facts && today != self.summary_day {
            self.replay(today);
        }
        self.summary_day = today;

        let fact = Fact { at: self.tick(now), day: today, event };
        self.apply(&fact);
        self.record.log.add(fact);
    }

    /// Advances the logical clock, and returns its new time.
    fn tick(&mut self, now: Time) -> LogicalTime {
        self.clock = self.clock.next(now, &mut self.rng);
        self.clock
    }

    /// Wraps `value` in a last-writer-wins register whose timestamp is later than every saved one.
    fn newest<T: Clone>(&mut self, value: T, now: Time) -> LwwRegister<T> {
        LwwRegister { at: self.tick(now), value }
    }
}

/// A 32-bit hash of `text`. Saved progress identifies tallies, games and question sets by this
/// hash, so the hash function must never change.
pub fn fingerprint(text: &str) -> u32 {
    Rng::from_text(text).seed()
}
