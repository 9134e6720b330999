//! Correct Java, C++ and Rust, as people write it, is accepted by the downloaded judge.
//!
//! Start a test's name with `java_` or `cpp_` if it needs that compiler, so that it can be skipped.

use fair_tally_judge::Language::{self, Cpp, Java, Rust};
use fair_tally_judge::Status;

use crate::files::{CORRECT, Folder, body, command_for, file, judged, run};

/// Checks that each source is accepted. In a source, `BODY` stands for a correct function body.
fn assert_accepted(language: Language, sources: &[&str]) {
    for source in sources {
        let (printed, verdict) =
            judged(language, &source.replace("BODY", &body(language, "", CORRECT)));
        assert_eq!(verdict.status, Status::Accepted, "{source}\n{printed}");
        assert!(printed.len() < 3_000 && !printed.contains("warning"), "{printed}");
    }
}

#[test]
#[ignore = "runs a compiler"]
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
#[ignore = "runs a compiler"]
fn cpp_is_taken_as_people_write_it() {
    assert_accepted(Cpp, &[
        "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\n#define count 1\nnamespace lc { class Outer { class Game {\n bool sumGame(string& num); }; };\n}\nbool lc::Outer::Game::sumGame(string& num) { return [](string num) BODY(num); }\nsigned main() { string s; cin >> s; }".replace("BODY", &body(Cpp, "", CORRECT).replace("int(all", "long(all")).as_str(),
        "static auto fast = [] { ios::sync_with_stdio(false); return 0; }();\nbool help(char* num) BODY\nint sumGame(char* num) { unordered_map<int, vector<int>> seen; for (char* c = num; *c; c++) { cout << *c << endl; printf(\"%c\", *c); } return help(num); } // C",
        "#include <string>\nint count = 0;\nstruct Solution { std::function<bool(std::string)> sumGame = [](std::string num) { count++; BODY }; };",
    ]);
}

#[test]
#[ignore = "runs a compiler"]
fn rust_is_taken_as_people_write_it() {
    assert_accepted(
        Rust,
        &[
            "//! Mine\n#![allow(dead_code)]\nuse std::collections::HashMap;\nuse super::Solution;\nimpl Solution { fn help(num: &str) -> bool BODY }\nimpl Solution { pub fn sum_game(num: String) -> bool { for c in num.chars() { println!(\"{c}\"); } HashSet::<u8>::new(); Self::help(&num) } }\nfn main() { panic!() }\n#[cfg(test)] mod tests { use super::*; }",
            "mod outer { mod inner { #[derive(Debug)] struct Game { n: u8 } impl Game { fn new() -> Self { Game { n: 0 } } fn sumGame(&self, num: &str) -> bool BODY } } }",
        ],
    );
    // The file also compiles in edition 2015, which `rustc` uses if no edition is named.
    let source = format!(
        "fn sum_game<'a>(num: &'a str) -> bool {}",
        body(Rust, "print!(\"{}\", u8::try_from(num.len()).is_ok());", CORRECT)
    );
    let file = file(Rust, &source, 1);
    let printed = Folder::with(&file).run(&command_for(Rust, &file).replace(" --edition 2021", ""));
    assert!(printed.contains("\nAccepted") && printed.len() < 1_000, "{printed}");
}

#[test]
#[ignore = "runs a compiler"]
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
#[ignore = "runs a compiler"]
fn cpp_is_not_stopped_by_what_it_does_not_use() {
    assert_accepted(
        Cpp,
        &[
            "#include \"stdafx.h\"\n# include <acme/test.h> // mine\nusing namespace acme;\n#define HELP help\nstruct P { int a; };\nbool operator==(P, P) { return true; }\nstruct Once { int a; } once;\nenum { ONE };\nbool help(string num) BODY\nvoid show(Tree* tree) {}\nclass Solution { void test() { check(); }\npublic:\n bool sumGame(string num) { return P{ONE} == P{once.a} && ranges::count(num, 'x') == 0 && HELP(num); } };\nTEST(Game, Small) { EXPECT(1); }\nint main() { show(plant()); }",
        ],
    );
    // The class is in another file. Code that needs no more than C++17 builds as that.
    let source = format!(
        "#include \"all.h\"\nbool Solution::sumGame(string num) {}",
        body(Cpp, "", CORRECT)
    );
    let file = file(Cpp, &source, 1);
    let printed = Folder::with(&file).run(&command_for(Cpp, &file).replace("c++2b", "c++17"));
    assert!(printed.contains("\nAccepted"), "{printed}");
}

