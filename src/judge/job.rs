//! What the page asks of the judge.

use serde::{Deserialize, Serialize};

use super::language::Language;
use crate::solver::tally::Tally;
use crate::words::grouped;

/// The most code that is saved or run, in bytes.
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
    /// Tries these tallies, in a language that runs in the browser.
    Run(Vec<Tally>),
    /// Tries all the cases, or makes the file that will. The seed decides the fresh cases, and the
    /// file's name.
    Submit { seed: u32 },
    /// Reads the result line in this text, which a downloaded judge printed.
    Check(String),
}

/// How far Python, a large download, has got with loading.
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
    /// From the arguments of `OnPython`, in `www/sandbox/protocol.ts`.
    pub fn told(state: &str, bytes: u32, message: String) -> Python {
        match state {
            "loading" => Python::Loading { bytes },
            "starting" => Python::Starting,
            "ready" => Python::Ready,
            _ => Python::Failed(message),
        }
    }
}

/// Why `source` won't be saved or run, if it won't.
pub fn too_long(source: &str) -> Option<String> {
    (source.len() > MAX_SOURCE).then(|| {
        let limit = grouped(MAX_SOURCE as u64);
        format!("The code is too long to save or run: the limit is {limit} bytes.")
    })
}
