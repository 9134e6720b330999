//! Draws the teaching material: the problem statement, the hints and our solutions. The text is
//! compiled in from the HTML files in this folder.

mod explanation;
mod statement;

use fair_tally_judge::Solution;
use fair_tally_progress::NextStep;
use maud::{Markup, PreEscaped, html};

pub use explanation::INTERVIEW;
pub use statement::EXAMPLES;

use super::control::{Control, Fold};
use super::parts::ui::Ui;

/// How many hints are offered when the `rule` or `hide-solutions` option hides the rule for who
/// wins. The later hints would give that rule away.
const HINTS_WITHOUT_THE_RULE: usize = 2;

// These files are HTML that we wrote, so they are not escaped.
const VARIANTS: PreEscaped<&str> = PreEscaped(include_str!("variants.html"));
const SEARCH: PreEscaped<&str> = PreEscaped(include_str!("search.html"));
pub const CHECKED: PreEscaped<&str> = PreEscaped(include_str!("checked.html"));
/// Each line of this file is one hint, as an `<li>` element.
const HINTS: &str = include_str!("hints.html");

#[derive(Default)]
pub struct Lesson {
    /// How many times the learner has pressed "Next hint". The first hint needs no press, and isn't
    /// counted.
    pub hints_shown: usize,
}

impl Lesson {
    /// Draws one of our solutions with syntax colours. Any line that starts with the text
    /// `highlight` is wrapped in `<mark>`.
    pub fn listing(&self, ui: &Ui, solution: Solution, highlight: Option<&str>) -> Markup {
        let coloured = (ui.cx.environment.coloured_solution)(solution);
        let is_highlighted =
            |line: &str| highlight.is_some_and(|start| line.trim_start().starts_with(start));
        html! {
            pre.listing tabindex="0" role="group" aria-label={ "Our solution in " (solution.title()) } {
                code {
                    @for (line, coloured) in solution.source().lines().zip(coloured.lines()) {
                        @if is_highlighted(line) { mark { (PreEscaped(coloured)) "\n" } }
                        @else { span { (PreEscaped(coloured)) "\n" } }
                    }
                }
            }
        }
    }

    /// Draws the statement and the hints, for the Code view.
    pub fn statement(&self, ui: &Ui) -> Markup {
        html! { section #statement aria-labelledby="problem-heading" { (statement::view()) (self.hints(ui)) } }
    }

    /// Draws the statement and the problem's other versions, for the Solve view.
    pub fn problem(&self, ui: &Ui) -> Markup {
        ui.fold(Fold::Problem, "The problem", &|| html! { (statement::view()) (VARIANTS) })
    }

    /// Draws the full explanation of who wins and why, with buttons that open the interactive proof
    /// and the questions about changed rules.
    pub fn idea(&self, ui: &Ui) -> Markup {
        html! {
            (explanation::as_open_text())
            @if ui.offers(NextStep::Prove) {
                div.row {
                    (ui.button("Prove it yourself", Control::Next(NextStep::Prove)))
                    (ui.button("What if?", Control::OpenWhatIf))
                }
            }
        }
    }

    pub fn search(&self, ui: &Ui) -> Markup {
        ui.fold(Fold::Search, "Solving it by search", &|| {
            html! { (SEARCH) (self.listing(ui, Solution::Search, None)) }
        })
    }

    pub fn hints(&self, ui: &Ui) -> Markup {
        ui.fold(Fold::Hints, "Hints", &|| {
            let all = if ui.hides_the_rule() { HINTS_WITHOUT_THE_RULE } else { HINTS.lines().count() };
            let has_more = self.hints_shown + 1 < all;
            let label = if has_more { "Next hint" } else { "That was the last hint" };
            html! {
                ol.list.hints aria-live="polite" {
                    @for hint in HINTS.lines().take(all.min(self.hints_shown + 1)) { (PreEscaped(hint)) }
                }
                div { (ui.button_if(label, has_more.then_some(Control::NextHint)).id("next-hint")) }
            }
        })
    }
}
