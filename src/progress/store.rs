//! Keeps progress on a shelf that other tabs share, and that may refuse.
//!
//! A tab never writes its own copy. It holds its changes, and replays them on whatever the shelf
//! has at the moment of saving. Changes that can't be saved stay held, so the page goes on working.

use super::{LoadError, MAX_BYTES, Progress};
use crate::solver::dice::Dice;

/// Storage is denied, or full.
pub struct Refused;

/// One slot of storage.
pub trait Shelf {
    fn read(&self) -> Result<Option<String>, Refused>;
    /// `None` empties the slot.
    fn write(&self, text: Option<&str>) -> Result<(), Refused>;
}

/// Why progress isn't being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Refused,
    /// What the shelf holds is left just as it is.
    Unreadable {
        text: String,
        error: LoadError,
    },
}

struct Change {
    slot: Option<String>,
    apply: Box<dyn Fn(&mut Progress)>,
}

/// How many changes a store has taken, and how many times it has written.
#[derive(Clone, Copy, Default)]
pub struct Versions {
    pub changes: u64,
    pub writes: u64,
}

pub struct Store {
    versions: Versions,
    shelf: Box<dyn Shelf>,
    /// The shelf's record with the held changes applied.
    progress: Progress,
    held: Vec<Change>,
    trouble: Option<Trouble>,
    /// The id of the record that we start if the shelf has none.
    spare_id: u64,
    dice: Dice,
}

impl Store {
    pub fn open(shelf: Box<dyn Shelf>, dice: Dice) -> Store {
        let progress = Progress::new(0);
        let mut store = Store {
            versions: Versions::default(),
            shelf,
            progress,
            held: Vec::new(),
            trouble: None,
            spare_id: 0,
            dice,
        };
        store.renew_id();
        store.reread();
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn versions(&self) -> Versions {
        self.versions
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Shows a change at once, and holds it until [`Store::save`].
    pub fn change(&mut self, apply: impl Fn(&mut Progress) + 'static) {
        self.hold(Change { slot: None, apply: Box::new(apply) });
    }

    /// A change that makes the one before it in the same `slot` pointless.
    pub fn replace(&mut self, slot: &str, apply: impl Fn(&mut Progress) + 'static) {
        self.held.retain(|change| change.slot.as_deref() != Some(slot));
        self.hold(Change { slot: Some(slot.to_owned()), apply: Box::new(apply) });
    }

    fn hold(&mut self, change: Change) {
        (change.apply)(&mut self.progress);
        self.held.push(change);
        self.versions.changes += 1;
    }

    fn holds_changes(&self) -> bool {
        !self.held.is_empty()
    }

    /// Catches up with what other tabs have saved.
    pub fn refresh(&mut self) {
        let refused = self.trouble == Some(Trouble::Refused) && self.holds_changes();
        self.reread();
        if refused {
            self.trouble.get_or_insert(Trouble::Refused);
        }
    }

    fn reread(&mut self) {
        let found = self.shelf.read().map_err(|Refused| Trouble::Refused).and_then(|text| {
            let load = |text: String| {
                Progress::from_json(&text).map_err(|error| Trouble::Unreadable { text, error })
            };
            text.map(load).transpose()
        });
        self.trouble = found.as_ref().err().cloned();
        self.progress = match found {
            Ok(Some(progress)) => {
                // Should the record go, counts start again from 0, and so need an id of their own.
                self.renew_id();
                progress
            }
            _ => Progress::new(self.spare_id),
        };
        for change in &self.held {
            (change.apply)(&mut self.progress);
        }
    }

    fn renew_id(&mut self) {
        self.spare_id = u64::from(self.dice.seed()) << 32 | u64::from(self.dice.seed());
    }

    /// Rereads the record, applies the held changes and writes it back.
    pub fn save(&mut self) {
        self.reread();
        if self.trouble.is_none() && self.holds_changes() {
            let text = Some(self.progress.to_json()).filter(|text| text.len() <= MAX_BYTES);
            match text.ok_or(Refused).and_then(|text| self.shelf.write(Some(&text))) {
                Ok(()) => {
                    self.versions.writes += 1;
                    self.held.clear();
                    self.renew_id();
                }
                Err(Refused) => self.trouble = Some(Trouble::Refused),
            }
        }
    }

    /// Merges an exported file. A bad one changes nothing.
    pub fn import(&mut self, text: &str) -> Result<(), LoadError> {
        let other = Progress::from_json(text)?;
        self.progress.clone().import(&other)?;
        self.change(move |progress| _ = progress.import(&other));
        Ok(())
    }

    /// Clears everything, readable or not, and takes a new id.
    pub fn reset(&mut self) {
        self.held.clear();
        self.renew_id();
        self.versions.writes += 1;
        let cleared = self.shelf.write(None);
        self.reread();
        if cleared.is_err() {
            self.trouble = Some(Trouble::Refused);
        }
    }
}
