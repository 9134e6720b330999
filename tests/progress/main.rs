//! The record: its formats, its limits, and merging.

#[path = "../common/mod.rs"]
mod common;
mod formats;
mod limits;
mod merging;
mod plumbing;

use common::{answer_to, day};
use fair_tally::judge::{Language, Status};
use fair_tally::practice::drill::{Set, Source};
use fair_tally::practice::game::{Game, Placed, Seat};
use fair_tally::progress::{Progress, Switch, Time, game_slot};
use fair_tally::solver::{deal, dice::Dice};
use fair_tally::{Clerk, Half};

/// People hold files in these formats. Never write the fixtures again.
const V1: &str = include_str!("../data/progress-v1.json");
const V2: &str = include_str!("../data/progress-v2.json");

fn seeded_set(seed: &str) -> Set {
    Set::of(Source::Seed(seed.to_owned())).unwrap()
}

fn answer_set(progress: &mut Progress, set: &Set, is_right: bool, now: Time) {
    if progress.attempt(set).is_finished() {
        progress.go_on_in_set(set, &progress.attempt(set), now);
    }
    let seen = progress.attempt(set);
    progress.answer_set(set, &seen, answer_to(&set.questions[seen.right.len()], is_right), now);
}

fn write(progress: &mut Progress, language: Language, source: &str, now: Time) {
    progress.save_draft(language, source, progress.draft_edit(language, now));
}

/// Saves a game after so many moves, and gives its slot.
fn play(progress: &mut Progress, tally: &str, moves: usize, now: Time) -> String {
    let mut game = Game::new(tally.parse().unwrap(), Seat::As(Clerk::First));
    let marks: Vec<usize> = Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
    marks.into_iter().take(moves).for_each(|index| _ = game.play(Placed { index, digit: 1 }));
    let slot = game_slot(game.start(), game.seat());
    progress.save_game(&slot, &game, None, progress.game_edit(&slot, now));
    progress.count_game(&slot, &game, now);
    slot
}

/// Does `actions` random things, on a clock that often ties with another browser's.
fn used(seed: u64, actions: u64) -> Progress {
    let (mut progress, mut dice) = (Progress::new(seed), Dice::new(seed));
    for action in 0..actions {
        let (now, right, language) = (day(action / 3), dice.coin(), dice.pick(&Language::ALL));
        let tally = deal::surprise(&mut dice).to_string();
        let source = format!("\"\\\n😀\0{tally} {seed} {action}");
        match dice.between(0, 10) {
            0 => progress.settle(&tally[..2], now),
            1 => progress.guess(&tally, dice.pick(&Clerk::BOTH), Clerk::First, now),
            2 if right => progress.turn_on(Switch::GuessFirst, now),
            2 => progress.turn_off(Switch::GuessFirst, now),
            3 => {
                let round = progress.round(now);
                progress.answer_round(&round, answer_to(&round.question, right), dice.seed(), now);
                progress.go_on_in_round(&progress.round(now), now);
            }
            4 => progress.submit(language, &source, dice.pick(&Status::ALL), dice.seed(), now),
            5 => write(&mut progress, language, &source, now),
            6 => progress.choose(language, now),
            7 => progress.set_aside(language, &source, now),
            8 => answer_set(&mut progress, &seeded_set(&tally[..1]), right, now),
            _ => _ = play(&mut progress, &format!("{}??", &tally[..2]), dice.pick(&[1, 4]), now),
        }
    }
    progress
}
