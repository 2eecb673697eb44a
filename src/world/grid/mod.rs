//! A grid of solid and empty cells. [`sweep`] is the kernel for a point among cells, and [`body`] for
//! a body. They serve views and full tiles too, through [`solids`].

mod bitmap;
pub(crate) mod body;
pub(crate) mod budget;
mod builder;
#[cfg(feature = "internals")]
pub(crate) mod inspect;
mod lines;
mod obstacles;
mod search;
pub(crate) mod solids;
mod source;
pub(crate) mod sweep;

use std::array::from_fn;
use std::fmt;

pub(crate) use bitmap::{BLOCK, BLOCK_SHIFT, Bitmap};
pub use builder::GridBuilder;
pub(crate) use lines::{FRACTION, FRACTION_BITS, Lines};

use crate::{Error, domain};

/// A cell's index. Wider than the public `i32`, so that no sum of two can overflow.
pub(crate) type Cell<const D: usize> = [i64; D];

/// Converts a cell to the public type. It must lie in the domain or next to it.
#[inline(always)]
pub(crate) fn narrow<const D: usize>(cell: Cell<D>) -> [i32; D] {
    from_fn(|axis| cell[axis] as i32)
}

/// What every cell beyond the grid is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Outside {
    /// Open space.
    #[default]
    Empty,
    /// Wall: the grid's border bounds the world.
    Solid,
}

/// A box of solid and empty cells in `D` dimensions, 2 or 3, at about one bit a cell.
///
/// Grid line `k` lies at the `f64` value `k * tile_size + offset`, and cell `k` is the closed span
/// from line `k` to line `k + 1`.
///
/// ```
/// use gridsweep::{Grid, Outside};
///
/// let mut grid = Grid::builder([4, 4]).first_cell([-2, -2]).outside(Outside::Solid).build()?;
/// grid.set_solid([-1, 0], true)?;
/// assert!(grid.is_solid([-1, 0]) && !grid.is_solid([0, 0]) && grid.is_solid([2, 0]));
/// # Ok::<(), gridsweep::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Grid<const D: usize> {
    pub(crate) lines: [Lines; D],
    pub(crate) outside: Outside,
    /// Three bitmaps: one bit for each cell, one for each block of 8 cells a side, and one for each
    /// block of 64. A block's bit is set if it holds any solid cell.
    pub(crate) levels: [Bitmap<D>; 3],
    /// The number of cells on the longest side.
    pub(crate) longest_side: i64,
    /// The base-2 logarithm, rounded down, of how many tiles from zero the farthest border lies.
    pub(crate) farthest_log2: u32,
    /// How many more of the small blocks can be occupied before three in four of them are. Once
    /// this is below zero, looking for empty blocks costs more time than it saves.
    blocks_to_spare: i64,
    /// The largest magnitude that a coordinate may have.
    pub(crate) limit: [f64; D],
}

impl<const D: usize> Grid<D> {
    /// Starts a grid of `size` cells: empty, with tiles of size 1 and its first cell at zero.
    pub fn builder(size: [usize; D]) -> GridBuilder<D> {
        GridBuilder::new(size)
    }

    /// The number of cells on each axis.
    pub fn size(&self) -> [usize; D] {
        self.levels[0].size.map(|n| n as usize)
    }

    /// The size of one cell.
    #[inline(always)]
    pub fn tile_size(&self) -> [f64; D] {
        from_fn(|axis| self.lines[axis].tile)
    }

    /// Where grid line 0 lies on each axis.
    pub fn offset(&self) -> [f64; D] {
        self.lines.map(|lines| lines.offset)
    }

    /// The index of the lowest cell.
    pub fn first_cell(&self) -> [i32; D] {
        narrow(self.lines.map(|lines| lines.first))
    }

    /// What every cell beyond the grid is.
    pub fn outside(&self) -> Outside {
        self.outside
    }

    /// Whether a cell, in the grid or beyond it, is solid.
    #[inline]
    pub fn is_solid(&self, cell: [i32; D]) -> bool {
        self.get(cell.map(i64::from))
    }

    /// Makes a cell solid or empty.
    ///
    /// # Errors
    ///
    /// The cell is beyond the grid.
    pub fn set_solid(&mut self, cell: [i32; D], solid: bool) -> Result<(), Error> {
        let cell = cell.map(i64::from);
        if !self.has(cell) {
            return Err(Error::CellOutsideGrid);
        }
        let mut position = self.local(cell);
        self.levels[0].set(position, solid);
        for level in 1..self.levels.len() {
            position = position.map(|k| k >> BLOCK_SHIFT);
            let occupied = solid || self.levels[level - 1].any_in_block(position);
            if level == 1 {
                self.blocks_to_spare +=
                    i64::from(self.levels[1].get(position)) - i64::from(occupied);
            }
            self.levels[level].set(position, occupied);
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn is_sparse(&self) -> bool {
        self.blocks_to_spare >= 0
    }

    #[inline(always)]
    pub(crate) fn has(&self, cell: Cell<D>) -> bool {
        domain::on_every_axis::<D>(|axis| self.lines[axis].has(cell[axis]))
    }

    /// A cell's position in the bitmap.
    #[inline(always)]
    pub(crate) fn local(&self, cell: Cell<D>) -> [i64; D] {
        from_fn(|axis| cell[axis] - self.lines[axis].first)
    }

    #[inline(always)]
    pub(crate) fn global(&self, position: [i64; D]) -> Cell<D> {
        from_fn(|axis| position[axis] + self.lines[axis].first)
    }

    /// Whether a cell, in the grid or beyond it, is solid.
    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell<D>) -> bool {
        if self.has(cell) {
            self.levels[0].get(self.local(cell))
        } else {
            self.outside == Outside::Solid
        }
    }

    /// A grid with the same lines and no solids, as a query sees whose mask lacks layer 1.
    #[cold]
    pub(crate) fn empty(lines: &[Lines; D]) -> Result<Self, Error> {
        let builder = Self::builder([1; D]).tile_size(lines.map(|lines| lines.tile));
        builder.offset(lines.map(|lines| lines.offset)).build()
    }
}

impl<const D: usize> fmt::Debug for Grid<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("size", &self.size())
            .field("tile_size", &self.tile_size())
            .field("offset", &self.offset())
            .field("first_cell", &self.first_cell())
            .field("outside", &self.outside)
            .finish_non_exhaustive()
    }
}
