//! The readings that an error offers, and the texts that hold several puzzles to choose from.

use super::error::{Cause, ReadError};
use super::glyphs::{Glyph, first_line, has, starts_with, text};
use super::wrappers::answer_start;
use super::{is_too_long, read};
use crate::words::shortened;

pub const AS_WEIGHTS: &str = "As weights";
pub const AS_ONE_TALLY: &str = "As one tally";

const MAX_OFFERS: usize = 5;
const MAX_LABEL_LENGTH: usize = 20;

/// One way to read text that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// A few words for a button.
    pub label: String,
    /// What to put in the box in its place. It always reads without error.
    pub text: String,
}

impl ReadError {
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Offers `text` in its plain form, if it can be read. With no label, it is its own.
    pub(super) fn offer(&mut self, label: &str, text: &str) {
        let Ok(reading) = read(text) else { return };
        let text = reading.plain;
        if !is_too_long(&text) && self.offers.iter().all(|offer| offer.text != text) {
            let label = shortened(if label.is_empty() { &text } else { label }, MAX_LABEL_LENGTH);
            self.offers.push(Offer { label, text });
        }
    }

    /// Offers the first few of several puzzles.
    pub(super) fn offer_each(&mut self, texts: &mut dyn Iterator<Item = String>) {
        for text in texts.take(MAX_OFFERS - self.offers.len()) {
            self.offer("", &text);
        }
    }
}

/// Refuses several examples, each with its input and its answer, rather than read only the first.
pub fn check_one_example(glyphs: &[Glyph]) -> Result<(), ReadError> {
    let mut examples = Vec::new();
    let mut rest = glyphs;
    loop {
        let (example, answer) = rest.split_at(answer_start(rest));
        examples.push(example);
        match (1..answer.len()).find(|&at| starts_example(&answer[at - 1..])) {
            Some(next) => rest = &answer[next..],
            None if examples.len() == 1 => return Ok(()),
            None => break,
        }
    }
    let mut error = ReadError::from(Cause::Examples { count: examples.len() });
    error.offer_each(&mut examples.iter().map(|example| text(example)));
    Err(error)
}

/// Whether an example starts after the first glyph: its `Input`, or a line like `31?? expected 1`.
fn starts_example(glyphs: &[Glyph]) -> bool {
    let [before, rest @ ..] = glyphs else { return false };
    let is_answered = || answer_start(first_line(rest)) < first_line(rest).len();
    ["input:", "input\n"].iter().any(|word| starts_with(rest, word))
        || (before.is('\n') && rest[0].is_digit_or_mark() && is_answered())
}

/// Refuses `[12, 7], [9, 10]`, whose outermost brackets are already off. It could be two piles,
/// or two puzzles.
pub fn check_one_list(glyphs: &[Glyph]) -> Result<(), ReadError> {
    if !has(glyphs, "])}") || !has(glyphs, "[({") {
        return Ok(());
    }
    let lists: Vec<&[Glyph]> = (glyphs.split(|glyph| glyph.is_one_of("[](){}")))
        .filter(|list| list.iter().any(Glyph::is_digit_or_mark))
        .collect();
    if lists.len() < 2 {
        return Ok(());
    }
    let mut error = ReadError::from(Cause::Lists { count: lists.len() });
    if let [left, right] = lists[..] {
        error.offer("As two piles", &format!("[{}|{}]", text(left), text(right)));
    }
    error.offer_each(&mut lists.iter().map(|list| format!("[{}]", text(list))));
    Err(error)
}
