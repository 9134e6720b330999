//! The learner's drafts of code, and their submissions to the judge. Before a paste, a reset of the
//! editor, an import or a conflict between tabs replaces a draft, that draft is "set aside": it is
//! copied to the "Earlier drafts" list, from which the learner can restore it.

use fair_tally_judge::{Language, MAX_SOURCE, Status};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::fact::Event;
use super::lww::{LwwMap, LwwRegister};
use super::merge_kind::MergeKind;
use super::totals::CountedItem;
use super::{Day, LogicalTime, Progress, Time};

/// For each language, "Earlier drafts" keeps this many replaced drafts and this many accepted
/// drafts. Importing progress never removes a draft, so an import can take either list past this
/// limit. The list then stays at its new length, and each new draft pushes out only the oldest.
pub const MAX_EARLIER: usize = 16;

/// All of the learner's code in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Drafts {
    pub current: Option<LwwRegister<Draft>>,
    /// The drafts that were replaced. Each key is a draft's source code, and its value is the day
    /// on which the draft was replaced. If a merge replaced the draft, the value is instead the day
    /// on which the draft was last saved.
    pub set_aside: LwwMap<Day>,
    /// Maps the source code of each accepted draft to the day on which it was accepted.
    pub accepted: LwwMap<Day>,
    /// The name of the judge file that the learner has downloaded, while the page waits for its
    /// output. The learner runs that file to judge their code on their own computer, and then
    /// pastes its output into the page.
    pub awaited_file: LwwRegister<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Draft {
    pub source: String,
    pub day: Day,
}

/// An entry in the page's "Earlier drafts" list: code that was replaced in the editor, or that the
/// judge accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earlier<'a> {
    pub source: &'a str,
    pub day: Day,
    pub was_accepted: bool,
}

/// Whether the learner wrote anything in `source`. Blank text and the starter code aren't kept.
fn is_worth_keeping(source: &str, language: Language) -> bool {
    !source.trim().is_empty() && source != language.starter()
}

/// Adds a draft to a list of earlier drafts. If the list is full, its oldest draft is removed.
fn add_earlier(list: &mut LwwMap<Day>, source: &str, day: LwwRegister<Day>) {
    let limit = MAX_EARLIER.max(list.len());
    list.insert(source, day);
    list.keep_latest(limit);
}

fn merge_earlier(ours: &mut LwwMap<Day>, theirs: &LwwMap<Day>, kind: MergeKind) {
    let limit = MAX_EARLIER.max(ours.len()).max(theirs.len());
    ours.merge(theirs);
    // When merging with another tab, trim the list back to its limit. Otherwise the merge, which is
    // a union, would bring back the old drafts that one of the tabs had removed.
    if kind == MergeKind::Tabs {
        ours.keep_latest(limit);
    }
}

impl Drafts {
    pub fn merge(&mut self, other: &Drafts, language: Language, kind: MergeKind) {
        if kind == MergeKind::Import {
            self.set_aside_the_older(other, language);
        }
        self.current = self.current.take().max(other.current.clone());
        merge_earlier(&mut self.set_aside, &other.set_aside, kind);
        merge_earlier(&mut self.accepted, &other.accepted, kind);
        self.awaited_file.merge(&other.awaited_file);
    }

    /// Keeps in `set_aside` the draft that a merge with `other` would replace. That draft gets the
    /// latest timestamp, so that it is the last to be removed when the list is full.
    pub fn set_aside_the_older(&mut self, other: &Drafts, language: Language) {
        if let Some(older) = self.losing_draft(other, language).cloned() {
            let at = self.latest_time().max(other.latest_time());
            self.set_aside.insert(&older.source, LwwRegister { at, value: older.day });
        }
    }

    /// Merging keeps only the newer of the two current drafts. This returns the older draft, unless
    /// it equals the newer one, is blank, or is just the starter code.
    pub fn losing_draft<'a>(&'a self, other: &'a Drafts, language: Language) -> Option<&'a Draft> {
        let (ours, theirs) = self.current.as_ref().zip(other.current.as_ref())?;
        let loser = &ours.min(theirs).value;
        let drafts_differ = ours.value.source != theirs.value.source;
        (drafts_differ && is_worth_keeping(&loser.source, language)).then_some(loser)
    }

