//! Tells whether right code takes quadratic time, as code does that copies the tally at each step.
//!
//! It compares what a character costs in long tallies and in short ones. Linear code must never be
//! called quadratic, however busy the machine, so in doubt there is no note.

use super::cases::Cases;
use crate::reading::PROBLEM_LENGTH;
use crate::solver::deal::{leaning, tally_with};
use crate::solver::dice::Dice;
use crate::solver::tally::ByHalf;

pub const NOTE: &str = "Its time grows with the square of the length: a tally twice as long takes about four times as long. Does each step copy or scan what is left of it?";

/// A downloaded judge gives the times of this many last cases, which go back to [`SHORT`].
pub const TIMED: usize = 33;
const SHORT: usize = 5_000;
/// Past the problem's bound, where copying outweighs even Python's slow loop. Only the time counts.
const PROBE_LENGTH: usize = 250_000;
const ROUNDS: usize = 3;
/// A long tally that takes less than this is too quick to time.
const FLOOR_MICROS: f32 = 20_000.0;

/// Microseconds for long tallies, and for as many characters of short ones. Quickest first.
struct Times {
    long: Vec<f32>,
    short: Vec<f32>,
}

impl Times {
    fn of(cases: &Cases, micros: &[u32], long: usize) -> Times {
        let at = |length: usize| {
            let timed = cases.iter().zip(micros).filter(|it| it.0.as_str().len() == length);
            let mut micros: Vec<u32> = timed.map(|(_, &micros)| micros).collect();
            micros.sort_unstable();
            micros.into_iter().map(|micros| micros as f32 * (long / length) as f32).collect()
        };
        Times { long: at(long), short: at(SHORT) }
    }

    /// Whether the long tally that is `rank` places from the quickest took over `micros`.
    fn exceeds(&self, rank: usize, micros: f32) -> bool {
        self.long.get(rank).is_some_and(|&long| long > micros.max(FLOOR_MICROS))
    }

    /// On a busy machine this is too low, as most short tallies slip through between its pauses.
    fn median_short(&self) -> f32 {
        self.short.get(self.short.len() / 2).copied().unwrap_or(f32::INFINITY)
    }

    /// A busy machine raises this as much as it does a long tally's time.
    fn mean_short(&self) -> f32 {
        self.short.iter().sum::<f32>() / self.short.len() as f32
    }
}

/// From a Submit's times, where there can be no second try. Two shapes of tally may be quick.
pub fn is_plain(cases: &Cases, micros: &[u32]) -> bool {
    let times = Times::of(cases, micros, PROBLEM_LENGTH);
    times.exceeds(2, (6.0 * times.median_short()).max(2.5 * times.mean_short()))
}

/// The cases to time next, if a Submit's times look quadratic. Short and long take turns.
pub fn probe(cases: &Cases, micros: &[u32]) -> Option<Cases> {
    let times = Times::of(cases, micros, PROBLEM_LENGTH);
    times.exceeds(times.long.len() / 2, 1.8 * times.median_short()).then(|| {
        let mut dice = Dice::new(0);
        let round = [SHORT; PROBE_LENGTH / SHORT].into_iter().chain([PROBE_LENGTH]);
        let tally = |length: usize| {
            let marks = ByHalf::from_fn(|_| length as u64 / 8);
            tally_with(leaning(marks, 0), length as u64 / 2, &mut dice)
        };
        Cases::of(std::iter::repeat_n(round, ROUNDS).flatten().map(tally).collect())
    })
}

/// Whether even the quickest long tally of a probe shows it.
pub fn is_confirmed(probe: &Cases, micros: &[u32]) -> bool {
    let times = Times::of(probe, micros, PROBE_LENGTH);
    times.exceeds(0, 3.0 * times.mean_short())
}
