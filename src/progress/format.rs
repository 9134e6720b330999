//! The saved and exported form of progress. `docs/progress.md` describes it.

use std::fmt;

use miniserde::{Deserialize, json};

use super::table::Table;
use super::{MAX_BROWSERS, MAX_GAMES, MAX_RECENT, MAX_RECENT_LENGTH, Progress};
use crate::game::is_saved_game;

pub(super) const NAME: &str = "fair-tally-progress";
pub(super) const VERSION: u32 = 1;
/// More than the largest record that we write.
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
        self.version == VERSION
            // This browser may add its own row to the most that an import allows.
            && self.counts.len() <= MAX_BROWSERS + 1
            && self.recent.len() <= MAX_RECENT
            && self.numbers.len() <= MAX_NAMES
            && self.games.len() <= MAX_GAMES
            && is_name(&self.browser)
            && self.counts.windows(2).all(|pair| pair[0].browser < pair[1].browser)
            && self.counts.iter().all(|row| {
                is_name(&row.browser) && row.right.iter().zip(row.tried).all(|(&r, t)| r <= t)
            })
            && self.recent().all(|plain| (1..=MAX_RECENT_LENGTH).contains(&plain.len()))
            && self.recent.is_sound()
            && self.numbers.iter().all(|entry| super::is_number(&entry.name, entry.value))
            && self.numbers.is_sound()
 && self.games.iter().all(|entry| is_name(&entry.name) && is_saved_game(&entry.value))
 && self.games.is_sound() && self.drafts.iter().all(super::code::is_draft) && self.drafts.is_sound()
    }
}
