//! A world and its items as one query sees them. Each is asked by itself, and the earlier contact wins.

use std::array::from_fn;

use super::broadphase::Slot;
use super::pair::Meeting;
use super::store::Items;
use crate::body::nudge_size;
use crate::domain::{between, flush, on_every_axis};
use crate::motion::{Moment, point_at};
use crate::vector::{magnitude, moved, with};
use crate::world::boxes::{area_at, touch};
use crate::world::grid::body::earlier_position;
use crate::world::round::{self, Corridor, Obstacles};
use crate::world::{Area, Cast, Ledge, LedgeSearch, PushOut, Scope, World};
use crate::{Body, Error, Face, Filter, Overlap};

/// How many items near a short move are listed once, so that its casts need not look for them.
const MOST_LISTED: usize = 12;

pub(super) struct Scene<'a, const D: usize> {
    pub world: &'a dyn World<D>,
    pub items: &'a Items<D>,
    filter: Filter,
    is_timed: bool,
    /// The largest magnitude that a coordinate may have on each axis.
    pub limit: [f64; D],
    /// An area, and all the items in it that are seen.
    listed: Option<(Area<D>, [Slot; MOST_LISTED], usize)>,
}

impl<'a, const D: usize> Scene<'a, D> {
    pub fn new(
        world: &'a dyn World<D>,
        items: &'a Items<D>,
        scope: &Scope<D>,
        limit: [f64; D],
    ) -> Self {
        let Scope { filter, is_timed, .. } = *scope;
        let mut scene = Self { world, items, filter, is_timed, limit, listed: None };
        if let Some(area) = scope.busy_area {
            let (mut slots, mut count) = ([0; MOST_LISTED], 0);
            scene.near(&area, &mut |slot| {
                slots[count % MOST_LISTED] = slot;
                count += 1;
            });
            scene.listed = (count <= MOST_LISTED).then_some((area, slots, count));
        }
        scene
    }

    #[inline]
    fn sees(&self, slot: Slot) -> bool {
        self.items[slot].hidden == 0 && self.items[slot].stops(self.filter)
    }

    #[inline]
    fn listed_for(&self, [low, high]: &Area<D>) -> Option<&[Slot]> {
        let (known, slots, count) = self.listed.as_ref()?;
        on_every_axis::<D>(|axis| low[axis] >= known[0][axis] && high[axis] <= known[1][axis])
            .then(|| &slots[..*count])
    }

    /// Visits the items that are seen, and that overlap or touch an area.
    pub fn near(&self, area: &Area<D>, visit: &mut dyn FnMut(Slot)) {
        let Some(listed) = self.listed_for(area) else {
            return self.items.broadphase.near(area, &mut |slot| {
                if self.sees(slot) {
                    visit(slot);
                }
            });
        };
        for &slot in listed.iter().filter(|&&slot| touch(self.items.broadphase.bounds(slot), area))
        {
            visit(slot);
        }
    }

    /// Visits the items that are seen, and that may touch a corridor.
    fn along(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(Slot)) {
        self.items.broadphase.along(corridor, &mut |slot| {
            if self.sees(slot) && !corridor.is_closed() {
                visit(slot);
            }
        });
    }

    /// The first of the items that a body is in. Nothing is ever in a one-way item.
    pub fn item_around(&self, body: &Body<D>, position: [f64; D]) -> Option<Slot> {
        let mut first: Option<Slot> = None;
        self.near(&area_at(&body.extent(), position), &mut |slot| {
            if first.is_none_or(|first| slot < first) && self.holds(slot, body, position) {
                first = Some(slot);
            }
        });
        first
    }

    fn holds(&self, slot: Slot, body: &Body<D>, position: [f64; D]) -> bool {
        let obstacle = self.items.obstacle(slot);
        obstacle.one_way.is_none()
            && (obstacle.overlaps(body, position) || self.buries_a_point(&obstacle, body, position))
    }

    /// The first item that a body meets by the time `until`, and whether any is near its path at all.
    fn first_meeting(
        &self,
        body: &Body<D>,
        path: [[f64; D]; 2],
        first: usize,
        until: f64,
    ) -> (Option<(Slot, Meeting<D>)>, bool) {
        let (mut best, mut is_any_near): (Option<(Slot, Meeting<D>)>, _) = (None, false);
        let corridor = Corridor::of(body, path);
        let mut offer = |slot: Slot| {
            is_any_near = true;
            let obstacle = self.items.obstacle(slot);
            let meetings = if obstacle.radius > 0.0 {
                [obstacle.meet_round(body, path, self.is_timed), None]
            } else {
                [obstacle.meet(body, path, first), self.squeeze(&obstacle, body, path, first)]
            };
            for &meeting in meetings.iter().flatten() {
                if best.is_none_or(|(known, best)| {
                    meeting.precedence(&best, first).then(slot.cmp(&known)).is_lt()
                }) {
                    best = Some((slot, meeting));
                    corridor.end_at(meeting.moment.time());
                }
            }
        };
        let area = corridor.bounds();
        if self.listed_for(&area).is_some() {
            self.near(&area, &mut offer);
        } else {
            corridor.end_at(until);
            self.along(&corridor, &mut offer);
        }
        (best, is_any_near)
    }

