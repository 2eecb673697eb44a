//! Seeded randomness. `GRIDSWEEP_SEED` picks another seed, and `GRIDSWEEP_EFFORT` multiplies the
//! number of cases.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

fn setting(name: &str) -> u32 {
    let whole = |text: String| text.parse().unwrap_or_else(|_| panic!("{name} must be a u32"));
    std::env::var(name).map_or(1, whole)
}

/// Runs a property on `cases` generated values, and reports the simplest one that fails.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let seed = setting("GRIDSWEEP_SEED");
    let config = Config {
        cases: cases * setting("GRIDSWEEP_EFFORT"),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(8));
    let outcome = TestRunner::new_with_rng(config, rng).run(&values, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("with GRIDSWEEP_SEED={seed}: {failure}");
    }
}

/// A linear congruential generator for long runs, simple enough to repeat in JavaScript.
pub struct Dice(pub u32);

impl Dice {
    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(self.0) / 4_294_967_296.0
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Runs each property as two tests, with the constant `D` as 2 and as 3.
macro_rules! in_2d_and_3d {
    ($($name:ident: $cases:expr, $values:expr, $property:expr;)*) => {$(
        mod $name {
            use super::*;
            #[test]
            fn in_2d() {
                const D: usize = 2;
                crate::common::random::for_all($cases, $values, $property);
            }
            #[test]
            fn in_3d() {
                const D: usize = 3;
                crate::common::random::for_all($cases, $values, $property);
            }
        }
    )*};
}
pub(crate) use in_2d_and_3d;
