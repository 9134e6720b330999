//! What every game shows: its goal, board, bars, status and pad.

use maud::{Markup, html};

use super::table::Table;
use crate::app::control::{Control, PlayControl};
use crate::app::parts::bars::Marks;
use crate::app::parts::picker::{Help, Picker};
use crate::app::parts::ui::{Button, Ui, badge, clerk_wins, news};
use crate::practice::explain::{Rule, move_words, why_move};
use crate::practice::game::{Game, Seat, mover};
use crate::solver::position::{Clerk, Move};
use crate::words::capitalised;

pub fn button<'a>(ui: &Ui, label: &'a str, control: PlayControl) -> Button<'a> {
    ui.button(label, Control::Play(control))
}

fn picker(table: &Table) -> Picker<'_> {
    let (game, cursor) = (&table.game, table.cursor);
    Picker {
        game,
        cursor,
        mark: cursor.mark(game),
        control: &|pick| Control::Play(PlayControl::Pick(pick)),
    }
}

pub fn hint_button(ui: &Ui) -> Button<'static> {
    ui.button_with_shortcut("Hint", Control::Play(PlayControl::Hint), 'h').id("hint").quiet()
}

/// The board, its bars and the status.
pub fn board(ui: &Ui, table: &Table, marks: Marks, words: StatusWords) -> Markup {
    let game = &table.game;
    html! {
        (picker(table).picture(ui, marks))
        div.verdict.status #play-status role="status" {
            @match (game.winner(), table.hint) {
                (Some(winner), _) => { (result(game, winner)) p { (latest_moves(game)) } },
                (None, Some(play)) => p {
                    strong { "Hint: " }
                    @match words.nudge.filter(|_| table.hints_asked == 1) {
                        Some(nudge) => (nudge),
                        None => (hint(game, play, words.rule)),
                    }
                },
                (None, None) => p { (words.preface) (latest_moves(game)) (turn(game)) },
            }
        }
    }
}

pub fn pad(ui: &Ui, table: &Table, help: Help) -> Markup {
    picker(table).pad(ui, help)
}

pub fn goal(game: &Game) -> Markup {
    html! {
        p.goal #goal {
            @if let Some(clerk) = game.seat().learner() {
                strong class=(clerk.name()) { (badge(clerk)) "You are " (clerk.name()) "." } " "
            }
            (match game.seat().learner() {
                Some(Clerk::First) => "Make the halves differ.",
                Some(Clerk::Second) => "Make the halves level.",
                None => "The second clerk wants level halves; the first doesn't.",
            })
        }
    }
}

/// What the status says in the middle of a game, besides whose move it is.
pub(super) struct StatusWords<'a> {
    pub rule: Rule,
    /// Comes before the last move.
    pub preface: &'a str,
    /// Stands in for the first hint of each move.
    pub nudge: Option<&'a str>,
}

/// The hint's digit, while a mark of its half is chosen.
pub fn hinted_digit(table: &Table) -> Help {
    let half = table.cursor.mark(&table.game).map(|index| table.game.half_of(index));
    let hinted = table.hint.filter(|play| Some(play.half) == half);
    hinted.map_or(Help::Nothing, |play| Help::OneDigit(play.digit))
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
    @if game.moves().is_empty() && game.position().marks_left() > 1 { " Choose a mark, then a digit." }
        }
}

/// The last move, if it wasn't the learner's own.
fn latest_moves(game: &Game) -> String {
    let Some(&placed) = game.moves().last() else { return String::new() };
    let (clerk, wrote) = (mover(game.moves().len() - 1), move_words(game.as_move(placed)));
    match game.seat().learner() {
        _ if game.was_played_out() => "Played out. ".to_owned(),
        Some(learner) if learner == clerk => String::new(),
        Some(_) => format!("The computer wrote {wrote}. "),
        None => format!("The {} clerk wrote {wrote}. ", clerk.name()),
    }
}

fn hint(game: &Game, play: Move, rule: Rule) -> String {
    let (position, clerk) = (game.position(), game.to_move());
    if position.winner(clerk) == clerk {
        format!("write {}. {}", move_words(play), why_move(game.counts(), clerk, play, rule))
    } else if position.marks_left() == 1 {
        "no digit can level the halves now.".to_owned()
    } else {
        format!(
            "no move beats best play now. Writing {} leaves the fewest good replies.",
            move_words(play)
        )
    }
}
