//! The terrain's tests. `cargo test --release --test terrain -- --ignored` adds the long runs.

#[path = "../common/random.rs"]
#[allow(dead_code, unused_imports, unused_macros)]
mod random;

mod building;
#[cfg(all(feature = "internals", debug_assertions))]
mod fast;
#[cfg(feature = "internals")]
mod full_tiles;
mod game;
mod levels;
mod moves;
mod one_way;
mod oracle;
mod play;
mod pushing;
mod runs;
mod sweeps;

type Point = [f64; 2];

/// Dice for each of `count` cases. `GRIDSWEEP_SEED` and `GRIDSWEEP_EFFORT` apply.
fn for_cases(count: u32, test: impl Fn(&mut random::Dice)) {
    use proptest::strategy::Strategy;
    random::for_all(count, proptest::num::u32::ANY.no_shrink(), |seed| {
        test(&mut random::Dice(seed))
    });
}

#[track_caller]
fn assert_near(found: Point, wanted: Point, tolerance: f64) {
    let is_near = (0..2).all(|axis| (found[axis] - wanted[axis]).abs() <= tolerance);
    assert!(is_near, "{found:?} is not within {tolerance:e} of {wanted:?}");
}
