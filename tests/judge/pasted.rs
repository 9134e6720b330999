//! Code that can't be judged as it was pasted. What needs a real run is in `files.rs`, and in
//! `tests/browser/judge.spec.js`.

use Language::*;
use fair_tally_judge::*;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::*;

/// The verdict on code that doesn't parse.
fn told(language: Language, source: &str) -> Verdict {
    let verdict = heard(job(language, source, SUBMIT), &["syntax 1 SyntaxError"]);
    assert_eq!(verdict.status, Status::CompileError);
    verdict
}

fn program(language: Language) -> &'static str {
    match language {
        Python => "n = int(input())\nticket = input()\nprint('Monocarp')",
        JavaScript => "var n = +readline();\nconsole.log('Monocarp');",
        TypeScript => "const text: string = require('fs').readFileSync(0);\nconsole.log(text);",
        Java => "class Main { public static void main(String[] a) { new Scanner(System.in); } }",
        Cpp => "#include <iostream>\nint main() { int n; std::cin >> n; }",
        Rust => "fn main() { let lines = std::io::stdin().lines(); }",
    }
}

#[test]
fn another_language_is_named() {
    for (chosen, written) in
        Language::iter().flat_map(|one| Language::iter().map(move |other| (one, other)))
    {
        if chosen == written || (chosen, written) == (TypeScript, JavaScript) {
            continue;
        }
        for source in [&written.starter(), program(written)] {
            let verdict = told(chosen, source);
            assert_eq!(verdict.looks_like, Some(written), "{chosen:?}: {source}");
            assert!(verdict.message.starts_with(&format!("This looks like {},", written.title())));
        }
    }
    assert_eq!(told(Python, "# bool sumGame(string)\ndef sum_game(").looks_like, None);
}

#[test]
fn a_whole_program_is_given_the_signature() {
    for language in Language::iter() {
        let message = told(language, program(language)).message;
        assert!(message.contains("standard input") && message.ends_with(language.signature()));
    }
}

/// Comments that people and browser extensions put at the top of a saved solution.
fn headers(language: Language) -> Vec<&'static str> {
    let mut headers = vec!["", "# saved by an extension\n", "// Last updated: 1/2/2026\n\n"];
    headers.extend(match language {
        Python => ["\"\"\"\n1927. Sum Game\n\"\"\"\n", "\'\'\'\nSum Game\n\'\'\'\n"],
        _ => ["/*\n1927. Sum Game\n*/\n", "// Medium\n/** Sum Game */\n"],
    });
    headers
}

#[test]
fn line_numbers_and_fences_are_named_below_any_comment() {
    for language in Language::iter() {
        let starter = language.starter();
        for header in headers(language) {
            for (first, gap) in [(1, ""), (1, ". "), (9, "\t"), (1, "\n")] {
                let lines = (first..).zip(starter.lines());
                let numbered: String =
                    lines.map(|(at, line)| format!("{at}{gap}{line}\r\n")).collect();
                let message = told(language, &format!("{header}{numbered}")).message;
                assert!(message.contains("line numbers"), "{header}{numbered}: {message}");
            }
            let fenced = told(language, &format!("{header}```\n{starter}```"));
            assert!(fenced.message.contains("Markdown"), "{header}");
        }
    }
}

#[test]
fn a_numbered_list_in_a_comment_is_not_taken_for_line_numbers() {
    for language in [Java, Cpp, Rust] {
        let source = format!("/*\n1. Count.\n2. Compare.\n*/\n{}", language.starter());
        let outcome = outcome(job(language, &source, SUBMIT), |_| unreachable!());
        assert!(matches!(outcome, Outcome::File(_)), "{outcome:?}");
    }
}

#[test]
fn a_function_that_is_commented_out_is_named() {
    let message =
        |language, source: &str, reply| heard(job(language, source, SUBMIT), &[reply]).message;
    for language in Language::iter() {
        let starter = language.starter();
        let (each_line, block) = match language {
            Python => ("# ", format!("\'\'\'\n{starter}\'\'\'")),
            _ => ("// ", format!("/*\n{starter}*/")),
        };
        let by_line: String = starter.lines().map(|line| format!("{each_line}{line}\n")).collect();
        for source in [&by_line, &block] {
            let message = message(language, source, "missing 0 ");
            assert!(message.contains("inside a comment"), "{source}: {message}");
        }
        let only_mentioned = format!("{each_line}Later: write sumGame(num) here");
        assert!(message(language, &only_mentioned, "missing 0 ").contains("no function"));
    }
    let still_called = "\n// const sumGame = (num) => true;\nsumGame('00');";
    let undefined = "error 3 ReferenceError: sumGame is not defined";
    assert!(
        message(JavaScript, still_called, undefined).starts_with("Line 2: Your function is inside")
    );
    let beside_a_live_one = "# def sum_game(num): pass\n@timed\ndef sum_game(num): pass";
    let undefined = "error 2 NameError: name 'timed' is not defined";
    assert!(message(Python, beside_a_live_one, undefined).contains("timed was never set"));
}

#[test]
fn a_typescript_namespace_is_blamed_only_when_it_is_the_cause() {
    let verdict = |source: &str, replies: &[&str]| heard(job(TypeScript, source, SUBMIT), replies);
    let function = TypeScript.starter();
    for declaration in ["namespace Worth {}", "export module Worth {}", "namespace Worth.Of {}"] {
        let source = format!("\n{declaration}\n{function}");
        for error in ["Worth is not defined", "Can't find variable: Worth"] {
            let told =
                verdict(&source, &["answers 0 ", &format!("error 4 ReferenceError: {error}")]);
            assert_eq!(told.status, Status::CompileError);
            assert!(
                told.message
                    .starts_with("Line 2: The judge does not support TypeScript namespaces")
            );
        }
        let unrelated =
            verdict(&source, &["answers 0 ", "error 4 ReferenceError: gap is not defined"]);
        assert!(!unrelated.message.contains("namespace"));
    }
    let inside = verdict(&format!("namespace Game {{ export {function} }}"), &["missing 0 "]);
    assert!(inside.message.contains("out of the namespace Game"));
}

