//! Many frames in a row, each from where the last one ended.

use std::array::from_fn;
use std::fmt::Debug;

use gridsweep::terrain::Shape;
use gridsweep::{Body, MoveOptions, Outside, Queries, Sweep};

use crate::levels::{DOT, Hills, Level, of_shapes};
use crate::oracle::{Solid, is_clear};
use crate::random::Dice;
use crate::scenes::{Cells, round_body};
use crate::{for_cases, stored};

const TILES: [f64; 6] = [0.1, 0.32, 1.0, 16.0, 30.0, 100.0 / 3.0];
const FRAMES: u32 = 500;

/// A sealed room, with random solids in it.
struct Room<'a, W, const D: usize> {
    world: &'a W,
    solids: Vec<Solid<D>>,
    tile: f64,
    holds: &'a dyn Fn([f64; D]) -> bool,
    scene: &'a dyn Debug,
}

impl<W: Queries<D>, const D: usize> Room<'_, W, D> {
    /// Throws a body about for [`FRAMES`] frames.
    fn rattle(&self, dice: &mut Dice, body: Body<D>, mut position: [f64; D], bounces: bool) {
        let (tile, as_f32) = (self.tile, dice.below(3) == 0);
        let mut options = MoveOptions::default().max_slope(dice.pick(&[50.0, 50.0, 0.0, 90.0]));
        options =
            dice.pick(&[options, options.top_down()]).skin(dice.pick(&[0.0, 0.0, 0.01]) * tile);
        [options.snap, options.step_height] =
            [(); 2].map(|()| dice.pick(&[0.0, 0.5 * tile, MoveOptions::AUTOMATIC]));
        options.nudge = dice.pick(&[0.0, 0.3 * tile]);
        options.bounce = if bounces { dice.pick(&[1.0, 1.0, 0.5, 0.01]) } else { 0.0 };
        for frame in 1..=FRAMES {
            let (from, fraction) = (stored(position, as_f32), dice.fraction());
            let speed = tile
                * dice.pick(&[
                    0.25,
                    0.25,
                    1e-15,
                    fraction,
                    fraction,
                    fraction,
                    fraction,
                    30.0 * fraction,
                ]);
            let to = from.map(|x| x + dice.pick(&[-2.0, -1.0, 0.0, 1.0, 2.0]) * speed);
            let about = |outcome: &dyn Debug| {
                format!("{body:?} {from:?} {to:?} {options:?} {outcome:?} {:?}", self.scene)
            };
            let moved = self
                .world
                .move_body(body, from, to, options)
                .unwrap_or_else(|error| panic!("{}", about(&error)));
            position = moved.position;
            assert!(!moved.inside && (self.holds)(position), "{}", about(&moved));
            let is_round = matches!(body, Body::Ball { .. } | Body::Capsule { .. });
            if frame % 250 == 0 && is_round {
                assert!(is_clear(&self.solids, body, position), "{}", about(&moved));
            } else {
                assert!(
                    self.world.overlaps(body, position).unwrap().is_empty(),
                    "{}",
                    about(&moved)
                );
            }
        }
    }
}

fn rattle_among_shapes(dice: &mut Dice, bounces: bool) {
    let (tile, first_cell) = (dice.pick(&TILES), dice.pick(&[[0, 0], [-4, -4], [90, -40]]));
    let mut level = Level::random(dice, 8, "#/L7J=bMzkO-rq", [tile; 2], first_cell);
    let post = |k: u32| {
        let (radius, (y, x)) = (2.5 + dice.fraction(), (f64::from(k) * 0.69).sin_cos());
        level.at([4.0 + x * radius, 4.0 + y * radius])
    };
    let posts: Vec<_> = (0..9).map(post).collect();
    level.free.push(Shape::line(posts.iter().copied().chain([posts[0]])));
    let (world, inside) = (level.build(), of_shapes([Shape::polygon(posts)]));
    let (round, boxed) =
        (round_body(dice, tile / 2.0), Body::boxed([-0.25 * tile; 2], [0.3 * tile; 2]));
    let body = dice.pick(&[round, round, round, round, boxed, DOT]);
    let mut starts =
        (0..99).map(|_| level.at([2.8 + 2.4 * dice.fraction(), 2.8 + 2.4 * dice.fraction()]));
    let Some(start) = starts.find(|&at| world.overlaps(body, at).unwrap().is_empty()) else {
        return rattle_among_shapes(dice, bounces);
    };
    // A ball need not cover its position, so its centre counts.
    let holds = |position: [f64; 2]| {
        let center = if let Body::Ball { center, .. } = body { center } else { [0.0; 2] };
        let towards_middle =
            inside.sweep_point(from_fn(|axis| position[axis] + center[axis]), level.at([4.0; 2]));
        matches!(towards_middle, Ok(Sweep::Inside { .. } | Sweep::Hit { t: 0.0, .. }))
    };
    let solids = level.solids(1).into_iter().map(Solid::Outline).collect();
    Room { world: &world, solids, tile, holds: &holds, scene: &level }
        .rattle(dice, body, start, bounces);
}

