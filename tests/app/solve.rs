//! Solve: the box, the verdict, guesses, the step-through and the lesson.

use fair_tally_app::{Action, Arrival, Field, FileError};
use fair_tally_reading::link::View;
use serde::Deserialize;

use crate::browser::Browser;

const ALERT: &str = "[role=alert]";

#[test]
fn a_newcomer_types_a_tally_reads_who_wins_and_finds_it_after_a_reload() {
    let mut page = Browser::at("");
    assert_eq!((&*page.board(), &*page.status()), ("71??", ""));
    assert!(page.stored.is_empty());
    assert_eq!(page.texts("#examples .chip")[1], "900??0");
    for length in 1..=5 {
        page.fill(Field::Tally, &"47?3?8"[..length]);
        assert!(!page.has(ALERT));
    }
    page.expect_status("Keep going");
    page.fill(Field::Tally, "47?3?8");
    page.expect_status("Second clerk wins sum_game(\"47?3?8\") is false");
    assert_eq!(page.all(".cells")[0].name(), "left half: 4, 7, mark; sum 11");
    page.reload();
    assert_eq!((page.typed(), page.texts("#recent button")), ("47?3?8", vec!["47?3?8".to_owned()]));
    page.expect("#foot", "this browser only");
}

#[test]
fn every_typed_form_is_read_or_explained_and_stays_as_typed() {
    #[derive(Deserialize)]
    struct Case {
        typed: String,
        read: Option<String>,
        first_wins: Option<bool>,
        error: Option<Vec<String>>,
    }
    let mut page = Browser::at("");
    for case in serde_json::from_str::<Vec<Case>>(include_str!("../data/typed.json")).unwrap() {
        page.enter(Field::Tally, &case.typed);
        case.error.iter().flatten().for_each(|part| page.expect(ALERT, part));
        if let Some(read) = case.read {
            let first_wins = case.first_wins.unwrap();
            page.expect_status(if first_wins { "First clerk wins" } else { "Second clerk wins" });
            assert_eq!(
                page.text("#tally-note code") == read,
                read != case.typed.trim_start_matches('\u{feff}').trim(),
                "{read}"
            );
        }
        assert_eq!(page.typed(), case.typed);
    }
}

#[test]
fn an_odd_length_is_an_alert_on_enter_blur_paste_and_from_a_link() {
    let mut page = Browser::at("#/solve?tally=47?");
    page.expect(ALERT, "odd");
    for settling in [Action::Enter(Field::Tally), Action::Blur, Action::Paste("123".into())] {
        page.fill(Field::Tally, "4");
        assert!(!page.has(ALERT));
        page.send(settling);
        page.expect(ALERT, "odd");
    }
}

#[test]
fn text_that_could_be_several_things_offers_each_reading() {
    for (text, offer, plain, verdict) in [
        ("15\n25\n20\n20", "As weights", "[15, 25, 20, 20]", "Second clerk wins"),
        ("15\r\n25\r\n20\r\n20\r\n", "As weights", "[15, 25, 20, 20]", "Second clerk wins"),
        ("15\r\n25\r\n20\r\n20\r\n", "As one tally", "15252020", "First clerk wins"),
        ("5023\n25??\n?3295???", "25??", "25??", "First clerk wins"),
        ("12, 21", "As weights", "[12, 21]", "First clerk wins"),
        ("12, 7", "As weights", "[12, 7]", "First clerk wins"),
        ("[[12,7],[9,10]]", "As two piles", "[12, 7, 9, 10]", "Second clerk wins"),
    ] {
        let mut page = Browser::at("");
        page.paste(text);
        assert!(page.has(ALERT) && !page.status().contains("clerk wins"), "{text}");
        page.press(offer);
        assert_eq!(page.typed(), plain);
        page.expect_status(verdict);
    }
}

#[test]
fn weights_show_both_piles_and_their_totals() {
    let page = Browser::at("#/solve?tally=[5,-2,40,1]");
    let halves: Vec<_> = page.all(".cells").iter().map(|half| half.name()).collect();
    assert_eq!(halves, ["left half: 5, −2; sum 3", "right half: 40, 1; sum 41"]);
}

#[test]
fn guess_first_scores_one_guess_even_across_a_reload() {
    let mut page = Browser::at("");
    page.press_each(&["Guess first", "31??", "First clerk"]);
    page.expect_status("First clerk wins ✓");
    let status = page.status();
    page.reload();
    assert!(page.status() == status && !page.offers("First clerk"));
    page.press_each(&["6?24", "Second clerk"]);
    page.expect_status("First clerk wins ✗");
    assert_eq!(
        page.events(),
        [(View::Solve, true, Some("31??")), (View::Solve, false, Some("6?24"))]
    );
    assert_eq!(page.figure("Guesses"), "1 of 2");
}

