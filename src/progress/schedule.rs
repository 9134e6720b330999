//! When each skill is due, and what is most worth doing next.

use super::{Day, Flag, Progress, Time};
use crate::judge::Language;
use crate::practice::drill::{Answer, Question, Skill, TOP_LEVEL};
use crate::reading::link::View;
use crate::solver::dice::Dice;

/// A level is gained at most once a day, so this one means right on three separate days.
const KNOWN_LEVEL: u64 = 3;
/// How long after accepted code the page offers to write it again.
const REWRITE_DAYS: u64 = 7;
/// How many other questions come before a skill comes back.
const SPACING: usize = 2;
/// No skill comes a third time within this many questions, or its usual answer would pay too well.
pub(super) const LATELY: usize = 9;

fn rest_days(level: u64) -> u64 {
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
    /// `None` if it has never been asked.
    pub last_asked: Option<Day>,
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
    Drill { skills: usize },
    WriteCode,
    Rewrite(Language),
}

impl NextStep {
    pub fn view(self) -> View {
        match self {
            NextStep::FindRule => View::Play,
            NextStep::Drill { .. } => View::Drill,
            NextStep::WriteCode | NextStep::Rewrite(_) => View::Code,
        }
    }
}

/// When something done on `day` comes round again. A day in the future shows that the clock was
/// wrong, and nothing should wait on a wrong clock.
fn comes_round(day: Day, rest: u64, today: Day) -> Day {
    if day > today { today } else { day.after(rest).max(today) }
}

impl Progress {
    pub fn standing(&self, skill: Skill, now: Time) -> Standing {
        let level = self.numbers.number(skill.name()).min(TOP_LEVEL);
        let last_asked = self.numbers.get(skill.name()).map(|entry| now.day_of(entry.at));
        let today = now.today();
        let due = last_asked.map_or(today, |day| comes_round(day, rest_days(level), today));
        Standing { level, last_asked, due }
    }

    pub fn is_due(&self, skill: Skill, now: Time) -> bool {
        self.standing(skill, now).due == now.today()
    }

    pub fn due_skills(&self, now: Time) -> usize {
        Skill::ALL.into_iter().filter(|&skill| self.is_due(skill, now)).count()
    }

    /// A miss sends the skill back to the start. A right answer lifts it only if it was due.
    pub(super) fn grade(&mut self, question: &Question, answer: Answer, now: Time) {
        let Some(skill) = question.skill else { return };
        if !question.is_right(answer) {
            self.numbers.set_number(skill.name(), 0, now);
        } else if self.is_due(skill, now) {
            let level = TOP_LEVEL.min(self.standing(skill, now).level + 1);
            self.numbers.set_number(skill.name(), level, now);
        }
    }

    /// A skill that is due, or else any, but none that has just come. `asked` is newest last.
    pub(super) fn next_skill(&self, asked: &[Skill], now: Time, dice: &mut Dice) -> Skill {
        let times = |skill, last| asked.iter().rev().take(last).filter(|&&s| s == skill).count();
        let mut free = Skill::ALL.to_vec();
        free.retain(|&skill| times(skill, SPACING) == 0 && times(skill, LATELY) < 2);
        let mut due = free.clone();
        due.retain(|&skill| self.is_due(skill, now));
        dice.pick(if due.is_empty() { &free } else { &due })
    }

    /// The first day on which the drill has something to ask.
    pub fn next_drill(&self, now: Time) -> Day {
        let earliest = if self.round(now).is_over { now.today().after(1) } else { now.today() };
        let due = Skill::ALL.into_iter().map(|skill| self.standing(skill, now).due).min();
        due.map_or(earliest, |due| due.max(earliest))
    }

    /// The language that was accepted last, and the day from which to offer writing it again.
    pub fn next_rewrite(&self, now: Time) -> Option<(Language, Day)> {
        let solved = |language| Some((self.solved_at(language)?, language));
        let (at, language) = Language::ALL.into_iter().filter_map(solved).max_by_key(|s| s.0)?;
        Some((language, comes_round(now.day_of(at), REWRITE_DAYS, now.today())))
    }

    /// All that is worth doing today, the most first.
    pub fn next_steps(&self, now: Time) -> impl Iterator<Item = NextStep> {
        let drill = NextStep::Drill { skills: self.due_skills(now) };
        let code = match self.next_rewrite(now) {
            None => Some(NextStep::WriteCode),
            Some((language, _)) if self.is_rewriting(language) => Some(NextStep::WriteCode),
            Some((language, day)) => (day == now.today()).then_some(NextStep::Rewrite(language)),
        };
        [
            (!self.has(Flag::KnowsRule)).then_some(NextStep::FindRule),
            (self.next_drill(now) == now.today()).then_some(drill),
            code,
        ]
        .into_iter()
        .flatten()
    }
}
