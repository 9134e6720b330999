//! The learner's code as text: what is in it, and what to say when it can't be judged.

pub mod advice;
mod brackets;
mod guess;
pub mod outline;
pub mod tokens;

/// What the learner's function may be called.
pub const NAMES: [&str; 2] = ["sumGame", "sum_game"];

/// Undoes what copying from a web page or from Windows does to code. Every line keeps its number.
pub fn tidy(source: &str) -> String {
    let mut tidied = String::new();
    let mut characters = source.chars().peekable();
    while let Some(character) = characters.next() {
        tidied.extend(match character {
            '\r' if characters.peek() == Some(&'\n') => None,
            '\r' => Some('\n'),
            '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{3000}' => Some(' '),
            '\u{feff}' | '\u{200b}' => None,
            other => Some(other),
        });
    }
    tidied
}
