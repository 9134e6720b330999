//! Verdicts on what workers say.

use fair_tally_judge::*;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::*;

fn run(source: &str, tallies: &[&str]) -> Job {
    let tallies = tallies.iter().map(|tally| tally.parse().unwrap()).collect();
    job(Language::Python, source, Task::Run(tallies))
}

#[test]
fn a_correct_solution_is_accepted() {
    let all = Cases::for_submit(1).iter().len();
    let message = format!(
        "Your code was correct on all {}, and took 5 ms.",
        fair_tally_reading::words::counted(all as u64, "case")
    );
    assert_eq!(finished(right), Verdict::new(Status::Accepted, message));
}

#[test]
fn the_time_limit_follows_our_own_solution() {
    let mut judging = Judging::new(job(Language::Python, "a\r\n\u{a0}b\rc\u{200b}", SUBMIT), None);
    let JudgingStep::Try(ours @ WorkerRequest { author: Author::Us, .. }) = judging.step() else {
        panic!()
    };
    assert!(!judging.receive(&answers(&ours, usize::MAX, |_| true)) && judging.receive("done 50 "));
    let JudgingStep::Try(WorkerRequest { author: Author::Learner { source }, limit_ms, cases }) =
        judging.step()
    else {
        panic!()
    };
    assert_eq!((source.as_str(), limit_ms, judging.reference_ms()), ("a\n b\nc", 2000, Some(50)));
    assert_eq!(cases, ours.cases);
}

#[test]
fn a_wrong_answer_gives_the_shortest_case_and_the_shortest_game() {
    let verdict = finished(|balance, _| balance != 0);
    let case = |text: &str| {
        Some(Case { tally: text.parse().unwrap(), expected: true, actual: Some(false) })
    };
    assert_eq!((verdict.failure, verdict.playable), (case("0?"), case("00??")));
}

#[test]
fn reversed_answers_are_said_first() {
    let opposite =
        "answer is the opposite of the correct one. Return true when the first clerk wins.";
    assert!(finished(|b, q| !right(b, q)).message.starts_with(&format!("Every {opposite}")));
    let nearly = finished(|b, q| (2 * b - 9 * q).abs() < 2).message;
    assert!(nearly.starts_with(&format!("Nearly every {opposite}")), "{nearly}");
    for constant in [true, false] {
        assert!(finished(|_, _| constant).message.starts_with("Your code was wrong on"));
    }
}

#[test]
fn an_error_after_a_wrong_answer_is_told_with_its_tally_and_line() {
    let verdict = heard(run("", &["00", "0?"]), &["answers 0 1", "error 4 ValueError: ?"]);
    assert_eq!(
        (verdict.status, verdict.failure.unwrap().tally.as_str()),
        (Status::WrongAnswer, "00")
    );
    assert!(verdict.message.contains("Then it stopped with an error on 0?."));
    assert!(verdict.message.ends_with("Line 4: ValueError: ?"));
}

#[test]
fn every_line_that_was_skipped_on_loading_is_listed() {
    let note = |replies: &[&str]| heard(run("", &["00"]), &[replies, &["done 1 "]].concat()).note;
    let one = note(&["skipped 6 Oops", "answers 0 0"]).unwrap();
    assert!(one.starts_with("Line 6 is outside your function, and failed with an error (Oops)."));
    assert!(one.ends_with("You can remove it."));
    let many = note(&["skipped 1 A", "skipped 8 B", "skipped 9 C", "answers 0 1"]).unwrap();
    assert!(
        many.starts_with("Lines 1, 8 and 9 are") && many.ends_with("your function needs them.")
    );
}

#[test]
fn the_seed_is_shown_only_if_it_made_the_failing_case() {
    let seed_if_wrong_at = |length: usize| {
        let solve = |tally: &str| by_position(right)(tally) != (tally.len() == length);
        let worker =
            |trial: &WorkerRequest| vec![answers(trial, usize::MAX, solve), "done 1 ".into()];
        verdict_in(outcome(job(Language::Python, "", SUBMIT), worker)).seed
    };
    assert_eq!([18, 20].map(seed_if_wrong_at), [Some(1), None]);
}

#[test]
fn a_correct_search_that_runs_out_is_too_slow() {
    for (ending, of) in [
        ("timeout 9 ", "time (the limit is 1.0 seconds)"),
        ("stack 3 ", "stack space"),
        ("memory 3 ", "memory"),
    ] {
        let verdict = judged(right, 15_000, ending);
        assert_eq!(verdict.status, Status::TooSlow);
        assert_eq!(verdict.failure.is_some(), !ending.starts_with("time"));
        let correct = "Your code was correct on the 15,000 cases that it finished";
        let start = format!(
            "{correct}. Then it ran out of {of} on a tally of 6 characters. Tallies reach 100,000 characters"
        );
        assert!(verdict.message.starts_with(&start), "{}", verdict.message);
    }
}

/// A worker whose code hangs on `tally`. It loses its unsent batch of answers, as a real worker
/// does.
fn hanging_on(tally: &str) -> impl Fn(&WorkerRequest) -> Vec<String> {
    move |trial| {
        let place = trial.cases.lines().position(|each| each == tally).unwrap();
        let sent =
            if place < 128 || tally.len() > 12 { place } else { place - (place - 127) % 128 };
        vec![answers(trial, sent, by_position(right)), format!("timeout {} ", trial.limit_ms)]
    }
}

