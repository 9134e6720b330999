//! Code: write a solution and have it judged. This file holds drafts, and what Run and Submit do.

mod desk;
mod verdict;

use web_sys::Element;

use crate::Tally;
use crate::judge::{self, Job, Language, Python, Status, Task, Venue, too_long};
use crate::reading::link::View;
use crate::web::page::action::{Action, CodeAction};
use crate::web::page::glue;
use crate::web::page::runner::Runner;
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
        outcome: judge::Outcome,
    },
    Stopped,
}

pub struct Code {
    language: Language,
    /// What is in the editor. It is the saved draft, unless it is too long to save.
    text: String,
    runner: Runner,
    python: Python,
    stage: Stage,
}

fn draft(shared: &Shared, language: Language) -> String {
    shared.progress().draft(language).map_or_else(|| language.starter(), str::to_owned)
}

impl Code {
    pub fn new(shared: &Shared) -> Code {
        let (send, done) = (shared.send.clone(), shared.send.clone());
        let usual = if glue::python_size() == 0 { Language::JavaScript } else { Language::Python };
        let language = shared.progress().language().unwrap_or(usual);
        Code {
            language,
            text: draft(shared, language),
            runner: Runner::new(
                move |python| send(Action::Code(CodeAction::Python(python))),
                move |outcome| done(Action::Code(CodeAction::Ended(outcome))),
            ),
            python: Python::Absent,
            stage: Stage::Idle,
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
            CodeAction::Run if language.venue() == Venue::File => {}
            CodeAction::Run => self.start(shared, None),
            CodeAction::Submit => {
                let seed = shared.dice.seed();
                self.start(shared, Some(seed))
            }
            CodeAction::Stop => {
                self.stop();
                self.stage = Stage::Stopped;
                shared.fallback_focus = Some("submit".to_owned());
            }
            CodeAction::Ended(outcome) => self.end(shared, outcome),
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
        self.runner.judge.warm(self.language.name());
    }

    fn stop(&mut self) {
        self.runner.judge.stop();
    }

    fn start(&mut self, shared: &mut Shared, seed: Option<u32>) {
        // At once, in case the run takes the tab down with it.
        shared.store.save();
        self.stage = Stage::Running { seed };
        let task = seed.map_or_else(|| Task::Run(run_cases(shared)), |seed| Task::Submit { seed });
        self.runner.start(&Job { language: self.language, source: self.text.clone(), task });
    }

    fn end(&mut self, shared: &mut Shared, outcome: judge::Outcome) {
        let Stage::Running { seed } = self.stage else { return };
        shared.fallback_focus = Some("submit".to_owned());
        if let (judge::Outcome::Verdict(verdict), Some(_)) = (&outcome, seed) {
            let (language, now) = (self.language, glue::now());
            let success = verdict.status == Status::Accepted;
            let tally = verdict.failure.as_ref().map(|failure| failure.tally.to_string());
            shared.store.change(move |progress| progress.submit(language, success, now));
            shared.outcomes.push(Outcome { view: View::Code, success, tally });
        }
        if let judge::Outcome::File(file) = &outcome {
            glue::download(&file.name, &file.text);
        }
        self.stage = Stage::Finished { seed, outcome };
    }
}

/// The examples, the tally in the box and the recent ones.
fn run_cases(shared: &Shared) -> Vec<Tally> {
    let own = shared.tally().map(Tally::as_str).into_iter().chain(shared.progress().recent());
    let mut tallies: Vec<Tally> = Vec::new();
    for text in EXAMPLES.into_iter().chain(own) {
        tallies.extend(text.parse().ok().filter(|tally| !tallies.contains(tally)));
    }
    tallies
}
