//! The questions of "What if?", which ask who wins under rules that the learner hasn't seen.

use fair_tally::Clerk::{First, Second};
use fair_tally::{ByHalf, Clerk};

use super::{Question, QuestionKind, traps};
use crate::deal::tally_under;
use crate::game::{Game, Seat};
use crate::rng::Rng;
use crate::rules::GameRules;

pub const WHAT_IF_SIZE: usize = 6;

/// How many marks each half has. The smaller number comes first.
type Marks = (u64, u64);

/// Generates the questions for `seed`. For each of three changes to the rules, there is one tally
/// that each clerk wins.
pub fn what_if_questions(seed: u32) -> Vec<Question> {
    let rng = &mut Rng::new(seed.into());
    let odd = GameRules::digits_up_to(rng.pick(&[5, 7]));
    let even = GameRules::digits_up_to(rng.pick(&[4, 6, 8]));
    // Each row has the rules, the winner, and the numbers of marks that the halves may have.
    let mut plan: [(GameRules, Clerk, &[Marks]); WHAT_IF_SIZE] = [
        // A mark counts as half of the top digit, and not always as 4½.
        (odd, Second, &[(0, 2), (1, 3)]),
        (odd, First, &[(0, 2), (1, 3)]),
        (even, Second, &[(0, 2), (1, 3)]),
        // An odd number of marks can now give equal totals, and then the last move decides.
        (even, First, &[(0, 1), (1, 2)]),
        // The second clerk needs the last move, and can close a small gap with the first move.
        (GameRules::SECOND_STARTS, Second, &[(0, 1), (1, 2)]),
        (GameRules::SECOND_STARTS, First, &[(1, 1), (0, 2)]),
    ];
    // The questions on digits come first, because they need less new thought.
    let (on_digits, on_the_starter) = plan.split_at_mut(4);
    rng.shuffle(on_digits);
    rng.shuffle(on_the_starter);
    plan.map(|(rules, winner, marks)| question(rules, winner, rng.pick(marks), rng)).into()
}

fn question(rules: GameRules, winner: Clerk, (fewer, more): Marks, rng: &mut Rng) -> Question {
    let (left, right) = if rng.coin() { (fewer, more) } else { (more, fewer) };
    let position = traps::position_for(rules, ByHalf { left, right }, winner, rng)
        .expect("each planned winner can win with the planned marks");
    let game = Game::under(rules, tally_under(rules, position, more + 1, rng), Seat::Both);
    Question { skill: None, kind: QuestionKind::WhoWins, game, pair: None }
}
