//! Patterns, checked by reading their English back and trying it on every answer.

use std::collections::HashMap;

use fair_tally::judge::*;
use fair_tally::solver::rng::Rng;

use crate::*;

fn verdict_on(mut solve: impl FnMut(&str) -> bool) -> Verdict {
    let worker =
        |trial: &WorkerRequest| vec![answers(trial, usize::MAX, &mut solve), "done 1 ".into()];
    verdict_in(outcome_of(job(Language::Python, "", SUBMIT), worker))
}

#[test]
fn the_simplest_description_is_given() {
    let level = finished(|b, q| if b == 0 { q % 2 != 0 } else { right(b, q) }).pattern.unwrap();
    assert!(
        level.starts_with("Wrong only when the digits are level and one half has more marks."),
        "{level}"
    );
    let rule = by_position(right);
    for (verdict, says) in [
        (
            verdict_on(|tally| rule(&tally.replace('7', "0"))),
            "Wrong only when the digit 7 appears.",
        ),
        (
            verdict_on(|tally| tally.len() > 4000 || rule(tally)),
            "only when the length is at least 5,000.",
        ),
        (finished(|b, q| (2 * b - 9 * q).abs() > 2 || q % 2 != 0), "changing one digit by 1"),
        (finished(|b, q| q > 0 || right(b, q)), "only when the left half has the larger sum."),
        (finished(|b, q| q > 0 || right(b, q)), "Swapping the halves can't change the winner"),
        (
            verdict_on(|tally| rule(&format!("{}0", &tally[..tally.len() - 1]))),
            "Shuffling within a half",
        ),
    ] {
        let pattern = verdict.pattern.unwrap();
        assert!(pattern.contains(says), "{says}: {pattern}");
    }
}

#[test]
fn a_pattern_opens_with_its_likeliest_cause() {
    let mut total = 0;
    let keeps_its_total = verdict_on(|tally| {
        total += Seen::of(tally).sums[1];
        total != 0
    });
    assert_eq!(
        keeps_its_total.pattern.unwrap(),
        "Something seems to keep its value between calls: asked twice about 00, it gave both answers."
    );
    let one_sided = finished(|b, q| q > 0 || right(b, q)).pattern.unwrap();
    assert!(one_sided.starts_with("Swapping the halves"), "{one_sided}");
}

/// A solution with a slip or two, in how it reads the tally or in what it does with the counts.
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

/// A tally, as a plain loop sees it.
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
        let (text, [left, right_marks]) = (self.text, self.marks);
        let (b, q, all) = (self.sums[0] - self.sums[1], right_marks - left, left + right_marks);
        let words: Vec<_> = condition.split(' ').collect();
        let side = usize::from(words[1] == "right");
        let bound = |value: i64| {
            let number: i64 = words[words.len() - 1].replace(',', "").parse().expect(condition);
            match words[words.len() - 2] {
                "least" => value >= number,
                "most" => value <= number,
                _ => value == number,
            }
        };
        let can_level = -9 * left <= b && b <= 9 * right_marks;
        match words[..] {
            ["there", "are", "no", "marks"] => all == 0,
            ["there", "are", "no", "digits"] => all == text.len() as i64,
            ["there", "is", "a", "mark"] => all > 0,
            ["the", "digits", "are", "level"] => b == 0,
            ["the", "digits", "are", "not", "level"] => b != 0,
            ["the", "number", "of", "marks", "is", "odd"] => all % 2 == 1,
            ["the", "number", "of", "marks", "is", "even"] => all % 2 == 0,
            ["one", "half", "has", "more", "marks"] => q != 0,
            ["the", "halves", "have", "equally", "many", "marks"] => q == 0,
            ["both", "halves", "have", "marks"] => left > 0 && right_marks > 0,
            ["the", "half", "with", "more", "marks", .., "larger", "sum"] => b * q < 0,
            ["the", "half", "with", "more", "marks", .., "smaller", "sum"] => b * q > 0,
            ["changing", "one", "digit", "by", "1", .., "second", "clerk", "win"] => {
                self.is_near_miss()
            }
            ["whichever", "clerk", "moved", "first", "would", "win"] => {
                // Moving first, the second clerk needs a move that leaves a tally that they win.
                let saves = |digit| {
                    (left > 0 && !right(b + digit, q + 1))
                        || (right_marks > 0 && !right(b - digit, q - 1))
                };
                self.first_wins() && (0..10).any(saves)
            }
            ["the", "halves", "can", "still", "end", "level"] => can_level,
            ["the", "halves", "can", "never", "end", "level"] => !can_level,
            ["the", _, "half", "has", "more", "marks"] => self.marks[side] > self.marks[1 - side],
            ["the", _, "half", "has", "the", "larger", "sum"] => {
                self.sums[side] > self.sums[1 - side]
            }
            ["the", _, "half", "has", "a", "mark"] => self.marks[side] > 0,
            ["the", _, "half", "has", "no", "marks"] => self.marks[side] == 0,
            ["a", "half's", "length", "is", parity] => {
                (text.len() / 2 % 2 == 1) == (parity == "odd")
            }
            ["the", "length", "is", ..] => bound(text.len() as i64),
            ["the", "number", "of", "marks", "is", ..] => bound(all),
            ["the", "halves'", "numbers", "of", "marks", "differ", "by", ..] => bound(q.abs()),
            ["the", "sums", "differ", "by", ..] => bound(b.abs()),
            ["the", "digit", digit, "appears"] => text.contains(digit),
            _ => self.has_character(condition),
        }
    }

    fn has_character(&self, condition: &str) -> bool {
        let (place, what) = condition.split_once(" character is ").expect(condition);
        let (left, right) = self.text.split_at(self.text.len() / 2);
        let cell = match place {
            "the first" => left.chars().next(),
            "the last" => right.chars().last(),
            "the left half's last" => left.chars().last(),
            "the right half's first" => right.chars().next(),
            _ => panic!("{condition}"),
        };
        let allowed =
            [("a mark", "?"), ("a digit", "0123456789"), ("0", "0"), ("not 0", "123456789?")];
        HashMap::from(allowed)[what].contains(cell.unwrap())
    }
}

