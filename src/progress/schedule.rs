//! Spaced repetition: each skill's level and due date. Also suggests what the learner should do
//! next.

use fair_tally_judge::Language;
use fair_tally_practice::drill::{Skill, TOP_LEVEL};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::route::{Bookmark, Part, Step};
use fair_tally_reading::link::View;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

use super::{Day, Flag, Progress};

/// A skill counts as known at this level or above. Reaching it takes a correct answer on each of
/// three days on which the skill was due for review, with no wrong answer between them.
pub const KNOWN_LEVEL: u64 = 3;
/// This many days after code is accepted, the page suggests writing it again from memory.
const REWRITE_DAYS: u32 = 3;
/// At least this many other questions come between two questions on the same skill.
const SPACING: usize = 2;
/// The daily drill doesn't ask about a skill that came up twice in this many recent questions. For
/// some skills, the correct answer is nearly always the same, so a learner who saw them more often
/// could succeed by repeating their last answer.
const RECENT_QUESTIONS: usize = 9;

/// The spaced-repetition intervals: for each level, how many days after a skill reaches that level
/// it is due for review again.
pub type Intervals = [u32; TOP_LEVEL as usize + 1];
/// Safari deletes a site's storage after seven days without a visit, so every interval is shorter
/// than that.
const INTERVALS: Intervals = [0, 1, 2, 3, 5, 6];

/// How the learner is doing in one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub level: u64,
    /// Whether the learner has never answered a question on this skill.
    pub is_new: bool,
    /// The day on which the skill is next due. For an overdue skill, this is today.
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

/// Returns the day that is `rest` days after `done`, or `today` if that day has passed. If `done`
/// is in the future, the clock was wrong at the time, so this also returns `today`.
fn due_date(done: Day, rest: u32, today: Day) -> Day {
    if done > today { today } else { done.after(rest).max(today) }
}

#[derive(Clone, Debug)]
pub struct Levels {
    /// For each skill, its level and the day from which the wait until its next review is counted.
    /// A skill that has never been answered has `None`.
    skills: [Option<(u64, Day)>; Skill::COUNT],
    intervals: Intervals,
}

impl Default for Levels {
    fn default() -> Levels {
        Levels::new(INTERVALS)
    }
}

impl Levels {
    pub fn new(intervals: Intervals) -> Levels {
        Levels { skills: Default::default(), intervals }
    }

    fn rest_days(&self, level: u64) -> u32 {
        self.intervals[level as usize]
    }

    fn standing(&self, skill: Skill, today: Day) -> Standing {
        match self.skills[skill as usize] {
            None => Standing { level: 0, is_new: true, due: today },
            Some((level, since)) => Standing {
                level,
                is_new: false,
                due: due_date(since, self.rest_days(level), today),
            },
        }
    }

    /// Applies an answer, and returns the change in the skill's level. A wrong answer resets the
    /// level to 0. A correct answer raises it by one, but only if the skill was due.
    pub fn grade(&mut self, skill: Skill, is_correct: bool, day: Day) -> i64 {
        let before = self.standing(skill, day);
        if is_correct && before.due != day {
            return 0;
        }
        let level = if is_correct { TOP_LEVEL.min(before.level + 1) } else { 0 };
        self.skills[skill as usize] = Some((level, day));
        level as i64 - before.level as i64
    }

    /// Applies a level that version 1 or 2 of the save format stored on `day`, unless the skill
    /// already has a higher level.
    pub fn raise_to(&mut self, skill: Skill, level: u64, day: Day) {
        let level = level.min(TOP_LEVEL);
        let current = &mut self.skills[skill as usize];
        // At `TOP_LEVEL`, store `day` even though the level may not have risen. A correct answer
        // can't raise that level, but it still restarts the wait until the skill's next review.
        if current.is_none_or(|(before, _)| level > before || level == TOP_LEVEL) {
            *current = Some((level, day));
        }
    }

    /// The first day, from `today` on, on which any skill is due.
    pub fn next_due(&self, today: Day) -> Day {
        Skill::iter().map(|skill| self.standing(skill, today).due).min().unwrap_or(today)
    }

    /// The earliest due date of any skill. Unlike [`Levels::next_due`], this doesn't treat a skill
    /// that was answered on a future date as due today. Version 3 of the save format computed
    /// streaks from this date, so its migration needs it.
    pub fn end_of_shortest_rest(&self) -> Day {
        let ends =
            self.skills.map(|skill| skill.map(|(level, since)| since.after(self.rest_days(level))));
        ends.into_iter().map(Option::unwrap_or_default).min().unwrap_or_default()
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

    /// Picks the skill for the daily drill's next question. It avoids skills that were asked too
    /// recently, and prefers a skill that is due for review. `asked` lists the skills of today's
    /// questions, oldest first.
    pub(super) fn next_skill(&self, asked: &[Skill], today: Day, rng: &mut Rng) -> Skill {
        let times = |skill, last| asked.iter().rev().take(last).filter(|&&s| s == skill).count();
        let mut free = Skill::VARIANTS.to_vec();
        free.retain(|&skill| times(skill, SPACING) == 0 && times(skill, RECENT_QUESTIONS) < 2);
        let mut due = free.clone();
        due.retain(|&skill| self.is_due(skill, today));
        rng.pick(if due.is_empty() { &free } else { &due })
    }

    /// The next day on which the daily drill has questions. The page tells the learner to come back
    /// on this day.
    pub fn next_drill(&self, today: Day) -> Day {
        let earliest = if self.is_round_over(today) { today.after(1) } else { today };
        self.summary.levels.next_due(today).max(earliest)
    }

    /// The language of the latest accepted code, and the day from which the page suggests writing
    /// that code again from memory.
    pub fn next_rewrite(&self, today: Day) -> Option<(Language, Day)> {
        let language = self.summary.last_solved?;
        Some((language, due_date(self.solved_on(language)?, REWRITE_DAYS, today)))
    }

    /// Whether the page should stop suggesting "Find the rule", the guided games that lead to the
    /// rule. A learner who already knows the rule doesn't need them, but a learner who is at one of
    /// the last two steps is still asked to finish.
    pub fn has_found_the_rule(&self) -> bool {
        let is_finishing =
            matches!(self.bookmark(Part::Path), Bookmark::At(Step::Worth | Step::Predictions));
        self.has_finished(Part::Path) || (self.has(Flag::KnowsRule) && !is_finishing)
    }

    /// Lists what the learner could usefully do today, with the most important first.
    pub fn next_steps(&self, today: Day) -> impl Iterator<Item = NextStep> {
        let mut steps = Vec::new();
        if !self.has_found_the_rule() {
            steps.push(NextStep::FindRule);
        } else if !self.has_finished(Part::Proof) {
            steps.push(NextStep::Prove);
        }
        let code = match self.next_rewrite(today) {
            None => Some(NextStep::WriteCode),
            Some((language, _)) if self.is_rewriting(language) => Some(NextStep::WriteCode),
            Some((language, day)) => (day == today).then_some(NextStep::Rewrite(language)),
        };
        let drill = (self.next_drill(today) == today).then_some(NextStep::Drill);
        // Code comes before Drill on the route. But once the learner has begun Code, the day's
        // drill comes first, so that unfinished code doesn't keep them from it.
        let has_begun_code = self.totals().submits.tried > 0;
        steps.extend(
            if has_begun_code { [drill, code] } else { [code, drill] }.into_iter().flatten(),
        );
        steps.into_iter()
    }
}
