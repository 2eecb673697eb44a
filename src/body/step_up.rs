//! Climbing a ledge: rise beside it, slide on, and settle.
//!
//! ```text
//!                 slide
//!               ┌───────┐ settle
//!          rise │  ▓▓▓▓▓▓▓▓
//!   from ───────┘  ▓▓▓▓▓▓▓▓
//!   ▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓
//! ```
//!
//! The body rises only from a place where it is both on the floor and against the ledge. It may
//! have met the two in either order, and may since have slid off either.

use super::rest::position_touching;
use super::slide::{Leg, LegKind, Mover, Route};
use super::{Body, Contact, fast, part};
use crate::Face;
use crate::domain::{FARTHEST_LINE, flush, max};

/// The accuracy of returned coordinates, relative to the largest input. A ledge's height is the
/// difference of two rounded lines, so one meant to be `step_height` can exceed it by this much.
const TOLERANCE: f64 = 1e-12;

/// Whether a body with a step height climbed a wall that it met, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// It climbed.
    Climbed,
    /// The move has no downward motion, so no floor can stop it.
    NoDownwardMotion,
    /// No floor stopped the body in this move.
    NotGrounded,
    /// Where the body is on the floor, it is no longer against the wall.
    InMidAir,
    /// The body met a floor, and has slid off it by the time that it is at the wall.
    OffTheFloor,
    /// No grid line within the step height lets it advance.
    TooHigh,
    /// A ceiling stops it below any line that would let it advance.
    Ceiling,
    /// It has already risen once in this move.
    AlreadyRose,
}

impl<const D: usize> Mover<'_, D> {
    /// The route over the first ledge that the body can climb, or else `plain`, the route without
    /// a step. Each leg that ends at a wall is given its [`Climb`].
    pub fn step_up(&self, mut plain: Route<D>, to: [f64; D]) -> Route<D> {
        let (vertical, from) = (self.up.axis(), plain.legs[0].from);
        let lands = |leg: &Leg<D>| leg.contact.is_some_and(|contact| contact.face == self.up);
        let Some(landing) = plain.legs.iter().position(lands) else {
            let falls = (to[vertical] - from[vertical]) * (self.up.sign() as f64) < 0.0;
            let reason = if falls { Climb::NotGrounded } else { Climb::NoDownwardMotion };
            return self.mark_walls(plain, reason);
        };

        // From the landing on, the end of each leg is a place that the body might rise from.
        for last in landing..plain.legs.len() {
            for wall in 0..=last {
                let Leg { contact, climb, .. } = plain.legs[wall];
                let was_tried_here =
                    climb.is_some() && plain.legs[last - 1].end == plain.legs[last].end;
                let Some(contact) = contact.filter(|at| self.is_wall(at) && !was_tried_here) else {
                    continue;
                };
                let step = Step {
                    mover: self,
                    approach: &plain.legs[..=last],
                    floor: plain.legs[landing].reached[vertical],
                    wall,
                    contact,
                    to,
                    tolerance: self.tolerance(from, to),
                };
                match step.climb() {
                    Ok(route) => return self.mark_walls(route, Climb::AlreadyRose),
                    Err(reason) => plain.legs[wall].climb = climb.or(Some(reason)),
                }
            }
        }
        plain
    }

    fn is_wall(&self, contact: &Contact<D>) -> bool {
        contact.face.axis() != self.up.axis()
    }

    /// Gives `reason` to each leg that ends at a wall and has none yet.
    fn mark_walls(&self, mut route: Route<D>, reason: Climb) -> Route<D> {
        for leg in &mut route.legs {
            if leg.contact.is_some_and(|contact| self.is_wall(&contact)) {
                leg.climb.get_or_insert(reason);
            }
        }
        route
    }

    fn tolerance(&self, from: [f64; D], to: [f64; D]) -> f64 {
        let offsets = match &self.body {
            Body::Points(points) => points,
            Body::Box { min, max } => &[*min, *max][..],
        };
        let inputs = [from, to, self.world.lines.map(|lines| lines.tile)];
        let all = inputs.as_flattened().iter().chain(offsets.as_flattened());
        TOLERANCE * all.fold(0.0, |largest, x| max(largest, x.abs()))
    }

    /// The offset of the body's lowest part.
    fn foot(&self) -> f64 {
        let (axis, upward) = (self.up.axis(), self.up.sign() as f64);
        match self.body {
            Body::Box { min, .. } if upward > 0.0 => min[axis],
            Body::Box { max, .. } => max[axis],
            Body::Points(points) => {
                -upward * points.iter().fold(f64::MIN, |low, at| max(low, -upward * at[axis]))
            }
        }
    }
}

