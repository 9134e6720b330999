//! What the Drill view currently shows. This is recomputed from the saved progress for every button
//! press and every render.

use fair_tally_practice::drill::{Answer, Question, Set};
use fair_tally_progress::{Round, SavedSet};

pub enum DrillContent<'a> {
    Daily(Box<Round>),
    Set(&'a Set, SavedSet),
    /// A link or an attribute gave a list of tallies that can't be parsed. This is the error
    /// message.
    Fault(&'a str),
}

impl DrillContent<'_> {
    /// Returns the question on screen, with the learner's answer if they have given one.
    pub fn question(&self) -> Option<(&Question, Option<Answer>)> {
        match self {
            DrillContent::Daily(round)
                if round.answer.is_none() && round.is_over && !round.goes_on =>
            {
                None
            }
            DrillContent::Daily(round) => Some((&round.question, round.answer)),
            DrillContent::Set(set, saved) if saved.shows_feedback() => {
                let (question, given) = set.questions.iter().zip(saved.answers()).next_back()?;
                Some((question, Some(given.answer.filter(|&answer| question.takes(answer))?)))
            }
            DrillContent::Set(set, saved) => {
                Some((set.questions.get(saved.answers().len())?, None))
            }
            DrillContent::Fault(_) => None,
        }
    }
}
