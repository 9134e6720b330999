//! The daily drill, and the next step over the weeks.

use fair_tally_app::Action;
use fair_tally_practice::explain::Rule;
use fair_tally_progress::{DAY_MS, DAY_QUESTIONS};
use fair_tally_reading::link::View;

use crate::browser::Browser;
use crate::person::RIGHT_CODE;
use crate::person::Skill::{Badly, Well};

#[test]
fn a_days_drill_ends_says_when_to_return_and_lets_you_go_on() {
    for (skill, questions) in [(Well, 6), (Badly, DAY_QUESTIONS as usize)] {
        let mut page = Browser::at("#/drill");
        assert_eq!(page.finish_the_day(skill), questions);
        page.reload();
        page.expect_status(&format!(
            "{} of {questions} correct",
            if skill == Well { 6 } else { 0 }
        ));
        page.expect_status("tomorrow");
        assert_eq!(page.status().contains('↑'), skill == Well);
        page.press("Keep going");
        for _ in 0..3 {
            page.answer(skill);
            page.press("Next*");
        }
        assert_eq!(page.events().len(), questions + 3);
    }
}

#[test]
fn a_question_and_its_feedback_come_back_and_lead_on_to_its_tally() {
    let mut page = Browser::at("#/drill");
    let asked = page.text("#question");
    page.reload();
    assert_eq!(page.text("#question"), asked);
    let tally = page.answer(Badly);
    assert_eq!(page.events(), [(View::Drill, false, Some(&*tally))]);
    let feedback = page.text("#question");
    page.reload();
    assert_eq!(page.text("#question"), feedback);
    page.press("Why?");
    assert!(page.view() == "solve" && page.has("#sentence"));
    page.back();
    page.expect_status("✗");
    assert_eq!(page.figure("Drills"), "0 of 1");
}

#[test]
fn known_means_right_on_three_separate_days() {
    let mut page = Browser::at("#/drill");
    page.finish_the_day(Well);
    page.press("Keep going");
    for _ in 0..30 {
        page.answer(Well);
        page.press("Next*");
    }
    for (days, known) in [(0, "0 of 6"), (1, "0 of 6"), (1, "0 of 6"), (1, "6 of 6 skills known")] {
        page.wait_days(days);
        page.finish_the_day(Well);
        page.expect("#route", known);
    }
    page.open_progress();
    assert_eq!(page.text("#skills tbody").matches("3 of 5").count(), 6);
}

#[test]
fn a_week_of_daily_practice_shows_seven_days() {
    let mut page = Browser::at("#/drill");
    for _ in 0..7 {
        page.wait_days(1);
        if page.offers("Keep going") {
            page.press("Keep going");
        }
        page.answer(Well);
    }
    assert_eq!(page.figure("Days"), "7");
    page.open_progress();
    let days: String = page
        .all(".calendar span")
        .iter()
        .map(|day| if day.is(".done") { 'x' } else { '.' })
        .collect();
    // From a Monday four weeks back, to this Monday.
    assert_eq!(days, format!("{}xxxxxxx", ".".repeat(22)));
}

#[test]
fn following_the_next_step_for_three_weeks_teaches_drills_and_brings_the_code_back() {
    let (mut page, mut diary) = (Browser::at(""), Vec::new());
    for today in 0..21 {
        page.press("Solve");
        while page.all("#next-step")[0].is("button") {
            page.press_id("#next-step");
            diary.push(format!("{today} {}", page.view()));
            match page.view() {
                "play" => {
                    let skips = ["Skip", "Next (skip this)"];
                    while let Some(skip) = skips.iter().find(|name| page.offers(name)) {
                        page.press(skip);
                    }
                    if page.offers("Tell me") {
                        page.press_each(&["Tell me", "Skip"]);
                    }
                }
                "drill" => assert_eq!(page.finish_the_day(Well), 6),
                _ => {
                    assert!(!page.editor().contains(RIGHT_CODE));
                    page.submit(RIGHT_CODE);
                }
            }
            page.press("Solve");
        }
        page.expect("#next-step", "Come back");
        let is_eve = [0, 2, 5, 8, 10, 11, 14, 16, 17, 20].contains(&today);
        assert_eq!(page.text("#next-step").contains("tomorrow"), is_eve, "{today}");
        page.wait_days(1);
    }
    assert_eq!(
        diary.join(", "),
        "0 play, 0 play, 0 code, 0 drill, 1 drill, 3 drill, 3 code, 6 drill, 6 code, 9 code, \
         11 drill, 12 code, 15 code, 17 drill, 18 code"
    );
}

#[test]
fn the_next_step_keeps_to_the_views_on_offer() {
    Browser::at("#/solve?views=solve,code").expect("#next-step", "Code");
    assert!(!Browser::at("#/solve?views=solve").has("#route"));
    let stages = |link| Browser::at(link).texts("#route strong");
    assert_eq!(stages("#/solve?views=solve,drill"), ["Drill it"]);
    assert_eq!(stages("#/solve?hide-solutions"), ["Find the rule", "Code it", "Drill it"]);
    assert_eq!(Browser::at("#/play?proof").text("#route [aria-current] strong"), "Prove it");
}

#[test]
fn a_day_on_a_clock_a_year_ahead_puts_nothing_off() {
    let mut page = Browser::at("#/drill");
    page.wait_days(365);
    page.finish_the_day(Well);
    page.now.ms -= 365 * DAY_MS;
    page.reload();
    assert_eq!(page.finish_the_day(Well), 6);
    page.expect_status("on Wednesday");
}

