//! Whether the learner won or lost a game.

use fair_tally_practice::game::Game;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Lost,
    Won,
}

impl GameResult {
    /// The learner's result, if the game counts towards their totals. It counts only if it was
    /// against the computer, and the learner finished it without the "Play it out" button, which
    /// makes the remaining moves for them.
    pub fn of(game: &Game) -> Option<GameResult> {
        let learner = game.seat().learner()?;
        let result = if game.winner()? == learner { GameResult::Won } else { GameResult::Lost };
        (game.has_own_moves() && !game.was_played_out()).then_some(result)
    }
}
