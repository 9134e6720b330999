//! The verdict on an attempt, in words that say what to look at.

use super::cases::{CaseAnswer, Cases, expected, is_small};
use super::job::{Job, Task};
use super::language::Runtime;
use super::mistakes::diagnose;
use super::outcome::{Case, Row, Status, Verdict};
use super::pattern::pattern;
use super::source::advice::{self, at_line};
use super::test_run::TestRun;
use super::transcript::{BATCH, MAX_OUTPUT, RunEnd, Skipped};
use crate::solver::position::Position;
use crate::solver::tally::Tally;
use crate::words::{counted, grouped, shortened};

const TOO_MANY_PRINTS: &str = "Your code prints a great deal, which may be what used up the time. Take the prints out, and try again.";
/// With fewer answers for a clerk than this, most may be wrong by chance.
const MIN_REVERSED: usize = 10;
/// A longer tally is shortened in a message.
const SHOWN_LENGTH: usize = 24;

/// A wrong answer outranks whatever went wrong after it. `seed` made the fresh cases, if any.
pub fn verdict(job: &Job, test_run: &TestRun, seed: Option<u32>) -> Verdict {
    let mut verdict = on_wrong_answers(job, test_run).unwrap_or_else(|| on_ending(job, test_run));
    let is_fresh = |failure: &Case| Cases::is_fresh(&failure.tally);
    verdict.seed = seed.filter(|_| verdict.failure.as_ref().is_some_and(is_fresh));
    let notes = [verdict.note.take(), on_skipped(&test_run.transcript.skipped, verdict.status)];
    verdict.note = notes.into_iter().flatten().reduce(|one, other| format!("{one} {other}"));
    if matches!(job.task, Task::Run(_)) && test_run.transcript.has_loaded {
        verdict.rows = rows(test_run);
    } else {
        verdict.output.clone_from(&test_run.transcript.output);
    }
    verdict
}

/// Lists every line that failed on loading. Only right answers show that none of them was needed.
fn on_skipped(skipped: &[Skipped], status: Status) -> Option<String> {
    let Skipped { line: first, error } = skipped.first()?;
    let mut lines: Vec<_> = skipped.iter().map(|it| it.line.to_string()).collect();
    lines.dedup();
    let unless = if status == Status::Accepted { "" } else { ", unless the function needs it" };
    Some(match &lines[..] {
        [others @ .., last] if !others.is_empty() => format!(
            "Lines {} and {last} run on loading, outside the function, and failed (line {first}: {error}). Each was skipped, and can be removed{unless}.",
            others.join(", ")
        ),
        _ => format!(
            "Line {first} runs on loading, outside the function, and failed ({error}). It was skipped, and can be removed{unless}."
        ),
    })
}

fn case(tally: &Tally, actual: Option<bool>) -> Case {
    Case { tally: tally.clone(), expected: expected(tally), actual }
}

fn answered((tally, answer): CaseAnswer) -> Case {
    case(tally, Some(answer))
}

/// A row for each case that was answered, and for the one that the code stopped on.
fn rows(TestRun { cases, transcript, .. }: &TestRun) -> Vec<Row> {
    let row = |(index, tally)| Row {
        case: case(tally, transcript.answers.get(index).copied()),
        printed: transcript.printed_during(index).to_owned(),
    };
    cases.iter().take(transcript.answers.len() + 1).enumerate().map(row).collect()
}

fn on_wrong_answers(job: &Job, test_run: &TestRun) -> Option<Verdict> {
    let answers = test_run.answers();
    let wrong: Vec<CaseAnswer> =
        answers.iter().copied().filter(|&(tally, answer)| answer != expected(tally)).collect();
    let &failure = wrong.first()?;
    let playable = wrong.iter().find(|(tally, _)| Position::of(tally).marks_left() >= 2);
    let message = describe_wrong_answers(job, test_run, wrong.len());
    let mut verdict = Verdict::new(Status::WrongAnswer, message);
    verdict.failure = Some(answered(failure));
    verdict.playable = playable.copied().map(answered);
    // A Run has too few cases to show a mistake or a pattern.
    if matches!(job.task, Task::Run(_)) {
        return Some(verdict);
    }
    let has_every_small_answer = !test_run.first_unanswered().is_some_and(is_small);
    if has_every_small_answer {
        verdict.mistake = diagnose(&answers);
    }
    let pattern = pattern(&answers);
    verdict.pattern = pattern.words;
    verdict.pair = pattern.pair.map(|pair| pair.map(answered));
    Some(verdict)
}

/// The count of wrong answers comes after whatever matters more.
fn describe_wrong_answers(job: &Job, test_run: &TestRun, wrong: usize) -> String {
    let answers = test_run.answers();
    let share = format!(
        "{} of the {} that it answered",
        grouped(wrong as u64),
        counted(answers.len() as u64, "case")
    );
    let count = match (&test_run.transcript.ending, test_run.first_unanswered()) {
        (Some(RunEnd::Error { line, message }), Some(tally)) => format!(
            "It stopped with an error on {}, and was also wrong on {share}. {}",
            shortened(tally.as_str(), SHOWN_LENGTH),
            describe_error(job, *line, message)
        ),
        _ => format!("Wrong on {share}."),
    };
    if !is_reversed(&answers) {
        return count;
    }
    let how_many = if wrong == answers.len() { "Every" } else { "Nearly every" };
    format!(
        "{how_many} answer is the opposite of the right one: true means that the first clerk wins. {count}"
    )
}

