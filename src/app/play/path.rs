//! The guided path on screen. Which stage the learner is at is in the record.

use maud::{Markup, html};

use super::table::Table;
use super::view::{Voice, goal, hinted_digit};
use super::{Control, Play};
use crate::app::action::{Aim, Field};
use crate::app::parts::bars::Marks;
use crate::app::parts::board;
use crate::app::parts::picker::Help;
use crate::app::parts::ui::{Ui, alert, news};
use crate::practice::explain::Rule;
use crate::practice::game::Level;
use crate::practice::path::{QUESTION_TALLIES, RULE_TALLIES, STEPS, Stage, Step, Worth};
use crate::progress::{Passed, Store, Time, path_slot};
use crate::solver::dice::Dice;
use crate::solver::tally::Tally;
use crate::words::hundredths;

/// No worth takes more characters than this to write.
const WORTH_LENGTH: usize = 20;

pub struct Path {
    stage: Stage,
    /// In a stage that is a game.
    pub table: Option<Table>,
    /// What is typed as a mark's worth, until it is tried.
    typed: Option<String>,
}

impl Path {
    /// Where it was left.
    pub fn open(store: &mut Store, dice: &mut Dice, now: Time) -> Path {
        let stage = store.progress().path_stage();
        let game =
            if let Stage::At(step) = stage { step.game().zip(Some(path_slot(step))) } else { None };
        let Some((game, slot)) = game else { return Path { stage, table: None, typed: None } };
        let is_new = store.progress().saved_game(&slot).is_none();
        let mut table = Table::resume(game, slot, store.progress());
        // The computer opens at random, so that a win takes the idea and not a remembered digit.
        if is_new && !table.game.moves().is_empty() {
            table.restart(store, dice, now);
        }
        Path { stage, table: Some(table), typed: None }
    }

    /// Goes to `stage`. A game that was played on an earlier walk starts again.
    pub fn walk(stage: Stage, store: &mut Store, dice: &mut Dice, now: Time) -> Path {
        let from = store.progress().path_stage();
        let is_won = Path::open(store, dice, now).is_won();
        match (from, stage) {
            (Stage::At(step), _) if stage > from => {
                store.edit().pass(step, if is_won { Passed::Done } else { Passed::Skipped }, now);
            }
            (_, Stage::At(step)) if stage < from => store.edit().go_back_to(step, now),
            _ => {}
        }
        let mut path = Path::open(store, dice, now);
        if let Some(table) = path.table.as_mut().filter(|_| from != stage) {
            table.restart(store, dice, now);
        }
        path
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Found
    }

    pub fn aim(&self) -> Aim {
        self.table.as_ref().map_or_else(|| Aim::of(&self.stage), Table::aim)
    }

    pub fn catch_up(&mut self, store: &mut Store, dice: &mut Dice, now: Time) {
        let is_behind = self.table.as_mut().is_some_and(|table| table.is_behind(store.progress()));
        if is_behind || store.progress().path_stage() != self.stage {
            *self = Path::open(store, dice, now);
        }
    }

    pub fn type_worth(&mut self, text: &str) {
        self.typed = Some(text.chars().take(WORTH_LENGTH).collect());
    }

    pub fn try_worth(&mut self, store: &mut Store, dice: &mut Dice, now: Time) {
        let Some(typed) = self.typed.take().filter(|_| self.stage == Stage::At(Step::Worth)) else {
            return;
        };
        store.edit().try_worth(&typed, now);
        if Worth::read(&typed) == Some(Worth::RULE) {
            store.edit().pass(Step::Worth, Passed::Done, now);
        }
        self.catch_up(store, dice, now);
    }