#[test]
fn feedback_shows_the_streak_that_its_own_guess_made() {
    let mut page = Browser::at("");
    page.press_each(&["Guess first", "31??", "First clerk"]);
    page.open("");
    page.press_each(&["??", "Second clerk"]);
    page.expect_status("Streak: 2");
    page.switch_to(0);
    page.expect_status("Streak: 1");
}

#[test]
fn dropped_files_are_read_or_refused_by_name() {
    let mut page = Browser::at("#/drill");
    page.drop_file("case.txt", "4\r\n31??\r\n");
    page.expect_status("First clerk wins");
    page.drop_file("<i>.txt", "PNG\0\0");
    page.expect(ALERT, "“<i>.txt”. It isn't a text file");
    page.send(Action::File(
        Arrival::Dropped(Field::Tally),
        "film".into(),
        Err(FileError::TooLarge),
    ));
    page.expect(ALERT, "too large");
    assert_eq!(page.typed(), "4\n31??\n");
}

#[test]
fn a_million_characters_work_in_few_elements_and_more_is_refused() {
    let mut page = Browser::at("");
    page.paste(&"1?".repeat(50));
    let elements = page.root().all("#answer")[0].descendants().count();
    page.paste(&"1?".repeat(500_000));
    page.expect("#tally-note", "100,000");
    assert_eq!(page.root().all("#answer")[0].descendants().count(), elements);
    page.press("Later in the right half");
    page.expect(".pager", "13–24 of 500,000");
    page.drop_file("long.txt", &"12".repeat(2_000_000));
    page.expect(ALERT, "1,000,000");
    page.reload();
    assert_eq!(page.typed().len(), 1_000_000);
    assert_eq!(page.tab().app.address().shown, "#/solve");
}

#[test]
fn paging_does_not_carry_over_to_the_next_tally() {
    let mut page = Browser::at("");
    page.paste(&"1?".repeat(50));
    page.press("Later in the left half");
    page.paste(&"2?".repeat(50));
    assert_eq!(page.texts(".pager .note"), ["1–12 of 50"; 2]);
}

#[test]
fn the_step_through_plays_steps_scrubs_and_lights_the_solution() {
    let mut page = Browser::at("#/solve?tally=900??0");
    page.press_each(&["Why?", "Check it*", "Next step"]);
    page.expect("#sentence", "Count each mark as 4½");
    page.expect("mark", "value = 9 if");
    assert_eq!(page.all(".board").len(), 1);
    page.press("Previous step");
    assert!(!page.offers("Previous step"));
    page.fill(Field::Step, "3");
    page.expect("#sentence", "its total is 9");
    page.press("Auto-play");
    page.run_timers();
    page.expect("#sentence", "second clerk has won");
    assert!(!page.offers("Next step") && !page.board().contains('?'));
    page.press("Check by search");
    page.expect("#search", "agrees: the second clerk wins");
    page.paste(&"?".repeat(100_000));
    page.press_each(&["Why?", "Check by search"]);
    page.expect("#search", "limit of 40 marks");
}

#[test]
fn hints_open_one_at_a_time_and_the_solutions_are_the_tested_files() {
    let mut page = Browser::at("");
    page.press("Hints");
    for count in 1..include_str!("../../src/app/lesson/hints.html").lines().count() {
        assert_eq!(page.all(".hints li").len(), count);
        page.press("Next hint");
    }
    assert!(page.has("#next-hint") && !page.offers("Next hint"));
    page.press_each(&["Solutions", "C++"]);
    let file = include_str!("../../src/judge/solutions/sum_game.cpp");
    assert!(page.text(".listing").split(' ').eq(file.split_whitespace()));
    assert_eq!(page.copy("Copy code"), file);
}

#[test]
fn a_column_too_tall_to_lay_out_goes_in_as_it_is_read_or_not_at_all() {
    let mut page = Browser::at("#/solve");
    let column = "1\n?\n".repeat(50_000);
    page.drop_file("tally.txt", &column);
    assert!(page.typed() == column);
    page.drop_file("tally.txt", &column.repeat(2));
    assert!(page.typed() == "1?".repeat(100_000));
    page.expect_status("Second clerk wins");
    page.drop_file("tally.txt", &(column.repeat(2) + "x"));
    page.expect("[role=alert]", "of line 200001");
    assert!(page.typed() == "1?".repeat(100_000));
}
