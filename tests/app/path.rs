//! The guided path.

use std::collections::HashSet;

use fair_tally_app::Field;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::path::{GAMES, NO_DIGIT};

use crate::browser::{Browser, KEY};
use crate::person::Skill::{Badly, Well};
use fair_tally_tests::spoiler;

fn at_the_question() -> Browser {
    let mut page = Browser::at("#/play?path");
    page.press_each(&["Skip"; GAMES.len()]);
    page
}

#[test]
fn a_newcomer_loses_and_wins_each_game_answers_its_question_and_finds_the_rule() {
    let mut page = Browser::at("");
    page.press_id("#next-step");
    for (number, game) in (1..).zip(&GAMES) {
        assert_eq!(page.step(), format!("Step {number} of 9"));
        for skill in [Badly, Well] {
            for _ in 0..2 {
                page.press("Hint");
                assert_eq!(spoiler(&page.words()), None);
            }
            page.finish_game(skill);
            let table = page.text("#table");
            page.reload();
            assert_eq!((page.text("#table"), spoiler(&page.words())), (table, None));
            if page.status().contains("You win") {
                break;
            }
            page.expect("#review", "was the mistake");
            page.press("Try again*");
        }
        let asked_about_six = page.status().contains('6');
        let (copy, nine) = if asked_about_six { (6, 3) } else { (2, 7) };
        let right = [0, copy, nine, NO_DIGIT, 5, 4, nine][number - 1];
        for digit in (0..10).filter(|&digit| digit != right).chain([right]) {
            assert!(!page.offers("Next*") && !page.words().contains(game.lesson));
            if digit == NO_DIGIT {
                page.press("No digit loses")
            } else {
                page.key(&digit.to_string())
            }
            assert!(
                (digit == right || !page.board().contains('?')) && spoiler(&page.words()).is_none()
            );
        }
        page.reload();
        page.expect_status(game.lesson);
        page.press("Next*");
    }
    assert_eq!((page.saved().rule(), spoiler(&page.words())), (Rule::Secret, None));
    page.enter(Field::Worth, "4,5");
    page.expect_status("found the rule");
    assert_eq!(page.saved().rule(), Rule::Known);
    page.press("Next*");
    let mut gaps = Vec::new();
    for skill in [Well, Badly, Well] {
        assert!(!page.text("#table").contains('½'));
        page.press("Hint");
        page.expect_status("mark as 4½");
        page.answer(skill);
        page.reload();
        gaps.push(page.text(".comparison"));
        page.press("Next*");
    }
    assert_eq!(gaps, ["equal", "1 apart", "4½ apart"]);
    assert_eq!(page.step(), "Finished");
    page.press("Next: prove it");
    assert!(page.offers("Test my plan"));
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
    page.pass_path_game();
    page.press("Skip");
    assert_eq!([".steps .done", ".steps .skipped"].map(|it| page.all(it).len()), [1, 1]);
    let board = page.board();
    page.press("Leave the path");
    page.reload();
    assert!(!page.has("#path"));
    page.press_id("#next-step");
    assert_eq!((&*page.step(), page.board()), ("Step 3 of 9, 1 skipped", board));
    page.press_each(&["Skip"; GAMES.len() - 2]);
    page.press_each(&["Tell me", "Skip", "Play these games again"]);
    assert_eq!((page.board(), spoiler(&page.words())), ("6?24".to_owned(), None));
    page.finish_game(Well);
    page.expect_status("would lose");
    assert_eq!(page.figure("Games"), "1 of 1");
}

#[test]
fn a_place_on_the_released_path_carries_over() {
    for (place, step) in
        [(0, "1"), (1, "2"), (2, "2"), (3, "3"), (4, "4"), (5, "5"), (6, "8"), (7, "Finished")]
    {
        let mut page = Browser::new(1);
        let record = include_str!("../data/progress-v2.json");
        page.stored
            .insert(KEY.into(), record.replace("\"value\": 6", &format!("\"value\": {place}")));
        page.open("#/play?path");
        assert!(page.step().trim_start_matches("Step ").starts_with(step), "{}", page.step());
    }
}

#[test]
fn the_opponent_varies_between_learners_and_between_tries() {
    let mut openings = HashSet::new();
    for seed in 0..20 {
        let mut page = Browser::new(seed);
        page.open("#/play?path");
        page.press("Skip");
        let opening = page.board();
        page.finish_game(Badly);
        page.press("Try again*");
        assert_ne!(page.board(), opening);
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
