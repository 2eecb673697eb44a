//! Why the walk did what it did in one cell of a trace.

use std::array::from_fn;

use serde::Serialize;

use crate::motion::{Moment, Path, earliest, path};
use crate::serial::Serial;
use crate::world::grid::budget::Budgeted;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::{Barrier, Place, Stop, members, trace_in, traverse};
use crate::world::grid::{Cell, narrow};
use crate::{Contact, Error, Grid, Trace};

/// What happens in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    /// One axis has the least `tMax`, and the cell beyond its line is empty.
    Cross,
    /// Several axes share the least `tMax`, and the point crosses one of their lines.
    Tie,
    /// The point crosses a line that the path runs along.
    SideStep,
    /// One axis has the least `tMax`, and the cell beyond its line is solid.
    Hit,
    /// The point meets several lines at once, and the path goes on in a solid cell.
    Corner,
    /// The path goes on in an empty cell, but no chain of shared faces leads there.
    Pinch,
    /// The path runs along a line, and the cells ahead on both sides of it are solid.
    Seam,
    /// The path ends inside the cell.
    Arrive,
    /// The path ends exactly on the next line.
    Touch,
    /// The path ends exactly on a pinch, so its position is moved by a rounding into the cell.
    TouchPinch,
    /// There is no motion.
    Still,
}

/// What happens in a cell, with all that it takes to say why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "[f64; D]: Serial, [i32; D]: Serial", rename_all = "camelCase")]
pub struct StepReason<const D: usize> {
    /// What happens.
    pub kind: StepKind,
    /// The axis that is crossed or blocked.
    pub axis: Option<usize>,
    /// The axes that share the least `tMax`.
    pub axes: Vec<usize>,
    /// Whether the point entered the cell at that same time, so that a tie is under way.
    pub mid_tie: bool,
    /// A grid line that the path runs along.
    pub along: Option<GridLine>,
    /// A solid cell that is in the way.
    pub solid: Option<[i32; D]>,
    /// An empty cell that does not help: the one beyond a pinch, or the other way round a corner.
    pub empty: Option<[i32; D]>,
    /// At a hit, the face that would be named if the one that is were not there.
    pub rival: Option<Contact<D>>,
}

/// A grid line, by its axis and its number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GridLine {
    axis: usize,
    line: i64,
}

/// The path's next crossing out of a cell. Rounded `t_max` values cannot tell it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NextCrossing {
    /// The axes whose grid lines come first: several in a tie, none without motion.
    pub axes: Vec<usize>,
    /// Whether that is "before", "at" or "after" the path's end.
    pub when: &'static str,
}

/// [`trace_point`](crate::trace_point), and whether it finished. If not, its result means nothing.
/// Its steps are right either way, because recording them takes less than the budget.
pub fn trace_within_budget<const D: usize>(
    grid: &Grid<D>,
    [from, to]: [[f64; D]; 2],
) -> Result<(Trace<D>, bool), Error> {
    let world = Budgeted::new(grid);
    Ok((trace_in(&AnySolids::new(&world), from, to)?, !world.is_abandoned()))
}

/// A cell of a path's trace.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a, const D: usize> {
    grid: &'a Grid<D>,
    pub path: Path<D>,
    pub cell: Cell<D>,
}

/// The path's next crossing out of `cell`.
pub fn next_crossing<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    cell: [i32; D],
) -> Result<NextCrossing, Error> {
    let least = earliest(Visit::new(grid, [from, to], cell)?.exits());
    let when = match least {
        Some((t, _)) if t.is_before_end() => "before",
        Some((t, _)) if !t.is_after_end() => "at",
        _ => "after",
    };
    Ok(NextCrossing { axes: members(least.map_or(0, |(_, axes)| axes)).collect(), when })
}

