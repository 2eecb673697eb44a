//! Climbing a ledge: rise beside it, slide on, and settle.
//!
//! A grid's ledges lie on its lines. Here the top of a ledge is a vertex, so the vertices just ahead
//! are tried, the lowest first. One is a ledge if the body, raised to its height, can get over it.
//! A joint in a steep slope fails that test, because the slope goes on.

use super::Mover;
use super::route::{LegKind, Route};
use crate::body::position_touching;
use crate::domain::{flush, max, min};
use crate::terrain::geometry::{Point, Rect, moved};
use crate::terrain::store::Corridor;
use crate::terrain::sweep::Run;

impl Mover<'_> {
    /// The route over the lowest ledge in the way, if `plain` ended on a floor and against one.
    pub(super) fn step_up(&self, plain: &Route) -> Option<Route> {
        if self.options.step_height == 0.0 || !plain.grounded || plain.wall.is_none() {
            return None;
        }
        let (vertical, sideways, skin) = (self.vertical, self.sideways, self.options.skin);
        let direction = 1f64.copysign(self.to[sideways] - self.from[sideways]);
        let past = |x: f64| flush(x + direction * 4.0 * self.tolerance);

        // Since it landed, the body may have slid off the floor, or onto another. And a wall that it
        // met in mid-air may not be there at the floor.
        let floor = self.floor_within(plain.position, skin)?.hit?;
        let ahead = past(plain.position[sideways] + direction * skin);
        let approach = self.run(plain.position, self.along(&floor, plain.position, ahead));
        let wall = approach.hit.filter(|hit| !self.is_floor(hit))?;
        let front = wall.part.0.corner_against(wall.normal)[sideways];
        let foot = self.extent.corner_against(self.up)[vertical];
        let mut toe = self.floor_within(approach.reached, skin).unwrap_or(approach).reached;
        (toe[sideways], toe[vertical]) = (toe[sideways] + front, toe[vertical] + foot);

        let (mut lifted, mut tried) = (plain.position, self.height(toe));
        while let Some(vertex) = self.next_vertex(toe, tried, direction) {
            tried = self.height(vertex);
            let mut target = lifted;
            target[vertical] = position_touching(vertex[vertical], foot, -self.up[vertical] as i64);
            if self.height(target) > self.height(lifted) {
                let rise = self.run(lifted, target);
                lifted = rise.hit.is_none().then_some(rise.reached)?;
            }
            let mut over = lifted;
            over[sideways] = past(vertex[sideways] - front);
            if self.run(lifted, over).hit.is_none_or(|hit| self.is_floor(&hit)) {
                target[sideways] = lifted[sideways];
                let stepped = self.cross(plain, lifted, moved(target, self.up, skin));
                // With its skin, the body may not fit under what is above the ledge after all.
                let gain = (stepped.position[sideways] - plain.position[sideways]) * direction;
                return (gain > 0.0).then_some(stepped);
            }
        }
        None
    }

    /// The lowest vertex ahead of `toe` that is above the height `tried` and within the step height.
    /// Of several at one height, it is the nearest.
    fn next_vertex(&self, toe: Point, tried: f64, direction: f64) -> Option<Point> {
        let (sideways, step) = (self.sideways, self.options.step_height + self.tolerance);
        let distance = |point: Point| (point[sideways] - toe[sideways]) * direction;
        let strip = |height: f64| {
            let (mut near, limit) = (toe, self.scene.terrain.limit);
            near[self.vertical] = height * self.up[self.vertical];
            let mut far = near;
            far[sideways] += direction * min(2.0 * step, limit[sideways]);
            let within =
                |point: Point| [0, 1].map(|axis| max(min(point[axis], limit[axis]), -limit[axis]));
            Rect::around(&[within(near), within(far)]).grown([self.tolerance; 2])
        };
        let highest = self.height(toe) + step;
        let (corridor, mut best) = (Corridor::new(&strip(tried), &strip(highest)), None);
        let rank = |vertex: Point| (self.height(vertex), distance(vertex));
        self.scene.edges_near(&corridor, &mut |edge| {
            for vertex in edge.ends {
                let is_in_reach = self.height(vertex) > tried && self.height(vertex) <= highest;
                let is_ahead = distance(vertex) >= -self.tolerance;
                if is_in_reach && is_ahead && best.is_none_or(|best| rank(vertex) < rank(best)) {
                    best = Some(vertex);
                    corridor.keep_within(&strip(tried).union(&strip(self.height(vertex))));
                }
            }
        });
        best
    }

    /// Goes on from `plain` by way of `lifted`, and of `clear`, which is higher by the skin.
    fn cross(&self, plain: &Route, lifted: Point, clear: Point) -> Route {
        let (mut route, vertical) = (plain.clone(), self.vertical);
        // The ledge's side did not stop the body on the path taken.
        let side = route.wall.take().map(|wall| route.contacts.remove(wall));
        for leg in route.legs.iter_mut().flatten() {
            leg.contact = leg.contact.filter(|(contact, _)| Some(*contact) != side);
        }
        route.blocked[self.sideways] = false;
        route.leave_floor();

        let end = if self.height(clear) > self.height(lifted) {
            self.run(lifted, clear).reached
        } else {
            lifted
        };
        route.go(
            LegKind::Rise,
            &Run { from: plain.position, target: end, reached: end, hit: None },
            end,
            None,
        );
        let mut across = self.to;
        across[vertical] = end[vertical];
        self.slide(&mut route, across);

        // Settling goes straight down, so that a body on a rounded ledge is not deflected back off it.
        let lowest = min(self.height(self.to), self.height(plain.position));
        let depth = self.height(route.position) - lowest;
        if route.floor.is_none() && depth > 0.0 {
            let mut below = route.position;
            below[vertical] = lowest * self.up[vertical];
            let mut down = self.run(route.position, below);
            if down.hit.is_none() && self.options.skin > 0.0 {
                down = self.floor_within(route.position, depth + self.options.skin).unwrap_or(down);
            }
            match &down.hit {
                Some(hit) if self.is_floor(hit) => self.land(&mut route, LegKind::Settle, &down),
                _ => self.arrive(&mut route, LegKind::Settle, &down, down.reached),
            }
            self.snap(&mut route);
        }
        route
    }
}
