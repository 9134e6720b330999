//! A game as one line of text: `tally seat played out move move…`. See `docs/progress.md`.

use super::{Game, Placed, Seat};
use crate::reading::MAX_LENGTH;

impl Placed {
    /// `index:digit`.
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
    /// Moves that were played out are left out, as they can be played out again.
    pub fn to_saved(&self) -> String {
        let out = u8::from(self.played_out_from.is_some());
        let mut text = format!("{} {} {} {out}", self.start, self.seat.name(), self.played);
        for placed in &self.history[..self.played_out_from.unwrap_or(self.history.len())] {
            text.push(' ');
            text += &placed.word();
        }
        text
    }

    /// Replays every move, so an illegal one can't get in.
    pub fn from_saved(text: &str) -> Option<Game> {
        let mut words = text.split(' ');
        let start = words.next().filter(|tally| tally.len() <= MAX_LENGTH)?.parse().ok()?;
        let mut game = Game::new(start, Seat::named(words.next()?)?);
        let played = words.next()?.parse::<usize>().ok()?;
        let out = words.next().filter(|out| matches!(*out, "0" | "1"))?;
        for word in words {
            game.play(Placed::from_word(word)?).then_some(())?;
        }
        let listed = game.played;
        if out == "1" {
            game.play_out();
        }
        (played <= listed || played == game.played).then(|| {
            game.go_to(played);
            game
        })
    }
}
