//! Keeping a gap from the surfaces that stop a body.
//!
//! The skin never pushes a body back behind where it set out, so one that starts nearer to a surface
//! stays that near. That is why a body comes to rest in any corner. Backing away is a cast too.

use std::ops::ControlFlow::Break;

use super::route::{LegKind, Route};
use super::slide::{Flow, deflected};
use super::{Mover, Request};
use crate::domain::{between, flush, min};
use crate::face::axes_by_precedence;
use crate::vector::{dot, length, minus, moved, with};
use crate::world::Cast;
use crate::{Contact, Surface};

/// How far beyond its target a body looks for slopes, in skins. That finds any that it meets at 15°
/// or more.
const LOOK_FOR_SLOPES: f64 = 4.0;
/// How far below itself a body on a steep slope looks for that slope's foot, in skins. The nearer a
/// floor's angle is to the slope's, the farther up the skin carries a body.
const DEEPEST_FOOT: f64 = 64.0;

impl<const D: usize> Mover<'_, D> {
    /// Where a body ends after a cast that has hit a floor.
    pub(super) fn above_floor(
        &self,
        route: &mut Route<D>,
        kind: LegKind,
        cast: &Cast<D>,
    ) -> [f64; D] {
        let (vertical, touching) = (self.vertical(), self.height(cast.reached));
        let is_slanted = cast.hit.is_some_and(|hit| hit.contact.is_slanted());
        let least = route.clearance.unwrap_or(if is_slanted { self.skin } else { 0.0 });
        let gap = between(self.height(route.origin) - touching, least, self.skin);
        route.clearance = Some(gap);
        let mut height = touching + gap;
        if (height - self.height(route.origin)).abs() <= 2.0 * self.stance(0.0).nudge {
            height = self.height(route.origin);
        }
        // A look down does not move the body any lower than it has to, for it might not get back.
        let is_straight_down = with(cast.from, vertical, cast.target[vertical]) == cast.target;
        let start = if is_straight_down { cast.from } else { cast.reached };
        if kind == LegKind::Settle && is_straight_down {
            height = min(height, self.height(start));
        }
        let is_done = kind == LegKind::Skin && height <= self.height(start);
        if is_done { start } else { self.cast(start, self.at_height(start, height)).reached }
    }

    /// Where a body ends after a cast that has hit a wall or a ceiling, which blocks `axis`.
    pub(super) fn back_from_wall(
        &self,
        route: &Route<D>,
        kind: LegKind,
        cast: &Cast<D>,
        axis: usize,
    ) -> [f64; D] {
        let Some(hit) = cast.hit.filter(|_| self.skin > 0.0) else { return cast.reached };
        if self.backs_along_path(route, cast) && kind != LegKind::Skin {
            return self.cast(cast.from, self.skin_before(cast)).reached;
        }
        // A look ahead does not move the body, which might not find its way back.
        let here = if kind == LegKind::Skin { cast.from } else { cast.reached };
        let outward = if hit.contact.normal[axis] == 0.0 {
            -route.heading[axis]
        } else {
            hit.contact.normal[axis]
        };
        let away = flush(cast.reached[axis] + self.skin.copysign(outward));
        self.cast(
            here,
            self.beside(route, here, axis, between(away, route.origin[axis], here[axis])),
        )
        .reached
    }

    /// Backing straight away from one of two surfaces could take the body nearer to the other, or up a slope.
    fn backs_along_path(&self, route: &Route<D>, cast: &Cast<D>) -> bool {
        let mut surfaces = cast.hit.map(|hit| hit.contact).into_iter().chain(route.sliding_on);
        !route.is_on_floor && surfaces.any(|contact| contact.is_slanted())
    }

    /// The point of a cast's path that is the skin away from its hit, or else the start.
    pub(super) fn skin_before(&self, cast: &Cast<D>) -> [f64; D] {
        let back = minus(cast.from, cast.reached);
        let gap = cast.hit.map_or(0.0, |hit| dot(back, hit.contact.normal));
        if gap <= self.skin + self.tolerance {
            cast.from
        } else {
            moved(cast.reached, back, self.skin / gap)
        }
    }

    /// A longer form of a clear cast, if that finds a slope whose skin the body would end in.
    pub(super) fn slope_within_skin(&self, route: &Route<D>, clear: &Cast<D>) -> Option<Cast<D>> {
        let motion =
            Some(minus(clear.target, clear.from)).filter(|&motion| length(motion) > 0.0)?;
        let longer = self.cast(
            clear.from,
            moved(clear.target, motion, LOOK_FOR_SLOPES * self.skin / length(motion)),
        );
        let is_wall =
            longer.hit.is_some() && !longer.hits_floor() && self.backs_along_path(route, &longer);
        (is_wall && dot(minus(clear.target, self.skin_before(&longer)), motion) > 0.0)
            .then_some(longer)
    }

    /// `from` with another coordinate on one axis. Sideways, a body on a floor keeps to the floor.
    pub(super) fn beside(
        &self,
        route: &Route<D>,
        from: [f64; D],
        axis: usize,
        coordinate: f64,
    ) -> [f64; D] {
        match route.floor.filter(|_| route.is_on_floor && axis != self.vertical()) {
            Some((floor, _)) => {
                floor.beside(from, axis, coordinate, &self.stance(route.clearance.unwrap_or(0.0)))
            }
            None => with(from, axis, coordinate),
        }
    }

    /// When the motion has ended, looks ahead by the skin on each axis that is still free. The move
    /// goes on only if the body steps up what it finds.
    pub(super) fn look_ahead(&self, route: &mut Route<D>) -> Flow {
        if route.is_on_floor {
            self.regain_skin(route);
        }
        let steps = route.steps;
        for axis in axes_by_precedence::<D>(Some(self.vertical())) {
            let is_held =
                route.result.blocked[axis] || (route.is_on_floor && axis == self.vertical());
            if is_held || route.heading[axis] == 0.0 || route.steps > steps {
                continue;
            }
            let here = route.position();
            let ahead = flush(here[axis] + self.skin.copysign(route.heading[axis]));
            let cast = self.cast(here, self.beside(route, here, axis, ahead));
            let Some(hit) = cast.hit else { continue };
            if hit.is_floor() && axis == self.vertical() && self.falls {
                route.target = here;
                _ = self.land(route, LegKind::Skin, &cast);
            } else if !hit.is_floor() && !self.backs_along_path(route, &cast) {
                route.target = here;
                _ = self.meet_wall(route, LegKind::Skin, &cast);
            } else if !hit.is_floor() && axis == self.vertical() && self.falls {
                self.keep_to_bevel(route, &cast);
            }
        }
        if route.steps > steps { Flow::Continue(()) } else { Break(()) }
    }

    /// Where the floor bends upward, the body has come nearer to it than the skin. And where it has backed
    /// from a wall across a crest, it is farther.
    fn regain_skin(&self, route: &mut Route<D>) {
        let is_slope =
            |contact: &Contact<D>| contact.surface == Surface::Floor && contact.is_slanted();
        let may_hover =
            route.walls.iter().any(Option::is_some) && route.result.contacts.iter().any(is_slope);
        let depth = if may_hover { LOOK_FOR_SLOPES * self.skin } else { 0.0 };
        let Some(floor) = self.floor_within(route.position(), depth) else { return };
        let hovers = self.drop_of(&floor) > self.skin + self.tolerance;
        let kind = if may_hover && hovers { LegKind::Snap } else { LegKind::Skin };
        let end = self.above_floor(route, kind, &floor);
        if end != route.position() {
            route.go(kind, &floor, end, None);
        }
    }

    /// Whether a body that falls against a steep slope is only as far up it as the skin lets one walk.
    /// Then it stands, for if it slid down to the floor it would walk back, again and again.
    pub(super) fn is_at_foot_of(
        &self,
        slope: &Contact<D>,
        position: [f64; D],
        axis: usize,
    ) -> bool {
        if self.skin == 0.0 || !self.falls {
            return false;
        }
        let downhill = deflected(self, slope, self.up.normal().map(|x| -x));
        let slid = self.cast(position, moved(position, downhill, DEEPEST_FOOT * self.skin));
        if !slid.hits_floor() {
            return false;
        }
        let from =
            self.cast(slid.reached, moved(slid.reached, self.up.normal(), self.skin)).reached;
        let to = with(from, axis, flush(position[axis] + self.direction(axis) * self.skin));
        let request = Request { from, to, falls: false, most_steps: 0, ..*self.request };
        let (walker, mut walked) = (Mover { request: &request, ..*self }, Route::trial(&request));
        walker.set_out(&mut walked);
        walker.slide(&mut walked);
        self.height(walked.position()) + self.slack() + self.tolerance >= self.height(position)
    }

    /// Near a bevel's top, the skin can keep a body that is stepping up from meeting it.
    fn keep_to_bevel(&self, route: &mut Route<D>, below: &Cast<D>) {
        let Some(normal) = below.hit.map(|hit| hit.contact.normal) else { return };
        let axis = self.sideways_axis_into(normal, route.heading);
        if normal[axis] * route.heading[axis] < 0.0 {
            route.go(LegKind::Skin, below, below.from, None);
            route.note_wall(axis, below, false);
            self.step_up(route, axis, below);
        }
    }
}