    pub fn view(&self, ui: &Ui, play: &Play, next: Markup) -> Markup {
        let behind = || STEPS.into_iter().filter(|&step| Stage::At(step) < self.stage);
        let skipped =
            behind().filter(|&step| ui.progress.passed(step) == Some(Passed::Skipped)).count();
        let leave =
            play.button(ui, "Leave", Control::Deal(Level::Easy)).name("Leave the path").quiet();
        html! {
            div.path-head #path {
                h2 { "Find the rule" }
                span.steps role="img" aria-label={
                    "Step " (STEPS.len().min(behind().count() + 1)) " of " (STEPS.len())
                    @if skipped > 0 { ", " (skipped) " skipped" }
                } {
                    @for step in STEPS {
                        @let passed = ui.progress.passed(step).filter(|_| Stage::At(step) < self.stage);
                        span.done[passed == Some(Passed::Done)].skipped[passed == Some(Passed::Skipped)].here[Stage::At(step) == self.stage] {}
                    }
                }
            }
            div.card #table {
                @match (self.stage, &self.table) {
                    (Stage::At(step), Some(table)) => (self.game(ui, play, step, table)),
                    _ => (self.question(ui, play)),
                }
                div.row.centred.tight #controls {
                    @match self.stage {
                        Stage::At(step) if step != Step::Worth => {
                            @if self.table.as_ref().is_some_and(|table| table.game.winner().is_none()) { (play.hint_button(ui)) }
                            @if !self.is_won() { (play.button(ui, "Skip", Control::Walk(self.stage.next())).quiet()) }
                            (leave)
                        },
                        Stage::At(_) => {
                            @if !ui.hides_solutions() { (play.button(ui, "Tell me", Control::Walk(Stage::Found)).quiet()) }
                            (leave)
                        },
                        Stage::Found => {
                            (play.button(ui, "Play a game", Control::Deal(Level::Medium)).quiet())
                            (play.button(ui, "Take the path again", Control::Walk(Stage::default())).quiet())
                        },
                    }
                }
            }
            @if self.is_done() { (next) }
        }
    }

    fn is_won(&self) -> bool {
        self.table.as_ref().is_some_and(|Table { game, .. }| game.winner() == game.seat().learner())
    }

    /// Even on a second walk, a game shows and says only what can be seen.
    fn game(&self, ui: &Ui, play: &Play, step: Step, table: &Table) -> Markup {
        let (label, control) = match self.stage.next() {
            _ if !self.is_won() => ("Try again", Control::Restart),
            next @ Stage::At(Step::Worth) => ("Next: the rule", Control::Walk(next)),
            next => ("Next game", Control::Walk(next)),
        };
        // Where the computer opens, the learner would otherwise never see the start.
        let preface = match table.game.moves() {
            [] => String::new(),
            _ => format!("It began as {}. ", table.game.start()),
        };
        let voice = Voice { rule: Rule::Secret, preface: &preface, nudge: Some(step.nudge()) };
        let help = if table.hints_asked > 1 { hinted_digit(table) } else { Help::Nothing };
        html! {
            (goal(&table.game))
            (play.board(ui, table, Marks::Reach, voice))
            @if table.game.winner().is_none() { (play.pad(ui, table, help)) } @else {
                div.review #review {
                    p { (step.lesson(&table.game)) }
                    (play.button(ui, label, control).id("again").primary().home())
                }
            }
        }
    }

    fn question(&self, ui: &Ui, play: &Play) -> Markup {
        let tried = ui.progress.tried_worth();
        let worth = if self.is_done() { Some(Worth::RULE) } else { Worth::read(tried) };
        let marks = match worth {
            Some(_) if self.is_done() && ui.hides_solutions() && tried.is_empty() => Marks::Reach,
            Some(worth) => Marks::Worth(worth),
            None => Marks::Reach,
        };
        html! {
            p.goal { (if self.is_done() { "Who wins, before anyone moves?" } else { "The second clerk wins both of these." }) }
            div.pair {
                @for tally in if self.is_done() { RULE_TALLIES } else { QUESTION_TALLIES }.iter().filter_map(|text| text.parse::<Tally>().ok()) {
                    (board::of_tally(ui, &tally, Aim::default(), marks))
                }
            }
            @if !self.is_done() {
                label.ask for=(Field::Worth.id()) { "What must one mark be worth, to make the halves level?" }
                div.entry {
                    input id=(Field::Worth.id()) inputmode="decimal" autocomplete="off" maxlength=(WORTH_LENGTH)
                        value=(self.typed.as_deref().unwrap_or(tried)) data-home;
                    (play.button(ui, "Try it", Control::TryWorth).primary())
                }
            }
            div.verdict #play-status role="status" tabindex="-1" data-home[self.is_done()] {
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
}
