//! The days on which the learner practised, and what each day's drill came to.

use std::collections::BTreeMap;

use strum::EnumCount;

use super::{Day, Progress, Score};
use crate::practice::drill::Skill;

/// More days in a row than this, in an old record, can only be damage.
const LONGEST_RUN: u32 = 36_500;

#[derive(Clone, Debug, Default)]
pub struct Days(BTreeMap<Day, OneDay>);

#[derive(Clone, Debug, Default)]
struct OneDay {
    was_practised: bool,
    /// When a skill would next be due, as things stood at the end of the day.
    next_due: Day,
    drill: DaysDrill,
}

#[derive(Clone, Debug, Default)]
pub struct DaysDrill {
    /// Of the daily drill alone.
    pub score: Score,
    /// The skills that the daily drill has asked, newest last.
    pub asked: Vec<Skill>,
    /// The levels that each skill has gained, less those that it has lost. Sets count too.
    pub gains: [i64; Skill::COUNT],
}

impl DaysDrill {
    pub fn add(&mut self, skill: Skill, is_right: bool) {
        self.score.add(is_right);
        self.asked.push(skill);
    }

    pub fn raise_to(&mut self, score: Score, lifted: &[Skill]) {
        self.score = self.score.max(score);
        lifted.iter().for_each(|&skill| self.gains[skill as usize] = 1);
    }
}

impl Days {
    pub fn practise(&mut self, day: Day) {
        self.0.entry(day).or_default().was_practised = true;
    }

    pub fn practise_up_to(&mut self, last: Day, days: u32) {
        (0..days.min(LONGEST_RUN)).for_each(|ago| self.practise(last.before(ago)));
    }

    pub fn note_next_due(&mut self, day: Day, next_due: Day) {
        self.0.entry(day).or_default().next_due = next_due;
    }

    pub fn drill_on(&mut self, day: Day) -> &mut DaysDrill {
        &mut self.0.entry(day).or_default().drill
    }

    pub fn drill(&self, day: Day) -> DaysDrill {
        self.0.get(&day).map(|day| day.drill.clone()).unwrap_or_default()
    }
}

impl Progress {
    pub fn has_practised(&self, day: Day) -> bool {
        self.summary.days.0.get(&day).is_some_and(|day| day.was_practised)
    }

    /// Days of practice with no day missed. A day on which nothing was due is neither counted nor
    /// missed. A run that reaches past `today`, as after a flight west, still stands.
    pub fn days_in_a_row(&self, today: Day) -> u64 {
        let (mut run, mut last_chance, mut longest_standing) = (0, Day::default(), 0);
        for (&day, done) in self.summary.days.0.iter().filter(|(_, day)| day.was_practised) {
            run = if day <= last_chance { run + 1 } else { 1 };
            last_chance = done.next_due.max(day.after(1));
            if today <= last_chance {
                longest_standing = longest_standing.max(run);
            }
        }
        longest_standing
    }
}