    /// Whether an item stops a body rather than what the world's own cast has hit.
    fn comes_first(
        &self,
        (slot, meeting): &(Slot, Meeting<D>),
        body: &Body<D>,
        ground: &Cast<D>,
        first: usize,
    ) -> bool {
        let (t, Some(hit)) = (meeting.moment.hit_time(), &ground.hit) else { return true };
        if t != hit.t || hit.contact.is_slanted() {
            return t < hit.t;
        } else if meeting.corner_axes > 0 {
            // In 3D an item's edge wins over a cell's vertex, which is no longer met once the edge has stopped the body.
            let without =
                |face: Face| with(ground.target, face.axis(), ground.reached[face.axis()]);
            let past_world = [ground.reached, without(hit.contact.face)];
            let item = || self.items.obstacle(*slot).meet(body, past_world, first);
            let world = || self.world.cast(body, ground.reached, without(meeting.face), first).hit;
            return D == 3
                && item().is_some_and(|again| again.moment.is_start())
                && world().is_none_or(|again| again.t > 0.0);
        } else if hit.contact.face.axis() != first || meeting.face.axis() == first {
            return true;
        }
        // A floor wins over an item's side, but not if only its corner is met: that is a seam.
        let straight_on = with(ground.reached, first, ground.target[first]);
        self.world.cast(body, ground.reached, straight_on, first).hit.is_none_or(|hit| hit.t > 0.0)
    }

    /// `aim`, or a position within rounding of it, to which the body can go straight. The world and the
    /// items each round a contact for themselves, so either's may lie in the other.
    fn rest_near(
        &self,
        body: &Body<D>,
        ground: &Cast<D>,
        aim: [f64; D],
        contact_axis: usize,
        t: f64,
    ) -> [f64; D] {
        let Cast { from, target, reached, .. } = *ground;
        let moves = |axis: usize| from[axis] != target[axis];
        let is_along_an_axis =
            (0..D).filter(|&axis| moves(axis) || from[axis] != reached[axis]).count() == 1;
        let is_reachable = |&position: &[f64; D]| {
            let is_on_the_way = is_along_an_axis
                && matches!(body, Body::Box { .. })
                && on_every_axis::<D>(|axis| {
                    position[axis] == between(position[axis], from[axis], reached[axis])
                });
            let is_clear = |cast: Cast<D>| cast.hit.is_none() && cast.reached == position;
            self.first_meeting(body, [from, position], contact_axis, 1.0).0.is_none()
                && (position == reached
                    || is_on_the_way
                    || is_clear(self.world.cast(body, from, position, contact_axis)))
                && !self.is_on_a_pinch(body, position)
        };
        if aim == from || is_reachable(&aim) {
            return aim;
        }

        let largest = magnitude([from, body.extent()[0], body.extent()[1]].map(magnitude));
        // The axis of the contact counts slowest, so that the body stays flush with it if it can.
        let sign = |code: usize, axis: usize| {
            let digit = ((axis + D - 1 - contact_axis) % D) as u32;
            let back = if target[axis] > from[axis] { -1.0 } else { 1.0 };
            // A point may have to leave a line of pinches sideways, and must not get past one by going on.
            let ways = match (matches!(body, Body::Points(_)), moves(axis)) {
                (true, true) => [0.0, back, back],
                (false, false) => [0.0; 3],
                _ => [0.0, back, -back],
            };
            ways[code / 3usize.pow(digit) % 3]
        };
        let near = |aim: [f64; D]| {
            let nudged = |code, units: f64| {
                from_fn(|axis| {
                    flush(aim[axis] + sign(code, axis) * units * nudge_size(aim[axis], largest))
                })
            };
            (0..3usize.pow(D as u32))
                .flat_map(|code| [1.0, 8.0].map(|units| nudged(code, units)))
                .find(is_reachable)
        };
        let earlier = |moment: Moment| near(point_at([from, target], moment.time()));
        near(aim).or_else(|| earlier_position(t, earlier)).unwrap_or(from)
    }
}

