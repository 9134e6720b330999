//! Finds an unmatched bracket in the learner's Java, C++ or Rust. The learner downloads and
//! compiles a file in which our test code follows theirs. Without this check, the compiler would
//! report a missing bracket as a confusing error in our part of that file.

use super::tokens::Token;

/// Returns the first unmatched bracket, and words that say what is wrong, such as "is never
/// closed".
pub fn unpaired<'a>(source: &str, tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    // Give up on C++ that has an `#if`, or a macro with a brace. The preprocessor can then remove
    // or add brackets, so valid code may look unbalanced.
    let may_hide_brackets = |token: &Token| {
        token.is_directive("if")
            || (token.is_directive("define") && token.text.contains(['{', '}']))
    };
    if tokens.iter().any(may_hide_brackets) {
        return None;
    }
    let indent = |token: &Token| {
        let before = source[..token.start].rsplit('\n').next().unwrap_or_default();
        before.len() - before.trim_start().len()
    };
    let (mut open, mut pairs) = (Vec::<Token>::new(), Vec::new());
    let mut left_open = None;
    for token in tokens {
        match (open.last().map(|opener| opener.text), token.text) {
            (_, "(" | "[" | "{") => open.push(*token),
            (Some("("), ")") | (Some("["), "]") => {
                open.pop();
            }
            (Some("{"), "}") => pairs.extend(open.pop().map(|opener| (opener, token))),
            (Some("(" | "["), ")" | "]" | "}") => {
                left_open = open.pop();
                break;
            }
            (_, ")" | "]" | "}") => return Some((*token, "has no opening bracket")),
            _ => {}
        }
    }
    // Use indentation to find which block lacks its `}`: blame the first `{` whose matching `}` is
    // indented less than it is. Matching alone would always blame the outermost block, because an
    // unclosed inner block takes the `}` of the block around it.
    let misaligned = || pairs.iter().find(|(opener, closer)| indent(closer) < indent(opener));
    let opener =
        left_open.or_else(|| open.pop().map(|last| misaligned().map_or(last, |pair| pair.0)))?;
    Some((opener, "is never closed"))
}
