//! Splits unwrapped text into items, and decides whether they are a tally or weights.

use super::error::{Cause, ReadError};
use super::glyphs::{Glyph, text};
use super::wrappers::Inside;

/// Of any length, so far.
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

#[derive(Default)]
struct Items<'a> {
    list: Vec<&'a [Glyph]>,
    most_on_a_line: usize,
    /// A divider, and how many items stand before it.
    divider: Option<(&'a Glyph, usize)>,
}

pub fn read(Inside { glyphs, bracketed }: Inside) -> Result<Content, ReadError> {
    let items = split(glyphs, bracketed)?;
    let list = &items.list;
    let mark = glyphs.iter().find(|glyph| glyph.is('?'));
    let singles = list.iter().all(|item| item.len() == 1);
    // Wrapping and grouping make runs of one length, and perhaps a shorter one to end.
    let regular = list.windows(2).enumerate().all(|(at, pair)| {
        pair[1].len() == pair[0].len() || (at + 2 == list.len() && pair[1].len() < pair[0].len())
    });
    let signed = glyphs.iter().any(|glyph| glyph.is_one_of("+-"));
    let halves = matches!(list[..], [_]) || matches!(list[..], [a, b] if a.len() == b.len());

    if bracketed && !singles && !(mark.is_some() && halves && !signed) {
        if let Some(mark) = mark {
            return Err(ReadError::at(Cause::MarkAmongWeights, mark));
        }
        check_divider(&items, |_| 1)?;
        return list
            .iter()
            .map(|item| weight(item))
            .collect::<Result<_, _>>()
            .map(Content::Numbers);
    }
    let wrapped = items.most_on_a_line < 3 && (regular || mark.is_some());
    if !(singles || list.len() < 3 || wrapped || (regular && mark.is_some())) {
        return Err(Cause::Ambiguous.into());
    }
    check_divider(&items, <[Glyph]>::len)?;
    Ok(Content::Characters(list.iter().flat_map(|item| *item).map(|g| g.read_as).collect()))
}

fn split(glyphs: &[Glyph], bracketed: bool) -> Result<Items<'_>, ReadError> {
    let in_item = |glyph: &&Glyph| matches!(glyph.read_as, '0'..='9' | '?');
    let mut items = Items::default();
    let (mut at, mut on_line, mut after_item, mut open_quote) = (0, 0, false, None);
    while let Some(glyph) = glyphs.get(at) {
        let next = glyphs.get(at + 1);
        let starts_item = at == 0 || !in_item(&&glyphs[at - 1]);
        let is_sign = bracketed && starts_item && next.is_some_and(Glyph::is_digit);
        let mut length = 1;
        match glyph.read_as {
            '0'..='9' | '?' | '+' | '-' if in_item(&glyph) || is_sign => {
                length += glyphs[at + 1..].iter().take_while(in_item).count();
                items.list.push(&glyphs[at..at + length]);
                on_line += 1;
                items.most_on_a_line = items.most_on_a_line.max(on_line);
                after_item = true;
            }
            ' ' => {}
            '\n' => on_line = 0,
            // A comma with nothing before it is an item left out.
            ',' | ';' if after_item => after_item = false,
            '|' if items.divider.is_none() => items.divider = Some((glyph, items.list.len())),
            '"' if open_quote.is_some() => open_quote = None,
            '"' if starts_item => open_quote = Some(glyph),
            '.' if bracketed => return Err(ReadError::at(Cause::Fraction, glyph)),
            _ => return Err(ReadError::at(Cause::Stray, glyph)),
        }
        at += length;
    }
    match open_quote {
        Some(quote) => Err(ReadError::at(Cause::Unclosed { open: "quote".into() }, quote)),
        None => Ok(items),
    }
}

fn check_divider(items: &Items, size: fn(&[Glyph]) -> usize) -> Result<(), ReadError> {
    let Some((divider, before)) = items.divider else { return Ok(()) };
    let total = |list: &[&[Glyph]]| list.iter().map(|item| size(item)).sum::<usize>();
    let (left, right) = (total(&items.list[..before]), total(&items.list[before..]));
    if left == right {
        Ok(())
    } else {
        Err(ReadError::at(Cause::OffCentre { left, right }, divider))
    }
}

fn weight(item: &[Glyph]) -> Result<i64, ReadError> {
    text(item).parse().map_err(|_| ReadError::at(Cause::WeightTooLarge, &item[0]))
}
