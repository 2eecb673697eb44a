//! The common path: Amanatides and Woo's DDA, in fixed point, with a bound on its own error.
//!
//! An axis wins a step only when it is ahead of the others by more than that bound, so every step
//! taken here is the exact one. At anything closer the walk stops, and the caller decides exactly.

use std::array::from_fn;

use super::traverse::Recorder;
use crate::domain::min;
use crate::grid::{BLOCK, BLOCK_SHIFT, Bitmap, Cell, Grid, Lines};
use crate::motion::Path;

/// Time 1, the end of the path. The headroom lets times be scaled up to blocks of 64 cells.
const END: i64 = 1 << 50;
/// How many cells to walk between looks at the coarser levels.
const CELLS_BETWEEN_SKIPS: i64 = 16;
/// How many small blocks to walk between looks at the large ones.
const BLOCKS_BETWEEN_SKIPS: i64 = 8;

/// The part of the error bound that depends on the grid alone.
///
/// A crossing time is off by less than 4 units when computed, and by less than one more for each
/// `t_delta` added. The lines themselves are rounded products, so `n` steps from one line miss
/// the real line by up to 2⁻⁵² · `farthest` tiles. Two times are compared, so all of it counts twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ErrorMargin {
    fixed: i64,
    t_delta_shift: u32,
}

impl ErrorMargin {
    pub fn new(lines: &[Lines]) -> Self {
        let longest = lines.iter().fold(1, |n, lines| n.max(lines.end - lines.first));
        let farthest = lines.iter().fold(1, |n, lines| n.max(-lines.first).max(lines.end));
        Self { fixed: 2 * (longest + 8), t_delta_shift: 50 - farthest.ilog2() }
    }
}

/// How a walk ended.
pub(super) enum Walk<const D: usize> {
    /// The path ends before it leaves `cell`.
    Arrived { cell: Cell<D> },
    /// The next crossing out of `cell`, on `axis`, is into a solid cell.
    Blocked { cell: Cell<D>, axis: usize },
    /// The next crossing out of `cell` is close to another or to the end, or leaves the grid.
    Undecided { cell: Cell<D> },
}

/// Walks from an empty `cell` of the grid that the path passes through.
///
/// `may_skip` is cleared when skipping empty space has failed and should not be tried again.
#[inline(always)]
pub(super) fn walk<const D: usize, R: Recorder<D>>(
    grid: &Grid<D>,
    path: &Path<D>,
    cell: Cell<D>,
    may_skip: &mut bool,
    recorder: &mut R,
) -> Walk<D> {
    let (ray, mut cursor) = Ray::aim(grid, path, cell);
    let mut record = |from, to, axis: usize| {
        let (from, to) = (grid.global(from), grid.global(to));
        let t = path[axis].reaches(path[axis].exit_line(&grid.lines[axis], from[axis])).time();
        recorder.pass(from, to, axis, t);
    };
    let stretch = cursor.fastest() * CELLS_BETWEEN_SKIPS;
    loop {
        let mut until = ray.limit;
        if !R::RECORDS && cursor.next() + stretch < until && *may_skip {
            if !grid.levels[1].get(cursor.position.map(|k| k >> BLOCK_SHIFT)) {
                (cursor, *may_skip) = ray.skip(grid, cursor);
            }
            until = until.min(cursor.next() + stretch);
        }
        if let Some(axis) = ray.run(&mut cursor, &grid.levels[0], until, &mut record) {
            return Walk::Blocked { cell: grid.global(cursor.position), axis };
        }
        if cursor.next() > END + ray.margin {
            return Walk::Arrived { cell: grid.global(cursor.position) };
        }
        if until == ray.limit || cursor.next() < until {
            return Walk::Undecided { cell: grid.global(cursor.position) };
        }
    }
}

/// What stays the same along a walk.
#[derive(Clone, Copy)]
struct Ray<const D: usize> {
    /// -1 on an axis whose coordinate decreases, else 0.
    backward: [i64; D],
    /// Times further apart than this are in their true order.
    margin: i64,
    /// Crossings before this time are truly before the path's end and inside the grid.
    limit: i64,
}

/// The DDA's state on one level: cells, small blocks or large blocks.
#[derive(Clone, Copy)]
struct Cursor<const D: usize> {
    position: [i64; D],
    t_max: [i64; D],
    t_delta: [i64; D],
}

impl<const D: usize> Cursor<D> {
    #[inline(always)]
    fn next(&self) -> i64 {
        (1..D).fold(self.t_max[0], |least, axis| least.min(self.t_max[axis]))
    }

    #[inline(always)]
    fn fastest(&self) -> i64 {
        (1..D).fold(self.t_delta[0], |least, axis| least.min(self.t_delta[axis]))
    }
}

/// All ones when `a < b`, else zero. The steps are made of such masks, because which axis comes
/// next is too irregular for a branch predictor.
#[inline(always)]
fn mask_less(a: i64, b: i64) -> i64 {
    (a - b) >> 63
}

