//! Between two surfaces. In the plane that ends a move, and in 3D the body goes on along the line in
//! which they meet.

use std::array::from_fn;
use std::ops::ControlFlow::{Break, Continue};

use super::Mover;
use super::route::{LegKind, Route};
use super::slide::Flow;
use crate::Contact;
use crate::domain::max;
use crate::vector::{dot, length, magnitude, minus, moved};

impl<const D: usize> Mover<'_, D> {
    /// Aims a body that has slid along one surface into a second.
    pub(super) fn slide_between(
        &self,
        route: &mut Route<D>,
        first: &Contact<D>,
        second: &Contact<D>,
    ) -> Flow {
        if !first.is_slanted() && !second.is_slanted() || self.are_parallel(first, second) {
            return Continue(());
        }
        let crease = if D == 3 && !route.is_on_floor { crease_of(first, second) } else { None };
        if !self.is_cornered(route, first, crease) {
            return Continue(());
        }
        let (here, rest) = (route.position(), minus(route.target, route.position()));
        let along = crease.map_or([0.0; D], |crease| crease.map(|x| x * dot(rest, crease)));
        let asked_rise = max(self.height(self.to) - self.height(here), 0.0);
        let is_lifted = self.has_floors && self.height(along) > asked_rise + self.tolerance;
        if magnitude(along) <= self.tolerance || is_lifted {
            self.stop_in_corner(route);
            return Break(());
        }
        // The aim is a little clear of slanted surfaces, and stays exactly on one along an axis.
        let is_held =
            |axis| [first, second].iter().any(|c| !c.is_slanted() && c.face.axis() == axis);
        let outward =
            from_fn(
                |axis| if is_held(axis) { 0.0 } else { first.normal[axis] + second.normal[axis] },
            );
        route.target = moved(moved(here, along, 1.0), outward, self.tolerance / 8.0);
        route.next = LegKind::Deflect;
        Continue(())
    }

    /// Whether sliding along a second surface would take the body backward, or into the first.
    /// Motion along their crease does neither.
    fn is_cornered(&self, route: &Route<D>, first: &Contact<D>, crease: Option<[f64; D]>) -> bool {
        let mut rest = minus(route.target, route.position());
        if let Some(crease) = crease {
            rest = moved(rest, crease, -dot(rest, crease));
        } else if route.is_on_floor {
            rest[self.vertical()] = 0.0;
        }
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

    /// Ends the move between two surfaces. If they stop a fall, the body is wedged, and can jump.
    pub(super) fn stop_in_corner(&self, route: &mut Route<D>) {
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

/// The unit vector along both of two surfaces in 3D, unless they face each other.
fn crease_of<const D: usize>(first: &Contact<D>, second: &Contact<D>) -> Option<[f64; D]> {
    let (u, v) = (first.normal, second.normal);
    let cross: [f64; D] = from_fn(|axis| {
        let (next, last) = ((axis + 1) % D, (axis + 2) % D);
        u[next] * v[last] - u[last] * v[next]
    });
    Some(length(cross)).filter(|&size| size > 0.0).map(|size| cross.map(|x| x / size))
}
