//! "Explain it", and the questions about changed rules that follow it.

use fair_tally::Clerk;
use fair_tally_tests::{Minimax, position_of};

use crate::browser::Browser;
use crate::person::Skill;

fn at_explain_it() -> Browser {
    let mut page = Browser::at("#/play?proof");
    page.press_each(&["Skip", "Next (skip this)", "Next (skip this)", "Skip", "Next (skip this)"]);
    page
}

#[test]
fn each_answer_is_hidden_until_it_is_asked_for_and_then_the_main_button_leads_to_code() {
    let mut page = at_explain_it();
    page.expect("#explain", "aloud");
    for answer in ["Count each mark as 4½", "pairing strategy", "gap never falls"] {
        assert!(!page.words().contains(answer));
        assert_eq!(page.texts(".primary"), ["Show the answer"]);
        page.press("Show the answer");
        page.expect(".answer", answer);
    }
    page.press_id(".primary");
    assert_eq!(page.view(), "code");
}

#[test]
fn a_wrong_answer_gets_a_game_under_the_stated_rules_and_the_end_gives_the_general_rule() {
    let mut page = at_explain_it();
    page.press("What if?");
    for number in 0..6 {
        let (top_digit, starter) = page.stated_rules();
        let skill = if number < 2 { Skill::Well } else { Skill::Badly };
        let tally = page.answer(skill);
        let feedback = page.status();
        page.reload();
        assert_eq!(page.status(), feedback);
        if skill == Skill::Badly {
            let winner = Minimax::new(top_digit).winner(position_of(&tally), starter);
            let game = page.board();
            assert!(game.bytes().all(|byte| (b'0'..=b'0' + top_digit).contains(&byte)), "{game}");
            assert_eq!(position_of(&game).balance == 0, winner == Clerk::Second);
        }
        let worth = format!("{}{}", top_digit / 2, if top_digit % 2 == 1 { "½" } else { "" });
        assert!(page.all(".bars")[0].name().contains(&format!("each mark as {worth}:")));
        assert!(!page.offers("Play it") && !page.offers("Why?"));
        page.press("Next");
    }
    page.expect_status("2 of 6 correct");
    page.expect_status("half of the largest allowed digit");
    page.press("Back to the proof");
    assert!(page.has("#explain"));
}

#[test]
fn going_back_visits_only_the_skipped_steps() {
    let mut page = Browser::at("#/play?proof");
    page.press_each(&["Skip", "d − 4½", "Next*", "Next (skip this)", "Skip", "4½", "Next*"]);
    page.press("Go back to what you skipped");
    for (step, skip) in [(1, "Skip"), (3, "Next (skip this)"), (4, "Skip")] {
        page.reload();
        assert!(page.step().starts_with(&format!("Step {step} ")), "{}", page.step());
        page.press(skip);
    }
    assert!(page.has("#explain"));

    let mut page = Browser::at("#/play?path");
    page.press("Skip");
    (0..6).for_each(|_| page.pass_path_game());
    page.press_each(&["Tell me", "Skip", "Go back to what you skipped"]);
    page.pass_path_game();
    assert!(page.step().starts_with("Step 8 "));
}

#[test]
fn a_loss_in_the_last_game_names_the_winning_reply_and_goes_back_to_that_move() {
    let mut page = Browser::at("#/play?path");
    (0..6).for_each(|_| page.press("Skip"));
    page.make_move(Clerk::Second, Skill::Well);
    let before_the_mistake = page.board();
    page.finish_game(Skill::Badly);
    page.expect("#review", "To win, write ");
    page.press("Try again from here");
    assert_eq!(page.board(), before_the_mistake);
}

#[test]
fn the_drills_summary_shows_what_rose_and_fell_and_leads_on_and_extra_practice_leads_back() {
    let mut page = Browser::at("#/drill");
    for days_off in [1, 2] {
        page.finish_the_day(Skill::Well);
        page.wait_days(days_off);
    }
    page.answer(Skill::Badly);
    page.press("Next*");
    page.finish_the_day(Skill::Well);
    let counts = ["#levels tr", "#levels .good", "#levels .bad"].map(|it| page.all(it).len());
    assert_eq!(counts, [6, 5, 1]);
    assert!(page.text(".primary").starts_with("Find the rule"));
    page.press_each(&["Keep going", "Back to today's result"]);
    page.expect_status("6 of 7 correct");
}
