//! Code: write a solution and have it judged. This file holds drafts, and what Run and Submit do.

mod trial;
mod verdict;
mod view;

use super::context::Context;
use super::control::CodeControl;
use super::effect::Effect;
use crate::judge::{Job, Language, Outcome, Python, Runtime, Status, Task, command, too_long};
use crate::progress::{Progress, fingerprint};
use crate::reading::link::{Key, View};
use trial::{Trial, TrialState, run_cases};

pub struct Code {
    language: Language,
    work: Work,
    pub python: Python,
}

/// What is forgotten when another language is chosen.
#[derive(Default)]
struct Work {
    /// What the editor holds while that is too long to save. Otherwise it holds the saved draft.
    too_long: Option<String>,
    /// What Reset has just replaced, until the next edit.
    before_reset: Option<String>,
    /// What the editor held before other code was last pasted over it.
    before_paste: Option<String>,
    trial: Option<Trial>,
}

impl Code {
    pub fn new(cx: &Context) -> Code {
        Code { language: opening_language(cx), work: Work::default(), python: Python::default() }
    }

    pub fn start_afresh(&mut self, cx: &mut Context) {
        self.stop(cx);
        (self.language, self.work) = (opening_language(cx), Work::default());
    }

    /// Another tab may have chosen another language, and a reload should bring this draft back.
    pub fn keep_language(&self, cx: &mut Context) {
        if self.language != opening_language(cx) {
            cx.store.edit().choose(self.language, cx.now);
        }
    }

    pub fn editor(&self, progress: &Progress) -> (Language, String) {
        (self.language, self.source(progress))
    }

    fn source(&self, progress: &Progress) -> String {
        self.work.too_long.clone().unwrap_or_else(|| progress.draft(self.language))
    }

    /// The box gives Run a tally of the learner's own.
    pub fn shows_the_box(&self, cx: &Context) -> bool {
        self.language.runtime() == Runtime::Browser && !cx.options.is_on(Key::Compact)
    }

