//! `step_height`, in a side view that is turned to face every way.

use std::array::from_fn;

use gridsweep::{Body, Face, Grid, Move, MoveOptions, move_body};

use crate::common::FACES;
use crate::common::rational::assert_near;
use crate::common::world::{World, cells_between};

/// Places a side view, in tiles forward and upward, in a world.
#[derive(Clone, Copy, Debug)]
struct Stage<const D: usize> {
    up: Face,
    forward: Face,
    tile: f64,
    as_points: bool,
}

impl<const D: usize> Stage<D> {
    fn all() -> Vec<Self> {
        let mut stages = Vec::new();
        for &up in &FACES[..2 * D] {
            for &forward in FACES[..2 * D].iter().filter(|face| face.axis() != up.axis()) {
                for tile in [1.0, 16.0, 0.1, 1.0 / 3.0, 0.7, 1e-6, 1e6] {
                    stages.extend([false, true].map(|as_points| Self {
                        up,
                        forward,
                        tile,
                        as_points,
                    }));
                }
            }
        }
        stages
    }

    /// `across` is the coordinate on the third axis, if there is one.
    fn turn(&self, [ahead, height]: [f64; 2], across: f64) -> [f64; D] {
        let (forward, up) = (self.forward.normal::<D>(), self.up.normal::<D>());
        from_fn(|a| if forward[a] == up[a] { across } else { ahead * forward[a] + height * up[a] })
    }

    /// Spots are shifted from zero, where grid lines are less regular.
    fn place(&self, [ahead, height]: [f64; 2]) -> [f64; D] {
        self.turn([ahead + 3.0, height + 6.0], 0.5).map(|x| x * self.tile)
    }

    /// Moves a body 0.6 wide and 1.7 high, held by the middle of its feet, over a floor at height 0.
    fn walk(
        &self,
        solids: &[[i32; 2]],
        [from, to]: [[f64; 2]; 2],
        step: f64,
        skin: f64,
    ) -> Move<D> {
        let solids = cells_between([-2, -1], [9, -1]).chain(solids.iter().copied()).map(|cell| {
            self.place(cell.map(|k| f64::from(k) + 0.5)).map(|x| (x / self.tile).floor() as i32)
        });
        let offset = |spot, across| self.turn(spot, across).map(|x| x * self.tile);
        let (a, b) = (offset([-0.3, 0.0], -0.3), offset([0.3, 1.7], 0.3));
        let points = [a, b, offset([0.3, 0.0], 0.0), offset([0.3, 0.8], 0.0)];
        let (min, max) = (from_fn(|i| a[i].min(b[i])), from_fn(|i| a[i].max(b[i])));
        let body = if self.as_points { Body::Points(&points) } else { Body::Box { min, max } };
        let options = MoveOptions::default().up(self.up);
        let options = options.step_height(step * self.tile).skin(skin * self.tile);
        let grid = World::of(self.tile, solids).grid();
        move_body(&grid, body, self.place(from), self.place(to), options).unwrap()
    }
}

struct Case {
    solids: &'static [[i32; 2]],
    path: [[f64; 2]; 2],
    step_height: f64,
    skin: f64,
    end: [f64; 2],
    blocked: bool,
    grounded: bool,
}

const ONTO_A_LEDGE: Case = Case {
    solids: &[[2, 0], [3, 0]],
    path: [[0.5, 0.0], [3.0, -0.1]],
    step_height: 1.0,
    skin: 0.0,
    end: [3.0, 1.0],
    blocked: false,
    grounded: true,
};
const STOPPED: Case = Case { end: [1.7, 0.0], blocked: true, ..ONTO_A_LEDGE };

impl Case {
    fn check(&self) {
        self.check_in::<2>();
        self.check_in::<3>();
    }

    fn check_in<const D: usize>(&self) {
        for stage in Stage::<D>::all() {
            let moved = stage.walk(self.solids, self.path, self.step_height, self.skin);
            let flags = (moved.blocked[stage.forward.axis()], moved.grounded, moved.inside);
            assert_eq!(flags, (self.blocked, self.grounded, false), "{stage:?} gave {moved:?}");
            assert_near(moved.position, stage.place(self.end), 1e-11 * stage.tile);
        }
    }
}

