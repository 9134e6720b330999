//! Seeded randomness. Its output is part of what a seeded link promises, so it must never change.

use std::hash::Hasher;

/// The FNV-1a hash. Unlike the standard library's, it is the same in every release.
pub use fnv::FnvHasher as Fnv;
use oorandom::Rand32;

#[derive(Clone, Debug)]
pub struct Dice(Rand32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Rand32::new(seed))
    }

    /// Dice seeded by any text.
    pub fn named(seed: &str) -> Dice {
        let mut hash = Fnv::default();
        hash.write(seed.as_bytes());
        Dice::new(hash.finish())
    }

    /// Other dice, whose rolls don't disturb these.
    pub fn fork(&mut self) -> Dice {
        Dice::new(self.wide_seed())
    }

    /// A seed of 64 bits.
    pub fn wide_seed(&mut self) -> u64 {
        u64::from(self.seed()) << 32 | u64::from(self.seed())
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + i64::from(self.0.rand_range(0..(high - low + 1) as u32))
    }

    pub fn coin(&mut self) -> bool {
        self.between(0, 1) == 1
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as i64 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.between(0, index as i64) as usize);
        }
    }
}
