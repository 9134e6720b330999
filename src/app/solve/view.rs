//! Draws the Solve view: the tally box, the board, who wins, some tallies to try, and the lesson
//! (the problem statement, hints, explanation and solutions).

use fair_tally::{ByHalf, Clerk};
use fair_tally_judge::{Language, Solution};
use fair_tally_progress::{Guess, Switch};
use fair_tally_reading::link::View;
use fair_tally_reading::words::{grouped, shortened};
use fair_tally_reading::{Cause, Puzzle, ReadError, Reading};
use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::{Solve, example};
use crate::control::{Control, Copyable, Fold, SolveControl};
use crate::lesson::{EXAMPLES, Lesson};
use crate::parts::bars::{Bars, MarkStyle};
use crate::parts::ui::{Ui, clerk_wins};
use crate::parts::{board, entry};

impl Solve {
    pub fn view(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        let (tally_box, is_hidden) = (ui.tally_box, self.awaits_a_guess(ui.cx));
        let marks = match is_hidden {
            false => ui.rule.into(),
            true if tally_box.playable().is_some() => MarkStyle::Asked,
            // The learner has to guess who wins. If the tally has no marks, its two sums would give
            // the answer away, so they are hidden.
            true => MarkStyle::Hidden,
        };
        if tally_box.text().is_empty() {
            return html! { (entry::view(ui, html! {})) (example::view(ui)) };
        }
        html! {
            (entry::view(ui, html! {}))
            div.card #answer {
                @match &self.why {
                    Some(why) => (why.picture(ui)),
                    None => (picture(ui, marks)),
                }
                div.verdict.unseen[self.why.as_ref().is_some_and(|why| !why.shows_the_verdict())] #verdict role="status" {
                    @match tally_box.reading() {
                        Ok(_) if is_hidden => { p.headline { "Who wins?" } " " p.note { "Both clerks play their best." } },
                        Ok(reading) => (verdict(ui, reading)),
                        Err(error) => p.note { (prompt(error)) },
                    }
                }
                @if is_hidden {
                    (ui.clerk_buttons(&|clerk| Control::Solve(SolveControl::Guess(clerk))))
                } @else {
                    @if let Some(why) = &self.why { (why.player(ui)) }
                    (self.buttons(ui))
                }
                @if let Some(why) = self.why.as_ref().filter(|_| !ui.is_compact()) { (why.workings(ui, lesson)) }
            }
        }
    }

    /// Draws the lower part of the Solve view: some tallies to try, and then the problem statement,
    /// hints, explanation and solutions.
    pub fn below(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        html! {
            div.row.tight #examples {
                span.label { "Examples" }
                @for example in EXAMPLES { (chip(ui, example)) }
                (ui.button("Surprise me", Control::Solve(SolveControl::Surprise)).quiet())
                span.guess-first { (ui.switch(Switch::GuessFirst, "Guess first")) " " span.note { "(hides the winner)" } }
            }
            @if ui.progress.recent().next().is_some() {
                div.row.tight #recent role="group" aria-label="Recent" {
                    span.label { "Recent" }
                    @for plain in ui.progress.recent() { (chip(ui, plain)) }
                }
            }
            div #lesson { h2.unseen { "The lesson" } (self.lesson(ui, lesson)) }
        }
    }

    fn buttons(&self, ui: &Ui) -> Markup {
        let tally_box = ui.tally_box;
        let has_guessed = tally_box.plain().is_some_and(|plain| guess_on(ui, plain).is_some());
        let play = ui.button("Play it", Control::PlayTyped).id("play-it");
        html! {
            div.row.centred #next {
                @if has_guessed { (ui.button("Another", Control::Solve(SolveControl::Surprise)).id("another").primary()) }
                @if ui.options.offers(View::Play) && tally_box.playable().is_some() {
                    (if has_guessed || self.why.is_some() { play } else { play.primary() })
                }
                @if tally_box.tally().is_some() {
                    (ui.button("Why?", Control::Solve(SolveControl::Why)).id("why").expanded(self.why.is_some()))
                }
            }
        }
    }

    fn lesson(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        html! {
            (lesson.problem(ui))
            (lesson.hints(ui))
            @if !ui.hides_the_rule() {
                (ui.fold(Fold::Idea, "The idea", &|| lesson.idea(ui)))
                (ui.fold(Fold::Solutions, "Solutions", &|| html! {
                    div.row {
                        @for solution in Language::iter().map(Solution::In) {
                            (ui.button(solution.title(), Control::Solve(SolveControl::Solution(solution))).pressed(solution == self.solution))
                        }
                    }
                    (lesson.listing(ui, self.solution, None))
                    div { (ui.copy_button("Copy code", Copyable::Solution)) }
                }))
                (lesson.search(ui))
            }
        }
    }
}

fn picture(ui: &Ui, marks: MarkStyle) -> Markup {
    match ui.tally_box.reading().map(|reading| &reading.puzzle) {
        Ok(Puzzle::Tally(tally)) => board::of_tally(ui, tally, marks),
        Ok(Puzzle::Weights(weights)) => board::of_weights(ui, weights, marks),
        Err(error) => html! {
            (board::of_unfinished(ui, if let Cause::OddLength { so_far } = &error.cause { so_far } else { "" }))
            // There is no valid tally to chart yet. An invisible bar chart reserves the space, so
            // that the layout doesn't jump while the learner types.
            div.placeholder aria-hidden="true" { (Bars::of(ByHalf::default(), marks).unfinished().view()) }
        },
    }
}

fn prompt(error: &ReadError) -> &'static str {
    match error.cause {
        Cause::Empty => "A tally is a row of digits and ? marks.",
        Cause::OddLength { .. } => "Keep going: a tally needs an even number of characters.",
        _ if error.is_half_typed() => "Keep going…",
        _ => "The answer appears here once the tally can be read.",
    }
}

/// Returns the learner's guess at who wins the tally `plain`, but only while the "Guess first"
/// setting is on.
fn guess_on(ui: &Ui, plain: &str) -> Option<Guess> {
    ui.progress.guess_on(plain).filter(|_| ui.progress.is_on(Switch::GuessFirst))
}

fn verdict(ui: &Ui, Reading { puzzle, plain, .. }: &Reading) -> Markup {
    let winner = puzzle.winner();
    let quote = if matches!(puzzle, Puzzle::Tally(_)) { "\"" } else { "" };
    html! {
        (clerk_wins(winner))
        @match guess_on(ui, plain) {
            Some(guess) if guess.clerk == winner => p.good { "✓ Your guess was correct. Streak: " (grouped(guess.run)) "." },
            Some(guess) => p.bad { "✗ Not correct. You guessed the " (guess.clerk.name()) " clerk." },
            None => p.note {
                code { "sum_game(" (quote) (shortened(plain, 20)) (quote) ")" } " is " strong { (winner == Clerk::First) }
            },
        }
        @if let Puzzle::Weights(_) = puzzle {
            " " p.note { "This is a list of weights in two piles. The first clerk wins if the piles have different sums." }
        }
    }
}

fn chip(ui: &Ui, plain: &str) -> Markup {
    html! { (ui.button(&shortened(plain, 16), Control::Put(plain.to_owned())).class("quiet chip")) }
}
