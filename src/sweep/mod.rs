//! Sweeping a point through a grid.

mod contact;
mod dda;
mod place;
mod trace;
mod traverse;

pub(crate) use contact::Barrier;
pub(crate) use dda::ErrorMargin;
pub(crate) use place::{Place, members};
#[cfg(feature = "internals")]
pub use trace::tied_axes;
pub use trace::{Step, Trace, trace_point};
pub(crate) use traverse::{Stop, traverse};

use crate::grid::Cell;
use crate::motion::path;
use crate::{Error, Face, Grid};
use dda::Walk;

/// How a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sweep<const D: usize> {
    /// Nothing was in the way.
    #[non_exhaustive]
    Clear {
        /// `to`, moved by a hair if it lies on a pinch.
        position: [f64; D],
    },
    /// A solid cell stopped the motion.
    #[non_exhaustive]
    Hit {
        /// Where the motion stopped.
        position: [f64; D],
        /// The fraction of the path covered, below 1.
        t: f64,
        /// The solid cell.
        cell: [i32; D],
        /// Its exposed face, which opposes the motion. See [`Face::normal`].
        face: Face,
    },
    /// The start is in solid cells.
    #[non_exhaustive]
    Inside {
        /// `from`.
        position: [f64; D],
        /// One of those cells.
        cell: [i32; D],
    },
}

impl<const D: usize> Sweep<D> {
    /// Where the sweep ended. It is safe to start the next one from: no chain of sweeps leaks
    /// through a wall.
    #[inline]
    pub fn position(&self) -> [f64; D] {
        match *self {
            Self::Clear { position }
            | Self::Hit { position, .. }
            | Self::Inside { position, .. } => position,
        }
    }
}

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
///
/// # Errors
///
/// A coordinate that is not finite, or is more than 2³⁰ tiles from zero.
#[inline(always)]
pub fn sweep_point<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    sweep_point_then(grid, from, to, |sweep| sweep)
}

/// [`sweep_point`], which passes its answer to `then`. The common answers get there in registers,
/// without meeting the others in memory.
#[inline(always)]
pub fn sweep_point_then<const D: usize, T>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    then: impl FnOnce(Sweep<D>) -> T,
) -> Result<T, Error> {
    let path = path(from, to);
    let left_off = match dda::walk_between_cells(grid, &path, &mut ()) {
        Some(Walk::Arrived { .. }) => return Ok(then(Sweep::Clear { position: to })),
        Some(Walk::Blocked { cell, axis }) => {
            match (Barrier { cell, axis }).rounded_hit(grid, &path) {
                (hit, true) => return Ok(then(hit)),
                (_, false) => Some(cell),
            }
        }
        Some(Walk::Undecided { cell }) => Some(cell),
        None => None,
    };
    finish_sweep(grid, from, to, left_off).map(then)
}

#[inline(never)]
fn finish_sweep<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    left_off: Option<Cell<D>>,
) -> Result<Sweep<D>, Error> {
    let path = path(grid.checked("from", from)?, grid.checked("to", to)?);
    Ok(traverse::finish(grid, path, left_off, &mut ()).to_sweep(grid, &path))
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
///
/// # Errors
///
/// Those of [`sweep_point`], or slices of different lengths. `into` is then left as it was.
pub fn sweep_points<const D: usize>(
    grid: &Grid<D>,
    from: &[[f64; D]],
    to: &[[f64; D]],
    into: &mut Vec<Sweep<D>>,
) -> Result<(), Error> {
    if from.len() != to.len() {
        return Err(Error::BatchLengths);
    }
    check_points(grid, "from", from).map_err(|(_, error)| error)?;
    check_points(grid, "to", to).map_err(|(_, error)| error)?;
    into.clear();
    into.reserve(from.len());
    for (&from, &to) in from.iter().zip(to) {
        sweep_point_then(grid, from, to, |sweep| into.push(sweep))?;
    }
    Ok(())
}

/// Finds the first point outside the grid's domain, with its index.
pub fn check_points<const D: usize>(
    grid: &Grid<D>,
    name: &'static str,
    points: &[[f64; D]],
) -> Result<(), (usize, Error)> {
    if !grid.are_within_limit(points) {
        for (index, point) in points.iter().enumerate() {
            grid.checked(name, *point).map_err(|error| (index, error))?;
        }
    }
    Ok(())
}
