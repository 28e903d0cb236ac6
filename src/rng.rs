//! Random numbers that are the same on every platform and in every release.
//!
//! Ranges come from raw bits, because rand's own range methods may change between its versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// One stream of random numbers.
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Each stage of a generator takes its own `stream`, so that a change to one moves no other.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(count)) >> 32) as u32
    }

    /// A number from 0 up to, but never reaching, 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// A seed for a caller who gives none. Any seed is valid, so a system with no entropy gets 0.
pub(crate) fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_default()
}
