//! Code: write a solution and have it judged. This file holds drafts, and what Run and Submit do.

mod desk;
mod verdict;

use std::rc::Rc;

use web_sys::Element;

use crate::Tally;
use crate::judge::language::Language;
use crate::judge::{Cases, Report, Status, java_file, tidy};
use crate::reading::link::View;
use crate::web::page::action::{Action, CodeAction};
use crate::web::page::glue;
use crate::web::page::runner::{Finished, Halt, Python, Runner, too_long};
use crate::web::page::shared::{Outcome, Shared};
use crate::web::page::statement::EXAMPLES;

enum Stage {
    Idle,
    /// A Submit has a seed, and a Run has none.
    Running {
        seed: Option<u32>,
    },
    Finished {
        seed: Option<u32>,
        result: Rc<Finished>,
    },
    Halted(Halt),
    JavaSaved,
    Refused(Report),
}

pub struct Code {
    language: Language,
    /// What is in the editor. It is the saved draft, unless it is too long to save.
    text: String,
    runner: Rc<Runner>,
    python: Python,
    stage: Stage,
    /// Counts runs, so that a late result of an old one is passed over.
    run_number: u32,
}

impl Drop for Code {
    fn drop(&mut self) {
        self.runner.sandbox.dispose();
    }
}

fn draft(shared: &Shared, language: Language) -> String {
    shared.progress().draft(language).map_or_else(|| language.starter(), str::to_owned)
}

impl Code {
    pub fn new(shared: &Shared) -> Code {
        let send = shared.send.clone();
        let usual = if glue::python_size() == 0 { Language::JavaScript } else { Language::Python };
        let language = shared.progress().language().unwrap_or(usual);
        Code {
            language,
            text: draft(shared, language),
            runner: Runner::new(Box::new(move |python| {
                send(Action::Code(CodeAction::Python(python)))
            })),
            python: Python::Absent,
            stage: Stage::Idle,
            run_number: 0,
        }
    }

    /// Shows a draft that came from another tab, an import or a reset. Only edits save one.
    pub fn catch_up(&mut self, shared: &Shared) {
        if too_long(&self.text).is_none() {
            self.text = draft(shared, self.language);
        }
    }

    pub fn show_editor(&self, container: &Element) {
        glue::show_editor(container, self.language.name(), &self.text);
    }

    pub fn update(&mut self, shared: &mut Shared, action: CodeAction) {
        let (language, now) = (self.language, glue::now());
        match action {
            CodeAction::Edit(text) => {
                self.write(shared, text);
                // After a failure, only the button tries again.
                if !matches!(self.python, Python::Failed(_)) || language != Language::Python {
                    self.warm();
                }
            }
            CodeAction::Warm => self.warm(),
            CodeAction::Choose(language) => {
                self.stop();
                (self.language, self.text) = (language, draft(shared, language));
                self.stage = Stage::Idle;
                shared.store.change(move |progress| progress.choose(language, now));
            }
            CodeAction::Reset => {
                match shared.progress().before_reset(language).map(str::to_owned) {
                    Some(text) => self.write(shared, text),
                    None => {
                        self.text = language.starter();
                        // With the draft, as a later edit drops the unsaved change that holds it.
                        let draft = draft(shared, language);
                        shared.store.change(move |progress| {
                            progress.save_draft(language, &draft, now);
                            progress.reset_draft(language, now);
                        });
                    }
                }
            }
            CodeAction::Python(python) => self.python = python,
            CodeAction::Run if language == Language::Java => {}
            CodeAction::Run => self.start(shared, None),
            CodeAction::Submit => {
                let seed = shared.dice.seed();
                if language == Language::Java {
                    self.save_java(shared, seed)
                } else {
                    self.start(shared, Some(seed))
                }
            }
            CodeAction::Stop => {
                self.stop();
                self.stage = Stage::Halted(Halt::Stopped);
                shared.fallback_focus = Some("submit".to_owned());
            }
            CodeAction::Ended(number, result) if number == self.run_number => {
                self.end(shared, result)
            }
            CodeAction::Ended(..) => {}
            CodeAction::TickJava(solved) => {
                shared
                    .store
                    .change(move |progress| progress.set_solved(Language::Java, solved, now));
            }
        }
    }

    fn write(&mut self, shared: &mut Shared, text: String) {
        let (language, now) = (self.language, glue::now());
        self.text = text.clone();
        shared
            .store
            .replace(language.name(), move |progress| progress.save_draft(language, &text, now));
    }

    fn warm(&self) {
        if self.language != Language::Java {
            self.runner.sandbox.warm(self.language.name());
        }
    }

    fn stop(&mut self) {
        self.run_number += 1;
        self.runner.sandbox.stop();
    }

    fn start(&mut self, shared: &mut Shared, seed: Option<u32>) {
        self.stop();
        // At once, in case the run takes the tab down with it.
        shared.store.save();
        self.stage = Stage::Running { seed };
        let (runner, language, source, number) =
            (self.runner.clone(), self.language, self.text.clone(), self.run_number);
        let cases = seed.map_or_else(|| run_cases(shared), Cases::for_submit);
        shared.later(async move {
            let result = runner.judge(language, &source, cases, seed.is_some()).await;
            Action::Code(CodeAction::Ended(number, result.map(Rc::new)))
        });
    }

    fn end(&mut self, shared: &mut Shared, result: Result<Rc<Finished>, Halt>) {
        let Stage::Running { seed } = self.stage else { return };
        shared.fallback_focus = Some("submit".to_owned());
        if let (Ok(finished), Some(_)) = (&result, seed) {
            let (language, now) = (self.language, glue::now());
            let success = finished.report.status == Status::Accepted;
            let tally = finished.report.failure.as_ref().map(|failure| failure.tally.to_string());
            shared.store.change(move |progress| progress.submit(language, success, now));
            shared.outcomes.push(Outcome { view: View::Code, success, tally });
        }
        self.stage = result.map_or_else(Stage::Halted, |result| Stage::Finished { seed, result });
    }

    fn save_java(&mut self, shared: &mut Shared, seed: u32) {
        shared.store.save();
        let missing = || "There is no method named sumGame or sum_game.".to_owned();
        let file = match too_long(&self.text) {
            Some(message) => Err(message),
            None => {
                java_file(&tidy(&self.text), &Cases::for_submit(seed), seed).ok_or_else(missing)
            }
        };
        self.stage = match file {
            Ok(file) => {
                glue::download("Judge.java", &file);
                Stage::JavaSaved
            }
            Err(message) => Stage::Refused(Report::refusal(&message)),
        };
    }
}

/// The examples, the tally in the box and the recent ones.
fn run_cases(shared: &Shared) -> Cases {
    let own = shared.tally().map(Tally::as_str).into_iter().chain(shared.progress().recent());
    let mut tallies: Vec<Tally> = Vec::new();
    for text in EXAMPLES.into_iter().chain(own) {
        tallies.extend(text.parse().ok().filter(|tally| !tallies.contains(tally)));
    }
    Cases::of(tallies)
}
