//! Formats numbers and text for the page.

/// Formats a number with thousands separators, such as `1,234,567`.
pub fn grouped(number: u64) -> String {
    signed(number.into())
}

/// Formats a number with thousands separators, and with a Unicode minus sign if it is negative.
pub fn signed(number: i128) -> String {
    match number {
        ..0 => format!("−{}", signed(-number)),
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", signed(number / 1000), number % 1000),
    }
}

/// Formats `number / 100`. For example, 400 gives `4`, 450 gives `4½`, and 425 gives `4.25`.
pub fn hundredths(number: i128) -> String {
    match (number / 100, number % 100) {
        _ if number < 0 => format!("−{}", hundredths(-number)),
        (whole, 0) => signed(whole),
        (0, 50) => "½".to_owned(),
        (whole, 50) => signed(whole) + "½",
        (whole, part) if part % 10 == 0 => format!("{}.{}", signed(whole), part / 10),
        (whole, part) => format!("{}.{part:02}", signed(whole)),
    }
}

/// Formats `doubled / 2`. For example, 9 gives `4½`.
pub fn halved(doubled: i128) -> String {
    hundredths(50 * doubled)
}

/// Formats a number with its noun, such as `1 mark` or `2 marks`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Replaces the middle of `text` with `…`, if `text` has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let tail = text.chars().count() - (most / 2).saturating_sub(1);
    text.chars().take(most / 2).chain(['…']).chain(text.chars().skip(tail)).collect()
}

/// Returns `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(characters)
        .collect()
}

/// Joins `items` as in `a, b or c`, where `joiner` is the word before the last item.
pub fn listed(items: &[String], joiner: &str) -> String {
    match items {
        [head @ .., last] if !head.is_empty() => format!("{} {joiner} {last}", head.join(", ")),
        _ => items.concat(),
    }
}

/// Formats a size in decimal megabytes, such as `13.5 MB`.
pub fn megabytes(bytes: u32) -> String {
    format!("{}.{} MB", bytes / 1_000_000, bytes / 100_000 % 10)
}
