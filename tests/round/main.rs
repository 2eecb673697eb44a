//! Balls and capsules, and bouncing and nudging for any body.
//! `cargo test --release --test round -- --ignored` adds the long runs.

#[path = "../terrain/game.rs"]
#[allow(dead_code)]
mod game;
#[path = "../terrain/levels.rs"]
#[allow(dead_code)]
mod levels;
#[path = "../common/random.rs"]
#[allow(dead_code, unused_imports, unused_macros)]
mod random;

mod bouncing;
mod items;
mod nudging;
mod oracle;
mod play;
mod pushing;
mod runs;
mod scenes;
mod sweeps;
mod voxels;

type Point = [f64; 2];

/// Dice for each of `count` cases. `GRIDSWEEP_SEED` and `GRIDSWEEP_EFFORT` apply.
fn for_cases(count: u32, test: impl Fn(&mut random::Dice)) {
    use proptest::strategy::Strategy;
    let seeds = proptest::num::u32::ANY.no_shrink();
    random::for_all(count, seeds, |seed| test(&mut random::Dice(seed)));
}

fn distance<const D: usize>(a: [f64; D], b: [f64; D]) -> f64 {
    (0..D).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

#[track_caller]
fn assert_near<const D: usize>(found: [f64; D], wanted: [f64; D]) {
    assert!(distance(found, wanted) <= 1e-9, "{found:?} is not {wanted:?}");
}

fn stored<const D: usize>(position: [f64; D], as_f32: bool) -> [f64; D] {
    if as_f32 { position.map(|x| f64::from(x as f32)) } else { position }
}
