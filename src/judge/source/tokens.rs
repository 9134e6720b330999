//! A rough tokenizer. It splits code into words and punctuation, and skips comments and string and
//! character literals. It is exact enough for Java, C++ and Rust, and only approximate for Python,
//! JavaScript and TypeScript.

use crate::language::Language;

/// A word, a single punctuation character, or a whole C++ preprocessor directive.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// The byte offset of the token in the source.
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    /// Whether this token is a C++ preprocessor line whose name begins with `prefix`. For example,
    /// `if` matches both `#ifdef X` and `# if X`.
    pub fn is_directive(&self, prefix: &str) -> bool {
        self.text.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with(prefix))
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn line(&self, source: &str) -> usize {
        source[..self.start].matches('\n').count() + 1
    }
}

/// Whether `tokens` starts with the sequence `texts`.
pub fn begins(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.iter().map(|token| token.text).take(texts.len()).eq(texts.iter().copied())
}

/// Returns the index at which the sequence `texts` first occurs in `tokens`.
pub fn find(tokens: &[Token], texts: &[&str]) -> Option<usize> {
    (0..tokens.len()).find(|&index| begins(&tokens[index..], texts))
}

/// Returns the index of the bracket that closes the one at index `open`.
pub fn closer(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&index| {
        match tokens[index].text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(rest) = source.get(start..).filter(|rest| !rest.is_empty()) {
        if let Some(length) = ignored_length(rest, language) {
            start += length;
            continue;
        }
        let text = &rest[..token_length(rest, language)];
        tokens.push(Token { start, text });
        start += text.len();
    }
    tokens
}

fn in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_$".contains(character) || !character.is_ascii()
}

fn token_length(rest: &str, language: Language) -> usize {
    let end = match language {
        // A directive ends at the first line break that doesn't follow a backslash.
        Language::Cpp if rest.starts_with('#') => (rest.match_indices('\n'))
            .map(|(place, _)| place)
            .find(|&place| !rest[..place].ends_with('\\')),
        // A C++ number may contain `'` as a digit separator, as in `100'000`.
        Language::Cpp if rest.starts_with(|first: char| first.is_ascii_digit()) => {
            rest.find(|next| !in_word(next) && next != '\'')
        }
        _ => rest.find(|next| !in_word(next)),
    };
    end.unwrap_or(rest.len()).max(1)
}

/// If `rest` starts with whitespace, a comment or a literal, returns the length of that in bytes.
fn ignored_length(rest: &str, language: Language) -> Option<usize> {
    let past = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |place| from + place + end.len())
    };
    Some(match (rest.as_bytes(), language) {
        ([first, ..], _) if first.is_ascii_whitespace() => 1,
        ([b'/', b'/', ..], _) | ([b'#', ..], Language::Python) => past(0, "\n"),
        ([b'/', b'*', ..], Language::Rust) => nested_comment(rest),
        ([b'/', b'*', ..], _) => past(2, "*/"),
        ([b'"', b'"', b'"', ..], Language::Java | Language::Python) => quoted(rest, "\"\"\"", ""),
        ([b'\'', b'\'', b'\'', ..], Language::Python) => quoted(rest, "'''", ""),
        ([b'R', b'"', ..], Language::Cpp) => {
            let open = rest.find('(')?;
            past(open, &format!("){}\"", &rest[2..open]))
        }
        ([b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..], Language::Rust) => {
            let hashes = rest.trim_start_matches(['b', 'r']);
            let body = hashes.trim_start_matches('#').strip_prefix('"')?;
            let hashes = &hashes[..hashes.len() - body.len() - 1];
            past(rest.len() - body.len(), &format!("\"{hashes}"))
        }
        ([b'"', ..], Language::Rust) => quoted(rest, "\"", ""),
        // This quote starts a lifetime or a loop label, not a character literal.
        ([b'\'', next, ..], Language::Rust)
            if *next != b'\\' && rest.chars().nth(2) != Some('\'') =>
        {
            1
        }
        ([b'"' | b'\'', ..], _) => quoted(rest, &rest[..1], "\n"),
        _ => return None,
    })
}

/// Returns the length of the literal that `rest` starts with. A literal that is never closed ends
/// at the first character that is in `stops`.
fn quoted(rest: &str, quote: &str, stops: &str) -> usize {
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((place, character)) = characters.next() {
        if rest[place..].starts_with(quote) {
            return place + quote.len();
        } else if stops.contains(character) {
            return place;
        } else if character == '\\' {
            characters.next();
        }
    }
    rest.len()
}

/// Returns the length of the Rust block comment that `rest` starts with. Such comments can nest.
fn nested_comment(rest: &str) -> usize {
    let (mut depth, mut place) = (1, 2);
    while depth > 0 && place < rest.len() {
        (depth, place) = match rest.as_bytes()[place..] {
            [b'/', b'*', ..] => (depth + 1, place + 2),
            [b'*', b'/', ..] => (depth - 1, place + 2),
            _ => (depth, place + 1),
        };
    }
    place
}
