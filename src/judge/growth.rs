//! Tells whether right code takes quadratic time, as code does that copies the tally at each step.
//!
//! Linear code must never be told so, however busy the machine. So long tallies are compared with
//! as many characters of short ones, which a busy machine slows as much.

use super::cases::Cases;
use crate::reading::PROBLEM_LENGTH;
use crate::solver::deal::{leaning, tally_with};
use crate::solver::dice::Dice;
use crate::solver::tally::ByHalf;

pub const NOTE: &str = "Its time grows with the square of the length: a tally twice as long takes about four times as long. Does each step copy or scan what is left of it?";

/// A downloaded judge gives the times of this many last cases, which go back to [`SHORT`].
pub const TIMED: usize = 33;
const SHORT: usize = 5_000;
/// A long tally that takes less than this is too quick to time.
const FLOOR_MICROS: u32 = 15_000;
const ROUNDS: usize = 5;

/// How many times more a character costs in a long tally than in a short one. It is 20 for code
/// that is purely quadratic, and less where the copying is quick and the loop around it slow.
const WORTH_A_PROBE: f32 = 1.7;
const SURE_AFTER_A_PROBE: f32 = 2.2;
const SURE_AT_ONCE: f32 = 5.0;

fn times_at(length: usize, cases: &Cases, micros: &[u32]) -> Vec<u32> {
    let timed = cases.iter().zip(micros).filter(|(tally, _)| tally.as_str().len() == length);
    timed.map(|(_, &micros)| micros).collect()
}

/// The ratio, taking the long tally that is `rank` places from the quickest.
fn ratio(cases: &Cases, micros: &[u32], rank: impl Fn(usize) -> usize) -> f32 {
    let (short, mut long) =
        (times_at(SHORT, cases, micros), times_at(PROBLEM_LENGTH, cases, micros));
    long.sort_unstable();
    let Some(&long) = long.get(rank(long.len())).filter(|&&long| long >= FLOOR_MICROS) else {
        return 0.0;
    };
    let mean = short.iter().map(|&micros| micros as f32).sum::<f32>() / short.len() as f32;
    long as f32 / (mean * (PROBLEM_LENGTH / SHORT) as f32)
}

/// From a Submit's times, where there can be no second try.
pub fn is_plain(cases: &Cases, micros: &[u32]) -> bool {
    ratio(cases, micros, |count| count / 2) >= SURE_AT_ONCE
}

/// The cases to time next, if a Submit's times look quadratic. Short and long take turns.
pub fn probe(cases: &Cases, micros: &[u32]) -> Option<Cases> {
    (ratio(cases, micros, |count| count / 2) >= WORTH_A_PROBE).then(|| {
        let mut dice = Dice::new(0);
        let round = [SHORT; PROBLEM_LENGTH / SHORT].into_iter().chain([PROBLEM_LENGTH]);
        let tally = |length: usize| {
            let marks = ByHalf::from_fn(|_| length as u64 / 8);
            tally_with(leaning(marks, 0), length as u64 / 2, &mut dice)
        };
        Cases::of(std::iter::repeat_n(round, ROUNDS).flatten().map(tally).collect())
    })
}

/// Whether even the quickest long tally of a probe shows it.
pub fn is_confirmed(probe: &Cases, micros: &[u32]) -> bool {
    ratio(probe, micros, |_| 0) >= SURE_AFTER_A_PROBE
}
