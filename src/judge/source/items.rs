//! Splits Java, C++ or Rust into items: imports, functions, classes, variables and so on.

use super::outline::Function;
use super::tokens::{Token, closer, find};
use crate::language::Language;

/// In an item that has one of these words, an `=` doesn't start a variable's value. Examples are
/// `operator==` and `impl Iterator<Item = u8>`.
const TAKE_NO_VALUE: [&str; 5] = ["operator", "template", "fn", "impl", "trait"];

/// A declaration, a definition or a C++ preprocessor directive.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token<'a>],
    /// The tokens before the `{` of the item's body. This is empty for an item that has no body,
    /// such as an import or a variable.
    pub heading: &'a [Token<'a>],
    /// How many classes, namespaces, modules or `impl` blocks the item is inside.
    pub depth: usize,
    /// Whether the item is a class or other scope that contains the solution function. If so,
    /// [`items`] also returns each of its members as an item of its own.
    pub encloses_function: bool,
}

impl<'a> Item<'a> {
    pub fn heading_has(&self, text: &str) -> bool {
        self.heading.iter().any(|token| token.text == text)
    }

    /// Finds the first token in `heading` that is one of `words`, and returns the token after it.
    /// For example, `["class"]` gives `Foo` for `public class Foo`.
    pub fn word_after(&self, words: &[&str]) -> Option<&'a str> {
        self.heading.windows(2).find(|pair| words.contains(&pair[0].text)).map(|pair| pair[1].text)
    }

    /// Whether the item defines a function called `main`.
    pub fn is_main(&self) -> bool {
        find(self.heading, &["main", "("]).is_some()
    }

    /// If the item defines a C++ function that is neither a method nor an operator, returns its
    /// name. The name is the word between the return type and the parameters.
    pub fn free_function_name(&self) -> Option<&'a str> {
        let parameters = find(self.heading, &["("])?;
        let [.., before, name] = &self.heading[..parameters] else { return None };
        let is_word = name.text.starts_with(|first: char| first.is_ascii_alphabetic());
        let count = |text| self.heading[..parameters].iter().filter(|it| it.text == text).count();
        // The first `(` may belong to the return type, as in `function<int(int)>`.
        let is_something_else = count("<") != count(">")
            || ["operator", "decltype", "alignas", "requires"].iter().any(|word| count(word) > 0);
        (is_word && !is_something_else && ![":", "~"].contains(&before.text)).then_some(name.text)
    }

    /// Returns the items inside this item's braces.
    pub fn members(&self, language: Language) -> Vec<Item<'a>> {
        let body = self.tokens.get(self.heading.len() + 1..self.tokens.len() - 1);
        split(body.unwrap_or_default(), self.depth + 1, language)
    }

    /// Returns the item's tokens. For a scope that contains the solution function, this returns
    /// only the tokens before the `{`, because the scope's members are separate items.
    pub fn own_tokens(&self) -> &'a [Token<'a>] {
        if self.encloses_function { self.heading } else { self.tokens }
    }
}

/// Returns the top-level items, and the members of each scope that contains `function`.
pub fn items<'a>(
    tokens: &'a [Token<'a>],
    function: &Function,
    language: Language,
) -> Vec<Item<'a>> {
    let mut items = split(tokens, 0, language);
    for scope in &function.scopes {
        let brace = tokens[scope.open].start;
        let opens_scope = |item: &&mut Item| item.tokens[item.heading.len()].start == brace;
        let Some(enclosing) = items.iter_mut().find(opens_scope) else { break };
        enclosing.encloses_function = true;
        let members = enclosing.members(language);
        items.extend(members);
    }
    items
}

/// Splits the contents of one scope into items, without looking inside their bodies.
fn split<'a>(mut rest: &'a [Token<'a>], depth: usize, language: Language) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let (length, body) = extent(rest, language);
        let heading = &rest[..body.unwrap_or(0)];
        items.push(Item { tokens: &rest[..length], heading, depth, encloses_function: false });
        rest = &rest[length..];
    }
    items
}

/// Returns the number of tokens in the first item, and the index of its body's `{` if it has one.
fn extent(tokens: &[Token], language: Language) -> (usize, Option<usize>) {
    // A C++ directive is one token. A `#` by itself starts a Rust attribute.
    if tokens[0].text.starts_with('#') && tokens[0].text != "#" {
        return (1, None);
    }
    let is_label = ["public", "private", "protected"].contains(&tokens[0].text);
    if is_label && tokens.get(1).is_some_and(|next| next.text == ":") {
        return (2, None);
    }
    // The braces in `int a[] = {1};` and in `use std::{cmp, fmt};` are not a body.
    let mut can_have_body = true;
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let close = || closer(tokens, index).unwrap_or(tokens.len() - 1);
        let takes_value = || !tokens[..index].iter().any(|it| TAKE_NO_VALUE.contains(&it.text));
        match token.text {
            ";" => return (index + 1, None),
            "{" if can_have_body => return (close() + 1, Some(index)),
            "(" | "[" | "{" => index = close(),
            "=" if takes_value() => can_have_body = false,
            "use" if language == Language::Rust && takes_value() => can_have_body = false,
            _ => {}
        }
        index += 1;
    }
    (tokens.len(), None)
}
