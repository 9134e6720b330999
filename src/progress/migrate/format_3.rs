//! Migrates version 3 of the save format. It differs from the current version in three ways:
//!
//! - It has no `rests`.
//! - A `GameOver` fact has the game's own result, and not the best result so far.
//! - A set's attempts have no ids, and its one unfinished attempt is stored apart from the others.

use fair_tally_practice::drill::Source;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};
use serde_tuple::Deserialize_tuple;

use super::rests::recover_rests;
use crate::attempts::{AttemptId, GivenAnswer, SetAttempt};
use crate::fact::Event;
use crate::lww::LwwRegister;
use crate::sets::{SavedSet, SetScreen};
use crate::summary::Summary;
use crate::{LogicalTime, Record};

/// Converts version 3 of the saved progress. Returns `None` if any part is missing or not valid.
pub fn migrate(mut json: Value) -> Option<Record> {
    let sets = std::mem::replace(json.get_mut("sets")?, json!({}));
    let sets = IndexMap::<String, Format3Set>::deserialize(&sets).ok()?;
    let mut record = Record::from_value(&json)?;
    record.sets = sets.into_iter().map(|(key, set)| (key, set.migrate())).collect();
    relabel_losses(&mut record);
    recover_rests(&mut record);
    Some(record)
}

/// Relabels a loss that followed a win in the same game as a win, because such losses don't count.
/// This goes by logical time and ignores dates, as the release that wrote version 3 did.
fn relabel_losses(record: &mut Record) {
    let mut summary = Summary::default();
    for mut fact in std::mem::take(&mut record.log).in_logical_order() {
        if let Event::GameOver { game, best } = &mut fact.event {
            *best = summary.counts.best_result(*game, *best);
        }
        summary.add(&fact);
        record.log.add(fact);
    }
}

#[derive(Deserialize_tuple)]
struct Format3Set {
    source: Option<Source>,
    size: usize,
    opened: LogicalTime,
    finished: Vec<Format3Attempt>,
    /// How many attempts are missing after the first one in `finished`. Version 2 of the save
    /// format counted those attempts, but didn't keep them.
    forgotten: usize,
    position: Format3Position,
}

#[derive(Deserialize_tuple)]
struct Format3Attempt {
    at: LogicalTime,
    score: usize,
    answers: Vec<GivenAnswer>,
}

/// How far the learner had got in a question set, as version 3 of the save format stored it.
#[derive(Deserialize_tuple)]
struct Format3Position {
    attempts_finished: usize,
    _answer_count: usize,
    at: LogicalTime,
    /// The answers of the unfinished attempt.
    answers: Vec<GivenAnswer>,
    screen: SetScreen,
}

impl Format3Set {
    fn migrate(self) -> SavedSet {
        let numbers = std::iter::once(1).chain(self.forgotten.saturating_add(2)..=usize::MAX);
        let mut attempts = Vec::new();
        for (number, Format3Attempt { at, score, answers }) in numbers.zip(self.finished) {
            let id = AttemptId::Number(number);
            attempts.push(SetAttempt { at, id, is_finished: true, score, answers });
        }

        let Format3Position { attempts_finished, at, answers, screen, .. } = self.position;
        // Keep the unfinished attempt if it has answers. Also keep an empty one if the old data
        // dropped some earlier attempts, because only its id then records which attempt number the
        // learner is on.
        if !answers.is_empty() || (screen == SetScreen::Question && self.forgotten > 0) {
            let id = AttemptId::Number(attempts_finished.saturating_add(1));
            let mut attempt = SetAttempt::new(id, at);
            for given in answers {
                attempt.add(given, self.size, at);
            }
            attempts.push(attempt);
        }
        attempts.sort_unstable();

        SavedSet {
            source: self.source,
            size: self.size,
            opened: self.opened,
            attempts,
            screen: LwwRegister { at, value: screen },
        }
    }
}
