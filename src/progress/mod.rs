//! What a learner has done. Its size is bounded, however much that is.
//!
//! Merging is idempotent, commutative and associative: each browser counts in a row of its own,
//! of which the greater wins, and everything else is a named value of which the newest wins.

mod code;
mod format;
mod places;
mod schedule;
mod store;
mod table;

pub use format::{LoadError, MAX_BYTES};
pub use places::game_slot;
pub use schedule::{DAY, Standing, TOP_LEVEL};
pub use store::{Refused, Shelf, Store, Trouble, Versions};

use miniserde::{Deserialize, Serialize};

use crate::practice::drill::Skill;
use crate::reading::link::View;
use places::MAX_PLACES;
use table::{Entry, Table};

pub const MAX_RECENT: usize = 12;
/// Longer tallies are solved, but not remembered.
pub const MAX_RECENT_LENGTH: usize = 1_000;
/// How many browsers' counts an import may bring together. Each reset counts as a new browser.
pub const MAX_BROWSERS: usize = 500;

/// How often something was tried, and how often it came off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub tried: u64,
    pub right: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Counts {
    browser: String,
    /// Guesses, games, drill answers and Submits, in the order of [`View::ALL`].
    tried: [u32; 4],
    right: [u32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    GuessFirst,
    ShowDigits,
}

impl Switch {
    pub fn name(self) -> &'static str {
        ["guess-first", "show-digits"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: String,
    version: u32,
    browser: String,
    counts: Vec<Counts>,
    best_streak: u32,
    recent: Vec<Entry<()>>,
    numbers: Vec<Entry<u32>>,
    games: Vec<Entry<String>>,
    sets: Vec<Entry<String>>,
    drafts: Vec<Entry<String>>,
}

impl Progress {
    /// No progress yet, under a browser id made from `seed`.
    pub fn new(seed: u64) -> Progress {
        Progress {
            format: format::NAME.to_owned(),
            version: format::VERSION,
            browser: format!("{seed:x}"),
            counts: Vec::new(),
            best_streak: 0,
            recent: Vec::new(),
            numbers: Vec::new(),
            games: Vec::new(),
            sets: Vec::new(),
            drafts: Vec::new(),
        }
    }

    fn number(&self, name: &str) -> u32 {
        self.numbers.entry(name).map_or(0, |entry| entry.value)
    }

    /// The settled tallies, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.recent.iter().map(|entry| entry.name.as_str())
    }

    /// Whether settling `plain` would change the recent tallies.
    pub fn would_settle(&self, plain: &str) -> bool {
        plain.len() <= MAX_RECENT_LENGTH && self.recent().next() != Some(plain)
    }

    pub fn settle(&mut self, plain: &str, now: u64) {
        if self.would_settle(plain) {
            self.recent.set(plain, (), now);
            self.recent.truncate(MAX_RECENT);
        }
    }

    pub fn score(&self, view: View) -> Score {
        self.counts.iter().fold(Score::default(), |score, row| Score {
            tried: score.tried + u64::from(row.tried[view as usize]),
            right: score.right + u64::from(row.right[view as usize]),
        })
    }

    /// Counts one guess, game, drill answer or Submit.
    pub fn count(&mut self, view: View, right: bool) {
        let browser = self.browser.clone();
        let row = self.row(&browser);
        let index = view as usize;
        row.tried[index] = row.tried[index].saturating_add(1);
        row.right[index] = row.right[index].saturating_add(right.into());
    }

    fn row(&mut self, browser: &str) -> &mut Counts {
        let place = self.counts.partition_point(|row| row.browser.as_str() < browser);
        if self.counts.get(place).is_none_or(|row| row.browser != browser) {
            let row = Counts { browser: browser.to_owned(), tried: [0; 4], right: [0; 4] };
            self.counts.insert(place, row);
        }
        &mut self.counts[place]
    }

    pub fn guess(&mut self, right: bool, now: u64) {
        self.count(View::Solve, right);
        let streak = if right { self.streak().saturating_add(1) } else { 0 };
        self.numbers.set("streak", streak, now);
        self.best_streak = self.best_streak.max(streak);
    }

    /// Right guesses in a row.
    pub fn streak(&self) -> u32 {
        self.number("streak")
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.number(switch.name()) == 1
    }

    pub fn switch(&mut self, switch: Switch, on: bool, now: u64) {
        self.numbers.set(switch.name(), on.into(), now);
    }

    /// Takes in all that `other` knows, and keeps this browser's id.
    pub fn merge(&mut self, other: &Progress) {
        for theirs in &other.counts {
            let ours = self.row(&theirs.browser);
            for index in 0..View::ALL.len() {
                ours.tried[index] = ours.tried[index].max(theirs.tried[index]);
                ours.right[index] = ours.right[index].max(theirs.right[index]);
            }
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.recent.merge(&other.recent);
        self.recent.truncate(MAX_RECENT);
        self.numbers.merge(&other.numbers);
        self.drafts.merge(&other.drafts);
        self.games.merge(&other.games);
        self.games.truncate(MAX_PLACES);
        self.sets.merge(&other.sets);
        self.sets.truncate(MAX_PLACES);
    }

    /// Merges `other`, unless that would pass a limit; then nothing changes.
    pub fn import(&mut self, other: &Progress) -> Result<(), LoadError> {
        let mut merged = self.clone();
        merged.merge(other);
        if merged.counts.len() > MAX_BROWSERS {
            return Err(LoadError::TooManyBrowsers);
        }
        *self = merged;
        Ok(())
    }
}

/// Whether the `numbers` table can hold this. Known names only, so merging can't grow it for ever.
fn is_number(name: &str, value: u32) -> bool {
    let is_switch = [Switch::GuessFirst, Switch::ShowDigits].iter().any(|s| s.name() == name);
    let is_skill = Skill::ALL.iter().any(|skill| skill.name() == name);
    name == "streak"
        || code::is_number(name, value)
        || (is_switch && value <= 1)
        || (is_skill && value <= TOP_LEVEL)
}
