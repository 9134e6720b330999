//! Draws the last two steps of the guided path to the rule. The learner works out that a mark
//! counts as 4½, and then uses that to predict who wins some tallies.

use fair_tally::{Clerk, Position, Tally};
use fair_tally_practice::explain::{Rule, why_winner};
use fair_tally_practice::path::{PREDICTIONS, WORTH_TALLIES};
use fair_tally_practice::route::{Part, Step};
use fair_tally_practice::rules::GameRules;
use fair_tally_practice::worth::Worth;
use fair_tally_progress::{Passed, StepInput};
use fair_tally_reading::words::hundredths;
use maud::{Markup, html};

use super::parts::{back_to_skipped, control, hint, leave, next, play_a_game, row, skip};
use crate::action::Field;
use crate::control::{PlayControl, RouteControl};
use crate::parts::bars::MarkStyle;
use crate::parts::board::of_tally;
use crate::parts::ui::{Ui, alert, news};
use crate::play::board::button;

/// The length limit of the box in which the learner types what a mark counts as.
pub const WORTH_LENGTH: usize = 20;
const RULE: &str = "Count each ? mark as 4½, and add up each half to get its total. If the two totals are equal, the second clerk wins. If not, the first clerk wins.";

/// Draws the step that asks what number a mark should count as. `typed` is the text in the answer
/// box, if the learner hasn't yet submitted it.
pub fn worth(ui: &Ui, work: &StepInput, typed: Option<&str>) -> Markup {
    let worth = Worth::read(&work.typed);
    let is_found = worth == Some(Worth::RULE);
    html! {
        p.goal { "The second clerk wins both of these tallies." }
        div.pair {
            @for tally in WORTH_TALLIES.iter().filter_map(|text| text.parse::<Tally>().ok()) {
                (of_tally(ui, &tally, worth.map_or(MarkStyle::Range, MarkStyle::Worth)))
            }
        }
        @if !is_found {
            label.ask for=(Field::Worth.id()) { "To predict who wins, count every mark as one number. Which number makes left equal to right in both tallies? It may be a fraction." }
            div.entry {
                input id=(Field::Worth.id()) inputmode="decimal" autocomplete="off" maxlength=(WORTH_LENGTH)
                    value=(typed.unwrap_or(&work.typed)) data-task;
                (ui.button("Try it", control(RouteControl::TryWorth)).primary())
            }
        }
        div.verdict #play-status role="status" {
            @match worth {
                Some(Worth::RULE) => { (news(Ok("You found the rule"))) p { (RULE) } },
                Some(Worth(worth)) => p {
                    "With " (hundredths(worth.into())) ", the two marks of 900??0 add up to " (hundredths(2 * i128::from(worth)))
                    ", but they need to add up to 9." @if matches!(worth, 400 | 500) { " You can type a decimal, such as 2.5." }
                },
                None if work.typed.trim().is_empty() => {},
                None => (alert("Type a number from 0 to 99, such as 3 or 2.5.")),
            }
        }
        (row(html! {
            @if is_found { (next(ui, Part::Path, "Next: use the rule").task()) }
            @else if !ui.hides_the_rule() { (button(ui, "Tell me", PlayControl::Pass(Passed::Skipped)).quiet()) }
            (leave(ui, Part::Path))
        }))
    }
}

/// Whether the rule for who wins may be stated. The options can hide the rule, but it is still
/// shown to a learner who has worked out in `Step::Worth` that a mark counts as 4½.
fn may_tell_the_rule(ui: &Ui) -> bool {
    !ui.hides_the_rule() || ui.progress.passed(Step::Worth) == Some(Passed::Done)
}

pub fn predictions(ui: &Ui, work: &StepInput, wants_hint: bool) -> Markup {
    let made = work.chosen.iter().flatten().count();
    let number = made.saturating_sub(work.is_checked.into()).min(PREDICTIONS.len() - 1);
    let Some(tally) = PREDICTIONS[number].parse::<Tally>().ok().filter(|_| may_tell_the_rule(ui))
    else {
        return end_of_path(ui);
    };
    let is_correct =
        work.chosen[number].map(|chosen| chosen == Position::of(&tally).winner(Clerk::First) as u8);
    html! {
        div.goal #prompt aria-live="polite" tabindex="-1" data-task[is_correct.is_none()] {
            p.note { "Prediction " (number + 1) " of " (PREDICTIONS.len()) }
            h2 { "Use the rule. Who wins this tally?" }
        }
        (of_tally(ui, &tally, if is_correct.is_some() { MarkStyle::Worth(Worth::RULE) } else { MarkStyle::Asked }))
        div.verdict.status #play-status role="status" {
            @match is_correct {
                Some(is_correct) => { (news(if is_correct { Ok("Correct") } else { Err("Not correct") })) p { (why_winner(GameRules::STANDARD, &tally, Rule::Known)) } },
                None if wants_hint => p { strong { "The rule: " } (RULE) },
                None => {},
            }
        }
        @if is_correct.is_none() { (ui.clerk_buttons(&|clerk| control(RouteControl::Predict(clerk)))) }
        (row(html! {
            @if is_correct.is_none() { (hint(ui)) (skip(ui)) }
            @else if made < PREDICTIONS.len() { (ui.button("Next tally", control(RouteControl::NextPrediction)).id("again").primary().task()) }
            @else { (next(ui, Part::Path, "Next").task()) }
            (leave(ui, Part::Path))
        }))
    }
}

pub fn end_of_path(ui: &Ui) -> Markup {
    html! {
        div.verdict.ending #play-status role="status" tabindex="-1" data-task {
            @if may_tell_the_rule(ui) { p.headline { "A mark counts as 4½" } " " p { (RULE) } }
            @else { p { "You have reached the end of these games." } }
            @if !ui.hides_the_rule() { " " p { strong { "The rule has worked so far. Does it work for every tally?" } } }
        }
        @if !ui.hides_the_rule() { div.row.centred { (button(ui, "Next: prove it", PlayControl::Open(Part::Proof)).primary()) } }
        (row(html! {
            @if let Some(back) = back_to_skipped(ui, Part::Path) { (back.quiet()) }
            (play_a_game(ui))
            (button(ui, "Play these games again", PlayControl::BackTo(Part::Path.first_step())).quiet())
        }))
    }
}
