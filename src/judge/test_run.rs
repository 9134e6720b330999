//! One run of some code over a list of cases, either in a worker or in a downloaded judge.

use super::cases::{CaseAnswer, Cases, is_small};
use super::transcript::{BATCH, RunEnd, Transcript};
use crate::solver::tally::Tally;

pub struct TestRun {
    pub cases: Cases,
    pub transcript: Transcript,
    pub limit_ms: u32,
}

impl TestRun {
    pub fn new(cases: Cases, limit_ms: u32) -> TestRun {
        let transcript = Transcript::new(cases.iter().len());
        TestRun { cases, transcript, limit_ms }
    }

    pub fn answers(&self) -> Vec<CaseAnswer<'_>> {
        self.cases.iter().zip(self.transcript.answers.iter().copied()).collect()
    }

    pub fn first_unanswered(&self) -> Option<&Tally> {
        self.cases.iter().nth(self.transcript.answers.len())
    }

    /// Whether the run timed out after spending at least half of its time limit without an answer.
    pub fn has_hung(&self) -> bool {
        matches!(self.transcript.ending, Some(RunEnd::Timeout { quiet_ms }) if quiet_ms >= self.limit_ms / 2)
    }

    /// Whether the worker stopped while it held a batch of unsent answers. If so, the case that
    /// stopped it may be any case in that batch, and not only the first unanswered one.
    pub fn has_lost_a_batch(&self) -> bool {
        let transcript = &self.transcript;
        let was_batching = !transcript.has_every_answer
            && transcript.answers.len() + 1 >= BATCH
            && self.first_unanswered().is_some_and(is_small);
        // A stack overflow with no line number overflowed the browser's own stack. That ends Python
        // at once, before it can send its batch.
        was_batching && (self.has_hung() || transcript.ending == Some(RunEnd::Stack { line: None }))
    }
}
