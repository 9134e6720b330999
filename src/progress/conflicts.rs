//! Detects that two tabs changed the same draft or game, when neither had seen the other's change.
//!
//! Drafts and games are last-writer-wins registers. That is safe only if the later version is an
//! edit of the earlier one. But a tab can miss a save, such as while it is in the back/forward cache,
//! and two tabs can save at the same moment. So each tab remembers which versions it has read and
//! written, and treats any other version as work that must be kept.

use fair_tally_judge::Language;
use indexmap::IndexMap;

use super::LogicalTime;
use super::games::keep_the_longer_game;
use super::record::Record;

/// A last-writer-wins register that holds the learner's work. The other registers hold one choice
/// each, such as a setting, so nothing is lost when the learner's latest choice replaces another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Work {
    Draft(Language),
    /// The game that is saved under this key.
    Game(String),
}

/// Maps each draft and game of `record` to its version, which is the time of its last change.
fn versions(record: &Record) -> IndexMap<Work, LogicalTime> {
    let mut versions = IndexMap::new();
    for (&language, drafts) in &record.drafts {
        if let Some(draft) = &drafts.current {
            versions.insert(Work::Draft(language), draft.at);
        }
    }
    for (slot, game) in record.games.latest_first() {
        versions.insert(Work::Game(slot.to_owned()), game.at);
    }
    versions
}

/// How this tab came by a record that another tab saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Storage,
    /// A `storage` event carried the record, but a save at the same moment had overwritten it.
    LostRace,
}

/// The versions of the drafts and games that this tab has exchanged with storage.
#[derive(Default)]
pub struct SeenVersions {
    /// The newest version that this tab has read, not counting the versions that it wrote itself.
    read: IndexMap<Work, LogicalTime>,
    /// The version that this tab wrote last.
    written: IndexMap<Work, LogicalTime>,
}

impl SeenVersions {
    /// Starts afresh, for a tab that has replaced its progress with `stored`.
    pub fn starting_from(stored: &Record) -> SeenVersions {
        SeenVersions { read: versions(stored), written: IndexMap::new() }
    }

    pub fn note_saved(&mut self, ours: &Record) {
        self.written = versions(ours);
    }

    fn is_in_storage(&self, work: &Work, version: LogicalTime) -> bool {
        [self.read.get(work), self.written.get(work)].contains(&Some(&version))
    }

    /// Whether `ours` has a draft that has never been in storage.
    pub fn has_unsaved_draft(&self, ours: &Record) -> bool {
        versions(ours).iter().any(|(work, &version)| {
            matches!(work, Work::Draft(_)) && !self.is_in_storage(work, version)
        })
    }

    /// Changes `ours` so that merging in `theirs`, which another tab saved, loses no work. Of two
    /// drafts that conflict, the older goes to "Earlier drafts". A game has no such list, so of two
    /// games that conflict, the one with more moves is kept.
    pub fn resolve_conflicts(&mut self, ours: &mut Record, theirs: &Record, origin: Origin) {
        let our_versions = versions(ours);
        for (work, their_version) in versions(theirs) {
            let is_news = self.read.get(&work) < Some(&their_version)
                && self.written.get(&work) != Some(&their_version);
            if !is_news {
                continue;
            }
            // Their version can be an edit of ours only if ours is older, and was in storage
            // before theirs.
            let conflicts = our_versions.get(&work).is_some_and(|&our_version| {
                our_version > their_version
                    || origin == Origin::LostRace
                    || !self.is_in_storage(&work, our_version)
            });
            match &work {
                Work::Draft(language) if conflicts => {
                    ours.drafts[language].set_aside_the_older(&theirs.drafts[language], *language);
                }
                Work::Game(slot) if conflicts => {
                    keep_the_longer_game(&mut ours.games, &theirs.games, slot);
                }
                _ => {}
            }
            self.read.insert(work, their_version);
        }
    }
}
