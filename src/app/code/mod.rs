//! The Code view, where the learner writes a solution and has it judged. This file manages the
//! learner's saved code (one draft for each language), and starts the judge when they press Run or
//! Submit.

mod trial;
mod verdict;
mod view;

use fair_tally_judge::{Job, Language, Outcome, Python, Runtime, Status, Task, command, too_long};
use fair_tally_progress::{Progress, fingerprint};
use fair_tally_reading::link::{Key, View};

use super::context::Context;
use super::control::{CodeControl, Fold};
use super::effect::Effect;
use trial::{Trial, TrialState, run_cases};

pub struct Code {
    language: Language,
    state: EditorState,
    pub python: Python,
}

/// The unsaved state of the editor. It is discarded when the learner chooses another language.
#[derive(Default)]
struct EditorState {
    /// The editor's text, if that text is too long to save. Otherwise the editor shows the saved
    /// draft.
    too_long: Option<String>,
    /// The code that was in the editor before the learner pressed "Reset code". "Undo reset" can
    /// restore this code until the next edit.
    before_reset: Option<String>,
    /// The editor's text from before the last edit that replaced most of the text, usually a paste.
    /// If the learner pasted Java into the Python editor and then presses "Move it to Java", the
    /// Python editor gets this text back.
    before_paste: Option<String>,
    trial: Option<Trial>,
    /// Whether the editor is on screen, or has a verdict that the learner may come back to.
    is_in_use: bool,
}

impl Code {
    pub fn new(cx: &Context) -> Code {
        Code {
            language: opening_language(cx),
            state: EditorState::default(),
            python: Python::default(),
        }
    }

    pub fn start_afresh(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.language = opening_language(cx);
        self.state = EditorState::default();
    }

    /// Saves this tab's selected language before the page unloads, so that a reload shows the same
    /// language and code. This is needed because another tab may have overwritten the saved choice
    /// of language.
    pub fn keep_language(&self, cx: &mut Context) {
        if self.language != opening_language(cx) {
            cx.store.edit().choose(self.language, cx.now);
        }
    }

    /// Returns the editor's language and text. Returns `None` while the page hides the editor to
    /// suggest that the learner writes an accepted solution again from memory.
    pub fn editor(&self, cx: &Context) -> Option<(Language, String)> {
        (!self.offers_rewrite(cx)).then(|| (self.language, self.source(cx.progress())))
    }

    /// Whether to hide the editor and suggest writing the solution again from memory. The page does
    /// this some days after a solution is accepted, but never if the learner has edited the code
    /// today, or has pressed "Show my old code" today. An editor that is in use stays, even if
    /// midnight passes or imported progress makes a rewrite due.
    pub fn offers_rewrite(&self, cx: &Context) -> bool {
        let (progress, today) = (cx.progress(), cx.today());
        !self.state.is_in_use
            && progress.draft_day(self.language) != Some(today)
            && !cx.options.is_on(Key::Compact)
            && progress.next_rewrite(today) == Some((self.language, today))
            && !progress.is_rewriting(self.language)
            && progress.draft(self.language) != self.language.starter()
    }

    /// Call this after every action, with whether the Code view is on screen.
    pub fn note_use(&mut self, is_on_screen: bool, cx: &Context) {
        self.state.is_in_use =
            self.state.trial.is_some() || (is_on_screen && !self.offers_rewrite(cx));
    }

    fn source(&self, progress: &Progress) -> String {
        self.state.too_long.clone().unwrap_or_else(|| progress.draft(self.language))
    }

    /// Whether the Code view shows the tally box, where the learner can type an extra test case for
    /// the Run button.
    pub fn shows_the_box(&self, cx: &Context) -> bool {
        self.language.runtime() == Runtime::Browser
            && !cx.options.is_on(Key::Compact)
            && !self.offers_rewrite(cx)
    }