/// Explains the step in `cell` of the trace from `from` to `to`. `next` is the following step's
/// cell, or `None` if the sweep ends here.
pub fn step_reason<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    cell: [i32; D],
    next: Option<[i32; D]>,
) -> Result<StepReason<D>, Error> {
    let visit @ Visit { path, cell, .. } = Visit::new(grid, [from, to], cell)?;
    let (world, least) = (&AnySolids::new(grid), earliest(visit.exits()));
    let behind = from_fn(|axis| cell[axis] - path[axis].direction());
    let mut entries = Visit { cell: behind, ..visit }.exits().into_iter().flatten();
    let reason = StepReason {
        kind: StepKind::Still,
        axis: None,
        axes: members(least.map_or(0, |(_, axes)| axes)).collect(),
        mid_tie: least
            .is_some_and(|(t, _)| !t.is_start() && entries.any(|at| at.compare(t).is_eq())),
        along: (0..D).find_map(|axis| visit.line_along(axis)),
        solid: None,
        empty: None,
        rival: None,
    };
    if let Some(next) = next {
        return Ok(visit.passage(next.map(i64::from), reason));
    }
    let stop = traverse(world, path, None);
    let kind = match (stop, least) {
        (Stop::Stuck(place), _) => return Ok(visit.stuck(&place, reason)),
        (Stop::AtFace { cell, axis }, _) => {
            let solid = Some(narrow(Barrier { cell, axis }.solid_cell(&path)));
            return Ok(StepReason { kind: StepKind::Hit, axis: Some(axis), solid, ..reason });
        }
        (_, None) => StepKind::Still,
        (Stop::ArrivedAt(place), _) if place.is_pinch(world) => StepKind::TouchPinch,
        (_, Some((t, _))) if t.is_after_end() => StepKind::Arrive,
        (_, Some(_)) => StepKind::Touch,
    };
    Ok(StepReason { kind, ..reason })
}

impl<'a, const D: usize> Visit<'a, D> {
    pub fn new(
        grid: &'a Grid<D>,
        [from, to]: [[f64; D]; 2],
        cell: [i32; D],
    ) -> Result<Self, Error> {
        let path = path(grid.checked("from", from)?, grid.checked("to", to)?);
        Ok(Self { grid, path, cell: cell.map(i64::from) })
    }

    /// When the path leaves the cell on each axis.
    pub fn exits(&self) -> [Option<Moment>; D] {
        from_fn(|axis| self.path[axis].leaves(&self.grid.lines[axis], self.cell[axis]))
    }

    fn line_along(&self, axis: usize) -> Option<GridLine> {
        let (lines, motion) = (&self.grid.lines[axis], self.path[axis]);
        let line = lines.upper_cell(motion.from);
        (motion.is_still() && lines.at(line) == motion.from).then_some(GridLine { axis, line })
    }

    /// The reason for going on into `next`.
    fn passage(&self, next: Cell<D>, reason: StepReason<D>) -> StepReason<D> {
        let Self { grid, ref path, cell } = *self;
        let axis = (0..D).find(|&axis| cell[axis] != next[axis]).unwrap_or(0);
        let kind = match path[axis].direction() {
            0 => StepKind::SideStep,
            _ if reason.axes.len() == 1 => StepKind::Cross,
            _ => StepKind::Tie,
        };
        let mut ahead = reason.axes.iter().map(|&axis| Barrier { cell, axis }.solid_cell(path));
        let solid = ahead.find(|&cell| grid.get(cell)).map(narrow);
        let along = self.line_along(axis).or(reason.along);
        StepReason { kind, axis: Some(axis), solid, along, ..reason }
    }

    /// The reason for a hit on one or more grid lines.
    fn stuck(&self, place: &Place<D>, reason: StepReason<D>) -> StepReason<D> {
        let (world, path, cell) = (&AnySolids::new(self.grid), &self.path, self.cell);
        let beyond = place.onward(path);
        let open_beyond = Place::spanning(world, beyond.base, beyond.last_cell());
        let kind = match (place.on_lines & !beyond.on_lines).count_ones() {
            _ if open_beyond.reached != 0 => StepKind::Pinch,
            2.. => StepKind::Corner,
            _ if beyond.on_lines != 0 => StepKind::Seam,
            _ => StepKind::Hit,
        };
        // At a corner that sticks out, the solid cell shares a face with this cell and with another one.
        let shares_face =
            |at: &Cell<D>| (0..D).filter(|&axis| at[axis] != beyond.base[axis]).count() == 1;
        let mut reached = members(place.reached).map(|corner| place.cell(corner));
        let beside =
            reached.find(|at| *at != cell && shares_face(at)).filter(|_| shares_face(&cell));
        let (solid, empty) = match kind {
            StepKind::Pinch => (None, Some(open_beyond.first_reached())),
            _ => (Some(beyond.base), beside),
        };
        let mut faces =
            Barrier::all_ahead(path, place, None).filter(|at| world.solid(at.solid_cell(path)));
        StepReason {
            kind,
            axis: faces.next().map(|named| named.axis),
            rival: faces.next().map(|at| at.contact(path)),
            solid: solid.map(narrow),
            empty: empty.map(narrow),
            ..reason
        }
    }
}
