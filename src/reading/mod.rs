//! What people type, paste or drop, read as a tally or a list of weights.
//!
//! The text is turned into glyphs that remember their place, its wrappers come off, and what is
//! left is split into items, whose meaning is decided last. `docs/reading.md` gives the rules.

mod error;
mod glyphs;
mod items;
pub mod link;
mod list;
mod meaning;
mod offers;
pub mod share;
mod wrappers;

pub use error::{Cause, Doubt, ReadError};
pub use glyphs::digit;
pub use list::{ListError, MAX_LIST, MAX_LISTED_LENGTH, read_list};
pub use offers::Offer;

use crate::solver::position::{Clerk, Position};
use crate::solver::tally::{Tally, TallyError};
use crate::solver::weights::Weights;
use glyphs::{Glyph, first_line};
use meaning::Content;
use offers::{AS_ONE_TALLY, AS_WEIGHTS};
use wrappers::{Form, Inside};

/// The problem's own bound, past which the page adds a note.
pub const PROBLEM_LENGTH: usize = 100_000;
/// The longest tally that the page takes.
pub const MAX_LENGTH: usize = 1_000_000;
/// The longest text that is read at all: the longest tally, with room for wrappers and line ends.
pub const MAX_TEXT: usize = 1_100_000;
/// No file larger than this can hold [`MAX_TEXT`] characters or fewer.
pub const MAX_FILE_BYTES: usize = 4 * MAX_TEXT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Tally(Tally),
    Weights(Weights),
}

impl Puzzle {
    pub fn winner(&self) -> Clerk {
        match self {
            Puzzle::Tally(tally) => Position::of(tally).winner(Clerk::First),
            Puzzle::Weights(weights) => weights.winner(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The puzzle in its plain form, which reads back as itself.
    pub plain: String,
    /// Whether that differs from the text by more than outer spaces.
    pub changed: bool,
}

/// Whether `text` is too long to be read.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_FILE_BYTES || (text.len() > MAX_TEXT && text.chars().count() > MAX_TEXT)
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let text = checked_text(text)?;
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let puzzle = match trimmed.parse::<Tally>() {
        // A plain tally, whole or half typed, needs only the solver's own fast check.
        parsed @ (Ok(_) | Err(TallyError::OddLength { .. })) => {
            Puzzle::Tally(checked(trimmed, parsed)?)
        }
        Err(_) => match content(&glyphs::of(text)).map_err(|error| error.placed_in(text))? {
            Content::Characters(text) => Puzzle::Tally(checked(&text, text.parse())?),
            Content::Numbers(list) => {
                let count = list.len();
                Puzzle::Weights(Weights::new(list).ok_or(Cause::OddWeights { count })?)
            }
        },
    };
    let plain = match &puzzle {
        Puzzle::Tally(tally) => tally.as_str().to_owned(),
        Puzzle::Weights(weights) => weights.to_string(),
    };
    Ok(Reading { changed: plain != trimmed, plain, puzzle })
}

/// Refuses what is too long or isn't text, and drops the Ctrl-Z that ends some Windows files.
fn checked_text(text: &str) -> Result<&str, ReadError> {
    if is_too_long(text) {
        return Err(Cause::TooLong.into());
    }
    // A NUL is reported before any other fault, since it explains them all.
    if let Some(at) = text.find('\0') {
        let nul = Glyph {
            read_as: '\0',
            index: text.char_indices().take_while(|found| found.0 < at).count(),
        };
        return Err(ReadError::at(Cause::Stray, &nul).placed_in(text));
    }
    Ok(text.trim_end_matches(|c: char| c == '\u{1a}' || c.is_whitespace()))
}

/// `text` holds only digits and marks, so only its length can be wrong.
fn checked(text: &str, parsed: Result<Tally, TallyError>) -> Result<Tally, Cause> {
    match parsed {
        _ if text.len() > MAX_LENGTH => Err(Cause::TooLong),
        Ok(tally) => Ok(tally),
        Err(TallyError::Empty) => Err(Cause::Empty),
        Err(_) => Err(Cause::OddLength { so_far: text.to_owned() }),
    }
}

/// Reads the text both whole and as a length line and the rest, and takes the one that fits.
fn content(glyphs: &[Glyph]) -> Result<Content, ReadError> {
    offers::check_one_example(glyphs)?;
    let inside = wrappers::take_off(glyphs)?;
    let whole = unwrapped_content(inside);
    let Some((said, rest)) = length_line(inside) else { return whole };
    match (wrappers::take_off(rest).and_then(unwrapped_content), &whole) {
        (Ok(content), _) if content.len() == said => Ok(content),
        // It already allows for a length line, and its offers leave nothing out.
        (_, Err(ReadError { cause: Cause::Ambiguous(_), .. })) => whole,
        // After a length line, `[12, 7` lacks a `]`. Read whole, its `[` would be blamed.
        (Err(error), Err(whole)) if whole.offers().is_empty() => Err(error),
        // Wrapping never leaves the first of two lines the shorter, so it is meant as a length.
        (Ok(Content::Characters(tally)), Ok(Content::Characters(joined)))
            if !glyphs::has(glyphs::trimmed(rest), "\n")
                && tally.len() > first_line(inside.glyphs).len() =>
        {
            let mut error = ReadError::from(Cause::WrongLength { said, found: tally.len() });
            error.offer("", &tally);
            error.offer(AS_ONE_TALLY, joined);
            Err(error)
        }
        _ => whole,
    }
}

/// Adds to [`meaning::of`] the offers for lists within a list, and for signs outside brackets.
fn unwrapped_content(inside: Inside) -> Result<Content, ReadError> {
    if inside.form == Form::List {
        offers::check_one_list(inside.glyphs)?;
    }
    meaning::of(inside).map_err(|mut error| {
        let has_sign = glyphs::has(inside.glyphs, "+-");
        let is_numbers = inside
            .glyphs
            .iter()
            .all(|glyph| glyph.is_digit() || glyph.is_space() || glyph.is_one_of("+-,;"));
        if inside.form == Form::Bare && has_sign && is_numbers {
            error.offer(AS_WEIGHTS, &format!("[{}]", glyphs::text(inside.glyphs)));
        }
        error
    })
}

/// A first line that may be the length of the rest, and that rest.
fn length_line(Inside { glyphs, form }: Inside<'_>) -> Option<(usize, &[Glyph])> {
    let line = first_line(glyphs);
    let rest = &glyphs[line.len()..];
    let length = glyphs::count(line).filter(|_| form == Form::Bare && !rest.is_empty())?;
    // A column of single characters, such as `3 1 ? ?`, may start with its length by chance.
    let is_column = rest.split(|glyph| glyph.is('\n')).all(|line| glyphs::trimmed(line).len() < 2);
    (!is_column || length % 2 == 0).then_some((length, rest))
}
