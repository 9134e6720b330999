//! The saved format, and merging.

mod common;

use fair_tally::judge::Language;
use fair_tally::judge::MAX_SOURCE;
use fair_tally::practice::drill::Skill;
use fair_tally::practice::game::{Game, Placed, Seat};
use fair_tally::progress::*;
use fair_tally::reading::link::View;
use fair_tally::solver::dice::Dice;
use fair_tally::{Clerk, solver::deal};
use proptest::prelude::*;

const V1: &str = include_str!("data/progress-v1.json");

/// Does `actions` random things, on a clock that often ties with another browser's.
fn used(seed: u64, actions: u64) -> Progress {
    let (mut progress, mut dice) = (Progress::new(seed), Dice::new(seed));
    for action in 0..actions {
        let (now, right, language) = (action / 3 * DAY, dice.coin(), dice.pick(&Language::ALL));
        let tally = deal::surprise(&mut dice);
        match dice.between(0, 9) {
            0 => progress.settle(&tally.as_str()[..2], now),
            1 => progress.guess(right, now),
            2 => progress.switch(dice.pick(&[Switch::GuessFirst, Switch::ShowDigits]), right, now),
            3 => progress.answer(dice.pick(&Skill::ALL), right, now),
            4 => progress.submit(language, right, now),
            5 => progress.save_draft(language, &format!("\"\\\n😀\0{tally}"), now),
            6 => progress.choose(language, now),
            7 => progress.reset_draft(language, now),
            8 => progress.save_set(&tally.as_str()[..1], &[right], now),
            _ => progress.save_game(
                &game_slot(&tally, Seat::Both),
                &Game::new(tally, Seat::Both).to_saved(),
                now,
            ),
        }
    }
    progress
}

fn merged(records: &[&Progress]) -> String {
    let mut progress = Progress::new(0);
    records.iter().for_each(|record| progress.import(record).unwrap());
    progress.to_json()
}

/// People hold files in this format. Never write the fixture again.
#[test]
fn format_1_opens_whole() {
    let progress = Progress::from_json(V1).unwrap();
    assert_eq!(progress.recent().collect::<Vec<_>>(), ["[12, 7, 9, 10]", "47?3?8"]);
    let scores = View::ALL.map(|view| (progress.score(view).right, progress.score(view).tried));
    assert_eq!(scores, [(7, 10), (1, 2), (4, 5), (1, 3)]);
    assert_eq!((progress.streak(), progress.best_streak()), (2, 4));
    assert!(progress.is_on(Switch::GuessFirst) && !progress.is_on(Switch::ShowDigits));
    assert_eq!(
        progress.standing(Skill::Nines),
        Standing { level: 3, due: Some(1_798_086_400_005) }
    );
    assert_eq!(
        Language::ALL.map(|language| progress.is_solved(language)),
        [true, false, false, false]
    );
    assert_eq!(progress.language(), Some(Language::TypeScript));
    assert_eq!(
        progress.draft(Language::Python),
        Some("def sum_game(num):\n    return \"?\" in num\n")
    );
    assert_eq!(progress.unfinished_set("week-4"), [true, false, true]);
    let mut reset = progress.clone();
    reset.save_draft(Language::Python, &Language::Python.starter(), 0);
    assert_eq!(reset.before_reset(Language::Python), Some("pass"));
    let slot = game_slot(&"4???".parse().unwrap(), Seat::As(Clerk::First));
    assert_eq!(progress.saved_game(Some(&slot)), progress.saved_game(None), "{slot}");
    let game = Game::from_saved(progress.saved_game(None).unwrap()).unwrap();
    assert_eq!(game.moves(), [Placed { index: 1, digit: 7 }, Placed { index: 3, digit: 9 }]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, error, says) in [
        ("", LoadError::NotJson, "JSON"),
        (&"[".repeat(100_000), LoadError::NotJson, "JSON"),
        ("{}", LoadError::NotOurs, "isn't Fair Tally"),
        (
            &V1.replace("\"version\": 1", "\"version\": 2"),
            LoadError::Newer { version: 2 },
            "format 2",
        ),
        (&" ".repeat(MAX_BYTES + 1), LoadError::TooLarge, "5 MB"),
    ] {
        assert!(Progress::from_json(text) == Err(error) && error.to_string().contains(says));
    }
    let long = "1".repeat(MAX_SOURCE);
    for (good, bad) in [
        ("\"version\": 1", "\"version\": 0"),
        ("\"best_streak\": 4", "\"best_streak\": -4"),
        ("\"best_streak\"", "\"other\""),
        ("\"browser\": \"b2\",\n", "\"browser\": \"\",\n"),
        ("\"a1\"", "\"b2\""),
        ("\"a1\"", "\"\""),
        ("[3, 1, 4, 1]", "[3, 3, 4, 1]"),
        ("\"47?3?8\"", "\"[12, 7, 9, 10]\""),
        ("47?3?8", &long),
        ("\"nines\"", "\"tens\""),
        ("\"guess-first\"", "\"unknown\""),
        ("\"solved-python\"", "\"solved-cobol\""),
        ("\"nines\"", "\"streak\""),
        ("005, \"value\": 3", "005, \"value\": 6"),
        ("003, \"value\": 1", "003, \"value\": 2"),
        ("002, \"value\": 1", "002, \"value\": 2"),
        ("001, \"value\": 2", "001, \"value\": 4"),
        ("1:7", "0:7"),
        ("\"101\"", "\"102\""),
        ("\"101\"", "\"11111111111\""),
        ("\"python\"", "\"cobol\""),
        ("def ", &long),
    ] {
        assert_eq!(Progress::from_json(&V1.replace(good, bad)), Err(LoadError::Damaged), "{good}");
    }
}

