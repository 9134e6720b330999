//! The judge's cases, and its verdicts on what workers say.

mod common;

use std::collections::HashSet;

use common::{oracle, position_of, positions};
use fair_tally::judge::language::Language;
use fair_tally::judge::*;
use fair_tally::{Clerk, Position, Tally};
use proptest::prelude::*;

fn heard(cases: usize, replies: &[&str]) -> Transcript {
    let mut transcript = Transcript::new(cases);
    replies.iter().for_each(|reply| transcript.hear(reply));
    transcript
}

/// Judges a solution that is given the balance and the right marks less the left.
fn judged(solve: impl Fn(i64, i64) -> bool, finishes: usize, ending: &str) -> Report {
    let cases = Cases::for_submit(1);
    let answer = |tally: &Tally| {
        let Position { marks, balance } = Position::of(tally);
        if solve(balance, marks.right as i64 - marks.left as i64) { '1' } else { '0' }
    };
    let answers =
        format!("answers 0 {}", cases.iter().take(finishes).map(answer).collect::<String>());
    Report::of("", &cases, &heard(cases.iter().len(), &[&answers, ending]), 1500)
}

fn finished(solve: impl Fn(i64, i64) -> bool) -> Report {
    judged(solve, usize::MAX, "done 5 ")
}

fn right(balance: i64, spare: i64) -> bool {
    2 * balance != 9 * spare
}

#[test]
fn the_cases_are_exhaustive_when_short_and_come_shortest_first() {
    let cases = Cases::for_submit(1);
    let texts: Vec<&str> = cases.iter().map(Tally::as_str).collect();
    assert_eq!(cases.text().split('\n').collect::<Vec<_>>(), texts);
    assert!(texts.is_sorted_by_key(|text| text.len()) && texts.last().unwrap().len() == 100_000);
    assert_eq!(
        texts.iter().filter(|text| text.len() <= 4).collect::<HashSet<_>>().len(),
        121 + 14_641
    );
    for length in [6, 8, 10, 12] {
        let found: HashSet<_> =
            texts.iter().filter(|t| t.len() == length).map(|t| position_of(t)).collect();
        assert_eq!(found, positions(length as u64).collect());
    }
    let level =
        texts.iter().filter(|text| text.len() == 6 && position_of(text) == Position::new(1, 1, 0));
    assert!(level.collect::<HashSet<_>>().len() >= 8);
    for tally in cases.iter().filter(|tally| tally.as_str().len() <= 20) {
        assert_eq!(expected(tally), oracle(Position::of(tally), Clerk::First) == Clerk::First);
    }
    let census = Cases::census();
    let up_to = |length| texts.iter().filter(|text| text.len() <= length).count();
    assert_eq!(
        census.every_tally + census.every_position + census.constructed + census.fresh,
        texts.len()
    );
    assert_eq!(
        (census.every_tally, census.every_tally + census.every_position + 80),
        (up_to(4), up_to(12))
    );
    assert_eq!(
        census.second_wins + census.fresh / 2,
        cases.iter().filter(|tally| !expected(tally)).count()
    );
}

#[test]
fn the_longest_cases_have_every_shape() {
    let cases = Cases::for_submit(1);
    for length in [100, 5000, 100_000] {
        let long: Vec<_> =
            cases.iter().filter(|t| t.as_str().len() == length).map(Position::of).collect();
        for marks in [0, length as u64] {
            assert!(long.iter().any(|position| position.marks_left() == marks));
        }
        // The most lopsided tally is left out only where it would cost the most.
        let lopsided = Position::new(0, 0, 9 * length as i64 / 2);
        assert_eq!(long.contains(&lopsided), length < 100_000);
        assert!(long.contains(&Position::new(0, length as u64 / 2, 9 * length as i64 / 4)));
        for lean in [0, -1, 2] {
            assert!(
                long.iter()
                    .any(|position| position.lean().doubled == lean && position.balance != 0)
            );
        }
    }
}

#[test]
fn fresh_cases_follow_the_seed() {
    let text = |seed| Cases::for_submit(seed).text();
    assert!(text(1) == text(1) && text(1) != text(2));
    // Only fresh cases have this length.
    let cases = Cases::for_submit(1);
    let fresh = cases.iter().filter(|tally| [18, 40].contains(&tally.as_str().len()));
    let leans: HashSet<_> = fresh.map(|tally| Position::of(tally).lean().doubled).collect();
    assert_eq!(leans, HashSet::from([-18, -2, -1, 0, 1, 2, 18]));
}

#[test]
fn narrow_integers_are_caught() {
    let signs_in_32_bits =
        |b: i64, q: i64| (b as i32).wrapping_mul(q as i32) < 0 || 2 * b.abs() != 9 * q.abs();
    let square_in_32_bits = |b, q| ((2 * b - 9 * q) as i32).wrapping_pow(2) != 0;
    let (in_16_bits, in_8_bits) =
        (|b, q| (2 * b - 9 * q) as i16 != 0, |b, q| (2 * b - 9 * q) as i8 != 0);
    for report in [
        finished(signs_in_32_bits),
        finished(square_in_32_bits),
        finished(in_16_bits),
        finished(in_8_bits),
    ] {
        assert!(report.status == Status::WrongAnswer && report.mistake.is_none());
    }
}

