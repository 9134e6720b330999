//! When each skill is due, and what is most worth doing next.

use strum::{EnumCount, IntoEnumIterator, VariantArray};

use super::{Day, Flag, Progress};
use crate::judge::Language;
use crate::practice::drill::{Skill, TOP_LEVEL};
use crate::practice::route::{Part, Stage, Step};
use crate::reading::link::View;
use crate::solver::rng::Rng;

/// It takes right answers on three days when the skill was due, with no miss between them.
const KNOWN_LEVEL: u64 = 3;
/// How long after accepted code the page offers to write it again.
const REWRITE_DAYS: u32 = 7;
/// How many other questions come before a skill comes back.
const SPACING: usize = 2;
/// No skill comes a third time within this many questions, or its usual answer would pay too well.
const LATELY: usize = 9;

fn rest_days(level: u64) -> u32 {
    match level {
        0 => 0,
        1 => 1,
        2 => 2,
        3 => 3,
        4 => 7,
        _ => 14,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub level: u64,
    /// Whether it has never been asked.
    pub is_new: bool,
    /// Today, if it is due.
    pub due: Day,
}

impl Standing {
    pub fn is_known(self) -> bool {
        self.level >= KNOWN_LEVEL
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NextStep {
    FindRule,
    Prove,
    Drill,
    WriteCode,
    Rewrite(Language),
}

impl NextStep {
    pub fn view(self) -> View {
        match self {
            NextStep::FindRule | NextStep::Prove => View::Play,
            NextStep::Drill => View::Drill,
            NextStep::WriteCode | NextStep::Rewrite(_) => View::Code,
        }
    }
}

/// When something done on `day` comes round again. A day in the future shows that the clock was
/// wrong, and nothing should wait on a wrong clock.
fn comes_round(day: Day, rest: u32, today: Day) -> Day {
    if day > today { today } else { day.after(rest).max(today) }
}

/// Each skill's level, and the day from which it rests. None until it has been asked.
#[derive(Clone, Debug, Default)]
pub struct Levels([Option<(u64, Day)>; Skill::COUNT]);

impl Levels {
    fn standing(&self, skill: Skill, today: Day) -> Standing {
        match self.0[skill as usize] {
            None => Standing { level: 0, is_new: true, due: today },
            Some((level, since)) => {
                Standing { level, is_new: false, due: comes_round(since, rest_days(level), today) }
            }
        }
    }

    /// A miss sends the skill back to the start. A right answer lifts it only if it was due.
    /// Gives the change in its level.
    pub fn grade(&mut self, skill: Skill, is_right: bool, day: Day) -> i64 {
        let before = self.standing(skill, day);
        let level = match (is_right, before.due == day) {
            (false, _) => 0,
            (true, true) => TOP_LEVEL.min(before.level + 1),
            (true, false) => return 0,
        };
        self.0[skill as usize] = Some((level, day));
        level as i64 - before.level as i64
    }

    pub fn raise_to(&mut self, skill: Skill, level: u64, day: Day) {
        let (ours, level) = (&mut self.0[skill as usize], level.min(TOP_LEVEL));
        // At the top, a later review puts the next one off without changing the level.
        if ours.is_none_or(|(before, _)| level > before || level == TOP_LEVEL) {
            *ours = Some((level, day));
        }
    }

    /// The first day on which any skill is due.
    pub fn next_due(&self) -> Day {
        let due = |skill: Option<_>| {
            skill.map_or(Day(0), |(level, since): (u64, Day)| since.after(rest_days(level)))
        };
        self.0.into_iter().map(due).min().unwrap_or_default()
    }
}

impl Progress {
    pub fn standing(&self, skill: Skill, today: Day) -> Standing {
        self.summary.levels.standing(skill, today)
    }

    fn is_due(&self, skill: Skill, today: Day) -> bool {
        self.standing(skill, today).due == today
    }

    pub fn due_skills(&self, today: Day) -> usize {
        Skill::iter().filter(|&skill| self.is_due(skill, today)).count()
    }

    /// A skill that is due, or else any, but none that has just come. `asked` is newest last.
    pub(super) fn next_skill(&self, asked: &[Skill], today: Day, rng: &mut Rng) -> Skill {
        let times = |skill, last| asked.iter().rev().take(last).filter(|&&s| s == skill).count();
        let mut free = Skill::VARIANTS.to_vec();
        free.retain(|&skill| times(skill, SPACING) == 0 && times(skill, LATELY) < 2);
        let mut due = free.clone();
        due.retain(|&skill| self.is_due(skill, today));
        rng.pick(if due.is_empty() { &free } else { &due })
    }

    /// The first day on which the drill has something to ask.
    pub fn next_drill(&self, today: Day) -> Day {
        let earliest = if self.round(today).is_over { today.after(1) } else { today };
        let due = Skill::iter().map(|skill| self.standing(skill, today).due).min();
        due.map_or(earliest, |due| due.max(earliest))
    }

    /// The language that was accepted last, and the day from which to offer writing it again.
    pub fn next_rewrite(&self, today: Day) -> Option<(Language, Day)> {
        let (&language, solved) = self.summary.solved.iter().max_by_key(|(_, solved)| solved.at)?;
        Some((language, comes_round(solved.day, REWRITE_DAYS, today)))
    }

    /// Someone who knows the rule is past the path, unless they are at its last steps.
    pub fn has_found_the_rule(&self) -> bool {
        let is_finishing =
            matches!(self.stage(Part::Path), Stage::At(Step::Worth | Step::Predictions));
        self.has_finished(Part::Path) || (self.has(Flag::KnowsRule) && !is_finishing)
    }

    /// All that is worth doing today, the most first.
    pub fn next_steps(&self, today: Day) -> impl Iterator<Item = NextStep> {
        let code = match self.next_rewrite(today) {
            None => Some(NextStep::WriteCode),
            Some((language, _)) if self.is_rewriting(language) => Some(NextStep::WriteCode),
            Some((language, day)) => (day == today).then_some(NextStep::Rewrite(language)),
        };
        [
            (!self.has_found_the_rule()).then_some(NextStep::FindRule),
            (self.has_found_the_rule() && !self.has_finished(Part::Proof))
                .then_some(NextStep::Prove),
            (self.next_drill(today) == today).then_some(NextStep::Drill),
            code,
        ]
        .into_iter()
        .flatten()
    }
}
