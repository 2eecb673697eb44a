//! The walk's plain steps in fixed point: Amanatides and Woo's DDA, with a bound on its own error.
//!
//! An axis wins a step only when it is ahead of the others by more than that bound, so every step
//! taken here is the exact one. At anything closer the run stops, and the plain walk decides.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use crate::motion::{Motion, Path};
use crate::tally::Shortcut;
use crate::world::grid::solids::Solids;
use crate::world::grid::{Bitmap, Cell, Grid, Lines};

/// Time 1, the end of the path. The bits above it leave room for the times of blocks of 64 cells.
pub(super) const END: i64 = 1 << 50;

/// How a run of fixed-point steps ended.
pub(crate) enum Run<const D: usize> {
    /// The path ends before it leaves `cell`.
    Arrived { cell: Cell<D> },
    /// The next crossing out of `cell`, on `axis`, is into a solid cell.
    Blocked { cell: Cell<D>, axis: usize },
    /// The next crossing out of `cell` is close to another or to the end, or leaves the grid.
    Undecided { cell: Cell<D> },
}

/// Steps on from any empty `cell` of the grid that the path passes through, as far as is certain.
///
/// `may_skip` is cleared when skipping empty space has failed and should not be tried again.
#[inline(always)]
pub(super) fn run_from<const D: usize>(
    world: &impl Solids<D>,
    grid: &Grid<D>,
    path: &Path<D>,
    cell: Cell<D>,
    may_skip: &mut bool,
) -> Run<D> {
    let cells = &grid.levels[0];
    let (ray, mut cursor) = Ray::aim(grid, path, cells.index(grid.local(cell)), cell);
    let limit = time_within(grid, path) - ray.margin;
    loop {
        let start = cursor.index;
        let halt = if grid.is_sparse() && *may_skip && cursor.has_far_to_go(limit) {
            let mut looks = 0;
            let skipped = ray.run_skipping(grid, cursor, limit, &mut looks);
            let passed = cells.steps_between(start, skipped.cursor.index);
            world.count_work(skipped.work(passed, looks));
            (cursor, *may_skip) = (skipped.cursor, skipped.may_skip);
            skipped.halt
        } else {
            let halt = ray.run(&mut cursor, cells, |_, time| time >= limit);
            world.count_work(cells.steps_between(start, cursor.index));
            halt
        };
        Shortcut::FixedPoint.count_if(cursor.index != start);
        if halt != Halt::CloseCall || !ray.pass_open_corner(&mut cursor, cells, limit) {
            return ray.outcome(grid, &cursor, halt);
        }
    }
}

/// When the path ends or leaves the grid.
#[inline(always)]
fn time_within<const D: usize>(grid: &Grid<D>, path: &Path<D>) -> i64 {
    let mut limit = END;
    for axis in 0..D {
        let ([low, high], Motion { from, to }) = (grid.lines[axis].borders, path[axis]);
        if to < low || to > high {
            let border = if to < low { low } else { high };
            limit = least(limit, fixed_point((border - from) * (END as f64 / (to - from))));
        }
    }
    limit
}

/// Why [`Ray::run`] stopped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Halt {
    /// The caller's limit was reached.
    Over,
    /// The two least times are too close to tell apart.
    CloseCall,
    /// The next step, on `axis`, is onto a set bit.
    Blocked { axis: usize },
}

/// What stays the same along a walk.
#[derive(Clone, Copy)]
pub(super) struct Ray<const D: usize> {
    /// -1 on an axis whose coordinate decreases, else 0.
    pub backward: [i64; D],
    /// Times further apart than this are in their true order.
    pub margin: i64,
}

/// The DDA's state in one of the grid's three bitmaps: that of cells, of small blocks or of large
/// blocks.
#[derive(Clone, Copy)]
pub(super) struct Cursor<const D: usize> {
    /// The place in that level's bitmap.
    pub index: i64,
    pub t_max: [i64; D],
    pub t_delta: [i64; D],
}

// The smaller number, found without a branch. Which axis comes next is too irregular for a branch
// predictor, so nothing here branches on it.
#[inline(always)]
pub(super) fn least(a: i64, b: i64) -> i64 {
    select(a < b, a, b)
}

/// Rounds the magnitude of a time, in units of 1 / `END`, to an integer. Anything past twice `END`
/// is cut to that and means "never". So do the infinity and NaN of an axis without motion.
#[inline(always)]
fn fixed_point(time: f64) -> i64 {
    // Adding 2⁵² leaves the rounded integer in the low bits.
    const ROUNDER: f64 = (1u64 << 52) as f64;
    let rounded = (time.abs() + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits());
    rounded.min(2 * END as u64) as i64
}

impl<const D: usize> Cursor<D> {
    /// The time of the next crossing: the least `t_max`.
    #[inline(always)]
    pub fn next(&self) -> i64 {
        (1..D).fold(self.t_max[0], |next, axis| least(next, self.t_max[axis]))
    }
}

