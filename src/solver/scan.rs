//! The one vectorised pass: six instructions for each sixteen bytes.
//!
//! It uses `wide` because the auto-vectoriser does nothing when optimising for size, as the page
//! does. Validity is a running maximum, so the loop has no branch on the data.

use std::hint::black_box;

use bytemuck::cast;
use wide::{u8x16, u16x8};

const LANES: usize = 16;
/// The most nines that a byte lane can add up.
const BLOCKS_PER_RUN: usize = 28;
/// The most runs that 16-bit lanes can add up, two byte lanes into each.
const RUNS_PER_SWEEP: usize = 128;

/// What a stretch of a tally holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// The total of its digits.
    pub sum: u64,
    /// How many marks it has.
    pub marks: u64,
}

impl Count {
    /// Adds `bytes` to the count, or gives the index of the first that is neither digit nor mark.
    pub(crate) fn add(&mut self, bytes: &[u8]) -> Result<(), usize> {
        let (blocks, _) = bytes.as_chunks::<LANES>();
        let mut done = 0;
        for sweep in blocks.chunks(BLOCKS_PER_RUN * RUNS_PER_SWEEP) {
            let Some(count) = count_sweep(sweep) else { break };
            self.sum += count.sum;
            self.marks += count.marks;
            done += sweep.len() * LANES;
        }
        // Byte by byte: the last few, or else from the sweep that failed, to find the bad one.
        for (index, &byte) in bytes.iter().enumerate().skip(done) {
            match byte {
                b'0'..=b'9' => self.sum += u64::from(byte - b'0'),
                b'?' => self.marks += 1,
                _ => return Err(index),
            }
        }
        Ok(())
    }
}

/// `None` if any byte is neither digit nor mark.
fn count_sweep(blocks: &[[u8; LANES]]) -> Option<Count> {
    let (mut sums, mut marks, mut highest) = (u16x8::ZERO, u16x8::ZERO, u8x16::ZERO);
    // Left as constants, V8 would build these afresh at every use.
    let [mark, zero] = black_box(*b"?0").map(u8x16::splat);
    let mut add_run = |run: &[[u8; LANES]]| {
        let (mut run_sums, mut run_marks) = (u8x16::ZERO, u8x16::ZERO);
        for &block in run {
            let bytes = u8x16::from(block);
            let is_mark = bytes.simd_eq(mark);
            let digits = (bytes - zero) & !is_mark;
            highest = highest.max(digits);
            run_sums += digits;
            // A true lane is all ones, which is -1.
            run_marks -= is_mark;
        }
        sums += add_pairs(run_sums);
        marks += add_pairs(run_marks);
    };
    // Whole runs have a fixed length, so the compiler unrolls them.
    let (runs, rest) = blocks.as_chunks::<BLOCKS_PER_RUN>();
    runs.iter().for_each(|run| add_run(run));
    add_run(rest);
    (highest.reduce_max() <= 9).then(|| Count { sum: total(sums), marks: total(marks) })
}

fn add_pairs(lanes: u8x16) -> u16x8 {
    let pairs: u16x8 = cast(lanes);
    (pairs & u16x8::splat(0xff)) + (pairs >> 8)
}

fn total(lanes: u16x8) -> u64 {
    lanes.to_array().into_iter().map(u64::from).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The plain loop would cover for a vector pass that refused everything, at 30 times the cost.
    #[test]
    fn a_valid_sweep_needs_no_plain_loop() {
        let blocks = [*b"0123456789??????"; BLOCKS_PER_RUN + 1];
        assert_eq!(count_sweep(&blocks), Some(Count { sum: 45 * 29, marks: 6 * 29 }));
    }
}
