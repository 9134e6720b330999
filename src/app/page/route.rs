//! The route with the learner's place on it, and the way to what is next.

use maud::{Markup, html};

use super::App;
use crate::app::control::Control;
use crate::app::parts::route::stages;
use crate::app::parts::ui::Ui;
use crate::practice::route::Part;
use crate::progress::{Day, NextStep};
use crate::reading::link::View;

impl App {
    /// The stage that is on screen, if one is.
    fn stage_on_screen(&self) -> Option<NextStep> {
        match (self.view, self.play.part()) {
            (View::Play, Some(Part::Path)) => Some(NextStep::FindRule),
            (View::Play, Some(Part::Proof)) => Some(NextStep::Prove),
            (View::Drill, _) if self.drill.is_daily() => Some(NextStep::Drill),
            (View::Code, _) => Some(NextStep::WriteCode),
            _ => None,
        }
    }

    /// The next day on which there will be something to do.
    fn return_day(&self, ui: &Ui) -> Option<Day> {
        let drill = ui.options.offers(View::Drill).then(|| ui.progress.next_drill(ui.today));
        let rewrite = ui.progress.next_rewrite(ui.today).filter(|_| ui.options.offers(View::Code));
        let days = drill.into_iter().chain(rewrite.map(|(_, day)| day));
        days.filter(|&day| day > ui.today).min()
    }

    pub(super) fn route(&self, ui: &Ui) -> Markup {
        let (stages, on_screen) = (stages(ui), self.stage_on_screen());
        let mut to_do: Vec<NextStep> =
            ui.progress.next_steps(ui.today).filter(|&step| ui.offers(step)).collect();
        // The day's drill would take the place of the set on screen.
        if self.view == View::Drill && self.drill.is_in_a_set(ui.progress) {
            to_do.retain(|&step| step != NextStep::Drill);
        }
        let here = on_screen.or(to_do.first().copied());
        // Play shows its own way on, and a stage that is under way needs no other.
        let is_busy =
            on_screen.is_some_and(|step| step.view() == View::Play || to_do.contains(&step));
        html! {
            @if !stages.is_empty() {
                div.route #route {
                    ol aria-label="Your route" {
                        @for (number, stage) in (1..).zip(&stages) {
                            li aria-current=[(here == Some(stage.step)).then_some("step")] { (stage.view(number)) }
                        }
                    }
                    @if !is_busy { (self.way_on(ui, &to_do)) }
                }
            }
        }
    }

    fn way_on(&self, ui: &Ui, to_do: &[NextStep]) -> Markup {
        // In Code, writing it again comes first: the old answer is right there to be read.
        let rewrite = to_do
            .iter()
            .find(|step| matches!(step, NextStep::Rewrite(_)) && self.view == View::Code);
        let Some(&step) = rewrite.or(to_do.first()) else {
            return html! {
                @if let Some(day) = self.return_day(ui) { p.next-step #next-step { "Come back " (day.seen_from(ui.today)) "." } }
            };
        };
        let label = match step {
            NextStep::FindRule => "Find the rule",
            NextStep::Prove => "Prove it",
            NextStep::Drill => "Today's drill",
            NextStep::WriteCode => "Write the code",
            NextStep::Rewrite(_) => "Write it again from memory",
        };
        // It is the main button of a screen that has no other task on it.
        let is_main = self.view == View::Solve && self.typed().is_empty();
        html! {
            button.next-step.primary[is_main] #next-step type="button" data-press=(ui.key_of(Control::Next(step))) {
                (label) span aria-hidden="true" { "\u{a0}→" }
            }
        }
    }
}
