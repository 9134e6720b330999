//! Draws the guided path (a series of games and questions that lead to the rule for who wins) and
//! the rule's proof, and handles their controls. Both are sequences of steps. The learner's current
//! step, and what they have entered there, are kept in the saved progress.

mod blanks;
mod ending;
mod games;
mod parts;
mod plans;
mod rule;
mod sliders;
pub mod what_if;

use fair_tally_practice::path::PathGame;
use fair_tally_practice::plan::Tested;
use fair_tally_practice::proof::ProofQuestion;
use fair_tally_practice::route::{Bookmark, Part, Step};
use fair_tally_practice::worth::Worth;
use fair_tally_progress::{Passed, StepInput};
use maud::{Markup, html};

use super::active_game::ActiveGame;
use crate::action::Field;
use crate::context::Context;
use crate::control::RouteControl;
use crate::effect::Effect;
use crate::parts::ui::Ui;

/// When the learner's plan fails its test, the page replays a game that the plan loses. This is the
/// delay between the moves of that replay, in milliseconds.
const MOVE_MS: u32 = 900;

/// The unsaved state of the current step of the guided path or the proof. A reload loses it.
#[derive(Default)]
pub struct RouteView {
    /// The text that the learner has typed, but not yet submitted with "Try it", in answer to the
    /// question of what number a mark should count as.
    typed_worth: Option<String>,
    /// How many times Hint was pressed in the current exercise. The guided games don't use this
    /// field: they count their hints in `ActiveGame`.
    hints_asked: usize,
    /// When the learner's plan loses, the page replays the lost game move by move. This is how many
    /// moves are still to be shown.
    moves_to_show: usize,
    /// How many of the answers in "Explain it" the learner has asked to see.
    answers_shown: usize,
}

impl RouteView {
    pub fn type_worth(&mut self, text: &str) {
        self.typed_worth = Some(text.chars().take(rule::WORTH_LENGTH).collect());
    }

