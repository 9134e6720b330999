//! Collects a worker's replies during a run. The learner's code runs in that worker, so no reply is
//! trusted.
//!
//! A reply is a string of the form `kind number text`. `www/sandbox/protocol.ts` lists the kinds.

use fair_tally_reading::words::shortened;

/// How many bytes of the code's printed output are kept.
pub const MAX_OUTPUT: usize = 10_000;
/// A worker sends its answers to small tallies in batches of this size, except that it sends the
/// first `BATCH` answers one at a time. `www/sandbox/protocol.ts` has the same number.
pub const BATCH: usize = 128;
const MAX_REPLY: usize = 100_000;
/// A longer error message is shortened to this many characters.
pub const MAX_MESSAGE: usize = 400;
/// For this many cases at the start of a run, we record which printed output came from which case.
/// That is enough for the Run button, which shows the output case by case.
const MAX_MATCHED: usize = 32;
const MAX_SKIPPED: usize = 100;

/// How a run ended. Each `line` is a line number in the learner's code, if one is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Done {
        ms: u32,
    },
    Syntax {
        line: Option<usize>,
        message: String,
    },
    /// The code has no function named `sumGame` or `sum_game`.
    Missing {
        /// The names of the functions that the code does have.
        found: Option<String>,
    },
    Error {
        line: Option<usize>,
        message: String,
    },
    /// The function returned this value, which is not a boolean, 0 or 1.
    Returned(String),
    Stack {
        line: Option<usize>,
    },
    Memory {
        line: Option<usize>,
    },
    Timeout {
        /// The time from the worker's last answer to the timeout.
        quiet_ms: u32,
    },
    /// The worker sent a reply that breaks the protocol.
    Garbled,
}

/// Converts a reported line number. Workers and downloaded judges report 0 for an unknown line.
pub fn known_line(number: u32) -> Option<usize> {
    (number > 0).then_some(number as usize)
}

/// A top-level statement in the learner's code that threw an error while the code was loading. The
/// worker skipped the statement and went on.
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
    /// Whether the learner's top-level code has run and the solution function was found. A worker
    /// reports that by sending an empty list of answers.
    pub has_loaded: bool,
    pub skipped: Vec<Skipped>,
    pub answers: Vec<bool>,
    /// Whether `answers` is known to hold every answer that the code computed. A worker sends
    /// answers in batches, so one that hangs may never send its latest answers.
    pub has_every_answer: bool,
    pub output: String,
    /// The length that `output` had at the end of each of the first `MAX_MATCHED` cases.
    output_ends: Vec<usize>,
    pub ending: Option<RunEnd>,
}

impl Transcript {
    pub fn new(case_count: usize) -> Transcript {
        Transcript { case_count, ..Transcript::default() }
    }

    /// Records one reply. Replies that arrive after the run has ended are ignored.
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
                self.output += "\n… Your code printed too much, so the rest is cut off.";
            }
        }
    }

    /// Returns what the code printed during the case with this index, even if the case didn't
    /// finish. The index must be less than `MAX_MATCHED`.
    pub fn printed_during(&self, case: usize) -> &str {
        let start = if case == 0 { Some(&0) } else { self.output_ends.get(case - 1) };
        let end = self.output_ends.get(case).copied().unwrap_or(self.output.len());
        start.map_or("", |&start| &self.output[start..end])
    }
}
