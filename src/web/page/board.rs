//! The board: two halves on a beam. It draws a window on each, so its size doesn't grow.

use std::cmp::Ordering;
use std::ops::Range;

use maud::{Markup, html};

use super::action::Action;
use super::ui::{Ui, badge};
use crate::solver::weights::Weights;
use crate::words::{counted, grouped};
use crate::{ByHalf, Clerk, Count, Half, Tally};

/// How many cells of a half are drawn.
pub const WINDOW: usize = 12;

pub struct Board<'a> {
    /// The whole board's cells, left half first.
    pub length: usize,
    /// A cell's markup, and how it reads aloud.
    pub cell: &'a dyn Fn(usize) -> (Markup, String),
    /// What is written under each half, and its total.
    pub captions: ByHalf<(String, i128)>,
    /// Where each half's window starts, within that half.
    pub window: ByHalf<usize>,
    /// Where the window goes from a place, going back or on. Without it the window is fixed.
    pub pager: Option<&'a dyn Fn(Half, usize, Ordering) -> Option<usize>>,
    /// Whether some cells are buttons.
    pub interactive: bool,
}

/// A cell that holds a digit or a mark.
pub fn cell(byte: u8, class: &str) -> (Markup, String) {
    let character = char::from(byte);
    let markup = html! {
        span class={ "cell " (class) @if byte == b'?' { " mark" } } aria-hidden="true" { (character) }
    };
    (markup, if byte == b'?' { "mark".to_owned() } else { character.to_string() })
}

/// A cell of a game, in the colour and shape of the clerk who wrote it.
pub fn played_cell((byte, by): (u8, Option<Clerk>), class: &str) -> (Markup, String) {
    let Some(clerk) = by else { return cell(byte, class) };
    let markup = html! {
        span class={ "cell written " (clerk.name()) " " (class) } aria-hidden="true" {
            (char::from(byte)) (badge(clerk))
        }
    };
    (markup, char::from(byte).to_string())
}

pub fn captions(counts: ByHalf<Count>) -> ByHalf<(String, i128)> {
    ByHalf::from_fn(|half| match counts[half] {
        Count { sum, marks: 0 } => (format!("total {}", grouped(sum)), sum.into()),
        Count { sum, marks } => {
            (format!("{} + {}", grouped(sum), counted(marks, "mark")), sum.into())
        }
    })
}

/// The board of a tally that is only looked at.
pub fn of_tally(ui: &Ui, tally: &Tally) -> Markup {
    let bytes = tally.as_str().as_bytes();
    paged(ui, bytes.len(), &|index| cell(bytes[index], ""), captions(tally.counts()))
}

/// The board of a tally of odd length, or none, with a gap for what is to come.
pub fn of_unfinished(ui: &Ui, so_far: &str) -> Markup {
    let cell = |index| match so_far.as_bytes().get(index) {
        Some(&byte) => cell(byte, "faint"),
        None => (html! { span.cell.gap aria-hidden="true" {} }, "blank".to_owned()),
    };
    let length = if so_far.is_empty() { 6 } else { so_far.len() + 1 };
    paged(ui, length, &cell, ByHalf::default())
}

pub fn of_weights(ui: &Ui, weights: &Weights) -> Markup {
    let pile = weights.pile(Half::Left).len();
    let cell = |index: usize| {
        let weight = weights.pile(Half::BOTH[index / pile])[index % pile].to_string();
        (html! { span.cell.weight aria-hidden="true" { (weight) } }, weight)
    };
    let totals = weights.totals();
    paged(
        ui,
        2 * pile,
        &cell,
        ByHalf::from_fn(|half| (format!("total {}", totals[half]), totals[half])),
    )
}

fn paged(
    ui: &Ui,
    length: usize,
    cell: &dyn Fn(usize) -> (Markup, String),
    captions: ByHalf<(String, i128)>,
) -> Markup {
    let pager = |_, start: usize, way| match way {
        Ordering::Less => start.checked_sub(WINDOW),
        _ => Some(start + WINDOW).filter(|&next| next < length / 2),
    };
    let window = ui.shared.window;
    Board { length, cell, captions, window, pager: Some(&pager), interactive: false }.view(ui)
}

impl Board<'_> {
    pub fn view(&self, ui: &Ui) -> Markup {
        let balance = self.captions.left.1 - self.captions.right.1;
        let degrees = [1, 1, 4, 9, 27].iter().filter(|&&step| balance.abs() >= step).count() as i32;
        let tilt = -degrees * balance.signum() as i32;
        html! {
            div.board.long[self.length > 10] {
                @for half in Half::BOTH { (self.half(ui, half)) }
                svg.scale viewBox="0 0 400 44" aria-hidden="true" {
                    path.pivot d="M200 22l13 20h-26z" {}
                    path.beam transform={ "rotate(" (tilt) ")" } d="M12 20h376" {}
                }
            }
        }
    }

    /// The places within a half that its window shows.
    fn shown(&self, half: Half) -> Range<usize> {
        let size = self.length / 2;
        let start = self.window[half].min(size - 1) / WINDOW * WINDOW;
        start..size.min(start + WINDOW)
    }

    fn half(&self, ui: &Ui, half: Half) -> Markup {
        let (size, shown) = (self.length / 2, self.shown(half));
        let offset = half.range(self.length).start;
        let (cells, words): (Vec<_>, Vec<_>) =
            shown.clone().map(|at| (self.cell)(offset + at)).unzip();
        let (caption, total) = &self.captions[half];
        let part = (size > WINDOW).then(|| {
            let [from, to, of] = [shown.start + 1, shown.end, size].map(|n| grouped(n as u64));
            format!("{from}–{to} of {of}")
        });
        let mut name = format!("{} half", half.name());
        name.extend(part.as_ref().map(|part| format!(", {part}")));
        name += &format!(": {}", words.join(", "));
        name.extend((!caption.is_empty()).then(|| format!("; total {total}")));
        let turn = |way, label, word| {
            let to = self.pager.and_then(|pager| pager(half, shown.start, way));
            let name = format!("{word} in the {} half", half.name());
            let button = ui.button(label, Action::Page(half, to.unwrap_or(0)));
            html! { @if self.pager.is_some() { (button.name(&name).enabled(to.is_some())) } }
        };
        html! {
            div.half {
                div.cells role=(if self.interactive { "group" } else { "img" }) aria-label=(name) {
                    @for cell in cells { (cell) }
                }
                @if let Some(part) = part {
                    div.pager {
                        (turn(Ordering::Less, "‹", "Earlier"))
                        span.note { (part) }
                        (turn(Ordering::Greater, "›", "Later"))
                    }
                }
                p.caption { (caption) }
            }
        }
    }
}
