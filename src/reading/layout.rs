//! Finds the parts of the user's input that may hold a puzzle, and parses each part.
//!
//! Text that is pasted from a problem statement may hold several examples. An example may start
//! with a "length line", which gives the tally's length as Codeforces does. The rest of an example
//! may hold several lists.

use fair_tally::sum_game;

use super::puzzle::Content;
use super::readings;
use super::refusal::{AS_ONE_TALLY, AS_WEIGHTS, Cause, Refusal};
use super::text::{as_count, first_line, is_digit_or_mark, starts_with_word};
use super::unwrap::{Form, Unwrapped, split_at_answer, unwrap};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub fn read(text: &str) -> Result<Content, Refusal<'_>> {
    let examples = examples(text);
    if let [only] = examples[..] {
        return read_example(only);
    }
    let mut refusal = Refusal::from(Cause::Examples { count: examples.len() });
    refusal.offer_parts(examples.iter().map(|example| read_example(example).ok()));
    Err(refusal)
}

/// Splits text from a problem statement, such as `Input: 31?? Output: true`, into its examples, and
/// returns the input part of each. Text with no answer, such as `Output: true`, is one example.
fn examples(mut text: &str) -> Vec<&str> {
    let mut inputs = Vec::new();
    loop {
        let (input, answer) = split_at_answer(text);
        inputs.push(input);
        match next_example(answer) {
            Some(rest) => text = rest,
            None => return inputs,
        }
    }
}

/// Returns `text` from the start of the next example, which is the word `Input` or a line such as
/// `31?? expected 1`.
fn next_example(text: &str) -> Option<&str> {
    let has_answer = |line| !split_at_answer(line).1.is_empty();
    text.char_indices().find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let is_input = starts_with_word(rest, "input:") || starts_with_word(rest, "input\n");
        let is_answered_line = before.ends_with('\n')
            && rest.starts_with(is_digit_or_mark)
            && has_answer(first_line(rest));
        (is_input || is_answered_line).then_some(rest)
    })
}

/// Parses one example. In Codeforces input, the first line is the tally's length. So if the first
/// line is a number, this parses the example both with and without that line, and chooses the
/// result that fits.
fn read_example(text: &str) -> Result<Content, Refusal<'_>> {
    let unwrapped = unwrap(text)?;
    let whole = read_unwrapped(unwrapped);
    let Some((said, rest)) = length_line(unwrapped) else { return whole };
    match (unwrap(rest).and_then(read_unwrapped), whole) {
        // `2⏎11` (⏎ is a line break) could be the tally 11 or the weights 2 and 11. If those have
        // different winners, the user is asked, as for `12 21`.
        (Ok(Content::Characters(tally)), Err(Refusal { offers, .. }))
            if tally.len() == said
                && offers.iter().any(|offer| offer.label == AS_WEIGHTS)
                && sum_game(&tally) == Ok(false) =>
        {
            Err(Refusal { offers, ..Cause::LengthOrWeight.into() })
        }
        (Ok(content), _) if content.len() == said => Ok(content),
        (Err(refusal), _) if refusal.cause == (Cause::Thousands { weights: said }) => Err(refusal),
        // If the whole text is ambiguous, return that error. The choices that it offers the user
        // already include those that treat the first line as a length.
        (_, Err(whole)) if matches!(whole.cause, Cause::Ambiguous(_)) => Err(whole),
        // Parsing failed both with and without the first line, and we report the error for the text
        // without it. In `4⏎[12, 7` (⏎ is a line break), that error is the missing `]`, while the
        // error for the whole text would wrongly blame the `[`.
        (Err(refusal), Err(whole)) if whole.offers.is_empty() => Err(refusal),
        // Report that the first line gives the wrong length, as in `6⏎31??` (⏎ is a line break).
        // The text is unlikely to be one tally wrapped over two lines, because wrapping doesn't
        // leave the first line shorter than the second.
        (Ok(tally @ Content::Characters(_)), Ok(joined @ Content::Characters(_)))
            if !rest.trim().contains('\n') && tally.len() > first_line(unwrapped.text).len() =>
        {
            let mut refusal = Refusal::from(Cause::WrongLength { said, found: tally.len() });
            refusal.offer_parts([Some(tally)]);
            refusal.offer(AS_ONE_TALLY, joined);
            Err(refusal)
        }
        (_, whole) => whole,
    }
}

/// If the first line could be the tally's length, as in Codeforces input, returns that length and
/// the rest of the text.
fn length_line(Unwrapped { text, form }: Unwrapped<'_>) -> Option<(usize, &str)> {
    let (line, rest) = text.split_once('\n').filter(|_| form == Form::Bare)?;
    let length = as_count(line.trim())?;
    // If each later line has one character, accept only an even length, since a tally's length
    // can't be odd. For example, `3⏎1⏎?⏎?` (⏎ is a line break) is the tally `31??` typed as a
    // column, although the 3 happens to equal the number of later lines.
    let is_column = rest.lines().all(|line| line.trim().chars().count() < 2);
    (!is_column || length % 2 == 0).then_some((length, rest))
}

fn read_unwrapped(unwrapped: Unwrapped<'_>) -> Result<Content, Refusal<'_>> {
    let Unwrapped { text, form } = unwrapped;
    if form == Form::List {
        check_is_one_list(text)?;
    }
    readings::choose(unwrapped).map_err(|mut refusal| {
        // `5, -2` without brackets is an error, because a tally has no signs. But the user probably
        // meant a list of weights, so we suggest that interpretation.
        let is_numbers = text.chars().all(|c| c.is_ascii_digit() || " \t\n+-,;".contains(c));
        if form == Form::Bare && is_numbers && text.contains(['+', '-']) {
            match readings::choose(Unwrapped { text, form: Form::List }) {
                Ok(weights) => refusal.offer(AS_WEIGHTS, weights),
                Err(as_list) => refusal.offers = as_list.offers,
            }
        }
        refusal
    })
}

/// Refuses text such as `[12, 7], [9, 10]`, which could be two piles or two separate puzzles. The
/// outermost brackets have already been removed from `text`.
fn check_is_one_list(text: &str) -> Result<(), Refusal<'_>> {
    if !text.contains(OPENING) || !text.contains(CLOSING) {
        return Ok(());
    }
    let parts = text.split(|c| OPENING.contains(&c) || CLOSING.contains(&c));
    let lists: Vec<&str> = parts.filter(|part| part.contains(is_digit_or_mark)).collect();
    if lists.len() < 2 {
        return Ok(());
    }
    let read_list = |items: &str| unwrap(&format!("[{items}]")).and_then(readings::choose).ok();
    let mut refusal = Refusal::from(Cause::Lists { count: lists.len() });
    if let [left, right] = lists[..]
        && let Some(piles) = read_list(&format!("{left}|{right}"))
    {
        refusal.offer("As two piles", piles);
    }
    refusal.offer_parts(lists.into_iter().map(read_list));
    Err(refusal)
}
