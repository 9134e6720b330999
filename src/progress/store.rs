//! Keeps progress in storage that other tabs share, and that may refuse.
//!
//! A tab never writes its own copy. It holds its changes, and replays them on whatever is stored at
//! the moment of saving. Changes that can't be saved stay held, so the page goes on working.

use super::{LoadError, MAX_BYTES, Progress};
use crate::solver::dice::Dice;

/// What was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Nothing,
    Text(String),
    Denied,
}

/// What came of writing to storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Done,
    Refused,
}

/// Why progress isn't being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is denied, or full.
    Refused,
    /// What is stored is left just as it is.
    Unreadable { text: String, error: LoadError },
}

struct Change {
    /// A later change with the same subject makes this one pointless.
    subject: Option<String>,
    apply: Box<dyn Fn(&mut Progress)>,
}

pub struct Store {
    /// The stored record with the held changes applied.
    progress: Progress,
    held: Vec<Change>,
    /// Whether a change has come since [`Store::take_news`].
    has_news: bool,
    trouble: Option<Trouble>,
    /// The id of the record that we start if none is stored.
    spare_id: u64,
    dice: Dice,
}

impl Store {
    pub fn open(stored: Stored, dice: Dice) -> Store {
        let (progress, held, has_news, trouble, spare_id) = Default::default();
        let mut store = Store { progress, held, has_news, trouble, spare_id, dice };
        store.renew_id();
        store.replay_on(stored);
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Shows a change at once, and holds it until it is saved.
    pub fn change(&mut self, apply: impl Fn(&mut Progress) + 'static) {
        self.hold(None, Box::new(apply));
    }

    /// A change that takes the place of any held one with the same `subject`.
    pub fn replace(&mut self, subject: &str, apply: impl Fn(&mut Progress) + 'static) {
        self.hold(Some(subject.to_owned()), Box::new(apply));
    }

    fn hold(&mut self, subject: Option<String>, apply: Box<dyn Fn(&mut Progress)>) {
        self.held.retain(|change| subject.is_none() || change.subject != subject);
        apply(&mut self.progress);
        self.held.push(Change { subject, apply });
        self.has_news = true;
    }

    pub fn holds_changes(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Catches up with what other tabs have saved.
    pub fn refresh(&mut self, stored: Stored) {
        let is_still_refused = self.trouble == Some(Trouble::Refused) && self.holds_changes();
        self.replay_on(stored);
        if is_still_refused {
            self.trouble.get_or_insert(Trouble::Refused);
        }
    }

    fn replay_on(&mut self, stored: Stored) {
        (self.progress, self.trouble) = (Progress::new(self.spare_id), None);
        match stored {
            Stored::Nothing => {}
            Stored::Denied => self.trouble = Some(Trouble::Refused),
            Stored::Text(text) => match Progress::from_json(&text) {
                Ok(progress) => {
                    self.progress = progress;
                    // Should the record go, counts start again from 0, and need an id of their own.
                    self.renew_id();
                }
                Err(error) => self.trouble = Some(Trouble::Unreadable { text, error }),
            },
        }
        for change in &self.held {
            (change.apply)(&mut self.progress);
        }
    }

    fn renew_id(&mut self) {
        self.spare_id = self.dice.wide_seed();
    }

    /// The text to put in place of `stored`, if there is any. Tell [`Store::saved`] how that went.
    pub fn text_to_save(&mut self, stored: Stored) -> Option<String> {
        self.replay_on(stored);
        let text =
            (self.trouble.is_none() && self.holds_changes()).then(|| self.progress.to_json());
        if text.as_ref()?.len() > MAX_BYTES {
            self.saved(Saved::Refused);
            return None;
        }
        text
    }

    pub fn saved(&mut self, saved: Saved) {
        match saved {
            Saved::Done => {
                self.held.clear();
                self.renew_id();
            }
            Saved::Refused => self.trouble = Some(Trouble::Refused),
        }
    }

    /// Merges an exported file. A bad one changes nothing.
    pub fn import(&mut self, text: &str) -> Result<(), LoadError> {
        let other = Progress::from_json(text)?;
        if let Some(Trouble::Unreadable { .. }) = self.trouble {
            return Err(LoadError::OverUnreadable);
        }
        self.progress.clone().import(&other)?;
        self.change(move |progress| _ = progress.import(&other));
        Ok(())
    }

    /// Forgets everything, and takes a new id. The caller empties the storage.
    pub fn reset(&mut self) {
        self.held.clear();
        self.renew_id();
        self.replay_on(Stored::Nothing);
    }
}
