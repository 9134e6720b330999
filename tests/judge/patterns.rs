//! Patterns. The oracle parses each sentence back, and checks it against every answer.

use std::collections::HashSet;

use fair_tally_judge::*;
use fair_tally_practice::rng::Rng;

use crate::*;

fn verdict_on(mut solve: impl FnMut(&str) -> bool) -> Verdict {
    let worker =
        |trial: &WorkerRequest| vec![answers(trial, usize::MAX, &mut solve), "done 1 ".into()];
    verdict_in(outcome_of(job(Language::Python, "", SUBMIT), worker))
}

#[test]
fn the_clearest_description_is_given() {
    let rule = by_position(right);
    let mut total = 0;
    let keeps_its_total = verdict_on(|tally| {
        total += Seen::of(tally).sums[1];
        total != 0
    });
    for (verdict, starts) in [
        (
            keeps_its_total,
            "Your code returned both true and false for the same tally. Check for a variable that keeps its value between calls. The tally that got both answers is 00.",
        ),
        (
            finished(|b, q| q > 0 || right(b, q)),
            "Swapping the two halves cannot change the winner, but",
        ),
        (verdict_on(|tally| rule(&format!("{}0", &tally[..tally.len() - 1]))), "Reordering the"),
        (
            verdict_on(|tally| tally.len() > 4000 || rule(tally)),
            "Your code is wrong only on long tallies: the shortest one that failed has 5,000 characters.",
        ),
        (
            finished(|b, q| if b == 0 { q % 2 != 0 } else { right(b, q) }),
            "Your code is wrong only when the digits of the two halves have equal sums. Every wrong answer is false where it should be true.",
        ),
        (
            finished(|b, q| (2 * b - 9 * q).abs() > 2 || q % 2 != 0),
            "Your code is wrong only when changing one digit by 1",
        ),
        (finished(|_, _| true), "Every wrong answer is true where it should be false."),
    ] {
        let pattern = verdict.pattern.unwrap().to_string();
        assert!(pattern.starts_with(starts), "{starts}: {pattern}");
    }
}

#[test]
fn an_overflow_is_suggested_only_where_one_can_happen() {
    let rule = by_position(right);
    for (language, longest_correct, can_overflow) in [
        (Language::JavaScript, 4000, true),
        (Language::JavaScript, 14, false),
        (Language::Python, 4000, false),
    ] {
        let solve = |tally: &str| tally.len() > longest_correct || rule(tally);
        let worker =
            |trial: &WorkerRequest| vec![answers(trial, usize::MAX, solve), "done 1 ".into()];
        let verdict = verdict_in(outcome_of(job(language, "", SUBMIT), worker));
        let pattern = verdict.pattern.unwrap().summary;
        assert!(pattern.contains("only on long tallies"), "{pattern}");
        assert_eq!(pattern.contains("overflow"), can_overflow, "{pattern}");
    }
}

