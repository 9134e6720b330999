//! Takes a job to its outcome. It says what to run and reads the replies, but runs nothing itself.
//!
//! A Submit in the browser has up to three trials: our own solution, which sets the time limit;
//! the learner's code; and, if that hung within a batch of cases, that batch again.

use super::cases::Cases;
use super::files::{self, line};
use super::job::{Job, Task, too_long};
use super::language::Runtime;
use super::outcome::{Outcome, RefusalReason, Status, Verdict};
use super::source::tidy;
use super::test_run::TestRun;
use super::transcript::{BATCH, RunEnd};
use super::verdict::verdict;

/// For a Run, which has only a few cases.
const RUN_LIMIT_MS: u32 = 5_000;
/// For one batch of small cases, which takes next to no time unless one of them hangs.
const BATCH_LIMIT_MS: u32 = 1_000;
/// For our own solution, which is known to finish.
const OUR_LIMIT_MS: u32 = 120_000;

/// How long a Submit may take, given what our own solution took on the same device.
fn submit_limit_ms(ours_ms: u32) -> u32 {
    ours_ms.saturating_mul(20).saturating_add(1000)
}

pub enum JudgingStep {
    /// Run this in a worker, pass each reply to [`Judging::receive`], and ask for the next step.
    Try(WorkerRequest),
    Done(Outcome),
}

/// Code for a worker to run.
pub struct WorkerRequest {
    pub author: Author,
    /// One tally a line. A worker is never told the right answers.
    pub cases: String,
    pub limit_ms: u32,
}

/// Whose code a trial runs.
pub enum Author {
    /// Our solution in the job's language, which shows how fast the device is.
    Us,
    Learner {
        source: String,
    },
}

/// What a trial is for.
enum Purpose {
    TimeOurSolution,
    JudgeTheCode,
    /// To find the case that `stopped` ended on, by trying its lost batch one case at a time.
    RetryBatch {
        stopped: TestRun,
    },
}

pub struct Judging {
    job: Job,
    ours_ms: Option<u32>,
    under_way: Option<(Purpose, TestRun)>,
}

impl Judging {
    /// `ours_ms` is what [`Judging::ours_ms`] gave for an earlier job in this language.
    pub fn new(job: Job, ours_ms: Option<u32>) -> Judging {
        Judging { job, ours_ms, under_way: None }
    }

    /// What our own solution took, once that is known.
    pub fn ours_ms(&self) -> Option<u32> {
        self.ours_ms
    }

    /// Takes in a worker's reply, and says whether the trial is over.
    pub fn receive(&mut self, reply: &str) -> bool {
        let Some((_, test_run)) = &mut self.under_way else { return true };
        test_run.transcript.receive(reply);
        test_run.transcript.ending.is_some()
    }

    /// Call this first, and again after each trial.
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
                match self.ours_ms {
                    Some(ms) => self.start(Purpose::JudgeTheCode, cases, submit_limit_ms(ms)),
                    None => self.start(Purpose::TimeOurSolution, cases, OUR_LIMIT_MS),
                }
            }
            (Runtime::File, &Task::Submit { seed }) => {
                JudgingStep::Done(files::make(*language, source, seed))
            }
            (Runtime::File, Task::Run(_)) => {
                let message = format!(
                    "{} can't run in a browser. Submit gives a file to run.",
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
            let message = "This browser couldn't run even our own solution.";
            return JudgingStep::Done(RefusalReason::CannotRun.refuse(message));
        };
        self.ours_ms = Some(ms);
        self.start(Purpose::JudgeTheCode, ours.cases, submit_limit_ms(ms))
    }

    fn after_the_code(&mut self, test_run: TestRun) -> JudgingStep {
        let verdict = self.verdict(&test_run);
        if verdict.status == Status::TooSlow && test_run.has_lost_a_batch() {
            // A worker sends the answers to a trial's first batch one by one.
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
        let trial = WorkerRequest { author, cases: cases.text(), limit_ms };
        self.under_way = Some((purpose, TestRun::new(cases, limit_ms)));
        JudgingStep::Try(trial)
    }
}

/// Judges with no browser. `worker` gives the replies to each trial of the learner's code, as
/// `www/sandbox/protocol.ts` lists them; jobs in Java, C++ and Rust never call it.
pub fn outcome_of(job: Job, mut worker: impl FnMut(&WorkerRequest) -> Vec<String>) -> Outcome {
    let mut judging = Judging::new(job, Some(0));
    loop {
        match judging.step() {
            JudgingStep::Try(trial) => {
                for reply in worker(&trial) {
                    judging.receive(&reply);
                }
            }
            JudgingStep::Done(outcome) => return outcome,
        }
    }
}
