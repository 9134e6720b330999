//! The element in someone else's page.

use fair_tally_app::Field;

use crate::browser::{Browser, KEY};
use crate::person::Skill::Well;

fn host(links: &[&str]) -> Browser {
    let mut page = Browser::new(1);
    links.iter().for_each(|link| page.embed(link));
    page.switch_to(0);
    page
}

#[test]
fn elements_are_independent_but_share_a_record_by_its_key() {
    let mut page = host(&[
        "?tally=31??",
        "",
        "?storage-key=b",
        "#/play?tally=????&as=second",
        "#/drill?seed=1",
        "#/code",
    ]);
    page.expect_status("First clerk wins");
    assert!(page.stored.is_empty());
    page.press("Guess first");
    page.switch_to(1);
    assert!(page.typed().is_empty() && page.has("[checked]"));
    page.switch_to(2);
    assert!(!page.has("[checked]"));
    page.enter(Field::Tally, "??");
    assert!(page.stored["fair-tally:b"].contains("\"??\"") && !page.stored[KEY].contains("??"));
}

#[test]
fn two_elements_on_one_tally_each_play_their_own_game() {
    let mut page = host(&["#/play?tally=31??"; 2]);
    page.finish_game(Well);
    page.switch_to(1);
    page.reload();
    page.press_under_more("Restart");
    page.switch_to(0);
    page.expect_status("You win");
    page.switch_to(1);
    page.finish_game(Well);
    assert_eq!(page.figure("Games"), "1 of 1");
}

#[test]
fn attributes_change_while_it_is_live() {
    let mut page = host(&["?views=solve,play,drill&hide-solutions"]);
    page.set_attribute("tally", Some("47?3?8"));
    page.expect_status("Second clerk wins");
    assert!(!page.offers("Solutions") && !page.offers("Code"));
    page.set_attribute("hide-solutions", None);
    assert!(page.offers("Solutions"));
    page.set_attribute("view", Some("play"));
    page.set_attribute("as", Some("second"));
    page.expect_status("computer wrote");
    page.set_attribute("tally", Some("????"));
    assert_eq!(page.marks(), 3);
    page.set_attribute("views", Some("drill"));
    page.set_attribute("seed", Some("<b>"));
    page.expect("#prompt", "“<b>”");
    page.set_attribute("tallies", Some("??"));
    page.expect("#prompt", "1 of 1");
    page.set_attribute("theme", Some("dark"));
    assert!(page.has("[data-theme=dark]"));
}

#[test]
fn an_attribute_of_looks_leaves_a_finished_game_alone() {
    for link in ["#/play", "#/play?tally=31??", "#/play?path"] {
        let mut page = host(&[link]);
        page.finish_game(Well);
        let board = page.board();
        for (name, value) in [
            ("theme", "dark"),
            ("hide-solutions", ""),
            ("views", "play,code"),
            ("compact", ""),
            ("as", "nobody"),
        ] {
            page.set_attribute(name, Some(value));
            assert_eq!(page.board(), board, "{link} {name}");
        }
    }
}

#[test]
fn another_storage_key_shows_nothing_of_the_old_record_and_loses_none_of_it() {
    let mut page = host(&["#/play?tally=????"]);
    page.key("1");
    page.press("Code");
    page.fill(Field::Editor, "# mine");
    for (key, marks, is_mine) in [(Some("b"), 4, false), (None, 2, true)] {
        page.set_attribute("storage-key", key);
        assert_eq!(page.editor() == "# mine", is_mine);
        page.press("Play");
        assert_eq!(page.marks(), marks);
        page.press("Code");
    }
}

#[test]
fn a_compact_element_is_only_its_task() {
    for view in ["solve", "play", "drill", "code"] {
        let mut page = host(&[&format!("#/{view}?compact&tally=31??")]);
        for extra in ["#head", "#views", ".intro", "#lesson", "#statement", "#next-step", "#foot"] {
            assert!(!page.has(extra), "{view} {extra}");
        }
        assert!(page.view() == view && page.has("[data-theme=host]"));
        page.set_attribute("views", Some("solve,play,drill,code"));
        assert_eq!(page.all("#views button").len(), 4);
    }
}

#[test]
fn play_opens_on_the_path_whichever_view_comes_first() {
    for link in ["#/solve?path", "#/drill?path", "#/solve?path&tally=31??"] {
        let mut page = host(&[link]);
        page.press("Play");
        assert!(page.has("#path"), "{link}");
    }
}

#[test]
fn a_compact_figure_has_no_way_out_of_the_path_or_the_proof() {
    for (part, steps) in [("path", 7), ("proof", 5)] {
        let mut page = host(&[&format!("?compact&{part}"), &format!("?{part}")]);
        for _ in 0..=steps {
            let mut offers_a_way_out = |tab| {
                page.switch_to(tab);
                page.offers("Leave*") || page.offers("Play a game")
            };
            assert!(offers_a_way_out(1) && !offers_a_way_out(0));
            if page.offers("Skip") {
                page.press("Skip");
            }
        }
    }
}
