//! Attempts at a set, when two records merge.

use fair_tally_practice::drill::{Set, Source};
use fair_tally_progress::{Progress, Saved, Store, Stored};

use crate::{V2, answer_set, merged, opened, seeded_set};
use fair_tally_tests::day;

fn having_answered(seed: u64, answers: usize, today: u64) -> Progress {
    let mut progress = Progress::new(seed);
    answer(&mut progress, answers, true, today);
    progress
}

fn answer(progress: &mut Progress, answers: usize, is_correct: bool, today: u64) {
    for _ in 0..answers {
        answer_set(progress, &seeded_set("week-4"), is_correct, day(today));
    }
}

/// The scores of the finished attempts, and the number of answers on screen.
fn shown(progress: &Progress) -> (Vec<usize>, usize) {
    let saved = progress.saved_set(&seeded_set("week-4"));
    (saved.attempts().map(|(_, attempt)| attempt.score).collect(), saved.answers().len())
}

#[test]
fn an_attempt_under_way_stays_on_screen_when_finished_attempts_are_imported() {
    for (their_answers, their_day) in [(10, 0), (10, 2), (20, 2), (23, 400)] {
        let both =
            merged(&[&having_answered(1, 7, 1), &having_answered(2, their_answers, their_day)]);
        assert_eq!(shown(&both), (vec![10; their_answers / 10], 7));
    }
}

#[test]
fn a_result_stays_on_screen_when_an_unfinished_attempt_is_imported() {
    let mut both = merged(&[&having_answered(1, 10, 0), &having_answered(2, 1, 1)]);
    assert_eq!(shown(&both), (vec![10], 10));
    answer(&mut both, 9, false, 2);
    assert_eq!(shown(&both), (vec![10, 1], 10));
}

#[test]
fn of_two_unfinished_attempts_the_longer_comes_first_and_the_other_follows() {
    let (longer, shorter) = (having_answered(1, 7, 0), having_answered(2, 2, 1));
    for mut both in [merged(&[&longer, &shorter]), merged(&[&shorter, &longer])] {
        assert_eq!(shown(&both), (vec![], 7));
        answer(&mut both, 3 + 8, false, 2);
        assert_eq!(shown(&both), (vec![7, 2], 10));
    }
}

#[test]
fn an_attempt_that_was_continued_in_two_ways_is_two_attempts() {
    let mut here = having_answered(1, 4, 0);
    let mut there = merged(&[&here]);
    answer(&mut here, 2, true, 1);
    answer(&mut there, 6, false, 2);
    assert_eq!(shown(&merged(&[&here, &there])), (vec![4], 6));
}

#[test]
fn an_old_export_or_a_stale_tab_does_not_bring_back_an_attempt_that_was_finished() {
    let stale = having_answered(1, 4, 0);
    let mut finished = stale.clone();
    answer(&mut finished, 6, true, 1);
    let mut records = vec![merged(&[&stale, &finished]), merged(&[&finished, &stale])];
    for (ours, theirs) in [(&stale, &finished), (&finished, &stale)] {
        let mut tab = Store::open(Stored::Text(ours.to_json()), 1, day(1));
        tab.saved(Saved::Done(ours.to_json()));
        tab.refresh(Stored::Text(theirs.to_json()), day(1));
        records.push(tab.progress().clone());
    }
    for mut progress in records {
        assert_eq!(shown(&progress), (vec![10], 10));
        progress.go_on_in_set(&seeded_set("week-4"), day(2));
        assert_eq!(shown(&progress), (vec![10], 0));
    }
}

#[test]
fn an_older_format_2_export_invents_no_attempt() {
    let set = Set::of(Source::Tallies("4???".into())).unwrap();
    let export = |time: &str, fields: &str| {
        let latest = r#"1799064000002, "at": 1799064000002, "value": "1", "answers": "first", "size": 1, "earlier": 2"#;
        assert!(V2.contains(latest));
        V2.replace(latest, &format!(r#"{time}, "at": {time}, "size": 1, {fields}"#))
    };
    let (wrong, correct) =
        (r#""value": "0", "answers": "second""#, r#""value": "1", "answers": "first""#);
    let first = export("1799000000001", &format!(r#"{wrong}, "earlier": 0"#));
    let first_reopened = export("1799000000002", &format!(r#"{wrong}, "earlier": 0"#));
    let second = export("1799000000003", &format!(r#"{correct}, "earlier": 1"#));
    for (files, expected) in [
        (&[&*first_reopened, &first][..], &[(1, 0)][..]),
        (&[&second, &first], &[(1, 0), (2, 1)]),
        (&[V2, &second, &first, &first_reopened], &[(1, 0), (2, 1), (3, 1)]),
    ] {
        let saved = opened(files).saved_set(&set);
        let attempts: Vec<_> = saved.attempts().map(|(number, it)| (number, it.score)).collect();
        assert_eq!(attempts, expected);
    }
}

#[test]
fn an_attempt_from_an_old_format_is_not_brought_back_once_it_is_finished() {
    let mut progress = opened(&[V2]);
    answer(&mut progress, 7, true, 1);
    progress.import(V2, day(1)).unwrap();
    progress.go_on_in_set(&seeded_set("week-4"), day(2));
    assert_eq!(shown(&progress), (vec![9], 0));
}
