//! The lesson's texts load apart from the wasm, so these hold their facts to the code.

use fair_tally::judge::{CENSUS, SMALL_LENGTH};
use fair_tally::practice::explain::worked_example;
use fair_tally::sum_game;
use fair_tally::words::grouped;

#[test]
fn the_statements_examples_are_the_solvers_own() {
    let statement = include_str!("../www/lesson/statement.html");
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
    for (figure, words) in [
        (CENSUS.all, " cases, shortest first"),
        (CENSUS.every_tally, " tallies of length"),
        (CENSUS.every_position, " that cover"),
        (SMALL_LENGTH, ".</li>"),
        (CENSUS.constructed, " hard ones"),
        (CENSUS.fresh, " that are new"),
        (CENSUS.second_wins, " of the fixed"),
        (CENSUS.mistakes, " known ones"),
    ] {
        let said = grouped(figure as u64) + words;
        assert!(checked.contains(&said), "{said}");
    }
}
