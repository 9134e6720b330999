//! The cause and the cure, for code that was pasted in a form that can't be judged.

use super::brackets::unpaired;
use super::guess::other_language;
use super::outline::statements;
use super::tokens::{Token, find, tokens};
use crate::judge::language::{FUNCTION_NAMES, Language};
use crate::judge::outcome::{Status, Verdict};

const CURLY_QUOTES: &str =
    "This line has curly quotes, as word processors write them. Use straight ones: \" or '.";

fn is_curly(character: char) -> bool {
    ('‘'..='‟').contains(&character)
}

/// `message`, after its line if that is known.
pub fn at_line(line: Option<usize>, message: &str) -> String {
    match line {
        Some(line) => format!("Line {line}: {message}"),
        None => message.to_owned(),
    }
}

pub fn missing(language: Language) -> String {
    let signature = language.signature();
    format!("There is no function or method named sum_game or sumGame. Write it as: {signature}")
}

/// What is wrong with the paste as a whole. These are guesses, so in the browser they are
/// made only about code that failed to load.
pub fn on_paste(source: &str, language: Language) -> Option<Verdict> {
    let looks_like = other_language(source, language);
    let message = if has_line_numbers(source) {
        "The code was copied with its line numbers. Take them out, or copy it again without them."
            .to_owned()
    } else if source.trim_start().starts_with("```") {
        "The code was copied with Markdown's ``` lines around it. Take them out.".to_owned()
    } else if let Some(other) = looks_like {
        let message = format!("This looks like {}, not {}.", other.title(), language.title());
        return Some(Verdict { looks_like, ..Verdict::new(Status::CompileError, message) });
    } else if reads_input(source) && !FUNCTION_NAMES.iter().any(|name| source.contains(name)) {
        format!(
            "This program reads standard input, but there is no input to read: the tally comes as an argument. Return true if the first clerk wins, from: {}",
            language.signature()
        )
    } else {
        return None;
    };
    Some(Verdict::new(Status::CompileError, message))
}

fn has_line_numbers(source: &str) -> bool {
    let number = |line: &str| line.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok();
    let mut numbers = source.lines().map(str::trim).filter(|line| !line.is_empty()).map(number);
    // Some sites put each number on a line of its own.
    numbers.next().flatten().is_some_and(|first: u64| {
        numbers.take(2).any(|next| next.is_some() && next == first.checked_add(1))
    })
}

fn reads_input(source: &str) -> bool {
    let signs = ["input(", "stdin", "readline", "readFileSync", "prompt(", "System.in", "scanf"];
    let packed = source.replace(' ', "");
    signs.iter().chain(&["cin>>", "getline(", "open(0"]).any(|sign| packed.contains(sign))
}

/// An error of Python's or JavaScript's, in plain words if there are any for it.
pub fn on_error(source: &str, language: Language, line: Option<usize>, error: &str) -> String {
    let code = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
    let between = |start, end| Some(error.split_once(start)?.1.split_once(end)?.0);
    let unset = between("NameError: name '", "'");
    let words = if error.starts_with("SyntaxError") && code.contains(is_curly) {
        CURLY_QUOTES.to_owned()
    } else if let Some(module) = between("No module named '", "'") {
        no_module(module)
    } else if let Some(cure) = python_2(code, error, unset).filter(|_| language == Language::Python)
    {
        format!("This is Python 2, and the judge runs Python 3. {cure} ({error})")
    } else if error.starts_with("EOFError") || reads_input(code) {
        format!(
            "There is no input to read: the tally comes as your function's argument, not on standard input. Remove the lines that read it. ({error})"
        )
    } else if let Some(name) = unset {
        format!("{name} was never set. Give it a value first, or check its spelling. ({error})")
    } else if error.contains("indices must be integers") && source.contains('/') {
        format!("{error}. In Python 3, / always gives a float. To halve a length, write // 2.")
    } else {
        error.to_owned()
    };
    at_line(line, &words)
}

fn no_module(name: &str) -> String {
    format!(
        "The module {name} isn't here: there is only the standard library. Remove that line, and paste in whatever you need from it."
    )
}

/// The cure, if this error comes of writing Python 2. `unset` is the name in a `NameError`.
fn python_2(code: &str, error: &str, unset: Option<&str>) -> Option<&'static str> {
    let is_syntax = error.starts_with("SyntaxError");
    Some(match unset {
        Some("xrange") => "Write range in place of xrange.",
        Some("long") => "Write int in place of long.",
        Some("unicode" | "basestring") => "Write str for the type of text.",
        _ if error.contains("in call to 'print'") => {
            "Put brackets around what you print: print(x)."
        }
        _ if error.contains("attribute 'has_key'") => "Write key in d in place of d.has_key(key).",
        _ if error.contains("attribute 'iter") => "Write items, keys or values, without iter.",
        _ if is_syntax && code.trim_start().starts_with("print ") => "Write print(x).",
        _ if is_syntax && code.contains("<>") => "Write != in place of <>.",
        _ => return None,
    })
}

/// What would stop Java, C++ or Rust from compiling, and is better said before a download.
pub fn before_download(source: &str, language: Language) -> Option<String> {
    let tokens = tokens(source, language);
    let is_directive = |token: &Token| token.text.starts_with('#');
    let curly = tokens.iter().find(|token| token.text.contains(is_curly) && !is_directive(token));
    let (token, message) = if let Some(token) = curly {
        (*token, CURLY_QUOTES.to_owned())
    } else if let Some((bracket, fault)) = unpaired(source, &tokens) {
        (bracket, format!("This {} {fault}.", bracket.text))
    } else {
        let (token, name) = own_import(&tokens, language)?;
        (token, no_module(name))
    };
    Some(at_line(Some(token.line(source)), &message))
}

/// An import from outside the standard library, and its name.
fn own_import<'a>(tokens: &'a [Token<'a>], language: Language) -> Option<(Token<'a>, &'a str)> {
    match language {
        Language::Java => statements(tokens, &["import"]).into_iter().find_map(|import| {
            let root = import[1..].iter().find(|token| token.text != "static")?;
            let is_standard = ["java", "javax", "jdk", "sun", "com", "org"].contains(&root.text);
            (!is_standard).then_some((*root, root.text))
        }),
        // An include after an `#if` may be only for the author's own machine, so it is let through.
        Language::Cpp => (tokens.iter().take_while(|token| !token.text.starts_with("#if")))
            .find_map(|token| {
                let name = token.text.strip_prefix("#include")?.trim().strip_prefix('"')?;
                let name = name.split('"').next()?;
                let standard =
                    ["bits/", "std", "string.h", "math.h", "ctype.h", "assert.h", "limits.h"];
                let is_own =
                    name.contains('.') && !standard.iter().any(|start| name.starts_with(start));
                is_own.then_some((*token, name))
            }),
        Language::Rust => statements(tokens, &["use"]).into_iter().find_map(|import| {
            let is_path =
                |token: &&Token| [":", "{", "crate", "self", "super"].contains(&token.text);
            let root = import[1..].iter().find(|token| !is_path(token))?;
            let is_known = ["std", "core", "alloc", "*"].contains(&root.text)
                || root.text.starts_with(|first: char| first.is_ascii_uppercase())
                || find(tokens, &["mod", root.text, "{"]).is_some()
                // As in `use std::cmp; use cmp::max;`.
                || find(tokens, &["std", ":", ":", root.text]).is_some();
            (!is_known).then_some((*root, root.text))
        }),
        Language::Python | Language::JavaScript | Language::TypeScript => None,
    }
}
