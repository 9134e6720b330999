//! A state machine that turns a job into an outcome. It decides what a worker should run and reads
//! the worker's replies, but it runs no code itself.
//!
//! A Submit in the browser makes up to three requests to a worker:
//!
//! 1. Run our own solution, whose running time sets the time limit.
//! 2. Run the learner's code.
//! 3. If that code hung somewhere in a batch of cases, run the batch again to find the case.

use super::cases::Cases;
use super::files::{self, line};
use super::job::{Job, Task, too_long};
use super::language::Runtime;
use super::outcome::{Outcome, RefusalReason, Status, Verdict};
use super::source::tidy;
use super::test_run::TestRun;
use super::transcript::{BATCH, RunEnd};
use super::verdict::verdict;

/// The time limit when the learner presses Run, which tries only a few cases.
const RUN_LIMIT_MS: u32 = 5_000;
/// The time limit for running one batch of short tallies again, to find the tally on which the code
/// hung. A batch finishes very quickly unless the code hangs.
const BATCH_LIMIT_MS: u32 = 1_000;
/// The time limit for our reference solution. We know that this code finishes, so the limit is long
/// enough for even a very slow device.
const OUR_LIMIT_MS: u32 = 120_000;

/// Returns the time limit for the learner's code in a Submit. `reference_ms` is the time that our
/// reference solution took on this device.
fn submit_limit_ms(reference_ms: u32) -> u32 {
    reference_ms.saturating_mul(20).saturating_add(1000)
}

pub enum JudgingStep {
    /// The caller must run this request in a worker, pass each reply to [`Judging::receive`], and
    /// then call [`Judging::step`] again.
    Try(WorkerRequest),
    Done(Outcome),
}

/// Code for a worker to run.
pub struct WorkerRequest {
    pub author: Author,
    /// The cases, with one tally on each line. A worker is never told the expected answers.
    pub cases: String,
    pub limit_ms: u32,
}

/// Whose code a worker is asked to run.
pub enum Author {
    /// Our reference solution in the job's language. Running it measures the speed of the device.
    Us,
    Learner {
        source: String,
    },
}

/// The reason for the request that a worker is running.
enum Purpose {
    TimeOurSolution,
    JudgeTheCode,
    /// Runs one batch of cases again, with each answer sent separately, to find the case on which
    /// the code hung or overflowed the stack. The earlier run, `stopped`, can't tell us that,
    /// because its worker stopped before sending that batch's answers.
    RetryBatch {
        stopped: TestRun,
    },
}

pub struct Judging {
    job: Job,
    reference_ms: Option<u32>,
    under_way: Option<(Purpose, TestRun)>,
}

impl Judging {
    /// `reference_ms` is the running time of our reference solution, if an earlier job in this
    /// language measured it (see [`Judging::reference_ms`]). Passing it avoids timing that solution
    /// again.
    pub fn new(job: Job, reference_ms: Option<u32>) -> Judging {
        Judging { job, reference_ms, under_way: None }
    }

    /// Returns the running time of our reference solution on this device, once that is known.
    pub fn reference_ms(&self) -> Option<u32> {
        self.reference_ms
    }

    /// Records a worker's reply. Returns whether the worker has finished the current request.
    pub fn receive(&mut self, reply: &str) -> bool {
        let Some((_, test_run)) = &mut self.under_way else { return true };
        test_run.transcript.receive(reply);
        test_run.transcript.ending.is_some()
    }

    /// Returns what to do next. Call this at the start, and again after each request has finished.
    pub fn step(&mut self) -> JudgingStep {
        match self.under_way.take() {
            None => self.begin(),
            Some((Purpose::TimeOurSolution, ours)) => self.after_our_solution(ours),
            Some((Purpose::JudgeTheCode, test_run)) => self.after_the_code(test_run),
            Some((Purpose::RetryBatch { stopped }, retry)) => self.after_retry(stopped, retry),
        }
    }

