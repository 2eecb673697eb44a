//! Sweeping a box. Each time a leading face crosses a grid line, the slab of cells that it enters
//! is searched, so the cost follows those cells and not the box's volume or speed.

use std::array::from_fn;

use super::fast::Leaps;
use super::rest::resting_position;
use crate::body::position_touching;
use crate::domain::{above, between, flush};
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, earliest, later};
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::members;
use crate::world::grid::{Cell, narrow};
use crate::world::{Area, Cast, Footing, Hit};
use crate::{Contact, Face};

/// A box, as checked offsets from its position.
#[derive(Clone, Copy)]
pub(crate) struct Extent<const D: usize> {
    pub min: [f64; D],
    pub max: [f64; D],
}

/// The cells that a box overlaps, as the lowest and the highest. Touching is not overlapping.
pub(super) type Span<const D: usize> = [Cell<D>; 2];

impl<const D: usize> Extent<D> {
    /// Where the box's low and high faces lie. If rounding makes them equal they are moved apart,
    /// because a flat box could slip along the seam between two solids.
    #[inline]
    pub fn faces(&self, axis: usize, position: f64) -> [f64; 2] {
        let (low, high) = (flush(position + self.min[axis]), flush(position + self.max[axis]));
        [low, if high > low { high } else { above(low) }]
    }

    /// The box's lowest and highest corner at a position.
    pub fn at(&self, position: [f64; D]) -> Area<D> {
        let faces: [_; D] = from_fn(|axis| self.faces(axis, position[axis]));
        [faces.map(|faces| faces[0]), faces.map(|faces| faces[1])]
    }

    /// A moving coordinate of the box at time `t`, rounded so that its faces keep within two `limits`.
    /// If it `is_flush`, the leading face is put against its limit.
    #[inline]
    pub fn fitted(
        &self,
        axis: usize,
        motion: Motion,
        t: f64,
        limits: [f64; 2],
        is_flush: bool,
    ) -> f64 {
        let (offsets, leading) =
            ([self.min[axis], self.max[axis]], usize::from(motion.to > motion.from));
        let mut x = motion.at(t);
        // The leading face is fitted last: it is the one that may be against a solid.
        for side in [1 - leading, leading] {
            let outward = side as i64 * 2 - 1;
            let sticks_out = (self.faces(axis, x)[side] - limits[side]) * outward as f64;
            if sticks_out > 0.0 || (is_flush && side == leading) {
                x = position_touching(limits[side], offsets[side], outward);
            }
        }
        between(x, motion.from, motion.to)
    }

    pub fn span(&self, world: &AnySolids<D>, position: [f64; D]) -> Span<D> {
        let mut span = [[0; D]; 2];
        for axis in 0..D {
            let ([low, high], lines) = (self.faces(axis, position[axis]), &world.lines[axis]);
            (span[0][axis], span[1][axis]) = (lines.upper_cell(low), lines.lower_cell(high));
        }
        span
    }

    pub fn solid_at(&self, world: &AnySolids<D>, position: [f64; D]) -> Option<Cell<D>> {
        let [low, high] = self.span(world, position);
        world.find_solid(low, high)
    }

    /// The moment at which the box is stopped, or else the end.
    pub fn free_until(&self, world: &AnySolids<D>, from: [f64; D], to: [f64; D]) -> Moment {
        let contact = BoxSweep::new(world, self, from, to).first_contact(None);
        contact.map_or(Moment::END, |(moment, ..)| moment)
    }

    pub fn sweep(
        &self,
        world: &AnySolids<D>,
        from: [f64; D],
        to: [f64; D],
        first: Option<usize>,
    ) -> Cast<D> {
        let sweep = BoxSweep::new(world, self, from, to);
        let Some((moment, cell, axis)) = sweep.first_contact(first) else {
            return Cast::clear(from, to);
        };
        let t = moment.hit_time();
        let reached = resting_position(moment, axis, |at, flush| sweep.safe_position(at, flush));
        let face = Face::opposing(axis, sweep.path[axis].direction());
        let hit = Hit { t, contact: Contact::on_face(narrow(cell), face), footing: Footing::Face };
        Cast { from, target: to, reached: reached.unwrap_or(from), hit: Some(hit) }
    }
}

