//! Takes a job to its outcome. It says what to run and hears the replies, but runs nothing itself.

use std::mem::replace;

use super::cases::Cases;
use super::files;
use super::files::line::{self, Read};
use super::growth;
use super::job::{Job, Task, too_long};
use super::language::Venue;
use super::outcome::{Cause, Outcome, Status, Verdict};
use super::report::Report;
use super::source::tidy;
use super::transcript::{BATCH, Ending, Transcript};

/// A Run has only a few cases, and our own solution is known to finish.
const RUN_LIMIT_MS: u32 = 5_000;
/// For finding which case of a batch hangs. The others take next to no time.
const SEARCH_LIMIT_MS: u32 = 1_000;
const OUR_LIMIT_MS: u32 = 120_000;

/// How long code may take, given what our own solution took on the same device.
fn time_limit_ms(ours_ms: u32) -> u32 {
    ours_ms.saturating_mul(20).saturating_add(1000)
}

pub enum Step {
    /// Run this in a worker, pass each reply to [`Judging::hear`], and ask for the next step.
    Try(Trial),
    Done(Outcome),
}

pub struct Trial {
    pub author: Author,
    /// One tally a line: all that a worker is told.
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

/// What the trial under way is for.
enum Stage {
    Nothing,
    Ours,
    Theirs,
    /// The learner's run ended somewhere in a batch, which is being tried again one by one.
    Searching {
        run: Run,
    },
    /// The learner's code is right, and is being timed again as it seemed quadratic.
    Probing {
        verdict: Box<Verdict>,
    },
}

struct Run {
    cases: Cases,
    transcript: Transcript,
    limit_ms: u32,
}

impl Run {
    fn new(cases: Cases, limit_ms: u32) -> Run {
        let transcript = Transcript::new(cases.iter().len());
        Run { cases, transcript, limit_ms }
    }

    fn none() -> Run {
        Run::new(Cases::of(Vec::new()), 0)
    }

    fn report<'a>(&'a self, job: &'a Job) -> Report<'a> {
        Report { job, cases: &self.cases, transcript: &self.transcript, limit_ms: self.limit_ms }
    }
}

pub struct Judging {
    job: Job,
    ours_ms: Option<u32>,
    stage: Stage,
    run: Run,
}

impl Judging {
    /// `ours_ms` is what [`Judging::ours_ms`] gave for an earlier job in this language.
    pub fn new(job: Job, ours_ms: Option<u32>) -> Judging {
        Judging { job, ours_ms, stage: Stage::Nothing, run: Run::none() }
    }

    /// What our own solution took, once that is known.
    pub fn ours_ms(&self) -> Option<u32> {
        self.ours_ms
    }

    /// Takes in a worker's reply, and says whether the trial is over.
    pub fn hear(&mut self, reply: &str) -> bool {
        self.run.transcript.hear(reply);
        self.run.transcript.ending.is_some()
    }

    pub fn step(&mut self) -> Step {
        let last = replace(&mut self.run, Run::none());
        match replace(&mut self.stage, Stage::Nothing) {
            Stage::Nothing => self.begin(),
            Stage::Ours => {
                let Some(Ending::Done { ms }) = last.transcript.ending else {
                    let message = "This browser couldn't run even our own solution.";
                    return Step::Done(Cause::CannotRun.refuse(message));
                };
                self.ours_ms = Some(ms);
                self.start(Stage::Theirs, last.cases, time_limit_ms(ms))
            }
            Stage::Theirs => self.after_theirs(last),
            Stage::Searching { mut run } => {
                if last.report(&self.job).has_hung()
                    || matches!(last.transcript.ending, Some(Ending::Stack { .. }))
                {
                    run.transcript.answers.extend(last.transcript.answers);
                    run.transcript.is_unbatched = true;
                }
                Step::Done(self.verdict(&run).into())
            }
            Stage::Probing { mut verdict } => {
                let is_quadratic = matches!(last.transcript.ending, Some(Ending::Done { .. }))
                    && growth::is_confirmed(&last.cases, &last.transcript.micros);
                verdict.note = is_quadratic.then(|| growth::NOTE.to_owned());
                Step::Done(Outcome::Verdict(verdict))
            }
        }
    }

