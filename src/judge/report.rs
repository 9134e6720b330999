//! The verdict on a transcript, in words that say what to look at.

use super::cases::{Cases, expected};
use super::census::SMALL_LENGTH;
use super::job::{Job, Task};
use super::mistakes::diagnose;
use super::outcome::{Case, Mistake, Row, Status, Verdict};
use super::transcript::{Ending, Transcript};
use crate::solver::position::Position;
use crate::solver::tally::Tally;
use crate::words::{counted, grouped, shortened};

/// Workers send at least this many answers one by one, so the case that they hang on is known.
const UNBATCHED: usize = 128;

fn case((tally, actual): (&Tally, Option<bool>)) -> Case {
    Case { tally: tally.clone(), expected: expected(tally), actual }
}

/// A wrong answer outranks whatever went wrong after it.
pub fn verdict(job: &Job, cases: &Cases, transcript: &Transcript, limit_ms: u32) -> Verdict {
    let answered = || cases.iter().zip(transcript.answers.iter().copied());
    let wrong = || answered().filter(|&(tally, answer)| answer != expected(tally));
    let next = cases.iter().nth(transcript.answers.len());
    let mut verdict = if let Some((tally, answer)) = wrong().next() {
        let is_small = |tally: &Tally| tally.as_str().len() <= SMALL_LENGTH;
        let small = answered().filter(|(tally, _)| is_small(tally));
        let small: Vec<_> = small.map(|(tally, answer)| (Position::of(tally), answer)).collect();
        let playable = wrong().find(|(tally, _)| Position::of(tally).marks_left() >= 2);
        let message = format!(
            "Wrong on {} of the {} that it finished.",
            grouped(wrong().count() as u64),
            counted(transcript.answers.len() as u64, "case")
        );
        let known = diagnose(&small)
            .filter(|_| !next.is_some_and(is_small) && !matches!(job.task, Task::Run(_)));
        Verdict {
            failure: Some(case((tally, Some(answer)))),
            mistake: known
                .map(|known| Mistake { name: known.name.into(), nudge: known.nudge.into() }),
            playable: playable.map(|(tally, answer)| case((tally, Some(answer)))),
            ..Verdict::new(Status::WrongAnswer, message)
        }
    } else {
        let (status, mut message) = explain_ending(&job.source, transcript, next, limit_ms);
        if !transcript.loaded && status == Status::RuntimeError {
            message += " (That was while your code loaded, before any case.)";
        }
        // Answers come in batches, so after a timeout the next case is only near the slow one.
        let blames_next = status == Status::RuntimeError
            || (status == Status::TooSlow && is_stuck(transcript, next))
            || matches!(transcript.ending, Some(Ending::Stack { .. } | Ending::Memory { .. }));
        let failure =
            next.filter(|_| blames_next && transcript.loaded).map(|tally| case((tally, None)));
        Verdict { failure, ..Verdict::new(status, message) }
    };
    if matches!(job.task, Task::Run(_)) && transcript.loaded {
        let row = |(index, tally)| Row {
            case: case((tally, transcript.answers.get(index).copied())),
            printed: transcript.printed_during(index).to_owned(),
        };
        verdict.rows =
            cases.iter().enumerate().take(transcript.answers.len() + 1).map(row).collect();
    } else {
        verdict.output.clone_from(&transcript.output);
    }
    verdict
}

/// Whether the run stopped where even a search would have had nothing to do.
fn is_stuck(transcript: &Transcript, next: Option<&Tally>) -> bool {
    let is_easy =
        |next: &Tally| next.as_str().len() <= SMALL_LENGTH && Position::of(next).marks_left() <= 2;
    transcript.answers.len() < UNBATCHED && next.is_some_and(is_easy)
}

/// Why a run ended as it did, whatever its answers were.
fn explain_ending(
    source: &str,
    transcript: &Transcript,
    next: Option<&Tally>,
    limit_ms: u32,
) -> (Status, String) {
    let finished = transcript.answers.len() as u64;
    let right = format!("It was right on the {} that it finished", counted(finished, "case"));
    let length = grouped(next.map_or(0, |tally| tally.as_str().len() as u64));
    let at = |line: usize| if line == 0 { String::new() } else { format!("Line {line}: ") };
    let ran_out = |line: usize, what: &str, status: Status, guess: &str| {
        if is_stuck(transcript, next) {
            (status, format!("{}Out of {what} with almost nothing to do. {guess}", at(line)))
        } else {
            (Status::TooSlow, format!("{right}, then ran out of {what} at length {length}."))
        }
    };
    match transcript.ending.as_ref().unwrap_or(&Ending::Garbled) {
        Ending::Done { ms } => (
            Status::Accepted,
            format!("Right on all {}, in {} ms.", counted(finished, "case"), grouped((*ms).into())),
        ),
        Ending::Syntax { line, message } => {
            let is_curly = |text: &str| text.chars().any(|c| ('‘'..='‟').contains(&c));
            let curly = line
                .checked_sub(1)
                .and_then(|index| source.lines().nth(index))
                .is_some_and(is_curly);
            let advice = "This line has curly quotes, as word processors write them. Use straight ones: \" or '.";
            (Status::CompileError, format!("{}{}", at(*line), if curly { advice } else { message }))
        }
        Ending::Missing(found) => {
            let mut message =
                "There is no function or method named sum_game or sumGame.".to_owned();
            message.extend((!found.is_empty()).then(|| format!(" Found: {found}.")));
            (Status::CompileError, message)
        }
        Ending::Error { line, message } => {
            (Status::RuntimeError, format!("{}{message}", at(*line)))
        }
        Ending::Returned(value) => (
            Status::RuntimeError,
            format!(
                "Your function returned {}. It must return a boolean: true or false (1 or 0 will do).",
                shortened(value, 80)
            ),
        ),
        Ending::Stack { line } => {
            ran_out(*line, "stack", Status::RuntimeError, "Does the recursion ever stop?")
        }
        Ending::Memory { line } => {
            ran_out(*line, "memory", Status::RuntimeError, "Does something grow for ever?")
        }
        Ending::Timeout => {
            let time = format!("time ({}.{} s)", limit_ms / 1000, limit_ms % 1000 / 100);
            ran_out(0, &time, Status::TooSlow, "Is there an endless loop?")
        }
        Ending::Garbled => {
            (Status::RuntimeError, "The code interfered with the judge's messages.".to_owned())
        }
    }
}
