//! `sweep_point` against the plain walk, on small grids that are crowded with ties.

use gridsweep::internals::tests::{Shortcut::*, sweep_plainly};
use gridsweep::{Grid, sweep_point};
use proptest::prelude::*;

use super::assert_taken;
use crate::common::random::{Dice, for_all};
use crate::common::scenes::{Scene, mixed_scenes};

fn assert_agrees<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let grid = world.grid();
    assert_eq!(sweep_point(&grid, from, to), sweep_plainly(&grid, from, to));
}

#[test]
fn a_sweep_ends_as_the_plain_walk_does() {
    let least = [(BetweenCells, 30), (FixedPoint, 200), (Clip, 200)];
    assert_taken(&least, || for_all(5000, mixed_scenes::<2>(), assert_agrees));
    assert_taken(&least, || for_all(10_000, mixed_scenes::<3>(), assert_agrees));
}

/// Four rows of voxels around one edge, in which lanes close, open and are pinched off.
fn assert_agrees_along_an_edge(seed: u32) {
    let mut dice = Dice(seed);
    let density = dice.pick(&[0.02, 0.1, 0.3]);
    let cells: Vec<_> = (0..40 * 4).map(|_| dice.fraction() < density).collect();
    let grid = Grid::builder([40, 2, 2]).cells(cells).build().unwrap();
    for _ in 0..20 {
        let [from, to] = [(); 2].map(|()| [dice.below(81) as f64 / 2.0, 1.0, 1.0]);
        assert_eq!(sweep_point(&grid, from, to), sweep_plainly(&grid, from, to), "{from:?} {to:?}");
    }
}

#[test]
fn a_sweep_along_an_edge_ends_as_the_plain_walk_does() {
    assert_taken(&[(AlongEdge, 3000)], || for_all(500, any::<u32>(), assert_agrees_along_an_edge));
}
