//! Reads a list of tallies, as a teacher types it or pastes it from a spreadsheet, a document or
//! code.

use std::fmt;

use fair_tally::Tally;

use super::clean::clean;
use super::error::{ReadError, check_is_text};
use super::limits::{MAX_LIST, MAX_LISTED_LENGTH};
use super::puzzle::tally_of;
use super::refusal::Cause;
use super::split::Items;
use super::text::{as_count, has_word, is_digit, is_digit_or_mark};
use super::unwrap::{Form, Unwrapped, after_name};
use crate::words::{grouped, shortened};

/// The characters that separate the tallies in a list. Treating quotes, brackets and bullets as
/// separators means that they need no parsing of their own.
const SEPARATORS: &str = " \t,;\"[](){}=•◦▪‣·●○■";
/// An error message shows at most this many characters of an invalid list entry.
const SHOWN_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
    TooMany,
    NotText(Box<ReadError>),
    /// In this variant and the next, `number` is the entry's position in the list, counted from 1.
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

/// Returns the tallies in `text`, in order, including any repeats.
pub fn read_list(text: &str) -> Result<Vec<Tally>, ListError> {
    let text = check_is_text(text).map_err(|error| match error.cause {
        Cause::TooLong => ListError::TooMany,
        _ => ListError::NotText(Box::new(error)),
    })?;
    let cleaned = clean(text);
    let mut lines = cleaned.trim().lines().map(str::trim).peekable();
    let mut list = List::default();
    while let Some(line) = lines.next() {
        if !(list.tallies.is_empty() && lines.peek().is_some() && is_heading(line)) {
            list.read_line(line)?;
        }
    }
    if list.tallies.is_empty() { Err(ListError::Empty) } else { Ok(list.tallies) }
}

/// Whether `line` is a heading, such as `Homework`, that can be skipped. A line that may contain a
/// tally doesn't count as a heading, so that no tally is silently lost.
fn is_heading(line: &str) -> bool {
    let is_like_tally = |part: &str| part.matches(is_digit_or_mark).count() > 1;
    has_word(line) && !line.split(is_separator).any(is_like_tally)
}

/// Returns the item number that a list's label stands for. For example, `2`, `Q2` and `b` all
/// give 2.
fn label_number(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => as_count(label.strip_prefix('Q').unwrap_or(label)),
    }
}

fn is_separator(c: char) -> bool {
    SEPARATORS.contains(c)
}

#[derive(Default)]
struct List {
    tallies: Vec<Tally>,
    /// How many labels of a numbered list, such as `1.` or `a)`, have been skipped so far.
    labels: usize,
}

/// Whether the parser is at the start of a line. Some labels of a numbered list, such as a row
/// number with no punctuation, are recognised only there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlaceInLine {
    LineStart,
    Later,
}

impl List {
    fn read_line(&mut self, line: &str) -> Result<(), ListError> {
        let mut rest = after_name(line.trim_start_matches(['[', '{', ' '])).unwrap_or(line);
        let mut place = PlaceInLine::LineStart;
        while !rest.is_empty() {
            if let Some(after) = self.after_label(rest, place) {
                self.labels += 1;
                rest = after;
            } else {
                let (part, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
                self.add(part)?;
                rest = after.strip_prefix(is_separator).unwrap_or(after);
            }
            place = PlaceInLine::Later;
        }
        Ok(())
    }

    /// If `text` starts with the label of a numbered list (`1.`, `1)`, `a)`, `Q1.` or a row
    /// number), returns the text after the label.
    fn after_label<'a>(&self, text: &'a str, place: PlaceInLine) -> Option<&'a str> {
        let (label, after) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
        let (end, rest) = after.split_at_checked(1)?;
        // Whether `label` is the next number in the list's numbering. This tells a row number from
        // a tally: `10` could be either, and is a row number if nine labels came before it.
        let is_next = label_number(label) == Some(self.labels + 1);
        let starts_line = place == PlaceInLine::LineStart;
        let is_label = match end {
            // A dot before a digit may be a decimal point, as in `1.25`. We take it as the end of a
            // label only if an earlier label was found, or a mark follows, as in `1.25??` (the
            // label `1.` and the tally `25??`).
            "." if rest.starts_with(is_digit) => {
                is_next && starts_line && (self.labels > 0 || rest.contains('?'))
            }
            "." | ")" | ":" => {
                is_next || (starts_line && matches!(label.len(), 1..=3) && !rest.is_empty())
            }
            " " | "\t" | "," | ";" => is_next && starts_line && !rest.is_empty(),
            _ => false,
        };
        is_label.then_some(rest)
    }

    fn add(&mut self, part: &str) -> Result<(), ListError> {
        if matches!(part, "" | "-" | "—" | "*" | "+" | ">" | ".")
            || part.eq_ignore_ascii_case("and")
        {
            return Ok(());
        }
        let text = part.strip_suffix('.').unwrap_or(part).to_owned();
        let number = self.tallies.len() + 1;
        if number > MAX_LIST {
            return Err(ListError::TooMany);
        }
        if text.chars().filter(|&c| c != '|').count() > MAX_LISTED_LENGTH {
            return Err(ListError::EntryTooLong { number, text });
        }
        match one_tally(&text) {
            Ok(tally) => self.tallies.push(tally),
            Err(error) => return Err(ListError::BadEntry { number, text, error: Box::new(error) }),
        }
        Ok(())
    }
}

/// Parses one entry of the list as a tally. Quotes, brackets and separators have already been
/// removed from `entry`, but it may have a `|` between its halves.
fn one_tally(entry: &str) -> Result<Tally, ReadError> {
    let characters = Items::split(Unwrapped { text: entry, form: Form::Bare })
        .and_then(|items| items.joined())
        .map_err(|refusal| ReadError::placed(refusal, entry, entry))?;
    Ok(tally_of(characters).map_err(Cause::from)?)
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let longest = grouped(MAX_LISTED_LENGTH as u64);
        let entry = |number, text| format!("Entry {number}, “{}”,", shortened(text, SHOWN_LENGTH));
        match self {
            ListError::Empty => f.write_str(
                "There are no tallies yet. Separate them with commas, spaces or new lines.",
            ),
            ListError::TooMany => write!(
                f,
                "That list is too long. The limit is {MAX_LIST} tallies, each of up to {longest} characters."
            ),
            ListError::NotText(error) => error.fmt(f),
            ListError::EntryTooLong { number, text } => write!(
                f,
                "{} is too long. A tally in a list can have up to {longest} characters.",
                entry(number, text)
            ),
            ListError::BadEntry { number, text, error } => {
                write!(f, "{} isn't a tally. {error}", entry(number, text))?;
                // Add a hint if a spreadsheet may have damaged the tally. Spreadsheets treat a
                // tally with no marks as a number, so `0550` becomes `550`, and a long tally
                // becomes `1.2E+19`.
                let change = match error.cause {
                    Cause::OddLength { .. } if !text.contains('?') => "dropped a leading zero",
                    Cause::Stray if text.contains("E+") => "rounded it",
                    _ if has_word(text) => {
                        return f.write_str(" Remove any title and any other columns.");
                    }
                    _ => return Ok(()),
                };
                write!(
                    f,
                    " A spreadsheet may have {change}. To prevent that, format the column as text."
                )
            }
        }
    }
}
