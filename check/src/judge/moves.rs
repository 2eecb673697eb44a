//! What must hold of any move, whoever made it: a routine that is being checked, or a game that
//! wrote a log.
//!
//! Sound movers end in different places, and more so on slopes: some slow down uphill, some slide,
//! some leave the ground downhill, and some snap to it. So no rule here knows one right position.
//! `frames` has the rules that take several moves.

use std::array::from_fn;

use serde::Serialize;

use super::route::Route;
use super::walls::{Found, Mover, Passage, Walls};
use crate::case::{Point, Segment, Serial};
use crate::cells::with;
use crate::measure::{Rect, direction};
use crate::tolerance::steepest_slope;
use crate::verdict::{Kind, Verdict};

/// In tiles: how far a game with slopes may lift a body onto a floor, and pull it down to one.
pub const HIGHEST_STEP: f64 = 0.5;
const DEEPEST_SNAP: f64 = 1.0;
/// In tiles: many games help a body onto a platform that it has all but cleared.
const FORGIVEN_POP: f64 = 0.25;

/// One move, and what became of it.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(bound = "Point<D>: Serial")]
pub struct Frame<const D: usize> {
    pub from: Point<D>,
    /// Where it was aimed, which a log may not say.
    pub to: Option<Point<D>>,
    pub end: Point<D>,
    pub grounded: Option<bool>,
}

impl<const D: usize> Frame<D> {
    pub(crate) fn aim(&self) -> Point<D> {
        self.to.unwrap_or(self.end)
    }

    pub(crate) fn path(&self) -> Segment<D> {
        [self.from, self.aim()]
    }

    /// The motion that was asked for.
    pub(crate) fn asked(&self) -> Point<D> {
        direction(self.path())
    }

    /// The bounds of a box with these offsets where the move began, was aimed and ended.
    pub(crate) fn covered_by(&self, body: Rect<D>) -> Rect<D> {
        body.swept(Rect::around([self.from, self.aim(), self.end]).ends())
    }

    /// How far the end lies outside the move on each axis, with its sign.
    pub(crate) fn excess(&self) -> Point<D> {
        let Rect { low, high } = Rect::around(self.path());
        from_fn(|axis| self.end[axis] - self.end[axis].clamp(low[axis], high[axis]))
    }
}

/// A body in a world, with the tolerances that its mover is allowed there.
#[derive(Clone)]
pub struct Referee<'a, const D: usize> {
    pub walls: &'a dyn Walls<D>,
    pub mover: Mover<D>,
    pub tile: Point<D>,
    /// Where grid line 0 lies.
    pub grid_origin: Point<D>,
    /// The sign of y in a fall.
    pub down: f64,
    /// The largest error that rounding explains.
    pub slack: f64,
    /// How far into a wall the body may be.
    pub give: f64,
    /// How far from its proper place the body may stop.
    pub skin: f64,
    /// How far above its move a route may lead.
    pub step: f64,
    /// Whether the mover knows slopes, and so may climb, slide and snap.
    pub follows_slopes: bool,
    /// Whether it stands on slopes by the middle of its bottom edge.
    pub by_feet: bool,
}

