//! The limits on the size of the input.

/// The longest tally that the original problem allows. The page solves longer ones, with a note.
pub const PROBLEM_LENGTH: usize = 100_000;
/// The longest tally that the page accepts.
pub const MAX_LENGTH: usize = 1_000_000;
/// The most characters of input that we try to parse. It exceeds [`MAX_LENGTH`] to allow for
/// quotes, brackets and line breaks around a tally.
pub const MAX_TEXT: usize = 1_100_000;
/// The largest file that we read. A character takes at most 4 bytes, so a larger file must have
/// more than [`MAX_TEXT`] characters.
pub const MAX_FILE_BYTES: usize = 4 * MAX_TEXT;
/// The most tallies in a teacher's list of drill questions.
pub const MAX_LIST: usize = 200;
/// The most characters of one tally in a teacher's list of drill questions.
pub const MAX_LISTED_LENGTH: usize = 1_000;

/// Whether `text` has more than [`MAX_TEXT`] characters. The byte length is checked first, in O(1),
/// so that we count characters only in very long text.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some()
}
