//! All that is saved, and how two copies of it merge: alike in any order, and any number of times.

use serde::{Deserialize, Serialize};

use super::choice::{Choice, Choices};
use super::drafts::Drafts;
use super::games::{SavedGame, drop_old_games};
use super::log::Log;
use super::round::DrillScreen;
use super::sets::SavedSet;
use super::settings::Settings;
use super::{LogicalTime, MAX_RECENT, Map, Work};
use crate::judge::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// How often this browser's record has been reset. It isn't merged: see `store.rs`.
    pub resets: u64,
    pub log: Log,
    pub settings: Settings,
    /// By their text.
    pub recent: Choices<()>,
    /// By their slots.
    pub games: Choices<SavedGame>,
    pub sets: Map<String, SavedSet>,
    pub drill: Choice<DrillScreen>,
    /// By the names of the route's steps.
    pub work: Choices<Work>,
    pub drafts: Map<Language, Drafts>,
}

/// What becomes of the earlier of two drafts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LosingDraft {
    SetAside,
    /// The later draft is an edit of it.
    Drop,
}

impl Record {
    pub fn merge(&mut self, other: &Record, losing_draft: LosingDraft) {
        self.log.merge(&other.log);
        self.settings.merge(&other.settings);
        self.recent.merge(&other.recent);
        self.recent.keep_latest(MAX_RECENT, |()| true);
        self.games.merge(&other.games);
        drop_old_games(&mut self.games);
        for (name, theirs) in &other.sets {
            self.sets.entry(name.clone()).or_default().merge(theirs);
        }
        self.drill.merge(&other.drill);
        self.work.merge(&other.work);
        for (&language, theirs) in &other.drafts {
            self.drafts.entry(language).or_default().merge(theirs, language, losing_draft);
        }
    }

    pub fn latest_choice(&self) -> Option<LogicalTime> {
        let stamps = [self.settings.latest_stamp(), self.drill.at].into_iter();
        (stamps.chain(self.recent.latest_stamp()).chain(self.games.latest_stamp()))
            .chain(self.work.latest_stamp())
            .chain(self.sets.values().map(|set| set.opened))
            .chain(self.drafts.values().filter_map(Drafts::latest_stamp))
            .max()
    }

    /// Whether a merge would set a draft aside.
    pub fn has_other_drafts_than(&self, other: &Record) -> bool {
        self.drafts.iter().any(|(&language, ours)| {
            other.drafts.get(&language).and_then(|theirs| ours.loser(theirs, language)).is_some()
        })
    }
}
