//! The result line is the last line that a downloaded test program prints. It records all the
//! answers of the learner's code, and is short enough to copy from a terminal into the page.
//!
//! `fair-tally[language.seed.code.cases.ending.line.finished.ms.runs.checksum]`
//!
//! - The first four fields are the header, which we write into the file. `code` is a hash of the
//!   learner's source, and `cases` is a hash of the test cases.
//! - `ending` says how the run ended, `line` is the line of a crash or 0, `finished` is the number
//!   of answers, and `ms` is the time taken.
//! - `runs` is a run-length encoding of which answers were wrong, with the cases in the order that
//!   [`places`] gives. `7,2,5` means seven correct, two wrong and five correct. A case that was
//!   never reached counts as correct.
//! - `checksum` detects a line that was copied incompletely. It doesn't prevent cheating.
//!
//! A learner may still have a file from an earlier release, so later releases must still be able to
//! parse this format.

use fair_tally::Position;
use fair_tally_practice::rng::Rng;
use fair_tally_reading::words::shortened;

use super::cpp;
use crate::cases::{Cases, expected};
use crate::language::Language;
use crate::outcome::{JobRefusal, RefusalReason};
use crate::test_run::TestRun;
use crate::transcript::{MAX_MESSAGE, RunEnd, Transcript, known_line};

/// The downloaded test program has a time limit for each case, and one for all the cases together.
/// Both are generous, because the learner's machine may be busy and C++ is compiled without
/// optimisation.
pub const CASE_LIMIT_MS: u32 = 3_000;
pub const TOTAL_LIMIT_MS: u32 = 20_000;

const START: &str = "fair-tally[";

/// The contents of a result line.
pub struct FileResult {
    pub seed: u32,
    pub test_run: TestRun,
    /// A number that identifies the downloaded file. It is the same each time that the file is run.
    pub receipt: u32,
}

fn hash(text: &str) -> u32 {
    Rng::from_text(text).seed()
}

fn code_hash(source: &str) -> String {
    format!("{:x}", hash(source.trim_end()))
}

pub fn header(language: Language, source: &str, seed: u32, cases: &Cases) -> String {
    format!(
        "{}.{seed:x}.{}.{:x}",
        language.into_str(),
        code_hash(source),
        hash(&cases.text()) >> 16
    )
}

/// Sorts the cases so that those that wrong code tends to treat alike are neighbours, and returns
/// each case's index in the sorted order. A downloaded test program prints which cases failed as a
/// run-length encoding in this order, so even thousands of wrong answers fit in a short line.
pub fn places(cases: &Cases) -> Vec<usize> {
    let key = |(index, tally)| {
        let position = Position::of(tally);
        let extra_on_left = position.marks.difference() as i64;
        // Cases are grouped by `extra_on_left`, the number of left marks minus the number of right
        // marks. A difference above six is rare, so those cases are grouped only by its sign and
        // parity.
        let kind = if extra_on_left.abs() > 6 {
            extra_on_left.signum() * (8 - extra_on_left.abs() % 2)
        } else {
            extra_on_left
        };
        (kind % 2 != 0, kind, position.lean().doubled, index)
    };
    let mut keys: Vec<_> = cases.iter().enumerate().map(key).collect();
    keys.sort_unstable();
    let mut places = vec![0; keys.len()];
    for (place, (.., index)) in keys.into_iter().enumerate() {
        places[index] = place;
    }
    places
}

fn refusal(cause: RefusalReason, message: &str) -> JobRefusal {
    JobRefusal { cause, message: message.to_owned() }
}

fn cut_short() -> JobRefusal {
    let message = "The result line is cut short, or was changed. Copy the whole line, which starts with “fair-tally[” and ends with “]”.";
    refusal(RefusalReason::CutShort, message)
}

