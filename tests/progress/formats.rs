//! What is read, and what is refused.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::{Answer, Set, Skill, Source};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::{Difficulty, Placed, Seat};
use fair_tally_practice::route::{Bookmark, Part, Step};
use fair_tally_progress::*;
use proptest::prelude::*;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::{
    V1, V2, V3, V4, V5, act, answer_set, levels, merged, opened, play, scores, seeded_set, used,
};
use fair_tally_tests::day;

fn earlier(progress: &Progress, language: Language) -> Vec<(&str, bool)> {
    progress.earlier_drafts(language).iter().map(|old| (old.source, old.was_accepted)).collect()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn answers(progress: &Progress, seed: &str) -> Vec<String> {
    progress.saved_set(&seeded_set(seed)).answers().iter().map(GivenAnswer::to_string).collect()
}

/// Opens a record in three ways: from storage, by import, and after saving it in the current format.
fn each_way(text: &str) -> [Progress; 3] {
    let stored = Store::open(Stored::Text(text.to_owned()), 1, day(0)).progress().clone();
    let resaved = merged(&[&stored]);
    [stored, opened(&[text, text]), resaved]
}

#[test]
fn format_1_opens_whole() {
    for progress in each_way(V1) {
        assert_eq!(progress.recent().collect::<Vec<_>>(), ["[12, 7, 9, 10]", "47?3?8"]);
        assert_eq!(scores(&progress), [(7, 10), (1, 2), (4, 5), (1, 3)]);
        assert_eq!(progress.run_of_guesses(), 2);
        assert!(progress.to_json().contains(r#"{"best-run-of-guesses":4}"#));
        assert!(progress.is_on(Switch::GuessFirst) && !progress.is_on(Switch::ShowDigits));
        let then = Time { ms: 1_798_000_000_005, zone_ms: 0 }.today();
        let standing = Standing { level: 3, is_new: false, due: then.after(3) };
        assert_eq!(progress.standing(Skill::Nines, then), standing);
        assert_eq!((progress.days_in_a_row(then), progress.rule()), (0, Rule::Known));
        let solved =
            Language::iter().map(|language| progress.solved_on(language)).collect::<Vec<_>>();
        assert_eq!(solved, [Some(then), None, None, None, None, None]);
        assert_eq!(progress.language(), Some(Language::TypeScript));
        assert_eq!(
            progress.draft(Language::Python),
            "def sum_game(num):\n    return \"?\" in num\n"
        );
        assert_eq!(earlier(&progress, Language::Python), [("pass", false)]);
        assert_eq!(answers(&progress, "week-4"), ["+", "-", "+"]);
        let slot = game_slot(&"4???".parse().unwrap(), Seat::As(Clerk::First));
        let saved = progress.saved_game(&slot).unwrap();
        assert!(saved.is_under_way);
        let moves = [Placed { index: 1, digit: 7 }, Placed { index: 3, digit: 9 }];
        assert_eq!(saved.game().unwrap().moves(), moves);
    }
}

#[test]
fn a_game_that_format_1_had_counted_is_not_counted_again() {
    let mut progress = opened(&[&V1.replace("2 0 1:7 3:9", "0 0 1:1 2:1 3:1")]);
    play(&mut progress, "4???", 3, day(0));
    assert_eq!(scores(&progress)[1], (1, 2));
}

#[test]
fn format_2_opens_whole() {
    for progress in each_way(V2) {
        let today = day(0).today();
        assert_eq!(scores(&progress), [(7, 10), (2, 3), (6, 8), (1, 3)]);
        assert_eq!(progress.run_of_guesses(), 2);
        assert!(progress.to_json().contains(r#"{"best-run-of-guesses":4}"#));
        assert_eq!([0, 1, 2].map(|days| progress.days_in_a_row(today.after(days))), [5, 5, 0]);
        assert!(progress.is_on(Switch::GuessFirst) && !progress.is_on(Switch::ShowDigits));
        assert_eq!(progress.rule(), Rule::Known);
        assert_eq!(
            (progress.bookmark(Part::Path), &*progress.step_input(Step::Worth).typed),
            (Bookmark::At(Step::Worth), "4")
        );
        let passed = [Step::LastMove, Step::MakingNine].map(|step| progress.passed(step));
        assert_eq!(passed, [Some(Passed::Done), Some(Passed::Skipped)]);
        assert_eq!(levels(&progress), [0, 0, 0, 3, 0, 0]);
        assert_eq!(progress.standing(Skill::Nines, today).due, today.after(3));
        let round = progress.round(today, Rule::Known);
        assert_eq!(
            (round.score, round.gains),
            (Score { tried: 2, succeeded: 1 }, [1, 0, 0, 0, 0, 0])
        );
        assert_eq!(round.question.skill, Some(Skill::NoMarks));
        assert_eq!(round.answer, Some(Answer::Winner(Clerk::First)));
        assert_eq!(progress.recent().collect::<Vec<_>>(), ["[12, 7, 9, 10]", "47?3?8"]);
        assert_eq!(progress.guess_on("4???"), Some(Guess { clerk: Clerk::First, run: 2 }));
        let games =
            progress.saved_games().map(|(slot, game)| (slot, game.tally(), game.difficulty));
        assert!(games.eq([
            ("first-1773396006", "4???", Some(Difficulty::Medium)),
            ("path-last-move", "6?24", None)
        ]));
        let chosen = progress.saved_set(&Set::of(Source::Tallies("4???".into())).unwrap());
        assert!(
            chosen.is_finished()
                && chosen.attempts().map(|(n, it)| (n, it.score)).eq([(1, 0), (3, 1)])
        );
        assert_eq!(answers(&progress, "week-4"), ["+", "-second", "+2:7"]);
        assert_eq!(progress.saved_sets().len(), 2);
        let rust = progress.language().unwrap();
        assert_eq!((rust, &*progress.draft(rust)), (Language::Rust, "// \"again\"\n"));
        assert_eq!(earlier(&progress, rust), [("// set aside", false), ("// accepted", true)]);
        assert_eq!(progress.solved_on(rust).unwrap().date(), "23 December 2026");
        assert!(progress.is_rewriting(rust) && progress.has_counted_submit(77));
    }
}

#[test]
fn format_3_opens_whole() {
    for progress in each_way(V3) {
        let today = day(1).today();
        let (old, new) = (json(V3), json(&progress.to_json()));
        for part in ["log", "settings", "recent", "games", "work", "drafts"] {
            assert_eq!(new[part], old[part], "{part}");
        }
        assert_eq!(answers(&progress, "week-4"), ["+", "-second", "+2:7"]);
        assert!(!progress.saved_set(&seeded_set("week-4")).shows_feedback());
        let chosen =
            |list: &str| progress.saved_set(&Set::of(Source::Tallies(list.into())).unwrap());
        let (finished, restarted) = (chosen("4???"), chosen("31??,??"));
        assert!(finished.is_finished());
        assert!(finished.attempts().map(|(n, it)| (n, it.score)).eq([(1, 0), (3, 1)]));
        assert!(restarted.attempts().map(|(n, it)| (n, it.score)).eq([(1, 1)]));
        assert!(restarted.answers().len() == 1 && restarted.shows_feedback());
        assert_eq!(scores(&progress), [(8, 12), (3, 5), (9, 13), (2, 5)]);
        assert_eq!(levels(&progress), [0, 1, 0, 0, 0, 0]);
        assert_eq!((progress.days_in_a_row(today), progress.run_of_guesses()), (6, 0));
        assert_eq!(progress.round(today, Rule::Known).answer, Some(Answer::Winner(Clerk::First)));
        assert_eq!(
            (progress.bookmark(Part::Path), progress.passed(Step::Worth)),
            (Bookmark::At(Step::Copying), Some(Passed::Done))
        );
        assert_eq!(progress.accepted(Language::Python), Some("# accepted"));
    }
}

#[test]
fn format_4_opens_whole() {
    for progress in each_way(V4) {
        let mut expected = json(V4);
        expected["version"] = 5.into();
        expected["drill"][1][1].as_array_mut().unwrap().push(json(r#"[9, "first"]"#));
        (expected["missed"], expected["what_if"]) = (json("{}"), json("[0, null]"));
        assert_eq!(json(&progress.to_json()), expected);
        assert_eq!(scores(&progress), [(8, 12), (3, 5), (22, 26), (2, 5)]);
        assert_eq!(levels(&progress), [2, 2, 2, 2, 2, 2]);
        assert_eq!([3, 5, 6].map(|on| progress.days_in_a_row(day(on).today())), [8, 8, 0]);
        assert_eq!(answers(&progress, "week-4"), ["+", "-second", "+2:7"]);
        let chosen = progress.saved_set(&Set::of(Source::Tallies("??,00".into())).unwrap());
        assert_eq!(chosen.answers().len(), 1);
    }
}

#[test]
fn format_5_opens_whole_and_is_written_back_the_same() {
    for progress in each_way(V5) {
        assert_eq!(json(&progress.to_json()), json(V5));
        assert_eq!(progress.what_if().unwrap().answers, [Clerk::Second, Clerk::First]);
        assert!(progress.is_revisiting(Part::Path));
        let asked = progress.round(day(5).today(), Rule::Known).question;
        assert_eq!((&*asked.game.text(), asked.game.rules().top_digit), ("54??", 5));
        assert_eq!(levels(&progress), [2, 2, 2, 0, 2, 2]);
    }
}

/// A format 3 record with only these packed lines.
fn format_3_with(packed: Value) -> String {
    let mut record = json(V3);
    record["log"] = serde_json::json!({ "packed": packed, "others": [] });
    record.to_string()
}

#[test]
fn a_loss_that_format_3_did_not_count_is_still_not_counted() {
    let text = format_3_with(serde_json::json!({ "20822": "1:G7+ 2:G7- 3:G8- 4:G8+" }));
    for progress in each_way(&text) {
        assert_eq!(scores(&progress)[1], (2, 3));
    }
}

#[test]
fn format_3_keeps_the_days_in_a_row_that_it_showed_after_a_wrong_clock() {
    // A whole drill was dated a year ahead. Format 3 then saw nothing due between the two guesses.
    let text = format_3_with(serde_json::json!({
        "21187": "1:d0+ 2:d1+ 3:d2+ 4:d3+ 5:d4+ 6:d5+",
        "20822": "80000000000:F1+",
        "20825": "80000000000:F2+",
    }));
    for progress in each_way(&text) {
        assert_eq!(progress.days_in_a_row(day(3).today()), 3);
    }
}

#[test]
fn a_break_that_an_older_release_named_keeps_its_length() {
    // Every skill reached level 4 on day 6, and the page said to come back 7 days later.
    let drill = "1:d0+ 2:d1+ 3:d2+ 4:d3+ 5:d4+ 6:d5+";
    let format_3 = format_3_with(
        serde_json::json!({ "20822": drill, "20823": drill, "20825": drill, "20828": drill }),
    );
    let mut format_4 = json(&format_3);
    format_4["version"] = 4.into();
    format_4["sets"] = serde_json::json!({});
    format_4["rests"] = serde_json::json!({ "20823": 20825, "20825": 20828, "20828": 20835 });
    for text in [format_3, format_4.to_string()] {
        for progress in each_way(&text) {
            assert_eq!([13, 14].map(|on| progress.days_in_a_row(day(on).today())), [4, 0]);
            assert_eq!(progress.standing(Skill::Nines, day(6).today()).level, 4);
        }
    }

    // Every skill was at level 5 on day 0, and the page said to come back 14 days later.
    let mut format_2 = json(V2);
    let nines = format_2["numbers"][0].clone();
    for skill in Skill::iter() {
        let mut top_level = nines.clone();
        (top_level["name"], top_level["value"]) = (skill.into_str().into(), 5.into());
        format_2["numbers"].as_array_mut().unwrap().push(top_level);
    }
    for progress in each_way(&format_2.to_string()) {
        assert_eq!([14, 15].map(|on| progress.days_in_a_row(day(on).today())), [5, 0]);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let import = |text: &str| Progress::new(1).import(text, day(0));
    let newer = V4.replace("\"version\": 4", "\"version\": 99");
    for (text, error, says) in [
        ("", LoadError::NotJson, "JSON"),
        (&V3[..V3.len() / 2], LoadError::NotJson, "incomplete"),
        (&"[".repeat(100_000), LoadError::NotJson, "JSON"),
        ("{}", LoadError::NotOurs, "isn't Fair Tally"),
        (&newer, LoadError::Newer { version: 99 }, "Reload"),
        (&" ".repeat(MAX_BYTES + 1), LoadError::TooLarge, "5 MB"),
    ] {
        assert!(import(text) == Err(error) && error.to_string().contains(says), "{error:?}");
    }
    for (good, bad) in [
        ("\"version\": ", "\"version\": -"),
        ("\"recent\"", "\"lately\""),
        ("\"games\"", "\"other\""),
    ] {
        for fixture in [V1, V2, V3, V4, V5] {
            assert_eq!(import(&fixture.replace(good, bad)), Err(LoadError::Damaged), "{good}");
        }
    }
    assert_eq!(import(&V3.replace(":d1+", ":d9+")), Err(LoadError::Damaged));
}

/// Uses every part of a record, and checks that it can still be saved.
fn exercise(mut progress: Progress) {
    for now in [day(0), Time { ms: u64::MAX, zone_ms: 1 }] {
        (0..20).for_each(|seed| act(&mut progress, seed, now));
        answer_set(&mut progress, &seeded_set("week-4"), true, now);
        assert!(progress.next_steps(now.today()).count() <= 3);
        assert!(levels(&progress).iter().all(|&level| level <= 5));
    }
    assert_eq!(merged(&[&progress]).draft(Language::Python), progress.draft(Language::Python));
}

#[test]
fn an_old_value_that_makes_no_sense_is_passed_over() {
    for (good, odd) in [
        ("\"a1\"", "\"b2\""),
        ("[3, 1, 4, 1]", "[3, 3, 4, 18446744073709551615, 9]"),
        ("\"nines\"", "\"badges\""),
        ("\"value\": 3", "\"ease\": -2.5, \"value\": 18446744073709551615"),
        ("\"value\": 5", "\"value\": 18446744073709551615"),
        ("\"value\": 1", "\"value\": {\"x\": 1}"),
        ("\"earlier\": 2", "\"earlier\": 18446744073709551615"),
        ("1:7", "0:7"),
        ("\"101\"", "\"11111111111\""),
    ] {
        for fixture in [V1, V2] {
            exercise(opened(&[&fixture.replace(good, odd)]));
        }
    }
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(200))]

    #[test]
    fn what_is_saved_loads_as_it_was(seed: u64, actions in 0..200_u64) {
        let progress = used(seed, actions);
        prop_assert_eq!(merged(&[&progress]), progress);
    }

    #[test]
    fn a_mangled_record_is_refused_or_fully_usable(at: usize, cut in 0..4_usize, put in r#"[0-9]{0,8}|[\[\]{}",:a-z-]"#) {
        for fixture in [V1, V2, V3, V4, V5] {
            let at = at % fixture.len();
            let text = format!("{}{put}{}", &fixture[..at], &fixture[fixture.len().min(at + cut)..]);
            let mut progress = Progress::new(1);
            if progress.import(&text, day(0)).is_ok() {
                exercise(progress);
            }
        }
    }
}
