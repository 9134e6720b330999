//! Rust's file. It compiles in any edition, as a bare `rustc` takes the oldest.

use super::NOTICE;
use super::code::PatchedSource;
use crate::judge::language::Language;
use crate::judge::outcome::JudgeFile;
use crate::judge::source::outline::Scope;
use crate::judge::source::tokens::{begins, closer, find};

const HARNESS: &str = include_str!("harness/harness.rs");
/// Glob imports, since those never clash with the learner's own names.
const IMPORTS: &str = "use std::{cmp::*, collections::*, convert::*, iter::*};";
/// Each module on the way to the function gets one of these, so that none need be public.
const SOLVE: &str = "pub fn fair_tally_solve(num: String) -> i64";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> Result<JudgeFile, String> {
    let (tokens, function) = (code.tokens, code.function.clone());
    // The first two tokens are `-` and `>`.
    let returns = function.after.iter().map(|token| token.text).nth(2).unwrap_or_default();
    let parameters = function.parameters.split(|token| token.text == ",");
    let typed = parameters.filter(|parameter| find(parameter, &[":"]).is_some()).count();
    let is_bool_or_integer = returns.starts_with(['b', 'i', 'u']);
    if typed != 1 || !begins(function.after, &["-", ">"]) || !is_bool_or_integer {
        return Err(code.wrong_signature(Language::Rust));
    }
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

/// How to call the function from its own module. If the code has an `impl` of a type that it
/// never declares, that type is added.
fn call(code: &mut PatchedSource) -> String {
    let (tokens, function) = (code.tokens, code.function.clone());
    let has = |texts: &[&str]| find(tokens, texts).is_some();
    let owner = match function.scopes.last().filter(|scope| scope.keyword.text == "impl") {
        Some(&Scope { name, keyword, open }) => {
            if !["struct", "enum", "type"].iter().any(|word| has(&[word, name])) {
                code.insert(keyword.start, &format!("pub struct {name}; "));
                // As in `impl super::Solution`, where the type is in another file.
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
        None => String::new(),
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
