//! Finds the solution function in Java, C++ or Rust, and the scopes that contain it.

use super::tokens::{Token, begins, closer, find};
use crate::language::{FUNCTION_NAMES, Language};

/// A class, a namespace, a module or an `impl` block.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub keyword: Token<'a>,
    /// The scope's name, which is empty for an unnamed C++ namespace.
    pub name: &'a str,
    /// The index of the scope's `{` among the tokens.
    pub open: usize,
}

#[derive(Clone, Debug)]
pub struct Function<'a> {
    pub name: Token<'a>,
    /// The scopes that contain the function, outermost first.
    pub scopes: Vec<Scope<'a>>,
    /// The tokens between the parentheses. There are none for a field that holds a lambda.
    pub parameters: &'a [Token<'a>],
    /// All the tokens after the parameters, up to the end of the source.
    pub after: &'a [Token<'a>],
    /// Whether the solution is a field or variable, as in `sumGame = num -> …`, and not a method.
    pub is_field: bool,
    /// Whether the token before the name is `void`.
    returns_void: bool,
}

impl Function<'_> {
    /// Whether the parameter list contains the token `text`.
    pub fn takes(&self, text: &str) -> bool {
        self.parameters.iter().any(|token| token.text == text)
    }

    /// Whether the function can be called with one argument, and returns a value that could be the
    /// answer.
    pub fn takes_one_and_answers(&self, language: Language) -> bool {
        let is_required = |parameter: &&[Token]| match language {
            // A parameter without a `:` is `self`, which doesn't count as an argument.
            Language::Rust => find(parameter, &[":"]).is_some(),
            _ => !parameter.is_empty() && find(parameter, &["="]).is_none(),
        };
        let required = self.parameters.split(|token| token.text == ",").filter(is_required).count();
        let answers = match (language, self.after) {
            // The type after `->` must be `bool`, or an integer type such as `i32` or `u8`.
            (Language::Rust, [_, _, returned, ..]) if begins(self.after, &["-", ">"]) => {
                returned.text.starts_with(['b', 'i', 'u'])
            }
            (Language::Rust, _) => false,
            _ => !self.returns_void,
        };
        self.is_field || (required == 1 && answers)
    }

    /// Whether the function takes a string, and not a collection or a number.
    pub fn takes_text(&self) -> bool {
        let strings = ["String", "CharSequence", "string", "string_view", "str"];
        let is_collection =
            ["[", "List", "Set", "Vec", "vector"].iter().any(|word| self.takes(word))
                || find(self.parameters, &[".", ".", "."]).is_some();
        let is_c_string = self.takes("char") && self.takes("*");
        (strings.iter().any(|word| self.takes(word)) || is_c_string) && !is_collection
    }

    /// Whether this is an abstract method: a Java method with no body, or a pure virtual one in
    /// C++.
    fn is_abstract(&self, language: Language) -> bool {
        let end = self.after.iter().position(|token| [";", "{"].contains(&token.text));
        let Some(end) = end.filter(|&end| self.after[end].text == ";") else { return false };
        let is_pure_virtual = find(&self.after[..end], &["=", "0"]).is_some();
        !self.is_field && (language == Language::Java || is_pure_virtual)
    }
}

/// Finds the solution function. If several functions have its name, the choice goes by signature:
/// we prefer one that can be called with the tally alone, and then one in the class `Solution`.
pub fn function<'a>(tokens: &'a [Token<'a>], language: Language) -> Option<Function<'a>> {
    let mut found = Vec::new();
    // This stack has an entry for each open `{`. The entry is `None` if the brace doesn't open a
    // `Scope`, as with a function's body.
    let mut open: Vec<Option<Scope>> = Vec::new();
    // While the loop is between a keyword such as `class` and the `{` that follows, this holds the
    // index of that keyword.
    let mut heading = None;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", |next| next.text);
        match token.text {
            "{" => open.push(heading.take().map(|start| scope(tokens, start, index))),
            "}" => {
                open.pop();
            }
            ";" => heading = None,
            "(" if language == Language::Cpp => heading = None,
            name if FUNCTION_NAMES.contains(&name) && ["(", "=", "<"].contains(&next) => {
                // Inside a function's body, the name is a call and not a definition.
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
                    is_field: next == "=",
                    returns_void: tokens[..index].last().is_some_and(|last| last.text == "void"),
                });
            }
            _ if opens_scope(&tokens[..=index], language) => heading = Some(index),
            _ => {}
        }
    }
    // Choose the best candidate, or the earliest of equally good ones. The tests are negated
    // because `min_by_key` prefers `false` to `true`.
    found.into_iter().min_by_key(|function| {
        let is_callable =
            function.takes_one_and_answers(language) && !function.is_abstract(language);
        let in_solution = function.scopes.last().is_some_and(|scope| scope.name == "Solution");
        let is_lambda = function.is_field && holds_lambda(function.after);
        (!is_callable, !(function.takes_text() || is_lambda), !in_solution)
    })
}

/// Whether a field's `value` looks like a lambda or a method reference.
fn holds_lambda(value: &[Token]) -> bool {
    let start = value.split(|token| [";", "{"].contains(&token.text)).next().unwrap_or_default();
    [&["-", ">"][..], &[":", ":"], &["["]].iter().any(|sign| find(start, sign).is_some())
}

/// Whether the last of `tokens` is a keyword that introduces a `Scope`, such as `class` or `mod`.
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
    // The type's name is the last word of an `impl` heading, as in `impl Game for Solution`.
    let name = if keyword.text == "impl" { words.last() } else { words.first() };
    Scope { keyword, name: name.map_or("", |name| name.text), open }
}

/// Returns the top-level statements that start with one of `words`. Each includes its `;`.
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
