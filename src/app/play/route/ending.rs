//! The last screen of the proof, which puts the whole argument together.

use fair_tally_practice::route::Part;
use fair_tally_progress::{NextStep, Passed};
use maud::{Markup, html};

use super::parts::{play_a_game, row};
use crate::control::{Control, PlayControl};
use crate::explanation;
use crate::parts::ui::Ui;
use crate::play::board::button;

pub fn view(ui: &Ui) -> Markup {
    let mut steps = Part::Proof.steps().iter().copied();
    let (label, step) = match steps.find(|&step| ui.progress.passed(step) != Some(Passed::Done)) {
        Some(skipped) => ("Go back to what you skipped", skipped),
        None => ("Prove it again", Part::Proof.first_step()),
    };
    html! {
        div #explain tabindex="-1" data-task { h2.headline { "Explain it" } }
        (explanation::view())
        div.row {
            @if ui.offers(NextStep::Drill) { (ui.button("Drill it", Control::Next(NextStep::Drill)).primary()) }
            @if ui.offers(NextStep::WriteCode) { (ui.button("Code it", Control::Next(NextStep::WriteCode))) }
        }
        (row(html! { (button(ui, label, PlayControl::BackTo(step)).quiet()) (play_a_game(ui)) }))
    }
}
