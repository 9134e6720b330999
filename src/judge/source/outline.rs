//! Finds the learner's function in Java, C++ or Rust, and what it is inside.

use super::tokens::{Token, closer};
use crate::judge::language::{FUNCTION_NAMES, Language};

/// A class, namespace, module or `impl`.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub keyword: Token<'a>,
    /// Empty for C++'s unnamed namespace.
    pub name: &'a str,
    /// The index of its `{` among the tokens.
    pub open: usize,
}

#[derive(Clone, Debug)]
pub struct Function<'a> {
    pub name: Token<'a>,
    /// The outermost first.
    pub scopes: Vec<Scope<'a>>,
    /// Empty if it is a field that holds a lambda.
    pub parameters: &'a [Token<'a>],
    /// All that follows the parameters.
    pub after: &'a [Token<'a>],
}

impl Function<'_> {
    /// Whether this token is among the parameters.
    pub fn takes(&self, text: &str) -> bool {
        self.parameters.iter().any(|token| token.text == text)
    }
}

/// The learner's function. If several have its name, one with a single parameter is preferred,
/// and then one in `Solution`.
pub fn function<'a>(tokens: &'a [Token<'a>], language: Language) -> Option<Function<'a>> {
    let mut found = Vec::new();
    // The braces that are open. One that opens no scope, such as a function's body, is `None`.
    let mut open: Vec<Option<Scope>> = Vec::new();
    // Where a heading such as `class A` began, until its `{` comes.
    let mut heading = None;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", |next| next.text);
        match token.text {
            "{" => open.push(heading.take().map(|start| scope(tokens, start, index))),
            "}" => _ = open.pop(),
            ";" => heading = None,
            "(" if language == Language::Cpp => heading = None,
            name if FUNCTION_NAMES.contains(&name) && ["(", "=", "<"].contains(&next) => {
                // Inside a body, the name is a call and not the definition.
                let Some(scopes) = open.iter().copied().collect() else { continue };
                let start =
                    (index..tokens.len()).find(|&at| ["(", "="].contains(&tokens[at].text))?;
                let end = closer(tokens, start)?;
                let parameters = tokens.get(start + 1..end).unwrap_or_default();
                found.push(Function {
                    name: *token,
                    scopes,
                    parameters,
                    after: &tokens[end + 1..],
                });
            }
            _ if opens_scope(&tokens[..=index], language) => heading = Some(index),
            _ => {}
        }
    }
    found.into_iter().min_by_key(|function| {
        let in_solution = function.scopes.last().is_some_and(|scope| scope.name == "Solution");
        (function.takes(",") && !function.takes("self"), !in_solution)
    })
}

/// Whether the last of these tokens starts a scope's heading.
fn opens_scope(tokens: &[Token], language: Language) -> bool {
    let mut back = tokens.iter().rev().map(|token| token.text);
    let (word, before) = (back.next().unwrap_or_default(), back.next().unwrap_or(";"));
    match language {
        Language::Java => ["class", "interface", "enum", "record"].contains(&word) && before != ".",
        Language::Cpp => ["class", "struct", "namespace"].contains(&word),
        Language::Rust => {
            word == "mod" || (word == "impl" && [";", "{", "}", "]"].contains(&before))
        }
        Language::Python | Language::JavaScript | Language::TypeScript => false,
    }
}

fn scope<'a>(tokens: &[Token<'a>], start: usize, open: usize) -> Scope<'a> {
    let (keyword, words) = (tokens[start], &tokens[start + 1..open]);
    // As in `impl Game for Solution`.
    let name = if keyword.text == "impl" { words.last() } else { words.first() };
    Scope { keyword, name: name.map_or("", |name| name.text), open }
}

/// The statements outside all braces that start with one of `words`, each with its `;`.
pub fn statements<'a>(tokens: &'a [Token<'a>], words: &[&str]) -> Vec<&'a [Token<'a>]> {
    let (mut found, mut index) = (Vec::new(), 0);
    while let Some(rest @ [first, ..]) = tokens.get(index..) {
        if words.contains(&first.text) {
            let Some(end) = rest.iter().position(|token| token.text == ";") else { break };
            found.push(&rest[..=end]);
            index += end;
        } else if first.text == "{" {
            index = closer(tokens, index).unwrap_or(tokens.len());
        }
        index += 1;
    }
    found
}
