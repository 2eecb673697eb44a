//! For the npm package, whose spaces share their world with the caller: items, and a world that is
//! lent to them for one call.

pub use super::moves::{Reason, Shove};
pub use super::store::Items;

use super::item::{Item, ItemId, ItemMove};
use super::moves::{move_among_items, move_item};
use super::source::{Among, Base};
use crate::explain::{TracedMove, explain_move};
use crate::mover::Request;
use crate::queries::Filtered;
use crate::{Body, Contact, Error, Filter, MoveOptions, Queries};

/// Any world, as one type.
#[derive(Clone, Copy)]
pub struct LentWorld<'a, const D: usize>(&'a dyn Base<D>);

/// A move of an item with its reasons. An actor's own move has legs, unless there are too many.
pub type TracedItemMove<const D: usize> = (ItemMove<D>, Option<TracedMove<D>>, Vec<Shove<D>>);

impl<const D: usize> Queries<D> for Among<'_, D> {}

/// The id that has this number.
pub fn item_id(number: f64) -> Option<ItemId> {
    std::num::NonZeroU64::new(number as u64).filter(|id| id.get() as f64 == number).map(ItemId)
}

impl<'a, const D: usize> LentWorld<'a, D> {
    /// Lends a world.
    pub fn new(world: &'a impl Queries<D>) -> Self {
        Self(world)
    }

    /// The world through a filter. Its queries are compiled once for all worlds of a dimension.
    pub fn filtered(self, filter: Filter) -> impl Queries<D> {
        Filtered { world: self.0, filter }
    }

    /// The world with items in it, for any query.
    pub fn with(self, items: &'a Items<D>) -> impl Queries<D> {
        Among { world: self.0, items, filter: Filter::default() }
    }

    /// [`Space::add`](crate::Space::add).
    pub fn add(
        self,
        items: &mut Items<D>,
        body: Body<D>,
        position: [f64; D],
        item: Item,
    ) -> Result<ItemId, Error> {
        items.insert(self.0, body, position, item)
    }

    /// [`Space::place`](crate::Space::place).
    pub fn place(self, items: &mut Items<D>, id: ItemId, position: [f64; D]) -> Result<(), Error> {
        items.teleport(self.0, id, position)
    }

    /// [`Space::move_item`](crate::Space::move_item). The result reuses the memory of `contacts`.
    #[inline]
    pub fn move_item(
        self,
        items: &mut Items<D>,
        id: ItemId,
        to: [f64; D],
        rules: Option<&(MoveOptions, Filter)>,
        contacts: Vec<Contact<D>>,
    ) -> Result<ItemMove<D>, Error> {
        move_item(self.0, items, id, to, rules, contacts)
    }

    /// The same move without its shortcut, and with its reasons.
    pub fn trace_item_move(
        self,
        items: &mut Items<D>,
        id: ItemId,
        to: [f64; D],
        rules: Option<&(MoveOptions, Filter)>,
    ) -> Result<TracedItemMove<D>, Error> {
        let slot = items.slot_of(id)?;
        let (body, from, item) = (items[slot].body, items[slot].position, items[slot].item);
        let rules = rules.copied().unwrap_or((item.options, item.filter));
        let outcome = move_among_items(self.0, items, slot, to, &rules, true)?;
        let request = Request::to(self.0, body, [from, to], &rules.0)?;
        let among = Among { world: self.0, items, filter: rules.1.ignore(id) };
        let traced = explain_move(&among, &request, outcome.result.moved.clone(), outcome.legs);
        Ok((outcome.result, traced, outcome.shoves))
    }
}
