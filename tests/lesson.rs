//! The lesson's texts are static HTML, so these tests check their facts against the code.

use std::collections::HashSet;

use fair_tally::judge::{Cases, KNOWN_MISTAKES, SMALL_LENGTH, expected};
use fair_tally::practice::explain::worked_example;
use fair_tally::sum_game;
use fair_tally::words::grouped;

#[test]
fn the_statements_examples_are_the_solvers_own() {
    let statement = include_str!("../www/lesson/statement.html");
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
    let checked = include_str!("../www/lesson/checked.html");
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
        (KNOWN_MISTAKES.len(), " known ones"),
    ] {
        let said = grouped(figure as u64) + words;
        assert!(checked.contains(&said), "{said}");
    }
}
