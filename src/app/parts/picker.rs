//! Making a move: the board with its open marks as buttons, and a pad of digits.

use maud::{Markup, html};

use super::bars::{Bars, Marks};
use super::board::{self, Board, WINDOW, Way, Windows};
use super::ui::Ui;
use crate::app::control::{Control, Pick, PlayControl};
use crate::practice::game::{Game, Placed};
use crate::solver::tally::{ByHalf, Half};

/// Which part of a game's board is in view, and which mark a digit goes on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    windows: Windows,
    wanted: Option<usize>,
}

impl Cursor {
    /// The mark that was chosen if it is open and in view, or else the first that is. If none is in
    /// view, it is the first of all.
    pub fn mark(self, game: &Game) -> Option<usize> {
        let in_view = || self.in_view(game).filter(|&index| game.is_open(index));
        (in_view().find(|&index| self.wanted == Some(index)).or_else(|| in_view().next()))
            .or_else(|| Half::BOTH.into_iter().find_map(|half| game.open_marks(half).next()))
    }

    fn in_view(self, game: &Game) -> impl Iterator<Item = usize> {
        let length = game.cells().len();
        Half::BOTH.into_iter().flat_map(move |half| {
            board::shown(length / 2, self.windows[half])
                .map(move |at| half.range(length).start + at)
        })
    }

    /// A digit is the caller's to place.
    pub fn pick(&mut self, pick: Pick, game: &Game) {
        match pick {
            Pick::Mark(index) => {
                let half = game.half_of(index);
                self.windows[half] = index - half.range(game.cells().len()).start;
                self.wanted = Some(index);
            }
            Pick::Page(half, start) => self.windows[half] = start,
            Pick::Digit(_) => {}
        }
    }

    /// Shows the last move, and in the other half an open mark.
    pub fn follow(&mut self, game: &Game) {
        for half in Half::BOTH {
            let range = half.range(game.cells().len());
            let start = board::shown(range.len(), self.windows[half]).start;
            let is_open = |at: &usize| game.is_open(range.start + at);
            self.windows[half] =
                (start..range.len()).chain(0..start).find(is_open).unwrap_or(start);
        }
        if let Some(&Placed { index, .. }) = game.moves().last() {
            let half = game.half_of(index);
            self.windows[half] = index - half.range(game.cells().len()).start;
        }
    }
}

/// What the pad says about each digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Nothing,
    /// Whether it wins.
    EveryDigit,
    /// That it is the one to write.
    OneDigit(u8),
}

pub struct Picker<'a> {
    pub game: &'a Game,
    pub cursor: Cursor,
    /// The mark that a digit goes on. Without one, the board is only looked at.
    pub mark: Option<usize>,
    pub control: &'a dyn Fn(Pick) -> Control,
}

impl Picker<'_> {
    /// The board and its bars.
    pub fn picture(&self, ui: &Ui, marks: Marks) -> Markup {
        let (game, length) = (self.game, self.game.cells().len());
        let cell = |index: usize| {
            if self.mark.is_none() || !game.is_open(index) {
                let is_last = game.moves().last().is_some_and(|placed| placed.index == index);
                return board::played_cell(game.cells()[index], if is_last { "fresh" } else { "" });
            }
            let (half, is_chosen) = (game.half_of(index), self.mark == Some(index));
            let button = html! {
                button.cell.mark type="button" id={ "mark-" (index) } aria-pressed=(is_chosen)
                    aria-label={ "Mark at character " (index + 1) ", " (half.name()) " half" }
                    tabindex=(if is_chosen { "0" } else { "-1" }) data-task[is_chosen] data-on-focus
                    data-press=(ui.key_of((self.control)(Pick::Mark(index)))) { "?" }
            };
            (button, "mark".to_owned())
        };
        // While there are marks to choose from, paging passes over stretches that have none.
        let pager = |half: Half, start: usize, way| {
            let range = half.range(length);
            let is_free = self.mark.is_none() || game.counts()[half].marks == 0;
            let stops = |at: &usize| is_free || game.is_open(range.start + at);
            let to = match way {
                Way::Earlier => (0..start).rfind(stops),
                Way::Later => (start + WINDOW..range.len()).find(stops),
            };
            Some((self.control)(Pick::Page(half, to?)))
        };
        let board = Board {
            length,
            cell: &cell,
            totals: marks.unless_hidden(ByHalf::from_fn(|half| game.counts()[half].sum.into())),
            windows: self.cursor.windows,
            pager: Some(&pager),
            has_buttons: self.mark.is_some(),
        };
        let out_of_view =
            self.mark.filter(|&mark| self.cursor.in_view(game).all(|index| index != mark));
        html! {
            (board.view(ui))
            @if let Some(mark) = out_of_view { div.next-mark { span.note { "The next mark is character " (mark + 1) } (cell(mark).0) } }
            (Bars::in_game(game, game.counts(), marks).view())
        }
    }

    pub fn pad(&self, ui: &Ui, help: Help) -> Markup {
        let Some(index) = self.mark else { return html! {} };
        let note = |digit| match help {
            Help::EveryDigit if self.game.keeps_the_win(Placed { index, digit }) => {
                Some(("wins", "✓"))
            }
            Help::EveryDigit => Some(("loses", "✗")),
            Help::OneDigit(hinted) if hinted == digit => Some(("hinted", "")),
            Help::OneDigit(_) | Help::Nothing => None,
        };
        let control = |digit| (self.control)(Pick::Digit(Placed { index, digit }));
        digits(ui, &format!("Digit for character {}", index + 1), &control, &note)
    }
}

/// The board and bars of a game that is only looked at.
pub fn looked_at(ui: &Ui, game: &Game, marks: Marks) -> Markup {
    let control = |pick| Control::Play(PlayControl::Pick(pick));
    Picker { game, cursor: Cursor::default(), mark: None, control: &control }.picture(ui, marks)
}

/// A pad of the ten digits. It is one stop for Tab: the arrows go along it, and a digit's own key
/// presses it from anywhere. `note` may give a key a word and a sign.
pub fn digits(
    ui: &Ui,
    name: &str,
    control: &dyn Fn(u8) -> Control,
    note: &dyn Fn(u8) -> Option<(&'static str, &'static str)>,
) -> Markup {
    html! {
        div.pad #pad role="toolbar" aria-label=(name) data-roving {
            @for digit in 0..10 {
                @let (key, note) = (char::from(b'0' + digit), note(digit));
                button type="button" class=[note.map(|(word, _)| word)] tabindex=(if digit == 0 { "0" } else { "-1" })
                    aria-label=[note.map(|(word, _)| format!("{key}, {word}"))]
                    data-press=(ui.key_with_shortcut(control(digit), Some(key))) {
                    (key) @if let Some((_, sign)) = note { small { (sign) } }
                }
            }
        }
    }
}
