//! How much is read.

/// The problem's own bound, past which the page adds a note.
pub const PROBLEM_LENGTH: usize = 100_000;
/// The longest tally that the page takes.
pub const MAX_LENGTH: usize = 1_000_000;
/// The longest text that is read at all: the longest tally, with room for wrappers and line ends.
pub const MAX_TEXT: usize = 1_100_000;
/// No file larger than this can hold [`MAX_TEXT`] characters or fewer.
pub const MAX_FILE_BYTES: usize = 4 * MAX_TEXT;
/// The most tallies in a list.
pub const MAX_LIST: usize = 200;
/// The longest tally in a list.
pub const MAX_LISTED_LENGTH: usize = 1_000;

/// Whether `text` is too long to be read.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some()
}
