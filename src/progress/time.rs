//! Wall-clock time, the learner's local date, and the logical clock that orders saved changes.

use fair_tally_practice::rng::Rng;
use serde::{Deserialize, Serialize};
use time::{Date, Duration, OffsetDateTime};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Milliseconds since 1970.
    pub ms: u64,
    /// How many milliseconds the learner's time zone is ahead of UTC.
    pub zone_ms: i64,
}

impl Time {
    pub fn today(self) -> Day {
        let days = self.ms.saturating_add_signed(self.zone_ms) / DAY_MS;
        Day(days.try_into().unwrap_or(u32::MAX))
    }
}

/// A day of the learner's calendar, counted from 1 January 1970.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Day(pub u32);

impl Day {
    pub fn after(self, days: u32) -> Day {
        Day(self.0.saturating_add(days))
    }

    pub fn before(self, days: u32) -> Day {
        Day(self.0.saturating_sub(days))
    }

    fn in_calendar(self) -> Date {
        OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(self.0.into()))
    }

    /// The Monday on or before this day.
    pub fn monday(self) -> Day {
        self.before(self.in_calendar().weekday().number_days_from_monday().into())
    }

    /// Formats the day like `25 December 2026`.
    pub fn date(self) -> String {
        let (year, month, day) = self.in_calendar().to_calendar_date();
        format!("{day} {month} {year}")
    }

    /// Describes a coming day as `today`, `tomorrow`, `on Friday` or `on 25 December 2026`.
    pub fn seen_from(self, today: Day) -> String {
        match self.0.saturating_sub(today.0) {
            0 => "today".to_owned(),
            1 => "tomorrow".to_owned(),
            2..7 => format!("on {}", self.in_calendar().weekday()),
            _ => format!("on {}", self.date()),
        }
    }
}

/// A timestamp from a hybrid logical clock, in ticks of 1/256 ms since 1970. A new timestamp
/// follows the wall clock, but is always later than every timestamp in the saved progress. So
/// changes stay in order even if the wall clock goes back.
///
/// Each new timestamp also adds a random number of ticks. So when two tabs log the same event in
/// the same millisecond, the timestamps almost always differ, and a merge keeps both events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LogicalTime(pub(super) u64);

impl LogicalTime {
    const TICKS_PER_MS: u64 = 256;

    pub(super) fn from_ms(ms: u64) -> LogicalTime {
        LogicalTime(ms.saturating_mul(LogicalTime::TICKS_PER_MS))
    }

    pub(super) fn just_after(self) -> LogicalTime {
        LogicalTime(self.0.saturating_add(1))
    }

    pub(super) fn next(self, now: Time, rng: &mut Rng) -> LogicalTime {
        let ticks = rng.between(1, LogicalTime::TICKS_PER_MS as i64) as u64;
        LogicalTime(self.max(LogicalTime::from_ms(now.ms)).0.saturating_add(ticks))
    }
}
