//! Removes the "wrappers" that surround a pasted tally: quotes, brackets, a variable's name, a
//! function call or a heading. For example, `num = "31??"` becomes `31??`.

use super::refusal::{Cause, Refusal};
use super::text::{before, has_word, is_digit_or_mark, starts_with_word};

/// The most nested layers of quotes, brackets, names and headings that we remove. Removing each
/// layer takes a pass over the text, so this limit keeps huge inputs fast.
const MAX_WRAPPERS: usize = 16;

/// The words that can start a second heading line, as when `Input` follows `Example 1`. The first
/// heading line of the pasted text can have any words.
const HEADINGS: [&str; 7] = ["input", "example", "sample", "copy", "tally", "num", "weight"];
/// In an example that is pasted from a problem statement, these words start the part after the
/// input, as in `Output: true`.
const ANSWER_WORDS: [&str; 3] = ["output", "expected", "explanation"];

/// What the removed wrappers (quotes, brackets, names and headings) tell us about the text that was
/// inside them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Nothing around the text suggests that it is a list.
    Bare,
    /// The text was directly inside brackets, as in `[12, 7]`.
    List,
    /// There were no brackets, but a heading or a variable's name contained the word "weight".
    Weights,
}

#[derive(Clone, Copy)]
pub struct Unwrapped<'a> {
    pub text: &'a str,
    pub form: Form,
}

pub fn unwrap(whole: &str) -> Result<Unwrapped<'_>, Refusal<'_>> {
    let (mut text, mut form) = (whole.trim(), Form::Bare);
    let mut is_under_heading = false;
    for _ in 0..MAX_WRAPPERS {
        // Once a heading has been skipped, skip another only if it starts with a word in
        // `HEADINGS`. Any other word, such as `NaN`, is a bad value that must be reported.
        let may_be_heading =
            !is_under_heading || HEADINGS.iter().any(|word| starts_with_word(text, word));
        let body = if may_be_heading { after_heading(text)? } else { None };
        is_under_heading |= body.is_some();
        let unquoted = || match form {
            // Inside brackets, quotes and commas belong to the list's items.
            Form::List => None,
            _ => text.strip_suffix([';', ',']).or_else(|| inside_quotes(text)),
        };
        let rest = body.or_else(unquoted).or_else(|| after_name(text));
        (text, form) = if let Some(rest) = rest.or_else(|| inside_call(text)) {
            (rest.trim(), Form::Bare)
        } else if let Some(rest) = inside_brackets(text)? {
            (rest.trim(), Form::List)
        } else {
            break;
        };
    }
    let may_be_numbers = text.contains([' ', '\t', '\n', ',', ';']) && !text.contains('?');
    let says_weight = before(whole, text).to_ascii_lowercase().contains("weight");
    if form == Form::Bare && may_be_numbers && says_weight {
        form = Form::Weights;
    }
    Ok(Unwrapped { text, form })
}

/// Splits an example from a problem statement just before its answer, such as `Output: true`. If
/// the example has no answer, the second part is empty.
pub fn split_at_answer(text: &str) -> (&str, &str) {
    let mut word_starts = text.match_indices([' ', '\t', '\n']).map(|(space, _)| space + 1);
    let is_answer = |&at: &usize| ANSWER_WORDS.iter().any(|w| starts_with_word(&text[at..], w));
    text.split_at(word_starts.find(is_answer).unwrap_or(text.len()))
}

/// Removes matching quotes from both ends. A Markdown code fence counts as three quotes.
fn inside_quotes(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('"')?.trim_start_matches('"');
    let quotes = before(text, rest);
    let inner = rest.strip_suffix(quotes)?;
    // In `"4","7"`, the first and last quotes belong to different items, so we keep them. But we do
    // remove the outer quotes from a quoted assignment, call or list, such as `"num = "31??""`.
    if inner.contains('"') && !inner.trim().starts_with(|c| starts_name(c) || c == '[') {
        return None;
    }
    // A Markdown fence may name a language on its first line.
    let after_language = inner.trim_start_matches(|c| starts_name(c) || c == '+');
    let is_fence = quotes == r#"""""# && after_language.starts_with('\n');
    Some(if is_fence { after_language } else { inner })
}

/// If the first line is a heading, such as `Example 1` or the title of a spreadsheet column,
/// returns the text after that line.
fn after_heading(text: &str) -> Result<Option<&str>, Cause> {
    let Some((line, rest)) = text.split_once('\n') else { return Ok(None) };
    let is_numbered_example = starts_with_word(line, "example") && line.chars().all(is_in_name);
    let may_hold_puzzle = line.contains(is_digit_or_mark) && !is_numbered_example;
    // A line that leaves a bracket or a quote open, such as `weights = [`, is code and not a
    // heading.
    let opens = line.contains('[') != line.contains(']')
        || line.contains('(') != line.contains(')')
        || line.contains('{')
        || line.matches('"').count() % 2 == 1;
    if may_hold_puzzle || opens || !has_word(line) {
        return Ok(None);
    }
    let columns = line.split([',', ';', '\t']).filter(|cell| has_word(cell)).count();
    if columns > 1 && !line.contains([':', '=']) {
        return Err(Cause::Columns);
    }
    // Also skip an empty row under the heading, which a spreadsheet exports as `""`.
    Ok(Some(rest.trim().strip_prefix("\"\"\n").unwrap_or(rest)))
}

fn starts_name(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_'
}

/// Whether `c` can be part of a variable's or function's name. Spaces and dots count, as in
/// `String num` and `solution.sumGame`.
fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_ \t.".contains(c)
}

/// Removes a leading name, such as `num =`, `Input:`, `int[] weights =` or `"num":`.
pub fn after_name(text: &str) -> Option<&str> {
    let has_name = text.trim_start_matches(['"', ':']).starts_with(starts_name);
    let rest = text.trim_start_matches(|c| is_in_name(c) || "\"[]<>&*".contains(c));
    rest.strip_prefix(['=', ':']).filter(|_| has_name)
}

/// If `text` is a function call, such as `sum_game(…)` or `Solution().sumGame(…)`, returns the text
/// of its arguments.
fn inside_call(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches(is_in_name);
    while let Some(method) = rest.strip_prefix("().") {
        rest = method.trim_start_matches(is_in_name);
    }
    rest.strip_prefix('(')?.strip_suffix(')').filter(|_| text.starts_with(starts_name))
}

/// If `text` starts with `[`, `(` or `{`, returns the text inside the brackets. It is an error if
/// the closing bracket is missing, or if more text follows it.
fn inside_brackets(text: &str) -> Result<Option<&str>, Refusal<'_>> {
    let (open, rest) = text.split_at_checked(1).unwrap_or_default();
    let close = match open {
        "[" => ']',
        "(" => ')',
        "{" => '}',
        _ => return Ok(None),
    };
    match rest.rsplit_once(close) {
        Some((inner, "")) => Ok(Some(inner)),
        Some((_, after)) => Err(Refusal::at(Cause::Stray, after.trim_start())),
        None => Err(Refusal::at(Cause::Unclosed { open: open.to_owned() }, open)),
    }
}
