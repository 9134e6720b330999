//! The one line that always says what to do next.

use maud::{Markup, html};

use super::App;
use crate::app::control::Control;
use crate::app::parts::ui::Ui;
use crate::practice::path;
use crate::practice::route::{Part, Stage};
use crate::progress::{Day, NextStep};
use crate::reading::link::View;
use crate::words::counted;

impl App {
    /// Whether the learner is doing this step now, so that the line should offer the one after.
    fn is_on(&self, step: NextStep) -> bool {
        match step {
            NextStep::Drill { .. } => self.view == View::Drill && self.drill.is_daily(),
            NextStep::WriteCode => self.view == View::Code,
            NextStep::FindRule | NextStep::Prove | NextStep::Rewrite(_) => false,
        }
    }

    /// The next day on which there will be something to do.
    fn return_day(&self) -> Option<Day> {
        let (progress, today) = (self.progress(), self.today());
        let drill = self.cx.options.offers(View::Drill).then(|| progress.next_drill(today));
        let rewrite = progress.next_rewrite(today).filter(|_| self.cx.options.offers(View::Code));
        let days = drill.into_iter().chain(rewrite.map(|(_, day)| day));
        days.filter(|&day| day > today).min()
    }

    pub(super) fn next_step(&self, ui: &Ui) -> Markup {
        if ui.is_compact() {
            return html! {};
        }
        let steps = || self.progress().next_steps(self.today()).filter(|&step| ui.offers(step));
        let is_busy = steps().any(|step| self.is_on(step));
        // In Code, writing it again comes first: the old answer is right there to be read.
        let rewrite =
            steps().find(|step| matches!(step, NextStep::Rewrite(_)) && self.view == View::Code);
        let Some(step) = rewrite.or_else(|| steps().find(|&step| !self.is_on(step))) else {
            return html! {
                @if let Some(day) = self.return_day() {
                    p.next-step #next-step {
                        (if is_busy { "After this, come back " } else { "All done for today. Come back " })
                        (day.seen_from(self.today())) "."
                    }
                } @else if is_busy {
                    p.next-step #next-step { "This is the last step for today." }
                }
            };
        };
        // Not "Next", which is how Drill's own button begins.
        let when = if is_busy { "After this: " } else { "Today: " };
        let (before, bold, after) = match step {
            NextStep::FindRule
                if self.progress().stage(Part::Path) == Stage::At(Part::Path.first_step()) =>
            {
                ("New here? ", "Find the rule", format!(" in {} games", path::GAMES.len()))
            }
            NextStep::FindRule => ("Go on: ", "Find the rule", String::new()),
            NextStep::Prove => ("Go on: ", "Prove the rule", String::new()),
            NextStep::Drill { skills } => {
                (when, "Drill", format!(" {}", counted(skills as u64, "skill")))
            }
            NextStep::WriteCode => (when, "Write the code", String::new()),
            NextStep::Rewrite(language) => {
                ("A week on: ", "Write it again", format!(" in {}, from memory", language.title()))
            }
        };
        // It is the main button of a screen that has no other task on it.
        let is_main = self.view == View::Solve && self.typed().is_empty();
        html! {
            button.next-step.primary[is_main].first-thing[rewrite.is_some()] #next-step type="button"
                data-press=(ui.key_of(Control::Next(step))) {
                span { (before) strong { (bold) } (after) } span aria-hidden="true" { "→" }
            }
        }
    }
}