impl<const D: usize> Obstacles<D> for Scene<'_, D> {
    fn obstacles(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&round::Obstacle<D>)) {
        self.world.obstacles(corridor, visit);
        self.along(corridor, &mut |slot| visit(&self.items.obstacle(slot)));
    }

    fn polygons_around(&self, point: [f64; D], visit: &mut dyn FnMut(Overlap<D>) -> bool) {
        self.world.polygons_around(point, visit);
    }

    #[cfg(feature = "internals")]
    fn dropped(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&round::Obstacle<D>)) {
        self.world.dropped(corridor, visit);
    }
}

impl<const D: usize> World<D> for Scene<'_, D> {
    fn cast(&self, body: &Body<D>, from: [f64; D], target: [f64; D], first: usize) -> Cast<D> {
        let ground = self.world.cast(body, from, target, first);
        let t = ground.hit.as_ref().map_or(1.0, |hit| hit.t);
        let (meeting, is_any_near) = self.first_meeting(body, [from, target], first, t);
        if let Some((slot, meeting)) =
            meeting.filter(|met| self.comes_first(met, body, &ground, first))
        {
            let hit = self.items.obstacle(slot).hit(&meeting, self.world.has_edges());
            let reached =
                self.rest_near(body, &ground, meeting.position, meeting.face.axis(), hit.t);
            return Cast { from, target, reached, hit: Some(hit) };
        }
        if !is_any_near || (ground.hit.is_none() && !matches!(body, Body::Points(_))) {
            return ground;
        }
        let axis = ground.hit.as_ref().map_or(first, |hit| hit.contact.face.axis());
        Cast { reached: self.rest_near(body, &ground, ground.reached, axis, t), ..ground }
    }

    fn solid_around(&self, body: &Body<D>, position: [f64; D]) -> Option<Overlap<D>> {
        let item =
            || self.item_around(body, position).map(|slot| Overlap::of_item(self.items[slot].id));
        self.world.solid_around(body, position).or_else(item)
    }

    fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> Result<Vec<Overlap<D>>, Error> {
        let mut solids = self.world.overlaps(body, position)?;
        let is_in = |slot| self.sees(slot) && self.holds(slot, body, position);
        let slots = self.items.list_near(&area_at(&body.extent(), position), &is_in);
        solids.extend(slots.into_iter().map(|slot| Overlap::of_item(self.items[slot].id)));
        Ok(solids)
    }

    fn nearest_free(&self, push: PushOut<D>) -> Result<Option<[f64; D]>, Error> {
        super::push_out::nearest_free(self, push)
    }

    fn next_ledge(&self, search: &LedgeSearch<D>) -> Option<Ledge> {
        let Some(id) = search.blocked.hit?.contact.item else {
            return self.world.next_ledge(search);
        };
        let (up, item) = (search.up, self.items.obstacle(self.items.slot_of(id).ok()?));
        if item.radius > 0.0 {
            return round::ledge_on(search, &item.core, item.radius);
        }
        let height = up.plane_of(&item.core) * up.sign() as f64;
        let front = search.blocked.reached[search.facing.axis()];
        (height > search.above && height <= search.highest).then_some(Ledge { height, front })
    }

    fn in_front_of_lines(
        &self,
        body: &Body<D>,
        position: [f64; D],
        depth: f64,
        up: [f64; D],
    ) -> Option<[f64; D]> {
        let lifted = self.world.in_front_of_lines(body, position, depth, up);
        let lifted = lifted.filter(|&lifted| self.item_around(body, lifted).is_none());
        let (from, mut way_out) = (lifted.unwrap_or(position), None);
        self.near(&area_at(&body.extent(), from), &mut |slot| {
            let obstacle = self.items.obstacle(slot);
            let Some(way) = obstacle.one_way else { return };
            let out = moved(from, way.normal(), depth);
            if obstacle.overlaps(body, from)
                && obstacle.meet(body, [out, from], way.axis()).is_some()
            {
                way_out = Some((out, way.axis()));
            }
        });
        let Some((out, axis)) = way_out else { return lifted };
        let out = self.cast(body, from, out, axis).reached;
        Some(self.cast(body, out, from, axis).reached).filter(|&back| back != position)
    }

    fn has_given_up(&self) -> bool {
        self.world.has_given_up()
    }

    #[cfg(feature = "internals")]
    fn passed(&self, body: &Body<D>, path: [[f64; D]; 2]) -> Vec<crate::terrain::inspect::Passed> {
        self.world.passed(body, path)
    }
}