/// Reads the last `fair-tally[…]` result line in `pasted` that was produced from `source`. If there
/// is no such line, the error says what is wrong with the last result line in `pasted`.
pub fn read(pasted: &str, language: Language, source: &str) -> Result<FileResult, JobRefusal> {
    // Remove whitespace and non-ASCII characters first. A terminal may wrap the result line
    // anywhere, and may draw a border character such as `│` at each break.
    let unwrapped = unwrap_lines(pasted);
    let Some((_, lines)) = unwrapped.split_once(START) else {
        return Err(no_line(&unwrapped, language));
    };
    let code_hash = code_hash(source);
    let mut bodies = lines.rsplit(START).map(|line| body_for(line, language, &code_hash));
    let last = bodies.next().ok_or_else(cut_short)?;
    let body = last.or_else(|refusal| bodies.find_map(Result::ok).ok_or(refusal))?;
    // The checksum matched, so the line was copied intact. If it still doesn't parse, it must come
    // from a file that another version of Fair Tally generated.
    parse(body, language, source, crash_message(pasted, body)).ok_or_else(|| {
        let message =
            "That result comes from another version of Fair Tally. Press Submit again, and run the new file.";
        refusal(RefusalReason::OtherCode, message)
    })
}

fn unwrap_lines(pasted: &str) -> String {
    pasted.chars().filter(char::is_ascii_graphic).collect()
}

/// Finds the crash message in `pasted`, the output of a downloaded test program. The message comes
/// just before the `fair-tally[…]` line that contains `body`. There is none if the code didn't
/// crash, or if the learner pasted only that line.
fn crash_message(pasted: &str, body: &str) -> Option<String> {
    // A harness prints a summary such as "Runtime error: …", then the line "Paste all of this
    // output into Fair Tally:", and then the result line.
    let parts: Vec<&str> = pasted.split("into Fair Tally:").collect();
    let pair = parts.windows(2).rfind(|pair| unwrap_lines(pair[1]).contains(body))?;
    let (output, _) = pair[0].rsplit_once("Paste ")?;
    let (_, message) = output.rsplit_once("Runtime error: ")?;
    Some(shortened(&message.split_whitespace().collect::<Vec<_>>().join(" "), MAX_MESSAGE))
}

/// Explains why `text`, which has had its whitespace removed, has no result line in it.
fn no_line(text: &str, language: Language) -> JobRefusal {
    let last_field = text.strip_suffix(']').and_then(|rest| rest.rsplit('.').next());
    let ends_with_a_checksum = last_field.is_some_and(|field| field.parse::<u32>().is_ok());
    if ends_with_a_checksum {
        return cut_short();
    }
    let has_an_error = text.contains("error") && !text.contains("Runtimeerror");
    let message = if has_an_error && names_a_line_of_code(text, language) {
        "That text has no result line, because your code didn't compile. Find the line that the compiler names, fix it in the editor on this page, and press Submit again."
    } else {
        "That text has no result line. Run the command in the folder that has the downloaded file, and paste all of its output. The last line should start with “fair-tally[”."
    };
    refusal(RefusalReason::NoLine, message)
}

/// Whether `text` has a place in the learner's code, in the form `file:line` that compilers print.
fn names_a_line_of_code(text: &str, language: Language) -> bool {
    let file = match language {
        Language::Cpp => unwrap_lines(cpp::CODE_NAME),
        Language::Rust => ".rs".to_owned(),
        _ => ".java".to_owned(),
    };
    let mut after_each = text.split(&file).skip(1).filter_map(|rest| rest.strip_prefix(':'));
    after_each.any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}

/// Computes a result line's checksum. Each of the three harnesses has a copy of this formula.
fn checksum(body: &str) -> u32 {
    body.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1_000_003)
}

