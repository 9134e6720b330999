//! Play: games, their review, and how they are kept and counted.

use fair_tally_app::Field;
use fair_tally_reading::link::View;

use crate::browser::Browser;
use crate::person::Skill::{Badly, Well};

#[test]
fn a_dealt_game_of_each_level_can_be_won_from_either_side() {
    for clerk in ["First clerk", "Second clerk"] {
        let mut page = Browser::at("#/play");
        page.press_under_more(clerk);
        for level in ["Easy", "Medium", "Hard"] {
            page.press_under_more(level);
            page.finish_game(Well);
            page.expect_status("You win");
        }
        assert_eq!(page.figure("Games"), "3 of 3");
    }
}

#[test]
fn the_review_names_the_mistake_and_the_game_can_be_won_from_there() {
    let mut page = Browser::at("#/play?tally=31??&as=first");
    page.write(2, 2);
    page.expect_status("You lose");
    page.expect_status("computer wrote 2");
    page.expect("#review", "Move 1");
    page.expect("#review", "any digit from 5 to 9 in the right half");
    let review = page.text("#table");
    page.press("Solve");
    page.back();
    page.reload();
    assert_eq!(page.text("#table"), review);
    page.press("Try again from here");
    page.key("5");
    page.expect_status("You win");
    assert_eq!(page.events(), [false, true].map(|success| (View::Play, success, Some("31??"))));
    assert_eq!(page.figure("Games"), "1 of 2");
}

#[test]
fn a_game_survives_a_reload_with_its_undo_and_shows_in_another_tab() {
    let mut page = Browser::at("#/play?tally=????????&as=first");
    page.write(0, 7);
    let played = page.board();
    page.press_under_more("First clerk");
    page.reload();
    page.open("#/play");
    assert_eq!(page.board(), played);
    page.switch_to(0);
    page.press("Undo");
    page.switch_to(1);
    assert_eq!(page.marks(), 8);
    page.write(0, 7);
    page.press_under_more("Restart");
    assert_eq!(page.marks(), 8);
}

#[test]
fn a_reload_keeps_the_level_and_the_computers_opening() {
    for seed in 0..10 {
        for link in ["#/play?tally=????????&as=second", "#/play?as=second"] {
            let mut page = Browser::new(seed);
            page.open(link);
            let opened = page.board();
            page.reload();
            assert_eq!(page.board(), opened);
        }
    }
    let mut page = Browser::at("#/play");
    page.press_under_more("Medium");
    page.reload();
    page.finish_game(Well);
    page.press("Try a harder game");
    assert_eq!(page.marks(), 6);
}

#[test]
fn a_lost_side_is_offered_a_swap_a_hint_and_the_digits_that_win() {
    let mut page = Browser::at("#/solve?tally=47?3?8");
    page.press_each(&["Play it", "Swap sides"]);
    page.press_under_more("Show which digits win");
    let keys: Vec<_> = page.all("#pad button").iter().map(|key| key.name()).collect();
    assert_eq!(keys.iter().filter(|key| key.ends_with("loses")).count(), 9);
    let winning = keys.iter().find(|key| key.ends_with("wins")).unwrap();
    page.key("h");
    page.expect_status(&format!("Hint: Write {}", &winning[..1]));
    page.press(winning);
    page.expect_status("You win");
}

#[test]
fn following_the_hints_wins() {
    for (seed, seat) in (0..20).zip(["first", "second"].iter().cycle()) {
        let mut page = Browser::new(seed);
        page.open(&format!("#/play?as={seat}"));
        page.press_under_more("Hard");
        while page.marks() > 0 {
            page.press("Hint");
            page.press_id("#pad .hinted");
        }
        page.expect_status("You win");
    }
}

#[test]
fn a_game_that_is_played_out_is_announced_but_not_counted() {
    for own_moves in 0..2 {
        let mut page = Browser::at("#/play?tally=10????");
        (0..own_moves).for_each(|_| page.make_move(fair_tally::Clerk::First, Well));
        page.press_under_more("Play it out");
        page.expect_status("You win");
        assert!(matches!(page.events()[..], [(View::Play, true, Some(_))]));
        assert_eq!(page.figure("Games"), "0 of 0");
    }
}

#[test]
fn two_people_play_a_typed_tally() {
    let mut page = Browser::at("#/play?views=play");
    page.press_under_more("Two players");
    page.enter(Field::Tally, "??");
    page.key("4");
    page.expect_status("first clerk wrote 4");
    page.expect_status("Second clerk to move");
    page.key("4");
    page.expect_status("Second clerk wins");
    assert_eq!(page.events(), [(View::Play, true, Some("??"))]);
}

#[test]
fn a_long_game_finds_its_marks_plays_out_and_comes_back() {
    let mut page = Browser::at("");
    page.paste(&("1".repeat(30_000) + &"?".repeat(20_000)).repeat(2));
    page.press("Play it");
    page.write(30_000, 3);
    page.press_under_more("Play it out");
    page.reload();
    page.expect_status("You lose");
    page.expect("#review", "no mistake");
}

#[test]
fn a_game_is_counted_once_after_undo_a_reload_or_in_a_second_tab() {
    let link = "#/play?tally=31??&as=first";
    let mut page = Browser::at(link);
    page.finish_game(Well);
    page.press("Undo");
    page.reload();
    page.finish_game(Well);
    page.open(link);
    page.press_under_more("Restart");
    page.finish_game(Badly);
    page.press_each(&["Solve", "Play it"]);
    page.finish_game(Well);
    assert_eq!((page.events().len(), &*page.figure("Games")), (4, "1 of 1"));
}

