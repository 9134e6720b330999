//! Guesses which language some code is written in, so that we can tell a learner who has chosen the
//! wrong one.

use strum::IntoEnumIterator;

use super::tokens::{Token, find, tokens};
use crate::language::{FUNCTION_NAMES, Language};

/// Returns the language of `source`, if that is clearly not the `chosen` language.
pub fn other_language(source: &str, chosen: Language) -> Option<Language> {
    let tokens = tokens(source, chosen);
    let has = |texts: &[&str]| find(&tokens, texts).is_some();
    let declares = |word: &str| FUNCTION_NAMES.iter().any(|name| has(&[word, name]));
    let is_typed = ["string", "number", "boolean"].iter().any(|name| has(&[":", name]));
    // The way that the solution function is declared is the most reliable sign.
    let by_function = |language| match language {
        Language::Python => declares("def"),
        Language::Java => {
            declares("boolean") || FUNCTION_NAMES.iter().any(|name| has(&[name, "(", "String"]))
        }
        Language::Cpp => declares("bool") || declares("auto"),
        Language::Rust => declares("fn"),
        Language::JavaScript | Language::TypeScript => {
            (["function", "const", "let", "var"].into_iter().any(declares)
                || has(&[")", ":", "boolean"]))
                && is_typed == (language == Language::TypeScript)
        }
    };
    // Signs such as `#include` or `console.` are less reliable than the function's declaration.
    // They are used only if the code never mentions `sumGame` or `sum_game`.
    let by_program = |language| match language {
        Language::Python => has(&["def"]) || has(&["input", "(", ")"]),
        Language::Java => has(&["System", "."]),
        Language::Cpp => source.contains("#include") || has(&["using", "namespace"]),
        Language::Rust => has(&["fn", "main"]),
        Language::JavaScript => has(&["console", "."]) && !is_typed,
        Language::TypeScript => has(&["console", "."]) && is_typed,
    };
    let likeliest = |shows: &dyn Fn(Language) -> bool| {
        [chosen].into_iter().chain(Language::iter()).find(|&language| shows(language))
    };
    let is_function_name = |token: &Token| FUNCTION_NAMES.contains(&token.text);
    let found = likeliest(&by_function)
        .or_else(|| likeliest(&by_program).filter(|_| !tokens.iter().any(is_function_name)))?;
    let runs_as_it_is = (chosen, found) == (Language::TypeScript, Language::JavaScript);
    (found != chosen && !runs_as_it_is).then_some(found)
}