#[test]
fn recent_tallies_and_drafts_are_bounded() {
    let mut progress = Progress::new(1);
    // The clock runs backwards, and the order must hold all the same.
    (0..30).for_each(|n| progress.settle(&format!("{n:02}"), 100 - n));
    progress.settle("20", 0);
    progress.settle(&"1".repeat(MAX_RECENT_LENGTH + 2), 0);
    assert_eq!(progress.recent().take(3).collect::<Vec<_>>(), ["20", "29", "28"]);
    assert_eq!(progress.recent().count(), MAX_RECENT);
    for size in [MAX_SOURCE, MAX_SOURCE + 1] {
        progress.save_draft(Language::Java, &"x".repeat(size), 0);
        assert_eq!(progress.draft(Language::Java).unwrap().len(), MAX_SOURCE);
    }
    let slot = |length| game_slot(&"?".repeat(length).parse().unwrap(), Seat::Both);
    assert!(slot(1002) == "long" && slot(1000) != "long");
}

#[test]
fn the_six_latest_games_and_unfinished_sets_are_kept() {
    let mut progress = Progress::new(1);
    for name in ["a", "b", "c", "d", "e", "f", "g"] {
        progress.save_game(name, &format!("game {name}"), 0);
        progress.save_set(name, &[true, false], 0);
    }
    let games = [None, Some("b"), Some("a")].map(|slot| progress.saved_game(slot));
    assert_eq!(games, [Some("game g"), Some("game b"), None]);
    progress.save_set("g", &[true; 10], 0);
    let sets = [" b ", "a", "g"].map(|seed| progress.unfinished_set(seed));
    assert_eq!(sets, [vec![true, false], vec![], vec![]]);
}

#[test]
fn a_reset_can_be_undone_until_the_next_edit() {
    let (mut progress, java) = (Progress::new(1), Language::Java);
    progress.save_draft(java, "mine", 0);
    for _ in 0..2 {
        progress.reset_draft(java, 0);
        assert_eq!(progress.draft(java), Some(&*java.starter()));
        assert_eq!(progress.before_reset(java), Some("mine"));
    }
    progress.save_draft(java, "new", 0);
    assert_eq!(progress.before_reset(java), None);
}

#[test]
fn settings_are_kept_apart() {
    let mut progress = Progress::new(1);
    progress.switch(Switch::ShowDigits, true, 0);
    progress.choose(Language::Java, 0);
    assert!(progress.is_on(Switch::ShowDigits) && !progress.is_on(Switch::GuessFirst));
    assert_eq!(progress.language(), Some(Language::Java));
}

#[test]
fn a_streak_ends_at_a_wrong_guess() {
    let mut progress = Progress::new(1);
    [true, true, false, true].into_iter().for_each(|right| progress.guess(right, 0));
    assert_eq!((progress.streak(), progress.best_streak()), (1, 2));
    assert_eq!(progress.score(View::Solve), Score { tried: 4, right: 3 });
}

#[test]
fn an_import_adds_other_browsers_and_keeps_the_newest() {
    let (mut here, mut there) = (Progress::new(1), Progress::new(2));
    here.guess(true, 10);
    here.save_draft(Language::Java, "old", 10);
    there.guess(false, 5);
    there.save_draft(Language::Java, "new", 20);
    here.import(&there).unwrap();
    assert_eq!(
        (here.score(View::Solve).tried, here.streak(), here.draft(Language::Java)),
        (2, 1, Some("new"))
    );
}

#[test]
fn ten_heavy_years_on_the_most_browsers_fit_in_200_kb() {
    let mut progress = used(0, 100_000);
    (0..12).for_each(|n| progress.settle(&format!("{n:01000}"), 0));
    for browser in 1..=MAX_BROWSERS as u64 {
        let mut other = Progress::new(u64::MAX - browser);
        other.guess(true, 0);
        let expected =
            if browser < MAX_BROWSERS as u64 { Ok(()) } else { Err(LoadError::TooManyBrowsers) };
        assert_eq!(progress.import(&other), expected);
    }
    // This browser can still count in a row of its own.
    let full = std::mem::replace(&mut progress, Progress::new(1));
    progress.import(&full).unwrap();
    progress.guess(true, 0);
    assert!(progress.to_json().len() < 200_000);
    assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn what_is_saved_loads_as_it_was(seed: u64, actions in 0..200_u64) {
        let progress = used(seed, actions);
        prop_assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
    }

    #[test]
    fn imports_give_the_same_result_twice_over_and_in_any_order(
        records in prop::array::uniform3((0..4_u64, 0..150_u64))
    ) {
        let [a, b, c] = &records.map(|(seed, actions)| used(seed, actions));
        let once = merged(&[a, b, c]);
        prop_assert_eq!(&merged(&[c, b, a]), &once);
        prop_assert_eq!(&merged(&[b, a, c, a, b, c]), &once);
        prop_assert!(Progress::from_json(&once).is_ok());
    }

    #[test]
    fn a_mangled_record_is_refused_or_fully_usable(at in 0..V1.len(), cut in 0..4_usize, put in r#"[0-9]{0,8}|[\[\]{}",:a-z-]"#) {
        let text = format!("{}{put}{}", &V1[..at], &V1[V1.len().min(at + cut)..]);
        if let Ok(mut progress) = Progress::from_json(&text) {
            progress.merge(&used(1, 50));
            progress.guess(true, 0);
            Skill::ALL.into_iter().for_each(|skill| progress.answer(skill, true, u64::MAX));
            prop_assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
        }
    }
}
