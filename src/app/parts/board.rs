//! The board: a row of cells in two halves. It draws a window on each, so its size doesn't grow.

use std::ops::Range;

use maud::{Markup, html};

use super::bars::{Bars, Marks};
use super::ui::{Ui, badge};
use crate::app::control::{BoardPage, Control};
use crate::progress::fingerprint;
use crate::solver::position::Clerk;
use crate::solver::tally::{ByHalf, Half, Tally};
use crate::solver::weights::Weights;
use crate::words::{grouped, signed};

/// How many cells of a half are drawn.
pub const WINDOW: usize = 12;
/// A longer half has smaller cells, in a grid that may wrap.
const SHORT_HALF: usize = 6;

/// Where each half's window starts, within that half.
pub type Windows = ByHalf<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Earlier,
    Later,
}

/// A cell's markup, and how it reads aloud.
pub type Cell = (Markup, String);

pub struct Board<'a> {
    /// How many cells there are in all.
    pub length: usize,
    pub cell: &'a dyn Fn(usize) -> Cell,
    /// Each half's total, for a screen reader.
    pub totals: Option<ByHalf<i128>>,
    pub windows: Windows,
    /// What turns a half's window from where it starts. Without it the windows are fixed.
    pub pager: Option<&'a dyn Fn(Half, usize, Way) -> Option<Control>>,
    pub has_buttons: bool,
}

/// A cell that holds a digit or a mark.
pub fn cell(byte: u8, class: &str) -> Cell {
    played_cell((byte, None), class)
}

/// A cell of a game, in the colour and shape of any clerk who wrote it.
pub fn played_cell((byte, by): (u8, Option<Clerk>), class: &str) -> Cell {
    let kind = by.map_or(if byte == b'?' { "mark" } else { "" }, Clerk::name);
    let markup = html! {
        span class={ "cell " (kind) " " (class) } aria-hidden="true" {
            (char::from(byte)) @if let Some(clerk) = by { (badge(clerk)) }
        }
    };
    (markup, if byte == b'?' { "mark".to_owned() } else { char::from(byte).to_string() })
}

/// The board and bars of a tally that is only looked at.
pub fn of_tally(ui: &Ui, tally: &Tally, marks: Marks) -> Markup {
    let (bytes, counts) = (tally.as_str().as_bytes(), tally.counts());
    let totals = ByHalf::from_fn(|half| counts[half].sum.into());
    html! {
        (paged(ui, fingerprint(tally.as_str()), bytes.len(), &|index| cell(bytes[index], ""), marks.unless_hidden(totals)))
        (Bars::of(counts, marks).view())
    }
}

/// The board of the box's tally of odd length, or of none, with a gap for what is to come.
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

/// The board and bars of the weights in the box.
pub fn of_weights(ui: &Ui, weights: &Weights, marks: Marks) -> Markup {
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
    let pager = |half, start: usize, way| {
        let mut windows = windows;
        windows[half] = match way {
            Way::Earlier => start.checked_sub(WINDOW)?,
            Way::Later => Some(start + WINDOW).filter(|&next| next < length / 2)?,
        };
        Some(Control::TurnPage(BoardPage { board, starts: windows }))
    };
    Board { length, cell, totals, windows, pager: Some(&pager), has_buttons: false }.view(ui)
}

/// The places within a half of `size` cells that a window shows.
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
        let turn = |way, label, word| {
            let name = format!("{word} in the {} half", half.name());
            html! {
                @if let Some(pager) = self.pager {
                    (ui.button_if(label, pager(half, shown.start, way)).name(&name).quiet())
                }
            }
        };
        html! {
            div.half {
                div.cells role=(if self.has_buttons { "group" } else { "img" }) aria-label={
                    (half.name()) " half" @if let Some(part) = &part { ", " (part) } ": " (words.join(", "))
                    @if let Some(totals) = self.totals { "; total " (signed(totals[half])) }
                } { (maud::PreEscaped(cells)) }
                @if let Some(part) = part {
                    div.pager {
                        (turn(Way::Earlier, "‹", "Earlier")) span.note { (part) } (turn(Way::Later, "›", "Later"))
                    }
                }
            }
        }
    }
}
