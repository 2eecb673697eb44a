//! On large sparse grids `sweep_point` skips empty blocks, and the plain walk visits every cell.

use std::array::from_fn;

use gridsweep::internals::tests::{Shortcut, sweep_plainly};
use gridsweep::{Face, Grid, sweep_point};
use proptest::prelude::*;
use proptest::sample::select;

use super::assert_taken;
use crate::common::hit;
use crate::common::point_oracle::assert_sweep;
use crate::common::random::{Dice, for_all};
use crate::common::scenes::{Scene, first_cells, nudged, tiles};
use crate::common::world::World;

/// Empty worlds, most of them with sizes that are no multiple of a block.
pub fn large_worlds<const D: usize>() -> impl Strategy<Value = World<D>> {
    let sizes = select(if D == 2 { vec![64, 131, 512, 777] } else { vec![9, 64, 131, 203] });
    let shape = (from_fn(|_| sizes.clone()), tiles(&[1.0, 1.0, 30.0, 0.1, 1e-6]), first_cells());
    (shape, any::<bool>()).prop_map(|((size, tile, first), walled)| World {
        size,
        tile,
        offset: [0.0; D],
        first,
        walled,
        solids: [].into(),
    })
}

/// A path's ends, in tiles from the first cell: on block borders, on corners or in general position.
pub fn aim<const D: usize>(dice: &mut Dice, size: [i32; D]) -> [[f64; D]; 2] {
    let spacing = dice.pick(&[64.0, 8.0, 1.0, 0.5, 1e-7]);
    let mut point = || size.map(|n| (dice.fraction() * f64::from(n) / spacing).round() * spacing);
    let (from, anywhere) = (point(), point());
    let (length, on_a_lattice_slope) = (dice.pick(&[32.0, 64.0, 400.0]), dice.below(2) == 0);
    let to = from_fn(|axis| match dice.below(5) {
        0 => from[axis],
        _ if on_a_lattice_slope => from[axis] + length * dice.pick(&[-2.0, -1.0, 1.0, 1.0, 3.0]),
        _ => anywhere[axis],
    });
    [from, to]
}

/// Edits one grid again and again, with solids on and beside each path, and sweeps after each edit.
fn assert_skips_nothing<const D: usize>((mut world, seed): (World<D>, u32)) {
    let (mut dice, mut grid) = (Dice(seed), world.grid());
    for round in 0..150 {
        let [a, b] = aim(&mut dice, world.size);
        for _ in 0..dice.below(4) {
            let t = dice.below(33) as f64 / 32.0;
            let near = from_fn(|axis| {
                let along = (a[axis] + t * (b[axis] - a[axis])).floor() as i32;
                world.first[axis] + along - dice.below(2) as i32
            });
            if grid.set_solid(near, true).is_ok() {
                world.solids.insert(near);
            }
        }
        while world.solids.len() > 12 {
            let cell = *world.solids.iter().nth(dice.below(12)).unwrap();
            grid.set_solid(cell, false).unwrap();
            world.solids.remove(&cell);
        }
        let [from, to] = [a, b].map(|end| {
            let ulps = dice.pick(&[0, 0, 0, 1]);
            from_fn(|axis| {
                let x = (f64::from(world.first[axis]) + end[axis]) * world.tile[axis];
                let limit = world.line(axis, 1 << 30);
                nudged(x, ulps * dice.pick(&[-1, 0, 1])).clamp(-limit, limit)
            })
        });
        let sweep = sweep_point(&grid, from, to).unwrap();
        assert_eq!(sweep, sweep_plainly(&grid, from, to).unwrap(), "{from:?} to {to:?}");
        if round % 25 == 24 {
            assert_sweep(&Scene { world: world.clone(), from, to }, sweep);
        }
    }
    assert!(grid == world.grid(), "the summaries differ from those of a fresh grid");
}

#[test]
fn skipping_agrees_with_the_plain_walk_and_the_oracle() {
    use Shortcut::*;
    let least = [(SkipBlocks, 1000), (SkipRegions, 300), (OpenCorner, 1000)];
    assert_taken(&least, || {
        for_all(100, (large_worlds::<2>(), any::<u32>()), assert_skips_nothing)
    });
    assert_taken(&least, || {
        for_all(100, (large_worlds::<3>(), any::<u32>()), assert_skips_nothing)
    });
}

#[test]
fn removing_a_solid_keeps_the_others_of_its_block() {
    let mut grid = Grid::builder([1000, 1000]).build().unwrap();
    for x in [900, 901, 950] {
        grid.set_solid([x, 500], true).unwrap();
    }
    for x in [900, 901, 950] {
        let found = hit(sweep_point(&grid, [0.5, 500.25], [999.5, 500.75]).unwrap());
        assert_eq!(found.map(|(_, cell, face)| (cell, face)), Some(([x, 500], Face::NegX)));
        grid.set_solid([x, 500], false).unwrap();
    }
    assert_eq!(hit(sweep_point(&grid, [0.5, 500.25], [999.5, 500.75]).unwrap()), None);
}
