//! The saved and exported form of progress. `docs/progress.md` describes it.

use std::fmt;

use miniserde::{Deserialize, json};

use super::code::is_draft;
use super::places::{MAX_PLACES, is_set};
use super::table::Table;
use super::{Counts, MAX_BROWSERS, MAX_RECENT, MAX_RECENT_LENGTH, Progress, is_number};
use crate::practice::game::is_saved_game;

pub(super) const NAME: &str = "fair-tally-progress";
pub(super) const VERSION: u32 = 1;
/// The largest record that is read, or written.
pub const MAX_BYTES: usize = 5_000_000;
const MAX_NAMES: usize = 64;
const MAX_NAME_LENGTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    TooLarge,
    NotJson,
    NotOurs,
    Newer { version: u32 },
    Damaged,
    TooManyBrowsers,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is larger than {} MB", MAX_BYTES / 1_000_000),
            Self::NotJson => f.write_str("it is cut short, or isn't a JSON object"),
            Self::NotOurs => f.write_str("it isn't Fair Tally progress"),
            Self::Newer { version } => {
                write!(f, "it comes from a newer version of Fair Tally (format {version})")
            }
            Self::Damaged => f.write_str("it is damaged: a part is missing or out of range"),
            Self::TooManyBrowsers => {
                write!(f, "it would bring together more than {MAX_BROWSERS} browsers")
            }
        }
    }
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl Progress {
    pub fn to_json(&self) -> String {
        json::to_string(self)
    }

    /// Reads a record whole, or not at all.
    pub fn from_json(text: &str) -> Result<Progress, LoadError> {
        if text.len() > MAX_BYTES {
            return Err(LoadError::TooLarge);
        }
        match json::from_str(text).map_err(|_| LoadError::NotJson)? {
            Header { format, .. } if format.as_deref() != Some(NAME) => Err(LoadError::NotOurs),
            Header { version: Some(version), .. } if version > VERSION => {
                Err(LoadError::Newer { version })
            }
            _ => json::from_str(text).ok().filter(Self::is_sound).ok_or(LoadError::Damaged),
        }
    }

    /// Sizes come first, so that the checks after them are quick.
    fn is_sound(&self) -> bool {
        let is_name = |name: &str| (1..=MAX_NAME_LENGTH).contains(&name.len());
        let is_row = |row: &Counts| row.right.iter().zip(row.tried).all(|(&r, tried)| r <= tried);
        // This browser may add its own row to the most that an import allows.
        let fits = self.counts.len() <= MAX_BROWSERS + 1
            && self.recent.len() <= MAX_RECENT
            && self.numbers.len().max(self.drafts.len()) <= MAX_NAMES
            && self.games.len().max(self.sets.len()) <= MAX_PLACES;
        fits && self.version == VERSION
            && is_name(&self.browser)
            && self.counts.windows(2).all(|pair| pair[0].browser < pair[1].browser)
            && self.counts.iter().all(|row| is_name(&row.browser) && is_row(row))
            && self.recent().all(|plain| (1..=MAX_RECENT_LENGTH).contains(&plain.len()))
            && self.numbers.iter().all(|entry| is_number(&entry.name, entry.value))
            && self.games.iter().all(|entry| is_name(&entry.name) && is_saved_game(&entry.value))
            && self.sets.iter().all(|entry| is_name(&entry.name) && is_set(entry))
            && self.drafts.iter().all(is_draft)
            && self.recent.is_sound()
            && self.numbers.is_sound()
            && [&self.games, &self.sets, &self.drafts].iter().all(|table| table.is_sound())
    }
}
