//! Finds what the learner's function doesn't use, so that none of it can stop the compiler.
//!
//! It goes by names alone, and keeps whatever it is unsure of.

use std::collections::BTreeSet;

use super::imports;
use super::items::Item;
use super::tokens::{Token, closer};
use crate::judge::language::{FUNCTION_NAMES, Language};

/// The runs of tokens to leave out. `all` is the whole code.
pub fn unused<'a>(
    items: &[Item<'a>],
    all: &'a [Token<'a>],
    language: Language,
) -> Vec<&'a [Token<'a>]> {
    let (foreign, mut waiting): (Vec<&Item>, Vec<_>) =
        items.iter().partition(|item| imports::is_foreign(item, all, language));
    let mut outside: Vec<_> = foreign.iter().flat_map(|import| imports::names(import)).collect();
    outside.extend(["super", "crate"]);
    // A harness calls these.
    let mut used: BTreeSet<&str> = FUNCTION_NAMES.into_iter().chain(["new"]).collect();
    let is_needed = |item: &Item, used: &BTreeSet<&str>| {
        if language == Language::Rust && item.heading_has("impl") && item.heading_has("for") {
            let first_word = item.word_after(&["impl"]).unwrap_or_default();
            return item.is_around || !outside.contains(&first_word);
        }
        let names = names(item, all, language);
        names.is_empty() || names.iter().any(|name| *name != "main" && used.contains(name))
    };
    loop {
        let needed: Vec<_> = waiting.extract_if(.., |item| is_needed(item, &used)).collect();
        if needed.is_empty() {
            break;
        }
        // A directive is one token, and may hold many names.
        let tokens = needed.iter().flat_map(|item| item.own_tokens());
        let tokens = tokens.filter(|token| !is_include(token));
        used.extend(tokens.flat_map(|token| token.text.split(is_between_words)));
    }
    let mut runs: Vec<_> = foreign.iter().chain(&waiting).map(|item| item.tokens).collect();
    if language == Language::Java {
        runs.extend((0..all.len()).filter_map(|index| annotation(&all[index..])));
    }
    runs
}

fn is_include(token: &Token) -> bool {
    token.text.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("include"))
}

fn is_between_words(character: char) -> bool {
    character.is_ascii() && !character.is_ascii_alphanumeric() && !"_$".contains(character)
}

/// The names by which a function, class or module may be used. None, if it may be used unnamed.
fn names<'a>(item: &Item<'a>, all: &[Token], language: Language) -> Vec<&'a str> {
    if item.is_around || item.heading_has("operator") || item.heading_has("Override") {
        return Vec::new();
    }
    let class = match language {
        Language::Rust => return Vec::from_iter(item.word_after(&["fn", "mod"])),
        Language::Java => item.word_after(&["class", "interface", "enum", "record"]),
        _ => {
            // Neither a specialisation, nor a class that declares a variable after its body.
            let end = item.tokens[item.tokens.len() - 1].start;
            let next = all.get(all.partition_point(|token| token.start <= end));
            let is_plain = !item.heading_has("<") && next.is_some_and(|next| next.text == ";");
            let is_named = item.heading.first().is_some_and(|first| first.text != "enum");
            item.word_after(&["class", "struct"]).filter(|_| is_plain && is_named)
        }
    };
    let called =
        item.heading.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text);
    class.map_or_else(|| called.collect(), |class| vec![class])
}

/// The annotation of Java's that `tokens` starts with. None changes what the code does.
fn annotation<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let text = |index: usize| tokens.get(index).map(|token| token.text);
    if text(0)? != "@" || text(1)? == "interface" {
        return None;
    }
    let mut last = 1;
    while text(last + 1)? == "." {
        last += 2;
    }
    if text(last + 1)? == "(" {
        last = closer(tokens, last + 1)?;
    }
    Some(&tokens[..=last])
}
