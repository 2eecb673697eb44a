//! Skips the part of a path that lies beyond the grid. A point can only be there if that space is
//! empty, so nothing in it can stop the point.

use crate::motion::{Moment, Path, later};
use crate::tally::Shortcut;
use crate::world::grid::Grid;
use crate::world::grid::sweep::place::{Place, members};

/// Moves a place beyond the grid to just before the path enters the grid. Returns `None` if the
/// path never does.
pub(super) fn to_grid<const D: usize>(
    grid: &Grid<D>,
    path: &Path<D>,
    mut place: Place<D>,
) -> Option<Place<D>> {
    // The path is in the grid once it has crossed the border on every axis where it is outside.
    let mut entry: Option<Moment> = None;
    for corner in members(place.reached) {
        for (axis, cell) in place.cell(corner).into_iter().enumerate() {
            let (lines, motion) = (&grid.lines[axis], path[axis]);
            let border = match motion.direction() {
                _ if lines.has(cell) => continue,
                1 if cell < lines.first => lines.first,
                -1 if cell >= lines.end => lines.end,
                _ => return None,
            };
            entry = later(entry, motion.reaches(lines.at(border)));
        }
    }
    let entry = entry.filter(|entry| entry.is_before_end())?;
    for axis in (0..D).filter(|&axis| !path[axis].is_still()) {
        place.base[axis] = path[axis].cell_before(&grid.lines[axis], entry);
    }
    Shortcut::Clip.count_if(true);
    Some(place)
}
