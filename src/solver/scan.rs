//! Validates and counts a tally in one SIMD pass, with six instructions for every sixteen bytes.
//!
//! The input is divided into sweeps, each sweep into runs, and each run into blocks of sixteen
//! bytes. The blocks of a run are summed in 8-bit lanes, the runs of a sweep in 16-bit lanes, and
//! the sweeps in a `u64`, so that no lane overflows. To validate the input, the loop tracks the
//! largest digit value that it has seen, and so never branches on the data.
//!
//! The SIMD is explicit, through the `wide` crate, because the page is optimised for size and the
//! compiler doesn't auto-vectorise at that setting.

use std::hint::black_box;

use bytemuck::cast;
use wide::{u8x16, u16x8};

const LANES: usize = 16;
/// How many 16-byte blocks are summed in 8-bit SIMD lanes before the sums move to wider lanes. An
/// 8-bit lane can add up 28 nines without overflowing.
const BLOCKS_PER_RUN: usize = 28;
/// How many runs (groups of `BLOCKS_PER_RUN` blocks) are summed in 16-bit SIMD lanes before the
/// sums move to a `u64`. A run adds two 8-bit sums of at most 252 to each 16-bit lane, so 128 runs
/// can't overflow the lane.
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
        // Count the remaining bytes one at a time. These are the bytes after the last whole 16-byte
        // block. Or, if the SIMD loop above stopped early at an invalid byte, they start at the
        // chunk that holds that byte, and this loop finds its index.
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

/// Sums the digits and counts the marks in at most `BLOCKS_PER_RUN * RUNS_PER_SWEEP` blocks.
/// Returns `None` if any byte is neither a digit nor a mark.
fn count_sweep(blocks: &[[u8; LANES]]) -> Option<Count> {
    let (mut sums, mut marks, mut highest) = (u16x8::ZERO, u16x8::ZERO, u8x16::ZERO);
    // Without `black_box`, `mark` and `zero` would be SIMD constants in the WebAssembly, and
    // Chrome's V8 engine would rebuild them at every use in the loop.
    let [mark, zero] = black_box(*b"?0").map(u8x16::splat);
    let mut add_run = |run: &[[u8; LANES]]| {
        let (mut run_sums, mut run_marks) = (u8x16::ZERO, u8x16::ZERO);
        for &block in run {
            let bytes = u8x16::from(block);
            let is_mark = bytes.simd_eq(mark);
            let digits = (bytes - zero) & !is_mark;
            highest = highest.max(digits);
            run_sums += digits;
            // A lane of `is_mark` is all ones (-1) for a `?`, so subtracting it adds 1.
            run_marks -= is_mark;
        }
        sums += add_pairs(run_sums);
        marks += add_pairs(run_marks);
    };
    // `as_chunks` gives arrays whose length is known at compile time, which lets the compiler
    // unroll the loop in `add_run`.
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

    /// If `count_sweep` wrongly rejected valid input, the byte-by-byte fallback in `Count::add`
    /// would still give the correct answer, only about 30 times more slowly. No other test would
    /// notice.
    #[test]
    fn a_valid_sweep_needs_no_plain_loop() {
        let blocks = [*b"0123456789??????"; BLOCKS_PER_RUN + 1];
        assert_eq!(count_sweep(&blocks), Some(Count { sum: 45 * 29, marks: 6 * 29 }));
    }
}
