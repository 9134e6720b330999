//! Carries out what the [`App`](crate::app::App) asks for.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use super::element::Running;
use super::runner::Runner;
use super::{glue, storage};
use crate::app::{Action, Copied, Effect, Prompt, Protection, Writer};

/// What effects leave running. Dropping it ends them.
#[derive(Default)]
pub struct Pending {
    timer: RefCell<Option<Timeout>>,
    runner: OnceCell<Runner>,
}

impl Running {
    pub fn carry_out(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Read { key } => {
                    let stored = storage::read(&key);
                    self.act(Action::Stored(key, stored, Writer::AnotherTab));
                }
                Effect::Save => self.act(Action::Saving(storage::read(&self.storage_key()))),
                Effect::Write(text) => self.write(text),
                Effect::Focus(id) => glue::focus(&self.container, Some(id)),
                Effect::FocusTask => glue::focus(&self.container, None),
                Effect::Reveal(id) => glue::reveal(&self.container, id),
                Effect::Timer { ms } => {
                    let send = self.sender();
                    self.pending.timer.replace(Some(Timeout::new(ms, move || send(Action::Tick))));
                }
                Effect::Copy(text) => glue::copy(
                    &text,
                    self.answer(|done| {
                        Action::Copied(if done.is_empty() { Copied::Refused } else { Copied::Done })
                    }),
                ),
                Effect::Download { name, text } => glue::download(&name, &text),
                Effect::Announce { view, success, tally } => {
                    glue::announce(&self.container, view.into_str(), success, tally.as_deref());
                }
                Effect::Prepare(language) => self.runner().judge.warm(language.into_str()),
                Effect::Judge(job) => self.runner().start(&job),
                Effect::StopJudge => self.runner().judge.stop(),
                Effect::KeepPython => self.page.iter().for_each(glue::Page::keep_python),
                Effect::Reload => self.page.iter().for_each(glue::Page::reload),
                Effect::Protect(prompt) => self.protect(prompt),
            }
        }
    }

    /// Sends actions to this element for as long as it lasts.
    fn sender(self: &Rc<Self>) -> impl Fn(Action) + 'static {
        let running = Rc::downgrade(self);
        move |action| _ = running.upgrade().map(|running| running.send(action))
    }

    /// A callback for the glue, which sends the action that `to_action` makes of its answer.
    pub fn answer(
        self: &Rc<Self>,
        to_action: impl FnOnce(Vec<String>) -> Action + 'static,
    ) -> JsValue {
        let send = self.sender();
        Closure::once_into_js(move |answer: Vec<String>| send(to_action(answer)))
    }

    fn runner(self: &Rc<Self>) -> &Runner {
        self.pending.runner.get_or_init(|| {
            let (python, judged) = (self.sender(), self.sender());
            Runner::new(
                move |news| python(Action::Python(news)),
                move |outcome| judged(Action::Judged(outcome)),
            )
        })
    }

    fn write(self: &Rc<Self>, text: String) {
        let key = self.storage_key();
        self.act(Action::Saved(storage::write(&key, text)));
        for neighbour in self.neighbours() {
            neighbour.send(Action::Stored(key.clone(), storage::read(&key), Writer::Neighbour));
        }
    }

    fn protect(self: &Rc<Self>, prompt: Prompt) {
        let then = self.answer(|answer| {
            Action::Protection(match answer.first().map(String::as_str) {
                Some("granted") => Protection::Granted,
                Some("would-prompt") => Protection::WouldPrompt,
                _ => Protection::Refused,
            })
        });
        glue::protect(prompt == Prompt::Allowed, then);
    }
}
