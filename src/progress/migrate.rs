//! Reads formats 1 and 2, which saved conclusions in tables of named entries.
//!
//! Every starting point takes its stamp from its entry, so importing a file twice adds nothing.
//! As in those releases, a name or a value that makes no sense is passed over.

use serde_json::Value;

use super::choice::Choice;
use super::drafts::Draft;
use super::fact::{Event, Fact, Start};
use super::games::{Ending, SavedGame};
use super::round::{DrillScreen, Feedback};
use super::sets::{Attempt, Given, Showing};
use super::{
    Day, Flag, LogicalTime, Passed, Record, Score, Time, Totals, Work, fingerprint, game_slot,
    path_slot,
};
use crate::judge::Language;
use crate::practice::drill::{Answer, Question, SET_SIZE, Skill, Source};
use crate::practice::game::{Difficulty, Game};
use crate::practice::route::{Stage, Step};
use crate::solver::position::Clerk;
use crate::solver::rng::Rng;

/// Format 1 saved a language as its place in this list.
const LANGUAGES: [Language; 4] =
    [Language::Python, Language::JavaScript, Language::TypeScript, Language::Java];
/// Format 2 saved a step of the path as its place in this list. Its second game is no longer there.
const PATH: [Option<Step>; 7] = {
    use Step::*;
    [
        Some(LastMove),
        None,
        Some(Copying),
        Some(MakingNine),
        Some(WrongSide),
        Some(GapTooSmall),
        Some(Worth),
    ]
};

pub struct OldRecord<'a> {
    version: u64,
    /// For each `browser`, how many guesses, games, drill answers and Submits were `tried` and `right`.
    counts: &'a [Value],
    best_streak: u64,
    settings: Vec<Entry<'a>>,
    numbers: Vec<Entry<'a>>,
    recent: Vec<Entry<'a>>,
    guesses: Vec<Entry<'a>>,
    games: Vec<Entry<'a>>,
    sets: Vec<Entry<'a>>,
    drafts: Vec<Entry<'a>>,
}

struct Entry<'a> {
    name: &'a str,
    /// The clock's time, in milliseconds.
    at: u64,
    /// Its `value`, and whatever else its table gives it.
    fields: &'a Value,
}

fn table(json: &Value) -> Option<Vec<Entry<'_>>> {
    let mut entries = Vec::new();
    for fields in json.as_array()? {
        entries.push(Entry { name: fields["name"].as_str()?, at: fields["at"].as_u64()?, fields });
    }
    Some(entries)
}

impl Entry<'_> {
    fn number(&self, field: &str) -> u64 {
        self.fields[field].as_u64().unwrap_or(0)
    }

    fn text(&self, field: &str) -> &str {
        self.fields[field].as_str().unwrap_or_default()
    }

    fn choice<T: Clone>(&self, value: T) -> Choice<T> {
        // Format 2 decided which of two entries was later by `order`, and format 1 by `at`.
        Choice { at: LogicalTime::at(self.fields["order"].as_u64().unwrap_or(self.at)), value }
    }
}

impl OldRecord<'_> {
    /// None if a part is missing.
    pub fn read(json: &Value) -> Option<OldRecord<'_>> {
        Some(OldRecord {
            version: json["version"].as_u64()?,
            counts: json["counts"].as_array()?,
            best_streak: json["best_streak"].as_u64()?,
            // Format 1 has neither of these.
            settings: table(&json["settings"]).unwrap_or_default(),
            guesses: table(&json["guesses"]).unwrap_or_default(),
            numbers: table(&json["numbers"])?,
            recent: table(&json["recent"])?,
            games: table(&json["games"])?,
            sets: table(&json["sets"])?,
            drafts: table(&json["drafts"])?,
        })
    }

    pub fn migrate(&self, now: Time) -> Record {
        let mut new = Migration { record: Record::default(), old: self, now };
        new.add_counted();
        self.settings.iter().chain(&self.numbers).for_each(|entry| new.add_number(entry));
        self.recent.iter().for_each(|entry| new.record.recent.offer(entry.name, entry.choice(())));
        self.games.iter().for_each(|entry| new.add_game(entry));
        self.sets.iter().for_each(|entry| new.add_set(entry));
        self.drafts.iter().for_each(|entry| new.add_draft(entry));
        if self.version == 1 {
            // That release told everyone the rule.
            new.add_fact(0, Event::Flag(Flag::KnowsRule));
        }
        new.record
    }

    /// A game's slot in format 3, and how it was counted.
    fn ending(&self, entry: &Entry) -> Option<(u32, Ending)> {
        let mut game = Game::from_saved(entry.text("value"))?;
        // Format 1 had counted any game that had reached its end, even if moves were then undone.
        game.go_to(usize::MAX);
        let ending = match entry.text("counted") {
            "won" => Ending::Won,
            "lost" => Ending::Lost,
            _ => Ending::of(&game).filter(|_| self.version == 1)?,
        };
        Some((fingerprint(&slot_of(entry, &game)), ending))
    }
}

