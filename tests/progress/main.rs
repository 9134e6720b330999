//! The record: its formats, its limits, merging and saving.

mod days;
mod formats;
mod importing;
mod limits;
mod merging;
mod sets;
mod store;

use fair_tally::{Clerk, Half};
use fair_tally_judge::{Language, Status};
use fair_tally_practice::deal;
use fair_tally_practice::drill::{Set, Skill, Source};
use fair_tally_practice::game::{Game, Placed, Seat};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::route::Part;
use fair_tally_progress::{Passed, Progress, Switch, Time, game_slot};
use fair_tally_tests::{answer_to, day};
use strum::VariantArray;

/// People hold files in these formats. Never write the fixtures again.
const V1: &str = include_str!("../data/progress-v1.json");
const V2: &str = include_str!("../data/progress-v2.json");
const V3: &str = include_str!("../data/progress-v3.json");
const V4: &str = include_str!("../data/progress-v4.json");
const V5: &str = include_str!("../data/progress-v5.json");

/// Imports the files into an empty browser, on a day after all that the tests have done.
fn opened(texts: &[&str]) -> Progress {
    let mut progress = Progress::new(0);
    for text in texts {
        progress.import(text, day(5_000)).unwrap();
    }
    progress
}

fn merged(records: &[&Progress]) -> Progress {
    let texts: Vec<String> = records.iter().map(|record| record.to_json()).collect();
    opened(&texts.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The successes and the tries, for guesses, games, drill answers and Submits.
fn scores(progress: &Progress) -> [(u64, u64); 4] {
    let totals = progress.totals();
    [totals.guesses, totals.games, totals.drills, totals.submits].map(|it| (it.succeeded, it.tried))
}

fn levels(progress: &Progress) -> [u64; 6] {
    std::array::from_fn(|index| progress.standing(Skill::VARIANTS[index], day(0).today()).level)
}

fn seeded_set(seed: &str) -> Set {
    Set::of(Source::Seed(seed.to_owned())).unwrap()
}

fn answer_set(progress: &mut Progress, set: &Set, is_correct: bool, now: Time) {
    progress.go_on_in_set(set, now);
    let next = progress.saved_set(set).answers().len();
    progress.answer_set(set, answer_to(&set.questions[next], is_correct), now);
}

/// Answers a daily question on `skill`.
fn drill(progress: &mut Progress, skill: Skill, is_correct: bool, now: Time) {
    let question = fair_tally_practice::drill::Question::new(skill, 0, &mut Rng::new(1));
    progress.answer_round(&question, answer_to(&question, is_correct), now);
}

/// Saves a game in which the first `moves` marks have become 1, and returns its slot.
fn play(progress: &mut Progress, tally: &str, moves: usize, now: Time) -> String {
    let mut game = Game::new(tally.parse().unwrap(), Seat::As(Clerk::First));
    let marks: Vec<usize> = Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
    marks.into_iter().take(moves).for_each(|index| _ = game.play(Placed { index, digit: 1 }));
    let slot = game_slot(game.start(), game.seat());
    progress.save_game(&slot, &game, None, now);
    progress.end_game(&slot, &game, now);
    slot
}

/// Does one random thing. The same `seed` always gives the same action.
fn act(progress: &mut Progress, seed: u64, now: Time) {
    let mut rng = Rng::new(seed);
    let (is_correct, language) = (rng.between(0, 4) > 0, rng.pick(Language::VARIANTS));
    let tally = deal::surprise(&mut rng).to_string();
    let source = format!("\"\\\n😀\0{tally} {seed}");
    match rng.between(0, 12) {
        0 => progress.add_recent(&tally[..2], now),
        1 => progress.guess(&tally, rng.pick(&Clerk::BOTH), Clerk::First, now),
        2 => progress.pass(
            rng.pick(Part::Path.steps()),
            rng.pick(&[Passed::Done, Passed::Skipped]),
            now,
        ),
        3 => progress.submit(language, &source, rng.pick(Status::VARIANTS), rng.seed(), now),
        4 => progress.save_draft(language, &source, now),
        5 => progress.choose(language, now),
        6 => {
            let set = Set::of(Source::Tallies(format!("{},??", &tally[..2]))).unwrap();
            (0..2).for_each(|_| answer_set(progress, &set, is_correct, now));
        }
        7 | 8 => _ = play(progress, &format!("{}??", &tally[..2]), rng.pick(&[1, 4]), now),
        _ => drill(progress, rng.pick(Skill::VARIANTS), is_correct, now),
    }
}

/// Progress after `actions` random actions. Two such histories often have equal wall-clock times.
fn used(seed: u64, actions: u64) -> Progress {
    let mut progress = Progress::new(seed);
    for action in 0..actions {
        let now = day(action / 3);
        act(&mut progress, seed.wrapping_mul(1000).wrapping_add(action), now);
        match action % 11 {
            0 => progress.toggle(Switch::GuessFirst, now),
            1 => progress.set_aside(Language::Java, now),
            2 => answer_set(&mut progress, &seeded_set("begun"), true, now),
            _ => {}
        }
    }
    progress
}
