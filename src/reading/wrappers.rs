//! Takes off what surrounds a tally: quotes, brackets, a name, a call, the rest of an example.

use super::error::{Cause, ReadError};
use super::glyphs::{Glyph, text, trimmed};

/// Far more than anyone nests, and it keeps the work linear.
const MAX_WRAPPERS: usize = 16;

#[derive(Clone, Copy)]
pub struct Inside<'a> {
    pub glyphs: &'a [Glyph],
    /// Whether the innermost wrapper was a list's brackets.
    pub bracketed: bool,
}

pub fn take_off(glyphs: &[Glyph]) -> Result<Inside<'_>, ReadError> {
    let mut inside = Inside { glyphs: trimmed(without_answer(glyphs)), bracketed: false };
    for _ in 0..MAX_WRAPPERS {
        let glyphs = inside.glyphs;
        inside = if let Some(rest) = (ending(glyphs).or_else(|| quoted(glyphs)))
            .filter(|_| !inside.bracketed)
            .or_else(|| headed(glyphs))
            .or_else(|| named(glyphs))
            .or_else(|| called(glyphs))
        {
            Inside { glyphs: trimmed(rest), bracketed: false }
        } else if let Some(rest) = bracketed(glyphs)? {
            Inside { glyphs: trimmed(rest), bracketed: true }
        } else {
            break;
        };
    }
    Ok(inside)
}

fn starts_with(glyphs: &[Glyph], word: &str) -> bool {
    glyphs.len() >= word.len()
        && word.chars().zip(glyphs).all(|(c, glyph)| c == glyph.read_as.to_ascii_lowercase())
}

/// An example goes on to give its answer, which is not ours to read.
fn without_answer(glyphs: &[Glyph]) -> &[Glyph] {
    let answer = (1..glyphs.len()).find(|&at| {
        matches!(glyphs[at - 1].read_as, ' ' | '\n')
            && ["output", "expected", "explanation"].iter().any(|w| starts_with(&glyphs[at..], w))
    });
    &glyphs[..answer.unwrap_or(glyphs.len())]
}

/// What ends a statement, or a line of a list.
fn ending(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    glyphs.split_last().filter(|(last, _)| last.is_one_of(";,")).map(|(_, rest)| rest)
}

fn quoted(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let depth = glyphs.iter().take_while(|glyph| glyph.is('"')).count();
    let (inner, close) =
        glyphs.get(depth..)?.split_at_checked(glyphs.len().checked_sub(2 * depth)?)?;
    // Quotes within belong to items, as in `"4","7"`, unless they belong to a name or a call.
    let whole = !inner.iter().any(|glyph| glyph.is('"'))
        || trimmed(inner).first().is_some_and(|first| starts_name(first) || first.is('['));
    // A Markdown fence may name a language on its first line.
    let word = inner.iter().take_while(|glyph| starts_name(glyph) || glyph.is('+')).count();
    let language = if depth == 3 && starts_with(&inner[word..], "\n") { word } else { 0 };
    (depth > 0 && whole && close.iter().all(|glyph| glyph.is('"'))).then(|| &inner[language..])
}

/// The heading of an example, or of a column.
fn headed(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let (line, rest) = glyphs.split_at(glyphs.iter().take(40).position(|glyph| glyph.is('\n'))?);
    let line = trimmed(line);
    let headings = ["input", "example", "sample", "tally", "num"];
    let is_heading = headings.iter().any(|heading| starts_with(line, heading))
        && line.iter().all(|glyph| glyph.read_as.is_ascii_alphanumeric() || glyph.is(' '))
        && (starts_with(line, "example") || !line.iter().any(Glyph::is_digit));
    is_heading.then_some(rest)
}

fn starts_name(glyph: &Glyph) -> bool {
    glyph.read_as.is_ascii_alphabetic() || glyph.is('_')
}

fn in_name(glyph: &Glyph) -> bool {
    starts_name(glyph) || glyph.is_digit() || glyph.is_one_of(" .")
}

/// `num =`, `Input:`, `int[] weights =`, `"num":`.
fn named(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let end = glyphs.iter().position(|glyph| !in_name(glyph) && !glyph.is_one_of("\"[]<>&*"))?;
    let first = glyphs.iter().find(|glyph| !glyph.is_one_of("\":"))?;
    (starts_name(first) && glyphs[end].is_one_of("=:")).then(|| &glyphs[end + 1..])
}

/// `sum_game(…)`, `Solution().sumGame(…)`.
fn called(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let [first, .., last] = glyphs else { return None };
    let empty_call = |at: usize| starts_with(&glyphs[at..], "().");
    let open = (1..glyphs.len())
        .find(|&at| !(in_name(&glyphs[at]) || empty_call(at) || empty_call(at - 1)))?;
    (starts_name(first) && glyphs[open].is('(') && last.is(')'))
        .then(|| &glyphs[open + 1..glyphs.len() - 1])
}

fn bracketed(glyphs: &[Glyph]) -> Result<Option<&[Glyph]>, ReadError> {
    let Some((open, rest)) = glyphs.split_first() else { return Ok(None) };
    let close = match open.read_as {
        '[' => ']',
        '(' => ')',
        '{' => '}',
        _ => return Ok(None),
    };
    match rest.iter().rposition(|glyph| glyph.is(close)) {
        None => Err(ReadError::at(Cause::Unclosed { open: text(&[*open]) }, open)),
        Some(end) => match trimmed(&rest[end + 1..]).first() {
            Some(stray) => Err(ReadError::at(Cause::Stray, stray)),
            None => Ok(Some(&rest[..end])),
        },
    }
}
