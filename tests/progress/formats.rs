//! What is read, what is refused, and what is kept without being understood.

use fair_tally::Clerk;
use fair_tally::judge::Language;
use fair_tally::practice::drill::{Answer, Set, Skill, Source};
use fair_tally::practice::explain::Rule;
use fair_tally::practice::game::{Level, Placed, Seat};
use fair_tally::practice::path::Stage;
use fair_tally::progress::*;
use fair_tally::reading::link::View;
use miniserde::json::{self, Value};
use proptest::prelude::*;

use crate::common::{self, day};
use crate::{V1, V2, answer_set, play, seeded_set, used, write};

fn scores(progress: &Progress) -> [(u64, u64); 4] {
    View::ALL.map(|view| (progress.score(view).right, progress.score(view).tried))
}

fn earlier(progress: &Progress, language: Language) -> Vec<(&str, bool)> {
    progress.earlier_drafts(language).iter().map(|old| (old.source, old.was_accepted)).collect()
}

#[test]
fn format_1_opens_whole() {
    let migrated = Progress::from_json(V1).unwrap();
    let progress = Progress::from_json(&migrated.to_json()).unwrap();
    assert_eq!(progress, migrated);
    assert_eq!(progress.recent().collect::<Vec<_>>(), ["[12, 7, 9, 10]", "47?3?8"]);
    assert_eq!(scores(&progress), [(7, 10), (1, 2), (4, 5), (1, 3)]);
    assert_eq!((progress.streak(), progress.best_streak(), progress.rule()), (2, 4, Rule::Known));
    assert!(progress.is_on(Switch::GuessFirst) && !progress.is_on(Switch::ShowDigits));
    let then = Time { ms: 1_798_000_000_005, zone_ms: 0 };
    let (last_asked, due) = (Some(then.today()), then.today().after(3));
    assert_eq!(progress.standing(Skill::Nines, then), Standing { level: 3, last_asked, due });
    let solved = Language::ALL.map(|language| progress.solved_at(language));
    assert_eq!(solved, [Some(1_798_000_000_002), None, None, None, None, None]);
    assert_eq!(progress.language(), Some(Language::TypeScript));
    assert_eq!(progress.draft(Language::Python), "def sum_game(num):\n    return \"?\" in num\n");
    assert_eq!(earlier(&progress, Language::Python), [("pass", false)]);
    let attempt = progress.attempt(&seeded_set("week-4"));
    assert_eq!((attempt.right, attempt.answers), (vec![true, false, true], vec![None; 3]));
    let slot = game_slot(&"4???".parse().unwrap(), Seat::As(Clerk::First));
    let saved = progress.saved_game(&slot).unwrap();
    assert!(saved.is_under_way());
    let moves = [Placed { index: 1, digit: 7 }, Placed { index: 3, digit: 9 }];
    assert_eq!(saved.game().unwrap().moves(), moves);
}

#[test]
fn a_game_that_format_1_had_counted_is_not_counted_again() {
    let undone = V1.replace("2 0 1:7 3:9", "0 0 1:1 2:1 3:1");
    let mut progress = Progress::from_json(&undone).unwrap();
    play(&mut progress, "4???", 3, day(0));
    assert_eq!(scores(&progress)[1], (1, 2));
}

