//! The learner's attempts at question sets. A set is a fixed list of drill questions, which is
//! either generated from a seed or chosen by a teacher.

use std::cmp::Reverse;

use fair_tally_practice::drill::{Answer, Set, Source};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::attempts::{self, AttemptId, GivenAnswer, SetAttempt};
use super::fact::Event;
use super::lww::LwwRegister;
use super::merge_kind::MergeKind;
use super::{LogicalTime, Progress, Time, fingerprint};

/// The most bytes of a question set's source (its seed, or its list of tallies) that we save. For a
/// longer source, the learner's answers are still saved, but the learner can reopen the set only
/// from its link.
const MAX_SOURCE_LENGTH: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct SavedSet {
    pub source: Option<Source>,
    /// The number of questions.
    pub size: usize,
    /// When the learner last opened this question set, or answered one of its questions.
    pub(super) opened: LogicalTime,
    /// All attempts, oldest first. Normally at most one is unfinished, but importing progress from
    /// another browser can add more.
    pub(super) attempts: Vec<SetAttempt>,
    pub(super) screen: LwwRegister<SetScreen>,
}

/// What the Drill view shows when the learner opens this question set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SetScreen {
    /// The next question of the current attempt, or the first question of a new attempt.
    #[default]
    Question,
    /// The feedback on the current attempt's latest answer.
    Feedback,
    /// The result of the attempt that was finished last.
    Result,
}

impl SavedSet {
    /// The index of the attempt that the next answer will be added to, which is the unfinished
    /// attempt with the most answers.
    fn current_index(&self) -> Option<usize> {
        let unfinished = (0..self.attempts.len()).filter(|&i| !self.attempts[i].is_finished);
        unfinished.max_by_key(|&i| self.attempts[i].answers.len())
    }

    fn current_attempt(&self) -> Option<&SetAttempt> {
        self.current_index().map(|index| &self.attempts[index])
    }

    /// The answers of the attempt that is on screen.
    pub fn answers(&self) -> &[GivenAnswer] {
        match self.attempts.iter().rfind(|attempt| attempt.is_finished) {
            Some(latest) if self.is_finished() => &latest.answers,
            _ => self.unfinished_answers(),
        }
    }

    /// Whether the screen shows the result of a finished attempt.
    pub fn is_finished(&self) -> bool {
        match self.screen.value {
            SetScreen::Question => false,
            // Feedback on an answer is shown only during an unfinished attempt. If no attempt is
            // unfinished, the learner has finished it in another tab or browser, so we show its
            // result.
            SetScreen::Feedback => self.current_attempt().is_none(),
            SetScreen::Result => true,
        }
    }

    pub fn shows_feedback(&self) -> bool {
        self.screen.value != SetScreen::Question
    }

    /// The finished attempts, oldest first, each with its number.
    pub fn attempts(&self) -> impl Iterator<Item = (usize, &SetAttempt)> {
        let mut numbered = Vec::new();
        let mut number: usize = 0;
        for attempt in self.attempts.iter().filter(|attempt| attempt.is_finished) {
            number = number.saturating_add(1);
            // An attempt that was migrated from an older save format has its own number, which may
            // skip ahead. Version 2 counted every attempt but kept only the first and the latest,
            // so they might be numbers 1 and 5.
            if let AttemptId::Number(saved) = attempt.id {
                number = number.max(saved);
            }
            numbered.push((number, attempt));
        }
        numbered.into_iter()
    }

    /// The answers of the unfinished attempt that the learner would continue next. This can differ
    /// from [`SavedSet::answers`], because importing progress can add an unfinished attempt while a
    /// finished attempt's result is on screen.
    pub fn unfinished_answers(&self) -> &[GivenAnswer] {
        self.current_attempt().map_or(&[], |attempt| &attempt.answers)
    }

    pub(super) fn latest_time(&self) -> LogicalTime {
        self.opened.max(self.screen.at)
    }

