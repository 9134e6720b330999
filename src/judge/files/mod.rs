//! Builds downloaded judges. Each is one source file that holds the learner's code, a harness and
//! the test cases.
//!
//! The harnesses for Java, C++ and Rust work alike, and know nothing about the game. Each one calls
//! the learner's function on every case, enforces the time limits, and prints a result [`line`]
//! that records the answers. The learner's lines keep their line numbers, so that compiler errors
//! point at the correct line.

mod code;
mod cpp;
mod java;
pub mod line;
mod rust;

use code::PatchedSource;
use line::{CASE_LIMIT_MS, TOTAL_LIMIT_MS};

use super::cases::{Cases, expected};
use super::language::Language;
use super::outcome::{JudgeFile, Outcome, Status, Verdict};
use super::source::advice;
use super::source::items::items;
use super::source::obstacles::obstacles;
use super::source::outline::function;
use super::source::tokens::{Token, tokens};
use super::source::trim::left_out;

/// A harness shows what the learner's code prints during this many cases, and hides the rest.
const PRINTED_CASES: usize = 16;
/// The test data in a generated file is split into string literals of this many bytes, because MSVC
/// allows at most 16,380 bytes in one literal.
const MAX_LITERAL: usize = 16_000;
/// The generated file has this notice before and after the learner's code. A line break in the
/// notice would shift the line numbers in compiler errors, so it has none.
const NOTICE: &str = "/* Make fixes in the Fair Tally page, and press Submit again. The page cannot see changes to this file. */";

/// Returns the source file that the learner downloads and runs to test their code, or a compile
/// error if the code clearly can't compile.
pub fn make(language: Language, source: &str, seed: u32) -> Outcome {
    if let Some(verdict) = advice::on_paste(source, language) {
        return verdict.into();
    }
    match file(language, source, seed) {
        Ok(file) => Outcome::File(file),
        Err(message) => Verdict::new(Status::CompileError, message).into(),
    }
}

fn file(language: Language, source: &str, seed: u32) -> Result<JudgeFile, String> {
    if let Some(message) = obstacles(source, language) {
        return Err(message);
    }
    let kept = &trimmed(source, language)?;
    let tokens = &tokens(kept, language);
    let code = read(kept, tokens, language)?;
    let data = data(language, source, seed);
    // Put the seed in the file's name, so that each download has a new name. A browser would save a
    // repeated name as "name (1)", and the shell command that the page shows would then run the old
    // file.
    let stem = format!("fair_tally_{seed:08x}");
    match language {
        Language::Java => java::file(code, &data, &stem),
        Language::Cpp => Ok(cpp::file(code, &data, &stem)),
        Language::Rust => rust::file(code, &data, &stem),
        Language::Python | Language::JavaScript | Language::TypeScript => {
            Err(format!("{} is judged in the browser.", language.title()))
        }
    }
}

fn read<'a>(
    source: &'a str,
    tokens: &'a [Token],
    language: Language,
) -> Result<PatchedSource<'a>, String> {
    let Some(function) = function(tokens, language) else {
        let commented_out = advice::on_commented_out(source, language);
        return Err(commented_out.unwrap_or_else(|| advice::missing(language)));
    };
    Ok(PatchedSource::new(source, tokens, function))
}

fn trimmed(source: &str, language: Language) -> Result<String, String> {
    let tokens = &tokens(source, language);
    let mut code = read(source, tokens, language)?;
    for run in left_out(&items(tokens, &code.function, language), tokens, language) {
        code.leave_out_with_comments(run);
    }
    Ok(code.changed())
}

/// Returns the harness's data as a list of string literals.
///
/// When joined, the literals form space-separated words. The first word is the header of the result
/// line that the harness prints. The next three are `CASE_LIMIT_MS`, `TOTAL_LIMIT_MS` and
/// `PRINTED_CASES`. Then each case has three words: its tally, its expected answer, and its index
/// in the order that the result line uses (see [`line::places`]).
fn data(language: Language, source: &str, seed: u32) -> String {
    let cases = Cases::for_submit(seed);
    let header = line::header(language, source, seed, &cases);
    let mut words = format!("{header} {CASE_LIMIT_MS} {TOTAL_LIMIT_MS} {PRINTED_CASES}");
    for (tally, place) in cases.iter().zip(line::places(&cases)) {
        words += &format!(" {tally} {} {place}", u8::from(expected(tally)));
    }
    let piece = |start| format!("\"{}\",\n", &words[start..words.len().min(start + MAX_LITERAL)]);
    (0..words.len()).step_by(MAX_LITERAL).map(piece).collect()
}