    /// Whether closing the page would lose some of the learner's code.
    pub fn is_unsaved(&self, cx: &Context) -> bool {
        self.state.too_long.is_some() || cx.store.has_unsaved_code()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state.trial, Some(Trial { state: TrialState::Running, .. }))
    }

    /// Whether the verdict on screen is "Accepted", for the code that is in the editor.
    pub fn shows_accepted(&self, cx: &Context) -> bool {
        let is_current = |trial: &Trial| trial.job.source == self.source(cx.progress());
        self.state.trial.as_ref().is_some_and(|trial| trial.is_accepted() && is_current(trial))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns the shell command that runs a downloaded test file, or `None` if we aren't waiting
    /// for the output of one. Submit downloads such a file when the language can't run in the
    /// browser, and the learner runs the file on their own computer.
    pub fn command(&self, cx: &Context) -> Option<String> {
        Some(command(
            self.language,
            cx.progress().awaited_file(self.language)?,
            cx.environment.system,
        ))
    }

    pub fn failed_case(&self) -> Option<String> {
        let TrialState::Ended(Outcome::Verdict(verdict)) = &self.state.trial.as_ref()?.state else {
            return None;
        };
        Some(verdict.failure.as_ref()?.tally.as_str().to_owned())
    }

    pub fn edit(&mut self, text: String, cx: &mut Context) {
        // If this edit replaces or deletes most of the code, keep the old code in the "Earlier
        // drafts" list, so that the learner can restore it.
        let old = self.source(cx.progress());
        if is_replaced(&old, &text) {
            cx.store.edit().set_aside(self.language, cx.now);
            self.state.before_paste = Some(old);
        } else if self.state.too_long.is_some() && too_long(&text).is_none() {
            // The editor hasn't been showing the saved draft, which another tab may have changed.
            cx.store.edit().set_aside(self.language, cx.now);
        }
        self.write(text, cx);
        // Typing starts loading the language's runtime, so that it is ready for the first Run. If
        // Python has failed to load, typing doesn't retry. The "Try again" button does that.
        if self.language != Language::Python || !matches!(self.python, Python::Failed(_)) {
            cx.effects.push(Effect::Prepare(self.language));
        }
    }

    fn write(&mut self, text: String, cx: &mut Context) {
        cx.store.edit().save_draft(self.language, &text, cx.now);
        self.state.before_reset = None;
        self.state.too_long = too_long(&text).map(|_| text);
    }

    /// Puts `text` in the editor, and keeps the editor's old text in the "Earlier drafts" list.
    fn replace(&mut self, text: String, cx: &mut Context) {
        cx.store.edit().set_aside(self.language, cx.now);
        self.state.before_paste = None;
        self.write(text, cx);
    }

    fn choose(&mut self, language: Language, cx: &mut Context) {
        if language != self.language {
            self.stop(cx);
            self.language = language;
            self.state = EditorState::default();
        }
        cx.store.edit().choose(language, cx.now);
    }

    pub fn press(&mut self, control: CodeControl, cx: &mut Context) {
        let (source, starter) = (self.source(cx.progress()), self.language.starter());
        match control {
            CodeControl::Choose(language) => self.choose(language, cx),
            CodeControl::MoveTo(language) => {
                let before = self.state.before_paste.take().unwrap_or(starter);
                self.write(before, cx);
                self.choose(language, cx);
                self.replace(source, cx);
                cx.effects.push(Effect::FocusTask);
            }
            CodeControl::Reset if source == starter => {}
            CodeControl::Reset => {
                self.replace(starter, cx);
                self.state.before_reset = Some(source);
            }
            CodeControl::UndoReset => {
                if let Some(before) = self.state.before_reset.take() {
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
                self.state.trial = None;
                cx.store.edit().start_rewrite(language, cx.now);
            }
            CodeControl::ShowOldCode => {
                // Save the unchanged code, to set its last-edited date to today. `offers_rewrite`
                // is false for code that was edited today, so the editor appears in place of the
                // suggestion to rewrite the code from memory.
                self.write(source, cx);
                cx.effects.push(Effect::FocusTask);
            }
            CodeControl::Compare => {
                cx.close_fold(Fold::Beside);
                cx.open_folds.push(Fold::Beside);
                cx.effects.push(Effect::Reveal("beside"));
            }
            CodeControl::LoadPython => cx.effects.push(Effect::Prepare(Language::Python)),
            CodeControl::Run if self.language.runtime() == Runtime::File => {}
            CodeControl::Run => self.start(Task::Run(run_cases(cx)), cx),
            CodeControl::Submit => self.start(Task::Submit { seed: cx.rng.seed() }, cx),
            CodeControl::Stop => self.stop(cx),
        }
    }

    /// For a language that can't run in the browser, the learner runs a downloaded test file and
    /// pastes its output into the page. This sends that output to the judge, which reads the
    /// verdict.
    pub fn check(&mut self, pasted: String, cx: &mut Context) {
        if !pasted.trim().is_empty() {
            self.start(Task::Check(pasted), cx);
        }
    }

    fn start(&mut self, task: Task, cx: &mut Context) {
        let job = Job { language: self.language, source: self.source(cx.progress()), task };
        cx.effects.extend([Effect::Judge(job.clone()), Effect::Reveal("result")]);
        cx.close_fold(Fold::Verdict);
        self.state.trial = Some(Trial { job, state: TrialState::Running });
    }

    fn stop(&mut self, cx: &mut Context) {
        if let Some(Trial { state: state @ TrialState::Running, .. }) = &mut self.state.trial {
            *state = TrialState::Stopped;
            cx.effects.push(Effect::StopJudge);
        }
    }

    /// Handles the judge's result for the job that is running.
    pub fn receive_outcome(&mut self, outcome: Outcome, cx: &mut Context) {
        let Some(Trial { job, state: state @ TrialState::Running }) = &mut self.state.trial else {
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

    /// Returns the id of the element that shows the judge's latest result.
    pub fn answer_id(&self) -> &'static str {
        match self.state.trial {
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

/// Whether the edit from `old` to `new` removed most of `old`. Everything between their common
/// prefix and their common suffix counts as removed.
fn is_replaced(old: &str, new: &str) -> bool {
    /// An edit must remove at least this many bytes to count. A smaller removal is only a line or
    /// two, which the editor's own undo can bring back.
    const WORTH_KEEPING: usize = 60;
    let head = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    let lost = old.len().saturating_sub(head + tail);
    lost >= WORTH_KEEPING && 2 * lost > old.len()
}
