//! A shortcut for the usual sweep, whose ends are both clearly inside cells of the grid. It needs
//! no exact start and no time limit, because it is over when it reaches the cell that holds its
//! end.

use std::array::from_fn;

use super::dda::{Cursor, END, Halt, Ray, Run};
use super::skip::CELLS_BETWEEN_SKIPS;
use crate::motion::Path;
use crate::world::grid::{Bitmap, Cell, FRACTION, FRACTION_BITS, Grid};

/// On a path of at most this many steps, the product of two lengths in fixed point fits 63 bits.
const MOST_STEPS: i64 = 2048;

/// Runs the DDA from one end's cell to the other's. Returns `None` if an end is near a grid line,
/// beyond the grid or not a valid number, or if the start is solid.
#[inline(always)]
pub(crate) fn run_between_cells<const D: usize>(grid: &Grid<D>, path: &Path<D>) -> Option<Run<D>> {
    let (mut from, mut to) = ([0; D], [0; D]);
    for axis in 0..D {
        from[axis] = grid.lines[axis].position_within(path[axis].from)?;
        to[axis] = grid.lines[axis].position_within(path[axis].to)?;
    }
    let first: [i64; D] = from_fn(|axis| from[axis] >> FRACTION_BITS);
    let last: [i64; D] = from_fn(|axis| to[axis] >> FRACTION_BITS);
    let steps = (0..D).fold(0, |steps, axis| steps + (last[axis] - first[axis]).abs());
    let cells = &grid.levels[0];
    let (start, end) = (cells.index(first), cells.index(last));
    if cells.bit(start) {
        return None;
    }
    if steps > CELLS_BETWEEN_SKIPS && grid.is_sparse() {
        return Some(run_far(grid, *path, start, grid.global(first)));
    }
    let (ray, aimed) = match D {
        2 if steps > MOST_STEPS => return None,
        2 => aim_in_plane(start, from, to),
        _ => Ray::aim(grid, path, start, grid.global(first)),
    };
    let mut cursor = aimed;
    let mut halt = ray.run(&mut cursor, cells, |index, _| index == end);
    if D == 2 && halt == Halt::CloseCall {
        (cursor.index, halt) = run_past_corners(cells, ray, aimed, cursor.index, end);
    }
    let cell = grid.global(cells.position(cursor.index));
    Some(match halt {
        Halt::Blocked { axis } => Run::Blocked { cell, axis },
        Halt::Over => Run::Arrived { cell },
        Halt::CloseCall => Run::Undecided { cell },
    })
}

/// Goes on from a close call in the plane, through every corner that has no solid around it. Paths
/// from one tile's centre to another's meet many. Returns the index reached, and why it stopped.
#[inline(never)]
fn run_past_corners<const D: usize>(
    cells: &Bitmap<D>,
    ray: Ray<D>,
    aimed: Cursor<D>,
    index: i64,
    end: i64,
) -> (i64, Halt) {
    // The times are worked out again, so that the usual run need not keep track of them.
    let (first, here) = (cells.position(aimed.index), cells.position(index));
    let t_max = from_fn(|a| aimed.t_max[a] + (here[a] - first[a]).abs() * aimed.t_delta[a]);
    let mut cursor = Cursor { index, t_max, ..aimed };
    // Times are multiplied by both lengths, so this is the time of the path's end.
    let limit = (cursor.t_delta[0] >> FRACTION_BITS) * (cursor.t_delta[1] >> FRACTION_BITS);
    let mut halt = Halt::CloseCall;
    while halt == Halt::CloseCall && ray.pass_open_corner(&mut cursor, cells, limit) {
        halt = ray.run(&mut cursor, cells, |index, _| index == end);
    }
    (cursor.index, halt)
}

/// [`Ray::aim`] for two axes, without dividing. Every time is multiplied by the path's length on
/// both axes, which keeps the times in their order and cancels their denominators.
///
/// In fixed point, a position is off by less than 1 and a length by less than 2. So the time of a
/// line before the end is off by less than twice its own axis's length plus the other's, which
/// gives the margin. A line beyond the end never comes first, because the rounded ends are in the
/// same cells as the true ones.
#[inline(always)]
fn aim_in_plane<const D: usize>(index: i64, from: [i64; D], to: [i64; D]) -> (Ray<D>, Cursor<D>) {
    let backward: [i64; D] = from_fn(|axis| (to[axis] - from[axis]) >> 63);
    let ahead = |axis: usize, way: i64| (way ^ backward[axis]) - backward[axis];
    let length: [i64; D] = from_fn(|axis| ahead(axis, to[axis] - from[axis]));
    let cursor = Cursor {
        index,
        t_max: from_fn(|axis| (ahead(axis, -from[axis]) & FRACTION) * length[axis ^ 1]),
        t_delta: from_fn(|axis| length[axis ^ 1] << FRACTION_BITS),
    };
    (Ray { backward, margin: 3 * (length[0] + length[1]) }, cursor)
}

/// The run for a long path on a sparse grid. It is a function of its own because, inlined, it would
/// take registers from the usual run and slow that down.
#[inline(never)]
fn run_far<const D: usize>(grid: &Grid<D>, path: Path<D>, start: i64, cell: Cell<D>) -> Run<D> {
    let (ray, cursor) = Ray::aim(grid, &path, start, cell);
    let skipped = ray.run_skipping(grid, cursor, END - ray.margin, &mut 0);
    ray.outcome(grid, &skipped.cursor, skipped.halt)
}
