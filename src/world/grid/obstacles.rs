//! The solid cells in a corridor, for the round kernel.
//!
//! This is the DDA with a width. It steps from one slab of cells to the next along the axis of most
//! motion, and reads the few cells that the corridor covers in each. In a [`Grid`](super::Grid),
//! a long run of slabs or a large box of cells is halved, unless its bitmaps show it to be empty.

use std::array::from_fn;

use super::solids::{AnySolids, Solids};
use super::{Cell, Grid, Outside, narrow};
use crate::Overlap;
use crate::domain::{max, min};
use crate::world::round::{Corridor, Obstacle, Obstacles};

/// A box of at most this many cells is read whole, without stepping through its slabs.
const FEW_CELLS: f64 = 12.0;
/// More cells than this are first looked up in the bitmaps, and so are more slabs than this.
const MANY_CELLS: f64 = 64.0;
const MANY_SLABS: i64 = 24;

impl<const D: usize> Obstacles<D> for AnySolids<'_, D> {
    fn obstacles(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&Obstacle<D>)) {
        let in_tiles = |axis: usize| corridor.motion[axis].abs() / self.lines[axis].tile;
        let major =
            (1..D).fold(0, |best, axis| if in_tiles(axis) >= in_tiles(best) { axis } else { best });
        let mut scan = Scan { world: self, grid: self.as_grid(), corridor, major, visit };
        if let Some(cells) = scan.cells_between(0.0, corridor.until()) {
            scan.slabs(cells);
        }
    }
}

/// A box of cells, as its lowest and its highest.
type Cells<const D: usize> = [Cell<D>; 2];

struct Scan<'a, const D: usize> {
    world: &'a AnySolids<'a, D>,
    grid: Option<&'a Grid<D>>,
    corridor: &'a Corridor<D>,
    major: usize,
    visit: &'a mut dyn FnMut(&Obstacle<D>),
}

impl<const D: usize> Scan<'_, D> {
    /// The cells that may be solid around the part of the corridor between two times.
    #[inline(always)]
    fn cells_between(&self, first: f64, last: f64) -> Option<Cells<D>> {
        let ([low, high], lines) = (self.corridor.between(first, last), self.world.lines);
        let mut low: Cell<D> = from_fn(|axis| lines[axis].lower_cell(low[axis]));
        let mut high: Cell<D> = from_fn(|axis| lines[axis].upper_cell(high[axis]));
        if self.grid.is_some_and(|grid| grid.outside == Outside::Empty) {
            low = from_fn(|axis| low[axis].max(lines[axis].first));
            high = from_fn(|axis| high[axis].min(lines[axis].end - 1));
        }
        (first <= last && (0..D).all(|axis| low[axis] <= high[axis])).then_some([low, high])
    }

    /// The cells that the corridor covers in a run of slabs.
    #[inline(always)]
    fn cells_in(&self, first: i64, last: i64) -> Option<Cells<D>> {
        let (Corridor { start, motion, .. }, major) = (self.corridor, self.major);
        let (mut enters, mut leaves) = (0.0, self.corridor.until());
        if motion[major] != 0.0 {
            let lines = &self.world.lines[major];
            let a = (lines.at(first) - start[1][major]) / motion[major];
            let b = (lines.at(last + 1) - start[0][major]) / motion[major];
            (enters, leaves) = (min(max(min(a, b), 0.0), 2.0), max(min(max(a, b), leaves), -1.0));
        }
        let [mut low, mut high] = self.cells_between(enters, leaves)?;
        (low[major], high[major]) = (first, last);
        Some([low, high])
    }

    fn slabs(&mut self, cells: Cells<D>) {
        let (first, last) = (cells[0][self.major], cells[1][self.major]);
        let is_backward = self.corridor.motion[self.major] < 0.0;
        if count(cells) <= FEW_CELLS {
            self.read(cells);
        } else if last - first < MANY_SLABS {
            for step in 0..last - first + 1 {
                let slab = if is_backward { last - step } else { first + step };
                if let Some(cells) = self.cells_in(slab, slab) {
                    self.read(cells);
                }
            }
        } else if !self.is_empty(cells) {
            let middle = (first + last) >> 1;
            let halves = [(first, middle), (middle + 1, last)];
            for half in [usize::from(is_backward), usize::from(!is_backward)] {
                if let Some(cells) = self.cells_in(halves[half].0, halves[half].1) {
                    self.slabs(cells);
                }
            }
        }
    }

    fn is_empty(&self, [low, high]: Cells<D>) -> bool {
        if self.world.is_abandoned() {
            self.corridor.close();
        }
        self.corridor.is_closed()
            || (self.grid.is_some() && self.world.find_solid(low, high).is_none())
    }

    /// Visits the solid cells of a box, counting x fastest, then y, then z.
    fn read(&mut self, [low, high]: Cells<D>) {
        let count = count([low, high]);
        if count > MANY_CELLS {
            let axis = (0..D).rfind(|&axis| low[axis] < high[axis]).unwrap_or(0);
            let (mut first_half_end, mut second_half_start) = (high, low);
            first_half_end[axis] = (low[axis] + high[axis]) >> 1;
            second_half_start[axis] = first_half_end[axis] + 1;
            if !self.is_empty([low, high]) {
                self.read([low, first_half_end]);
                self.read([second_half_start, high]);
            }
            return;
        }
        let (lines, mut cell) = (self.world.lines, low);
        loop {
            if self.grid.map_or_else(|| self.world.solid(cell), |grid| grid.get(cell)) {
                let core = [0, 1].map(|side| from_fn(|axis| lines[axis].at(cell[axis] + side)));
                (self.visit)(&Obstacle::block(core, Overlap::of_cell(narrow(cell))));
            }
            let Some(axis) = (0..D).find(|&axis| cell[axis] < high[axis]) else { return };
            cell = from_fn(|other| if other < axis { low[other] } else { cell[other] });
            cell[axis] += 1;
        }
    }
}

#[inline(always)]
fn count<const D: usize>([low, high]: Cells<D>) -> f64 {
    (0..D).fold(1.0, |count, axis| count * (high[axis] - low[axis] + 1) as f64)
}
