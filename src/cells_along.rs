//! The cells that a path passes, one at a time, whatever they hold.

use std::array::from_fn;
use std::iter::FusedIterator;

use crate::Error;
use crate::domain::{checked, checked_tile_size, max};
use crate::motion::{Path, earliest, path};
#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::vector::to_array;
use crate::world::grid::{Cell, Lines, narrow};

/// A cell that a path enters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[i32; D]: Serial"))]
#[non_exhaustive]
pub struct Crossing<const D: usize> {
    /// The cell. It shares a face with the one before.
    pub cell: [i32; D],
    /// When it is entered. Never less than for the one before.
    pub t: f64,
    /// The axis crossed to enter it; `None` for the first.
    pub axis: Option<usize>,
}

/// The steps that [`trace_point`](crate::trace_point) takes through empty space, lazily and without
/// a limit on their number.
///
/// Through a corner or along a grid line it yields one of the ways round, so to learn what *stops*
/// a point, sweep it through a [`GridView`](crate::GridView).
///
/// ```
/// use gridsweep::cells_along;
///
/// let cells: Vec<_> = cells_along([8.0, 8.0], [40.0, 24.0], [16.0; 2])?.map(|step| step.cell).collect();
/// assert_eq!(cells, [[0, 0], [1, 0], [1, 1], [2, 1]]);
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`sweep_point`](crate::sweep_point), or a tile size out of range.
pub fn cells_along<V: Into<[S; D]>, S: Into<f64>, const D: usize>(
    from: V,
    to: V,
    tile_size: [f64; D],
) -> Result<CellsAlong<D>, Error> {
    let lines = checked_tile_size(tile_size)?.map(|tile| Lines::unbounded(tile, 0.0));
    let limit = lines.map(|lines| lines.limit());
    let path = path(checked("from", to_array(from), &limit)?, checked("to", to_array(to), &limit)?);
    Ok(CellsAlong { lines, path, last: None })
}

/// The iterator of [`cells_along`].
#[derive(Clone, Debug)]
#[must_use]
pub struct CellsAlong<const D: usize> {
    lines: [Lines; D],
    path: Path<D>,
    /// The cell yielded last, and its time.
    last: Option<(Cell<D>, f64)>,
}

/// Takes up an iteration after a step that another one, along the same path, has yielded.
#[cfg(feature = "internals")]
pub fn resume_after<const D: usize>(cells: &mut CellsAlong<D>, cell: [i32; D], t: f64) {
    cells.last = Some((cell.map(i64::from), t));
}

impl<const D: usize> CellsAlong<D> {
    /// From a grid line, the path starts in the cell ahead, or in the lower one if it runs along it.
    fn first_cell(&self) -> Cell<D> {
        from_fn(|axis| match (&self.lines[axis], self.path[axis]) {
            (lines, motion) if motion.direction() > 0 => lines.upper_cell(motion.from),
            (lines, motion) => lines.lower_cell(motion.from),
        })
    }

    /// Of the axes whose lines are met at once, the one that a trace crosses first. It goes round a
    /// corner through the cells that are lowest in z, then in y.
    fn first_of(&self, tied: u8) -> Option<usize> {
        let going = |direction| {
            (0..D).filter(move |&axis| {
                tied >> axis & 1 != 0 && self.path[axis].direction() == direction
            })
        };
        going(-1).next_back().or_else(|| going(1).next())
    }
}

impl<const D: usize> Iterator for CellsAlong<D> {
    type Item = Crossing<D>;

    fn next(&mut self) -> Option<Crossing<D>> {
        let (cell, t, axis) = match self.last {
            None => (self.first_cell(), 0.0, None),
            Some((mut cell, entered)) => {
                let exits = from_fn(|axis| self.path[axis].leaves(&self.lines[axis], cell[axis]));
                let (exit, tied) = earliest::<D>(exits).filter(|(exit, _)| exit.is_before_end())?;
                let axis = self.first_of(tied)?;
                cell[axis] += self.path[axis].direction();
                (cell, max(exit.time(), entered), Some(axis))
            }
        };
        self.last = Some((cell, t));
        Some(Crossing { cell: narrow(cell), t, axis })
    }
}

impl<const D: usize> FusedIterator for CellsAlong<D> {}