#[test]
fn a_hang_names_its_tally_wherever_it_is_in_a_batch() {
    let cases = Cases::for_submit(1);
    let at = |place| cases.iter().nth(place).unwrap().as_str();
    for tally in
        ["0?", at(127), at(128), at(254), at(255), "0?0?", "????", at(cases.iter().len() - 1)]
    {
        let verdict = verdict_in(outcome(job(Language::Python, "", SUBMIT), hanging_on(tally)));
        assert!(verdict.status == Status::TooSlow && verdict.message.contains("endless loop?"));
        assert_eq!(verdict.failure.unwrap().tally.as_str(), tally);
    }
}

#[test]
fn a_hang_that_does_not_repeat_blames_no_case() {
    let worker = |trial: &WorkerRequest| {
        let ending = if trial.cases.len() > 1000 { "timeout 1000 " } else { "done 1 " };
        vec![answers(trial, 255, by_position(right)), ending.to_owned()]
    };
    let verdict = verdict_in(outcome(job(Language::Python, "", SUBMIT), worker));
    assert_eq!((verdict.status, verdict.failure), (Status::TooSlow, None));
}

#[test]
fn an_error_while_loading_blames_no_case() {
    let verdict = heard(run("", &["??"]), &["print 0 hello", "error 6 Oops"]);
    assert!(verdict.failure.is_none() && verdict.message.contains("before any case"));
    assert!(verdict.rows.is_empty() && verdict.output == "hello");
    assert!(!judged(right, 0, "error 6 Oops").message.contains("before any case"));
}

#[test]
fn each_ending_has_its_words() {
    for (ending, status, says) in [
        ("syntax 1 SyntaxError", "compile-error", "Line 1: SyntaxError"),
        ("syntax 2 SyntaxError", "compile-error", "Line 2: This line has curly quotes"),
        ("missing 0 solve", "compile-error", "functions: solve. Your code has no function"),
        ("error 4 KeyError: x", "runtime-error", "Line 4: KeyError: x"),
        ("returned 0 None", "runtime-error", "returned None"),
        ("stack 2 ", "runtime-error", "Line 2: Your code ran out of stack"),
        ("memory 2 ", "runtime-error", "Line 2: Your code ran out of memory"),
        ("timeout 5000 ", "too-slow", "endless loop"),
        ("done 1 ", "runtime-error", "interfered"),
        ("answers 0 11", "runtime-error", "interfered"),
        ("answers 0 2", "runtime-error", "interfered"),
    ] {
        let verdict = heard(run("a\n“b”", &["??"]), &["answers 0 ", ending]);
        assert!(
            verdict.status.into_str() == status && verdict.message.contains(says),
            "{verdict:?}"
        );
        assert_eq!(verdict.failure.is_some(), status != "compile-error");
    }
    assert!(heard(run(&"x".repeat(MAX_SOURCE + 1), &["??"]), &[]).message.contains("too long"));
}

#[test]
fn a_run_has_a_row_for_each_case_that_it_reached() {
    let replies = ["print 0 a b", "answers 0 1", "answers 0 1", "print 0 c", "error 1 Oops"];
    let verdict = heard(run("", &["00", "01", "02", "03"]), &replies);
    let rows: Vec<_> =
        verdict.rows.iter().map(|row| (row.case.actual, row.printed.as_str())).collect();
    assert_eq!(rows, [(Some(true), "a b"), (Some(true), ""), (None, "c")]);
    assert_eq!(
        (verdict.status, verdict.mistake, verdict.pattern),
        (Status::WrongAnswer, None, None)
    );
}

#[test]
fn prints_are_bounded_and_blamed_for_a_timeout() {
    let flood = format!("print 0 {}", "é".repeat(4000));
    let Verdict { output, note, .. } = heard(run("", &["??"]), &[&flood, &flood, "timeout 1 "]);
    assert!(output.ends_with("cut off.") && (MAX_OUTPUT..MAX_OUTPUT + 100).contains(&output.len()));
    assert!(note.unwrap().contains("prints"));
    assert_eq!(heard(run("", &["??"]), &[&flood, "timeout 1 "]).note, None);
    assert!(heard(run("", &["??"]), &[&flood.repeat(20)]).message.contains("interfered"));
}

#[test]
fn each_starter_holds_its_signature() {
    for language in Language::iter() {
        assert!(language.starter().contains(language.signature()));
        assert_eq!(language.into_str().parse::<Language>().ok(), Some(language));
    }
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(2000))]

    #[test]
    fn only_every_correct_answer_is_accepted(
        replies in prop::collection::vec(r"(answers 0 [01x]{0,3})|((done|print|error|syntax|stack|timeout) [0-9]{1,21} \PC{0,4})|done 1 |\PC{0,9}", 0..5)
    ) {
        let verdict = heard(run("x", &["??", "0?"]), &replies.iter().map(String::as_str).collect::<Vec<_>>());
        let answers: Vec<_> = verdict.rows.iter().map(|row| row.case.actual).collect();
        prop_assert!(verdict.status != Status::Accepted || answers == [Some(false), Some(true)]);
    }
}
