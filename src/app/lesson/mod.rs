//! Draws the teaching material: the problem statement, the hints and our solutions. The text is
//! compiled in from the HTML files in this folder.

use fair_tally_judge::Solution;
use fair_tally_progress::NextStep;
use maud::{Markup, PreEscaped, html};

use super::control::{Control, Fold};
use super::explanation;
use super::parts::ui::Ui;

/// The examples include wins for each clerk, so that `return false` fails them.
pub const EXAMPLES: [&str; 4] = ["??", "31??", "47?3?8", "6?24"];
/// How many hints are offered when the `rule` or `hide-solutions` option hides the rule for who
/// wins. The later hints would give that rule away.
const HINTS_WITHOUT_THE_RULE: usize = 2;

// These files are HTML that we wrote, so they are not escaped.
pub const STATEMENT: PreEscaped<&str> = PreEscaped(include_str!("statement.html"));
pub const ABOUT: PreEscaped<&str> = PreEscaped(include_str!("about.html"));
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

    pub fn statement(&self, ui: &Ui) -> Markup {
        html! { section #statement aria-labelledby="problem-heading" { h2 #problem-heading { "The problem" } (STATEMENT) (self.hints(ui)) } }
    }

    /// Draws the full explanation of who wins and why, with a button that opens the interactive
    /// proof.
    pub fn idea(&self, ui: &Ui) -> Markup {
        html! {
            (explanation::view())
            @if ui.offers(NextStep::Prove) { div { (ui.button("Prove it yourself", Control::Next(NextStep::Prove))) } }
        }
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
