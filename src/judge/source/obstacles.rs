//! Finds errors in Java, C++ or Rust that we can explain better than the compiler would, and before
//! the learner downloads anything.

use std::collections::BTreeMap;

use super::advice::{CURLY_QUOTES, at_line, is_curly};
use super::brackets::unpaired;
use super::imports;
use super::items::{Item, items};
use super::outline::function;
use super::tokens::{Token, find, tokens};
use super::trim::left_out;
use crate::language::Language;

/// Looks for unmatched brackets, curly quotes, duplicate solutions and uses of unavailable imports.
/// Returns a message that gives each error's line and its fix, or `None` if there are no errors.
pub fn obstacles(source: &str, language: Language) -> Option<String> {
    let tokens = &tokens(source, language);
    let bracket = unpaired(source, tokens);
    let mut found = Vec::new();
    let mut kept = tokens.clone();
    // Skip these checks if a bracket is unmatched. They split the code into functions, classes and
    // imports, which needs balanced brackets.
    if let Some(function) = function(tokens, language).filter(|_| bracket.is_none()) {
        let items = items(tokens, &function, language);
        for run in left_out(&items, tokens, language) {
            kept.retain(|token| !(run[0].start..=run[run.len() - 1].start).contains(&token.start));
        }
        if imports::has_foreign_import(&items, tokens, language) {
            found.extend(missing_names(source, &items, tokens, &kept, language));
        }
        found.extend(second_versions(source, &items, language));
    }
    found.extend(bracket.map(|(token, fault)| (token, format!("This {} {fault}.", token.text))));
    let curly = kept.iter().filter(|it| it.text.contains(is_curly) && !it.text.starts_with('#'));
    found.extend(curly.map(|token| (*token, CURLY_QUOTES.to_owned())));
    let by_line: BTreeMap<_, _> =
        found.into_iter().map(|(token, words)| (token.line(source), words)).collect();
    let lines: Vec<_> = by_line.iter().map(|(line, words)| at_line(Some(*line), words)).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// Finds each use of a name that the learner imported from outside the standard library. We remove
/// such imports before compiling, so those uses would fail. `kept` holds the tokens that will be
/// compiled, and `all` holds the tokens of the whole source.
fn missing_names<'a>(
    source: &str,
    items: &[Item],
    all: &[Token],
    kept: &[Token<'a>],
    language: Language,
) -> Vec<(Token<'a>, String)> {
    let is_supplied = |name: &str| {
        let declares = ["class", "record", "struct", "enum", "fn"];
        name == "Solution"
            || (name, language) == ("Pair", Language::Java)
            || declares.iter().any(|word| find(kept, &[word, name]).is_some())
    };
    let mut found = Vec::new();
    for import in items.iter().filter(|item| imports::is_foreign(item, all, language)) {
        let line = import.tokens[0].line(source);
        for name in imports::names(import).filter(|name| !is_supplied(name)) {
            let words = format!(
                "{name} is imported on line {line}, but the judge has only the standard library. Stop using {name}, or replace line {line} with its source code."
            );
            let uses = kept.windows(2).filter(|pair| pair[0].text != "." && pair[1].text == name);
            found.extend(uses.map(|pair| (pair[1], words.clone())));
        }
    }
    found
}

/// Finds duplicate definitions of the solution function, or of the class that contains it.
fn second_versions<'a>(
    source: &str,
    items: &[Item<'a>],
    language: Language,
) -> Vec<(Token<'a>, String)> {
    // With `#if`, C++ code can validly hold two definitions, of which only one is compiled.
    if items.iter().any(|item| item.tokens[0].is_directive("if")) {
        return Vec::new();
    }
    let mut firsts = BTreeMap::new();
    let mut found = Vec::new();
    // A C++ namespace may be opened twice, so namespaces are skipped.
    for item in items.iter().filter(|it| !it.heading.is_empty() && !it.heading_has("namespace")) {
        let Some(function) = function(item.tokens, language) else { continue };
        let words = item.heading.iter().map(|token| token.text).filter(|text| *text != "public");
        let line = item.tokens[0].line(source);
        let Some(first) = firsts.insert((item.depth, Vec::from_iter(words)), line) else {
            continue;
        };
        let name = function.scopes.first().map_or(function.name.text, |scope| scope.name);
        let words = format!(
            "{name} is defined twice, on lines {first} and {line}. Keep one version, and remove the other."
        );
        found.push((item.tokens[0], words));
    }
    found
}
