//! Draws the parts that every game has: the learner's goal, the board, the bar chart of the two
//! halves, the status line and the keypad of digits.

use fair_tally::{Clerk, Move};
use fair_tally_practice::explain::{Rule, move_words, why_move};
use fair_tally_practice::game::{Game, Seat};
use fair_tally_reading::words::capitalised;
use maud::{Markup, html};

use super::active_game::ActiveGame;
use crate::control::{Control, PlayControl};
use crate::parts::bars::MarkStyle;
use crate::parts::picker::{PadHint, Picker};
use crate::parts::ui::{Button, Ui, badge, clerk_wins, news};

pub fn button<'a>(ui: &Ui, label: &'a str, control: PlayControl) -> Button<'a> {
    ui.button(label, Control::Play(control))
}

fn picker(active: &ActiveGame) -> Picker<'_> {
    let (game, cursor) = (&active.game, active.cursor);
    Picker {
        game,
        cursor,
        mark: cursor.mark(game),
        mistake: active.blunder.map(|blunder| blunder.placed.index),
        control: &|pick| Control::Play(PlayControl::Pick(pick)),
    }
}

pub fn hint_button(ui: &Ui) -> Button<'static> {
    ui.button_with_shortcut("Hint", Control::Play(PlayControl::Hint), 'h').id("hint").quiet()
}

/// Draws the board, the bar chart of its two halves, and the status line.
pub fn board(ui: &Ui, active: &ActiveGame, marks: MarkStyle, words: StatusWords) -> Markup {
    let game = &active.game;
    html! {
        (picker(active).picture(ui, marks))
        div.verdict.status #play-status role="status" {
            @match (game.winner(), active.hint) {
                (Some(winner), _) => { (result(game, winner)) p { (latest_moves(game)) } },
                (None, Some(play)) => p {
                    strong { "Hint: " }
                    @match words.first_hint.filter(|_| active.hints_asked == 1) {
                        Some(first_hint) => (first_hint),
                        None => (hint(game, play, words.rule)),
                    }
                },
                (None, None) => p { (words.preface) (latest_moves(game)) (turn(game)) },
            }
        }
    }
}

pub fn pad(ui: &Ui, active: &ActiveGame, help: PadHint) -> Markup {
    picker(active).pad(ui, help)
}

pub fn goal(game: &Game) -> Markup {
    html! {
        p.goal #goal {
            @if let Some(clerk) = game.seat().learner() {
                strong class=(clerk.name()) { (badge(clerk)) "You are the " (clerk.name()) " clerk." } " "
            }
            (match game.seat().learner() {
                Some(Clerk::First) => "Make the two sums different.",
                Some(Clerk::Second) => "Make the two sums equal.",
                None => "The first clerk wants different sums. The second clerk wants equal sums.",
            })
        }
    }
}

/// Options for the text of the status line during a game.
pub(super) struct StatusWords<'a> {
    pub rule: Rule,
    /// This text is shown before the description of the last move.
    pub preface: &'a str,
    /// If given, the first press of Hint shows this text, and only the second press names a move.
    pub first_hint: Option<&'a str>,
}

/// Says which key of the keypad to highlight for the current hint, such as "Write 7 in the left
/// half". The hinted digit is highlighted only while the selected mark is in the hinted half.
pub fn hinted_digit(active: &ActiveGame) -> PadHint {
    let half = active.cursor.mark(&active.game).map(|index| active.game.half_of(index));
    let hinted = active.hint.filter(|play| Some(play.half) == half);
    hinted.map_or(PadHint::Nothing, |play| PadHint::OneDigit(play.digit))
}

fn result(game: &Game, winner: Clerk) -> Markup {
    match game.seat().learner() {
        Some(learner) if learner == winner => news(Ok("You win")),
        Some(_) => news(Err("You lose")),
        None => clerk_wins(winner),
    }
}

fn turn(game: &Game) -> Markup {
    let clerk = game.to_move();
    html! {
        @match game.seat() {
            Seat::Both => strong class=(clerk.name()) { (badge(clerk)) (capitalised(clerk.name())) " clerk to move." },
            Seat::As(_) => strong { "Your move." },
        }
        @if game.moves().is_empty() && game.position().marks_left() > 1 { " Choose a ? mark, then a digit." }
    }
}

/// Describes the last move, unless the learner made it.
fn latest_moves(game: &Game) -> String {
    let Some(&placed) = game.moves().last() else { return String::new() };
    let (clerk, wrote) =
        (game.rules().mover(game.moves().len() - 1), move_words(game.as_move(placed)));
    match game.seat().learner() {
        _ if game.was_played_out() => "The computer played the rest of the game. ".to_owned(),
        Some(learner) if learner == clerk => String::new(),
        Some(_) => format!("The computer wrote {wrote}. "),
        None => format!("The {} clerk wrote {wrote}. ", clerk.name()),
    }
}

fn hint(game: &Game, play: Move, rule: Rule) -> String {
    let (position, clerk) = (game.position(), game.to_move());
    if game.rules().winner(position, clerk) == clerk {
        format!(
            "Write {}. {}",
            move_words(play),
            why_move(game.rules(), game.counts(), clerk, play, rule)
        )
    } else if position.marks_left() == 1 {
        "No digit can make the sums equal now.".to_owned()
    } else {
        format!(
            "You can win only if your opponent makes a mistake. Writing {} makes a mistake most likely.",
            move_words(play)
        )
    }
}
