//! Checks the facts in the lesson's texts.

use std::collections::HashSet;

use fair_tally::Clerk;
use fair_tally_judge::{Cases, KNOWN_MISTAKES, SMALL_LENGTH, expected};
use fair_tally_reading::words::grouped;
use fair_tally_tests::{oracle, position_of};

use crate::browser::Browser;

#[test]
fn the_statements_examples_are_the_solvers_own() {
    let page = Browser::at("#/code");
    let rows = page.all("#worked tbody tr");
    assert_eq!(rows.len(), 5);
    for row in rows {
        let cells: Vec<String> = row.all("td").into_iter().map(|cell| cell.text()).collect();
        let (tally, ending) = (cells[0].trim_matches('"'), &cells[2][..cells[0].len() - 2]);
        let first_wins = oracle(position_of(tally), Clerk::First) == Clerk::First;
        assert_eq!(cells[1], first_wins.to_string());
        assert_eq!(position_of(ending).balance != 0, first_wins);
        assert!(tally.chars().zip(ending.chars()).all(|(was, is)| was == '?' || was == is));
    }
    assert!(page.text("#statement").contains("900??0") && !page.words().contains("weights"));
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