/// The room's walls are one cell thick, and have open space behind them.
fn rattle_among_cells<const D: usize>(dice: &mut Dice, bounces: bool) {
    let tile = dice.pick(&TILES);
    let mut cells = Cells::<D>::random(dice, 6, tile, -3);
    let all =
        (0..6i32.pow(D as u32)).map(|index| from_fn(|axis| index / 6i32.pow(axis as u32) % 6 - 3));
    cells.solid.extend(all.filter(|cell: &[i32; D]| cell.iter().any(|k| [-3, 2].contains(k))));
    let (world, body) = (cells.grid(Outside::Empty), round_body(dice, tile));
    let mut starts = (0..99).map(|_| from_fn(|_| (3.0 * dice.fraction() - 1.5) * tile));
    let Some(start) = starts.find(|&at| world.overlaps(body, at).unwrap().is_empty()) else {
        return rattle_among_cells::<D>(dice, bounces);
    };
    let holds = |position: [f64; D]| position.iter().all(|x| x.abs() < 2.5 * tile);
    Room { world: &world, solids: cells.solids(), tile, holds: &holds, scene: &cells }
        .rattle(dice, body, start, bounces);
}

fn rattle(frames: u32, bounces: bool) {
    for_cases(frames / FRAMES, |dice| match dice.below(4) {
        0 => rattle_among_cells::<2>(dice, bounces),
        1 => rattle_among_cells::<3>(dice, bounces),
        _ => rattle_among_shapes(dice, bounces),
    });
}

#[test]
fn nothing_bounces_out_of_a_sealed_room() {
    rattle(50_000, true);
}

#[test]
fn nothing_slides_or_is_nudged_out_of_a_sealed_room() {
    rattle(50_000, false);
}

#[test]
#[ignore = "takes minutes"]
fn nothing_bounces_out_of_a_sealed_room_in_ten_million_frames() {
    rattle(10_000_000, true);
}

/// Walks a capsule to and fro over hills for [`FRAMES`] frames, with a rest now and then.
fn walk(dice: &mut Dice, as_f32: bool) {
    let (tile, is_one_way) = (dice.pick(&TILES), dice.below(3) == 0);
    let first_cell = dice.pick(&[[0, 0], [-12, -6], [300, 20]]);
    let hills = Hills::random(dice, 24, tile, first_cell, is_one_way);
    let (world, radius) = (&hills.terrain, dice.pick(&[0.1, 0.3, 0.5, 0.8]) * tile);
    let body = Body::capsule([0.0, -tile], [0.0; 2], radius);
    let (options, fall) = (MoveOptions::default(), dice.pick(&[0.0, 0.001, 0.01, 0.3]) * tile);
    let mut position = world
        .move_body(body, hills.at([12.0, 0.0]), hills.at([12.0, 10.0]), options)
        .unwrap()
        .position;
    let (mut speed, fraction) = (0.0, dice.fraction());
    for _ in 0..FRAMES {
        if dice.below(30) == 0 {
            speed = dice.pick(&[-1.0, 1.0])
                * dice.pick(&[0.0, 0.01, 0.125, 0.25, fraction, 2.5])
                * tile;
        }
        let from = stored(position, as_f32);
        if !(hills.at([2.0; 2])[0]..hills.at([22.0; 2])[0]).contains(&(from[0] + speed)) {
            speed = -speed;
        }
        let to = [from[0] + speed, from[1] + fall];
        let moved = world.move_body(body, from, to, options).unwrap();
        position = moved.position;
        // The ground is just under it, by the hills' own heights and not by any query.
        let gap = |step: i32| {
            let x = position[0] + radius * f64::from(step) / 16.0;
            crate::distance(position, [x, hills.top_between(x, x)]) / radius - 1.0
        };
        let is_above = position[1] < hills.top_between(position[0], position[0]);
        let least = (-16..=16).map(gap).fold(f64::MAX, f64::min);
        let below = world.sweep_body(body, position, [position[0], position[1] + tile]);
        let is_on_ground = moved.grounded
            && is_above
            && (-1e-9..0.05).contains(&least)
            && matches!(below, Ok(Sweep::Hit { t: ..1e-7, .. }));
        let is_full_speed = (position[0] - to[0]).abs() <= 1e-9 * tile;
        assert!(
            is_on_ground && is_full_speed,
            "{tile} {is_one_way} {body:?} {from:?} {to:?} {least} {moved:?} {below:?}"
        );
    }
}

#[test]
fn a_capsule_never_stalls_on_hills_or_leaves_them() {
    for as_f32 in [false, true] {
        for_cases(40_000 / FRAMES, |dice| walk(dice, as_f32));
    }
}

#[test]
#[ignore = "takes a while"]
fn a_capsule_never_stalls_on_hills_or_leaves_them_in_a_million_frames() {
    for as_f32 in [false, true] {
        for_cases(1_000_000 / FRAMES, |dice| walk(dice, as_f32));
    }
}
