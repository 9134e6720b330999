//! Downloaded judges, run with the command that the page shows.
//!
//! Start a test's name with `java_` or `cpp_` if it needs that compiler, so that it can be skipped.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use Language::{Cpp, Java, Rust};
use fair_tally_judge::*;

use crate::*;

/// Returns a one-line function body. It runs `first`, computes the balance `b` and the right marks
/// minus the left marks `q`, and then returns the expression `returns`.
pub fn body(language: Language, first: &str, returns: &str) -> String {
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

pub const CORRECT: &str = "2 * b != 9 * q";

/// Returns a solution in the shape of the editor's template, with the function on line 3.
pub fn solution(language: Language, first: &str, returns: &str) -> String {
    let (before, after) = match language {
        Java => ("class Solution {\n\n", "\n}"),
        Cpp => ("class Solution {\npublic:\n", "\n};"),
        _ => ("impl Solution {\n\n", "\n}"),
    };
    format!("{before}{} {}{after}", language.signature(), body(language, first, returns))
}

pub fn file(language: Language, source: &str, seed: u32) -> JudgeFile {
    match outcome(job(language, source, Task::Submit { seed }), |_| unreachable!()) {
        Outcome::File(file) => file,
        other => panic!("{source}: {other:?}"),
    }
}

/// A folder that holds a downloaded file.
pub struct Folder(PathBuf);

impl Folder {
    pub fn with(file: &JudgeFile) -> Folder {
        static FOLDERS: AtomicU32 = AtomicU32::new(0);
        let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("judge-{number}"));
        std::fs::create_dir_all(&path).unwrap();
        std::fs::write(path.join(&file.name), &file.text).unwrap();
        Folder(path)
    }

    /// Runs `command` in the folder, and returns everything that it prints.
    pub fn run(&self, command: &str) -> String {
        let mut shell = Command::new("sh");
        // These options make Java start faster.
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

pub fn command_for(language: Language, file: &JudgeFile) -> String {
    command(language, &file.name, System::Unix)
}

pub fn run(language: Language, file: &JudgeFile) -> String {
    Folder::with(file).run(&command_for(language, file))
}

pub fn check(language: Language, source: &str, pasted: &str) -> Outcome {
    outcome(job(language, source, Task::Check(pasted.to_owned())), |_| unreachable!())
}

pub fn judged(language: Language, source: &str) -> (String, Verdict) {
    let printed = run(language, &file(language, source, 1));
    assert!(printed.contains("fair-tally["), "{source}\n{printed}");
    let verdict = verdict_in(check(language, source, &printed));
    (printed, verdict)
}

/// Pieces of code in one language.
struct Snippets {
    /// An expression that is true if the environment variable `NAME` is set.
    is_set: &'static str,
    /// An expression that is true if the tally is `0?0?`.
    on_it: &'static str,
    length: &'static str,
    crash: &'static str,
    /// Words that the error message of `crash` must contain.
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
        "({nines} && (q % 2 != 0 || b % 9 != 0)) || (!{nines} && {CORRECT}) || ({length} > 50000 && {long})"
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

    // Code that is wrong on thousands of cases gets the same verdict as it would in the browser.
    let (printed, verdict) = with_fault("NINES", &whole_command);
    assert!(
        printed.contains("\nWrong answer.\nPaste all of this output into Fair Tally:\nfair-tally["),
        "{printed}"
    );
    assert!(
        verdict.receipt.is_some() && printed.lines().last().unwrap().len() < 2_000,
        "{printed}"
    );
    assert_eq!(Verdict { receipt: None, ..verdict }, finished(|b, q| q % 2 != 0 || b % 9 != 0));

    let (printed, verdict) = with_fault("LONG", without_compiling);
    assert!(
        verdict.pattern.unwrap().summary.contains("overflow") && printed.len() < 1_000,
        "{printed}"
    );

    let (printed, verdict) = with_fault("FLOODS", without_compiling);
    assert!(verdict.status == Status::TooSlow && printed.contains("again"), "{printed}");
    assert!(verdict.message.contains("100,000 characters"));
    assert!(printed.len() < 5_000, "{} bytes", printed.len());

    for (fault, title, status, says) in [
        ("HANGS", "Too slow", Status::TooSlow, "endless loop?"),
        ("CRASHES", "Runtime error", Status::RuntimeError, crash_name),
        ("RECURSES", "Runtime error", Status::TooSlow, "out of stack"),
    ] {
        let (printed, verdict) = with_fault(fault, without_compiling);
        assert!(printed.contains(&format!("\n{title}")), "{printed}");
        assert!(verdict.status == status && verdict.message.contains(says), "{verdict:?}");
        assert_eq!(verdict.failure.unwrap().tally.as_str(), "0?0?");
        assert_eq!(printed.contains(crash_name), fault == "CRASHES", "{printed}");
        // With only the result line, the page can't know the crash's message.
        let alone = verdict_in(check(language, &source, printed.lines().last().unwrap()));
        assert_eq!(alone.message.contains("in your terminal"), fault == "CRASHES");
        let has_line = status == Status::RuntimeError && language != Cpp;
        assert_eq!(verdict.message.starts_with("Line 3: "), has_line);
    }

    // Lines that we remove or add before the solution don't change a compile error's line number.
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

    // In a folder without the file, the compiler's error is not about the code.
    let other = file(language, &source, 2);
    let printed = Folder::with(&other).run(&command_for(language, &download));
    let Outcome::Refused(refusal) = check(language, &source, &printed) else { panic!("{printed}") };
    assert!(
        refusal.message.contains("folder") && !refusal.message.contains("compile"),
        "{printed}"
    );
}

#[test]
#[ignore = "runs a compiler"]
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
#[ignore = "runs a compiler"]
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
#[ignore = "runs a compiler"]
fn rust_that_goes_wrong_is_told_how() {
    let snippets = Snippets {
        is_set: "std::env::var_os(\"NAME\").is_some()",
        on_it: "num == \"0?0?\"",
        length: "num.len()",
        crash: "num.as_bytes()[9];",
        crash_name: "index out of bounds",
        print: "println!(\"again\"); eprintln!(\"again\");",
        recurse: "std::hint::black_box(Self::sum_game(num.clone()));",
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
