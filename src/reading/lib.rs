//! Reads text that people type, paste or drop, as a tally or as a list of weights.
//!
//! The text passes through four stages in order:
//!
//! 1. `clean` converts the digits and punctuation of other scripts to ASCII.
//! 2. `unwrap` removes wrappers, such as quotes, brackets, `num =` or a heading.
//! 3. `split` cuts the rest into items, which are runs of digits and marks.
//! 4. `readings` works out what the items could mean. If they have one meaning it is used, and
//!    otherwise the user is asked to choose.
//!
//! Pasted text may hold several of the problem's examples, or several lists. `layout` finds those
//! parts, and runs stages 2 to 4 on each part. `docs/reading.md` describes the rules.

mod clean;
mod commas;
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
pub mod weights;
pub mod words;

pub use clean::digit;
pub use error::ReadError;
pub use limits::{
    MAX_FILE_BYTES, MAX_LENGTH, MAX_LIST, MAX_LISTED_LENGTH, MAX_TEXT, PROBLEM_LENGTH, is_too_long,
};
pub use list::{ListError, read_list};
pub use puzzle::Puzzle;
pub use refusal::{Ambiguity, Cause, Offer};

use fair_tally::{Pass, TallyError};

use puzzle::Content;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The puzzle's canonical text, such as `31??` or `[12, 7]`. Parsing it gives the same puzzle.
    pub plain: String,
    /// Whether `plain` differs from the typed text by more than surrounding whitespace.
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

/// Whether `text` has only digits and marks. For such text, `read` skips the cleaning and splitting
/// stages, which would make each keystroke slow in a tally of a million characters.
fn is_plain_tally(text: &str) -> bool {
    matches!(Pass::over(text.as_bytes()), Ok(_) | Err(TallyError::OddLength { .. }))
}
