//! The state that is derived from the saved event log, such as skill levels and totals. A
//! [`Summary`] is built by adding each event in the order of `Log::in_replay_order`.

use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::route::Part;
use indexmap::{IndexMap, IndexSet};

use super::days::Days;
use super::fact::{Baseline, Event, Fact};
use super::game_result::GameResult;
use super::guesses::Guesses;
use super::route::RouteProgress;
use super::schedule::Levels;
use super::totals::{CountedItem, Counts};
use super::{Day, Flag, Guess, Passed};

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The latest date of any event in the log.
    pub latest_day: Day,
    pub counts: Counts,
    pub levels: Levels,
    pub days: Days,
    pub guesses: Guesses,
    pub solved: IndexMap<Language, Solved>,
    /// The language in which code was accepted most recently.
    pub last_solved: Option<Language>,
    pub route: RouteProgress,
    pub flags: IndexSet<Flag>,
}

/// The latest code submission that the judge accepted in one programming language.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    pub day: Day,
    /// Whether the learner has since begun to write the code again from memory.
    pub is_rewriting: bool,
}

impl Summary {
    pub fn add(&mut self, fact: &Fact) {
        let day = fact.day;
        self.latest_day = self.latest_day.max(day);
        match fact.event {
            Event::DailyAnswer { skill, is_correct } => {
                self.add_answer(Some(skill), is_correct, day);
                self.days.drill_mut(day).add(skill, is_correct);
            }
            Event::SetAnswer { skill, is_correct } => self.add_answer(skill, is_correct, day),
            Event::Guess { tally, clerk, is_correct } => {
                self.guesses.add(tally, clerk, is_correct);
                self.counts.add(CountedItem::Guess(tally), is_correct);
                self.days.practise(day);
            }
            Event::GameOver { game, best } => {
                self.counts.add(CountedItem::Game(game, best), best == GameResult::Won);
                self.days.practise(day);
            }
            Event::Submit { language, ticket, is_accepted } => {
                self.counts.add(CountedItem::Submit(ticket), is_accepted);
                if is_accepted {
                    self.add_solved(language, day);
                }
                self.days.practise(day);
            }
            Event::Rewrite(language) => {
                if let Some(solved) = self.solved.get_mut(&language) {
                    solved.is_rewriting = true;
                }
            }
            Event::Step(step, passed) => {
                self.route.pass(step, passed);
                if passed == Passed::Done {
                    self.days.practise(day);
                }
            }
            Event::BackTo(step) => self.route.go_back_to(step),
            Event::BackToSkipped(step) => self.route.go_back_to_skipped(step),
            Event::Flag(flag) => {
                self.flags.insert(flag);
            }
            Event::Baseline(ref baseline) => self.add_baseline(baseline, day),
        }
    }

    fn add_baseline(&mut self, baseline: &Baseline, day: Day) {
        match *baseline {
            Baseline::Totals(ref browser, totals) => self.counts.add_baseline(browser, totals),
            Baseline::Guesses(ref guesses) => {
                for &(tally, clerk, run) in guesses {
                    self.guesses.by_tally.insert(tally, Guess { clerk, run });
                    self.counts.add_baseline_item(CountedItem::Guess(tally), run > 0);
                }
            }
            Baseline::Games(ref games) => {
                for &(game, result) in games {
                    let item = CountedItem::Game(game, result);
                    self.counts.add_baseline_item(item, result == GameResult::Won);
                }
            }
            Baseline::Tickets(ref tickets) => {
                // Version 2 of the save format didn't say which submissions were accepted. We treat
                // all of them as accepted, so that pasting an old judge result again can't add a
                // success to the totals.
                for &ticket in tickets {
                    self.counts.add_baseline_item(CountedItem::Submit(ticket), true);
                }
            }
            Baseline::RunOfGuesses(run) => self.guesses.run = self.guesses.run.max(run),
            Baseline::BestRunOfGuesses(_) => {}
            Baseline::Level(skill, level) => self.levels.raise_to(skill, level, day),
            Baseline::DaysInARow(count) => self.days.practise_up_to(day, count),
            Baseline::DaysDrill(score, ref lifted) => {
                self.days.drill_mut(day).raise_to(score, lifted);
            }
            Baseline::Solved(language) => self.add_solved(language, day),
            Baseline::Step(step, passed) => self.route.pass(step, passed),
            Baseline::PathReached(bookmark) => self.route.reach(Part::Path, bookmark),
        }
    }

    fn add_answer(&mut self, skill: Option<Skill>, is_correct: bool, day: Day) {
        self.counts.drills.add(is_correct);
        self.days.practise(day);
        if let Some(skill) = skill {
            let gain = self.levels.grade(skill, is_correct, day);
            self.days.drill_mut(day).gains[skill as usize] += gain;
        }
    }

    fn add_solved(&mut self, language: Language, day: Day) {
        self.solved.insert(language, Solved { day, is_rewriting: false });
        self.last_solved = Some(language);
    }
}
