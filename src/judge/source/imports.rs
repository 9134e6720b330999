//! Tells imports from the standard library apart from foreign imports. A foreign import needs a
//! third-party library or another of the author's files, which a downloaded judge doesn't have.

use super::items::Item;
use super::tokens::{Token, begins, find};
use crate::language::Language;

/// The `javax` packages that come with the JDK. Others, such as `javax.inject`, don't.
const JDK_JAVAX_PACKAGES: &str = "accessibility crypto imageio lang management naming net print rmi \
    script security sound sql swing tools xml";
/// The C headers, without their `.h`, that come with every C++ compiler that we support.
const C_HEADERS: &str = "assert ctype errno fenv float inttypes iso646 limits locale malloc math \
    memory setjmp signal stdarg stdbool stddef stdint stdio stdlib string time unistd wchar wctype";
const RUST_LIBRARIES: [&str; 3] = ["std", "core", "alloc"];

/// Whether the code imports or includes anything from outside the standard library.
pub fn has_foreign_import(items: &[Item], all: &[Token], language: Language) -> bool {
    if language == Language::Cpp {
        return all.iter().filter_map(included_header).any(|header| !is_standard_header(header));
    }
    // In Rust, check every `use` in the source as well as `items`. A `use` may be nested inside a
    // function or a module, and `items` doesn't list most nested declarations.
    let is_foreign_use = |path: &[Token]| is_foreign_path(path, true, all);
    items.iter().any(|item| is_foreign(item, all, language))
        || (language == Language::Rust && use_paths(all).any(is_foreign_use))
}

/// If `token` is a C++ `#include`, returns its header, with the quotes or angle brackets.
pub fn included_header<'a>(token: &Token<'a>) -> Option<&'a str> {
    let rest = token.text.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let end = rest.strip_prefix(['<', '"'])?.find(['>', '"'])?;
    Some(&rest[..end + 2])
}

/// Whether `header` is standard, like `<vector>` or `<stdio.h>`, or comes with GCC, like
/// `<bits/stdc++.h>`.
fn is_standard_header(header: &str) -> bool {
    let name = &header[1..header.len() - 1];
    name.chars().all(|c| c.is_ascii_lowercase() || c == '_')
        || ["bits/", "ext/", "sys/"].iter().any(|folder| name.starts_with(folder))
        || name.strip_suffix(".h").is_some_and(|stem| is_listed(stem, C_HEADERS))
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether `item` imports something from outside both the learner's source and the standard
/// library. `all` holds the tokens of the whole source.
///
/// In C++, this can be true of a `using namespace`, but never of an `#include`. Callers remove
/// foreign items from the code, and an `#include` can stay, because `guard_includes` in
/// `files/cpp.rs` makes the compiler skip a missing header.
pub fn is_foreign(item: &Item, all: &[Token], language: Language) -> bool {
    let mut start = item.tokens.iter().take_while(|token| token.text != "use");
    if !item.heading.is_empty() || start.any(|token| token.text == "{") {
        return false;
    }
    let after = |words: &[&str]| Some(&item.tokens[find(item.tokens, words)? + words.len()..]);
    match language {
        Language::Java => after(&["import", "static"])
            .or(after(&["import"]))
            .is_some_and(|path| !is_in_the_jdk(path)),
        Language::Cpp => after(&["using", "namespace"])
            .and_then(|path| path.iter().find(|token| token.text != ":"))
            .is_some_and(|name| is_foreign_namespace(name.text, all)),
        _ => match (after(&["use"]), after(&["extern", "crate"])) {
            (Some(path), _) => is_foreign_path(path, item.depth > 0, all),
            (_, Some([name, ..])) => !RUST_LIBRARIES.contains(&name.text),
            // `mod name;` loads another file.
            _ => after(&["mod"]).is_some(),
        },
    }
}

fn is_in_the_jdk(path: &[Token]) -> bool {
    match path {
        [root, _, package, ..] if root.text == "javax" => {
            is_listed(package.text, JDK_JAVAX_PACKAGES)
        }
        _ => begins(path, &["java"]),
    }
}

fn is_foreign_namespace(name: &str, all: &[Token]) -> bool {
    let is_standard = ["std", "chrono", "numbers", "placeholders", "ranges", "views"]
        .contains(&name)
        || name.ends_with("literals")
        || name.starts_with("__");
    let count = |words: &[&str]| all.windows(words.len()).filter(|run| begins(run, words)).count();
    // A `namespace x` that isn't part of `using namespace x` defines the namespace in this file.
    let is_defined_here = count(&["namespace", name]) > count(&["using", "namespace", name]);
    !is_standard && !is_defined_here
}

/// Returns the tokens between `use` and `;`, for each Rust `use` declaration at any depth.
fn use_paths<'a>(all: &'a [Token<'a>]) -> impl Iterator<Item = &'a [Token<'a>]> {
    let statements = all.split(|token| token.text == ";");
    let paths = statements.filter_map(|tokens| Some(&tokens[find(tokens, &["use"])? + 1..]));
    // Skip `use<'a>`, which is not an import but part of an `impl Trait` return type.
    paths.filter(|path| !begins(path, &["<"]))
}

/// Whether a Rust `use` path leads outside both the learner's source and the standard library.
/// `is_nested` says that the `use` is inside a module or function, where `super` or `crate` can
/// refer to the rest of the learner's source.
fn is_foreign_path(path: &[Token], is_nested: bool, all: &[Token]) -> bool {
    let is_relative = |text| ["crate", "self", "super"].contains(&text);
    let mut words = path.iter().map(|token| token.text).filter(|text| ![":", "{"].contains(text));
    let Some(first) = words.next() else { return false };
    let root = if is_relative(first) { words.next().unwrap_or(first) } else { first };
    // The path's first name may itself be imported from `std`, as `cmp` is in
    // `use std::{cmp, fmt}; use cmp::Ordering;`.
    let imports_root = |other: &[Token]| {
        find(other, &["std"]).is_some_and(|at| find(&other[at..], &[root]).is_some())
    };
    let is_available = RUST_LIBRARIES.contains(&root)
        || find(all, &["mod", root, "{"]).is_some()
        || find(all, &["enum", root]).is_some()
        || (is_relative(first) && is_nested)
        || (!is_relative(first) && use_paths(all).any(imports_root))
        // A crate's name is in lower case, so `use Ordering::*;` names a type that is in scope.
        || first.starts_with(char::is_uppercase);
    !is_available
}

/// Returns the names that an import brings into scope.
pub fn names<'a>(import: &Item<'a>) -> impl Iterator<Item = &'a str> {
    let last_words =
        import.tokens.windows(2).filter(|pair| [",", "}", ";"].contains(&pair[1].text));
    last_words.map(|pair| pair[0].text).filter(|name| !["*", "}", ",", "self", "_"].contains(name))
}
