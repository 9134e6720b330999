//! Merging records whose clocks are correct. `importing.rs` tests what an import must never lower.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::route::Part;
use fair_tally_progress::{Progress, Time};
use proptest::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

use crate::{V2, act, drill, levels, merged, opened, scores, used};
use fair_tally_tests::day;

#[test]
fn an_import_adds_other_browsers_and_keeps_both_drafts() {
    let (mut here, mut there) = (Progress::new(1), Progress::new(2));
    here.guess("??", Clerk::Second, Clerk::Second, day(2));
    here.save_draft(Language::Java, "old", day(2));
    there.guess("00", Clerk::First, Clerk::Second, day(1));
    there.save_draft(Language::Java, "new", day(3));
    for both in [merged(&[&here, &there]), merged(&[&there, &here])] {
        assert_eq!((scores(&both)[0], both.run_of_guesses()), ((1, 2), 1));
        assert_eq!(both.draft(Language::Java), "new");
        assert_eq!(both.earlier_drafts(Language::Java)[0].source, "old");
    }
}

#[test]
fn an_edit_wins_over_what_it_edited_whatever_the_clock_says() {
    let mut before = Progress::new(1);
    before.save_draft(Language::Java, "first", day(365));
    let mut after = merged(&[&before]);
    after.save_draft(Language::Java, "second", day(0));
    assert_eq!(merged(&[&after, &before]).draft(Language::Java), "second");
}

#[test]
fn the_same_answer_at_the_same_moment_in_two_browsers_is_two_answers() {
    let mut browsers = [1, 2].map(Progress::new);
    browsers.iter_mut().for_each(|browser| drill(browser, Skill::Nines, true, day(0)));
    assert_eq!(scores(&merged(&browsers.each_ref()))[2], (2, 2));
}

#[test]
fn a_starting_point_is_built_on_and_lowers_nothing() {
    let nines = |progress: &Progress| progress.standing(Skill::Nines, day(0).today()).level;
    let mut built_on = opened(&[V2]);
    drill(&mut built_on, Skill::Nines, true, day(3));
    built_on.import(V2, day(3)).unwrap();
    assert_eq!((nines(&built_on), scores(&built_on)[2]), (4, (7, 9)));

    let mut earned = Progress::new(1);
    for weeks_ago in (1..=5).rev() {
        drill(
            &mut earned,
            Skill::Nines,
            true,
            Time { ms: day(0).ms - weeks_ago * 604_800_000, zone_ms: 0 },
        );
    }
    earned.import(V2, day(0)).unwrap();
    assert_eq!(nines(&earned), 5);
}

/// Everything that the page shows about what the learner has done.
fn shown(progress: &Progress, last_day: u64) -> String {
    let today = day(last_day).today();
    let round = progress.round(today, Rule::Known);
    let sets = progress.saved_sets().into_iter().map(|(source, set)| {
        (source, set.attempts().map(|(number, it)| (number, it.score)).collect::<Vec<_>>())
    });
    let parts = [
        format!(
            "{:?}",
            (scores(progress), Skill::iter().map(|skill| progress.standing(skill, today)))
        ),
        format!("{:?}", (progress.days_in_a_row(today), round.score, round.gains)),
        format!("{:?}", progress.run_of_guesses()),
        format!(
            "{:?}",
            (
                progress.bookmark(Part::Path),
                Part::Path.steps().iter().map(|&step| progress.passed(step)).collect::<Vec<_>>()
            )
        ),
        format!(
            "{:?}",
            Language::iter().map(|it| (
                progress.draft(it),
                progress.accepted(it),
                progress.solved_on(it)
            ))
        ),
        format!("{:?}", (progress.rule(), progress.language())),
        format!("{:?}", (sets.collect::<Vec<_>>(), progress.saved_games().collect::<Vec<_>>())),
    ];
    parts.join("\n")
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(150))]

    #[test]
    fn imports_give_the_same_result_twice_over_and_in_any_order(
        records in prop::array::uniform3((0..4_u64, 0..150_u64))
    ) {
        let [a, b, c] = &records.map(|(seed, actions)| used(seed, actions));
        let once = merged(&[a, b, c]);
        prop_assert_eq!(&merged(&[&once, &once]), &once);
        for again in [merged(&[c, b, a]), merged(&[b, a, c, a, b, c])] {
            prop_assert_eq!(shown(&once, 50), shown(&again, 50));
        }
    }

    #[test]
    fn a_merge_is_one_browser_having_done_both(
        history in prop::collection::vec((0..2_usize, any::<u64>()), 0..120)
    ) {
        let (mut browsers, mut alone) = ([1, 2].map(Progress::new), Progress::new(3));
        for (number, &(browser, seed)) in (0..).zip(&history) {
            let now = Time { ms: day(number / 6).ms + 1000 * number, zone_ms: 0 };
            act(&mut browsers[browser], seed, now);
            act(&mut alone, seed, now);
        }
        let (both, last_day) = (merged(&browsers.each_ref()), history.len() as u64 / 6);
        prop_assert_eq!(shown(&both, last_day), shown(&alone, last_day));
    }

    #[test]
    fn correct_answers_from_elsewhere_never_lower_a_level(
        history in prop::collection::vec((0..2_usize, 0..6_usize), 0..120)
    ) {
        let mut browsers = [1, 2].map(Progress::new);
        for (number, &(browser, skill)) in (0..).zip(&history) {
            drill(&mut browsers[browser], Skill::VARIANTS[skill], true, day(number / 3));
        }
        let both = levels(&merged(&browsers.each_ref()));
        for browser in &browsers {
            prop_assert!(levels(browser).into_iter().zip(both).all(|(had, has)| had <= has));
        }
    }
}
