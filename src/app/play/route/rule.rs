//! The end of the path: finding what a mark is worth, and predicting with it.

use maud::{Markup, html};

use super::parts::{control, leave, next, play_a_game, row, skip};
use crate::app::action::Field;
use crate::app::control::{PlayControl, RouteControl};
use crate::app::parts::bars::Marks;
use crate::app::parts::board::of_tally;
use crate::app::parts::ui::{Ui, alert, news};
use crate::app::play::board::button;
use crate::practice::explain::{Rule, why_winner};
use crate::practice::path::{PREDICTIONS, WORTH_TALLIES};
use crate::practice::route::{Part, Step};
use crate::practice::worth::Worth;
use crate::progress::{Passed, Work};
use crate::solver::position::{Clerk, Position};
use crate::solver::tally::Tally;
use crate::words::hundredths;

/// No worth takes more characters than this to write.
pub const WORTH_LENGTH: usize = 20;
const RULE: &str = "Count each mark as 4½. If the halves come level, the second clerk wins. If not, the first does.";

/// `typed` is what is in the box, if that hasn't been tried yet.
pub fn worth(ui: &Ui, work: &Work, typed: Option<&str>) -> Markup {
    let worth = Worth::read(&work.typed);
    let is_found = worth == Some(Worth::RULE);
    html! {
        p.goal { "The second clerk wins both of these." }
        div.pair {
            @for tally in WORTH_TALLIES.iter().filter_map(|text| text.parse::<Tally>().ok()) {
                (of_tally(ui, &tally, worth.map_or(Marks::Reach, Marks::Worth)))
            }
        }
        @if !is_found {
            label.ask for=(Field::Worth.id()) { "What must one mark be worth, to make the halves level?" }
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
                    "At " (hundredths(worth.into())) " each, the two marks of 900??0 make " (hundredths(2 * i128::from(worth)))
                    ", not 9." @if matches!(worth, 400 | 500) { " It needn't be whole." }
                },
                None if work.typed.trim().is_empty() => {},
                None => (alert("Type a number from 0 to 99, such as 3 or 2.5.")),
            }
        }
        (row(html! {
            @if is_found { (next(ui, "Next: use it").task()) }
            @else if !ui.hides_the_rule() { (button(ui, "Tell me", PlayControl::Pass(Passed::Skipped)).quiet()) }
            (leave(ui, Part::Path))
        }))
    }
}

/// Where solutions are hidden, the path still shows the rule to someone who found it there.
fn may_tell_the_rule(ui: &Ui) -> bool {
    !ui.hides_the_rule() || ui.progress.passed(Step::Worth) == Some(Passed::Done)
}

pub fn predictions(ui: &Ui, work: &Work) -> Markup {
    let made = work.chosen.iter().flatten().count();
    let number = made.saturating_sub(work.is_checked.into()).min(PREDICTIONS.len() - 1);
    let Some(tally) = PREDICTIONS[number].parse::<Tally>().ok().filter(|_| may_tell_the_rule(ui))
    else {
        return end_of_path(ui);
    };
    let is_right =
        work.chosen[number].map(|chosen| chosen == Position::of(&tally).winner(Clerk::First) as u8);
    html! {
        div.goal #prompt aria-live="polite" tabindex="-1" data-task[is_right.is_none()] {
            p.note { "Prediction " (number + 1) " of " (PREDICTIONS.len()) }
            h2 { "Who wins, before anyone moves?" }
        }
        (of_tally(ui, &tally, if is_right.is_some() { Marks::Worth(Worth::RULE) } else { Marks::Asked }))
        div.verdict.status #play-status role="status" {
            @match is_right {
                Some(is_right) => { (news(if is_right { Ok("Right") } else { Err("Not quite") })) p { (why_winner(&tally, Rule::Known)) } },
                None => p { (RULE) },
            }
        }
        @if is_right.is_none() { (ui.clerk_buttons(&|clerk| control(RouteControl::Predict(clerk)))) }
        (row(html! {
            @if is_right.is_none() { (skip(ui)) }
            @else if made < PREDICTIONS.len() { (ui.button("Next tally", control(RouteControl::NextPrediction)).id("again").primary().task()) }
            @else { (next(ui, "Next").task()) }
            (leave(ui, Part::Path))
        }))
    }
}

pub fn end_of_path(ui: &Ui) -> Markup {
    html! {
        div.verdict.ending #play-status role="status" tabindex="-1" data-task {
            @if may_tell_the_rule(ui) { p.headline { "A mark is worth 4½" } " " p { (RULE) } }
            @else { p { "You have been through the path." } }
            @if !ui.hides_the_rule() { " " p { strong { "It has worked so far. Does it always?" } } }
        }
        @if !ui.hides_the_rule() { div.row.centred { (button(ui, "Next: prove it", PlayControl::Open(Part::Proof)).primary()) } }
        (row(html! {
            (play_a_game(ui))
            (button(ui, "Take the path again", PlayControl::BackTo(Part::Path.first_step())).quiet())
        }))
    }
}
