//! Finds the parts of cleaned text that may hold a puzzle, and reads each of them.
//!
//! From the outside in, text may hold several examples, a length line, and several lists.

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

/// The input of each example, without its answer. Text with no answer in it is one example.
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

/// `text` from where an example starts: at its `Input`, or at a line like `31?? expected 1`.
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

/// Reads an example both whole and as a length line and the rest, and takes the one that fits.
fn read_example(text: &str) -> Result<Content, Refusal<'_>> {
    let unwrapped = unwrap(text)?;
    let whole = read_unwrapped(unwrapped);
    let Some((said, rest)) = length_line(unwrapped) else { return whole };
    match (unwrap(rest).and_then(read_unwrapped), whole) {
        (Ok(content), _) if content.len() == said => Ok(content),
        (Err(refusal), _) if refusal.cause == (Cause::Thousands { weights: said }) => Err(refusal),
        // The question about the whole text already allows for a length line.
        (_, Err(whole)) if matches!(whole.cause, Cause::Ambiguous(_)) => Err(whole),
        // In `4⏎[12, 7` the fault is the missing `]`. Read whole, the `[` would be blamed.
        (Err(refusal), Err(whole)) if whole.offers.is_empty() => Err(refusal),
        // A tally wrapped onto two lines never has the shorter first, so that one is a length.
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

/// A first line that may be the length of the rest, and that rest.
fn length_line(Unwrapped { text, form }: Unwrapped<'_>) -> Option<(usize, &str)> {
    let (line, rest) = text.split_once('\n').filter(|_| form == Form::Bare)?;
    let length = as_count(line.trim())?;
    // A column of single characters, such as `3 1 ? ?`, may start with its length by chance.
    let is_column = rest.lines().all(|line| line.trim().chars().count() < 2);
    (!is_column || length % 2 == 0).then_some((length, rest))
}

fn read_unwrapped(unwrapped: Unwrapped<'_>) -> Result<Content, Refusal<'_>> {
    let Unwrapped { text, form } = unwrapped;
    if form == Form::List {
        check_is_one_list(text)?;
    }
    readings::choose(unwrapped).map_err(|mut refusal| {
        // A sign is a stray outside brackets, but shows that weights were meant.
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

/// Refuses `[12, 7], [9, 10]`, which could be two piles or two puzzles. The outermost brackets
/// are already off.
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
