//! Bodies that cross empty space or climb tall walls, against the code that tries every cell.

use std::array::from_fn;

use gridsweep::internals::tests::{Shortcut::*, move_plainly, sweep_body_plainly};
use gridsweep::{Body, Face, Grid, MoveOptions, Outside, move_body, sweep_body};
use proptest::prelude::*;

use super::assert_taken;
use super::skipping::{aim, large_worlds};
use crate::common::random::{Dice, for_all};
use crate::common::world::{World, cells_between};

/// A box, and points in and on it. `tiles` are the choices for its size.
fn shapes<const D: usize>(dice: &mut Dice, tile: [f64; D], tiles: &[f64]) -> [[f64; D]; 4] {
    let min = tile.map(|tile| dice.pick(&[0.0, -0.5, -0.3]) * tile);
    let max = from_fn(|axis| min[axis] + dice.pick(tiles) * tile[axis]);
    let mut within = || from_fn(|a| min[a] + dice.pick(&[0.0, 0.5, 1.0]) * (max[a] - min[a]));
    [min, max, within(), within()]
}

fn assert_agrees<const D: usize>(
    grid: &Grid<D>,
    offsets: [[f64; D]; 4],
    [from, to]: [[f64; D]; 2],
    options: MoveOptions,
) {
    for body in [Body::Box { min: offsets[0], max: offsets[1] }, Body::Points(&offsets)] {
        let fast = (sweep_body(grid, body, from, to), move_body(grid, body, from, to, options));
        let plain =
            (sweep_body_plainly(grid, body, from, to), move_plainly(grid, body, from, to, options));
        assert_eq!(fast, plain, "{body:?} from {from:?} to {to:?} with {options:?}");
    }
}

fn assert_leaps_over_nothing<const D: usize>((world, seed): (World<D>, u32)) {
    let (mut dice, mut grid) = (Dice(seed), world.grid());
    for _ in 0..10 {
        let [a, b] = aim(&mut dice, world.size);
        for _ in 0..dice.below(4) {
            let t = dice.fraction();
            let near = from_fn(|axis| {
                let along = (a[axis] + t * (b[axis] - a[axis])) as i32;
                world.first[axis] + along + dice.below(5) as i32 - 2
            });
            _ = grid.set_solid(near, true);
        }
        let ends =
            [a, b].map(|end| from_fn(|k| (f64::from(world.first[k]) + end[k]) * world.tile[k]));
        let offsets = shapes(&mut dice, world.tile, &[0.5, 1.0, 1.0, 2.0, 11.0]);
        assert_agrees(&grid, offsets, ends, MoveOptions::default());
    }
}

#[test]
fn a_body_that_leaps_meets_what_it_would_cell_by_cell() {
    let least = [(Leap, 1000), (Hull, 500)];
    let (flat, deep) = ((large_worlds::<2>(), any::<u32>()), (large_worlds::<3>(), any::<u32>()));
    assert_taken(&least, || for_all(100, flat, assert_leaps_over_nothing));
    assert_taken(&least, || for_all(100, deep, assert_leaps_over_nothing));
}

/// A body walks into a wall with a few holes in it, which is 40 tiles high.
fn assert_finds_the_same_ledge<const D: usize>(seed: u32) {
    let mut dice = Dice(seed);
    let (tile, upward) = (dice.pick(&[1.0, 0.1, 16.0]), dice.pick(&[1, -1]));
    let wall = cells_between(from_fn(|a| [2, 0, -2][a]), from_fn(|a| [2, 39, 2][a]));
    let floor = cells_between(from_fn(|a| [-2, -1, -2][a]), from_fn(|a| [5, -1, 2][a]));
    let solids: Vec<[i32; D]> = wall.filter(|_| dice.below(7) > 0).chain(floor).collect();
    let world = World { walled: dice.below(4) == 0, ..World::of(tile, solids) };
    let (world, up) =
        if upward > 0 { (world, Face::PosY) } else { (world.mirrored(1), Face::NegY) };
    let offsets = shapes(&mut dice, [tile; D], &[0.5, 1.0, 1.5]);
    let ends = [[0.0, 2.0, 0.0], [dice.pick(&[2.0, 4.0]), -3.0, dice.pick(&[0.0, 0.5])]]
        .map(|end| from_fn(|axis| end[axis] * tile * f64::from([1, upward, 1][axis])));
    let options = MoveOptions::default().up(up).skin(dice.pick(&[0.0, 0.0, 0.01, 0.5]) * tile);
    let options = options.step_height(dice.pick(&[5.0, 17.0, 1e9]) * tile);
    assert_agrees(&world.grid(), offsets, ends, options);
}

#[test]
fn a_ledge_is_the_one_that_trying_every_line_finds() {
    for check in [assert_finds_the_same_ledge::<2>, assert_finds_the_same_ledge::<3>] {
        assert_taken(&[(TallWall, 500)], || for_all(600, any::<u32>(), check));
    }
}

#[test]
fn a_huge_box_is_in_the_first_solid_cell_that_it_overlaps() {
    for_all(200, any::<u32>(), |seed| {
        let mut dice = Dice(seed);
        let outside = dice.pick(&[Outside::Empty, Outside::Solid]);
        let mut grid = Grid::builder([150, 70, 20]).outside(outside).build().unwrap();
        let mut spot = || grid.size().map(|cells| dice.below(cells + 2) as i32 - 1);
        let (solids, [a, b]) = ([(); 12].map(|()| spot()), [spot(), spot()]);
        solids.into_iter().for_each(|cell| _ = grid.set_solid(cell, true));
        let min = from_fn(|axis| f64::from(a[axis].min(b[axis])));
        let body = Body::Box { min, max: from_fn(|axis| f64::from(a[axis].max(b[axis]) + 1)) };
        let (from, to) = ([0.0; 3], [1.0, 0.0, 0.0]);
        assert_eq!(sweep_body(&grid, body, from, to), sweep_body_plainly(&grid, body, from, to));
    });
}
