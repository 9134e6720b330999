//! Bringing records together.

use fair_tally::Clerk;
use fair_tally::judge::Language;
use fair_tally::progress::Progress;
use fair_tally::reading::link::View;
use proptest::prelude::*;

use crate::common::{self, day};
use crate::{answer_set, seeded_set, used, write};

fn merged(records: &[&Progress]) -> Progress {
    let mut progress = Progress::new(0);
    records.iter().for_each(|record| progress.import(record).unwrap());
    progress
}

#[test]
fn an_import_adds_other_browsers_and_keeps_both_drafts() {
    let (mut here, mut there) = (Progress::new(1), Progress::new(2));
    here.guess("??", Clerk::Second, Clerk::Second, day(2));
    write(&mut here, Language::Java, "old", day(2));
    there.guess("00", Clerk::First, Clerk::Second, day(1));
    write(&mut there, Language::Java, "new", day(3));
    for both in [merged(&[&here, &there]), merged(&[&there, &here])] {
        assert_eq!((both.score(View::Solve).tried, both.streak()), (2, 1));
        assert_eq!(both.draft(Language::Java), "new");
        assert_eq!(both.earlier_drafts(Language::Java)[0].source, "old");
    }
}

#[test]
fn an_edit_wins_over_what_it_edited_whatever_the_clock_says() {
    let mut before = Progress::new(1);
    write(&mut before, Language::Java, "first", day(365));
    let mut after = before.clone();
    write(&mut after, Language::Java, "second", day(0));
    assert_eq!(merged(&[&after, &before]).draft(Language::Java), "second");
}

#[test]
fn a_set_that_was_only_begun_elsewhere_never_replaces_its_results() {
    let (mut here, mut there, set) = (Progress::new(1), Progress::new(2), seeded_set("week-4"));
    (0..10).for_each(|_| answer_set(&mut here, &set, true, day(0)));
    answer_set(&mut there, &set, false, day(1));
    for both in [merged(&[&here, &there]), merged(&[&there, &here])] {
        assert_eq!(both.attempt(&set).score(), 10);
    }
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn imports_give_the_same_result_twice_over_and_in_any_order(
        records in prop::array::uniform3((0..4_u64, 0..150_u64))
    ) {
        let [a, b, c] = &records.map(|(seed, actions)| used(seed, actions));
        let once = merged(&[a, b, c]);
        for again in [merged(&[c, b, a]), merged(&[b, a, c, a, b, c])] {
            let [once, again] = [&once, &again].map(Progress::to_json);
            let differing = once.split('{').zip(again.split('{')).find(|(one, other)| one != other);
            prop_assert_eq!(differing, None);
        }
    }
}
