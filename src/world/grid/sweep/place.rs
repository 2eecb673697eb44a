//! The cells around one point: one inside a cell, two on a face, up to eight at a corner.

use std::array::from_fn;

use crate::motion::{Motion, Path};
use crate::world::grid::solids::Solids;
use crate::world::grid::{Cell, Lines};

/// A set of the cells around a point. Bit `c` stands for the cell at `base + 1` on each axis whose
/// bit is set in `c`, and at `base` on the others.
pub(crate) type Corners = u8;

/// For each axis, the set of the cells that lie on its upper side.
const UPPER: [Corners; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];

/// The positions of a set's bits, lowest first.
#[inline]
pub(crate) fn members(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The cells that hold a point, and which of them the point has been able to get into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<const D: usize> {
    /// The lowest of the cells.
    pub base: Cell<D>,
    /// The axes, one bit each, on which the point lies on a grid line.
    pub on_lines: u8,
    /// The empty cells that the point can get into.
    pub reached: Corners,
}

impl<const D: usize> Place<D> {
    pub fn within(cell: Cell<D>) -> Self {
        Self { base: cell, on_lines: 0, reached: 1 }
    }

    /// The cells from `low` to `high`, of which there are at most two on each axis. All the empty
    /// ones count as reached.
    pub fn spanning(world: &impl Solids<D>, low: Cell<D>, high: Cell<D>) -> Self {
        let on_lines = (0..D).map(|axis| u8::from(high[axis] > low[axis]) << axis).sum();
        let place = Self { base: low, on_lines, reached: 0 };
        Self { reached: place.empty_cells(world), ..place }
    }

    /// A point starts in all the empty cells that hold it.
    pub fn around(world: &impl Solids<D>, point: [f64; D]) -> Self {
        let low = from_fn(|axis| world.lines()[axis].lower_cell(point[axis]));
        let high = from_fn(|axis| world.lines()[axis].upper_cell(point[axis]));
        Self::spanning(world, low, high)
    }

    /// The cells that hold a path between two crossings, with all the empty ones reached. There
    /// are several if it runs along a grid line. `cell_on` gives the cell on an axis with motion.
    pub fn on_path(
        world: &impl Solids<D>,
        path: &Path<D>,
        cell_on: impl Fn(Motion, &Lines) -> i64,
    ) -> Self {
        let spans: [[i64; 2]; D] = from_fn(|axis| match (path[axis], &world.lines()[axis]) {
            (Motion { from, to }, lines) if from == to => {
                [lines.lower_cell(to), lines.upper_cell(to)]
            }
            (motion, lines) => [cell_on(motion, lines); 2],
        });
        Self::spanning(world, spans.map(|span| span[0]), spans.map(|span| span[1]))
    }

    /// The cell that a bit of [`Corners`] stands for.
    #[inline]
    pub fn cell(&self, corner: usize) -> Cell<D> {
        from_fn(|axis| self.base[axis] + (corner >> axis & 1) as i64)
    }

    /// The highest of the cells.
    pub fn last_cell(&self) -> Cell<D> {
        self.cell(self.on_lines as usize)
    }

    /// The set that holds just `cell`, which must be one of these cells.
    pub fn only(&self, cell: Cell<D>) -> Corners {
        1 << (0..D).map(|axis| (cell[axis] - self.base[axis]) << axis).sum::<i64>()
    }

    /// The lowest reached cell. There must be one.
    #[inline]
    pub fn first_reached(&self) -> Cell<D> {
        self.cell(self.reached.trailing_zeros() as usize)
    }

    fn empty_cells(&self, world: &impl Solids<D>) -> Corners {
        // Taking 1 and masking again goes through every subset of `on_lines`, and so every cell.
        let (mut corner, mut empty) = (self.on_lines as usize, 0);
        loop {
            empty |= u8::from(!world.solid(self.cell(corner))) << corner;
            if corner == 0 {
                return empty;
            }
            corner = (corner - 1) & self.on_lines as usize;
        }
    }

    /// Spreads `reached` through shared faces into empty cells, nearest first, and reports each
    /// passage as `(from, to, axis)`. Returns the set of all the empty cells here, reached or not.
    pub fn flood(
        &mut self,
        world: &impl Solids<D>,
        mut passage: impl FnMut(Cell<D>, Cell<D>, usize),
    ) -> Corners {
        let empty = self.empty_cells(world);
        let mut frontier = self.reached;
        while frontier != 0 && self.reached != empty {
            let before = self.reached;
            for corner in members(frontier) {
                for axis in members(self.on_lines) {
                    let neighbour = corner ^ 1 << axis;
                    if (empty & !self.reached) >> neighbour & 1 != 0 {
                        self.reached |= 1 << neighbour;
                        passage(self.cell(corner), self.cell(neighbour), axis);
                    }
                }
            }
            frontier = self.reached & !before;
        }
        empty
    }

    /// Whether some empty cell here is cut off from the first reached one. A sweep that began at
    /// such a *pinch* would start on both sides of a wall.
    pub fn is_pinch(&self, world: &impl Solids<D>) -> bool {
        if self.on_lines.count_ones() < 2 {
            return false;
        }
        let mut one = Self { reached: self.only(self.first_reached()), ..*self };
        one.flood(world, |_, _, _| {}) != one.reached
    }

    /// The place when the point is on the next grid line of each of `axes`. It has so far reached
    /// only the cells behind those lines.
    pub fn on_next_lines(mut self, path: &Path<D>, axes: u8) -> Self {
        self.on_lines |= axes;
        for axis in members(axes).filter(|&axis| path[axis].direction() < 0) {
            self.base[axis] -= 1;
            self.reached <<= 1 << axis;
        }
        self
    }

    /// The place an instant later, when the point has left every line that the path crosses. Only
    /// the reached cells beyond those lines are kept. If there are none, the point cannot go on.
    pub fn onward(mut self, path: &Path<D>) -> Self {
        for axis in members(self.on_lines).filter(|&axis| !path[axis].is_still()) {
            self.on_lines &= !(1 << axis);
            if path[axis].direction() > 0 {
                self.base[axis] += 1;
                self.reached = (self.reached & UPPER[axis]) >> (1 << axis);
            } else {
                self.reached &= !UPPER[axis];
            }
        }
        self
    }

    /// On a path that runs along one grid line, keeps just one of the two cells beside it: the one
    /// in `lane` if that is reached. The two share a face, so the point can change sides at any
    /// time, and following one side loses nothing. Along an edge in 3D, opposite cells can be cut
    /// off from each other, so all of them are kept.
    pub fn in_one_lane(mut self, lane: Corners) -> Self {
        if self.on_lines.count_ones() == 1 {
            let open = if self.reached & lane != 0 { lane } else { self.reached };
            self.reached = 1 << open.trailing_zeros();
        }
        self
    }
}
