//! A seeded random number generator (RNG). Teachers share links that contain a seed, and such a
//! link must give the same drill questions in every release. So the numbers that a seed produces
//! must never change.

use std::hash::Hasher;

/// The FNV-1a hash. Unlike the standard library's hasher, it gives the same result in every
/// release.
pub use fnv::FnvHasher as Fnv;
use oorandom::Rand32;

#[derive(Clone, Debug)]
pub struct Rng(Rand32);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(Rand32::new(seed))
    }

    /// Creates an RNG whose seed is the hash of `text`.
    pub fn from_text(text: &str) -> Rng {
        let mut hash = Fnv::default();
        hash.write(text.as_bytes());
        Rng::new(hash.finish())
    }

    /// Returns 64 random bits, to seed another RNG with.
    pub fn wide_seed(&mut self) -> u64 {
        u64::from(self.seed()) << 32 | u64::from(self.seed())
    }

    /// Returns 32 random bits, to seed another RNG with.
    pub fn seed(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// Returns a random number from `low` to `high`, inclusive.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + i64::from(self.0.rand_range(0..(high - low + 1) as u32))
    }

    pub fn coin(&mut self) -> bool {
        self.between(0, 1) == 1
    }

    /// Returns a random element of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as i64 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.between(0, index as i64) as usize);
        }
    }
}
