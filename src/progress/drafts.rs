//! Code's part of progress. No draft is ever simply replaced: what gives way is set aside.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::choice::{Choice, Choices};
use super::fact::Event;
use super::record::LosingDraft;
use super::{Day, LogicalTime, Progress, Time};
use crate::judge::{Language, MAX_SOURCE, Status};

/// How many set-aside drafts are kept for each language, and as many accepted ones.
pub const MAX_EARLIER: usize = 16;

/// One language's code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Drafts {
    pub current: Option<Choice<Draft>>,
    /// The day of each, by its text.
    pub set_aside: Choices<Day>,
    pub accepted: Choices<Day>,
    /// The name of a downloaded judge whose result has yet to be pasted.
    pub awaited_file: Choice<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Draft {
    pub source: String,
    pub day: Day,
}

/// A draft that was set aside, or accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earlier<'a> {
    pub source: &'a str,
    pub day: Day,
    pub was_accepted: bool,
}

fn is_anyones_work(source: &str, language: Language) -> bool {
    !source.trim().is_empty() && source != language.starter()
}

impl Drafts {
    pub fn merge(&mut self, other: &Drafts, language: Language, losing_draft: LosingDraft) {
        if losing_draft == LosingDraft::SetAside
            && let Some(Choice { at, value }) = self.loser(other, language).cloned()
        {
            self.set_aside.offer(&value.source, Choice { at, value: value.day });
        }
        self.current = self.current.take().max(other.current.clone());
        self.set_aside.merge(&other.set_aside);
        self.accepted.merge(&other.accepted);
        self.awaited_file.merge(&other.awaited_file);
        self.drop_oldest();
    }

    /// The earlier of the two current drafts, if it is work that the later would replace.
    pub fn loser<'a>(&'a self, other: &'a Drafts, language: Language) -> Option<&'a Choice<Draft>> {
        let (ours, theirs) = self.current.as_ref().zip(other.current.as_ref())?;
        let (loser, differ) = (ours.min(theirs), ours.value.source != theirs.value.source);
        (differ && is_anyones_work(&loser.value.source, language)).then_some(loser)
    }

    pub fn latest_stamp(&self) -> Option<LogicalTime> {
        let current = self.current.as_ref().map(|draft| draft.at).max(Some(self.awaited_file.at));
        current.max(self.set_aside.latest_stamp()).max(self.accepted.latest_stamp())
    }

    fn drop_oldest(&mut self) {
        self.set_aside.keep_latest(MAX_EARLIER, |_| true);
        self.accepted.keep_latest(MAX_EARLIER, |_| true);
    }
}

impl Progress {
    /// What the editor holds: the signature, until there is a draft.
    pub fn draft(&self, language: Language) -> String {
        let saved = self.record.drafts.get(&language).and_then(|drafts| drafts.current.as_ref());
        saved.map_or_else(|| language.starter(), |draft| draft.value.source.clone())
    }

    /// The set-aside drafts and then the accepted ones, each the latest first. No text comes twice,
    /// and none is the draft itself.
    pub fn earlier_drafts(&self, language: Language) -> Vec<Earlier<'_>> {
        let Some(Drafts { set_aside, accepted, .. }) = self.record.drafts.get(&language) else {
            return Vec::new();
        };
        let mut all = set_aside.latest_first();
        all.retain(|(source, _)| accepted.get(source).is_none());
        all.extend(accepted.latest_first());
        let draft = self.draft(language);
        all.retain(|(source, _)| *source != draft);
        let earlier = all.into_iter().map(|(source, kept)| Earlier {
            source,
            day: kept.value,
            was_accepted: accepted.get(source).is_some(),
        });
        earlier.collect()
    }

    /// The code that was accepted last.
    pub fn accepted(&self, language: Language) -> Option<&str> {
        let accepted = self.record.drafts.get(&language)?.accepted.latest_first();
        accepted.first().map(|&(source, _)| source)
    }

    /// A draft past [`MAX_SOURCE`] isn't saved.
    pub fn save_draft(&mut self, language: Language, source: &str, now: Time) {
        if source.len() <= MAX_SOURCE {
            let draft = self.choice(Draft { source: source.to_owned(), day: now.today() }, now);
            self.record.drafts.entry(language).or_default().current = Some(draft);
        }
    }

    /// Keeps the draft among the earlier ones, before something takes its place.
    pub fn set_aside(&mut self, language: Language, now: Time) {
        let source = self.draft(language);
        if is_anyones_work(&source, language) {
            let day = self.choice(now.today(), now);
            let drafts = self.record.drafts.entry(language).or_default();
            drafts.set_aside.offer(&source, day);
            drafts.drop_oldest();
        }
    }

    pub fn awaited_file(&self, language: Language) -> Option<&str> {
        self.record.drafts.get(&language)?.awaited_file.value.as_deref()
    }

    pub fn await_file(&mut self, language: Language, name: Option<&str>, now: Time) {
        let name = self.choice(name.map(str::to_owned), now);
        self.record.drafts.entry(language).or_default().awaited_file = name;
    }

    pub fn has_counted_submit(&self, ticket: u32) -> bool {
        self.summary.tickets.contains(&ticket)
    }

    /// A Submit counts once for each `ticket`.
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
            let day = self.choice(now.today(), now);
            let drafts = self.record.drafts.entry(language).or_default();
            drafts.accepted.offer(source, day);
            drafts.drop_oldest();
        }
    }

    /// When code in this language was last accepted.
    pub fn solved_on(&self, language: Language) -> Option<Day> {
        self.summary.solved.get(&language).map(|solved| solved.day)
    }

    /// Notes that the learner has taken up the offer to write it again, which then isn't repeated.
    pub fn start_rewrite(&mut self, language: Language, now: Time) {
        self.log(Event::Rewrite(language), now);
    }

    pub fn is_rewriting(&self, language: Language) -> bool {
        self.summary.solved.get(&language).is_some_and(|solved| solved.is_rewriting)
    }
}
