//! Sets of questions, seeded or chosen by a teacher.

use fair_tally_app::{Action, Arrival, Field};
use fair_tally_reading::MAX_LIST;

use crate::browser::{Browser, KEY};
use crate::person::Skill::{self, Badly, Well};

/// Answers so many questions, with a Next between them.
fn answer(page: &mut Browser, skills: &[Skill]) -> Vec<String> {
    let one = |&skill| {
        if page.offers("Next*") && page.has("#after") {
            page.press_id("#next-question");
        }
        page.answer(skill)
    };
    skills.iter().map(one).collect()
}

#[test]
fn a_seeded_set_asks_its_pinned_questions_keeps_its_place_and_ends_with_a_score() {
    let mut page = Browser::at("#/drill?seed=class-7b");
    let mut asked = answer(&mut page, &[Well; 2]);
    page.expect("#prompt", "2 of 10");
    page.reload();
    asked.extend(answer(&mut page, &[Badly; 3]));
    page.press("Leave this set");
    page.reload();
    page.press("Back to the set");
    asked.extend(answer(&mut page, &[Well; 5]));
    let pinned = include_str!("../data/seeded-drills.txt").lines();
    let pinned = pinned.filter(|line| line.starts_with("class-7b"));
    assert!(pinned.map(|line| line.rsplit(' ').next().unwrap()).eq(&asked));
    page.reload();
    page.expect_status("7 of 10 right");
    assert_eq!((page.all("#results .good").len(), page.all("#results .bad").len()), (7, 3));
    page.press("Start again");
    assert_eq!(page.board(), asked[0]);
}

#[test]
fn a_chosen_set_outranks_a_seed_and_reports_the_first_attempt_apart() {
    let mut page = Browser::at("#/drill?seed=1&tallies=31??,+900??0+47?3?8");
    assert_eq!(answer(&mut page, &[Well, Badly, Badly]), ["31??", "900??0", "47?3?8"]);
    page.reload();
    assert_eq!(page.texts("#results tbody tr")[1], "900??0 ✗ first clerk second clerk");
    for _ in 0..2 {
        page.press("Start again");
        answer(&mut page, &[Well; 3]);
    }
    let result = page.copy("Copy my result");
    let line = |words: &str| result.lines().find(|line| line.contains(words)).unwrap();
    let summary = result.lines().next().unwrap();
    assert!(summary.contains("set of 3 questions"), "{result}");
    assert!(summary.ends_with(
        "First attempt: 1 of 3 right. Attempt 2: 3 of 3 right. Attempt 3: 3 of 3 right."
    ));
    assert!(line("900??0:").contains("correct answer: second clerk"));
    assert!(result.contains("proves nothing"));
}

#[test]
fn a_bad_entry_or_too_many_are_named() {
    let mut page = Browser::at("#/drill?tallies=31??,4x,??");
    page.expect("[role=alert]", "4x");
    page.follow(&format!("#/drill?tallies={}", "??,".repeat(MAX_LIST + 1)));
    page.expect("[role=alert]", &MAX_LIST.to_string());
    page.press("Go to today's drill");
    assert!(page.has("#prompt"));
}

#[test]
fn a_teacher_makes_a_set_in_share_and_a_pupil_gets_it() {
    let mut page = Browser::at("");
    page.press_each(&["Share", "Set for a class"]);
    page.fill(Field::List, "31??\n123");
    page.expect("[role=alert]", "123");
    page.fill(Field::List, "31??\n900??0\n");
    let link = page.copy("Copy link");
    let mut pupil = Browser::at(&link[link.find('#').unwrap()..]);
    assert_eq!(answer(&mut pupil, &[Well; 2]), ["31??", "900??0"]);
    pupil.expect_status("2 of 2 right");
}

#[test]
fn an_idle_tab_never_rewinds_a_set() {
    let mut page = Browser::at("#/drill?tallies=31??,??,6?24,00");
    page.open("#/drill?tallies=31??,??,6?24,00");
    answer(&mut page, &[Well; 3]);
    page.switch_to(0);
    page.expect("#prompt", "3 of 4");
    assert_eq!(page.figure("Drills"), "3 of 3");
}

#[test]
fn a_set_does_not_outlive_a_reset_or_a_change_of_key() {
    let forget: [fn(&mut Browser); 2] =
        [Browser::reset, |page| page.set_attribute("storage-key", Some("b"))];
    for forget in forget {
        let mut page = Browser::new(1);
        page.embed("#/drill?seed=1");
        answer(&mut page, &[Well; 3]);
        forget(&mut page);
        page.expect("#prompt", "1 of 10");
        assert!(!page.has("#after"));

        let mut page = Browser::new(1);
        page.embed("#/drill?seed=1");
        page.press("Leave this set");
        forget(&mut page);
        assert!(!page.offers("Back to the set"));
    }
}

#[test]
fn finished_sets_are_listed_under_progress() {
    let mut page = Browser::at("#/drill");
    page.press("Make a set of ten questions");
    answer(&mut page, &[Well; 10]);
    page.follow("#/solve");
    page.reload();
    page.press_each(&["Progress", "Your sets", "Set “*"]);
    page.expect_status("10 of 10 right");
}

