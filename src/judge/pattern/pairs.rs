//! Two tallies that must have the same winner, and got different answers.

use std::collections::HashMap;

use crate::judge::cases::{CaseAnswer, is_small};

/// A pair, and a sentence on it.
pub type Contradiction<'a> = ([CaseAnswer<'a>; 2], String);

fn same(text: &[u8]) -> Vec<u8> {
    text.to_vec()
}

/// One tally that got both answers.
pub fn repeated<'a>(answers: &[CaseAnswer<'a>]) -> Option<Contradiction<'a>> {
    let pair = differing(answers, same, same)?;
    let tally = pair[0].0;
    let words = format!(
        "Something seems to keep its value between calls: asked twice about {tally}, it gave both answers."
    );
    Some((pair, words))
}

/// The shortest two tallies that differ only in their order.
pub fn rearranged<'a>(answers: &[CaseAnswer<'a>]) -> Option<Contradiction<'a>> {
    let swapped = |text: &[u8]| [&text[text.len() / 2..], &text[..text.len() / 2]].concat();
    let sorted = |text: &[u8]| {
        let mut text = text.to_vec();
        let middle = text.len() / 2;
        text.chunks_mut(middle).for_each(<[u8]>::sort_unstable);
        text
    };
    let (change, pair) = match differing(answers, sorted, sorted) {
        Some(pair) => ("Shuffling within a half", pair),
        None => ("Swapping the halves", differing(answers, same, swapped)?),
    };
    let [(one, first), (other, second)] = pair;
    Some((
        pair,
        format!(
            "{change} can't change the winner, but it returns {first} for {one} and {second} for {other}."
        ),
    ))
}

/// The first two small tallies that got different answers, although `key` of the earlier one
/// equals `twin` of the later one.
fn differing<'a>(
    answers: &[CaseAnswer<'a>],
    key: impl Fn(&[u8]) -> Vec<u8>,
    twin: impl Fn(&[u8]) -> Vec<u8>,
) -> Option<[CaseAnswer<'a>; 2]> {
    let mut seen: HashMap<Vec<u8>, CaseAnswer> = HashMap::new();
    for &later in answers.iter().take_while(|(tally, _)| is_small(tally)) {
        let text = later.0.as_str().as_bytes();
        if let Some(&earlier) = seen.get(&twin(text)).filter(|earlier| earlier.1 != later.1) {
            return Some([earlier, later]);
        }
        seen.entry(key(text)).or_insert(later);
    }
    None
}
