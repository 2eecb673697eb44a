//! Chains of sweeps and moves, each from where the last ended, never leave a sealed room.
//!
//! A room's wall is the cells at one taxicab distance from its centre. They touch only at corners
//! and edges, so it is all pinches, and beyond it is open space.

use std::array::from_fn;

use gridsweep::{Body, MoveOptions, Sweep, move_body, sweep_point};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::FACES;
use crate::common::random::{Dice, for_all, in_2d_and_3d};
use crate::common::rational::{read, tolerance_for};
use crate::common::scenes::{nudged, tiles};
use crate::common::world::{Cell, World, cells_between, part};

const RADIUS: i32 = 6;
const FRAMES: u32 = 500;

#[derive(Clone, Debug)]
struct Room<const D: usize> {
    centre: Cell<D>,
    tile: [f64; D],
    seed: u32,
}

fn rooms<const D: usize>() -> impl Strategy<Value = Room<D>> {
    // At 3 or -3 some pinches lie on the lines through zero.
    let centre = from_fn(|_| select(vec![0, 0, 3, -3, 1000, -1_000_000_007]));
    (centre, tiles(&[1.0, 16.0, 30.0, 0.1, 1.0 / 3.0, 1e-6, 1e6]), any::<u32>())
        .prop_map(|(centre, tile, seed)| Room { centre, tile, seed })
}

impl<const D: usize> Room<D> {
    fn distance(&self, cell: Cell<D>) -> i32 {
        (0..D).map(|axis| (cell[axis] - self.centre[axis]).abs()).sum()
    }

    /// The wall, and scattered solids that leave the middle free.
    fn world(&self, dice: &mut Dice) -> World<D> {
        let cells = cells_between(self.centre.map(|k| k - RADIUS), self.centre.map(|k| k + RADIUS));
        let solids = cells.filter(|&cell| {
            let in_the_middle = (0..D).all(|axis| (cell[axis] - self.centre[axis]).abs() <= 1);
            self.distance(cell) == RADIUS || (!in_the_middle && dice.below(8) == 0)
        });
        World { tile: self.tile, ..World::of(1.0, solids) }
    }

    fn middle(&self) -> [f64; D] {
        from_fn(|axis| (f64::from(self.centre[axis]) + 0.5) * self.tile[axis])
    }

    /// At or through a corner, or off at a speed from a crawl to a million tiles a frame.
    fn target(&self, dice: &mut Dice, from: [f64; D]) -> [f64; D] {
        let at_a_corner = dice.below(2) == 0;
        let speed = dice.pick(&[1e-110, 1e-15, 1e-3, 0.3, 1.0, 3.0, 50.0, 1e6]);
        let beyond = dice.pick(&[0.0, 0.0, 1.0]);
        from_fn(|axis| match dice.below(5) {
            0 => from[axis],
            _ if at_a_corner => {
                let line = (from[axis] / self.tile[axis]).round() + dice.below(5) as f64 - 2.0;
                let x = line * self.tile[axis];
                nudged(x + beyond * (x - from[axis]), dice.pick(&[0, 0, 0, 0, -1, 1]))
            }
            _ => from[axis] + (dice.fraction() * 2.0 - 1.0) * speed * self.tile[axis],
        })
    }

    fn holds_point(&self, world: &World<D>, point: [f64; D]) -> bool {
        let cells = world.empty_cells_holding(point);
        !cells.is_empty() && cells.iter().all(|&cell| self.distance(cell) < RADIUS)
    }

    fn holds_body(&self, world: &World<D>, body: Body<D>, position: [f64; D]) -> bool {
        match body {
            Body::Points(points) => {
                points.iter().all(|&offset| self.holds_point(world, part(position, offset)))
            }
            Body::Box { min, max } => world
                .cells_overlapped(part(position, min), part(position, max))
                .all(|cell| !world.is_solid(cell) && self.distance(cell) < RADIUS),
            _ => unreachable!(),
        }
    }
}

