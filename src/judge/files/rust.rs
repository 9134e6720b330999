//! Builds the downloaded judge for Rust. Our part of the file compiles in every edition, because
//! `rustc` uses edition 2015 if the learner leaves out `--edition`.

use super::NOTICE;
use super::code::PatchedSource;
use crate::language::Language;
use crate::outcome::JudgeFile;
use crate::source::outline::Scope;
use crate::source::tokens::{begins, closer, find};

const HARNESS: &str = include_str!("harness/harness.rs");
/// The imports that we add to the learner's code. They are globs, because a glob import never
/// clashes with a name that the learner defines.
const IMPORTS: &str = "use std::{cmp::*, collections::*, convert::*, iter::*};";
/// The signature of a public wrapper that we add to each module around the learner's function. Each
/// wrapper calls the one in the next module inward, and the innermost calls the learner's function.
/// This lets the test harness reach that function even if it or its modules are private.
const SOLVE: &str = "pub fn fair_tally_solve(num: String) -> i64";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> Result<JudgeFile, String> {
    let (tokens, function) = (code.tokens, code.function.clone());
    if function.is_field || !function.takes_one_and_answers(Language::Rust) {
        return Err(code.wrong_signature(Language::Rust));
    }
    leave_out_denied_lints(&mut code);
    let mut call = call(&mut code);
    for module in function.scopes.iter().rev().filter(|scope| scope.keyword.text == "mod") {
        let end = closer(tokens, module.open).map_or(code.source.len(), |end| tokens[end].start);
        code.insert(end, &format!("{IMPORTS} {SOLVE} {{ {call} }} "));
        call = format!("{}::fair_tally_solve(num)", module.name);
    }
    let name = format!("{stem}.rs");
    let text = format!(
        "{NOTICE} #![allow(warnings)] {}\n{NOTICE}\n\n{IMPORTS}\n{SOLVE} {{ {call} }}\n\n{HARNESS}\nconst FAIR_TALLY_PIECES: &[&str] = &[\n{data}];\n",
        code.changed()
    );
    Ok(JudgeFile { name, text })
}

/// Removes `#![deny(…)]` and `#![forbid(…)]`, which would turn the harness's warnings into errors.
fn leave_out_denied_lints(code: &mut PatchedSource) {
    let tokens = code.tokens;
    for start in 0..tokens.len() {
        let is_level = |level| begins(&tokens[start..], &["#", "!", "[", level]);
        if (is_level("deny") || is_level("forbid"))
            && let Some(end) = closer(tokens, start + 2)
        {
            code.leave_out(&tokens[start..=end]);
        }
    }
}

/// Returns the expression that calls the solution function from inside the module that defines it.
/// LeetCode's template has `impl Solution` with no `struct Solution`, so this also declares the
/// type if necessary.
fn call(code: &mut PatchedSource) -> String {
    let (tokens, function) = (code.tokens, code.function.clone());
    let has = |texts: &[&str]| find(tokens, texts).is_some();
    let is_declared = |name: &str| ["struct", "enum", "type"].iter().any(|word| has(&[word, name]));
    let owner = match function.scopes.last().filter(|scope| scope.keyword.text == "impl") {
        Some(&Scope { name, keyword, open }) => {
            if !is_declared(name) {
                code.insert(keyword.start, &format!("pub struct {name}; "));
                // Shorten `impl super::Solution` to `impl Solution`, so that it refers to the
                // struct that we just declared.
                let heading =
                    tokens.partition_point(|token| token.start <= keyword.start)..open - 1;
                if tokens[open - 2].text == ":"
                    && find(&tokens[heading.clone()], &["for"]).is_none()
                {
                    code.leave_out(&tokens[heading]);
                }
            }
            match (function.takes("self"), has(&["fn", "new", "(", ")"])) {
                (true, true) => format!("{name}::new()."),
                (true, false) => format!("({name} {{}})."),
                (false, _) => format!("{name}::"),
            }
        }
        None => {
            // The solution is a free function, but the code may still have helpers in an
            // `impl Solution`, which needs the struct to be declared.
            if let Some(at) =
                find(tokens, &["impl", "Solution"]).filter(|_| !is_declared("Solution"))
            {
                code.insert(tokens[at].start, "pub struct Solution; ");
            }
            String::new()
        }
    };
    let mut parameter_type = function.parameters.iter().skip_while(|token| token.text != ":");
    let argument = match (parameter_type.any(|token| token.text == "&"), function.takes("u8")) {
        (true, true) => "num.as_bytes()",
        (true, false) => "&num",
        (false, true) => "num.into_bytes()",
        (false, false) => "num",
    };
    format!("{owner}{}({argument}) as i64", function.name.text)
}
