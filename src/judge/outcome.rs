//! What the judge answers. All its text is for people, and may hold the learner's own.

use serde::{Deserialize, Serialize};

use super::language::Language;
use crate::solver::tally::Tally;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Verdict(Box<Verdict>),
    /// What a Submit gives in Java, C++ and Rust, unless it is plain that the code can't compile.
    File(JudgeFile),
    Refused(JobRefusal),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Accepted,
    WrongAnswer,
    TooSlow,
    RuntimeError,
    CompileError,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub status: Status,
    pub message: String,
    /// The shortest case that failed.
    pub failure: Option<Case>,
    /// The shortest wrongly answered case with two or more marks, which makes a game.
    pub playable: Option<Case>,
    pub mistake: Option<Mistake>,
    /// Which kinds of tally the code gets wrong.
    pub pattern: Option<String>,
    /// Two tallies that must have one winner, and got two. The pattern speaks of them.
    pub pair: Option<[Case; 2]>,
    /// Worth knowing whatever the status, such as that the code prints too much.
    pub note: Option<String>,
    /// The language that the code seems to be in, if that isn't the chosen one.
    pub looks_like: Option<Language>,
    /// Only if the failure is one of the fresh cases, which came from this seed.
    pub seed: Option<u32>,
    /// What the code printed, unless that is in `rows`.
    pub output: String,
    /// A Run's cases, as far as it got.
    pub rows: Vec<Row>,
    /// For a Check: a number for the downloaded file, so that its result counts only once however
    /// often it is pasted.
    pub receipt: Option<u32>,
}

impl Verdict {
    /// A verdict with nothing but its words.
    pub fn new(status: Status, message: String) -> Verdict {
        Verdict {
            status,
            message,
            failure: None,
            playable: None,
            mistake: None,
            pattern: None,
            pair: None,
            note: None,
            looks_like: None,
            seed: None,
            output: String::new(),
            rows: Vec::new(),
            receipt: None,
        }
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Outcome {
        Outcome::Verdict(Box::new(verdict))
    }
}

/// A tally that the code was given. There is no `actual` if it gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub tally: Tally,
    pub expected: bool,
    pub actual: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub case: Case,
    pub printed: String,
}

/// A known mistake that gives the same answers as the code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub name: String,
    pub nudge: String,
    /// Whether the name gives part of the rule away. A nudge never does.
    pub is_a_spoiler: bool,
}

/// A judge to download, with the learner's code in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgeFile {
    pub name: String,
    pub text: String,
}

/// There is no verdict, and nothing to count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobRefusal {
    pub cause: RefusalReason,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RefusalReason {
    /// Something that the run needs is missing or blocked.
    CannotRun,
    /// The pasted text holds no result line.
    NoLine,
    /// The result line is cut short or changed.
    CutShort,
    /// The result line is for other code, another language or another release's cases.
    OtherCode,
}

impl RefusalReason {
    pub fn refuse(self, message: impl Into<String>) -> Outcome {
        Outcome::Refused(JobRefusal { cause: self, message: message.into() })
    }
}
