//! C++'s file. The harness comes first, out of reach of the learner's macros.

use super::NOTICE;
use super::code::PatchedSource;
use crate::judge::outcome::JudgeFile;
use crate::judge::source::tokens::{Token, begins, find};

const HARNESS: &str = include_str!("harness/harness.cpp");
/// What the compiler calls the learner's code, in each of its errors.
const CODE_NAME: &str = "your code (fix it in the page)";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> JudgeFile {
    // Code with its own includes and `std::` prefixes needs no `using`, which could make its own
    // names clash with those in `std`.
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
    // The second `#line` makes the compiler blame the learner's function if our call doesn't fit it.
    let text = format!(
        "{NOTICE}\n{HARNESS}\n{before}{NOTICE}\n#line 1 \"{CODE_NAME}\"\n{}\n\n{NOTICE}\n#line {line}\nlong FairTally::solve(std::string& num) {{ return {call}; }}\n\nstd::vector<const char*> FairTally::pieces() {{ return {{\n{data}}}; }}\n",
        code.changed()
    );
    JudgeFile { name, text }
}

/// Has the compiler skip each header that it lacks, such as the author's own.
fn guard_includes(code: &mut PatchedSource) {
    for token in code.tokens {
        let Some(directive) = token.text.strip_prefix('#').map(str::trim_start) else { continue };
        let next_line = token.line(code.source) + token.text.lines().count();
        if let Some(header) = header(directive) {
            code.insert(token.start, &format!("#if __has_include({header})\n"));
            code.insert(token.end(), &format!("\n#endif\n#line {next_line}"));
        } else if directive.starts_with("el") || directive.starts_with("endif") {
            // A `#line` in the branch that ends here may have been skipped.
            code.insert(token.end(), &format!("\n#line {next_line}"));
        }
    }
}

/// What an include names, with its quotes or angle brackets.
fn header(directive: &str) -> Option<&str> {
    let rest = directive.strip_prefix("include")?.trim_start();
    let end = rest.strip_prefix(['<', '"'])?.find(['>', '"'])?;
    Some(&rest[..end + 2])
}

/// Makes plain functions of the methods of a `Solution` that is declared in another file.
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

/// How to call the function. The harness is made a friend of each class around it, in case it is
/// private.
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
