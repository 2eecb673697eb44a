//! Skips empty space by running the same DDA over blocks of 8 cells a side, and over regions of 64.
//! A block's times are sums of the cells' times, so the same bound on their error holds.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use super::dda::{Cursor, Halt, Ray, least};
use crate::domain::on_every_axis;
use crate::tally::Shortcut;
use crate::world::grid::{BLOCK, BLOCK_SHIFT, Bitmap, Grid};

/// How many cells to walk between looks at the coarser levels.
pub(super) const CELLS_BETWEEN_SKIPS: i64 = 16;
/// How many small blocks to walk between looks at the large ones.
const BLOCKS_BETWEEN_SKIPS: i64 = 8;

/// How [`Ray::run_skipping`] ended.
pub(super) struct Skipped<const D: usize> {
    pub cursor: Cursor<D>,
    pub halt: Halt,
    /// Whether skipping is still worth a try on this path.
    pub may_skip: bool,
}

impl<const D: usize> Skipped<D> {
    /// Roughly how many steps, on all the levels together, it took to pass that many `cells`.
    #[inline(always)]
    pub fn work(&self, cells: i64, looks: i64) -> i64 {
        // Counting the steps over blocks would slow them down. They pass 8 or 64 cells each.
        let (over_cells, over_blocks) = (looks * 2 * CELLS_BETWEEN_SKIPS, cells / 16);
        if self.may_skip { over_cells + over_blocks } else { cells }
    }
}

impl<const D: usize> Cursor<D> {
    #[inline(always)]
    pub(super) fn has_far_to_go(&self, limit: i64) -> bool {
        self.after(CELLS_BETWEEN_SKIPS) < limit
    }

    /// The time by which the fastest axis has crossed `count` more lines.
    #[inline(always)]
    fn after(&self, count: i64) -> i64 {
        let fastest = (1..D).fold(self.t_delta[0], |best, axis| least(best, self.t_delta[axis]));
        self.next() + count * fastest
    }
}

impl<const D: usize> Ray<D> {
    /// [`Self::run`] until the time `limit`, skipping empty blocks. It counts in `looks` how
    /// often it looked for a block to skip.
    #[inline(never)]
    pub(super) fn run_skipping(
        self,
        grid: &Grid<D>,
        mut cells: Cursor<D>,
        limit: i64,
        looks: &mut i64,
    ) -> Skipped<D> {
        let mut may_skip = true;
        loop {
            let mut until = limit;
            if may_skip && cells.has_far_to_go(limit) {
                *looks += 1;
                let blocks = self.coarsen(grid, 0, &cells);
                if !grid.levels[1].bit(blocks.index) {
                    let ahead = self.skip(grid, blocks, limit);
                    let ahead = ahead.and_then(|at| self.refine(grid, 0, &at, &cells, limit));
                    Shortcut::SkipBlocks.count_if(ahead.is_some_and(|at| at.index != cells.index));
                    (cells, may_skip) = (ahead.unwrap_or(cells), ahead.is_some());
                }
                until = least(until, cells.after(CELLS_BETWEEN_SKIPS));
            }
            let halt = self.run_until(&mut cells, &grid.levels[0], until);
            if until == limit || halt != Halt::Over {
                return Skipped { cursor: cells, halt, may_skip };
            }
        }
    }

    #[inline(always)]
    fn run_until(&self, cursor: &mut Cursor<D>, bitmap: &Bitmap<D>, until: i64) -> Halt {
        self.run(cursor, bitmap, |_, time| time >= until)
    }

    /// Starts in an empty block, and goes on to the last one before an occupied block, a close call
    /// or the limit. Returns `None` if the times are too inexact to tell which block that is.
    #[inline(always)]
    fn skip(&self, grid: &Grid<D>, mut blocks: Cursor<D>, limit: i64) -> Option<Cursor<D>> {
        loop {
            let mut regions = self.coarsen(grid, 1, &blocks);
            if !grid.levels[2].bit(regions.index) {
                let start = regions.index;
                self.run_until(&mut regions, &grid.levels[2], limit);
                Shortcut::SkipRegions.count_if(regions.index != start);
                blocks = self.refine(grid, 1, &regions, &blocks, limit)?;
            }
            let until = least(limit, blocks.after(BLOCKS_BETWEEN_SKIPS));
            if self.run_until(&mut blocks, &grid.levels[1], until) != Halt::Over || until == limit {
                return Some(blocks);
            }
        }
    }

    /// Converts a cursor in the bitmap of `level` into one in the next coarser bitmap.
    #[inline(always)]
    fn coarsen(&self, grid: &Grid<D>, level: usize, fine: &Cursor<D>) -> Cursor<D> {
        let position = grid.levels[level].position(fine.index);
        let to_border = |axis: usize| !(position[axis] ^ self.backward[axis]) & (BLOCK - 1);
        Cursor {
            index: grid.levels[level + 1].index(from_fn(|axis| position[axis] >> BLOCK_SHIFT)),
            t_max: from_fn(|axis| fine.t_max[axis] + to_border(axis) * fine.t_delta[axis]),
            t_delta: from_fn(|axis| fine.t_delta[axis] << BLOCK_SHIFT),
        }
    }

    /// Converts a `coarse` cursor back to `level`, at a time just before its next crossing.
    /// `earlier` is where the cursor of that level stood before the skip. Returns `None` if no such
    /// time is clear of close calls.
    #[inline(always)]
    fn refine(
        &self,
        grid: &Grid<D>,
        level: usize,
        coarse: &Cursor<D>,
        earlier: &Cursor<D>,
        limit: i64,
    ) -> Option<Cursor<D>> {
        let mut time = least(coarse.next(), limit);
        // Each axis can have one crossing that is too close to `time` to tell which comes first, so
        // a few earlier times are tried.
        for _ in 0..=D {
            time -= 2 * self.margin;
            if time <= earlier.next() + self.margin {
                return Some(*earlier);
            }
            let fine = self.rewind(grid, level, coarse, time);
            let entered = |axis: usize| fine.t_max[axis] - fine.t_delta[axis];
            let in_order = |a: usize, b: usize| a == b || entered(a) + self.margin < fine.t_max[b];
            if on_every_axis::<D>(
                #[inline(always)]
                |a| on_every_axis::<D>(|b| in_order(a, b)),
            ) {
                return Some(fine);
            }
        }
        None
    }

    /// Finds the finer cursor at `time`. It starts in the block's last entry on each axis, and
    /// takes back the crossings at or after `time` by a binary search.
    #[inline(always)]
    fn rewind(&self, grid: &Grid<D>, level: usize, coarse: &Cursor<D>, time: i64) -> Cursor<D> {
        let (mut fine, mut position) = (*coarse, grid.levels[level + 1].position(coarse.index));
        for axis in 0..D {
            fine.t_delta[axis] >>= BLOCK_SHIFT;
            let mut back = 0;
            for bit in (0..BLOCK_SHIFT).rev() {
                let undone = fine.t_max[axis] - (fine.t_delta[axis] << bit);
                fine.t_max[axis] = select(undone >= time, undone, fine.t_max[axis]);
                back = 2 * back + i64::from(undone >= time);
            }
            let within = !(back ^ self.backward[axis]) & (BLOCK - 1);
            position[axis] = position[axis] << BLOCK_SHIFT | within;
        }
        Cursor { index: grid.levels[level].index(position), ..fine }
    }
}
