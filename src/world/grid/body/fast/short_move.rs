//! A shortcut for the move that makes up most frames of a game: a box pushes into faces that it
//! already touches, and otherwise goes less than a tile. Those faces stop it at once, and if all
//! the cells that it could reach on the other axes are empty, nothing else can. It may also run into
//! one more face, if it stays in the same cells on the other axes.
//!
//! Working out a whole [`Request`](crate::mover::Request) would take as long as the rest, so this
//! reads the arguments itself, and leaves any that may be invalid to the mover.

use std::array::from_fn;

use crate::body::position_touching;
use crate::domain::{LARGEST, between, on_every_axis};
use crate::face::axes_by_precedence;
use crate::mover::{F32_ROUNDING, LIP, TOLERANCE};
use crate::tally::Shortcut;
use crate::world::RawMove;
use crate::world::grid::{Cell, narrow};
use crate::{Body, Contact, Face, Grid, Move, MoveOptions, Surface};

/// The sum of two numbers that are each 0 or at least this large is never so small as to be read as 0.
const LEAST_PLAIN: f64 = 1e-80;

/// Fills in what the mover would find. Returns `None` for any other kind of move.
#[inline(always)]
pub(crate) fn short_move<const D: usize>(
    grid: &Grid<D>,
    &RawMove { body, path: [from, mut to], options, .. }: &RawMove<D>,
    moved: &mut Move<D>,
) -> Option<()> {
    let Body::Box { min, max } = body else { return None };
    let largest = largest_if_plain(grid, &[from, to, min, max])?;
    let up = options.up_in::<D>().ok().filter(|_| are_plain(options))?;
    let (vertical, has_floors) = (up.axis(), !options.top_down);
    // A floor this near counts as under the body, so the cells that far down are looked at too.
    let near = largest * (F32_ROUNDING + 2.0 * TOLERANCE);
    let (mut may_stand, mut may_climb, mut falls) = (false, false, false);

    let mut is_within = true;
    let (mut low, mut high, mut growth, mut pushes) = ([0; D], [0; D], [0; D], [false; D]);
    for_each_axis::<D>(
        #[inline(always)]
        |axis| {
            let lines = &grid.lines[axis];
            let start = [from[axis] + min[axis], from[axis] + max[axis]];
            let mut end = [to[axis] + min[axis], to[axis] + max[axis]];
            (low[axis], high[axis]) = (lines.upper_cell(start[0]), lines.lower_cell(start[1]));
            // A cell to spare on each side keeps the whole move inside the grid.
            is_within &= low[axis] > lines.first && high[axis] + 1 < lines.end;
            (start[0] < start[1] && end[0] < end[1]).then_some(())?;
            if axis == vertical {
                let fall = (from[axis] - to[axis]) * up.sign() as f64;
                (may_stand, falls) = (has_floors && fall >= 0.0, has_floors && fall > 0.0);
                (!falls || fall > 2.0 * TOLERANCE * largest).then_some(())?;
                if may_stand {
                    // Ledges and lower floors are a whole tile away.
                    let (lip, reach) = (LIP * (max[axis] - min[axis]), lines.tile / 2.0 - near);
                    let or_lip = |length: f64| if length < 0.0 { lip } else { length };
                    (or_lip(options.snap) < reach).then_some(())?;
                    may_climb = or_lip(options.step_height) >= reach;
                    let down = -near * up.sign() as f64;
                    end = [end[0] + down, end[1] + down];
                }
            }
            let (below, above) = (lines.at(low[axis]), lines.at(high[axis] + 1));
            if end[0] < below {
                (growth[axis], pushes[axis]) = (-1, start[0] == below);
                (end[0] >= lines.at(low[axis] - 1)).then_some(())?;
            } else if end[1] > above {
                (growth[axis], pushes[axis]) = (1, start[1] == above);
                (end[1] <= lines.at(high[axis] + 2)).then_some(())?;
            }
            Some(())
        },
    )?;

    (is_within || is_far_from_limit(grid, largest)).then_some(())?;
    let cells = Cells { grid, is_within };

    let floors_look = has_floors.then_some(up);
    let is_level = may_stand && !falls;
    for axis in axes_by_precedence::<D>(Some(vertical)) {
        if !pushes[axis] {
            continue;
        } else if axis == vertical && is_level {
            growth[axis] = 0;
        } else if let Some(cell) = cells.solid_beyond([low, high], axis, growth[axis]) {
            (axis == vertical || !may_climb).then_some(())?;
            stop_at(moved, face_of(cell, axis, growth[axis]), floors_look);
            (to[axis], growth[axis]) = (from[axis], 0);
        }
    }
    let swept_low = from_fn(|axis| low[axis] + growth[axis].min(0));
    let swept_high = from_fn(|axis| high[axis] + growth[axis].max(0));
    if cells.first_solid(swept_low, swept_high).is_some() {
        let (cell, axis, end) = lone_face(cells, [min, max], [from, to], [low, high], growth)?;
        (axis == vertical || !may_climb).then_some(())?;
        stop_at(moved, face_of(cell, axis, growth[axis]), floors_look);
        // A body that starts this near a floor is put on it before anything else.
        ((end - from[axis]).abs() > near).then_some(())?;
        to[axis] = end;
    }

    moved.position = to;
    if is_level && pushes[vertical] {
        let low = from_fn(|axis| grid.lines[axis].upper_cell(to[axis] + min[axis]));
        let high = from_fn(|axis| grid.lines[axis].lower_cell(to[axis] + max[axis]));
        moved.grounded = cells.solid_beyond([low, high], vertical, -up.sign()).is_some();
    }
    Shortcut::ShortMove.count_if(true);
    Some(())
}

