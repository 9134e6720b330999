//! The last job that was given to the judge, and how it is getting on.

use crate::judge::{Job, Outcome, Status, Task};

pub struct Trial {
    pub job: Job,
    pub state: State,
}

pub enum State {
    Running,
    Stopped,
    Ended(Outcome),
}

impl Trial {
    /// A Run that was right so far is not.
    pub fn is_accepted(&self) -> bool {
        let is_right = matches!(&self.state, State::Ended(Outcome::Verdict(verdict)) if verdict.status == Status::Accepted);
        is_right && !matches!(self.job.task, Task::Run(_))
    }
}
