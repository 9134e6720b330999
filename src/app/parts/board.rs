//! Draws a tally as a row of cells in two halves. A long half is shown one page of cells at a time,
//! so the markup stays small for a tally of any length.

use std::ops::Range;

use fair_tally::{ByHalf, Clerk, Half, Tally};
use fair_tally_progress::fingerprint;
use fair_tally_reading::weights::Weights;
use fair_tally_reading::words::{capitalised, grouped, signed};
use maud::{Markup, html};

use super::bars::{Bars, MarkStyle};
use super::ui::{Ui, badge};
use crate::control::{BoardPage, Control};

/// How many cells of a half are shown at a time.
pub const WINDOW: usize = 12;
/// A half with more cells than this gets smaller cells, which may wrap onto another row.
const SHORT_HALF: usize = 6;

/// Which page of cells is shown in each half of a long tally. Each value is the index of any cell
/// on that page, counted from the start of its half.
pub type Windows = ByHalf<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Earlier,
    Later,
}

/// A cell's markup, and the words that a screen reader says for it.
pub type Cell = (Markup, String);

pub struct Board<'a> {
    /// The number of cells in both halves together.
    pub length: usize,
    pub cell: &'a dyn Fn(usize) -> Cell,
    /// The sum of each half, which is read out by a screen reader.
    pub totals: Option<ByHalf<i128>>,
    pub windows: Windows,
    /// Builds the `Control` for a button that shows the previous or next page of cells. The
    /// arguments are the half, the index at which its current page starts, and the direction. If
    /// this field is `None`, the board has no paging buttons.
    pub pager: Option<&'a dyn Fn(Half, usize, Direction) -> Option<Control>>,
    pub has_buttons: bool,
}

/// Draws a cell that holds a digit or a mark.
pub fn cell(byte: u8, class: &str) -> Cell {
    played_cell((byte, None), class)
}

/// Draws a cell of a game. If a clerk wrote its digit, the cell has that clerk's colour and badge.
pub fn played_cell((byte, by): (u8, Option<Clerk>), class: &str) -> Cell {
    let kind = by.map_or(if byte == b'?' { "mark" } else { "" }, Clerk::name);
    let markup = html! {
        span class={ "cell " (kind) " " (class) } aria-hidden="true" {
            (char::from(byte)) @if let Some(clerk) = by { (badge(clerk)) }
        }
    };
    (markup, if byte == b'?' { "mark".to_owned() } else { char::from(byte).to_string() })
}

/// Draws a tally as a read-only board, with the bar chart of its two halves.
pub fn of_tally(ui: &Ui, tally: &Tally, marks: MarkStyle) -> Markup {
    let (bytes, counts) = (tally.as_str().as_bytes(), tally.counts());
    let totals = ByHalf::from_fn(|half| counts[half].sum.into());
    html! {
        div.picture {
            (paged(ui, fingerprint(tally.as_str()), bytes.len(), &|index| cell(bytes[index], ""), marks.unless_hidden(totals)))
            (Bars::of(counts, marks).view())
        }
    }
}

/// Draws a tally that is still being typed, with blank cells for the characters that are missing.
pub fn of_unfinished(ui: &Ui, so_far: &str) -> Markup {
    let cell = |index| match so_far.as_bytes().get(index) {
        Some(&byte) => cell(byte, "faint"),
        None => (html! { span.cell.gap aria-hidden="true" {} }, "blank".to_owned()),
    };
    paged(
        ui,
        ui.tally_box.fingerprint(),
        if so_far.is_empty() { 6 } else { so_far.len() + 1 },
        &cell,
        None,
    )
}

/// Draws a list of weights as a board, with the bar chart of its two piles.
pub fn of_weights(ui: &Ui, weights: &Weights, marks: MarkStyle) -> Markup {
    let pile = weights.pile(Half::Left).len();
    let cell = |index: usize| {
        let half = if index < pile { Half::Left } else { Half::Right };
        let weight = signed(weights.pile(half)[index % pile].into());
        (html! { span.cell.weight aria-hidden="true" { (weight) } }, weight)
    };
    html! {
        (paged(ui, ui.tally_box.fingerprint(), 2 * pile, &cell, marks.unless_hidden(weights.totals())))
        (Bars::of_weights(weights.totals(), marks).view())
    }
}

fn paged(
    ui: &Ui,
    board: u32,
    length: usize,
    cell: &dyn Fn(usize) -> Cell,
    totals: Option<ByHalf<i128>>,
) -> Markup {
    let page = ui.cx.board_page;
    let windows = if page.board == board { page.starts } else { Windows::default() };
    let pager = |half, start: usize, direction| {
        let mut windows = windows;
        windows[half] = match direction {
            Direction::Earlier => start.checked_sub(WINDOW)?,
            Direction::Later => Some(start + WINDOW).filter(|&next| next < length / 2)?,
        };
        Some(Control::TurnPage(BoardPage { board, starts: windows }))
    };
    Board { length, cell, totals, windows, pager: Some(&pager), has_buttons: false }.view(ui)
}

/// A half of `size` cells is shown in pages of `WINDOW` cells. This returns the range of indexes on
/// the page that contains the index `start`.
pub fn shown(size: usize, start: usize) -> Range<usize> {
    let start = start.min(size - 1) / WINDOW * WINDOW;
    start..size.min(start + WINDOW)
}

impl Board<'_> {
    pub fn view(&self, ui: &Ui) -> Markup {
        html! {
            div.board.long[self.length > 2 * SHORT_HALF].paged[self.length > 2 * WINDOW] data-roving {
                @for half in Half::BOTH { (self.half(ui, half)) }
            }
        }
    }

    fn half(&self, ui: &Ui, half: Half) -> Markup {
        let size = self.length / 2;
        let shown = shown(size, self.windows[half]);
        let (mut cells, mut words) = (String::new(), Vec::new());
        for at in shown.clone() {
            let (markup, word) = (self.cell)(half.range(self.length).start + at);
            cells += &markup.0;
            words.push(word);
        }
        let [from, to, of] = [shown.start + 1, shown.end, size].map(|n| grouped(n as u64));
        let part = (size > WINDOW).then(|| format!("{from}–{to} of {of}"));
        let turn = |direction, label, word| {
            let name = format!("{word} in the {} half", half.name());
            html! {
                @if let Some(pager) = self.pager {
                    (ui.button_if(label, pager(half, shown.start, direction)).name(&name).quiet())
                }
            }
        };
        html! {
            div.half {
                // CSS shows this "Left" or "Right" label only when one half is drawn above the
                // other, because the halves could then be mistaken for two tallies.
                span.half-name aria-hidden="true" { (capitalised(half.name())) }
                div.cells role=(if self.has_buttons { "group" } else { "img" }) aria-label={
                    (half.name()) " half" @if let Some(part) = &part { ", " (part) } ": " (words.join(", "))
                    @if let Some(totals) = self.totals { "; sum " (signed(totals[half])) }
                } { (maud::PreEscaped(cells)) }
                @if let Some(part) = part {
                    div.pager {
                        (turn(Direction::Earlier, "‹", "Earlier")) span.note { (part) } (turn(Direction::Later, "›", "Later"))
                    }
                }
            }
        }
    }
}
