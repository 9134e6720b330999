//! Judges a learner's code. Workers and downloaded files only run it; all verdicts are made here.
//!
//! The page holds a [`Job`] and draws an [`Outcome`], and links nothing more of this module. The
//! rest is in a wasm of its own, which loads on demand and is entered through [`Judging`].

mod cases;
mod census;
mod files;
mod growth;
mod job;
mod judging;
mod language;
mod mistakes;
mod outcome;
mod pattern;
mod report;
mod source;
mod transcript;

pub use cases::{Cases, expected};
pub use census::{CENSUS, Census, SMALL_LENGTH};
pub use job::{Job, MAX_SOURCE, Python, Task, too_long};
pub use judging::{Author, Judging, Step, Trial, outcome_of};
pub use language::{Language, Venue};
pub use outcome::{Case, Cause, File, Mistake, Outcome, Refusal, Row, Status, Verdict};
pub use transcript::MAX_OUTPUT;
