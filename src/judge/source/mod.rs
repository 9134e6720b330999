//! The learner's code as text: what is in it, and what to say when it can't be judged.

pub mod advice;
mod brackets;
mod guess;
mod imports;
pub mod items;
pub mod obstacles;
pub mod outline;
pub mod tokens;
pub mod unused;

/// Undoes what copying from a web page or from Windows does to code. Every line keeps its number.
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
