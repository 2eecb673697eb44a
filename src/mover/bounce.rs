//! A move that bounces: each contact turns back a share of the motion along its normal.

use super::route::{LegKind, Route};
use super::{Mover, Request};
use crate::vector::{dot, magnitude, minus, moved};
use crate::{Contact, Surface};

/// The body stays at the last of this many contacts.
const MOST_BOUNCES: usize = 64;

impl<const D: usize> Mover<'_, D> {
    /// Extends the route until the body has used up its motion.
    pub(super) fn bounce_along(&self, route: &mut Route<D>) {
        while route.result.contacts.len() < MOST_BOUNCES && !self.has_given_up() {
            let cast = self.cast(route.position(), route.target);
            let Some(hit) = &cast.hit else {
                return route.go(route.next, &cast, cast.reached, None);
            };
            let (normal, has_skin) = (hit.contact.normal, self.skin > 0.0);
            let end = if has_skin {
                self.cast(cast.from, self.skin_before(&cast)).reached
            } else {
                cast.reached
            };
            // In a gap of its own width it would bounce from side to side, and get nowhere.
            let is_pinched =
                magnitude(minus(end, cast.from)) <= self.tolerance
                    && route.result.contacts.last().is_some_and(|last| {
                        magnitude(moved(last.normal, normal, 1.0)) <= 1.0 / 1024.0
                    });
            let rest = reflected(
                minus(cast.target, end),
                normal,
                if is_pinched { 0.0 } else { self.bounce },
            );
            route.go(route.next, &cast, end, Some(hit.contact));
            route.result.grounded |= hit.contact.surface == Surface::Floor;
            route.next = LegKind::Bounce;
            route.target = hit.clear_of(moved(end, rest, 1.0), self.tolerance);
        }
    }
}

/// `motion − (1 + bounce) · (motion · normal) · normal`, if it goes into the surface.
fn reflected<const D: usize>(motion: [f64; D], normal: [f64; D], bounce: f64) -> [f64; D] {
    let inward = dot(motion, normal);
    if inward < 0.0 { moved(motion, normal, -(1.0 + bounce) * inward) } else { motion }
}

/// What a bouncing move's contacts make of a velocity.
pub(super) fn turn_velocity<const D: usize>(
    request: &Request<D>,
    contacts: &[Contact<D>],
    velocity: [f64; D],
) -> [f64; D] {
    contacts
        .iter()
        .fold(velocity, |velocity, contact| reflected(velocity, contact.normal, request.bounce))
}
