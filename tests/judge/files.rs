//! Downloaded judges, run by the command that the page shows, and their result lines.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use Language::{Cpp, Java, Rust};
use fair_tally::judge::*;

use crate::*;

/// A function's body, on one line, that has the balance `b` and the right marks less the left `q`.
fn body(language: Language, first: &str, returns: &str) -> String {
    let count = match language {
        Java => {
            "int b = 0, q = 0; for (int i = 0; i < num.length(); i++) { int side = 2 * i < num.length() ? 1 : -1; if (num.charAt(i) == '?') q -= side; else b += side * (num.charAt(i) - '0'); }"
        }
        Cpp => {
            "int b = 0, q = 0, i = 0; std::string_view all = num; for (char c : all) { int side = 2 * i++ < int(all.size()) ? 1 : -1; if (c == '?') q -= side; else b += side * (c - '0'); }"
        }
        _ => {
            "let (mut b, mut q) = (0_i64, 0_i64); for (i, c) in num.bytes().enumerate() { let side = if 2 * i < num.len() { 1 } else { -1 }; if c == b'?' { q -= side } else { b += side * (c - b'0') as i64 } }"
        }
    };
    format!("{{ {first} {count} return {returns}; }}")
}

const RIGHT: &str = "2 * b != 9 * q";

/// As the editor starts it, with the function on line 3.
fn solution(language: Language, first: &str, returns: &str) -> String {
    let (before, after) = match language {
        Java => ("class Solution {\n\n", "\n}"),
        Cpp => ("class Solution {\npublic:\n", "\n};"),
        _ => ("impl Solution {\n\n", "\n}"),
    };
    format!("{before}{} {}{after}", language.signature(), body(language, first, returns))
}

fn file(language: Language, source: &str, seed: u32) -> File {
    match outcome(job(language, source, Task::Submit { seed }), |_| unreachable!()) {
        Outcome::File(file) => file,
        other => panic!("{source}: {other:?}"),
    }
}

/// All that the file's command prints.
fn run(File { name, command, text }: &File) -> String {
    static FOLDERS: AtomicU32 = AtomicU32::new(0);
    let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("judge-{number}"));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(name), text).unwrap();
    // The quickest start that Java has.
    let mut shell = Command::new("sh");
    shell.env("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    let output = shell.args(["-c", command]).current_dir(&folder).output().unwrap();
    std::fs::remove_dir_all(folder).unwrap();
    let printed = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    assert_eq!(output.status.success(), printed.contains("\nAccepted"), "{printed}");
    printed
}

fn check(language: Language, source: &str, pasted: &str) -> Outcome {
    outcome(job(language, source, Task::Check(pasted.to_owned())), |_| unreachable!())
}

fn judged(language: Language, source: &str) -> (String, Verdict) {
    let printed = run(&file(language, source, 1));
    assert!(printed.contains("fair-tally["), "{source}\n{printed}");
    let verdict = verdict_in(check(language, source, &printed));
    (printed, verdict)
}

/// `BODY` stands for a right body.
fn assert_accepted(language: Language, sources: &[&str]) {
    for source in sources {
        let (printed, verdict) =
            judged(language, &source.replace("BODY", &body(language, "", RIGHT)));
        assert_eq!(verdict.status, Status::Accepted, "{source}\n{printed}");
        assert!(printed.len() < 3_000 && !printed.contains("warning"), "{printed}");
    }
}

#[test]
fn java_is_taken_as_people_write_it() {
    assert_accepted(
        Java,
        &[
            "package a.b;\r\nimport java.\nio.*;\n// déjà\npublic class SumGame1927 { List<File> x = new ArrayList<>();\n private int sum_game(String s, int n) { return 0; }\n public boolean sumGame(String num) BODY\n public static void main(String[] a) { new Scanner(System.in).next(); } }",
            "public class Main { private class Outer { private class Solution { private Solution() {} private boolean sumGame(String num) BODY } } }",
            "import java.io.*;\nstatic int sum_game(String num) { for (String c : num.split(\"\")) if (c.matches(\"[?]\")) System.out.println(c); return help(num) ? 1 : 0; }\nstatic boolean help(String num) BODY // bare",
            "class Solution { final Predicate<String> sumGame = num -> BODY; }",
        ],
    );
}

