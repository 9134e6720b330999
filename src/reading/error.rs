//! The error messages for input that can't be parsed. Each message names the cause, and any
//! position that it gives refers to the text as the user typed it.

use std::fmt;

use super::clean::offset_as_typed;
use super::limits::{MAX_LENGTH, is_too_long};
use super::refusal::{Ambiguity, Cause, Offer, Refusal};
use super::text::before;
use crate::words::{counted, grouped, listed};

const ONLY: &str = "A tally can contain only digits and ? marks.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
    offers: Vec<Offer>,
    /// The character that caused the error. It is `Culprit::default()` if no single character did.
    culprit: Box<Culprit>,
}

/// The character that caused a parse error, as the user typed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Culprit {
    found: char,
    /// Where the character is, as text for the message, such as "character 3 of line 2".
    place: String,
    /// Whether the next character is a different letter, as after the `O` of `Output`. If so, this
    /// character starts a word, and the message shouldn't suggest that it is a mistyped digit.
    starts_word: bool,
}

impl Culprit {
    fn at(offset: usize, typed: &str) -> Culprit {
        let (before, rest) = typed.split_at(offset);
        // Lines may end in LF, CR or CRLF. Taking the larger of the LF count and the CR count works
        // for all three, and counts a CRLF only once.
        let line = before.matches('\n').count().max(before.matches('\r').count()) + 1;
        let on_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = on_line.chars().filter(|&c| c != '\u{feff}').count() + 1;
        let place = match line {
            1 => format!("character {column}"),
            _ => format!("character {column} of line {line}"),
        };
        let starts_word =
            matches!(rest.as_bytes(), [a, b, ..] if a != b && b.is_ascii_alphabetic());
        let found = rest.chars().next().unwrap_or_default();
        Culprit { found, place, starts_word }
    }
}