    /// Saves the new value of a select or a slider.
    pub fn fill_blank(&mut self, step: Step, blank: usize, value: &str, cx: &mut Context) {
        let mut work = StepInput { is_checked: false, ..cx.progress().step_input(step) };
        work.chosen[blank] = blanks::choices(step, blank)
            .iter()
            .position(|choice| choice == value)
            .map(|place| place as u8);
        cx.store.edit().save_step_input(step, work, cx.now);
        // Hide the hint when the learner edits a plan, because the result of testing the plan will
        // appear in the same place. The exercises with a `ProofQuestion` have a slider instead of a
        // plan, and their hint stays while the slider moves.
        if ProofQuestion::of(step).is_none() {
            self.hints_asked = 0;
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.moves_to_show = self.moves_to_show.saturating_sub(1);
        if self.moves_to_show > 0 {
            cx.effects.push(Effect::Timer { ms: MOVE_MS });
        }
    }

    pub fn show_next_hint(&mut self) {
        self.hints_asked += 1;
    }

    pub fn show_answer(&mut self, cx: &mut Context) {
        if let Some(&id) = ending::ANSWER_IDS.get(self.answers_shown) {
            self.answers_shown += 1;
            cx.effects.extend([Effect::Focus(id), Effect::Reveal(id)]);
        }
    }

    pub fn press(&mut self, step: Step, control: RouteControl, cx: &mut Context) {
        let mut work = cx.progress().step_input(step);
        match control {
            RouteControl::Hint => {
                self.show_next_hint();
                return;
            }
            RouteControl::Answer(choice) => {
                work.chosen[sliders::ANSWER] = Some(choice);
                if ProofQuestion::of(step).is_some_and(|question| question.correct == choice) {
                    cx.effects.push(Effect::Focus("again"));
                }
            }
            RouteControl::TryDigit(digit) => {
                work.chosen[0] = Some(digit);
                cx.effects.push(Effect::FocusTask);
            }
            RouteControl::TryWorth => {
                let Some(typed) = self.typed_worth.take() else { return };
                if Worth::read(&typed) == Some(Worth::RULE) {
                    cx.learn_the_rule();
                }
                work.typed = typed;
            }
            RouteControl::Predict(clerk) => {
                let Some(open) = work.chosen.iter_mut().find(|chosen| chosen.is_none()) else {
                    return;
                };
                *open = Some(clerk as u8);
                work.is_checked = true;
                cx.effects.push(Effect::FocusTask);
            }
            RouteControl::NextPrediction => {
                work.is_checked = false;
                self.hints_asked = 0;
                cx.effects.push(Effect::FocusTask);
            }
            RouteControl::TestPlan => {
                work.is_checked = true;
                self.test_plan(step, &work, cx);
            }
        }
        cx.store.edit().save_step_input(step, work, cx.now);
    }

    fn test_plan(&mut self, step: Step, work: &StepInput, cx: &mut Context) {
        self.hints_asked = 0;
        self.moves_to_show = 0;
        cx.ask_for_the_rule();
        match blanks::plan(step, work).map(|plan| plan.test()) {
            None => {
                let empty = work.chosen.iter().position(Option::is_none).unwrap_or_default();
                cx.effects.push(Effect::Focus(Field::Blank(empty).id()));
            }
            Some(Tested::Loses(game)) => {
                self.moves_to_show = game.moves().len();
                cx.effects.push(Effect::Timer { ms: MOVE_MS });
            }
            Some(Tested::Holds { .. }) => cx.effects.push(Effect::FocusTask),
        }
    }

    pub fn view(&self, ui: &Ui, part: Part, active: Option<&ActiveGame>) -> Markup {
        if let (Part::Proof, Some(what_if)) = (part, ui.progress.what_if()) {
            return what_if::view(ui, what_if);
        }
        let bookmark = ui.progress.bookmark(part);
        let task = match bookmark {
            Bookmark::At(step) => self.task(ui, step, active),
            Bookmark::Finished if part == Part::Path => rule::end_of_path(ui),
            Bookmark::Finished => ending::view(ui, self.answers_shown),
        };
        html! {
            div.path-head #path { h2 { (title(part, bookmark)) } (dots(ui, part, bookmark)) }
            div.card #table { (task) }
        }
    }

    fn task(&self, ui: &Ui, step: Step, active: Option<&ActiveGame>) -> Markup {
        let work = ui.progress.step_input(step);
        if let Some(question) = ProofQuestion::of(step) {
            return sliders::view(ui, question, &work, self.hints_asked > 0);
        }
        match step {
            Step::Worth => rule::worth(ui, &work, self.typed_worth.as_deref()),
            Step::Predictions => rule::predictions(ui, &work, self.hints_asked > 0),
            Step::SecondPlan | Step::FirstPlan => {
                plans::view(ui, step, &work, self.hints_asked, self.moves_to_show)
            }
            _ => PathGame::of(step)
                .zip(active)
                .map(|(game, active)| games::view(ui, game, active, &work))
                .unwrap_or_default(),
        }
    }
}

fn title(part: Part, bookmark: Bookmark) -> &'static str {
    match (part, bookmark) {
        (Part::Path, _) => "Find the rule",
        (Part::Proof, Bookmark::At(step)) if step < Step::FirstPlan => "Keep the totals equal",
        (Part::Proof, Bookmark::At(_)) => "Keep the totals apart",
        (Part::Proof, Bookmark::Finished) => "Prove it",
    }
}

/// Draws a dot for each step, which shows whether that step is done, skipped, current or still to
/// come.
fn dots(ui: &Ui, part: Part, bookmark: Bookmark) -> Markup {
    let steps = part.steps();
    let is_behind = |step| Bookmark::At(step) < bookmark;
    let is_kept = |step| ui.progress.is_revisiting(part) && Bookmark::At(step) != bookmark;
    let passed = |step| ui.progress.passed(step).filter(|_| is_behind(step) || is_kept(step));
    let skipped = steps.iter().filter(|&&step| passed(step) == Some(Passed::Skipped)).count();
    let place = steps.iter().position(|&step| Bookmark::At(step) == bookmark);
    html! {
        span.steps role="img" aria-label={
            @match place { Some(place) => { "Step " (place + 1) " of " (steps.len()) }, None => "Finished" }
            @if skipped > 0 { ", " (skipped) " skipped" }
        } {
            @for &step in steps {
                span.done[passed(step) == Some(Passed::Done)].skipped[passed(step) == Some(Passed::Skipped)].here[Bookmark::At(step) == bookmark] {}
            }
        }
    }
}
