//! The controls for making a move: a board whose open marks are buttons, and a keypad of digits.

use fair_tally::{ByHalf, Half};
use fair_tally_practice::game::{Game, Placed};
use fair_tally_practice::rules::GameRules;
use maud::{Markup, html};

use super::bars::{Bars, MarkStyle};
use super::board::{self, Board, Direction, WINDOW, Windows};
use super::ui::Ui;
use crate::control::{Control, Pick, PlayControl};

/// Which part of a game's board is in view, and which mark the next digit goes on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    windows: Windows,
    /// The mark that the learner chose last. It may since have been filled.
    wanted: Option<usize>,
}

impl Cursor {
    /// Returns the mark that the next digit goes on. That is the chosen mark if it is still open
    /// and in view, or else the first open mark in view, or else the first open mark of the whole
    /// tally.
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

    /// Chooses a mark or turns a page. `Pick::Digit` is ignored here, because the caller makes the
    /// move.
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

    /// Chooses which page of cells each half shows after a move. The half in which the move was
    /// made shows that move, and the other half shows an unfilled mark if it has any.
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

/// Which hints the keypad of digits shows on its keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadHint {
    Nothing,
    /// Each key shows whether its digit wins.
    EveryDigit,
    /// The key of this digit is highlighted.
    OneDigit(u8),
}

pub struct Picker<'a> {
    pub game: &'a Game,
    pub cursor: Cursor,
    /// The mark that the next digit goes on. If this is `None`, the board is read-only.
    pub mark: Option<usize>,
    /// The index of a cell to flag as the mistake that lost the game.
    pub mistake: Option<usize>,
    pub control: &'a dyn Fn(Pick) -> Control,
}

impl Picker<'_> {
    /// Draws the board, and the bar chart of its two halves.
    pub fn picture(&self, ui: &Ui, marks: MarkStyle) -> Markup {
        let bars = Bars::in_game(self.game, self.game.counts(), marks);
        html! { div.picture { (self.board(ui, marks)) (bars.view()) } }
    }

    fn board(&self, ui: &Ui, marks: MarkStyle) -> Markup {
        let (game, length) = (self.game, self.game.cells().len());
        let cell = |index: usize| {
            if self.mistake == Some(index) {
                let (markup, digit) = board::played_cell(game.cells()[index], "mistake");
                return (markup, format!("{digit} (the mistake)"));
            }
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
        // A long half is shown one page of cells at a time. While the learner is choosing a mark,
        // the paging buttons skip pages with no open mark, unless the whole half has none.
        let pager = |half: Half, start: usize, direction| {
            let range = half.range(length);
            let is_free = self.mark.is_none() || game.counts()[half].marks == 0;
            let stops = |at: &usize| is_free || game.is_open(range.start + at);
            let to = match direction {
                Direction::Earlier => (0..start).rfind(stops),
                Direction::Later => (start + WINDOW..range.len()).find(stops),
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
        }
    }

    pub fn pad(&self, ui: &Ui, help: PadHint) -> Markup {
        let Some(index) = self.mark else { return html! {} };
        let note = |digit| match help {
            PadHint::EveryDigit if self.game.keeps_the_win(Placed { index, digit }) => {
                Some(("wins", "✓"))
            }
            PadHint::EveryDigit => Some(("loses", "✗")),
            PadHint::OneDigit(hinted) if hinted == digit => Some(("hinted", "")),
            PadHint::OneDigit(_) | PadHint::Nothing => None,
        };
        let control = |digit| (self.control)(Pick::Digit(Placed { index, digit }));
        digits(
            ui,
            self.game.rules(),
            &format!("Digit for character {}", index + 1),
            &control,
            &note,
        )
    }
}

fn without_moves(game: &Game) -> Picker<'_> {
    let control = &|pick| Control::Play(PlayControl::Pick(pick));
    Picker { game, cursor: Cursor::default(), mark: None, mistake: None, control }
}

/// Draws a game's board and bar chart, with no way to make a move.
pub fn read_only(ui: &Ui, game: &Game, marks: MarkStyle) -> Markup {
    without_moves(game).picture(ui, marks)
}

/// Draws a game's board alone, with no way to make a move.
pub fn board_of(ui: &Ui, game: &Game) -> Markup {
    without_moves(game).board(ui, MarkStyle::Range)
}

/// Draws a keypad of the digits that `rules` allow. The keypad is a single tab stop, the arrow keys move within
/// it, and typing a digit presses that key. `note` may return a word and a symbol for a key, such
/// as `("wins", "✓")`. The word is the key's CSS class and is read by screen readers, and the
/// symbol is drawn in the key's corner.
pub fn digits(
    ui: &Ui,
    rules: GameRules,
    name: &str,
    control: &dyn Fn(u8) -> Control,
    note: &dyn Fn(u8) -> Option<(&'static str, &'static str)>,
) -> Markup {
    html! {
        div.pad #pad role="toolbar" aria-label=(name) data-roving {
            @for digit in rules.digits() {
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
