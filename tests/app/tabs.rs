//! A tab that has missed another tab's saves, as a page has when Back restores it.

use fair_tally_app::{Action, Field};
use fair_tally_judge::Language;

use crate::browser::{Browser, Storage};

const PYTHON: Language = Language::Python;

fn earlier(page: &Browser) -> Vec<String> {
    page.saved().earlier_drafts(PYTHON).iter().map(|draft| draft.source.to_owned()).collect()
}

/// The first tab has the draft `old`, and misses that a second tab replaces it with `solution`.
fn after_missing_a_solution() -> Browser {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "old");
    page.miss_events();
    page.open("#/code");
    page.fill(Field::Editor, "solution");
    page.close();
    page
}

#[test]
fn a_page_that_is_shown_again_catches_up() {
    let mut page = after_missing_a_solution();
    assert_eq!(page.editor(), "old");
    page.send(Action::ShownOrHidden);
    assert_eq!((page.editor(), earlier(&page)), ("solution", vec![]));
}

#[test]
fn with_no_event_at_all_typing_sets_the_unseen_draft_aside_once() {
    let mut page = after_missing_a_solution();
    for text in ["old ", "old c", "old co"] {
        page.fill(Field::Editor, text);
    }
    assert_eq!((page.editor(), earlier(&page)), ("old co", vec!["solution".to_owned()]));
}

#[test]
fn nor_does_an_import_discard_the_unseen_draft() {
    let mut page = after_missing_a_solution();
    let mut elsewhere = Browser::at("#/code");
    elsewhere.wait_days(1);
    elsewhere.fill(Field::Editor, "imported");
    page.import(&elsewhere.export());
    assert_eq!(page.editor(), "imported");
    assert!(earlier(&page).contains(&"solution".to_owned()));
}

#[test]
fn nor_does_an_editor_that_was_showing_text_too_long_to_save() {
    let mut page = Browser::at("#/code");
    let longest = "x".repeat(fair_tally_judge::MAX_SOURCE);
    page.fill(Field::Editor, &format!("{longest}x"));
    assert!(page.tab().app.should_confirm_leaving());
    page.open("#/code");
    page.fill(Field::Editor, "solution");
    page.close();
    page.fill(Field::Editor, &longest);
    assert_eq!(earlier(&page), ["solution"]);
}

#[test]
fn code_that_could_not_be_saved_outlasts_a_later_draft_from_another_tab() {
    let mut page = Browser::at("#/code");
    page.storage = Storage::Full;
    page.fill(Field::Editor, "unsaved");
    page.storage = Storage::Working;
    page.open("#/code");
    for text in ["l", "la", "later"] {
        page.fill(Field::Editor, text);
    }
    assert_eq!((page.editor(), earlier(&page)), ("later", vec!["unsaved".to_owned()]));
}

#[test]
fn typing_in_two_live_tabs_sets_nothing_aside_however_late_the_events_are() {
    for tabs_lag in [false, true] {
        let mut page = Browser::at("#/code");
        page.open("#/code");
        page.tabs_lag = tabs_lag;
        for turn in 0..6 {
            page.switch_to(turn % 2);
            for _ in 0..5 {
                page.fill(Field::Editor, &format!("{}x", page.editor()));
            }
            page.deliver();
        }
        assert!(page.editor().ends_with(&"x".repeat(30)));
        assert_eq!(earlier(&page), [""; 0]);
    }
}

#[test]
fn a_move_on_a_stale_board_does_not_replace_a_longer_game() {
    let link = "#/play?tally=????????&as=both";
    let mut page = Browser::at(link);
    page.miss_events();
    page.open(link);
    (0..6).for_each(|index| page.write(index, 1));
    page.close();
    page.write(7, 9);
    assert_eq!(page.board(), "111111??");
    page.reload();
    assert_eq!(page.board(), "111111??");
}
