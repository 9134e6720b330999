//! Judges a learner's code. Workers only run it; the expected answers never leave here.

mod cases;
mod java;
pub mod language;
mod mistakes;
mod report;
mod transcript;

pub use cases::{Cases, Census, SMALL_LENGTH, expected};
pub use java::java_file;
pub use mistakes::{MISTAKES, Mistake, diagnose};
pub use report::{Failure, Report, Status};
pub use transcript::{Ending, MAX_OUTPUT, Transcript};

/// The most code that is saved or run, in bytes.
pub const MAX_SOURCE: usize = 100_000;

/// How long code may take, given what our own solution took on the same device.
pub fn time_limit_ms(ours_ms: u32) -> u32 {
    ours_ms.saturating_mul(20).saturating_add(1000)
}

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