/// A box on its way from one position to another.
pub(super) struct BoxSweep<'a, const D: usize> {
    pub world: &'a AnySolids<'a, D>,
    extent: &'a Extent<D>,
    pub path: [Motion; D],
    /// The motion of the low and the high face on each axis. Each face is rounded by itself, so on
    /// a tiny move one of them may stay still.
    faces: [[Motion; 2]; D],
    /// On each axis, which face is in front: 0 for the low one, 1 for the high one.
    pub leading: [usize; D],
    start: Span<D>,
}

impl<'a, const D: usize> BoxSweep<'a, D> {
    #[inline]
    fn new(
        world: &'a AnySolids<'a, D>,
        extent: &'a Extent<D>,
        from: [f64; D],
        to: [f64; D],
    ) -> Self {
        let faces = from_fn(|axis| {
            let (from, to) = (extent.faces(axis, from[axis]), extent.faces(axis, to[axis]));
            from_fn(|side| Motion { from: from[side], to: to[side] })
        });
        let leading = from_fn(|axis| usize::from(to[axis] > from[axis]));
        let path = crate::motion::path(from, to);
        Self { world, extent, path, faces, leading, start: extent.span(world, from) }
    }

    /// The first contact: its moment, the solid cell and the axis of the face.
    fn first_contact(&self, first: Option<usize>) -> Option<(Moment, Cell<D>, usize)> {
        let mut span = self.start;
        if !self.overlaps_grid(&span) {
            span = self.span_before(self.grid_entry(&span)?);
        }
        let mut leaps = Leaps::FIRST;
        loop {
            let (moment, axes) = earliest::<D>(from_fn(|axis| self.next_crossing(&span, axis)))?;
            if let Some(ahead) = leaps.try_next(self, &span, moment) {
                span = Some(ahead).filter(|ahead| self.overlaps_grid(ahead))?;
                continue;
            }
            // The trailing faces first leave the cells that they have passed by this moment.
            for axis in 0..D {
                let side = 1 - self.leading[axis];
                let (lines, trailing) = (&self.world.lines[axis], self.faces[axis][side]);
                let exit = trailing.leaves(lines, span[side][axis]);
                if exit.is_some_and(|exit| exit.is_before_end() && exit.compare(moment).is_le()) {
                    span[side][axis] = trailing.cell_after(lines, moment);
                }
            }
            if let Some((cell, axis)) = self.obstacle(&span, axes, first) {
                return Some((moment, cell, axis));
            }
            for axis in members(axes) {
                span[self.leading[axis]][axis] += self.path[axis].direction();
            }
            if !self.overlaps_grid(&span) {
                return None;
            }
        }
    }

    fn overlaps_grid(&self, [low, high]: &Span<D>) -> bool {
        let lines = &self.world.lines;
        (0..D).all(|axis| high[axis] >= lines[axis].first && low[axis] < lines[axis].end)
    }

    /// For a box that starts beyond the grid, the moment when it has reached the grid on every
    /// axis. Returns `None` if it never does.
    fn grid_entry(&self, [low, high]: &Span<D>) -> Option<Moment> {
        let mut entry = None;
        for axis in 0..D {
            let (lines, leading) = (&self.world.lines[axis], self.faces[axis][self.leading[axis]]);
            let border = match (high[axis] < lines.first, low[axis] >= lines.end) {
                (false, false) => continue,
                (true, _) if leading.direction() > 0 => lines.first,
                (_, true) if leading.direction() < 0 => lines.end,
                _ => return None,
            };
            entry = later(entry, leading.reaches(lines.at(border)));
        }
        entry.filter(|entry| entry.is_before_end())
    }

