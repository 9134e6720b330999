//! Turns a test run into a verdict, with a message that tells the learner what to look at.

use fair_tally::{Position, Tally};
use fair_tally_reading::words::{counted, grouped, listed, shortened};

use super::cases::{CaseAnswer, Cases, expected, is_small};
use super::job::{Job, Task};
use super::language::{Language, Runtime};
use super::mistakes::diagnose;
use super::outcome::{Case, Row, Status, Verdict};
use super::pattern::pattern;
use super::source::advice::{self, at_line};
use super::source::errors;
use super::test_run::TestRun;
use super::transcript::{BATCH, MAX_OUTPUT, RunEnd, Skipped, Transcript};

const TOO_MANY_PRINTS: &str = "Your code prints a lot of output, which may be why it is slow. Remove the print statements, and try again.";
/// We tell the learner that their code has true and false swapped only if it is wrong on at least
/// this many tallies that the first clerk wins, and this many that the second clerk wins. With
/// fewer, it could be chance.
const MIN_REVERSED: usize = 10;
/// A tally longer than this is shortened in a message.
const SHOWN_LENGTH: usize = 24;

/// Returns the verdict on `test_run`. A wrong answer takes priority over a later crash or timeout.
/// `seed` is the seed that generated the run's random cases, if it has any.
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

/// Returns a note that lists the top-level lines that failed while the code was loading.
fn on_skipped(skipped: &[Skipped], status: Status) -> Option<String> {
    let Skipped { line: first, error } = skipped.first()?;
    let mut lines: Vec<_> = skipped.iter().map(|it| it.line.to_string()).collect();
    lines.dedup();
    let (what_failed, them) = if lines.len() == 1 {
        (
            format!("Line {first} is outside your function, and failed with an error ({error})."),
            "it",
        )
    } else {
        let lines = listed(&lines, "and");
        let failed = format!("failed with errors (line {first}: {error})");
        (format!("Lines {lines} are outside your function, and {failed}."), "them")
    };
    // If the code was accepted without the skipped lines, the function clearly doesn't need them.
    // Otherwise it might, so the advice to remove them gets a caveat.
    let unless = match status {
        Status::Accepted => String::new(),
        _ => format!(", unless your function needs {them}"),
    };
    Some(format!("{what_failed} The judge skipped {them}. You can remove {them}{unless}."))
}

fn case(tally: &Tally, actual: Option<bool>) -> Case {
    Case { tally: tally.clone(), expected: expected(tally), actual }
}

fn answered((tally, answer): CaseAnswer) -> Case {
    case(tally, Some(answer))
}

/// Returns a row for each case that was answered, and a row for the case that the code stopped on.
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
    // The Run button tries too few cases to identify a known mistake or a pattern in the failures.
    if matches!(job.task, Task::Run(_)) {
        return Some(verdict);
    }
    let has_every_small_answer = !test_run.first_unanswered().is_some_and(is_small);
    if has_every_small_answer {
        verdict.mistake = diagnose(&answers);
    }
    verdict.pattern = Some(match describe_reversal(&answers) {
        Some(reversal) => reversal.into(),
        None => pattern(&answers, job.language),
    });
    Some(verdict)
}

/// Says how many answers were wrong. The message also says if the code seems to have true and false
/// swapped, or if it went on to crash.
fn describe_wrong_answers(job: &Job, test_run: &TestRun, wrong: usize) -> String {
    let answers = test_run.answers();
    let share = format!(
        "{} of the {} that it answered",
        grouped(wrong as u64),
        counted(answers.len() as u64, "case")
    );
    let count = match (&test_run.transcript.ending, test_run.first_unanswered()) {
        (Some(RunEnd::Error { line, message }), Some(tally)) => format!(
            "Your code was wrong on {share}. Then it stopped with an error on {}. {}",
            shortened(tally.as_str(), SHOWN_LENGTH),
            describe_error(job, *line, message)
        ),
        _ => format!("Your code was wrong on {share}."),
    };
    match describe_reversal(&answers) {
        Some(reversal) => format!("{reversal} {count}"),
        None => count,
    }
}

fn describe_reversal(answers: &[CaseAnswer]) -> Option<String> {
    if !is_reversed(answers) {
        return None;
    }
    let is_always_wrong = answers.iter().all(|&(tally, answer)| answer != expected(tally));
    let how_many = if is_always_wrong { "Every" } else { "Nearly every" };
    Some(format!(
        "{how_many} answer is the opposite of the correct one. Return true when the first clerk wins."
    ))
}

/// Whether the code seems to have true and false swapped: it is wrong on at least 90% of the
/// tallies that the first clerk wins, and on 90% of those that the second clerk wins. The two
/// groups are counted separately, because `return false` is also wrong on nearly every tally.
fn is_reversed(answers: &[CaseAnswer]) -> bool {
    [true, false].into_iter().all(|first_wins| {
        let wins = answers.iter().filter(|(tally, _)| expected(tally) == first_wins);
        let (correct, wrong): (Vec<CaseAnswer>, Vec<CaseAnswer>) =
            wins.partition(|(_, answer)| *answer == first_wins);
        wrong.len() >= MIN_REVERSED.max(9 * correct.len())
    })
}

