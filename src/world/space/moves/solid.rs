//! A solid's move. It goes straight, and stops only for an actor that cannot get out of its way.

use std::array::from_fn;

use super::Moves;
use super::task::{Order, Task};
use crate::domain::flush;
use crate::motion::point_at;
use crate::mover::{Request, TOLERANCE};
use crate::vector::{magnitude, minus, with};
use crate::world::round::Obstacle;
use crate::world::space::broadphase::Slot;
use crate::world::space::pair::Meeting;
use crate::{Error, ItemKind, Move};

/// A solid's way is gone in at most this many parts. Nearly every move takes one.
const MOST_PARTS: usize = 16;
/// A solid that has been stopped this often, each time sooner, goes no farther than the last.
const MOST_ATTEMPTS: usize = 4;

/// Where a solid has to stop, and for whom.
struct Stop<const D: usize> {
    t: f64,
    position: [f64; D],
    actors: Vec<Slot>,
}

impl<const D: usize> Moves<'_, D> {
    pub(super) fn move_solid(&mut self, request: &Request<D>) -> Result<Move<D>, Error> {
        let Request { from, to, tolerance, .. } = *request;
        // A fit that is meant to be exact may fail by the rounding of the sums.
        let is_short = |end| magnitude(minus(to, end)) > tolerance;
        let (mut end, mut aim) = (from, to);
        for _ in 0..MOST_PARTS {
            let start = end;
            end = self.advance([start, aim], tolerance)?;
            if !is_short(end) || self.is_held([end, to])? {
                break;
            }
            let halfway = point_at([start, aim], 0.5);
            aim = if magnitude(minus(end, start)) > tolerance { to } else { halfway };
        }
        self.crushed.retain(|_| is_short(end));
        let blocked = from_fn(|axis| is_short(end) && end[axis] != to[axis]);
        Ok(Move { blocked, ..Move::to(end, Vec::new()) })
    }

    /// On a long way, actors get in each other's way who would not if the solid went bit by bit. So the move
    /// so far is kept, and a short attempt from there shows whether the solid is really held, and by whom.
    fn is_held(&mut self, [stop, to]: [[f64; D]; 2]) -> Result<bool, Error> {
        self.keep();
        let just_past = point_at([stop, to], 1.0 / 1024.0);
        self.attempt(just_past, None)?;
        let holder = self.stop_of_solid([stop, just_past]);
        if let Some(Stop { actors, .. }) = &holder {
            self.crushed.clear();
            self.name_the_crushed(actors);
        }
        self.undo();
        Ok(holder.is_some())
    }

    /// Moves the solid until an actor cannot get out of its way, and returns where it is then.
    fn advance(&mut self, [from, to]: [[f64; D]; 2], tolerance: f64) -> Result<[f64; D], Error> {
        let mut end = to;
        for attempt in 1..=MOST_ATTEMPTS {
            self.undo();
            self.attempt(end, None)?;
            if let Some(stop) = self.stop_of_solid([from, end]) {
                if magnitude(minus(end, stop.position)) > tolerance {
                    self.crushed.clear();
                }
                end = stop.position;
                self.name_the_crushed(&stop.actors);
                if attempt < MOST_ATTEMPTS {
                    continue;
                }
                self.put(self.root, end)?;
            }
            if self.is_sound() {
                return Ok(end);
            }
            break;
        }
        // The actors cannot be sorted out, so they stay, and the first of them stops the solid.
        self.undo();
        let actors = self.actors_along(self.root, [from, to], &|actor| {
            Some(self.meet([from, to], actor)?.moment.time())
        });
        let first = actors.first().filter(|_| self.items[self.root].item.one_way.is_none());
        end = first
            .and_then(|&actor| self.meet([from, to], actor))
            .map_or(to, |meeting| meeting.position);
        self.crushed.clear();
        self.name_the_crushed(first.map(std::slice::from_ref).unwrap_or_default());
        self.put(self.root, end)?;
        if !self.is_sound() {
            self.undo();
            end = from;
        }
        Ok(end)
    }

    /// The solid's first contact with an actor that sees it. The face is the actor's.
    fn meet(&self, path: [[f64; D]; 2], actor: Slot) -> Option<Meeting<D>> {
        let solid = &self.items[self.root];
        let one_way = solid.item.one_way.map(|way| way.opposite());
        let obstacle = Obstacle { one_way, ..self.items.obstacle(actor) };
        let vertical = self.items[actor].item.options.up_in::<D>().ok()?.axis();
        obstacle.meet(&solid.body, path, vertical).filter(|_| self.sees(actor, self.root))
    }

    /// The actors that a solid's path meets, but for its riders. The first is last.
    pub(super) fn actors_in_the_way(&self, task: &Task<D>) -> Vec<Slot> {
        let path = [task.from, task.goal];
        let rides = |actor| {
            task.riders.binary_search_by(|rider| Slot::cmp(&actor, &rider.slot)).is_ok()
                || task.upper_riders.binary_search(&actor).is_ok()
        };
        let time = |actor| Some(self.meet(path, actor).filter(|_| !rides(actor))?.moment.time());
        let mut actors = self.actors_along(task.slot, path, &time);
        actors.reverse();
        actors
    }

    pub(super) fn order_from_solid(&self, task: &Task<D>, actor: Slot) -> Option<Order<D>> {
        let (path, record) = ([task.from, task.goal], &self.items[actor]);
        let meeting = self.meet(path, actor)?;
        let way = meeting.face.opposite();
        if self.stuck(actor) == Some(way) {
            return None;
        }
        let goal = if self.is_up(actor, way) {
            // It is picked up, and from then on it rides.
            let rest = minus(task.goal, meeting.position);
            let carried = from_fn(|axis| flush(record.position[axis] + rest[axis]));
            let floor = Obstacle::at(&self.items[task.slot].body, task.goal);
            floor.position_beside(&record.body, carried, way)
        } else {
            self.ahead_of(task, task.goal, actor, way)?
        };
        Some(task.push(actor, goal, way))
    }

    /// After an attempt, the earliest place at which the solid meets an actor that is still in its way.
    fn stop_of_solid(&self, path @ [from, to]: [[f64; D]; 2]) -> Option<Stop<D>> {
        if self.items[self.root].item.one_way.is_some() {
            return None;
        }
        let stuck =
            self.touched.iter().filter_map(|touched| Some((touched.slot, Some(touched.stuck?))));
        let overlapped = self.newly_overlapped(self.root).into_iter().map(|actor| (actor, None));
        let mut first: Option<Stop<D>> = None;
        for (actor, way) in stuck.chain(overlapped) {
            // An actor that has gone along sideways is met as if the solid were in line with it from the start.
            // Between round ones, that would change the contact, unless it has been carried.
            let is_round = self.items.obstacle(self.root).is_round_with(&self.items[actor].body);
            let way = way.filter(|&way| !is_round || self.is_up(actor, way));
            let in_line = way
                .and_then(|way| self.meet([with(to, way.axis(), from[way.axis()]), to], actor))
                .filter(|meeting| self.has_reached(path, actor, meeting.moment.time()));
            let Some(meeting) = in_line.or_else(|| self.meet(path, actor)) else { continue };
            let (t, axis) = (meeting.moment.time(), meeting.face.axis());
            match &mut first {
                Some(stop) if stop.t < t => {}
                Some(stop) if stop.t == t => stop.actors.push(actor),
                _ => {
                    let position = if is_round && in_line.is_none() {
                        meeting.position
                    } else {
                        with(point_at(path, t), axis, meeting.position[axis])
                    };
                    first = Some(Stop { t, position, actors: vec![actor] });
                }
            }
        }
        first
    }

    /// Whether the solid has come, by the time `t`, to where an actor was before the move.
    fn has_reached(&self, path: [[f64; D]; 2], actor: Slot, t: f64) -> bool {
        let (solid, start) = (&self.items[self.root].body, self.start_of(actor));
        let obstacle = Obstacle::at(&self.items[actor].body, start);
        obstacle.overlaps(solid, path[0])
            || obstacle
                .meet(solid, path, 0)
                .is_some_and(|meeting| meeting.moment.time() <= t + TOLERANCE)
    }

    /// Adds the actors that stop the solid, and those that are squeezed between them and a wall.
    fn name_the_crushed(&mut self, actors: &[Slot]) {
        for &first in actors {
            let mut next = Some(first);
            while let Some(actor) = next
                && self.items[actor].item.kind == ItemKind::Actor
                && !self.crushed.contains(&self.items[actor].id)
            {
                self.crushed.push(self.items[actor].id);
                next = self.touched(actor).and_then(|touched| touched.holder);
            }
        }
    }
}
