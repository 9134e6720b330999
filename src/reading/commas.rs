//! Detects numbers that may be written with thousands separators (`1,000; 2,500`) or decimal commas
//! (`1,5; 0,5`). A comma can also separate two items, so we never guess: such text is refused, and
//! the user is asked to choose an interpretation.

use super::puzzle::Content;
use super::refusal::{AS_ONE_TALLY, AS_WEIGHTS, Cause, Refusal};
use super::split::Items;
use super::text::is_digit;
use super::unwrap::Form;
use crate::words::counted;

/// Returns `reading`, unless a comma or a space in the text may be part of a number. `reading` is
/// the result of parsing the text as if every comma and space separated two items.
pub fn check<'a>(
    items: &Items,
    form: Form,
    reading: Result<Content, Refusal<'a>>,
) -> Result<Content, Refusal<'a>> {
    if let Some(weights) = with_thousands_separators(items, form) {
        let mut refusal = Refusal::from(Cause::Thousands { weights: weights.len() });
        refusal.offer(&as_weights(weights.len()), Content::Numbers(weights));
        return Err(also_offer(refusal, reading));
    }
    match reading {
        Ok(_) | Err(Refusal { cause: Cause::Ambiguous(_), .. }) if has_decimal_commas(items) => {
            Err(also_offer(Cause::DecimalCommas.into(), reading))
        }
        _ => reading,
    }
}

/// Whether the text could be several numbers of which some have a decimal comma. That is so if it
/// has no marks, no number would have two commas, and something other than a bare comma separates
/// the numbers, as in `1,5; 2` or `"1,5","0,5"`.
fn has_decimal_commas(items: &Items) -> bool {
    let separates_numbers = |gap: &str| gap.contains('"') || !gap.contains([',', '|']);
    let (commas, others): (Vec<&str>, Vec<&str>) = items.gaps.iter().partition(|&&gap| gap == ",");
    !commas.is_empty()
        && !others.is_empty()
        && others.into_iter().all(separates_numbers)
        && !items.gaps.windows(2).any(|pair| pair == [",", ","])
        && !items.list.iter().any(|item| item.contains('?'))
}

/// If the text seems to use thousands separators, returns its numbers. For example, `1,000; 2,500`
/// gives 1000 and 2500. Otherwise returns `None`.
fn with_thousands_separators(items: &Items, form: Form) -> Option<Vec<i64>> {
    let by_separator = [",", " "].into_iter().find_map(|it| with_two_separators(items, it));
    // A single number without brackets, such as `900,000`, is simply the tally `900000`.
    by_separator
        .or_else(|| with_leading_zeros(items).filter(|it| it.len() > 1 || form != Form::Bare))
}

/// Parses text such as `1,000; 2,500`, in which the string `thousands` (here a comma) separates the
/// groups of digits within a number, and something else separates the numbers.
fn with_two_separators(items: &Items, thousands: &str) -> Option<Vec<i64>> {
    let separates_weights =
        |gap: &&str| !gap.contains('|') && !gap.trim_start_matches(thousands).is_empty();
    if !items.gaps.contains(&thousands) || !items.gaps.iter().any(separates_weights) {
        return None;
    }
    join_groups(items, |_, gap, _| gap == thousands)
}

/// Parses a list that has commas both between numbers and inside them: `2,000,1,000` gives 2000 and
/// 1000. The only clue is a group such as `000`, whose leading zero is unlikely to begin a number.
fn with_leading_zeros(items: &Items) -> Option<Vec<i64>> {
    let is_group = |gap: &str, item: &str| gap == "," && item.len() == 3;
    let is_zero_group = |gap: &str, item: &str| is_group(gap, item) && item.starts_with('0');
    if !items.gaps.iter().zip(items.list.iter().skip(1)).any(|(gap, item)| is_zero_group(gap, item))
    {
        return None;
    }
    // A three-digit group with no leading zero is ambiguous. `500` continues a number in
    // `1,000,2,500` (1000 and 2500), but starts a number in `2,000,500` (2000 and 500). We join
    // such a group to the number before it only if the result is a valid list, which needs an even
    // number of weights.
    let all_joined = join_groups(items, |number, gap, item| {
        is_zero_group(gap, item) || (is_group(gap, item) && can_take_groups(number[0]))
    });
    all_joined
        .filter(|weights| weights.len() % 2 == 0)
        .or_else(|| join_groups(items, |_, gap, item| is_zero_group(gap, item)))
}

/// Joins runs of digits into numbers, such as `12` and `500` into 12500. `continues` is given the
/// digit groups of the current number, the next separator and the next item, and says whether that
/// item is another group of the same number.
fn join_groups(items: &Items, continues: impl Fn(&[&str], &str, &str) -> bool) -> Option<Vec<i64>> {
    let mut numbers = vec![vec![items.list[0]]];
    for (&gap, &item) in items.gaps.iter().zip(&items.list[1..]) {
        match numbers.last_mut() {
            Some(groups) if continues(groups, gap, item) => groups.push(item),
            _ => numbers.push(vec![item]),
        }
    }
    numbers.iter().map(|groups| grouped_number(groups)).collect()
}

/// Parses groups such as `["12", "500"]` as 12500. Returns `None` if the groups have the wrong
/// lengths for a number with thousands separators.
fn grouped_number(groups: &[&str]) -> Option<i64> {
    let (first, rest) = groups.split_first()?;
    let is_grouped = can_take_groups(first)
        && rest.iter().all(|group| group.len() == 3 && group.chars().all(is_digit));
    groups.concat().parse().ok().filter(|_| rest.is_empty() || is_grouped)
}

/// Whether `item` can be the first group of a number with thousands separators.
fn can_take_groups(item: &str) -> bool {
    let digits = item.trim_start_matches(['+', '-']);
    digits.len() <= 3 && !digits.starts_with('0')
}

/// A button's label. It gives the count, because two buttons may offer different lists of weights.
fn as_weights(count: usize) -> String {
    format!("As {}", counted(count as u64, "weight"))
}

/// Adds a button to `refusal` for `reading`, or for each choice that `reading` would have offered.
fn also_offer<'a>(mut refusal: Refusal<'a>, reading: Result<Content, Refusal>) -> Refusal<'a> {
    match reading {
        Ok(tally @ Content::Characters(_)) => refusal.offer(AS_ONE_TALLY, tally),
        Ok(weights) => refusal.offer(&as_weights(weights.len()), weights),
        Err(other) => {
            for mut offer in other.offers {
                if offer.label == AS_WEIGHTS {
                    offer.label = as_weights(offer.text.split(',').count());
                }
                refusal.add(offer);
            }
        }
    }
    refusal
}