/// Returns a solution with one or two random bugs, in reading the tally or in using the counts.
fn wrong_solution(rng: &mut Rng) -> impl Fn(&str) -> bool + use<> {
    let slips = [rng.between(0, 23), rng.between(0, 47)];
    let (k, digit) = (rng.between(1, 4), rng.between(0, 9));
    move |tally| {
        let has = |slip| slips.contains(&slip);
        let cells = &tally.as_bytes()[..tally.len() - usize::from(has(0))];
        let middle = tally.len() / 2 + usize::from(has(1)) - usize::from(has(2));
        let (mut sums, mut marks) = ([0_i64; 2], [0_i64; 2]);
        let (first, as_mark, skipped, mark_adds) =
            (usize::from(has(3)), has(4), has(5), i64::from(has(6)));
        for (index, &cell) in cells.iter().enumerate().skip(first) {
            let (half, value) = (usize::from(index >= middle), i64::from(cell - b'0'));
            if cell == b'?' || (as_mark && value == digit) {
                (marks[half], sums[half]) = (marks[half] + 1, sums[half] + mark_adds);
            } else if !skipped || value != digit {
                sums[half] += value;
            }
        }
        let marks = marks.map(|count| if has(7) { count.min(k) } else { count });
        let (b, q) = (sums[0] - sums[1], marks[1] - marks[0]);
        let q = if has(8) {
            marks[0] + marks[1]
        } else if has(9) {
            q.abs()
        } else {
            q
        };
        let gap = 2 * b - if has(10) { 2 * k + digit % 3 } else { 9 } * q;
        match () {
            _ if has(11) && b == 0 => q % 2 != 0,
            _ if has(12) && q == 0 => digit % 2 == 0,
            _ if has(13) && marks[k as usize % 2] == 0 => b != 0,
            _ if has(14) && q % 2 != 0 => b.abs() > digit,
            _ if has(15) && tally.len() as i64 > 10_i64.pow(k as u32) => true,
            _ if has(16) && b * q > 0 => b.abs() > 9 * q.abs(),
            _ if has(17) && marks[0] + marks[1] > k => q % 2 != 0,
            _ if has(18) => gap.abs() > k,
            _ if has(19) => gap % (1 << (4 * k)) != 0,
            _ if has(20) => q % 2 != 0 || b / 9 != q / 2,
            _ if has(21) => sums[0] + 9 * marks[0] / 2 != sums[1] + 9 * marks[1] / 2,
            _ if has(22) => sums[0] + (marks[0] + 1) / 2 * 9 != sums[1] + marks[1] / 2 * 9,
            _ if has(23) && b < -digit => true,
            _ => gap != 0,
        }
    }
}

/// A tally's sums and marks, counted without the crate's solver.
struct Seen<'a> {
    text: &'a str,
    sums: [i64; 2],
    marks: [i64; 2],
}

impl Seen<'_> {
    fn of(text: &str) -> Seen<'_> {
        let halves: [&str; 2] = text.split_at(text.len() / 2).into();
        let sum = |half: &str| half.chars().filter_map(|c| c.to_digit(10)).map(i64::from).sum();
        Seen {
            text,
            sums: halves.map(sum),
            marks: halves.map(|half| half.matches('?').count() as i64),
        }
    }

    fn first_wins(&self) -> bool {
        right(self.sums[0] - self.sums[1], self.marks[1] - self.marks[0])
    }

    fn is_near_miss(&self) -> bool {
        let (b, q) = (self.sums[0] - self.sums[1], self.marks[1] - self.marks[0]);
        self.text.bytes().enumerate().filter(|&(_, cell)| cell != b'?').any(|(index, cell)| {
            let side = if index < self.text.len() / 2 { 1 } else { -1 };
            (cell < b'9' && !right(b + side, q)) || (cell > b'0' && !right(b - side, q))
        })
    }

    fn meets(&self, condition: &str) -> bool {
        let ([left, right], length) = (self.marks, self.text.len());
        let (b, q, all) = (self.sums[0] - self.sums[1], right - left, left + right);
        match condition {
            "the tally has no marks" => all == 0,
            "the tally has no digits" => all == length as i64,
            "the tally has a mark" => all > 0,
            "the tally has at least 2 marks" => all > 1,
            "the tally has at least 4 marks" => all > 3,
            "the digits of the two halves have equal sums" => b == 0,
            "the digits of the two halves have different sums" => b != 0,
            "the number of marks is odd" => all % 2 == 1,
            "the number of marks is even" => all % 2 == 0,
            "one half has more marks than the other" => q != 0,
            "one half has at least 2 more marks than the other" => q.abs() > 1,
            "one half has at least 3 more marks than the other" => q.abs() > 2,
            "the two halves have the same number of marks" => q == 0,
            "both halves have marks" => left > 0 && right > 0,
            "the half with more marks also has the larger sum of digits" => b * q < 0,
            "the half with more marks has the smaller sum of digits" => b * q > 0,
            "changing one digit by 1 would let the second clerk win" => self.is_near_miss(),
            "the two sums can still become equal" => -9 * left <= b && b <= 9 * right,
            "the two sums can never become equal" => b < -9 * left || b > 9 * right,
            "the length of a half is odd" => length / 2 % 2 == 1,
            "the length of a half is even" => length / 2 % 2 == 0,
            _ => panic!("unknown condition: {condition}"),
        }
    }
}

