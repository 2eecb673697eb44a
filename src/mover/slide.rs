//! The main loop of a move: cast to a contact, and aim the rest of the motion by what was met.
//!
//! | Met                       | The rest of the motion                                     |
//! | ------------------------- | ---------------------------------------------------------- |
//! | A floor                   | Keeps its sideways part, and follows the floor             |
//! | A face along an axis      | Loses its part on that axis                                |
//! | Anything, from a floor    | Loses its sideways part, unless the body steps up          |
//! | Another slanted surface   | Is projected along it, but never gains height by that      |

use std::ops::ControlFlow::{self, Break, Continue};

use super::route::{LegKind, Route};
use super::{Mover, Request};
use crate::vector::{dot, length, magnitude, minus, moved, with};
use crate::world::Cast;
use crate::{Contact, Move, Surface};

/// A body that has got no farther in this many legs in a row is stuck in a corner.
const MOST_STALLS: u32 = 8;

/// Whether the body has more motion left.
pub(super) type Flow = ControlFlow<()>;

impl<const D: usize> Mover<'_, D> {
    /// Extends the route until the body is at its target, or can go no farther.
    pub(super) fn slide(&self, route: &mut Route<D>) {
        let mut stalls = 0;
        while !self.has_given_up() {
            let before = route.position();
            let flow = if route.is_on_floor { self.follow(route) } else { self.fly(route) };
            if flow.is_break() && (self.skin == 0.0 || self.look_ahead(route).is_break()) {
                return;
            }
            let has_moved = magnitude(minus(route.position(), before)) > self.tolerance;
            stalls = if has_moved { 0 } else { stalls + 1 };
            if stalls > MOST_STALLS {
                return self.stop_in_corner(route);
            }
        }
    }

    /// One leg through the air, or along a wall.
    fn fly(&self, route: &mut Route<D>) -> Flow {
        let kind = route.next;
        let mut cast = self.cast(route.position(), route.target);
        if cast.hit.is_none() && self.skin > 0.0 {
            cast = self.slope_within_skin(route, &cast).unwrap_or(cast);
        }
        match &cast.hit {
            None => {
                route.go(kind, &cast, cast.reached, None);
                Break(())
            }
            Some(hit) if hit.is_floor() => self.land(route, kind, &cast),
            Some(_) => self.meet_wall(route, kind, &cast),
        }
    }

    /// Stops or turns the body at the wall or ceiling that a cast has hit.
    pub(super) fn meet_wall(&self, route: &mut Route<D>, kind: LegKind, cast: &Cast<D>) -> Flow {
        let Some(hit) = &cast.hit else { return Break(()) };
        let contact = hit.contact;
        let is_turned = contact.is_slanted() && !route.is_on_floor;
        // A slope, or a ceiling over a floor, can block only the sideways motion in the plane.
        let is_sideways =
            contact.is_slanted() || (route.is_on_floor && contact.face.axis() == self.vertical());
        let axis =
            if is_sideways { usize::from(self.vertical() == 0) } else { contact.face.axis() };
        let end = self.back_from_wall(route, kind, cast, axis);
        let is_new = self.is_new_wall(route, cast, &contact);
        route.go(kind, cast, end, is_new.then_some(contact));
        route.result.blocked[self.vertical()] |= self.rises && contact.surface == Surface::Ceiling;

        let rest = minus(route.target, if self.skin > 0.0 { end } else { cast.reached });
        let is_pushed_up =
            self.height(contact.normal) > 0.0 && route.heading[axis] * contact.normal[axis] < 0.0;
        let is_stopped =
            !is_turned || (self.has_floors && is_pushed_up && self.height(rest) <= 0.0);
        if is_stopped {
            (route.target[axis], route.heading[axis]) = (end[axis], 0.0);
        }
        if is_stopped && (axis != self.vertical() || !self.has_floors) {
            route.result.blocked[axis] |= !is_turned || !self.falls;
            route.note_wall(axis, cast, is_new);
            if self.step_up(route, axis, cast) {
                return Continue(());
            }
        }

        route.next = if is_turned { LegKind::Deflect } else { LegKind::Slide };
        if is_turned {
            let along = deflected(self, &contact, rest);
            route.target = hit.clear_of(moved(end, along, 1.0), self.tolerance);
            if magnitude(along) <= self.stance(0.0).nudge {
                route.target = end;
                route.sliding_on = Some(contact);
                self.stop_head_on(route, rest);
                return Break(());
            }
        }
        let previous = route.sliding_on.replace(contact);
        if route.is_on_floor || route.target == end {
            return Break(());
        }
        if previous.is_some_and(|previous| self.is_cornered(route, &previous, &contact)) {
            self.stop_in_corner(route);
            return Break(());
        }
        Continue(())
    }

    /// Whether sliding along a second surface would take the body backward, or into the first.
    fn is_cornered(&self, route: &Route<D>, first: &Contact<D>, second: &Contact<D>) -> bool {
        if !first.is_slanted() && !second.is_slanted() || self.are_parallel(first, second) {
            return false;
        }
        let rest = minus(route.target, route.position());
        // Under gravity, a body that has been stopped sideways may still slide back down a slope.
        let wanted = if self.has_floors { route.heading } else { minus(self.to, self.from) };
        let is_backward = dot(rest, wanted) <= 0.0 || (self.rises && self.height(rest) < 0.0);
        let closing = -dot(rest, first.normal) / length(rest);
        // The body may be past the first surface's end by now, and only a cast can tell.
        let is_closed = || {
            let reach = (self.skin + 4.0 * self.tolerance) / closing.max(1.0 / 64.0);
            let cast =
                self.cast(route.position(), moved(route.position(), rest, reach / length(rest)));
            cast.hit.is_some_and(|hit| self.are_parallel(&hit.contact, first))
        };
        is_backward || (closing > 0.0 && is_closed())
    }

    /// Ends the move against a slope that leaves none of the `rest` of the motion.
    fn stop_head_on(&self, route: &mut Route<D>, rest: [f64; D]) {
        for axis in (0..D).filter(|&axis| axis != self.vertical() || !self.has_floors) {
            route.result.blocked[axis] |= rest[axis].abs() > self.tolerance;
        }
    }

    /// Ends the move between two surfaces. If they stop a fall, the body is wedged, and can jump.
    fn stop_in_corner(&self, route: &mut Route<D>) {
        for axis in 0..D {
            let is_sideways = axis != self.vertical() || !self.has_floors;
            route.result.blocked[axis] |= is_sideways && self.from[axis] != self.to[axis];
        }
        if self.falls && self.height(route.target) < self.height(route.position()) {
            (route.result.grounded, route.result.blocked[self.vertical()]) = (true, true);
        }
        (route.target, route.heading) = (route.position(), [0.0; D]);
    }
}

