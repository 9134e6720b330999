//! An attempt at a set of questions, and how two lists of attempts merge.

use std::cmp::Reverse;
use std::fmt;

use fair_tally_practice::drill::Answer;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::LogicalTime;

/// One attempt at a question set. `at` is the first field so that the derived ordering puts the
/// oldest attempt first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct SetAttempt {
    /// When the latest answer was given.
    pub(super) at: LogicalTime,
    pub(super) id: AttemptId,
    pub(super) is_finished: bool,
    /// The number of correct answers.
    pub score: usize,
    /// The answers so far. This is empty for a finished attempt that was migrated from version 2 of
    /// the save format, if only its score had been saved.
    pub answers: Vec<GivenAnswer>,
}

/// Identifies an attempt, so that a merge can recognise an older copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum AttemptId {
    /// When the attempt's first answer was given.
    Started(LogicalTime),
    /// Versions 1 to 3 of the save format didn't store when an attempt began, so their attempts are
    /// identified by number, starting from 1.
    Number(usize),
}

impl SetAttempt {
    /// An attempt with no answers yet.
    pub(super) fn new(id: AttemptId, at: LogicalTime) -> SetAttempt {
        SetAttempt { at, id, is_finished: false, score: 0, answers: Vec::new() }
    }

    /// Adds an answer. The attempt is finished once it has `set_size` answers.
    pub(super) fn add(&mut self, given: GivenAnswer, set_size: usize, at: LogicalTime) {
        self.at = at;
        self.score = self.score.saturating_add(given.is_correct.into());
        self.answers.push(given);
        self.is_finished = self.answers.len() >= set_size;
    }

    /// Whether `other` is the same attempt, with all the answers that this copy has and perhaps
    /// more.
    ///
    /// Equal ids aren't enough. A learner can export an unfinished attempt, and then continue it
    /// differently on two devices. Both copies have the same id, and both should be kept.
    pub(super) fn is_contained_in(&self, other: &SetAttempt) -> bool {
        // Two attempts with the same time and the same answers are the same attempt, even if their
        // ids differ. Migrated copies can differ like that, because in version 3 of the save format
        // a merge could renumber an attempt.
        let is_renumbered = self.at == other.at && self.answers == other.answers;
        let scores_agree = !self.is_finished || (other.is_finished && self.score == other.score);
        (self.id == other.id || is_renumbered)
            && other.answers.starts_with(&self.answers)
            && scores_agree
    }
}

/// Returns the attempts of both lists, oldest first. If the lists have several copies of one
/// attempt, only the copy with the most answers is kept.
pub(super) fn union(ours: &[SetAttempt], theirs: &[SetAttempt]) -> Vec<SetAttempt> {
    let mut fullest_first: Vec<&SetAttempt> = ours.iter().chain(theirs).collect();
    fullest_first.sort_unstable_by_key(|&attempt| {
        (Reverse((attempt.is_finished, attempt.answers.len())), attempt)
    });
    let mut kept: Vec<SetAttempt> = Vec::new();
    for attempt in fullest_first {
        if !kept.iter().any(|fuller| attempt.is_contained_in(fuller)) {
            kept.push(attempt.clone());
        }
    }
    kept.sort_unstable();
    kept
}

/// The learner's answer to one question. It is saved as `+` (correct) or `-` (wrong) followed by
/// the answer, as in `+first` or `-2:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct GivenAnswer {
    pub is_correct: bool,
    /// This is `None` for an answer migrated from version 1 of the save format, which stored only
    /// whether the answer was correct.
    pub answer: Option<Answer>,
}

impl fmt::Display for GivenAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_correct { "+" } else { "-" })?;
        self.answer.map_or(Ok(()), |answer| f.write_str(&answer.word()))
    }
}

impl Serialize for GivenAnswer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<String> for GivenAnswer {
    type Error = &'static str;

    fn try_from(word: String) -> Result<GivenAnswer, Self::Error> {
        let answer = word.strip_prefix(['+', '-']).ok_or("an answer has no sign")?;
        Ok(GivenAnswer { is_correct: word.starts_with('+'), answer: Answer::from_word(answer) })
    }
}
