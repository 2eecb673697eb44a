//! The main loop of a move: cast to a contact, and aim the rest of the motion by what was met.
//!
//! | Met                       | The rest of the motion                                     |
//! | ------------------------- | ---------------------------------------------------------- |
//! | A floor                   | Keeps its sideways part, and follows the floor             |
//! | A face along an axis      | Loses its part on that axis                                |
//! | Anything, from a floor    | Loses its sideways part, unless the body steps up          |
//! | Another slanted surface   | Is projected along it, but never gains height by that      |
//!
//! In 3D, a body on a floor keeps what is left of its sideways motion along the wall.

use std::ops::ControlFlow::{self, Break, Continue};

use super::nudge::Intent;
use super::route::{LegKind, Route};
use super::{Mover, Request};
use crate::vector::{dot, length, magnitude, minus, moved, with};
use crate::world::{Cast, Footing, Hit};
use crate::{Contact, Move, Surface};

/// A body that has got no farther in this many legs in a row is stuck in a corner.
const MOST_STALLS: u32 = 8;
/// In 3D, a round floor can rise under an overhang, and squeeze a body along by a rounding in each
/// leg. So there, a leg that is shorter than this share of the radius has got no farther.
const CREEPING: f64 = 1.0 / 4096.0;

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
            let least = match &route.floor {
                Some((Hit { footing: Footing::Round(round), .. }, _)) if D == 3 => {
                    self.tolerance + CREEPING * round.radius
                }
                _ => self.tolerance,
            };
            let has_moved = magnitude(minus(route.position(), before)) > least;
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
        let (contact, intent, vertical) = (hit.contact, Intent::of(route), self.vertical());
        // In 3D, a round wall can look along both sideways axes, and then blocks neither.
        let is_oblique =
            D == 3 && self.has_floors && self.sideways().all(|axis| contact.normal[axis] != 0.0);
        let is_turned = contact.is_slanted() && (!route.is_on_floor || is_oblique);
        // A slope, or a ceiling over a floor, can block only the sideways motion.
        let axis = match route.floor.filter(|_| route.is_on_floor) {
            _ if contact.is_slanted() => self.sideways_axis_into(contact.normal, route.heading),
            Some((floor, _)) if contact.face.axis() == vertical => {
                self.sideways_axis_into(floor.contact.normal, route.heading)
            }
            _ => contact.face.axis(),
        };
        let end = self.back_from_wall(route, kind, cast, axis);
        let is_new = self.is_new_wall(route, cast, &contact);
        route.go(kind, cast, end, is_new.then_some(contact));
        route.result.blocked[self.vertical()] |= self.rises && contact.surface == Surface::Ceiling;

        let mut rest = minus(route.target, if self.skin > 0.0 { end } else { cast.reached });
        let is_pushed_up =
            self.height(contact.normal) > 0.0 && route.heading[axis] * contact.normal[axis] < 0.0;
        let is_held_down =
            route.is_on_floor || (self.has_floors && is_pushed_up && self.height(rest) <= 0.0);
        let is_stopped = !is_turned || is_held_down;
        if is_stopped && !is_oblique {
            (route.target[axis], route.heading[axis]) = (end[axis], 0.0);
        }
        if is_stopped && (axis != vertical || !self.has_floors) {
            route.result.blocked[axis] |= !is_turned || !(self.falls || is_oblique);
            route.note_wall(axis, cast, is_new);
            if self.step_up(route, axis, cast) {
                return Continue(());
            }
            route.walls[axis].take_if(|_| is_oblique);
        }
        if self.nudge > 0.0 && self.nudge_past(route, cast, &intent) {
            return Continue(());
        }

        if is_turned && is_held_down && !is_oblique && self.is_at_foot_of(&contact, end, axis) {
            (route.target[vertical], route.heading[vertical]) = (end[vertical], 0.0);
            (route.result.blocked[axis], route.result.blocked[vertical]) = (true, true);
            (route.result.grounded, route.next) = (true, LegKind::Slide);
            return if route.target == end { Break(()) } else { Continue(()) };
        }

        route.next = if is_turned { LegKind::Deflect } else { LegKind::Slide };
        if is_turned {
            let along = if route.is_on_floor {
                rest[vertical] = 0.0;
                level_along(rest, with(contact.normal, vertical, 0.0))
            } else {
                deflected(self, &contact, rest)
            };
            route.target = hit.clear_of(moved(end, along, 1.0), self.tolerance);
            if magnitude(along) <= self.stance(0.0).nudge {
                route.target = end;
                route.sliding_on = Some(contact);
                self.stop_head_on(route, rest);
                return Break(());
            }
        }
        let previous = route.sliding_on.replace(contact);
        if route.is_on_floor {
            route.target[vertical] = end[vertical];
        }
        match previous {
            _ if route.target == end => Break(()),
            Some(previous) => self.slide_between(route, &previous, &contact),
            None => Continue(()),
        }
    }

    /// The sideways axis on which a motion goes most into a surface.
    pub(super) fn sideways_axis_into(&self, normal: [f64; D], motion: [f64; D]) -> usize {
        let closing =
            |axis: usize| (-motion[axis] * normal[axis], normal[axis].abs(), motion[axis].abs());
        let harder = |best, axis| if closing(axis) > closing(best) { axis } else { best };
        self.sideways().fold(usize::from(self.vertical() == 0), harder)
    }

    /// Ends the move against a slope that leaves none of the `rest` of the motion.
    fn stop_head_on(&self, route: &mut Route<D>, rest: [f64; D]) {
        for axis in (0..D).filter(|&axis| axis != self.vertical() || !self.has_floors) {
            route.result.blocked[axis] |= rest[axis].abs() > self.tolerance;
        }
    }
}

/// What is left of a motion or a velocity that meets a surface other than a floor.
pub(super) fn deflected<const D: usize>(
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
    let outward = with(normal, vertical, 0.0);
    if request.height(motion) > 0.0 {
        return moved(motion, outward, -dot(motion, normal) / dot(outward, outward));
    }
    if D == 2 {
        projected(upright)
    } else {
        moved(projected(upright), level_along(level, outward), 1.0)
    }
}

/// The part of a level motion that is along a wall, which looks `outward` when seen from above.
fn level_along<const D: usize>(motion: [f64; D], outward: [f64; D]) -> [f64; D] {
    let unit = outward.map(|x| x / length(outward));
    moved(motion, unit, -dot(motion, unit))
}

/// What a move's contacts leave of a velocity.
pub(crate) fn cut_velocity<const D: usize>(
    request: &Request<D>,
    moved: &Move<D>,
    mut velocity: [f64; D],
) -> [f64; D] {
    if request.bounce > 0.0 {
        return super::bounce::turn_velocity(request, &moved.contacts, velocity);
    }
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
