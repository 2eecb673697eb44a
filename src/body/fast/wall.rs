//! Passes over grid lines in the search for a ledge, without sweeping the body at each.
//!
//! If a solid cell stops a part of the body, and the cells above it are solid too, then raising the
//! body by a line only puts that part in front of the next of them.

use crate::Face;
use crate::body::{Body, Contact, part};
use crate::domain::{FARTHEST_LINE, min};
use crate::solids::{AnySolids, Solids};
use crate::tally::Shortcut;

/// How many cells of a wall are read at a time.
const MOST_CELLS: f64 = (1 << 20) as f64;

/// How many lines higher the next one is that might let the body past `wall`, which stops it at
/// `position`. The answer is at least 1, and need not be right beyond `lines_left`.
pub(in crate::body) fn lines_along_wall<const D: usize>(
    world: &AnySolids<D>,
    body: Body<D>,
    position: [f64; D],
    wall: Contact<D>,
    up: Face,
    lines_left: f64,
) -> i64 {
    let Some(grid) = world.as_grid() else { return 1 };
    let (cell, axis) = (wall.cell.map(i64::from), wall.face.axis());
    if !grid.lines[axis].has(cell[axis]) {
        // This is the solid space beside the grid, which has no top.
        return 2 * FARTHEST_LINE;
    }

    // In 3D, a point on the line between two columns is stopped only where both are solid.
    let (mut low, mut high) = (cell, cell);
    if let (3, Body::Points(points)) = (D, body) {
        let across = 3 - axis - up.axis();
        let is_on = |line: i64| {
            let line = grid.lines[across].at(line);
            points.iter().any(|offset| part(position[across], offset[across]) == line)
        };
        low[across] -= i64::from(is_on(cell[across]));
        high[across] += i64::from(is_on(cell[across] + 1));
    }

    let most = min(lines_left + 3.0, MOST_CELLS) as i64;
    let is_solid = |count: &i64| {
        let is_solid_in = |mut column: [i64; D]| {
            column[up.axis()] += count * up.sign();
            grid.get(column)
        };
        is_solid_in(cell) && (low == high || is_solid_in(low) && is_solid_in(high))
    };
    let height = (0..most).take_while(is_solid).count() as i64;
    world.count_work(2 * height);
    // The part may be at the very top of its cell, and so come free one line early.
    Shortcut::TallWall.count_if(height > 2);
    (height - 1).max(1)
}
