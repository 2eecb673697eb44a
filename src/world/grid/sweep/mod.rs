//! Sweeping a point through a grid.
//!
//! Start with [`walk`], which is the whole algorithm. [`fast`] gives the same answers sooner, and
//! [`contact`] turns the place where either stopped into a face and a position.

mod contact;
mod fast;
mod place;
mod trace;
pub(crate) mod walk;

pub(crate) use contact::Barrier;
#[cfg(feature = "internals")]
pub(crate) use fast::run_ahead;
pub(crate) use fast::{Run, run_endless, sweep_endless, traverse, traverse_short};
pub(crate) use place::{Place, members};
pub(crate) use trace::trace_in;
pub(crate) use walk::Stop;

use crate::domain::flush;
use crate::motion::path;
use crate::tally::Shortcut;
use crate::world::grid::Cell;
use crate::world::grid::solids::Solids;
use crate::{Error, Grid, Sweep};

/// Sweeps a point through a grid, and passes the answer to `then`.
#[inline(always)]
pub(crate) fn sweep_point_then<const D: usize, T>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    then: impl FnOnce(Sweep<D>) -> T,
) -> Result<T, Error> {
    // Without an offset, 0 is on a grid line, and the shortcut leaves what is near one alone.
    let has_offset = grid.lines.iter().fold(0, |bits, lines| bits | lines.offset.to_bits()) != 0;
    let [from, to] = if has_offset { [from.map(flush), to.map(flush)] } else { [from, to] };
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
    finish_sweep(grid, from, to, left_off).map(then)
}

/// A point's sweep in any world of cells. `left_off` is an empty cell whose inside the path is known to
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
