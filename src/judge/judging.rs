//! Takes a job to its outcome. It says what to run and reads the replies, but runs nothing itself.
//!
//! A Submit in the browser has up to three trials: our own solution, which sets the time limit;
//! the learner's code; and, if that hung within a batch of cases, that batch again.

use super::attempt::Attempt;
use super::cases::Cases;
use super::files::{self, line};
use super::job::{Job, Task, too_long};
use super::language::Runtime;
use super::outcome::{Cause, Outcome, Status, Verdict};
use super::source::tidy;
use super::transcript::{BATCH, Ending};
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

pub enum Step {
    /// Run this in a worker, pass each reply to [`Judging::receive`], and ask for the next step.
    Try(Trial),
    Done(Outcome),
}

/// Code for a worker to run.
pub struct Trial {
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
        stopped: Attempt,
    },
}

pub struct Judging {
    job: Job,
    ours_ms: Option<u32>,
    under_way: Option<(Purpose, Attempt)>,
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
        let Some((_, attempt)) = &mut self.under_way else { return true };
        attempt.transcript.receive(reply);
        attempt.transcript.ending.is_some()
    }

    /// Call this first, and again after each trial.
    pub fn step(&mut self) -> Step {
        match self.under_way.take() {
            None => self.begin(),
            Some((Purpose::TimeOurSolution, ours)) => self.after_our_solution(ours),
            Some((Purpose::JudgeTheCode, attempt)) => self.after_the_code(attempt),
            Some((Purpose::RetryBatch { stopped }, retry)) => self.after_retry(stopped, retry),
        }
    }

    fn begin(&mut self) -> Step {
        if let Some(message) = too_long(&self.job.source) {
            return Step::Done(Verdict::new(Status::CompileError, message).into());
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
                Step::Done(files::make(*language, source, seed))
            }
            (Runtime::File, Task::Run(_)) => {
                let message = format!(
                    "{} can't run in a browser. Submit gives a file to run.",
                    language.title()
                );
                Step::Done(Cause::CannotRun.refuse(message))
            }
            (_, Task::Check(pasted)) => Step::Done(self.check(pasted)),
        }
    }

    fn check(&self, pasted: &str) -> Outcome {
        match line::read(pasted, self.job.language, &self.job.source) {
            Ok(line::FileResult { seed, attempt, receipt }) => {
                let verdict = verdict(&self.job, &attempt, Some(seed));
                Verdict { receipt: Some(receipt), ..verdict }.into()
            }
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    fn after_our_solution(&mut self, ours: Attempt) -> Step {
        let Some(Ending::Done { ms }) = ours.transcript.ending else {
            let message = "This browser couldn't run even our own solution.";
            return Step::Done(Cause::CannotRun.refuse(message));
        };
        self.ours_ms = Some(ms);
        self.start(Purpose::JudgeTheCode, ours.cases, submit_limit_ms(ms))
    }

    fn after_the_code(&mut self, attempt: Attempt) -> Step {
        let verdict = self.verdict(&attempt);
        if verdict.status == Status::TooSlow && attempt.has_lost_a_batch() {
            // A worker sends the answers to a trial's first batch one by one.
            let batch = attempt.cases.iter().skip(attempt.transcript.answers.len()).take(BATCH);
            let batch = Cases::of(batch.cloned().collect());
            return self.start(Purpose::RetryBatch { stopped: attempt }, batch, BATCH_LIMIT_MS);
        }
        Step::Done(verdict.into())
    }

    fn after_retry(&self, mut stopped: Attempt, retry: Attempt) -> Step {
        let has_stopped_again =
            retry.has_hung() || matches!(retry.transcript.ending, Some(Ending::Stack { .. }));
        if has_stopped_again {
            stopped.transcript.answers.extend(retry.transcript.answers);
            stopped.transcript.has_every_answer = true;
        }
        Step::Done(self.verdict(&stopped).into())
    }

    fn verdict(&self, attempt: &Attempt) -> Verdict {
        let seed = if let Task::Submit { seed } = self.job.task { Some(seed) } else { None };
        verdict(&self.job, attempt, seed)
    }

    fn start(&mut self, purpose: Purpose, cases: Cases, limit_ms: u32) -> Step {
        let author = match purpose {
            Purpose::TimeOurSolution => Author::Us,
            _ => Author::Learner { source: self.job.source.clone() },
        };
        let trial = Trial { author, cases: cases.text(), limit_ms };
        self.under_way = Some((purpose, Attempt::new(cases, limit_ms)));
        Step::Try(trial)
    }
}

/// Judges with no browser. `worker` gives the replies to each trial of the learner's code, as
/// `www/sandbox/protocol.ts` lists them; jobs in Java, C++ and Rust never call it.
pub fn outcome_of(job: Job, mut worker: impl FnMut(&Trial) -> Vec<String>) -> Outcome {
    let mut judging = Judging::new(job, Some(0));
    loop {
        match judging.step() {
            Step::Try(trial) => {
                for reply in worker(&trial) {
                    judging.receive(&reply);
                }
            }
            Step::Done(outcome) => return outcome,
        }
    }
}