    /// The moment when the leading face enters its next slab of cells. Returns `None` if that is
    /// not before the end, or if the face has already left the grid.
    #[inline]
    fn next_crossing(&self, span: &Span<D>, axis: usize) -> Option<Moment> {
        let (lines, side) = (&self.world.lines[axis], self.leading[axis]);
        let cell = span[side][axis];
        let past_grid = if side == 1 { cell >= lines.end } else { cell < lines.first };
        self.faces[axis][side].leaves(lines, cell).filter(|exit| exit.is_before_end() && !past_grid)
    }

    /// The box is about to enter a new slab on each of `axes`. Returns the solid cell that stops
    /// it, and the axis of the face that it meets. A face met over an area wins over one that is
    /// met only at an edge or a corner.
    #[inline]
    fn obstacle(&self, span: &Span<D>, axes: u8, first: Option<usize>) -> Option<(Cell<D>, usize)> {
        let solid_beyond = |crossed: u8| {
            let [mut low, mut high] = *span;
            for axis in members(crossed) {
                low[axis] = span[self.leading[axis]][axis] + self.path[axis].direction();
                high[axis] = low[axis];
            }
            self.world.find_solid(low, high)
        };
        if axes.is_power_of_two() {
            return solid_beyond(axes).map(|cell| (cell, axes.trailing_zeros() as usize));
        }
        let is_exposed = |cell: &Cell<D>, axis: usize| {
            let mut across = *cell;
            across[axis] -= self.path[axis].direction();
            !self.world.solid(across)
        };
        let ranked = || axes_by_precedence::<D>(first).into_iter().filter(|a| axes >> a & 1 != 0);
        let over_area = |axis: usize| solid_beyond(1 << axis).map(|cell| (cell, axis));
        let at_edge = |axis: usize| {
            (1..=axes)
                .filter(|set| set & !axes == 0 && set >> axis & 1 != 0 && set.count_ones() > 1)
                .find_map(|set| solid_beyond(set).filter(|cell| is_exposed(cell, axis)))
                .map(|cell| (cell, axis))
        };
        ranked().find_map(over_area).or_else(|| ranked().find_map(at_edge))
    }

    /// The cells overlapped just before `moment`.
    pub fn span_before(&self, moment: Moment) -> Span<D> {
        from_fn(|side| {
            from_fn(|axis| {
                let (lines, face) = (&self.world.lines[axis], self.faces[axis][side]);
                let start = self.start[side][axis];
                let has_left = |exit: Moment| exit.is_before_end() && exit.compare(moment).is_lt();
                let moved_on = face.leaves(lines, start).is_some_and(has_left);
                if moved_on { face.cell_before(lines, moment) } else { start }
            })
        })
    }

    /// Returns the box's position at `moment`, rounded, or `None` if it would overlap a solid
    /// there. On the axis `touching`, its leading face is put flush against the next grid line.
    fn safe_position(&self, moment: Moment, touching: Option<usize>) -> Option<[f64; D]> {
        let [free_low, free_high] = self.span_before(moment);
        let t = moment.time();
        let position = from_fn(|axis| {
            let (lines, motion) = (&self.world.lines[axis], self.path[axis]);
            if motion.is_still() {
                return motion.from;
            }
            let limits = [lines.at(free_low[axis]), lines.at(free_high[axis] + 1)];
            self.extent.fitted(axis, motion, t, limits, touching == Some(axis))
        });
        // A box that is exactly as wide as the free cells may stick out of them once it is rounded.
        // Then the cells that it sticks into must be empty too.
        let [low, high] = self.extent.span(self.world, position);
        let low: Cell<D> = from_fn(|axis| low[axis].min(free_low[axis]));
        let high: Cell<D> = from_fn(|axis| high[axis].max(free_high[axis]));
        let fits = (0..D).all(|axis| low[axis] == free_low[axis] && high[axis] == free_high[axis]);
        (fits || self.world.find_solid(low, high).is_none()).then_some(position)
    }
}