#[test]
fn a_right_solution_is_accepted() {
    let report = finished(right);
    assert!(
        report.status == Status::Accepted
            && report.failure.is_none()
            && report.message.contains("5 ms")
    );
}

#[test]
fn a_wrong_answer_gives_the_shortest_case_and_the_shortest_game() {
    let report = finished(|balance, _| balance != 0);
    let failure = |text: &str, expected: bool| {
        Some(Failure { tally: text.parse().unwrap(), expected, actual: Some(!expected) })
    };
    assert_eq!((report.failure, report.playable), (failure("0?", true), failure("00??", true)));
}

#[test]
fn each_mistake_is_named_whichever_half_it_starts_from() {
    type Form = fn(i64, i64) -> bool;
    let forms: [(&str, Form); 20] = [
        ("Always true", |_, _| true),
        ("Always false", |_, _| false),
        ("Winners swapped", |b, q| !right(b, q)),
        ("Ignores the marks", |b, _| b != 0),
        ("Only counts", |_, q| q & 1 == 1),
        ("Assumes that all", |b, q| q & 1 == 1 || b != 0),
        ("Halves the marks", |b, q| b != (q >> 1) * 9),
        ("Halves the marks", |b, q| b != q / 2 * 9),
        ("Rounds 9q/2", |b, q| b != (9 * q) >> 1),
        ("Rounds 9q/2", |b, q| b != 9 * q / 2),
        ("Remainder", |b, q| (q > 0 && q & 1 == 1) || b != 9 * q / 2),
        ("Parity checked", |b, q| q * q == 1 || b != (q >> 1) * 9),
        ("Parity checked", |b, q| q * q == 1 || b != q / 2 * 9),
        ("Loses the direction on", |b, q| right(b.abs(), q.abs())),
        ("Loses the direction of", |b, q| right(b.abs(), q)),
        ("Sign flipped", |b, q| right(b, -q)),
        ("Nine for each", |b, q| q & 1 == 1 || b != 9 * q),
        ("Any multiple", |b, q| q & 1 == 1 || b.rem_euclid(9) > 0),
        ("Sees only a gap too small", |b, q| q & 1 == 1 || b < q / 2 * 9),
        ("Sees only a gap too large", |b, q| q & 1 == 1 || b > q / 2 * 9),
    ];
    for (name, form) in forms {
        assert!(finished(form).mistake.unwrap().name.starts_with(name), "{name}");
        let mirrored = finished(|b, q| form(-b, -q)).mistake.unwrap().name;
        assert!(mirrored.starts_with(name.split(" too ").next().unwrap()), "{name}");
    }
}

#[test]
fn a_mistake_is_never_guessed() {
    // Like "Ignores the marks" but for one position of length 12; or cut short.
    assert!(finished(|b, q| b != 0 && (b, q) != (54, 0)).mistake.is_none());
    let cut_short = judged(|b, _| b != 0, 15_000, "timeout 0 ");
    assert!(cut_short.status == Status::WrongAnswer && cut_short.mistake.is_none());
}

#[test]
fn a_right_search_that_runs_out_is_too_slow() {
    for (ending, of) in
        [("timeout 0 ", "time (1.5 s)"), ("stack 3 ", "stack"), ("memory 3 ", "memory")]
    {
        let report = judged(right, 15_000, ending);
        assert_eq!(
            (report.status, report.failure.is_some()),
            (Status::TooSlow, !ending.starts_with("time"))
        );
        assert_eq!(
            report.message,
            format!(
                "It was right on the 15,000 cases that it finished, then ran out of {of} at length 6."
            )
        );
    }
    assert_eq!(time_limit_ms(50), 2000);
}

#[test]
fn code_that_hangs_on_its_first_mark_is_shown_that_case() {
    for (ending, status, asks) in [
        ("timeout 0 ", Status::TooSlow, "endless loop?"),
        ("stack 3 ", Status::RuntimeError, "recursion ever stop?"),
    ] {
        let report = judged(right, 10, ending);
        assert!(report.status == status && report.message.contains(asks), "{report:?}");
        assert_eq!(report.failure.unwrap().tally.as_str(), "0?");
        assert!(judged(right, 128, ending).message.starts_with("It was right"));
    }
    for work in ["????", &"0".repeat(14)] {
        let cases = Cases::of(vec![work.parse().unwrap()]);
        let report = Report::of("", &cases, &heard(1, &["answers 0 ", "timeout 0 "]), 1000);
        assert!(report.failure.is_none() && !report.message.contains("loop"));
    }
}

#[test]
fn an_error_while_loading_blames_no_case() {
    let report = Report::of("", &Cases::for_submit(1), &heard(1, &["error 6 Oops"]), 1000);
    assert!(report.failure.is_none() && report.message.contains("before any case"));
    assert!(!judged(right, 0, "error 6 Oops").message.contains("before any case"));
}

