//! What takes the pad's place when a game is over: why it went that way, and what to play next.

use maud::{Markup, html};

use super::board::button;
use super::table::Table;
use crate::app::control::PlayControl;
use crate::app::parts::ui::Ui;
use crate::practice::explain::{Rule, move_words, why_it_ended_so, why_move, winning_words};
use crate::practice::game::{Difficulty, Seat};
use crate::words::grouped;

pub fn view(ui: &Ui, table: &Table) -> Markup {
    let game = &table.game;
    let loser = game.seat().learner().filter(|&learner| game.winner() != Some(learner));
    let harder = table.level.and_then(Difficulty::harder);
    let (label, control) = match (table.throw, loser, harder) {
        (Some(_), ..) => ("Try again from here", PlayControl::TryAgain),
        // The author of an article chose this game and this side.
        _ if ui.is_compact() && table.level.is_none() => ("Play again", PlayControl::Restart),
        (None, Some(loser), _) => ("Swap sides", PlayControl::Sit(Seat::As(loser.other()))),
        (None, None, Some(harder)) => ("Try a harder one", PlayControl::Deal(harder)),
        (None, None, None) => {
            ("Another game", PlayControl::Deal(table.level.unwrap_or(Difficulty::Easy)))
        }
    };
    html! {
        div.review #review {
            p {
                @if let Some(throw) = table.throw {
                    (what_went_wrong(table, ui.rule)) " What wins: " (winning_words(throw.before.into(), throw.clerk)) "."
                } @else {
                    @if loser.is_some() { strong { "No move threw this game. " } }
                    (why_it_ended_so(game, ui.rule))
                }
            }
            (button(ui, label, control).id("again").primary().task())
        }
    }
}

/// The move that threw the game, if one did.
pub fn what_went_wrong(table: &Table, rule: Rule) -> Markup {
    let Some(throw) = table.throw else { return html! {} };
    let thrown = table.game.as_move(throw.placed);
    html! {
        strong {
            "Move " (grouped(throw.number as u64 + 1))
            @if table.game.seat() == Seat::Both { ", by the " (throw.clerk.name()) " clerk," }
            " threw the game: "
        }
        (move_words(thrown)) ". " (why_move(throw.before, throw.clerk, thrown, rule))
    }
}
