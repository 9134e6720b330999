//! The inputs of the interactive proof: the `<select>`s with which the learner fills the blanks in
//! a clerk's plan, and the sliders. Each input's value is saved in `StepInput::chosen`, as an index
//! into the list that `choices` returns.

use fair_tally::Half;
use fair_tally_practice::plan::{Plan, Reply, WORTHS};
use fair_tally_practice::route::Step;
use fair_tally_progress::StepInput;
use fair_tally_reading::words::hundredths;
use maud::{Markup, html};
use strum::{IntoEnumIterator, VariantArray};

use crate::action::Field;

pub fn choices(step: Step, blank: usize) -> Vec<String> {
    match (step, blank) {
        (Step::SecondPlan, _) => Reply::iter().map(|reply| reply.label().to_owned()).collect(),
        (Step::FirstPlan, 0) => WORTHS.map(|worth| hundredths(worth.0.into())).into(),
        (Step::WinningBack, 1) => Half::BOTH.map(|half| half.name().to_owned()).into(),
        _ => ('0'..='9').map(String::from).collect(),
    }
}

/// Returns the plan that the learner has built, or `None` while any blank is empty.
pub fn plan(step: Step, work: &StepInput) -> Option<Plan> {
    let chosen = |blank: usize| work.chosen[blank].map(usize::from);
    let reply = |blank| Reply::VARIANTS.get(chosen(blank)?).copied();
    Some(match step {
        Step::SecondPlan => Plan::Second { other_half: reply(0)?, same_half: reply(1)? },
        _ => Plan::First {
            worth: *WORTHS.get(chosen(0)?)?,
            heavier: digit(work, 1)?,
            lighter: digit(work, 2)?,
        },
    })
}

pub fn digit(work: &StepInput, blank: usize) -> Option<u8> {
    work.chosen[blank].filter(|&digit| digit <= 9)
}

pub fn select(step: Step, blank: usize, name: &str, chosen: Option<u8>) -> Markup {
    html! {
        select id=(Field::Blank(blank).id()) aria-label=(name) {
            @if chosen.is_none() { option value="" selected disabled hidden { "?" } }
            @for (place, choice) in (0..).zip(choices(step, blank)) { option selected[chosen == Some(place)] { (choice) } }
        }
    }
}

/// Draws a slider, whose value is saved in `StepInput::chosen[0]`. `label` is the visible text that
/// shows the value, and `name` is the accessible name.
pub fn slider(name: &str, label: Markup, least: u8, most: u8, value: u8) -> Markup {
    html! {
        div.slider {
            strong aria-hidden="true" { (label) }
            input id=(Field::Blank(0).id()) type="range" min=(least) max=(most) value=(value) aria-label=(name) data-task;
        }
    }
}
