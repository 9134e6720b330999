//! The most recent job that the page gave to the judge, and the tallies that a Run tries.

use fair_tally::Tally;
use fair_tally_judge::{Job, Outcome, Status, Task};
use fair_tally_practice::deal::surprise;
use fair_tally_practice::rng::Rng;
use fair_tally_progress::Switch;

use crate::context::Context;
use crate::lesson::EXAMPLES;

/// A job for the judge, and its state. The job is a Run, a Submit, or a check of the output that
/// the learner pasted after running the tests on their own computer.
pub struct Trial {
    pub job: Job,
    pub state: TrialState,
}

pub enum TrialState {
    Running,
    Stopped,
    Ended(Outcome),
}

impl Trial {
    /// Whether a Submit was accepted. A Run only tries examples, so it never counts.
    pub fn is_accepted(&self) -> bool {
        let TrialState::Ended(Outcome::Verdict(verdict)) = &self.state else { return false };
        verdict.status == Status::Accepted && !matches!(self.job.task, Task::Run(_))
    }
}

/// Returns the tallies that Run tries: the examples, the tally in the box and the recent tallies.
///
/// The "Guess first" setting hides who wins a tally until the learner has guessed, but a Run shows
/// the winner of every tally that it tries. So while that setting is on, each tally that the
/// learner hasn't guessed is replaced by an unrelated tally, which is the same in every Run.
pub fn run_cases(cx: &Context) -> Vec<Tally> {
    let progress = cx.progress();
    let in_the_box = cx.tally_box.tally().map(Tally::as_str);
    let mut tallies = Vec::new();
    for text in EXAMPLES.into_iter().chain(in_the_box).chain(progress.recent()) {
        // The recent inputs can include lists of weights as well as tallies. Skip those lists,
        // because the learner's function takes only a tally.
        let Ok(mut tally) = text.parse::<Tally>() else { continue };
        if progress.is_on(Switch::GuessFirst) && progress.guess_on(text).is_none() {
            tally = surprise(&mut Rng::from_text(text));
        }
        if !tallies.contains(&tally) {
            tallies.push(tally);
        }
    }
    tallies
}
