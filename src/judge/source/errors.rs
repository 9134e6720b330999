//! Turns the common error messages of Python and JavaScript into advice.

use super::advice::{CURLY_QUOTES, at_line, is_curly, reads_input};
use crate::language::Language;

/// Explains `error` in plain words, or repeats it if we have no advice for it.
pub fn explain(source: &str, language: Language, line: Option<usize>, error: &str) -> String {
    let code = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
    let between = |start, end| Some(error.split_once(start)?.1.split_once(end)?.0);
    let undefined = undefined_name(error);
    let is_python = language == Language::Python;
    let words = if error.starts_with("SyntaxError") && code.contains(is_curly) {
        CURLY_QUOTES.to_owned()
    } else if let Some(module) = between("No module named '", "'") {
        format!(
            "The module {module} isn't available, because the judge has only the standard library. Remove that line, and paste in the code that you need from the module."
        )
    } else if let Some(name) = undefined
        && let Some(literal) = literal_meant_by(name, language)
    {
        format!("{} has no {name}. Write {literal} instead. ({error})", language.title())
    } else if is_python && let Some(fix) = python_2_fix(code, error, undefined) {
        format!("This is Python 2, but the judge runs Python 3. {fix} ({error})")
    } else if error.starts_with("EOFError") || reads_input(code) {
        format!(
            "The judge passes the tally as your function's argument, not on standard input. Remove the lines that read input. ({error})"
        )
    } else if is_python && let Some(name) = undefined {
        format!("{name} was never set. Give it a value first, or check its spelling. ({error})")
    } else if error.contains("indices must be integers") && source.contains('/') {
        format!("{error}. In Python 3, / always gives a float. To halve a length, write // 2.")
    } else {
        error.to_owned()
    };
    at_line(line, &words)
}

/// Returns the name that a Python `NameError` or a JavaScript `ReferenceError` is about.
fn undefined_name(error: &str) -> Option<&str> {
    if let Some(rest) = error.strip_prefix("NameError: name '") {
        return rest.split('\'').next();
    }
    let rest = error.strip_prefix("ReferenceError: ")?;
    // Safari's wording differs from that of Chromium and Firefox.
    rest.strip_suffix(" is not defined").or(rest.strip_prefix("Can't find variable: "))
}

/// If `name` is another language's word for true, false or null, returns this language's word.
fn literal_meant_by(name: &str, language: Language) -> Option<&'static str> {
    let (in_python, in_javascript) = match name {
        "true" | "True" | "TRUE" => ("True", "true"),
        "false" | "False" | "FALSE" => ("False", "false"),
        "null" | "NULL" | "nullptr" | "None" => ("None", "null"),
        _ => return None,
    };
    Some(if language == Language::Python { in_python } else { in_javascript })
}

/// If the line `code` failed because it is Python 2, returns how to write it in Python 3.
fn python_2_fix(code: &str, error: &str, undefined: Option<&str>) -> Option<&'static str> {
    let is_syntax = error.starts_with("SyntaxError");
    let is_print_statement = error.contains("in call to 'print'")
        || (is_syntax && code.trim_start().starts_with("print "));
    Some(match undefined {
        Some("xrange") => "Write range instead of xrange.",
        Some("long") => "Write int instead of long.",
        Some("unicode" | "basestring") => "Write str for the string type.",
        _ if is_print_statement => "Put parentheses around what you print: print(x).",
        _ if error.contains("attribute 'has_key'") => "Write “key in d” instead of d.has_key(key).",
        _ if error.contains("attribute 'iter") => {
            "Write items(), keys() or values(), without “iter” at the start."
        }
        _ if is_syntax && code.contains("<>") => "Write != instead of <>.",
        _ => return None,
    })
}
