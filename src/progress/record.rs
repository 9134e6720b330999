//! Everything that is saved, and how two copies of it merge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::days::Rests;
use super::drafts::Drafts;
use super::games::{SavedGame, drop_old_games};
use super::log::Log;
use super::lww::{LwwMap, LwwRegister};
use super::round::DrillScreen;
use super::sets::SavedSet;
use super::settings::Settings;
use super::{LogicalTime, MAX_RECENT, StepInput};
use crate::judge::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// How many times this browser's record has been reset. A merge leaves this count unchanged.
    /// `store.rs` uses it to tell the other tabs about a reset.
    pub resets: u64,
    pub log: Log,
    #[serde(default)]
    pub rests: Rests,
    pub settings: Settings,
    /// The keys are the recent tallies.
    pub recent: LwwMap<()>,
    /// The keys come from `game_slot` and `path_slot`.
    pub games: LwwMap<SavedGame>,
    /// The keys come from `set_key` in `sets.rs`.
    pub sets: BTreeMap<String, SavedSet>,
    pub drill: LwwRegister<DrillScreen>,
    /// The keys are the names of the route's steps.
    #[serde(rename = "work")]
    pub step_inputs: LwwMap<StepInput>,
    pub drafts: BTreeMap<Language, Drafts>,
}

/// How the two records in a merge are related. If the merge is `SharedHistory`, the result is the
/// same whichever record is merged into the other, so all tabs end up with the same record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MergeKind {
    /// The records come from tabs that see each other's changes. So the later of two drafts is an
    /// edit of the earlier one, and replaces it.
    SharedHistory,
    /// The records were changed independently, as in an import. So the earlier of two drafts is set
    /// aside, and an attempt at a set that is under way in this record stays open.
    SeparateHistories,
}

impl Record {
    pub fn merge(&mut self, other: &Record, kind: MergeKind) {
        self.log.merge(&other.log);
        self.rests.merge(&other.rests);
        self.settings.merge(&other.settings);
        self.recent.merge(&other.recent);
        self.recent.keep_latest(MAX_RECENT);
        self.games.merge(&other.games);
        drop_old_games(&mut self.games);
        for (key, theirs) in &other.sets {
            self.sets.entry(key.clone()).or_default().merge(theirs, kind);
        }
        self.drill.merge(&other.drill);
        self.step_inputs.merge(&other.step_inputs);
        for (&language, theirs) in &other.drafts {
            self.drafts.entry(language).or_default().merge(theirs, language, kind);
        }
    }

    /// The latest logical time anywhere in the record, apart from the log.
    pub fn latest_register_time(&self) -> LogicalTime {
        let mut times = vec![
            self.settings.latest_time(),
            self.recent.latest_time(),
            self.games.latest_time(),
            self.drill.at,
            self.step_inputs.latest_time(),
        ];
        times.extend(self.sets.values().map(SavedSet::latest_time));
        times.extend(self.drafts.values().map(Drafts::latest_time));
        times.into_iter().max().unwrap_or_default()
    }

    /// Whether importing `other` would set a draft aside.
    pub fn has_other_drafts_than(&self, other: &Record) -> bool {
        self.drafts.iter().any(|(&language, ours)| {
            let theirs = other.drafts.get(&language);
            theirs.is_some_and(|theirs| ours.losing_draft(theirs, language).is_some())
        })
    }
}
