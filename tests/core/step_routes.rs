//! The route of a move with a step height, leg by leg, in random worlds. What the body stands on
//! and leans against is read from the cells, without the code under test.

use std::array::from_fn;
use std::cell::Cell;

use gridsweep::internals::page::{Climb, Leg, LegKind, trace_move};
use gridsweep::{Body, Face, Grid, Move, MoveOptions, move_body};
use proptest::prelude::*;

use crate::common::FACES;
use crate::common::random::{Dice, for_all};
use crate::common::world::{World, cells_between, part, shifted};

/// Far below any distance in these scenes, and far above their rounding.
const SLIGHT: f64 = 1e-9;

fn traced<const D: usize>(
    grid: &Grid<D>,
    body: Body<D>,
    path: [[f64; D]; 2],
    options: MoveOptions,
) -> (Move<D>, Vec<Leg<D>>) {
    let traced = trace_move(grid, body, path, options).unwrap().unwrap();
    (traced.result, traced.legs.into_iter().map(|traced| traced.leg).collect())
}

struct Setup<const D: usize> {
    world: World<D>,
    corners: [[f64; D]; 2],
    as_points: bool,
    up: Face,
    skin: f64,
    step_height: f64,
}

impl<const D: usize> Setup<D> {
    fn random(dice: &mut Dice) -> Self {
        let (tile, density) = (dice.pick(&[1.0, 16.0, 0.1]), dice.pick(&[0.1, 0.25]));
        let solids = cells_between([-4; D], [4; D]).filter(|_| dice.fraction() < density);
        let solids: Vec<_> = solids.chain([[-4; D], [4; D]]).collect();
        let half: [f64; D] = from_fn(|_| dice.pick(&[0.25, 0.375, 0.625]) * tile);
        Self {
            world: World::of(tile, solids),
            corners: [half.map(|x| -x), half],
            as_points: dice.below(3) == 0,
            up: dice.pick(&FACES[..2 * D]),
            skin: dice.pick(&[0.0, 0.0, 0.01]) * tile,
            step_height: dice.pick(&[0.5, 1.0, 2.0]) * tile,
        }
    }

    fn height(&self, position: [f64; D]) -> f64 {
        position[self.up.axis()] * self.up.normal::<D>()[self.up.axis()]
    }

    /// Whether a solid is in the way of a push from `position` into `face`, just past the skin.
    fn is_against(&self, position: [f64; D], face: Face) -> bool {
        let (world, axis, mut pushed) = (&self.world, face.axis(), position);
        pushed[axis] -= face.normal::<D>()[axis] * (self.skin + SLIGHT);
        let is_stopped = |offset: &[f64; D]| {
            let ahead = world.spans_holding(axis, pushed[axis] + offset[axis])[0];
            let cells = world.empty_cells_holding(part(position, *offset));
            cells.into_iter().all(|cell| world.is_solid(shifted(cell, axis, ahead - cell[axis])))
        };
        let [low, high] = self.corners.map(|corner| part(pushed, corner));
        match self.as_points {
            true => self.corners.iter().any(is_stopped),
            false => world.cells_overlapped(low, high).any(|cell| world.is_solid(cell)),
        }
    }

    fn assert_rise(&self, legs: &[Leg<D>], index: usize) {
        let Leg { from, end, .. } = legs[index];
        let risen = self.height(end) - self.height(from);
        assert!(risen > 0.0 && risen <= self.step_height + self.skin + SLIGHT, "rises by {risen}");
        assert!(
            (0..D).all(|axis| axis == self.up.axis() || (end[axis] - from[axis]).abs() < SLIGHT)
        );

        let before = &legs[..index];
        assert!(before.iter().any(|leg| leg.contact.is_some_and(|at| at.face == self.up)));
        assert!(self.is_against(from, self.up), "rises from mid-air");
        assert_eq!(before.iter().filter(|leg| leg.climb == Some(Climb::Climbed)).count(), 1);
        let sideways = FACES[..2 * D].iter().filter(|face| face.axis() != self.up.axis());
        let mut ledges = sideways.filter(|&&face| self.is_against(from, face));
        assert!(ledges.any(|&face| !self.is_against(end, face)), "rises at no ledge");
    }

