//! What the kernels for cells need to know of a world: where its grid lines lie, and which cells are solid.

use std::array::from_fn;

use crate::world::grid::{Cell, Grid, Lines};
use crate::{Error, domain};

/// A world of solid and empty cells.
///
/// Nothing here can fail. A world that has to abandon a query answers "solid" from then on, which
/// soon ends every loop, and its owner throws the result away.
pub(crate) trait Solids<const D: usize> {
    /// The grid lines of each axis. All the cells beyond their range must be alike.
    fn lines(&self) -> &[Lines; D];

    fn solid(&self, cell: Cell<D>) -> bool;

    /// The first solid cell from `low` to `high` inclusive, counting x fastest, then y, then z.
    fn find_solid(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        let mut cell = low;
        while !self.solid(cell) {
            let axis = (0..D).find(|&axis| cell[axis] < high[axis])?;
            cell[..axis].copy_from_slice(&low[..axis]);
            cell[axis] += 1;
        }
        Some(cell)
    }

    /// The [`Grid`] that holds these cells, if there is one. The fast paths read its bits directly.
    fn as_grid(&self) -> Option<&Grid<D>> {
        None
    }

    /// Hears of work that a fast path did without calling [`Self::solid`], in cells looked at.
    fn count_work(&self, _cells: i64) {}

    /// Whether the fast paths for a world without bounds or bits apply.
    fn is_endless(&self) -> bool {
        false
    }

    /// Whether the query has been abandoned, for the loops that "solid" would not end.
    fn is_abandoned(&self) -> bool {
        false
    }

    /// The largest magnitude that a coordinate may have on each axis.
    #[inline(always)]
    fn limit(&self) -> [f64; D] {
        from_fn(|axis| self.lines()[axis].limit())
    }

    /// Checks that a point is in the domain, and reads its tiny coordinates as 0.
    #[inline(always)]
    fn checked(&self, name: &'static str, point: [f64; D]) -> Result<[f64; D], Error> {
        domain::checked(name, point, &self.limit())
    }
}

impl<const D: usize> Solids<D> for Grid<D> {
    #[inline(always)]
    fn lines(&self) -> &[Lines; D] {
        &self.lines
    }

    #[inline]
    fn solid(&self, cell: Cell<D>) -> bool {
        self.get(cell)
    }

    fn find_solid(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        self.search(low, high, &|_| true)
    }

    #[inline(always)]
    fn as_grid(&self) -> Option<&Grid<D>> {
        Some(self)
    }

    #[inline(always)]
    fn limit(&self) -> [f64; D] {
        self.limit
    }
}

/// Any world of cells behind one type. Traces and bodies take this, so that their code is compiled
/// once and not again for every caller's view.
#[derive(Clone, Copy)]
pub(crate) struct AnySolids<'a, const D: usize> {
    pub lines: &'a [Lines; D],
    world: &'a dyn Solids<D>,
}

impl<'a, const D: usize> AnySolids<'a, D> {
    #[inline(always)]
    pub fn new(world: &'a impl Solids<D>) -> Self {
        Self { lines: world.lines(), world }
    }
}

impl<const D: usize> Solids<D> for AnySolids<'_, D> {
    #[inline(always)]
    fn lines(&self) -> &[Lines; D] {
        self.lines
    }

    #[inline(always)]
    fn solid(&self, cell: Cell<D>) -> bool {
        self.world.solid(cell)
    }

    #[inline(always)]
    fn find_solid(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        self.world.find_solid(low, high)
    }

    #[inline(always)]
    fn as_grid(&self) -> Option<&Grid<D>> {
        self.world.as_grid()
    }

    #[inline(always)]
    fn count_work(&self, cells: i64) {
        self.world.count_work(cells);
    }

    #[inline(always)]
    fn is_endless(&self) -> bool {
        self.world.is_endless()
    }

    #[inline(always)]
    fn is_abandoned(&self) -> bool {
        self.world.is_abandoned()
    }
}
