//! Migrates versions 1 and 2 of the save format. They had no event log, and stored results, such as
//! a skill's level, in tables of named entries.
//!
//! Each result becomes a [`Baseline`] event in the log, with the timestamp of its entry. An entry
//! with an unknown name or an invalid value is skipped, as it was in the releases that wrote these
//! versions.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::{Answer, Question, SET_SIZE, Skill, Source};
use fair_tally_practice::game::{Difficulty, Game};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::route::{Bookmark, Step};
use serde_json::Value;

use super::rests::recover_rests;
use crate::attempts::{AttemptId, GivenAnswer, SetAttempt};
use crate::drafts::Draft;
use crate::fact::{Baseline, Event, Fact};
use crate::game_result::GameResult;
use crate::games::SavedGame;
use crate::lww::LwwRegister;
use crate::round::{DrillScreen, Feedback};
use crate::sets::{SavedSet, SetScreen};
use crate::{
    Day, Flag, LogicalTime, Passed, Record, Score, StepInput, Time, Totals, fingerprint, game_slot,
    path_slot,
};

/// Version 1 of the save format stored a programming language as its index in this list.
const LANGUAGES: [Language; 4] =
    [Language::Python, Language::JavaScript, Language::TypeScript, Language::Java];
/// Version 2 of the save format stored a step of the guided path (the games that lead to the rule)
/// as its index in this list. `None` stands for a game that the current path doesn't have.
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

/// Converts version 1 or 2 of the saved progress. Returns `None` if a required part is missing.
pub fn migrate(json: &Value, now: Time) -> Option<Record> {
    let old = OldRecord::read(json)?;
    let mut migration = Migration { record: Record::default(), old: &old, now };
    migration.add_totals();
    for entry in old.settings.iter().chain(&old.numbers) {
        migration.add_number(entry);
    }
    for entry in &old.recent {
        migration.record.recent.insert(entry.name, entry.register(()));
    }
    for entry in &old.games {
        migration.add_game(entry);
    }
    for entry in &old.sets {
        migration.add_set(entry);
    }
    for entry in &old.drafts {
        migration.add_draft(entry);
    }
    if old.version == 1 {
        // The release that wrote version 1 never hid the rule for who wins, so this learner has
        // already seen it.
        migration.add_fact(0, Event::Flag(Flag::KnowsRule));
    }
    recover_rests(&mut migration.record);
    Some(migration.record)
}

struct OldRecord<'a> {
    version: u64,
    /// One row for each browser. The row's `tried` and `right` (correct) lists each hold four
    /// counts: guesses, games, drill answers and code submissions.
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
    /// When the entry was written, in milliseconds since 1970.
    at: u64,
    /// The entry's whole JSON object. Its other fields depend on the table that it is in.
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

    /// The timestamp that decides which copy of an entry wins a merge. Version 2 of the save format
    /// used the `order` field. Version 1 has no such field, and used `at`.
    fn logical_time(&self) -> LogicalTime {
        LogicalTime::from_ms(self.fields["order"].as_u64().unwrap_or(self.at))
    }

    fn register<T: Clone>(&self, value: T) -> LwwRegister<T> {
        LwwRegister { at: self.logical_time(), value }
    }
}

impl OldRecord<'_> {
    fn read(json: &Value) -> Option<OldRecord<'_>> {
        Some(OldRecord {
            version: json["version"].as_u64()?,
            counts: json["counts"].as_array()?,
            best_streak: json["best_streak"].as_u64()?,
            // Version 1 of the save format has no `settings` table and no `guesses` table.
            settings: table(&json["settings"]).unwrap_or_default(),
            guesses: table(&json["guesses"]).unwrap_or_default(),
            numbers: table(&json["numbers"])?,
            recent: table(&json["recent"])?,
            games: table(&json["games"])?,
            sets: table(&json["sets"])?,
            drafts: table(&json["drafts"])?,
        })
    }

    /// If the old totals already count the game in `entry`, returns a hash that identifies the
    /// game, and the game's result.
    fn counted_result(&self, entry: &Entry) -> Option<(u32, GameResult)> {
        let mut game = Game::from_saved(entry.text("value"))?;
        // Redo any moves that the learner undid, to find the game's result. Version 1 of the save
        // format counted a game as soon as it ended, even if moves were undone afterwards.
        game.go_to(usize::MAX);
        let result = match entry.text("counted") {
            "won" => GameResult::Won,
            "lost" => GameResult::Lost,
            _ => GameResult::of(&game).filter(|_| self.version == 1)?,
        };
        Some((fingerprint(&slot_of(entry, &game)), result))
    }
}

