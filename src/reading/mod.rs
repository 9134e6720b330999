//! What people type, paste or drop, read as a tally or a list of weights.
//!
//! The text is turned into glyphs that remember their place, its wrappers come off, and what is
//! left is split into items. `docs/reading.md` gives the rules.

mod error;
mod glyphs;
mod items;
pub mod link;
pub mod share;
mod wrappers;

pub use error::{Cause, ReadError};
pub use glyphs::{decode_file, digit};

use crate::solver::position::{Clerk, Position};
use crate::solver::tally::{Tally, TallyError};
use crate::solver::weights::Weights;
use glyphs::Glyph;
use items::Content;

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
    if is_too_long(text) {
        return Err(Cause::TooLong.into());
    }
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let puzzle = match trimmed.parse::<Tally>() {
        // Plain tallies, whole or half typed, cost one vector pass.
        parsed @ (Ok(_) | Err(TallyError::OddLength { .. })) => checked(trimmed, parsed)?,
        Err(_) => match content(&glyphs::of(text)).map_err(|error| error.placed_in(text))? {
            Content::Characters(text) => checked(&text, text.parse())?,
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

/// `text` holds only digits and marks, so only its length can be wrong.
fn checked(text: &str, parsed: Result<Tally, TallyError>) -> Result<Puzzle, Cause> {
    match parsed {
        _ if text.len() > MAX_LENGTH => Err(Cause::TooLong),
        Ok(tally) => Ok(Puzzle::Tally(tally)),
        Err(TallyError::Empty) => Err(Cause::Empty),
        Err(_) => Err(Cause::OddLength { so_far: text.to_owned() }),
    }
}

fn content(glyphs: &[Glyph]) -> Result<Content, ReadError> {
    let inside = wrappers::take_off(glyphs)?;
    if let Some((length, rest)) = length_line(inside.glyphs) {
        match wrappers::take_off(rest).and_then(items::read) {
            Ok(content) if content.len() == length => return Ok(content),
            // Its complaint is about what the person meant; the whole's would be about a wrapper.
            Err(error) if items::read(inside).is_err() => return Err(error),
            _ => {}
        }
    }
    items::read(inside)
}

/// A first line that may be the length of the rest, and that rest.
fn length_line(glyphs: &[Glyph]) -> Option<(usize, &[Glyph])> {
    let (line, rest) = glyphs.split_at(glyphs.iter().position(|glyph| glyph.is('\n'))?);
    let line = glyphs::text(glyphs::trimmed(line));
    let length = line.parse::<usize>().ok().filter(|_| !line.starts_with(['0', '+']))?;
    // A column of single characters, such as `3 1 ? ?`, may start with its length by chance.
    let is_column = rest.split(|glyph| glyph.is('\n')).all(|line| glyphs::trimmed(line).len() < 2);
    if is_column && length % 2 == 1 {
        return None;
    }
    Some((length, rest))
}
