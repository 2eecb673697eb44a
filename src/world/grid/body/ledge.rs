//! Among cells, a ledge lies on a grid line.

use crate::body::part;
use crate::domain::{FARTHEST_LINE, min};
use crate::tally::Shortcut;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::{Ledge, LedgeSearch};
use crate::{Body, Contact, Face};

/// How many cells of a wall are read at a time.
const MOST_CELLS: f64 = (1 << 20) as f64;

/// The lowest grid line that might let the body past its wall.
pub(crate) fn next_ledge<const D: usize>(
    world: &AnySolids<D>,
    search: &LedgeSearch<D>,
) -> Option<Ledge> {
    let LedgeSearch { body, up, blocked, above, highest, .. } = *search;
    let (lines, upward) = (&world.lines[up.axis()], up.sign());
    // A line within rounding of the body's foot is the one that it stands at.
    let sole = (above + min(search.tolerance, lines.tile / 2.0)) * upward as f64;
    let mut line = if upward > 0 { lines.upper_cell(sole) + 1 } else { lines.lower_cell(sole) };
    let height = |line: i64| lines.at(line) * upward as f64;
    if height(line) <= highest {
        let lines_left = (highest - above) / lines.tile;
        let wall = blocked.hit?.contact;
        let along = lines_along_wall(world, *body, blocked.reached, wall, up, lines_left);
        // The skin lifts the body beyond the line, and may free it that much sooner.
        line += upward * (along - 1 - (search.skin / lines.tile).ceil() as i64).max(0);
    }
    let ledge = Ledge { height: height(line), front: blocked.reached[search.facing.axis()] };
    (line.abs() <= FARTHEST_LINE && ledge.height <= highest).then_some(ledge)
}

/// How many lines higher the next one is that might let the body past `wall`, which stops it at
/// `position`. If the cells above that one are solid too, raising the body by a line only puts it in
/// front of the next of them. The answer is at least 1, and need not be right beyond `lines_left`.
fn lines_along_wall<const D: usize>(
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
