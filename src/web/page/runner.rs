//! The page's end of the judge, which is a wasm of its own.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::glue::Judge;
use crate::judge::{Job, Outcome, Python, RefusalReason};

pub struct Runner {
    pub judge: Judge,
    _on_python: Closure<dyn Fn(String, u32, String)>,
    on_done: Closure<dyn Fn(JsValue)>,
}

impl Runner {
    pub fn new(python: impl Fn(Python) + 'static, done: impl Fn(Outcome) + 'static) -> Runner {
        let on_python = Closure::new(move |state: String, bytes, message| {
            python(Python::told(&state, bytes, message));
        });
        let on_done = Closure::new(move |answer| done(outcome_in(answer)));
        Runner { judge: Judge::new(on_python.as_ref()), _on_python: on_python, on_done }
    }

    /// Stops any job before it, whose outcome then never comes.
    pub fn start(&self, job: &Job) {
        let bytes = postcard::to_allocvec(job).expect("a job has only plain values");
        self.judge.start(job.language.into_str(), bytes, self.on_done.as_ref());
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.judge.dispose();
    }
}

/// The judge answers with an outcome's bytes, or with why it couldn't run.
fn outcome_in(answer: JsValue) -> Outcome {
    if let Some(message) = answer.as_string() {
        return RefusalReason::CannotRun.refuse(message);
    }
    let bytes = Uint8Array::from(answer).to_vec();
    postcard::from_bytes(&bytes).expect("both wasms come from one build")
}
