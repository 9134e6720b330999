//! A game off the path, with all else that Play offers a step away.

use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::activity::is_on_the_path;
use super::board::{StatusWords, board, button, goal, hint_button, hinted_digit, pad};
use super::review;
use super::table::Table;
use crate::app::control::{Control, Fold, PlayControl};
use crate::app::parts::bars::Marks;
use crate::app::parts::entry;
use crate::app::parts::picker::Help;
use crate::app::parts::ui::{Ui, alert};
use crate::practice::game::{Difficulty, Seat};
use crate::progress::Switch;
use crate::reading::link::View;
use crate::words::{capitalised, shortened};

/// How many unfinished games are offered.
const LISTED_GAMES: usize = 6;

pub fn view(ui: &Ui, table: &Table) -> Markup {
    html! {
        div.card #table {
            (game(ui, table))
            @if ui.is_open(Fold::More) && !ui.is_compact() { (more(ui, table)) }
        }
    }
}

pub fn unplayable(ui: &Ui) -> Markup {
    html! {
        div.card #table {
            p { "This tally can't be played. Put it right, or deal a game." }
            (typed(ui))
            (deals(ui))
        }
    }
}

fn game(ui: &Ui, table: &Table) -> Markup {
    let game = &table.game;
    // With Guess first on, an untouched game says nothing of who should win it.
    let is_unguessed = ui.progress.is_on(Switch::GuessFirst)
        && table.level.is_none()
        && game.winner().is_none()
        && ui.progress.guess_on(game.start().as_str()).is_none();
    let marks = if is_unguessed { Marks::Reach } else { ui.rule.into() };
    let shows_digits = ui.progress.is_on(Switch::ShowDigits) && !is_unguessed;
    let help = if shows_digits { Help::EveryDigit } else { hinted_digit(table) };
    let swap = game.seat().learner().filter(|_| game.is_lost_from_the_start() && !ui.is_compact());
    let offers_swap = swap.is_some() && !is_unguessed && !game.has_own_moves();
    let preface = if offers_swap { "Your side can't beat best play here. " } else { "" };
    let undo = game.undo_point().map(|_| Control::Play(PlayControl::Undo));
    html! {
        (goal(game))
        (board(ui, table, marks, StatusWords { rule: ui.rule, preface, nudge: None }))
        @if game.winner().is_some() { (review::view(ui, table)) } @else { (pad(ui, table, help)) }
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
                "There is no room for another unfinished game this long, so a move here drops the one on "
                code { (shortened(saved.tally(), 20)) } ". An export would keep it."
            }
        }
    }
}

fn more(ui: &Ui, table: &Table) -> Markup {
    let game = &table.game;
    let others = || {
        let saved = ui.progress.saved_games();
        saved.filter(|(slot, saved)| {
            saved.is_under_way && !is_on_the_path(slot) && *slot != table.slot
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
            // Otherwise the way to play a tally of one's own is through Solve.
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
        div.row role="group" aria-label="Deal" {
            span.label { "New game" }
            @for level in Difficulty::iter() { (button(ui, &capitalised(level.into_str()), PlayControl::Deal(level))) }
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
