//! Sends jobs to the judge, which is a separate wasm module, and receives their outcomes.

use fair_tally_judge::{Job, Language, Outcome, Python, RefusalReason};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::glue::JudgeBridge;

pub struct JudgeClient {
    judge: JudgeBridge,
    _on_python: Closure<dyn Fn(String, u32, String)>,
    on_done: Closure<dyn Fn(JsValue)>,
}

impl JudgeClient {
    pub fn new(python: impl Fn(Python) + 'static, done: impl Fn(Outcome) + 'static) -> JudgeClient {
        let on_python = Closure::new(move |state: String, bytes, message| {
            python(Python::from_message(&state, bytes, message));
        });
        let on_done = Closure::new(move |answer| done(decode_outcome(answer)));
        JudgeClient { judge: JudgeBridge::new(on_python.as_ref()), _on_python: on_python, on_done }
    }

    pub fn prepare(&self, language: Language) {
        self.judge.warm(language.into_str());
    }

    pub fn stop(&self) {
        self.judge.stop();
    }

    /// Starts `job`. A job that is still running is stopped, and its outcome is never reported.
    pub fn start(&self, job: &Job) {
        let bytes = postcard::to_allocvec(job).expect("a job has only plain values");
        self.judge.start(job.language.into_str(), bytes, self.on_done.as_ref());
    }
}

impl Drop for JudgeClient {
    fn drop(&mut self) {
        self.judge.dispose();
    }
}

/// Decodes the judge's answer, which is either a serialised `Outcome` or a string that says why the
/// judge couldn't run.
fn decode_outcome(answer: JsValue) -> Outcome {
    if let Some(message) = answer.as_string() {
        return RefusalReason::CannotRun.refuse(message);
    }
    let bytes = Uint8Array::from(answer).to_vec();
    postcard::from_bytes(&bytes).expect("both wasms come from one build")
}
