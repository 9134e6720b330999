//! Splits unwrapped text into items: runs of digits and marks.

use super::refusal::{Cause, Refusal};
use super::text::{is_digit, is_digit_or_mark};
use super::unwrap::{Form, Unwrapped};

/// What stands between two items, from what parts them least to what parts them most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    Space,
    Line,
    /// A comma, a semicolon, a tab or a closing quote.
    Cell,
}

/// The `|` between the halves.
#[derive(Clone, Copy)]
pub struct Divider<'a> {
    at: &'a str,
    items_before: usize,
}

#[derive(Default)]
pub struct Items<'a> {
    pub list: Vec<&'a str>,
    /// The text between each item and the next.
    pub gaps: Vec<&'a str>,
    pub strongest_separator: Separator,
    pub on_first_line: usize,
    pub most_on_a_line: usize,
    pub divider: Option<Divider<'a>>,
}

impl<'a> Items<'a> {
    pub fn split(Unwrapped { text, form }: Unwrapped<'a>) -> Result<Items<'a>, Refusal<'a>> {
        let takes_numbers = form != Form::Bare;
        let mut items = Items::default();
        let (mut gap, mut gap_start, mut on_line) = (Separator::Space, 0, 0);
        let mut may_take_comma = false;
        let mut open_quote = None;
        let mut characters = text.char_indices().peekable();
        while let Some((at, character)) = characters.next() {
            let here = &text[at..];
            let touches_item = text[..at].ends_with(is_digit_or_mark);
            let is_sign = takes_numbers
                && !touches_item
                && here.strip_prefix(['+', '-']).is_some_and(|rest| rest.starts_with(is_digit));
            match character {
                _ if is_digit_or_mark(character) || is_sign => {
                    while characters.next_if(|&(_, next)| is_digit_or_mark(next)).is_some() {}
                    let end = characters.peek().map_or(text.len(), |&(end, _)| end);
                    on_line += 1;
                    items.push(&text[at..end], &text[gap_start..at], gap, on_line);
                    (gap, gap_start, may_take_comma) = (Separator::Space, end, true);
                }
                ' ' => {}
                '\t' => gap = Separator::Cell,
                '\n' => (on_line, gap) = (0, gap.max(Separator::Line)),
                // A comma with nothing before it is an item left out, and so a stray.
                ',' | ';' if may_take_comma => (may_take_comma, gap) = (false, Separator::Cell),
                '|' if items.divider.is_none() => {
                    items.divider = Some(Divider { at: here, items_before: items.list.len() });
                }
                '"' if open_quote.is_some() => (open_quote, gap) = (None, Separator::Cell),
                '"' if !touches_item => open_quote = Some(here),
                '.' if takes_numbers => return Err(Refusal::at(Cause::NotWhole, here)),
                _ if form == Form::Weights => return Err(Refusal::at(Cause::NotWhole, here)),
                _ => return Err(Refusal::at(Cause::Stray, here)),
            }
        }
        match open_quote {
            Some(quote) => Err(Refusal::at(Cause::Unclosed { open: "quote".into() }, quote)),
            None => Ok(items),
        }
    }

    /// Adds `item`, which is number `on_line` of its line and has `between` before it.
    fn push(&mut self, item: &'a str, between: &'a str, gap: Separator, on_line: usize) {
        if !self.list.is_empty() {
            self.gaps.push(between);
            self.strongest_separator = self.strongest_separator.max(gap);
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
    pub fn joined(&self) -> Result<String, Refusal<'a>> {
        self.check_divider_halves_characters()?;
        Ok(self.list.concat())
    }

    /// In a tally, any divider has as many characters before it as after.
    pub fn check_divider_halves_characters(&self) -> Result<(), Refusal<'a>> {
        self.check_divider(|side| side.iter().map(|item| item.len()).sum())
    }

    /// Among weights, any divider has as many items before it as after.
    pub fn check_divider_halves_items(&self) -> Result<(), Refusal<'a>> {
        self.check_divider(|side| side.len())
    }

    fn check_divider(&self, size: fn(&[&str]) -> usize) -> Result<(), Refusal<'a>> {
        let Some(Divider { at, items_before }) = self.divider else { return Ok(()) };
        let (left, right) = (size(&self.list[..items_before]), size(&self.list[items_before..]));
        if left == right { Ok(()) } else { Err(Refusal::at(Cause::OffCentre { left, right }, at)) }
    }
}