#[test]
fn a_drill_questions_game_is_counted_once() {
    let mut page = Browser::at("#/drill?tallies=31??");
    page.answer(Well);
    for _ in 0..2 {
        page.press("Play it");
        page.finish_game(Well);
        page.back();
    }
    assert_eq!(page.figure("Games"), "1 of 1");
}

#[test]
fn enter_in_an_unchanged_box_leaves_the_game_alone() {
    let mut page = Browser::at("#/play?tally=????&as=first&views=play");
    page.press("More*");
    for _ in 0..2 {
        page.key("3");
        let board = page.board();
        page.enter(Field::Tally, "????");
        assert_eq!(page.board(), board);
    }
}

#[test]
fn a_link_with_a_faulty_tally_shows_its_fault_and_no_other_game() {
    let mut page = Browser::at("#/play?tally=????");
    page.key("3");
    for (tally, says) in [("31?", "odd"), ("3x??", "x"), ("1234", "mark"), ("[1,2]", "mark")] {
        page.follow(&format!("#/play?tally={tally}"));
        for _ in 0..2 {
            page.expect("[role=alert]", says);
            assert!(!page.has(".board"), "{tally}");
            page.reload();
        }
    }
    page.enter(Field::Tally, "31??");
    assert_eq!(page.board(), "31??");
}

#[test]
fn unfinished_games_can_be_resumed_and_none_goes_unannounced() {
    let mut page = Browser::at("");
    let long = "0".repeat(1_000);
    for (tally, is_warned) in
        [(&*long, false), ("0099", false), ("0100", false), (&format!("11{long}"), true)]
    {
        page.follow(&format!("#/play?tally=????{tally}"));
        assert_eq!(page.text("#table .notice").contains("drops"), is_warned);
        page.key("1");
    }
    page.press_under_more("????0099");
    assert!(page.board().ends_with("0099") && page.marks() == 2);
}

#[test]
fn a_game_shows_at_most_17_controls_besides_its_pad_and_marks() {
    for link in ["#/play", "#/play?path", "#/play?tally=47?3?8", "#/play?tally=????&as=both"] {
        let mut page = Browser::at(link);
        for _ in 0..2 {
            let all: usize =
                ["button", "input", "textarea", "a"].map(|tag| page.all(tag).len()).iter().sum();
            let others = all - page.all("#pad button").len() - page.marks();
            assert!((7..=17).contains(&others), "{link}: {others}");
            page.finish_game(Well);
        }
    }
}

#[test]
fn a_link_that_is_too_long_is_refused_with_the_links_limit_from_any_view() {
    for from in ["#/play", "#/play?path", "#/drill", "#/code"] {
        let mut page = Browser::at(from);
        page.follow(&format!("#/play?tally={}", "?".repeat(4_000_000)));
        page.expect("[role=alert]", "link is too long: the limit is 4 MB");
    }
}

#[test]
fn a_review_starts_from_what_was_played_and_says_whose_move_it_was() {
    let mut page = Browser::at("#/play?tally=?3295???&as=first");
    page.write(0, 9);
    let reply = page.text("#play-status p").split("wrote ").nth(1).unwrap()[..13].to_owned();
    page.finish_game(Badly);
    page.expect(
        "#review",
        &format!("You began with 9 in the left half, and the computer replied with {reply}"),
    );
    page.follow("#/play?tally=??&as=both");
    ["4", "5"].iter().for_each(|key| page.key(key));
    page.expect("#review", "Move 2 of the game was the mistake. The second clerk wrote 5");
}

#[test]
fn the_computers_move_and_a_mark_are_both_in_view_on_a_long_tally() {
    let sparse = format!("{}?", "1".repeat(29)).repeat(4);
    for tally in ["1?".repeat(40), format!("{sparse}{}", "0".repeat(120))] {
        let mut page = Browser::at(&format!("#/play?tally={tally}"));
        while page.marks() > 0 {
            page.key("5");
            if !page.has(".mistake") {
                assert_eq!(page.all(".board .fresh").len(), 1, "{tally}");
                assert!(page.all(".fresh")[0].is(".second"));
            }
        }
        page.expect_status("You");
    }
}

#[test]
fn a_review_marks_the_mistake_and_cites_only_moves_that_were_played() {
    for seed in 0..30 {
        let mut page = Browser::new(seed);
        page.open("#/play?tally=?4?34???2?&as=second");
        page.press_under_more("Restart");
        let before = page.board();
        page.make_move(fair_tally::Clerk::Second, Badly);
        let after = page.board();
        let written = |is_computers: bool| {
            let cells = page.all(".board .cell");
            let mut changed =
                (0..10).filter(|&index| before[index..=index] != after[index..=index]);
            let index = changed.find(|&index| cells[index].is(".first") == is_computers).unwrap();
            let half = if index < 5 { "left" } else { "right" };
            (index, format!("{} in the {half} half", &after[index..=index]))
        };
        let ((index, mistake), (_, reply)) = (written(false), written(true));
        page.finish_game(Badly);
        page.expect("#review", &format!("You wrote {mistake}. Then the computer wrote {reply}."));
        assert!(!page.text("#review").contains("can write"));
        assert!(page.all(".board .cell")[index].is(".mistake") && page.all(".mistake").len() == 1);
    }
}

#[test]
fn the_h_key_gives_a_hint_on_any_layout() {
    let page = Browser::at("#/play?tally=31??");
    let keys = [("H", "KeyH"), ("р", "KeyH"), ("h", "KeyJ"), ("d", "KeyH"), ("о", "KeyJ")];
    let hints =
        keys.map(|(key, code)| page.screen().shortcut(key, code) == Some(page.control("Hint")));
    assert_eq!(hints, [true, true, true, false, false]);
}
