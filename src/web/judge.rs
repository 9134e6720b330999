//! The exports of the judge's wasm. The other side is `www/judge/runner.ts`.
//!
//! Jobs and outcomes travel in postcard's format, which adds less to a first visit than JSON would.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::judge::{self, Author, Job, JudgingStep, Language, Outcome, Task};

/// One job, on its way to an outcome.
#[wasm_bindgen]
pub struct JudgingHandle {
    judging: judge::Judging,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
impl JudgingHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &[u8], ours_ms: Option<u32>) -> Result<JudgingHandle, JsError> {
        let job = postcard::from_bytes(job)?;
        Ok(JudgingHandle { judging: judge::Judging::new(job, ours_ms), outcome: None })
    }

    /// What to run next, or nothing once there is an outcome. Our own solution has no `source`.
    #[wasm_bindgen(
        js_name = nextTrial,
        unchecked_return_type = "{ source?: string, cases: string, limitMs: number } | undefined"
    )]
    pub fn next_trial(&mut self) -> Option<Object> {
        let trial = match self.judging.step() {
            JudgingStep::Try(trial) => trial,
            JudgingStep::Done(outcome) => {
                self.outcome = Some(outcome);
                return None;
            }
        };
        let source = match trial.author {
            Author::Us => None,
            Author::Learner { source } => Some(source),
        };
        Some(object(&[
            ("source", source.into()),
            ("cases", trial.cases.into()),
            ("limitMs", trial.limit_ms.into()),
        ]))
    }

    /// Whether this reply ends the trial.
    pub fn receive(&mut self, reply: &str) -> bool {
        self.judging.receive(reply)
    }

    #[wasm_bindgen(js_name = oursMs)]
    pub fn ours_ms(&self) -> Option<u32> {
        self.judging.ours_ms()
    }

    pub fn outcome(&self) -> Result<Vec<u8>, JsError> {
        let outcome = self.outcome.as_ref().ok_or_else(|| JsError::new("A trial is left."))?;
        Ok(postcard::to_allocvec(outcome)?)
    }
}

/// The job that the public `judge()` asks for.
#[wasm_bindgen(js_name = submitJob)]
pub fn submit_job(language: &str, source: String, seed: u32) -> Result<Vec<u8>, JsError> {
    let language =
        language.parse::<Language>().ok().ok_or_else(|| JsError::new("That is no language."))?;
    Ok(postcard::to_allocvec(&Job { language, source, task: Task::Submit { seed } })?)
}

/// An outcome as the public `Report`.
#[wasm_bindgen]
pub fn report(outcome: &[u8]) -> Result<Object, JsError> {
    let verdict = match postcard::from_bytes(outcome)? {
        Outcome::Verdict(verdict) => *verdict,
        Outcome::Refused(refusal) => return Err(JsError::new(&refusal.message)),
        Outcome::File(_) => return Err(JsError::new("That language doesn't run in a browser.")),
    };
    let (name, nudge) = verdict.mistake.map(|mistake| (mistake.name, mistake.nudge)).unzip();
    let seed = verdict.seed.map(|seed| format!("(That case came from seed {seed}.)"));
    let words = [Some(verdict.message), nudge, verdict.note, seed];
    let failure = verdict.failure.as_ref();
    Ok(object(&[
        ("status", verdict.status.into_str().into()),
        ("tally", failure.map(|case| case.tally.as_str()).into()),
        ("expected", failure.map(|case| case.expected).into()),
        ("actual", failure.and_then(|case| case.actual).into()),
        ("mistake", name.into()),
        ("pattern", verdict.pattern.into()),
        ("message", words.into_iter().flatten().collect::<Vec<_>>().join(" ").into()),
        ("output", Some(verdict.output).filter(|output| !output.is_empty()).into()),
    ]))
}

/// An object with those of `entries` that have a value.
fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in entries.iter().filter(|(_, value)| !value.is_undefined()) {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
