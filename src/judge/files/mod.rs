//! Downloaded judges: one file with the learner's code, a harness and the cases.
//!
//! The three harnesses are alike, and know nothing of the game.
//! Each calls the function on every case, keeps time, and
//! prints a verdict and a [`line`] of the answers. The learner's lines keep their numbers.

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
use super::source::unused::unused;

/// What the code prints is shown for this many cases.
const PRINTED_CASES: usize = 16;
/// MSVC takes no string literal of more than 16,380 bytes.
const MAX_LITERAL: usize = 16_000;
/// Goes before and after the learner's code. It is one line, so that it shifts none of theirs.
const NOTICE: &str = "/* Make fixes in the Fair Tally page, not in this file, and Submit again: the page keeps only its own copy. */";

/// The file for a Submit, or the reason why it couldn't compile.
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
    let kept = &without_unused(source, language)?;
    let tokens = &tokens(kept, language);
    let code = read(kept, tokens, language)?;
    let data = data(language, source, seed);
    // A browser would save a second file of one name as "name (1)", which the command would miss.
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
    let function = function(tokens, language).ok_or_else(|| advice::missing(language))?;
    Ok(PatchedSource::new(source, tokens, function))
}

fn without_unused(source: &str, language: Language) -> Result<String, String> {
    let tokens = &tokens(source, language);
    let mut code = read(source, tokens, language)?;
    for run in unused(&items(tokens, &code.function), tokens, language) {
        code.leave_out(run);
    }
    Ok(code.changed())
}

/// All that a harness is told, as a list of string literals. Joined, they are words with spaces
/// between: the result line's header, three settings, and then three words for each case, which are
/// its tally, its right answer and its place in the line.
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
