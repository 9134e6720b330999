//! Finds a bracket with no partner. A compiler would blame the harness that follows the code.

use super::tokens::Token;

/// The bracket to look at, and what is wrong with it.
pub fn unpaired<'a>(source: &str, tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    // C++'s preprocessor can hide a bracket, or supply one.
    let tampers = |token: &Token| {
        token.text.starts_with("#if")
            || (token.text.starts_with("#define") && token.text.contains(['{', '}']))
    };
    if tokens.iter().any(tampers) {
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
    // A block that lacks its brace takes that of the block around it, which is indented less.
    let thief = || pairs.iter().find(|(opener, closer)| indent(closer) < indent(opener));
    let opener =
        left_open.or_else(|| open.pop().map(|last| thief().map_or(last, |pair| pair.0)))?;
    Some((opener, "is never closed"))
}
