//! Carries out the effects that the [`App`](fair_tally_app::App) returns.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use fair_tally_app::{Action, Copied, Effect, Prompt, Protection, Writer};
use gloo_timers::callback::Timeout;

use super::driver::Driver;
use super::judge_client::JudgeClient;
use super::{glue, storage};

/// Work that continues after the effect that started it: the timer of `Effect::Timer`, and the
/// judging of the learner's code. Dropping this struct stops both.
#[derive(Default)]
pub struct BackgroundWork {
    timer: RefCell<Option<Timeout>>,
    judge: OnceCell<JudgeClient>,
}

impl Driver {
    pub fn carry_out(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Read { key } => {
                    let stored = storage::read(&key);
                    self.dispatch(Action::Stored(key, stored, Writer::AnotherTab));
                }
                Effect::Save => self.dispatch(Action::Saving(storage::read(&self.storage_key()))),
                Effect::Write(text) => self.write(text),
                Effect::Focus(id) => glue::focus(&self.container, Some(id)),
                Effect::FocusTask => glue::focus(&self.container, None),
                Effect::Reveal(id) => glue::reveal(&self.container, id),
                Effect::Timer { ms } => {
                    let send = self.sender();
                    self.background
                        .timer
                        .replace(Some(Timeout::new(ms, move || send(Action::Tick))));
                }
                Effect::Copy(text) => self.copy(&text),
                Effect::Download { name, text } => glue::download(&name, &text),
                Effect::Announce { view, success, tally } => {
                    glue::announce(&self.container, view.into_str(), success, tally.as_deref());
                }
                Effect::Prepare(language) => self.judge().prepare(language),
                Effect::Judge(job) => self.judge().start(&job),
                Effect::StopJudge => self.judge().stop(),
                Effect::KeepPython => {
                    if let Some(page) = &self.page {
                        page.keep_python();
                    }
                }
                Effect::Reload => {
                    if let Some(page) = &self.page {
                        page.reload();
                    }
                }
                Effect::Protect(prompt) => self.protect(prompt),
            }
        }
    }

    fn copy(self: &Rc<Self>, text: &str) {
        let copying = glue::copy(&self.container, text);
        self.send_later(async move {
            Action::Copied(if copying.await.is_ok() { Copied::Done } else { Copied::Refused })
        });
    }

    /// Returns the judge's client, which is created when it is first needed.
    fn judge(self: &Rc<Self>) -> &JudgeClient {
        self.background.judge.get_or_init(|| {
            let send_status = self.sender();
            let send_outcome = self.sender();
            JudgeClient::new(
                move |status| send_status(Action::Python(status)),
                move |outcome| send_outcome(Action::Judged(outcome)),
            )
        })
    }

    fn write(self: &Rc<Self>, text: String) {
        let key = self.storage_key();
        self.dispatch(Action::Saved(storage::write(&key, text)));
        for neighbour in self.neighbours() {
            neighbour.send(Action::Stored(key.clone(), storage::read(&key), Writer::Neighbour));
        }
    }

    fn protect(self: &Rc<Self>, prompt: Prompt) {
        let asking = glue::persist_storage(prompt == Prompt::Allowed);
        self.send_later(async move {
            Action::Protection(match asking.await.map(String::from).as_deref() {
                Ok("granted") => Protection::Granted,
                Ok("would-prompt") => Protection::WouldPrompt,
                _ => Protection::Refused,
            })
        });
    }
}
