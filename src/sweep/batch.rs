//! Many sweeps in one call.

use super::{Sweep, sweep_point_then};
use crate::solids::Solids;
use crate::{Error, Grid};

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
