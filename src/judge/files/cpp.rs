//! Builds the downloaded judge for C++. The harness comes before the learner's code, so that the
//! learner's macros can't affect it.

use super::NOTICE;
use super::code::PatchedSource;
use crate::outcome::JudgeFile;
use crate::source::imports::included_header;
use crate::source::tokens::{Token, begins, find};

const HARNESS: &str = include_str!("harness/harness.cpp");
/// The file name that the compiler shows for errors in the learner's code.
const CODE_NAME: &str = "your code (fix it in the page)";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> JudgeFile {
    // Put `using namespace std` before the learner's code, as LeetCode does, unless that code has
    // its own includes and `std::` prefixes. Such code doesn't need the directive, and may define
    // names that would clash with those in `std`.
    let is_bare_string = |pair: &[Token]| pair[0].text != ":" && pair[1].text == "string";
    let stands_alone = code.source.contains("#include")
        && code.source.contains("std::string")
        && !code.tokens.windows(2).any(is_bare_string);
    let before = if stands_alone { "" } else { "using namespace std;\n" };
    guard_includes(&mut code);
    free_methods(&mut code);
    let call = call(&mut code);
    let line = code.function.name.line(code.source);
    let name = format!("{stem}.cpp");
    // `#line 1` makes the compiler number the learner's code as the page's editor does.
    // `#line {line}` gives our call the line number of the learner's function. So if the call
    // doesn't match the function's signature, the compiler reports the error at that function.
    let text = format!(
        "{NOTICE}\n{HARNESS}\n{before}{NOTICE}\n#line 1 \"{CODE_NAME}\"\n{}\n\n{NOTICE}\n#line {line}\nlong FairTally::solve(std::string& num) {{ return {call}; }}\n\nstd::vector<const char*> FairTally::pieces() {{ return {{\n{data}}}; }}\n",
        code.changed()
    );
    JudgeFile { name, text }
}

/// Wraps each `#include` in `__has_include`, so that the compiler skips a header that is missing. A
/// `#line` after each one restores the learner's line numbers.
fn guard_includes(code: &mut PatchedSource) {
    for token in code.tokens {
        let Some(directive) = token.text.strip_prefix('#').map(str::trim_start) else { continue };
        let next_line = token.line(code.source) + token.text.lines().count();
        if let Some(header) = included_header(token) {
            code.insert(token.start, &format!("#if __has_include({header})\n"));
            code.insert(token.end(), &format!("\n#endif\n#line {next_line}"));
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
    let mut path = String::new();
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