#[test]
fn format_2_opens_whole_and_is_written_back_the_same() {
    let (progress, now) = (Progress::from_json(V2).unwrap(), day(0));
    let normal = |text: &str| json::to_string(&json::from_str::<Value>(text).unwrap());
    assert_eq!(normal(&progress.to_json()), normal(V2));
    assert_eq!(scores(&progress), [(7, 10), (2, 3), (6, 8), (1, 3)]);
    assert_eq!((progress.streak(), progress.best_streak(), progress.days_in_a_row(now)), (2, 4, 5));
    assert!(progress.is_on(Switch::GuessFirst) && !progress.is_on(Switch::ShowDigits));
    assert!(progress.has(Flag::KnowsRule) && progress.has(Flag::ToldOfStorage));
    assert_eq!((progress.path_stage(), progress.tried_worth()), (Stage::Question, "4"));
    assert_eq!(progress.standing(Skill::Nines, now).due, day(3).today());
    let round = progress.round(now);
    assert_eq!((round.score, round.lifted), (Score { tried: 2, right: 1 }, vec![Skill::NoMarks]));
    assert_eq!(round.question.skill, Some(Skill::NoMarks));
    assert_eq!(round.answer, Some(Answer::Winner(Clerk::First)));
    assert_eq!(progress.recent().collect::<Vec<_>>(), ["[12, 7, 9, 10]", "47?3?8"]);
    assert_eq!(progress.guess_on("4???"), Some(Guess { clerk: Clerk::First, streak: 2 }));
    let games = progress.saved_games().map(|g| (g.tally(), g.level(), g.is_on_the_path()));
    assert!(games.eq([("4???", Some(Level::Medium), false), ("6?24", None, true)]));
    let chosen = progress.attempt(&Set::of(Source::Tallies("4???".into())).unwrap());
    assert!(chosen.is_finished() && chosen.shows_feedback && chosen.earlier == 2);
    let answers = [None, Some(Answer::Winner(Clerk::Second)), Answer::from_word("2:7")];
    assert_eq!(progress.attempt(&seeded_set("week-4")).answers, answers);
    assert_eq!(progress.saved_sets().count(), 2);
    let rust = progress.language().unwrap();
    assert_eq!((rust, &*progress.draft(rust)), (Language::Rust, "// \"again\"\n"));
    assert_eq!(earlier(&progress, rust), [("// set aside", false), ("// accepted", true)]);
    assert_eq!(progress.solved_at(rust), Some(1_798_000_000_000));
    assert!(progress.is_rewriting(rust) && progress.has_counted_submit(77));
}

