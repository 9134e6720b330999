//! The lesson, folded under Solve. Its text is in `www/lesson/`.

use maud::{Markup, PreEscaped, html};

use crate::judge::Language;
use crate::solutions;
use crate::web::page::action::{Action, LessonAction};
use crate::web::page::statement;
use crate::web::page::ui::Ui;

const ABOUT: &str = include_str!("../../../../www/lesson/about.html");
/// One hint a line.
const HINTS: &str = include_str!("../../../../www/lesson/hints.html");
const IDEA: &str = include_str!("../../../../www/lesson/idea.html");

#[derive(Default)]
pub struct Lesson {
    /// How many hints are open after the first.
    more_hints: usize,
    solution: usize,
}

impl Lesson {
    pub fn update(&mut self, action: LessonAction) {
        match action {
            LessonAction::Hint => self.more_hints += 1,
            LessonAction::Solution(index) => self.solution = index,
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        html! {
            (ui.fold("problem", "The problem", &problem))
            (self.hints(ui))
            (ui.fold("idea", "The idea, and why it holds", &|| PreEscaped(IDEA.to_owned())))
            @if !ui.shared.options.hides_solutions() {
                (ui.fold("solutions", "Solutions", &|| self.solutions(ui)))
            }
        }
    }

    pub fn hints(&self, ui: &Ui) -> Markup {
        let more = HINTS.lines().nth(self.more_hints + 1).is_some();
        let label = if more { "Next hint" } else { "That was the last hint" };
        ui.fold("hints", "Hints", &|| html! {
            ol.hints aria-live="polite" {
                @for hint in HINTS.lines().take(self.more_hints + 1) { (PreEscaped(hint)) }
            }
            div { (ui.button(label, Action::Lesson(LessonAction::Hint)).id("next-hint").enabled(more)) }
        })
    }

    fn solutions(&self, ui: &Ui) -> Markup {
        let source = solutions::ALL[self.solution].1;
        html! {
            div.row {
                @for (index, (title, _)) in solutions::ALL.iter().enumerate() {
                    (ui.button(title, Action::Lesson(LessonAction::Solution(index))).pressed(index == self.solution))
                }
            }
            pre.listing tabindex="0" role="group" aria-label="Source code" { code { (source) } }
            div { (ui.copy_button("copy-solution", "Copy code", Action::Copy("copy-solution", source.to_owned()))) }
        }
    }
}

fn problem() -> Markup {
    html! {
        (statement::view())
        dl.signatures {
            @for language in Language::ALL {
                dt.note { (language.title()) } dd { code { (language.signature()) } }
            }
        }
        (PreEscaped(ABOUT))
    }
}
