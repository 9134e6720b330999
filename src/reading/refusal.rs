//! Why a step refuses some text, and the readings that it offers to choose from.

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

/// What separated items could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub(super) could_be_several_tallies: bool,
    /// How many weights they would be, if they could be weights.
    pub(super) weights: Option<usize>,
    /// Their length as one tally.
    pub(super) length: usize,
    /// Whether more typing could make them one tally.
    pub(super) may_be_unfinished: bool,
}

/// One way to read text that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// A few words for a button.
    pub label: String,
    /// What to put in the box in its place. It always reads without error.
    pub text: String,
}

pub struct Refusal<'a> {
    pub cause: Cause,
    /// The slice of the cleaned text that starts with the character at fault, if one is.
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

    /// Offers `content` under `label`, if it is a puzzle.
    pub fn offer(&mut self, label: &str, content: Content) {
        if let Ok(puzzle) = content.into_puzzle() {
            self.add(Offer { label: label.to_owned(), text: puzzle.to_string() });
        }
    }

    /// Offers those that are puzzles among the first few parts of a text, each as its own label.
    /// A part that couldn't be read is `None`.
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
