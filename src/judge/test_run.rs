//! One run of a solution over a list of cases, either in a Web Worker or in a test program that the
//! learner downloaded.

use fair_tally::Tally;

use super::cases::{CaseAnswer, Cases, is_small};
use super::transcript::{BATCH, RunEnd, Transcript};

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

    /// Whether the run timed out while stuck on one case or batch: no answer arrived during at
    /// least the last half of the time limit.
    pub fn has_hung(&self) -> bool {
        matches!(self.transcript.ending, Some(RunEnd::Timeout { quiet_ms }) if quiet_ms >= self.limit_ms / 2)
    }

    /// Whether the worker stopped with answers that it may have computed but not yet sent. A worker
    /// sends most answers in batches. So if this is true, the code may have failed on any case in
    /// the unsent batch, and not necessarily on `first_unanswered`.
    pub fn has_lost_a_batch(&self) -> bool {
        let transcript = &self.transcript;
        let was_batching = !transcript.has_every_answer
            && transcript.answers.len() + 1 >= BATCH
            && self.first_unanswered().is_some_and(is_small);
        // A stack overflow loses the batch only if it has no line number. That means that the
        // browser's own stack overflowed, which kills the Python interpreter. Python catches an
        // ordinary overflow, sends its batch, and reports the line.
        was_batching && (self.has_hung() || transcript.ending == Some(RunEnd::Stack { line: None }))
    }
}
