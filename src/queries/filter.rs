//! Choosing the shapes that a query sees.

use crate::world::{Domain, Found, RawMove, Scope, Shortcuts, World, WorldSource};
use crate::{Body, Error, ItemId, Move, Queries, Sweep, Trace};

/// The shapes that a query sees. See [`Queries::filtered`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
#[must_use]
pub struct Filter {
    /// A shape is seen if its `layers` share a bit with this, which is 1 by default. Solid cells,
    /// full tiles and the outside have the layers 1.
    pub mask: u32,
    /// Whether to ignore one-way shapes.
    pub drop: bool,
    /// An item of a [`Space`](crate::Space) to leave out, such as the shooter of a ray.
    pub ignore: Option<ItemId>,
}

impl Default for Filter {
    #[inline(always)]
    fn default() -> Self {
        Self { mask: 1, drop: false, ignore: None }
    }
}

impl Filter {
    /// Sets [`mask`](field@Self::mask).
    #[inline]
    pub fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Sets [`drop`](field@Self::drop).
    #[inline]
    pub fn drop(self, drop: bool) -> Self {
        Self { drop, ..self }
    }

    /// Sets [`ignore`](field@Self::ignore).
    #[inline]
    pub fn ignore(self, item: ItemId) -> Self {
        Self { ignore: Some(item), ..self }
    }

    #[inline(always)]
    pub(crate) fn sees_full_tiles(self) -> bool {
        self.mask & 1 != 0
    }
}

/// A world whose queries all use one filter.
pub(crate) struct Filtered<'a, W: ?Sized> {
    pub world: &'a W,
    pub filter: Filter,
}

/// A world in a form that can be a `dyn WorldSource`, so that the general code is compiled once.
#[inline(always)]
pub(crate) fn sized<W: WorldSource<D> + ?Sized, const D: usize>(world: &W) -> Filtered<'_, W> {
    Filtered { world, filter: world.own_filter() }
}

impl<W: Shortcuts<D> + ?Sized, const D: usize> Queries<D> for Filtered<'_, W> {}

impl<W: WorldSource<D> + ?Sized, const D: usize> WorldSource<D> for Filtered<'_, W> {
    #[inline(always)]
    fn own_filter(&self) -> Filter {
        self.filter
    }

    #[inline(always)]
    fn domain(&self) -> Result<Domain<D>, Error> {
        self.world.domain()
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; D]> {
        self.world.walls_beyond()
    }

    fn has_triggers(&self) -> bool {
        self.world.has_triggers()
    }

    fn cross_triggers(&self, body: &Body<D>, path: [[f64; D]; 2], filter: Filter, found: Found<D>) {
        self.world.cross_triggers(body, path, filter, found);
    }

    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error> {
        self.world.sweep(path, filter)
    }

    fn trace(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error> {
        self.world.trace(path, filter)
    }

    fn open(&self, scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error> {
        self.world.open(scope, ask)
    }
}

impl<W: Shortcuts<D> + ?Sized, const D: usize> Shortcuts<D> for Filtered<'_, W> {
    #[inline(always)]
    fn sweep_then<T>(
        &self,
        path: [[f64; D]; 2],
        filter: Filter,
        then: impl FnOnce(Sweep<D>) -> T,
    ) -> Result<T, Error> {
        self.world.sweep_then(path, filter, then)
    }

    #[inline(always)]
    fn short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> Option<()> {
        self.world.short_move(asked, moved)
    }
}