#[test]
fn cpp_is_taken_as_people_write_it() {
    assert_accepted(Cpp, &[
        "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\n#define count 1\nnamespace lc { class Outer { class Game {\n bool sumGame(string& num); }; };\n}\nbool lc::Outer::Game::sumGame(string& num) { return [](string num) BODY(num); }\nsigned main() { string s; cin >> s; }".replace("BODY", &body(Cpp, "", RIGHT).replace("int(all", "long(all")).as_str(),
        "static auto fast = [] { ios::sync_with_stdio(false); return 0; }();\nbool help(char* num) BODY\nint sumGame(char* num) { unordered_map<int, vector<int>> seen; for (char* c = num; *c; c++) { cout << *c << endl; printf(\"%c\", *c); } return help(num); } // C",
        "#include <string>\nint count = 0;\nstruct Solution { std::function<bool(std::string)> sumGame = [](std::string num) { count++; BODY }; };",
    ]);
}

#[test]
fn rust_is_taken_as_people_write_it() {
    assert_accepted(
        Rust,
        &[
            "//! Mine\n#![allow(dead_code)]\nuse std::collections::HashMap;\nuse super::Solution;\nimpl Solution { fn help(num: &str) -> bool BODY }\nimpl Solution { pub fn sum_game(num: String) -> bool { for c in num.chars() { println!(\"{c}\"); } HashSet::<u8>::new(); Self::help(&num) } }\nfn main() { panic!() }\n#[cfg(test)] mod tests { use super::*; }",
            "mod outer { mod inner { #[derive(Debug)] struct Game { n: u8 } impl Game { fn new() -> Self { Game { n: 0 } } fn sumGame(&self, num: &str) -> bool BODY } } }",
        ],
    );
    // With no edition named, as a bare `rustc` has it.
    let source = format!(
        "fn sum_game<'a>(num: &'a str) -> bool {}",
        body(Rust, "print!(\"{}\", u8::try_from(num.len()).is_ok());", RIGHT)
    );
    let mut file = file(Rust, &source, 1);
    file.command = file.command.replace(" --edition 2021", "");
    let printed = run(&file);
    assert!(printed.contains("\nAccepted") && printed.len() < 1_000, "{printed}");
}

/// The snippets are for being on the tally `0?0?`, for its length, for a crash, for deep recursion
/// and for copying the tally once for each character.
fn goes_wrong(language: Language, [on_it, length, crash, dive, copy]: [&str; 5]) {
    // Wrong on thousands of cases, it gets just what it would in the browser.
    let source = solution(language, "", "q % 2 != 0 || b % 9 != 0");
    let (printed, verdict) = judged(language, &source);
    assert!(printed.contains("Wrong answer on 09\nExpected true, but got false"), "{printed}");
    assert!(
        verdict.receipt.is_some() && printed.lines().last().unwrap().len() < 1_000,
        "{printed}"
    );
    assert_eq!(Verdict { receipt: None, ..verdict }, finished(|b, q| q % 2 != 0 || b % 9 != 0));

    let (printed, verdict) =
        judged(language, &solution(language, "", &format!("{length} > 50000 || {RIGHT}")));
    assert!(printed.contains(&format!("Wrong answer on {}\n", verdict.failure.unwrap().tally)));

    let stuck = format!("while ({on_it}) {{}}");
    for (first, title, status, says) in [
        (stuck.as_str(), "Too slow", Status::TooSlow, "endless loop?"),
        (
            &format!("if ({on_it}) {{ {crash} }}"),
            "Runtime error",
            Status::RuntimeError,
            "It crashed",
        ),
        (&format!("if ({on_it}) {{ {dive} }}"), "Runtime error", Status::TooSlow, "out of stack"),
    ] {
        let (printed, verdict) = judged(language, &solution(language, first, RIGHT));
        assert!(printed.contains(&format!("{title} on 0?0?\n")), "{printed}");
        assert!(verdict.status == status && verdict.message.contains(says), "{verdict:?}");
        assert_eq!(verdict.failure.unwrap().tally.as_str(), "0?0?");
        let has_line = status == Status::RuntimeError && language != Cpp;
        assert_eq!(verdict.message.starts_with("Line 3: "), has_line);
    }

    let (_, verdict) = judged(language, &solution(language, copy, RIGHT));
    // Its note rests on a clock, so `verdicts.rs` checks that with made-up times.
    assert_eq!(verdict.status, Status::Accepted, "{verdict:?}");

    let source = solution(language, "", "nope");
    let printed = run(&file(language, &source, 1));
    assert!(printed.contains(":3:") && printed.contains("nope"), "{printed}");
    assert!(
        matches!(check(language, &source, &printed), Outcome::Refused(no) if no.message.contains("didn't compile"))
    );
}

