//! A body on a floor: landing, following the surface, and snapping down to it.
//!
//! The body follows one edge at a time, to just past the place where that edge stops carrying it.
//! If a steeper floor begins there, the body runs into it. If not, it looks down for the next one.
//!
//! ```text
//!                  ┌───┐ ┌───┐
//!         ┌───┐    │ 2 │ │ 3 │          1  a corner follows the slope to its end
//!         │ 1 │    └───•─┴───┘ ┌───┐    2  the bottom slides over the crest
//!         └───┘╱       ╱╲      │ 4 │    3  until the other corner is past it
//!            ╱                ╲└───┘    4  and that corner follows the way down
//! ```

use super::Mover;
use super::route::{LegKind, Route};
use super::slide::Progress;
use crate::domain::{between, flush, max};
use crate::terrain::geometry::{Point, Rect, magnitude, minus, moved};
use crate::terrain::sweep::{Hit, Run};

impl Mover<'_> {
    /// The run straight down to a floor that is at most `depth` below, plus the tolerance.
    pub(super) fn floor_within(&self, from: Point, depth: f64) -> Option<Run> {
        self.options.up?;
        let run = self.run(from, moved(from, self.up, -(depth + self.tolerance)));
        run.hit.as_ref().is_some_and(|hit| self.is_floor(hit)).then_some(run)
    }

    /// The floor that a body counts as standing on. Its skin lies between them, and `recover` says
    /// how far off its position may be.
    pub(super) fn floor_under(&self, position: Point) -> Option<Run> {
        self.floor_within(position, self.options.skin + self.options.recover)
    }

    /// Puts the body on the floor that a run has hit.
    pub(super) fn land(&self, route: &mut Route, kind: LegKind, run: &Run) {
        let end =
            if self.options.skin > 0.0 { self.above_floor(route, kind, run) } else { run.reached };
        self.arrive(route, kind, run, end);
        (route.floor, route.grounded, route.blocked[self.vertical]) = (run.hit, true, true);
    }

    /// Follows floors to the sideways coordinate `goal`. Returns false if the body leaves them first.
    pub(super) fn follow(&self, route: &mut Route, goal: f64, progress: &mut Progress) -> bool {
        let sideways = self.sideways;
        let direction = 1f64.copysign(goal - route.position[sideways]);
        while let Some(floor) = route.floor {
            let here = route.position[sideways];
            if (goal - here) * direction <= 0.0 {
                return true;
            }
            let carried = max((self.end_of(&floor, direction) - here) * direction, 0.0);
            let stop = between(flush(here + direction * (carried + self.hair)), here, goal);
            let run = self.run(route.position, self.along(&floor, route.position, stop));
            match &run.hit {
                Some(hit) if self.is_floor(hit) => self.land(route, LegKind::Follow, &run),
                Some(_) => {
                    self.stop_on_axis(route, LegKind::Follow, &run, sideways);
                    return true;
                }
                None => {
                    route.go(LegKind::Follow, &run, run.reached, None);
                    if stop == goal {
                        return true;
                    }
                    self.step_to_next_floor(route);
                }
            }
            if progress.has_ended(run.reached, self.tolerance) {
                route.blocked[sideways] = true;
                return true;
            }
        }
        false
    }

    fn step_to_next_floor(&self, route: &mut Route) {
        let below = (!self.is_asked_to_rise())
            .then(|| self.floor_within(route.position, self.options.skin));
        match below.flatten() {
            Some(run) => self.land(route, LegKind::Follow, &run),
            None => route.leave_floor(),
        }
    }

    /// The sideways coordinate of the body's position at which a floor stops carrying it.
    fn end_of(&self, floor: &Hit, direction: f64) -> f64 {
        let ([a, b], mut backward) = (floor.edge.ends, [0.0; 2]);
        backward[self.sideways] = -direction;
        let far_end = Rect::around(&[a, b]).corner_against(backward);
        let (end, offset) = if floor.face.is_none() {
            (far_end, floor.part.0.corner_against(floor.normal))
        } else {
            // The box's bottom lies on a level edge, or on the top of a slanted one.
            let rise = self.height(b) - self.height(a);
            let end = if rise == 0.0 { far_end } else { [a, b][usize::from(rise > 0.0)] };
            (end, floor.part.0.corner_against([-backward[0], -backward[1]]))
        };
        end[self.sideways] - offset[self.sideways]
    }

    /// The position at the sideways coordinate `stop` that is as far above a floor as `from` is.
    pub(super) fn along(&self, floor: &Hit, from: Point, stop: f64) -> Point {
        let mut target = from;
        target[self.sideways] = stop;
        if floor.face.is_some() {
            return target;
        }
        let edge = minus(floor.edge.ends[1], floor.edge.ends[0]);
        let rise = (stop - from[self.sideways]) / edge[self.sideways] * edge[self.vertical];
        // Just past the end of a floor that is all but upright, its line may be anywhere.
        let most = magnitude(edge) + self.tolerance + self.options.skin;
        target[self.vertical] = flush(from[self.vertical] + between(rise, -most, most));
        self.clear_of(floor, target, self.up)
    }

    /// Puts a body that has walked off its floor on the one below, if that is within `snap`.
    pub(super) fn snap(&self, route: &mut Route) {
        if self.options.snap > 0.0
            && route.floor.is_none()
            && !self.is_asked_to_rise()
            && self.floor_under(self.from).is_some()
            && let Some(run) =
                self.floor_within(route.position, self.options.snap + self.options.skin)
        {
            self.land(route, LegKind::Snap, &run);
        }
    }
}
