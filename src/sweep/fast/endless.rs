//! The fixed-point DDA of [`super::dda`], in a world that has no bounds and no bitmap.
//!
//! That DDA keeps its cell as one integer, and its error bound grows with the number of steps. So a
//! run here is kept short, and the integer has one signed digit for each axis.

use std::array::from_fn;

use super::dda::{END, Halt, Ray, Run, least};
use crate::domain::{FARTHEST_LINE, on_every_axis};
use crate::grid::Cell;
use crate::motion::{Path, path};
use crate::solids::{AnySolids, Solids};
use crate::sweep::{Barrier, finish_sweep};
use crate::tally::Shortcut;
use crate::{Error, Sweep};

/// A run ends after about this many steps on its busiest axis.
const LONGEST_RUN: i64 = 1024;

/// Sweeps a point. If it starts within one cell, `run` goes first, and gives `None` if that is solid.
#[inline(always)]
pub(crate) fn sweep_endless<const D: usize>(
    world: &impl Solids<D>,
    run: impl FnOnce(&Path<D>, Cell<D>) -> Option<Run<D>>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    let (from, to) = (world.checked("from", from)?, world.checked("to", to)?);
    let (lines, path) = (world.lines(), path(from, to));
    let start = from_fn(|axis| lines[axis].upper_cell(from[axis]));
    let is_off_lines = on_every_axis::<D>(|axis| lines[axis].lower_cell(from[axis]) == start[axis]);
    let mut left_off = None;
    if is_off_lines && let Some(run) = run(&path, start) {
        left_off = match run {
            Run::Arrived { .. } => return Ok(Sweep::Clear { position: to }),
            Run::Blocked { cell, axis } => match (Barrier { cell, axis }).rounded_hit(world, &path)
            {
                (hit, true) => return Ok(hit),
                (_, false) => Some(cell),
            },
            Run::Undecided { cell } => Some(cell),
        };
    }
    finish_sweep(&AnySolids::new(world), from, to, left_off)
}

/// Runs from an empty cell that the path passes, and also returns the number of steps taken.
#[inline(always)]
pub(crate) fn run_endless<const D: usize>(
    world: &impl Solids<D>,
    mut is_solid: impl FnMut(Cell<D>) -> bool,
    path: &Path<D>,
    start: Cell<D>,
) -> (Run<D>, i64) {
    // Two whole coordinates fit the index. Three do not, so they are taken from `start`.
    let (bits, base) = if D == 2 { (32, [0; D]) } else { (21, start) };
    let index = (0..D).map(|axis| (start[axis] - base[axis]) << (bits * axis)).sum();
    let cell_at = |mut index: i64| -> Cell<D> {
        from_fn(|axis| {
            let lowest_digit = index << (64 - bits) >> (64 - bits);
            index = (index - lowest_digit) >> bits;
            base[axis] + lowest_digit
        })
    };
    let (ray, mut cursor) =
        Ray::aim_among(world.lines(), LONGEST_RUN + 1, FARTHEST_LINE.ilog2(), path, index, start);
    let shortest_delta = cursor.t_delta.into_iter().fold(END, least);
    let limit = least(END - ray.margin, cursor.next() + LONGEST_RUN * shortest_delta);
    let stride = from_fn(|axis| (ray.backward[axis] | 1) << (bits * axis));
    let halt = ray.run_by(&mut cursor, stride, |index| is_solid(cell_at(index)), |_, t| t >= limit);
    Shortcut::Endless.count_if(cursor.index != index);

    let cell = cell_at(cursor.index);
    let run = match halt {
        Halt::Blocked { axis } => Run::Blocked { cell, axis },
        _ if cursor.next() > END + ray.margin => Run::Arrived { cell },
        _ => Run::Undecided { cell },
    };
    let mut steps = 0;
    for axis in 0..D {
        steps += (cell[axis] - start[axis]).abs();
    }
    (run, steps)
}
