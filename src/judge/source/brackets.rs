//! Finds an unmatched bracket in the learner's code. In the downloaded file, our own code follows
//! the learner's, so the compiler would report a confusing error in our code. We report the bracket
//! before the download instead.

use super::tokens::Token;

/// Returns the first unmatched bracket, and words that say what is wrong, such as "is never
/// closed".
pub fn unpaired<'a>(source: &str, tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    // The C++ preprocessor can remove or add brackets, so counting them would prove nothing.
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
    // If an inner block lacks its `}`, it takes the `}` of the block around it, and so the
    // outermost block seems to be the unclosed one. A `}` that is indented less than its `{` shows
    // which block really lacks one.
    let misaligned = || pairs.iter().find(|(opener, closer)| indent(closer) < indent(opener));
    let opener =
        left_open.or_else(|| open.pop().map(|last| misaligned().map_or(last, |pair| pair.0)))?;
    Some((opener, "is never closed"))
}
