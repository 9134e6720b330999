//! A teacher's list of tallies, as typed or pasted from a spreadsheet, a document or code.

use std::fmt;

use super::error::{Cause, ReadError};
use super::glyphs::{self, Glyph, count, has, starts_with, text, trimmed};
use super::items::Items;
use super::wrappers::{Form, Inside, has_word, named};
use super::{checked, checked_text};
use crate::solver::tally::Tally;
use crate::words::{grouped, shortened};

/// The most tallies in a list.
pub const MAX_LIST: usize = 200;
/// The longest tally in a list.
pub const MAX_LISTED_LENGTH: usize = 1_000;

/// What parts entries. Quotes, brackets and bullets do, so they need no rules of their own.
const SEPARATORS: &str = " \t,;\"[](){}=•◦▪‣·●○■";
/// How much of a bad entry its message shows.
const SHOWN_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
    TooMany,
    NotText(Box<ReadError>),
    /// Entries are numbered from 1.
    EntryTooLong {
        number: usize,
        text: String,
    },
    BadEntry {
        number: usize,
        text: String,
        error: Box<ReadError>,
    },
}

/// The tallies in `text`, in order and with any repeats.
pub fn read_list(text: &str) -> Result<Vec<Tally>, ListError> {
    let text = checked_text(text).map_err(|error| match error.cause {
        Cause::TooLong => ListError::TooMany,
        _ => ListError::NotText(Box::new(error)),
    })?;
    let glyphs = glyphs::of(text);
    let mut lines = trimmed(&glyphs).split(|glyph| glyph.is('\n')).map(trimmed).peekable();
    let mut list = List::default();
    while let Some(line) = lines.next() {
        if !(list.tallies.is_empty() && lines.peek().is_some() && is_heading(line)) {
            list.read_line(line)?;
        }
    }
    if list.tallies.is_empty() { Err(ListError::Empty) } else { Ok(list.tallies) }
}

/// A line of words. One that may hold a tally is no heading, so that none is silently lost.
fn is_heading(line: &[Glyph]) -> bool {
    let parts = || line.split(|glyph| glyph.is_one_of(SEPARATORS));
    let is_like_tally = |part: &[Glyph]| part.iter().filter(|g| g.is_digit_or_mark()).count() > 1;
    has_word(line) && !parts().any(is_like_tally)
}

#[derive(Default)]
struct List {
    tallies: Vec<Tally>,
    /// How many labels such as `1.` have been passed.
    labels: usize,
}

/// Where a part of a line stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    LineStart,
    Later,
}

impl List {
    fn read_line(&mut self, line: &[Glyph]) -> Result<(), ListError> {
        let opening = line.iter().take_while(|glyph| glyph.is_one_of("[{ ")).count();
        let mut rest = named(&line[opening..]).unwrap_or(line);
        let mut place = Place::LineStart;
        while !rest.is_empty() {
            if let Some(after) = self.after_label(rest, place) {
                self.labels += 1;
                rest = after;
            } else {
                let length = rest.iter().take_while(|glyph| !glyph.is_one_of(SEPARATORS)).count();
                self.add(&rest[..length])?;
                rest = &rest[length.max(1)..];
            }
            place = Place::Later;
        }
        Ok(())
    }

    /// What follows the `1.`, `1)`, `a)`, `Q1.` or row number that starts `glyphs`.
    fn after_label<'a>(&self, glyphs: &'a [Glyph], place: Place) -> Option<&'a [Glyph]> {
        let length = glyphs.iter().take_while(|g| g.read_as.is_ascii_alphanumeric()).count();
        let (label, [end, rest @ ..]) = glyphs.split_at(length) else { return None };
        // `10` is also a tally, so it is a label only where 1 to 9 came before it.
        let is_next = count(label) == Some(self.labels + 1);
        let starts_line = place == Place::LineStart;
        let is_label = match end.read_as {
            // `1.25??` starts a numbered list, but `1.25` may be a decimal.
            '.' if rest.first().is_some_and(Glyph::is_digit) => {
                is_next && starts_line && (self.labels > 0 || has(rest, "?"))
            }
            '.' | ')' | ':' => {
                is_next || (starts_line && matches!(length, 1..=3) && !rest.is_empty())
            }
            ' ' | '\t' | ',' | ';' => is_next && starts_line && !rest.is_empty(),
            _ => false,
        };
        is_label.then_some(rest)
    }

    fn add(&mut self, part: &[Glyph]) -> Result<(), ListError> {
        let entry = match part {
            [] => return Ok(()),
            [bullet] if bullet.is_one_of("-—*+>.") => return Ok(()),
            [_, _, _] if starts_with(part, "and") => return Ok(()),
            [entry @ .., stop] if stop.is('.') => entry,
            _ => part,
        };
        let (number, text) = (self.tallies.len() + 1, text(entry));
        if number > MAX_LIST {
            return Err(ListError::TooMany);
        }
        if entry.iter().filter(|glyph| !glyph.is('|')).count() > MAX_LISTED_LENGTH {
            return Err(ListError::EntryTooLong { number, text });
        }
        match one_tally(&text) {
            Ok(tally) => self.tallies.push(tally),
            Err(error) => return Err(ListError::BadEntry { number, text, error: Box::new(error) }),
        }
        Ok(())
    }
}

/// An entry has no wrappers or separators, but may have a divider.
fn one_tally(entry: &str) -> Result<Tally, ReadError> {
    let glyphs = glyphs::of(entry);
    let characters = Items::split(Inside { glyphs: &glyphs, form: Form::Bare })
        .and_then(|items| items.joined())
        .map_err(|error| error.placed_in(entry))?;
    Ok(checked(&characters, characters.parse())?)
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let longest = grouped(MAX_LISTED_LENGTH as u64);
        let entry = |number, text| format!("Entry {number}, “{}”,", shortened(text, SHOWN_LENGTH));
        match self {
            ListError::Empty => f.write_str(
                "There are no tallies yet. Give them with commas, spaces or line ends between.",
            ),
            ListError::TooMany => write!(
                f,
                "That list is too long: the limit is {MAX_LIST} tallies of {longest} characters."
            ),
            ListError::NotText(error) => error.fmt(f),
            ListError::EntryTooLong { number, text } => write!(
                f,
                "{} is too long: the limit in a list is {longest} characters.",
                entry(number, text)
            ),
            ListError::BadEntry { number, text, error } => {
                write!(f, "{} isn't a tally. {error}", entry(number, text))?;
                // A spreadsheet takes a tally with no marks for a number, and writes it as one.
                let change = match error.cause {
                    Cause::OddLength { .. } if !text.contains('?') => "dropped a leading zero",
                    Cause::Stray if text.as_bytes().windows(2).any(|pair| pair == b"E+") => {
                        "rounded it"
                    }
                    _ if has_word(&glyphs::of(text)) => {
                        return f.write_str(" Take out any title and other columns.");
                    }
                    _ => return Ok(()),
                };
                write!(f, " A spreadsheet may have {change}: format the column as text.")
            }
        }
    }
}
