//! Solve's part of progress: the recent tallies, and guesses.

use super::fact::Event;
use super::{Map, Progress, Time, fingerprint};
use crate::solver::position::Clerk;

pub const MAX_RECENT: usize = 12;
/// Longer tallies are solved, but not listed.
pub const MAX_RECENT_LENGTH: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub clerk: Clerk,
    /// How many right guesses in a row it made.
    pub run: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Guesses {
    by_tally: Map<u32, Guess>,
    pub run: u64,
    pub best_run: u64,
}

impl Guesses {
    pub fn add(&mut self, tally: u32, clerk: Clerk, is_right: bool) {
        self.run = if is_right { self.run.saturating_add(1) } else { 0 };
        self.best_run = self.best_run.max(self.run);
        self.recall(tally, clerk, self.run);
    }

    pub fn recall(&mut self, tally: u32, clerk: Clerk, run: u64) {
        self.by_tally.insert(tally, Guess { clerk, run });
    }
}

impl Progress {
    /// The tallies that were finished with in the box, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.record.recent.latest_first().into_iter().map(|(plain, _)| plain)
    }

    pub fn would_change_recent(&self, plain: &str) -> bool {
        plain.len() <= MAX_RECENT_LENGTH && self.recent().next() != Some(plain)
    }

    pub fn add_recent(&mut self, plain: &str, now: Time) {
        if self.would_change_recent(plain) {
            let choice = self.choice((), now);
            self.record.recent.offer(plain, choice);
            self.record.recent.keep_latest(MAX_RECENT, |()| true);
        }
    }

    pub fn guess_on(&self, plain: &str) -> Option<Guess> {
        self.summary.guesses.by_tally.get(&fingerprint(plain)).copied()
    }

    pub fn guess(&mut self, plain: &str, clerk: Clerk, winner: Clerk, now: Time) {
        self.log(Event::Guess { tally: fingerprint(plain), clerk, is_right: clerk == winner }, now);
    }

    /// Right guesses in a row.
    pub fn run_of_guesses(&self) -> u64 {
        self.summary.guesses.run
    }

    pub fn best_run_of_guesses(&self) -> u64 {
        self.summary.guesses.best_run
    }
}
