//! The result line: all of a downloaded judge's answers, short enough to copy from a terminal.
//!
//! `fair-tally[language.seed.code.cases.ending.line.finished.ms.runs.checksum]`
//!
//! - The first four fields are the header, which we write into the file. `code` and `cases` are
//!   hashes.
//! - `runs` says which answers were wrong. With the cases in the order of [`places`], `7,2,5` means
//!   seven right, two wrong and five right. A case that wasn't reached counts as right.
//! - `checksum` shows that none of the rest was lost. It proves nothing against a forger.

use crate::judge::cases::{Cases, expected};
use crate::judge::language::Language;
use crate::judge::outcome::{JobRefusal, RefusalReason};
use crate::judge::test_run::TestRun;
use crate::judge::transcript::{RunEnd, Transcript, known_line};
use crate::solver::position::Position;
use crate::solver::rng::Rng;

/// The time limits of a downloaded judge. They are wide, as the machine may be busy and the code
/// isn't optimised.
pub const CASE_LIMIT_MS: u32 = 3_000;
pub const TOTAL_LIMIT_MS: u32 = 20_000;

const START: &str = "fair-tally[";

/// What a result line says.
pub struct FileResult {
    pub seed: u32,
    pub test_run: TestRun,
    /// The same for every run of one file.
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

/// Each case's place in the line. Cases that code tends to treat alike are put side by side, so
/// that thousands of wrong answers make few runs.
pub fn places(cases: &Cases) -> Vec<usize> {
    let key = |(index, tally)| {
        let position = Position::of(tally);
        let spare = position.marks.difference() as i64;
        // Few cases have more than six spare marks, so those are grouped only by half and parity.
        let kind = if spare.abs() > 6 { spare.signum() * (8 - spare.abs() % 2) } else { spare };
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
    let message = "The result line is cut short, or has changed. Copy all of it, from fair-tally[ to the closing ].";
    refusal(RefusalReason::CutShort, message)
}

/// Reads the last result line in `pasted` that is for this code. If none is, the refusal is about
/// the last of all.
pub fn read(pasted: &str, language: Language, source: &str) -> Result<FileResult, JobRefusal> {
    // A terminal may wrap the line anywhere, and draw a border at each break.
    let unwrapped: String = pasted.chars().filter(char::is_ascii_graphic).collect();
    let Some((_, lines)) = unwrapped.split_once(START) else { return Err(no_line(&unwrapped)) };
    let code_hash = code_hash(source);
    let mut bodies = lines.rsplit(START).map(|line| body_for(line, language, &code_hash));
    let last = bodies.next().ok_or_else(cut_short)?;
    let body = last.or_else(|refusal| bodies.find_map(Result::ok).ok_or(refusal))?;
    // The body is just as a harness wrote it, so only another version's can fail to parse.
    parse(body, language, source).ok_or_else(|| {
        let message =
            "That file is from another version of Fair Tally. Submit again, and run the new file.";
        refusal(RefusalReason::OtherCode, message)
    })
}

fn no_line(text: &str) -> JobRefusal {
    let last_field = text.strip_suffix(']').and_then(|rest| rest.rsplit('.').next());
    let ends_with_a_checksum = last_field.is_some_and(|field| field.parse::<u32>().is_ok());
    if ends_with_a_checksum {
        return cut_short();
    }
    let message = if text.contains("error") {
        "There is no result line in that, as the code didn't compile. Mend the line that the compiler names, here in the page, and Submit again."
    } else {
        "There is no result line in that. It is the last thing that the file prints, and starts with fair-tally[."
    };
    refusal(RefusalReason::NoLine, message)
}

/// Each harness works out the same.
fn checksum(body: &str) -> u32 {
    body.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1_000_003)
}

/// The fields before the checksum, if the line is whole and is for this code. `line` is what
/// follows [`START`].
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
        let message = "That result is for other code than the editor holds. Submit again, and run the new file.";
        return Err(refusal(RefusalReason::OtherCode, message));
    }
    Ok(body)
}

fn parse(body: &str, language: Language, source: &str) -> Option<FileResult> {
    let seed = u32::from_str_radix(body.split('.').nth(1)?, 16).ok()?;
    let cases = Cases::for_submit(seed);
    let header = header(language, source, seed, &cases);
    let results = body.strip_prefix(&header)?.strip_prefix('.')?;
    Some(FileResult { seed, test_run: test_run(results, cases)?, receipt: hash(&header) })
}

/// From the fields between the header and the checksum.
fn test_run(results: &str, cases: Cases) -> Option<TestRun> {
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
        // One case took too long, or all of them together did.
        "stuck" => RunEnd::Timeout { quiet_ms: limit_ms },
        "slow" => RunEnd::Timeout { quiet_ms: 0 },
        "stack" => RunEnd::Stack { line },
        "memory" => RunEnd::Memory { line },
        "error" => {
            RunEnd::Error { line, message: "It crashed. The file's output says how.".to_owned() }
        }
        "returned" => RunEnd::Returned("something else".to_owned()),
        _ => return None,
    });
    let is_wrong = wrong_places(runs, count)?;
    let answers =
        cases.iter().zip(places(&cases)).map(|(tally, place)| expected(tally) != is_wrong[place]);
    transcript.answers = answers.take(finished).collect();
    Some(TestRun { cases, transcript, limit_ms })
}

/// Whether the answer at each of `count` places was wrong.
fn wrong_places(runs: &str, count: usize) -> Option<Vec<bool>> {
    let mut places = Vec::new();
    for (run, is_wrong) in runs.split(',').zip([false, true].into_iter().cycle()) {
        let length = run.parse().ok().filter(|&length| length <= count - places.len())?;
        places.extend(std::iter::repeat_n(is_wrong, length));
    }
    (places.len() == count).then_some(places)
}
