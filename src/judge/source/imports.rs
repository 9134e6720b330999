//! Tells the imports that need the author's other files, or a library, from the standard ones.

use super::items::Item;
use super::tokens::{Token, begins, find};
use crate::judge::language::Language;

/// Whether `item` imports something that won't be there. `all` is the whole code. C++'s includes
/// are left to its compiler, which knows what headers it has.
pub fn is_foreign(item: &Item, all: &[Token], language: Language) -> bool {
    let mut start = item.tokens.iter().take_while(|token| token.text != "use");
    if start.any(|token| token.text == "{") {
        return false;
    }
    let after = |words: &[&str]| Some(&item.tokens[find(item.tokens, words)? + words.len()..]);
    match language {
        Language::Java => after(&["import"])
            .is_some_and(|path| !begins(path, &["java"]) && !begins(path, &["static", "java"])),
        Language::Cpp => {
            after(&["using", "namespace"]).and_then(<[Token]>::first).is_some_and(|name| {
                let spaces = all.windows(2).filter(|pair| begins(pair, &["namespace", name.text]));
                let is_standard = ["std", "chrono", "ranges", "views"].contains(&name.text)
                    || name.text.ends_with("literals")
                    || name.text.starts_with("__");
                !is_standard && spaces.count() == 1
            })
        }
        _ => match after(&["use"]) {
            Some(path) => is_foreign_path(path, item.depth, all),
            None => after(&["mod"]).or(after(&["extern", "crate"])).is_some(),
        },
    }
}

fn is_foreign_path(path: &[Token], depth: usize, all: &[Token]) -> bool {
    let is_relative = |text| ["crate", "self", "super"].contains(&text);
    let mut words = path.iter().map(|token| token.text).filter(|text| ![":", "{"].contains(text));
    let Some(first) = words.next() else { return false };
    let root = if is_relative(first) { words.next().unwrap_or(first) } else { first };
    let is_here = ["std", "core", "alloc"].contains(&root)
        || find(all, &["mod", root, "{"]).is_some()
        || find(all, &["enum", root]).is_some()
        || (is_relative(first) && depth > 0)
        // As in `use std::cmp; use cmp::Ordering; use Ordering::*;`.
        || find(all, &["std", ":", ":", root]).is_some()
        || first.starts_with(char::is_uppercase);
    !is_here
}

/// The names that an import brings in.
pub fn names<'a>(import: &Item<'a>) -> impl Iterator<Item = &'a str> {
    let last_words =
        import.tokens.windows(2).filter(|pair| [",", "}", ";"].contains(&pair[1].text));
    last_words.map(|pair| pair[0].text).filter(|name| !["*", "}", ",", "self", "_"].contains(name))
}
