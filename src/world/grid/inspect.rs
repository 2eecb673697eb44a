//! What the page and the benchmarks need to know of a grid, beyond the public API.

use std::array::from_fn;

use super::{BLOCK_SHIFT, Grid, GridBuilder, narrow};
use crate::{Error, domain};

/// Builds a grid from `count` cells already packed, lowest bit first. `fill` writes the words, and
/// is only called for a valid size.
pub fn build_from_bits<const D: usize>(
    mut builder: GridBuilder<D>,
    count: usize,
    fill: impl FnOnce(&mut [u64]),
) -> Result<Grid<D>, Error> {
    let wanted = builder.cell_count()?;
    if count != wanted {
        return Err(Error::CellCount(wanted));
    }
    let mut words = vec![0; count.div_ceil(64)];
    fill(&mut words);
    builder.cells = Some((words, count));
    builder.build()
}

/// Whether any cell is solid in the block of `2^shift` cells a side whose lowest cell is
/// `block << shift` past the grid's first. The block must begin inside the grid.
#[inline]
pub fn block_is_occupied<const D: usize>(grid: &Grid<D>, block: [i64; D], shift: u32) -> bool {
    let level = ((shift / BLOCK_SHIFT) as usize).min(grid.levels.len() - 1);
    let (bitmap, shift) = (&grid.levels[level], shift - level as u32 * BLOCK_SHIFT);
    if shift == 0 {
        return bitmap.get(block);
    }
    let high = from_fn(|axis| ((block[axis] + 1) << shift).min(bitmap.size[axis]) - 1);
    bitmap.find(block.map(|k| k << shift), high).is_some()
}

/// The highest cell that holds a point.
pub fn cell_at<const D: usize>(grid: &Grid<D>, point: [f64; D]) -> Result<[i32; D], Error> {
    let point = domain::checked("point", point, &grid.limit)?;
    Ok(narrow(from_fn(|axis| grid.lines[axis].upper_cell(point[axis]))))
}

/// The memory that the grid's cells and their summaries take.
pub fn heap_bytes<const D: usize>(grid: &Grid<D>) -> usize {
    grid.levels.iter().map(|level| level.words.capacity() * 8).sum()
}
