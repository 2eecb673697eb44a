//! `overlaps`, `push_out` and `recover`, against trying every cell and every place to rest.

use std::array::from_fn;
use std::cmp::Ordering;
use std::collections::BTreeSet;

use gridsweep::{Body, Error, Grid, MoveOptions, Outside, Queries};
use num_traits::Zero;
use proptest::prelude::*;
use proptest::sample::select;

use crate::bodies::{boxes, meshes, scaled};
use crate::common::random::{Dice, in_2d_and_3d};
use crate::common::rational::{Exact, exact, read, rounded, tolerance_for};
use crate::common::scenes::*;
use crate::common::world::{Cell, World, cells_between, part};
use crate::views::view_of;

/// The solid cells that a body is in, from the rules.
fn cells_in<const D: usize>(
    world: &World<D>,
    body: Body<'_, D>,
    at: [f64; D],
) -> BTreeSet<Cell<D>> {
    match body {
        Body::Box { min, max } => world
            .cells_overlapped(part(at, min), part(at, max))
            .filter(|&cell| world.is_solid(cell))
            .collect(),
        _ => points(body, at)
            .filter(|&point| world.empty_cells_holding(point).is_empty())
            .flat_map(|point| world.cells_holding(point))
            .collect(),
    }
}

fn points<const D: usize>(body: Body<'_, D>, at: [f64; D]) -> impl Iterator<Item = [f64; D]> {
    let offsets = if let Body::Points(offsets) = body { offsets } else { &[] };
    offsets.iter().map(move |&offset| part(at, offset))
}

fn is_safe<const D: usize>(world: &World<D>, body: Body<'_, D>, at: [f64; D]) -> bool {
    cells_in(world, body, at).is_empty() && !points(body, at).any(|point| world.is_pinch(point))
}

fn distance<const D: usize>(a: [f64; D], b: [f64; D]) -> f64 {
    let square = |axis: usize| (exact(a[axis]) - exact(b[axis])).pow(2);
    rounded(&(0..D).fold(Exact::zero(), |sum, axis| sum + square(axis))).sqrt()
}

/// The nearest position keeps each coordinate, or has some part on a grid line there. All such
/// positions are tried, and those a rounding away from them.
fn nearest_by_trying<const D: usize>(
    world: &World<D>,
    body: Body<'_, D>,
    offsets: &[[f64; D]],
    at: [f64; D],
    reach: f64,
) -> Option<f64> {
    let choices: [Vec<f64>; D] = from_fn(|axis| {
        let mut choices = vec![at[axis]];
        for offset in offsets {
            let near = world.spans_holding(axis, at[axis] + offset[axis])[0];
            let resting = (near - 2..=near + 3).map(|k| world.line(axis, k) - offset[axis]);
            let ulps = if D == 2 { -1..=1 } else { 0..=0 };
            choices.extend(resting.flat_map(|x| ulps.clone().map(move |ulps| nudged(x, ulps))));
        }
        choices.retain(|x| (x - at[axis]).abs() <= reach);
        choices.sort_by(f64::total_cmp);
        choices.dedup();
        choices
    });
    let roughly = |to: &[f64; D]| (0..D).map(|axis| (to[axis] - at[axis]).powi(2)).sum::<f64>();
    cells_between::<D>([0; D], from_fn(|axis| choices[axis].len() as i32 - 1))
        .map(|picks| from_fn(|axis| choices[axis][picks[axis] as usize]))
        .filter(|&position| is_safe(world, body, position))
        .min_by(|a, b| roughly(a).total_cmp(&roughly(b)))
        .map(|position| distance(position, at))
}

fn check<const D: usize>(scene: &Scene<D>, body: Body<'_, D>, offsets: &[[f64; D]], reach: f64) {
    let (world, at, to) = (&scene.world, scene.from.map(read), scene.to);
    let (grid, view) = (world.grid(), view_of(world));
    let reach = reach * world.tile.into_iter().fold(f64::INFINITY, f64::min);

    let mut wanted = Vec::from_iter(cells_in(world, body, at));
    wanted.sort_by(|a, b| a.iter().rev().cmp(b.iter().rev()));
    let overlaps = grid.overlaps(body, at).unwrap();
    assert_eq!(Vec::from_iter(overlaps.iter().map(|overlap| overlap.cell)), wanted);
    assert_eq!(view.overlaps(body, at), Ok(overlaps));

    let pushed = grid.push_out(body, at, reach).unwrap();
    assert_eq!(view.push_out(body, at, reach), Ok(pushed));
    let tolerance = tolerance_for(&[at, world.tile]);
    let best = nearest_by_trying(world, body, offsets, at, reach);
    match pushed {
        _ if wanted.is_empty() => assert_eq!(pushed, Some(at)),
        Some(position) => {
            assert!(is_safe(world, body, position), "{position:?} is not safe");
            let moved = distance(position, at);
            assert!(
                moved <= best.unwrap_or(reach).min(reach) + tolerance,
                "{position:?} is not the nearest"
            );
        }
        None => assert!(best.is_none_or(|best| best > reach - tolerance), "one is {best:?} away"),
    }

    // A level move stays level. Whether any other rises or falls is told from where it was asked.
    let (start, options) = (pushed.unwrap_or(at), MoveOptions::default().recover(reach));
    let (way, mut target) = (read(to[1]).partial_cmp(&read(at[1])), to);
    if way == Some(Ordering::Equal) {
        target[1] = start[1];
    }
    if read(target[1]).partial_cmp(&read(start[1])) == way {
        let from_free = grid.move_body(body, start, target, options);
        assert_eq!(grid.move_body(body, at, to, options), from_free);
    }
}