/// A loop over the axes that is sure to be unrolled, so that its arrays stay in registers.
#[inline(always)]
fn for_each_axis<const D: usize>(mut step: impl FnMut(usize) -> Option<()>) -> Option<()> {
    on_every_axis::<D>(
        #[inline(always)]
        |axis| step(axis).is_some(),
    )
    .then_some(())
}

#[inline(always)]
fn face_of<const D: usize>(cell: Cell<D>, axis: usize, direction: i64) -> Contact<D> {
    Contact::on_face(narrow(cell), Face::opposing(axis, direction))
}

#[inline(always)]
pub(crate) fn stop_at<const D: usize>(moved: &mut Move<D>, contact: Contact<D>, up: Option<Face>) {
    let face = contact.face;
    let surface = match up {
        Some(up) if up == face => Surface::Floor,
        Some(up) if up.axis() == face.axis() => Surface::Ceiling,
        _ => Surface::Wall,
    };
    moved.contacts.push(Contact { surface, ..contact });
    moved.grounded |= surface == Surface::Floor;
    moved.blocked[face.axis()] = true;
}

/// The solid cell that a box in some `cells` runs into, its axis, and where the box ends on that axis.
#[inline(never)]
fn lone_face<const D: usize>(
    cells @ Cells { grid, .. }: Cells<D>,
    [min, max]: [[f64; D]; 2],
    [from, to]: [[f64; D]; 2],
    [low, high]: [Cell<D>; 2],
    growth: [i64; D],
) -> Option<(Cell<D>, usize, f64)> {
    let axis = growth.iter().position(|&side| side != 0)?;
    let stays = |other: usize| {
        let lines = &grid.lines[other];
        let span =
            [lines.upper_cell(to[other] + min[other]), lines.lower_cell(to[other] + max[other])];
        growth[other] == 0 && span == [low[other], high[other]]
    };
    let is_alone = (0..D).all(|other| other == axis || stays(other));
    let (line, offset) = match growth[axis] {
        1 => (grid.lines[axis].at(high[axis] + 1), max[axis]),
        _ => (grid.lines[axis].at(low[axis]), min[axis]),
    };
    let crosses = (to[axis] + offset - line) * growth[axis] as f64 > 0.0;
    (is_alone && crosses && cells.first_solid(low, high).is_none()).then_some(())?;
    let end = between(position_touching(line, offset, growth[axis]), from[axis], to[axis]);
    Some((cells.solid_beyond([low, high], axis, growth[axis])?, axis, end))
}

/// A grid's cells around a move. They are quicker to read if all of them are within it.
#[derive(Clone, Copy)]
struct Cells<'a, const D: usize> {
    grid: &'a Grid<D>,
    is_within: bool,
}

impl<const D: usize> Cells<'_, D> {
    #[inline(always)]
    fn first_solid(self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        if self.is_within {
            self.grid.search_within(low, high)
        } else {
            self.grid.search(low, high, &|_| true)
        }
    }

    /// The first solid cell of the slab that lies beside some cells, on one side of an axis.
    #[inline(always)]
    fn solid_beyond(
        self,
        [mut low, mut high]: [Cell<D>; 2],
        axis: usize,
        side: i64,
    ) -> Option<Cell<D>> {
        low[axis] = if side > 0 { high[axis] } else { low[axis] } + side;
        high[axis] = low[axis];
        self.first_solid(low, high)
    }
}

/// Whether a position, an offset and a tile, each up to `largest`, leave a body well within the domain.
#[inline(always)]
fn is_far_from_limit<const D: usize>(grid: &Grid<D>, largest: f64) -> bool {
    on_every_axis::<D>(|axis| 4.0 * largest < grid.limit[axis])
}

/// The largest magnitude among some points and the tile sizes, if no query would refuse or change any.
#[inline(always)]
pub(crate) fn largest_if_plain<const D: usize>(
    grid: &Grid<D>,
    points: &[[f64; D]; 4],
) -> Option<f64> {
    // Floats without a sign are in the same order as their bits, which are compared without a branch.
    // Taking 1 wraps zero round to the largest integer.
    let (mut largest, mut least, mut limit) = (0, u64::MAX, u64::MAX);
    for_each_axis::<D>(
        #[inline(always)]
        |axis| {
            for point in points {
                let size = point[axis].abs().to_bits();
                (largest, least) = (size.max(largest), size.wrapping_sub(1).min(least));
            }
            largest = largest.max(grid.lines[axis].tile.to_bits());
            limit = limit.min(grid.limit[axis].to_bits());
            Some(())
        },
    )?;
    (largest <= limit && least >= LEAST_PLAIN.to_bits()).then_some(f64::from_bits(largest))
}

/// Whether the options are valid, and ask for no skin.
#[inline(always)]
pub(crate) fn are_plain(options: &MoveOptions) -> bool {
    let is_valid = |length| length == MoveOptions::AUTOMATIC || (0.0..=LARGEST).contains(&length);
    options.skin == 0.0
        && (0.0..=90.0).contains(&options.max_slope)
        && is_valid(options.step_height)
        && is_valid(options.snap)
        && is_valid(options.recover)
}
