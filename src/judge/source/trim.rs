//! Decides which parts of the learner's code to leave out of a downloaded judge.
//!
//! Code that imports only from the standard library can compile by itself, so we remove nothing but
//! its `main`. Code with a "foreign" import, which needs a third-party library or another file,
//! can't compile as it is. From such code we remove the foreign imports and every item that the
//! solution doesn't use, because usually only the tests and demos around a solution need those
//! imports.

use std::collections::BTreeSet;

use super::imports;
use super::items::Item;
use super::tokens::{Token, begins, closer};
use crate::language::{FUNCTION_NAMES, Language};

/// Returns the slices of tokens to remove from the learner's code before it is compiled with our
/// harness. `all` holds the tokens of the whole source.
pub fn left_out<'a>(
    items: &[Item<'a>],
    all: &'a [Token<'a>],
    language: Language,
) -> Vec<&'a [Token<'a>]> {
    if imports::has_foreign_import(items, all, language) {
        return unused(items, all, language);
    }
    // Remove the learner's `main`. In C++ and Rust, a top-level `main` would clash with the
    // harness's `main`. Java's `main` is removed only because the judge never runs it. It is a
    // method, so for Java we also look inside each class.
    let mut candidates: Vec<Item> = items.iter().copied().filter(|item| item.depth == 0).collect();
    if language == Language::Java {
        // Keep the learner's `main` if their own code calls it. It can't clash with ours, because
        // in Java each class may have a `main`.
        if all.windows(3).any(|run| run[0].text != "void" && begins(&run[1..], &["main", "("])) {
            return Vec::new();
        }
        let members: Vec<Item> = candidates.iter().flat_map(|it| it.members(language)).collect();
        candidates.extend(members);
    }
    candidates.iter().filter(|item| item.is_main()).map(|item| item.tokens).collect()
}

/// Returns the tokens of the imports from outside the standard library, of Java's annotations, and
/// of the items that the solution never refers to, either directly or through a helper. References
/// are matched by name alone, and an item is kept when in doubt.
fn unused<'a>(
    items: &[Item<'a>],
    all: &'a [Token<'a>],
    language: Language,
) -> Vec<&'a [Token<'a>]> {
    let (foreign, mut unreached): (Vec<&Item>, Vec<_>) =
        items.iter().partition(|item| imports::is_foreign(item, all, language));
    let mut foreign_names: Vec<_> =
        foreign.iter().flat_map(|import| imports::names(import)).collect();
    foreign_names.extend(["super", "crate"]);
    // `used` collects the names that the solution refers to. It starts with the names that our test
    // harness calls.
    let mut used: BTreeSet<&str> = FUNCTION_NAMES.into_iter().chain(["new"]).collect();
    let has_interface = items.iter().any(|it| it.encloses_function && it.heading_has("implements"));
    let is_needed = |item: &Item, used: &BTreeSet<&str>| {
        // If the solution's class implements an interface, keep the methods that may belong to the
        // interface. Java's library can call them although the learner's code never names them, as
        // `sort` calls `compare`.
        if has_interface && may_implement_interface(item) {
            return true;
        }
        // Code can use an `impl Trait for Type` without naming it. So keep the `impl`, unless the
        // trait comes from an import that we remove.
        if language == Language::Rust && item.heading_has("impl") && item.heading_has("for") {
            let trait_name = item.word_after(&["impl"]).unwrap_or_default();
            return item.encloses_function || !foreign_names.contains(&trait_name);
        }
        let names = names(item, all, language);
        names.is_empty() || names.iter().any(|name| *name != "main" && used.contains(name))
    };
    loop {
        let needed: Vec<_> = unreached.extract_if(.., |item| is_needed(item, &used)).collect();
        if needed.is_empty() {
            break;
        }
        // A C++ directive is a single token, so it is split here to find the names that a macro
        // uses.
        let tokens = needed.iter().flat_map(|item| item.own_tokens());
        let tokens = tokens.filter(|token| imports::included_header(token).is_none());
        used.extend(tokens.flat_map(|token| token.text.split(is_between_words)));
    }
    let mut runs: Vec<_> = foreign.iter().chain(&unreached).map(|item| item.tokens).collect();
    if language == Language::Java {
        runs.extend((0..all.len()).filter_map(|index| annotation(&all[index..])));
    }
    runs
}

/// Whether `item` is a public Java instance method with no annotation. A method with `@Override` is
/// kept anyway (see `names`), and one with any other annotation is assumed to be a test.
fn may_implement_interface(item: &Item) -> bool {
    item.depth > 0
        && item.heading_has("public")
        && !["static", "class", "@"].iter().any(|word| item.heading_has(word))
}

fn is_between_words(character: char) -> bool {
    character.is_ascii() && !character.is_ascii_alphanumeric() && !"_$".contains(character)
}

/// Returns the names by which other code can use a function, class or module. The list is empty for
/// an item that must always be kept, such as an operator, which is used without being named.
fn names<'a>(item: &Item<'a>, all: &[Token], language: Language) -> Vec<&'a str> {
    if item.encloses_function || item.heading_has("operator") || item.heading_has("Override") {
        return Vec::new();
    }
    let class = match language {
        Language::Rust => return Vec::from_iter(item.word_after(&["fn", "mod"])),
        Language::Java => item.word_after(&["class", "interface", "enum", "record"]),
        _ => {
            // Always keep a template specialisation, and a class that declares a variable after its
            // body, as in `struct Table { … } table;`.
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

/// If `tokens` starts with a Java annotation, returns the annotation's tokens. An annotation never
/// changes what a solution computes, so it is safe to remove.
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