/// Each clerk's wins are counted apart, as `return false` is also wrong on nearly every tally.
fn is_reversed(answers: &[CaseAnswer]) -> bool {
    [true, false].into_iter().all(|first_wins| {
        let wins = answers.iter().filter(|(tally, _)| expected(tally) == first_wins);
        let (right, wrong): (Vec<CaseAnswer>, Vec<CaseAnswer>) =
            wins.partition(|(_, answer)| *answer == first_wins);
        wrong.len() >= MIN_REVERSED.max(9 * right.len())
    })
}

fn describe_error(job: &Job, line: Option<usize>, message: &str) -> String {
    match job.language.runtime() {
        Runtime::Browser => advice::on_error(&job.source, job.language, line, message),
        Runtime::File => at_line(line, message),
    }
}

/// The verdict when every answer that came was right.
fn on_ending(job: &Job, test_run: &TestRun) -> Verdict {
    let transcript = &test_run.transcript;
    let (status, mut message) = describe_ending(job, test_run);
    if !transcript.has_loaded && status != Status::TooSlow {
        if let Some(verdict) = advice::on_paste(&job.source, job.language) {
            return verdict;
        } else if status == Status::RuntimeError {
            message += " (That was outside the function, while your code loaded, before any case.)";
        }
    }
    let is_timeout = matches!(transcript.ending, Some(RunEnd::Timeout { .. }));
    // Code that is slow on every case runs out of time through the fault of no single one.
    let is_one_case_to_blame = status != Status::CompileError
        && transcript.has_loaded
        && !test_run.has_lost_a_batch()
        && (!is_timeout || test_run.has_hung());
    let mut verdict = Verdict::new(status, message);
    if is_one_case_to_blame {
        verdict.failure = test_run.first_unanswered().map(|tally| case(tally, None));
    }
    if is_timeout && transcript.output.len() >= MAX_OUTPUT {
        verdict.note = Some(TOO_MANY_PRINTS.to_owned());
    }
    verdict
}

fn describe_ending(job: &Job, test_run: &TestRun) -> (Status, String) {
    let TestRun { transcript, limit_ms, .. } = test_run;
    let finished = counted(transcript.answers.len() as u64, "case");
    let stopped_on = test_run.first_unanswered();
    // Even code that tries every move needs few steps for two marks. If it runs out of something
    // there, it has a bug rather than a slow method.
    let is_easy =
        stopped_on.is_some_and(|tally| is_small(tally) && Position::of(tally).marks_left() <= 2);
    // Later on, what it has kept from earlier cases may be what fills the stack or the memory.
    let is_easy_and_early = is_easy && transcript.answers.len() < BATCH;
    let ran_out_for_nothing =
        |what: &str, guess: &str| format!("Out of {what} with almost nothing to do. {guess}");
    let ran_out = |what: &str| {
        let length = grouped(stopped_on.map_or(0, |tally| tally.as_str().len() as u64));
        format!(
            "It was right on the {finished} that it finished, then ran out of {what} at length {length}."
        )
    };
    let error = |line, message: &str| describe_error(job, line, message);
    match transcript.ending.as_ref().unwrap_or(&RunEnd::Garbled) {
        &RunEnd::Done { ms } => {
            (Status::Accepted, format!("Right on all {finished}, in {} ms.", grouped(ms.into())))
        }
        RunEnd::Syntax { line, message } => (Status::CompileError, error(*line, message)),
        RunEnd::Missing { found: None } => (Status::CompileError, advice::missing(job.language)),
        RunEnd::Missing { found: Some(names) } => {
            (Status::CompileError, format!("Found: {names}. {}", advice::missing(job.language)))
        }
        RunEnd::Error { line, message } => (Status::RuntimeError, error(*line, message)),
        RunEnd::Returned(value) => {
            let value = shortened(value, 80);
            let rule = "It must return a boolean: true or false (1 or 0 will do).";
            (Status::RuntimeError, format!("Your function returned {value}. {rule}"))
        }
        &RunEnd::Stack { line } if is_easy_and_early => {
            let message = ran_out_for_nothing("stack", "Does the recursion ever stop?");
            (Status::RuntimeError, at_line(line, &message))
        }
        &RunEnd::Memory { line } if is_easy_and_early => {
            let message = ran_out_for_nothing("memory", "Does something grow for ever?");
            (Status::RuntimeError, at_line(line, &message))
        }
        RunEnd::Stack { .. } => (Status::TooSlow, ran_out("stack")),
        RunEnd::Memory { .. } => (Status::TooSlow, ran_out("memory")),
        RunEnd::Timeout { .. } => {
            let time = format!("time ({}.{} s)", limit_ms / 1000, limit_ms % 1000 / 100);
            let message = if !test_run.has_hung() || test_run.has_lost_a_batch() {
                ran_out(&time)
            } else if is_easy {
                ran_out_for_nothing(&time, "Is there an endless loop?")
            } else {
                ran_out(&time)
                    + " It hung on one tally. Is there too much to do, or an endless loop?"
            };
            (Status::TooSlow, message)
        }
        RunEnd::Garbled => {
            (Status::RuntimeError, "The code interfered with the judge's messages.".to_owned())
        }
    }
}