#[test]
fn a_ledge_of_exactly_the_step_height_is_climbed() {
    ONTO_A_LEDGE.check();
}

#[test]
fn a_higher_ledge_is_a_wall() {
    Case { step_height: 0.999, ..STOPPED }.check();
    Case { solids: &[[2, 0], [2, 1]], ..STOPPED }.check();
}

#[test]
fn the_lowest_line_that_lets_the_body_advance_is_taken() {
    Case { solids: &[[2, 0], [3, 0], [2, 3], [3, 3]], step_height: 1e9, ..ONTO_A_LEDGE }.check();
    let solids = &[[2, 0], [2, 1], [3, 1]];
    Case { solids, step_height: 5.0, end: [3.0, 2.0], ..ONTO_A_LEDGE }.check();
}

#[test]
fn a_body_rises_only_once_in_a_move() {
    let (solids, path) = (&[[2, 0], [3, 0], [4, 0], [4, 1]], [[0.5, 0.0], [8.0, -0.1]]);
    Case { solids, path, end: [3.7, 1.0], ..STOPPED }.check();
}

#[test]
fn a_low_ceiling_prevents_the_step() {
    Case { solids: &[[2, 0], [1, 2], [2, 2]], ..STOPPED }.check();
    Case { solids: &[[2, 0], [2, 2]], ..STOPPED }.check();
}

#[test]
fn a_body_in_the_air_does_not_step() {
    Case { path: [[0.5, 0.5], [3.0, 0.4]], end: [1.7, 0.4], grounded: false, ..STOPPED }.check();
}

#[test]
fn a_body_settles_beyond_a_thin_ledge() {
    let path = [[0.5, 0.0], [6.0, -0.1]];
    Case { path, end: [6.0, 0.0], ..ONTO_A_LEDGE }.check();
}

#[test]
fn the_skin_is_kept_above_the_ledge() {
    Case { path: [[0.5, 0.01], [3.0, 0.0]], skin: 0.01, end: [3.0, 1.01], ..ONTO_A_LEDGE }.check();
}

#[test]
fn the_skin_does_not_pass_for_an_advance() {
    let (solids, path) = (&[[2, 0], [2, 1]], [[0.5, 0.01], [3.0, 0.0]]);
    Case { solids, path, skin: 0.01, end: [1.69, 0.01], ..STOPPED }.check();
}

#[test]
fn a_body_that_meets_the_ledge_before_the_floor_steps_too() {
    Case { path: [[1.6, 0.5], [3.0, -0.5]], ..ONTO_A_LEDGE }.check();
}

#[test]
fn a_wall_met_in_mid_air_is_no_ledge() {
    // The body meets the side of a floating tile, drops beneath it, and lands.
    let (solids, path) = (&[[2, 3]], [[1.2, 4.0], [6.0, -1.0]]);
    Case { solids, path, step_height: 9.0, ..STOPPED }.check();
}

#[test]
fn a_body_that_has_slid_off_the_floor_does_not_step() {
    let (solids, path) = (&[[0, 1], [3, 2]], [[0.5, 2.0], [4.0, 1.9]]);
    Case { solids, path, end: [2.7, 2.0], ..STOPPED }.check();
}

#[test]
fn a_step_never_leaves_the_domain() {
    let top = -(1 << 30);
    let grid = Grid::builder([2, 2]).first_cell([0, top]).cells([false, true, true, true]);
    let (grid, y) = (grid.build().unwrap(), f64::from(top));
    let (body, options) = (Body::Box { min: [0.0; 2], max: [1.0; 2] }, MoveOptions::default());
    let moved = move_body(&grid, body, [0.0, y], [1.0, y + 0.5], options.step_height(1.0)).unwrap();
    assert_eq!((moved.position, moved.blocked), ([0.0, y], [true; 2]));
}