fn describe_error(job: &Job, line: Option<usize>, message: &str) -> String {
    match job.language.runtime() {
        Runtime::Browser => errors::explain(&job.source, job.language, line, message),
        Runtime::File => at_line(line, message),
    }
}

/// For a run that ended in an error, looks in the source for a cause that explains more than the
/// error message does, such as pasted line numbers or a commented-out function.
fn on_source(job: &Job, transcript: &Transcript) -> Option<Verdict> {
    let Job { source, language, .. } = job;
    let error = match transcript.ending.as_ref()? {
        RunEnd::Error { message, .. } => Some(message.as_str()),
        RunEnd::Missing { .. } => None,
        RunEnd::Syntax { .. } => return advice::on_paste(source, *language),
        _ => return None,
    };
    let compile_error = |message| Verdict::new(Status::CompileError, message);
    if !transcript.has_loaded {
        let commented_out = || advice::on_commented_out(source, *language).map(compile_error);
        if let Some(verdict) = advice::on_paste(source, *language).or_else(commented_out) {
            return Some(verdict);
        }
    }
    match language {
        Language::TypeScript => advice::on_namespace(source, error).map(compile_error),
        _ => None,
    }
}

/// Returns the verdict on a run that gave no wrong answer.
fn on_ending(job: &Job, test_run: &TestRun) -> Verdict {
    let transcript = &test_run.transcript;
    if let Some(verdict) = on_source(job, transcript) {
        return verdict;
    }
    let (status, mut message) = describe_ending(job, test_run);
    if !transcript.has_loaded && status == Status::RuntimeError {
        message += " (This happened outside your function, before any case was tried.)";
    }
    if status == Status::TooSlow {
        message +=
            " Tallies reach 100,000 characters, so no search through the moves is fast enough.";
    }
    let is_timeout = matches!(transcript.ending, Some(RunEnd::Timeout { .. }));
    // If the code is slow on every case, no single case is to blame for the timeout.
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
    // A short tally with at most two marks is easy even for a brute-force search. Code that runs
    // out of time, stack or memory on such a tally has a bug, and not just a slow algorithm.
    let is_easy =
        stopped_on.is_some_and(|tally| is_small(tally) && Position::of(tally).marks_left() <= 2);
    // Running out of stack or memory on an easy tally is reported as a bug only early in the run.
    // Later on, the cause may be data that the code kept from earlier cases, such as a cache.
    let is_easy_and_early = is_easy && transcript.answers.len() < BATCH;
    let ran_out_on_easy_case = |what: &str, guess: &str| {
        format!("Your code ran out of {what} on a very small input. {guess}")
    };
    let ran_out = |what: &str| {
        let length = grouped(stopped_on.map_or(0, |tally| tally.as_str().len() as u64));
        format!(
            "Your code was correct on the {finished} that it finished. Then it ran out of {what} on a tally of {length} characters."
        )
    };
    let error = |line, message: &str| describe_error(job, line, message);
    match transcript.ending.as_ref().unwrap_or(&RunEnd::Garbled) {
        &RunEnd::Done { ms } => {
            (Status::Accepted, format!("Your code was correct on all {finished}, and took {} ms.", grouped(ms.into())))
        }
        RunEnd::Syntax { line, message } => (Status::CompileError, error(*line, message)),
        RunEnd::Missing { found: None } => (Status::CompileError, advice::missing(job.language)),
        RunEnd::Missing { found: Some(names) } => {
            (Status::CompileError, format!("The judge found only these functions: {names}. {}", advice::missing(job.language)))
        }
        RunEnd::Error { line, message } => (Status::RuntimeError, error(*line, message)),
        RunEnd::Returned(value) => {
            let value = shortened(value, 80);
            let rule = "It must return a boolean. The numbers 1 and 0 are also accepted.";
            (Status::RuntimeError, format!("Your function returned {value}. {rule}"))
        }
        &RunEnd::Stack { line } if is_easy_and_early => {
            let message = ran_out_on_easy_case("stack space", "Does the recursion ever stop?");
            (Status::RuntimeError, at_line(line, &message))
        }
        &RunEnd::Memory { line } if is_easy_and_early => {
            let message = ran_out_on_easy_case("memory", "Does a list or a string grow without limit?");
            (Status::RuntimeError, at_line(line, &message))
        }
        RunEnd::Stack { .. } => (Status::TooSlow, ran_out("stack space")),
        RunEnd::Memory { .. } => (Status::TooSlow, ran_out("memory")),
        RunEnd::Timeout { .. } => {
            let time = format!("time (the limit is {}.{} seconds)", limit_ms / 1000, limit_ms % 1000 / 100);
            let message = if !test_run.has_hung() || test_run.has_lost_a_batch() {
                ran_out(&time)
            } else if is_easy {
                ran_out_on_easy_case(&time, "Is there an endless loop?")
            } else {
                ran_out(&time)
                    + " That one tally used most of the time. Is the algorithm too slow, or is there an endless loop?"
            };
            (Status::TooSlow, message)
        }
        RunEnd::Garbled => {
            (Status::RuntimeError, "Your code interfered with the messages that the judge uses, so the judge could not read its answers.".to_owned())
        }
    }
}
