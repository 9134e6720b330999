//! Why some text can't be read, and where.

use std::fmt;

use super::MAX_LENGTH;
use super::glyphs::Glyph;
use super::offers::Offer;
use crate::words::{capitalised, counted, grouped, listed};

const ONLY: &str = "A tally holds only digits and ? marks.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    OddLength { so_far: String },
    Stray,
    Unclosed { open: String },
    OffCentre { left: usize, right: usize },
    Ambiguous(Doubt),
    Examples { count: usize },
    Lists { count: usize },
    Columns,
    WrongLength { said: usize, found: usize },
    OddWeights { count: usize },
    MarkAmongWeights,
    NotWhole,
    WeightTooLarge,
}

/// What separated items could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// How many separate tallies, or 0.
    pub(super) tallies: usize,
    /// How many weights, or 0.
    pub(super) weights: usize,
    /// Their length as one tally.
    pub(super) length: usize,
    /// Whether more typing could make them one tally.
    pub(super) is_half_typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
    pub(super) offers: Vec<Offer>,
    /// The index of the character at fault, where one is.
    index: usize,
    /// That character as typed, with its place. Filled in last, by `placed_in`.
    spot: Box<Spot>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Spot {
    found: String,
    /// Such as "character 3 of line 2".
    place: String,
    /// Whether a letter follows it, so that it is no mistyped digit or mark.
    starts_word: bool,
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { cause, offers: Vec::new(), index: 0, spot: Box::default() }
    }
}

impl ReadError {
    pub(super) fn at(cause: Cause, glyph: &Glyph) -> ReadError {
        ReadError { index: glyph.index, ..cause.into() }
    }

    /// Looks up the character at fault in the text as it was typed.
    pub(super) fn placed_in(mut self, text: &str) -> ReadError {
        let start = text.char_indices().nth(self.index).map_or(0, |(start, _)| start);
        let (before, rest) = text.split_at_checked(start).unwrap_or_default();
        // A line ends in LF, CR or both.
        let ends = |end: u8| before.bytes().filter(|&byte| byte == end).count();
        let line = ends(b'\n').max(ends(b'\r')) + 1;
        let on_line = before.chars().rev().take_while(|&c| c != '\n' && c != '\r');
        let mut place = format!("character {}", on_line.filter(|&c| c != '\u{feff}').count() + 1);
        if line > 1 {
            place += &format!(" of line {line}");
        }
        let starts_word =
            matches!(rest.as_bytes(), [a, b, ..] if a != b && b.is_ascii_alphabetic());
        *self.spot = Spot { found: first_symbol(rest), place, starts_word };
        self
    }

    /// Whether more typing could put it right, so that a prompt suits it better than an alert.
    pub fn is_half_typed(&self) -> bool {
        match self.cause {
            Cause::Empty | Cause::OddLength { .. } | Cause::Unclosed { .. } => true,
            Cause::OddWeights { .. } => true,
            Cause::OffCentre { left, right } => right < left,
            Cause::WrongLength { said, found } => found < said,
            Cause::Ambiguous(Doubt { is_half_typed, .. }) => is_half_typed,
            _ => false,
        }
    }

    fn describe_stray(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Spot { found, place, starts_word } = &*self.spot;
        let first = found.chars().next().unwrap_or_default();
        match first {
            _ if first.is_control() => write!(f, "Found the control code U+{:04X}", first as u32),
            _ if first.is_ascii_alphabetic() => write!(f, "Found the letter “{found}”"),
            _ => write!(f, "Found “{found}”"),
        }?;
        let advice = match first {
            // What a file's bytes become when they are decoded as the wrong thing.
            '\0' | '\u{fffd}' => "This isn't plain text in UTF-8. Save it as that, and try again.",
            _ if *starts_word => ONLY,
            'O' | 'o' | 'О' | 'Ο' => "Did you mean the digit 0?",
            'l' | 'I' => "Did you mean the digit 1?",
            '_' | '*' | '#' | 'x' | 'X' | '□' => "A tally holds digits, and a mark is ?",
            '-' | '+' | '−' if self.offers.is_empty() => "A tally has no signs.",
            '-' | '+' | '−' => "A tally has no signs; weights go in brackets, like [5, -2].",
            ',' | ';' => "There is nothing before it.",
            '|' => "A tally has one divider, in the middle.",
            _ => ONLY,
        };
        write!(f, " at {place}. {advice}")
    }
}

