//! How Code looks: the statement, the editor and its controls.

use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

use super::{Code, Stage, verdict};
use crate::judge::{CENSUS, Language, Outcome, Python, SMALL_LENGTH, Venue, too_long};
use crate::reading::PROBLEM_LENGTH;
use crate::web::page::action::{Action, CodeAction};
use crate::web::page::ui::{Ui, alert};
use crate::web::page::{glue, statement, tally_box};
use crate::words::{grouped, megabytes};

impl Code {
    pub fn view(&self, ui: &Ui, hints: Markup) -> Markup {
        let button = |label, action| ui.button(label, Action::Code(action));
        let edit = ui.handle(|event, _| {
            Some(Action::Code(CodeAction::Edit(
                event.dyn_ref::<CustomEvent>()?.detail().as_string()?,
            )))
        });
        let is_java = self.language.venue() == Venue::File;
        let running = matches!(self.stage, Stage::Running { .. });
        html! {
            section #statement {
                h2 { "The problem" }
                (statement::view())
                (hints)
            }
            section #desk {
                h2.unseen { "Your code" }
                div.row #languages role="group" aria-label="Language" {
                    @for language in Language::ALL {
                        (button(language.title(), CodeAction::Choose(language)).pressed(language == self.language))
                    }
                }
                div #editing data-edit=(edit) data-run=(ui.on(Action::Code(CodeAction::Run))) {
                    div #editor data-keep {}
                    p.note #editor-keys { "Tab indents; Esc then Tab leaves. Ctrl+Enter runs. Drafts are saved as you type." }
                    @if let Some(message) = too_long(&self.text) { (alert(&message)) }
                }
                @if is_java { (self.java(ui)) }
                div.row #actions {
                    @if !is_java { (button("Run", CodeAction::Run).id("run").enabled(!running)) }
                    (button("Submit", CodeAction::Submit).id("submit").primary().enabled(!running))
                    @if running { (button("Stop", CodeAction::Stop).id("stop").class("danger")) }
                    (button(if ui.shared.progress().before_reset(self.language).is_some() { "Undo reset" } else { "Reset code" }, CodeAction::Reset).id("reset-code"))
                }
                @if self.language == Language::Python { div.row #python { (self.python(ui)) } }
                (verdict::view(ui, &self.stage))
                @if !is_java {
                    div #own {
                        (tally_box::view(ui, html! {}))
                        p.note { "Run tries the examples, this tally and your recent ones. Enter adds it to those." }
                    }
                }
                (ui.fold("checked", "How this is checked", &how_checked))
            }
        }
    }

    fn python(&self, ui: &Ui) -> Markup {
        let size = glue::python_size();
        let load = |label| ui.button(label, Action::Code(CodeAction::Warm)).id("load-python");
        html! {
            @match &self.python {
                _ if size == 0 => p.note {
                    "Python isn't in this one-file version. It comes with the full site: the folder "
                    code { "www/dist" } " that this file came from, on any web server."
                },
                Python::Absent => {
                    p.note { "Python is a download of " (megabytes(size)) ", which starts when you type." }
                    (load("Load Python"))
                },
                Python::Loading { bytes } => {
                    progress max=(size) value=(bytes) aria-label="Python's download" {}
                    p.note { "Downloading Python: " (megabytes(*bytes)) " of " (megabytes(size)) }
                },
                Python::Starting => { progress aria-label="Python's start" {} p.note { "Starting Python…" } },
                Python::Ready => p.note { "Python is ready." },
                Python::Failed(message) => {
                    // The verdict already says so, if a run was waiting.
                    @if !matches!(self.stage, Stage::Finished { outcome: Outcome::Refused(_), .. }) { (alert(message)) }
                    (load("Try again"))
                },
            }
        }
    }

    fn java(&self, ui: &Ui) -> Markup {
        let solved = ui.shared.progress().is_solved(Language::Java);
        html! {
            div.notice #java {
                p {
                    "Browsers can't compile Java. So Submit downloads one file with your code and the same cases. Run "
                    code { "java Judge.java" } " (JDK 11 or newer) for the verdict."
                }
                (ui.checkbox("java-solved", "I have solved it in Java", solved, Action::Code(CodeAction::TickJava(!solved))))
            }
        }
    }
}

fn how_checked() -> Markup {
    let census = CENSUS;
    let count = |number: usize| grouped(number as u64);
    let all = census.all;
    html! {
        p { "Submit tries " (count(all)) " cases, shortest first:" }
        ul.examples {
            li { "All " (count(census.every_tally)) " tallies of length 2 and 4." }
            li { (count(census.every_position)) " that cover every count of marks and every gap up to length " (SMALL_LENGTH) "." }
            li { (count(census.constructed)) " hard ones, of up to " (count(PROBLEM_LENGTH)) " characters." }
            li { (count(census.fresh)) " that are new each time, so a table of answers can't pass." }
        }
        p {
            "The second clerk wins " (count(census.second_wins)) " of the fixed cases. A mistake is named only when your answers match one of "
            (census.mistakes) " known ones on every short case. The time limit is 20 times what our own solution takes on this device, plus a second. "
            "Your code is loaded once for all the cases, so globals keep their values. It runs in a sandbox with no network or storage."
        }
    }
}
