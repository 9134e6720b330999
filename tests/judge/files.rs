//! Downloaded judges, run by the command that the page shows, and their result lines.
//!
//! Start a test's name with `java_` or `cpp_` if it needs that compiler, so that it can be skipped.

use std::path::{Path, PathBuf};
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

fn file(language: Language, source: &str, seed: u32) -> JudgeFile {
    match outcome(job(language, source, Task::Submit { seed }), |_| unreachable!()) {
        Outcome::File(file) => file,
        other => panic!("{source}: {other:?}"),
    }
}

/// A folder that holds a downloaded file.
struct Folder(PathBuf);

impl Folder {
    fn with(file: &JudgeFile) -> Folder {
        static FOLDERS: AtomicU32 = AtomicU32::new(0);
        let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("judge-{number}"));
        std::fs::create_dir_all(&path).unwrap();
        std::fs::write(path.join(&file.name), &file.text).unwrap();
        Folder(path)
    }

    /// All that `command` prints.
    fn run(&self, command: &str) -> String {
        let mut shell = Command::new("sh");
        // The quickest start that Java has.
        shell.env("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        let output = shell.args(["-c", command]).current_dir(&self.0).output().unwrap();
        let printed =
            String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        assert_eq!(output.status.success(), printed.contains("\nAccepted"), "{printed}");
        printed
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

fn command_for(language: Language, file: &JudgeFile) -> String {
    command(language, &file.name, System::Unix)
}

fn run(language: Language, file: &JudgeFile) -> String {
    Folder::with(file).run(&command_for(language, file))
}

fn check(language: Language, source: &str, pasted: &str) -> Outcome {
    outcome(job(language, source, Task::Check(pasted.to_owned())), |_| unreachable!())
}

fn judged(language: Language, source: &str) -> (String, Verdict) {
    let printed = run(language, &file(language, source, 1));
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
    let file = file(Rust, &source, 1);
    let printed = Folder::with(&file).run(&command_for(Rust, &file).replace(" --edition 2021", ""));
    assert!(printed.contains("\nAccepted") && printed.len() < 1_000, "{printed}");
}

#[test]
fn java_is_not_stopped_by_what_it_does_not_use() {
    assert_accepted(
        Java,
        &[
            "import org.acme.Stopwatch;\nimport javafx.util.Pair;\nimport static org.junit.Assert.*;\n@Puzzle(id = 1927) public class Solution {\n @Timed public boolean sumGame(String num) { return new Pair<>(help(num), 0).getKey(); }\n boolean help(String num) BODY\n @Test void test() { assertTrue(new Stopwatch()); }\n public static void main(String[] a) { test(); } }\nclass Checks extends Suite {}",
            "class Pair implements Comparable<Pair> { int a; public int compareTo(Pair b) { return a; } }\nclass Solution { int a = new Pair().a; boolean sumGame(String num) BODY }",
        ],
    );
}

#[test]
fn cpp_is_not_stopped_by_what_it_does_not_use() {
    assert_accepted(
        Cpp,
        &[
            "#include \"stdafx.h\"\n# include <acme/test.h> // mine\nusing namespace acme;\n#define HELP help\nstruct P { int a; };\nbool operator==(P, P) { return true; }\nstruct Once { int a; } once;\nenum { ONE };\nbool help(string num) BODY\nvoid show(Tree* tree) {}\nclass Solution { void test() { check(); }\npublic:\n bool sumGame(string num) { return P{ONE} == P{once.a} && ranges::count(num, 'x') == 0 && HELP(num); } };\nTEST(Game, Small) { EXPECT(1); }\nint main() { show(plant()); }",
        ],
    );
    // The class is in another file. Code that needs no more than C++17 builds as that.
    let source =
        format!("#include \"all.h\"\nbool Solution::sumGame(string num) {}", body(Cpp, "", RIGHT));
    let file = file(Cpp, &source, 1);
    let printed = Folder::with(&file).run(&command_for(Cpp, &file).replace("c++20", "c++17"));
    assert!(printed.contains("\nAccepted"), "{printed}");
}

#[test]
fn rust_is_not_stopped_by_what_it_does_not_use() {
    assert_accepted(
        Rust,
        &[
            "pub mod slow;\n#[macro_use] extern crate acme;\nuse acme::{a, b::C};\nuse std::{cmp, fmt};\npub struct Solution;\nimpl Solution { pub fn sum_game(num: String) -> bool BODY }\nimpl super::Solution for Solution { fn sum_game(num: String) -> bool { Self::sum_game(num) } }\nfn demo() { a(C) }\nfn main() { demo(); slow::run(); }",
            "impl crate::Solution { pub fn sum_game(num: String) -> bool BODY }",
        ],
    );
}

/// Pieces of code in one language.
struct Snippets {
    /// Whether the environment has the variable `NAME`.
    is_set: &'static str,
    /// Whether the tally is `0?0?`.
    on_it: &'static str,
    length: &'static str,
    crash: &'static str,
    /// What the output calls that crash.
    crash_name: &'static str,
    recurse: &'static str,
    print: &'static str,
}

fn goes_wrong(language: Language, snippets: Snippets) {
    let Snippets { is_set, on_it, length, crash, crash_name, recurse, print } = snippets;
    // Compiling is slow, so one file has every fault, and a variable turns each on.
    let [nines, long, hangs, crashes, recurses, floods] =
        ["NINES", "LONG", "HANGS", "CRASHES", "RECURSES", "FLOODS"]
            .map(|name| is_set.replace("NAME", name));
    let first = format!(
        "while ({floods}) {{ {print} }} while ({on_it} && {hangs}) {{}} if ({on_it} && {crashes}) {{ {crash} }} if ({on_it} && {recurses}) {{ {recurse} }}"
    );
    let returns = format!(
        "({nines} && (q % 2 != 0 || b % 9 != 0)) || (!{nines} && {RIGHT}) || ({length} > 50000 && {long})"
    );
    let source = solution(language, &first, &returns);
    let download = file(language, &source, 1);
    let folder = Folder::with(&download);
    let whole_command = command_for(language, &download);
    let without_compiling = whole_command.rsplit("&& ").next().unwrap();
    let with_fault = |fault: &str, command: &str| {
        let printed = folder.run(&format!("export {fault}=1; {command}"));
        let verdict = verdict_in(check(language, &source, &printed));
        (printed, verdict)
    };

    // Wrong on thousands of cases, it gets just what it would in the browser.
    let (printed, verdict) = with_fault("NINES", &whole_command);
    assert!(printed.contains("Wrong answer on 09\nExpected true, but got false"), "{printed}");
    assert!(
        verdict.receipt.is_some() && printed.lines().last().unwrap().len() < 2_000,
        "{printed}"
    );
    assert_eq!(Verdict { receipt: None, ..verdict }, finished(|b, q| q % 2 != 0 || b % 9 != 0));

    let (printed, verdict) = with_fault("LONG", without_compiling);
    let tally = verdict.failure.unwrap().tally.to_string();
    let cut_short = format!("Wrong answer on {}... ({} characters)\n", &tally[..60], tally.len());
    assert!(printed.contains(&cut_short) && printed.len() < 1_000, "{printed}");

    let (printed, verdict) = with_fault("FLOODS", without_compiling);
    assert!(verdict.status == Status::TooSlow && printed.contains("again"), "{printed}");
    assert!(printed.len() < 5_000, "{} bytes", printed.len());

    for (fault, title, status, says) in [
        ("HANGS", "Too slow", Status::TooSlow, "endless loop?"),
        ("CRASHES", "Runtime error", Status::RuntimeError, "It crashed"),
        ("RECURSES", "Runtime error", Status::TooSlow, "out of stack"),
    ] {
        let (printed, verdict) = with_fault(fault, without_compiling);
        assert!(printed.contains(&format!("{title} on 0?0?\n")), "{printed}");
        assert!(verdict.status == status && verdict.message.contains(says), "{verdict:?}");
        assert_eq!(verdict.failure.unwrap().tally.as_str(), "0?0?");
        assert_eq!(printed.contains(crash_name), fault == "CRASHES", "{printed}");
        let has_line = status == Status::RuntimeError && language != Cpp;
        assert_eq!(verdict.message.starts_with("Line 3: "), has_line);
    }

    // The lines that are left out or added before it don't shift the error.
    let left_out = match language {
        Java => "import my.\nTimer;\n@Timed(\n1)",
        Cpp => "#ifdef MINE\n#include \"mine.h\"\n#endif\nint main() {}",
        _ => "mod mine;\nfn main() {\nmine::test();\n}",
    };
    let source = format!("{left_out}\n{}", solution(language, "", "nope"));
    let download = file(language, &source, 1);
    assert!(download.text.starts_with("/* Make fixes in the Fair Tally page"));
    let printed = run(language, &download);
    assert!(printed.contains(":7:") && printed.contains("nope"), "{printed}");
    assert!(
        matches!(check(language, &source, &printed), Outcome::Refused(no) if no.message.contains("didn't compile"))
    );
}

#[test]
fn java_that_goes_wrong_is_told_how() {
    let snippets = Snippets {
        is_set: "System.getenv().containsKey(\"NAME\")",
        on_it: "num.equals(\"0?0?\")",
        length: "num.length()",
        crash: "num.charAt(9);",
        crash_name: "StringIndexOutOfBoundsException",
        print: "System.out.println(\"again\");",
        recurse: "sumGame(num);",
    };
    goes_wrong(Java, snippets);
}

#[test]
fn cpp_that_goes_wrong_is_told_how() {
    let snippets = Snippets {
        is_set: "getenv(\"NAME\")",
        on_it: "num == \"0?0?\"",
        length: "num.size()",
        crash: "*(volatile int*) 0 = 1;",
        crash_name: "a bad index or pointer (SIGSEGV)",
        print: "puts(\"again\");",
        recurse: "sumGame(num);",
    };
    goes_wrong(Cpp, snippets);
}

#[test]
fn rust_that_goes_wrong_is_told_how() {
    let snippets = Snippets {
        is_set: "std::env::var_os(\"NAME\").is_some()",
        on_it: "num == \"0?0?\"",
        length: "num.len()",
        crash: "num.as_bytes()[9];",
        crash_name: "index out of bounds",
        print: "println!(\"again\"); eprintln!(\"again\");",
        recurse: "Self::sum_game(num.clone());",
    };
    goes_wrong(Rust, snippets);
}

#[test]
fn each_download_has_a_name_of_its_own() {
    for language in [Java, Cpp, Rust] {
        let [one, other] = [1, 2].map(|seed| file(language, &language.starter(), seed));
        assert!(one.name != other.name && command_for(language, &one).contains(&one.name));
    }
}

#[test]
fn a_result_line_survives_a_terminal_and_refuses_what_it_should() {
    // It skips the last character, so its answers follow no order of the cases.
    let source = solution(Rust, "let num = num[..num.len() - 1].to_string() + \"0\";", RIGHT);
    let (printed, verdict) = judged(Rust, &source);
    let line = printed.lines().last().unwrap();
    assert!(line.len() < 4_000 && verdict.message.starts_with("Wrong on 2,0"), "{line}");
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
