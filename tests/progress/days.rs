//! The learner's calendar, and days in a row.

use fair_tally::Clerk;
use fair_tally_practice::drill::Skill;
use fair_tally_progress::{DAY_MS, Day, Progress, Time};
use strum::IntoEnumIterator;

use crate::{drill, merged, scores};
use fair_tally_tests::day;

const HOUR_MS: u64 = DAY_MS / 24;

#[test]
fn days_are_the_learners_own() {
    let monday = day(0).today();
    let said = [0, 1, 2, 6, 7].map(|days| monday.after(days).seen_from(monday));
    assert_eq!(said, ["today", "tomorrow", "on Wednesday", "on Sunday", "on 11 January 2027"]);
    let at = |zone_ms| Time { ms: 10 * DAY_MS, zone_ms }.today();
    assert_eq!([-1, 0, DAY_MS as i64 / 2].map(at), [Day(9), Day(10), Day(10)]);
}

#[test]
fn a_change_of_the_clocks_or_a_flight_breaks_no_run() {
    let november_6 = 21_128;
    assert_eq!(Day(november_6).date(), "6 November 2027");
    // Each answer has its local time in half hours since that day began, the time zone's hours ahead
    // of UTC, and the expected days in a row.
    let new_york = [(24, -4, 1), (49, -4, 2), (120, -5, 3)];
    let london_to_los_angeles = [(24, 0, 1), (49, 0, 2), (116, -8, 3)];
    let back_over_the_date_line =
        [(24, 9, 1), (50, 9, 2), (44, -10, 2), (72, -10, 2), (120, -10, 3)];
    for answers in [&new_york[..], &london_to_los_angeles, &back_over_the_date_line] {
        let mut progress = Progress::new(1);
        for &(half_hours, hours_ahead, days) in answers {
            let zone_ms = hours_ahead * HOUR_MS as i64;
            let local = u64::from(november_6) * DAY_MS + half_hours * HOUR_MS / 2;
            let now = Time { ms: local.saturating_add_signed(-zone_ms), zone_ms };
            drill(&mut progress, Skill::Nines, true, now);
            assert_eq!(merged(&[&progress]).days_in_a_row(now.today()), days);
        }
    }
}

#[test]
fn a_day_with_nothing_due_is_not_missed() {
    let mut progress = Progress::new(1);
    for (today, due, days) in [(0, 1, 1), (1, 3, 2), (3, 6, 3), (6, 11, 4), (12, 18, 1)] {
        Skill::iter().for_each(|skill| drill(&mut progress, skill, true, day(today)));
        assert_eq!(
            [today, due, due + 1].map(|on| progress.days_in_a_row(day(on).today())),
            [days, days, 0]
        );
    }
}

#[test]
fn a_run_of_guesses_ends_at_a_wrong_one_and_a_run_of_days_at_a_gap() {
    use Clerk::*;
    let mut progress = Progress::new(1);
    for (today, guess, days) in [(0, First, 1), (1, First, 2), (2, Second, 3), (4, First, 1)] {
        progress.guess(&today.to_string(), guess, First, day(today));
        assert_eq!(
            [0, 1, 2].map(|on| progress.days_in_a_row(day(today + on).today())),
            [days, days, 0]
        );
    }
    assert_eq!(progress.run_of_guesses(), 1);
    assert_eq!(scores(&progress)[0], (3, 4));
}
