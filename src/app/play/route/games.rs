//! Draws one game of the guided path, and the question that follows a win. The learner is meant to
//! discover the rule for who wins from these games, so the hints and explanations never state that
//! rule, even to a learner who already knows it.

use fair_tally::Position;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::path::{NO_DIGIT, PathGame};
use fair_tally_practice::route::{Bookmark, Part, Step};
use fair_tally_progress::{Passed, StepInput};
use maud::{Markup, html};

use super::parts::{control, leave, next, row, skip};
use crate::control::{PlayControl, RouteControl};
use crate::parts::bars::MarkStyle;
use crate::parts::picker::{self, PadHint};
use crate::parts::ui::{Ui, news};
use crate::play::active_game::ActiveGame;
use crate::play::board::{StatusWords, board, button, goal, hint_button, hinted_digit, pad};
use crate::play::review;

pub fn view(ui: &Ui, path_game: &PathGame, active: &ActiveGame, work: &StepInput) -> Markup {
    let game = &active.game;
    if game.winner() == game.seat().learner() {
        return follow_up(ui, path_game, active, work.chosen[0]);
    }
    // If the computer moves first, the board already has its digit when the learner first sees it.
    // So the status line says what the starting tally was.
    let preface = if game.moves().len() == 1 {
        format!("The tally was {}. ", game.start())
    } else {
        String::new()
    };
    let words = StatusWords {
        rule: Rule::Secret,
        preface: &preface,
        first_hint: Some(path_game.first_hint),
    };
    // In a game with one move for the learner, naming the winning move would leave them nothing to
    // find. In a longer game, they are told which move would have won, and play on from there.
    let is_long = Position::of(game.start()).marks_left() > 2;
    let again = if is_long {
        button(ui, "Try again from here", PlayControl::TryAgain)
    } else {
        button(ui, "Try again", PlayControl::Restart)
    };
    let help = if active.hints_asked > 1 { hinted_digit(active) } else { PadHint::Nothing };
    html! {
        (goal(game))
        (board(ui, active, MarkStyle::Range, words))
        @if game.winner().is_none() {
            (pad(ui, active, help))
            (row(html! { (hint_button(ui)) (skip(ui)) (leave(ui, Part::Path)) }))
        } @else {
            div.review #review {
                p { (review::what_went_wrong(active, Rule::Secret)) @if is_long { (review::what_would_have_won(active)) } }
                (again.id("again").primary().task())
            }
            (row(html! { (skip(ui)) (leave(ui, Part::Path)) }))
        }
    }
}

/// Draws the follow-up question that the learner gets after winning a guided game. The answer is a
/// digit. `tried` is their latest answer, and the board shows the result of playing that digit.
fn follow_up(ui: &Ui, path_game: &PathGame, active: &ActiveGame, tried: Option<u8>) -> Markup {
    let follow_up = path_game.follow_up(&active.game);
    let is_correct = tried.is_some_and(|digit| follow_up.is_correct(digit));
    let shown = tried.map_or_else(|| active.game.clone(), |digit| follow_up.shown(digit));
    let is_last = path_game.step.next() == Bookmark::At(Step::Worth);
    // If the question is about a new game, that game's board follows the question.
    let shows_new_game = tried.is_none() && !follow_up.game.moves().is_empty();
    let try_digit = |digit| control(RouteControl::TryDigit(digit));
    html! {
        p.goal #goal { "The tally was " span.whole { (active.game.start()) } "." }
        @if shows_new_game { div.picture { (picker::board_of(ui, &shown)) } }
        @else { (picker::read_only(ui, &shown, MarkStyle::Range)) }
        div.verdict.status[!shows_new_game] #play-status role="status" tabindex="-1" data-task[!is_correct] {
            @match tried {
                Some(_) if is_correct => { (news(Ok("Correct"))) p { (path_game.lesson) } },
                Some(digit) => p { strong.bad { "✗ Not correct. " } (follow_up.objection(digit)) " " },
                None => (news(Ok("You win"))),
            }
            @if !is_correct { p { @if tried.is_none() { "One more question. " } strong { (follow_up.question) } } }
        }
        @if shows_new_game { div.picture #new-game { (picker::board_of(ui, &follow_up.game)) } }
        @if is_correct {
            div.review #review { (next(ui, Part::Path, if is_last { "Next: the rule" } else { "Next game" }).task()) }
            (row(html! { (leave(ui, Part::Path)) }))
        } @else {
            (picker::digits(ui, shown.rules(), "Your answer", &try_digit, &|_| None))
            // The learner won the game, so the step counts as done even if this question is
            // skipped.
            (row(html! {
                @if follow_up.may_have_no_digit() { (ui.button("No digit loses", try_digit(NO_DIGIT))) }
                (button(ui, "Skip", PlayControl::Pass(Passed::Done)).quiet())
                (leave(ui, Part::Path))
            }))
        }
    }
}
