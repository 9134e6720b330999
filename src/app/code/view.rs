//! Draws the Code view: the editor, its controls, the learner's accepted code and their earlier
//! drafts.

use fair_tally_judge::{Language, Outcome, Python, Runtime, Solution, compiler, too_long};
use fair_tally_progress::{NextStep, fingerprint};
use fair_tally_reading::words::megabytes;
use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::trial::{Trial, TrialState};
use super::{Code, verdict};
use crate::action::{Field, PythonCopy};
use crate::control::{CodeControl, Control, Copyable, Fold};
use crate::lesson::{CHECKED, Lesson};
use crate::offline::Offline;
use crate::parts::entry;
use crate::parts::ui::{Button, Ui, alert, listing};

fn button<'a>(ui: &Ui, label: &'a str, control: CodeControl) -> Button<'a> {
    ui.button(label, Control::Code(control))
}

impl Code {
    pub fn view(&self, ui: &Ui, lesson: &Lesson, offline: &Offline) -> Markup {
        if self.offers_rewrite(ui.cx) {
            return self.rewrite_offer(ui);
        }
        let (source, is_in_browser) =
            (self.source(ui.progress), self.language.runtime() == Runtime::Browser);
        let is_full = !ui.is_compact();
        html! {
            section #desk {
                h2.unseen { "Your code" }
                @if !is_full { p { "Return true if the first clerk wins the tally, when both clerks play their best." } }
                (self.languages(ui))
                div #editing {
                    div id=(Field::Editor.id()) tabindex="-1" data-keep data-task {}
                    p.note #editor-keys {
                        @if ui.cx.store.trouble().is_none() { "Your code is saved as you type. " } "Tab indents. To leave the editor, press Esc and then Tab." @if is_in_browser { " Ctrl+Enter runs the code." }
                    }
                    @if let Some(message) = too_long(&source) { (alert(&message)) }
                }
                (self.actions(ui))
                @if self.language == Language::Python { div.row #python { (self.python(ui, offline)) } }
                (verdict::view(ui, self.state.trial.as_ref(), &source, self.after_accepted(ui)))
                @if is_full { (self.solved(ui, lesson)) }
                @if !is_in_browser { (self.by_file(ui)) }
                @if self.shows_the_box(ui.cx) {
                    div #own {
                        p.note { "The Run button tests your code on the examples, on your recent tallies, and on any tally that you type here:" }
                        (entry::view(ui, html! {}))
                    }
                }
                div {
                    (self.earlier(ui))
                    @if is_full { (ui.fold(Fold::Checked, "How this is checked", &|| html! { (CHECKED) })) }
                }
            }
        }
    }

    fn languages(&self, ui: &Ui) -> Markup {
        let buttons = |runtime| {
            html! {
                @for language in Language::iter().filter(|language| language.runtime() == runtime) {
                    (button(ui, language.title(), CodeControl::Choose(language)).quiet().pressed(language == self.language))
                }
            }
        };
        html! {
            div.row.tight #languages role="group" aria-label="Language" {
                div.row.tight { (buttons(Runtime::Browser)) }
                div.row.tight { span.note { "With your own compiler:" } (buttons(Runtime::File)) }
            }
        }
    }

    /// Draws the buttons that follow "Accepted".
    fn after_accepted(&self, ui: &Ui) -> Markup {
        html! {
            @if self.shows_accepted(ui.cx) && !ui.is_compact() {
                div.row {
                    @if ui.offers(NextStep::Drill) { (ui.button("Drill it", Control::Next(NextStep::Drill)).onward().primary()) }
                    @if self.may_compare(ui) { (button(ui, "Compare with ours", CodeControl::Compare).quiet()) }
                }
            }
        }
    }

    /// Our solution is hidden while the learner is writing theirs again from memory.
    fn may_compare(&self, ui: &Ui) -> bool {
        ui.progress.solved_on(self.language).is_some()
            && !ui.progress.is_rewriting(self.language)
            && !ui.hides_the_rule()
    }

    fn rewrite_offer(&self, ui: &Ui) -> Markup {
        html! {
            section #desk {
                (self.languages(ui))
                div.card #rewrite {
                    div.verdict.ending {
                        h2.headline { "Can you still write it?" }
                        p {
                            @if let Some(day) = ui.progress.solved_on(self.language) {
                                "Your " (self.language.title()) " solution was accepted on " (day.date()) ". "
                            }
                            "Writing it again without looking is good practice for an interview. Your old code will be kept under Earlier drafts."
                        }
                    }
                    div.row.centred {
                        (ui.button("Write it again from memory", Control::Next(NextStep::Rewrite(self.language))).primary().task())
                        (button(ui, "Show my old code", CodeControl::ShowOldCode).quiet())
                    }
                }
            }
        }
    }

    fn actions(&self, ui: &Ui) -> Markup {
        let unless_running = |label, control| {
            ui.button_if(label, (!self.is_running()).then_some(Control::Code(control)))
        };
        let (label, reset) = match self.state.before_reset {
            Some(_) => ("Undo reset", CodeControl::UndoReset),
            None => ("Reset code", CodeControl::Reset),
        };
        let submit = unless_running("Submit", CodeControl::Submit).id("submit");
        html! {
            div.row #actions {
                @if self.language.runtime() == Runtime::Browser { (unless_running("Run", CodeControl::Run).id("run")) }
                (if self.shows_accepted(ui.cx) { submit } else { submit.primary() })
                @if self.is_running() { (button(ui, "Stop", CodeControl::Stop).id("stop").class("danger")) }
                (button(ui, label, reset).id("reset-code").quiet())
            }
        }
    }

    /// Draws the download status of the Python runtime. Loading the runtime also caches it for
    /// offline use.
    fn python(&self, ui: &Ui, offline: &Offline) -> Markup {
        let Some(size) = ui.cx.environment.python_bytes else {
            return html! { p.note { "This one-file version of the page can't run Python. To use Python, put the whole fair-tally folder on a web server." } };
        };
        let verdict_tells_it = matches!(
            self.state.trial,
            Some(Trial { state: TrialState::Ended(Outcome::Refused(_)), .. })
        );
        let use_javascript =
            button(ui, "Use JavaScript", CodeControl::Choose(Language::JavaScript));
        html! {
            @match (&self.python, &offline.python_copy) {
                (Python::Loading { bytes }, _) | (Python::Absent, PythonCopy::Coming { bytes }) => {
                    progress max=(size) value=(bytes) aria-label="Python's download" {}
                    p.note { "Downloading Python: " (megabytes(*bytes)) " of " (megabytes(size)) }
                },
                (Python::Starting, _) => { progress aria-label="Python's start" {} p.note { "Starting Python…" } },
                (Python::Failed(message), _) => {
                    @if !verdict_tells_it { (alert(message)) }
                    (use_javascript)
                    (button(ui, "Try again", CodeControl::LoadPython).quiet())
                },
                (Python::Ready, _) => p.note { "Python is ready." },
                (Python::Absent, PythonCopy::Kept) => p.note { "Python starts when you type." },
                (Python::Absent, PythonCopy::OutOfReach) => {
                    p { "Python isn't on this device, and it can't be downloaded without a network." }
                    (use_javascript)
                },
                (Python::Absent, PythonCopy::Failed(_)) => { p { "Python isn't on this device." } (use_javascript) },
                (Python::Absent, PythonCopy::Absent) => {
                    p.note { "When you start typing, the page downloads Python (" (megabytes(size)) ")." }
                },
            }
        }
    }

    fn by_file(&self, ui: &Ui) -> Markup {
        let compiler = compiler(self.language, ui.cx.environment.system);
        let Some(command) = self.command(ui.cx) else {
            return html! {
                @if self.state.trial.is_none() {
                    p.note #by-file { "Submit downloads one file that holds your code and the tests. You run that file on your own computer, which needs " (compiler) "." }
                }
            };
        };
        html! {
            div.notice #by-file {
                p { "Run this command in the folder of the downloaded file. Your computer needs " (compiler) "." }
                div.snippet { code { (command) } (ui.copy_button("Copy the command", Copyable::Command)) }
                p.note { "If the file doesn't compile, fix your code on this page and press Submit again. The page can't see changes that you make in the file." }
                label for=(Field::ResultLine.id()) { "Then paste everything that the command prints:" }
                textarea.plain id=(Field::ResultLine.id()) data-keep rows="2" spellcheck="false" {}
            }
        }
    }

    /// Once the learner's code has been accepted, draws collapsible sections with the explanation
    /// and with our own solution.
    fn solved(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        let Some(day) = ui.progress.solved_on(self.language) else { return html! {} };
        let is_rewriting = ui.progress.is_rewriting(self.language);
        let verdict_says_so = self.state.trial.as_ref().is_some_and(Trial::is_accepted);
        let yours = ui.progress.accepted(self.language).unwrap_or_default();
        html! {
            div #solved {
                @if !verdict_says_so {
                    p.dated {
                        span.good { "✓ " } "Accepted in " (self.language.title()) " on " (day.date()) "."
                        @if is_rewriting { " Now write it again from memory. The accepted code is kept under Earlier drafts." }
                    }
                }
                @if self.may_compare(ui) {
                    (ui.fold(Fold::Proof, "Why it is correct", &|| lesson.idea(ui)))
                    (ui.fold(Fold::Beside, "Our solution beside yours", &|| html! {
                        div.beside #beside {
                            div { h3.label { "Yours" }
                                pre.listing tabindex="0" role="group" aria-label="Your accepted code" {
                                    // `data-colour` asks the code editor's parser to highlight the
                                    // syntax in this span. The `id` includes a hash of the code, so
                                    // that different code gets a new span, which is highlighted
                                    // afresh.
                                    code { span id={ "yours-" (fingerprint(yours)) } data-colour data-keep { (yours) } }
                                }
                             }
                            div { h3.label { "Ours" } (lesson.listing(ui, Solution::In(self.language), None)) }
                        }
                    }))
                    (lesson.search(ui))
                }
            }
        }
    }

    fn earlier(&self, ui: &Ui) -> Markup {
        let earlier = ui.progress.earlier_drafts(self.language);
        html! {
            @if !earlier.is_empty() {
                (ui.fold(Fold::Earlier, "Earlier drafts", &|| html! {
                    @for draft in &earlier {
                        div.row {
                            span.label { (if draft.was_accepted { "Accepted on " } else { "From " }) (draft.day.date()) }
                            (button(ui, "Restore", CodeControl::Restore(fingerprint(draft.source))).quiet())
                        }
                        (listing("An earlier draft", draft.source))
                    }
                }))
            }
        }
    }
}
