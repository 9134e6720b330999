//! The steps of the route that the learner has passed, and so their place on it.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::fact::Event;
use super::{Map, Progress, Time};
use crate::practice::route::{Part, Stage, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passed {
    Skipped,
    Done,
}

/// What the learner has entered at a step, so that a reload brings it back.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Work {
    /// For each thing that the step asks, which of its choices was made.
    pub chosen: [Option<u8>; 3],
    pub typed: String,
    /// Whether the page's answer to it is on screen.
    pub is_checked: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// A step that was once done stays done, even if it is skipped on a later walk.
    passed: Map<Step, Passed>,
    /// Where the present walk of each part has got to, once it has begun.
    stages: [Option<Stage>; 2],
}

impl Route {
    pub fn pass(&mut self, step: Step, passed: Passed) {
        let best = self.passed.entry(step).or_insert(passed);
        *best = passed.max(*best);
        self.reach(step.part(), step.next());
    }

    pub fn reach(&mut self, part: Part, stage: Stage) {
        self.stages[part as usize] = self.stages[part as usize].max(Some(stage));
    }

    pub fn go_back_to(&mut self, step: Step) {
        self.stages[step.part() as usize] = Some(Stage::At(step));
    }
}

impl Progress {
    pub fn stage(&self, part: Part) -> Stage {
        self.summary.route.stages[part as usize].unwrap_or(Stage::At(part.first_step()))
    }

    pub fn passed(&self, step: Step) -> Option<Passed> {
        self.summary.route.passed.get(&step).copied()
    }

    /// Whether the learner has ever reached the end of `part`.
    pub fn has_finished(&self, part: Part) -> bool {
        self.stage(part) == Stage::Finished
            || part.steps().last().is_some_and(|&last| self.passed(last).is_some())
    }

    pub fn pass(&mut self, step: Step, passed: Passed, now: Time) {
        self.log(Event::Step(step, passed), now);
    }

    pub fn go_back_to(&mut self, step: Step, now: Time) {
        self.log(Event::BackTo(step), now);
    }

    pub fn work(&self, step: Step) -> Work {
        self.record.work.get(step.into_str()).map(|work| work.value.clone()).unwrap_or_default()
    }

    pub fn save_work(&mut self, step: Step, work: Work, now: Time) {
        let work = self.choice(work, now);
        self.record.work.offer(step.into_str(), work);
    }
}
