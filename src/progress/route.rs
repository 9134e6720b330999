//! The steps of the route that the learner has passed, and so their place on it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::fact::Event;
use super::{Flag, Progress, Time};
use crate::practice::path::{Stage, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passed {
    Skipped,
    Done,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// A step that was once done stays done, even if it is skipped on a later walk.
    passed: IndexMap<Step, Passed>,
    /// Where the present walk has got to.
    place: Stage,
}

impl Route {
    pub fn pass(&mut self, step: Step, passed: Passed) {
        let best = self.passed.entry(step).or_insert(passed);
        *best = passed.max(*best);
        self.place = self.place.max(Stage::At(step).next());
    }

    pub fn go_back_to(&mut self, step: Step) {
        self.place = Stage::At(step);
    }
}

impl Progress {
    pub fn path_stage(&self) -> Stage {
        self.summary.route.place
    }

    pub fn passed(&self, step: Step) -> Option<Passed> {
        self.summary.route.passed.get(&step).copied()
    }

    pub fn pass(&mut self, step: Step, passed: Passed, now: Time) {
        self.log(Event::Step(step, passed), now);
        if step == Step::Worth {
            self.raise(Flag::KnowsRule, now);
        }
    }

    pub fn go_back_to(&mut self, step: Step, now: Time) {
        self.log(Event::BackTo(step), now);
        self.try_worth("", now);
    }

    /// The worth that they last tried for a mark, as they typed it.
    pub fn tried_worth(&self) -> &str {
        &self.record.worth.value
    }

    pub fn try_worth(&mut self, typed: &str, now: Time) {
        self.record.worth = self.choice(typed.to_owned(), now);
    }
}
