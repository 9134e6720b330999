//! C++'s file. The harness comes first, out of reach of the learner's macros.

use super::code::Code;
use crate::judge::outcome::File;
use crate::judge::source::tokens::{Token, closer, find};

const HARNESS: &str = include_str!("harness/harness.cpp");
/// Headers that are slow to compile, each with a word that shows that it is wanted.
const SLOW_HEADERS: [(&str, &str); 4] =
    [("regex", "regex"), ("random", "mt19937"), ("random", "random"), ("valarray", "valarray")];

pub(super) fn file(mut code: Code, data: &str, stem: &str) -> File {
    let mut before = String::new();
    for (header, _) in SLOW_HEADERS.iter().filter(|(_, word)| code.source.contains(word)) {
        before += &format!("#include <{header}>\n");
    }
    // Code with its own includes and `std::` prefixes needs no `using`, which could make its own
    // names clash with those in `std`.
    let is_bare_string = |pair: &[Token]| pair[0].text != ":" && pair[1].text == "string";
    let stands_alone = code.source.contains("#include")
        && code.source.contains("std::string")
        && !code.tokens.windows(2).any(is_bare_string);
    if !stands_alone {
        before += "using namespace std;\n";
    }
    for token in code.tokens {
        if token.text.starts_with("#include") && token.text.contains("bits/stdc++.h") {
            // Only GCC has it.
            code.insert(token.start, "#if __has_include(<bits/stdc++.h>)\n");
            code.insert(token.end(), &format!("\n#endif\n#line {}", token.line(code.source) + 1));
        }
    }
    rename_main(&mut code);
    let call = call(&mut code);
    let line = code.function.name.line(code.source);
    let name = format!("{stem}.cpp");
    // The second `#line` makes the compiler blame the learner's function if our call doesn't fit it.
    let text = format!(
        "{HARNESS}\n{before}#line 1 \"your code\"\n{}\n\n#line {line}\nlong FairTally::solve(std::string& num) {{ return {call}; }}\n\nstd::vector<const char*> FairTally::pieces() {{ return {{\n{data}}}; }}\n",
        code.changed()
    );
    File { command: format!("c++ -std=c++17 {name} -o {stem} && ./{stem}"), name, text }
}

/// Renames the learner's `main`, as the harness has its own.
fn rename_main(code: &mut Code) {
    let tokens = code.tokens;
    let Some(main) = find(tokens, &["main", "("]) else { return };
    code.insert(tokens[main].start, "your_");
    // Only a real `main` may leave out its `return`.
    let body = find(&tokens[main..], &["{"]).and_then(|open| closer(tokens, main + open));
    if let Some(end) = body {
        code.insert(tokens[end].start, "throw 0; ");
    }
}

/// How to call the function. The harness is made a friend of each class around it, in case it is
/// private.
fn call(code: &mut Code) -> String {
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
