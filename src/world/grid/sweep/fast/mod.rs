//! The answers of [`walk`](super::walk), sooner.
//!
//! Each shortcut carries the point forward only as far as it is certain that the plain walk would
//! get. Wherever none is certain, the plain walk takes one step, and then they are tried again.

#[cfg(feature = "internals")]
mod ahead;
mod between;
mod clip;
mod corner;
mod dda;
mod endless;
mod skip;

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

#[cfg(feature = "internals")]
pub(crate) use ahead::run_ahead;
pub(super) use between::run_between_cells;
pub(crate) use dda::Run;
pub(crate) use endless::{run_endless, sweep_endless};

use super::place::{Place, members};
use super::walk::{Stop, Walk};
use crate::motion::Path;
use crate::tally::Shortcut;
use crate::world::grid::solids::Solids;
use crate::world::grid::{Cell, Grid};

/// Follows a path to where it stops: from its start, or from a place that it is known to reach.
#[inline(never)]
pub(crate) fn traverse<const D: usize>(
    world: &impl Solids<D>,
    path: Path<D>,
    reached: Option<Place<D>>,
) -> Stop<D> {
    let Break(stop) = alternate(world, &path, reached);
    stop
}

/// [`traverse`] from the start, for a path of a few tiles whose work is too little to count.
#[inline(never)]
pub(crate) fn traverse_short<const D: usize>(world: &impl Solids<D>, path: Path<D>) -> Stop<D> {
    let run = world.as_grid().and_then(|grid| run_between_cells(grid, &path));
    match run.map(Run::off_lines) {
        Some(Break(stop)) => stop,
        reached => traverse(world, path, reached.and_then(ControlFlow::continue_value)),
    }
}

#[inline(always)]
fn alternate<const D: usize>(
    world: &impl Solids<D>,
    path: &Path<D>,
    reached: Option<Place<D>>,
) -> ControlFlow<Stop<D>, std::convert::Infallible> {
    let mut place = match reached {
        Some(place) => place,
        None => Walk::start(world, path)?.place,
    };
    let mut hopes = Hopes { skipping: true, along_edge: true };
    loop {
        if let Some(grid) = world.as_grid() {
            place = hurry(world, grid, path, place, &mut hopes)?;
        } else if world.is_endless() && place.on_lines.count_ones() <= 1 {
            let lane = place.first_reached();
            let (run, _) = run_endless(world, |cell| world.solid(cell), path, lane);
            place = after_run(place, lane, run)?;
        }
        let mut walk = Walk::resume(path, place);
        walk.step(world, path, |_, _, _, _| {})?;
        place = walk.place;
    }
}

/// The shortcuts that are still worth trying. One that has failed on a path is likely to fail
/// again, and each try has a cost.
struct Hopes {
    skipping: bool,
    along_edge: bool,
}

/// Carries the point from `place` as far as a shortcut can, which may be nowhere.
#[inline(always)]
fn hurry<const D: usize>(
    world: &impl Solids<D>,
    grid: &Grid<D>,
    path: &Path<D>,
    place: Place<D>,
    hopes: &mut Hopes,
) -> ControlFlow<Stop<D>, Place<D>> {
    if !members(place.reached).all(|corner| grid.has(place.cell(corner))) {
        return clip::to_grid(grid, path, place).map_or(Break(Stop::Arrived), Continue);
    }
    let on_edge = D == 3 && place.on_lines.count_ones() == 2;
    if on_edge && !hopes.along_edge {
        return Continue(place);
    }
    // On a line or an edge, one row of cells beside it is followed: the lane.
    let lane = place.first_reached();
    let ahead =
        after_run(place, lane, dda::run_from(world, grid, path, lane, &mut hopes.skipping))?;
    if !on_edge || ahead.base == place.base {
        return Continue(ahead);
    }
    // The point has reached all the lanes that are open to this one. Whether it has reached a lane
    // that is not depends on the cells passed, so then the plain walk has to go there itself.
    let lanes = Place::spanning(grid, ahead.base, ahead.last_cell());
    hopes.along_edge = !lanes.is_pinch(grid);
    Shortcut::AlongEdge.count_if(hopes.along_edge);
    Continue(if hopes.along_edge { lanes } else { place })
}

/// Where a run that began in the cell `lane` of `place` leaves the point. Beside a grid line, only
/// the plain walk can tell how the path ends.
#[inline(always)]
fn after_run<const D: usize>(
    place: Place<D>,
    lane: Cell<D>,
    run: Run<D>,
) -> ControlFlow<Stop<D>, Place<D>> {
    if place.on_lines == 0 {
        return run.off_lines();
    }
    let (Run::Arrived { cell } | Run::Blocked { cell, .. } | Run::Undecided { cell }) = run;
    Continue(Place { base: from_fn(|axis| place.base[axis] + cell[axis] - lane[axis]), ..place })
}

impl<const D: usize> Run<D> {
    /// For a path that runs along no grid line: where it stops, or where the walk has to go on.
    #[inline(always)]
    fn off_lines(self) -> ControlFlow<Stop<D>, Place<D>> {
        match self {
            Run::Arrived { .. } => Break(Stop::Arrived),
            Run::Blocked { cell, axis } => Break(Stop::AtFace { cell, axis }),
            Run::Undecided { cell } => Continue(Place::within(cell)),
        }
    }
}
