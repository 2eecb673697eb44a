//! Climbing a ledge: rise beside it, go on, and settle.
//!
//! ```text
//!                 slide
//!               ┌───────┐ settle
//!          rise │   ╱▓▓▓▓▓▓
//!   from ───────┘  ╱▓▓▓▓▓▓▓
//!   ▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓
//! ```
//!
//! The world names the places that may be the ledge's top, the lowest first. One is a ledge if the
//! body, raised to its height, can get over it and does not come down on more of the same slope. A
//! slow body takes several frames over a bevel, so its height counts from the floor at the bevel's foot.

use super::Mover;
use super::route::{Climb, LegKind, Route, Wall};
use crate::Face;
use crate::body::{part, position_touching};
use crate::domain::{flush, max, min};
use crate::vector::{moved, with};
use crate::world::{Cast, Ledge, LedgeSearch};

/// A way over a ledge.
struct Step<const D: usize> {
    /// The body's position when it has risen.
    top: [f64; D],
    /// From there to just over the ledge, and then down onto it.
    across: Cast<D>,
    down: Cast<D>,
}

impl<const D: usize> Mover<'_, D> {
    fn may_step(&self, axis: usize) -> bool {
        self.has_floors && self.most_steps > 0 && self.from[axis] != self.to[axis]
    }

    /// 1 or -1: the way that the body is asked to go on an axis.
    pub(super) fn direction(&self, axis: usize) -> f64 {
        1f64.copysign(self.to[axis] - self.from[axis])
    }

    /// Coordinates are rounded, so a cast that is meant to get past one goes a little farther.
    fn past(&self, axis: usize, coordinate: f64) -> f64 {
        let tile = self.domain.tile_size[axis];
        // The tolerance follows the largest axis, so on one with far smaller tiles it can span many.
        let depth =
            if tile > 0.0 { min(4.0 * self.tolerance, tile / 2.0) } else { 4.0 * self.tolerance };
        flush(coordinate + self.direction(axis) * depth)
    }

    /// The coordinate at which a body that was `blocked` on an axis is just over a ledge.
    pub(super) fn past_ledge(&self, axis: usize, ledge: &Ledge, blocked: &Cast<D>) -> f64 {
        // Getting past something nearer than the wall would gain nothing.
        let is_nearer = (ledge.front - blocked.reached[axis]) * self.direction(axis) < 0.0;
        self.past(axis, if is_nearer { blocked.reached[axis] } else { ledge.front })
    }

    /// [`Self::step_up`] for a wall that the body met before it landed.
    pub(super) fn step_up_after_landing(
        &self,
        route: &mut Route<D>,
        axis: usize,
        wall: Wall,
    ) -> bool {
        if !self.may_step(axis) {
            return false;
        }
        let here = route.position();
        let push = self.cast(here, self.beside(route, here, axis, self.past(axis, wall.touching)));
        if push.hit.is_some() && !push.hits_floor() {
            return self.step_up(route, axis, &push);
        }
        if let Some(leg) = route.leg_to(wall) {
            leg.climb = Some(Climb::InMidAir);
        }
        false
    }

    /// Takes the body over the wall that has `blocked` it on an axis, and returns whether it could.
    pub(super) fn step_up(&self, route: &mut Route<D>, axis: usize, blocked: &Cast<D>) -> bool {
        let Some(wall) = route.walls[axis].filter(|_| self.may_step(axis)) else { return false };
        let step = self.find_step(route, axis, blocked);
        if let Some(leg) = route.leg_to(wall) {
            leg.climb = Some(*step.as_ref().err().unwrap_or(&Climb::Climbed));
        }
        step.map(|step| self.take_step(route, axis, wall, &step)).is_ok()
    }

    /// The height of the body's lowest part at a position.
    fn sole(&self, position: [f64; D]) -> f64 {
        part(position[self.vertical()], self.foot()) * self.up.sign() as f64
    }

    /// The body's position on the floor that a step would start from.
    fn foot_of_wall(&self, route: &Route<D>, blocked: &Cast<D>) -> Option<[f64; D]> {
        if self.rises && !route.is_on_floor {
            return None;
        }
        if let Some(floor) = self.floor_within(route.position(), self.slack()) {
            return Some(floor.reached);
        }
        blocked.hit.filter(|hit| self.height(hit.contact.normal) > 0.0)?;
        // A slope takes a share of the fall, and a gentle one takes the most.
        let share = max(self.steepest * self.steepest, 1.0 / 256.0);
        let trial = self.trial_fall(blocked.reached, 2.0 * self.step_height / share);
        trial.is_on_floor.then(|| trial.position())
    }

    fn find_step(
        &self,
        route: &Route<D>,
        axis: usize,
        blocked: &Cast<D>,
    ) -> Result<Step<D>, Climb> {
        if route.steps == self.most_steps {
            return Err(Climb::AlreadyRose);
        }
        let no_floor = if route.floor.is_some() { Climb::OffTheFloor } else { Climb::NotGrounded };
        let ground = self.foot_of_wall(route, blocked).ok_or(no_floor)?;
        let flattest = max(self.steepest, 1.0 / 64.0);
        let mut search = LedgeSearch {
            body: &self.body,
            up: self.up,
            facing: Face::opposing(axis, self.direction(axis) as i64),
            blocked: *blocked,
            above: self.sole(blocked.reached),
            highest: self.sole(ground) + self.step_height + self.tolerance,
            depth: (self.step_height + self.tolerance) / flattest,
            steepest: self.steepest,
            skin: self.skin,
            tolerance: self.tolerance,
        };
        let mut lifted = route.position();
        while let Some(ledge) = self.world.next_ledge(&search).filter(|_| !self.has_given_up()) {
            search.above = ledge.height;
            let line = ledge.height * self.up.sign() as f64 + 0.0;
            let level = with(
                lifted,
                self.vertical(),
                position_touching(line, self.foot(), -self.up.sign()),
            );
            if self.height(level) > self.height(lifted) {
                let rise = self.cast(lifted, level);
                if rise.hit.is_some() || rise.target != level {
                    return Err(Climb::Ceiling);
                }
                lifted = rise.reached;
            }
            let with_skin = with(
                lifted,
                self.vertical(),
                moved(level, self.up.normal(), self.skin)[self.vertical()],
            );
            let is_higher = self.height(with_skin) > self.height(lifted);
            let top = if is_higher { self.cast(lifted, with_skin).reached } else { lifted };
            let mut over = with(top, axis, self.past_ledge(axis, &ledge, blocked));
            if let Some(other) = self.axis_round_an_edge(axis, blocked) {
                over[other] = self.past(other, blocked.reached[other]);
            }
            let across = self.cast(top, over);
            if across.hit.is_some() && !across.hits_floor() {
                search.blocked = across;
                continue;
            }
            let down = if across.hit.is_some() {
                across
            } else {
                self.look_down(across.reached, self.skin + self.step_height)
            };
            let slope_goes_on = down.hit.is_some_and(|hit| {
                !hit.is_floor() && hit.contact.normal[axis] * self.direction(axis) < 0.0
            });
            if !slope_goes_on {
                return Ok(Step { top, across, down });
            }
        }
        Err(Climb::TooHigh)
    }

    /// In 3D, a body may meet only a wall's upright edge. Straight ahead it would get past that at any
    /// height, so it must try the other sideways axis with it, which this returns.
    fn axis_round_an_edge(&self, axis: usize, blocked: &Cast<D>) -> Option<usize> {
        let other = self.sideways().find(|&other| other != axis)?;
        let here = blocked.reached;
        let is_oblique = blocked.from[other] != blocked.target[other] && !self.body.is_round();
        let is_clear_ahead =
            || self.cast(here, with(here, axis, self.past(axis, here[axis]))).hit.is_none();
        (is_oblique && is_clear_ahead()).then_some(other)
    }

    fn take_step(&self, route: &mut Route<D>, axis: usize, wall: Wall, step: &Step<D>) {
        // On the path taken, the ledge's side did not stop the body.
        if let Some(index) = wall.contact {
            route.result.contacts.remove(index);
            for later in route.walls.iter_mut().flatten().filter_map(|wall| wall.contact.as_mut()) {
                *later -= usize::from(*later > index);
            }
        }
        if let Some(leg) = route.leg_to(wall) {
            leg.contact = None;
        }
        (route.walls[axis], route.result.blocked[axis], route.sliding_on) = (None, false, None);
        (route.target[axis], route.heading[axis]) =
            (self.to[axis], self.to[axis] - self.from[axis]);
        route.result.grounded = true;
        route.result.blocked[self.vertical()] |= self.falls;
        route.steps += 1;
        route.stepped_from = Some(self.height(route.position()));

        route.go_to(LegKind::Rise, step.top);
        route.origin[self.vertical()] = step.top[self.vertical()];
        _ = self.go_on_level(route, LegKind::Slide);
        let gets_over = (self.to[axis] - step.across.reached[axis]) * self.direction(axis) > 0.0;
        if gets_over && step.across.hits_floor() {
            _ = self.land(route, LegKind::Settle, &step.across);
        } else if gets_over
            && step.down.hits_floor()
            && self.drop_of(&step.down) <= self.skin + 16.0 * self.tolerance
        {
            route.go(LegKind::Slide, &step.across, step.across.reached, None);
            _ = self.land(route, LegKind::Settle, &step.down);
        }
    }

    /// Lets a body that has stepped up down again, straight down, so that it stays on a bevel.
    pub(super) fn settle(&self, route: &mut Route<D>) {
        let Some(before) = route.stepped_from else { return };
        let (here, lowest) = (route.position(), min(before, self.height(self.to)));
        let fall = |from| self.look_down(from, max(self.height(from) - lowest, 0.0) + self.skin);
        let mut down = fall(here);
        // A round body that is over a ledge by only a rounding is put beside it, and falls on.
        if down.hit.is_some_and(|hit| self.height(hit.contact.normal) == 0.0) {
            down = Cast { from: here, ..fall(down.reached) };
        }
        if down.hits_floor() {
            _ = self.land(route, LegKind::Settle, &down);
            return;
        }
        let height = max(self.height(down.reached) + self.skin, lowest);
        let end = if down.hit.is_some() && self.skin == 0.0 {
            down.reached
        } else {
            self.cast(here, self.at_height(here, min(height, self.height(here)))).reached
        };
        route.go(LegKind::Settle, &Cast { hit: None, ..down }, end, None);
    }
}
