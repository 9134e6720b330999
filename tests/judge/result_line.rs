//! Reading the output of a downloaded judge.

use fair_tally_judge::Language::{Cpp, Java, Rust};
use fair_tally_judge::{Outcome, RefusalReason};

use crate::files::{CORRECT, check, judged, solution};
use crate::verdict_in;

#[test]
#[ignore = "runs a compiler"]
fn a_result_line_survives_a_terminal_and_refuses_what_it_should() {
    // This code ignores the last character, so its wrong answers are scattered and its line is long.
    let source = solution(Rust, "let num = num[..num.len() - 1].to_string() + \"0\";", CORRECT);
    let (printed, verdict) = judged(Rust, &source);
    let line = printed.lines().last().unwrap();
    assert!(
        line.len() < 4_000 && verdict.message.starts_with("Your code was wrong on 2,0"),
        "{line}"
    );
    let wrapped =
        |gap| line.as_bytes().chunks(7).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap);
    let older = line.replace("rust.1.", "rust.2.");
    let among_many = format!("{0}{line}{0}", "fair-tally[\n".repeat(100_000));
    for pasted in [
        line,
        &among_many,
        &wrapped("\r\n"),
        &wrapped(" │\n│ "),
        &format!("$ {older}\n{line}\n$ {older}"),
    ] {
        assert_eq!(
            verdict_in(check(Rust, &(source.replace('\n', "\r\n") + "\n"), pasted)),
            verdict
        );
    }
    // Another version's line is whole, but has other fields.
    let body = line["fair-tally[".len()..line.rfind('.').unwrap()].to_owned() + ".AB";
    let sum = body.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1_000_003);
    let with_another_field = format!("fair-tally[{body}.{sum}]");
    let middle = line.len() / 2;
    for (language, source, pasted, cause) in [
        (Rust, &*source, &line[..middle], RefusalReason::CutShort),
        (Rust, &source, &line[middle..], RefusalReason::CutShort),
        (Rust, &source, &line[..line.len() - 1], RefusalReason::CutShort),
        (
            Rust,
            &source,
            &format!("{}{}", &line[..middle], &line[middle + 1..]),
            RefusalReason::CutShort,
        ),
        (Rust, &source, &line.replacen(",1,", ",2,", 1), RefusalReason::CutShort),
        (Rust, &source, "Accepted", RefusalReason::NoLine),
        (Rust, &source, &"1\n".repeat(200_000), RefusalReason::NoLine),
        (Rust, &source, &with_another_field, RefusalReason::OtherCode),
        (Rust, &source.replace("!=", "=="), line, RefusalReason::OtherCode),
        (Cpp, &source, line, RefusalReason::OtherCode),
    ] {
        assert!(
            matches!(check(language, source, pasted), Outcome::Refused(no) if no.cause == cause),
            "{pasted}"
        );
    }
}

const CRASHES: &str =
    "class Solution {\n  boolean sumGame(String num) {\n    return num.charAt(2) > 0;\n  }\n}";
/// The result line that the judge for `CRASHES` prints.
const CRASH_LINE: &str = "fair-tally[java.1.e91b3fac.61fc.error.3.0.29.21392.45590]";

#[test]
fn a_result_line_from_a_file_that_was_downloaded_earlier_is_still_read() {
    let line = "fair-tally[rust.1.2f45eb8a.61fc.done.0.21392.68.12,41,48,11,175,52,509,149,5748,977,5764,143,502,52,173,13,31,33,6959.342005]";
    let verdict = verdict_in(check(Rust, "fn sum_game(num: &str) -> bool { true }", line));
    assert_eq!(verdict.mistake.unwrap().name, "Always true");
}

#[test]
fn a_crash_message_comes_from_the_run_whose_line_is_read() {
    let output = |message, line: &str| {
        format!(
            "$ java a.java\r\nRuntime error: {message}\r\nPaste all of this output into Fair Tally:\r\n{line}\r\n"
        )
    };
    let other = output("not this one", &CRASH_LINE.replace("java.1", "java.2"));
    let pasted = format!("{other}{}{other}", output("this\r\none", CRASH_LINE));
    assert_eq!(
        verdict_in(check(Java, CRASHES, &pasted)).message,
        "Line 3: Your code crashed: this one"
    );
    let without_its_line = check(Java, CRASHES, "Runtime error: this one");
    assert!(matches!(without_its_line, Outcome::Refused(no) if !no.message.contains("compile")));
}

#[test]
#[ignore = "runs a compiler"]
fn a_value_that_is_not_a_boolean_is_shown() {
    let (_, verdict) = judged(Rust, "fn sum_game(num: &str) -> i32 { 7 }");
    assert!(verdict.message.starts_with("Your function returned 7."), "{verdict:?}");
}
