//! An import takes nothing away, whatever the clocks said.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::{Game, Placed, Seat};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::route::Part;
use fair_tally_progress::{Day, Loss, MAX_EARLIER, Passed, Progress, Store, Stored, Time};
use proptest::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

use crate::{V1, V2, V3, act, answer_set, drill, levels, merged, opened, play, scores, seeded_set};
use fair_tally_tests::day;

const JAVA: Language = Language::Java;

fn drill_all_due(progress: &mut Progress, now: Time) {
    for skill in Skill::iter() {
        if progress.standing(skill, now.today()).due == now.today() {
            drill(progress, skill, true, now);
        }
    }
}

/// The progress that a reload at `now` would show.
fn reloaded(progress: &Progress, now: Time) -> Progress {
    Store::open(Stored::Text(progress.to_json()), 7, now).progress().clone()
}

fn has_draft(progress: &Progress, language: Language, source: &str) -> bool {
    progress.draft(language) == source
        || progress.earlier_drafts(language).iter().any(|earlier| earlier.source == source)
}

#[test]
fn an_earlier_answer_from_elsewhere_does_not_turn_a_day_off_into_a_missed_day() {
    let (mut here, mut there) = (Progress::new(1), Progress::new(2));
    for today in [1, 2, 4, 7, 12] {
        drill_all_due(&mut here, day(today));
    }
    assert_eq!(here.days_in_a_row(day(12).today()), 5);
    drill(&mut there, Skill::Nines, true, day(0));
    here.import(&there.to_json(), day(12)).unwrap();
    assert_eq!([12, 18, 19].map(|on| here.days_in_a_row(day(on).today())), [6, 6, 0]);
}

#[test]
fn a_losing_draft_outlasts_the_import_and_the_next_pastes_and_no_other_draft_is_lost() {
    let pasted = |name: &str, today| {
        let mut progress = Progress::new(today);
        for n in 0..=MAX_EARLIER {
            progress.set_aside(JAVA, day(today));
            progress.save_draft(JAVA, &format!("{name} {n}"), day(today));
        }
        progress
    };
    let (older, newer) = (pasted("older", 1), pasted("newer", 400));
    for mut both in [merged(&[&older, &newer]), merged(&[&newer, &older])] {
        for n in 0..=MAX_EARLIER {
            assert!(has_draft(&both, JAVA, &format!("older {n}")));
            assert!(has_draft(&both, JAVA, &format!("newer {n}")));
        }
        // A tab that was open during the import must not trim the list.
        let mut tab = Store::open(Stored::Text(older.to_json()), 3, day(2));
        tab.refresh(Stored::Text(both.to_json()), day(2));
        assert_eq!(tab.progress().earlier_drafts(JAVA), both.earlier_drafts(JAVA));

        for n in 0..MAX_EARLIER {
            both.set_aside(JAVA, day(2));
            both.save_draft(JAVA, &n.to_string(), day(2));
        }
        assert!(has_draft(&both, JAVA, &format!("older {MAX_EARLIER}")));
        assert_eq!(both.earlier_drafts(JAVA).len(), 2 * MAX_EARLIER + 1);
    }
}

#[test]
fn only_a_later_wrong_answer_lowers_a_level_and_the_import_says_so() {
    let mut here = Progress::new(1);
    for today in 2..=15 {
        drill(&mut here, Skill::Nines, true, day(today));
    }
    let fell = Loss::Level { skill: Skill::Nines, before: 5, after: 0 };
    for (day_of_miss, expected) in [(1, vec![]), (16, vec![fell])] {
        // The other browser's clock was a year ahead, and was then corrected.
        let mut there = Progress::new(2);
        drill(&mut there, Skill::Nines, false, day(365));
        drill(&mut there, Skill::Nines, false, day(day_of_miss));
        let imported = here.clone().import(&there.to_json(), day(16)).unwrap();
        assert_eq!(imported.lost_here, expected);
    }
}

#[test]
fn a_wrong_answer_that_is_dated_in_the_future_does_not_hold_a_skill_down() {
    let mut progress = Progress::new(1);
    drill(&mut progress, Skill::Nines, false, day(365));
    for (today, level) in [(0, 1), (1, 2), (3, 3)] {
        drill(&mut progress, Skill::Nines, true, day(today));
        let standing = reloaded(&progress, day(today)).standing(Skill::Nines, day(today).today());
        assert_eq!((standing.level, standing.due), (level, day(today + level).today()));
    }
}