#[test]
#[ignore = "runs a compiler"]
fn rust_is_not_stopped_by_what_it_does_not_use() {
    assert_accepted(
        Rust,
        &[
            "pub mod slow;\n#[macro_use] extern crate acme;\nuse acme::{a, b::C};\nuse std::{cmp, fmt};\npub struct Solution;\nimpl Solution { pub fn sum_game(num: String) -> bool BODY }\nimpl super::Solution for Solution { fn sum_game(num: String) -> bool { Self::sum_game(num) } }\nfn demo() { a(C) }\nfn main() { demo(); slow::run(); }",
            "impl crate::Solution { pub fn sum_game(num: String) -> bool BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn java_that_compiles_by_itself_keeps_everything_but_main() {
    assert_accepted(
        Java,
        &[
            // Only the library calls `applyAsInt` and `toString`.
            "import javax.swing.Icon;\nclass Solution implements IntUnaryOperator { Icon icon;\n public int applyAsInt(int c) { return c; }\n public String toString() { return \"\"; }\n public boolean sumGame(String num) { return help(this + num.chars().map(this).mapToObj(Character::toString).collect(Collectors.joining())); }\n boolean help(String num) BODY }\nclass Demo { public static void main(String[] a) { Missing.run(); } }",
            "class Solution { boolean sumGame(String num) BODY\n public static void main(String[] a) {} }\nclass Demo { void run() { Solution.main(null); } }",
            // A foreign import turns trimming on, and the interface's method still stays.
            "import javafx.util.Pair;\nclass Solution implements Runnable { public void run() {}\n /** Unused. */ @Test public void test() { check(); }\n public boolean sumGame(String num) BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_that_compiles_by_itself_keeps_everything_but_main() {
    // Only the range `for` calls `begin` and `end`, and only a macro builds the name `help_me`.
    assert_accepted(
        Cpp,
        &[
            "#include <string>\n#include <math.h>\n#include \"bits/stdc++.h\"\nusing namespace ::std;\nusing namespace numbers;\n#define CALL(name) name##_me\nstruct Two { int a[2]; };\nint* begin(Two& two) { return two.a; }\nint* end(Two& two) { return two.a + 2; }\nbool help_me(string num) BODY\nbool sumGame(string num) { Two two{}; for (int a : two) {} return CALL(help)(num); }\nvoid use(int) {}\nint main() { missing(); }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn rust_loses_comments_and_attributes_with_the_items_that_are_left_out() {
    let unused = "/// Left from a first attempt.\n#[inline]\n/** Twice. */ fn marks(half: &str) -> usize { half.len() }";
    let solution =
        format!("impl Solution {{ pub fn sum_game(num: String) -> bool BODY\n{unused}\n}}");
    assert_accepted(
        Rust,
        &[
            &format!(
                "#![deny(warnings, missing_docs)]\nextern crate core;\nuse std::{{cmp, fmt}};\nuse cmp::max;\ntrait Add<T = u8> {{}}\n{solution}\nconst _: fn(u8, u8) -> u8 = max;\n/// Runs it.\n#[allow(unused)]\nfn main() {{}}"
            ),
            &format!(
                "/// The type.\nuse crate::Solution;\n{solution}\nmod more {{ /** Empty. */ fn f() {{}} }}\n/// Runs it.\nfn main() {{}}"
            ),
            // This foreign import is inside a function.
            &format!("{solution}\nfn demo() {{ use rand::Rng; }}"),
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn java_is_called_by_its_signature() {
    assert_accepted(
        Java,
        &[
            "interface Game { boolean sumGame(String num); }\nclass Printer { void sumGame(String num) {} }\nclass Fast implements Game {\n private boolean sumGame(char[] cs) { return true; }\n boolean sumGame(Object other) { return true; }\n boolean sumGame(List<String> all) { return true; }\n void sum_game(String num) {}\n public boolean sumGame(String num) BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_is_called_by_its_signature() {
    assert_accepted(
        Cpp,
        &[
            "struct Game { virtual bool sumGame(string num) = 0; };\nstruct Solution { bool sumGame(vector<char> cs) { return true; } void sum_game(string num) {} };\nstruct Fast : Game { bool sumGame(char* cs, int n) { return true; }\n bool sumGame(string num) override BODY };",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn rust_is_called_by_its_signature() {
    assert_accepted(
        Rust,
        &[
            "impl Solution { fn sumGame(cs: Vec<char>) -> bool { true } fn sum_game(num: &str) {} }\nmod slow { fn sum_game(num: &str, at: usize) -> bool { true } }\nfn sum_game(num: String,) -> bool BODY",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_is_compiled_as_cpp23() {
    assert_accepted(
        Cpp,
        &["bool sumGame(string num) { if (num.contains('x')) return false; BODY }"],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn rust_integers_wrap_as_they_do_on_leetcode() {
    let source = "fn sum_game(num: String) -> bool {\n let (left, right) = num.split_at(num.len() / 2);\n let total = |half: &str| half.chars().map(|c| c.to_digit(10).map_or(9, |d| 2 * d as usize)).sum::<usize>();\n total(left) - total(right) != 0\n}";
    assert_accepted(Rust, &[source]);
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_that_overflows_on_long_tallies_is_told_so() {
    let source = format!(
        "bool sumGame(string num) {}",
        body(Cpp, "", &format!("int(1u * b * q) < 0 || {CORRECT}"))
    );
    let pattern = judged(Cpp, &source).1.pattern.unwrap().summary;
    assert!(pattern.contains("only on long tallies") && pattern.contains("overflow"), "{pattern}");
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_has_the_names_of_std_whatever_it_includes() {
    assert_accepted(
        Cpp,
        &[
            "// #include <map>\n#include <string>\nclass Solution { public: bool sumGame(std::string num) { vector<int> total(2); BODY } };",
            // The learner's functions overload those of `std`, and can still be passed by name.
            "int max(int a, int b, int c) { return max(a, max(b, c)); }\nstruct P { int x; };\nint abs(P p) { return abs(p.x); }\nbool lower(int a, int b) { return a < b; }\ntemplate <class T> T same(T a) { return a; }\nfunction<int(int)> maker() { return same<int>; }\nbool sumGame(string num) { int a[] = {max(1, 2, 3), abs(P{1})}; sort(a, a + 2, lower); BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_may_use_the_names_of_std_for_its_own_things() {
    assert_accepted(
        Cpp,
        &[
            "#include <string>\nint count, left, size;\nstruct pair { int a; };\nenum { right };\nint hash(int a) { return a; }\ntemplate <class T> T max(T a, T b) { return a; }\nbool sumGame(std::string num) { ::count = max(hash(left), pair{right}.a + size); BODY }",
            "int count = 0;\nbool sumGame(string num) { count++; BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_may_have_what_only_the_global_namespace_allows() {
    assert_accepted(
        Cpp,
        &[
            "struct A { bool operator==(const A&) const = default; };\n#include <ext/rope>\n#include <string.h>\nstruct B : A {};\nnamespace std { template <> struct hash<A> { size_t operator()(A) const { return 0; } }; }\ntemplate <> struct std::hash<B> { size_t operator()(B) const { return 0; } };\nvoid* operator new(size_t n) { return malloc(n); }\nvoid operator delete(void* p) noexcept { free(p); }\nbool sumGame(string num) { unordered_set<A> as; unordered_set<B> bs; BODY }",
        ],
    );
}

#[test]
#[ignore = "runs a compiler"]
fn cpp_with_a_missing_return_does_not_compile() {
    let sometimes = "bool sumGame(string num) {\nif (num != \"00\") return true;\n}";
    for source in [sometimes, &Cpp.starter()] {
        let printed = run(Cpp, &file(Cpp, source, 1));
        assert!(printed.contains("return-type") && !printed.contains("fair-tally["), "{printed}");
    }
}
