//! Works out whether the items (runs of digits and marks) are one tally, several tallies or a list
//! of weights. Each such interpretation is called a reading. If exactly one reading fits, it is
//! used. Otherwise the result is an error that asks the user to choose.

use super::commas;
use super::limits::MAX_LIST;
use super::puzzle::Content;
use super::refusal::{AS_ONE_TALLY, AS_WEIGHTS, Ambiguity, Cause, Refusal};
use super::split::{Items, Separator};
use super::text::as_count;
use super::unwrap::{Form, Unwrapped};

/// Lines of equal length with at least this many characters are taken to be one long tally that was
/// wrapped. They can't be weights, because an `i64` has at most 19 digits.
const MIN_WRAP_WIDTH: usize = 20;

/// The ways in which the user's input can be interpreted: exactly one, or several to choose from.
enum Readings<'a> {
    One(Content),
    Several {
        /// The input with its separators removed, as one tally.
        tally: String,
        weights: Option<Vec<i64>>,
        /// The input as a list of separate tallies. This is empty unless it looks like such a list.
        tallies: Vec<&'a str>,
    },
}

pub fn choose(unwrapped: Unwrapped<'_>) -> Result<Content, Refusal<'_>> {
    let items = Items::split(unwrapped)?;
    let chosen = readings(&items, unwrapped).and_then(|readings| take_or_ask(readings, &items));
    commas::check(&items, unwrapped.form, chosen)
}

fn readings<'a>(items: &Items<'a>, unwrapped: Unwrapped<'a>) -> Result<Readings<'a>, Refusal<'a>> {
    match unwrapped.form {
        // Refuse weights that are laid out in several columns, because an extra column, such as row
        // numbers, would be mistaken for more weights.
        Form::Weights if items.are_table() => Err(Cause::Columns.into()),
        Form::Weights => only_weights(items),
        _ if items.list.iter().all(|item| item.len() == 1) => only_tally(items),
        Form::List => in_brackets(items, unwrapped.text),
        Form::Bare => without_brackets(items),
    }
}

fn only_tally<'a>(items: &Items<'a>) -> Result<Readings<'a>, Refusal<'a>> {
    Ok(Readings::One(Content::Characters(items.joined()?)))
}

fn only_weights<'a>(items: &Items<'a>) -> Result<Readings<'a>, Refusal<'a>> {
    items.check_divider_halves_items()?;
    Ok(Readings::One(Content::Numbers(weights(&items.list)?)))
}

fn in_brackets<'a>(items: &Items<'a>, text: &'a str) -> Result<Readings<'a>, Refusal<'a>> {
    let list = &items.list[..];
    let mark = text.matches('?').next();
    // Brackets usually hold weights. But weights are rarely quoted, and have no marks or leading
    // zeros, so a list such as `["31??", "0550"]` may hold tallies.
    let unlike_numbers = text.contains(['?', '"']) || any_leading_zero(list);
    if unlike_numbers && !text.contains(['+', '-']) {
        let tallies = separate_tallies(items, list);
        let are_halves = matches!(list, [left, right] if left.len() == right.len())
            && mark.is_some()
            && (tallies.is_empty() || items.strongest_separator == Separator::Space);
        if list.len() == 1 || are_halves {
            return only_tally(items);
        }
        if !tallies.is_empty() {
            let weights = weights(list).ok();
            return Ok(Readings::Several { tally: list.concat(), weights, tallies });
        }
    }
    match mark {
        Some(mark) => Err(Refusal::at(Cause::MarkAmongWeights, mark)),
        None => only_weights(items),
    }
}

fn without_brackets<'a>(items: &Items<'a>) -> Result<Readings<'a>, Refusal<'a>> {
    if is_laid_out_as_tally(items) {
        return only_tally(items);
    }
    let (list, rest) = (&items.list[..], &items.list[1..]);
    // A number alone on the first line may be a count, as in Codeforces input. It may count either
    // the items that follow, or the characters in those items.
    let count = as_count(list[0]).filter(|_| items.on_first_line == 1);
    let counts_characters = count == Some(rest.iter().map(|item| item.len()).sum());
    let entries = if count == Some(rest.len()) { rest } else { list };

    let tally = if counts_characters { rest.concat() } else { list.concat() };
    let tallies = separate_tallies(items, entries);
    let numbers = if list.len().is_multiple_of(2) { list } else { entries };
    let weights = weights(numbers).ok().filter(|_| !any_leading_zero(list));

    if counts_characters && weights.as_ref().is_none_or(|weights| weights.len() % 2 == 1) {
        return Ok(Readings::One(Content::Characters(tally)));
    }
    // Whether the items can be joined into one tally without asking the user. Three or more items
    // on one line, such as `31?? 4 900`, are more likely a mistyped list, unless they are groups of
    // equal length and contain a mark, such as `123 4?? 789 012`.
    let is_tidy = items.most_on_a_line < 3 || (items.are_regular() && tally.contains('?'));
    if weights.is_none() && tallies.is_empty() && is_tidy {
        return only_tally(items);
    }
    Ok(Readings::Several { tally, weights, tallies })
}