struct Oracle<'a> {
    cases: Vec<Seen<'a>>,
    known: HashMap<String, Vec<bool>>,
}

impl Oracle<'_> {
    /// Which cases meet "A", "A and B" or "A or B".
    fn meeting(&mut self, words: &str) -> Vec<bool> {
        if let Some((one, other)) = words.split_once(" and ").or(words.split_once(" or ")) {
            let both = self.meeting(one).into_iter().zip(self.meeting(other));
            let is_or = words.contains(" or ");
            return both
                .map(|(one, other)| if is_or { one || other } else { one && other })
                .collect();
        }
        let work_out = || self.cases.iter().map(|case| case.meets(words)).collect();
        self.known.entry(words.to_owned()).or_insert_with(work_out).clone()
    }

    /// Panics unless every sentence is true, and tells something.
    fn check(&mut self, verdict: &Verdict, answers: &[bool]) {
        let pattern = verdict.pattern.as_deref().unwrap_or_default();
        let truth: Vec<bool> = self.cases.iter().map(Seen::first_wins).collect();
        let all = || 0..answers.len();
        let mut those = vec![true; answers.len()];
        for sentence in pattern.trim_end_matches('.').split_terminator(". ") {
            let said = sentence.contains("returns true") || sentence.contains("returning true");
            let mut wrong = all().filter(|&index| answers[index] != truth[index]);
            let holds = if let Some((subject, condition)) = sentence.split_once(" only when ") {
                those = self.meeting(condition);
                assert!(those.contains(&false));
                wrong.all(|index| those[index] || (subject != "Wrong" && answers[index] != said))
            } else if let Some((subject, rest)) = sentence.split_once(" for every tally that the ")
            {
                let more = rest.split_once(" if ").map(|(_, condition)| self.meeting(condition));
                let meant: Vec<_> = (all()
                    .filter(|&index| truth[index] == rest.starts_with("first")))
                .filter(|&index| those[index] || !subject.starts_with("Among those"))
                .filter(|&index| more.as_ref().is_none_or(|more| more[index]))
                .collect();
                !meant.is_empty() && meant.iter().all(|&index| answers[index] == said)
            } else if sentence.starts_with("It errs one way only") {
                wrong.all(|index| answers[index] == said)
            } else {
                self.is_pair(sentence, verdict.pair.as_ref().expect(sentence), answers)
            };
            assert!(holds, "{sentence}");
        }
    }

    fn is_pair(&self, sentence: &str, pair: &[Case; 2], answers: &[bool]) -> bool {
        let [one, other] = pair.each_ref().map(|case| case.tally.as_str());
        let [first, second] = pair.each_ref().map(|case| case.actual.unwrap());
        let gave = |text, answer| {
            self.cases.iter().zip(answers).any(|(case, &it)| case.text == text && it == answer)
        };
        let (ones, others) = (one.split_at(one.len() / 2), other.split_at(other.len() / 2));
        let alike = |a: &str, b: &str| {
            "0123456789?".chars().all(|c| a.matches(c).count() == b.matches(c).count())
        };
        let is_related = match sentence.split(' ').next() {
            Some("Swapping") => ones == (others.1, others.0),
            Some("Shuffling") => alike(ones.0, others.0) && alike(ones.1, others.1),
            _ => false,
        };
        let says = format!("returns {first} for {one} and {second} for {other}");
        is_related
            && first != second
            && gave(one, first)
            && gave(other, second)
            && sentence.ends_with(&says)
    }
}

/// `cargo test --test judge generated -- --nocapture` prints the share.
#[test]
fn generated_wrong_solutions_get_patterns_that_are_true() {
    let cases = Cases::for_submit(1);
    let seen = cases.iter().map(|tally| Seen::of(tally.as_str())).collect();
    let mut oracle = Oracle { cases: seen, known: HashMap::new() };
    let (mut rng, mut tried) = (Rng::new(1927), std::collections::HashSet::new());
    let (mut wrong, mut described, mut placed) = (0, 0, 0);
    while wrong < 300 {
        let solve = wrong_solution(&mut rng);
        let answers: Vec<bool> = cases.iter().map(|tally| solve(tally.as_str())).collect();
        if !tried.insert(answers.clone()) {
            continue;
        }
        let mut next = answers.iter();
        let verdict = verdict_on(|_| *next.next().unwrap());
        if verdict.status == Status::WrongAnswer && verdict.mistake.is_none() {
            oracle.check(&verdict, &answers);
            let pattern = verdict.pattern.unwrap_or_default();
            assert_no_spoiler(&pattern);
            let names_a_class = pattern.contains("only when") || pattern.contains("for every");
            wrong += 1;
            // Which way it errs is too little to count.
            described += usize::from(names_a_class || verdict.pair.is_some());
            placed += usize::from(names_a_class);
        }
    }
    println!("Of {wrong}, {described} get a class or a pair, and {placed} a class.");
    assert!(100 * described >= 95 * wrong);
}
