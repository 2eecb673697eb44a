//! What a move has done to each item, so that it can be told, checked and undone.

use super::Moves;
use crate::mover::Leg;
use crate::world::round::Obstacle;
use crate::world::space::broadphase::Slot;
use crate::{Contact, Error, Face, ItemId, ItemKind};

/// One move pushes or carries at most this many actors.
const MOST_MOVED: usize = 4096;

/// Why an actor was moved by another item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It stood on that item.
    Carried,
    /// It was in that item's way.
    Pushed,
}

/// One move of an actor by another item.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub struct Shove<const D: usize> {
    /// The actor.
    pub item: ItemId,
    /// What moved it.
    pub by: ItemId,
    /// Why.
    pub why: Reason,
    /// Where it was.
    pub from: [f64; D],
    /// Where it was sent.
    pub target: [f64; D],
    /// Where it got to.
    pub end: [f64; D],
    /// What kept it from getting there.
    pub held_by: Option<Contact<D>>,
    pub(super) legs: Vec<Leg<D>>,
}

/// An item that the move has come to.
pub(super) struct Touched<const D: usize> {
    pub slot: Slot,
    start: [f64; D],
    /// The item that has moved it.
    pub by: Option<Slot>,
    /// Whether its own task is under way.
    pub is_busy: bool,
    /// The way that it was sent and could not go, and the actor that held it, if one did.
    pub stuck: Option<Face>,
    pub holder: Option<Slot>,
    pub is_listed: bool,
}

impl<const D: usize> Moves<'_, D> {
    pub(super) fn touched(&self, slot: Slot) -> Option<&Touched<D>> {
        self.touched.get(self.items[slot].touched? as usize)
    }

    /// The way that an actor was sent and could not go.
    pub(super) fn stuck(&self, slot: Slot) -> Option<Face> {
        self.touched(slot)?.stuck
    }

    pub(super) fn is_busy(&self, slot: Slot) -> bool {
        self.touched(slot).is_some_and(|touched| touched.is_busy)
    }

    pub(super) fn touch(&mut self, slot: Slot) -> Result<&mut Touched<D>, Error> {
        let record = &mut self.items[slot];
        let index = *record.touched.get_or_insert(self.touched.len() as u32) as usize;
        if index == self.touched.len() {
            let start = record.position;
            self.touched.push(Touched {
                slot,
                start,
                by: None,
                is_busy: false,
                stuck: None,
                holder: None,
                is_listed: false,
            });
        }
        if index > MOST_MOVED { Err(Error::TooManyMoved) } else { Ok(&mut self.touched[index]) }
    }

    pub(super) fn put(&mut self, slot: Slot, position: [f64; D]) -> Result<(), Error> {
        self.touch(slot)?;
        self.items.set_position(slot, position);
        Ok(())
    }

    pub(super) fn start_of(&self, slot: Slot) -> [f64; D] {
        self.touched(slot).map_or(self.items[slot].position, |touched| touched.start)
    }

    pub(super) fn has_moved_others(&self) -> bool {
        self.shoves.iter().any(|shove| shove.end != shove.from)
    }

    /// Keeps what has happened so far, so that [`Self::undo`] goes back only to here.
    pub(super) fn keep(&mut self) {
        self.kept_starts.extend(self.touched.iter().map(|touched| (touched.slot, touched.start)));
        self.kept_shoves = self.shoves.len();
        self.forget();
    }

    /// Puts every item back where it was before the call.
    pub(super) fn undo_all(&mut self) {
        self.undo();
        for &(slot, start) in self.kept_starts.iter().rev() {
            self.items.set_position(slot, start);
        }
    }

    /// Takes back the latest attempt.
    pub(super) fn undo(&mut self) {
        for &Touched { slot, start, .. } in &self.touched {
            self.items.set_position(slot, start);
        }
        self.shoves.truncate(self.kept_shoves);
        self.forget();
    }

    pub(super) fn forget(&mut self) {
        for Touched { slot, .. } in self.touched.drain(..) {
            (self.items[slot].touched, self.items[slot].hidden) = (None, 0);
        }
    }

    /// Whether no two items have come to overlap that must not. Items pass through each other while
    /// they make room, so this is what makes the promise hold whatever came of that.
    pub(super) fn is_sound(&self) -> bool {
        self.touched.iter().all(|touched| self.newly_overlapped(touched.slot).is_empty())
    }

    /// The items that one overlaps but must not, and did not before the move.
    pub(super) fn newly_overlapped(&self, slot: Slot) -> Vec<Slot> {
        let minds = |a: Slot, b: Slot| match self.items[a].item.kind {
            ItemKind::Actor => self.sees(a, b),
            _ => self.items[a].item.one_way.is_none() && self.items[b].item.kind == ItemKind::Actor,
        };
        let record = &self.items[slot];
        self.items.list_near(self.items.broadphase.bounds(slot), &|other| {
            let body = &self.items[other].body;
            minds(slot, other)
                && minds(other, slot)
                && self.items.is_in(slot, other)
                && !Obstacle::at(body, self.start_of(other))
                    .overlaps(&record.body, self.start_of(slot))
        })
    }
}