fn chain_sweeps<const D: usize>(room: Room<D>) {
    let mut dice = Dice(room.seed);
    let world = room.world(&mut dice);
    let (grid, mut from, mut hits) = (world.grid(), room.middle(), 0);
    for _ in 0..FRAMES {
        let to = room.target(&mut dice, from);
        let sweep = sweep_point(&grid, from, to).unwrap();
        let safe = room.holds_point(&world, sweep.position()) && !world.is_pinch(sweep.position());
        assert!(safe, "{from:?} to {to:?} gave {sweep:?}");
        hits += u32::from(matches!(sweep, Sweep::Hit { .. }));
        from = sweep.position();
    }
    assert!((1..FRAMES).contains(&hits));
}

fn rattle<const D: usize>(room: Room<D>) {
    let mut dice = Dice(room.seed);
    let world = room.world(&mut dice);
    let mut offset = |sizes: &[f64]| room.tile.map(|tile| tile * dice.pick(sizes));
    let (min, max) = (offset(&[0.0, -0.5, -0.3, -1.0]), offset(&[0.5, 1.0, 0.7, 0.01]));
    let points = [min, max, offset(&[0.0, 1.0, -1.0]), offset(&[0.0, 0.1, -0.5])];
    let body = match dice.below(8) {
        count @ 0..4 => Body::Points(&points[..=count]),
        _ => Body::Box { min, max },
    };
    let up = dice.pick(&FACES[..2 * D]);
    let options = MoveOptions::default()
        .up(up)
        .skin(room.tile[0] * dice.pick(&[0.0, 0.0, 1e-9, 0.01, 0.5]))
        .step_height(room.tile[up.axis()] * dice.pick(&[0.0, 1.0, 2.5]))
        .recover(dice.pick(&[0.0, MoveOptions::AUTOMATIC]));

    let (grid, mut from, mut free_frames) = (world.grid(), room.middle(), 0);
    for _ in 0..FRAMES {
        let to = room.target(&mut dice, from);
        let moved = move_body(&grid, body, from, to, options).unwrap();
        let story = || format!("{body:?} from {from:?} to {to:?} with {options:?} gave {moved:?}");
        assert!(!moved.inside && room.holds_body(&world, body, moved.position), "{}", story());
        for contact in &moved.contacts {
            let normal = contact.face.normal::<D>();
            let across = from_fn(|axis| contact.cell[axis] + normal[axis] as i32);
            assert!(world.is_solid(contact.cell) && !world.is_solid(across), "{}", story());
        }
        let mut tolerance = tolerance_for(&[from, to, room.tile]);
        if matches!(body, Body::Points(_)) && options.recover != 0.0 {
            // Points keep clear of a pinch by a few roundings of an `f32`.
            let largest = moved.position.iter().fold(0.0, |most, x| x.abs().max(most));
            tolerance += 4.0 * f64::from(f32::EPSILON) * largest;
        }
        for axis in (0..D).filter(|&axis| axis != up.axis() || options.step_height == 0.0) {
            let (x, a, b) = (moved.position[axis], from[axis], read(to[axis]));
            assert!((a.min(b) - tolerance..=a.max(b) + tolerance).contains(&x), "{}", story());
            if matches!(body, Body::Box { .. }) && !moved.blocked[axis] {
                assert_eq!(x, b, "{}", story());
            }
        }
        free_frames += u32::from(moved.position != from);
        from = moved.position;
    }
    assert!(free_frames > 0, "{body:?} is stuck");
}

in_2d_and_3d! {
    a_chain_of_sweeps_never_leaks: 200, rooms::<D>(), chain_sweeps;
    a_rattled_body_never_escapes_or_overlaps: 150, rooms::<D>(), rattle;
}

#[test]
#[ignore = "10 million frames: run it with --release"]
fn long_rattle() {
    for_all(5_000_000 / FRAMES, rooms::<2>(), rattle);
    for_all(5_000_000 / FRAMES, rooms::<3>(), rattle);
}
