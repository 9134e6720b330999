//! What people type, paste or drop, read as a tally or a list of weights.
//!
//! Reading runs one way, and no step calls an earlier one:
//!
//! 1. `clean` turns other scripts' digits and punctuation into ASCII.
//! 2. `unwrap` takes off quotes, brackets, names and headings.
//! 3. `split` cuts what is left into items.
//! 4. `readings` lists what those items could be, and takes the only reading or asks.
//!
//! `layout` runs steps 2 to 4 on each part of the text that may hold a puzzle.
//! `docs/reading.md` gives the rules.

mod clean;
mod error;
mod layout;
mod limits;
pub mod link;
mod list;
mod puzzle;
mod readings;
mod refusal;
pub mod share;
mod split;
mod text;
mod unwrap;

pub use clean::digit;
pub use error::ReadError;
pub use limits::{
    MAX_FILE_BYTES, MAX_LENGTH, MAX_LIST, MAX_LISTED_LENGTH, MAX_TEXT, PROBLEM_LENGTH, is_too_long,
};
pub use list::{ListError, read_list};
pub use puzzle::Puzzle;
pub use refusal::{Ambiguity, Cause, Offer};

use crate::solver::tally::{Pass, TallyError};
use puzzle::Content;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The puzzle in its plain form, which reads back as itself.
    pub plain: String,
    /// Whether that differs from the text by more than outer spaces.
    pub changed: bool,
}

pub fn read(typed: &str) -> Result<Reading, ReadError> {
    let typed = error::check_is_text(typed)?;
    let trimmed = typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let content = if is_plain_tally(trimmed) {
        Content::Characters(trimmed.to_owned())
    } else {
        let cleaned = clean::clean(typed);
        layout::read(&cleaned).map_err(|refusal| ReadError::placed(refusal, &cleaned, typed))?
    };
    let puzzle = content.into_puzzle().map_err(Cause::from)?;
    let plain = puzzle.to_string();
    Ok(Reading { changed: plain != trimmed, plain, puzzle })
}

/// Whether there are only digits and marks. Such text skips the steps, so that a keystroke in a
/// tally of a million characters stays quick.
fn is_plain_tally(text: &str) -> bool {
    matches!(Pass::over(text.as_bytes()), Ok(_) | Err(TallyError::OddLength { .. }))
}
