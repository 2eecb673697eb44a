//! The queries without any fast path, for the tests to compare with.

use crate::body::{sweep_body_in, trace_move_in};
use crate::grid::{Cell, Lines};
use crate::motion::path;
use crate::solids::{AnySolids, Solids};
use crate::sweep::walk::walk;
use crate::{Body, Error, Grid, Intersection, Move, MoveOptions, Sweep};

/// A grid that can only be asked about one cell at a time.
struct CellByCell<'a, const D: usize> {
    grid: &'a Grid<D>,
    lines: [Lines; D],
}

impl<'a, const D: usize> CellByCell<'a, D> {
    fn new(grid: &'a Grid<D>) -> Self {
        Self { grid, lines: grid.tile_size().map(Lines::unbounded) }
    }
}

impl<const D: usize> Solids<D> for CellByCell<'_, D> {
    fn lines(&self) -> &[Lines; D] {
        &self.lines
    }

    fn solid(&self, cell: Cell<D>) -> bool {
        self.grid.solid(cell)
    }
}

/// [`intersect_segments`](crate::intersect_segments) by the exact predicate alone.
pub fn intersect_plainly([a0, a1, b0, b1]: [[f64; 2]; 4]) -> Result<Intersection, Error> {
    crate::segment::exact_answer(a0.into(), a1.into(), b0.into(), b1.into())
}

/// [`sweep_point`](crate::sweep_point) by the plain walk alone.
pub fn sweep_plainly<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    let path = path(grid.checked("from", from)?, grid.checked("to", to)?);
    Ok(walk(grid, &path).to_sweep(grid, &path))
}

/// [`sweep_body`](crate::sweep_body), a cell at a time.
pub fn sweep_body_plainly<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    sweep_body_in(&AnySolids::new(&CellByCell::new(grid)), body, from, to)
}

/// [`move_body`](crate::move_body), leg by leg and a cell at a time.
pub fn move_plainly<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<Move<D>, Error> {
    Ok(trace_move_in(&AnySolids::new(&CellByCell::new(grid)), body, from, to, options)?.0)
}
