//! Builds the downloaded judge for Java. The harness calls the method by reflection, so it also
//! works with private classes and methods.

use super::NOTICE;
use super::code::PatchedSource;
use crate::language::Language;
use crate::outcome::JudgeFile;
use crate::source::outline::statements;
use crate::source::tokens::find;

const HARNESS: &str = include_str!("harness/Harness.java");
const PAIR: &str = include_str!("harness/Pair.java");
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.regex.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; ";

pub(super) fn file(mut code: PatchedSource, data: &str, stem: &str) -> Result<JudgeFile, String> {
    let function = &code.function;
    let method = function.name.text;
    let fits = function.takes_one_and_answers(Language::Java) && function.takes_text();
    if !fits && !function.is_field {
        return Err(code.wrong_signature(Language::Java));
    }
    let path: Vec<_> = function.scopes.iter().map(|scope| scope.name).collect();
    let (class, open, close) = match path[..] {
        [] => ("Solution".to_owned(), "class Solution { ", "\n}"),
        _ => (path.join("$"), "", ""),
    };
    let headers = statements(code.tokens, &["package", "import"]);
    for package in headers.iter().filter(|header| header[0].text == "package") {
        code.leave_out(package);
    }
    // Put the class with our `main` straight after the imports, before the learner's classes,
    // because `java File.java` runs the first class in the file.
    let after_headers = headers.last().and_then(|header| header.last()).map_or(0, |end| end.end());
    let main = "public static void main(String[] args) throws Exception";
    let first = format!(
        "class FairTally {{ {main} {{ FairTallyHarness.judge(\"{class}\", \"{method}\"); }} }} "
    );
    code.insert(after_headers, &(first + open));
    let name = format!("{stem}.java");
    let data =
        format!("class FairTallyData {{\nstatic final String[] PIECES = {{\n{data}}};\n}}\n");
    let declares_pair = |word: &&str| find(code.tokens, &[word, "Pair"]).is_some();
    let has_pair = ["class", "record", "interface", "enum"].iter().any(declares_pair);
    let pair = if has_pair { "" } else { PAIR };
    let code = in_ascii(&code.changed());
    let text = format!("{NOTICE} {IMPORTS}{code}{close}\n{NOTICE}\n\n{pair}\n{HARNESS}\n{data}");
    Ok(JudgeFile { name, text })
}

/// Escapes every non-ASCII character, because JDKs before 18 read a source file in the system's
/// encoding, which may not be UTF-8.
fn in_ascii(code: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit).ok().filter(u8::is_ascii) {
        Some(byte) => char::from(byte).to_string(),
        None => format!("\\u{unit:04x}"),
    };
    code.encode_utf16().map(escaped).collect()
}
