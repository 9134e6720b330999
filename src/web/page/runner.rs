//! The page's end of the judge, which is a wasm of its own.

use wasm_bindgen::prelude::*;

use super::glue::Judge;
use crate::judge::{Job, Outcome, Python};

pub struct Runner {
    pub judge: Judge,
    _on_python: Closure<dyn Fn(String, u32, String)>,
    on_done: Closure<dyn Fn(Vec<String>)>,
}

impl Runner {
    pub fn new(python: impl Fn(Python) + 'static, done: impl Fn(Outcome) + 'static) -> Runner {
        let on_python = Closure::new(move |state: String, bytes, message| {
            python(Python::told(&state, bytes, message));
        });
        let on_done = Closure::new(move |fields| done(Outcome::from_fields(fields)));
        Runner { judge: Judge::new(on_python.as_ref()), _on_python: on_python, on_done }
    }

    /// Stops any job before it, whose outcome then never comes.
    pub fn start(&self, job: &Job) {
        self.judge.start(job.to_fields(), self.on_done.as_ref());
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.judge.dispose();
    }
}
