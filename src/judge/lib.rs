//! Judges a learner's code. The code itself runs elsewhere, in a Web Worker or in a program that
//! the learner downloads. Those only report what the code did, and this module makes every verdict.
//!
//! The page's wasm creates a [`Job`] and displays an [`Outcome`], and uses little else from this
//! module. The rest is compiled into a separate wasm, which loads on demand. Its entry point is
//! [`Judging`].
//!
//! When the learner presses Submit, `judging` asks a worker to run the code on the `cases`, and a
//! `transcript` collects the worker's replies. The cases and the transcript form a `test_run`,
//! which `verdict` describes with help from `mistakes`, `pattern` and `source`. Java, C++ and Rust
//! can't run in a worker, so for them `files` builds a "downloaded judge": a source file that the
//! learner compiles and runs on their own machine.

mod cases;
mod command;
mod files;
mod job;
mod judging;
mod language;
mod mistakes;
mod outcome;
mod pattern;
mod solution;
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
    Case, JobRefusal, JudgeFile, Mistake, Outcome, Pattern, RefusalReason, Row, Status, Verdict,
};
pub use solution::Solution;
pub use transcript::MAX_OUTPUT;
