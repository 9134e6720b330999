//! Judges a learner's code. Workers and downloaded files only run it; all verdicts are made here.
//!
//! The page holds a [`Job`] and draws an [`Outcome`], and links nothing more of this module. The
//! rest is in a wasm of its own, which loads on demand and is entered through [`Judging`].
//!
//! A Submit goes this way: `judging` has the code tried on the `cases`; a `transcript` gathers the
//! worker's replies; and `verdict` puts that `attempt` into words, with the help of `mistakes`,
//! `pattern` and `source`. For Java, C++ and Rust, `files` takes the place of the worker.

mod cases;
mod command;
mod files;
mod job;
mod judging;
mod language;
mod mistakes;
mod outcome;
mod pattern;
mod source;
mod test_run;
mod transcript;
mod verdict;

pub use cases::{Cases, SMALL_LENGTH, expected};
pub use command::{System, command, compiler};
pub use job::{Job, MAX_SOURCE, Python, Task, too_long};
pub use judging::{Author, Judging, JudgingStep, WorkerRequest, outcome_of};
pub use language::{Language, Runtime};
pub use mistakes::KNOWN_MISTAKES;
pub use outcome::{
    Case, JobRefusal, JudgeFile, Mistake, Outcome, RefusalReason, Row, Status, Verdict,
};
pub use transcript::MAX_OUTPUT;
