//! The loop of any platformer, in pixels at 60 frames a second. y points down.

use gridsweep::{Body, Move, MoveOptions, Queries};

use crate::Point;
use crate::random::Dice;

pub const PLAYER: Body<2> = Body::Box { min: [-6.0, -14.0], max: [6.0, 0.0] };
pub const CORNERS: Body<2> = Body::Points(&[[-6.0, 0.0], [6.0, 0.0], [-6.0, -14.0], [6.0, -14.0]]);
const FRAME: f64 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub body: Body<'static, 2>,
    pub options: MoveOptions,
    pub as_f32: bool,
    /// Whether it takes its fall speed from the result's `velocity`, and not from `blocked`.
    pub uses_velocity: bool,
    pub gravity: f64,
    pub fastest_fall: f64,
    pub position: Point,
    pub fall: f64,
}

/// One frame: where the body was, where it was asked to go, and what came of it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub from: Point,
    pub to: Point,
    pub moved: Move<2>,
}

impl Game {
    pub fn new(body: Body<'static, 2>, position: Point) -> Self {
        let options = MoveOptions::default();
        Self {
            body,
            options,
            as_f32: false,
            uses_velocity: false,
            gravity: 900.0,
            fastest_fall: 600.0,
            position,
            fall: 0.0,
        }
    }

    /// Any of the ways in which games are written. Most set no option.
    pub fn any(dice: &mut Dice, position: Point) -> Self {
        let game = Self::new(dice.pick(&[PLAYER, PLAYER, CORNERS]), position);
        Self {
            options: game.options.skin(dice.pick(&[0.0, 0.0, 0.0, 0.05, 0.5])),
            as_f32: dice.below(2) == 0,
            uses_velocity: dice.below(3) == 0,
            gravity: dice.pick(&[300.0, 900.0, 2000.0]),
            fastest_fall: dice.pick(&[90.0, 600.0]),
            ..game
        }
    }

    pub fn frame(&mut self, world: &impl Queries<2>, run: f64) -> Frame {
        self.fall = (self.fall + self.gravity * FRAME).min(self.fastest_fall);
        let (from, velocity) = (self.position, [run, self.fall]);
        let to = [0, 1].map(|axis| from[axis] + velocity[axis] * FRAME);
        let moved = world.move_body(self.body, from, to, self.options.velocity(velocity)).unwrap();
        self.position = moved.position.map(|x| if self.as_f32 { f64::from(x as f32) } else { x });
        if self.uses_velocity {
            self.fall = moved.velocity.unwrap()[1];
        } else if moved.blocked[1] {
            self.fall = 0.0;
        }
        Frame { from, to, moved }
    }

    pub fn hold(&mut self, world: &impl Queries<2>, run: f64, frames: usize) -> Vec<Frame> {
        (0..frames).map(|_| self.frame(world, run)).collect()
    }
}
