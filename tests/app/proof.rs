//! The proof, and the options that show or hide it.

use fair_tally_app::{Action, Field};
use fair_tally_practice::explain::Rule;

use crate::browser::Browser;
use crate::person::RIGHT_CODE;
use crate::person::Skill::Well;
use fair_tally_tests::spoiler;

fn test_plan(page: &mut Browser, choices: &[&str]) {
    for (blank, choice) in choices.iter().enumerate() {
        page.fill(Field::Blank(blank), choice);
    }
    page.press("Test my plan");
}

fn gaps(page: &Browser) -> Vec<String> {
    page.texts(".comparison")
}

/// Checks that the conclusion appears only after the correct answer, and survives a reload.
fn answer_question(page: &mut Browser, wrong: &str, correct: &str, conclusion: &str) {
    for choice in ["Hint", wrong, correct] {
        assert!(!page.words().contains(conclusion) && page.offers("Next (skip this)"));
        assert!(!page.offers("Skip"));
        page.press(choice);
        assert_eq!(page.status().contains("Not correct"), choice == wrong);
    }
    page.reload();
    page.expect_status(conclusion);
    assert!(!page.offers("Next (skip this)"));
}

#[test]
fn a_learner_proves_both_halves_and_a_reload_loses_nothing() {
    let mut page = Browser::at("#/play?proof");
    let names = |page: &Browser| page.all("select").iter().map(|it| it.name()).collect::<Vec<_>>();
    assert_eq!(names(&page), ["In the other half", "In the same half"]);
    assert_eq!(page.texts("select [selected]"), ["?", "?"]);
    test_plan(&mut page, &["d"]);
    page.expect("[role=alert]", "blank");
    test_plan(&mut page, &["d", "d"]);
    page.expect_status("Your plan loses");
    for marks in [2, 1, 0] {
        assert_eq!(page.board().matches('?').count(), marks);
        page.send(Action::Tick);
    }
    let lost = page.text("#table");
    page.reload();
    assert_eq!((page.text("#table"), gaps(&page)), (lost, vec!["5 apart".to_owned()]));
    let hints = [(); 2].map(|()| {
        page.press("Hint");
        page.status().contains("9 − d")
    });
    assert_eq!(hints, [false, true]);
    test_plan(&mut page, &["d", "9 − d"]);
    page.expect_status("Your plan holds");
    page.expect_status("Will it win on longer ones?");
    page.press("Next*");

    for digit in 0..10 {
        page.fill(Field::Blank(0), &digit.to_string());
        assert_eq!(gaps(&page), ["equal"; 2]);
        let totals: Vec<i32> = page.texts(".total").iter().map(|it| it.parse().unwrap()).collect();
        assert_eq!(totals, [9 + digit, 9 + digit, 9, 9]);
    }
    answer_question(&mut page, "9 − d", "d − 4½", "both totals change by");
    page.press("Next*");
    for marks in 1..=6 {
        page.fill(Field::Blank(0), &marks.to_string());
        assert_eq!(gaps(&page)[0] == "½ apart", marks % 2 == 1);
    }
    answer_question(&mut page, "It is odd", "It is even", "the totals are the real sums");
    page.press("Next*");

    assert_eq!(names(&page), ["A mark counts as", "In the heavier half", "In the lighter half"]);
    test_plan(&mut page, &["4", "9", "0"]);
    page.expect_status("On “17??”");
    page.expect_status("With each mark as 4, your plan could not tell which half is heavier");
    test_plan(&mut page, &["4½", "9", "0"]);
    page.reload();
    page.expect_status("Your plan holds");
    page.press("Next*");
    for (half, best) in [("left", 0), ("right", 9)] {
        page.fill(Field::Blank(1), half);
        for digit in 0..10_u8 {
            page.fill(Field::Blank(0), &digit.to_string());
            let after_reply = format!("{} apart", 1 + digit.abs_diff(best));
            assert_eq!(gaps(&page), ["1 apart", "5½ apart", &after_reply]);
        }
    }
    answer_question(&mut page, "9", "4½", "a last move gets no reply");
    page.press("Next*");
    assert_eq!(page.step(), "Finished");
    page.expect("#route", "5 of 5 steps done");
    page.expect("#table h2", "Explain it");
    page.press("Code it*");
    assert_eq!(page.view(), "code");
}

