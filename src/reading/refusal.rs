//! The reasons for refusing some text, and the alternative readings that we offer the user.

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

/// Describes the possible meanings of text that has several items, such as `12, 7, 9, 10`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub(super) could_be_several_tallies: bool,
    /// The number of weights, if the items could be a list of weights.
    pub(super) weights: Option<usize>,
    /// The length of the tally that the items make when they are joined.
    pub(super) length: usize,
    /// Whether the user may still be typing one tally, such as its second half.
    pub(super) may_be_unfinished: bool,
}

/// One possible reading of refused text. The page shows it as a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The button's label.
    pub label: String,
    /// The text that the button puts in the box. It always reads without an error.
    pub text: String,
}

/// An error that points into the cleaned text. `ReadError::placed` converts it for the user.
pub struct Refusal<'a> {
    pub cause: Cause,
    /// If one character is at fault, this is a slice of the cleaned text that starts with it.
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

    /// Adds an offer for `content`, unless its length stops it from being a puzzle.
    pub fn offer(&mut self, label: &str, content: Content) {
        if let Ok(puzzle) = content.into_puzzle() {
            self.add(Offer { label: label.to_owned(), text: puzzle.to_string() });
        }
    }

    /// Adds an offer for each of the first few `parts` that is a puzzle, labelled with its own
    /// text. A part that couldn't be read is `None`.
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