fn reaches() -> impl Strategy<Value = f64> {
    select(&[0.0, 1e-6, 0.5, 1.0, 1.9, 1.9][..])
}

in_2d_and_3d! {
    of_boxes: 3000, (mixed_scenes::<D>(), boxes(), reaches()), |(scene, corners, reach)| {
        let corners = scaled(corners, &scene);
        check(&scene, Body::boxed(corners[0], corners[1]), &corners, reach);
    };
    of_points: 1500, (mixed_scenes::<D>(), meshes(), reaches()), |(scene, offsets, reach)| {
        let offsets = scaled(offsets, &scene);
        check(&scene, Body::Points(&offsets), &offsets, reach);
    };
}

#[test]
fn a_body_whose_position_is_stored_as_f32_never_sticks() {
    let mut dice = Dice(1);
    let mut stuck_without = 0;
    for _ in 0..1000 {
        let tile = dice.pick(&[0.1, 1.0, 16.0, 30.0]);
        let room =
            Grid::builder([9, 9]).tile_size([tile; 2]).outside(Outside::Solid).build().unwrap();
        let body = Body::boxed([0.0; 2], from_fn(|_| (0.2 + dice.fraction()) * tile));
        let options = MoveOptions::default();
        let cornered = room.move_body(body, [tile; 2], [99.0 * tile; 2], options).unwrap().position;
        let stored = cornered.map(|x| x as f32);
        let to = [stored[0] - tile as f32, stored[1] + tile as f32];
        stuck_without +=
            u32::from(room.move_body(body, stored, to, options.recover(0.0)).unwrap().inside);
        let moved = room.move_body(body, stored, to, options).unwrap();
        assert!(moved.grounded && !moved.inside && moved.position[0] == f64::from(to[0]));
    }
    assert!(stuck_without > 300);
}

/// Where `line − offset` does not fit the gap, but a neighbouring number does.
#[test]
fn a_box_finds_any_position_that_fits_a_gap_of_its_own_width() {
    let mut dice = Dice(2);
    let mut awkward = 0;
    for _ in 0..4000 {
        let (tile, gap) = (dice.pick(&[0.1, 0.7, 1.0 / 3.0]), dice.below(9) as i32 - 4);
        let world = World::of(tile, [[gap - 1, 0], [gap + 1, 0]]);
        let left = (dice.fraction() - 0.5) * 8.0 * tile;
        let body = Body::boxed([left, 0.0], [left + tile, tile]);
        let neat = world.line(0, gap) - left;
        if let Some(ulps) = [0, 1, -1, 2, -2, 4, -4]
            .into_iter()
            .find(|&n| is_safe(&world, body, [nudged(neat, n), 0.0]))
        {
            awkward += u32::from(ulps != 0);
            let pushed =
                world.grid().push_out(body, [neat + tile / 99.0, 0.0], tile / 9.0).unwrap();
            assert!(pushed.is_some_and(|position| is_safe(&world, body, position)));
        }
    }
    assert!(awkward > 10, "only {awkward} cases were awkward");
}

#[test]
fn equally_near_positions_go_to_the_default_up() {
    let square = Body::boxed([0.25; 2], [0.75; 2]);
    assert_eq!(
        (|cell: [i32; 2]| cell == [0; 2]).push_out(square, [0.0; 2], 1.0),
        Ok(Some([0.0, -0.75]))
    );
    let cube = Body::boxed([0.25; 3], [0.75; 3]);
    assert_eq!(
        (|cell: [i32; 3]| cell == [0; 3]).push_out(cube, [0.0; 3], 1.0),
        Ok(Some([0.0, 0.75, 0.0]))
    );
}

#[test]
fn a_body_far_outside_a_walled_grid_is_pushed_in_without_a_long_search() {
    let room = Grid::builder([4; 3]).outside(Outside::Solid).build().unwrap();
    let cube = Body::boxed([0.0; 3], [1.0; 3]);
    assert_eq!(room.push_out(cube, [-1e8, 1.5, 1e8], 1e100), Ok(Some([0.0, 1.5, 3.0])));
    assert_eq!(room.push_out(Body::boxed([0.0; 3], [5.0; 3]), [0.0; 3], 1e100), Ok(None));
}

#[test]
fn refusals() {
    let (grid, dot) = (Grid::builder([1, 1]).build().unwrap(), Body::Points(&[[0.0; 2]]));
    assert_eq!(grid.push_out(dot, [0.0; 2], -1.0), Err(Error::Negative("reach")));
    assert_eq!(grid.push_out(dot, [0.0; 2], f64::INFINITY), Err(Error::NotFinite("reach")));
    assert_eq!(grid.overlaps(dot, [f64::NAN; 2]), Err(Error::NotFinite("position")));
    let options = MoveOptions::default().recover(-1.0);
    assert_eq!(grid.move_body(dot, [0.0; 2], [0.0; 2], options), Err(Error::Negative("recover")));
}
