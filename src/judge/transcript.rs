//! What a worker says during a trial. A learner's code is in that worker, so none of it is trusted.
//!
//! A reply is `kind number text`. `www/sandbox/protocol.ts` lists the kinds.

use crate::words::shortened;

/// The most that is kept of what code prints, in bytes.
pub const MAX_OUTPUT: usize = 10_000;
/// Workers send answers to short tallies in batches of this many, except that those of the first
/// batch come one by one. `www/sandbox/protocol.ts` has the same number.
pub const BATCH: usize = 128;
const MAX_REPLY: usize = 100_000;
const MAX_MESSAGE: usize = 400;
/// Prints are matched with their case for this many cases, which covers a Run.
const MAX_MATCHED: usize = 32;
const MAX_SKIPPED: usize = 100;

/// How a trial ended. A `line` is one of the learner's own, if it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Done {
        ms: u32,
    },
    Syntax {
        line: Option<usize>,
        message: String,
    },
    /// The code has no function of the right name.
    Missing {
        /// The names of those that it has.
        found: Option<String>,
    },
    Error {
        line: Option<usize>,
        message: String,
    },
    /// Something other than a boolean, 0 or 1.
    Returned(String),
    Stack {
        line: Option<usize>,
    },
    Memory {
        line: Option<usize>,
    },
    Timeout {
        /// How long it had given no answer for.
        quiet_ms: u32,
    },
    /// A reply made no sense.
    Garbled,
}

/// Workers and downloaded judges write 0 for a line that they don't know.
pub fn known_line(number: u32) -> Option<usize> {
    (number > 0).then_some(number as usize)
}

/// A statement outside the function that failed as the code loaded. The rest loaded without it.
pub struct Skipped {
    pub line: usize,
    pub error: String,
}

enum WorkerReply<'a> {
    Answers(Vec<bool>),
    Print(&'a str),
    Skipped(Skipped),
    End(RunEnd),
}

impl WorkerReply<'_> {
    fn parse(reply: &str) -> Option<WorkerReply<'_>> {
        if reply.len() > MAX_REPLY {
            return None;
        }
        let (kind, rest) = reply.split_once(' ')?;
        let (number, text) = rest.split_once(' ')?;
        let number: u32 = number.parse().ok()?;
        let (line, message) = (known_line(number), shortened(text, MAX_MESSAGE));
        Some(match kind {
            "answers" if text.chars().all(|bit| matches!(bit, '0' | '1')) => {
                WorkerReply::Answers(text.chars().map(|bit| bit == '1').collect())
            }
            "print" => WorkerReply::Print(text),
            "skipped" => WorkerReply::Skipped(Skipped { line: line?, error: message }),
            "done" => WorkerReply::End(RunEnd::Done { ms: number }),
            "syntax" => WorkerReply::End(RunEnd::Syntax { line, message }),
            "missing" => {
                WorkerReply::End(RunEnd::Missing { found: (!text.is_empty()).then_some(message) })
            }
            "error" => WorkerReply::End(RunEnd::Error { line, message }),
            "returned" => WorkerReply::End(RunEnd::Returned(message)),
            "stack" => WorkerReply::End(RunEnd::Stack { line }),
            "memory" => WorkerReply::End(RunEnd::Memory { line }),
            "timeout" => WorkerReply::End(RunEnd::Timeout { quiet_ms: number }),
            _ => return None,
        })
    }
}

#[derive(Default)]
pub struct Transcript {
    case_count: usize,
    /// Whether the code has loaded, which a worker shows by sending an empty list of answers.
    pub has_loaded: bool,
    pub skipped: Vec<Skipped>,
    pub answers: Vec<bool>,
    /// Whether it is certain that no answer was lost in a batch that was never sent.
    pub has_every_answer: bool,
    pub output: String,
    /// The length of `output` at the end of each of the first cases.
    output_ends: Vec<usize>,
    pub ending: Option<RunEnd>,
}

impl Transcript {
    pub fn new(case_count: usize) -> Transcript {
        Transcript { case_count, ..Transcript::default() }
    }

    /// Takes in one reply. Any after the ending are passed over.
    pub fn receive(&mut self, reply: &str) {
        if self.ending.is_some() {
            return;
        }
        let unanswered = self.case_count - self.answers.len();
        match WorkerReply::parse(reply) {
            Some(WorkerReply::Answers(answers)) if answers.len() <= unanswered => self.add(answers),
            Some(WorkerReply::Print(text)) => self.print(text),
            Some(WorkerReply::Skipped(skipped)) => {
                self.skipped.push(skipped);
                self.skipped.truncate(MAX_SKIPPED);
            }
            Some(WorkerReply::End(RunEnd::Done { .. })) if unanswered > 0 => {
                self.ending = Some(RunEnd::Garbled);
            }
            Some(WorkerReply::End(ending)) => self.ending = Some(ending),
            Some(WorkerReply::Answers(_)) | None => self.ending = Some(RunEnd::Garbled),
        }
    }

    fn add(&mut self, answers: Vec<bool>) {
        self.has_loaded = true;
        self.answers.extend(answers);
        self.output_ends.resize(self.answers.len().min(MAX_MATCHED), self.output.len());
    }

    fn print(&mut self, text: &str) {
        for character in text.chars() {
            if self.output.len() >= MAX_OUTPUT {
                return;
            }
            self.output.push(character);
            if self.output.len() >= MAX_OUTPUT {
                self.output += "\n… Too much output: the rest is cut off.";
            }
        }
    }

    /// What was printed during one of the first cases, finished or not.
    pub fn printed_during(&self, case: usize) -> &str {
        let start = if case == 0 { Some(&0) } else { self.output_ends.get(case - 1) };
        let end = self.output_ends.get(case).copied().unwrap_or(self.output.len());
        start.map_or("", |&start| &self.output[start..end])
    }
}
