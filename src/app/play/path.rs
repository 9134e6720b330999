//! The guided path on screen. Which stage the learner is at is in the record.

use maud::{Markup, html};

use super::board::{StatusWords, board, button, goal, hint_button, hinted_digit, pad};
use super::table::Table;
use crate::app::action::Field;
use crate::app::control::PlayControl;
use crate::app::parts::bars::Marks;
use crate::app::parts::board::of_tally;
use crate::app::parts::picker::Help;
use crate::app::parts::ui::{Ui, alert, news};
use crate::practice::explain::Rule;
use crate::practice::game::Level;
use crate::practice::path::{QUESTION_TALLIES, RULE_TALLIES, STEPS, Stage, Step, Worth};
use crate::progress::Passed;
use crate::solver::tally::Tally;
use crate::words::hundredths;

/// No worth takes more characters than this to write.
pub const WORTH_LENGTH: usize = 20;

pub fn view(ui: &Ui, table: Option<&Table>, typed: Option<&str>, next: Markup) -> Markup {
    let stage = ui.progress.path_stage();
    let behind = || STEPS.into_iter().filter(|&step| Stage::At(step) < stage);
    let skipped =
        behind().filter(|&step| ui.progress.passed(step) == Some(Passed::Skipped)).count();
    let leave = button(ui, "Leave", PlayControl::Deal(Level::Easy)).name("Leave the path").quiet();
    html! {
        div.path-head #path {
            h2 { "Find the rule" }
            span.steps role="img" aria-label={
                "Step " (STEPS.len().min(behind().count() + 1)) " of " (STEPS.len())
                @if skipped > 0 { ", " (skipped) " skipped" }
            } {
                @for step in STEPS {
                    @let passed = ui.progress.passed(step).filter(|_| Stage::At(step) < stage);
                    span.done[passed == Some(Passed::Done)].skipped[passed == Some(Passed::Skipped)].here[Stage::At(step) == stage] {}
                }
            }
        }
        div.card #table {
            @match (stage, table) {
                (Stage::At(step), Some(table)) => (game(ui, step, table)),
                _ => (question(ui, typed)),
            }
            div.row.centred.tight #controls {
                @match stage {
                    Stage::At(step) if step != Step::Worth => {
                        @if table.is_some_and(|table| table.game.winner().is_none()) { (hint_button(ui)) }
                        @if !table.is_some_and(is_won) { (button(ui, "Skip", PlayControl::Pass(Passed::Skipped)).quiet()) }
                        (leave)
                    },
                    Stage::At(_) => {
                        @if !ui.hides_solutions() { (button(ui, "Tell me", PlayControl::Pass(Passed::Skipped)).quiet()) }
                        (leave)
                    },
                    Stage::Found => {
                        (button(ui, "Play a game", PlayControl::Deal(Level::Medium)).quiet())
                        (button(ui, "Take the path again", PlayControl::BackTo(STEPS[0])).quiet())
                    },
                }
            }
        }
        @if stage == Stage::Found { (next) }
    }
}

fn is_won(Table { game, .. }: &Table) -> bool {
    game.winner() == game.seat().learner()
}

/// Even on a second walk, a game shows and says only what can be seen.
fn game(ui: &Ui, step: Step, table: &Table) -> Markup {
    let (label, control) = match Stage::At(step).next() {
        _ if !is_won(table) => ("Try again", PlayControl::Restart),
        Stage::At(Step::Worth) => ("Next: the rule", PlayControl::Pass(Passed::Done)),
        _ => ("Next game", PlayControl::Pass(Passed::Done)),
    };
    // Where the computer opens, the learner would otherwise never see the start.
    let preface = match table.game.moves() {
        [] => String::new(),
        _ => format!("It began as {}. ", table.game.start()),
    };
    let words = StatusWords { rule: Rule::Secret, preface: &preface, nudge: Some(step.nudge()) };
    let help = if table.hints_asked > 1 { hinted_digit(table) } else { Help::Nothing };
    html! {
        (goal(&table.game))
        (board(ui, table, Marks::Reach, words))
        @if table.game.winner().is_none() { (pad(ui, table, help)) } @else {
            div.review #review {
                p { (step.lesson(&table.game)) }
                (button(ui, label, control).id("again").primary().task())
            }
        }
    }
}

fn question(ui: &Ui, typed: Option<&str>) -> Markup {
    let is_done = ui.progress.path_stage() == Stage::Found;
    let tried = ui.progress.tried_worth();
    let worth = if is_done { Some(Worth::RULE) } else { Worth::read(tried) };
    let marks = match worth {
        Some(_) if is_done && ui.hides_solutions() && tried.is_empty() => Marks::Reach,
        Some(worth) => Marks::Worth(worth),
        None => Marks::Reach,
    };
    html! {
        p.goal { (if is_done { "Who wins, before anyone moves?" } else { "The second clerk wins both of these." }) }
        div.pair {
            @for tally in if is_done { RULE_TALLIES } else { QUESTION_TALLIES }.iter().filter_map(|text| text.parse::<Tally>().ok()) {
                (of_tally(ui, &tally, marks))
            }
        }
        @if !is_done {
            label.ask for=(Field::Worth.id()) { "What must one mark be worth, to make the halves level?" }
            div.entry {
                input id=(Field::Worth.id()) inputmode="decimal" autocomplete="off" maxlength=(WORTH_LENGTH)
                    value=(typed.unwrap_or(tried)) data-task;
                (button(ui, "Try it", PlayControl::TryWorth).primary())
            }
        }
        div.verdict #play-status role="status" tabindex="-1" data-task[is_done] {
            @match worth {
                Some(Worth::RULE) if marks == Marks::Reach => p { "You have been through the path." },
                Some(Worth::RULE) => {
                    (news(Ok(if tried.is_empty() { "A mark is worth 4½" } else { "You found the rule" })))
                    p { "Count each mark as 4½. If the halves then come level, the second clerk can always win. If not, the first can." }
                },
                Some(Worth(worth)) => p {
                    "At " (hundredths(worth.into())) " each, the two marks of 900??0 make " (hundredths(2 * i128::from(worth)))
                    ", not 9." @if matches!(worth, 400 | 500) { " It needn't be whole." }
                },
                None if tried.trim().is_empty() => p.note { "The marks in the bars take the worth that you try." },
                None => (alert("Type a number from 0 to 99, such as 3 or 2.5.")),
            }
        }
    }
}
