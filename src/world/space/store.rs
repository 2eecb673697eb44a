//! The items of a space, by their ids.

use std::num::NonZeroU64;

use super::broadphase::{Broadphase, Slot};
use super::{Item, ItemId, ItemKind};
use crate::domain::{checked, max};
use crate::mover::Request;
use crate::vector::minus;
use crate::world::boxes::hull;
use crate::world::round::Obstacle;
use crate::world::{Area, WorldSource};
use crate::{Body, Error, Filter, Overlap};

/// An id counts the slots in its low bits, and above those how often its slot has been used before.
const MOST_ITEMS: u64 = 1 << 20;
const LARGEST_ID: u64 = (1 << 53) - 1;

#[derive(Clone, Copy)]
pub struct Record<const D: usize> {
    pub id: ItemId,
    pub body: Body<'static, D>,
    pub position: [f64; D],
    pub item: Item,
    is_removed: bool,
    /// During a move: for how many reasons no cast sees it, and its place among the items that the move has touched.
    pub hidden: u32,
    pub touched: Option<u32>,
}

impl<const D: usize> Record<D> {
    /// Whether it stops a body that has this filter.
    #[inline]
    pub fn stops(&self, filter: Filter) -> bool {
        let Item { kind, layers, one_way, .. } = self.item;
        let is_dropped = filter.drop && one_way.is_some();
        kind != ItemKind::Trigger
            && layers & filter.mask != 0
            && !is_dropped
            && filter.ignore != Some(self.id)
    }
}

/// The items of a space, without their world.
#[derive(Clone, Default)]
pub struct Items<const D: usize> {
    records: Vec<Record<D>>,
    vacant: Vec<Slot>,
    pub(super) broadphase: Broadphase<D>,
    pub(super) triggers: usize,
    pub(super) round_items: usize,
    /// The widest skin that an actor has had, which is how far from a floor a rider may be.
    pub(super) widest_skin: f64,
    /// No item has been beyond this.
    pub(super) bounds: Option<Area<D>>,
}

impl<const D: usize> std::ops::Index<Slot> for Items<D> {
    type Output = Record<D>;

    #[inline]
    fn index(&self, slot: Slot) -> &Record<D> {
        &self.records[slot as usize]
    }
}

impl<const D: usize> std::ops::IndexMut<Slot> for Items<D> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Record<D> {
        &mut self.records[slot as usize]
    }
}

impl<const D: usize> Items<D> {
    #[inline]
    pub(super) fn slot_of(&self, id: ItemId) -> Result<Slot, Error> {
        let slot = (u64::from(id) - 1) % MOST_ITEMS;
        let record = self.records.get(slot as usize);
        record.filter(|record| record.id == id && !record.is_removed).ok_or(Error::NoSuchItem)?;
        Ok(slot as Slot)
    }

    pub(super) fn insert(
        &mut self,
        world: &dyn WorldSource<D>,
        body: Body<'_, D>,
        position: [f64; D],
        item: Item,
    ) -> Result<ItemId, Error> {
        if item.one_way.is_some_and(|face| item.kind != ItemKind::Solid || face.axis() >= D) {
            return Err(Error::ItemOneWay);
        } else if item.pushable && item.kind != ItemKind::Actor {
            return Err(Error::ItemPushable);
        }
        let position = checked("position", position, &world.domain()?.limit)?;
        let request = Request::to(world, body, [position; 2], &item.options)?;
        let body = match request.body {
            Body::Box { min, max } => Body::Box { min, max },
            Body::Ball { center, radius } => Body::Ball { center, radius },
            Body::Capsule { a, b, radius } => Body::Capsule { a, b, radius },
            Body::Points(_) => return Err(Error::ItemOfPoints),
        };

        let (slot, number) = match self.vacant.pop() {
            Some(slot) => (slot, u64::from(self[slot].id) + MOST_ITEMS),
            None if self.records.len() as u64 == MOST_ITEMS => return Err(Error::TooManyItems),
            None => (self.records.len() as Slot, self.records.len() as u64 + 1),
        };
        let id = ItemId(NonZeroU64::new(number).ok_or(Error::TooManyItems)?);
        let record =
            Record { id, body, position, item, is_removed: false, hidden: 0, touched: None };
        match self.records.get_mut(slot as usize) {
            Some(old) => *old = record,
            None => self.records.push(record),
        }
        let [low, high] = request.extent;
        self.broadphase.insert(slot, minus(high, low), self.obstacle(slot).bounds());
        self.set_position(slot, position);
        self.triggers += usize::from(item.kind == ItemKind::Trigger);
        self.round_items += usize::from(body.is_round());
        self.widest_skin = max(self.widest_skin, request.skin);
        Ok(id)
    }

    /// Removes an item.
    pub fn remove(&mut self, id: ItemId) -> Result<(), Error> {
        let slot = self.slot_of(id)?;
        self.broadphase.remove(slot);
        self[slot].is_removed = true;
        self.triggers -= usize::from(self[slot].item.kind == ItemKind::Trigger);
        self.round_items -= usize::from(self[slot].body.is_round());
        if u64::from(id) + MOST_ITEMS <= LARGEST_ID {
            self.vacant.push(slot);
        }
        Ok(())
    }

    /// Where an item is.
    pub fn position_of(&self, id: ItemId) -> Result<[f64; D], Error> {
        Ok(self[self.slot_of(id)?].position)
    }

    /// What an item was added as.
    pub fn item(&self, id: ItemId) -> Result<Item, Error> {
        Ok(self[self.slot_of(id)?].item)
    }

    pub(super) fn teleport(
        &mut self,
        world: &dyn WorldSource<D>,
        id: ItemId,
        position: [f64; D],
    ) -> Result<(), Error> {
        let (slot, limit) = (self.slot_of(id)?, world.domain()?.limit);
        let position = checked("position", position, &limit)?;
        self[slot].body.checked(&limit, [position; 2])?;
        self.set_position(slot, position);
        Ok(())
    }

    pub(super) fn set_position(&mut self, slot: Slot, position: [f64; D]) {
        self[slot].position = position;
        let area = self.obstacle(slot).bounds();
        self.broadphase.update(slot, area);
        self.bounds = Some(hull(&self.bounds.unwrap_or(area), &area));
    }

    /// An item as something to run into.
    #[inline]
    pub(super) fn obstacle(&self, slot: Slot) -> Obstacle<D> {
        let Record { id, body, position, item, .. } = &self[slot];
        let solid = Overlap::of_item(*id);
        Obstacle { one_way: item.one_way, solid, ..Obstacle::at(body, *position) }
    }

    /// Whether one item is in another, whatever their kinds.
    pub(super) fn is_in(&self, slot: Slot, other: Slot) -> bool {
        self.obstacle(other).overlaps(&self[slot].body, self[slot].position)
    }

    /// The items near an area that pass a test, in the order of their slots.
    pub(super) fn list_near(&self, area: &Area<D>, passes: &dyn Fn(Slot) -> bool) -> Vec<Slot> {
        let mut found = Vec::new();
        self.broadphase.near(area, &mut |slot| found.extend(passes(slot).then_some(slot)));
        found.sort_unstable();
        found
    }
}
