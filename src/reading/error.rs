//! Why some text can't be read, and where.

use std::fmt;

use super::MAX_LENGTH;
use super::glyphs::Glyph;
use crate::words::{counted, grouped};

const ONLY: &str = "A tally holds only digits and ? marks.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    OddLength { so_far: String },
    Stray,
    Unclosed { open: String },
    OffCentre { left: usize, right: usize },
    Ambiguous,
    OddWeights { count: usize },
    MarkAmongWeights,
    Fraction,
    WeightTooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
    /// The index of the character at fault, where one is.
    index: usize,
    /// That character as typed, and its place in words.
    found: String,
    place: String,
    /// Whether a letter follows it, so that it is no mistyped digit or mark.
    starts_word: bool,
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        let (index, found, place, starts_word) = Default::default();
        ReadError { cause, index, found, place, starts_word }
    }
}

impl ReadError {
    pub(super) fn at(cause: Cause, glyph: &Glyph) -> ReadError {
        ReadError { index: glyph.index, ..cause.into() }
    }

    pub(super) fn placed_in(mut self, text: &str) -> ReadError {
        let start = text.char_indices().nth(self.index).map_or(0, |(start, _)| start);
        let (before, rest) = text.split_at(start);
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').filter(|&c| c != '\u{feff}');
        self.place = format!("character {}", column.count() + 1);
        if line > 1 {
            self.place += &format!(" of line {line}");
        }
        self.found = first_symbol(rest);
        self.starts_word =
            matches!(rest.as_bytes(), [a, b, ..] if a != b && b.is_ascii_alphabetic());
        self
    }

    /// Whether more typing could put it right, so that a prompt suits it better than an alert.
    pub fn is_half_typed(&self) -> bool {
        match self.cause {
            Cause::Empty | Cause::OddLength { .. } | Cause::Unclosed { .. } => true,
            Cause::OddWeights { .. } => true,
            Cause::OffCentre { left, right } => right < left,
            _ => false,
        }
    }

    fn describe_stray(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, place, .. } = self;
        let first = found.chars().next().unwrap_or_default();
        match first {
            _ if first.is_control() => write!(f, "Found the control code U+{:04X}", first as u32),
            _ if first.is_ascii_alphabetic() => write!(f, "Found the letter “{found}”"),
            _ => write!(f, "Found “{found}”"),
        }?;
        let advice = match first {
            _ if self.starts_word => ONLY,
            'O' | 'o' | 'О' | 'Ο' => "Did you mean the digit 0?",
            'l' | 'I' => "Did you mean the digit 1?",
            '_' | '*' | '#' | 'x' | 'X' | '□' => "A tally holds digits, and a mark is ?",
            '-' | '+' => "A tally has no signs; weights go in brackets, like [5, -2].",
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.place;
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
            Cause::Ambiguous => f.write_str(
                "This could be a tally or weights. Put it in [brackets] for weights, or take out \
                 the separators for a tally.",
            ),
            Cause::OddWeights { count } => {
                let verb = if *count == 1 { "doesn't" } else { "don't" };
                write!(f, "{} {verb} make two equal piles.", counted(*count as u64, "weight"))
            }
            Cause::MarkAmongWeights => write!(f, "Weights can't hold marks: found ? at {place}."),
            Cause::Fraction => write!(f, "Found “.” at {place}. Weights are whole numbers."),
            Cause::WeightTooLarge => {
                write!(f, "The weight at {place} is too large: 18 digits always fit.")
            }
        }
    }
}
