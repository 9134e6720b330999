//! Finds two cases that must have the same winner, but that got different answers.

use std::collections::HashMap;

use crate::cases::{CaseAnswer, is_small};
use crate::outcome::Pattern;

/// Describes a tally for which the code returned true once and false another time, if there is one.
pub fn repeated(answers: &[CaseAnswer]) -> Option<Pattern> {
    let [(tally, _), _] = differing(answers, unchanged, unchanged)?;
    Some(Pattern {
        summary: "Your code returned both true and false for the same tally. Check for a variable that keeps its value between calls.".to_owned(),
        example: Some(format!("The tally that got both answers is {tally}.")),
    })
}

/// Describes two tallies that are rearrangements of each other and got different answers.
pub fn rearranged(answers: &[CaseAnswer]) -> Option<Pattern> {
    let (change, pair) = match differing(answers, with_halves_sorted, with_halves_sorted) {
        Some(pair) => ("Reordering the characters inside a half", pair),
        None => ("Swapping the two halves", differing(answers, unchanged, with_halves_swapped)?),
    };
    let [(one, first), (other, second)] = pair;
    Some(Pattern {
        summary: format!("{change} cannot change the winner, but it changes your answer."),
        example: Some(format!("Your code returns {first} for {one} and {second} for {other}.")),
    })
}

fn unchanged(text: &[u8]) -> Vec<u8> {
    text.to_vec()
}

fn with_halves_swapped(text: &[u8]) -> Vec<u8> {
    let (left, right) = text.split_at(text.len() / 2);
    [right, left].concat()
}

fn with_halves_sorted(text: &[u8]) -> Vec<u8> {
    let mut sorted = text.to_vec();
    for half in sorted.chunks_mut(text.len() / 2) {
        half.sort_unstable();
    }
    sorted
}

/// Finds the first pair of equivalent small tallies that got different answers. Two tallies are
/// equivalent if `earlier_key` of the earlier tally equals `later_key` of the later tally.
fn differing<'a>(
    answers: &[CaseAnswer<'a>],
    earlier_key: fn(&[u8]) -> Vec<u8>,
    later_key: fn(&[u8]) -> Vec<u8>,
) -> Option<[CaseAnswer<'a>; 2]> {
    let mut seen: HashMap<Vec<u8>, CaseAnswer> = HashMap::new();
    for &(tally, answer) in answers.iter().take_while(|(tally, _)| is_small(tally)) {
        let text = tally.as_str().as_bytes();
        if let Some(&(earlier, earlier_answer)) = seen.get(&later_key(text))
            && earlier_answer != answer
        {
            return Some([(earlier, earlier_answer), (tally, answer)]);
        }
        seen.entry(earlier_key(text)).or_insert((tally, answer));
    }
    None
}
