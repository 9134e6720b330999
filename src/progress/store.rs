//! Keeps progress in localStorage, which other tabs share and which may refuse to save.
//!
//! There is no lock, so two tabs that save at the same time may overwrite each other's changes. To
//! repair that, each tab merges whatever it reads from storage into its own copy, and saves again
//! if storage lacks anything. That repair would also bring back progress that the learner had
//! erased with Reset. So the saved progress counts its resets, and a tab that sees a different
//! count discards its own copy.

use super::conflicts::{Origin, SeenVersions};
use super::merge_kind::MergeKind;
use super::record::Record;
use super::{Imported, LoadError, MAX_BYTES, Progress, Time};

/// The result of reading from storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Nothing,
    Text(String),
    Denied,
}

/// The result of writing to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Done(String),
    Refused,
}

/// Why progress isn't being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser denies access to storage, or the storage is full.
    Refused,
    /// The text in localStorage can't be parsed. We never overwrite it, unless the learner resets
    /// their progress.
    Unreadable { text: String, error: LoadError },
}

pub struct Store {
    progress: Progress,
    /// What storage held when this tab last read or wrote it. If storage still holds the same text,
    /// there is nothing to parse or merge.
    known: Stored,
    seen: SeenVersions,
    /// Whether `progress` has changes that are not in storage.
    is_unsaved: bool,
    /// Whether `progress` has unsaved changes that were made since the last call to
    /// [`Store::take_save_request`].
    needs_save: bool,
    /// The value that `Record::resets` had just before the learner last reset their progress in
    /// this tab, or `None` if they haven't. If storage later holds progress with this count, it was
    /// saved by a tab that hadn't yet seen the reset.
    resets_before_ours: Option<u64>,
    trouble: Option<Trouble>,
}

impl Store {
    pub fn open(stored: Stored, seed: u64, now: Time) -> Store {
        let mut store = Store {
            progress: Progress::new(seed),
            known: Stored::Nothing,
            seen: SeenVersions::default(),
            is_unsaved: false,
            needs_save: false,
            resets_before_ours: None,
            trouble: None,
        };
        store.refresh(stored, now);
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Returns a mutable reference to the progress, and marks the progress as needing to be saved.
    pub fn edit(&mut self) -> &mut Progress {
        self.mark_changed();
        &mut self.progress
    }

    fn mark_changed(&mut self) {
        self.is_unsaved = true;
        self.needs_save = true;
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn has_unsaved_code(&self) -> bool {
        self.seen.has_unsaved_draft(&self.progress.record)
    }

    /// Whether the progress has changed since the last call, so that a save should be requested.
    pub fn take_save_request(&mut self) -> bool {
        std::mem::take(&mut self.needs_save)
    }

    /// Updates this tab's progress from what has just been read from storage.
    pub fn refresh(&mut self, stored: Stored, now: Time) {
        if stored == self.known {
            return;
        }
        // If our last save failed and the changes are still unsaved, we keep the warning until a
        // save succeeds.
        let still_refused = self.trouble == Some(Trouble::Refused) && self.is_unsaved;
        if !still_refused {
            self.trouble = None;
        }
        match &stored {
            Stored::Denied => self.trouble = Some(Trouble::Refused),
            Stored::Nothing if self.known == Stored::Denied => {}
            // Storage held progress and is now empty, which means that the learner has cleared the
            // site's data. We discard this tab's copy too, so that it isn't written back. But if
            // this tab has unsaved changes, the guard fails and the next arm keeps the copy.
            Stored::Nothing if !self.is_unsaved => {
                self.start_from(Record::default(), now);
                self.resets_before_ours = None;
            }
            Stored::Nothing => {}
            Stored::Text(text) => match Record::from_json(text, now) {
                Ok(theirs) => self.reconcile(theirs, now),
                Err(error) => {
                    self.trouble = Some(Trouble::Unreadable { text: text.clone(), error })
                }
            },
        }
        self.known = stored;
    }

    /// Combines this tab's progress with `theirs`, which was read from storage. Normally the two
    /// are merged. But if the learner has reset one of them, the copy from after the reset is kept.
    fn reconcile(&mut self, theirs: Record, now: Time) {
        let ours = &self.progress.record;
        if theirs.resets == ours.resets && *ours != Record::default() {
            let merged = self.merged_with(&theirs, Origin::Storage);
            self.progress.replace_record(merged, now.today());
            self.is_unsaved = self.progress.record != theirs;
            self.needs_save |= self.is_unsaved;
        } else if self.resets_before_ours == Some(theirs.resets) {
            // Another tab hadn't yet seen our reset, and saved its old progress over it. So we save
            // the reset again.
            self.mark_changed();
        } else {
            self.start_from(theirs, now);
            self.is_unsaved = false;
        }
    }

    /// Recovers another tab's changes that were saved and then overwritten in storage, by merging
    /// `text`, which is what that tab saved. That tab would normally notice the loss and save
    /// again, but it may have been closed.
    pub fn rescue(&mut self, text: &str, now: Time) {
        let Ok(theirs) = Record::from_json(text, now) else { return };
        if theirs.resets == self.progress.record.resets && matches!(self.known, Stored::Text(_)) {
            let merged = self.merged_with(&theirs, Origin::LostRace);
            if merged != self.progress.record {
                self.edit().replace_record(merged, now.today());
            }
        }
    }

    /// Returns this tab's record, merged with a record that another tab saved.
    fn merged_with(&mut self, theirs: &Record, origin: Origin) -> Record {
        let mut merged = self.progress.record.clone();
        self.seen.resolve_conflicts(&mut merged, theirs, origin);
        merged.merge(theirs, MergeKind::Tabs);
        merged
    }

    /// Discards this tab's progress, and continues from `record`.
    fn start_from(&mut self, record: Record, now: Time) {
        self.seen = SeenVersions::starting_from(&record);
        self.progress.replace_record(record, now.today());
    }

    /// Returns the text that should replace `stored`, or `None` if nothing should be written. After
    /// writing the text, the caller reports the outcome to [`Store::saved`].
    pub fn text_to_save(&mut self, stored: Stored, now: Time) -> Option<String> {
        self.refresh(stored, now);
        self.needs_save = false;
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
                self.known = Stored::Text(text);
                self.seen.note_saved(&self.progress.record);
                self.is_unsaved = false;
                self.trouble = None;
            }
            Saved::Refused => self.trouble = Some(Trouble::Refused),
        }
    }

    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, LoadError> {
        if let Some(Trouble::Unreadable { error, .. }) = self.trouble {
            return Err(match error {
                LoadError::Newer { .. } => LoadError::StoredIsNewer,
                _ => LoadError::StoredIsUnreadable,
            });
        }
        let imported = self.progress.import(text, now)?;
        self.mark_changed();
        Ok(imported)
    }

    /// Erases all progress. The next save overwrites what is in localStorage, even if that text
    /// can't be parsed.
    pub fn reset(&mut self, now: Time) {
        let resets = self.progress.record.resets;
        let empty = Record { resets: resets.wrapping_add(1), ..Record::default() };
        self.start_from(empty, now);
        self.mark_changed();
        self.resets_before_ours = Some(resets);
        self.trouble = None;
    }
}