#[test]
fn java_that_goes_wrong_is_told_how() {
    let copy = "char[] rest = num.toCharArray(); for (int n = rest.length / 2; n > 0; n -= 2) System.arraycopy(rest, 1, rest, 0, 2 * n - 1);";
    goes_wrong(
        Java,
        ["num.equals(\"0?0?\")", "num.length()", "num.charAt(9);", "sumGame(num);", copy],
    );
}

#[test]
fn cpp_that_goes_wrong_is_told_how() {
    let copy = "for (string rest = num; !rest.empty();) rest = rest.substr(1, rest.size() - 2);";
    goes_wrong(
        Cpp,
        ["num == \"0?0?\"", "num.size()", "*(volatile int*) 0 = 1;", "sumGame(num);", copy],
    );
}

#[test]
fn rust_that_goes_wrong_is_told_how() {
    let copy =
        "let mut rest = num.clone(); while !rest.is_empty() { rest = rest[2..].to_string(); }";
    goes_wrong(
        Rust,
        [
            "num == \"0?0?\"",
            "num.len()",
            "num.as_bytes()[9];",
            "Self::sum_game(num.clone());",
            copy,
        ],
    );
}

#[test]
fn each_download_has_a_name_of_its_own() {
    for language in [Java, Cpp, Rust] {
        let [one, other] = [1, 2].map(|seed| file(language, &language.starter(), seed));
        assert!(one.name != other.name && one.command.contains(&one.name));
    }
}

#[test]
fn a_result_line_survives_a_terminal_and_refuses_what_it_should() {
    // It skips the last character, so its answers follow no order of the cases.
    let source = solution(Rust, "let num = num[..num.len() - 1].to_string() + \"0\";", RIGHT);
    let (printed, verdict) = judged(Rust, &source);
    let line = printed.lines().last().unwrap();
    assert!(line.len() < 1_000 && verdict.message.starts_with("Wrong on 2,0"), "{line}");
    let wrapped =
        |gap| line.as_bytes().chunks(7).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap);
    let older = line.replace("rust.1.", "rust.2.");
    for pasted in
        [line, &wrapped("\r\n"), &wrapped(" │\n│ "), &format!("$ {older}\n{line}\n$ {older}")]
    {
        assert_eq!(
            verdict_in(check(Rust, &(source.replace('\n', "\r\n") + "\n"), pasted)),
            verdict
        );
    }
    let middle = line.len() / 2;
    for (language, source, pasted, cause) in [
        (Rust, &*source, &line[..middle], Cause::CutShort),
        (Rust, &source, &line[middle..], Cause::CutShort),
        (Rust, &source, &line[..line.len() - 1], Cause::CutShort),
        (Rust, &source, &format!("{}{}", &line[..middle], &line[middle + 1..]), Cause::CutShort),
        (Rust, &source, "Accepted", Cause::NoLine),
        (Rust, &source.replace("!=", "=="), line, Cause::OtherCode),
        (Cpp, &source, line, Cause::OtherCode),
    ] {
        assert!(
            matches!(check(language, source, pasted), Outcome::Refused(no) if no.cause == cause),
            "{pasted}"
        );
    }
}
