//! The proof, and the options that show or hide it.

use fair_tally::app::{Action, Field};
use fair_tally::practice::explain::Rule;

use crate::browser::Browser;
use crate::common::spoiler;
use crate::person::RIGHT_CODE;
use crate::person::Skill::Well;

fn test_plan(page: &mut Browser, choices: &[&str]) {
    (0..).zip(choices).for_each(|(blank, choice)| page.fill(Field::Blank(blank), choice));
    page.press("Test my plan");
}

fn gaps(page: &Browser) -> Vec<String> {
    page.texts(".comparison")
}

#[test]
fn a_learner_proves_both_halves_and_a_reload_loses_nothing() {
    let mut page = Browser::at("#/play?proof");
    let names = |page: &Browser| page.all("select").iter().map(|it| it.name()).collect::<Vec<_>>();
    assert_eq!(names(&page), ["In the other half", "In the same half"]);
    assert_eq!(page.texts("select [selected]"), ["", ""]);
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
    page.press("Next*");

    page.expect("#table", "says nothing of tallies longer");
    for digit in 0..10 {
        page.fill(Field::Blank(0), &digit.to_string());
        assert_eq!(gaps(&page), [format!("level at {}", 9 + digit), "level at 13½".to_owned()]);
    }
    page.press("Next*");
    for marks in 1..=6 {
        page.fill(Field::Blank(0), &marks.to_string());
        assert_eq!(gaps(&page)[0] == "½ apart", marks % 2 == 1);
    }
    page.press("Next*");

    assert_eq!(names(&page), ["A mark counts as", "In the heavier half", "In the lighter half"]);
    test_plan(&mut page, &["4", "9", "0"]);
    page.expect_status("On “17??”");
    page.expect_status("At 4 a mark, neither began heavier");
    test_plan(&mut page, &["4½", "9", "0"]);
    page.reload();
    page.expect_status("Your plan holds");
    page.press("Next*");
    for (half, best) in [("left", 0), ("right", 9)] {
        page.fill(Field::Blank(1), half);
        for digit in 0..10_u8 {
            page.fill(Field::Blank(0), &digit.to_string());
            assert_eq!(gaps(&page), [format!("{} apart", 1 + digit.abs_diff(best))]);
            assert_eq!(page.status().contains("no digit is further"), digit == best);
        }
    }
    page.press("Next*");
    assert_eq!(page.step(), "Finished");
    assert!(page.offers("Code it"));
    page.press("Drill it");
    assert_eq!(page.view(), "drill");
}

#[test]
fn any_step_can_be_skipped_and_gone_back_for() {
    let mut page = Browser::at("#/play?proof");
    test_plan(&mut page, &["d", "9 − d"]);
    page.press_each(&["Next*", "Skip", "Skip", "Skip", "Skip"]);
    assert_eq!(page.step(), "Finished, 4 skipped");
    page.press("Go back*");
    page.press("Leave the proof");
    assert!(page.marks() > 0);
    page.press_each(&["Progress", "2Prove it*"]);
    assert_eq!(page.step(), "Step 2 of 5");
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