fn slot_of(entry: &Entry, game: &Game) -> String {
    let step = entry
        .name
        .strip_prefix("path-")
        .and_then(|place| *PATH.get(place.parse::<usize>().ok()?)?);
    step.map_or_else(|| game_slot(game.start(), game.seat()), path_slot)
}

struct Migration<'a> {
    record: Record,
    old: &'a OldRecord<'a>,
    now: Time,
}

impl Migration<'_> {
    fn day(&self, ms: u64) -> Day {
        Time { ms, ..self.now }.today()
    }

    fn add_fact(&mut self, ms: u64, event: Event) {
        self.record.log.add(Fact { at: LogicalTime::at(ms), day: self.day(ms), event });
    }

    fn add_start(&mut self, ms: u64, start: Start) {
        self.add_fact(ms, Event::Start(start));
    }

    /// The totals, and what they include, so that it isn't counted again.
    fn add_counted(&mut self) {
        let old = self.old;
        for row in old.counts {
            let [guesses, games, drills, submits] = std::array::from_fn(|column| Score {
                tried: row["tried"][column].as_u64().unwrap_or(0),
                right: row["right"][column].as_u64().unwrap_or(0),
            });
            let totals = Totals { guesses, games, drills, submits };
            self.add_start(
                0,
                Start::Totals(row["browser"].as_str().unwrap_or_default().to_owned(), totals),
            );
        }
        let guesses = old.guesses.iter().filter_map(|entry| {
            let clerk =
                Clerk::BOTH.into_iter().find(|clerk| clerk.name() == entry.text("value"))?;
            Some((entry.name.parse().ok()?, clerk, entry.number("streak")))
        });
        let games = old.games.iter().filter_map(|entry| old.ending(entry));
        let tickets =
            old.numbers.iter().filter_map(|entry| entry.name.strip_prefix("submit-")?.parse().ok());
        self.add_start(0, Start::Guesses(guesses.collect()));
        self.add_start(0, Start::Games(games.collect()));
        self.add_start(0, Start::Tickets(tickets.collect()));
        self.add_start(0, Start::BestRunOfGuesses(old.best_streak));
    }

    fn add_number(&mut self, entry: &Entry) {
        let (at, value, settings) = (entry.at, entry.number("value"), &mut self.record.settings);
        match entry.name {
            "guess-first" => settings.guess_first = entry.choice(value == 1),
            "show-digits" => settings.show_digits = entry.choice(value == 1),
            "language" if self.old.version == 1 => {
                settings.language = entry.choice(LANGUAGES.get(value as usize).copied());
            }
            "language" => {
                settings.language = entry.choice(entry.text("value").parse::<Language>().ok())
            }
            "knows-rule" if value == 1 => self.add_fact(at, Event::Flag(Flag::KnowsRule)),
            "streak" => self.add_start(at, Start::RunOfGuesses(value)),
            "days-in-a-row" => self.add_start(at, Start::DaysInARow(value as u32)),
            "path" => self.add_path(entry),
            "round" => self.add_round(entry),
            name => {
                if let Ok(skill) = name.parse::<Skill>() {
                    self.add_start(at, Start::Level(skill, value));
                }
                if let Some(language) =
                    name.strip_prefix("solved-").and_then(|name| name.parse::<Language>().ok())
                {
                    self.add_start(at, Start::Solved(language));
                    if entry.number("rewriting") == 1 {
                        self.add_fact(at.saturating_add(1), Event::Rewrite(language));
                    }
                }
            }
        }
    }

    /// Format 2 didn't note a skip, but a game that was passed and never won must have been skipped.
    fn add_path(&mut self, entry: &Entry) {
        let reached = entry.number("value") as usize;
        for (place, step) in PATH.into_iter().enumerate().take(reached) {
            let Some(step) = step else { continue };
            let is_won = |game: &Entry| {
                game.name == format!("path-{place}") && game.text("counted") == "won"
            };
            let is_done = match step {
                Step::Worth => !entry.text("tried").is_empty(),
                _ => self.old.games.iter().any(is_won),
            };
            self.add_start(
                entry.at,
                Start::Step(step, if is_done { Passed::Done } else { Passed::Skipped }),
            );
        }
        let stage =
            PATH.into_iter().skip(reached).flatten().next().map_or(Stage::Finished, Stage::At);
        self.add_start(entry.at, Start::PathReached(stage));
        let work = Work { typed: entry.text("tried").to_owned(), ..Work::default() };
        self.record.work.offer(Step::Worth.into_str(), entry.choice(work));
    }

    fn add_round(&mut self, entry: &Entry) {
        let skills =
            |field| entry.text(field).split(' ').filter_map(|name| name.parse::<Skill>().ok());
        let score = Score { tried: entry.number("value"), right: entry.number("right") };
        self.add_start(entry.at, Start::DaysDrill(score, skills("lifted").collect()));
        let answered = skills("asked").next_back().zip(Answer::from_word(entry.text("answer")));
        let feedback = answered.map(|(skill, answer)| {
            let mut rng = Rng::new(entry.number("seed"));
            Feedback::on(&Question::new(skill, entry.number("level"), &mut rng), answer)
        });
        let (goes_on, seed) = (entry.number("goes_on") == 1, entry.number("next_seed") as u32);
        self.record.drill =
            entry.choice(DrillScreen { day: self.day(entry.at), feedback, goes_on, seed });
    }

    fn add_game(&mut self, entry: &Entry) {
        let Some(game) = Game::from_saved(entry.text("value")) else { return };
        let level = entry.text("level").parse::<Difficulty>().ok();
        let saved = SavedGame::of(&game, level, self.day(entry.at));
        self.record.games.offer(&slot_of(entry, &game), entry.choice(saved));
    }

    fn add_set(&mut self, entry: &Entry) {
        let set = self.record.sets.entry(entry.name.to_owned()).or_default();
        set.source = Source::given(entry.text("tallies"), entry.text("seed"));
        set.size = if self.old.version == 1 { SET_SIZE } else { entry.number("size") as usize };
        set.opened = entry.choice(()).at;
        if let Some(forgotten) = entry.number("earlier").checked_sub(1) {
            let score = entry.number("first_score") as usize;
            set.finished
                .insert(0, Attempt { at: LogicalTime::default(), score, answers: Vec::new() });
            set.forgotten = forgotten as usize;
        }
        set.move_to(Vec::new(), Showing::Question, set.opened);
        let mut words = entry.text("answers").split(' ');
        for bit in entry.text("value").chars().take(set.size) {
            let answer = words.next().and_then(Answer::from_word);
            set.add(Given { is_right: bit == '1', answer }, set.opened);
        }
        if !set.is_finished() && entry.number("feedback") == 0 {
            set.place.showing = Showing::Question;
        }
    }

    /// Its name is `LANGUAGE`, `accepted-LANGUAGE`, or `LANGUAGE-` and anything if it was set aside.
    fn add_draft(&mut self, entry: &Entry) {
        let Some(language) = entry.name.split('-').find_map(|name| name.parse::<Language>().ok())
        else {
            return;
        };
        let (source, day) = (entry.text("value"), self.day(entry.at));
        let drafts = self.record.drafts.entry(language).or_default();
        match entry.name.split_once('-') {
            None => drafts.current = Some(entry.choice(Draft { source: source.to_owned(), day })),
            Some(("accepted", _)) => drafts.accepted.offer(source, entry.choice(day)),
            Some(_) => drafts.set_aside.offer(source, entry.choice(day)),
        }
    }
}
