//! Moving one item, and with it all that it carries and pushes.
//!
//! Every actor gets where it goes by the one mover, so none can be taken through a wall. What is
//! left to do here is to move them in the right order ([`task`]), and to stop a solid that an actor
//! cannot get away from ([`solid`]).
//!
//! Only an attempt shows how far the item gets. If it falls short, the others have made too much room,
//! so the attempt is undone ([`journal`]) and made again for the shorter way.

mod curves;
mod journal;
mod riders;
mod solid;
mod task;

pub use journal::{Reason, Shove};

use std::mem::{replace, take};

use super::broadphase::Slot;
use super::source::{Among, Base};
use super::store::{Items, Record};
use super::{ItemId, ItemKind, ItemMove};
use crate::mover::{Leg, Request, cut_velocity, move_by_casts, shortcut_holds};
use crate::queries::sense;
use crate::world::entry::time_of_entry;
use crate::world::round::Corridor;
use crate::world::{Mode, RawMove, Shortcuts};
use crate::{Contact, Crossed, Error, Face, Filter, Move, MoveOptions, Overlap};
use journal::Touched;

/// How an actor moves, and what it sees.
pub(super) type Rules = (MoveOptions, Filter);

/// One call's moves so far.
struct Moves<'a, const D: usize> {
    world: &'a dyn Base<D>,
    items: &'a mut Items<D>,
    /// The item that the caller moves, and its rules.
    root: Slot,
    rules: &'a Rules,
    keeps_legs: bool,
    touched: Vec<Touched<D>>,
    shoves: Vec<Shove<D>>,
    /// For the earlier parts of a solid's way, which are settled: where the items were before, and
    /// how many of the shoves are theirs.
    kept_starts: Vec<(Slot, [f64; D])>,
    kept_shoves: usize,
    crushed: Vec<ItemId>,
    /// How many more times the mover may run.
    trials_left: u32,
}

/// A move of one actor by the mover.
struct Trial<const D: usize> {
    moved: Move<D>,
    legs: Vec<Leg<D>>,
}

/// What became of a call, with the reasons.
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub(super) struct Outcome<const D: usize> {
    pub result: ItemMove<D>,
    pub legs: Vec<Leg<D>>,
    pub shoves: Vec<Shove<D>>,
}

/// `rules` replace the item's own. The result reuses the memory of `contacts`.
#[inline]
pub(super) fn move_item<const D: usize>(
    world: &dyn Base<D>,
    items: &mut Items<D>,
    id: ItemId,
    to: [f64; D],
    rules: Option<&Rules>,
    contacts: Vec<Contact<D>>,
) -> Result<ItemMove<D>, Error> {
    let slot = items.slot_of(id)?;
    let record = &items[slot];
    let (options, filter) =
        rules.map_or((&record.item.options, record.item.filter), |rules| (&rules.0, rules.1));
    let is_plain =
        record.item.kind == ItemKind::Actor && options.sense == 0 && filter.ignore.is_none();
    let (path, mut moved) = ([record.position, to], Move::to(to, contacts));
    let among = Among { world, items, filter: filter.ignore(id) };
    let asked = &RawMove { body: record.body, path, options, filter: among.filter };
    if is_plain && among.short_move(asked, &mut moved).is_some() {
        let mut holds = true;
        if options.velocity.is_some() || options.bounce != 0.0 || options.nudge != 0.0 {
            let request = Request::to(world, record.body, path, options)?;
            moved.velocity =
                request.velocity.map(|velocity| cut_velocity(&request, &moved, velocity));
            holds = shortcut_holds(&request, &moved);
        }
        if holds {
            items.set_position(slot, moved.position);
            return Ok(ItemMove::alone(moved));
        }
    }
    let rules = (*options, filter);
    Ok(move_among_items(world, items, slot, to, &rules, false)?.result)
}

