//! What a person is told about text that can't be read: the cause, and its place as typed.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::clean::offset_as_typed;
use super::limits::{MAX_LENGTH, is_too_long};
use super::refusal::{Ambiguity, Cause, Offer, Refusal};
use super::text::before;
use crate::words::{capitalised, counted, grouped, listed, shortened};

const ONLY: &str = "A tally holds only digits and ? marks.";
/// Enough for any one emoji, and an end to a letter with countless accents.
const MAX_SYMBOL_LENGTH: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
    offers: Vec<Offer>,
    /// Blank unless the cause is one character.
    culprit: Box<Culprit>,
}

/// The character at fault, as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Culprit {
    found: String,
    /// Such as "character 3 of line 2".
    place: String,
    /// Whether another letter follows it, so that it is no mistyped digit or mark.
    starts_word: bool,
}

impl Culprit {
    fn at(offset: usize, typed: &str) -> Culprit {
        let (before, rest) = typed.split_at(offset);
        // A line ends in LF, CR or both.
        let line = before.matches('\n').count().max(before.matches('\r').count()) + 1;
        let on_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = on_line.chars().filter(|&c| c != '\u{feff}').count() + 1;
        let place = match line {
            1 => format!("character {column}"),
            _ => format!("character {column} of line {line}"),
        };
        let starts_word =
            matches!(rest.as_bytes(), [a, b, ..] if a != b && b.is_ascii_alphabetic());
        let found = shortened(rest.graphemes(true).next().unwrap_or_default(), MAX_SYMBOL_LENGTH);
        Culprit { found, place, starts_word }
    }
}

/// Refuses what is too long or isn't text, and drops the Ctrl-Z that ends some Windows files.
pub fn check_is_text(typed: &str) -> Result<&str, ReadError> {
    if is_too_long(typed) {
        return Err(Cause::TooLong.into());
    }
    // A NUL means a binary file or the wrong encoding, which explains any other fault.
    if let Some(offset) = typed.find('\0') {
        let culprit = Box::new(Culprit::at(offset, typed));
        return Err(ReadError { culprit, ..Cause::Stray.into() });
    }
    Ok(typed.trim_end_matches(|c: char| c == '\u{1a}' || c.is_whitespace()))
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { cause, offers: Vec::new(), culprit: Box::default() }
    }
}

impl ReadError {
    /// The refusal of `cleaned`, with its character at fault looked up in the text as typed.
    pub(super) fn placed(refusal: Refusal, cleaned: &str, typed: &str) -> ReadError {
        let Refusal { cause, at, offers } = refusal;
        let offset = at.map(|part| offset_as_typed(typed, before(cleaned, part)));
        let culprit = offset.map(|offset| Culprit::at(offset, typed)).unwrap_or_default();
        ReadError { cause, offers, culprit: Box::new(culprit) }
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Whether more typing could put it right, so that an alert can wait until the typing stops.
    pub fn may_be_unfinished(&self) -> bool {
        match self.cause {
            Cause::Empty | Cause::OddLength { .. } | Cause::Unclosed { .. } => true,
            Cause::OddWeights { .. } => true,
            Cause::OffCentre { left, right } => right < left,
            Cause::WrongLength { said, found } => found < said,
            Cause::Ambiguous(Ambiguity { may_be_unfinished, .. }) => may_be_unfinished,
            _ => false,
        }
    }

    /// Whether more typing is all that it needs. Never while the box asks which reading is meant.
    pub fn is_half_typed(&self) -> bool {
        let is_asking = matches!(self.cause, Cause::Ambiguous(_)) || !self.offers.is_empty();
        self.may_be_unfinished() && !is_asking
    }

    fn describe_stray(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Culprit { found, place, starts_word } = &*self.culprit;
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

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ambiguity { could_be_several_tallies, weights, length, .. } = *self;
        let (mut readings, mut advice) = (Vec::new(), Vec::new());
        let mut add = |reading: &str, how: &str| {
            readings.push(reading.to_owned());
            advice.push(how.to_owned());
        };
        if could_be_several_tallies {
            add("several tallies", "give one tally at a time");
        }
        if length % 2 == 0 || (!could_be_several_tallies && weights.is_none()) {
            let reading = if could_be_several_tallies { "one tally" } else { "a tally" };
            add(reading, "take out the separators to make one tally");
        }
        // An odd number of weights is a slip, so it is named only if nothing likelier is left.
        let weights = weights.filter(|count| count % 2 == 0 || !could_be_several_tallies);
        if weights.is_some() {
            add("weights", "put plain numbers in [brackets] for weights");
        }
        let verb = if readings.len() > 1 { "could be" } else { "looks like" };
        let advice = capitalised(&listed(&advice, "or"));
        write!(f, "This {verb} {}. {advice}.", listed(&readings, "or"))?;
        if let Some(count) = weights.filter(|count| count % 2 == 1) {
            write!(f, " But {}", ReadError::from(Cause::OddWeights { count }))?;
        }
        Ok(())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.culprit.place;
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
            Cause::Ambiguous(ambiguity) => ambiguity.fmt(f),
            Cause::Thousands { weights } => write!(
                f,
                "This could be {} with thousands separators. If so, take those out; if not, put a comma and a space after each number.",
                counted(*weights as u64, "weight")
            ),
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
                write!(f, "Found “{}” at {place}. Weights are whole numbers.", self.culprit.found)
            }
            Cause::WeightTooLarge => {
                write!(f, "The weight at {place} is too large: 18 digits always fit.")
            }
        }
    }
}
