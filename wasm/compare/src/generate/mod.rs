//! Seeded cases. Each depends only on its recipe and its number.

mod segments;
mod sweeps;

use crate::case::{Case, Precision};
use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Sweeps through made-up tiles.
    Tiles,
    /// Sweeps through the user's level.
    Level,
    Segments,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub source: Source,
    /// Exact touches, ties and extreme numbers, in place of ordinary ones.
    pub hard: bool,
    pub precision: Precision,
    pub seed: u32,
}

impl Recipe {
    pub fn case(self, number: u32, level: &Level) -> Case {
        let stream = u64::from(self.seed) << 32 | u64::from(number) << 1 | u64::from(self.hard);
        let random = &mut Random(Random(stream).next());
        let case = match self.source {
            Source::Tiles => Case::Sweep(sweeps::on_new_tiles(random, self)),
            Source::Level => Case::Sweep(sweeps::on_level(random, self, level)),
            Source::Segments if self.hard => Case::Segments(segments::hard(random, self.precision)),
            Source::Segments => Case::Segments(segments::everyday(random)),
        };
        case.rounded(self.precision)
    }
}

/// SplitMix64. A seed must give the same cases in every build, which no library promises.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.next() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// A whole number from `low` to `high` inclusive.
    fn whole(&mut self, low: i32, high: i32) -> f64 {
        f64::from(low + self.below((high - low + 1) as usize) as i32)
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Moves one of the numbers by a few of the smallest steps that the precision has.
    fn nudge(&mut self, numbers: &mut [f64], precision: Precision) {
        let x = &mut numbers[self.below(numbers.len())];
        *x += self.pick(&[-3.0, -1.0, 1.0, 3.0]) * precision.spacing(x.abs().max(0.5));
    }
}