impl<const D: usize> Referee<'_, D> {
    pub fn lowered(&self, position: Point<D>, by: f64) -> Point<D> {
        with(position, 1, position[1] + self.down * by)
    }

    /// How far slopes may carry the body up or down in this move.
    pub fn climb(&self, frame: Frame<D>) -> f64 {
        if self.follows_slopes { frame.asked()[0].abs() * steepest_slope(self.tile) } else { 0.0 }
    }

    /// How deep in a platform a body may start, and be put on top of it without a fault.
    pub fn forgiven_pop(&self, frame: Frame<D>) -> f64 {
        self.skin.max(FORGIVEN_POP * self.tile[1]) + self.climb(frame)
    }

    /// Whether the body may have met a slope in this move, or snapped to one.
    pub fn is_near_slope(&self, frame: Frame<D>) -> bool {
        let mut area = frame.covered_by(self.mover.extent());
        area.extend(1, self.down * (self.sunk_corners() + DEEPEST_SNAP * self.tile[1]));
        self.follows_slopes && self.walls.has_slope_in(area.grown(self.skin), self.tile, self.down)
    }

    /// How deep in a slope the corners of a box may be while its feet are on it.
    pub fn sunk_corners(&self) -> f64 {
        let half_width = self.mover.extent().size()[0] / 2.0;
        if self.by_feet { half_width * steepest_slope(self.tile) } else { 0.0 }
    }

    /// The middle of the edge that looks in the direction of `sign` in y, drawn in by the give.
    fn middle_of(&self, sign: f64) -> Point<D> {
        let extent = self.mover.shrunk(self.give, self.slack).0.extent();
        with(extent.centre(), 1, extent.front(1, sign))
    }

    /// The middles of the top and the bottom edge.
    pub fn spine(&self) -> Mover<D> {
        Mover::Points(vec![self.middle_of(-self.down), self.middle_of(self.down)])
    }

    /// The part of a box that is clear of any slope that its feet are on.
    fn shoulders(&self) -> Option<Mover<D>> {
        let mut rect = self.mover.extent();
        rect.cut(1, self.down, self.sunk_corners() + self.skin);
        (rect.size()[1] > 4.0 * self.give).then_some(Mover::Box(rect.ends()))
    }

    /// Whether the move ends in the open, and a free route leads there. Platforms stop nothing.
    pub fn route(&self, frame: Frame<D>) -> Found<Route> {
        if !(self.by_feet && self.is_near_slope(frame)) {
            return self.find_route(&self.mover, self.give, frame, true);
        }
        let still = Frame { from: frame.end, to: None, ..frame };
        match self.shoulders().map(|upper| self.find_route(&upper, self.give, still, true)) {
            Some(Ok(Route::EndsInside)) => Ok(Route::EndsInside),
            _ => self.find_route(&self.spine(), self.give, frame, true),
        }
    }

    /// Whether every route passes through a one-way platform from the side that stops.
    pub fn falls_through(&self, frame: Frame<D>) -> Found<bool> {
        let feet = || Mover::Points(vec![self.middle_of(self.down)]);
        let mover = if self.by_feet { feet() } else { self.mover.clone() };
        let error = if self.by_feet { self.slack } else { self.give };
        let route = |drop| self.find_route(&mover, error, frame, drop);
        Ok(self.walls.is_terrain() && route(false)? == Route::Closed && route(true)? == Route::Open)
    }

    /// What the body meets within `depth` below: where it is, and then a skin to each side.
    fn ground(&self, at: Point<D>, depth: f64, drop: bool) -> impl Iterator<Item = Passage> {
        let (mover, blur) = self.mover.shrunk(self.give, self.slack);
        let aside = (0..D).filter(|&axis| axis != 1).flat_map(move |axis| {
            [-1.0, 1.0].map(|sign| with(at, axis, at[axis] + sign * (self.skin + self.give)))
        });
        std::iter::once(at).chain(aside).map(move |at| {
            let path = [-blur, depth + self.give].map(|by| self.lowered(at, by));
            self.walls.sweep(&mover, path, drop).unwrap_or(Passage::Clear)
        })
    }

    /// Whether a floor may be within `depth` below the body, if only under its very edge.
    pub fn may_be_on_floor(&self, at: Point<D>, depth: f64, drop: bool) -> bool {
        let mut ground = self.ground(at, depth, drop);
        ground.next() != Some(Passage::Clear) || ground.any(|met| matches!(met, Passage::Hit(_)))
    }

    /// Whether the body is on a floor by anyone's account: within a skin of it, and not at its edge.
    pub fn is_on_floor(&self, at: Point<D>) -> bool {
        self.ground(at, self.skin, false).all(|met| met != Passage::Clear)
    }

    fn is_on_platform(&self, at: Point<D>) -> bool {
        self.may_be_on_floor(at, self.skin, false) && !self.may_be_on_floor(at, self.skin, true)
    }

    /// The body was partly through a platform, and is put on top of it.
    pub fn popped(&self, frame: Frame<D>) -> Option<Verdict<D>> {
        let lift = -self.down * frame.excess()[1];
        (lift > self.forgiven_pop(frame) && self.is_on_platform(frame.end))
            .then(|| Kind::Pops.by(lift).on(1))
    }

    /// The body ends outside its move, by more than `leeway` and than slopes explain.
    pub fn thrown(&self, frame: Frame<D>, leeway: f64) -> Option<Verdict<D>> {
        let excess = frame.excess();
        if excess.iter().all(|by| by.abs() <= leeway) {
            return None;
        }
        let is_lifted = excess[1] * self.down < 0.0;
        let mut allowed = [leeway; D];
        if self.follows_slopes {
            let fall = self.down * frame.asked()[1];
            let slide = if self.is_near_slope(frame) { fall.abs() } else { 0.0 };
            allowed[0] += slide;
            allowed[1] += self.climb(frame) + slide * steepest_slope(self.tile);
            // A body that is stepped up as it jumps goes on rising from there.
            if self.may_be_on_floor(frame.end, self.skin + (-fall).max(0.0), false) {
                allowed[1] += self.tile[1] * if is_lifted { HIGHEST_STEP } else { DEEPEST_SNAP };
            }
        }
        if is_lifted && self.is_on_platform(frame.end) {
            allowed[1] = allowed[1].max(self.forgiven_pop(frame));
        }
        let axis = (0..D).find(|&axis| excess[axis].abs() > allowed[axis])?;
        Some(Kind::Thrown.by(excess[axis].abs()).on(axis))
    }
}
