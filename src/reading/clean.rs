//! Converts non-ASCII digits, question marks and punctuation, such as Arabic or full-width ones, to
//! ASCII. Also removes invisible characters.

/// The Unicode code point of the digit zero in each writing system that is still in use. The digits
/// 1 to 9 follow each zero in order.
const ZEROS: [u32; 46] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0x104a0,
    0x10d30, 0x11136, 0x16a60, 0x16b50, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e950,
];

pub fn clean(typed: &str) -> String {
    typed.chars().filter_map(read_as).collect()
}

/// Maps a position in the cleaned text, `clean(typed)`, back to a byte offset in `typed`.
/// `cleaned_start` is the part of the cleaned text that comes before the position.
pub fn offset_as_typed(typed: &str, cleaned_start: &str) -> usize {
    let mut kept = typed.char_indices().filter(|&(_, c)| read_as(c).is_some());
    kept.nth(cleaned_start.chars().count()).map_or(typed.len(), |(offset, _)| offset)
}

/// Converts one character, or returns `None` if it is invisible. Every kind of quote becomes `"`,
/// and every kind of line ending becomes `\n`.
fn read_as(typed: char) -> Option<char> {
    let code = u32::from(typed);
    Some(match typed {
        '0'..='9' | '?' | '\t' => typed,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\'' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '「'..='』' => '"',
        '؟' | '¿' | '﹖' | '︖' | '\u{37e}' | '՞' | '፧' | '⸮' | '❓' | '❔' => '?',
        '،' | '、' => ',',
        '؛' => ';',
        '。' => '.',
        '−' | '–' => '-',
        '│' | '¦' => '|',
        // Unicode's full-width characters are in ASCII order, at the ASCII code plus 0xfee0.
        '！'..='～' => return read_as(char::from_u32(code - 0xfee0)?),
        _ if typed.is_whitespace() => ' ',
        _ => match ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
            Some(zero) => char::from(b'0' + (code - zero) as u8),
            None => typed,
        },
    })
}

/// Returns the digit that a keyboard key stands for, in any writing system. For example, `7` and
/// the Devanagari `७` both give 7.
pub fn digit(key: &str) -> Option<u8> {
    let cleaned = clean(key);
    cleaned.parse().ok().filter(|_| cleaned.len() == 1)
}
