//! The judge's response to a job. The strings in a response may contain text from the learner's
//! code, so the page must HTML-escape them when it shows them.

use std::fmt;

use fair_tally::Tally;
use serde::{Deserialize, Serialize};

use super::language::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Verdict(Box<Verdict>),
    /// A Submit in Java, C++ or Rust gives a file to download, unless the code clearly can't
    /// compile.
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
    /// The shortest wrongly answered case that has at least two marks, and so can be played as a
    /// game.
    pub playable: Option<Case>,
    pub mistake: Option<Mistake>,
    pub pattern: Option<Pattern>,
    /// An extra remark that applies whatever the status is, such as that the code prints too much.
    pub note: Option<String>,
    /// The language that the code seems to be written in, if that differs from the chosen language.
    pub looks_like: Option<Language>,
    /// The seed of the Submit's random cases. It is set only if `failure` is one of those cases.
    pub seed: Option<u32>,
    /// What the code printed. This is empty if there are `rows`, because each row then holds what
    /// was printed during its own case.
    pub output: String,
    /// For `Task::Run`, one row of results for each case that the code reached.
    pub rows: Vec<Row>,
    /// For `Task::Check`, a number that identifies the downloaded file whose output was pasted. It
    /// lets the page count that output as one submission, however often the output is pasted.
    pub receipt: Option<u32>,
}

impl Verdict {
    /// Creates a verdict that has only a status and a message.
    pub fn new(status: Status, message: String) -> Verdict {
        Verdict {
            status,
            message,
            failure: None,
            playable: None,
            mistake: None,
            pattern: None,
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

/// A tally that the code was given, and the result. `actual` is `None` if the code gave no answer.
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

/// A common wrong solution that gives the same answers as the learner's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub name: String,
    pub nudge: String,
    /// Whether `name` gives away part of the rule for who wins. `nudge`, which is a hint, never
    /// does.
    pub is_a_spoiler: bool,
}

/// A description of the tallies that the code gets wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// One or two sentences that name no tally.
    pub summary: String,
    /// A sentence that names the tallies that show the pattern, if particular ones do.
    pub example: Option<String>,
}

impl From<String> for Pattern {
    fn from(summary: String) -> Pattern {
        Pattern { summary, example: None }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.example {
            Some(example) => write!(out, "{} {example}", self.summary),
            None => write!(out, "{}", self.summary),
        }
    }
}

/// A downloaded judge: a source file with the learner's code, a harness and the cases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgeFile {
    pub name: String,
    pub text: String,
}

/// The reason why a job got no verdict. A refused job doesn't count as one of the learner's
/// submissions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobRefusal {
    pub cause: RefusalReason,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RefusalReason {
    /// The code can't be run in this browser, because something that the judge needs is missing or
    /// blocked.
    CannotRun,
    /// The pasted output has no result line, the `fair-tally[…]` that a downloaded judge prints
    /// last.
    NoLine,
    /// The pasted `fair-tally[…]` line is incomplete or was edited.
    CutShort,
    /// The pasted `fair-tally[…]` line was produced from different source code, for a different
    /// language, or with the test cases of a different release.
    OtherCode,
}

impl RefusalReason {
    pub fn refuse(self, message: impl Into<String>) -> Outcome {
        Outcome::Refused(JobRefusal { cause: self, message: message.into() })
    }
}