/// What is left of a motion or a velocity that meets a surface other than a floor.
fn deflected<const D: usize>(
    request: &Request<D>,
    wall: &Contact<D>,
    motion: [f64; D],
) -> [f64; D] {
    let (normal, vertical) = (wall.normal, request.vertical());
    let projected = |motion: [f64; D]| moved(motion, normal, -dot(motion, normal));
    let (level, upright) =
        (with(motion, vertical, 0.0), with([0.0; D], vertical, motion[vertical]));
    let is_steep_slope = request.has_floors && request.height(normal) > 0.0;
    if !is_steep_slope || dot(level, normal) >= 0.0 {
        return projected(motion);
    }
    // Pushing into a steep slope must neither lift the body nor slow its fall.
    if request.height(motion) <= 0.0 {
        return projected(upright);
    }
    let outward = with(normal, vertical, 0.0);
    moved(motion, outward, -dot(motion, normal) / dot(outward, outward))
}

/// What a move's contacts leave of a velocity.
pub(super) fn cut_velocity<const D: usize>(
    request: &Request<D>,
    moved: &Move<D>,
    mut velocity: [f64; D],
) -> [f64; D] {
    let mut stopped = moved.blocked;
    for contact in &moved.contacts {
        let stops_rise = contact.surface == Surface::Ceiling && request.rises;
        if contact.surface == Surface::Floor || stops_rise {
            (velocity[request.vertical()], stopped[request.vertical()]) = (0.0, true);
        } else if dot(velocity, contact.normal) < 0.0 {
            velocity = deflected(request, contact, velocity);
        }
    }
    std::array::from_fn(|axis| if stopped[axis] { 0.0 } else { velocity[axis] + 0.0 })
}
