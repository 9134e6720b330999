//! The time as the learner's clock has it. Days are those of their own calendar.

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Milliseconds since 1970.
    pub ms: u64,
    /// How far the learner's clock is ahead of UTC.
    pub zone_ms: i64,
}

/// A day of the learner's calendar, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u64);

impl Time {
    pub fn today(self) -> Day {
        self.day_of(self.ms)
    }

    pub fn day_of(self, ms: u64) -> Day {
        Day(ms.saturating_add_signed(self.zone_ms) / DAY_MS)
    }
}

impl Day {
    pub fn after(self, days: u64) -> Day {
        Day(self.0 + days)
    }

    /// `25 December 2026`.
    pub fn date(self) -> String {
        const MONTHS: &str = "March April May June July August September October November \
            December January February";
        // Counted from 1 March of the year 0, each leap day falls at the end of its year.
        let days = self.0 + 719_468;
        let (era, of_era) = (days / 146_097, days % 146_097);
        let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
        let of_year = of_era - (365 * year + year / 4 - year / 100);
        let month = (5 * of_year + 2) / 153;
        let day = of_year - (153 * month + 2) / 5 + 1;
        let name = MONTHS.split(' ').nth(month as usize).unwrap_or_default();
        format!("{day} {name} {}", 400 * era + year + month / 10)
    }

    /// `today`, `tomorrow`, `on Friday` or `on 25 December 2026`, for a day that is to come.
    pub fn seen_from(self, today: Day) -> String {
        const FROM_THURSDAY: &str = "Thursday Friday Saturday Sunday Monday Tuesday Wednesday";
        let weekday = FROM_THURSDAY.split(' ').nth((self.0 % 7) as usize).unwrap_or_default();
        match self.0.saturating_sub(today.0) {
            0 => "today".to_owned(),
            1 => "tomorrow".to_owned(),
            2..7 => format!("on {weekday}"),
            _ => format!("on {}", self.date()),
        }
    }
}
