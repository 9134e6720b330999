//! Splits Java, C++ or Rust into its declarations.

use super::outline::Function;
use super::tokens::{Token, closer};

/// After these an `=` starts no value, as in `operator==` and `impl Iterator<Item = u8>`.
const TAKE_NO_VALUE: [&str; 4] = ["operator", "template", "fn", "impl"];

/// A declaration, a definition, or a directive of C++'s.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token<'a>],
    /// What comes before its body. Empty if it has no body, or is a variable.
    pub heading: &'a [Token<'a>],
    /// How many scopes it is inside.
    pub depth: usize,
    /// Whether it is a scope around the learner's function. Its members are items too.
    pub is_around: bool,
}

impl<'a> Item<'a> {
    pub fn heading_has(&self, text: &str) -> bool {
        self.heading.iter().any(|token| token.text == text)
    }

    /// The word that follows one of these in the heading.
    pub fn word_after(&self, words: &[&str]) -> Option<&'a str> {
        self.heading.windows(2).find(|pair| words.contains(&pair[0].text)).map(|pair| pair[1].text)
    }

    /// Its tokens, less those that are listed as items of their own.
    pub fn own_tokens(&self) -> &'a [Token<'a>] {
        if self.is_around { self.heading } else { self.tokens }
    }
}

/// The items of the file, and of each scope around the function.
pub fn items<'a>(tokens: &'a [Token<'a>], function: &Function) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    let (mut start, mut end) = (0, tokens.len());
    for depth in 0..=function.scopes.len() {
        let around = function.scopes.get(depth).map(|scope| scope.open);
        while start < end {
            let (length, body) = extent(&tokens[start..end]);
            items.push(Item {
                tokens: &tokens[start..start + length],
                heading: &tokens[start..start + body.unwrap_or(0)],
                depth,
                is_around: around.is_some_and(|open| body.map(|at| start + at) == Some(open)),
            });
            start += length;
        }
        let Some(open) = around else { break };
        (start, end) = (open + 1, closer(tokens, open).unwrap_or(tokens.len()));
    }
    items
}

/// The length of the first item, and where its body opens.
fn extent(tokens: &[Token]) -> (usize, Option<usize>) {
    // A lone `#` starts an attribute of Rust's.
    if tokens[0].text.starts_with('#') && tokens[0].text != "#" {
        return (1, None);
    }
    let is_label = ["public", "private", "protected"].contains(&tokens[0].text);
    if is_label && tokens.get(1).is_some_and(|next| next.text == ":") {
        return (2, None);
    }
    let (mut index, mut has_body) = (0, true);
    while let Some(token) = tokens.get(index) {
        let close = || closer(tokens, index).unwrap_or(tokens.len() - 1);
        match token.text {
            ";" => return (index + 1, None),
            "{" if has_body => return (close() + 1, Some(index)),
            "(" | "[" | "{" => index = close(),
            "=" if tokens[..index].iter().any(|it| TAKE_NO_VALUE.contains(&it.text)) => {}
            "=" | "use" => has_body = false,
            _ => {}
        }
        index += 1;
    }
    (tokens.len(), None)
}
