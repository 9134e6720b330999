//! What a worker says during a run. A learner's code is in that worker, so none of it is trusted.
//!
//! A reply is `kind number text`. `www/sandbox/protocol.ts` lists the kinds.

use crate::words::shortened;

/// The most that is kept of what code prints, in bytes.
pub const MAX_OUTPUT: usize = 10_000;
/// Workers send answers to short tallies in batches of this many, but for the first batch.
pub const BATCH: usize = 128;
const MAX_REPLY: usize = 100_000;
const MAX_MESSAGE: usize = 400;
/// Prints are matched with their case for this many cases, which covers a Run.
const MAX_MATCHED: usize = 32;

/// Line numbers are the learner's own, or 0 if unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Done {
        ms: u32,
    },
    Syntax {
        line: usize,
        message: String,
    },
    /// It names the functions that there are.
    Missing(String),
    Error {
        line: usize,
        message: String,
    },
    /// Something other than a boolean, 0 or 1.
    Returned(String),
    Stack {
        line: usize,
    },
    Memory {
        line: usize,
    },
    Timeout {
        /// How long it had given no answer for.
        quiet_ms: u32,
    },
    Garbled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    cases: usize,
    /// Whether the code has loaded, which a worker shows by sending answers, if only none.
    pub loaded: bool,
    pub answers: Vec<bool>,
    /// How long each answer took, where it came alone.
    pub micros: Vec<u32>,
    /// Whether no answer was held back, so that the next case is the one that the run ended on.
    pub is_unbatched: bool,
    pub output: String,
    /// How much had been printed by the end of each of the first cases.
    printed: Vec<usize>,
    pub ending: Option<Ending>,
}

impl Transcript {
    pub fn new(cases: usize) -> Transcript {
        let (answers, micros, output, printed) = Default::default();
        Transcript {
            cases,
            loaded: false,
            answers,
            micros,
            is_unbatched: false,
            output,
            printed,
            ending: None,
        }
    }

    /// Takes in one reply. Any after the ending are passed over.
    pub fn hear(&mut self, reply: &str) {
        if self.ending.is_none() {
            self.ending = self.read(reply).unwrap_or(Some(Ending::Garbled));
        }
    }

    fn read(&mut self, reply: &str) -> Option<Option<Ending>> {
        let (kind, rest) = Some(reply).filter(|reply| reply.len() <= MAX_REPLY)?.split_once(' ')?;
        let (number, text) = rest.split_once(' ')?;
        let line: usize = number.parse().ok()?;
        let message = || shortened(text, MAX_MESSAGE);
        Some(Some(match kind {
            "answers" => return self.add_answers(text, line.try_into().ok()?).then_some(None),
            "print" => {
                self.print(text);
                return Some(None);
            }
            "done" if self.answers.len() == self.cases => {
                Ending::Done { ms: line.try_into().ok()? }
            }
            "syntax" => Ending::Syntax { line, message: message() },
            "missing" => Ending::Missing(message()),
            "error" => Ending::Error { line, message: message() },
            "returned" => Ending::Returned(message()),
            "stack" => Ending::Stack { line },
            "memory" => Ending::Memory { line },
            "timeout" => Ending::Timeout { quiet_ms: line.try_into().ok()? },
            _ => return None,
        }))
    }

    fn add_answers(&mut self, bits: &str, micros: u32) -> bool {
        let sound = self.answers.len() + bits.len() <= self.cases
            && bits.bytes().all(|bit| b"01".contains(&bit));
        if sound {
            self.loaded = true;
            self.answers.extend(bits.bytes().map(|bit| bit == b'1'));
            self.micros.resize(self.answers.len(), micros);
            self.printed.resize(self.answers.len().min(MAX_MATCHED), self.output.len());
        }
        sound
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
        let start = if case == 0 { Some(&0) } else { self.printed.get(case - 1) };
        let end = self.printed.get(case).copied().unwrap_or(self.output.len());
        start.map_or("", |&start| &self.output[start..end])
    }
}