    fn begin(&mut self) -> Step {
        if let Some(message) = too_long(&self.job.source) {
            return Step::Done(Verdict::new(Status::CompileError, message).into());
        }
        self.job.source = tidy(&self.job.source);
        let Job { language, source, task } = &self.job;
        match (language.venue(), task) {
            (Venue::Browser, Task::Run(tallies)) => {
                self.start(Stage::Theirs, Cases::of(tallies.clone()), RUN_LIMIT_MS)
            }
            (Venue::Browser, &Task::Submit { seed }) => match self.ours_ms {
                Some(ms) => self.start(Stage::Theirs, Cases::for_submit(seed), time_limit_ms(ms)),
                None => self.start(Stage::Ours, Cases::for_submit(seed), OUR_LIMIT_MS),
            },
            (Venue::File, &Task::Submit { seed }) => {
                Step::Done(files::make(*language, source, seed))
            }
            (Venue::File, Task::Run(_)) => {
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
        let Read { seed, cases, transcript, limit_ms, receipt } =
            match line::read(pasted, self.job.language, &self.job.source) {
                Ok(read) => read,
                Err(refusal) => return Outcome::Refused(refusal),
            };
        let run = Run { cases, transcript, limit_ms };
        let mut verdict = run.report(&self.job).verdict(Some(seed));
        if verdict.status == Status::Accepted
            && growth::is_plain(&run.cases, &run.transcript.micros)
        {
            verdict.note = Some(growth::NOTE.to_owned());
        }
        Verdict { receipt: Some(receipt), ..verdict }.into()
    }

    fn after_theirs(&mut self, run: Run) -> Step {
        let verdict = self.verdict(&run);
        if verdict.status == Status::TooSlow && run.report(&self.job).has_lost_its_place() {
            let batch = run.cases.iter().skip(run.transcript.answers.len()).take(BATCH);
            let batch = Cases::of(batch.cloned().collect());
            return self.start(Stage::Searching { run }, batch, SEARCH_LIMIT_MS);
        }
        if verdict.status == Status::Accepted
            && let Some(probe) = growth::probe(&run.cases, &run.transcript.micros)
        {
            // For quadratic code, a probe is about twice the work of a Submit.
            let limit_ms = run.limit_ms.saturating_mul(4);
            return self.start(Stage::Probing { verdict: Box::new(verdict) }, probe, limit_ms);
        }
        Step::Done(verdict.into())
    }

    fn verdict(&self, run: &Run) -> Verdict {
        let seed = if let Task::Submit { seed } = self.job.task { Some(seed) } else { None };
        run.report(&self.job).verdict(seed)
    }

    fn start(&mut self, stage: Stage, cases: Cases, limit_ms: u32) -> Step {
        let author = match stage {
            Stage::Ours => Author::Us,
            _ => Author::Learner { source: self.job.source.clone() },
        };
        let trial = Trial { author, cases: cases.text(), limit_ms };
        (self.stage, self.run) = (stage, Run::new(cases, limit_ms));
        Step::Try(trial)
    }
}

/// Judges with no browser. `worker` gives the replies to each trial of the learner's code, as
/// `www/sandbox/protocol.ts` lists them; jobs in Java, C++ and Rust never call it.
pub fn outcome_of(job: Job, mut worker: impl FnMut(&Trial) -> Vec<String>) -> Outcome {
    let mut judging = Judging::new(job, Some(0));
    loop {
        match judging.step() {
            Step::Try(trial) => worker(&trial).iter().for_each(|reply| _ = judging.hear(reply)),
            Step::Done(outcome) => return outcome,
        }
    }
}
