//! Making a move: the board with its open marks as buttons, and a pad of digits.

use std::cmp::Ordering;

use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::action::Action;
use super::board::{self, Board, WINDOW};
use super::ui::Ui;
use crate::practice::game::{Game, Placed};
use crate::{ByHalf, Half};

pub struct Picker<'a> {
    pub game: &'a Game,
    pub window: ByHalf<usize>,
    /// The mark that a digit goes on. Without one, the board is only looked at.
    pub selected: Option<usize>,
    /// Whether each digit says if it wins.
    pub show_digits: bool,
    pub select: fn(usize) -> Action,
    pub place: fn(Placed) -> Action,
}

pub fn mark_id(index: usize) -> String {
    format!("mark-{index}")
}

/// `wanted` if it is open and in view, or else the first open mark that is.
pub fn selection(game: &Game, window: ByHalf<usize>, wanted: Option<usize>) -> Option<usize> {
    let in_view = || {
        Half::BOTH.into_iter().flat_map(move |half| {
            let range = half.range(game.cells().len());
            range
                .skip(window[half] / WINDOW * WINDOW)
                .take(WINDOW)
                .filter(|&index| game.is_open(index))
        })
    };
    in_view().find(|&index| Some(index) == wanted).or_else(|| in_view().next())
}

impl Picker<'_> {
    /// `status` goes between the board and the pad.
    pub fn view(&self, ui: &Ui, status: Markup) -> Markup {
        let (selected, place) = (self.selected, self.place);
        let typed = ui.handle(move |event, _| Some(place(typed_digit(event, selected?)?)));
        html! {
            div.picker #picker data-keydown=(typed) {
                (self.board(ui))
                (status)
                @if let Some(index) = selected { (self.pad(ui, index)) }
            }
        }
    }

    fn board(&self, ui: &Ui) -> Markup {
        let (game, length) = (self.game, self.game.cells().len());
        let cell = |index: usize| {
            if self.selected.is_none() || !game.is_open(index) {
                let is_last = game.moves().last().is_some_and(|placed| placed.index == index);
                return board::played_cell(game.cells()[index], if is_last { "fresh" } else { "" });
            }
            let half = game.as_move(Placed { index, digit: 0 }).half.name();
            let (id, name) =
                (mark_id(index), format!("Mark at character {}, {half} half", index + 1));
            let button =
                ui.button("?", (self.select)(index)).id(&id).class("cell mark").name(&name);
            (html! { (button.pressed(self.selected == Some(index))) }, "mark".to_owned())
        };
        // While there are marks to choose from, paging passes over stretches that have none.
        let pager = |half: Half, start: usize, way| {
            let range = half.range(length);
            let stops =
                |at: &usize| game.counts()[half].marks == 0 || game.is_open(range.start + at);
            match way {
                Ordering::Less => (0..start).rfind(stops),
                _ => (start + WINDOW..range.len()).find(stops),
            }
        };
        let (captions, interactive) = (board::captions(game.counts()), self.selected.is_some());
        let board = Board {
            length,
            cell: &cell,
            captions,
            window: self.window,
            pager: Some(&pager),
            interactive,
        };
        board.view(ui)
    }

    fn pad(&self, ui: &Ui, index: usize) -> Markup {
        let game = self.game;
        html! {
            div.pad #pad role="group" aria-label={ "Digit for character " (index + 1) } {
                @for digit in 0..10 {
                    @let placed = Placed { index, digit };
                    @let wins = game.position().winning_moves(game.to_move()).any(|play| play == game.as_move(placed));
                    @let shown = self.show_digits.then_some(if wins { ("wins", "✓") } else { ("loses", "✗") });
                    button type="button" class=[shown.map(|(word, _)| word)]
                        aria-label=[shown.map(|(word, _)| format!("{digit}, {word}"))]
                        data-click=(ui.on((self.place)(placed))) {
                        (digit)
                        @if let Some((_, sign)) = shown { small { (sign) } }
                    }
                }
            }
        }
    }
}

/// A digit typed on a mark goes on that mark; typed elsewhere, on the selected one.
fn typed_digit(event: &Event, selected: usize) -> Option<Placed> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    let plain = !(key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat());
    let digit = crate::reading::digit(&key.key()).filter(|_| plain)?;
    event.prevent_default();
    let id = event.target()?.unchecked_into::<Element>().id();
    let index = id.strip_prefix("mark-").and_then(|index| index.parse().ok()).unwrap_or(selected);
    Some(Placed { index, digit })
}
