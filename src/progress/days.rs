//! Tracks the days on which the learner practised, their "Days in a row" streak, and the result of
//! each day's drill.

use std::collections::{BTreeMap, BTreeSet};

use fair_tally_practice::drill::Skill;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Day, Progress, Score};

/// A cap (100 years) on a streak that is migrated from an old save format. A longer streak must
/// come from damaged data.
const LONGEST_STREAK: u32 = 36_500;

/// The periods in which no drill skill was due, so that the learner could take days off without
/// breaking their streak. Each entry maps the day on which a period began to the day on which a
/// skill was next due.
///
/// These periods could be computed from the event log. But merging in another device's answers can
/// move a past due date earlier, which would turn a day off into a missed day. So the periods are
/// saved, and are never shortened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rests(BTreeMap<Day, Day>);

impl Rests {
    /// Notes that, on day `from`, no skill was due before day `until`.
    pub fn allow(&mut self, from: Day, until: Day) {
        // Save the period only if it gives the learner at least one day off. If `until` is the day
        // after `from`, there is no day in between.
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
    drills: IndexMap<Day, DaysDrill>,
}

/// What happened in the drill on one day.
#[derive(Clone, Debug, Default)]
pub struct DaysDrill {
    /// The score of the daily drill. It doesn't include answers in question sets (fixed lists of
    /// questions).
    pub score: Score,
    /// The skills that the daily drill has asked about, oldest first.
    pub asked: Vec<Skill>,
    /// The net change in each skill's level on this day, from both the daily drill and question
    /// sets.
    pub gains: [i64; Skill::COUNT],
}

impl DaysDrill {
    pub fn add(&mut self, skill: Skill, is_correct: bool) {
        self.score.add(is_correct);
        self.asked.push(skill);
    }

    /// Applies the drill result that version 2 of the save format stored for this day. `lifted`
    /// lists the skills that went up a level.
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

    /// The learner's streak: the number of days of practice since they last missed a day. A day on
    /// which no skill was due (see [`Rests`]) doesn't count as missed. Merging progress can only
    /// add practice days and `Rests`, so it can't lower the streak.
    pub fn days_in_a_row(&self, today: Day) -> u64 {
        // `deadlines` maps a day to the last day on which the learner could next practise without
        // breaking the streak. That is the following day, or a later one if no skill was due.
        let mut deadlines = self.record.rests.0.clone();
        for &day in &self.summary.days.practised {
            deadlines.entry(day).or_insert(day.after(1));
        }

        let mut streak = 0;
        let mut deadline = Day::default();
        // We return the longest streak whose deadline hasn't passed. Normally there is at most one
        // such streak. There can be more if some practice days are after `today`, because the
        // learner flew west or their clock was wrong.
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
