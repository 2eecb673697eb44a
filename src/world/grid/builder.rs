//! Checks a grid's options and packs its cells.

use std::array::from_fn;

use super::{Bitmap, Grid, Lines, Outside};
use crate::Error;
use crate::domain::{FARTHEST_LINE, checked_offset, checked_tile_size};

const MOST_CELLS: usize = 1 << 28;

/// The options of a [`Grid`], from [`Grid::builder`].
///
/// ```
/// use gridsweep::Grid;
///
/// let rows = ["..#", "###"];
/// let grid = Grid::builder([3, 2])
///     .tile_size([32.0, 18.0])
///     .cells(rows.concat().chars().map(|mark| mark == '#'))
///     .build()?;
/// assert!(grid.is_solid([2, 0]));
/// # Ok::<(), gridsweep::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GridBuilder<const D: usize> {
    size: [usize; D],
    tile_size: [f64; D],
    offset: [f64; D],
    first_cell: [i32; D],
    outside: Outside,
    /// The packed cells, and how many were given.
    pub(super) cells: Option<(Vec<u64>, usize)>,
}

impl<const D: usize> GridBuilder<D> {
    pub(super) fn new(size: [usize; D]) -> Self {
        const { assert!(D == 2 || D == 3, "a grid has 2 or 3 dimensions") };
        let (tile_size, offset, first_cell) = ([1.0; D], [0.0; D], [0; D]);
        Self { size, tile_size, offset, first_cell, outside: Outside::Empty, cells: None }
    }

    /// The size of one cell on each axis, from 1e-6 to 1e6.
    pub fn tile_size(self, tile_size: [f64; D]) -> Self {
        Self { tile_size, ..self }
    }

    /// Where grid line 0 lies on each axis. It is zero by default, and at most 2²⁸ tiles.
    pub fn offset(self, offset: [f64; D]) -> Self {
        Self { offset, ..self }
    }

    /// The index of the lowest cell, which may be negative.
    pub fn first_cell(self, first_cell: [i32; D]) -> Self {
        Self { first_cell, ..self }
    }

    /// What every cell beyond the grid is.
    pub fn outside(self, outside: Outside) -> Self {
        Self { outside, ..self }
    }

    /// Whether each cell is solid: x fastest, then y, then z.
    pub fn cells(self, cells: impl IntoIterator<Item = bool>) -> Self {
        let wanted = self.cell_count().unwrap_or(0);
        let mut words = vec![0; wanted.div_ceil(64)];
        let mut cells = cells.into_iter();
        let mut given = 0;
        for solid in cells.by_ref().take(wanted) {
            words[given / 64] |= u64::from(solid) << (given % 64);
            given += 1;
        }
        given += usize::from(cells.next().is_some());
        Self { cells: Some((words, given)), ..self }
    }

    /// Makes the grid.
    ///
    /// # Errors
    ///
    /// No cells or more than 2²⁸, a tile size or an offset out of range, a cell more than 2³⁰ from
    /// zero, or the wrong number of [`cells`](Self::cells).
    pub fn build(self) -> Result<Grid<D>, Error> {
        let count = self.cell_count()?;
        let offset = checked_offset(self.offset, checked_tile_size(self.tile_size)?)?;
        let size = self.size.map(|n| n as i64);
        let lines: [Lines; D] = from_fn(|axis| {
            let first = i64::from(self.first_cell[axis]);
            Lines::new(self.tile_size[axis], offset[axis], first, first + size[axis])
        });
        if lines.iter().any(|lines| lines.first < -FARTHEST_LINE || lines.end > FARTHEST_LINE) {
            return Err(Error::TooFar("first_cell"));
        }
        let (words, given) = self.cells.unwrap_or((Vec::new(), count));
        if given != count {
            return Err(Error::CellCount(count));
        }
        let cells = Bitmap::new(size, words);
        let blocks = cells.summary();
        let regions = blocks.summary();
        // With an offset a line is rounded twice, which counts as being twice as far out.
        let farthest = |lines: &Lines| match lines.first.abs().max(lines.end.abs()) {
            line if lines.offset == 0.0 => line,
            line => 2 * (line + (lines.offset / lines.tile).abs() as i64 + 1),
        };
        Ok(Grid {
            lines,
            outside: self.outside,
            blocks_to_spare: blocks.size.iter().product::<i64>() * 3 / 4 - blocks.count_set(),
            levels: [cells, blocks, regions],
            longest_side: size.into_iter().fold(1, i64::max),
            farthest_log2: lines.iter().map(farthest).fold(1, i64::max).ilog2(),
            limit: lines.map(|lines| lines.limit()),
        })
    }

    pub(crate) fn cell_count(&self) -> Result<usize, Error> {
        match self.size.iter().fold(1usize, |count, &n| count.saturating_mul(n)) {
            0 => Err(Error::EmptyGrid),
            count if count > MOST_CELLS => Err(Error::TooManyCells),
            count => Ok(count),
        }
    }
}
