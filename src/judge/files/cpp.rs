//! Builds the downloaded judge for C++. The harness comes before the learner's code, so that the
//! learner's macros can't affect it.
//!
//! The file always has `using namespace std`, as LeetCode does. A global name such as `count` would
//! then be ambiguous, so the learner's code goes in a namespace of its own, where its names hide
//! those of `std`. The namespace is inline, so `::count` still means the learner's `count`.

use std::collections::BTreeSet;

use super::NOTICE;
use super::code::PatchedSource;
use crate::language::Language;
use crate::outcome::JudgeFile;
use crate::source::imports::included_header;
use crate::source::items::{Item, items};
use crate::source::tokens::{begins, find};

const HARNESS: &str = include_str!("harness/harness.cpp");
/// The file name that the compiler shows for errors in the learner's code.
pub(super) const CODE_NAME: &str = "your code (fix it in the page)";
const OPEN_NAMESPACE: &str = "inline namespace your_code {";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> JudgeFile {
    let mut top_level = items(code.tokens, &code.function, Language::Cpp);
    top_level.retain(|item| item.depth == 0);
    let overloads = overloads_from_std(&code, &top_level);
    keep_global(&mut code, &top_level);
    guard_includes(&mut code, &top_level);
    free_methods(&mut code);
    let call = call(&mut code);
    let line = code.function.name.line(code.source);
    let name = format!("{stem}.cpp");
    let changed = code.changed();
    // `#line 1` makes the compiler number the learner's code as the page's editor does.
    // `#line {line}` gives our call the line number of the learner's function. So if the call
    // doesn't match the function's signature, the compiler reports the error at that function.
    let text = format!(
        r#"{NOTICE}
{HARNESS}
{overloads}{OPEN_NAMESPACE}
{NOTICE}
#line 1 "{CODE_NAME}"
{changed}

{NOTICE}
}}
#line {line}
long FairTally::solve(std::string& num) {{ return {call}; }}

std::vector<const char*> FairTally::pieces() {{ return {{
{data}}}; }}
"#
    );
    JudgeFile { name, text }
}

/// Closes the learner's namespace around each item that C++ allows only in the global namespace.
/// These are additions to `std`, such as a specialisation of `std::hash`, and replacements for
/// `operator new` and `operator delete`.
fn keep_global(code: &mut PatchedSource, top_level: &[Item]) {
    const GLOBAL_ONLY: [&[&str]; 5] = [
        &["namespace", "std"],
        &["struct", "std", ":"],
        &["class", "std", ":"],
        &["operator", "new"],
        &["operator", "delete"],
    ];
    for item in top_level {
        if GLOBAL_ONLY.iter().any(|words| find(item.heading, words).is_some()) {
            let last = item.tokens[item.tokens.len() - 1];
            code.insert(item.tokens[0].start, "} ");
            // A class needs its `;` before the namespace opens again. A spare `;` does no harm.
            code.insert(last.end(), &format!("; {OPEN_NAMESPACE}"));
        }
    }
}

/// On LeetCode, a function such as `max(a, b, c)` overloads `std::max`. In the learner's namespace
/// it would hide `std::max`, so this returns a `using std::max` for each of the learner's
/// functions. That line wouldn't compile if `std` lacked the name, so each name is also declared in
/// `not_in_std`, which the harness makes visible from `std`.
///
/// Code that takes the tally as a `std::string`, and has no `using namespace std`, gets none of
/// these lines. Its functions were never meant to compete with those in `std`.
fn overloads_from_std(code: &PatchedSource, top_level: &[Item]) -> String {
    let asks_for_std = find(code.tokens, &["using", "namespace", "std"]).is_some();
    if code.function.takes("std") && !asks_for_std {
        return String::new();
    }
    let names: BTreeSet<&str> = top_level.iter().filter_map(Item::free_function_name).collect();
    let declarations = |name: &&str| {
        format!(
            "namespace not_in_std {{ struct {name}; }} {OPEN_NAMESPACE} using std::{name}; }}\n"
        )
    };
    names.iter().map(declarations).collect()
}

/// Wraps each `#include` in `__has_include`, so that the compiler skips a header that is missing. A
/// `#line` after each one restores the learner's line numbers. A header must be in the global
/// namespace, so the learner's namespace is closed around each top-level `#include`.
fn guard_includes(code: &mut PatchedSource, top_level: &[Item]) {
    for token in code.tokens {
        let Some(directive) = token.text.strip_prefix('#').map(str::trim_start) else { continue };
        let next_line = token.line(code.source) + token.text.lines().count();
        if let Some(header) = included_header(token) {
            let is_top_level = top_level.iter().any(|item| item.tokens[0].start == token.start);
            let (close, open) = if is_top_level { ("}", OPEN_NAMESPACE) } else { ("", "") };
            code.insert(token.start, &format!("#if __has_include({header})\n{close}\n"));
            code.insert(token.end(), &format!("\n{open}\n#endif\n#line {next_line}"));
        } else if directive.starts_with("el") || directive.starts_with("endif") {
            // Set the line number again after an `#else`, `#elif` or `#endif`. The branch that ends
            // here may hold lines that we added around an `#include`. If the preprocessor skips the
            // branch, it still counts those lines, but ignores the `#line` that corrects for them.
            code.insert(token.end(), &format!("\n#line {next_line}"));
        }
    }
}

/// Turns methods such as `Solution::sumGame` into plain functions, by removing each `Solution::`
/// prefix. This happens only if the source never declares `Solution`, as when the declaration was
/// in a header that the learner didn't paste.
fn free_methods(code: &mut PatchedSource) {
    let tokens = code.tokens;
    if ["class", "struct", "namespace"]
        .iter()
        .all(|word| find(tokens, &[word, "Solution"]).is_none())
    {
        for prefix in tokens.windows(3).filter(|run| begins(run, &["Solution", ":", ":"])) {
            code.leave_out(prefix);
        }
    }
}

/// Returns the expression that calls the solution function. The function may be private, so this
/// also declares the harness a `friend` in each class that encloses the function.
fn call(code: &mut PatchedSource) -> String {
    let function = code.function.clone();
    let mut path = "::your_code".to_owned();
    for scope in function.scopes.iter().filter(|scope| !scope.name.is_empty()) {
        path += &format!("::{}", scope.name);
        if scope.keyword.text != "namespace" {
            code.insert(code.tokens[scope.open].end(), " friend struct ::FairTally;");
        }
    }
    let is_method = function.scopes.last().is_some_and(|scope| scope.keyword.text != "namespace");
    let is_c_string = function.takes("char") && !function.takes("<");
    let (reach, name) = (if is_method { "()." } else { "::" }, function.name.text);
    format!("{path}{reach}{name}({})", if is_c_string { "num.data()" } else { "num" })
}