impl<const D: usize> Ray<D> {
    /// Sets up the DDA in `cell`, which is at `index` in the bitmap of cells.
    #[inline(always)]
    pub fn aim(grid: &Grid<D>, path: &Path<D>, index: i64, cell: Cell<D>) -> (Self, Cursor<D>) {
        Self::aim_among(&grid.lines, grid.longest_side, grid.farthest_log2, path, index, cell)
    }

    /// [`Self::aim`] for a run of up to `most_steps` on each axis, among `lines` whose numbers have a
    /// logarithm of at most `farthest_log2`.
    #[inline(always)]
    pub fn aim_among(
        lines: &[Lines; D],
        most_steps: i64,
        farthest_log2: u32,
        path: &Path<D>,
        index: i64,
        cell: Cell<D>,
    ) -> (Self, Cursor<D>) {
        let mut cursor = Cursor { index, t_max: [0; D], t_delta: [0; D] };
        let mut backward = [0; D];
        for axis in 0..D {
            let (lines, Motion { from, to }) = (&lines[axis], path[axis]);
            let time_per_unit = END as f64 / (to - from);
            let exit = path[axis].exit_line(lines, cell[axis]);
            backward[axis] = path[axis].backward();
            cursor.t_max[axis] = fixed_point((exit - from) * time_per_unit);
            cursor.t_delta[axis] = fixed_point(lines.tile * time_per_unit);
        }
        // A time is off by less than 4 units when computed, and by less than one more for each
        // `t_delta` added to it. The lines themselves are rounded products, so stepping from one
        // misses the real next one by up to 2⁻⁵² of its distance from zero. Two times are
        // compared, so all of this counts twice.
        let of_sums = 2 * (most_steps + 8);
        let of_lines = cursor.t_delta.iter().sum::<i64>() >> (50 - farthest_log2);
        let margin = of_sums + of_lines;
        (Self { backward, margin }, cursor)
    }

    /// How a step on each axis changes the place in a bitmap.
    #[inline(always)]
    pub fn stride(&self, bitmap: &Bitmap<D>) -> [i64; D] {
        from_fn(|axis| bitmap.stride[axis] * (self.backward[axis] | 1))
    }

    /// Turns the halt of a run that had a time limit into its outcome.
    #[inline(always)]
    pub fn outcome(&self, grid: &Grid<D>, cursor: &Cursor<D>, halt: Halt) -> Run<D> {
        let cell = grid.global(grid.levels[0].position(cursor.index));
        match halt {
            Halt::Blocked { axis } => Run::Blocked { cell, axis },
            _ if cursor.next() > END + self.margin => Run::Arrived { cell },
            _ => Run::Undecided { cell },
        }
    }

    /// The DDA loop. It steps for as long as one axis is clearly first, and stops before it would
    /// step onto a set bit. Before each step it calls `is_over` with the present index and the time
    /// of the next crossing.
    #[inline(always)]
    pub fn run(
        &self,
        cursor: &mut Cursor<D>,
        bitmap: &Bitmap<D>,
        is_over: impl Fn(i64, i64) -> bool,
    ) -> Halt {
        self.run_by(cursor, self.stride(bitmap), |index| bitmap.bit(index), is_over)
    }

    /// [`Self::run`] for any way of numbering the cells, in which a step adds that axis's `stride`.
    #[inline(always)]
    pub fn run_by(
        &self,
        cursor: &mut Cursor<D>,
        stride: [i64; D],
        mut is_solid: impl FnMut(i64) -> bool,
        is_over: impl Fn(i64, i64) -> bool,
    ) -> Halt {
        // As in Bresenham's algorithm, each time is kept as its `lag` behind the first axis's. Each
        // step then depends on fewer results of the one before, and the compiler does not pack the
        // times into vector registers, which would be slower.
        let (mut base, t_delta) = (cursor.t_max[0], cursor.t_delta);
        let mut lag: [i64; D] = from_fn(|axis| cursor.t_max[axis] - base);
        let halt = loop {
            let (mut first, mut second, mut step, mut winner) = (0, i64::MAX, stride[0], 0);
            for axis in 1..D {
                let leads = lag[axis] < first;
                second = least(second, select(leads, first, lag[axis]));
                first = select(leads, lag[axis], first);
                step = select(leads, stride[axis], step);
                winner = select(leads, axis, winner);
            }
            if is_over(cursor.index, base + first) {
                break Halt::Over;
            }
            // With only two axes, this form of the same test takes fewer instructions.
            let within = |lag: i64| (lag + self.margin) as u64 <= 2 * self.margin as u64;
            let is_close = if D == 2 { within(lag[1]) } else { second - first <= self.margin };
            if is_close {
                break Halt::CloseCall;
            }
            if is_solid(cursor.index + step) {
                break Halt::Blocked { axis: winner };
            }
            cursor.index += step;
            let advance = select(winner == 0, t_delta[0], 0);
            base += advance;
            for axis in 1..D {
                lag[axis] += select(winner == axis, t_delta[axis], -advance);
            }
        };
        cursor.t_max = from_fn(|axis| base + lag[axis]);
        halt
    }
}
