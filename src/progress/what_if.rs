//! How far the learner has got in "What if?", the questions about changed rules.

use fair_tally::Clerk;
use fair_tally_practice::drill::WHAT_IF_SIZE;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Progress, Time};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct WhatIf {
    /// The seed from which the questions are generated.
    pub seed: u32,
    pub answers: Vec<Clerk>,
    /// Whether the feedback on the latest answer is on screen, and not the next question.
    pub shows_feedback: bool,
}

impl WhatIf {
    pub fn is_under_way(&self) -> bool {
        self.shows_feedback || self.answers.len() < WHAT_IF_SIZE
    }
}

impl Progress {
    /// Returns `None` unless "What if?" is open.
    pub fn what_if(&self) -> Option<&WhatIf> {
        self.record.what_if.value.as_ref()
    }

    pub fn save_what_if(&mut self, what_if: Option<WhatIf>, now: Time) {
        self.record.what_if = self.newest(what_if, now);
    }
}
