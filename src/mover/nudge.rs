//! Shifting a body along a wall or a ceiling, so that it gets past a corner.
//!
//! ```text
//!    ┌───┐▓▓▓▓
//!    │   │▓▓▓▓           This is a step up, turned on its side: the world names the places where
//!    └─┬─┘               the wall may end, and the nearest that lets the body go on is taken.
//!      ╰────────▶
//!         ▓▓▓▓
//! ```

use super::Mover;
use super::route::{LegKind, Route};
use crate::Face;
use crate::body::{part, position_touching};
use crate::vector::{length, minus, with};
use crate::world::{Cast, LedgeSearch};

/// What a route was about before a wall changed that.
#[derive(Clone, Copy)]
pub(super) struct Intent<const D: usize> {
    target: [f64; D],
    heading: [f64; D],
    blocked: [bool; D],
    contacts: usize,
}

impl<const D: usize> Intent<D> {
    #[inline(always)]
    pub fn of(route: &Route<D>) -> Self {
        let Route { target, heading, .. } = *route;
        Self {
            target,
            heading,
            blocked: route.result.blocked,
            contacts: route.result.contacts.len(),
        }
    }
}

/// A body that a wall has stopped, and how it may be shifted.
#[derive(Clone, Copy)]
struct Stopped<const D: usize> {
    position: [f64; D],
    cast: Cast<D>,
    /// The axis on which it is stopped.
    axis: usize,
    /// The axes along which it may shift, one bit each, and how far.
    free_axes: u8,
    most: f64,
    is_on_floor: bool,
}

/// A shift along one axis, and in 3D perhaps then along the other: where each ends.
type Shift<const D: usize> = [[f64; D]; 2];

impl<const D: usize> Mover<'_, D> {
    /// Takes the body past the wall that its latest leg ended at, and returns whether it could.
    #[inline(never)]
    pub(super) fn nudge_past(
        &self,
        route: &mut Route<D>,
        cast: &Cast<D>,
        intent: &Intent<D>,
    ) -> bool {
        let Some(hit) = &cast.hit else { return false };
        let (position, normal, vertical) = (route.position(), hit.contact.normal, self.vertical());
        let closing = |axis: usize| (cast.from[axis] - cast.target[axis]) * normal[axis];
        let axis =
            (1..D).fold(0, |best, axis| if closing(axis) > closing(best) { axis } else { best });
        let is_asked_into = (self.from[axis] - self.to[axis]) * normal[axis] > 0.0;
        let is_landing = self.falls && axis == vertical;
        // A slanted wall stops nothing, for the body slides along it.
        if !is_asked_into || is_landing || (hit.contact.is_slanted() && hit.corner().is_none()) {
            return false;
        }
        let may_stand = self.has_floors && !self.rises;
        let is_on_floor =
            route.is_on_floor || (may_stand && self.floor_within(position, self.slack()).is_some());
        let free_axes = !(1 << axis | u8::from(is_on_floor) << vertical);
        let most = self.nudge - route.nudged;
        let stopped = Stopped { position, cast: *cast, axis, free_axes, most, is_on_floor };
        let Some([turn, end]) = self.least_shift(&stopped) else { return false };

        // On the path taken, the wall did not stop the body.
        route.result.contacts.truncate(intent.contacts);
        if let Some(leg) = route.legs.as_mut().and_then(|legs| legs.last_mut()) {
            leg.contact = None;
        }
        (route.target, route.heading, route.result.blocked) =
            (intent.target, intent.heading, intent.blocked);
        (route.walls[axis], route.sliding_on, route.next) = (None, None, LegKind::Slide);
        route.go_to(LegKind::Nudge, turn);
        if end != turn {
            route.go_to(LegKind::Nudge, end);
        }
        route.nudged += length(minus(end, position));
        for side in (0..D).filter(|&side| end[side] != position[side]) {
            route.origin[side] = end[side];
            // The shift counts towards the body's own motion that way.
            if (end[side] - route.target[side]) * (end[side] - position[side]) > 0.0 {
                route.target[side] = end[side];
            }
        }
        true
    }

    fn least_shift(&self, stopped: &Stopped<D>) -> Option<Shift<D>> {
        let (mut stopped, mut best) = (*stopped, None);
        let free_axes = stopped.free_axes;
        for side in (0..D).filter(|side| free_axes >> side & 1 != 0) {
            for sign in [-1, 1] {
                let is_against_motion = (self.to[side] - self.from[side]) * (sign as f64) < 0.0;
                if !is_against_motion
                    && let Some(shift) = self.shift_towards(&stopped, Face::opposing(side, -sign))
                {
                    stopped.most = length(minus(shift[1], stopped.position)) - 2.0 * self.tolerance;
                    best = Some(shift);
                }
            }
        }
        best
    }

    /// The least shift that begins in one direction.
    fn shift_towards(&self, stopped: &Stopped<D>, way: Face) -> Option<Shift<D>> {
        let Stopped { position, axis, most, .. } = *stopped;
        let (side, sign) = (way.axis(), way.sign() as f64);
        let trailing = self.extent[usize::from(sign < 0.0)][side];
        let edge = part(position[side], trailing) * sign;
        let mut search = LedgeSearch {
            body: &self.body,
            up: way,
            facing: Face::opposing(axis, self.direction(axis) as i64),
            blocked: stopped.cast,
            // The body may be caught by as little as a rounding.
            above: edge - 2.0 * self.tolerance,
            highest: edge + most + self.tolerance,
            depth: self.nudge,
            steepest: 0.0,
            skin: 0.0,
            tolerance: self.tolerance,
        };
        while let Some(ledge) = self.world.next_ledge(&search).filter(|_| !self.has_given_up()) {
            search.above = ledge.height;
            let clear = position_touching(ledge.height * sign + 0.0, trailing, -way.sign());
            let mut shifted = with(position, side, clear);
            if (clear - position[side]) * sign < 0.0 {
                continue;
            }
            let has_floor = || self.floor_within(shifted, self.slack() + self.snap).is_some();
            if self.cast(position, shifted).reached != shifted
                || (stopped.is_on_floor && !has_floor())
            {
                return None;
            }
            let ahead = with(shifted, axis, self.past_ledge(axis, &ledge, &stopped.cast));
            let mut onward = self.cast(shifted, ahead);
            if onward.hit.is_some_and(|hit| hit.contact.face == way && !hit.contact.is_slanted()) {
                // A round body's side is a rounded sum, which has left it just short.
                shifted = self.cast(shifted, with(shifted, side, onward.reached[side])).reached;
                onward = self.cast(shifted, with(ahead, side, shifted[side]));
            }
            if onward.hit.is_none() || onward.hits_floor() {
                return (shifted != position).then_some([shifted; 2]);
            }
            search.blocked = onward;
            // A hole in 3D may take a shift along the other axis too.
            let rest = Stopped {
                position: shifted,
                cast: onward,
                free_axes: stopped.free_axes & !(1 << side),
                most: (most * most - (clear - position[side]).powi(2)).abs().sqrt(),
                ..*stopped
            };
            if D == 3
                && shifted != position
                && let Some([_, end]) = self.least_shift(&rest)
            {
                return Some([shifted, end]);
            }
        }
        None
    }
}