#[test]
fn each_ending_has_its_words() {
    for (ending, status, says) in [
        ("syntax 1 oops", "compile-error", "Line 1: oops"),
        ("syntax 2 oops", "compile-error", "Line 2: This line has curly quotes"),
        ("missing 0 solve", "compile-error", "sum_game or sumGame. Found: solve."),
        ("error 4 NameError: x", "runtime-error", "Line 4: NameError: x"),
        ("returned 0 None", "runtime-error", "returned None"),
        ("stack 2 ", "runtime-error", "Line 2: Out of stack"),
        ("timeout 0 ", "too-slow", "endless loop"),
        ("done 1 ", "runtime-error", "interfered"),
        ("answers 0 11", "runtime-error", "interfered"),
        ("answers 0 2", "runtime-error", "interfered"),
    ] {
        let cases = Cases::of(vec!["??".parse().unwrap()]);
        let report = Report::of("a\n“b”", &cases, &heard(1, &["answers 0 ", ending]), 1000);
        assert!(
            report.status.name() == status && report.message.contains(says),
            "{ending}: {report:?}"
        );
        assert_eq!(report.failure.is_some(), status != "compile-error");
    }
    assert_eq!(heard(1, &["stopped 0 ", "done 0 "]).ending, Some(Ending::Stopped));
}

#[test]
fn prints_are_matched_with_their_case_and_bounded() {
    let transcript = heard(4, &["print 0 a b", "answers 0 1", "answers 0 0", "print 0 c"]);
    assert_eq!([0, 1, 2, 3].map(|case| transcript.printed_during(case)), ["a b", "", "c", ""]);
    let flood = format!("print 0 {}", "é".repeat(4000));
    let output = heard(1, &[flood.as_str(); 9]).output;
    assert!(output.ends_with("cut off.") && (MAX_OUTPUT..MAX_OUTPUT + 100).contains(&output.len()));
    assert_eq!(heard(1, &[&flood.repeat(20)]).ending, Some(Ending::Garbled));
}

#[test]
fn tidying_keeps_every_line() {
    assert_eq!(tidy("\u{feff}a\r\n\u{a0}b\rc\u{200b}\n"), "a\n b\nc\n");
}

#[test]
fn each_starter_holds_its_signature() {
    for language in Language::ALL {
        assert!(language.signature().contains("num"));
        assert!(language.starter().contains(language.signature()));
        assert!(language.solution().contains(language.signature()));
        assert_eq!(Language::named(&language.title().to_lowercase()), Some(language));
    }
}

#[test]
fn a_java_file_finds_the_method_and_keeps_line_numbers() {
    let cases = Cases::of(vec!["??".parse().unwrap(), "0?".parse().unwrap()]);
    let file = |source| java_file(source, &cases, 7);
    let classy = file("package a.b;\nimport java.\nio.*;\nclass A { char c = '{'; } /* class B { */\nclass Mine { // é }\n boolean sum_game(String s) {} }").unwrap();
    let lines: Vec<&str> = classy.lines().collect();
    assert!(
        lines[0].contains("import java. io.*;")
            && lines[0].contains(r#"forName("Mine")"#)
            && !classy.contains("package")
    );
    assert!(
        lines[4].ends_with("// \\u00e9 }")
            && classy.contains("\"??f 0?t \"")
            && classy.contains("SEED = 7L")
    );
    assert!(
        file(
            "class A { String s = \"\\\"{\", t = \"\"\"\n\"{\"\"\"; } boolean sumGame(String s) {}"
        )
        .unwrap()
        .contains("class Solution { class A")
    );
    let nested = "class A { int sumGame; Object o = A.class; { sumGame(1); }
        static class B { int sumGame(String s) { return sumGame(s); } } }";
    assert!(file(nested).unwrap().contains(r#"forName("A$B")"#));
    assert!(file("import import a; int sumGame() {}").unwrap().matches("import a").count() == 1);
    assert!(file("/**/ /*/ { */ boolean sumGame(String s) {}").is_some());
    assert_eq!(file("// sumGame(\nclass A { int sumGame; void f() { sumGame(1); } }"), None);
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn only_every_right_answer_is_accepted(
        replies in prop::collection::vec(r"(answers 0 [01x]{0,3})|((done|print|error|syntax|stack) [0-9]{1,21} \PC{0,4})|done 1 |\PC{0,9}", 0..5)
    ) {
        let cases = Cases::of(vec!["??".parse().unwrap(), "0?".parse().unwrap()]);
        let transcript = heard(2, &replies.iter().map(String::as_str).collect::<Vec<_>>());
        let report = Report::of("x", &cases, &transcript, 1000);
        prop_assert!(report.status != Status::Accepted || transcript.answers == [false, true]);
        prop_assert_eq!((0..3).map(|case| transcript.printed_during(case)).collect::<String>(), report.output);
    }

    #[test]
    fn any_java_gives_an_ascii_file_or_none(source in r#"(import |package |class |sumGame\(|[{};"'\\\n é/*]){0,14}"#) {
        prop_assert!(java_file(&source, &Cases::of(Vec::new()), 0).is_none_or(|file| file.is_ascii()));
    }
}
