//! Keeping a gap from the surfaces that stop a body.
//!
//! As on a grid, the skin does not push a body back behind where it set out, so a body that starts
//! nearer to a surface stays that near. Backing away is a sweep too, so it is always safe.

use super::Mover;
use super::route::{LegKind, Route};
use crate::domain::{between, flush, max, min};
use crate::terrain::geometry::{Point, dot, minus, moved};
use crate::terrain::sweep::Run;

/// The normal of a slanted surface that is no floor, and a position at which the body touches it.
pub(super) type Slant = (Point, Point);

impl Mover<'_> {
    /// Notes the gap under a body that starts on a floor, which it then keeps up hill and down.
    pub(super) fn set_out(&self, route: &mut Route) {
        if self.options.skin > 0.0 {
            let gap = |run: Run| min(self.height(minus(run.from, run.reached)), self.options.skin);
            route.clearance = self.floor_under(route.position).map(gap);
        }
    }

    /// Where a body ends after a run that has hit a floor.
    pub(super) fn above_floor(&self, route: &mut Route, kind: LegKind, run: &Run) -> Point {
        let (skin, vertical) = (self.options.skin, self.vertical);
        let is_level = run.hit.is_some_and(|hit| hit.face.is_some());
        let least = route.clearance.unwrap_or(if is_level { 0.0 } else { skin });
        let gap = between(self.height(minus(route.origin, run.reached)), least, skin);
        route.clearance = Some(gap);
        let mut target = moved(run.reached, self.up, gap);
        if (target[vertical] - route.origin[vertical]).abs() <= 2.0 * self.hair {
            target[vertical] = route.origin[vertical];
        }
        // A look ahead does not move the body, which might not find its way back.
        let mut here = if kind == LegKind::Skin { run.from } else { run.reached };
        if self.height(target) > self.height(here) {
            target[self.sideways] = here[self.sideways];
            here = self.run(here, target).reached;
        }
        here
    }

    /// Ends the motion on one axis at a run's hit, and backs away by the skin.
    pub(super) fn stop_on_axis(&self, route: &mut Route, kind: LegKind, run: &Run, axis: usize) {
        let mut end = if kind == LegKind::Skin { run.from } else { run.reached };
        if let Some(hit) = run.hit.filter(|_| self.options.skin > 0.0) {
            let outward = if hit.normal[axis] == 0.0 {
                run.from[axis] - run.target[axis]
            } else {
                hit.normal[axis]
            };
            let away = flush(run.reached[axis] + self.options.skin.copysign(outward));
            end = self
                .run(
                    end,
                    self.beside(route, end, axis, between(away, route.origin[axis], end[axis])),
                )
                .reached;
        }
        self.arrive(route, kind, run, end);
        route.blocked[axis] = true;
        if axis == self.sideways {
            route.wall = route.contacts.len().checked_sub(1);
        }
    }

    /// `from` with another coordinate on one axis. Sideways, a body on a floor keeps to the floor.
    fn beside(&self, route: &Route, mut from: Point, axis: usize, coordinate: f64) -> Point {
        match &route.floor {
            Some(floor) if axis == self.sideways => self.along(floor, from, coordinate),
            _ => {
                from[axis] = coordinate;
                from
            }
        }
    }

    /// After a slide, looks ahead by the skin on each axis that is still free.
    pub(super) fn keep_skin(&self, route: &mut Route, asked: Point, mut slant: Option<Slant>) {
        let skin = self.options.skin;
        // Where the floor bends upward, the body has come nearer to it than the skin.
        if let Some(run) = route.floor.and_then(|_| self.floor_within(route.position, skin)) {
            self.land(route, LegKind::Skin, &run);
        }
        for axis in [self.vertical, self.sideways] {
            if route.blocked[axis] || asked[axis] == 0.0 {
                continue;
            }
            let ahead = flush(route.position[axis] + skin.copysign(asked[axis]));
            let run = self.run(route.position, self.beside(route, route.position, axis, ahead));
            match &run.hit {
                Some(hit) if self.is_floor(hit) && axis == self.vertical => {
                    self.land(route, LegKind::Skin, &run);
                }
                Some(hit) if self.is_floor(hit) => {}
                Some(hit) if hit.face.is_some() || route.floor.is_some() => {
                    self.stop_on_axis(route, LegKind::Skin, &run, axis);
                }
                Some(hit) => {
                    self.arrive(route, LegKind::Skin, &run, run.from);
                    slant = Some((hit.normal, run.reached));
                }
                None => {}
            }
        }
        if let Some((normal, touching)) = slant.filter(|_| route.floor.is_none()) {
            let distance = |position| dot(minus(position, touching), normal);
            let missing = min(skin, distance(route.origin)) - max(distance(route.position), 0.0);
            if missing > self.hair {
                route.position =
                    self.run(route.position, moved(route.position, normal, missing)).reached;
                if let Some(last) = route.legs.as_mut().and_then(|legs| legs.last_mut()) {
                    last.end = route.position;
                }
            }
        }
    }
}
