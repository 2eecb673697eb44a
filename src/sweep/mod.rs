//! Sweeping a point through a grid.
//!
//! Start with [`walk`], which is the whole algorithm. [`fast`] gives the same answers sooner, and
//! [`contact`] turns the place where either stopped into a face and a position.

mod batch;
mod contact;
mod fast;
mod place;
mod trace;
pub(crate) mod walk;

#[cfg(feature = "internals")]
pub use batch::check_points;
pub use batch::sweep_points;
pub(crate) use contact::Barrier;
#[cfg(feature = "internals")]
pub(crate) use fast::run_ahead;
pub(crate) use fast::{Run, run_endless, sweep_endless, traverse, traverse_short};
pub(crate) use place::{Place, members};
pub(crate) use trace::trace_in;
pub use trace::{Step, Trace, trace_point};
pub(crate) use walk::Stop;

use crate::grid::Cell;
use crate::motion::path;
#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::solids::Solids;
use crate::tally::Shortcut;
use crate::{Error, Face, Grid};

/// How a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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

/// [`sweep_point`], which passes its answer to `then`. Returning the answer would send all of its
/// forms through one place in memory; this way the common ones stay in registers.
#[inline(always)]
pub fn sweep_point_then<const D: usize, T>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    then: impl FnOnce(Sweep<D>) -> T,
) -> Result<T, Error> {
    let path = path(from, to);
    let left_off = match fast::run_between_cells(grid, &path) {
        Some(Run::Arrived { .. }) => {
            Shortcut::BetweenCells.count_if(true);
            return Ok(then(Sweep::Clear { position: to }));
        }
        Some(Run::Blocked { cell, axis }) => {
            let (hit, is_safe) = (Barrier { cell, axis }).rounded_hit(grid, &path);
            Shortcut::BetweenCells.count_if(is_safe);
            if is_safe {
                return Ok(then(hit));
            }
            Some(cell)
        }
        Some(Run::Undecided { cell }) => Some(cell),
        None => None,
    };
    // WebAssembly gets one copy of the rest for all kinds of world, to keep the download small.
    #[cfg(target_family = "wasm")]
    let grid = &crate::solids::AnySolids::new(grid);
    finish_sweep(grid, from, to, left_off).map(then)
}

/// [`sweep_point`] in any world. `left_off` is an empty cell whose inside the path is known to
/// reach, if a shortcut has got that far; otherwise the sweep begins at `from`.
#[inline(never)]
pub(crate) fn finish_sweep<const D: usize>(
    world: &impl Solids<D>,
    from: [f64; D],
    to: [f64; D],
    left_off: Option<Cell<D>>,
) -> Result<Sweep<D>, Error> {
    let path = path(world.checked("from", from)?, world.checked("to", to)?);
    Ok(traverse(world, path, left_off.map(Place::within)).to_sweep(world, &path))
}