#[test]
fn every_finished_attempt_outlasts_an_import_and_starting_again() {
    let link = "#/drill?tallies=31??,??,6?24,00,900??0";
    let (mut first, mut later) = (Browser::at(link), Browser::new(2));
    answer(&mut first, &[Well; 5]);
    later.now = fair_tally_tests::day(1);
    later.open(link);
    answer(&mut later, &[Well, Well, Badly, Badly, Badly]);
    later.import(&first.export());
    for _ in 0..2 {
        later.expect("#results", "First attempt: 5 of 5 right Attempt 2: 2 of 5 right");
        let result = later.copy("Copy my result");
        assert_eq!((result.matches("(correct)").count(), result.matches("(wrong").count()), (7, 3));
        if later.offers("Start again") {
            later.press("Start again");
            later.reload();
        }
    }
    later.expect("#prompt", "1 of 5");
    assert!(!later.has("#results table"));
}

#[test]
fn a_set_stays_open_in_drill_through_a_reload_in_another_view() {
    let mut page = Browser::at("#/drill?seed=week-4");
    answer(&mut page, &[Well; 2]);
    page.press_id("#next-step");
    page.reload();
    assert!(page.has("#path") && !page.tab().app.address().shown.contains("seed"));
    page.press("Drill");
    page.expect("#prompt", "2 of 10");
}

#[test]
fn a_set_from_format_1_goes_on_and_ends_with_its_results() {
    let mut page = Browser::new(1);
    page.stored.insert(KEY.into(), include_str!("../data/progress-v1.json").into());
    page.open("#/drill?seed=week-4");
    page.expect("#prompt", "4 of 10");
    answer(&mut page, &[Well; 7]);
    page.expect_status("9 of 10 right");
    assert_eq!(page.all("#results tbody tr").len(), 10);
}

#[test]
fn the_set_box_takes_a_dropped_file_and_refuses_a_flood_of_lines() {
    let mut page = Browser::at("");
    page.press_each(&["Share", "Set for a class"]);
    page.send(Action::File(Arrival::Dropped(Field::List), "set.txt".into(), Ok("31??\n??".into())));
    assert!(page.offers("Copy link") && page.typed().is_empty());
    page.fill(Field::List, &"??\n".repeat(200_000));
    page.expect("[role=alert]", "too many lines");
    assert!(page.tab().app.texts().contains(&(Field::List, "31??\n??")));
}

#[test]
fn a_seed_stays_within_its_line_of_a_copied_result() {
    for seed in ["a%0A%3D1%2B1", "a%09%3D1%2B1", "a%0D%3D1%2B1", "a%E2%80%A8%3D1%2B1"] {
        let mut page = Browser::at(&format!("#/drill?seed={seed}"));
        answer(&mut page, &[Well; 10]);
        assert!(page.copy("Copy my result").starts_with("Fair Tally, set “a =1+1”."));
    }
}

#[test]
fn share_lists_what_it_read_so_that_a_stray_column_shows() {
    let mut page = Browser::at("#/solve");
    page.press_each(&["Share", "Set for a class"]);
    page.fill(Field::List, "Tally\tPoints\n31??\t10\n47?3?8\t10");
    page.expect("#share-panel", "4 questions: 31??, 10, 47?3?8, 10");
}

#[test]
fn a_pupil_is_not_sent_to_the_days_drill_until_the_set_is_done() {
    let mut page = Browser::at("#/drill?tallies=31??&views=drill");
    assert!(!page.has("#next-step"));
    page.answer(Well);
    page.expect("#next-step", "Today's drill");
}

#[test]
fn two_sets_of_the_same_size_are_listed_with_their_tallies() {
    let mut page = Browser::at("");
    for list in ["31??,??", "6?24,??"] {
        page.follow(&format!("#/drill?tallies={list}"));
        page.answer(Well);
    }
    page.press_each(&["Progress", "Your sets"]);
    assert!(page.offers("Set of 2 questions (31??, ??)"));
    assert!(page.offers("Set of 2 questions (6?24, ??)"));
}

#[test]
fn a_teacher_corrects_the_set_that_is_open() {
    let mut page = Browser::at("#/drill?tallies=31??,900??0");
    let list = |page: &Browser| {
        let texts = page.tab().app.texts();
        texts.into_iter().find(|&(field, _)| field == Field::List).unwrap().1.to_owned()
    };
    page.press_each(&["Share", "Set for a class"]);
    assert_eq!(list(&page), "31??, 900??0");
    page.fill(Field::List, "31??, 6?24");
    page.press_each(&["Close", "Share"]);
    page.expect("#shared", "2 questions: 31??, 6?24");
    page.follow("#/drill?seed=week-4");
    page.press("Share");
    page.expect("#shared", "week-4");
}

#[test]
fn sets_that_differ_only_in_the_middle_have_different_results() {
    let first_lines = ["31??", "32??"].map(|middle| {
        let around = ["47?3?8"; 5].join(",");
        let mut page = Browser::at(&format!("#/drill?tallies={around},{middle},{around}"));
        answer(&mut page, &[Well; 11]);
        page.copy("Copy my result").lines().next().unwrap().to_owned()
    });
    assert_ne!(first_lines[0], first_lines[1]);
}
