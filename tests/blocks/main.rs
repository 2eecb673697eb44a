//! Terrains in 3D, and terrains over the caller's own cells.

#[path = "../common/random.rs"]
#[allow(dead_code, unused_imports, unused_macros)]
mod random;

mod building;
mod finer_grid;
mod play;
mod scenes;
mod views;

/// Dice for each of `count` cases. `GRIDSWEEP_SEED` and `GRIDSWEEP_EFFORT` apply.
fn for_cases(count: u32, test: impl Fn(&mut random::Dice)) {
    use proptest::strategy::Strategy;
    random::for_all(count, proptest::num::u32::ANY.no_shrink(), |seed| {
        test(&mut random::Dice(seed))
    });
}