#[test]
fn a_tally_that_was_guessed_in_two_browsers_counts_once() {
    let guessed = |clerk, today| {
        let mut progress = Progress::new(today);
        progress.guess("4???", clerk, Clerk::First, day(today));
        progress
    };
    let (wrong, correct) = (guessed(Clerk::Second, 1), guessed(Clerk::First, 2));
    assert_eq!(scores(&merged(&[&wrong, &correct]))[0], (1, 1));
    assert_eq!(scores(&merged(&[&correct, &guessed(Clerk::First, 3)]))[0], (1, 1));
    // The format 2 fixture's 7 of 10 includes a correct guess on this tally.
    assert_eq!(scores(&opened(&[V2, &correct.to_json()]))[0], (7, 10));
}

#[test]
fn a_loss_counts_only_if_it_came_before_a_win_in_the_same_browser() {
    let played = |seed, results: &[bool], today| {
        let mut progress = Progress::new(seed);
        for &wins in results {
            let mut game = Game::new("1?11".parse().unwrap(), Seat::As(Clerk::First));
            let digit = if wins { 9 } else { 1 };
            _ = game.play(Placed { index: 1, digit });
            progress.end_game("slot", &game, day(today));
        }
        progress
    };
    let (won_first, lost_first) = (played(1, &[true, false], 0), played(2, &[false, true], 1));
    assert_eq!([&won_first, &lost_first].map(|it| scores(it)[1]), [(1, 1), (1, 2)]);
    assert_eq!(scores(&merged(&[&won_first, &lost_first]))[1], (1, 2));
}

/// A browser's history. It may begin with a record of an old format, and its clock jumps about.
fn history(seed: u64) -> Progress {
    let mut rng = Rng::new(seed);
    let mut progress = Progress::new(seed);
    if let Some(old) = rng.pick(&[None, None, None, Some(V1), Some(V2), Some(V3)]) {
        progress.import(old, day(0)).unwrap();
    }
    let mut clock_error = 0;
    for today in 0..rng.between(0, 30) {
        if rng.between(0, 9) == 0 {
            clock_error = rng.pick(&[0, 0, 0, 1, -1, 3, -40, 365]);
        }
        let ms = day(today as u64).ms.saturating_add_signed(clock_error * 86_400_000);
        let now = Time { ms, zone_ms: rng.pick(&[0, 0, 13 * 3_600_000, -13 * 3_600_000]) };
        if rng.between(0, 2) > 0 {
            drill_all_due(&mut progress, now);
        }
        for _ in 0..rng.between(0, 3) {
            // There are few seeds, so that both browsers often use the same tally, game or ticket.
            act(&mut progress, rng.between(0, 60) as u64, now);
            let step = rng.pick(Part::Proof.steps());
            match rng.between(0, 8) {
                0 => progress.pass(step, rng.pick(&[Passed::Done, Passed::Skipped]), now),
                1 => progress.go_back_to(step, now),
                2 => progress.guess("??", rng.pick(&Clerk::BOTH), Clerk::Second, now),
                3 => _ = play(&mut progress, "11??", 2, now),
                4 => {
                    progress.set_aside(JAVA, now);
                    progress.save_draft(JAVA, &rng.seed().to_string(), now);
                }
                _ => answer_set(&mut progress, &seeded_set("week-4"), rng.between(0, 3) > 0, now),
            }
        }
    }
    progress
}

