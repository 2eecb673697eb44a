//! Queries that give up when they have done too much work, so that the page never stops responding.
//!
//! Empty space is skipped, but thousands of points that each pass millions of solid cells cannot
//! be. The work is counted and not timed, so a scene gives the same answer on every machine.

use std::cell::Cell as Counter;

use crate::body::{Leg, push_out, trace_move_in};
use crate::domain::max;
use crate::grid::{Cell, Lines};
use crate::solids::{AnySolids, Solids};
use crate::sweep::trace_in;
use crate::{Body, Error, Grid, Move, MoveOptions, Trace};

/// The work allowed, in steps of the fixed-point DDA.
const BUDGET: i64 = 1 << 25;
// What the code around each of these calls costs, in the same unit.
const PER_QUESTION: i64 = 6;
const PER_FAST_PATH: i64 = 8;
const PER_SEARCH: i64 = 48;

/// A grid that turns solid all over once its budget is spent.
struct Budgeted<'a, const D: usize> {
    grid: &'a Grid<D>,
    left: Counter<i64>,
}

impl<const D: usize> Budgeted<'_, D> {
    /// Returns whether any of the budget is left afterwards.
    fn spend(&self, work: i64) -> bool {
        self.left.set(self.left.get() - work);
        self.left.get() >= 0
    }
}

impl<const D: usize> Solids<D> for Budgeted<'_, D> {
    fn lines(&self) -> &[Lines; D] {
        &self.grid.lines
    }

    fn solid(&self, cell: Cell<D>) -> bool {
        !self.spend(PER_QUESTION) || self.grid.get(cell)
    }

    fn find_solid(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        if !self.spend(PER_SEARCH) {
            return Some(low);
        }
        self.grid.search(low, high, &|words| self.spend(words))
    }

    fn as_grid(&self) -> Option<&Grid<D>> {
        self.spend(0).then_some(self.grid)
    }

    fn is_abandoned(&self) -> bool {
        !self.spend(0)
    }

    fn count_work(&self, cells: i64) {
        self.spend(cells + PER_FAST_PATH);
    }
}

/// Runs a query, and also returns whether it finished within the budget.
pub(super) fn within_budget<const D: usize, T>(
    grid: &Grid<D>,
    query: impl FnOnce(&AnySolids<D>) -> Result<T, Error>,
) -> Result<(T, bool), Error> {
    let world = Budgeted { grid, left: Counter::new(BUDGET) };
    Ok((query(&AnySolids::new(&world))?, world.spend(0)))
}

/// [`trace_point`](crate::trace_point), and whether it finished. If not, its result means nothing.
/// Its steps are right either way, because recording them takes less than the budget.
pub fn trace_point_within_budget<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<(Trace<D>, bool), Error> {
    within_budget(grid, |world| trace_in(world, from, to))
}

/// A move and its legs.
type TracedMove<const D: usize> = (Move<D>, Vec<Leg<D>>);

/// [`move_body`](crate::move_body) with the legs of the path taken, or `None` if it gave up.
pub fn trace_move_within_budget<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<Option<TracedMove<D>>, Error> {
    let (traced, finished) =
        within_budget(grid, |world| trace_move_in(world, body, from, to, options))?;
    Ok(finished.then_some(traced))
}

/// How far a body has to move to be in no solid. Returns `None` if that is more than one tile, or
/// takes too much work to find.
pub fn overlap_depth<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    position: [f64; D],
) -> Option<f64> {
    let reach = grid.tile_size().into_iter().fold(0.0, max);
    let (free, finished) =
        within_budget(grid, |world| push_out(world, body, position, reach)).ok()?;
    let free = free.filter(|_| finished)?;
    let squares = (0..D).map(|axis| (free[axis] - position[axis]) * (free[axis] - position[axis]));
    Some(squares.sum::<f64>().sqrt())
}