    fn begin(&mut self) -> JudgingStep {
        if let Some(message) = too_long(&self.job.source) {
            return JudgingStep::Done(Verdict::new(Status::CompileError, message).into());
        }
        self.job.source = tidy(&self.job.source);
        let Job { language, source, task } = &self.job;
        match (language.runtime(), task) {
            (Runtime::Browser, Task::Run(tallies)) => {
                self.start(Purpose::JudgeTheCode, Cases::of(tallies.clone()), RUN_LIMIT_MS)
            }
            (Runtime::Browser, &Task::Submit { seed }) => {
                let cases = Cases::for_submit(seed);
                match self.reference_ms {
                    Some(ms) => self.start(Purpose::JudgeTheCode, cases, submit_limit_ms(ms)),
                    None => self.start(Purpose::TimeOurSolution, cases, OUR_LIMIT_MS),
                }
            }
            (Runtime::File, &Task::Submit { seed }) => {
                JudgingStep::Done(files::make(*language, source, seed))
            }
            (Runtime::File, Task::Run(_)) => {
                let message = format!(
                    "{} cannot run in a browser. Press Submit to download a file that you can run.",
                    language.title()
                );
                JudgingStep::Done(RefusalReason::CannotRun.refuse(message))
            }
            (_, Task::Check(pasted)) => JudgingStep::Done(self.check(pasted)),
        }
    }

    fn check(&self, pasted: &str) -> Outcome {
        match line::read(pasted, self.job.language, &self.job.source) {
            Ok(line::FileResult { seed, test_run, receipt }) => {
                let verdict = verdict(&self.job, &test_run, Some(seed));
                Verdict { receipt: Some(receipt), ..verdict }.into()
            }
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    fn after_our_solution(&mut self, ours: TestRun) -> JudgingStep {
        let Some(RunEnd::Done { ms }) = ours.transcript.ending else {
            let message = "The judge does not work in this browser: it could not run our own solution. Reload the page, or try another browser.";
            return JudgingStep::Done(RefusalReason::CannotRun.refuse(message));
        };
        self.reference_ms = Some(ms);
        self.start(Purpose::JudgeTheCode, ours.cases, submit_limit_ms(ms))
    }

    fn after_the_code(&mut self, test_run: TestRun) -> JudgingStep {
        let verdict = self.verdict(&test_run);
        if verdict.status == Status::TooSlow && test_run.has_lost_a_batch() {
            // The worker stopped before it sent its last batch of answers. Run that batch's cases
            // again, to find the case that stopped the code. No answer can be lost this time,
            // because a worker sends the first `BATCH` answers of any run one at a time.
            let batch = test_run.cases.iter().skip(test_run.transcript.answers.len()).take(BATCH);
            let batch = Cases::of(batch.cloned().collect());
            return self.start(Purpose::RetryBatch { stopped: test_run }, batch, BATCH_LIMIT_MS);
        }
        JudgingStep::Done(verdict.into())
    }

    fn after_retry(&self, mut stopped: TestRun, retry: TestRun) -> JudgingStep {
        let has_stopped_again =
            retry.has_hung() || matches!(retry.transcript.ending, Some(RunEnd::Stack { .. }));
        if has_stopped_again {
            stopped.transcript.answers.extend(retry.transcript.answers);
            stopped.transcript.has_every_answer = true;
        }
        JudgingStep::Done(self.verdict(&stopped).into())
    }

    fn verdict(&self, test_run: &TestRun) -> Verdict {
        let seed = if let Task::Submit { seed } = self.job.task { Some(seed) } else { None };
        verdict(&self.job, test_run, seed)
    }

    fn start(&mut self, purpose: Purpose, cases: Cases, limit_ms: u32) -> JudgingStep {
        let author = match purpose {
            Purpose::TimeOurSolution => Author::Us,
            _ => Author::Learner { source: self.job.source.clone() },
        };
        let request = WorkerRequest { author, cases: cases.text(), limit_ms };
        self.under_way = Some((purpose, TestRun::new(cases, limit_ms)));
        JudgingStep::Try(request)
    }
}

/// Judges a job without a browser, for tests. `worker` returns the replies to each request, in the
/// format of `www/sandbox/protocol.ts`. `worker` is never called for Java, C++ or Rust.
pub fn outcome_of(job: Job, mut worker: impl FnMut(&WorkerRequest) -> Vec<String>) -> Outcome {
    let mut judging = Judging::new(job, Some(0));
    loop {
        match judging.step() {
            JudgingStep::Try(request) => {
                for reply in worker(&request) {
                    judging.receive(&reply);
                }
            }
            JudgingStep::Done(outcome) => return outcome,
        }
    }
}
