//! From format 1 to format 2. Entries keep their times, so the result is the same on every device.

use super::games::{describe, game_slot, result_of};
use super::table::Entry;
use super::{Flag, Progress, Switch};
use crate::json::{Fields, Json};
use crate::practice::drill::SET_SIZE;
use crate::practice::game::Game;

/// Format 1 stored a place in this list.
const LANGUAGES: [&str; 4] = ["python", "javascript", "typescript", "java"];

pub fn with_new_tables(mut fields: Fields) -> Fields {
    let mut new = Fields::default();
    new.set("settings", Json::List(Vec::new())).set("guesses", Json::List(Vec::new()));
    fields.fill_from(&new);
    fields
}

pub fn from_format_1(mut progress: Progress) -> Progress {
    for name in [Switch::GuessFirst.name(), Switch::ShowDigits.name(), "language"] {
        let Some(mut entry) = progress.numbers.take(name) else { continue };
        if let ("language", Some(language)) = (name, LANGUAGES.get(entry.number() as usize)) {
            entry.fields.set_text("value", language);
        }
        progress.settings.merge_entry(&entry);
    }
    // That release told everyone the rule.
    let mut fields = Fields::default();
    fields.set_number("value", 1);
    let name = Flag::KnowsRule.name().to_owned();
    progress.numbers.merge_entry(&Entry { name, order: 0, at: 0, fields });

    for entry in &mut progress.games.0 {
        let Some(game) = Game::from_saved(entry.text()) else { continue };
        // Long games shared one name, and a game that had reached its end had been counted.
        entry.name = game_slot(game.start(), game.seat());
        describe(&game, &mut entry.fields);
        let mut ended = game.clone();
        ended.go_to(usize::MAX);
        entry.fields.set_text("counted", result_of(&ended));
    }
    for entry in &mut progress.sets.0 {
        entry.fields.set_number("size", SET_SIZE as u64).set_text("answers", "");
        entry.fields.set_number("feedback", 0);
    }
    progress
}
