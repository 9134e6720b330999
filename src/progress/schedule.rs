//! Level boxes: which skill to ask about next, and what to do next.

use super::Progress;
use super::table::Table;
use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::reading::link::View;
use crate::solver::dice::Dice;

pub const DAY: u64 = 24 * 60 * 60 * 1000;
/// How many days a skill rests at each level.
const REST_DAYS: [u64; 6] = [0, 0, 0, 1, 4, 14];
pub const TOP_LEVEL: u32 = REST_DAYS.len() as u32 - 1;
/// From this level a skill rests for days, and counts as known.
const KNOWN_LEVEL: u32 = 3;
/// How many other questions come before a skill comes back.
const SPACING: usize = 2;
/// No skill comes a third time within this many questions, or its usual answer would pay too well.
const LATELY: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub level: u32,
    /// When it is next due. `None` if it has never been asked.
    pub due: Option<u64>,
}

impl Standing {
    pub fn is_due(self, now: u64) -> bool {
        // A skill that doesn't rest is due even if the clock has gone back.
        self.level < KNOWN_LEVEL || self.due.is_none_or(|due| due <= now)
    }

    pub fn is_known(self) -> bool {
        self.level >= KNOWN_LEVEL
    }

    fn is_missed(self) -> bool {
        self.level == 0 && self.due.is_some()
    }
}

impl Progress {
    pub fn standing(&self, skill: Skill) -> Standing {
        let entry = self.numbers.entry(skill.name());
        Standing {
            level: entry.map_or(0, |entry| entry.value),
            due: entry.map(|entry| entry.at.saturating_add(DAY * REST_DAYS[entry.value as usize])),
        }
    }

    /// A miss sends the skill back to the start. A right answer lifts it only if it was due.
    pub fn answer(&mut self, skill: Skill, right: bool, now: u64) {
        self.count(View::Drill, right);
        let standing = self.standing(skill);
        if !right {
            self.numbers.set(skill.name(), 0, now);
        } else if standing.is_due(now) {
            self.numbers.set(skill.name(), TOP_LEVEL.min(standing.level + 1), now);
        }
    }

    pub fn known_skills(&self) -> usize {
        Skill::ALL.into_iter().filter(|&skill| self.standing(skill).is_known()).count()
    }

    /// The skill missed longest ago; or else a due one; or else any. `asked` is newest last.
    pub fn next_skill(&self, asked: &[Skill], now: u64, dice: &mut Dice) -> Skill {
        let times = |skill, last| asked.iter().rev().take(last).filter(|&&s| s == skill).count();
        let rested = |&skill: &Skill| times(skill, SPACING) == 0 && times(skill, LATELY) < 2;
        let free: Vec<Skill> = Skill::ALL.into_iter().filter(rested).collect();
        let missed = free.iter().filter(|&&skill| self.standing(skill).is_missed());
        if let Some(&skill) = missed.min_by_key(|&&skill| self.standing(skill).due) {
            return skill;
        }
        let due: Vec<Skill> =
            free.iter().copied().filter(|&s| self.standing(s).is_due(now)).collect();
        dice.pick(if due.is_empty() { &free } else { &due })
    }

    /// The one thing most worth doing, among the views on offer.
    pub fn next_step(&self, views: &[View], now: u64) -> (View, &'static str) {
        let due = |tried: bool| {
            let mut standings = Skill::ALL.into_iter().map(|skill| self.standing(skill));
            standings.any(|standing| standing.is_due(now) && standing.due.is_some() == tried)
        };
        let steps = [
            (due(true), View::Drill, "Drill the skills that are due"),
            (self.score(View::Play).right == 0, View::Play, "Win a game against the computer"),
            (due(false), View::Drill, "Drill the skills that are new to you"),
            (
                !Language::ALL.into_iter().any(|language| self.is_solved(language)),
                View::Code,
                "Write a solution, and have it judged",
            ),
            (true, View::Play, "Win a hard game as the first clerk"),
            (true, View::Solve, "Guess the winner of a surprise"),
            (true, View::Drill, "Answer a few more questions"),
        ];
        let step = steps.into_iter().find(|(wanted, view, _)| *wanted && views.contains(view));
        step.map_or((View::Code, "Solve it in another language"), |(_, view, words)| (view, words))
    }
}
