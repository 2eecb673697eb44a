//! Climbing a ledge: rise, slide on, settle.

use super::rest::position_touching;
use super::slide::{Leg, LegKind, Mover, Route};
use super::{Body, part};
use crate::domain::{flush, max};

/// The accuracy of returned coordinates, relative to the largest input. A ledge's height is the
/// difference of two rounded lines, so one meant to be `step_height` can exceed it by this much.
const TOLERANCE: f64 = 1e-12;

impl<const D: usize> Mover<'_, D> {
    /// A route over the lowest ledge that takes a grounded body further than `plain` did.
    pub fn step_up(&self, plain: &Route<D>, to: [f64; D]) -> Option<Route<D>> {
        let vertical = self.up.axis();
        let lands = |leg: &&Leg<D>| leg.contact.is_some_and(|contact| contact.face == self.up);
        let landing = plain.legs.iter().find(lands).filter(|_| self.step_height > 0.0)?;
        let lines = &self.world.lines[vertical];
        let inputs = plain.legs[0]
            .from
            .into_iter()
            .chain(to)
            .chain(self.world.lines.map(|lines| lines.tile));
        let tolerance = TOLERANCE * inputs.fold(0.0, |largest, x| max(largest, x.abs()));

        let (foot, upward) = (self.foot(), self.up.sign());
        let ground = part(landing.reached[vertical], foot);
        let height = |line: i64| (lines.at(line) - ground) * upward as f64;
        let lowest = if upward > 0 {
            (lines.upper_cell(ground) + 1).max(lines.first)
        } else {
            lines.lower_cell(ground).min(lines.end)
        };
        let ledges = (0..)
            .map(|count| lowest + count * upward)
            .take_while(|line| (lines.first..=lines.end).contains(line))
            .take_while(|&line| height(line) <= self.step_height + tolerance);

        plain.legs.iter().enumerate().find_map(|(index, wall)| {
            let axis =
                wall.contact.map(|contact| contact.face.axis()).filter(|&a| a != vertical)?;
            let mut lifted = wall.end;
            for line in ledges.clone() {
                let mut target = lifted;
                target[vertical] = position_touching(lines.at(line), foot, -upward);
                let rise = self.leg(LegKind::Rise, lifted, target);
                if rise.contact.is_some() {
                    return None;
                }
                lifted = rise.end;
                let route = self.cross_at(&plain.legs[..=index], lifted, to);
                let mut contacts = route.legs.iter().filter_map(|leg| leg.contact);
                if contacts.all(|contact| contact.face.axis() != axis)
                    || (route.position[axis] - wall.end[axis]).abs() > tolerance
                {
                    return Some(self.settle(route, to));
                }
            }
            None
        })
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

    /// Follows `approach`, whose last leg ends at the ledge, up to `lifted` and on sideways.
    fn cross_at(&self, approach: &[Leg<D>], lifted: [f64; D], mut to: [f64; D]) -> Route<D> {
        let vertical = self.up.axis();
        let mut route = Route { position: lifted, legs: approach.to_vec() };
        // The ledge's side did not stop the body on the path taken.
        let foot_of_ledge = route.legs.last_mut().map_or(lifted, |leg| {
            leg.contact = None;
            leg.end
        });
        let mut clear = lifted;
        clear[vertical] = flush(lifted[vertical] + self.up.sign() as f64 * self.skin_on(vertical));
        let end = self.leg(LegKind::Rise, lifted, clear).end;
        let (kind, from) = (LegKind::Rise, foot_of_ledge);
        route.push(Leg { kind, from, target: end, t: 1.0, reached: end, end, contact: None });

        to[vertical] = end[vertical];
        for contact in route.legs.iter().filter_map(|leg| leg.contact) {
            to[contact.face.axis()] = end[contact.face.axis()];
        }
        self.slide(&mut route, to, LegKind::Slide);
        route
    }

    fn settle(&self, mut route: Route<D>, to: [f64; D]) -> Route<D> {
        let mut below = route.position;
        below[self.up.axis()] = to[self.up.axis()];
        self.slide(&mut route, below, LegKind::Settle);
        route
    }
}
