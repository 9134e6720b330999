//! Splits unwrapped text into items: runs of digits and marks.

use super::error::{Cause, ReadError};
use super::glyphs::{Glyph, text};
use super::wrappers::{Form, Inside};

pub type Item<'a> = &'a [Glyph];

/// What stands between two items, from what parts them least to what parts them most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Space,
    Line,
    /// A comma, a semicolon, a tab or a quote.
    Cell,
}

#[derive(Default)]
pub struct Items<'a> {
    pub list: Vec<Item<'a>>,
    pub widest_gap: Gap,
    pub on_first_line: usize,
    pub most_on_a_line: usize,
    /// A divider, and how many items stand before it.
    pub divider: Option<(&'a Glyph, usize)>,
}

impl<'a> Items<'a> {
    pub fn split(Inside { glyphs, form }: Inside<'a>) -> Result<Items<'a>, ReadError> {
        let takes_numbers = form != Form::Bare;
        let mut items = Items::default();
        let (mut at, mut on_line, mut gap) = (0, 0, Gap::Space);
        let (mut after_item, mut open_quote) = (false, None);
        while let Some(glyph) = glyphs.get(at) {
            let rest = &glyphs[at + 1..];
            let starts_item = at == 0 || !glyphs[at - 1].is_digit_or_mark();
            let is_sign = takes_numbers && starts_item && rest.first().is_some_and(Glyph::is_digit);
            let mut length = 1;
            match glyph.read_as {
                '0'..='9' | '?' | '+' | '-' if glyph.is_digit_or_mark() || is_sign => {
                    length += rest.iter().take_while(|glyph| glyph.is_digit_or_mark()).count();
                    on_line += 1;
                    items.push(&glyphs[at..at + length], gap, on_line);
                    (after_item, gap) = (true, Gap::Space);
                }
                ' ' => {}
                '\t' => gap = Gap::Cell,
                '\n' => (on_line, gap) = (0, gap.max(Gap::Line)),
                // A comma with nothing before it is an item left out, and so a stray.
                ',' | ';' if after_item => (after_item, gap) = (false, Gap::Cell),
                '|' if items.divider.is_none() => items.divider = Some((glyph, items.list.len())),
                '"' if open_quote.is_some() => (open_quote, gap) = (None, Gap::Cell),
                '"' if starts_item => open_quote = Some(glyph),
                '.' if takes_numbers => return Err(ReadError::at(Cause::NotWhole, glyph)),
                _ if form == Form::Weights => return Err(ReadError::at(Cause::NotWhole, glyph)),
                _ => return Err(ReadError::at(Cause::Stray, glyph)),
            }
            at += length;
        }
        match open_quote {
            Some(quote) => Err(ReadError::at(Cause::Unclosed { open: "quote".into() }, quote)),
            None => Ok(items),
        }
    }

    fn push(&mut self, item: Item<'a>, gap_before: Gap, on_line: usize) {
        if !self.list.is_empty() {
            self.widest_gap = self.widest_gap.max(gap_before);
        }
        self.list.push(item);
        self.most_on_a_line = self.most_on_a_line.max(on_line);
        if on_line == self.list.len() {
            self.on_first_line = on_line;
        }
    }

    /// Whether they have one length, but for a shorter last one, as wrapping and grouping make.
    pub fn are_regular(&self) -> bool {
        self.list.split_last().is_none_or(|(last, others)| {
            others.iter().all(|item| item.len() == others[0].len() && last.len() <= item.len())
        })
    }

    /// Whether there are several lines, and several items on one of them.
    pub fn are_table(&self) -> bool {
        self.most_on_a_line > 1 && self.on_first_line < self.list.len()
    }

    /// The characters of all the items, as one tally.
    pub fn joined(&self) -> Result<String, ReadError> {
        self.check_divider(<[Glyph]>::len)?;
        Ok(text(&self.list.concat()))
    }

    /// Any divider must have as much before it as after, where each item counts for its `size`.
    pub fn check_divider(&self, size: fn(Item) -> usize) -> Result<(), ReadError> {
        let Some((divider, before)) = self.divider else { return Ok(()) };
        let total = |list: &[Item]| list.iter().map(|item| size(item)).sum::<usize>();
        let (left, right) = (total(&self.list[..before]), total(&self.list[before..]));
        if left == right {
            Ok(())
        } else {
            Err(ReadError::at(Cause::OffCentre { left, right }, divider))
        }
    }
}
