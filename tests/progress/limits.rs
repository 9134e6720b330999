//! How much is kept, and what gives way.

use fair_tally::Clerk;
use fair_tally::judge::{Language, MAX_SOURCE, Status};
use fair_tally::progress::*;
use fair_tally::reading::link::View;

use crate::common::day;
use crate::{answer_set, play, seeded_set, used, write};

#[test]
fn recent_tallies_and_drafts_are_bounded() {
    let mut progress = Progress::new(1);
    // The clock runs backwards, and the order must hold all the same.
    (0..30).for_each(|n| progress.settle(&format!("{n:02}"), day(100 - n)));
    progress.settle("20", day(0));
    progress.settle(&"1".repeat(MAX_RECENT_LENGTH + 2), day(0));
    assert_eq!(progress.recent().take(3).collect::<Vec<_>>(), ["20", "29", "28"]);
    assert_eq!(progress.recent().count(), MAX_RECENT);
    for size in [MAX_SOURCE, MAX_SOURCE + 1] {
        write(&mut progress, Language::Java, &"x".repeat(size), day(0));
        assert_eq!(progress.draft(Language::Java).len(), MAX_SOURCE);
    }
}

#[test]
fn accepted_code_outlasts_any_number_of_drafts() {
    let (mut progress, java) = (Progress::new(1), Language::Java);
    progress.submit(java, "accepted", Status::Accepted, 1, day(0));
    (0..20).for_each(|n| progress.set_aside(java, &n.to_string(), day(1)));
    progress.set_aside(java, &java.starter(), day(1));
    let earlier = progress.earlier_drafts(java);
    assert_eq!((earlier.len(), earlier[0].source), (MAX_EARLIER + 1, "19"));
    assert_eq!(earlier[MAX_EARLIER].source, "accepted");
    assert_eq!(progress.earlier_drafts(Language::JavaScript), []);
}

#[test]
fn a_terms_results_are_kept_and_never_push_out_unfinished_work() {
    const { assert!(MAX_FINISHED >= 200) };
    let mut progress = Progress::new(1);
    answer_set(&mut progress, &seeded_set("begun"), true, day(0));
    let begun = play(&mut progress, "????", 2, day(0));
    for n in 0..=MAX_FINISHED {
        let set = seeded_set(&n.to_string());
        (0..10).for_each(|question| answer_set(&mut progress, &set, question < 7, day(1)));
        play(&mut progress, &format!("{n:04}??"), 2, day(1));
    }
    let progress = Progress::from_json(&progress.to_json()).unwrap();
    let score = |seed| progress.attempt(&seeded_set(seed)).score();
    assert_eq!([" begun ", "0", "1"].map(score), [1, 0, 7]);
    assert_eq!(
        [progress.saved_sets().count(), progress.saved_games().count()],
        [MAX_FINISHED + 1; 2]
    );
    assert!(progress.saved_game(&begun).is_some());
}

#[test]
fn unfinished_work_is_dropped_only_after_a_warning() {
    let mut progress = Progress::new(1);
    for n in 0..=MAX_UNFINISHED {
        let (set, tally) = (seeded_set(&n.to_string()), format!("{n:04}????"));
        let slot = play(&mut progress, &tally, 0, day(0));
        let at_risk = progress.game_at_risk(&slot).map(SavedGame::tally);
        assert_eq!(at_risk, (n == MAX_UNFINISHED).then_some("0000????"));
        assert_eq!(progress.is_a_set_at_risk(&set), n == MAX_UNFINISHED);
        assert_eq!(progress.saved_sets().count(), n);
        answer_set(&mut progress, &set, true, day(0));
        play(&mut progress, &tally, 2, day(0));
    }
    assert_eq!(
        [progress.saved_sets().count(), progress.saved_games().count()],
        [MAX_UNFINISHED; 2]
    );

    let long = |digit: &str, moves| (format!("{}????", digit.repeat(MAX_RECENT_LENGTH)), moves);
    let [first, second] =
        [long("1", 2), long("2", 0)].map(|(t, m)| play(&mut progress, &t, m, day(0)));
    assert_eq!(progress.game_at_risk(&second).map(SavedGame::slot), Some(&*first));
}

#[test]
fn settings_are_kept_apart() {
    let mut progress = Progress::new(1);
    progress.turn_on(Switch::ShowDigits, day(0));
    progress.choose(Language::Java, day(0));
    assert!(progress.is_on(Switch::ShowDigits) && !progress.is_on(Switch::GuessFirst));
    assert_eq!(progress.language(), Some(Language::Java));
}

#[test]
fn a_streak_ends_at_a_wrong_guess_and_a_run_of_days_at_a_gap() {
    use Clerk::*;
    let mut progress = Progress::new(1);
    for (today, guess, days) in [(0, First, 1), (1, First, 2), (2, Second, 3), (4, First, 1)] {
        progress.guess(&today.to_string(), guess, First, day(today));
        assert_eq!([0, 1, 2].map(|on| progress.days_in_a_row(day(today + on))), [days, days, 0]);
    }
    assert_eq!((progress.streak(), progress.best_streak()), (1, 2));
    assert_eq!(progress.score(View::Solve), Score { tried: 4, right: 3 });
}

#[test]
fn heavy_years_on_the_most_browsers_fit_in_200_kb() {
    let guess =
        |progress: &mut Progress, tally| progress.guess(tally, Clerk::First, Clerk::First, day(0));
    let (mut progress, mut crowd) = (used(0, 20_000), Progress::new(1));
    (0..12).for_each(|n| progress.settle(&format!("{n:01000}"), day(0)));
    for browser in 1..=MAX_BROWSERS as u64 {
        let mut other = Progress::new(u64::MAX - browser);
        guess(&mut other, "??");
        crowd.merge(&other);
        if browser + 1 >= MAX_BROWSERS as u64 {
            let fits = browser < MAX_BROWSERS as u64;
            assert_eq!(
                progress.import(&crowd).err(),
                (!fits).then_some(LoadError::TooManyBrowsers)
            );
        }
    }
    // This browser can still count in a row of its own.
    let full = std::mem::replace(&mut progress, Progress::new(1));
    progress.import(&full).unwrap();
    guess(&mut progress, "00");
    assert!(progress.to_json().len() < 200_000);
    assert_eq!(Progress::from_json(&progress.to_json()), Ok(progress));
}
