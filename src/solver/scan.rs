//! Validates and counts a tally in one SIMD pass, with six instructions for every sixteen bytes.
//!
//! A block of sixteen bytes is added into 8-bit lanes. After a run of blocks, those are added into
//! 16-bit lanes, and after a sweep of runs into a `u64`, so that no lane overflows. To validate the
//! input, the loop keeps the largest digit value that it has seen, and so never branches on the
//! data.
//!
//! The SIMD is explicit, through the `wide` crate, because the page is optimised for size and the
//! compiler doesn't auto-vectorise at that setting.

use std::hint::black_box;

use bytemuck::cast;
use wide::{u8x16, u16x8};

const LANES: usize = 16;
/// An 8-bit lane can add up 28 nines without overflowing.
const BLOCKS_PER_RUN: usize = 28;
/// A 16-bit lane receives two 8-bit lanes from each run, so it can add up this many runs.
const RUNS_PER_SWEEP: usize = 128;

/// The digit sum and the number of marks in part of a tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// The sum of the digits.
    pub sum: u64,
    /// The number of marks.
    pub marks: u64,
}

impl Count {
    /// Adds `bytes` to the count. The error is the index of the first byte that isn't a digit or
    /// `?`.
    pub(crate) fn add(&mut self, bytes: &[u8]) -> Result<(), usize> {
        let (blocks, _) = bytes.as_chunks::<LANES>();
        let mut done = 0;
        for sweep in blocks.chunks(BLOCKS_PER_RUN * RUNS_PER_SWEEP) {
            let Some(count) = count_sweep(sweep) else { break };
            self.sum += count.sum;
            self.marks += count.marks;
            done += sweep.len() * LANES;
        }
        // This loop handles the bytes after the last whole block. If a sweep was invalid, the loop
        // starts at that sweep instead, and finds the bad byte.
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

/// Counts one sweep. Returns `None` if any byte is neither a digit nor a mark.
fn count_sweep(blocks: &[[u8; LANES]]) -> Option<Count> {
    let (mut sums, mut marks, mut highest) = (u16x8::ZERO, u16x8::ZERO, u8x16::ZERO);
    // Without `black_box` these would be constants, which V8 rebuilds at every use in the loop.
    let [mark, zero] = black_box(*b"?0").map(u8x16::splat);
    let mut add_run = |run: &[[u8; LANES]]| {
        let (mut run_sums, mut run_marks) = (u8x16::ZERO, u8x16::ZERO);
        for &block in run {
            let bytes = u8x16::from(block);
            let is_mark = bytes.simd_eq(mark);
            let digits = (bytes - zero) & !is_mark;
            highest = highest.max(digits);
            run_sums += digits;
            // A lane that matched has all its bits set, which is -1, so subtracting it adds 1.
            run_marks -= is_mark;
        }
        sums += add_pairs(run_sums);
        marks += add_pairs(run_marks);
    };
    // Complete runs have a length that is known at compile time, so the compiler unrolls their
    // loop.
    let (runs, rest) = blocks.as_chunks::<BLOCKS_PER_RUN>();
    for run in runs {
        add_run(run);
    }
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

    /// If the SIMD pass wrongly rejected valid input, the byte loop would still give the correct
    /// answer, only about 30 times more slowly. No other test would notice.
    #[test]
    fn a_valid_sweep_needs_no_plain_loop() {
        let blocks = [*b"0123456789??????"; BLOCKS_PER_RUN + 1];
        assert_eq!(count_sweep(&blocks), Some(Count { sum: 45 * 29, marks: 6 * 29 }));
    }
}
