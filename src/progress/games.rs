//! Saved games. A tally and a seat make one game, which is counted once however often it is played.

use super::table::{Edit, Entry};
use super::{MAX_FINISHED, MAX_RECENT_LENGTH, Progress, Score, Time, fingerprint};
use crate::json::Fields;
use crate::practice::game::{Game, Level, Seat};
use crate::reading::link::View;
use crate::solver::tally::Tally;

/// How many unfinished games are kept, and as many sets.
pub const MAX_UNFINISHED: usize = 100;
const WON: &str = "won";
const PATH: &str = "path-";
const LONG: &str = "long-";

/// Where a game is saved.
pub fn game_slot(tally: &Tally, seat: Seat) -> String {
    let prefix = if tally.as_str().len() > MAX_RECENT_LENGTH { LONG } else { "" };
    format!("{prefix}{}-{}", seat.name(), fingerprint(tally.as_str()))
}

/// The games of the guided path are saved apart from others on the same tallies.
pub fn path_slot(number: usize) -> String {
    format!("{PATH}{number}")
}

#[derive(Clone, Copy)]
pub struct SavedGame<'a>(&'a Entry);

impl<'a> SavedGame<'a> {
    /// Replays it, which for a long game takes a while.
    pub fn game(self) -> Option<Game> {
        Game::from_saved(self.0.text())
    }

    pub fn tally(self) -> &'a str {
        self.0.text().split(' ').next().unwrap_or_default()
    }

    pub fn slot(self) -> &'a str {
        &self.0.name
    }

    /// If it was dealt.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == self.0.fields.text("level"))
    }

    /// Changes whenever the game is saved.
    pub fn version(self) -> u64 {
        self.0.order
    }

    pub fn saved_at(self) -> u64 {
        self.0.at
    }

    pub fn is_under_way(self) -> bool {
        is_under_way(self.0)
    }

    pub fn is_on_the_path(self) -> bool {
        self.0.name.starts_with(PATH)
    }
}

fn is_under_way(entry: &Entry) -> bool {
    entry.fields.number("under_way") == 1
}

pub(super) fn describe(game: &Game, fields: &mut Fields) {
    fields.set_text("value", &game.to_saved()).set_number("under_way", game.is_under_way().into());
}

/// `won` or `lost`; or nothing, unless the learner played it to its end against the computer.
pub(super) fn result_of(game: &Game) -> &'static str {
    match (game.winner().filter(|_| game.has_own_moves()), game.seat().learner()) {
        (Some(winner), Some(learner)) if winner == learner => WON,
        (Some(_), Some(_)) => "lost",
        _ => "",
    }
}

/// Games are dropped oldest first within their kind, so a finished one never pushes out one that is
/// under way.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Kind {
    is_long: bool,
    is_under_way: bool,
}

impl Kind {
    fn of(entry: &Entry) -> Kind {
        Kind { is_long: entry.name.starts_with(LONG), is_under_way: is_under_way(entry) }
    }

    fn most(self) -> usize {
        match self {
            // A few of these could fill the browser's storage.
            Kind { is_long: true, .. } => 1,
            Kind { is_under_way: true, .. } => MAX_UNFINISHED,
            Kind { is_under_way: false, .. } => MAX_FINISHED,
        }
    }
}

impl Progress {
    /// The latest first.
    pub fn saved_games(&self) -> impl Iterator<Item = SavedGame<'_>> {
        self.games.0.iter().map(SavedGame)
    }

    pub fn saved_game(&self, slot: &str) -> Option<SavedGame<'_>> {
        self.games.get(slot).map(SavedGame)
    }

    /// The unfinished game that would be dropped if the one in `slot` got under way.
    pub fn game_at_risk(&self, slot: &str) -> Option<SavedGame<'_>> {
        let kind = Kind { is_long: slot.starts_with(LONG), is_under_way: true };
        let is_full = self.games.count(&|entry| Kind::of(entry) == kind) >= kind.most();
        let oldest = self.games.0.iter().rfind(|entry| Kind::of(entry) == kind);
        oldest.filter(|_| is_full && !self.games.get(slot).is_some_and(is_under_way)).map(SavedGame)
    }

    pub fn game_edit(&self, slot: &str, now: Time) -> Edit {
        self.games.edit(slot, now)
    }

    pub fn save_game(&mut self, slot: &str, game: &Game, level: Option<Level>, edit: Edit) {
        if self.games.has_overtaken(slot, edit) {
            return;
        }
        let is_long = slot.starts_with(LONG);
        let kind = Kind { is_long, is_under_way: game.is_under_way() };
        let is_new_of_its_kind = self.games.get(slot).is_none_or(|old| Kind::of(old) != kind);
        let fields = self.games.write_first(slot, edit.time);
        describe(game, fields);
        fields.set_text("level", level.map_or("", Level::name));
        if is_new_of_its_kind {
            self.games.drop_oldest(kind.most(), &|entry| Kind::of(entry) == kind);
        }
    }

    /// Counts a game's first ending. A later win turns a loss into a win, and nothing else counts.
    pub fn count_game(&mut self, slot: &str, game: &Game, now: Time) {
        let counted = self.games.get(slot).map_or("", |entry| entry.fields.text("counted"));
        let result = result_of(game);
        if !result.is_empty() && counted != WON && counted != result {
            let more = Score { tried: counted.is_empty().into(), right: (result == WON).into() };
            self.count(View::Play, more, now);
            self.games.write_first(slot, now).set_text("counted", result);
        }
    }
}
