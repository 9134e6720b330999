//! Explains why pasted code can't be judged, and how to fix it.

use super::guess::other_language;
use super::tokens::tokens;
use crate::language::{FUNCTION_NAMES, Language};
use crate::outcome::{Status, Verdict};

pub(super) const CURLY_QUOTES: &str = "This line has curly quotes, which word processors add. Replace them with straight quotes: \" or '.";

pub(super) fn is_curly(character: char) -> bool {
    ('‘'..='‟').contains(&character)
}

/// Puts "Line 3: " or the like before `message`, if the line is known.
pub fn at_line(line: Option<usize>, message: &str) -> String {
    match line {
        Some(line) => format!("Line {line}: {message}"),
        None => message.to_owned(),
    }
}

/// Returns the message for code that has no function with the required name.
pub fn missing(language: Language) -> String {
    format!(
        "Your code has no function or method named sum_game or sumGame. Declare it like this: {}",
        language.signature()
    )
}

/// Looks for a problem with the pasted text as a whole, such as that it was copied with its line
/// numbers, or is in a different language from the chosen one.
///
/// These checks are heuristics. So for a language that runs in the browser, they are applied only
/// to code that has already failed to load.
pub fn on_paste(source: &str, language: Language) -> Option<Verdict> {
    let code = after_opening_comments(source, language);
    let looks_like = other_language(source, language);
    let message = if has_line_numbers(code) {
        "Your code was copied with its line numbers. Remove them, or copy the code again without them."
            .to_owned()
    } else if code.starts_with("```") {
        "Your code was copied with Markdown's ``` lines around it. Remove those lines.".to_owned()
    } else if let Some(other) = looks_like {
        let message = format!("This looks like {}, not {}.", other.title(), language.title());
        return Some(Verdict { looks_like, ..Verdict::new(Status::CompileError, message) });
    } else if reads_input(source) && !FUNCTION_NAMES.iter().any(|name| source.contains(name)) {
        format!(
            "This program reads standard input, but the judge passes the tally as an argument to a function. Write this function, and return whether the first clerk wins: {}",
            language.signature()
        )
    } else {
        return None;
    };
    Some(Verdict::new(Status::CompileError, message))
}

/// Returns `source` from its first token on.
fn after_opening_comments(source: &str, language: Language) -> &str {
    // Skip both `#` and `//` lines in every language, because a tool that saves solutions may add a
    // header in either style.
    let mut rest = source.trim_start();
    while rest.starts_with('#') || rest.starts_with("//") {
        rest = rest.split_once('\n').unwrap_or_default().1.trim_start();
    }
    tokens(rest, language).first().map_or("", |first| &rest[first.start..])
}

/// Whether `code` seems to have been copied with its line numbers: it starts with a number n, and
/// one of the next two lines starts with n + 1. Two lines are checked because some sites put each
/// number on a line of its own.
fn has_line_numbers(code: &str) -> bool {
    let number = |line: &str| line.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok();
    let mut numbers = code.lines().map(str::trim).filter(|line| !line.is_empty()).map(number);
    let Some(first): Option<u32> = numbers.next().flatten() else { return false };
    numbers.take(2).flatten().any(|next| next.checked_sub(first) == Some(1))
}

pub(super) fn reads_input(source: &str) -> bool {
    let signs = ["input(", "stdin", "readline", "readFileSync", "prompt(", "System.in", "scanf"];
    let packed = source.replace(' ', "");
    signs.iter().chain(&["cin>>", "getline(", "open(0"]).any(|sign| packed.contains(sign))
}

/// Returns a message if the solution function is defined only inside a comment.
pub fn on_commented_out(source: &str, language: Language) -> Option<String> {
    let definitions: Vec<usize> = FUNCTION_NAMES
        .iter()
        .flat_map(|name| source.match_indices(name))
        .filter(|&(start, name)| is_definition(&source[..start], &source[start + name.len()..]))
        .map(|(start, _)| start)
        .collect();
    if tokens(source, language).iter().any(|token| definitions.contains(&token.start)) {
        return None;
    }
    let line = source[..*definitions.first()?].matches('\n').count() + 1;
    let message =
        "Your function is inside a comment, so the judge cannot call it. Uncomment the function.";
    Some(at_line(Some(line), message))
}

/// Whether a function's name is being defined, judging by the text `before` and `after` the name.
fn is_definition(before: &str, after: &str) -> bool {
    let keywords =
        ["def", "fn", "function", "var", "let", "const", "bool", "boolean", "int", "auto"];
    let previous_word = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next();
    let rest_of_line = after.lines().next().unwrap_or_default().trim();
    // A JavaScript method has no keyword, so it is recognised by the `{` that ends its line.
    let is_method = rest_of_line.starts_with('(') && rest_of_line.ends_with('{');
    previous_word.is_some_and(|word| keywords.contains(&word)) || is_method
}

/// Returns a message if TypeScript code failed because it keeps code inside a `namespace`, which
/// our transpiler, Sucrase, deletes with all its contents.
///
/// `error` is the error that the code threw, and a namespace is blamed only if `error` names it.
/// `error` is `None` if the solution function wasn't found. Then any namespace is blamed, provided
/// that the function's name is somewhere in `source`.
pub fn on_namespace(source: &str, error: Option<&str>) -> Option<String> {
    let is_to_blame = |name: &str| match error {
        Some(error) => error.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name),
        None => FUNCTION_NAMES.iter().any(|function| source.contains(function)),
    };
    let tokens = tokens(source, Language::TypeScript);
    let declaration = tokens.windows(3).find(|run| {
        ["namespace", "module"].contains(&run[0].text)
            && ["{", "."].contains(&run[2].text)
            && run[1].text != "."
            && is_to_blame(run[1].text)
    })?;
    let message = format!(
        "The judge does not support TypeScript namespaces. Move the code out of the namespace {}.",
        declaration[1].text
    );
    Some(at_line(Some(declaration[0].line(source)), &message))
}
