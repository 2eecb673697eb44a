//! The one traversal: plain DDA wherever it is certain, and exact steps through everything else.

use std::array::from_fn;

use super::dda::{self, Walk};
use super::place::{Place, members};
use crate::grid::{Cell, Grid};
use crate::motion::{Moment, Path, earliest, later};

/// Is told of the cells that a traversal passes.
pub(crate) trait Recorder<const D: usize> {
    /// A recording traversal does not skip empty space.
    const RECORDS: bool;
    /// Whether cells beyond the grid are still wanted. If not, that part of the path is clipped.
    fn wants_more(&self) -> bool;
    fn start(&mut self, cell: Cell<D>);
    fn pass(&mut self, from: Cell<D>, to: Cell<D>, axis: usize, t: f64);
}

/// Records nothing, at no cost.
impl<const D: usize> Recorder<D> for () {
    const RECORDS: bool = false;
    fn wants_more(&self) -> bool {
        false
    }
    fn start(&mut self, _: Cell<D>) {}
    fn pass(&mut self, _: Cell<D>, _: Cell<D>, _: usize, _: f64) {}
}

/// Where a traversal ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop<const D: usize> {
    /// Every cell that holds the start is solid; this is one.
    Inside(Cell<D>),
    /// At the path's end, which is certainly not a pinch.
    Arrived,
    /// At the path's end, in the reached cells of this place.
    ArrivedAt(Place<D>),
    /// In `cell`, strictly within its face on `axis`, with a solid cell beyond.
    AtFace { cell: Cell<D>, axis: usize },
    /// On one or more grid lines, with no reached cell beyond them.
    Stuck(Place<D>),
}

pub(crate) fn traverse<const D: usize>(
    grid: &Grid<D>,
    path: &Path<D>,
    recorder: &mut impl Recorder<D>,
) -> Stop<D> {
    match dda::walk_between_cells(grid, path, recorder) {
        Some(Walk::Arrived { .. }) => Stop::Arrived,
        Some(Walk::Blocked { cell, axis }) => Stop::AtFace { cell, axis },
        Some(Walk::Undecided { cell }) => finish(grid, *path, Some(cell), recorder),
        None => finish(grid, *path, None, recorder),
    }
}

/// The rest of [`traverse`]: from the cell where the usual walk left off, or else from the start.
pub(super) fn finish<const D: usize>(
    grid: &Grid<D>,
    path: Path<D>,
    cell: Option<Cell<D>>,
    recorder: &mut impl Recorder<D>,
) -> Stop<D> {
    match cell {
        Some(cell) => go_on(grid, path, Place::within(cell), recorder),
        None => start_exactly(grid, path, recorder),
    }
}

#[inline(never)]
fn start_exactly<const D: usize>(
    grid: &Grid<D>,
    path: Path<D>,
    recorder: &mut impl Recorder<D>,
) -> Stop<D> {
    let start = Place::around(grid, path.map(|motion| motion.from));
    if start.reached == 0 {
        return Stop::Inside(start.last_cell());
    }
    let onward = start.onward(&path);
    if onward.reached == 0 {
        members(start.reached).for_each(|corner| recorder.start(start.cell(corner)));
        return Stop::Stuck(start);
    }
    let onward = in_one_lane(onward, 0);
    members(onward.reached).for_each(|corner| recorder.start(onward.cell(corner)));
    go_on(grid, path, onward, recorder)
}

/// Continues from `place`, which lies between crossings: only on lines that the path runs along.
#[inline(never)]
fn go_on<const D: usize>(
    grid: &Grid<D>,
    path: Path<D>,
    mut place: Place<D>,
    recorder: &mut impl Recorder<D>,
) -> Stop<D> {
    let mut may_skip = true;
    loop {
        if !members(place.reached).all(|corner| grid.has(place.cell(corner))) {
            if !recorder.wants_more() && !clip(grid, &path, &mut place) {
                return Stop::Arrived;
            }
        } else if place.on_lines.count_ones() <= 1 {
            let lane = place.first_reached();
            match dda::walk(grid, &path, lane, &mut may_skip, recorder) {
                Walk::Arrived { .. } if place.on_lines == 0 => return Stop::Arrived,
                Walk::Blocked { cell, axis } if place.on_lines == 0 => {
                    return Stop::AtFace { cell, axis };
                }
                Walk::Arrived { cell } | Walk::Blocked { cell, .. } | Walk::Undecided { cell } => {
                    place.base = from_fn(|axis| place.base[axis] + cell[axis] - lane[axis]);
                }
            }
        }

        let exits = from_fn(|axis| path[axis].leaves(&grid.lines[axis], place.base[axis]));
        let next = earliest::<D>(exits).filter(|(moment, _)| !moment.is_after_end());
        let Some((moment, axes)) = next else { return Stop::ArrivedAt(place) };
        let lane = place.reached;
        place.arrive(&path, axes);
        if !moment.is_before_end() {
            return Stop::ArrivedAt(place);
        }
        place.flood(grid, |from, to, axis| recorder.pass(from, to, axis, moment.time()));
        let onward = place.onward(&path);
        if onward.reached == 0 {
            return Stop::Stuck(place);
        }
        place = in_one_lane(onward, lane);
    }
}

/// Along a single grid line the two cells beside it share a face, so the point can change sides
/// at any time and following one side loses nothing. It keeps to `lane` while that is open.
/// Along a 3D edge, opposite cells can be cut off from each other, so all of them are followed.
fn in_one_lane<const D: usize>(mut place: Place<D>, lane: u8) -> Place<D> {
    if place.on_lines.count_ones() == 1 {
        let open = if place.reached & lane != 0 { lane } else { place.reached };
        place.reached = 1 << open.trailing_zeros();
    }
    place
}

/// Moves a place in the open space beyond the grid to just before the path enters the grid.
/// False if it never does.
fn clip<const D: usize>(grid: &Grid<D>, path: &Path<D>, place: &mut Place<D>) -> bool {
    let mut entry: Option<Moment> = None;
    for corner in members(place.reached) {
        for (axis, cell) in place.cell(corner).into_iter().enumerate() {
            let (lines, motion) = (&grid.lines[axis], path[axis]);
            let border = match motion.direction() {
                _ if lines.has(cell) => continue,
                1 if cell < lines.first => lines.first,
                -1 if cell >= lines.end => lines.end,
                _ => return false,
            };
            entry = later(entry, motion.reaches(lines.at(border)));
        }
    }
    let Some(entry) = entry.filter(|entry| entry.is_before_end()) else { return false };
    for axis in (0..D).filter(|&axis| !path[axis].is_still()) {
        place.base[axis] = path[axis].cell_before(&grid.lines[axis], entry);
    }
    true
}
