//! Solve: the verdict on whatever is in the tally box.

use maud::{Markup, html};

use crate::progress::Switch;
use crate::reading::link::View;
use crate::reading::{Cause, Puzzle, Reading};
use crate::web::page::action::{Action, SolveAction, TallyAction};
use crate::web::page::shared::{Outcome, Shared};
use crate::web::page::statement::EXAMPLES;
use crate::web::page::ui::{Ui, badge};
use crate::web::page::{board, glue, tally_box};
use crate::words::{capitalised, shortened};
use crate::{Clerk, Position, solver::deal};

#[derive(Default)]
pub struct Solve {
    /// The learner's guess, and the number of the puzzle that it was for.
    guess: Option<(Clerk, u32)>,
    /// The number of a puzzle whose answer the learner has come to see.
    revealed: Option<u32>,
}

impl Solve {
    pub fn update(&mut self, shared: &mut Shared, action: SolveAction) {
        match action {
            SolveAction::Surprise => {
                let tally = deal::surprise(&mut shared.dice);
                tally_box::update(shared, TallyAction::Replace(tally.to_string()));
            }
            SolveAction::Guess(clerk) => {
                let Some(reading) = shared.reading().filter(|_| self.is_hidden(shared)) else {
                    return;
                };
                let (success, now) = (reading.puzzle.winner() == clerk, glue::now());
                let tally = Some(reading.plain.clone());
                self.guess = Some((clerk, shared.typed.puzzle_number));
                shared.store.change(move |progress| progress.guess(success, now));
                shared.outcomes.push(Outcome { view: View::Solve, success, tally });
                shared.focus("another");
            }
        }
    }

    fn guess(&self, shared: &Shared) -> Option<Clerk> {
        self.guess
            .filter(|&(_, puzzle)| puzzle == shared.typed.puzzle_number)
            .map(|(clerk, _)| clerk)
    }

    /// Whether the verdict waits for a guess.
    pub fn is_hidden(&self, shared: &Shared) -> bool {
        shared.progress().is_on(Switch::GuessFirst)
            && self.guess(shared).is_none()
            && self.revealed != Some(shared.typed.puzzle_number)
    }

    pub fn reveal(&mut self, shared: &Shared) {
        self.revealed = Some(shared.typed.puzzle_number);
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let shared = ui.shared;
        let reading = shared.reading();
        let beside = html! {
            (ui.switch(Switch::GuessFirst, "Guess first"))
            @if let Some(reading) = reading.filter(|_| !self.is_hidden(shared)) {
                @let winner = reading.puzzle.winner().name();
                span class=(winner) aria-hidden="true" data-echo={ (capitalised(winner)) " clerk wins" } {}
            }
        };
        html! {
            (tally_box::view(ui, beside))
            div.row #examples {
                span.label { "Try" }
                @for example in EXAMPLES { (chip(ui, example)) }
                (ui.button("Surprise me", Action::Solve(SolveAction::Surprise)))
            }
            div.card #answer {
                @match &shared.typed.reading {
                    Ok(Reading { puzzle: Puzzle::Tally(tally), .. }) => (board::of_tally(ui, tally)),
                    Ok(Reading { puzzle: Puzzle::Weights(weights), .. }) => (board::of_weights(ui, weights)),
                    Err(error) => (board::of_unfinished(ui, match &error.cause {
                        Cause::OddLength { so_far } => so_far,
                        _ => "",
                    })),
                }
                div.verdict #verdict role="status" { (self.verdict(shared)) }
                div.row.centred #next {
                    @if reading.is_some() && self.is_hidden(shared) {
                        (ui.clerk_buttons(|clerk| Action::Solve(SolveAction::Guess(clerk))))
                    } @else if reading.is_some() {
                        @if self.guess(shared).is_some() {
                            (ui.button("Another", Action::Solve(SolveAction::Surprise)).id("another").primary())
                        }
                        @if shared.offers(View::Play) && shared.tally().is_some_and(|tally| Position::of(tally).marks_left() > 0) {
                            (ui.button("Play it", Action::PlayTyped).id("play-it"))
                        }
                        (ui.copy_link())
                    }
                }
            }
        }
    }

    fn verdict(&self, shared: &Shared) -> Markup {
        let Some(Reading { puzzle, plain, .. }) = shared.reading() else {
            return html! { p.note { "The answer appears here as you type." } };
        };
        if self.is_hidden(shared) {
            return html! { p.headline { "Who wins?" } p.note { "Both clerks play their best." } };
        }
        let winner = puzzle.winner();
        let quote = if matches!(puzzle, Puzzle::Tally(_)) { "\"" } else { "" };
        html! {
            p class={ "headline " (winner.name()) } {
                (badge(winner)) (capitalised(winner.name())) " clerk wins"
            }
            " "
            p {
                code { "sum_game(" (quote) (shortened(plain, 24)) (quote) ")" }
                " is " strong { (winner == Clerk::First) }
            }
            @if let Puzzle::Weights(_) = puzzle {
                p.note { "Two piles of weights: the first clerk wins if their totals differ." }
            }
            @if let Some(guess) = self.guess(shared) {
                " "
                @if guess == winner {
                    p.good { "✓ You guessed right. Streak: " (shared.progress().streak()) "." }
                } @else {
                    p.bad { "✗ Not this time. You guessed the " (guess.name()) " clerk." }
                }
            }
        }
    }
}

pub fn recent(ui: &Ui) -> Markup {
    let progress = ui.shared.progress();
    html! {
        @if progress.recent().next().is_some() {
            div.row #recent role="group" aria-label="Recent" {
                span.label { "Recent" }
                @for plain in progress.recent() { (chip(ui, plain)) }
            }
        }
    }
}

fn chip(ui: &Ui, plain: &str) -> Markup {
    let action = Action::Tally(TallyAction::Replace(plain.to_owned()));
    html! { (ui.button(&shortened(plain, 16), action).class("chip")) }
}
