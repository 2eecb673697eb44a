//! A shortcut for the move that makes up most frames of a game: a box pushes into faces that it
//! already touches, and otherwise goes less than a tile. Those faces stop it at once, and if all
//! the cells that it could reach on the other axes are empty, nothing else can.

use crate::body::Contact;
use crate::face::axes_by_precedence;
use crate::grid::narrow;
use crate::{Face, Grid};

/// Returns where the box ends and what stops it, as sliding leg by leg would find. The contacts are
/// listed by axis, in the order in which axes win ties. Returns `None` for any other kind of move,
/// and for any input that may be invalid.
#[inline(always)]
pub(in crate::body) fn short_move<const D: usize>(
    grid: &Grid<D>,
    [min, max]: [[f64; D]; 2],
    from: [f64; D],
    mut to: [f64; D],
    up: Face,
) -> Option<([f64; D], [Option<Contact<D>>; D])> {
    if !(is_plain(grid, &from)
        && is_plain(grid, &to)
        && is_plain(grid, &min)
        && is_plain(grid, &max))
    {
        return None;
    }

    let (mut low, mut high, mut growth, mut pushes) = ([0; D], [0; D], [0; D], [false; D]);
    for axis in 0..D {
        let lines = &grid.lines[axis];
        let start = [from[axis] + min[axis], from[axis] + max[axis]];
        let end = [to[axis] + min[axis], to[axis] + max[axis]];
        (low[axis], high[axis]) = (lines.upper_cell(start[0]), lines.lower_cell(start[1]));
        // A cell to spare on each side keeps the whole move inside the grid.
        if !(start[0] < start[1]
            && end[0] < end[1]
            && low[axis] > lines.first
            && high[axis] + 1 < lines.end)
        {
            return None;
        }
        let (below, above) = (lines.at(low[axis]), lines.at(high[axis] + 1));
        if end[0] < below {
            (growth[axis], pushes[axis]) = (-1, start[0] == below);
            if end[0] < lines.at(low[axis] - 1) {
                return None;
            }
        } else if end[1] > above {
            (growth[axis], pushes[axis]) = (1, start[1] == above);
            if end[1] > lines.at(high[axis] + 2) {
                return None;
            }
        }
    }

    let mut contacts = [None; D];
    for (contact, axis) in contacts.iter_mut().zip(axes_by_precedence::<D>(Some(up.axis()))) {
        if !pushes[axis] {
            continue;
        }
        let (mut slab_low, mut slab_high) = (low, high);
        slab_low[axis] = if growth[axis] > 0 { high[axis] } else { low[axis] } + growth[axis];
        slab_high[axis] = slab_low[axis];
        if let Some(cell) = grid.search_within(slab_low, slab_high) {
            *contact =
                Some(Contact { cell: narrow(cell), face: Face::opposing(axis, growth[axis]) });
            (to[axis], growth[axis]) = (from[axis], 0);
        }
    }
    for axis in 0..D {
        low[axis] += growth[axis].min(0);
        high[axis] += growth[axis].max(0);
    }
    grid.search_within(low, high).is_none().then_some((to, contacts))
}

/// Whether each coordinate is in the domain, and is 0 or well above 1e-100. The sum of two is then
/// never small enough to be read as 0.
#[inline(always)]
fn is_plain<const D: usize>(grid: &Grid<D>, point: &[f64; D]) -> bool {
    let mut is_plain = true;
    for (x, limit) in point.iter().zip(&grid.limit) {
        is_plain = is_plain && x.abs() <= *limit && (x.abs() > 1e-80 || *x == 0.0);
    }
    is_plain
}
