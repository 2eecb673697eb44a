//! The common path: Amanatides and Woo's DDA, in fixed point, with a bound on its own error.
//!
//! An axis wins a step only when it is ahead of the others by more than that bound, so every step
//! taken here is the exact one. At anything closer the walk stops, and the caller decides exactly.

mod between;
mod corner;
mod skip;

use std::array::from_fn;
use std::hint::select_unpredictable as select;

pub(super) use between::walk_between_cells;

use super::traverse::Recorder;
use crate::grid::{Bitmap, Cell, Grid, Lines};
use crate::motion::{Motion, Path};

/// Time 1, the end of the path. The headroom lets times be scaled up to blocks of 64 cells.
const END: i64 = 1 << 50;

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

/// Walks from any empty `cell` of the grid that the path passes through, as far as is certain.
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
    let cells = &grid.levels[0];
    let (ray, mut cursor) = Ray::aim(grid, path, cells.index(grid.local(cell)), cell);
    let limit = time_within(grid, path) - ray.margin;
    loop {
        let halt;
        if !R::RECORDS && grid.is_sparse() && *may_skip && cursor.has_far_to_go(limit) {
            (cursor, halt, *may_skip) = ray.run_skipping(grid, cursor, limit);
        } else {
            let mut record = recording(grid, path, recorder);
            halt = ray.run(&mut cursor, cells, |_, time| time >= limit, &mut record);
        }
        // A record gives the crossings in their exact order.
        if R::RECORDS || halt != Halt::CloseCall || !ray.pass_open_corner(&mut cursor, cells, limit)
        {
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

/// Tells the recorder of a step between two places in the bitmap.
#[inline(always)]
fn recording<const D: usize, R: Recorder<D>>(
    grid: &Grid<D>,
    path: &Path<D>,
    recorder: &mut R,
) -> impl FnMut(i64, i64, usize) {
    move |from, to, axis| {
        if R::RECORDS {
            let [from, to] = [from, to].map(|index| grid.global(grid.levels[0].position(index)));
            let exit = path[axis].exit_line(&grid.lines[axis], from[axis]);
            recorder.pass(from, to, axis, path[axis].reaches(exit).time());
        }
    }
}

/// Why [`Ray::run`] stopped.
#[derive(Clone, Copy, PartialEq)]
enum Halt {
    Over,
    CloseCall,
    Blocked { axis: usize },
}

/// What stays the same along a walk.
#[derive(Clone, Copy)]
struct Ray<const D: usize> {
    /// -1 on an axis whose coordinate decreases, else 0.
    backward: [i64; D],
    /// Times further apart than this are in their true order.
    margin: i64,
}

/// The DDA's state on one level: cells, small blocks or large blocks.
#[derive(Clone, Copy)]
struct Cursor<const D: usize> {
    /// The place in that level's bitmap.
    index: i64,
    t_max: [i64; D],
    t_delta: [i64; D],
}

// Which axis comes next is too irregular for a branch predictor, so nothing branches on it.
#[inline(always)]
fn least(a: i64, b: i64) -> i64 {
    select(a < b, a, b)
}

/// The size of a time, as an integer. Past 2 it means "never", as do the infinity and NaN of a
/// still axis, whose bits are larger yet.
#[inline(always)]
fn fixed_point(time: f64) -> i64 {
    // Adding 2⁵² leaves the rounded integer in the low bits.
    const ROUNDER: f64 = (1u64 << 52) as f64;
    let rounded = (time.abs() + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits());
    rounded.min(2 * END as u64) as i64
}

impl<const D: usize> Cursor<D> {
    #[inline(always)]
    fn next(&self) -> i64 {
        (1..D).fold(self.t_max[0], |next, axis| least(next, self.t_max[axis]))
    }
}

impl<const D: usize> Ray<D> {
    #[inline(always)]
    fn aim(grid: &Grid<D>, path: &Path<D>, index: i64, cell: Cell<D>) -> (Self, Cursor<D>) {
        let mut cursor = Cursor { index, t_max: [0; D], t_delta: [0; D] };
        let mut backward = [0; D];
        for axis in 0..D {
            let (lines, Motion { from, to }) = (&grid.lines[axis], path[axis]);
            let time_per_unit = END as f64 / (to - from);
            let exit = path[axis].exit_line(lines, cell[axis]);
            backward[axis] = path[axis].backward();
            cursor.t_max[axis] = fixed_point((exit - from) * time_per_unit);
            cursor.t_delta[axis] = fixed_point(lines.tile * time_per_unit);
        }
        let ErrorMargin { fixed, t_delta_shift } = grid.margin;
        let margin = fixed + (cursor.t_delta.iter().sum::<i64>() >> t_delta_shift);
        (Self { backward, margin }, cursor)
    }

    /// How a step on each axis changes the place in a bitmap.
    #[inline(always)]
    fn stride(&self, bitmap: &Bitmap<D>) -> [i64; D] {
        from_fn(|axis| bitmap.stride[axis] * (self.backward[axis] | 1))
    }

    /// For a run that was limited by time.
    #[inline(always)]
    fn outcome(&self, grid: &Grid<D>, cursor: &Cursor<D>, halt: Halt) -> Walk<D> {
        let cell = grid.global(grid.levels[0].position(cursor.index));
        match halt {
            Halt::Blocked { axis } => Walk::Blocked { cell, axis },
            _ if cursor.next() > END + self.margin => Walk::Arrived { cell },
            _ => Walk::Undecided { cell },
        }
    }

    /// Steps while one axis is clearly first, and stops short of a set bit. `is_over` is asked
    /// with the present index and the time of the next crossing.
    #[inline(always)]
    fn run(
        &self,
        cursor: &mut Cursor<D>,
        bitmap: &Bitmap<D>,
        is_over: impl Fn(i64, i64) -> bool,
        record: &mut impl FnMut(i64, i64, usize),
    ) -> Halt {
        let stride = self.stride(bitmap);
        // As in Bresenham's algorithm, times are kept relative to the first axis's. That shortens
        // the chain from step to step, and keeps the compiler from packing them into vectors.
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
            // Between two axes, the same test takes fewer instructions.
            let within = |lag: i64| (lag + self.margin) as u64 <= 2 * self.margin as u64;
            if if D == 2 { within(lag[1]) } else { second - first <= self.margin } {
                break Halt::CloseCall;
            }
            if bitmap.bit(cursor.index + step) {
                break Halt::Blocked { axis: winner };
            }
            record(cursor.index, cursor.index + step, winner);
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
