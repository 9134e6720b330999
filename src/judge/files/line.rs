//! The result line: all of a downloaded judge's answers, short enough to copy from a terminal.
//!
//! `fair-tally[language.seed.code.cases.ending.line.finished.ms.times.runs.sum]`
//!
//! - The first four are the ticket, which we write. `code` and `cases` are hashes.
//! - `times` has a base-64 digit for each of the last cases: 3 × log₂(1 + microseconds).
//! - `runs` says which answers were wrong. The cases are put in the order of [`places`], after one
//!   that counts as right. The lengths of the runs of right and wrong are written in Elias's gamma
//!   code, six bits to a digit.
//! - `sum` shows that none of the rest was lost. It proves nothing against a forger.

use super::{CASE_LIMIT_MS, TOTAL_LIMIT_MS};
use crate::judge::cases::{Cases, expected};
use crate::judge::growth::TIMED;
use crate::judge::language::Language;
use crate::judge::outcome::{Cause, Refusal};
use crate::judge::transcript::{Ending, Transcript};
use crate::solver::dice::Dice;
use crate::solver::position::Position;

const START: &str = "fair-tally[";
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// What a line says.
pub struct Read {
    pub seed: u32,
    pub cases: Cases,
    pub transcript: Transcript,
    /// The limit that a timeout ran into.
    pub limit_ms: u32,
    pub receipt: u32,
}

fn hash(text: &str) -> u32 {
    Dice::named(text).seed()
}

fn code_hash(source: &str) -> String {
    format!("{:x}", hash(source.trim_end()))
}

pub fn ticket(language: Language, source: &str, seed: u32, cases: &Cases) -> String {
    format!("{}.{seed:x}.{}.{:x}", language.name(), code_hash(source), hash(&cases.text()) >> 16)
}

/// Each case's place in the line. Cases that code tends to treat alike are put side by side, so
/// that thousands of wrong answers make few runs.
pub fn places(cases: &Cases) -> Vec<usize> {
    let key = |(index, tally)| {
        let position = Position::of(tally);
        let spare = position.marks.left as i64 - position.marks.right as i64;
        // Only long tallies have more than six spare marks, and there are few of those.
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

fn refusal(cause: Cause, message: &str) -> Refusal {
    Refusal { cause, message: message.to_owned() }
}

fn cut_short() -> Refusal {
    let message = "The result line is cut short, or has changed. Copy all of it, from fair-tally[ to the closing ].";
    refusal(Cause::CutShort, message)
}

/// Reads the last line in `pasted` that is for this code.
pub fn read(pasted: &str, language: Language, source: &str) -> Result<Read, Refusal> {
    // A terminal may wrap the line anywhere, and draw a border at each break.
    let packed: String = pasted.chars().filter(char::is_ascii_graphic).collect();
    let mut lines = (packed.rmatch_indices(START))
        .map(|(place, _)| read_one(&packed[place + START.len()..], language, source));
    match lines.next() {
        Some(last) => last.or_else(|refusal| lines.find_map(Result::ok).ok_or(refusal)),
        None if is_tail(&packed) => Err(cut_short()),
        None if packed.contains("error") => Err(refusal(
            Cause::NoLine,
            "There is no result line in that, as the code didn't compile. Mend the line that the compiler names, and Submit again.",
        )),
        None => Err(refusal(
            Cause::NoLine,
            "There is no result line in that. It is the last thing that the file prints, and starts with fair-tally[.",
        )),
    }
}

/// Whether this ends as a line does, with its sum.
fn is_tail(packed: &str) -> bool {
    let sum = packed.strip_suffix(']').and_then(|rest| rest.rsplit('.').next());
    sum.is_some_and(|sum| sum.parse::<u32>().is_ok())
}

fn read_one(rest: &str, language: Language, source: &str) -> Result<Read, Refusal> {
    let (body, sum) =
        rest.split_once(']').and_then(|(line, _)| line.rsplit_once('.')).ok_or_else(cut_short)?;
    let fields: Vec<&str> = body.split('.').collect();
    let is_whole = sum.parse()
        == Ok(body.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1_000_003));
    let ([name, seed, code, _, result @ ..], true) = (&fields[..], is_whole) else {
        return Err(cut_short());
    };
    let other = |message: &str| Err(refusal(Cause::OtherCode, message));
    if let Some(theirs) = Language::named(name).filter(|&theirs| theirs != language) {
        return other(&format!(
            "That result is for code in {}, not {}.",
            theirs.title(),
            language.title()
        ));
    }
    if *code != code_hash(source) {
        return other(
            "That result is for other code than the editor holds. Submit again, and run the new file.",
        );
    }
    let seed = u32::from_str_radix(seed, 16).map_err(|_| cut_short())?;
    let cases = Cases::for_submit(seed);
    let ticket = ticket(language, source, seed, &cases);
    if fields[..4].join(".") != ticket {
        return other(
            "That file is from another version of Fair Tally. Submit again, and run the new file.",
        );
    }
    let (transcript, limit_ms) = transcript(result, &cases).ok_or_else(cut_short)?;
    Ok(Read { seed, cases, transcript, limit_ms, receipt: hash(&ticket) })
}

fn transcript(result: &[&str], cases: &Cases) -> Option<(Transcript, u32)> {
    let [ending, line, finished, ms, times, runs] = result else { return None };
    let (line, finished, count) = (line.parse().ok()?, finished.parse().ok()?, cases.iter().len());
    let limit_ms = if *ending == "stuck" { CASE_LIMIT_MS } else { TOTAL_LIMIT_MS };
    let mut transcript = Transcript::new(count);
    transcript.ending = Some(match *ending {
        "done" if finished == count => Ending::Done { ms: ms.parse().ok()? },
        "stuck" => Ending::Timeout { quiet_ms: limit_ms },
        "slow" => Ending::Timeout { quiet_ms: 0 },
        "stack" => Ending::Stack { line },
        "memory" => Ending::Memory { line },
        "error" => {
            Ending::Error { line, message: "It crashed. The file's output says how.".to_owned() }
        }
        "returned" => Ending::Returned("something else".to_owned()),
        _ => return None,
    });
    let wrong = wrong_flags(runs, count)?;
    let answers =
        cases.iter().zip(places(cases)).map(|(tally, place)| expected(tally) != wrong[place]);
    transcript.answers = answers.take(finished).collect();
    transcript.micros = vec![0; count - TIMED];
    for digit in times.chars() {
        transcript.micros.push((DIGITS.find(digit)? as f32 / 3.0).exp2() as u32);
    }
    (transcript.loaded, transcript.is_unbatched) = (true, true);
    Some((transcript, limit_ms))
}

fn wrong_flags(runs: &str, count: usize) -> Option<Vec<bool>> {
    let digits: Vec<usize> = runs.chars().map(|digit| DIGITS.find(digit)).collect::<Option<_>>()?;
    let mut bits =
        digits.iter().flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let (mut flags, mut wrong) = (Vec::new(), false);
    while flags.len() <= count {
        let zeros = bits.position(|bit| bit == 1).filter(|&zeros| zeros < 20)?;
        let length = (0..zeros).try_fold(1, |length, _| Some(2 * length + bits.next()?))?;
        flags.resize(flags.len() + length, wrong);
        wrong = !wrong;
    }
    (flags.len() == count + 1).then(|| flags.split_off(1))
}
