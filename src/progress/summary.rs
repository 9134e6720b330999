//! What follows from the facts. It is built by adding them one by one, in order.

use super::days::Days;
use super::fact::{Event, Fact, Start};
use super::games::Ending;
use super::guesses::Guesses;
use super::route::Route;
use super::schedule::Levels;
use super::{Day, Flag, LogicalTime, Map, Passed, Totals};
use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::practice::route::Part;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub totals: Totals,
    /// What each browser had counted in formats 1 and 2.
    pub starting_totals: Map<String, Totals>,
    pub levels: Levels,
    pub days: Days,
    pub guesses: Guesses,
    /// The best ending of each game.
    pub endings: Map<u32, Ending>,
    pub tickets: Vec<u32>,
    pub solved: Map<Language, Solved>,
    pub route: Route,
    pub flags: Vec<Flag>,
}

/// When code in a language was last accepted.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    pub at: LogicalTime,
    pub day: Day,
    pub is_rewriting: bool,
}

impl Summary {
    pub fn add(&mut self, fact: &Fact) {
        let day = fact.day;
        match fact.event {
            Event::DailyAnswer { skill, is_right } => {
                self.answer(Some(skill), is_right, day);
                self.days.drill_on(day).add(skill, is_right);
            }
            Event::SetAnswer { skill, is_right } => self.answer(skill, is_right, day),
            Event::Guess { tally, clerk, is_right } => {
                self.guesses.add(tally, clerk, is_right);
                self.totals.guesses.add(is_right);
                self.days.practise(day);
            }
            Event::GameOver { game, ending } => {
                if self.end_game(game, ending) {
                    self.totals.games.add(ending == Ending::Won);
                }
                self.days.practise(day);
            }
            Event::Submit { language, ticket, is_accepted } => {
                if !self.tickets.contains(&ticket) {
                    self.tickets.push(ticket);
                    self.totals.submits.add(is_accepted);
                }
                if is_accepted {
                    self.solve(language, fact);
                }
                self.days.practise(day);
            }
            Event::Rewrite(language) => {
                self.solved.entry(language).and_modify(|solved| solved.is_rewriting = true);
            }
            Event::Step(step, passed) => {
                self.route.pass(step, passed);
                if passed == Passed::Done {
                    self.days.practise(day);
                }
            }
            Event::BackTo(step) => self.route.go_back_to(step),
            Event::Flag(flag) => self.flags.push(flag),
            Event::Start(ref start) => self.start_from(start, fact),
        }
        self.days.note_next_due(day, self.levels.next_due());
    }

    fn start_from(&mut self, start: &Start, fact: &Fact) {
        match *start {
            Start::Totals(ref browser, totals) => {
                self.starting_totals.entry(browser.clone()).or_default().raise_to(totals);
            }
            Start::Guesses(ref guesses) => {
                guesses
                    .iter()
                    .for_each(|&(tally, clerk, run)| self.guesses.recall(tally, clerk, run));
            }
            Start::Games(ref games) => {
                games.iter().for_each(|&(game, ending)| _ = self.end_game(game, ending));
            }
            Start::Tickets(ref tickets) => self.tickets.extend(tickets),
            Start::RunOfGuesses(run) => self.guesses.run = self.guesses.run.max(run),
            Start::BestRunOfGuesses(run) => self.guesses.best_run = self.guesses.best_run.max(run),
            Start::Level(skill, level) => self.levels.raise_to(skill, level, fact.day),
            Start::DaysInARow(days) => self.days.practise_up_to(fact.day, days),
            Start::DaysDrill(score, ref lifted) => {
                self.days.drill_on(fact.day).raise_to(score, lifted);
            }
            Start::Solved(language) => self.solve(language, fact),
            Start::Step(step, passed) => self.route.pass(step, passed),
            Start::PathReached(stage) => self.route.reach(Part::Path, stage),
        }
    }

    fn answer(&mut self, skill: Option<Skill>, is_right: bool, day: Day) {
        self.totals.drills.add(is_right);
        self.days.practise(day);
        if let Some(skill) = skill {
            let gain = self.levels.grade(skill, is_right, day);
            self.days.drill_on(day).gains[skill as usize] += gain;
        }
    }

    /// Whether the ending counts. A game counts at most as one loss and then one win, so that
    /// playing it over and over earns nothing.
    fn end_game(&mut self, game: u32, ending: Ending) -> bool {
        let is_better = self.endings.get(&game).is_none_or(|&before| ending > before);
        if is_better {
            self.endings.insert(game, ending);
        }
        is_better
    }

    fn solve(&mut self, language: Language, fact: &Fact) {
        self.solved.insert(language, Solved { at: fact.at, day: fact.day, is_rewriting: false });
    }
}
