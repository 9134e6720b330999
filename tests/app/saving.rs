//! Export, import and reset; tabs; and storage that refuses or may be cleared.

use fair_tally_app::{Action, Effect, Field, Framing, Prompt, Protection, Readiness, Release};

use crate::browser::{Browser, KEY, Storage};
use crate::person::Skill;
use fair_tally_tests::day;

fn guess(page: &mut Browser) {
    if !page.has("[checked]") {
        page.press("Guess first");
    }
    page.press_each(&["Surprise me", "First clerk"]);
}

fn guesses(page: &mut Browser) -> String {
    page.open_progress();
    let has_row = page.text(".figures").contains("Guesses");
    page.press("Close");
    if !has_row {
        return "0".to_owned();
    }
    page.figure("Guesses").rsplit(' ').next().unwrap().to_owned()
}

#[test]
fn export_reset_and_import_bring_it_all_back_and_touch_no_other_key() {
    let mut page = Browser::at("");
    page.stored.insert("theirs".into(), "kept".into());
    guess(&mut page);
    let file = page.export();
    page.press_each(&["Reset…", "Cancel"]);
    assert_eq!(guesses(&mut page), "1");
    page.reset();
    assert_eq!(guesses(&mut page), "0");
    page.import(&file);
    assert!(guesses(&mut page) == "1" && page.has("[checked]"));
    let once = page.stored.clone();
    page.import(&file);
    page.import(&file[..file.len() - 5]);
    page.expect("[role=alert]", "Nothing has changed");
    assert!(page.stored == once && once.keys().eq([KEY, "theirs"]));
}

#[test]
fn a_dropped_progress_file_is_offered_for_import_and_stays_out_of_the_box() {
    let mut page = Browser::at("#/solve?tally=31??");
    page.drop_file("old.json", include_str!("../data/progress-v1.json"));
    page.expect("[role=alertdialog]", "old.json");
    assert_eq!((page.typed(), page.saved().totals().tried()), ("31??", 0));
    page.press("Yes, import");
    assert_eq!(guesses(&mut page), "10");
}

#[test]
fn two_tabs_at_once_lose_nothing_and_show_each_others_changes() {
    let mut page = Browser::at("");
    page.open("");
    page.press("Guess first");
    page.tabs_lag = true;
    for n in 0..80 {
        page.switch_to(n % 2);
        page.paste(&format!("{n:02}??"));
        page.press("First clerk");
        if n % 7 == 0 {
            page.deliver();
        }
    }
    page.deliver();
    for tab in 0..2 {
        page.switch_to(tab);
        assert_eq!(guesses(&mut page), "80");
    }
}

#[test]
fn an_answer_given_just_before_leaving_survives_being_written_over() {
    let mut page = Browser::at("");
    page.press("Guess first");
    page.open("");
    page.open("");
    page.tabs_lag = true;
    guess(&mut page);
    page.close();
    guess(&mut page);
    assert_eq!(page.saved().totals().guesses.tried, 1);
    page.deliver();
    assert_eq!(page.saved().totals().guesses.tried, 2);
}

#[test]
fn a_reset_sticks_though_another_tab_holds_everything_and_saves_at_that_moment() {
    for tabs_lag in [false, true] {
        let mut page = Browser::at("");
        (0..3).for_each(|_| guess(&mut page));
        page.open("");
        page.tabs_lag = tabs_lag;
        page.reset();
        page.switch_to(0);
        page.enter(Field::Tally, "1234");
        page.deliver();
        for tab in 0..2 {
            page.switch_to(tab);
            assert_eq!(guesses(&mut page), "0");
        }
        assert_eq!(page.saved().totals().tried(), 0);
    }
}

#[test]
fn the_page_claims_only_what_it_has_saved_and_kept() {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "# old");
    page.press("Reset code");
    page.fill(Field::Editor, "# new");
    page.expect("#editing", "saved as you type");
    let mut empty = Browser::at("");
    empty.import(&page.export());
    assert_eq!(empty.text("#news"), "The file was added to your progress.");
    page.storage = Storage::Full;
    page.fill(Field::Editor, "# newer");
    assert!(!page.text("#editing").contains("Saved"));
}

