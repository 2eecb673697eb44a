//! The fixed-point DDA of [`super::dda`], in a world that has no bounds and no bitmap.
//!
//! That DDA's error bound grows with the number of steps, so a run here is kept short.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use super::dda::{Cursor, END, Halt, Ray, Run, least};
use crate::domain::{FARTHEST_LINE, on_every_axis};
use crate::motion::{Path, path};
use crate::tally::Shortcut;
use crate::world::grid::Cell;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::{Barrier, finish_sweep};
use crate::{Error, Sweep};

/// A run ends after about this many steps on its busiest axis.
const LONGEST_RUN: i64 = 1024;

/// Times are whole numbers below 2⁵³, so floats hold them exactly, and that leaves the integer
/// registers to the caller's `is_solid`. But WebAssembly engines choose between floats by a branch.
#[cfg(not(target_family = "wasm"))]
type Time = f64;
#[cfg(target_family = "wasm")]
type Time = i64;

/// Sweeps a point, and passes the answer to `then`. If it starts within one cell, `run` goes first, and
/// gives `None` if that is solid.
#[inline(always)]
pub(crate) fn sweep_endless<const D: usize, T>(
    world: &impl Solids<D>,
    run: impl FnOnce(&Path<D>, Cell<D>) -> Option<Run<D>>,
    [from, to]: [[f64; D]; 2],
    then: impl FnOnce(Sweep<D>) -> T,
) -> Result<T, Error> {
    let (from, to) = (world.checked("from", from)?, world.checked("to", to)?);
    let (lines, path) = (world.lines(), path(from, to));
    let start = from_fn(|axis| lines[axis].upper_cell(from[axis]));
    let is_off_lines = on_every_axis::<D>(|axis| lines[axis].lower_cell(from[axis]) == start[axis]);
    let mut left_off = None;
    if is_off_lines && let Some(run) = run(&path, start).filter(|_| !world.is_abandoned()) {
        left_off = match run {
            Run::Arrived { .. } => return Ok(then(Sweep::Clear { position: to })),
            Run::Blocked { cell, axis } => match (Barrier { cell, axis }).rounded_hit(world, &path)
            {
                (hit, true) => return Ok(then(hit)),
                (_, false) => Some(cell),
            },
            Run::Undecided { cell } => Some(cell),
        };
    }
    let sweep = finish_sweep(&AnySolids::new(world), from, to, left_off);
    if world.is_abandoned() { Err(Error::TooManyCellsAsked) } else { sweep.map(then) }
}

/// Runs from an empty cell that the path passes, and also returns the number of steps taken.
#[inline(always)]
pub(crate) fn run_endless<const D: usize>(
    world: &impl Solids<D>,
    is_solid: impl FnMut(Cell<D>) -> bool,
    path: &Path<D>,
    start: Cell<D>,
) -> (Run<D>, i64) {
    // The lines may be anywhere in the domain, and rounded twice by an offset.
    let farthest_log2 = FARTHEST_LINE.ilog2() + 2;
    let (ray, mut cursor) =
        Ray::aim_among(world.lines(), LONGEST_RUN + 1, farthest_log2, path, 0, start);
    let shortest_delta = cursor.t_delta.into_iter().fold(END, least);
    let limit = least(END - ray.margin, cursor.next() + LONGEST_RUN * shortest_delta);
    let (cell, halt) = match D {
        2 => ray.run_in_plane(&mut cursor, start, limit, is_solid),
        _ => ray.run_in_space(&mut cursor, start, limit, is_solid),
    };
    let mut steps = 0;
    for axis in 0..D {
        steps += (cell[axis] - start[axis]).abs();
    }
    Shortcut::Endless.count_if(steps > 0);
    let run = match halt {
        Halt::Blocked { axis } => Run::Blocked { cell, axis },
        _ if cursor.next() > END + ray.margin => Run::Arrived { cell },
        _ => Run::Undecided { cell },
    };
    (run, steps)
}

impl<const D: usize> Ray<D> {
    /// The grid's own loop, with the two coordinates as the halves of its index.
    #[inline(always)]
    fn run_in_plane(
        &self,
        cursor: &mut Cursor<D>,
        start: Cell<D>,
        limit: i64,
        mut is_solid: impl FnMut(Cell<D>) -> bool,
    ) -> (Cell<D>, Halt) {
        let cell_at = |index: i64| -> Cell<D> {
            let x = i64::from(index as i32);
            from_fn(|axis| if axis == 0 { x } else { (index - x) >> 32 })
        };
        cursor.index = start[0] + (start[1] << 32);
        let stride = from_fn(|axis| (self.backward[axis] | 1) << (32 * axis));
        let halt = self.run_by(cursor, stride, |index| is_solid(cell_at(index)), |_, t| t >= limit);
        (cell_at(cursor.index), halt)
    }

    /// The same loop for three axes. Its index holds 16 bits of each coordinate, counted from near
    /// `start`. Only the least time is left in `cursor`.
    #[inline(always)]
    #[cfg_attr(target_family = "wasm", allow(clippy::unnecessary_cast))]
    fn run_in_space(
        &self,
        cursor: &mut Cursor<D>,
        start: Cell<D>,
        limit: i64,
        mut is_solid: impl FnMut(Cell<D>) -> bool,
    ) -> (Cell<D>, Halt) {
        const MIDDLE: i64 = 2 * LONGEST_RUN;
        let base: [i32; D] = from_fn(|axis| (start[axis] - MIDDLE) as i32);
        let cell_at = |index: i64| -> Cell<D> {
            from_fn(|axis| i64::from(base[axis] + i32::from((index >> (16 * axis)) as u16)))
        };
        let stride = |axis: usize| (self.backward[axis] | 1) << (16 * axis);
        let times_of = |times: [i64; D]| [times[0] as Time, times[1] as Time, times[D - 1] as Time];
        let ([mut x, mut y, mut z], [dx, dy, dz]) =
            (times_of(cursor.t_max), times_of(cursor.t_delta));
        let (margin, limit, mut index) =
            (self.margin as Time, limit as Time, MIDDLE * 0x1_0001_0001);
        let (min, max) = (|a: Time, b| select(a < b, a, b), |a: Time, b| select(a > b, a, b));
        let none = Time::default();
        let halt = loop {
            let (low, high) = (min(x, y), max(x, y));
            let (first, second) = (min(low, z), min(high, max(low, z)));
            if first >= min(second - margin, limit) {
                break Halt::Over;
            }
            let step = select(z < low, stride(D - 1), select(x < y, stride(0), stride(1)));
            if is_solid(cell_at(index + step)) {
                break Halt::Blocked { axis: step.trailing_zeros() as usize / 16 };
            }
            index += step;
            x += select(x <= first, dx, none);
            y += select(y <= first, dy, none);
            z += select(z <= first, dz, none);
        };
        cursor.t_max = [min(min(x, y), z) as i64; D];
        (cell_at(index), halt)
    }
}
