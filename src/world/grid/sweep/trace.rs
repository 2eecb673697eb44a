//! The plain walk, recorded.

use std::array::from_fn;
use std::ops::ControlFlow::{Break, Continue};

use super::walk::{Stop, Walk};
use super::{members, traverse};
use crate::domain::max;
use crate::motion::{Moment, Path, path};
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::{Cell, narrow};
use crate::{Error, Step, Trace};

const MOST_STEPS: usize = 100_000;
/// Two ways round one corner differ by fewer steps than this, the number of cells there.
const LONGEST_DETOUR: usize = 8;

/// A point's sweep in any world of cells, with a record of the cells passed.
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
    Ok(Trace { result: stop.to_sweep(world, &path), steps, edges: Vec::new(), t_delta, truncated })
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
