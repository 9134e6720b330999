//! What the Solve view saves: the recently entered tallies, and the learner's guesses at who wins
//! them.

use fair_tally::Clerk;
use indexmap::IndexMap;

use super::fact::Event;
use super::{Progress, Time, fingerprint};

pub const MAX_RECENT: usize = 12;
/// A tally with more characters than this isn't saved in the list of recently entered tallies.
pub const MAX_RECENT_LENGTH: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub clerk: Clerk,
    /// The number of correct guesses in a row, up to and including this one. It is 0 for a wrong
    /// guess.
    pub run: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Guesses {
    /// The learner's guess for each tally. The key is the `fingerprint` (a hash) of the tally's
    /// text.
    pub by_tally: IndexMap<u32, Guess>,
    /// The current number of correct guesses in a row.
    pub run: u64,
}

impl Guesses {
    pub fn add(&mut self, tally: u32, clerk: Clerk, is_correct: bool) {
        // After progress from two browsers is merged, one tally may have two guesses. Only the
        // first counts, except that a correct guess replaces a wrong one.
        let is_improvement = |earlier: &Guess| is_correct && earlier.run == 0;
        if self.by_tally.get(&tally).is_none_or(is_improvement) {
            self.run = if is_correct { self.run.saturating_add(1) } else { 0 };
            self.by_tally.insert(tally, Guess { clerk, run: self.run });
        }
    }
}

impl Progress {
    /// The tallies that the learner has recently entered in the input box, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.record.recent.latest_first().into_iter().map(|(tally, _)| tally)
    }

    pub fn would_change_recent(&self, tally: &str) -> bool {
        tally.len() <= MAX_RECENT_LENGTH && self.recent().next() != Some(tally)
    }

    pub fn add_recent(&mut self, tally: &str, now: Time) {
        if self.would_change_recent(tally) {
            let entry = self.newest((), now);
            self.record.recent.insert(tally, entry);
            self.record.recent.keep_latest(MAX_RECENT);
        }
    }

    pub fn guess_on(&self, tally: &str) -> Option<Guess> {
        self.summary.guesses.by_tally.get(&fingerprint(tally)).copied()
    }

    pub fn guess(&mut self, tally: &str, clerk: Clerk, winner: Clerk, now: Time) {
        let is_correct = clerk == winner;
        self.log(Event::Guess { tally: fingerprint(tally), clerk, is_correct }, now);
    }

    /// The current number of correct guesses in a row.
    pub fn run_of_guesses(&self) -> u64 {
        self.summary.guesses.run
    }
}
