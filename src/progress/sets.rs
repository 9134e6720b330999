//! Answers to sets of questions, seeded or chosen.

use super::table::Entry;
use super::{MAX_UNFINISHED, Progress, Score, Time, fingerprint};
use crate::json::Fields;
use crate::practice::drill::{Answer, Set, Source};
use crate::reading::link::View;

/// How many finished sets are kept, and as many games.
pub const MAX_FINISHED: usize = 300;
/// A longer seed or list isn't stored, so only its link reopens that set.
const MAX_SOURCE_LENGTH: usize = 2_000;

/// The latest go at a set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Whether each answer so far was right.
    pub right: Vec<bool>,
    /// The answers themselves. Format 1 didn't keep them.
    pub answers: Vec<Option<Answer>>,
    pub size: usize,
    /// How many attempts came before this one.
    pub earlier: u64,
    /// How many the first attempt got right, if there was an earlier one.
    pub first_score: u64,
    /// Whether the last answer's feedback is still on screen.
    pub shows_feedback: bool,
}

impl Attempt {
    fn of(entry: &Entry) -> Attempt {
        let fields = &entry.fields;
        let size = fields.number("size") as usize;
        let right: Vec<bool> = entry.text().bytes().take(size).map(|bit| bit == b'1').collect();
        let mut words = fields.text("answers").split(' ');
        Attempt {
            answers: right.iter().map(|_| words.next().and_then(Answer::from_word)).collect(),
            shows_feedback: fields.number("feedback") == 1 && !right.is_empty(),
            right,
            size,
            earlier: fields.number("earlier"),
            first_score: fields.number("first_score"),
        }
    }

    fn write(&self, fields: &mut Fields) {
        let (mut bits, mut words) = (String::new(), Vec::new());
        for (&right, answer) in self.right.iter().zip(&self.answers) {
            bits.push(if right { '1' } else { '0' });
            words.push(answer.map_or_else(|| "-".to_owned(), Answer::word));
        }
        fields.set_text("value", &bits).set_text("answers", &words.join(" "));
        fields.set_number("size", self.size as u64).set_number("earlier", self.earlier);
        fields.set_number("first_score", self.first_score);
        fields.set_number("feedback", self.shows_feedback.into());
    }

    pub fn score(&self) -> u64 {
        self.right.iter().filter(|&&right| right).count() as u64
    }

    pub fn is_finished(&self) -> bool {
        self.right.len() == self.size
    }

    /// Whether the two stand at the same question of the same attempt.
    fn is_level_with(&self, other: &Attempt) -> bool {
        (self.earlier, self.right.len()) == (other.earlier, other.right.len())
    }
}

fn name_of(source: &Source) -> String {
    match source {
        Source::Seed(seed) => fingerprint(seed.trim()).to_string(),
        Source::Tallies(list) => format!("tallies-{}", fingerprint(list)),
    }
}

fn source_of(entry: &Entry) -> Option<Source> {
    Source::given(entry.fields.text("tallies"), entry.fields.text("seed"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Untouched,
    Unfinished,
    Finished,
}

impl Kind {
    fn of(entry: &Entry) -> Kind {
        match entry.text().len() as u64 {
            0 if entry.fields.number("earlier") == 0 => Kind::Untouched,
            answered if answered < entry.fields.number("size") => Kind::Unfinished,
            _ => Kind::Finished,
        }
    }
}

impl Progress {
    pub fn attempt(&self, set: &Set) -> Attempt {
        let size = set.questions.len();
        let saved = self.sets.get(&name_of(&set.source)).map(Attempt::of);
        saved.filter(|saved| saved.size == size).unwrap_or(Attempt { size, ..Attempt::default() })
    }

    /// The sets that can be reopened without their link, the latest first.
    pub fn saved_sets(&self) -> impl Iterator<Item = (Source, Attempt)> {
        self.sets.0.iter().filter_map(|entry| Some((source_of(entry)?, Attempt::of(entry))))
    }

    /// Whether getting `set` under way would drop the oldest unfinished set.
    pub fn is_a_set_at_risk(&self, set: &Set) -> bool {
        let is_unfinished = |entry: &Entry| Kind::of(entry) == Kind::Unfinished;
        self.sets.count(&is_unfinished) >= MAX_UNFINISHED
            && !self.sets.get(&name_of(&set.source)).is_some_and(is_unfinished)
    }

    fn save_attempt(&mut self, set: &Set, attempt: &Attempt, now: Time) {
        let name = name_of(&set.source);
        let was = self.sets.get(&name).map(Kind::of);
        let fields = self.sets.write_first(&name, now);
        attempt.write(fields);
        let (key, text) = set.source.option();
        if text.len() <= MAX_SOURCE_LENGTH {
            fields.set_text(key.name(), text);
        }
        if let Some(kind) = self.sets.get(&name).map(Kind::of).filter(|&kind| Some(kind) != was) {
            let most = if kind == Kind::Finished { MAX_FINISHED } else { MAX_UNFINISHED };
            self.sets.drop_oldest(most, &|entry| Kind::of(entry) == kind);
        }
    }

    /// The one that has got further wins, so that opening a set elsewhere can't erase its results.
    pub(super) fn merge_sets(&mut self, other: &Progress) {
        for theirs in &other.sets.0 {
            self.sets.merge_entry_by(theirs, |one, other| {
                let reach = |entry: &Entry| (entry.fields.number("earlier"), entry.text().len());
                reach(one) > reach(other)
                    || (reach(one) == reach(other) && one.is_later_than(other))
            });
        }
    }

    /// Makes `set` the latest, so that there is a way back to it.
    pub fn note_set(&mut self, set: &Set, now: Time) {
        self.save_attempt(set, &self.attempt(set), now);
    }

    /// Answers the question that was open in `seen`, unless another tab has.
    pub fn answer_set(&mut self, set: &Set, seen: &Attempt, answer: Answer, now: Time) {
        let mut attempt = self.attempt(set);
        let Some(question) = set.questions.get(attempt.right.len()) else { return };
        if attempt.is_level_with(seen) {
            let is_right = question.is_right(answer);
            attempt.right.push(is_right);
            attempt.answers.push(Some(answer));
            attempt.shows_feedback = true;
            self.save_attempt(set, &attempt, now);
            self.count(View::Drill, Score::one(is_right), now);
            self.grade(question, answer, now);
        }
    }

    /// Goes on to the next question, or from the end to a new attempt.
    pub fn go_on_in_set(&mut self, set: &Set, seen: &Attempt, now: Time) {
        let mut attempt = self.attempt(set);
        if attempt.is_level_with(seen) {
            if attempt.is_finished() {
                if attempt.earlier == 0 {
                    attempt.first_score = attempt.score();
                }
                attempt.earlier = attempt.earlier.saturating_add(1);
                attempt.right.clear();
            }
            attempt.shows_feedback = false;
            self.save_attempt(set, &attempt, now);
        }
    }
}
