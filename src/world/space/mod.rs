//! A world with things that move in it.
//!
//! | File            | Job                                                       |
//! | --------------- | --------------------------------------------------------- |
//! | [`store`]       | The items, by their ids                                   |
//! | [`broadphase`]  | Which of them are near a place                            |
//! | [`pair`]        | One body against one item                                 |
//! | [`scene`]       | The world and its items as one, for the mover and queries |
//! | [`moves`]       | Carrying, pushing and crushing                            |

mod broadphase;
mod item;
#[cfg(feature = "internals")]
pub(crate) mod lent;
mod moves;
mod pair;
mod pinch;
mod push_out;
mod scene;
mod source;
mod store;

pub use item::{Item, ItemId, ItemKind, ItemMove};

use super::{Domain, Found, RawMove, Scope, Shortcuts, World, WorldSource};
use crate::vector::to_array;
use crate::{Body, Error, Filter, Move, MoveOptions, Queries, Sweep, Trace};
use source::Among;
use store::Items;

/// A world with items in it: platforms, doors, crates, enemies and coins. It has all the [`Queries`],
/// which see the items too.
///
/// No move leaves an actor in a solid or takes it through a wall, at any speed and in any order.
///
/// ```
/// use gridsweep::{Body, Grid, Item, Space};
///
/// let mut space = Space::new(Grid::builder([8, 1]).cells([true; 8]).build()?);
/// let lift = space.add(Body::boxed([0.0, 0.0], [2.0, 0.5]), [1.0, 5.0], Item::solid())?;
/// let rider = space.add(Body::boxed([0.0, 0.0], [1.0, 1.0]), [1.5, 4.0], Item::actor())?;
///
/// assert_eq!(space.move_item(lift, [2.0, 4.0])?.carried, [rider]);
/// assert_eq!(space.position_of(rider)?, [2.5, 3.0]);
///
/// // The ceiling is at y = 1, so the lift stops where its rider just fits.
/// let moved = space.move_item(lift, [2.0, -9.0])?;
/// assert_eq!((moved.position, &moved.crushed[..]), ([2.0, 2.0], &[rider][..]));
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// Every method refuses an id that has been removed, and what [`Queries`] refuse of a position, a
/// body or options. A space holds at most 2²⁰ items, and one move pushes or carries at most 4,096.
/// A refused call changes nothing.
#[derive(Clone)]
pub struct Space<W, const D: usize> {
    world: W,
    items: Items<D>,
}

impl<W: Queries<D>, const D: usize> Space<W, D> {
    /// A space without items.
    pub fn new(world: W) -> Self {
        Self { world, items: Items::default() }
    }

    /// The world, without the items.
    pub fn world(&self) -> &W {
        &self.world
    }

    /// The world, to edit it.
    pub fn world_mut(&mut self) -> &mut W {
        &mut self.world
    }

    /// Adds an item, wherever it is put. Its body is a box, a ball or a capsule.
    pub fn add<S: Into<f64>>(
        &mut self,
        body: Body<'_, D>,
        position: impl Into<[S; D]>,
        item: Item,
    ) -> Result<ItemId, Error> {
        self.items.insert(&self.world, body, to_array(position), item)
    }

    /// Removes an item.
    pub fn remove(&mut self, id: ItemId) -> Result<(), Error> {
        self.items.remove(id)
    }

    /// Where an item is.
    pub fn position_of(&self, id: ItemId) -> Result<[f64; D], Error> {
        self.items.position_of(id)
    }

    /// What an item was added as.
    pub fn item(&self, id: ItemId) -> Result<Item, Error> {
        self.items.item(id)
    }

    /// Teleports an item. It meets nothing, and takes nothing along.
    pub fn place<S: Into<f64>>(
        &mut self,
        id: ItemId,
        position: impl Into<[S; D]>,
    ) -> Result<(), Error> {
        self.items.teleport(&self.world, id, to_array(position))
    }

    /// Moves an item as its [`ItemKind`] says, and with it all that it carries and pushes.
    pub fn move_item<S: Into<f64>>(
        &mut self,
        id: ItemId,
        to: impl Into<[S; D]>,
    ) -> Result<ItemMove<D>, Error> {
        moves::move_item(&self.world, &mut self.items, id, to_array(to), None, Vec::new())
    }

    /// The same, with other options and another filter than the item's own, for this move only.
    pub fn move_item_with<S: Into<f64>>(
        &mut self,
        id: ItemId,
        to: impl Into<[S; D]>,
        options: MoveOptions,
        filter: Filter,
    ) -> Result<ItemMove<D>, Error> {
        let rules = (options, filter);
        moves::move_item(&self.world, &mut self.items, id, to_array(to), Some(&rules), Vec::new())
    }

    fn among(&self) -> Among<'_, D> {
        Among { world: &self.world, items: &self.items, filter: self.world.own_filter() }
    }
}

impl<W: Queries<D>, const D: usize> Queries<D> for Space<W, D> {}

impl<W: Queries<D>, const D: usize> WorldSource<D> for Space<W, D> {
    fn own_filter(&self) -> Filter {
        self.world.own_filter()
    }

    fn domain(&self) -> Result<Domain<D>, Error> {
        self.world.domain()
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; D]> {
        self.among().walls_beyond()
    }

    fn has_triggers(&self) -> bool {
        self.among().has_triggers()
    }

    fn cross_triggers(&self, body: &Body<D>, path: [[f64; D]; 2], filter: Filter, found: Found<D>) {
        self.among().cross_triggers(body, path, filter, found);
    }

    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error> {
        self.among().sweep(path, filter)
    }

    fn trace(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error> {
        self.among().trace(path, filter)
    }

    fn open(&self, scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error> {
        self.among().open(scope, ask)
    }
}

impl<W: Queries<D>, const D: usize> Shortcuts<D> for Space<W, D> {
    fn short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> Option<()> {
        self.among().short_move(asked, moved)
    }
}
