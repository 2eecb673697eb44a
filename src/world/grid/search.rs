//! Finding the first solid cell in a box of cells, without reading its empty parts.

use std::array::from_fn;

use super::{BLOCK_SHIFT, Cell, Grid, Outside};

/// A box that takes at most this many words to read is read directly.
const FEW_WORDS: i64 = 64;

/// Is told how many words a large search has just read, and returns whether it may go on.
pub(crate) type MayRead<'a> = &'a dyn Fn(i64) -> bool;

impl<const D: usize> Grid<D> {
    /// The first solid cell from `low` to `high` inclusive, counting x fastest, then y, then z.
    /// Once `may_read` has refused, the answer is a cell that may not be solid.
    #[inline(never)]
    pub(crate) fn search(&self, low: Cell<D>, high: Cell<D>, may_read: MayRead) -> Option<Cell<D>> {
        let walled = self.outside == Outside::Solid;
        if walled && !self.has(low) {
            return Some(low);
        }
        let first = self.local(low).map(|k| k.max(0));
        let last = from_fn(|axis| self.local(high)[axis].min(self.levels[0].size[axis] - 1));
        if (0..D).any(|axis| first[axis] > last[axis]) {
            return None;
        }
        let inside = self.search_level(0, first, last, may_read).map(|found| self.global(found));
        let Some(axis) = (0..D).find(|&axis| walled && high[axis] >= self.lines[axis].end) else {
            return inside;
        };
        // The box sticks out into the wall. Of the two solid cells, the earlier one counts.
        let mut beyond = low;
        beyond[axis] = self.lines[axis].end;
        inside.filter(|inside| inside.iter().rev().lt(beyond.iter().rev())).or(Some(beyond))
    }

    /// [`Self::search`] for a small box that lies within the grid.
    #[inline(always)]
    pub(crate) fn search_within(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        self.levels[0].find(self.local(low), self.local(high)).map(|found| self.global(found))
    }

    /// The first set bit of a box in one level's bitmap. A large box is first looked up in the
    /// level above, and is halved only if that finds something.
    fn search_level(
        &self,
        level: usize,
        low: [i64; D],
        high: [i64; D],
        may_read: MayRead,
    ) -> Option<[i64; D]> {
        let rows: i64 = (1..D).map(|axis| high[axis] - low[axis] + 1).product();
        let words = rows * ((high[0] - low[0]) / 64 + 1);
        if words <= FEW_WORDS {
            return if may_read(words) { self.levels[level].find(low, high) } else { Some(low) };
        }
        if level + 1 < self.levels.len() {
            let [low, high] = [low, high].map(|corner| corner.map(|k| k >> BLOCK_SHIFT));
            self.search_level(level + 1, low, high, may_read)?;
        }
        // Halving the slowest axis keeps the cells in their order.
        let axis = (0..D).rfind(|&axis| low[axis] < high[axis])?;
        let (mut first_half_end, mut second_half_start) = (high, low);
        first_half_end[axis] = (low[axis] + high[axis]) / 2;
        second_half_start[axis] = first_half_end[axis] + 1;
        self.search_level(level, low, first_half_end, may_read)
            .or_else(|| self.search_level(level, second_half_start, high, may_read))
    }
}
