//! How a game looks: its goal, board, bars, status and pad, with the rest a step away.

use maud::{Markup, html};

use super::table::Table;
use super::{Control as Own, Play, Scene, review};
use crate::app::action::{Control, Fold};
use crate::app::parts::bars::{Bars, Marks};
use crate::app::parts::picker::{Help, Picker};
use crate::app::parts::ui::{Button, Ui, alert, badge, clerk_wins, news};
use crate::app::tally_box::TallyBox;
use crate::practice::explain::{Rule, move_words, why_move};
use crate::practice::game::{Game, Level, Seat, mover};
use crate::practice::path::Stage;
use crate::progress::Switch;
use crate::solver::position::{Clerk, Move};
use crate::words::{capitalised, shortened};

/// How many unfinished games are offered.
const LISTED_GAMES: usize = 6;

impl Play {
    pub(super) fn button<'a>(&self, ui: &Ui, label: &'a str, control: Own) -> Button<'a> {
        ui.button(label, Control::Play(self.aim(), control))
    }

    pub fn view(&self, ui: &Ui, tally_box: &TallyBox, next: Markup) -> Markup {
        match &self.scene {
            Scene::Path(path) => path.view(ui, self, next),
            Scene::Game(table) => html! {
                div.card #table {
                    (self.game(ui, table))
                    @if ui.is_open(Fold::More) && !ui.is_compact() { (self.more(ui, table, tally_box)) }
                }
                (next)
            },
            Scene::Nothing | Scene::NoGame => html! {
                div.card #table {
                    p { "This tally can't be played. Put it right, or deal a game." }
                    (self.typed(ui, tally_box))
                    (self.deals(ui))
                }
                (next)
            },
        }
    }

    fn game(&self, ui: &Ui, table: &Table) -> Markup {
        let game = &table.game;
        // With Guess first on, an untouched game says nothing of who should win it.
        let is_unguessed = ui.progress.is_on(Switch::GuessFirst)
            && table.level.is_none()
            && game.winner().is_none()
            && ui.progress.guess_on(game.start().as_str()).is_none();
        let marks = if is_unguessed { Marks::Reach } else { ui.rule.into() };
        let shows_digits = ui.progress.is_on(Switch::ShowDigits) && !is_unguessed;
        let help = if shows_digits { Help::EveryDigit } else { hinted_digit(table) };
        let swap =
            game.seat().learner().filter(|_| game.is_lost_from_the_start() && !ui.is_compact());
        let offers_swap = swap.is_some() && !is_unguessed && !game.has_own_moves();
        let preface = if offers_swap { "Your side can't beat best play here. " } else { "" };
        let undo = game.undo_point().map(|to| Control::Play(self.aim(), Own::GoTo(to)));
        html! {
            (goal(game))
            (self.board(ui, table, marks, Voice { rule: ui.rule, preface, nudge: None }))
            @if game.winner().is_some() { (review::view(ui, self, table)) } @else { (self.pad(ui, table, help)) }
            @if !ui.is_compact() {
                div.row.centred.tight #controls {
                    @if game.winner().is_none() { (self.hint_button(ui)) }
                    @match swap.filter(|_| offers_swap && game.winner().is_none()) {
                        Some(clerk) => (self.button(ui, "Swap sides", Own::Sit(Seat::As(clerk.other()))).id("swap").quiet()),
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

    pub(super) fn hint_button(&self, ui: &Ui) -> Button<'static> {
        ui.button_with_shortcut("Hint", Control::Play(self.aim(), Own::Hint), 'h')
            .id("hint")
            .quiet()
    }

    fn with_picker(&self, table: &Table, draw: &dyn Fn(Picker) -> Markup) -> Markup {
        let (game, cursor) = (&table.game, table.cursor);
        let control = |pick| Control::Play(self.aim(), Own::Pick(pick));
        draw(Picker { game, cursor, mark: cursor.mark(game), control: &control })
    }

    /// The board, its bars and the status.
    pub(super) fn board(&self, ui: &Ui, table: &Table, marks: Marks, voice: Voice) -> Markup {
        let game = &table.game;
        html! {
            (self.with_picker(table, &|picker| picker.board(ui)))
            (Bars::in_game(game, game.counts(), marks).view())
            div.verdict.status #play-status role="status" {
                @match (game.winner(), table.hint) {
                    (Some(winner), _) => { (result(game, winner)) p { (latest_moves(game)) } },
                    (None, Some(play)) => p {
                        strong { "Hint: " }
                        @match voice.nudge.filter(|_| table.hints_asked == 1) {
                            Some(nudge) => (nudge),
                            None => (hint(game, play, voice.rule)),
                        }
                    },
                    (None, None) => p { (voice.preface) (latest_moves(game)) (turn(game)) },
                }
            }
        }
    }

    pub(super) fn pad(&self, ui: &Ui, table: &Table, help: Help) -> Markup {
        self.with_picker(table, &|picker| picker.pad(ui, help))
    }

    fn more(&self, ui: &Ui, table: &Table, tally_box: &TallyBox) -> Markup {
        let game = &table.game;
        let redo = game.redo_point().map(|to| Control::Play(self.aim(), Own::GoTo(to)));
        let others = || {
            let saved = ui.progress.saved_games();
            saved.filter(|(slot, saved)| {
                saved.is_under_way && !slot.starts_with("path-") && *slot != table.slot
            })
        };
        let stage = Some(ui.progress.path_stage()).filter(|&stage| stage != Stage::Found);
        html! {
            div.more #set-up {
                div.row {
                    (ui.button_if("Redo", redo).id("redo"))
                    (self.button(ui, "Restart", Own::Restart))
                    @if game.winner().is_none() { (self.button(ui, "Play it out", Own::PlayOut)) }
                    (ui.switch(Switch::ShowDigits, "Show which digits win"))
                }
                div.row role="group" aria-label="Play as" {
                    span.label { "Play as" }
                    @for seat in Seat::ALL {
                        @let label = seat.learner().map_or("Two players".to_owned(), |clerk| capitalised(clerk.name()) + " clerk");
                        (self.button(ui, &label, Own::Sit(seat)).pressed(seat == game.seat()))
                    }
                }
                (self.deals(ui))
                (self.typed(ui, tally_box))
                @if others().next().is_some() {
                    div.row.tight role="group" aria-label="Unfinished" {
                        span.label { "Unfinished" }
                        @for (slot, saved) in others().take(LISTED_GAMES) {
                            (self.button(ui, &shortened(saved.tally(), 16), Own::Resume(slot.to_owned())).class("quiet chip"))
                        }
                    }
                }
                div { (self.button(ui, "Take the guided path", Own::Walk(stage.unwrap_or_default()))) }
            }
        }
    }

    fn deals(&self, ui: &Ui) -> Markup {
        html! {
            div.row role="group" aria-label="Deal" {
                span.label { "Deal" }
                @for level in Level::ALL { (self.button(ui, &capitalised(level.name()), Own::Deal(level))) }
                span.note { "You can always win a dealt game." }
            }
        }
    }

    fn typed(&self, ui: &Ui, tally_box: &TallyBox) -> Markup {
        let start = tally_box.playable().map(|_| Control::Play(self.aim(), Own::Typed));
        html! {
            (tally_box.view(ui, html! { (ui.button_if("Start", start).id("start")) }))
            @if tally_box.reading().is_ok() && tally_box.playable().is_none() {
                (alert("A game needs a tally with at least one ? mark."))
            }
        }
    }
}

pub(super) fn goal(game: &Game) -> Markup {
    html! {
        p.goal #goal {
            @if let Some(clerk) = game.seat().learner() {
                strong class=(clerk.name()) { (badge(clerk)) "You are " (clerk.name()) "." } " "
            }
            (match game.seat().learner() {
                Some(Clerk::First) => "Keep the halves apart.",
                Some(Clerk::Second) => "Make the halves level.",
                None => "The second clerk wants level halves; the first doesn't.",
            })
        }
    }
}

/// What the status says in the middle of a game, besides whose move it is.
pub(super) struct Voice<'a> {
    pub rule: Rule,
    /// Comes before the last move.
    pub preface: &'a str,
    /// Stands in for the first hint of each move.
    pub nudge: Option<&'a str>,
}

/// The hint's digit, while a mark of its half is chosen.
pub(super) fn hinted_digit(table: &Table) -> Help {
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
        @if game.moves().is_empty() {
            (if game.position().marks_left() > 1 { " Choose a mark, then a digit." } else { " Type or tap a digit." })
        }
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
