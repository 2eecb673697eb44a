//! A body on a floor: landing, following the surface, and ending on it.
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

use std::ops::ControlFlow::{Break, Continue};

use super::route::{LegKind, Route};
use super::slide::Flow;
use super::{Mover, Request};
use crate::domain::min;
use crate::vector::{dot, magnitude, minus, moved, with};
use crate::world::{Cast, Footing, Hit};

impl<const D: usize> Mover<'_, D> {
    /// Casts the body straight down by `depth`, plus the tolerance.
    pub(super) fn look_down(&self, from: [f64; D], depth: f64) -> Cast<D> {
        self.cast(from, moved(from, self.up.normal(), -(depth + self.tolerance)))
    }

    /// The cast down to a floor that is at most `depth` beyond the skin.
    pub(super) fn floor_within(&self, from: [f64; D], depth: f64) -> Option<Cast<D>> {
        Some(self.look_down(from, self.skin + depth)).filter(Cast::hits_floor)
    }

    /// How far a cast took the body down.
    pub(super) fn drop_of(&self, cast: &Cast<D>) -> f64 {
        self.height(cast.from) - self.height(cast.reached)
    }

    /// Finds the floor that the body starts on, and by default sets it to follow that.
    pub(super) fn set_out(&self, route: &mut Route<D>) {
        if !self.has_floors || (self.rises && self.skin == 0.0) {
            return;
        }
        let Some(under) = self.floor_within(route.position(), self.slack()) else { return };
        let Some(floor) = under.hit else { return };
        let gap = self.drop_of(&under);
        // With `f32`, a gap that was the skin would wander by a rounding on every frame.
        route.clearance = Some(if gap + self.slack() >= self.skin { self.skin } else { gap });
        if self.rises {
            return;
        }
        (route.began_on_floor, route.floor) = (true, Some((floor, self.height(under.reached))));
        if !self.follows_floor {
            return;
        }
        let fall = self.height(route.position()) - self.height(route.target);
        let is_still = route.position() == route.target;
        if floor.contact.is_slanted() && !is_still {
            self.stand(route, LegKind::Stand, &under, route.position());
        } else if !self.falls {
            route.is_on_floor = true;
        } else if self.skin > 0.0
            || (fall > gap + self.tolerance && (floor.t == 0.0 || self.slack() > 0.0))
        {
            // In the other cases it takes the sweep itself to tell whether the body meets the floor.
            _ = self.land(route, LegKind::Stand, &under);
        }
    }

    /// Puts the body on the floor that a cast has hit, with the sideways motion that it has left.
    pub(super) fn land(&self, route: &mut Route<D>, kind: LegKind, cast: &Cast<D>) -> Flow {
        let end = if self.skin > 0.0 { self.above_floor(route, kind, cast) } else { cast.reached };
        self.stand(route, kind, cast, end);
        for axis in self.sideways().filter(|_| kind == LegKind::Deflect) {
            // A body that a slope has turned back, or carried past its goal, has no sideways motion left.
            let is_ahead = |goal: [f64; D]| (goal[axis] - end[axis]) * route.heading[axis] > 0.0;
            let goes_on = is_ahead(route.target) && is_ahead(self.to);
            route.target[axis] = if goes_on { self.to[axis] } else { end[axis] };
        }
        if matches!(kind, LegKind::Follow | LegKind::Settle | LegKind::Snap) {
            return Continue(());
        }
        // A wall that the body met on its way down may be a ledge now.
        for axis in self.sideways() {
            if let Some(wall) = route.walls[axis] {
                (route.result.blocked[axis], route.target[axis]) = (true, route.position()[axis]);
                if self.step_up_after_landing(route, axis, wall) {
                    break;
                }
            }
        }
        Continue(())
    }

    /// Records the floor that a cast has hit, unless it only continues the last one.
    fn stand(&self, route: &mut Route<D>, kind: LegKind, cast: &Cast<D>, end: [f64; D]) {
        let Some(hit) = cast.hit else { return };
        let (height, is_slanted) = (self.height(cast.reached), hit.contact.is_slanted());
        let is_same = route.floor.is_some_and(|(last, last_height)| {
            let is_in_line = if is_slanted {
                route.is_on_floor
            } else {
                (height - last_height).abs() <= self.tolerance
            };
            let solid = |hit @ Hit { contact, .. }: &Hit<D>| {
                hit.corner().map(|_| (contact.cell, contact.shape, contact.item))
            };
            let is_same_corner = solid(&hit).is_some() && solid(&hit) == solid(&last);
            is_in_line && (is_same_corner || self.are_parallel(&last.contact, &hit.contact))
        });
        // A level floor under a level move stops nothing, and so is no contact.
        let is_new = !is_same || (!route.has_floor_contact && (self.falls || is_slanted));
        route.go(kind, cast, end, is_new.then_some(hit.contact));
        route.has_floor_contact |= is_new;
        route.result.grounded |= is_new;
        route.result.blocked[self.vertical()] |= self.falls;
        (route.floor, route.is_on_floor, route.sliding_on) = (Some((hit, height)), true, None);
    }

    /// One leg along the floor, towards the target's sideways coordinates.
    pub(super) fn follow(&self, route: &mut Route<D>) -> Flow {
        let Some((floor, _)) = route.floor else { return Break(()) };
        let (here, vertical) = (route.position(), self.vertical());
        let goal = with(route.target, vertical, here[vertical]);
        let stance = self.stance(route.clearance.unwrap_or(0.0));
        let aim = floor.follow([here, goal], &stance);
        // A body that is at rest on a slope stays exactly where it is, so it does not creep.
        let is_at_rest = here == self.from && floor.contact.is_slanted();
        let least = if is_at_rest { stance.nudge } else { 0.0 };
        if goal == here && aim.is_none_or(|(aim, _)| magnitude(minus(aim, here)) <= least) {
            return Break(());
        }
        let Some((aim, is_carried)) = aim else { return self.go_on_level(route, LegKind::Follow) };
        let mut cast = self.cast(here, aim);
        if cast.hit.is_none() && cast.reached != aim && floor.contact.is_slanted() && !is_carried {
            // The aim lies exactly on the next line, where no point may rest, and stopping short would not get past the bend.
            cast = self.cast(here, moved(aim, self.up.normal(), stance.nudge));
        }
        match &cast.hit {
            Some(hit) if hit.is_floor() => return self.land(route, LegKind::Follow, &cast),
            Some(_) => return self.meet_wall(route, LegKind::Follow, &cast),
            None => route.go(LegKind::Follow, &cast, cast.reached, None),
        }
        if with(aim, vertical, goal[vertical]) == goal {
            // A point that is to end on a pinch stops just short of it, and has arrived all the same.
            route.target = cast.reached;
        }
        if is_carried { Break(()) } else { self.find_next_floor(route) }
    }

    /// Looks down from the end of a floor.
    fn find_next_floor(&self, route: &mut Route<D>) -> Flow {
        let mut lip = if self.follows_floor { self.snap + self.slack() } else { 0.0 };
        if let Some((Hit { footing: Footing::Round(round), contact, .. }, _)) = &route.floor {
            let steepest = if self.follows_floor { self.steepest } else { 0.0 };
            lip += round.sag(contact.normal, steepest, &self.stance(0.0));
        }
        let below = self.look_down(route.position(), self.skin + lip);
        let rises_ahead =
            |hit: Hit<D>| dot(hit.contact.normal, with(route.heading, self.vertical(), 0.0)) < 0.0;
        if below.hits_floor() && !self.rises {
            self.land(route, LegKind::Follow, &below)
        } else if self.skin > 0.0 && !below.hits_floor() && below.hit.is_some_and(rises_ahead) {
            // The skin has carried the body over the foot of a steep slope.
            self.meet_wall(route, LegKind::Skin, &below)
        } else {
            self.go_on_level(route, LegKind::Leave)
        }
    }

    /// The body goes on without a floor to follow: level, or up if it has more rising to do.
    pub(super) fn go_on_level(&self, route: &mut Route<D>, kind: LegKind) -> Flow {
        let has_more_rise = self.rises && self.height(self.to) > self.height(route.position());
        let level = if has_more_rise { self.to } else { route.position() };
        route.target[self.vertical()] = level[self.vertical()];
        route.heading[self.vertical()] = level[self.vertical()] - route.position()[self.vertical()];
        (route.is_on_floor, route.next) = (false, kind);
        Continue(())
    }

    /// At the end of a move: settles after a step, snaps, and finds out whether the body stands.
    pub(super) fn come_to_ground(&self, route: &mut Route<D>) {
        // A wall may have stopped a round body on its tangent, just above the floor.
        if let Some((Hit { footing: Footing::Round(round), .. }, _)) = &route.floor
            && route.is_on_floor
            && !round.carries(route.position(), self.vertical())
        {
            _ = self.find_next_floor(route);
        }
        if !route.is_on_floor {
            self.settle(route);
        }
        if route.is_on_floor {
            route.result.grounded = true;
            return;
        }
        let pull = if route.began_on_floor { self.snap } else { 0.0 };
        if !self.has_floors || self.rises || (route.result.grounded && pull == 0.0) {
            return;
        }
        // The skin of a steep slope is deeper straight down than along its normal.
        let near = self.skin + self.slack() + self.tolerance;
        let below = self.look_down(route.position(), pull + 8.0 * near);
        let (Some(hit), drop) = (below.hit, self.drop_of(&below)) else { return };
        if hit.is_floor() && drop <= pull + near {
            route.result.grounded = true;
            if pull > 0.0 && drop > self.skin + self.tolerance {
                route.target = route.position();
                _ = self.land(route, LegKind::Snap, &below);
                _ = self.follow(route);
            }
        } else if !hit.is_floor()
            && !route.result.grounded
            && drop * self.height(hit.contact.normal) <= near
        {
            let trial = self.trial_fall(route.position(), 16.0 * near);
            route.result.grounded = trial.result.grounded && !trial.is_on_floor;
            route.result.blocked[self.vertical()] |= route.result.grounded && self.falls;
        }
    }

    /// What would come of letting the body fall by `depth`, with no skin and no other help.
    pub(super) fn trial_fall(&self, from: [f64; D], depth: f64) -> Route<D> {
        let to =
            moved(from, self.up.normal(), -min(depth, self.height(from) - self.lowest_in_room()));
        let request = Request {
            from,
            to,
            rises: false,
            falls: true,
            skin: 0.0,
            most_steps: 0,
            ..*self.request
        };
        let mut route = Route::trial(&request);
        Mover { request: &request, ..*self }.slide(&mut route);
        route
    }

    fn lowest_in_room(&self) -> f64 {
        min(self.height(self.room[0]), self.height(self.room[1]))
    }
}