/// One attempt to climb one wall, from the end of `approach`.
struct Step<'a, const D: usize> {
    mover: &'a Mover<'a, D>,
    approach: &'a [Leg<D>],
    /// The body's coordinate on the axis of `up` when it touches the floor.
    floor: f64,
    /// Which leg of `approach` met the wall, and what it met.
    wall: usize,
    contact: Contact<D>,
    to: [f64; D],
    tolerance: f64,
}

impl<const D: usize> Step<'_, D> {
    fn start(&self) -> [f64; D] {
        self.approach[self.approach.len() - 1].end
    }

    /// Finds the lowest grid line that lets the body advance, and returns the route over it.
    fn climb(&self) -> Result<Route<D>, Climb> {
        let Mover { world, body, up, step_height, .. } = *self.mover;
        self.wall_at(self.start()).ok_or(Climb::InMidAir)?;
        self.push(self.start(), up, self.floor).ok_or(Climb::OffTheFloor)?;

        let (vertical, upward, foot) = (up.axis(), up.sign(), self.mover.foot());
        let (lines, ground) = (&world.lines[vertical], part(self.floor, foot));
        let height = |line: i64| (lines.at(line) - ground) * upward as f64;
        let sole = part(self.start()[vertical], foot);
        let mut line = if upward > 0 { lines.upper_cell(sole) + 1 } else { lines.lower_cell(sole) };
        let mut lifted = self.start();
        while line.abs() <= FARTHEST_LINE && height(line) <= step_height + self.tolerance {
            let rise = self.rise(lifted, position_touching(lines.at(line), foot, -upward));
            if rise.contact.is_some() {
                return Err(Climb::Ceiling);
            }
            lifted = rise.end;
            let top = self.with_skin(lifted);
            let lines_in_vain = match self.wall_at(top) {
                Some(wall) => {
                    let lines_left = (step_height - height(line)) / lines.tile;
                    fast::lines_along_wall(world, body, top, wall, up, lines_left)
                }
                None => match self.cross(top) {
                    Some(route) => return Ok(route),
                    None => 1,
                },
            };
            line += upward * lines_in_vain;
        }
        Err(Climb::TooHigh)
    }

    /// What stops the body if it is pushed from `position` into a `face`, which it would touch at
    /// the coordinate `touching`. That coordinate is rounded, so the push goes a little further.
    fn push(&self, position: [f64; D], face: Face, touching: f64) -> Option<Contact<D>> {
        let mut target = position;
        // The tolerance follows the largest axis, so on one with far smaller tiles it can span many.
        let depth = (2.0 * self.tolerance).min(self.mover.world.lines[face.axis()].tile);
        target[face.axis()] = flush(touching - face.sign() as f64 * depth);
        self.mover.leg(LegKind::Slide, position, target).contact
    }

    /// The part of the wall that is in the body's way at `position`.
    fn wall_at(&self, position: [f64; D]) -> Option<Contact<D>> {
        let face = self.contact.face;
        self.push(position, face, self.approach[self.wall].reached[face.axis()])
    }

    fn rise(&self, from: [f64; D], coordinate: f64) -> Leg<D> {
        let mut target = from;
        target[self.mover.up.axis()] = coordinate;
        self.mover.leg(LegKind::Rise, from, target)
    }

    /// `lifted`, raised by as much of the skin as there is room for.
    fn with_skin(&self, lifted: [f64; D]) -> [f64; D] {
        let Mover { up, skin, .. } = *self.mover;
        if skin == 0.0 {
            return lifted;
        }
        let gap = up.sign() as f64 * self.mover.skin_on(up.axis());
        self.rise(lifted, flush(lifted[up.axis()] + gap)).end
    }

    /// The whole route by way of `top`, unless it gets the body no further or leaves the domain.
    fn cross(&self, top: [f64; D]) -> Option<Route<D>> {
        let Mover { world, body, up, .. } = *self.mover;
        let (start, axis) = (self.start(), self.contact.face.axis());
        let mut route = Route { position: start, legs: self.approach.to_vec() };
        // On the path taken, the ledge's side did not stop the body.
        (route.legs[self.wall].contact, route.legs[self.wall].climb) = (None, Some(Climb::Climbed));
        route.push(Leg::free(LegKind::Rise, start, top));

        // The floor's axis stays blocked, and so does that of any other wall.
        let mut onward = self.to;
        for contact in route.legs.iter().filter_map(|leg| leg.contact) {
            onward[contact.face.axis()] = top[contact.face.axis()];
        }
        self.mover.slide(&mut route, onward, LegKind::Slide);
        let mut contacts = route.legs.iter().filter_map(|leg| leg.contact);
        let is_blocked = contacts.any(|contact| contact.face.axis() == axis);
        if is_blocked && (route.position[axis] - start[axis]).abs() <= self.tolerance {
            return None;
        }

        let mut below = route.position;
        below[up.axis()] = self.to[up.axis()];
        self.mover.slide(&mut route, below, LegKind::Settle);
        body.checked(world, start, route.position).is_ok().then_some(route)
    }
}
