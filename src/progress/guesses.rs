//! Solve's part of progress: the recent tallies, and guesses.

use super::{Progress, Score, Time, fingerprint};
use crate::reading::link::View;
use crate::solver::position::Clerk;

pub const MAX_RECENT: usize = 12;
/// Longer tallies are solved, but not listed.
pub const MAX_RECENT_LENGTH: usize = 1_000;
/// How many guesses are remembered, so as not to be asked and counted again.
const MAX_GUESSES: usize = 100;
const STREAK: &str = "streak";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub clerk: Clerk,
    /// How many right guesses in a row it made.
    pub streak: u64,
}

impl Progress {
    /// The settled tallies, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.recent.0.iter().take(MAX_RECENT).map(|entry| entry.name.as_str())
    }

    /// Whether settling `plain` would change the recent tallies.
    pub fn would_settle(&self, plain: &str) -> bool {
        plain.len() <= MAX_RECENT_LENGTH && self.recent().next() != Some(plain)
    }

    pub fn settle(&mut self, plain: &str, now: Time) {
        if self.would_settle(plain) {
            self.recent.write_first(plain, now);
            self.recent.0.truncate(MAX_RECENT);
        }
    }

    pub fn guess_on(&self, plain: &str) -> Option<Guess> {
        let entry = self.guesses.get(&fingerprint(plain).to_string())?;
        let clerk = Clerk::BOTH.into_iter().find(|clerk| clerk.name() == entry.text())?;
        Some(Guess { clerk, streak: entry.fields.number(STREAK) })
    }

    /// Counts a guess, unless this tally has had one.
    pub fn guess(&mut self, plain: &str, guessed: Clerk, winner: Clerk, now: Time) {
        if self.guess_on(plain).is_some() {
            return;
        }
        self.count(View::Solve, Score::one(guessed == winner), now);
        let streak = if guessed == winner { self.streak().saturating_add(1) } else { 0 };
        self.numbers.set_number(STREAK, streak, now);
        self.best_streak = self.best_streak.max(streak);
        let fields = self.guesses.write_first(&fingerprint(plain).to_string(), now);
        fields.set_text("value", guessed.name()).set_number(STREAK, streak);
        self.guesses.0.truncate(MAX_GUESSES);
    }

    /// Right guesses in a row.
    pub fn streak(&self) -> u64 {
        self.numbers.number(STREAK)
    }

    pub fn best_streak(&self) -> u64 {
        self.best_streak
    }

    pub(super) fn merge_guesses(&mut self, other: &Progress) {
        self.best_streak = self.best_streak.max(other.best_streak);
        self.recent.merge(&other.recent);
        self.recent.0.truncate(MAX_RECENT);
        self.guesses.merge(&other.guesses);
        self.guesses.0.truncate(MAX_GUESSES);
    }
}
