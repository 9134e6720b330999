//! The guided path.

use std::collections::HashSet;

use fair_tally::app::Field;
use fair_tally::practice::explain::Rule;
use fair_tally::practice::path::GAMES;

use crate::browser::Browser;
use crate::common::spoiler;
use crate::person::Skill::{Badly, Well};

fn step(page: &Browser) -> String {
    page.all("#path .steps")[0].name()
}

fn at_the_question() -> Browser {
    let mut page = Browser::at("#/play?path");
    page.press_each(&["Skip"; GAMES]);
    page
}

#[test]
fn a_newcomer_loses_and_wins_each_game_and_finds_the_rule() {
    let mut page = Browser::at("");
    page.press_id("#next-step");
    for number in 1..=GAMES {
        assert!(step(&page).starts_with(&format!("Step {number} ")));
        let mut lessons = HashSet::new();
        for skill in [Badly, Well] {
            for _ in 0..2 {
                page.press("Hint");
                assert_eq!(spoiler(&page.words()), None);
            }
            page.finish_game(skill);
            let table = page.text("#table");
            page.reload();
            assert_eq!((page.text("#table"), spoiler(&page.words())), (table, None));
            lessons.insert(page.text("#review p"));
            let has_won = page.status().contains("You win");
            assert!(has_won || skill == Badly);
            page.press(if has_won { "Next*" } else { "Try again" });
            if has_won {
                break;
            }
        }
        assert!(!lessons.contains(""));
    }
    assert_eq!((page.saved().rule(), spoiler(&page.words())), (Rule::Secret, None));
    page.enter(Field::Worth, "4,5");
    page.expect_status("found the rule");
    page.expect("#next-step", "Drill");
    assert_eq!(page.saved().rule(), Rule::Known);
}

#[test]
fn the_bars_show_what_any_worth_would_do() {
    let mut page = at_the_question();
    for (worth, says) in
        [("0", "9 apart"), ("4", "1 apart"), ("4.49", "0.02 apart"), ("99", "189 apart")]
    {
        page.enter(Field::Worth, worth);
        page.reload();
        let bars: Vec<_> = page.all(".bars").iter().map(|bars| bars.name()).collect();
        assert!(bars.iter().any(|bars| bars.ends_with(&format!(" {says}"))), "{bars:?}");
        assert_eq!(page.all("#worth")[0].attribute("value"), Some(worth));
    }
    page.fill(Field::Worth, "<four>");
    page.press("Try it");
    page.expect("[role=alert]", "number");
    assert_eq!(page.saved().rule(), Rule::Secret);
    page.press("Tell me");
    page.expect_status("4½");
    assert_eq!(page.saved().rule(), Rule::Known);
}

#[test]
fn it_can_be_left_taken_up_and_taken_again() {
    let mut page = Browser::at("#/play?path");
    page.finish_game(Well);
    page.press_each(&["Next*", "Skip"]);
    assert_eq!([".steps .done", ".steps .skipped"].map(|it| page.all(it).len()), [1, 1]);
    let (left_at, board) = (step(&page), page.board());
    page.press("Leave the path");
    page.reload();
    assert!(!page.has("#path"));
    page.press_id("#next-step");
    assert_eq!((step(&page), page.board()), (left_at, board));
    page.press_each(&["Skip"; GAMES - 2]);
    page.press_each(&["Tell me", "Take the path again"]);
    assert_eq!((page.board(), spoiler(&page.words())), ("6?24".to_owned(), None));
    page.finish_game(Well);
    assert_eq!(page.figure("Games"), "1 of 1");
}

#[test]
fn the_opponent_varies_between_learners_and_between_tries() {
    let mut openings = HashSet::new();
    for seed in 0..20 {
        let mut page = Browser::new(seed);
        page.open("#/play?path");
        page.press("Skip");
        let opening = page.board().replace('?', "");
        page.finish_game(Badly);
        page.press("Try again");
        assert_ne!(page.board().replace('?', ""), opening);
        openings.insert(opening);
    }
    assert!(openings.len() > 5);
}

#[test]
fn a_second_tab_follows_and_a_reset_starts_it_again() {
    let mut page = at_the_question();
    page.open("#/play?path");
    page.enter(Field::Worth, "4½");
    page.switch_to(0);
    page.expect_status("found the rule");
    page.reset();
    page.switch_to(1);
    assert_eq!(page.board(), "6?24");
}
