//! The exact DDA: a point's walk from cell to cell. Every other sweep must give this one's answers.
//!
//! The point is at `from + t · (to − from)`, for `t` from 0 to 1. On each axis it meets the grid
//! lines at evenly spaced times:
//!
//! ```text
//!            line − from                     tile size
//!   tMax  =  ───────────        tDelta  =  ─────────────
//!             to − from                    |to − from|
//! ```
//!
//! The walk merges the axes' series of times, by always taking the least `tMax`:
//!
//! ```text
//!   ┌─────┬─────┬─────┐       t   0     ¼     ½     ¾     1
//!   │ from│  1  │     │       x   ├─────x───────────x─────┤
//!   ├─────┼─────┼─────┤       y   ├───────────y───────────┤
//!   │     │  2  │ 3 to│                 1     2     3
//!   └─────┴─────┴─────┘       from = (0.5, 0.5), to = (2.5, 1.5)
//! ```
//!
//! Two things differ from the usual code. A time is stored as the number of the grid line that is
//! met then, so adding `tDelta` rounds nothing, and two times are compared as exact fractions. And
//! where the point is on several lines at once, it does not pick an axis: it tries every way round.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use super::place::{Place, members};
use crate::motion::{Moment, Path, earliest};
use crate::world::grid::Cell;
use crate::world::grid::solids::Solids;

/// Where a walk ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop<const D: usize> {
    /// Every cell that holds the start is solid, and this is one of them.
    Inside(Cell<D>),
    /// At the path's end, in the reached cells of this place.
    ArrivedAt(Place<D>),
    /// At the path's end, which a fast path has found to be clear of any pinch.
    Arrived,
    /// In `cell`, at its face on `axis` and not on that face's edge, with a solid cell beyond.
    AtFace { cell: Cell<D>, axis: usize },
    /// On one or more grid lines, with no way into the cells beyond them.
    Stuck(Place<D>),
}

/// Walks the whole path. Queries do not call this, because `fast/` gets there sooner.
#[cfg(feature = "internals")]
pub(crate) fn walk<const D: usize>(world: &impl Solids<D>, path: &Path<D>) -> Stop<D> {
    let mut walk = match Walk::start(world, path) {
        Continue(walk) => walk,
        Break(stop) => return stop,
    };
    loop {
        if let Break(stop) = walk.step(world, path, |_, _, _, _| {}) {
            return stop;
        }
    }
}

/// A walk between two crossings.
pub(crate) struct Walk<const D: usize> {
    /// The cell that the point is in, or the cells beside a line that the path runs along.
    pub place: Place<D>,
    /// The next grid line on each axis, which stands for the time at which it is met.
    t_max: [i64; D],
    /// From one grid line to the next: 1 or -1, and 0 on an axis without motion.
    t_delta: [i64; D],
}

impl<const D: usize> Walk<D> {
    /// The point starts in all the empty cells that hold it, and goes on in those that lie ahead.
    #[inline]
    pub fn start(world: &impl Solids<D>, path: &Path<D>) -> ControlFlow<Stop<D>, Self> {
        let start = Place::around(world, path.map(|motion| motion.from));
        if start.reached == 0 {
            return Break(Stop::Inside(start.last_cell()));
        }
        match start.onward(path) {
            Place { reached: 0, .. } => Break(Stop::Stuck(start)),
            onward => Continue(Self::resume(path, onward.in_one_lane(0))),
        }
    }

    /// Takes up the walk at a place that the path is known to reach.
    #[inline(always)]
    pub fn resume(path: &Path<D>, place: Place<D>) -> Self {
        let t_delta: [i64; D] = from_fn(|axis| path[axis].direction());
        let t_max = from_fn(|axis| place.base[axis] + i64::from(t_delta[axis] > 0));
        Self { place, t_max, t_delta }
    }

    /// Crosses the next grid line, or all those that are met at the same time. Each passage from
    /// one cell into another is reported as `(from, into, axis, time)`.
    #[inline(always)]
    pub fn step(
        &mut self,
        world: &impl Solids<D>,
        path: &Path<D>,
        mut passage: impl FnMut(Cell<D>, Cell<D>, usize, Moment),
    ) -> ControlFlow<Stop<D>> {
        let Self { place, t_max, t_delta } = self;

        // Take the least tMax. If it is 1 or more, the path has ended.
        let time = |axis: usize| path[axis].reaches(world.lines()[axis].at(t_max[axis]));
        let least = earliest::<D>(from_fn(|axis| (t_delta[axis] != 0).then(|| time(axis))));
        let Some((t, axes)) = least.filter(|(t, _)| !t.is_after_end()) else {
            return Break(Stop::ArrivedAt(*place));
        };
        if !t.is_before_end() {
            return Break(Stop::ArrivedAt(place.on_next_lines(path, axes)));
        }

        if axes.is_power_of_two() && place.on_lines == 0 {
            // One line: step into the next cell, unless it is solid.
            let (cell, axis) = (place.base, axes.trailing_zeros() as usize);
            place.base[axis] += t_delta[axis];
            if world.solid(place.base) {
                return Break(Stop::AtFace { cell, axis });
            }
            passage(cell, place.base, axis, t);
        } else {
            // Several lines: spread through the empty cells that meet here, and keep those ahead.
            let mut meeting = place.on_next_lines(path, axes);
            meeting.flood(world, |from, into, axis| passage(from, into, axis, t));
            match meeting.onward(path) {
                Place { reached: 0, .. } => return Break(Stop::Stuck(meeting)),
                onward => *place = onward.in_one_lane(place.reached),
            }
        }

        for axis in members(axes) {
            t_max[axis] += t_delta[axis];
        }
        Continue(())
    }
}