/// The first character, with whatever joins it to make one emoji or accented letter.
fn first_symbol(text: &str) -> String {
    let is_flag_half = |c: char| ('\u{1f1e6}'..='\u{1f1ff}').contains(&c);
    let mut symbol = String::new();
    for next in text.chars().take(12) {
        // Accents, the emoji joiner and selector, and skin tones attach to what comes before.
        let joins = symbol.chars().next_back().is_none_or(|last| {
            last == '\u{200d}'
                || (symbol.len() == 4 && is_flag_half(last) && is_flag_half(next))
                || matches!(next as u32, 0x300..=0x36f | 0x200d | 0xfe0f | 0x1f3fb..=0x1f3ff)
        });
        if !joins {
            break;
        }
        symbol.push(next);
    }
    symbol
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Doubt { tallies, weights, length, .. } = *self;
        let (mut readings, mut advice) = (Vec::new(), Vec::new());
        let mut add = |reading: &str, how: &str| {
            readings.push(reading.to_owned());
            advice.push(how.to_owned());
        };
        if tallies > 0 {
            add("several tallies", "give one tally at a time");
        }
        if length % 2 == 0 || tallies + weights == 0 {
            let reading = if tallies > 0 { "one tally" } else { "a tally" };
            add(reading, "take out the separators to make one tally");
        }
        // An odd number of weights is a slip, so it is named only if nothing likelier is left.
        let weights = if tallies > 0 && weights % 2 == 1 { 0 } else { weights };
        if weights > 0 {
            add("weights", "put plain numbers in [brackets] for weights");
        }
        let verb = if readings.len() > 1 { "could be" } else { "looks like" };
        let advice = capitalised(&listed(&advice, "or"));
        write!(f, "This {verb} {}. {advice}.", listed(&readings, "or"))?;
        if weights % 2 == 1 {
            write!(f, " But {}", ReadError::from(Cause::OddWeights { count: weights }))?;
        }
        Ok(())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.spot.place;
        match &self.cause {
            Cause::Empty => f.write_str("There is no tally yet. Type digits and ? marks."),
            Cause::TooLong => {
                write!(
                    f,
                    "That is too long: the limit is {} characters.",
                    grouped(MAX_LENGTH as u64)
                )
            }
            Cause::OddLength { so_far } => write!(
                f,
                "The length, {}, is odd. Add or remove a character to make two equal halves.",
                so_far.len()
            ),
            Cause::Stray => self.describe_stray(f),
            Cause::Unclosed { open } => write!(f, "The {open} at {place} isn't closed."),
            Cause::OffCentre { left, right } => write!(
                f,
                "The divider at {place} isn't in the middle: {left} before it, {right} after."
            ),
            Cause::Ambiguous(doubt) => doubt.fmt(f),
            Cause::Examples { count } => {
                write!(f, "This holds {} examples. Give one at a time.", grouped(*count as u64))
            }
            Cause::Lists { count } => write!(
                f,
                "This holds {} lists. Weights go in one, whose halves are the two piles.",
                grouped(*count as u64)
            ),
            Cause::Columns => f.write_str(
                "This has several columns. Give one, with no commas or spaces in its numbers.",
            ),
            Cause::WrongLength { said, found } => {
                write!(f, "The first line gives the length as {said}, but it is {found}.")
            }
            Cause::OddWeights { count } => {
                let verb = if *count == 1 { "doesn't" } else { "don't" };
                write!(f, "{} {verb} make two equal piles.", counted(*count as u64, "weight"))
            }
            Cause::MarkAmongWeights => write!(f, "Weights can't hold marks: found ? at {place}."),
            Cause::NotWhole => {
                write!(f, "Found “{}” at {place}. Weights are whole numbers.", self.spot.found)
            }
            Cause::WeightTooLarge => {
                write!(f, "The weight at {place} is too large: 18 digits always fit.")
            }
        }
    }
}