fn slot_of(entry: &Entry, game: &Game) -> String {
    let step = entry
        .name
        .strip_prefix("path-")
        .and_then(|index| *PATH.get(index.parse::<usize>().ok()?)?);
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
        self.record.log.add(Fact { at: LogicalTime::from_ms(ms), day: self.day(ms), event });
    }

    fn add_baseline(&mut self, ms: u64, baseline: Baseline) {
        self.add_fact(ms, Event::Baseline(baseline));
    }

    /// Adds the old totals to the log. Also logs which guesses, games and code submissions those
    /// totals include, so that none of them is counted a second time.
    fn add_totals(&mut self) {
        let old = self.old;
        for row in old.counts {
            let [guesses, games, drills, submits] = std::array::from_fn(|column| Score {
                tried: row["tried"][column].as_u64().unwrap_or(0),
                succeeded: row["right"][column].as_u64().unwrap_or(0),
            });
            let totals = Totals { guesses, games, drills, submits };
            self.add_baseline(
                0,
                Baseline::Totals(row["browser"].as_str().unwrap_or_default().to_owned(), totals),
            );
        }
        let guesses = old.guesses.iter().filter_map(|entry| {
            let clerk =
                Clerk::BOTH.into_iter().find(|clerk| clerk.name() == entry.text("value"))?;
            Some((entry.name.parse().ok()?, clerk, entry.number("streak")))
        });
        let games = old.games.iter().filter_map(|entry| old.counted_result(entry));
        let tickets =
            old.numbers.iter().filter_map(|entry| entry.name.strip_prefix("submit-")?.parse().ok());
        self.add_baseline(0, Baseline::Guesses(guesses.collect()));
        self.add_baseline(0, Baseline::Games(games.collect()));
        self.add_baseline(0, Baseline::Tickets(tickets.collect()));
        self.add_baseline(0, Baseline::BestRunOfGuesses(old.best_streak));
    }

    fn add_number(&mut self, entry: &Entry) {
        let at = entry.at;
        let value = entry.number("value");
        let settings = &mut self.record.settings;
        match entry.name {
            "guess-first" => settings.guess_first = entry.register(value == 1),
            "show-digits" => settings.show_digits = entry.register(value == 1),
            "language" if self.old.version == 1 => {
                settings.language = entry.register(LANGUAGES.get(value as usize).copied());
            }
            "language" => {
                settings.language = entry.register(entry.text("value").parse::<Language>().ok())
            }
            "knows-rule" if value == 1 => self.add_fact(at, Event::Flag(Flag::KnowsRule)),
            "streak" => self.add_baseline(at, Baseline::RunOfGuesses(value)),
            "days-in-a-row" => self.add_baseline(at, Baseline::DaysInARow(value as u32)),
            "path" => self.add_path(entry),
            "round" => self.add_round(entry),
            name => {
                if let Ok(skill) = name.parse::<Skill>() {
                    self.add_baseline(at, Baseline::Level(skill, value));
                }
                if let Some(language) =
                    name.strip_prefix("solved-").and_then(|name| name.parse::<Language>().ok())
                {
                    self.add_baseline(at, Baseline::Solved(language));
                    if entry.number("rewriting") == 1 {
                        self.add_fact(at.saturating_add(1), Event::Rewrite(language));
                    }
                }
            }
        }
    }

    /// Migrates the learner's position on the guided path. Version 2 of the save format stored only
    /// how far they had got. So an earlier step counts as done if its game was won (or, for
    /// `Step::Worth`, if the learner tried a value), and otherwise as skipped.
    fn add_path(&mut self, entry: &Entry) {
        let reached = entry.number("value") as usize;
        for (index, step) in PATH.into_iter().enumerate().take(reached) {
            let Some(step) = step else { continue };
            let is_won = |game: &Entry| {
                game.name == format!("path-{index}") && game.text("counted") == "won"
            };
            let is_done = match step {
                Step::Worth => !entry.text("tried").is_empty(),
                _ => self.old.games.iter().any(is_won),
            };
            self.add_baseline(
                entry.at,
                Baseline::Step(step, if is_done { Passed::Done } else { Passed::Skipped }),
            );
        }
        let bookmark = PATH
            .into_iter()
            .skip(reached)
            .flatten()
            .next()
            .map_or(Bookmark::Finished, Bookmark::At);
        self.add_baseline(entry.at, Baseline::PathReached(bookmark));
        let work = StepInput { typed: entry.text("tried").to_owned(), ..StepInput::default() };
        self.record.step_inputs.insert(Step::Worth.into_str(), entry.register(work));
    }

    fn add_round(&mut self, entry: &Entry) {
        let skills =
            |field| entry.text(field).split(' ').filter_map(|name| name.parse::<Skill>().ok());
        let score = Score { tried: entry.number("value"), succeeded: entry.number("right") };
        self.add_baseline(entry.at, Baseline::DaysDrill(score, skills("lifted").collect()));
        let answered = skills("asked").next_back().zip(Answer::from_word(entry.text("answer")));
        let feedback = answered.map(|(skill, answer)| {
            let mut rng = Rng::new(entry.number("seed"));
            Feedback::on(&Question::new(skill, entry.number("level"), &mut rng), answer)
        });
        let goes_on = entry.number("goes_on") == 1;
        let seed = entry.number("next_seed") as u32;
        self.record.drill =
            entry.register(DrillScreen { day: self.day(entry.at), feedback, goes_on, seed });
    }

    fn add_game(&mut self, entry: &Entry) {
        let Some(game) = Game::from_saved(entry.text("value")) else { return };
        let difficulty = entry.text("level").parse::<Difficulty>().ok();
        let saved = SavedGame::of(&game, difficulty, self.day(entry.at));
        self.record.games.insert(&slot_of(entry, &game), entry.register(saved));
    }

    /// Migrates the learner's attempts at one question set. `entry` has only the answers of the
    /// latest attempt, the number of `earlier` attempts, and the score of the first attempt.
    fn add_set(&mut self, entry: &Entry) {
        let size = if self.old.version == 1 { SET_SIZE } else { entry.number("size") as usize };
        let at = entry.logical_time();
        let earlier = entry.number("earlier") as usize;

        let mut latest = SetAttempt::new(AttemptId::Number(earlier.saturating_add(1)), at);
        let mut words = entry.text("answers").split(' ');
        for bit in entry.text("value").chars().take(size) {
            let answer = words.next().and_then(Answer::from_word);
            latest.add(GivenAnswer { is_correct: bit == '1', answer }, size, at);
        }
        let screen = if latest.is_finished {
            SetScreen::Result
        } else if entry.number("feedback") > 0 && !latest.answers.is_empty() {
            SetScreen::Feedback
        } else {
            SetScreen::Question
        };

        let mut attempts = Vec::new();
        if earlier > 0 {
            attempts.push(SetAttempt {
                is_finished: true,
                score: entry.number("first_score") as usize,
                ..SetAttempt::new(AttemptId::Number(1), LogicalTime::default())
            });
        }
        // Keep the latest attempt if it has answers. Also keep an empty one if the old data dropped
        // some earlier attempts, because only its id then records which attempt number the learner
        // is on.
        if !latest.answers.is_empty() || earlier > 1 {
            attempts.push(latest);
        }
        let source = Source::given(entry.text("tallies"), entry.text("seed"));
        let screen = entry.register(screen);
        let set = SavedSet { source, size, opened: at, attempts, screen };
        self.record.sets.insert(entry.name.to_owned(), set);
    }

    /// Migrates a draft of code. The entry's name says what kind of draft it is. For example,
    /// `rust` is the current draft, `accepted-rust` is accepted code, and `rust-12345` belongs in
    /// "Earlier drafts".
    fn add_draft(&mut self, entry: &Entry) {
        let Some(language) = entry.name.split('-').find_map(|name| name.parse::<Language>().ok())
        else {
            return;
        };
        let source = entry.text("value");
        let day = self.day(entry.at);
        let drafts = self.record.drafts.entry(language).or_default();
        match entry.name.split_once('-') {
            None => drafts.current = Some(entry.register(Draft { source: source.to_owned(), day })),
            Some(("accepted", _)) => drafts.accepted.insert(source, entry.register(day)),
            Some(_) => drafts.set_aside.insert(source, entry.register(day)),
        }
    }
}
