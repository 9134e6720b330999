//! Saved games. A game is identified by its starting tally and by which clerk the learner plays.
//! The key under which a game is saved is called its slot.

use fair_tally::Tally;
use fair_tally_practice::game::{Difficulty, Game, Seat};
use fair_tally_practice::route::Step;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::fact::Event;
use super::game_result::GameResult;
use super::lww::{LwwMap, LwwRegister};
use super::{Day, LogicalTime, Progress, Time, fingerprint};

/// The most saved games that we keep, not counting games that are under way. Removing an older game
/// loses only its moves, because its result stays in the event log.
pub const MAX_FINISHED: usize = 300;
/// A game on a tally with more characters than this is a long game. A few long games could fill the
/// browser's storage, so fewer of them are kept.
const LONG_TALLY: usize = 1_000;

pub fn game_slot(tally: &Tally, seat: Seat) -> String {
    format!("{}-{}", seat.name(), fingerprint(tally.as_str()))
}

/// The key under which a game of the guided path (the games that lead to the rule) is saved. It
/// differs from `game_slot`, so an ordinary game on the same tally is saved separately.
pub fn path_slot(step: Step) -> String {
    format!("path-{}", step.into_str())
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct SavedGame {
    /// The text that [`Game::to_saved`] returns.
    game: String,
    pub is_under_way: bool,
    /// The difficulty that the learner asked for, if the page generated this game's tally.
    pub difficulty: Option<Difficulty>,
    pub day: Day,
}

impl SavedGame {
    pub(super) fn of(game: &Game, difficulty: Option<Difficulty>, day: Day) -> SavedGame {
        SavedGame { game: game.to_saved(), is_under_way: game.is_under_way(), difficulty, day }
    }

    /// Rebuilds the game by replaying its moves, which is slow for a long game.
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

/// Removes the oldest saved games, to limit the use of storage. Of the games on long tallies, this
/// keeps one that is under way and one that isn't. Of the other games, it keeps all that are under
/// way, and [`MAX_FINISHED`] that aren't.
pub(super) fn drop_old_games(games: &mut LwwMap<SavedGame>) {
    games.keep_latest_matching(1, |game| game.is_long() && game.is_under_way);
    games.keep_latest_matching(1, |game| game.is_long() && !game.is_under_way);
    games.keep_latest_matching(MAX_FINISHED, |game| !game.is_long() && !game.is_under_way);
}

/// If the older of two versions of the game under `slot` has more moves, this gives it the latest
/// timestamp in `ours`, so that it wins when `theirs` is merged in.
pub(super) fn keep_the_longer_game(
    ours: &mut LwwMap<SavedGame>,
    theirs: &LwwMap<SavedGame>,
    slot: &str,
) {
    let Some((one, other)) = ours.get(slot).zip(theirs.get(slot)) else { return };
    let (older, newer) = (one.min(other), one.max(other));
    let moves = |saved: &SavedGame| saved.game().map(|game| game.moves().len());
    if moves(&older.value) > moves(&newer.value) {
        ours.insert(slot, LwwRegister { at: newer.at.just_after(), value: older.value.clone() });
    }
}

impl Progress {
    /// Lists each saved game with its key, with the most recently saved first.
    pub fn saved_games(&self) -> impl Iterator<Item = (&str, &SavedGame)> {
        self.record.games.latest_first().into_iter().map(|(slot, saved)| (slot, &saved.value))
    }

    pub fn saved_game(&self, slot: &str) -> Option<&SavedGame> {
        self.record.games.get(slot).map(|saved| &saved.value)
    }

    /// When the game with the key `slot` was last saved. A browser tab compares this with the value
    /// that it saw earlier, to detect that another tab changed the game.
    pub fn game_version(&self, slot: &str) -> Option<LogicalTime> {
        self.record.games.get(slot).map(|saved| saved.at)
    }

    /// Returns the saved game that would be deleted if the learner made a move in `game`. To save
    /// space, we keep only one unfinished game on a tally longer than `LONG_TALLY`, so starting a
    /// second such game deletes the first.
    pub fn game_at_risk(&self, game: &Game) -> Option<&SavedGame> {
        if game.cells().len() <= LONG_TALLY {
            return None;
        }
        let own_slot = game_slot(game.start(), game.seat());
        let others = self.saved_games().filter(|(slot, _)| *slot != own_slot);
        others.map(|(_, saved)| saved).find(|saved| saved.is_long() && saved.is_under_way)
    }

    pub fn save_game(
        &mut self,
        slot: &str,
        game: &Game,
        difficulty: Option<Difficulty>,
        now: Time,
    ) {
        let saved = self.newest(SavedGame::of(game, difficulty, now.today()), now);
        self.record.games.insert(slot, saved);
        drop_old_games(&mut self.record.games);
    }

    pub fn end_game(&mut self, slot: &str, game: &Game, now: Time) {
        if let Some(result) = GameResult::of(game) {
            let game = fingerprint(slot);
            let best = self.summary.counts.best_result(game, result);
            self.log(Event::GameOver { game, best }, now);
        }
    }
}
