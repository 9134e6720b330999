//! How Play looks: the game, its controls, and setting up the next.

use maud::{Markup, html};

use super::{Play, is_playable, latest, review};
use crate::Clerk;
use crate::practice::explain::{LEAN, move_words, why_move};
use crate::practice::game::{Level, Seat, mover};
use crate::progress::Switch;
use crate::web::page::action::{Action, PlayAction};
use crate::web::page::picker::Picker;
use crate::web::page::tally_box;
use crate::web::page::ui::{Button, Ui, badge};
use crate::words::{capitalised, grouped};

fn button<'a>(ui: &Ui, label: &'a str, action: PlayAction) -> Button<'a> {
    ui.button(label, Action::Play(action))
}

impl Play {
    pub fn view(&self, ui: &Ui) -> Markup {
        let game = &self.game;
        let on = game.winner().is_none();
        let picker = Picker {
            game,
            window: ui.shared.window,
            selected: self.selected(ui.shared),
            show_digits: ui.shared.progress().is_on(Switch::ShowDigits),
            select: |index| Action::Play(PlayAction::Select(index)),
            place: |placed| Action::Play(PlayAction::Place(placed)),
        };
        let go = |label, id, to: Option<usize>| {
            button(ui, label, PlayAction::GoTo(to.unwrap_or(0))).id(id).enabled(to.is_some())
        };
        html! {
            div.card #table {
                (self.goal(ui))
                (picker.view(ui, html! {
                    div.verdict #play-status role="status" tabindex="-1" { (self.status()) }
                }))
                div.row.centred #controls {
                    (go("Undo", "undo", game.undo_point()))
                    (go("Redo", "redo", game.redo_point()))
                    (button(ui, "Restart", PlayAction::Restart(game.seat())).id("restart"))
                    @if on {
                        (button(ui, "Hint", PlayAction::Hint).id("hint"))
                        (button(ui, "Play it out", PlayAction::PlayOut).id("play-out"))
                    }
                }
                @if on {
                    div.goal #help {
                        div aria-live="polite" { (self.why_hint()) }
                        (ui.switch(Switch::ShowDigits, "Show which digits win"))
                    }
                }
            }
            @if let Some(review) = &self.review { (review::view(ui, game, review)) }
            (self.set_up(ui))
        }
    }

    fn goal(&self, ui: &Ui) -> Markup {
        let aim = |clerk| if clerk == Clerk::First { "unequal" } else { "level" };
        html! {
            div.goal #goal {
                @if let Some(clerk) = self.game.seat().learner() {
                    p {
                        "You are the " strong class=(clerk.name()) { (badge(clerk)) (clerk.name()) " clerk" }
                        ": make the halves end " (aim(clerk)) "."
                    }
                    @if self.game.is_lost_from_the_start() {
                        p.note {
                            "Your side can't beat best play here. "
                            (button(ui, "Swap sides", PlayAction::Restart(Seat::As(clerk.other()))).id("swap"))
                        }
                    }
                } @else {
                    p {
                        @for clerk in Clerk::BOTH {
                            "The " strong class=(clerk.name()) { (badge(clerk)) (clerk.name()) " clerk" }
                            " wants " (aim(clerk)) " halves. "
                        }
                    }
                }
            }
        }
    }

    fn who(&self, clerk: Clerk) -> String {
        match self.game.seat().learner() {
            Some(learner) if learner == clerk => "You".to_owned(),
            Some(_) => "The computer".to_owned(),
            None => format!("The {} clerk", clerk.name()),
        }
    }

    fn status(&self) -> Markup {
        let game = &self.game;
        let (counts, to_move, learner) = (game.counts(), game.to_move(), game.seat().learner());
        let said = latest(game);
        html! {
            @if let Some(winner) = game.winner() {
                p class={ "headline " (winner.name()) } {
                    (badge(winner))
                    @match learner {
                        Some(learner) if learner == winner => "You win",
                        Some(_) => "You lose",
                        None => { (capitalised(winner.name())) " clerk wins" },
                    }
                }
            } @else {
                p.turn {
                    @if learner.is_some() { "Your move" } @else { (badge(to_move)) (capitalised(to_move.name())) " clerk to move" }
                }
            }
            " "
            p {
                @if let Some(play) = self.hint {
                    @if game.position().winner(to_move) == to_move {
                        "Hint: write " (move_words(play)) "."
                    } @else {
                        "Hint: no move beats best play now. Writing " (move_words(play))
                        " leaves the fewest right replies."
                    }
                } @else {
                    (self.did)
                    @if game.was_played_out() {
                        "Played out. "
                    } @else if said.is_empty() {
                        "Choose a mark, then type or tap a digit."
                    } @else {
                        @for (at, &placed) in said.iter().enumerate() {
                            (self.who(mover(game.moves().len() - said.len() + at)))
                            " wrote " (move_words(game.as_move(placed))) ". "
                        }
                    }
                    @if game.winner().is_some() {
                        "The halves end at " (grouped(counts.left.sum)) " and " (grouped(counts.right.sum)) "."
                    }
                }
            }
        }
    }

    /// It stands under the controls, which it would otherwise push away.
    fn why_hint(&self) -> Markup {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        html! {
            @if let Some(play) = self.hint.filter(|_| position.winner(clerk) == clerk) {
                p { (why_move(position, clerk, play)) }
                @if position.marks_left() > 1 { p.note { (LEAN) } }
            }
        }
    }

    fn set_up(&self, ui: &Ui) -> Markup {
        let shared = ui.shared;
        let playable = shared.tally().filter(is_playable).is_some();
        html! {
            section.card #set-up {
                h2 { "New game" }
                div.row role="group" aria-label="Play as" {
                    span.label { "Play as" }
                    @for (seat, label) in Seat::ALL.into_iter().zip(["First clerk", "Second clerk", "Two players"]) {
                        (button(ui, label, PlayAction::Sit(seat)).pressed(seat == self.game.seat()))
                    }
                }
                div.row role="group" aria-label="Deal" {
                    span.label { "Deal" }
                    @for level in Level::ALL { (button(ui, level.title(), PlayAction::Deal(level))) }
                    span.note { "You can always win a dealt game." }
                }
                (tally_box::view(ui, html! { (button(ui, "Start", PlayAction::Typed).id("start").enabled(playable)) }))
                @if !playable && shared.reading().is_some() { p.note { "A game needs a tally with at least one ? mark." } }
            }
        }
    }
}
