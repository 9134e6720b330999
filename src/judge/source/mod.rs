//! Examines the learner's source code without running it.
//!
//! `advice`, `errors` and `guess` explain why code in any language can't be judged. The other
//! modules are a rough parser for Java, C++ and Rust, which finds just enough to build a downloaded
//! judge.

pub mod advice;
mod brackets;
pub mod errors;
mod guess;
pub mod imports;
pub mod items;
pub mod obstacles;
pub mod outline;
pub mod tokens;
pub mod trim;

/// Normalises the line endings and spaces that copying from a web page or from Windows puts into
/// code. Every line keeps its line number.
pub fn tidy(source: &str) -> String {
    source
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(is_unusual_space, " ")
        .replace(ZERO_WIDTH, "")
}

const ZERO_WIDTH: [char; 2] = ['\u{feff}', '\u{200b}'];

fn is_unusual_space(character: char) -> bool {
    matches!(character, '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{3000}')
}