/// [`move_item`] without its shortcut, which gives the same answer.
#[inline(never)]
pub(super) fn move_among_items<const D: usize>(
    world: &dyn Base<D>,
    items: &mut Items<D>,
    root: Slot,
    to: [f64; D],
    rules: &Rules,
    wants_legs: bool,
) -> Result<Outcome<D>, Error> {
    let body = items[root].body;
    let request = Request::to(world, body, [items[root].position, to], &rules.0)?;
    let keeps_legs = wants_legs || items.triggers > 0;
    let mut moves = Moves {
        world,
        items,
        root,
        rules,
        keeps_legs,
        touched: Vec::new(),
        shoves: Vec::new(),
        kept_starts: Vec::new(),
        kept_shoves: 0,
        crushed: Vec::new(),
        trials_left: task::MOST_TRIALS,
    };
    let outcome = moves.finish(&request);
    if outcome.is_err() {
        moves.undo_all();
    }
    moves.forget();
    outcome
}

impl<const D: usize> Moves<'_, D> {
    fn finish(&mut self, request: &Request<D>) -> Result<Outcome<D>, Error> {
        let (root, kind) = (self.root, self.items[self.root].item.kind);
        let Trial { moved, legs } = match kind {
            ItemKind::Actor => self.move_actor(request)?,
            ItemKind::Solid => Trial { moved: self.move_solid(request)?, legs: Vec::new() },
            ItemKind::Trigger => Trial { moved: self.move_trigger(request)?, legs: Vec::new() },
        };
        let mut result = ItemMove { crushed: take(&mut self.crushed), ..ItemMove::alone(moved) };
        if kind == ItemKind::Actor {
            result.moved.crossed = self.crossed(root, request.from, &legs)?;
            result.floor = self.floor_of(root).filter(|_| result.grounded);
        } else if let Some(velocity) = request.velocity {
            result.moved.velocity = Some(cut_velocity(request, &result, velocity));
        }

        let mut shoves = take(&mut self.shoves);
        for shove in &mut shoves {
            let slot = self.items.slot_of(shove.item)?;
            if shove.end == shove.from {
                continue;
            }
            let is_new = !replace(&mut self.touch(slot)?.is_listed, true);
            let list =
                if shove.why == Reason::Carried { &mut result.carried } else { &mut result.pushed };
            list.extend(is_new.then_some(shove.item));
            for crossed in self.crossed(slot, shove.from, &shove.legs)? {
                if is_new || !result.moved.crossed.contains(&crossed) {
                    result.moved.crossed.push(crossed);
                }
            }
        }
        Ok(Outcome { result, legs, shoves })
    }

    fn move_actor(&mut self, request: &Request<D>) -> Result<Trial<D>, Error> {
        let (trial, has_fallen_short) = self.attempt(request.to, None)?;
        // Making room can put another actor where this one starts again from.
        let is_usable = !trial.moved.inside || !self.has_moved_others();
        if is_usable && has_fallen_short && self.has_moved_others() {
            self.undo();
            self.attempt(request.to, Some(trial.moved.position))?;
            if self.is_sound() {
                return Ok(trial);
            }
            self.undo();
            self.attempt(request.to, None)?;
        }
        // An actor that has moved alone has seen all the others where they are.
        if self.touched.len() == 1 || (is_usable && self.is_sound()) {
            return Ok(trial);
        }
        // The others cannot be sorted out, so they stay, and stop the actor as walls would.
        self.undo();
        let trial = self.trial(self.root, request.to, &[])?;
        self.put(self.root, trial.moved.position)?;
        Ok(trial)
    }

    /// A trigger that passes an actor is crossed by it, as if the actor had moved.
    fn move_trigger(&mut self, request: &Request<D>) -> Result<Move<D>, Error> {
        let (path, mut moved) = ([request.from, request.to], Move::to(request.to, Vec::new()));
        let what = Overlap::of_item(self.items[self.root].id);
        let passed = self.actors_along(self.root, path, &|actor| {
            time_of_entry(&request.body, path, &self.items.obstacle(actor))
        });
        let crossed = |&actor: &Slot| Crossed { what, by: Some(self.items[actor].id) };
        moved.crossed = passed.iter().map(crossed).collect();
        self.put(self.root, request.to)?;
        Ok(moved)
    }

    /// The actors near an item's path for which there is a `time`, the earliest first.
    fn actors_along(
        &self,
        slot: Slot,
        path: [[f64; D]; 2],
        time: &dyn Fn(Slot) -> Option<f64>,
    ) -> Vec<Slot> {
        let mut found: Vec<(f64, Slot)> = Vec::new();
        self.items.broadphase.along(&Corridor::of(&self.items[slot].body, path), &mut |actor| {
            if self.items[actor].item.kind == ItemKind::Actor
                && let Some(t) = time(actor)
            {
                let place = found.partition_point(|&known| known < (t, actor));
                if found.get(place) != Some(&(t, actor)) {
                    found.insert(place, (t, actor));
                }
            }
        });
        found.into_iter().map(|(_, actor)| actor).collect()
    }

    /// Whether a `way` lifts an actor. Seen from the top, none does.
    fn is_up(&self, actor: Slot, way: Face) -> bool {
        let options = &self.items[actor].item.options;
        !options.top_down && options.up_in::<D>() == Ok(way)
    }

    /// An actor that is carried or pushed does not bounce, since it has no motion of its own.
    fn rules_of(&self, slot: Slot) -> Rules {
        let item = &self.items[slot].item;
        if slot == self.root {
            *self.rules
        } else {
            (MoveOptions { velocity: None, bounce: 0.0, ..item.options }, item.filter)
        }
    }

    /// Whether an item stops an actor.
    fn sees(&self, actor: Slot, item: Slot) -> bool {
        let filter = if actor == self.root { self.rules.1 } else { self.items[actor].item.filter };
        actor != item && self.items[item].stops(filter)
    }

    /// Runs a query with some items left out.
    fn without<T>(
        &mut self,
        hidden: &[Slot],
        filter: Filter,
        query: impl FnOnce(&Among<D>) -> T,
    ) -> T {
        hidden.iter().for_each(|&slot| self.items[slot].hidden += 1);
        let answer = query(&Among { world: self.world, items: self.items, filter });
        hidden.iter().for_each(|&slot| self.items[slot].hidden -= 1);
        answer
    }

    fn spend_trial(&mut self) -> Result<(), Error> {
        self.trials_left = self.trials_left.checked_sub(1).ok_or(Error::TooManyMoved)?;
        Ok(())
    }

    /// Where the mover would take an actor if some items were not there. Nothing changes.
    fn trial(&mut self, slot: Slot, goal: [f64; D], hidden: &[Slot]) -> Result<Trial<D>, Error> {
        self.spend_trial()?;
        let (Record { body, position, .. }, (options, filter)) =
            (self.items[slot], self.rules_of(slot));
        let request = Request::to(self.world, body, [position, goal], &options)?;
        let keeps_legs = self.keeps_legs || options.sense != 0;
        self.items[slot].hidden += 1;
        let run =
            |among: &Among<D>| move_by_casts(among, &request, Vec::new(), keeps_legs, Mode::Usual);
        let answer = self.without(hidden, filter, run);
        self.items[slot].hidden -= 1;
        answer.map(|(moved, legs)| Trial { moved, legs })
    }

    fn crossed(
        &mut self,
        slot: Slot,
        from: [f64; D],
        legs: &[Leg<D>],
    ) -> Result<Vec<Crossed<D>>, Error> {
        let ((options, filter), Record { body, id, .. }) = (self.rules_of(slot), self.items[slot]);
        if options.sense == 0 && self.items.triggers == 0 {
            return Ok(Vec::new());
        }
        let mut crossed = self.without(&[slot], filter, |among| {
            sense::crossed(among, body, from, legs, options.sense)
        })?;
        crossed.iter_mut().for_each(|crossed| crossed.by = Some(id));
        Ok(crossed)
    }
}
