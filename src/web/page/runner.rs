//! Drives the sandbox: times our own solution, runs the learner's, and has the result judged.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Error, Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::glue::{self, Sandbox};
use crate::judge::language::Language;
use crate::judge::{Cases, Ending, MAX_SOURCE, Report, Status, Transcript, tidy, time_limit_ms};
use crate::words::grouped;

/// A Run has only a few cases, and our own solution is known to finish.
const RUN_LIMIT_MS: u32 = 5_000;
const OUR_LIMIT_MS: u32 = 120_000;

/// How Python is getting on.
#[derive(Clone, PartialEq, Eq)]
pub enum Python {
    Absent,
    Loading { bytes: u32 },
    Starting,
    Ready,
    Failed(String),
}

/// Why a run came to no verdict.
#[derive(Clone)]
pub enum Halt {
    Stopped,
    Unavailable(String),
}

pub struct Finished {
    pub report: Report,
    pub cases: Cases,
    pub transcript: Transcript,
}

pub struct Runner {
    pub sandbox: Sandbox,
    _on_python: Closure<dyn Fn(String, u32, String)>,
    /// What our own solution took in each language, once it is known.
    ours_ms: [Cell<Option<u32>>; 4],
}

/// Why `source` won't be saved or run, if it won't.
pub fn too_long(source: &str) -> Option<String> {
    (source.len() > MAX_SOURCE).then(|| {
        format!(
            "The code is too long to save or run: the limit is {} bytes.",
            grouped(MAX_SOURCE as u64)
        )
    })
}

impl Runner {
    pub fn new(tell: Box<dyn Fn(Python)>) -> Rc<Runner> {
        let on_python =
            Closure::<dyn Fn(String, u32, String)>::new(move |state: String, bytes, message| {
                tell(match state.as_str() {
                    "loading" => Python::Loading { bytes },
                    "starting" => Python::Starting,
                    "ready" => Python::Ready,
                    _ => Python::Failed(message),
                });
            });
        let sandbox = Sandbox::new(on_python.as_ref());
        Rc::new(Runner { sandbox, _on_python: on_python, ours_ms: Default::default() })
    }

    async fn transcript(
        &self,
        language: Language,
        source: &str,
        cases: &Cases,
        limit_ms: u32,
    ) -> Result<Transcript, Halt> {
        let transcript = Rc::new(RefCell::new(Transcript::new(cases.iter().len())));
        let heard = transcript.clone();
        let on_reply = Closure::<dyn Fn(String) -> bool>::new(move |reply: String| {
            heard.borrow_mut().hear(&reply);
            heard.borrow().ending.is_some()
        });
        let run =
            self.sandbox.run(language.name(), source, &cases.text(), limit_ms, on_reply.as_ref());
        JsFuture::from(run)
            .await
            .map_err(|error| Halt::Unavailable(error.unchecked_into::<Error>().message().into()))?;
        let transcript = transcript.replace(Transcript::new(0));
        if transcript.ending == Some(Ending::Stopped) { Err(Halt::Stopped) } else { Ok(transcript) }
    }

    /// Runs a few cases, or with `timed` all of them against the device's own time limit.
    pub async fn judge(
        &self,
        language: Language,
        source: &str,
        cases: Cases,
        timed: bool,
    ) -> Result<Finished, Halt> {
        if let Some(message) = too_long(source) {
            return Ok(Finished {
                report: Report::refusal(&message),
                cases,
                transcript: Transcript::new(0),
            });
        }
        let ours_ms = &self.ours_ms[language as usize];
        if timed && ours_ms.get().is_none() {
            match self.transcript(language, language.solution(), &cases, OUR_LIMIT_MS).await?.ending
            {
                Some(Ending::Done { ms }) => ours_ms.set(Some(ms)),
                _ => {
                    return Err(Halt::Unavailable(
                        "This browser couldn't run even our own solution.".into(),
                    ));
                }
            }
        }
        let limit_ms = ours_ms.get().filter(|_| timed).map_or(RUN_LIMIT_MS, time_limit_ms);
        let source = tidy(source);
        let transcript = self.transcript(language, &source, &cases, limit_ms).await?;
        Ok(Finished {
            report: Report::of(&source, &cases, &transcript, limit_ms),
            cases,
            transcript,
        })
    }
}

thread_local! {
    static SHARED: Rc<Runner> = Runner::new(Box::new(|_| {}));
}

/// The public `judge()`. Calls must not overlap.
#[wasm_bindgen]
pub async fn judge(language: String, source: String) -> Result<Object, Error> {
    let Some(language) = Language::named(&language).filter(|&known| known != Language::Java) else {
        return Err(Error::new(&format!(
            "The language must be python, javascript or typescript, not \"{language}\"."
        )));
    };
    let seed = glue::random_seed() as u32;
    let report = match SHARED
        .with(Rc::clone)
        .judge(language, &source, Cases::for_submit(seed), true)
        .await
    {
        Ok(finished) => finished.report,
        Err(Halt::Unavailable(message)) => return Err(Error::new(&message)),
        Err(Halt::Stopped) => return Err(Error::new("The run was stopped.")),
    };
    let object = Object::new();
    let set = |name: &str, value: Option<JsValue>| {
        _ = value.map(|value| Reflect::set(&object, &name.into(), &value))
    };
    let failure = report.failure.as_ref();
    set("status", Some(report.status.name().into()));
    set("tally", failure.map(|failure| failure.tally.as_str().into()));
    set("expected", failure.map(|failure| failure.expected.into()));
    set("actual", failure.and_then(|failure| failure.actual).map(JsValue::from));
    set("mistake", report.mistake.map(|mistake| mistake.name.into()));
    let nudge = report.mistake.map_or(String::new(), |mistake| format!(" {}", mistake.nudge));
    let seeded = if report.status == Status::CompileError {
        String::new()
    } else {
        format!(" (Seed {seed}.)")
    };
    set("message", Some(format!("{}{nudge}{seeded}", report.message).into()));
    set("output", (!report.output.is_empty()).then(|| report.output.as_str().into()));
    Ok(object)
}
