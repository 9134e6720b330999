//! Converts a game to and from the line of text that is saved. `docs/progress.md` gives the format.

use fair_tally_reading::MAX_LENGTH;

use super::{Game, Placed, Seat};
use crate::rules::GameRules;

impl Placed {
    /// Returns the saved form of this move, which is `index:digit`.
    pub fn word(self) -> String {
        format!("{}:{}", self.index, self.digit)
    }

    pub fn from_word(word: &str) -> Option<Placed> {
        let (index, digit) = word.split_once(':')?;
        let digit = u8::try_from(digit.parse::<usize>().ok()?).ok()?;
        Some(Placed { index: index.parse().ok()?, digit })
    }
}

impl Game {
    /// Returns the game as one line of text, for saving. The text omits the moves that `play_out`
    /// made to finish the game, because `from_saved` can compute those moves again.
    pub fn to_saved(&self) -> String {
        let out = u8::from(self.played_out_from.is_some());
        let mut text = format!("{} {} {} {out}", self.start, self.seat.name(), self.played);
        for placed in &self.history[..self.played_out_from.unwrap_or(self.history.len())] {
            text.push(' ');
            text += &placed.word();
        }
        text
    }

    /// Parses a saved game by replaying every move. Returns `None` if any move is illegal.
    pub fn from_saved(text: &str) -> Option<Game> {
        Game::from_saved_under(GameRules::STANDARD, text)
    }

    /// Parses a saved game that was played under `rules`, which its text doesn't hold.
    pub fn from_saved_under(rules: GameRules, text: &str) -> Option<Game> {
        let mut words = text.split(' ');
        let start = words.next().filter(|tally| tally.len() <= MAX_LENGTH)?.parse().ok()?;
        let mut game = Game::under(rules, start, Seat::named(words.next()?)?);
        let played = words.next()?.parse::<usize>().ok()?;
        let out = words.next().filter(|out| matches!(*out, "0" | "1"))?;
        for word in words {
            if !game.play(Placed::from_word(word)?) {
                return None;
            }
        }
        let listed = game.played;
        if out == "1" {
            game.play_out();
        }
        if played > listed && played != game.played {
            return None;
        }
        game.go_to(played);
        Some(game)
    }
}
