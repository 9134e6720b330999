//! Takes a job to its outcome. It says what to run and hears the replies, but runs nothing itself.

use super::cases::Cases;
use super::java::java_file;
use super::job::{Job, Task, too_long};
use super::language::{Language, Venue};
use super::outcome::{Cause, File, Outcome, Status, Verdict};
use super::report;
use super::source::tidy;
use super::transcript::{Ending, Transcript};

/// A Run has only a few cases, and our own solution is known to finish.
const RUN_LIMIT_MS: u32 = 5_000;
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

/// What the transcript is of.
enum Stage {
    Nothing,
    Ours,
    Theirs { limit_ms: u32 },
}

pub struct Judging {
    job: Job,
    cases: Cases,
    ours_ms: Option<u32>,
    stage: Stage,
    transcript: Transcript,
}

impl Judging {
    /// `ours_ms` is what [`Judging::ours_ms`] gave for an earlier job in this language.
    pub fn new(job: Job, ours_ms: Option<u32>) -> Judging {
        let cases = match &job.task {
            Task::Run(tallies) => Cases::of(tallies.clone()),
            Task::Submit { seed } => Cases::for_submit(*seed),
            Task::Check(_) => Cases::of(Vec::new()),
        };
        Judging { job, cases, ours_ms, stage: Stage::Nothing, transcript: Transcript::new(0) }
    }

    /// What our own solution took, once that is known.
    pub fn ours_ms(&self) -> Option<u32> {
        self.ours_ms
    }

    /// Takes in a worker's reply, and says whether the trial is over.
    pub fn hear(&mut self, reply: &str) -> bool {
        self.transcript.hear(reply);
        self.transcript.ending.is_some()
    }

    pub fn step(&mut self) -> Step {
        match (&self.stage, &self.transcript.ending) {
            (Stage::Nothing, _) => self.begin(),
            (Stage::Ours, &Some(Ending::Done { ms })) => {
                self.ours_ms = Some(ms);
                self.try_theirs(time_limit_ms(ms))
            }
            (Stage::Ours, _) => Step::Done(
                Cause::CannotRun.refuse("This browser couldn't run even our own solution."),
            ),
            (&Stage::Theirs { limit_ms }, _) => {
                let verdict = report::verdict(&self.job, &self.cases, &self.transcript, limit_ms);
                Step::Done(verdict.into())
            }
        }
    }

    fn begin(&mut self) -> Step {
        if let Some(message) = too_long(&self.job.source) {
            return Step::Done(Verdict::new(Status::CompileError, message).into());
        }
        self.job.source = tidy(&self.job.source);
        match (self.job.language.venue(), &self.job.task, self.ours_ms) {
            (Venue::Browser, Task::Run(_), _) => self.try_theirs(RUN_LIMIT_MS),
            (Venue::Browser, Task::Submit { .. }, Some(ms)) => self.try_theirs(time_limit_ms(ms)),
            (Venue::Browser, Task::Submit { .. }, None) => {
                self.start(Stage::Ours, Author::Us, OUR_LIMIT_MS)
            }
            (Venue::File, &Task::Submit { seed }, _) if self.job.language == Language::Java => {
                let missing = "There is no method named sumGame or sum_game.".to_owned();
                let name = format!("fair_tally_{seed:08x}.java");
                Step::Done(match java_file(&self.job.source, &self.cases, seed) {
                    Some(text) => {
                        Outcome::File(File { command: format!("java {name}"), name, text })
                    }
                    None => Verdict::new(Status::CompileError, missing).into(),
                })
            }
            _ => Step::Done(Cause::CannotRun.refuse("That can't be judged here.")),
        }
    }

    fn try_theirs(&mut self, limit_ms: u32) -> Step {
        let author = Author::Learner { source: self.job.source.clone() };
        self.start(Stage::Theirs { limit_ms }, author, limit_ms)
    }

    fn start(&mut self, stage: Stage, author: Author, limit_ms: u32) -> Step {
        (self.stage, self.transcript) = (stage, Transcript::new(self.cases.iter().len()));
        Step::Try(Trial { author, cases: self.cases.text(), limit_ms })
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
