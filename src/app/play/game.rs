//! Draws an ordinary game, as opposed to one of the guided games that lead to the rule. The rarely
//! used controls are under the "More" button.

use fair_tally_practice::game::{Difficulty, Seat};
use fair_tally_progress::Switch;
use fair_tally_reading::link::View;
use fair_tally_reading::words::{capitalised, shortened};
use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::active_game::ActiveGame;
use super::activity::is_on_the_path;
use super::board::{StatusWords, board, button, goal, hint_button, hinted_digit, pad};
use super::review;
use crate::control::{Control, Fold, PlayControl};
use crate::parts::bars::MarkStyle;
use crate::parts::entry;
use crate::parts::picker::PadHint;
use crate::parts::ui::{Ui, alert};

/// At most this many unfinished games are listed under "More".
const LISTED_GAMES: usize = 6;

pub fn view(ui: &Ui, active: &ActiveGame) -> Markup {
    html! {
        div.card #table {
            (game(ui, active))
            @if ui.is_open(Fold::More) && !ui.is_compact() { (more(ui, active)) }
        }
    }
}

pub fn unplayable(ui: &Ui) -> Markup {
    html! {
        div.card #table {
            p { "This tally can't be played. Correct it, or start a new game." }
            (typed(ui))
            (deals(ui))
        }
    }
}

fn game(ui: &Ui, active: &ActiveGame) -> Markup {
    let game = &active.game;
    // If the "Guess first" setting is on, and the learner hasn't yet guessed who wins this tally,
    // hide everything that would reveal the winner, such as which digits win.
    let is_unguessed = ui.progress.is_on(Switch::GuessFirst)
        && active.difficulty.is_none()
        && game.winner().is_none()
        && ui.progress.guess_on(game.start().as_str()).is_none();
    let marks = if is_unguessed { MarkStyle::Range } else { ui.rule.into() };
    let shows_digits = ui.progress.is_on(Switch::ShowDigits) && !is_unguessed;
    let help = if shows_digits { PadHint::EveryDigit } else { hinted_digit(active) };
    let swap = game.seat().learner().filter(|_| game.is_lost_from_the_start() && !ui.is_compact());
    let offers_swap = swap.is_some() && !is_unguessed && !game.has_own_moves();
    let preface = if offers_swap { "The computer can always win this tally. " } else { "" };
    let undo = game.undo_point().map(|_| Control::Play(PlayControl::Undo));
    html! {
        (goal(game))
        (board(ui, active, marks, StatusWords { rule: ui.rule, preface, first_hint: None }))
        @if game.winner().is_some() { (review::view(ui, active)) } @else { (pad(ui, active, help)) }
        @if !ui.is_compact() {
            div.row.centred.tight #controls {
                @if game.winner().is_none() { (hint_button(ui)) }
                @match swap.filter(|_| offers_swap && game.winner().is_none()) {
                    Some(clerk) => (button(ui, "Swap sides", PlayControl::Sit(Seat::As(clerk.other()))).id("swap").quiet()),
                    None => (ui.button_if("Undo", undo).id("undo").quiet()),
                }
                (ui.button("More…", Control::Fold(Fold::More)).id("more").quiet().expanded(ui.is_open(Fold::More)))
            }
        }
        @if let Some(saved) = ui.progress.game_at_risk(game).filter(|_| game.winner().is_none()) {
            p.notice {
                "Only one unfinished game of this length can be saved. If you move here, the page drops your game on "
                code { (shortened(saved.tally(), 20)) } ". To keep that game, first choose Export in Progress."
            }
        }
    }
}

fn more(ui: &Ui, active: &ActiveGame) -> Markup {
    let game = &active.game;
    let others = || {
        let saved = ui.progress.saved_games();
        saved.filter(|(slot, saved)| {
            saved.is_under_way && !is_on_the_path(slot) && *slot != active.slot
        })
    };
    html! {
        div.more #set-up {
            div.row {
                (button(ui, "Restart", PlayControl::Restart))
                @if game.winner().is_none() { (button(ui, "Play it out", PlayControl::PlayOut)) }
                (ui.switch(Switch::ShowDigits, "Show which digits win"))
            }
            div.row role="group" aria-label="Play as" {
                span.label { "Play as" }
                @for seat in Seat::ALL {
                    @let label = seat.learner().map_or("Two players".to_owned(), |clerk| capitalised(clerk.name()) + " clerk");
                    (button(ui, &label, PlayControl::Sit(seat)).pressed(seat == game.seat()))
                }
            }
            (deals(ui))
            // The tally box is shown here only if the Solve view is unavailable. Otherwise the
            // learner types a tally in that view, and presses "Play it".
            @if !ui.options.offers(View::Solve) { (typed(ui)) }
            @if others().next().is_some() {
                div.row.tight role="group" aria-label="Unfinished" {
                    span.label { "Unfinished" }
                    @for (slot, saved) in others().take(LISTED_GAMES) {
                        (button(ui, &shortened(saved.tally(), 16), PlayControl::Resume(slot.to_owned())).class("quiet chip"))
                    }
                }
            }
        }
    }
}

fn deals(ui: &Ui) -> Markup {
    html! {
        div.row role="group" aria-label="New game" {
            span.label { "New game" }
            @for difficulty in Difficulty::iter() { (button(ui, &capitalised(difficulty.into_str()), PlayControl::Deal(difficulty))) }
        }
    }
}

fn typed(ui: &Ui) -> Markup {
    let start = ui.tally_box.playable().map(|_| Control::Play(PlayControl::Typed));
    html! {
        (entry::view(ui, html! { (ui.button_if("Start", start).id("start")) }))
        @if ui.tally_box.reading().is_ok() && ui.tally_box.playable().is_none() {
            (alert("A game needs a tally with at least one ? mark."))
        }
    }
}
