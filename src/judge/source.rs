//! The learner's code as text.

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