impl<const D: usize> Ray<D> {
    #[inline(always)]
    fn aim(grid: &Grid<D>, path: &Path<D>, cell: Cell<D>) -> (Self, Cursor<D>) {
        let mut cursor = Cursor { position: grid.local(cell), t_max: [0; D], t_delta: [0; D] };
        let (mut backward, mut limit) = ([0; D], END);
        for axis in 0..D {
            let (motion, lines) = (path[axis], &grid.lines[axis]);
            let time_per_unit = END as f64 / (motion.to - motion.from).abs();
            // Times past 2, and the infinity or NaN of a still axis, all mean "never". Adding 2⁵²
            // leaves the rounded integer in the low bits.
            let time_for = |distance: f64| {
                const ROUNDER: f64 = (1u64 << 52) as f64;
                let time = min(distance.abs() * time_per_unit, (2 * END) as f64);
                ((time + ROUNDER).to_bits() - ROUNDER.to_bits()) as i64
            };
            backward[axis] = -i64::from(motion.to < motion.from);
            let border = lines.end + ((lines.first - lines.end) & backward[axis]);
            cursor.t_max[axis] = time_for(lines.at(cell[axis] + 1 + backward[axis]) - motion.from);
            cursor.t_delta[axis] = time_for(lines.tile);
            limit = limit.min(time_for(lines.at(border) - motion.from));
        }
        let ErrorMargin { fixed, t_delta_shift } = grid.margin;
        let margin = fixed + (cursor.t_delta.iter().sum::<i64>() >> t_delta_shift);
        (Self { backward, margin, limit: limit - margin }, cursor)
    }

    /// Steps while one axis is clearly first and before `until`. Stops short of a set bit, and
    /// returns the axis that would enter it.
    #[inline(always)]
    fn run(
        &self,
        cursor: &mut Cursor<D>,
        bitmap: &Bitmap<D>,
        until: i64,
        record: &mut impl FnMut([i64; D], [i64; D], usize),
    ) -> Option<usize> {
        let stride: [i64; D] = from_fn(|axis| bitmap.stride[axis] * (self.backward[axis] | 1));
        let mut index = bitmap.index(cursor.position);
        loop {
            let t_max = cursor.t_max;
            let wins: [i64; D] = from_fn(|axis| {
                (0..D)
                    .filter(|&other| other != axis)
                    .fold(mask_less(t_max[axis], until), |wins, other| {
                        wins & mask_less(t_max[axis] + self.margin, t_max[other])
                    })
            });
            if wins.iter().fold(0, |any, wins| any | wins) == 0 {
                return None;
            }
            let winner = || (1..D).map(|axis| axis & wins[axis] as usize).sum();
            index += (0..D).map(|axis| stride[axis] & wins[axis]).sum::<i64>();
            if bitmap.bit(index) {
                return Some(winner());
            }
            let before = cursor.position;
            for axis in 0..D {
                cursor.t_max[axis] += cursor.t_delta[axis] & wins[axis];
                cursor.position[axis] += (self.backward[axis] | 1) & wins[axis];
            }
            record(before, cursor.position, winner());
        }
    }

    /// From a cell in an empty block, goes to the last cell before a block that is not empty, a
    /// close call or the limit. The flag is false if times are too coarse to find that cell.
    #[inline(never)]
    fn skip(self, grid: &Grid<D>, cells: Cursor<D>) -> (Cursor<D>, bool) {
        let unrecorded = &mut |_, _, _| {};
        let mut blocks = self.coarsen(&cells);
        let stretch = blocks.fastest() * BLOCKS_BETWEEN_SKIPS;
        loop {
            let mut regions = self.coarsen(&blocks);
            if !grid.levels[2].get(regions.position) {
                self.run(&mut regions, &grid.levels[2], self.limit, unrecorded);
                let Some(ahead) = self.refine(&regions, &blocks) else { return (cells, false) };
                blocks = ahead;
            }
            let until = self.limit.min(blocks.next() + stretch);
            self.run(&mut blocks, &grid.levels[1], until, unrecorded);
            if until == self.limit || blocks.next() < until {
                return self.refine(&blocks, &cells).map_or((cells, false), |ahead| (ahead, true));
            }
        }
    }

    /// The same walk one level up. Its times are sums of the same integers, so the margin holds.
    #[inline(always)]
    fn coarsen(&self, fine: &Cursor<D>) -> Cursor<D> {
        let to_border = |axis: usize| !(fine.position[axis] ^ self.backward[axis]) & (BLOCK - 1);
        Cursor {
            position: from_fn(|axis| fine.position[axis] >> BLOCK_SHIFT),
            t_max: from_fn(|axis| fine.t_max[axis] + to_border(axis) * fine.t_delta[axis]),
            t_delta: from_fn(|axis| fine.t_delta[axis] << BLOCK_SHIFT),
        }
    }

    /// The finer walk, which stood at `earlier`, just before the coarse one's next crossing.
    #[inline(always)]
    fn refine(&self, coarse: &Cursor<D>, earlier: &Cursor<D>) -> Option<Cursor<D>> {
        let mut time = coarse.next().min(self.limit);
        // Up to one crossing on each axis can be too close to `time` to tell their order.
        for _ in 0..=D {
            time -= 2 * self.margin;
            if time <= earlier.next() + self.margin {
                return Some(*earlier);
            }
            let fine = self.rewind(coarse, time);
            let entered = |axis: usize| fine.t_max[axis] - fine.t_delta[axis];
            let in_order = |a: usize, b: usize| a == b || entered(a) + self.margin < fine.t_max[b];
            if (0..D).all(|a| (0..D).all(|b| in_order(a, b))) {
                return Some(fine);
            }
        }
        None
    }

    /// From the block's last entry on each axis, takes back the crossings at or after `time`.
    #[inline(always)]
    fn rewind(&self, coarse: &Cursor<D>, time: i64) -> Cursor<D> {
        let mut fine = *coarse;
        for axis in 0..D {
            fine.t_delta[axis] >>= BLOCK_SHIFT;
            let mut back = 0;
            for bit in (0..BLOCK_SHIFT).rev() {
                let span = fine.t_delta[axis] << bit;
                let undo = !mask_less(fine.t_max[axis] - span, time);
                fine.t_max[axis] -= span & undo;
                back |= 1 << bit & undo;
            }
            let within = !(back ^ self.backward[axis]) & (BLOCK - 1);
            fine.position[axis] = coarse.position[axis] << BLOCK_SHIFT | within;
        }
        fine
    }
}
