//! What the test files share.
#![allow(dead_code, reason = "each test file uses a part")]

use fair_tally::solver::search::search;
use fair_tally::{Clerk, Half, Move, Position};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1927), failure_persistence: None, ..Config::default() }
}

/// Who wins, by minimax.
pub fn oracle(position: Position, to_move: Clerk) -> Clerk {
    search(position, to_move).expect("few enough marks").winner
}

/// A tally's position, by a plain loop.
pub fn position_of(tally: &str) -> Position {
    let (left, right) = tally.split_at(tally.len() / 2);
    let marks = |half: &str| half.matches('?').count() as u64;
    let sum = |half: &str| half.chars().filter_map(|c| c.to_digit(10)).map(i64::from).sum::<i64>();
    Position::new(marks(left), marks(right), sum(left) - sum(right))
}

/// Every position that a tally of `length` can have.
pub fn positions(length: u64) -> impl Iterator<Item = Position> {
    let half = length / 2;
    let marks = (0..=half).flat_map(move |left| (0..=half).map(move |right| (left, right)));
    marks.flat_map(move |(left, right)| {
        (-9 * (half - right) as i64..=9 * (half - left) as i64)
            .map(move |balance| Position::new(left, right, balance))
    })
}

pub fn after(mut position: Position, Move { half, digit }: Move) -> Position {
    position.marks[half] -= 1;
    position.balance += i64::from(digit) * if half == Half::Left { 1 } else { -1 };
    position
}

/// The winning moves, by minimax.
pub fn winning_moves(position: Position, clerk: Clerk) -> Vec<Move> {
    position.moves().filter(|&play| oracle(after(position, play), clerk.other()) == clerk).collect()
}