#[test]
fn what_this_release_does_not_know_is_kept() {
    let additions = [
        ("\"best_streak\"", r#""badges":{"a":[1.50e3,null,true]},"#),
        ("\"tried\": [6", r#""device":"phone","#),
        ("\"value\": 3", r#""ease":-2.5,"#),
        ("\"value\": \"101\"", r#""hints":[2],"#),
        ("\"value\": \"4??? first", r#""clock":9,"#),
    ];
    let entries = ["numbers", "games", "sets", "drafts"].map(|table| {
        (table, format!(r#"{{"name":"new-{table}","order":5,"at":5,"value":{{"x":1}}}}"#))
    });
    for fixture in [V1, V2] {
        let mut text = fixture.replace("[4, 2, 5, 3]", "[4, 2, 5, 3, 99]");
        text = text.replace("\"value\": \"rust\"", "\"value\": \"zig\"");
        for (before, field) in additions {
            text = text.replace(before, &format!("{field}{before}"));
        }
        for (table, entry) in &entries {
            let start = text.find(&format!("\"{table}\": [")).unwrap();
            let rest = &text[start..];
            let end = ["}],", "}\n  ]"].iter().filter_map(|end| rest.find(end)).min().unwrap();
            text.insert_str(start + end + 1, &format!(",{entry}"));
        }
        let mut progress = Progress::from_json(&text).unwrap();
        for _ in 0..7 {
            answer_set(&mut progress, &seeded_set("week-4"), false, day(9));
        }
        play(&mut progress, "4???", 3, day(9));
        let mut elsewhere = Progress::new(1);
        play(&mut elsewhere, "4???", 1, day(10));
        elsewhere.import(&Progress::from_json(&progress.to_json()).unwrap()).unwrap();
        let export = elsewhere.to_json();
        let fields = additions.iter().map(|(_, field)| field.trim_end_matches(','));
        for kept in fields
            .chain(entries.iter().map(|(_, entry)| &entry[..entry.len() - 1]))
            .chain(["5,3,99]"])
        {
            assert!(export.contains(kept), "{kept} is gone from {export}");
        }
        assert!(fixture == V1 || (export.contains("zig") && elsewhere.language().is_none()));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let newer = V2.replace("\"version\": 2", "\"version\": 3");
    for (text, error, says) in [
        ("", LoadError::NotJson, "JSON"),
        (&"[".repeat(100_000), LoadError::NotJson, "JSON"),
        ("{}", LoadError::NotOurs, "isn't Fair Tally"),
        (&newer, LoadError::Newer { version: 3 }, "format 3"),
        (&" ".repeat(MAX_BYTES + 1), LoadError::TooLarge, "5 MB"),
    ] {
        assert!(Progress::from_json(text) == Err(error) && error.to_string().contains(says));
    }
    for (good, bad) in [
        ("\"version\": ", "\"version\": -"),
        ("\"best_streak\": 4", "\"best_streak\": -4"),
        ("\"best_streak\"", "\"other\""),
        ("\"browser\": \"b2\",\n", "\"browser\": \"\",\n"),
        ("[3, 1, 4, 1]", "[3, 1, 4]"),
        ("[3, 1, 4, 1]", "[3, 1, 4, \"1\"]"),
        ("\"name\": \"nines\"", "\"name\": 9"),
        ("\"at\"", "\"when\""),
        ("\"games\": [", "\"games\": [1, "),
    ] {
        for fixture in [V1, V2] {
            let read = Progress::from_json(&fixture.replace(good, bad));
            assert_eq!(read, Err(LoadError::Damaged), "{good}");
        }
    }
}

/// Uses every part of a record, and checks that it can still be saved.
fn exercise(mut progress: Progress) {
    progress.merge(&used(1, 50));
    for now in [day(0), Time { ms: u64::MAX, zone_ms: 1 }] {
        progress.guess("??", Clerk::First, Clerk::First, now);
        let round = progress.round(now);
        progress.answer_round(&round, common::answer_to(&round.question, true), 1, now);
        answer_set(&mut progress, &seeded_set("week-4"), true, now);
        play(&mut progress, "4???", 3, now);
        write(&mut progress, Language::Python, "x", now);
        assert!(progress.next_steps(now).count() <= 3);
        assert!(Skill::ALL.iter().all(|&skill| progress.standing(skill, now).level <= 5));
    }
    assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
}

#[test]
fn a_value_that_makes_no_sense_is_passed_over() {
    for (good, odd) in [
        ("\"a1\"", "\"b2\""),
        ("[3, 1, 4, 1]", "[3, 3, 4, 18446744073709551615]"),
        ("\"47?3?8\"", "\"[12, 7, 9, 10]\""),
        ("\"nines\"", "\"streak\""),
        ("\"value\": 3", "\"value\": 18446744073709551615"),
        ("\"value\": 2", "\"value\": 18446744073709551615"),
        ("\"value\": 1", "\"value\": \"yes\""),
        ("1:7", "0:7"),
        ("\"101\"", "\"102\""),
        ("\"101\"", "\"11111111111\""),
    ] {
        for fixture in [V1, V2] {
            exercise(Progress::from_json(&fixture.replace(good, odd)).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn what_is_saved_loads_as_it_was(seed: u64, actions in 0..200_u64) {
        let progress = used(seed, actions);
        prop_assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
    }

    #[test]
    fn a_mangled_record_is_refused_or_fully_usable(at: usize, cut in 0..4_usize, put in r#"[0-9]{0,8}|[\[\]{}",:a-z-]"#) {
        for fixture in [V1, V2] {
            let at = at % fixture.len();
            let text = format!("{}{put}{}", &fixture[..at], &fixture[fixture.len().min(at + cut)..]);
            Progress::from_json(&text).into_iter().for_each(exercise);
        }
    }
}
