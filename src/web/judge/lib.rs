//! The exports of the judge's wasm module, which `www/judge/runner.ts` calls.
//!
//! The page's UI is a separate wasm module. It sends a `Job` to this one and gets an `Outcome`
//! back, both serialised to bytes with `postcard`.

use fair_tally_judge::{Author, Job, Judging, JudgingStep, Language, Outcome, Solution, Task};

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// JavaScript's handle to a job that is being judged.
#[wasm_bindgen]
pub struct JudgingHandle {
    judging: Judging,
    language: Language,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
impl JudgingHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &[u8], reference_ms: Option<u32>) -> Result<JudgingHandle, JsError> {
        let job: Job = postcard::from_bytes(job)?;
        let language = job.language;
        Ok(JudgingHandle { judging: Judging::new(job, reference_ms), language, outcome: None })
    }

    /// Returns the next request for a Web Worker: the code to run, the test cases and a time limit.
    /// Returns `undefined` once judging has finished and `outcome` can be called.
    #[wasm_bindgen(
        js_name = nextRequest,
        unchecked_return_type = "{ source: string, cases: string, limitMs: number } | undefined"
    )]
    pub fn next_request(&mut self) -> Option<Object> {
        let request = match self.judging.step() {
            JudgingStep::Try(request) => request,
            JudgingStep::Done(outcome) => {
                self.outcome = Some(outcome);
                return None;
            }
        };
        let source = match request.author {
            Author::Us => Solution::In(self.language).source().to_owned(),
            Author::Learner { source } => source,
        };
        Some(object(&[
            ("source", source.into()),
            ("cases", request.cases.into()),
            ("limitMs", request.limit_ms.into()),
        ]))
    }

    /// Records a message from the Web Worker that is running the code. Returns whether that worker
    /// has finished the request that `next_request` last returned.
    pub fn receive(&mut self, reply: &str) -> bool {
        self.judging.receive(reply)
    }

    #[wasm_bindgen(js_name = referenceMs)]
    pub fn reference_ms(&self) -> Option<u32> {
        self.judging.reference_ms()
    }

    pub fn outcome(&self) -> Result<Vec<u8>, JsError> {
        let outcome =
            self.outcome.as_ref().ok_or_else(|| JsError::new("The job has not finished."))?;
        Ok(postcard::to_allocvec(outcome)?)
    }
}

/// Builds a serialised job that judges `source` in full, as the Submit button does. It is for the
/// public `judge()` function in `www/fair-tally.ts`.
#[wasm_bindgen(js_name = submitJob)]
pub fn submit_job(language: &str, source: String, seed: u32) -> Result<Vec<u8>, JsError> {
    let language = language
        .parse::<Language>()
        .map_err(|_| JsError::new("The judge does not know that language."))?;
    Ok(postcard::to_allocvec(&Job { language, source, task: Task::Submit { seed } })?)
}

/// Converts a serialised `Outcome` into the `Report` object that the public `judge()` function in
/// `www/fair-tally.ts` returns.
#[wasm_bindgen]
pub fn report(outcome: &[u8]) -> Result<Object, JsError> {
    let verdict = match postcard::from_bytes(outcome)? {
        Outcome::Verdict(verdict) => *verdict,
        Outcome::Refused(refusal) => return Err(JsError::new(&refusal.message)),
        Outcome::File(_) => return Err(JsError::new("That language doesn't run in a browser.")),
    };
    let (name, nudge) = verdict.mistake.map(|mistake| (mistake.name, mistake.nudge)).unzip();
    let seed =
        verdict.seed.map(|seed| format!("(The failing tally is a random case, from seed {seed}.)"));
    let words = [Some(verdict.message), nudge, verdict.note, seed];
    let failure = verdict.failure.as_ref();
    Ok(object(&[
        ("status", verdict.status.into_str().into()),
        ("tally", failure.map(|case| case.tally.as_str()).into()),
        ("expected", failure.map(|case| case.expected).into()),
        ("actual", failure.and_then(|case| case.actual).into()),
        ("mistake", name.into()),
        ("pattern", verdict.pattern.map(|pattern| pattern.to_string()).into()),
        ("message", words.into_iter().flatten().collect::<Vec<_>>().join(" ").into()),
        ("output", Some(verdict.output).filter(|output| !output.is_empty()).into()),
    ]))
}

/// Builds a JavaScript object from `entries`, leaving out those whose value is `undefined`.
fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in entries.iter().filter(|(_, value)| !value.is_undefined()) {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
