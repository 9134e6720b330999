//! [`Record`] holds all of the learner's saved progress. This module also merges two records.

use fair_tally_judge::Language;
use fair_tally_practice::drill::Shape;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::days::Rests;
use super::drafts::Drafts;
use super::games::{SavedGame, drop_old_games};
use super::log::Log;
use super::lww::{LwwMap, LwwRegister};
use super::merge_kind::MergeKind;
use super::round::DrillScreen;
use super::sets::SavedSet;
use super::settings::Settings;
use super::{LogicalTime, MAX_RECENT, StepInput, WhatIf};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// How many times the learner has erased their progress in this browser. A merge leaves this
    /// count unchanged. Other tabs detect a reset by seeing the count change: see `store.rs`.
    pub resets: u64,
    pub log: Log,
    #[serde(default)]
    pub rests: Rests,
    pub settings: Settings,
    /// The recently entered tallies. Each key is a tally, and its timestamp gives the order.
    pub recent: LwwMap<()>,
    /// The saved games. The keys come from `game_slot` and `path_slot`.
    pub games: LwwMap<SavedGame>,
    /// The learner's attempts at each question set. The keys come from `set_key` in `sets.rs`.
    pub sets: IndexMap<String, SavedSet>,
    pub drill: LwwRegister<DrillScreen>,
    /// For each skill's name, the shape of its latest daily question if the learner missed it.
    #[serde(default)]
    pub missed: LwwMap<Option<Shape>>,
    #[serde(default)]
    pub what_if: LwwRegister<Option<WhatIf>>,
    /// What the learner has entered at each step of the guided path and the proof, by step name.
    #[serde(rename = "work")]
    pub step_inputs: LwwMap<StepInput>,
    pub drafts: IndexMap<Language, Drafts>,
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
        self.missed.merge(&other.missed);
        self.what_if.merge(&other.what_if);
        self.step_inputs.merge(&other.step_inputs);
        for (&language, theirs) in &other.drafts {
            self.drafts.entry(language).or_default().merge(theirs, language, kind);
        }
    }

    /// The latest logical timestamp in any field except `log`.
    pub fn latest_register_time(&self) -> LogicalTime {
        let mut times = vec![
            self.settings.latest_time(),
            self.recent.latest_time(),
            self.games.latest_time(),
            self.drill.at,
            self.missed.latest_time(),
            self.what_if.at,
            self.step_inputs.latest_time(),
        ];
        times.extend(self.sets.values().map(SavedSet::latest_time));
        times.extend(self.drafts.values().map(Drafts::latest_time));
        times.into_iter().max().unwrap_or_default()
    }

    /// Whether importing `other` would move a draft of code to "Earlier drafts", because the two
    /// records have different drafts in some language.
    pub fn has_other_drafts_than(&self, other: &Record) -> bool {
        self.drafts.iter().any(|(&language, ours)| {
            let theirs = other.drafts.get(&language);
            theirs.is_some_and(|theirs| ours.losing_draft(theirs, language).is_some())
        })
    }
}
