//! Attempts at sets of questions, seeded or chosen. Every finished attempt is kept.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::choice::latest_first;
use super::fact::Event;
use super::log::insert;
use super::{LogicalTime, Progress, Time, fingerprint};
use crate::practice::drill::{Answer, Set, Source};

/// A longer seed or list isn't stored, so only its link reopens that set.
const MAX_SOURCE_LENGTH: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct SavedSet {
    pub source: Option<Source>,
    pub size: usize,
    /// When it was last opened or answered.
    pub(super) opened: LogicalTime,
    /// The finished attempts, oldest first.
    pub(super) finished: Vec<Attempt>,
    /// How many attempts after the first were counted by format 2, but not kept.
    pub(super) forgotten: usize,
    pub(super) place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Attempt {
    pub(super) at: LogicalTime,
    pub score: usize,
    /// Empty if format 2 kept only the score.
    pub answers: Vec<Given>,
}

/// Where the learner is in a set. Of two places the further wins, so that starting a set elsewhere
/// can't undo answers here. The fields are in the order that decides which is further.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub(super) struct Place {
    pub attempts_finished: usize,
    pub answered: usize,
    pub at: LogicalTime,
    /// Of the attempt under way.
    pub answers: Vec<Given>,
    pub showing: Showing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Showing {
    #[default]
    Question,
    Feedback,
    Result,
}

/// One answer. It is saved as a word, such as `+first` or `-2:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Given {
    pub is_right: bool,
    /// Format 1 didn't keep it.
    pub answer: Option<Answer>,
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_right { "+" } else { "-" })?;
        self.answer.map_or(Ok(()), |answer| f.write_str(&answer.word()))
    }
}

impl Serialize for Given {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<String> for Given {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Given, Self::Error> {
        let answer = word.strip_prefix(['+', '-']).ok_or("an answer has no sign")?;
        Ok(Given { is_right: word.starts_with('+'), answer: Answer::from_word(answer) })
    }
}

impl SavedSet {
    /// The answers of the attempt on screen.
    pub fn answers(&self) -> &[Given] {
        match self.finished.last() {
            Some(latest) if self.is_finished() => &latest.answers,
            _ => &self.place.answers,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.place.showing == Showing::Result
    }

    pub fn shows_feedback(&self) -> bool {
        self.place.showing != Showing::Question
    }

    /// The finished attempts, oldest first, each with its number.
    pub fn attempts(&self) -> impl Iterator<Item = (usize, &Attempt)> {
        let later = self.forgotten.saturating_add(2)..=usize::MAX;
        std::iter::once(1).chain(later).zip(&self.finished)
    }

    /// Adds an answer to the attempt under way, which its last one finishes.
    pub(super) fn add(&mut self, given: Given, at: LogicalTime) {
        let mut answers = std::mem::take(&mut self.place.answers);
        answers.push(given);
        if answers.len() < self.size {
            return self.move_to(answers, Showing::Feedback, at);
        }
        let score = answers.iter().filter(|given| given.is_right).count();
        insert(&mut self.finished, Attempt { at, score, answers });
        self.move_to(Vec::new(), Showing::Result, at);
    }

    pub(super) fn move_to(&mut self, answers: Vec<Given>, showing: Showing, at: LogicalTime) {
        let attempts_finished = self.finished.len().saturating_add(self.forgotten);
        self.place = Place { attempts_finished, answered: answers.len(), at, answers, showing };
    }

    pub(super) fn merge(&mut self, other: &SavedSet) {
        self.source = self.source.take().max(other.source.clone());
        self.size = self.size.max(other.size);
        self.opened = self.opened.max(other.opened);
        other.finished.iter().for_each(|attempt| insert(&mut self.finished, attempt.clone()));
        self.forgotten = self.forgotten.max(other.forgotten);
        self.place = std::mem::take(&mut self.place).max(other.place.clone());
    }
}

fn name_of(source: &Source) -> String {
    match source {
        Source::Seed(seed) => fingerprint(seed.trim()).to_string(),
        Source::Tallies(list) => format!("tallies-{}", fingerprint(list)),
    }
}

impl Progress {
    pub fn saved_set(&self, set: &Set) -> SavedSet {
        let saved = self.record.sets.get(&name_of(&set.source)).cloned();
        SavedSet { size: set.questions.len(), ..saved.unwrap_or_default() }
    }

    /// The sets that can be reopened without their link, the latest first.
    pub fn saved_sets(&self) -> Vec<(&Source, &SavedSet)> {
        let sets = self.record.sets.values();
        latest_first(sets.filter_map(|set| Some((set.opened, (set.source.as_ref()?, set)))))
    }

    /// Makes `set` the latest, so that there is a way back to it.
    pub fn note_set(&mut self, set: &Set, now: Time) -> &mut SavedSet {
        let opened = self.stamp(now);
        let saved = self.record.sets.entry(name_of(&set.source)).or_default();
        (saved.size, saved.opened) = (set.questions.len(), opened);
        if saved.source.is_none() && set.source.option().1.len() <= MAX_SOURCE_LENGTH {
            saved.source = Some(set.source.clone());
        }
        saved
    }

    /// Answers the set's next question.
    pub fn answer_set(&mut self, set: &Set, answer: Answer, now: Time) {
        let Some(question) = set.questions.get(self.saved_set(set).answers().len()) else { return };
        let is_right = question.is_right(answer);
        self.log(Event::SetAnswer { skill: question.skill, is_right }, now);
        let saved = self.note_set(set, now);
        saved.add(Given { is_right, answer: Some(answer) }, saved.opened);
    }

    /// Goes on to the next question, or from the end to a new attempt.
    pub fn go_on_in_set(&mut self, set: &Set, now: Time) {
        let saved = self.note_set(set, now);
        saved.move_to(saved.place.answers.clone(), Showing::Question, saved.opened);
    }
}
