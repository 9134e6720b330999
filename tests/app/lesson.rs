//! The lesson's texts are static HTML, so these tests check their facts against the code.

use std::collections::{HashMap, HashSet};

use fair_tally::sum_game;
use fair_tally_judge::{Cases, KNOWN_MISTAKES, SMALL_LENGTH, expected};
use fair_tally_practice::explain::worked_example;
use fair_tally_reading::words::grouped;

#[test]
fn the_statements_examples_are_the_solvers_own() {
    let statement = include_str!("../../src/app/lesson/statement.html");
    let statement = statement.replace(r#"<span class="whole">"#, "").replace("</span>", "");
    let examples: Vec<&str> = statement.lines().filter(|line| line.contains("<li>")).collect();
    assert_eq!(examples.len(), 4);
    for line in examples {
        let tally = line.split('"').nth(1).unwrap();
        let (result, worked) = (sum_game(tally).unwrap(), worked_example(&tally.parse().unwrap()));
        assert!(line.contains(&format!("<b>{result}</b>")) && line.contains(&worked), "{worked}");
    }
}

#[test]
fn how_this_is_checked_counts_the_real_cases() {
    let checked = include_str!("../../src/app/lesson/checked.html");
    let (all, fixed) = (Cases::for_submit(0).iter().len(), Cases::fixed());
    let texts = || fixed.iter().map(|tally| tally.as_str());
    let every_tally = texts().filter(|text| text.len() <= 4).collect::<HashSet<_>>().len();
    let every_position = texts().filter(|text| (6..=SMALL_LENGTH).contains(&text.len())).count();
    for (figure, words) in [
        (all, " cases, shortest first"),
        (every_tally, " tallies of length"),
        (every_position, " that cover"),
        (SMALL_LENGTH, ".</li>"),
        (fixed.len() - every_tally - every_position, " hard ones"),
        (all - fixed.len(), " that are new"),
        (fixed.iter().filter(|tally| !expected(tally)).count(), " of the fixed"),
        (KNOWN_MISTAKES.len(), " common mistakes"),
    ] {
        let said = grouped(figure as u64) + words;
        assert!(checked.contains(&said), "{said}");
    }
}

/// The marks on the left, the marks on the right, and the left digits minus the right digits.
type State = (i32, i32, i32);

/// Minimax for the game whose digits go from 0 to `top`.
struct Minimax {
    top: i32,
    known: HashMap<(State, bool), bool>,
}

impl Minimax {
    fn first_wins(&mut self, state: State, first_to_move: bool) -> bool {
        let (left, right, balance) = state;
        if left + right == 0 {
            return balance != 0;
        }
        if let Some(&result) = self.known.get(&(state, first_to_move)) {
            return result;
        }
        let mover_wins = (0..=self.top)
            .flat_map(|d| [(left - 1, right, balance + d), (left, right - 1, balance - d)])
            .filter(|next| next.0 >= 0 && next.1 >= 0)
            .any(|next| self.first_wins(next, !first_to_move) == first_to_move);
        self.known.insert((state, first_to_move), mover_wins == first_to_move);
        mover_wins == first_to_move
    }
}

/// Reads each answer's rule and example from its text, so that a wrong edit to the text fails.
#[test]
fn the_answers_to_an_interviewers_questions_agree_with_minimax() {
    let answers: Vec<&str> = include_str!("../../src/app/lesson/interview.html").lines().collect();
    assert_eq!(answers.len(), 3);
    for answer in answers {
        let after = |lead: &str| answer.split_once(lead).map(|(_, rest)| rest);
        let top = after("digits go from 0 to ").map_or(9, |rest| rest[..1].parse().unwrap());
        let worth = after("Count each mark as ").unwrap();
        let doubled_worth =
            2 * worth[..1].parse::<i32>().unwrap() + i32::from(worth[1..].starts_with('½'));
        let needs_even_marks = answer.contains("and the number of marks is even");
        let mut minimax = Minimax { top, known: HashMap::new() };
        for (left, right) in (0..=5).flat_map(|left| (0..=5).map(move |right| (left, right))) {
            let is_odd = (left + right) % 2 == 1;
            for balance in -50..=50 {
                let totals_differ = 2 * balance + doubled_worth * (left - right) != 0;
                let first_wins = minimax.first_wins((left, right, balance), true);
                assert_eq!(totals_differ || (needs_even_marks && is_odd), first_wins, "{answer}");
                assert!(first_wins || !is_odd, "the first clerk always wins by moving last");
            }
        }

        let (winner, rest) =
            after("For example, the ").unwrap().split_once(" clerk wins <code>\"").unwrap();
        let tally = rest.split_once('"').unwrap().0;
        let (left, right) = tally.split_at(tally.len() / 2);
        let marks = |half: &str| half.matches('?').count() as i32;
        let sum = |half: &str| half.chars().filter_map(|c| c.to_digit(10)).sum::<u32>() as i32;
        let state = (marks(left), marks(right), sum(left) - sum(right));
        assert_eq!(minimax.first_wins(state, true), winner == "first", "{tally}");
    }
}
