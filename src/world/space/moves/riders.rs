//! Who stands on what. It follows from the positions alone, so nothing is remembered between moves.

use std::array::from_fn;

use super::Moves;
use crate::domain::flush;
use crate::mover::{F32_ROUNDING, Request, TOLERANCE};
use crate::vector::{magnitude, minus, moved};
use crate::world::Area;
use crate::world::boxes::area_at;
use crate::world::round::{Obstacle, grown};
use crate::world::space::broadphase::Slot;
use crate::{Error, Face, ItemId, ItemKind, Surface};

/// An actor that stands on an item.
#[derive(Clone, Copy)]
pub(super) struct Rider {
    pub slot: Slot,
    pub up: Face,
    /// Whether it touches its floor, and does not keep a skin.
    is_flush: bool,
    /// Whether it stands on a corner or a curve.
    pub is_slanted: bool,
    tolerance: f64,
}

/// The items beside an actor as its move begins.
#[derive(Default)]
pub(super) struct Neighbours {
    pub riders: Vec<Rider>,
    /// Actors that do not see it, and so have walked into it. They must not hold it fast.
    pub intruders: Vec<Slot>,
}

impl<const D: usize> Moves<'_, D> {
    /// Where an item's riders and floors may be.
    fn around(&self, slot: Slot) -> Area<D> {
        let bounds @ [low, high] = *self.items.broadphase.bounds(slot);
        let largest = magnitude([low, high, self.items[slot].position].map(magnitude));
        let margin = self.items.widest_skin.max(self.rules.0.skin) + 4.0 * F32_ROUNDING * largest;
        grown(bounds, margin)
    }

    pub(super) fn neighbours_of(&self, slot: Slot) -> Neighbours {
        let is_actor =
            |other: Slot| other != slot && self.items[other].item.kind == ItemKind::Actor;
        let mut neighbours = Neighbours::default();
        for actor in self.items.list_near(&self.around(slot), &is_actor) {
            if self.sees(actor, slot) {
                neighbours
                    .riders
                    .extend(self.rider_on(actor, slot).filter(|_| !self.is_busy(actor)));
            } else if self.items.is_in(slot, actor) {
                neighbours.intruders.push(actor);
            }
        }
        neighbours
    }

    /// The actors that stand on an item's `riders`, and on those, as high as it rises on its way to a `goal`.
    /// They will be carried out of its way, so it must not meet them.
    pub(super) fn upper_riders(
        &mut self,
        slot: Slot,
        riders: &[Rider],
        goal: [f64; D],
    ) -> Result<Vec<Slot>, Error> {
        let (mut found, mut unvisited) = (Vec::new(), riders.to_vec());
        let swept = area_at(&self.items[slot].body.extent(), goal);
        while let Some(Rider { slot, up, tolerance, .. }) = unvisited.pop() {
            let top = |area: &Area<D>| up.plane_of(area) * up.sign() as f64;
            if top(self.items.broadphase.bounds(slot)) > top(&swept) + tolerance {
                continue;
            }
            self.spend_trial()?;
            for rider in self.neighbours_of(slot).riders {
                if let Err(place) = found.binary_search(&rider.slot) {
                    found.insert(place, rider.slot);
                    unvisited.push(rider);
                }
            }
        }
        Ok(found)
    }

    pub(super) fn floor_of(&self, actor: Slot) -> Option<ItemId> {
        let is_floor = |item: Slot| self.sees(actor, item) && self.rider_on(actor, item).is_some();
        let floors = self.items.list_near(&self.around(actor), &is_floor);
        Some(self.items[*floors.first()?].id)
    }

    /// Looks down as the mover does, but from a rounding higher, for a position that was stored as `f32`.
    fn rider_on(&self, actor: Slot, item: Slot) -> Option<Rider> {
        let (record, (options, _)) = (&self.items[actor], self.rules_of(actor));
        let request = Request::to(self.world, record.body, [record.position; 2], &options).ok()?;
        let Request { up, tolerance, skin, .. } = request;
        let reach = request.slack() + tolerance;
        let [above, below] = [reach, -reach].map(|by| moved(record.position, up.normal(), by));
        let floor = self.items.obstacle(item);
        let meeting =
            floor.meet(&record.body, [above, moved(below, up.normal(), -skin)], up.axis())?;
        let contact = floor.hit(&meeting, false).contact;
        let is_floor = request.surface(&contact) == Surface::Floor;
        let is_flush =
            request.height(record.position) - request.height(meeting.position) <= tolerance;
        let is_slanted = contact.is_slanted();
        is_floor.then_some(Rider { slot: actor, up, is_flush, is_slanted, tolerance: reach })
    }

    /// Where a rider belongs once its floor has gone along a `path`. It is set on the floor anew, so that
    /// rounding never sinks it in or lifts it off.
    pub(super) fn seat(&self, rider: &Rider, floor: Slot, [from, end]: [[f64; D]; 2]) -> [f64; D] {
        let (record, motion) = (&self.items[rider.slot], minus(end, from));
        let goal = from_fn(|axis| flush(record.position[axis] + motion[axis]));
        let depth = rider.tolerance + TOLERANCE * magnitude(motion);
        let above = moved(goal, rider.up.normal(), 2.0 * depth);
        let lowest = if rider.is_flush { moved(goal, rider.up.normal(), -depth) } else { goal };
        let floor = Obstacle::at(&self.items[floor].body, end);
        let meeting = floor.meet(&record.body, [above, lowest], rider.up.axis());
        meeting.map_or(goal, |meeting| meeting.position)
    }
}