#[test]
fn two_tabs_that_answer_one_question_at_once_both_count() {
    for link in ["#/drill", "#/drill?seed=1"] {
        let mut page = Browser::at(link);
        page.open(link);
        page.tabs_lag = true;
        page.answer(Well);
        page.switch_to(0);
        page.answer(Badly);
        page.deliver();
        assert_eq!(page.figure("Drills"), "1 of 2");
    }
}

#[test]
fn a_question_that_is_read_before_midnight_can_be_answered_after_it() {
    let mut page = Browser::new(1);
    page.now.ms += DAY_MS / 2 - 120_000;
    page.open("#/drill");
    let asked = page.board();
    page.now.ms += 180_000;
    page.send(Action::NewDay);
    assert_eq!(page.answer(Well), asked);
    page.reload();
    page.expect_status("✓");
    assert_eq!(page.saved().round(page.now.today(), Rule::Known).score.succeeded, 1);
}

#[test]
fn done_for_today_gives_way_at_midnight() {
    let mut page = Browser::at("#/drill");
    page.finish_the_day(Well);
    page.now.ms += DAY_MS;
    page.send(Action::NewDay);
    page.expect("#prompt", "Question 1");
}

#[test]
fn the_days_result_names_only_skills_that_stand_higher() {
    let mut page = Browser::at("#/drill");
    for rest in [1, 2, 3] {
        page.finish_the_day(Well);
        assert_eq!(page.all("#levels .good").len(), 6);
        page.wait_days(rest);
    }
    page.answer(Badly);
    page.press("Next*");
    page.finish_the_day(Well);
    assert_eq!(["#levels .good", "#levels .bad"].map(|it| page.all(it).len()), [5, 1]);
    for _ in 0..5 {
        page.wait_days(14);
        page.finish_the_day(Well);
    }
    assert!(!page.status().contains("a level"), "{}", page.status());
}

#[test]
fn moving_to_a_new_browser_lowers_nothing() {
    let mut old = Browser::at("#/play?path");
    for _ in 0..4 {
        old.pass_path_game();
    }
    old.press_each(&[
        "Solve",
        "Guess first",
        "31??",
        "First clerk",
        "6?24",
        "First clerk",
        "Drill",
    ]);
    for _ in 0..4 {
        if old.offers("Keep going") {
            old.press("Keep going");
            old.answer(Well);
        } else {
            old.finish_the_day(Well);
        }
        old.wait_days(1);
    }
    let mut new = Browser::new(2);
    new.now = old.now;
    new.open("#/drill");
    new.answer(Well);
    new.follow("#/play?path");
    new.pass_path_game();
    new.import(&old.export());
    assert_eq!(new.text("#skills tbody").matches("3 of 5").count(), 6);
    assert!(new.all("#path .steps")[0].name().starts_with("Step 5 "));
    assert_eq!((&*new.figure("Days"), new.saved().run_of_guesses()), ("5", 2));
}

#[test]
fn from_level_2_the_learner_adds_up_and_is_asked_for_moves_and_comparisons() {
    let (mut page, mut prompts) = (Browser::at("#/drill"), Vec::new());
    for level in 0..8 {
        while page.has("#prompt") {
            assert_eq!([page.has(".bars"), page.words().contains("; sum")], [level < 2; 2]);
            prompts.push(page.text("#prompt h2"));
            page.answer(Well);
            let feedback = page.text("#question");
            page.reload();
            assert!(page.has(".bars") && page.text("#question") == feedback);
            page.press("Next*");
        }
        page.wait_days(14);
    }
    let asked = |words| prompts.iter().filter(|prompt| prompt.contains(words)).count();
    assert!(asked("Which tally") >= 3 && asked("winning move") > asked("Who wins"), "{prompts:?}");
}

#[test]
fn why_opens_the_tally_that_the_feedback_is_about() {
    let (mut page, mut checked) = (Browser::at("#/drill"), 0);
    for _ in 0..8 {
        while page.has("#prompt") {
            let is_a_choice = page.has(".pair");
            page.answer(if is_a_choice { Badly } else { Well });
            if is_a_choice {
                let feedback = page.status();
                page.press("Why?");
                assert!(feedback.contains(&format!("You chose {}.", page.typed())), "{feedback}");
                page.expect_status("First clerk wins");
                page.back();
                checked += 1;
            }
            page.press("Next*");
        }
        page.wait_days(14);
    }
    assert!(checked >= 2);
}

#[test]
fn a_question_in_the_middle_of_a_game_says_whose_turn_it_is() {
    let mut page = Browser::at("#/solve?tally=??");
    page.press("Why?");
    page.follow("#/drill?seed=1");
    let mut checked = 0;
    for number in 1..=10 {
        if page.text("#prompt h2").contains("second clerk. Find") {
            page.expect_status("it is your turn. One reply can close a gap of up to 4½.");
            checked += 1;
        }
        page.answer(Well);
        if number < 10 {
            page.press("Next*");
        }
    }
    assert!(checked > 0);
}

#[test]
fn code_offers_the_rewrite_before_it_shows_the_old_solution() {
    for (choice, shows_old_code) in [("Show my old code", true), ("Write it again*", false)] {
        let mut page = Browser::at("#/code");
        page.submit(RIGHT_CODE);
        page.wait_days(3);
        page.reload();
        assert!(page.screen().editor.is_none() && !page.words().contains("sumGame"));
        page.press(choice);
        page.reload();
        assert_eq!(page.editor() == RIGHT_CODE, shows_old_code);
    }
}
