//! Moving a body: a chain of sweeps, each aimed by what stopped the one before.
//!
//! [`slide`] is the main loop, and hands over to [`floor`] while the body is on one. Every change
//! of position is an exact sweep, so no aim, however it is rounded, can take a body through a wall.

mod floor;
mod options;
mod route;
mod skin;
mod slide;
mod step_up;

pub use options::MoveOptions;
pub use route::{Leg, LegKind, Surface};

use std::cell::Cell;

use super::geometry::{Point, Rect, dot, magnitude, minus, moved};
use super::scene::Scene;
use super::sweep::{Hit, Part, Run};
use super::{Move, Terrain, push_out};
use crate::domain::{SMALLEST, between, max, min};
use crate::{Body, Error};
use options::sine_of_degrees;
use route::Route;

/// The accuracy of returned coordinates, relative to the largest input.
const TOLERANCE: f64 = 1e-12;
/// Storing a position as `f32` moves it by less than this share of it, even measured up a slope.
const F32_ROUNDING: f64 = 4.0 * f32::EPSILON as f64;
/// A move is refused after this many sweeps of a box or of single points. Following a floor takes
/// two for each edge.
const MOST_SWEEPS: i32 = 1 << 22;
/// The page traces a move on every frame of a drag, so it gives up sooner.
const MOST_TRACED_SWEEPS: i32 = 1 << 17;
const MOST_TRACED_WORK: i64 = 1 << 23;

/// How finely a move can place a body, which depends on the size of its numbers.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    pub tolerance: f64,
    /// A few roundings of the largest coordinate.
    pub hair: f64,
}

impl Precision {
    #[inline(always)]
    pub fn of(terrain: &Terrain, path: &Rect, extent: &Rect) -> Self {
        let tile = terrain.tile_size().map_or(0.0, magnitude);
        let largest = max(max(path.magnitude(), extent.magnitude()), tile);
        Self { tolerance: TOLERANCE * largest, hair: 4.0 * max(f64::EPSILON * largest, SMALLEST) }
    }
}

/// A body in a terrain, with checked options.
struct Mover<'a> {
    scene: Scene<'a>,
    body: Body<'a, 2>,
    /// A box around all of the body's offsets.
    extent: Rect,
    /// A unit vector, or zero in a top-down game, where nothing is a floor.
    up: Point,
    vertical: usize,
    sideways: usize,
    options: MoveOptions,
    /// The sine of `max_slope`.
    steepest: f64,
    tolerance: f64,
    hair: f64,
    /// The positions at which all of the body is in the domain.
    room: Rect,
    from: Point,
    to: Point,
    sweeps_left: Cell<i32>,
}

/// Moves a body, and records its legs if given a list for them.
#[inline(never)]
pub(super) fn move_body(
    terrain: &Terrain,
    body: Body<'_, 2>,
    from: Point,
    to: Point,
    options: MoveOptions,
    legs: Option<&mut Vec<Leg>>,
) -> Result<Move, Error> {
    let options = options.checked(&terrain.limit)?;
    let (body, from, to) = body.checked_within(&terrain.limit, from, to)?;
    let mut mover = Mover::new(terrain, body, from, to, options);
    let mut route = Route::new(from, legs.is_some());
    if legs.is_some() {
        mover.sweeps_left.set(MOST_TRACED_SWEEPS);
        mover.scene.work_left.set(MOST_TRACED_WORK);
    }
    let inside = !mover.recover(&mut route)?;
    if !inside {
        mover.from = route.position;
        mover.set_out(&mut route);
        mover.slide(&mut route, to);
        mover.snap(&mut route);
        route = mover.step_up(&route).unwrap_or(route);
    }
    if mover.sweeps_left.get() < 0 || mover.scene.work_left.get() < 0 {
        return Err(Error::TooManySweeps);
    }
    let Route { position, contacts, blocked, grounded, .. } = route;
    if let Some(legs) = legs {
        *legs = route.legs.unwrap_or_default();
    }
    Ok(Move { position, contacts, blocked, grounded, inside })
}

