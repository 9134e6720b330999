//! The cause and the cure, for code that was pasted in a form that can't be judged.

use super::guess::other_language;
use crate::judge::language::{FUNCTION_NAMES, Language};
use crate::judge::outcome::{Status, Verdict};

pub(super) const CURLY_QUOTES: &str =
    "This line has curly quotes, as word processors write them. Use straight ones: \" or '.";

pub(super) fn is_curly(character: char) -> bool {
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
