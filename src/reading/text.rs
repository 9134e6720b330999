//! Small string helpers that several stages of the parser share. They expect the output of `clean`.

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_digit_or_mark(c: char) -> bool {
    c.is_ascii_digit() || c == '?'
}

/// Whether `text` starts with `word`, ignoring case.
pub fn starts_with_word(text: &str, word: &str) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// Whether `text` has at least two letters. Letters that people type by mistake for a digit or a
/// mark, such as `O`, `l` and `x`, don't count.
pub fn has_word(text: &str) -> bool {
    text.chars().filter(|&c| c.is_alphabetic() && !"OoОΟlIxX".contains(c)).count() > 1
}

/// Parses `text` as a length or a count. A plus sign or a leading zero gives `None`, because nobody
/// writes a count that way.
pub fn as_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with(['0', '+']))
}

pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim()
}

/// Returns the text of `whole` that comes before `part`, which must be a slice of `whole`.
pub fn before<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[..part.as_ptr().addr() - whole.as_ptr().addr()]
}
