//! Seeded random numbers.

use crate::tolerance::Precision;

/// The SplitMix64 generator. It is written out here because a seed must give the same cases in
/// every build, which no library promises.
pub struct Random(u64);

impl Random {
    /// Each `stream` gives its own sequence, unrelated to those of nearby streams.
    pub fn new(stream: u64) -> Self {
        Self(Self(stream).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.next() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// A whole number from `low` to `high` inclusive.
    pub fn whole(&mut self, low: i32, high: i32) -> f64 {
        f64::from(low + self.below((high - low + 1) as usize) as i32)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Moves one of the numbers by a few of the smallest steps that the precision has.
    pub fn jitter(&mut self, numbers: &mut [f64], precision: Precision) {
        let x = &mut numbers[self.below(numbers.len())];
        *x += self.pick(&[-3.0, -1.0, 1.0, 3.0]) * precision.spacing(x.abs().max(0.5));
    }
}
