//! Converts the saved progress to and from JSON. localStorage and exported files hold the same
//! JSON.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migrate::{format_3, formats_1_and_2};
use super::{Record, Time};

const NAME: &str = "fair-tally-progress";
pub(super) const VERSION: u64 = 5;
/// The most bytes of progress JSON that we read or save. Browsers give a site about this much
/// localStorage.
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
    /// The imported file is valid, but the merged progress would be larger than [`MAX_BYTES`].
    NoRoom,
    /// The progress in localStorage can't be parsed, so an imported file can't be merged into it.
    StoredIsUnreadable,
    /// The progress in localStorage has a newer format, so an imported file can't be merged into
    /// it.
    StoredIsNewer,
}

/// Explains the cause in whole sentences. The caller shows this after its own sentence that says
/// which action failed.
impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "The data is larger than {} MB.", MAX_BYTES / 1_000_000),
            Self::NotJson => f.write_str("The data is incomplete, or it isn't JSON."),
            Self::NotOurs => f.write_str("The data isn't Fair Tally progress."),
            Self::Newer { version } => write!(
                f,
                "The data comes from a newer version of Fair Tally (format {version}). \
                 Reload this page to get the newer version."
            ),
            Self::Damaged => f.write_str("The data is damaged: a part is missing or not valid."),
            Self::NoRoom => f.write_str(
                "Together with your progress in this browser, it would be too large to save.",
            ),
            Self::StoredIsUnreadable => f.write_str(
                "The progress that is saved in this browser can't be read. \
                 Download that data, press Reset, and then import the file again.",
            ),
            Self::StoredIsNewer => f.write_str(
                "A newer version of Fair Tally saved the progress in this browser. \
                 Reload this page, and then import the file again.",
            ),
        }
    }
}

/// Whether `text` looks like a progress file. It may still be damaged.
pub fn is_progress(text: &str) -> bool {
    text.contains(NAME)
}

#[derive(Serialize)]
struct VersionedRecord<'a> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

impl Record {
    pub fn to_json(&self) -> String {
        let versioned = VersionedRecord { format: NAME, version: VERSION, record: self };
        serde_json::to_string(&versioned).expect("a record has only plain values")
    }

    /// Parses saved progress, and migrates it if it has an older version of the format. Versions 1
    /// and 2 saved timestamps and not local dates, so their migration uses the time zone of `now`.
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
            Some(1 | 2) => formats_1_and_2::migrate(&json, now),
            Some(3) => format_3::migrate(json),
            // Version 4 lacks only fields that have defaults.
            Some(4 | VERSION) => Record::from_value(&json),
            Some(version) => return Err(LoadError::Newer { version }),
        };
        record.ok_or(LoadError::Damaged)
    }

    /// Deserialises the current version of the save format. Returns `None` if any part is missing
    /// or not valid.
    pub fn from_value(json: &Value) -> Option<Record> {
        Record::deserialize(json).ok().filter(|record| record.log.is_valid())
    }
}
