//! Downloaded judges: one file with the learner's code, a harness and the cases.
//!
//! The harnesses are alike, and dumb. Each calls the function on every case, keeps time, and
//! prints a verdict and a [`line`] of the answers. The learner's lines keep their numbers.

mod cpp;
mod java;
pub mod line;
mod rust;

use std::ops::Range;

use super::cases::{Cases, expected};
use super::growth::TIMED;
use super::language::Language;
use super::outcome::{File, Outcome, Status, Verdict};
use super::source::advice;
use super::source::outline::{Function, function};
use super::source::tokens::{Token, tokens};

/// The time limits, which are wide as the machine may be busy and the code isn't optimised.
const CASE_LIMIT_MS: u32 = 3_000;
const TOTAL_LIMIT_MS: u32 = 20_000;
/// What the code prints is shown for this many cases.
const PRINTED: usize = 16;
/// A string constant of Java's holds fewer than 65,536 bytes.
const PIECE: usize = 60_000;

/// The learner's code, and the changes that let a harness call it.
struct Code<'a> {
    source: &'a str,
    tokens: &'a [Token<'a>],
    function: Function<'a>,
    changes: Vec<(Range<usize>, String)>,
}

impl Code<'_> {
    fn insert(&mut self, place: usize, text: &str) {
        self.changes.push((place..place, text.to_owned()));
    }

    /// Leaves out a statement, but not its line breaks.
    fn leave_out(&mut self, statement: &[Token]) {
        let range = statement[0].start..statement[statement.len() - 1].end();
        let breaks = self.source[range.clone()].matches('\n').collect();
        self.changes.push((range, breaks));
    }

    fn changed(mut self) -> String {
        self.changes.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.changes {
            // A change within a statement that is left out goes with it.
            if let Some(kept) = self.source.get(done..range.start) {
                text.extend([kept, new]);
                done = range.end;
            }
        }
        text + &self.source[done..]
    }

    fn wrong_signature(&self, language: Language) -> String {
        let words = "The function must take the tally alone, as text, and return a boolean";
        let message = format!("{words}: {}", language.signature());
        advice::at(self.function.name.line(self.source), &message)
    }
}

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

fn file(language: Language, source: &str, seed: u32) -> Result<File, String> {
    if let Some(message) = advice::on_compiled(source, language) {
        return Err(message);
    }
    let tokens = &tokens(source, language);
    let function = function(tokens, language).ok_or_else(|| advice::missing(language))?;
    let code = Code { source, tokens, function, changes: Vec::new() };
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

/// String literals, with commas between, that join up to all that a harness is told. That is words
/// with spaces between: the line's ticket, four settings, and then three words for each case, which
/// are its tally, its answer and its place in the line.
fn data(language: Language, source: &str, seed: u32) -> String {
    let cases = Cases::for_submit(seed);
    let ticket = line::ticket(language, source, seed, &cases);
    let mut words = format!("{ticket} {CASE_LIMIT_MS} {TOTAL_LIMIT_MS} {PRINTED} {TIMED}");
    for (tally, place) in cases.iter().zip(line::places(&cases)) {
        words += &format!(" {tally} {} {place}", u8::from(expected(tally)));
    }
    let piece = |start| format!("\"{}\",\n", &words[start..words.len().min(start + PIECE)]);
    (0..words.len()).step_by(PIECE).map(piece).collect()
}
