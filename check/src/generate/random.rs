//! Seeded random numbers.

use std::cell::Cell;

use crate::tolerance::Precision;

/// The SplitMix64 generator. It is written out here because a seed must give the same cases in
/// every build, which no library promises.
pub struct Random(Cell<u64>);

impl Random {
    /// Each `stream` gives its own sequence, unrelated to those of nearby streams.
    pub fn new(stream: u64) -> Self {
        Self(Self(stream.into()).next().into())
    }

    fn next(&self) -> u64 {
        let state = self.0.get().wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.0.set(state);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    pub fn between(&self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.next() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// A whole number from `low` to `high` inclusive.
    pub fn whole(&self, low: i32, high: i32) -> f64 {
        f64::from(low + self.below((high - low + 1) as usize) as i32)
    }

    pub fn chance(&self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Moves one of the numbers by a few of the smallest steps that the precision has.
    pub fn jitter(&self, numbers: &mut [f64], precision: Precision) {
        let x = &mut numbers[self.below(numbers.len())];
        *x += self.pick(&[-3.0, -1.0, 1.0, 3.0]) * precision.spacing(x.abs().max(0.5));
    }
}
