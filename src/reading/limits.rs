//! The limits on the size of the input.

/// The longest tally that the original problem allows. The page solves longer ones, with a note.
pub const PROBLEM_LENGTH: usize = 100_000;
/// The longest tally that the page accepts.
pub const MAX_LENGTH: usize = 1_000_000;
/// The longest text that we try to read. It allows for wrappers and line breaks around a tally.
pub const MAX_TEXT: usize = 1_100_000;
/// A character takes at most 4 bytes, so a larger file must have more than [`MAX_TEXT`] characters.
pub const MAX_FILE_BYTES: usize = 4 * MAX_TEXT;
/// The largest number of tallies in a list.
pub const MAX_LIST: usize = 200;
/// The longest tally in a list.
pub const MAX_LISTED_LENGTH: usize = 1_000;

/// Whether `text` is too long to be read.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some()
}