/// Whether the text is laid out as people write one tally: unbroken, as two halves (`47? 3?8`), in
/// regular groups, or wrapped over several lines.
fn is_laid_out_as_tally(items: &Items) -> bool {
    let [first, .., last] = items.list[..] else { return true };
    let is_pair = items.list.len() == 2;
    let has_mark = items.list.iter().any(|item| item.contains('?'));
    let digit_sum = |item: &str| item.chars().filter_map(|c| c.to_digit(10)).sum::<u32>();
    match items.strongest_separator {
        _ if is_pair && items.divider.is_some() => true,
        _ if !items.are_regular() => false,
        Separator::Space | Separator::Line if first.len() >= MIN_WRAP_WIDTH => true,
        Separator::Space if has_mark => {
            is_pair || last.len() < first.len() || items.list.len() > MAX_LIST
        }
        // Two items with no mark could be a tally's halves or two weights. We take them as a tally,
        // unless the two meanings have different winners, in which case the user is asked. For
        // example, the second clerk wins `12 21` as a tally (3 = 3), but loses it as weights (12 ≠
        // 21).
        Separator::Space if is_pair && first.len() == last.len() => {
            digit_sum(first) != digit_sum(last)
                || first == last
                || any_leading_zero(&items.list)
                || weights(&items.list).is_err()
        }
        Separator::Space | Separator::Line | Separator::Cell => false,
    }
}

/// If `list` looks like a list of tallies, returns the items that are valid tallies. Otherwise
/// returns an empty `Vec`.
fn separate_tallies<'a>(items: &Items, list: &[&'a str]) -> Vec<&'a str> {
    let tallies: Vec<&str> = list.iter().copied().filter(|item| item.len() % 2 == 0).collect();
    // The items are a list of tallies if all have an even length. If one of the even-length items
    // has a mark, which rules out weights, we also allow a minority of odd-length items, as
    // mistyped tallies. A one-character item isn't counted as mistyped, because it may be a length
    // or a row number.
    let mistyped = list.iter().filter(|item| item.len() % 2 == 1 && item.len() > 1).count();
    let is_list = tallies.len() == list.len()
        || (mistyped < tallies.len() && tallies.iter().any(|item| item.contains('?')));
    if is_list && tallies.len() > 1 && items.divider.is_none() { tallies } else { Vec::new() }
}

fn take_or_ask<'a>(readings: Readings, items: &Items) -> Result<Content, Refusal<'a>> {
    let (tally, weights, tallies) = match readings {
        Readings::One(content) => return Ok(content),
        Readings::Several { tally, weights, tallies } => (tally, weights, tallies),
    };
    let weights = weights.filter(|_| items.check_divider_halves_items().is_ok());
    let mut refusal = Refusal::from(Cause::Ambiguous(Ambiguity {
        could_be_several_tallies: !tallies.is_empty(),
        weights: weights.as_ref().map(Vec::len),
        length: tally.len(),
        may_be_unfinished: may_be_unfinished(items),
    }));
    if let Some(weights) = weights {
        refusal.offer(AS_WEIGHTS, Content::Numbers(weights));
    }
    if items.check_divider_halves_characters().is_ok() {
        refusal.offer(AS_ONE_TALLY, Content::Characters(tally));
    }
    refusal.offer_parts(tallies.into_iter().map(|item| Some(Content::Characters(item.into()))));
    Err(refusal)
}

/// Whether the user may still be typing. That is so if the second half is shorter than the first,
/// as in `47? 3`, or if the first line gives a length that the second line hasn't reached.
fn may_be_unfinished(items: &Items) -> bool {
    let [left, right] = items.list[..] else { return false };
    right.len() < left.len() || (items.on_first_line == 1 && as_count(left) > Some(right.len()))
}

fn weights<'a>(list: &[&'a str]) -> Result<Vec<i64>, Refusal<'a>> {
    let weight = |item: &'a str| item.parse().map_err(|_| Refusal::at(Cause::WeightTooLarge, item));
    list.iter().copied().map(weight).collect()
}

fn any_leading_zero(list: &[&str]) -> bool {
    list.iter().any(|item| item.len() > 1 && item.starts_with('0'))
}
