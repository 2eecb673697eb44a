//! The order in which items move. Each has a task, in two stages:
//!
//! 1. **Clear the way.** While an actor that it may push stops it, that actor gets a task first.
//! 2. **Carry.** It moves, and then each of its riders gets a task.
//!
//! Tasks wait on a list and not on the call stack, because a row of crates may be long.

use super::riders::{Neighbours, Rider};
use super::{Moves, Reason, Shove, Trial};
use crate::domain::flush;
use crate::mover::TOLERANCE;
use crate::vector::{dot, magnitude, minus, with};
use crate::world::round::Obstacle;
use crate::world::space::broadphase::Slot;
use crate::{Contact, Error, Face, ItemKind, Move, Surface};

/// One call runs the mover at most this often. A push takes two runs, and an attempt may be repeated.
pub(super) const MOST_TRIALS: u32 = 1 << 16;

/// An actor that is still in the way after this many pushes by one item has no more room to give.
const MOST_PUSHES: usize = 4;

/// Where an actor is sent, and why.
#[derive(Clone, Copy)]
pub(super) struct Order<const D: usize> {
    pub slot: Slot,
    pub goal: [f64; D],
    pub by: Slot,
    pub why: Reason,
    /// The way that it has to give, if any.
    pub way: Option<Face>,
}

pub(super) struct Task<const D: usize> {
    pub slot: Slot,
    pub from: [f64; D],
    pub goal: [f64; D],
    /// The order that it follows, with its place among the shoves. The caller's own item has none.
    order: Option<(Order<D>, usize)>,
    /// Where it will end, if an earlier attempt has shown that.
    known_end: Option<[f64; D]>,
    /// The riders that are still to be carried, the next one last.
    pub riders: Vec<Rider>,
    /// Those that have been.
    pub carried: Vec<Rider>,
    /// How many of those have been looked at again, to see whether they are still on top.
    pub reseated: usize,
    /// Those that ride on the riders and are within its reach, in the order of their slots.
    pub upper_riders: Vec<Slot>,
    intruders: Vec<Slot>,
    /// For a solid, the actors that are still to be pushed, the next one last.
    pub in_the_way: Vec<Slot>,
    /// The axes on which it has pushed, one bit each, and whom it has sent where.
    pushed_axes: u8,
    pub pushes: Vec<(Slot, [f64; D])>,
    /// Its own move, once the way is as clear as it gets.
    trial: Option<Trial<D>>,
    /// Whether its riders move through it, since it has taken their place.
    is_lifting: bool,
    /// Whether it has had to start again because a rider could not rise, and which rider.
    is_pinned: bool,
    ceiling: Option<Slot>,
}

impl<const D: usize> Task<D> {
    pub(super) fn push(&self, slot: Slot, goal: [f64; D], way: Face) -> Order<D> {
        Order { slot, goal, by: self.slot, why: Reason::Pushed, way: Some(way) }
    }

    pub(super) fn carry(&self, slot: Slot, goal: [f64; D], way: Option<Face>) -> Order<D> {
        Order { slot, goal, by: self.slot, why: Reason::Carried, way }
    }

    fn times_pushed(&self, actor: Slot) -> usize {
        self.pushes.iter().filter(|&&(pushed, _)| pushed == actor).count()
    }
}