/// Whether the `change` that a pattern names turns `one` into `other`.
fn are_related(change: &str, one: &str, other: &str) -> bool {
    let (one, other) = (one.split_at(one.len() / 2), other.split_at(other.len() / 2));
    let alike = |a: &str, b: &str| {
        "0123456789?".chars().all(|c| a.matches(c).count() == b.matches(c).count())
    };
    match change {
        "Swapping" => one == (other.1, other.0),
        "Reordering" => alike(one.0, other.0) && alike(one.1, other.1),
        _ => false,
    }
}

/// Panics unless `pattern` has at most two sentences, and both are true of `answers`.
fn check(pattern: &str, cases: &[Seen], answers: &[bool]) {
    let all = || cases.iter().zip(answers.iter().copied());
    let wrong = || all().filter(|(case, answer)| *answer != case.first_wins());
    let gave =
        |text, answer: &str| all().any(|(case, it)| case.text == text && it == (answer == "true"));
    let sentences: Vec<_> = pattern.trim_end_matches('.').split(". ").collect();
    assert!(sentences.len() <= 2, "{pattern}");
    for sentence in sentences {
        let holds = match sentence.split(' ').collect::<Vec<_>>()[..] {
            ["Your", "code", "is", "wrong", "only", "when", ref condition @ ..] => {
                let condition = condition.join(" ");
                wrong().all(|(case, _)| case.meets(&condition))
                    && !cases.iter().all(|case| case.meets(&condition))
            }
            [.., "that", "failed", "has", length, "characters"] => {
                let shortest = wrong().map(|(case, _)| case.text.len()).min().unwrap();
                shortest > 12 && length.replace(',', "") == shortest.to_string()
            }
            ["Every", "wrong", "answer", "is", said, .., correct] => {
                said != correct && wrong().all(|(_, answer)| answer == (said == "true"))
            }
            ["Your", "code", "is", "wrong", "in", "both", ..] => {
                wrong().any(|(_, answer)| answer) && wrong().any(|(_, answer)| !answer)
            }
            ["Your", "code", "returns", first, "for", one, "and", second, "for", other] => {
                let change = pattern.split(' ').next().unwrap();
                first != second
                    && gave(one, first)
                    && gave(other, second)
                    && are_related(change, one, other)
            }
            // These sentences make no claim about the answers.
            ["This", "suggests", ..] | ["Return", "true", ..] => true,
            // The next sentence gives the pair that shows this.
            [.., "but", "it", "changes", "your", "answer"] => pattern.contains("Your code returns"),
            [.., "answer", "is", "the", "opposite", "of", "the", "correct", "one"] => {
                10 * wrong().count() >= 9 * cases.len()
            }
            _ => false,
        };
        assert!(holds, "{sentence}");
    }
}

/// `cargo test --test judge generated -- --nocapture` prints how many patterns are specific.
#[test]
fn generated_wrong_solutions_get_patterns_that_are_true() {
    let cases = Cases::for_submit(1);
    let seen: Vec<_> = cases.iter().map(|tally| Seen::of(tally.as_str())).collect();
    let (mut rng, mut tried) = (Rng::new(1927), HashSet::new());
    let (mut wrong, mut specific) = (0, 0);
    while wrong < 300 {
        let solve = wrong_solution(&mut rng);
        let answers: Vec<bool> = cases.iter().map(|tally| solve(tally.as_str())).collect();
        if !tried.insert(answers.clone()) {
            continue;
        }
        let mut next = answers.iter();
        let verdict = verdict_on(|_| *next.next().unwrap());
        if verdict.status == Status::WrongAnswer && verdict.mistake.is_none() {
            let pattern = verdict.pattern.unwrap().to_string();
            check(&pattern, &seen, &answers);
            assert_no_spoiler(&pattern);
            wrong += 1;
            specific +=
                usize::from(pattern.contains("wrong only") || pattern.contains("cannot change"));
        }
    }
    println!("Of {wrong}, {specific} get a pair, a length or a condition.");
    assert!(100 * specific >= 80 * wrong);
}
