//! Starting from a position that is slightly wrong, as one is that was stored as `f32`.

use std::array::from_fn;

use super::Mover;
use super::request::stored_as_f32;
use super::route::{LegKind, Route};
use crate::domain::{MOST_CELLS_ASKED, max};
use crate::vector::{dot, moved};
use crate::world::PushOut;
use crate::{Body, Error};

/// The cells or edges that a move looks at to recover by default. It is on every frame's path.
const USUAL_WORK: i64 = 1 << 17;

impl<const D: usize> Mover<'_, D> {
    /// Takes the body out of a solid, as far as `recover` allows. Returns whether it is free now.
    pub(super) fn recover(&self, route: &mut Route<D>) -> Result<bool, Error> {
        let Some(start) = self.recovered(self.from, self.recover, self.slack())? else {
            route.result.inside = true;
            return Ok(false);
        };
        if start != self.from {
            route.go_to(LegKind::Recover, start);
            route.origin = start;
            if self.has_floors && !self.rises && !self.falls {
                route.target[self.vertical()] = start[self.vertical()];
            }
        }
        Ok(true)
    }

    /// `position`, or the nearest free one within `reach`.
    fn recovered(
        &self,
        position: [f64; D],
        reach: f64,
        rounding: f64,
    ) -> Result<Option<[f64; D]>, Error> {
        let body = &self.body;
        let search =
            |most_work| self.world.nearest_free(PushOut { body, position, reach, most_work });
        let free = match self.world.solid_around(body, position) {
            None => Some(position),
            Some(_) if reach == 0.0 => None,
            Some(_) if self.recovers_by_default => search(USUAL_WORK).unwrap_or(None),
            Some(_) => search(MOST_CELLS_ASKED)?,
        };
        // No overlap shows that a body has sunk into a shape without an inside, so it is put back in
        // front from no deeper than rounding can explain.
        let up = if self.has_floors { self.up.normal() } else { [0.0; D] };
        let in_front = free
            .filter(|_| rounding > 0.0)
            .and_then(|free| self.world.in_front_of_lines(body, free, rounding, up));
        Ok(in_front.or(free))
    }

    /// A point has no width, so rounding can carry it over a line or through a pinch, and nothing
    /// would show that afterwards. A body of points therefore ends where that cannot happen.
    pub(super) fn allow_for_f32(&self, route: &mut Route<D>) {
        let (end, rounding) = (route.position(), self.f32_rounding_at(route.position()));
        let is_at_risk =
            matches!(self.body, Body::Points(_)) && self.recover > 0.0 && rounding > 0.0;
        if !is_at_risk || self.survives_f32(end, rounding) {
            return;
        }
        let sign = |code: usize, axis: usize| [0.0, -1.0, 1.0][code / 3usize.pow(axis as u32) % 3];
        let around = (1..3usize.pow(D as u32)).map(|code| from_fn(|axis| sign(code, axis)));
        // In a narrow wedge, the only room is along the line that halves it.
        let halving = route.result.contacts.last_chunk().map(|[a, b]| {
            let scale = 1.0 / max(1.0 + dot(a.normal, b.normal), 1.0 / 1024.0);
            from_fn(|axis| (a.normal[axis] + b.normal[axis]) * scale)
        });
        let ways = [self.up.normal()].into_iter().chain(halving).chain(around);
        let nearby = ways.map(|way| self.cast(end, moved(end, way, rounding / 2.0)).reached);
        let safe =
            nearby.chain([route.origin]).find(|&position| self.survives_f32(position, rounding));
        if let Some(safe) = safe {
            route.go_to(LegKind::Margin, safe);
        }
    }

    /// Whether the next move, from this position stored as `f32`, starts on the same side of everything.
    fn survives_f32(&self, position: [f64; D], rounding: f64) -> bool {
        let stored = stored_as_f32(position);
        if stored == position || !self.body.fits_domain(&self.domain.limit, stored) {
            return true;
        }
        let leads_to = |from, start| self.cast(from, start).reached == start;
        // The straight way may cut the corner of a solid that both positions lie on.
        let above = || self.cast(position, moved(position, self.up.normal(), rounding)).reached;
        let is_in_reach = |start| leads_to(position, start) || leads_to(above(), start);
        leads_to(position, stored)
            || self
                .recovered(stored, rounding, rounding)
                .is_ok_and(|start| start.is_some_and(is_in_reach))
    }
}
