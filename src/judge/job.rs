//! The requests that the page sends to the judge.

use fair_tally::Tally;
use fair_tally_reading::words::grouped;
use serde::{Deserialize, Serialize};

use super::language::Language;

/// The size, in bytes, of the largest source that the page saves or runs.
pub const MAX_SOURCE: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub language: Language,
    pub source: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Runs the code on these tallies. This works only for a language that runs in the browser.
    Run(Vec<Tally>),
    /// Runs the code on all the cases. For Java, C++ and Rust, it instead builds a source file that
    /// the learner downloads and runs. `seed` determines the random cases and that file's name.
    Submit { seed: u32 },
    /// Judges the output of the downloaded test program, which the learner has run and pasted.
    Check(String),
}

/// The loading state of the Python runtime, which is a large download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Python {
    #[default]
    Absent,
    Loading {
        bytes: u32,
    },
    Starting,
    Ready,
    Failed(String),
}

impl Python {
    /// Converts the arguments of the `OnPython` callback in `www/sandbox/protocol.ts`.
    pub fn from_message(state: &str, bytes: u32, message: String) -> Python {
        match state {
            "loading" => Python::Loading { bytes },
            "starting" => Python::Starting,
            "ready" => Python::Ready,
            _ => Python::Failed(message),
        }
    }
}

/// Returns an error message if `source` is too long to save or run.
pub fn too_long(source: &str) -> Option<String> {
    if source.len() <= MAX_SOURCE {
        return None;
    }
    let limit = grouped(MAX_SOURCE as u64);
    Some(format!("Your code is too long to save or run. The limit is {limit} bytes."))
}
