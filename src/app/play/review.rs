//! Draws the review that replaces the keypad of digits when a game is over. The review explains the
//! result, and offers another game.

use fair_tally_practice::explain::{Rule, why_blunder_lost, why_game_ended, winning_words};
use fair_tally_practice::game::{Difficulty, Seat};
use fair_tally_reading::words::grouped;
use maud::{Markup, html};

use super::active_game::ActiveGame;
use super::board::button;
use crate::control::PlayControl;
use crate::parts::ui::Ui;

pub fn view(ui: &Ui, active: &ActiveGame) -> Markup {
    let game = &active.game;
    let loser = game.seat().learner().filter(|&learner| game.winner() != Some(learner));
    let harder = active.difficulty.and_then(Difficulty::harder);
    let (label, control) = match (active.blunder, loser, harder) {
        (Some(_), ..) => ("Try again from here", PlayControl::TryAgain),
        // Offer the same game again if the page that embeds us chose the tally and the clerk. We
        // assume that it did if the element has the `compact` option and the tally wasn't
        // generated.
        _ if ui.is_compact() && active.difficulty.is_none() => ("Play again", PlayControl::Restart),
        (None, Some(loser), _) => ("Swap sides", PlayControl::Sit(Seat::As(loser.other()))),
        (None, None, Some(harder)) => ("Try a harder game", PlayControl::Deal(harder)),
        (None, None, None) => {
            ("Another game", PlayControl::Deal(active.difficulty.unwrap_or(Difficulty::Easy)))
        }
    };
    html! {
        div.review #review {
            p {
                @if active.blunder.is_some() {
                    (what_went_wrong(active, ui.rule)) (what_would_have_won(active))
                } @else {
                    @if loser.is_some() { strong { "You made no mistake: your side could not win. " } }
                    (why_game_ended(game, ui.rule))
                }
            }
            (button(ui, label, control).id("again").primary().task())
        }
    }
}

/// Names and explains the blunder that decided the game, if there was one.
pub fn what_went_wrong(active: &ActiveGame, rule: Rule) -> Markup {
    let Some(blunder) = active.blunder else { return html! {} };
    html! {
        strong { "Move " (grouped(blunder.number as u64 + 1)) " of the game was the mistake. " }
        (why_blunder_lost(&active.game, blunder, rule))
    }
}

/// Names the moves that would have won in place of the blunder, if there was one.
pub fn what_would_have_won(active: &ActiveGame) -> Markup {
    let Some(blunder) = active.blunder else { return html! {} };
    let moves = winning_words(active.game.rules(), blunder.before.into(), blunder.clerk);
    html! { " To win, write " (moves) "." }
}