#[test]
fn a_literal_from_another_language_is_translated() {
    for (language, error, advice) in [
        (Python, "NameError: name 'true' is not defined", "Write True instead"),
        (Python, "NameError: name 'false' is not defined", "Write False instead"),
        (Python, "NameError: name 'null' is not defined", "Write None instead"),
        (JavaScript, "ReferenceError: True is not defined", "Write true instead"),
        (TypeScript, "ReferenceError: Can't find variable: False", "Write false instead"),
        (Python, "NameError: name 'truth' is not defined", "truth was never set"),
    ] {
        let replies = ["answers 0 ", &format!("error 2 {error}")];
        let message = heard(job(language, &language.starter(), SUBMIT), &replies).message;
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn what_cannot_compile_is_told_its_own_line_before_any_download() {
    let method =
        "class Solution {\n  boolean sumGame(String num) {\n    if (true) {\n      return true;\n";
    for (language, source, says) in [
        (Java, &*format!("{method}    return false;\n  }}\n}}"), "Line 3: This { is never closed"),
        (Java, &format!("{method}    }}\n  }}"), "Line 1: This { is never closed"),
        (Java, &format!("{method}    }}\n  }}\n}}\n}}"), "Line 8: This } has no opening"),
        (Cpp, "bool sumGame(string num) {\n  return (1;\n}", "Line 2: This ( is never closed"),
        (Rust, "fn sum_game(num: &str) -> bool {\n  num == “?”\n}", "Line 2: This line has curly"),
        (Java, "// sumGame(\nclass A { void f() { sumGame(1); } }", "Your code has no function"),
        (Java, "\nboolean sumGame(char[] num) {}", "Line 2: The function must take the tally"),
        (
            Rust,
            "fn sum_game(a: &str, n: u8) -> bool {}",
            "Line 1: The function must take the tally",
        ),
        (Java, "boolean sumGame(List<String> num) {}", "Line 1: The function must take the tally"),
        (Java, "boolean sumGame(String... num) {}", "Line 1: The function must take the tally"),
        (Java, "void sumGame(String num) {}", "Line 1: The function must take the tally"),
        (Rust, "fn sum_game(a: &str) -> String {}", "Line 1: The function must take the tally"),
    ] {
        let message = told(language, source).message;
        assert!(message.starts_with(says), "{source}: {message}");
    }
}

#[test]
fn every_line_in_the_way_is_told_at_once() {
    let version = "class Solution {\n  bool sumGame(string num) { return true; }\n};\n";
    let java = "import my.Log;\nimport my.Idle;\nboolean sumGame(String num) {\n  Log.say(num);\n  return Log.ok(“a”)\n    || Log.ok();\n}";
    let rust = "mod tools;\nuse my::{idle, timed};\nfn sum_game(num: &str) -> bool {\n  timed();\n  tools::solve(num)\n}";
    for (language, source, starts) in [
        (Cpp, &*version.repeat(2), &["Line 4: Solution is defined twice, on lines 1 and 4."][..]),
        (
            Java,
            java,
            &["Line 4: Log is imported on line 1", "Line 5: This line has curly", "Line 6: Log"],
        ),
        (
            Rust,
            rust,
            &["Line 4: timed is imported on line 2", "Line 5: tools is imported on line 1"],
        ),
    ] {
        let message = told(language, source).message;
        assert_eq!(message.lines().count(), starts.len(), "{message}");
        assert!(
            message.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
            "{message}"
        );
    }
}

#[test]
fn brackets_in_comments_and_literals_are_no_brackets() {
    for (language, aside) in [
        (
            Java,
            "/**/ /*/ { */ char c = '{', d = '\\''; String s = \"\\\"{“\", t = \"\"\"\n\"{\"\"\";",
        ),
        (Cpp, "int n = 100'000; char c = '('; auto s = R\"x(\")x\";\n#define OPEN \\\n (\n// {"),
        (Cpp, "# if 0\nstep 1) add;\n# endif"),
        (Cpp, "#ifdef LOCAL\n#include \"debug.h\"\n#endif"),
        (
            Rust,
            "/* /* */ { */ fn f<'a>(s: &'a str) { 'x: loop { ('{', b'\\'', 'é', r#\"\"{\"#, \"\n(\") } }",
        ),
    ] {
        let source = format!("{aside}\n{}", language.starter());
        assert!(
            matches!(outcome(job(language, &source, SUBMIT), |_| unreachable!()), Outcome::File(_)),
            "{source}"
        );
    }
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(400))]

    #[test]
    fn any_text_gives_a_file_or_a_verdict(
        language in prop::sample::select(&[Java, Cpp, Rust][..]),
        source in r##"(import |package |use |class |impl |mod |fn |main\(\)|sumGame|\(String a: b\)-> bool|\{\}|#include|[Rr{}();=<"'#\\\n é/*]){0,12}"##,
    ) {
        let outcome = outcome_of(job(language, &source, SUBMIT), |_| unreachable!());
        prop_assert!(!matches!(outcome, Outcome::Refused(_)));
    }
}
