//! Judges a learner's code. Workers and downloaded files only run the code; every verdict is made
//! here.
//!
//! The page's wasm creates a [`Job`] and displays an [`Outcome`], and uses little else from this
//! module. The rest is compiled into a separate wasm, which loads on demand. Its entry point is
//! [`Judging`].
//!
//! For a Submit, `judging` asks a worker to run the code on the `cases`, and a `transcript`
//! collects the worker's replies. Then `verdict` describes that `test_run`, with help from
//! `mistakes`, `pattern` and `source`. For Java, C++ and Rust, `files` builds a program that takes
//! the worker's place.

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
