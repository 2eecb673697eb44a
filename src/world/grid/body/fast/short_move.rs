//! A shortcut for the move that makes up most frames of a game: a box pushes into faces that it
//! already touches, and otherwise goes less than a tile. Those faces stop it at once, and if all
//! the cells that it could reach on the other axes are empty, nothing else can.

use crate::face::axes_by_precedence;
use crate::mover::Request;
use crate::tally::Shortcut;
use crate::world::grid::{Cell, narrow};
use crate::{Body, Contact, Face, Grid, Move};

/// Fills in what the mover would find. Returns `None` for any other kind of move.
#[inline(always)]
pub(crate) fn short_move<const D: usize>(
    grid: &Grid<D>,
    request: &Request<D>,
    moved: &mut Move<D>,
) -> Option<()> {
    let (Body::Box { min, max }, 0.0) = (request.body, request.skin) else { return None };
    let Request { from, mut to, up, .. } = *request;
    let vertical = up.axis();
    // A floor this near counts as under the body, so the cells that far down are looked at too.
    let may_stand = request.has_floors && !request.rises;
    let near = request.most_slack() + 2.0 * request.tolerance;

    let (mut low, mut high, mut growth, mut pushes) = ([0; D], [0; D], [0; D], [false; D]);
    for axis in 0..D {
        let lines = &grid.lines[axis];
        let start = [from[axis] + min[axis], from[axis] + max[axis]];
        let mut end = [to[axis] + min[axis], to[axis] + max[axis]];
        let is_plain = start[0] < start[1] && end[0] < end[1] && !(is_tiny(start) || is_tiny(end));
        (low[axis], high[axis]) = (lines.upper_cell(start[0]), lines.lower_cell(start[1]));
        // A cell to spare on each side keeps the whole move inside the grid.
        if !(is_plain && low[axis] > lines.first && high[axis] + 1 < lines.end) {
            return None;
        }
        if axis == vertical && may_stand {
            end = end.map(|x| x - near * up.sign() as f64);
        }
        let (below, above) = (lines.at(low[axis]), lines.at(high[axis] + 1));
        if end[0] < below {
            (growth[axis], pushes[axis]) = (-1, start[0] == below);
            (end[0] >= lines.at(low[axis] - 1)).then_some(())?;
        } else if end[1] > above {
            (growth[axis], pushes[axis]) = (1, start[1] == above);
            (end[1] <= lines.at(high[axis] + 2)).then_some(())?;
        }
    }
    let is_level = may_stand && !request.falls;
    let is_slight_fall =
        request.falls && (to[vertical] - from[vertical]).abs() <= 2.0 * request.tolerance;
    // Ledges and lower floors are a whole tile away.
    let half_tile = grid.lines[vertical].tile / 2.0;
    if is_slight_fall || (may_stand && request.snap + near > half_tile) {
        return None;
    }

    let slab_beyond = |[mut low, mut high]: [Cell<D>; 2], axis: usize, growth: i64| {
        low[axis] = if growth > 0 { high[axis] } else { low[axis] } + growth;
        high[axis] = low[axis];
        grid.search_within(low, high)
    };
    for axis in axes_by_precedence::<D>(Some(vertical)).into_iter().filter(|&axis| pushes[axis]) {
        if axis == vertical && is_level {
            growth[axis] = 0;
        } else if let Some(cell) = slab_beyond([low, high], axis, growth[axis]) {
            let mut contact = Contact::on_face(narrow(cell), Face::opposing(axis, growth[axis]));
            contact.surface = request.surface(&contact);
            let may_step = may_stand && axis != vertical && request.step_height + near > half_tile;
            (!may_step).then_some(())?;
            moved.contacts.push(contact);
            (to[axis], growth[axis], moved.blocked[axis]) = (from[axis], 0, true);
        }
    }
    let mut swept = [low, high];
    for axis in 0..D {
        swept[0][axis] += growth[axis].min(0);
        swept[1][axis] += growth[axis].max(0);
    }
    grid.search_within(swept[0], swept[1]).is_none().then_some(())?;

    moved.position = to;
    moved.grounded = request.falls && moved.blocked[vertical];
    if is_level && pushes[vertical] {
        let low = std::array::from_fn(|axis| grid.lines[axis].upper_cell(to[axis] + min[axis]));
        let high = std::array::from_fn(|axis| grid.lines[axis].lower_cell(to[axis] + max[axis]));
        moved.grounded = slab_beyond([low, high], vertical, -up.sign()).is_some();
    }
    Shortcut::ShortMove.count_if(true);
    Some(())
}

/// Whether a sum is so small that it should be read as 0.
#[inline(always)]
fn is_tiny(sums: [f64; 2]) -> bool {
    sums.iter().any(|&sum| crate::domain::flush(sum) != sum)
}
