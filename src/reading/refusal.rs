//! The reasons why the user's input can't be parsed, and the interpretations of it that we offer
//! the user to choose from.

use super::limits::is_too_long;
use super::puzzle::{BadLength, Content};
use crate::words::shortened;

pub const AS_WEIGHTS: &str = "As weights";
pub const AS_ONE_TALLY: &str = "As one tally";

const MAX_OFFERS: usize = 5;
const MAX_LABEL_LENGTH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    OddLength { so_far: String },
    Stray,
    Unclosed { open: String },
    OffCentre { left: usize, right: usize },
    Ambiguous(Ambiguity),
    Thousands { weights: usize },
    DecimalCommas,
    LengthOrWeight,
    Examples { count: usize },
    Lists { count: usize },
    Columns,
    WrongLength { said: usize, found: usize },
    OddWeights { count: usize },
    MarkAmongWeights,
    NotWhole,
    WeightTooLarge,
}

impl From<BadLength> for Cause {
    fn from(length: BadLength) -> Cause {
        match length {
            BadLength::Empty => Cause::Empty,
            BadLength::TooLong => Cause::TooLong,
            BadLength::OddCharacters(so_far) => Cause::OddLength { so_far },
            BadLength::OddNumbers(count) => Cause::OddWeights { count },
        }
    }
}

/// Describes what ambiguous text such as `12, 10, 47, 38` could mean: one tally, several tallies,
/// or a list of weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub(super) could_be_several_tallies: bool,
    /// The number of weights, if the text could be a list of weights.
    pub(super) weights: Option<usize>,
    /// The length of the tally that the text would be with its separators removed.
    pub(super) length: usize,
    /// Whether the text may be one tally that the user is still typing, such as `47?3 8`.
    pub(super) may_be_unfinished: bool,
}

/// One possible interpretation of input that couldn't be parsed. The page shows it as a button,
/// such as "As weights".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The button's label.
    pub label: String,
    /// The text that the button puts in the input box. This text always parses without an error.
    pub text: String,
}

/// A parse error whose location refers to the output of `clean`. `ReadError::placed` converts it to
/// an error whose location refers to the text as the user typed it.
pub struct Refusal<'a> {
    pub cause: Cause,
    /// If one character caused the error, this is a slice of the parsed text that starts at that
    /// character.
    pub at: Option<&'a str>,
    pub offers: Vec<Offer>,
}

impl From<Cause> for Refusal<'_> {
    fn from(cause: Cause) -> Self {
        Refusal { cause, at: None, offers: Vec::new() }
    }
}

impl<'a> Refusal<'a> {
    pub fn at(cause: Cause, part: &'a str) -> Self {
        Refusal { at: Some(part), ..cause.into() }
    }

    /// Adds a button that suggests `content` to the user, unless `content` is empty, too long, or
    /// of odd length.
    pub fn offer(&mut self, label: &str, content: Content) {
        if let Ok(puzzle) = content.into_puzzle() {
            self.add(Offer { label: label.to_owned(), text: puzzle.to_string() });
        }
    }

    /// For input that has several parts, such as several examples, this offers the user a button
    /// for each of the first few parts that is a valid puzzle. Each button is labelled with its
    /// puzzle's text. In `parts`, `None` stands for a part that couldn't be parsed.
    pub fn offer_parts(&mut self, parts: impl IntoIterator<Item = Option<Content>>) {
        for content in parts.into_iter().take(MAX_OFFERS - self.offers.len()).flatten() {
            if let Ok(puzzle) = content.into_puzzle() {
                let text = puzzle.to_string();
                self.add(Offer { label: shortened(&text, MAX_LABEL_LENGTH), text });
            }
        }
    }

    pub fn add(&mut self, offer: Offer) {
        let is_new = self.offers.iter().all(|earlier| earlier.text != offer.text);
        if is_new && self.offers.len() < MAX_OFFERS && !is_too_long(&offer.text) {
            self.offers.push(offer);
        }
    }
}