    /// Adds an answer to the current attempt, or starts a new attempt with it.
    fn add_answer(&mut self, given: GivenAnswer, at: LogicalTime) {
        let mut attempt = match self.current_index() {
            Some(index) => self.attempts.remove(index),
            None => SetAttempt::new(AttemptId::Started(at), at),
        };
        attempt.add(given, self.size, at);
        let screen = if attempt.is_finished { SetScreen::Result } else { SetScreen::Feedback };
        self.screen = LwwRegister { at, value: screen };
        self.attempts = attempts::union(&self.attempts, &[attempt]);
    }

    pub(super) fn merge(&mut self, other: &SavedSet, kind: MergeKind) {
        let attempts = attempts::union(&self.attempts, &other.attempts);
        if kind == MergeKind::Import && self.keeps_its_screen(other, &attempts) {
            self.screen.at = self.screen.at.max(other.screen.at);
        } else {
            self.screen.merge(&other.screen);
        }
        self.attempts = attempts;
        self.source = self.source.take().max(other.source.clone());
        self.size = self.size.max(other.size);
        self.opened = self.opened.max(other.opened);
    }

    /// Whether importing a progress file must leave `self.screen` unchanged. That is so if the
    /// learner is in the middle of an attempt in this browser, or has finished more attempts in
    /// this browser than in `imported`.
    fn keeps_its_screen(&self, imported: &SavedSet, merged: &[SetAttempt]) -> bool {
        let is_still_under_way = self.current_attempt().is_some_and(|current| {
            merged.iter().any(|attempt| !attempt.is_finished && current.is_contained_in(attempt))
        });
        is_still_under_way || self.attempts().count() > imported.attempts().count()
    }
}

/// The key of a question set in `Record::sets`.
fn set_key(source: &Source) -> String {
    match source {
        Source::Seed(seed) => fingerprint(seed.trim()).to_string(),
        Source::Tallies(list) => format!("tallies-{}", fingerprint(list)),
    }
}

impl Progress {
    pub fn saved_set(&self, set: &Set) -> SavedSet {
        let saved = self.record.sets.get(&set_key(&set.source)).cloned();
        SavedSet { size: set.questions.len(), ..saved.unwrap_or_default() }
    }

    /// The question sets whose seed or list of tallies was saved, so that they can be reopened
    /// without a link. The most recently used set comes first.
    pub fn saved_sets(&self) -> Vec<(&Source, &SavedSet)> {
        let sets = self.record.sets.values();
        let mut sets: Vec<_> = sets.filter_map(|set| Some((set.source.as_ref()?, set))).collect();
        sets.sort_unstable_by_key(|&(source, set)| (Reverse(set.opened), source));
        sets
    }

    /// Saves `set` as the most recently used question set, so that the page can offer to reopen it.
    pub fn note_set(&mut self, set: &Set, now: Time) -> &mut SavedSet {
        let opened = self.tick(now);
        let saved = self.record.sets.entry(set_key(&set.source)).or_default();
        saved.size = set.questions.len();
        saved.opened = opened;
        let (_, seed_or_list) = set.source.option();
        if saved.source.is_none() && seed_or_list.len() <= MAX_SOURCE_LENGTH {
            saved.source = Some(set.source.clone());
        }
        saved
    }

    /// Saves the learner's `answer` to the next unanswered question of `set`.
    pub fn answer_set(&mut self, set: &Set, answer: Answer, now: Time) {
        let Some(question) = set.questions.get(self.saved_set(set).answers().len()) else { return };
        let is_correct = question.is_correct(answer);
        self.log(Event::SetAnswer { skill: question.skill, is_correct }, now);
        let saved = self.note_set(set, now);
        saved.add_answer(GivenAnswer { is_correct, answer: Some(answer) }, saved.opened);
    }

    /// Closes the feedback on an answer and shows the next question. If a finished attempt's result
    /// is on screen instead, this shows the first question of the next attempt.
    pub fn go_on_in_set(&mut self, set: &Set, now: Time) {
        let saved = self.note_set(set, now);
        saved.screen = LwwRegister { at: saved.opened, value: SetScreen::Question };
    }
}
