//! Finds a bracket with no partner. A compiler would blame the harness that follows the code.

use super::tokens::Token;

/// The bracket to look at, and what is wrong with it.
pub fn unpaired<'a>(source: &str, tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    // C++'s preprocessor can hide a bracket, or supply one.
    let may_hide_brackets = |token: &Token| {
        token.text.starts_with("#if")
            || (token.text.starts_with("#define") && token.text.contains(['{', '}']))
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
            (Some("("), ")") | (Some("["), "]") => _ = open.pop(),
            (Some("{"), "}") => pairs.extend(open.pop().map(|opener| (opener, token))),
            (Some("(" | "["), ")" | "]" | "}") => {
                left_open = open.pop();
                break;
            }
            (_, ")" | "]" | "}") => return Some((*token, "closes nothing")),
            _ => {}
        }
    }
    // When an inner block lacks its `}`, it pairs with that of the block around it, and the outermost
    // seems to be the one left open. A `}` that is indented less than its `{` shows the real one.
    let misaligned = || pairs.iter().find(|(opener, closer)| indent(closer) < indent(opener));
    let opener =
        left_open.or_else(|| open.pop().map(|last| misaligned().map_or(last, |pair| pair.0)))?;
    Some((opener, "is never closed"))
}
