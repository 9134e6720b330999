//! The saved and exported form of progress.

use std::fmt;

use super::counts::{Counts, MAX_BROWSERS};
use super::table::{Entry, Table};
use super::{Progress, migrate};
use crate::json::{Fields, Json};

const NAME: &str = "fair-tally-progress";
const VERSION: u64 = 2;
/// The largest record that is read, or written.
pub const MAX_BYTES: usize = 5_000_000;
/// The most entries of a table, or fields of an object. It keeps merging quick.
const MAX_PARTS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    TooLarge,
    NotJson,
    NotOurs,
    Newer {
        version: u64,
    },
    Damaged,
    TooManyBrowsers,
    NoRoom,
    /// What is saved here can't be read, so nothing can be merged into it.
    OverUnreadable,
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
            Self::NoRoom => f.write_str("with what is here, it would be too large to save"),
            Self::OverUnreadable => {
                f.write_str("what is saved here can't be read. Download that, and reset first")
            }
        }
    }
}

/// Whether `text` is meant as progress, sound or not.
pub fn is_progress(text: &str) -> bool {
    text.as_bytes().windows(NAME.len()).any(|word| word == NAME.as_bytes())
}

impl Progress {
    pub fn to_json(&self) -> String {
        let mut fields = Fields::default();
        fields.set_text("format", NAME).set_number("version", VERSION);
        fields.set_text("browser", &self.browser).set_number("best_streak", self.best_streak);
        fields.set("counts", Json::List(self.counts.iter().map(Counts::to_json).collect()));
        for (name, Table(entries)) in [
            ("settings", &self.settings),
            ("numbers", &self.numbers),
            ("recent", &self.recent),
            ("guesses", &self.guesses),
            ("games", &self.games),
            ("sets", &self.sets),
            ("drafts", &self.drafts),
        ] {
            fields.set(name, Json::List(entries.iter().map(Entry::to_json).collect()));
        }
        fields.fill_from(&self.unknown);
        Json::Object(fields).written()
    }

    /// Reads a record whole, or not at all. Only its shape is checked: a name or a value that this
    /// release doesn't know is kept, and passed over where it is used.
    pub fn from_json(text: &str) -> Result<Progress, LoadError> {
        if text.len() > MAX_BYTES {
            return Err(LoadError::TooLarge);
        }
        let mut fields = Json::parse(text).and_then(Json::into_fields).ok_or(LoadError::NotJson)?;
        if fields.take("format") != Some(NAME.into()) {
            return Err(LoadError::NotOurs);
        }
        let progress = match fields.take("version").and_then(|version| version.number()) {
            Some(1) => read(migrate::with_new_tables(fields)).map(migrate::from_format_1),
            Some(VERSION) => read(fields),
            Some(version) if version > VERSION => return Err(LoadError::Newer { version }),
            _ => None,
        };
        progress.ok_or(LoadError::Damaged)
    }
}

fn read(mut fields: Fields) -> Option<Progress> {
    let mut progress = Progress {
        browser: fields.take("browser")?.text().filter(|id| !id.is_empty())?.to_owned(),
        best_streak: fields.take("best_streak")?.number()?,
        ..Progress::default()
    };
    for row in list(&mut fields, "counts")? {
        progress.counts.push(Counts::from_json(row)?);
    }
    for (name, Table(entries)) in [
        ("settings", &mut progress.settings),
        ("numbers", &mut progress.numbers),
        ("recent", &mut progress.recent),
        ("guesses", &mut progress.guesses),
        ("games", &mut progress.games),
        ("sets", &mut progress.sets),
        ("drafts", &mut progress.drafts),
    ] {
        for entry in list(&mut fields, name)? {
            entries.push(Entry::from_json(entry)?);
        }
    }
    progress.unknown = fields;
    (progress.unknown.count() <= MAX_PARTS).then_some(progress)
}

/// Takes out a list of objects, if it is within the limits.
fn list(fields: &mut Fields, name: &str) -> Option<Vec<Json>> {
    let fits = |item: &Json| matches!(item, Json::Object(fields) if fields.count() <= MAX_PARTS);
    fields.take(name)?.into_list().filter(|list| list.len() <= MAX_PARTS && list.iter().all(fits))
}
