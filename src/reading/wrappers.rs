//! Takes off what surrounds a tally: quotes, brackets, a name, a call, the rest of an example.

use super::error::{Cause, ReadError};
use super::glyphs::{Glyph, has, starts_with, text, trimmed};

/// Far more than anyone nests, and it keeps the work linear.
const MAX_WRAPPERS: usize = 16;

/// Headings that may follow another, as in a problem's statement or under a sheet's title.
const HEADINGS: [&str; 7] = ["input", "example", "sample", "copy", "tally", "num", "weight"];

/// What the wrappers say about the text inside them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Bare,
    /// The innermost wrapper was a list's brackets.
    List,
    /// There were no brackets, but a heading or a name said "weight".
    Weights,
}

#[derive(Clone, Copy)]
pub struct Inside<'a> {
    pub glyphs: &'a [Glyph],
    pub form: Form,
}

pub fn take_off(whole: &[Glyph]) -> Result<Inside<'_>, ReadError> {
    let (mut glyphs, mut form) = (trimmed(&whole[..answer_start(whole)]), Form::Bare);
    let mut is_under_heading = false;
    for _ in 0..MAX_WRAPPERS {
        // Under a heading, a word such as `NaN` is a faulty cell, and not another heading.
        let may_be_heading =
            !is_under_heading || HEADINGS.iter().any(|word| starts_with(glyphs, word));
        let heading = if may_be_heading { headed(glyphs)? } else { None };
        is_under_heading |= heading.is_some();
        // Inside brackets, quotes and commas belong to the list's items.
        let unquoted = || ending(glyphs).or_else(|| quoted(glyphs)).filter(|_| form != Form::List);
        let rest = heading.or_else(unquoted).or_else(|| named(glyphs)).or_else(|| called(glyphs));
        (glyphs, form) = if let Some(rest) = rest {
            (trimmed(rest), Form::Bare)
        } else if let Some(rest) = bracketed(glyphs)? {
            (trimmed(rest), Form::List)
        } else {
            break;
        };
    }
    if form == Form::Bare && are_called_weights(whole, glyphs) {
        form = Form::Weights;
    }
    Ok(Inside { glyphs, form })
}

/// Whether `inside` may be several numbers, and the word "weight" comes before it.
fn are_called_weights(whole: &[Glyph], inside: &[Glyph]) -> bool {
    let mut before = (0..whole.len()).take_while(|&at| whole[at].index < inside[0].index);
    has(inside, " \t\n,;")
        && !has(inside, "?")
        && before.any(|at| starts_with(&whole[at..], "weight"))
}

/// Where an example goes on to give its answer, which is not ours to read. Otherwise, the end.
pub fn answer_start(glyphs: &[Glyph]) -> usize {
    let answer = (1..glyphs.len()).find(|&at| {
        glyphs[at - 1].is_space()
            && ["output", "expected", "explanation"].iter().any(|w| starts_with(&glyphs[at..], w))
    });
    answer.unwrap_or(glyphs.len())
}

/// Takes off the `;` that ends a statement, or the `,` that ends a line of a list.
fn ending(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    glyphs.split_last().filter(|(last, _)| last.is_one_of(";,")).map(|(_, rest)| rest)
}

/// Takes off as many quotes at the end as there are at the start: one, or three for a code fence.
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

/// Takes off the heading of an example or of a column: a first line of words.
fn headed(glyphs: &[Glyph]) -> Result<Option<&[Glyph]>, ReadError> {
    let Some(end) = glyphs.iter().position(|glyph| glyph.is('\n')) else { return Ok(None) };
    let (line, mut rest) = glyphs.split_at(end);
    // A spreadsheet saves the empty row under a title as `""`.
    if starts_with(trimmed(rest), "\"\"\n") {
        rest = &trimmed(rest)[2..];
    }
    let is_numbered_example = starts_with(line, "example") && line.iter().all(in_name);
    let may_hold_puzzle = line.iter().any(Glyph::is_digit_or_mark) && !is_numbered_example;
    // What the line opens, a later line closes, so it is some other wrapper.
    let opens = has(line, "[") != has(line, "]")
        || has(line, "(") != has(line, ")")
        || has(line, "{")
        || line.iter().filter(|glyph| glyph.is('"')).count() % 2 == 1;
    if may_hold_puzzle || opens || !has_word(line) {
        return Ok(None);
    }
    if line.split(|glyph| glyph.is_one_of(",;\t")).filter(|cell| has_word(cell)).count() > 1
        && !has(line, ":=")
    {
        return Err(Cause::Columns.into());
    }
    Ok(Some(rest))
}

/// Whether there are two letters of any script, not counting those typed for a digit or a mark.
pub fn has_word(glyphs: &[Glyph]) -> bool {
    let is_letter = |glyph: &&Glyph| {
        // Roughly: Unicode's own table of letters is too large for a first visit.
        matches!(glyph.read_as, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
            && !glyph.is_one_of("OoОΟlIxX")
    };
    glyphs.iter().filter(is_letter).count() > 1
}

fn starts_name(glyph: &Glyph) -> bool {
    glyph.read_as.is_ascii_alphabetic() || glyph.is('_')
}

fn in_name(glyph: &Glyph) -> bool {
    starts_name(glyph) || glyph.is_digit() || glyph.is_one_of(" \t.")
}

/// Takes off a name: `num =`, `Input:`, `int[] weights =`, `"num":`.
pub fn named(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let end = glyphs.iter().position(|glyph| !in_name(glyph) && !glyph.is_one_of("\"[]<>&*"))?;
    let first = glyphs.iter().find(|glyph| !glyph.is_one_of("\":"))?;
    (starts_name(first) && glyphs[end].is_one_of("=:")).then(|| &glyphs[end + 1..])
}

/// Takes off a call: `sum_game(…)`, `Solution().sumGame(…)`.
fn called(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let [first, .., last] = glyphs else { return None };
    let empty_call = |at: usize| starts_with(&glyphs[at..], "().");
    let open = (1..glyphs.len())
        .find(|&at| !(in_name(&glyphs[at]) || empty_call(at) || empty_call(at - 1)))?;
    (starts_name(first) && glyphs[open].is('(') && last.is(')'))
        .then(|| &glyphs[open + 1..glyphs.len() - 1])
}

/// Takes off brackets of any kind, which must be closed and have nothing after them.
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
