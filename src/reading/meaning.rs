//! Decides whether items are one tally or weights, or could be more than one thing.

use super::error::{Cause, Doubt, ReadError};
use super::glyphs::{Glyph, count, has, text};
use super::items::{Gap, Item, Items};
use super::list::MAX_LIST;
use super::offers::{AS_ONE_TALLY, AS_WEIGHTS};
use super::wrappers::{Form, Inside};
use crate::solver::weights::Weights;

/// Lines this long and all alike are one tally, wrapped. No weight has so many digits.
const MIN_WRAP_WIDTH: usize = 20;

/// A tally's characters or a list's weights, before their number is checked.
pub enum Content {
    Characters(String),
    Numbers(Vec<i64>),
}

impl Content {
    pub fn len(&self) -> usize {
        match self {
            Content::Characters(text) => text.len(),
            Content::Numbers(list) => list.len(),
        }
    }
}

pub fn of(inside: Inside) -> Result<Content, ReadError> {
    let items = Items::split(inside)?;
    match inside.form {
        // `1,200` in a column of weights, or a column of row numbers, would become more weights.
        Form::Weights if items.are_table() => Err(Cause::Columns.into()),
        Form::Weights => as_weights(&items),
        _ if items.list.iter().all(|item| item.len() == 1) => as_tally(&items),
        Form::List => in_brackets(&items, inside.glyphs),
        Form::Bare => bare(&items),
    }
}

fn in_brackets(items: &Items, glyphs: &[Glyph]) -> Result<Content, ReadError> {
    let list = &items.list[..];
    let mark = glyphs.iter().find(|glyph| glyph.is('?'));
    // Numbers are seldom quoted, and have no marks or leading zeros.
    let unlike_numbers = has(glyphs, "?\"") || list.iter().any(|item| has_leading_zero(item));
    let halves = matches!(list, [left, right] if left.len() == right.len());
    if unlike_numbers && !has(glyphs, "+-") {
        let tallies = separate_tallies(items, list);
        let is_marked_pair = mark.is_some() && halves;
        if list.len() == 1
            || (is_marked_pair && (tallies.is_empty() || items.widest_gap == Gap::Space))
        {
            return as_tally(items);
        }
        if !tallies.is_empty() {
            return Err(doubt(items, joined(list), weights(list).ok(), &tallies));
        }
    }
    match mark {
        Some(mark) => Err(ReadError::at(Cause::MarkAmongWeights, mark)),
        None => as_weights(items),
    }
}

fn bare(items: &Items) -> Result<Content, ReadError> {
    let list = &items.list[..];
    if is_laid_out_tally(items) {
        return as_tally(items);
    }
    // A number alone on the first line may count the items after it, or their characters.
    let first = count(list[0]).filter(|_| items.on_first_line == 1);
    let rest = &list[1..];
    let counted = if first == Some(rest.len()) { rest } else { list };
    let numbers = weights(if list.len().is_multiple_of(2) { list } else { counted })
        .ok()
        .filter(|_| !list.iter().any(|item| has_leading_zero(item)));
    let tallies = separate_tallies(items, counted);

    let mut tally = joined(rest);
    if first != Some(tally.len()) {
        tally = joined(list);
    } else if numbers.as_ref().is_none_or(|numbers| numbers.len() % 2 == 1) {
        return Ok(Content::Characters(tally));
    }
    let is_tidy = items.most_on_a_line < 3 || (items.are_regular() && tally.contains('?'));
    if numbers.is_none() && tallies.is_empty() && is_tidy {
        return as_tally(items);
    }
    Err(doubt(items, tally, numbers, &tallies))
}

/// Whether the items lie as people lay out one tally: whole, in halves, in groups or wrapped.
fn is_laid_out_tally(items: &Items) -> bool {
    let [first, .., last] = items.list[..] else { return true };
    let number = items.list.len();
    let is_marked = items.list.iter().any(|item| has(item, "?"));
    let digit_sum = |item: Item| item.iter().map(|glyph| glyph.read_as as usize).sum::<usize>();
    match items.widest_gap {
        _ if number == 2 && items.divider.is_some() => true,
        _ if !items.are_regular() => false,
        Gap::Space | Gap::Line if first.len() >= MIN_WRAP_WIDTH => true,
        Gap::Space if is_marked => number == 2 || last.len() < first.len() || number > MAX_LIST,
        // Halves without a mark could be two weights. That matters only if the winner would
        // change, as with `12 21`.
        Gap::Space if number == 2 && first.len() == last.len() => {
            digit_sum(first) != digit_sum(last)
                || text(first) == text(last)
                || has_leading_zero(first)
                || has_leading_zero(last)
                || weights(&items.list).is_err()
        }
        Gap::Space | Gap::Line | Gap::Cell => false,
    }
}

/// Those of `list` that are tallies, if it looks like a list of them. Otherwise none.
fn separate_tallies<'a>(items: &Items, list: &[Item<'a>]) -> Vec<Item<'a>> {
    let tallies: Vec<Item> = list.iter().copied().filter(|item| item.len() % 2 == 0).collect();
    // A mark shows that these are no weights, so a few may be mistyped. A lone digit may be a
    // length or a row's number.
    let mistyped = list.iter().filter(|item| item.len() % 2 == 1 && item.len() > 1).count();
    let is_list = tallies.len() == list.len()
        || (mistyped < tallies.len() && tallies.iter().any(|item| has(item, "?")));
    if is_list && tallies.len() > 1 && items.divider.is_none() { tallies } else { Vec::new() }
}

/// The error for items that could be more than one thing, with an offer for each that works.
fn doubt(items: &Items, tally: String, numbers: Option<Vec<i64>>, tallies: &[Item]) -> ReadError {
    let numbers = numbers.filter(|_| items.check_divider(|_| 1).is_ok());
    let mut error = ReadError::from(Cause::Ambiguous(Doubt {
        tallies: tallies.len(),
        weights: numbers.as_ref().map_or(0, Vec::len),
        length: tally.len(),
        is_half_typed: is_half_typed(items),
    }));
    if let Some(weights) = numbers.and_then(Weights::new) {
        error.offer(AS_WEIGHTS, &weights.to_string());
    }
    if items.check_divider(<[Glyph]>::len).is_ok() {
        error.offer(AS_ONE_TALLY, &tally);
    }
    error.offer_each(&mut tallies.iter().map(|item| text(item)));
    error
}

/// Whether they may be a half and the start of the other, or a length and the start of its tally.
fn is_half_typed(items: &Items) -> bool {
    let [left, right] = items.list[..] else { return false };
    right.len() < left.len() || (items.on_first_line == 1 && count(left) > Some(right.len()))
}

fn as_tally(items: &Items) -> Result<Content, ReadError> {
    items.joined().map(Content::Characters)
}

fn as_weights(items: &Items) -> Result<Content, ReadError> {
    items.check_divider(|_| 1)?;
    weights(&items.list).map(Content::Numbers)
}

fn joined(list: &[Item]) -> String {
    text(&list.concat())
}

fn weights(list: &[Item]) -> Result<Vec<i64>, ReadError> {
    let weight = |item: &Item| {
        text(item).parse().map_err(|_| ReadError::at(Cause::WeightTooLarge, &item[0]))
    };
    list.iter().map(weight).collect()
}

fn has_leading_zero(item: Item) -> bool {
    item.len() > 1 && item[0].is('0')
}