#[test]
fn with_storage_denied_or_full_everything_works_and_the_page_says_so() {
    for storage in [Storage::Denied, Storage::Full] {
        let mut page = Browser::new(1);
        page.storage = storage;
        page.open("");
        guess(&mut page);
        guess(&mut page);
        page.expect("#trouble", "isn't being saved");
        assert_eq!(guesses(&mut page), "2");
        page.press("Download my progress");
        page.import(&page.downloaded());
        page.expect("[role=alert]", "can't be saved");
        page.storage = Storage::Working;
        guess(&mut page);
        assert_eq!((&*page.text("#trouble"), page.saved().totals().guesses.tried), ("", 3));
        assert_eq!(guesses(&mut page), "3");
    }
}

#[test]
fn unreadable_data_is_kept_and_offered_and_takes_no_import() {
    for (text, reason) in [
        (r#"{"format":"fair-tally-progress","vers"#, "incomplete"),
        (r#"{"format":"fair-tally-progress","version":99}"#, "newer version"),
    ] {
        let mut page = Browser::new(1);
        page.stored.insert(KEY.into(), text.into());
        page.open("");
        page.expect("#trouble", reason);
        page.press("Download the saved data");
        assert_eq!(page.downloaded(), text);
        page.enter(Field::Tally, "??");
        page.expect_status("Second clerk wins");
        page.import(include_str!("../data/progress-v2.json"));
        page.expect("[role=alert]", "Can't import");
        page.reload();
        assert_eq!(page.stored[KEY], text);
        page.reset();
        assert_eq!(page.text("#trouble"), "");
    }
}

#[test]
fn a_record_from_a_newer_release_gets_advice_to_reload_and_never_to_reset() {
    let newer = r#"{"format":"fair-tally-progress","version":99}"#;
    let mut page = Browser::at("");
    page.import(newer);
    page.expect("#news", "Reload this page");

    page.stored.insert(KEY.into(), newer.into());
    page.reload();
    page.expect("#trouble", "Reload this page");
    page.press("Reload");
    assert!(page.effects.contains(&Effect::Reload));
    page.import(include_str!("../data/progress-v2.json"));
    page.expect("#news", "Reload this page");
    assert!(!(page.text("#trouble") + &page.text("#news")).to_lowercase().contains("reset"));
    page.press("Reset…");
    page.expect("[role=alertdialog]", "cancel and reload this page");
}

#[test]
fn an_import_names_the_skill_whose_level_fell() {
    let mut page = Browser::at("");
    page.import(include_str!("../data/progress-v2.json"));
    assert!(!page.text("#news").contains("fell"));
    page.import(include_str!("../data/progress-v3.json"));
    page.expect("#news", "“More marks in one half” fell from level 3 to 0.");
}

#[test]
fn an_import_names_a_level_that_is_lower_than_in_the_file() {
    let mut page = Browser::at("#/drill");
    for days_off in [1, 2, 0] {
        page.finish_the_day(Skill::Well);
        page.wait_days(days_off);
    }
    let file = page.export();
    page.reset();
    page.press("Close");
    page.answer(Skill::Badly);
    page.import(&file);
    page.expect("#news", "Compared with what the file has: “");
    assert_eq!(page.text("#news").matches("fell from level 3 to 0").count(), 1);
}

#[test]
fn an_import_names_each_unfinished_game_that_it_replaces() {
    let start = |tally: &str, moves| {
        let mut page = Browser::at(&format!("#/play?tally={tally}&as=both"));
        page.wait_days(6 - moves as u64);
        (0..moves).for_each(|index| page.write(index, moves as u8));
        page
    };
    let (long, other_long) = ("?".repeat(1002), "?".repeat(1004));
    for (older, newer) in [("????????", "????????"), (&long, &other_long)] {
        for (mut page, mut other, side) in [
            (start(newer, 1), start(older, 2), "the file has"),
            (start(older, 2), start(newer, 1), "this browser had"),
        ] {
            page.import(&other.export());
            page.expect("#news", &format!("{side}: Your unfinished game on ????????"));
            page.expect("#news", "with 2 moves, was replaced");
            assert_eq!(page.all("#news li").len(), 1);
        }
    }

    let mut continued = start("????????", 2);
    let file = continued.export();
    continued.press("Close");
    continued.write(2, 5);
    continued.import(&file);
    assert_eq!(continued.text("#news"), "The file was added to your progress.");
}

#[test]
fn progress_leaves_out_empty_rows_except_the_three_in_the_interface() {
    let mut page = Browser::at("");
    page.open_progress();
    assert_eq!(page.texts(".figures dt"), ["Days in a row", "Games won", "Drills right"]);
    page.import(include_str!("../data/progress-v2.json"));
    assert_eq!(page.texts(".figures dt")[3..], ["Guesses correct", "Submits accepted"]);
}

fn requests(page: &Browser) -> Vec<Prompt> {
    let asking =
        |effect: &Effect| if let Effect::Protect(how) = effect { Some(*how) } else { None };
    page.effects.iter().filter_map(asking).collect()
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_progress_and_advice_is_only_in_progress() {
    let mut page = Browser::at("");
    guess(&mut page);
    assert_eq!(requests(&page), []);
    (0..9).for_each(|_| guess(&mut page));
    assert_eq!(requests(&page), [Prompt::Avoided]);
    page.send(Action::Protection(Protection::WouldPrompt));
    assert!(!page.words().contains("Safari"));
    page.open_progress();
    page.expect("#kept", "Safari");
    page.press("Ask the browser*");
    assert_eq!(requests(&page), [Prompt::Avoided, Prompt::Allowed]);
    page.reload();
    assert_eq!(requests(&page).len(), 2);
    guess(&mut page);
    page.send(Action::Protection(Protection::Granted));
    page.open_progress();
    assert!(!page.words().contains("Safari"));
}

#[test]
fn the_learner_is_never_told_to_stay_away_for_a_week() {
    let mut page = Browser::new(1);
    let mut today = 0;
    for days_off in [1, 2, 3, 5, 6, 6] {
        page.now = day(today);
        page.open("#/drill");
        page.finish_the_day(Skill::Well);
        today += days_off;
        assert_eq!(page.saved().next_drill(page.now.today()), day(today).today());
        assert!(!page.words().contains("Safari"));
    }
}

#[test]
fn unsaved_work_is_not_promised_to_outlast_a_reload_and_leaving_asks_first() {
    let mut page = Browser::at("#/code");
    page.send(Action::Offline(Readiness::Ready, Release::Outdated));
    for (storage, is_saved) in [(Storage::Full, false), (Storage::Working, true)] {
        page.storage = storage;
        page.fill(Field::Editor, "# mine");
        assert_eq!(page.text("#trouble").contains("You will keep your progress"), is_saved);
        assert_eq!(page.tab().app.should_confirm_leaving(), !is_saved);
    }
}

#[test]
fn a_guest_delays_leaving_its_host_only_for_unsaved_code() {
    let mut page = Browser::new(1);
    page.storage = Storage::Denied;
    page.embed("");
    guess(&mut page);
    assert!(!page.tab().app.should_confirm_leaving());
    page.press("Code");
    page.fill(Field::Editor, "# mine");
    assert!(page.tab().app.should_confirm_leaving());
}

#[test]
fn a_guest_or_a_frame_asks_for_nothing_and_a_cross_site_frame_promises_nothing() {
    let mut page = Browser::new(1);
    page.embed("");
    (0..9).for_each(|_| guess(&mut page));
    page.environment.framing = Framing::CrossSite;
    page.open("");
    guess(&mut page);
    page.expect("#foot", "may delete your progress");
    assert_eq!(requests(&page), []);
}