#[test]
fn any_step_can_be_skipped_and_gone_back_for() {
    let mut page = Browser::at("#/play?proof");
    test_plan(&mut page, &["d", "9 − d"]);
    page.press_each(&["Next*", "Next*", "Next*", "Skip", "Next*"]);
    page.expect("#route", "1 done, 4 skipped");
    assert_eq!(page.step(), "Finished, 4 skipped");
    page.press("Go back*");
    page.press("Leave the proof");
    assert!(page.marks() > 0);
    page.press("2Prove it*");
    assert_eq!(page.step(), "Step 2 of 5, 3 skipped");
}

#[test]
fn proof_outranks_path_and_hidden_solutions_outrank_proof() {
    let mut page = Browser::new(1);
    page.embed("?path&proof");
    assert!(page.offers("Test my plan") && page.stored.is_empty());
    page.set_attribute("hide-solutions", Some(""));
    assert_eq!((&*page.board(), spoiler(&page.words())), ("6?24", None));
    let page = Browser::at("#/play?proof&hide-solutions");
    assert!(page.marks() > 0 && spoiler(&page.words()).is_none());
}

#[test]
fn the_proof_the_idea_and_accepted_code_give_the_same_explanation() {
    let mut page = Browser::at("#/play?proof");
    page.press_each(&["Skip", "Next*", "Next*", "Skip", "Next*"]);
    page.press_each(&["Show the answer"; 3]);
    let answers = page.texts(".answer");
    assert_eq!(gaps(&page), ["equal", "5 apart"]);
    page.press_each(&["Solve", "The idea"]);
    let explanation = page.text(".explanation");
    assert!(answers.len() == 3 && answers.iter().all(|answer| explanation.contains(answer)));
    for words in ["real sums", "pairing strategy", "invariant", "one pass", "editorials"] {
        assert!(explanation.contains(words), "{words}");
    }
    page.press("Code");
    page.submit(RIGHT_CODE);
    page.press("Why it is correct");
    assert_eq!(page.text(".explanation"), explanation);
}

#[test]
fn every_stage_is_a_button_in_every_view() {
    for view in ["Solve", "Play", "Drill", "Code"] {
        for (stage, link) in [
            ("1Find the rule*", "#/play?path"),
            ("2Prove it*", "#/play?proof"),
            ("4Drill it*", "#/drill"),
            ("3Code it*", "#/code"),
        ] {
            let mut page = Browser::at("#/solve?tally=31??");
            page.press_each(&["Why?", view, stage]);
            assert_eq!(page.tab().app.address().shown, link);
        }
    }
}

#[test]
fn the_idea_leads_to_the_proof() {
    let mut page = Browser::at("");
    page.press_each(&["The idea", "Prove it yourself"]);
    assert_eq!(page.tab().app.address().shown, "#/play?proof");
}

#[test]
fn a_fixed_rule_is_shown_or_hidden_whatever_the_reader_knows_and_changes_nothing() {
    let mut page = Browser::new(1);
    page.embed("?tally=900??0&rule=shown");
    page.expect(".bars", "4½");
    page.press_each(&["Why?", "The idea", "Code"]);
    page.submit(RIGHT_CODE);
    assert_eq!(page.saved().rule(), Rule::Secret);
    page.embed("?tally=900??0");
    assert_eq!(spoiler(&page.words()), None);
    page.press("Why?");
    page.embed("?tally=9?00???0&rule=hidden");
    page.press("Why?");
    while page.offers("Next step") {
        assert_eq!(spoiler(&page.words()), None);
        page.press("Next step");
    }
    page.press("Play it");
    page.finish_game(Well);
    assert_eq!((page.saved().rule(), spoiler(&page.words())), (Rule::Known, None));
}