/// Refuses input that is too long or isn't text. Also removes the Ctrl-Z that ends some Windows
/// files.
pub fn check_is_text(typed: &str) -> Result<&str, ReadError> {
    if is_too_long(typed) {
        return Err(Cause::TooLong.into());
    }
    // A NUL character means a binary file or a wrong encoding. We report it before parsing, because
    // any parse error in such text would only be a symptom of that problem.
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
    /// Converts the parser's internal error into an error for the user. `refusal` points into
    /// `cleaned`, so this finds the same character in the original `typed` text.
    pub(super) fn placed(refusal: Refusal, cleaned: &str, typed: &str) -> ReadError {
        let Refusal { cause, at, offers } = refusal;
        let offset = at.map(|part| offset_as_typed(typed, before(cleaned, part)));
        let culprit = offset.map(|offset| Culprit::at(offset, typed)).unwrap_or_default();
        ReadError { cause, offers, culprit: Box::new(culprit) }
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Whether more typing could fix the error, as with an odd length. If so, the page doesn't show
    /// the error while the user is still typing.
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

    /// Whether more typing could fix the error, and the error doesn't ask the user to choose
    /// between interpretations.
    pub fn is_half_typed(&self) -> bool {
        let is_asking = matches!(self.cause, Cause::Ambiguous(_)) || !self.offers.is_empty();
        self.may_be_unfinished() && !is_asking
    }

    fn describe_stray(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Culprit { found, place, starts_word } = &*self.culprit;
        match found {
            _ if found.is_control() => write!(f, "Found the control code U+{:04X}", *found as u32),
            _ if found.is_ascii_alphabetic() => write!(f, "Found the letter “{found}”"),
            _ => write!(f, "Found “{found}”"),
        }?;
        let advice = match found {
            // These characters appear when a file is decoded with the wrong encoding.
            '\0' | '\u{fffd}' => {
                "This isn't plain text in UTF-8. Save the file as UTF-8 text, and try again."
            }
            _ if *starts_word => ONLY,
            'O' | 'o' | 'О' | 'Ο' => "Did you mean the digit 0?",
            'l' | 'I' => "Did you mean the digit 1?",
            '_' | '*' | '#' | 'x' | 'X' | '□' => "In a tally, a mark is ? (a question mark).",
            '-' | '+' | '−' if self.offers.is_empty() => {
                "A tally has no signs, only digits and ? marks."
            }
            '-' | '+' | '−' => {
                "A tally has no signs. If these are weights, put them in brackets, like [5, -2]."
            }
            ',' | ';' => "A digit or a mark is missing before it.",
            '|' => "A tally can have only one divider, which goes in the middle.",
            _ => ONLY,
        };
        write!(f, " at {place}. {advice}")
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ambiguity { could_be_several_tallies, weights, length, .. } = *self;
        let could_be_one_tally =
            length % 2 == 0 || (!could_be_several_tallies && weights.is_none());
        // Don't suggest that the text is a list of weights if their count is odd, which is invalid,
        // and the text could be several tallies instead.
        let weights = weights.filter(|count| count % 2 == 0 || !could_be_several_tallies);
        let mut readings = Vec::new();
        let mut advice = Vec::new();
        if could_be_several_tallies {
            readings.push("several tallies".to_owned());
            advice.push("Enter only one tally at a time.");
        }
        if could_be_one_tally {
            readings
                .push(if could_be_several_tallies { "one tally" } else { "a tally" }.to_owned());
            advice.push("For one tally, remove the separators.");
        }
        if weights.is_some() {
            readings.push("weights".to_owned());
            advice.push("For a list of weights, put the numbers in [brackets].");
        }
        let verb = if readings.len() > 1 { "could be" } else { "looks like" };
        write!(f, "This {verb} {}. {}", listed(&readings, "or"), advice.join(" "))?;
        if let Some(count) = weights.filter(|count| count % 2 == 1) {
            write!(f, " {}", ReadError::from(Cause::OddWeights { count }))?;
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
                    "That text is too long. The limit is {} characters.",
                    grouped(MAX_LENGTH as u64)
                )
            }
            Cause::OddLength { so_far } => write!(
                f,
                "The length, {}, is odd. Add or remove a character, so that both halves have the same length.",
                so_far.len()
            ),
            Cause::Stray => self.describe_stray(f),
            Cause::Unclosed { open } => write!(f, "The {open} at {place} isn't closed."),
            Cause::OffCentre { left, right } => write!(
                f,
                "The divider at {place} isn't in the middle. The left side has length {left}, and the right side has length {right}."
            ),
            Cause::Ambiguous(ambiguity) => ambiguity.fmt(f),
            Cause::Thousands { weights } => write!(
                f,
                "These numbers may have thousands separators, as in 1,000. That would make this a list of {} (whole numbers). Choose what you meant, or write each number without separators.",
                counted(*weights as u64, "weight")
            ),
            Cause::DecimalCommas => f.write_str(
                "These numbers may have decimal commas, as in 1,5 for one and a half. Weights must be whole numbers. If each comma only separates two items, choose what you meant.",
            ),
            Cause::LengthOrWeight => f.write_str(
                "The first line could be the length of the tally below it, or the first of two weights. Choose what you meant.",
            ),
            Cause::Examples { count } => {
                write!(f, "This text has {} examples. Enter one at a time.", grouped(*count as u64))
            }
            Cause::Lists { count } => write!(
                f,
                "This text has {} lists. Put all the weights in one list: its first half is one pile, and its second half is the other.",
                grouped(*count as u64)
            ),
            Cause::Columns => f.write_str(
                "This text has several columns. Enter only one column, with no commas or spaces inside its numbers.",
            ),
            Cause::WrongLength { said, found } => {
                write!(f, "The first line gives the length as {said}, but the length of the rest is {found}.")
            }
            Cause::OddWeights { count } => {
                write!(f, "The list has {}, which is an odd number. Add or remove a weight, so that both piles have the same number of weights.", counted(*count as u64, "weight"))
            }
            Cause::MarkAmongWeights => write!(f, "Found “?” at {place}. A list of weights can't contain marks."),
            Cause::NotWhole => {
                write!(f, "Found “{}” at {place}. Weights must be whole numbers.", self.culprit.found)
            }
            Cause::WeightTooLarge => {
                write!(f, "The weight at {place} is too large. Use at most 18 digits.")
            }
        }
    }
}
