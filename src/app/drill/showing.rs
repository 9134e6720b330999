//! What Drill has on screen. It is worked out from the record for each press and each drawing.

use crate::practice::drill::{Answer, Question, Set};
use crate::progress::{Round, SavedSet};

pub enum Showing<'a> {
    Daily(Box<Round>),
    Set(&'a Set, SavedSet),
    /// Why a list can't be read.
    Fault(&'a str),
}

impl Showing<'_> {
    /// The question on screen, and its answer once it has one.
    pub fn question(&self) -> Option<(&Question, Option<Answer>)> {
        match self {
            Showing::Daily(round) if round.answer.is_none() && round.is_over && !round.goes_on => {
                None
            }
            Showing::Daily(round) => Some((&round.question, round.answer)),
            Showing::Set(set, saved) if saved.shows_feedback() => {
                let (question, given) = set.questions.iter().zip(saved.answers()).next_back()?;
                Some((question, Some(given.answer.filter(|&answer| question.takes(answer))?)))
            }
            Showing::Set(set, saved) => Some((set.questions.get(saved.answers().len())?, None)),
            Showing::Fault(_) => None,
        }
    }
}