    fn is_running(&self) -> bool {
        matches!(self.work.trial, Some(Trial { state: TrialState::Running, .. }))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Runs the downloaded judge, until its result has been pasted.
    pub fn command(&self, cx: &Context) -> Option<String> {
        Some(command(
            self.language,
            cx.progress().awaited_file(self.language)?,
            cx.environment.system,
        ))
    }

    pub fn failed_case(&self) -> Option<String> {
        let TrialState::Ended(Outcome::Verdict(verdict)) = &self.work.trial.as_ref()?.state else {
            return None;
        };
        Some(verdict.failure.as_ref()?.tally.as_str().to_owned())
    }

    pub fn edit(&mut self, text: String, cx: &mut Context) {
        // Pasting over everything, or deleting it, loses no more than Reset does.
        let old = self.source(cx.progress());
        if is_replaced(&old, &text) {
            cx.store.edit().set_aside(self.language, cx.now);
            self.work.before_paste = Some(old);
        }
        self.write(text, cx);
        // After a failure, only the button tries again.
        if self.language != Language::Python || !matches!(self.python, Python::Failed(_)) {
            cx.effects.push(Effect::Prepare(self.language));
        }
    }

    fn write(&mut self, text: String, cx: &mut Context) {
        cx.store.edit().save_draft(self.language, &text, cx.now);
        self.work.before_reset = None;
        self.work.too_long = too_long(&text).map(|_| text);
    }

    /// Puts `text` in the editor, and keeps what was there among the earlier drafts.
    fn replace(&mut self, text: String, cx: &mut Context) {
        cx.store.edit().set_aside(self.language, cx.now);
        self.work.before_paste = None;
        self.write(text, cx);
    }

    fn choose(&mut self, language: Language, cx: &mut Context) {
        if language != self.language {
            self.stop(cx);
            (self.language, self.work) = (language, Work::default());
        }
        cx.store.edit().choose(language, cx.now);
    }

    pub fn press(&mut self, control: CodeControl, cx: &mut Context) {
        let (source, starter) = (self.source(cx.progress()), self.language.starter());
        match control {
            CodeControl::Choose(language) => self.choose(language, cx),
            CodeControl::MoveTo(language) => {
                let before = self.work.before_paste.take().unwrap_or(starter);
                self.write(before, cx);
                self.choose(language, cx);
                self.replace(source, cx);
                cx.effects.push(Effect::FocusTask);
            }
            CodeControl::Reset if source == starter => {}
            CodeControl::Reset => {
                self.replace(starter, cx);
                self.work.before_reset = Some(source);
            }
            CodeControl::UndoReset => {
                if let Some(before) = self.work.before_reset.take() {
                    self.replace(before, cx);
                }
            }
            CodeControl::Restore(wanted) => {
                let earlier = cx.progress().earlier_drafts(self.language);
                if let Some(found) =
                    earlier.iter().find(|draft| fingerprint(draft.source) == wanted)
                {
                    self.replace(found.source.to_owned(), cx);
                    cx.effects.push(Effect::Reveal("editor"));
                }
            }
            CodeControl::Rewrite(language) => {
                self.choose(language, cx);
                self.replace(language.starter(), cx);
                self.work.trial = None;
                cx.store.edit().start_rewrite(language, cx.now);
            }
            CodeControl::LoadPython => cx.effects.push(Effect::Prepare(Language::Python)),
            CodeControl::Run if self.language.runtime() == Runtime::File => {}
            CodeControl::Run => self.start(Task::Run(run_cases(cx)), cx),
            CodeControl::Submit => self.start(Task::Submit { seed: cx.rng.seed() }, cx),
            CodeControl::Stop => self.stop(cx),
        }
    }

    /// Reads what a downloaded judge printed, as soon as it is pasted.
    pub fn check(&mut self, pasted: String, cx: &mut Context) {
        if !pasted.trim().is_empty() {
            self.start(Task::Check(pasted), cx);
        }
    }

    fn start(&mut self, task: Task, cx: &mut Context) {
        let job = Job { language: self.language, source: self.source(cx.progress()), task };
        cx.effects.extend([Effect::Judge(job.clone()), Effect::Reveal("result")]);
        self.work.trial = Some(Trial { job, state: TrialState::Running });
    }

    fn stop(&mut self, cx: &mut Context) {
        if let Some(Trial { state: state @ TrialState::Running, .. }) = &mut self.work.trial {
            *state = TrialState::Stopped;
            cx.effects.push(Effect::StopJudge);
        }
    }

    /// Takes what the judge has made of the running job.
    pub fn take(&mut self, outcome: Outcome, cx: &mut Context) {
        let Some(Trial { job, state: state @ TrialState::Running }) = &mut self.work.trial else {
            return;
        };
        match &outcome {
            Outcome::Verdict(verdict) => {
                if cx.progress().awaited_file(job.language).is_some() {
                    cx.store.edit().await_file(job.language, None, cx.now);
                }
                let ticket = match job.task {
                    Task::Submit { seed } => Some(seed),
                    Task::Check(_) => verdict.receipt,
                    Task::Run(_) => None,
                };
                if let Some(ticket) =
                    ticket.filter(|&ticket| !cx.progress().has_counted_submit(ticket))
                {
                    cx.store.edit().submit(
                        job.language,
                        &job.source,
                        verdict.status,
                        ticket,
                        cx.now,
                    );
                    if verdict.status == Status::Accepted {
                        cx.learn_the_rule();
                    }
                    let failed = verdict.failure.as_ref().map(|case| case.tally.as_str());
                    cx.announce(View::Code, verdict.status == Status::Accepted, failed);
                }
            }
            Outcome::File(file) => {
                cx.store.edit().await_file(job.language, Some(&file.name), cx.now);
                cx.effects
                    .push(Effect::Download { name: file.name.clone(), text: file.text.clone() });
            }
            Outcome::Refused(_) => {}
        }
        *state = TrialState::Ended(outcome);
    }

    /// The id of where the judge's latest answer shows.
    pub fn answer_id(&self) -> &'static str {
        match self.work.trial {
            Some(Trial { state: TrialState::Ended(Outcome::File(_)), .. }) => "by-file",
            _ => "result",
        }
    }
}

fn opening_language(cx: &Context) -> Language {
    let usual =
        if cx.environment.python_bytes.is_some() { Language::Python } else { Language::JavaScript };
    cx.progress().language().unwrap_or(usual)
}

/// Whether one edit has taken away most of `old`, judging by what stays at either end.
fn is_replaced(old: &str, new: &str) -> bool {
    /// Less than this is a line or two, which undo can be trusted with.
    const WORTH_KEEPING: usize = 60;
    let head = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    let lost = old.len().saturating_sub(head + tail);
    lost >= WORTH_KEEPING && 2 * lost > old.len()
}
