//! Characters as we read them: other scripts' digits, marks and punctuation become ours.

/// A character as we read it, and its index among those typed, by which a message finds it.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub read_as: char,
    pub index: usize,
}

impl Glyph {
    pub fn is(&self, character: char) -> bool {
        self.read_as == character
    }

    pub fn is_one_of(&self, characters: &str) -> bool {
        characters.chars().any(|character| self.is(character))
    }

    pub fn is_digit(&self) -> bool {
        self.read_as.is_ascii_digit()
    }

    pub fn is_digit_or_mark(&self) -> bool {
        self.is_digit() || self.is('?')
    }

    pub fn is_space(&self) -> bool {
        matches!(self.read_as, ' ' | '\t' | '\n')
    }
}

/// The zero of each run of ten decimal digits in a script that is in use.
const ZEROS: [u32; 46] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0x104a0,
    0x10d30, 0x11136, 0x16a60, 0x16b50, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e950,
];

pub fn of(text: &str) -> Vec<Glyph> {
    let glyph = |(index, typed)| Some(Glyph { read_as: read_as(typed)?, index });
    text.chars().enumerate().filter_map(glyph).collect()
}

/// `None` for what can't be seen. Every quote becomes `"`.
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
        // Full-width forms are in ASCII's order.
        '！'..='～' => return read_as(char::from_u32(code - 0xfee0)?),
        _ if typed.is_whitespace() => ' ',
        _ => match ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
            Some(zero) => char::from(b'0' + (code - zero) as u8),
            None => typed,
        },
    })
}

/// The digit that a key stands for, in any script.
pub fn digit(key: &str) -> Option<u8> {
    match of(key)[..] {
        [glyph] if glyph.is_digit() => Some(glyph.read_as as u8 - b'0'),
        _ => None,
    }
}

pub fn text(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.read_as).collect()
}

/// Whether any of `characters` is among the glyphs.
pub fn has(glyphs: &[Glyph], characters: &str) -> bool {
    glyphs.iter().any(|glyph| glyph.is_one_of(characters))
}

/// Whether the glyphs start with `word`, which is in lower case, in either case.
pub fn starts_with(glyphs: &[Glyph], word: &str) -> bool {
    glyphs.len() >= word.len()
        && word.chars().zip(glyphs).all(|(c, glyph)| c == glyph.read_as.to_ascii_lowercase())
}

/// The glyphs as a length or a count, which has no sign or leading zero.
pub fn count(glyphs: &[Glyph]) -> Option<usize> {
    text(glyphs).parse().ok().filter(|_| !glyphs[0].is_one_of("0+"))
}

pub fn first_line(glyphs: &[Glyph]) -> &[Glyph] {
    trimmed(glyphs.split(|glyph| glyph.is('\n')).next().unwrap_or_default())
}

pub fn trimmed(glyphs: &[Glyph]) -> &[Glyph] {
    let solid = |glyph: &Glyph| !glyph.is_space();
    let start = glyphs.iter().position(solid).unwrap_or(0);
    &glyphs[start..glyphs.iter().rposition(solid).map_or(0, |last| last + 1)]
}
