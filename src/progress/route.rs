//! Tracks the learner's progress through the two guided parts: the path (games that lead to the
//! rule) and the rule's proof. Each part is a list of steps, which can be done or skipped.

use fair_tally_practice::route::{Bookmark, Part, Step};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::fact::Event;
use super::{Progress, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passed {
    Skipped,
    Done,
}

/// What the learner has chosen or typed at one step of the guided path or the proof. It is saved so
/// that a reload restores it.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct StepInput {
    /// For each question or blank in the step, the index of the option that the learner chose.
    pub chosen: [Option<u8>; 3],
    pub typed: String,
    /// Whether the page has checked this input, and is showing its feedback.
    pub is_checked: bool,
}

#[derive(Clone, Debug, Default)]
pub struct RouteProgress {
    /// A step that was done once stays `Done`, even if the learner goes back and then skips it.
    passed: IndexMap<Step, Passed>,
    /// The learner's current step in each [`Part`] (the guided path and the proof), or `None` if
    /// they haven't begun that part.
    bookmarks: [Option<Bookmark>; 2],
    /// Whether the learner has ever reached the end of each [`Part`]. Going back doesn't undo this.
    has_finished: [bool; 2],
    /// Whether the learner has gone back to what they skipped in each [`Part`].
    passes_over_done_steps: [bool; 2],
}

impl RouteProgress {
    pub fn pass(&mut self, step: Step, passed: Passed) {
        let best = self.passed.entry(step).or_insert(passed);
        *best = passed.max(*best);
        let mut next = step.next();
        while let Bookmark::At(later) = next
            && self.passes_over_done_steps[step.part() as usize]
            && self.passed.get(&later) == Some(&Passed::Done)
        {
            next = later.next();
        }
        self.reach(step.part(), next);
    }

    pub fn reach(&mut self, part: Part, bookmark: Bookmark) {
        self.bookmarks[part as usize] = self.bookmarks[part as usize].max(Some(bookmark));
        if bookmark == Bookmark::Finished {
            self.has_finished[part as usize] = true;
        }
    }

    pub fn go_back_to(&mut self, step: Step) {
        self.bookmarks[step.part() as usize] = Some(Bookmark::At(step));
        self.passes_over_done_steps[step.part() as usize] = false;
    }

    pub fn go_back_to_skipped(&mut self, step: Step) {
        self.go_back_to(step);
        self.passes_over_done_steps[step.part() as usize] = true;
    }
}

impl Progress {
    pub fn bookmark(&self, part: Part) -> Bookmark {
        self.summary.route.bookmarks[part as usize].unwrap_or(Bookmark::At(part.first_step()))
    }

    pub fn passed(&self, step: Step) -> Option<Passed> {
        self.summary.route.passed.get(&step).copied()
    }

    /// Whether the learner has ever reached the end of `part`.
    pub fn has_finished(&self, part: Part) -> bool {
        self.summary.route.has_finished[part as usize]
    }

    pub fn pass(&mut self, step: Step, passed: Passed, now: Time) {
        self.log(Event::Step(step, passed), now);
    }

    pub fn go_back_to(&mut self, step: Step, now: Time) {
        self.log(Event::BackTo(step), now);
    }

    /// Returns the first step of `part` that isn't done.
    pub fn first_skipped(&self, part: Part) -> Option<Step> {
        part.steps().iter().copied().find(|&step| self.passed(step) != Some(Passed::Done))
    }

    pub fn go_back_to_skipped(&mut self, part: Part, now: Time) {
        if let Some(step) = self.first_skipped(part) {
            self.log(Event::BackToSkipped(step), now);
        }
    }

    /// Whether the learner is visiting only the steps of `part` that they had skipped.
    pub fn is_revisiting(&self, part: Part) -> bool {
        self.summary.route.passes_over_done_steps[part as usize]
    }

    pub fn step_input(&self, step: Step) -> StepInput {
        self.record
            .step_inputs
            .get(step.into_str())
            .map(|work| work.value.clone())
            .unwrap_or_default()
    }

    pub fn save_step_input(&mut self, step: Step, work: StepInput, now: Time) {
        let work = self.newest(work, now);
        self.record.step_inputs.insert(step.into_str(), work);
    }
}