    /// Returns whether the body stepped up.
    fn assert_route(&self, from: [f64; D], to: [f64; D]) -> bool {
        let [min, max] = self.corners;
        let body =
            if self.as_points { Body::Points(&self.corners) } else { Body::Box { min, max } };
        let (grid, options) =
            (self.world.grid(), MoveOptions::default().up(self.up).skin(self.skin));
        let options = options.recover(0.0).snap(0.0).step_height(0.0);
        let (moved, legs) = traced(&grid, body, [from, to], options.step_height(self.step_height));
        let end = legs.iter().fold(from, |position, leg| {
            assert_eq!(leg.from, position, "the legs do not join: {legs:?}");
            leg.end
        });
        assert_eq!(end, moved.position);

        let rises: Vec<_> = (0..legs.len()).filter(|&at| legs[at].kind == LegKind::Rise).collect();
        match rises[..] {
            [] => assert_eq!(moved, move_body(&grid, body, from, to, options).unwrap()),
            [index] => self.assert_rise(&legs, index),
            _ => panic!("rises more than once: {legs:?}"),
        }
        for leg in &legs {
            let is_wall = leg.contact.is_some_and(|at| at.face.axis() != self.up.axis());
            assert_eq!(is_wall, leg.climb.is_some_and(|climb| climb != Climb::Climbed));
            let drop = self.height(leg.from) - self.height(leg.end);
            assert!(leg.kind != LegKind::Settle || drop > -SLIGHT, "settles upwards");
        }
        !rises.is_empty()
    }
}

fn assert_routes<const D: usize>() {
    let steps = Cell::new(0);
    for_all(400, any::<u32>(), |seed| {
        let mut dice = Dice(seed);
        let setup = Setup::<D>::random(&mut dice);
        for _ in 0..30 {
            let [from, to] =
                [(); 2].map(|()| setup.world.tile.map(|tile| (dice.fraction() * 8.0 - 4.0) * tile));
            steps.set(steps.get() + u32::from(setup.assert_route(from, to)));
        }
    });
    assert!(steps.get() > 100, "only {} moves stepped up", steps.get());
}

#[test]
fn a_rise_goes_up_from_a_floor_at_a_ledge_in_2d() {
    assert_routes::<2>();
}

#[test]
fn a_rise_goes_up_from_a_floor_at_a_ledge_in_3d() {
    assert_routes::<3>();
}

#[test]
fn a_wall_that_is_not_climbed_says_why() {
    // With y down: a floor with a gap, a ledge and a higher one, and two tiles in the air.
    let floor = cells_between([0, 0], [9, 0]).filter(|&[x, _]| x != 5);
    let others = [[2, -1], [3, -1], [3, -2], [1, -5], [6, -1], [8, -1], [7, -2]];
    let grid = World::of(1.0, floor.chain(others)).grid();
    let body = Body::Box { min: [0.0, -0.5], max: [0.5, 0.0] };
    use Climb::*;
    for (from, to, step_height, climbs) in [
        ([1.0, 0.0], [2.0, 0.5], 1.0, &[Climbed][..]),
        ([1.0, 0.0], [4.0, 0.5], 1.0, &[Climbed, AlreadyRose]),
        ([1.0, 0.0], [2.0, 0.5], 0.0, &[]),
        ([1.0, 0.0], [2.0, 0.0], 1.0, &[Climbed]),
        ([1.0, -0.5], [2.0, -0.25], 1.0, &[NotGrounded]),
        ([0.4, -4.5], [9.0, 1.0], 1.0, &[InMidAir]),
        ([4.25, 0.0], [7.0, 0.5], 1.0, &[OffTheFloor]),
        ([1.0, 0.0], [2.0, 0.5], 0.5, &[TooHigh]),
        ([7.25, 0.0], [9.0, 0.5], 1.0, &[Ceiling]),
    ] {
        let options = MoveOptions::default().step_height(step_height);
        let legs = traced(&grid, body, [from, to], options).1;
        assert_eq!(Vec::from_iter(legs.iter().filter_map(|leg| leg.climb)), climbs, "{from:?}");
    }
}