impl<'a> Mover<'a> {
    fn new(
        terrain: &'a Terrain,
        body: Body<'a, 2>,
        from: Point,
        to: Point,
        options: MoveOptions,
    ) -> Self {
        let (path, limit) = (Rect::around(&[from, to]), terrain.limit);
        let extent = Part::all(&body).fold(Rect::EMPTY, |all, part| all.union(&part.0));
        let tile = terrain.tile_size().map_or(0.0, magnitude);
        let Precision { tolerance, hair } = Precision::of(terrain, &path, &extent);
        let spare = |axis: usize| max((limit[axis] - extent.magnitude()) * (1.0 - TOLERANCE), 0.0);
        let room = Rect::at([0.0; 2]).grown([spare(0), spare(1)]).union(&path);
        let vertical = options.up.map_or(1, |up| up.axis());

        // Most moves stay within this area, so its edges are looked up only once.
        let mut reach = [options.skin + options.recover + 64.0 * tolerance; 2];
        reach[vertical] += max(options.snap, 1.25 * (to[1 - vertical] - from[1 - vertical]).abs());
        let positions = path.grown(reach).intersection(&room);
        let area = Rect {
            low: moved(positions.low, extent.low, 1.0),
            high: moved(positions.high, extent.high, 1.0),
        };
        let mut scene = Scene::new(terrain, options.filter);
        if magnitude(minus(to, from)) <= 4.0 * max(tile, magnitude(minus(extent.high, extent.low)))
        {
            scene.list_edges_in(area);
        }

        let up = options.up.map_or([0.0; 2], |up| up.normal());
        let (sideways, steepest) = (1 - vertical, sine_of_degrees(options.max_slope));
        Self {
            scene,
            body,
            extent,
            up,
            vertical,
            sideways,
            options,
            steepest,
            tolerance,
            hair,
            room,
            from,
            to,
            sweeps_left: Cell::new(MOST_SWEEPS),
        }
    }

    fn height(&self, point: Point) -> f64 {
        dot(point, self.up)
    }

    fn is_asked_to_rise(&self) -> bool {
        self.height(self.to) > self.height(self.from)
    }

    fn run(&self, from: Point, target: Point) -> Run {
        if self.sweeps_left.get() < 0 {
            // A body that neither moves nor meets anything soon ends every loop.
            return Run { from, target, reached: from, hit: None };
        }
        let parts = if let Body::Points(points) = self.body { points.len() as i32 } else { 1 };
        self.sweeps_left.set(self.sweeps_left.get() - parts);
        let within = |axis: usize| between(target[axis], self.room.low[axis], self.room.high[axis]);
        self.scene.run(&self.body, from, [within(0), within(1)], self.vertical)
    }

    fn surface(&self, hit: &Hit) -> Surface {
        let upward = self.height(hit.normal);
        if upward <= 0.0 {
            return if upward == 0.0 { Surface::Wall } else { Surface::Ceiling };
        }
        // A slope that is meant to be `max_slope` exactly can exceed it by the rounding of its ends.
        let excess = hit.normal[self.sideways].abs() - self.steepest;
        let length = magnitude(minus(hit.edge.ends[1], hit.edge.ends[0]));
        if excess * length <= self.tolerance { Surface::Floor } else { Surface::Steep }
    }

    fn is_floor(&self, hit: &Hit) -> bool {
        self.surface(hit) == Surface::Floor
    }

    /// Takes the body out of a solid, as far as `recover` allows. Returns whether it is free now.
    fn recover(&self, route: &mut Route) -> Result<bool, Error> {
        let reach = self.options.recover;
        if self.scene.solid_around(&self.body, self.from).is_some() {
            let free = if reach > 0.0 {
                push_out::nearest(&self.scene, &self.body, self.from, reach)?
            } else {
                None
            };
            let Some(free) = free else { return Ok(false) };
            route.jump_to(free);
        }
        // Nothing is ever inside a one-way shape, so a body that rounding has sunk into one would fall
        // through. It is put back on top, but from no deeper than rounding can explain.
        if reach > 0.0 && self.scene.terrain.has_one_way_shapes && !self.is_asked_to_rise() {
            let depth = min(reach, F32_ROUNDING * magnitude(route.position));
            let above = self.run(route.position, moved(route.position, self.up, depth)).reached;
            let down = self.run(above, route.position);
            if down.hit.is_some_and(|hit| hit.edge.one_way().is_some()) {
                route.jump_to(down.reached);
            }
        }
        Ok(true)
    }
}