    pub fn latest_time(&self) -> LogicalTime {
        let current = self.current.as_ref().map(|draft| draft.at).unwrap_or_default();
        let earlier = self.set_aside.latest_time().max(self.accepted.latest_time());
        current.max(earlier).max(self.awaited_file.at)
    }
}

impl Progress {
    /// The text for the editor: the current draft, or the starter code if there is no draft.
    pub fn draft(&self, language: Language) -> String {
        let saved = self.record.drafts.get(&language).and_then(|drafts| drafts.current.as_ref());
        saved.map_or_else(|| language.starter(), |draft| draft.value.source.clone())
    }

    /// Returns the day on which the current draft was last saved, if there is a draft.
    pub fn draft_day(&self, language: Language) -> Option<Day> {
        Some(self.record.drafts.get(&language)?.current.as_ref()?.value.day)
    }

    /// Lists the drafts that were replaced, and then those that the judge accepted, with the latest
    /// first in each group. The list has no duplicates, and leaves out the current draft.
    pub fn earlier_drafts(&self, language: Language) -> Vec<Earlier<'_>> {
        let Some(Drafts { set_aside, accepted, .. }) = self.record.drafts.get(&language) else {
            return Vec::new();
        };
        let mut all = set_aside.latest_first();
        all.retain(|(source, _)| accepted.get(source).is_none());
        all.extend(accepted.latest_first());
        let draft = self.draft(language);
        all.retain(|(source, _)| *source != draft);
        let earlier = all.into_iter().map(|(source, day)| Earlier {
            source,
            day: day.value,
            was_accepted: accepted.get(source).is_some(),
        });
        earlier.collect()
    }

    /// The code that was most recently accepted in this language.
    pub fn accepted(&self, language: Language) -> Option<&str> {
        let accepted = self.record.drafts.get(&language)?.accepted.latest_first();
        accepted.first().map(|&(source, _)| source)
    }

    /// Makes `source` the current draft, unless it is longer than [`MAX_SOURCE`] bytes.
    pub fn save_draft(&mut self, language: Language, source: &str, now: Time) {
        if source.len() <= MAX_SOURCE {
            let draft = self.newest(Draft { source: source.to_owned(), day: now.today() }, now);
            self.record.drafts.entry(language).or_default().current = Some(draft);
        }
    }

    /// Copies the current draft to "Earlier drafts". Call this before replacing the draft.
    pub fn set_aside(&mut self, language: Language, now: Time) {
        let source = self.draft(language);
        if is_worth_keeping(&source, language) {
            let day = self.newest(now.today(), now);
            let drafts = self.record.drafts.entry(language).or_default();
            add_earlier(&mut drafts.set_aside, &source, day);
        }
    }

    pub fn awaited_file(&self, language: Language) -> Option<&str> {
        self.record.drafts.get(&language)?.awaited_file.value.as_deref()
    }

    pub fn await_file(&mut self, language: Language, name: Option<&str>, now: Time) {
        let name = self.newest(name.map(str::to_owned), now);
        self.record.drafts.entry(language).or_default().awaited_file = name;
    }

    pub fn has_counted_submit(&self, ticket: u32) -> bool {
        self.summary.counts.contains(CountedItem::Submit(ticket))
    }

    /// Logs the judge's result for a code submission. `ticket` is the submission's id, so that
    /// pasting the same output of a downloaded judge twice counts only once.
    pub fn submit(
        &mut self,
        language: Language,
        source: &str,
        status: Status,
        ticket: u32,
        now: Time,
    ) {
        let is_accepted = status == Status::Accepted;
        self.log(Event::Submit { language, ticket, is_accepted }, now);
        if is_accepted {
            let day = self.newest(now.today(), now);
            let drafts = self.record.drafts.entry(language).or_default();
            add_earlier(&mut drafts.accepted, source, day);
        }
    }

    /// The day on which code in this language was last accepted.
    pub fn solved_on(&self, language: Language) -> Option<Day> {
        self.summary.solved.get(&language).map(|solved| solved.day)
    }

    /// Some days after code is accepted, the page suggests writing it again from memory. This logs
    /// that the learner has begun to do so, which stops the suggestion.
    pub fn start_rewrite(&mut self, language: Language, now: Time) {
        self.log(Event::Rewrite(language), now);
    }

    pub fn is_rewriting(&self, language: Language) -> bool {
        self.summary.solved.get(&language).is_some_and(|solved| solved.is_rewriting)
    }
}
