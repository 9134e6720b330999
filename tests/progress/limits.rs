//! How much is kept, and what gives way.

use fair_tally::Clerk;
use fair_tally_judge::{Language, MAX_SOURCE, Status};
use fair_tally_practice::drill::{Question, Skill};
use fair_tally_practice::rng::Rng;
use fair_tally_progress::*;
use strum::{IntoEnumIterator, VariantArray};

use crate::{V2, answer_set, merged, opened, play, scores, seeded_set};
use fair_tally_tests::{answer_to, day};

#[test]
fn recent_tallies_and_drafts_are_bounded() {
    let mut progress = Progress::new(1);
    // The clock runs backwards, and the order must hold all the same.
    (0..30).for_each(|n| progress.add_recent(&format!("{n:02}"), day(100 - n)));
    progress.add_recent("20", day(0));
    progress.add_recent(&"1".repeat(MAX_RECENT_LENGTH + 2), day(0));
    assert_eq!(progress.recent().take(3).collect::<Vec<_>>(), ["20", "29", "28"]);
    assert_eq!(progress.recent().count(), MAX_RECENT);
    for size in [MAX_SOURCE, MAX_SOURCE + 1] {
        progress.save_draft(Language::Java, &"x".repeat(size), day(0));
        assert_eq!(progress.draft(Language::Java).len(), MAX_SOURCE);
    }
}

#[test]
fn accepted_code_outlasts_any_number_of_drafts() {
    let (mut progress, java) = (Progress::new(1), Language::Java);
    progress.submit(java, "accepted", Status::Accepted, 1, day(0));
    for source in (0..20).map(|n| n.to_string()).chain([java.starter()]) {
        progress.save_draft(java, &source, day(1));
        progress.set_aside(java, day(1));
    }
    let earlier = progress.earlier_drafts(java);
    assert_eq!((earlier.len(), earlier[0].source), (MAX_EARLIER + 1, "19"));
    assert_eq!(earlier[MAX_EARLIER].source, "accepted");
    assert_eq!(progress.earlier_drafts(Language::JavaScript), []);
}

#[test]
fn only_the_boards_of_old_finished_games_are_dropped() {
    let mut progress = Progress::new(1);
    let all = MAX_FINISHED + 10;
    for n in 0..all {
        (0..10).for_each(|question| {
            answer_set(&mut progress, &seeded_set(&n.to_string()), question < 7, day(1))
        });
        play(&mut progress, &format!("{n:04}????"), 2, day(1));
        play(&mut progress, &format!("{n:04}??"), 2, day(1));
    }
    let progress = merged(&[&progress]);
    assert_eq!(progress.saved_set(&seeded_set(" 0 ")).attempts().next().unwrap().1.score, 7);
    assert_eq!(
        [progress.saved_sets().len(), progress.saved_games().count()],
        [all, all + MAX_FINISHED]
    );
    assert_eq!(scores(&progress)[1].1, all as u64);
}

#[test]
fn a_year_of_daily_use_fits_in_300_kb_and_ten_years_still_open() {
    let (mut progress, mut rng) = (Progress::new(1), Rng::new(1));
    let questions: Vec<_> = Skill::iter().map(|skill| Question::new(skill, 0, &mut rng)).collect();
    let answers =
        questions.iter().map(|it| [answer_to(it, true), answer_to(it, false)]).collect::<Vec<_>>();
    for n in 0..50_000_u64 {
        let now = Time { ms: day(n * 365 / 5_000).ms + n % 14 * 20_000, zone_ms: 0 };
        let skill = n as usize % 6;
        progress.answer_round(&questions[skill], answers[skill][usize::from(n % 7 == 0)], now);
        if n % 5 == 0 {
            progress.guess(&n.to_string(), Clerk::First, Clerk::First, now);
        }
        if n % 50 < 7 {
            play(&mut progress, &format!("{n:06}????"), 4, now);
        }
        if n + 1 == 5_000 {
            assert_eq!(scores(&progress).map(|(_, tried)| tried), [1_000, 700, 5_000, 0]);
            assert!(progress.to_json().len() <= 300_000, "{}", progress.to_json().len());
        }
    }
    // Safari gives a site 5 MB, at up to two bytes for each character.
    assert!(progress.to_json().len() <= 2_500_000);
    assert_eq!(scores(&merged(&[&progress])), scores(&progress));
}

#[test]
fn an_import_that_could_not_be_read_back_is_refused() {
    let with_drafts = |languages: &[Language]| {
        let mut progress = Progress::new(1);
        for (&language, n) in languages.iter().flat_map(|it| (0..10).map(move |n| (it, n))) {
            progress.submit(
                language,
                &n.to_string().repeat(MAX_SOURCE),
                Status::Accepted,
                n,
                day(0),
            );
        }
        progress
    };
    let (mut ours, theirs) =
        (with_drafts(&Language::VARIANTS[..3]), with_drafts(&Language::VARIANTS[3..]));
    let before = ours.clone();
    assert_eq!(ours.import(&theirs.to_json(), day(0)), Err(LoadError::NoRoom));
    assert!(ours == before);
}

#[test]
fn a_record_of_thousands_of_entries_opens_and_goes_on() {
    let entry = |n| format!(r#"{{"name":"{n}","at":1,"value":"1","size":10,"seed":"{n}"}},"#);
    let entries: String = (0..1_997).map(entry).collect();
    let mut progress = opened(&[&V2.replace("\"sets\": [", &format!("\"sets\": [{entries}"))]);
    ["one", "two"]
        .iter()
        .for_each(|seed| answer_set(&mut progress, &seeded_set(seed), true, day(0)));
    assert_eq!(merged(&[&progress]).saved_sets().len(), 2_001);
}
