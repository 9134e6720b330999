//! The saved and exported form of progress.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migrate::OldRecord;
use super::{Record, Time};

const NAME: &str = "fair-tally-progress";
const VERSION: u64 = 3;
/// The largest record that is read, or saved. Browsers give a site about this much.
pub const MAX_BYTES: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    TooLarge,
    NotJson,
    NotOurs,
    Newer {
        version: u64,
    },
    Damaged,
    NoRoom,
    /// What is saved here can't be read, so nothing can be merged into it.
    OverUnreadable,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is larger than {} MB", MAX_BYTES / 1_000_000),
            Self::NotJson => f.write_str("it is cut short, or isn't JSON"),
            Self::NotOurs => f.write_str("it isn't Fair Tally progress"),
            Self::Newer { version } => {
                write!(f, "it comes from a newer version of Fair Tally (format {version})")
            }
            Self::Damaged => f.write_str("it is damaged: a part is missing or out of range"),
            Self::NoRoom => f.write_str("with what is here, it would be too large to save"),
            Self::OverUnreadable => {
                f.write_str("what is saved here can't be read. Download that, and reset first")
            }
        }
    }
}

/// Whether `text` is meant as progress, sound or not.
pub fn is_progress(text: &str) -> bool {
    text.contains(NAME)
}

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

impl Record {
    pub fn to_json(&self) -> String {
        let file = File { format: NAME, version: VERSION, record: self };
        serde_json::to_string(&file).expect("a record has only plain values")
    }

    /// Reads a record whole, or not at all. Older formats are dated by the time zone of `now`.
    pub fn from_json(text: &str, now: Time) -> Result<Record, LoadError> {
        if text.len() > MAX_BYTES {
            return Err(LoadError::TooLarge);
        }
        let json: Value = serde_json::from_str(text).map_err(|_| LoadError::NotJson)?;
        if json["format"] != NAME {
            return Err(LoadError::NotOurs);
        }
        let record = match json["version"].as_u64() {
            None | Some(0) => None,
            Some(1 | 2) => OldRecord::read(&json).map(|old| old.migrate(now)),
            Some(VERSION) => Record::deserialize(&json).ok().filter(|new| new.log.is_sound()),
            Some(version) => return Err(LoadError::Newer { version }),
        };
        record.ok_or(LoadError::Damaged)
    }
}
