//! Five of the [`Queries`] as plain functions of a [`Grid`] and arrays. They refuse what those do.

use crate::{Body, Error, Grid, Move, MoveOptions, Queries, Sweep, Trace};

/// Moves a point from `from` to `to`, and stops it at the first solid face.
///
/// The point is always in an empty cell, and passes to the next only through a face that they
/// share. So it slides along floors and grazes corners, but does not fit through a *pinch*:
///
/// ```text
///   a · ▓▓▓      a = (0.5, 0.5)
///   · · ▓▓▓      b = (1.5, 1.5)
///   ▓▓▓ · ·
///   ▓▓▓ · b
/// ```
///
/// ```
/// use gridsweep::{Grid, Sweep, sweep_point};
///
/// let mut grid = Grid::builder([2, 2]).cells([false, true, true, false]).build()?;
/// let (a, b) = ([0.5, 0.5], [1.5, 1.5]);
/// assert!(matches!(sweep_point(&grid, a, b)?, Sweep::Hit { t: 0.5, .. }));
///
/// grid.set_solid([0, 1], false)?;
/// assert!(matches!(sweep_point(&grid, a, b)?, Sweep::Clear { .. }));
/// # Ok::<(), gridsweep::Error>(())
/// ```
#[inline(always)]
pub fn sweep_point<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    grid.sweep_point(from, to)
}

/// [`sweep_point`], with a record of the cells passed.
///
/// ```
/// use gridsweep::{Grid, trace_point};
///
/// let trace = trace_point(&Grid::builder([4, 4]).build()?, [0.5, 0.5], [2.5, 1.5])?;
/// let cells: Vec<_> = trace.steps.iter().map(|step| step.cell).collect();
/// assert_eq!(cells, [[0, 0], [1, 0], [1, 1], [2, 1]]);
/// assert_eq!(trace.steps[0].t_max, [0.25, 0.5]);
/// # Ok::<(), gridsweep::Error>(())
/// ```
pub fn trace_point<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Trace<D>, Error> {
    grid.trace_point(from, to)
}

/// Sweeps `from[i]` to `to[i]` for every `i`, and replaces the contents of `into` with the answers.
///
/// ```
/// use gridsweep::{Grid, sweep_points};
///
/// let grid = Grid::builder([3, 1]).cells([false, false, true]).build()?;
/// let mut sweeps = Vec::new();
/// sweep_points(&grid, &[[0.5, 0.5]; 2], &[[1.5, 0.5], [9.0, 0.5]], &mut sweeps)?;
/// assert_eq!((sweeps[0].position(), sweeps[1].position()), ([1.5, 0.5], [2.0, 0.5]));
/// # Ok::<(), gridsweep::Error>(())
/// ```
pub fn sweep_points<const D: usize>(
    grid: &Grid<D>,
    from: &[[f64; D]],
    to: &[[f64; D]],
    into: &mut Vec<Sweep<D>>,
) -> Result<(), Error> {
    grid.sweep_points(from, to, into)
}

/// Moves a body from `from` to `to`, and stops it at the first contact of any part.
///
/// ```
/// use gridsweep::{Body, Grid, sweep_body};
///
/// let grid = Grid::builder([3, 1]).cells([false, true, false]).build()?;
/// let plank = Body::Box { min: [0.0, 0.0], max: [3.0, 0.5] };
/// assert_eq!(sweep_body(&grid, plank, [0.0, -9.0], [0.0, 9.0])?.position(), [0.0, -0.5]);
///
/// let its_ends = Body::Points(&[[0.0, 0.5], [3.0, 0.5]]);
/// assert_eq!(sweep_body(&grid, its_ends, [0.0, -9.0], [0.0, 9.0])?.position(), [0.0, 9.0]);
/// # Ok::<(), gridsweep::Error>(())
/// ```
pub fn sweep_body<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    grid.sweep_body(body, from, to)
}

/// Moves a body to its first contact, drops the motion on that axis, and slides on with the rest.
///
/// ```
/// use gridsweep::{Body, Grid, MoveOptions, move_body};
///
/// let floor = Grid::builder([8, 1]).first_cell([0, 3]).cells([true; 8]).build()?;
/// let player = Body::Box { min: [0.0, 0.0], max: [0.5, 1.0] };
/// let moved = move_body(&floor, player, [1.0, 0.0], [5.0, 100.0], MoveOptions::default())?;
/// assert_eq!((moved.position, moved.blocked, moved.grounded), ([5.0, 2.0], [false, true], true));
/// # Ok::<(), gridsweep::Error>(())
/// ```
pub fn move_body<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<Move<D>, Error> {
    grid.move_body(body, from, to, options)
}
