//! Splits text into items, after `unwrap` has removed its quotes and brackets. An item is a run of
//! digits and marks, so `31 ??` has two items.

use super::refusal::{Cause, Refusal};
use super::text::{is_digit, is_digit_or_mark};
use super::unwrap::{Form, Unwrapped};

/// The kinds of separator between two items, ordered from weakest to strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    Space,
    Line,
    /// A comma, a semicolon, a tab or a closing quote, as between the cells of a table.
    Cell,
}

/// The `|` that a user may type between the halves of a tally, as in `47?|3?8`.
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
    /// How many items are on the first line.
    pub on_first_line: usize,
    /// The largest number of items on any one line.
    pub most_on_a_line: usize,
    pub divider: Option<Divider<'a>>,
}

impl<'a> Items<'a> {
    pub fn split(Unwrapped { text, form }: Unwrapped<'a>) -> Result<Items<'a>, Refusal<'a>> {
        let takes_numbers = form != Form::Bare;
        let mut items = Items::default();
        let mut separator = Separator::Space;
        let mut gap_start = 0;
        let mut on_line = 0;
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
                    items.push(&text[at..end], &text[gap_start..at], separator, on_line);
                    separator = Separator::Space;
                    gap_start = end;
                    may_take_comma = true;
                }
                ' ' => {}
                '\t' => separator = Separator::Cell,
                '\n' => {
                    on_line = 0;
                    separator = separator.max(Separator::Line);
                }
                // A comma or semicolon is allowed only after an item. In `1,,2`, the second comma
                // falls through to the error cases below.
                ',' | ';' if may_take_comma => {
                    may_take_comma = false;
                    separator = Separator::Cell;
                }
                '|' if items.divider.is_none() => {
                    items.divider = Some(Divider { at: here, items_before: items.list.len() });
                }
                '"' if open_quote.is_some() => {
                    open_quote = None;
                    separator = Separator::Cell;
                }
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

    /// Adds `item`. `between` is the text between the previous item and `item`. `on_line` is 1 for
    /// the first item on a line, 2 for the second, and so on.
    fn push(&mut self, item: &'a str, between: &'a str, separator: Separator, on_line: usize) {
        if !self.list.is_empty() {
            self.gaps.push(between);
            self.strongest_separator = self.strongest_separator.max(separator);
        }
        self.list.push(item);
        self.most_on_a_line = self.most_on_a_line.max(on_line);
        if on_line == self.list.len() {
            self.on_first_line = on_line;
        }
    }

    /// Whether the items all have the same length, except that the last may be shorter. One tally
    /// looks like that when it is wrapped over lines, or written in groups such as `1234 56?? 78`.
    pub fn are_regular(&self) -> bool {
        self.list.split_last().is_none_or(|(last, others)| {
            others.iter().all(|item| item.len() == others[0].len() && last.len() <= item.len())
        })
    }

    /// Whether the items (runs of digits and marks) form a table: they are on several lines, and
    /// some line has more than one item.
    pub fn are_table(&self) -> bool {
        self.most_on_a_line > 1 && self.on_first_line < self.list.len()
    }

    /// Joins the items into the text of one tally.
    pub fn joined(&self) -> Result<String, Refusal<'a>> {
        self.check_divider_halves_characters()?;
        Ok(self.list.concat())
    }

    /// If the text has a `|` divider, checks that it has as many digits and marks before it as
    /// after it.
    pub fn check_divider_halves_characters(&self) -> Result<(), Refusal<'a>> {
        self.check_divider(|side| side.iter().map(|item| item.len()).sum())
    }

    /// If the text has a `|` divider, checks that it has as many items before it as after it, as in
    /// `[12, 7 | 9, 10]`.
    pub fn check_divider_halves_items(&self) -> Result<(), Refusal<'a>> {
        self.check_divider(|side| side.len())
    }

    fn check_divider(&self, size: fn(&[&str]) -> usize) -> Result<(), Refusal<'a>> {
        let Some(Divider { at, items_before }) = self.divider else { return Ok(()) };
        let (left, right) = (size(&self.list[..items_before]), size(&self.list[items_before..]));
        if left == right { Ok(()) } else { Err(Refusal::at(Cause::OffCentre { left, right }, at)) }
    }
}
