//! Draws the suggested course of study, called the route. It has a button for each of four stages
//! (find the rule, prove it, code it, drill it), and a button for what to do next.

use fair_tally_practice::route::Part;
use fair_tally_progress::{Day, NextStep};
use fair_tally_reading::link::View;
use maud::{Markup, html};

use super::App;
use super::stages::{RouteStage, stages};
use crate::control::Control;
use crate::parts::ui::Ui;

impl App {
    /// Returns which stage of the course (find the rule, prove it, code it or drill it) is on
    /// screen, if any.
    fn stage_on_screen(&self) -> Option<NextStep> {
        match (self.view, self.play.part()) {
            (View::Play, Some(Part::Path)) => Some(NextStep::FindRule),
            (View::Play, Some(Part::Proof)) => Some(NextStep::Prove),
            (View::Drill, _) if self.drill.is_daily() => Some(NextStep::Drill),
            (View::Code, _) => Some(NextStep::WriteCode),
            _ => None,
        }
    }

    /// Returns the first day after today on which the learner is due to do a drill, or to write
    /// their solution again from memory.
    fn return_day(&self, ui: &Ui) -> Option<Day> {
        let drill = ui.options.offers(View::Drill).then(|| ui.progress.next_drill(ui.today));
        let rewrite = ui.progress.next_rewrite(ui.today).filter(|_| ui.options.offers(View::Code));
        let days = drill.into_iter().chain(rewrite.map(|(_, day)| day));
        days.filter(|&day| day > ui.today).min()
    }

    pub(super) fn route(&self, ui: &Ui) -> Markup {
        let (stages, on_screen) = (stages(ui), self.stage_on_screen());
        let mut to_do: Vec<NextStep> = ui.next_steps().collect();
        // While the learner is partway through a fixed set of questions, don't suggest the daily
        // drill, because opening the daily drill would close that set.
        if self.view == View::Drill && self.drill.is_in_a_set(ui.cx) {
            to_do.retain(|&step| step != NextStep::Drill);
        }
        let here = match self.view {
            View::Drill => Some(NextStep::Drill),
            _ => on_screen.or(to_do.first().copied()),
        };
        // Leave out the button that suggests what to do next, if the view already shows what to do.
        // The guided games, the proof and the daily drill always do. The Code view does while its
        // stage is still to do, and when it shows an offer to rewrite or an "Accepted".
        let is_busy = match on_screen {
            Some(NextStep::WriteCode) => {
                to_do.contains(&NextStep::WriteCode)
                    || self.code.offers_rewrite(ui.cx)
                    || self.code.shows_accepted(ui.cx)
            }
            stage => stage.is_some(),
        };
        html! {
            @if !stages.is_empty() {
                div.route #route {
                    @if !is_busy { (self.next_step(ui, &to_do)) }
                    ol aria-label="Your route" {
                        @for (number, stage) in (1..).zip(&stages) {
                            li aria-current=[(here == Some(stage.step)).then_some("step")] { (stage_button(ui, stage, number)) }
                        }
                    }
                }
            }
        }
    }

    fn next_step(&self, ui: &Ui, to_do: &[NextStep]) -> Markup {
        // In the Code view, if the learner is due to write their solution again from memory,
        // suggest that before anything else.
        let rewrite = to_do
            .iter()
            .find(|step| matches!(step, NextStep::Rewrite(_)) && self.view == View::Code);
        let Some(&step) = rewrite.or(to_do.first()) else {
            // With nothing left for today, offer something else beside the day to come back on.
            let extra = if ui.offers(NextStep::Prove) {
                ui.button("What if?", Control::OpenWhatIf)
            } else if ui.offers(NextStep::Drill) {
                ui.button("Practise more", Control::Next(NextStep::Drill))
            } else {
                ui.button("Code it", Control::Next(NextStep::WriteCode))
            };
            return html! {
                @if let Some(day) = self.return_day(ui) {
                    div.row.centred.next-step {
                        p #next-step { "Come back " (day.seen_from(ui.today)) "." }
                        (extra)
                    }
                }
            };
        };
        // This button gets the primary style only in the Solve view with an empty tally box, which
        // is what a new visitor sees. Other screens have a main action of their own.
        let is_main = self.view == View::Solve && self.typed().is_empty();
        let class = if is_main { "next-step primary" } else { "next-step" };
        html! { (ui.step_button(step).id("next-step").class(class)) }
    }
}

fn stage_button(ui: &Ui, stage: &RouteStage, number: usize) -> Markup {
    html! {
        button type="button" data-press=(ui.key_of(Control::Next(stage.step))) {
            span.stage-number.done[stage.is_done] aria-hidden="true" { @if stage.is_done { "✓" } @else { (number) } }
            span.words { strong { (stage.title) } " " span.note { (stage.note) } }
        }
    }
}