/// Every figure that the page shows as an achievement, with its name.
fn achievements(progress: &Progress, today: Day) -> Vec<(String, u64)> {
    let mut figures = Vec::new();
    for later in [0, 1, 2, 7, 14] {
        let days = progress.days_in_a_row(today.after(later));
        figures.push((format!("days in a row, {later} days later"), days));
    }
    for (kind, (successes, tries)) in scores(progress).into_iter().enumerate() {
        figures.push((format!("successes of kind {kind}"), successes));
        figures.push((format!("tries of kind {kind}"), tries));
    }
    for part in [Part::Path, Part::Proof] {
        figures.push((format!("{part:?} finished"), progress.has_finished(part).into()));
        for &step in part.steps() {
            let passed = progress.passed(step).map_or(0, |passed| 1 + passed as u64);
            figures.push((format!("{step:?}"), passed));
        }
    }
    for language in Language::iter() {
        figures
            .push((format!("{language:?} solved"), progress.solved_on(language).is_some().into()));
    }
    let set = progress.saved_set(&seeded_set("week-4"));
    for score in 0..=10 {
        let attempts = set.attempts().filter(|(_, attempt)| attempt.score == score).count();
        figures.push((format!("attempts that scored {score}"), attempts as u64));
    }
    figures
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(200))]

    #[test]
    fn an_import_lowers_no_achievement_and_loses_no_draft(seeds: [u64; 2], today in 0..40_u64) {
        let now = day(today);
        let sides = seeds.map(|seed| reloaded(&history(seed), now));
        let mut both = sides[0].clone();
        let imported = both.import(&sides[1].to_json(), now).unwrap();
        let after = achievements(&reloaded(&both, now), now.today());
        for side in &sides {
            for ((name, had), (_, has)) in achievements(side, now.today()).iter().zip(&after) {
                prop_assert!(had <= has, "{name}: {had} fell to {has}");
            }
            for language in Language::iter() {
                let draft = side.draft(language);
                prop_assert!(draft == language.starter() || has_draft(&both, language, &draft));
                for earlier in side.earlier_drafts(language) {
                    prop_assert!(has_draft(&both, language, earlier.source));
                }
            }
        }
        for (side, losses) in sides.iter().zip([imported.lost_here, imported.lost_from_file]) {
            for skill in Skill::iter() {
                let [before, after] = [side, &both].map(|it| levels(it)[skill as usize]);
                prop_assert_eq!(losses.contains(&Loss::Level { skill, before, after }), after < before);
            }
        }
    }

    #[test]
    fn correct_answers_never_lower_a_level_whatever_their_dates(seed: u64, today in 400..440_u64) {
        // By `today`, all of this browser's own dates are past. The imported ones may not be.
        let (mut rng, mut there) = (Rng::new(seed), Progress::new(!seed));
        for _ in 0..rng.between(1, 30) {
            let then = day(rng.pick(&[0, 0, 365, 400, 800]) + rng.between(0, 40) as u64);
            drill(&mut there, rng.pick(Skill::VARIANTS), true, then);
        }
        let imported = reloaded(&history(seed), day(today)).import(&there.to_json(), day(today));
        prop_assert_eq!(imported.unwrap().lost_here, []);
    }

    #[test]
    fn a_reload_shows_what_the_page_showed_after_the_last_answer(seed: u64, today in 0..40_u64) {
        let (mut progress, now) = (history(seed), day(today));
        drill(&mut progress, Skill::Nines, true, now);
        let shown = |progress: &Progress| {
            let standings: Vec<_> = Skill::iter().map(|it| progress.standing(it, now.today())).collect();
            let stages = [Part::Path, Part::Proof].map(|part| progress.bookmark(part));
            (achievements(progress, now.today()), standings, stages, progress.round(now.today(), Rule::Known))
        };
        prop_assert_eq!(shown(&reloaded(&progress, now)), shown(&progress));
    }

    #[test]
    fn a_learner_who_always_returns_on_the_named_day_never_loses_their_run(seed: u64) {
        let (mut rng, mut progress, mut today) = (Rng::new(seed), Progress::new(seed), 0);
        for visit in 1..=10 {
            let now = day(today);
            progress = reloaded(&progress, now);
            // After a merge, the day that was named before it may have nothing due.
            progress.guess(&visit.to_string(), Clerk::First, Clerk::First, now);
            while !progress.round(now.today(), Rule::Known).is_over {
                let skill = progress.round(now.today(), Rule::Known).question.skill.unwrap();
                drill(&mut progress, skill, rng.between(0, 19) > 0, now);
            }
            let mut named_days = vec![progress.next_drill(now.today())];

            let mut elsewhere = Progress::new(rng.wide_seed());
            for _ in 0..rng.pick(&[0, 1, 6, 20]) {
                let then = day(rng.pick(&[0, today / 2, today.saturating_sub(1), today, today + 365]));
                drill(&mut elsewhere, rng.pick(Skill::VARIANTS), rng.between(0, 9) > 0, then);
            }
            if rng.between(0, 1) == 0 {
                progress.import(&elsewhere.to_json(), now).unwrap();
            } else {
                let mut tab = Store::open(Stored::Text(progress.to_json()), seed, now);
                tab.refresh(Stored::Text(elsewhere.to_json()), now);
                progress = tab.progress().clone();
            }
            named_days.push(progress.next_drill(now.today()));

            let named = rng.pick(&named_days).max(now.today().after(1));
            prop_assert!(progress.days_in_a_row(named) >= visit);
            today += u64::from(named.0 - now.today().0);
        }
    }
}
