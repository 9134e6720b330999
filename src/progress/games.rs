//! Saved games. A tally and a seat make one game, which is saved in a slot named after them.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::choice::Choices;
use super::fact::Event;
use super::{Day, LogicalTime, Progress, Time, fingerprint};
use crate::practice::game::{Difficulty, Game, Seat};
use crate::practice::route::Step;
use crate::solver::tally::Tally;

/// How many boards are kept of games that aren't under way. How they ended is kept for good.
pub const MAX_FINISHED: usize = 300;
/// A few games on tallies longer than this could fill the browser's storage.
const LONG_TALLY: usize = 1_000;

pub fn game_slot(tally: &Tally, seat: Seat) -> String {
    format!("{}-{}", seat.name(), fingerprint(tally.as_str()))
}

/// The games of the guided path are saved apart from others on the same tallies.
pub fn path_slot(step: Step) -> String {
    format!("path-{}", step.into_str())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Lost,
    Won,
}

impl Ending {
    /// None unless the learner played it to its end themselves, against the computer.
    pub fn of(game: &Game) -> Option<Ending> {
        let (winner, learner) = (game.winner()?, game.seat().learner()?);
        let ending = if winner == learner { Ending::Won } else { Ending::Lost };
        (game.has_own_moves() && !game.was_played_out()).then_some(ending)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct SavedGame {
    /// From [`Game::to_saved`].
    game: String,
    pub is_under_way: bool,
    /// If it was dealt.
    pub level: Option<Difficulty>,
    pub day: Day,
}

impl SavedGame {
    pub(super) fn of(game: &Game, level: Option<Difficulty>, day: Day) -> SavedGame {
        SavedGame { game: game.to_saved(), is_under_way: game.is_under_way(), level, day }
    }

    /// Replays it, which for a long game takes a while.
    pub fn game(&self) -> Option<Game> {
        Game::from_saved(&self.game)
    }

    pub fn tally(&self) -> &str {
        self.game.split(' ').next().unwrap_or_default()
    }

    fn is_long(&self) -> bool {
        self.tally().len() > LONG_TALLY
    }
}

/// A game under way is dropped only if it is long, and then only for another such game.
pub(super) fn drop_old_games(games: &mut Choices<SavedGame>) {
    let kinds = [(true, true, 1), (true, false, 1), (false, false, MAX_FINISHED)];
    for (is_long, is_under_way, most) in kinds {
        games.keep_latest(most, |game| {
            (game.is_long(), game.is_under_way) == (is_long, is_under_way)
        });
    }
}

impl Progress {
    /// Each with its slot, the latest first.
    pub fn saved_games(&self) -> impl Iterator<Item = (&str, &SavedGame)> {
        self.record.games.latest_first().into_iter().map(|(slot, saved)| (slot, &saved.value))
    }

    pub fn saved_game(&self, slot: &str) -> Option<&SavedGame> {
        self.record.games.get(slot).map(|saved| &saved.value)
    }

    /// It changes whenever the game is saved.
    pub fn game_version(&self, slot: &str) -> Option<LogicalTime> {
        self.record.games.get(slot).map(|saved| saved.at)
    }

    /// The long game that would be dropped if `game` got under way.
    pub fn game_at_risk(&self, game: &Game) -> Option<&SavedGame> {
        if game.cells().len() <= LONG_TALLY {
            return None;
        }
        let own_slot = game_slot(game.start(), game.seat());
        let others = self.saved_games().filter(|(slot, _)| *slot != own_slot);
        others.map(|(_, saved)| saved).find(|saved| saved.is_long() && saved.is_under_way)
    }

    pub fn save_game(&mut self, slot: &str, game: &Game, level: Option<Difficulty>, now: Time) {
        let saved = self.choice(SavedGame::of(game, level, now.today()), now);
        self.record.games.offer(slot, saved);
        drop_old_games(&mut self.record.games);
    }

    pub fn end_game(&mut self, slot: &str, game: &Game, now: Time) {
        if let Some(ending) = Ending::of(game) {
            self.log(Event::GameOver { game: fingerprint(slot), ending }, now);
        }
    }
}