impl<const D: usize> Moves<'_, D> {
    /// Moves the caller's item and all that follows from that. Also returns whether an actor fell short
    /// of the room that was made for it. A solid always gets to its goal.
    pub(super) fn attempt(
        &mut self,
        goal: [f64; D],
        known_end: Option<[f64; D]>,
    ) -> Result<(Trial<D>, bool), Error> {
        let mut task = Task { known_end, ..self.begin(self.root, goal)? };
        if self.items[self.root].item.kind == ItemKind::Solid {
            task.in_the_way = self.actors_in_the_way(&task);
        }
        let mut waiting = Vec::new();
        loop {
            let mut order = None;
            if task.trial.is_none() {
                order = self.clear_the_way(&mut task, &mut waiting)?;
            }
            while order.is_none()
                && let Some(rider) = task.riders.pop()
            {
                order = self.order_to_ride(&mut task, &rider);
            }
            if let Some(order) = order.or_else(|| self.order_to_ride_up(&mut task)) {
                waiting.push(std::mem::replace(&mut task, self.obey(order)?));
                continue;
            }
            if self.start_again_if_pinned(&mut task)? {
                continue;
            }
            let ended = self.end(task)?;
            let Some(next) = waiting.pop() else { return Ok(ended) };
            task = next;
        }
    }

    fn begin(&mut self, slot: Slot, goal: [f64; D]) -> Result<Task<D>, Error> {
        self.touch(slot)?.is_busy = true;
        let Neighbours { mut riders, intruders } = self.neighbours_of(slot);
        riders.reverse();
        Ok(Task {
            slot,
            from: self.items[slot].position,
            goal,
            order: None,
            known_end: None,
            upper_riders: self.upper_riders(slot, &riders, goal)?,
            riders,
            carried: Vec::new(),
            reseated: 0,
            intruders,
            in_the_way: Vec::new(),
            pushed_axes: 0,
            pushes: Vec::new(),
            trial: None,
            is_lifting: false,
            is_pinned: false,
            ceiling: None,
        })
    }

    fn obey(&mut self, order: Order<D>) -> Result<Task<D>, Error> {
        let Order { slot, goal, by, why, .. } = order;
        self.touch(slot)?.by = Some(by);
        let (item, by, from) = (self.items[slot].id, self.items[by].id, self.items[slot].position);
        self.shoves.push(Shove {
            item,
            by,
            why,
            from,
            target: goal,
            end: from,
            held_by: None,
            legs: Vec::new(),
        });
        Ok(Task { order: Some((order, self.shoves.len() - 1)), ..self.begin(slot, goal)? })
    }

    /// Returns an order that must be obeyed first. If there is none, it makes the item's own move.
    fn clear_the_way(
        &mut self,
        task: &mut Task<D>,
        waiting: &mut [Task<D>],
    ) -> Result<Option<Order<D>>, Error> {
        let trial = if self.items[task.slot].item.kind == ItemKind::Solid {
            while let Some(actor) = task.in_the_way.pop() {
                let Some(order) = self.order_from_solid(task, actor) else { continue };
                // A slope may lead the actor back into the solid's path.
                let is_up = order.way.is_some_and(|way| self.is_up(actor, way));
                if !is_up && task.times_pushed(actor) == 0 {
                    task.in_the_way.push(actor);
                }
                task.pushes.push((actor, order.goal));
                return Ok(Some(order));
            }
            Trial { moved: Move::to(task.goal, Vec::new()), legs: Vec::new() }
        } else {
            let riders = task.riders.iter().map(|rider| rider.slot);
            let hidden: Vec<_> =
                riders.chain(task.upper_riders.iter().chain(&task.intruders).copied()).collect();
            let mut trial = self.trial(task.slot, task.goal, &hidden)?;
            if let Some((Order { why: Reason::Pushed, way: Some(way), .. }, _)) = task.order {
                trial = self.press_on(task, way, trial, &hidden)?;
            }
            for contact in &trial.moved.contacts {
                let Some(blocker) = self.movable_actor(contact) else { continue };
                let order = self.order_to_ride_first(blocker, waiting);
                if order.is_some() {
                    return Ok(order);
                }
                let Some(way) = self.way_to_push(task, blocker, contact) else { continue };
                let mut stopped = trial.moved.position;
                if contact.is_slanted() {
                    // The blocker has turned it aside, which it will not do once it has given way.
                    let hidden = [&hidden[..], &[blocker]].concat();
                    stopped = self.trial(task.slot, task.goal, &hidden)?.moved.position;
                }
                if let Some(order) = self.order_to_give_way(task, blocker, way, stopped) {
                    return Ok(Some(order));
                }
            }
            trial.moved.position = task.known_end.unwrap_or(trial.moved.position);
            trial
        };

        let end = trial.moved.position;
        self.put(task.slot, end)?;
        task.is_lifting = task.riders.iter().any(|&Rider { slot, up, is_slanted, .. }| {
            up.distance(task.from, end) > 0.0 || is_slanted || self.items.is_in(slot, task.slot)
        });
        self.items[task.slot].hidden += u32::from(task.is_lifting);
        task.trial = Some(trial);
        Ok(None)
    }

    /// The actor of a contact, unless it is on the move itself or has been found stuck that way.
    fn movable_actor(&self, contact: &Contact<D>) -> Option<Slot> {
        let slot = self.items.slot_of(contact.item?).ok()?;
        let is_held = self.is_busy(slot) || self.stuck(slot) == Some(contact.face.opposite());
        (self.items[slot].item.kind == ItemKind::Actor && !is_held).then_some(slot)
    }

    /// Riders side by side must not hold each other back, so the one in front goes out of its turn.
    fn order_to_ride_first(&self, actor: Slot, waiting: &mut [Task<D>]) -> Option<Order<D>> {
        waiting.iter_mut().filter(|task| task.trial.is_some()).find_map(|task| {
            let rider =
                task.riders.remove(task.riders.iter().rposition(|rider| rider.slot == actor)?);
            self.order_to_ride(task, &rider)
        })
    }

    fn order_to_ride(&self, task: &mut Task<D>, rider: &Rider) -> Option<Order<D>> {
        let end = self.items[task.slot].position;
        // A plank on two crates goes with the first of them.
        let mover = self.touched(rider.slot).and_then(|touched| touched.by);
        let has_gone = mover.is_some_and(|mover| mover != task.slot);
        if end == task.from || (has_gone && !self.items.is_in(rider.slot, task.slot)) {
            return None;
        }
        task.carried.push(*rider);
        let goal = self.seat(rider, task.slot, [task.from, end]);
        Some(task.carry(rider.slot, goal, task.is_lifting.then_some(rider.up)))
    }

    /// The way that the actor of a contact has to give, if it can be pushed.
    fn way_to_push(&self, task: &Task<D>, actor: Slot, contact: &Contact<D>) -> Option<Face> {
        let (way, order) = (contact.face.opposite(), task.order.map(|(order, _)| order));
        let is_forced = self.items[self.root].item.kind == ItemKind::Solid
            && order.is_some_and(|order| order.way == Some(way));
        let is_carried = order.is_some_and(|order| order.why == Reason::Carried);
        let options = self.rules_of(task.slot).0;
        let is_sideways = contact.surface == Surface::Wall
            && (options.top_down || options.up_in::<D>().is_ok_and(|up| up.axis() != way.axis()));
        (is_forced || (!is_carried && self.items[actor].item.pushable && is_sideways))
            .then_some(way)
    }

    fn order_to_give_way(
        &self,
        task: &mut Task<D>,
        actor: Slot,
        way: Face,
        stopped: [f64; D],
    ) -> Option<Order<D>> {
        let (axis, skin) = (way.axis(), self.rules_of(task.slot).0.skin);
        let mut end = task.known_end.unwrap_or(with(stopped, axis, task.goal[axis]));
        if skin > 0.0 {
            let gap =
                skin + TOLERANCE * (skin + magnitude(end)) * f64::from(task.known_end.is_none());
            end[axis] = flush(end[axis] + gap * way.sign() as f64);
        }
        let goal = self.ahead_of(task, end, actor, way)?;
        // An actor that has given way and still is met has no more to give.
        let is_repeated =
            task.pushes.contains(&(actor, goal)) || task.times_pushed(actor) == MOST_PUSHES;
        task.pushes.extend((!is_repeated).then_some((actor, goal)));
        task.pushed_axes |= 1 << axis;
        (!is_repeated).then_some(task.push(actor, goal, way))
    }

    /// Where an item on its way to an `end` leaves an actor that it pushes one `way`, unless that is there already.
    pub(super) fn ahead_of(
        &self,
        task: &Task<D>,
        end: [f64; D],
        actor: Slot,
        way: Face,
    ) -> Option<[f64; D]> {
        let (body, record) = (&self.items[task.slot].body, &self.items[actor]);
        // If a slope has kept the actor before the pusher, it must give way to the very end.
        let from = if task.times_pushed(actor) == 0 { task.from } else { end };
        let goal = Obstacle::pushed(&record.body, record.position, body, [from, end], way)?;
        (way.distance(record.position, goal) > 0.0).then_some(goal)
    }

    /// The rider that keeps an item lowest, if any does, and the item's coordinate just under it.
    fn lowest_stuck_rider(&self, task: &Task<D>) -> Option<(Rider, f64)> {
        let (body, end) = (&self.items[task.slot].body, self.items[task.slot].position);
        let is_lifted = |rider: &&Rider| {
            self.sees(task.slot, rider.slot) && rider.up.distance(task.from, end) > 0.0
        };
        let meetings = task.carried.iter().filter(is_lifted).filter_map(|&rider| {
            let axis = rider.up.axis();
            let rise = [with(end, axis, task.from[axis]), end];
            let meeting = self.items.obstacle(rider.slot).meet(body, rise, axis)?;
            Some((meeting.moment.time(), rider, meeting.position[axis]))
        });
        meetings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rider, highest)| (rider, highest))
    }

    /// Once the riders have gone: if one could not rise, it is a ceiling now, and the actor moves again.
    fn start_again_if_pinned(&mut self, task: &mut Task<D>) -> Result<bool, Error> {
        let Task { slot, from, goal, .. } = *task;
        if !std::mem::take(&mut task.is_lifting) {
            return Ok(false);
        }
        self.items[slot].hidden -= 1;
        if self.items[slot].item.kind != ItemKind::Actor {
            return Ok(false);
        }
        let ceiling = self.lowest_stuck_rider(task);
        if ceiling.is_none() && self.newly_overlapped(slot).is_empty() {
            return Ok(false);
        }
        self.put(slot, from)?;
        // The rider has gone along sideways, so it is met only by the caller's own actor, whose contacts are reported.
        if let Some((rider, highest)) = ceiling.filter(|_| slot != self.root) {
            task.goal = with(goal, rider.up.axis(), highest);
        }
        task.upper_riders.clear();
        (task.trial, task.known_end) = (None, None);
        (task.is_pinned, task.ceiling) = (true, ceiling.map(|(rider, _)| rider.slot));
        Ok(true)
    }

    /// Returns the item's own move, and whether that fell short of the room that was made for it.
    fn end(&mut self, task: Task<D>) -> Result<(Trial<D>, bool), Error> {
        let Task { slot, is_pinned, ceiling, .. } = task;
        let goal = task.order.map_or(task.goal, |(order, _)| order.goal);
        let mut trial = task.trial.expect("a task ends after its own move");
        self.touch(slot)?.is_busy = false;

        let end = trial.moved.position;
        if let Some((order, index)) = task.order {
            let stuck = order.way.filter(|way| way.distance(end, goal) > 0.0);
            let last = |test: &dyn Fn(&Contact<D>) -> bool| {
                trial.moved.contacts.iter().copied().rfind(test)
            };
            let holder = last(&|contact| Some(contact.face.opposite()) == stuck);
            // Its own floor never holds a rider back, but another may, as a ledge does beside a lift.
            let (carrier, rest) = (Some(self.items[order.by].id), minus(goal, end));
            let is_ledge = |floor: &Contact<D>| {
                order.why == Reason::Carried
                    && floor.item != carrier
                    && dot(floor.normal, rest) < 0.0
            };
            let wall = last(&|contact| contact.surface != Surface::Floor);
            let held_by = holder.or(wall).or_else(|| last(&is_ledge));
            let holder = holder.and_then(|contact| self.items.slot_of(contact.item?).ok());
            let touched = self.touch(slot)?;
            (touched.stuck, touched.holder) = (stuck, stuck.and(holder.or(ceiling)));
            let shove = &mut self.shoves[index];
            let is_held = magnitude(rest) > TOLERANCE * magnitude(goal);
            (shove.end, shove.held_by) = (end, held_by.filter(|_| is_held));
            shove.legs = std::mem::take(&mut trial.legs);
        }
        let is_short =
            (0..D).any(|axis| task.pushed_axes >> axis & 1 != 0 && end[axis] != goal[axis]);
        Ok((trial, is_pinned || is_short))
    }
}
