//! Java has no compiler that a page can ship, so its judge is one file to run with a JDK.
//!
//! The learner's code starts on the file's first line, so Java's line numbers are their own.

use std::fmt::Write;

use super::cases::{Cases, expected};

const HARNESS: &str = include_str!("Harness.java");
/// A Java string constant holds fewer than 65,536 bytes.
const PIECE: usize = 60_000;

/// `Judge.java`, unless `source` has no method of either name.
pub fn java_file(source: &str, cases: &Cases, seed: u32) -> Option<String> {
    let mut file =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ".to_owned();
    let mut code = source.to_owned();
    let outline = outline(source)?;
    for &(start, end) in &outline.headers {
        let statement: String =
            source[start..end].chars().map(|c| if c == '\n' { ' ' } else { c }).collect();
        file.extend(statement.starts_with("import").then_some(statement));
        let blank: String =
            source[start..end].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
        code.replace_range(start..end, &blank);
    }
    // `java` runs the first class of a file.
    file += "class FairTallyJudge { public static void main(String[] args) throws Exception { ";
    let (class, code) = match outline.class.as_str() {
        "" => ("Solution", format!("class Solution {{ {code}\n}}")),
        class => (class, code),
    };
    let _ = write!(file, "FairTallyHarness.judge(Class.forName(\"{class}\")); }} }} {code}\n\n");
    // JDKs before 18 read a file in the system's encoding.
    let mut file = file.encode_utf16().fold(String::new(), |mut ascii, unit| {
        let _ = match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => ascii.write_char(byte.into()),
            None => write!(ascii, "\\u{unit:04x}"),
        };
        ascii
    });
    let _ = write!(
        file,
        "{HARNESS}\nclass FairTallyCases {{\n    static final long SEED = {seed}L;\n    static final String[] PIECES = {{\n"
    );
    let mut all = String::new();
    for tally in cases.iter() {
        all += tally.as_str();
        all += if expected(tally) { "t " } else { "f " };
    }
    for start in (0..all.len()).step_by(PIECE) {
        let _ = writeln!(file, "        \"{}\",", &all[start..all.len().min(start + PIECE)]);
    }
    Some(file + "    };\n}\n")
}

struct Outline {
    /// Where each `package` and `import` statement starts and ends.
    headers: Vec<(usize, usize)>,
    /// The class that holds the method, such as `Main$Solution`. Empty if the method is bare.
    class: String,
}

fn outline(source: &str) -> Option<Outline> {
    let tokens = tokens(source);
    let (mut headers, mut class, mut found) = (Vec::new(), None, None);
    // Each open brace, with its class's name if it opens one.
    let mut open: Vec<Option<&str>> = Vec::new();
    for (index, &(start, token)) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map(|next| next.1);
        match token {
            "{" => open.push(class.take()),
            "}" => _ = open.pop(),
            "package" | "import"
                if open.is_empty() && headers.last().is_none_or(|&(_, end)| end <= start) =>
            {
                headers.extend(
                    tokens[index..]
                        .iter()
                        .take(64)
                        .find(|t| t.1 == ";")
                        .map(|end| (start, end.0 + 1)),
                );
            }
            "class" => class = next,
            ";" => class = None,
            "sumGame" | "sum_game" if next == Some("(") && found.is_none() => {
                found = open.iter().copied().collect::<Option<Vec<_>>>().map(|path| path.join("$"));
            }
            _ => {}
        }
    }
    Some(Outline { headers, class: found? })
}

/// Words and punctuation with their places, less comments and literals.
fn tokens(source: &str) -> Vec<(usize, &str)> {
    let bytes = source.as_bytes();
    let in_word =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte) || !byte.is_ascii();
    let past = |mut at: usize, end: &[u8], escapes: bool| {
        while at < bytes.len() && !bytes[at..].starts_with(end) {
            at += if escapes && bytes[at] == b'\\' { 2 } else { 1 };
        }
        at + end.len()
    };
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(rest @ [first, ..]) = bytes.get(at..) {
        at = match rest {
            [b'/', b'/', ..] => past(at, b"\n", false),
            [b'/', b'*', ..] => past(at + 2, b"*/", false),
            [b'"', b'"', b'"', ..] => past(at + 3, b"\"\"\"", true),
            [b'"' | b'\'', ..] => past(at + 1, &[*first], true),
            _ if first.is_ascii_whitespace() => at + 1,
            _ => {
                let end = at + rest.iter().take_while(|byte| in_word(byte)).count().max(1);
                tokens.push((at, &source[at..end]));
                end
            }
        };
    }
    tokens
}
