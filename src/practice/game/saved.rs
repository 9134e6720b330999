//! A game as one line of text: `tally seat played out move move…`. See `docs/progress.md`.

use std::fmt::Write;

use super::{Game, Placed, Seat};
use crate::reading::MAX_LENGTH;

impl Game {
    /// Moves that were played out are left out, as they can be played out again.
    pub fn to_saved(&self) -> String {
        let out = u8::from(self.played_out_from.is_some());
        let mut text = format!("{} {} {} {out}", self.start, self.seat.name(), self.played);
        for placed in &self.history[..self.played_out_from.unwrap_or(self.history.len())] {
            let _ = write!(text, " {}:{}", placed.index, placed.digit);
        }
        text
    }

    /// Replays every move, so an illegal one can't get in.
    pub fn from_saved(text: &str) -> Option<Game> {
        let (mut game, played, out) = replay(text)?;
        if out {
            game.play_out();
        }
        game.go_to(played);
        Some(game)
    }
}

pub fn is_saved_game(text: &str) -> bool {
    replay(text).is_some()
}

fn replay(text: &str) -> Option<(Game, usize, bool)> {
    let mut words = text.split(' ');
    let start = words.next().filter(|tally| tally.len() <= MAX_LENGTH)?.parse().ok()?;
    let mut game = Game::new(start, Seat::named(words.next()?)?);
    let played = words.next()?.parse::<usize>().ok()?;
    let out = words.next().filter(|out| matches!(*out, "0" | "1"))? == "1";
    for word in words {
        let (index, digit) = word.split_once(':')?;
        let digit = u8::try_from(digit.parse::<usize>().ok()?).ok()?;
        game.play(Placed { index: index.parse().ok()?, digit }).then_some(())?;
    }
    let to_come = if out { game.position().marks_left() as usize } else { 0 };
    (played <= game.played || played == game.played + to_come).then_some((game, played, out))
}
