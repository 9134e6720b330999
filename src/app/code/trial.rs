//! The last job that was given to the judge, and how it is getting on.

use crate::judge::{Job, Outcome};

pub struct Trial {
    pub job: Job,
    pub state: State,
}

pub enum State {
    Running,
    Stopped,
    Ended(Outcome),
}