/// Returns the fields before the checksum, if the result line is intact and matches `language` and
/// `code_hash`. `line` is the text that follows [`START`].
fn body_for<'a>(line: &'a str, language: Language, code_hash: &str) -> Result<&'a str, JobRefusal> {
    let (inside, _) = line.split_once(']').ok_or_else(cut_short)?;
    let (body, sum) = inside.rsplit_once('.').ok_or_else(cut_short)?;
    if sum.parse() != Ok(checksum(body)) {
        return Err(cut_short());
    }
    let [name, _seed, code, ..] = body.split('.').collect::<Vec<_>>()[..] else {
        return Err(cut_short());
    };
    if let Some(other) = name.parse::<Language>().ok().filter(|&other| other != language) {
        let message =
            format!("That result is for code in {}, not {}.", other.title(), language.title());
        return Err(refusal(RefusalReason::OtherCode, &message));
    }
    if code != code_hash {
        let message = "That result is for other code, not for the code that is now in the editor. Press Submit again, and run the new file.";
        return Err(refusal(RefusalReason::OtherCode, message));
    }
    Ok(body)
}

fn parse(
    body: &str,
    language: Language,
    source: &str,
    crash: Option<String>,
) -> Option<FileResult> {
    let seed = u32::from_str_radix(body.split('.').nth(1)?, 16).ok()?;
    let cases = Cases::for_submit(seed);
    let header = header(language, source, seed, &cases);
    let results = body.strip_prefix(&header)?.strip_prefix('.')?;
    Some(FileResult { seed, test_run: test_run(results, cases, crash)?, receipt: hash(&header) })
}

/// Rebuilds the test run from `results`, which is the `ending.line.finished.ms.runs` part of a
/// result line.
fn test_run(results: &str, cases: Cases, crash: Option<String>) -> Option<TestRun> {
    let [ending, line, finished, ms, runs] = results.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let line = known_line(line.parse().ok()?);
    let finished: usize = finished.parse().ok()?;
    let count = cases.iter().len();
    let limit_ms = if ending == "stuck" { CASE_LIMIT_MS } else { TOTAL_LIMIT_MS };
    let mut transcript = Transcript::new(count);
    transcript.has_loaded = true;
    transcript.has_every_answer = true;
    transcript.ending = Some(match ending {
        "done" if finished == count => RunEnd::Done { ms: ms.parse().ok()? },
        // `stuck` means that one case took too long, and `slow` that all the cases together did.
        "stuck" => RunEnd::Timeout { quiet_ms: limit_ms },
        "slow" => RunEnd::Timeout { quiet_ms: 0 },
        "stack" => RunEnd::Stack { line },
        "memory" => RunEnd::Memory { line },
        "error" => {
            let message = match crash {
                Some(message) => format!("Your code crashed: {message}"),
                None => "Your code crashed. The error message is in your terminal, above the result line.".to_owned(),
            };
            RunEnd::Error { line, message }
        }
        "returned" => {
            let value = crash.as_deref().and_then(returned_value);
            RunEnd::Returned(value.unwrap_or("a value that is not a boolean").to_owned())
        }
        _ => return None,
    });
    let is_wrong = wrong_places(runs, count)?;
    let answers =
        cases.iter().zip(places(&cases)).map(|(tally, place)| expected(tally) != is_wrong[place]);
    transcript.answers = answers.take(finished).collect();
    Some(TestRun { cases, transcript, limit_ms })
}

/// Takes the value out of a harness's message such as "it returned 7, not a boolean".
fn returned_value(message: &str) -> Option<&str> {
    message.strip_prefix("it returned ")?.strip_suffix(", not a boolean")
}

/// Decodes the run-length encoding `runs` into one flag for each of `count` cases, where `true`
/// means a wrong answer. For example, `2,1` gives `[false, false, true]`.
fn wrong_places(runs: &str, count: usize) -> Option<Vec<bool>> {
    let mut places = Vec::new();
    for (run, is_wrong) in runs.split(',').zip([false, true].into_iter().cycle()) {
        let length = run.parse().ok().filter(|&length| length <= count - places.len())?;
        places.extend(std::iter::repeat_n(is_wrong, length));
    }
    (places.len() == count).then_some(places)
}
