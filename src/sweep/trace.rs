//! The plain walk, recorded.

use std::array::from_fn;
use std::ops::ControlFlow::{Break, Continue};

use super::walk::{Stop, Walk};
use super::{Sweep, members, traverse};
use crate::Error;
use crate::domain::max;
use crate::grid::{Cell, Grid, narrow};
use crate::motion::{Moment, Path, path};
#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::solids::{AnySolids, Solids};

const MOST_STEPS: usize = 100_000;
/// Two ways round one corner differ by fewer steps than this, the number of cells there.
const LONGEST_DETOUR: usize = 8;

/// One empty cell that the point passes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct Step<const D: usize> {
    /// The cell. It shares a face with the one before.
    pub cell: [i32; D],
    /// When it is entered. Never less than the step before.
    pub t: f64,
    /// The axis crossed to enter it; `None` for the first.
    pub axis: Option<usize>,
    /// The time of the next grid line on each axis; infinite without motion there.
    pub t_max: [f64; D],
}

/// A sweep with the steps that led to it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct Trace<const D: usize> {
    /// What [`sweep_point`](crate::sweep_point) returns.
    pub result: Sweep<D>,
    /// The empty cells passed, in order.
    pub steps: Vec<Step<D>>,
    /// The time to cross one whole tile on each axis.
    pub t_delta: [f64; D],
    /// Whether the record stopped at 100,000 steps. `result` is right all the same.
    pub truncated: bool,
}

/// [`sweep_point`](crate::sweep_point), with a record of the cells passed.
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
///
/// # Errors
///
/// Those of [`sweep_point`](crate::sweep_point).
pub fn trace_point<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Trace<D>, Error> {
    trace_in(&AnySolids::new(grid), from, to)
}

/// [`trace_point`] in any world.
#[inline(never)]
pub(crate) fn trace_in<const D: usize>(
    world: &AnySolids<D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Trace<D>, Error> {
    let path = path(world.checked("from", from)?, world.checked("to", to)?);
    let mut tree = Tree { visits: Vec::new(), full: false };
    let stop = tree.record(world, &path);

    let last_cell = stop.last_cell(world, &path).filter(|_| !tree.full);
    let mut next =
        last_cell.map_or(tree.visits.len().checked_sub(1), |cell| tree.latest_visit(cell));
    let mut steps = Vec::with_capacity(next.map_or(0, |last| tree.visits[last].depth + 1));
    while let Some(index) = next {
        let Visit { cell, t, axis, parent, .. } = tree.visits[index];
        let t_max = from_fn(|axis| {
            let exit = path[axis].leaves(&world.lines[axis], cell[axis]);
            exit.map_or(f64::INFINITY, |exit| exit.time() + 0.0)
        });
        steps.push(Step { cell: narrow(cell), t, axis, t_max });
        next = parent;
    }
    steps.reverse();
    let truncated = steps.len() > MOST_STEPS;
    steps.truncate(MOST_STEPS);
    let t_delta = from_fn(|axis| world.lines[axis].tile / (path[axis].to - path[axis].from).abs());
    Ok(Trace { result: stop.to_sweep(world, &path), steps, t_delta, truncated })
}

#[derive(Clone, Copy)]
struct Visit<const D: usize> {
    cell: Cell<D>,
    t: f64,
    axis: Option<usize>,
    parent: Option<usize>,
    depth: usize,
}

/// Every cell that the walk has reached, each linked to the one that it was reached from. Around a
/// corner or along a line some branches are dead ends, so the steps are found by following the
/// links back from the last cell.
struct Tree<const D: usize> {
    visits: Vec<Visit<D>>,
    full: bool,
}

impl<const D: usize> Tree<D> {
    fn latest_visit(&self, cell: Cell<D>) -> Option<usize> {
        self.visits.iter().rposition(|visit| visit.cell == cell)
    }

    /// Walks the path and records it. Once the record is full, the fast paths take over.
    fn record(&mut self, world: &AnySolids<D>, path: &Path<D>) -> Stop<D> {
        let mut walk = match Walk::start(world, path) {
            Continue(walk) => walk,
            Break(stop) => {
                if let Stop::Stuck(start) = stop {
                    members(start.reached).for_each(|corner| self.start(start.cell(corner)));
                }
                return stop;
            }
        };
        members(walk.place.reached).for_each(|corner| self.start(walk.place.cell(corner)));
        while !self.full {
            let passage = |from, into, axis, t: Moment| self.pass(from, into, axis, t.time());
            if let Break(stop) = walk.step(world, path, passage) {
                return stop;
            }
        }
        traverse(world, *path, Some(walk.place))
    }

    fn start(&mut self, cell: Cell<D>) {
        self.visits.push(Visit { cell, t: 0.0, axis: None, parent: None, depth: 0 });
    }

    fn pass(&mut self, from: Cell<D>, to: Cell<D>, axis: usize, t: f64) {
        if self.full {
            return;
        }
        let Some(parent) = self.latest_visit(from) else { return };
        let Visit { t: earlier, depth, .. } = self.visits[parent];
        let (t, depth) = (max(t, earlier), depth + 1);
        self.visits.push(Visit { cell: to, t, axis: Some(axis), parent: Some(parent), depth });
        self.full = depth > MOST_STEPS + LONGEST_DETOUR;
    }
}
