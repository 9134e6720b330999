//! The days on which the learner practised, "Days in a row", and the result of each day's drill.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Day, Progress, Score};
use crate::practice::drill::Skill;

/// An old record that claims more days in a row than this (100 years) must be damaged.
const LONGEST_STREAK: u32 = 36_500;

/// The breaks that the drill has given the learner. Each entry maps a day to the day on which the
/// drill asked the learner to come back.
///
/// These days could be computed from the log, but a merge can move a past due date earlier, which
/// would turn a day off into a missed day. So they are saved, and an entry is never made shorter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rests(BTreeMap<Day, Day>);

impl Rests {
    /// Notes that, on day `from`, no skill was due before day `until`.
    pub fn allow(&mut self, from: Day, until: Day) {
        // Coming back on the next day always continues a streak, so that needs no entry.
        if until > from.after(1) {
            let saved = self.0.entry(from).or_insert(until);
            *saved = until.max(*saved);
        }
    }

    pub fn merge(&mut self, other: &Rests) {
        for (&from, &until) in &other.0 {
            self.allow(from, until);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Days {
    practised: BTreeSet<Day>,
    drills: BTreeMap<Day, DaysDrill>,
}

/// What happened in the drill on one day.
#[derive(Clone, Debug, Default)]
pub struct DaysDrill {
    /// The score of the daily drill. Answers in sets are not included.
    pub score: Score,
    /// The skills that the daily drill has asked about, oldest first.
    pub asked: Vec<Skill>,
    /// The net change in each skill's level on this day, from both the daily drill and sets.
    pub gains: [i64; Skill::COUNT],
}

impl DaysDrill {
    pub fn add(&mut self, skill: Skill, is_correct: bool) {
        self.score.add(is_correct);
        self.asked.push(skill);
    }

    /// Applies the result that format 2 saved for this day.
    pub fn raise_to(&mut self, score: Score, lifted: &[Skill]) {
        self.score = self.score.max(score);
        for &skill in lifted {
            self.gains[skill as usize] = 1;
        }
    }
}

impl Days {
    pub fn practise(&mut self, day: Day) {
        self.practised.insert(day);
    }

    /// Marks `count` consecutive days as practised, ending with `last`.
    pub fn practise_up_to(&mut self, last: Day, count: u32) {
        for days_before in 0..count.min(LONGEST_STREAK) {
            self.practise(last.before(days_before));
        }
    }

    pub fn drill_mut(&mut self, day: Day) -> &mut DaysDrill {
        self.drills.entry(day).or_default()
    }

    pub fn drill(&self, day: Day) -> DaysDrill {
        self.drills.get(&day).cloned().unwrap_or_default()
    }
}

impl Progress {
    pub fn has_practised(&self, day: Day) -> bool {
        self.summary.days.practised.contains(&day)
    }

    /// The number of days of practice since the learner last missed a day. A day within one of the
    /// [`Rests`] is not missed. A merge can only add practice days and rests, so it can't lower this.
    pub fn days_in_a_row(&self, today: Day) -> u64 {
        // For each day of practice or start of a rest, the last day on which the streak can continue.
        let mut deadlines = self.record.rests.0.clone();
        for &day in &self.summary.days.practised {
            deadlines.entry(day).or_insert(day.after(1));
        }

        let mut streak = 0;
        let mut deadline = Day::default();
        // Days after `today` exist if the learner flew west or their clock was wrong. Then more than
        // one streak may not have ended yet, and the longest of them is shown.
        let mut longest_unbroken = 0;
        for (day, next_deadline) in deadlines {
            if day > deadline {
                streak = 0;
            }
            if self.has_practised(day) {
                streak += 1;
            }
            deadline = deadline.max(next_deadline);
            if today <= deadline {
                longest_unbroken = longest_unbroken.max(streak);
            }
        }
        longest_unbroken
    }
}
