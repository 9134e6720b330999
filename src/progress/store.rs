//! Keeps progress in storage that other tabs share, and that may refuse.
//!
//! There is no lock, so two tabs that save at once may overwrite each other. Each tab merges
//! whatever it finds or hears of into its own copy, and saves again if storage lacks any of that.
//! A reset would be undone in the same way, so the record counts its resets, and a tab that finds
//! another count gives up its copy.

use super::record::{LosingDraft, Record};
use super::{LoadError, MAX_BYTES, Progress, Time};

/// What was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Nothing,
    Text(String),
    Denied,
}

/// What came of writing to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Done(String),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Whether a language had a different draft on each side, so that one was set aside.
    pub drafts_differed: bool,
}

pub struct Store {
    progress: Progress,
    /// What storage held when it was last read or written. While it holds the same, there is
    /// nothing to parse or merge.
    known: Stored,
    /// Whether `progress` has something that storage lacks.
    is_unsaved: bool,
    /// Whether that has come about since [`Store::take_news`].
    has_news: bool,
    /// The count of resets that this tab has moved on from, by a reset of its own.
    erased: Option<u64>,
    trouble: Option<Trouble>,
}

impl Store {
    pub fn open(stored: Stored, seed: u64, now: Time) -> Store {
        let mut store = Store {
            progress: Progress::new(seed),
            known: Stored::Nothing,
            is_unsaved: false,
            has_news: false,
            erased: None,
            trouble: None,
        };
        store.refresh(stored, now);
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The progress, to be changed and then saved.
    pub fn edit(&mut self) -> &mut Progress {
        (self.is_unsaved, self.has_news) = (true, true);
        &mut self.progress
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether there is more to save since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Catches up with what is in storage.
    pub fn refresh(&mut self, stored: Stored, now: Time) {
        if stored == self.known {
            return;
        }
        // Only a save that works shows that full storage has room again.
        self.trouble.take_if(|trouble| *trouble != Trouble::Refused || !self.is_unsaved);
        match &stored {
            Stored::Denied => self.trouble = Some(Trouble::Refused),
            Stored::Nothing if self.known == Stored::Denied => {}
            // The learner has cleared the site's data, and putting it back would defy them.
            Stored::Nothing if !self.is_unsaved => {
                self.progress.adopt(Record::default());
                self.erased = None;
            }
            Stored::Nothing => {}
            Stored::Text(text) => match Record::from_json(text, now) {
                Ok(theirs) => self.take_in(theirs),
                Err(error) => {
                    self.trouble = Some(Trouble::Unreadable { text: text.clone(), error })
                }
            },
        }
        self.known = stored;
    }

    fn take_in(&mut self, theirs: Record) {
        if theirs.resets == self.progress.record.resets && self.progress.record != Record::default()
        {
            self.merge(&theirs);
            self.is_unsaved = self.progress.record != theirs;
            self.has_news |= self.is_unsaved;
        } else if self.erased == Some(theirs.resets) {
            // A tab that hadn't yet heard of our reset has written over it.
            self.edit();
        } else {
            self.progress.adopt(theirs);
            self.is_unsaved = false;
        }
    }

    /// Takes in a text that another tab saved, and that has since been written over. That tab may
    /// have closed, and so can't put it back itself.
    pub fn rescue(&mut self, text: &str, now: Time) {
        let Ok(mut merged) = Record::from_json(text, now) else { return };
        if merged.resets == self.progress.record.resets && matches!(self.known, Stored::Text(_)) {
            merged.merge(&self.progress.record, LosingDraft::Drop);
            if merged != self.progress.record {
                self.edit().adopt(merged);
            }
        }
    }

    fn merge(&mut self, theirs: &Record) {
        // Tabs take turns at one draft, unless this tab's turn couldn't be saved.
        let was_refused = self.is_unsaved && self.trouble.is_some();
        let mut merged = std::mem::take(&mut self.progress.record);
        merged.merge(theirs, if was_refused { LosingDraft::SetAside } else { LosingDraft::Drop });
        self.progress.adopt(merged);
    }

    /// The text to put in place of `stored`, if there is any. Tell [`Store::saved`] how that went.
    pub fn text_to_save(&mut self, stored: Stored, now: Time) -> Option<String> {
        self.refresh(stored, now);
        self.has_news = false;
        if !self.is_unsaved || matches!(self.trouble, Some(Trouble::Unreadable { .. })) {
            return None;
        }
        let text = self.progress.to_json();
        if text.len() > MAX_BYTES {
            self.saved(Saved::Refused);
            return None;
        }
        Some(text)
    }

    pub fn saved(&mut self, saved: Saved) {
        match saved {
            Saved::Done(text) => {
                (self.known, self.is_unsaved, self.trouble) = (Stored::Text(text), false, None);
            }
            Saved::Refused => self.trouble = Some(Trouble::Refused),
        }
    }

    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, LoadError> {
        if let Some(Trouble::Unreadable { .. }) = self.trouble {
            return Err(LoadError::OverUnreadable);
        }
        let imported = self.progress.import(text, now)?;
        self.edit();
        Ok(imported)
    }

    /// Forgets everything. The next save replaces what is stored, even if that can't be read.
    pub fn reset(&mut self) {
        let erased = self.progress.record.resets;
        self.edit().adopt(Record { resets: erased.wrapping_add(1), ..Record::default() });
        (self.erased, self.trouble) = (Some(erased), None);
    }
}
