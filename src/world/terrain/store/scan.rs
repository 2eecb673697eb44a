//! Finding the marked cells in a swept area.
//!
//! This is the DDA with a width. It steps from one strip of cells to the next along the axis of
//! most motion, and reads the few cells that the swept area covers in each:
//!
//! ```text
//!   │   │   │ ▒ │ ▒ │      A long swept area is first scanned in blocks of 64 and of 8 cells
//!   │   │ ▒ │ ▒ │   │      a side, and only the blocks that hold something are opened.
//!   │ ▒ │ ▒ │   │   │
//! ```

use super::SweptArea;
use crate::Grid;
use crate::world::grid::{BLOCK_SHIFT, Cell};

/// A box of cells, as its lowest and highest, counted from the grid's first cell.
type Window = [[i64; 2]; 2];

/// A window of at most this many cells is read whole.
const FEW_CELLS: i64 = 12;
/// A scan begins at the finest level at which it has at most this many strips.
const MOST_STRIPS: i64 = 24;

pub(super) struct Scan<'a> {
    grid: &'a Grid<2>,
    /// How many cells beyond its own a marked cell's shapes may reach.
    reach: i64,
    swept: &'a SweptArea,
}

impl<'a> Scan<'a> {
    #[inline(always)]
    pub fn new(grid: &'a Grid<2>, reach: i64, swept: &'a SweptArea) -> Self {
        Self { grid, reach, swept }
    }

    pub fn cells(&self, visit: &mut dyn FnMut(Cell<2>)) {
        let size = self.grid.levels[0].size;
        let Some([low, high]) = self.within([[0, 0], [size[0] - 1, size[1] - 1]]) else { return };
        let (width, height) = (high[0] - low[0] + 1, high[1] - low[1] + 1);
        if width * height <= FEW_CELLS {
            for y in low[1]..high[1] + 1 {
                for x in low[0]..high[0] + 1 {
                    if self.grid.levels[0].get([x, y]) {
                        visit(self.grid.global([x, y]));
                    }
                }
            }
            return;
        }
        let longest = width.max(height);
        let level = usize::from(longest > MOST_STRIPS) + usize::from(longest > 8 * MOST_STRIPS);
        self.strips(usize::from(height > width), level, [low, high], visit);
    }

    /// Visits the cells in the swept area that lie just beyond the grid's four sides.
    pub fn border(&self, visit: &mut dyn FnMut(Cell<2>)) {
        let size = self.grid.levels[0].size;
        let Some([low, high]) = self.within([[-1, -1], size]) else { return };
        for (axis, strip) in [(0, -1), (1, -1), (0, size[0]), (1, size[1])] {
            if (low[axis]..=high[axis]).contains(&strip)
                && let Some([first, last]) = self.across(axis, [strip, strip], &[low, high])
            {
                for other in first..last + 1 {
                    visit(self.grid.global(if axis == 0 {
                        [strip, other]
                    } else {
                        [other, strip]
                    }));
                }
            }
        }
    }

    /// Visits the cells in the swept area, marked or not and without bounds, until the area is closed.
    pub fn every_cell(&self, visit: &mut dyn FnMut(Cell<2>)) {
        let Some(window) = self.within([[i32::MIN.into(); 2], [i32::MAX.into(); 2]]) else {
            return;
        };
        let [low, high] = window;
        let axis = usize::from(high[1] - low[1] > high[0] - low[0]);
        for strip in self.in_order([low[axis], high[axis]], axis) {
            let Some(covered) = self.across(axis, [strip; 2], &window) else { return };
            for other in self.in_order(covered, 1 - axis).take_while(|_| !self.swept.is_closed()) {
                visit(self.grid.global(if axis == 0 { [strip, other] } else { [other, strip] }));
            }
        }
    }

    /// The numbers from `first` to `last`, in the direction of the motion on an axis.
    #[inline(always)]
    fn in_order(&self, [first, last]: [i64; 2], axis: usize) -> impl Iterator<Item = i64> + use<> {
        let backward = self.swept.motion[axis] < 0.0;
        (0..last - first + 1).map(move |step| if backward { last - step } else { first + step })
    }

    /// The part of a window that the swept area's bounding box touches.
    #[inline(always)]
    fn within(&self, window: Window) -> Option<Window> {
        let bounds = self.swept.bounds();
        if bounds.low[0] > bounds.high[0] {
            return None;
        }
        let on = |axis: usize| self.touching(axis, [bounds.low[axis], bounds.high[axis]], &window);
        let (x, y) = (on(0), on(1));
        (x[0] <= x[1] && y[0] <= y[1]).then_some([[x[0], y[0]], [x[1], y[1]]])
    }

    /// The first and last cell of a window whose shapes can touch a span of one axis.
    #[inline(always)]
    fn touching(&self, axis: usize, [low, high]: [f64; 2], window: &Window) -> [i64; 2] {
        let lines = &self.grid.lines[axis];
        let first = lines.lower_cell(low) - self.reach - lines.first;
        let last = lines.upper_cell(high) + self.reach - lines.first;
        [first.max(window[0][axis]), last.min(window[1][axis])]
    }

    /// The cells that the swept area covers across a strip, unless it ends before that strip.
    #[inline(always)]
    fn across(&self, axis: usize, [first, last]: [i64; 2], window: &Window) -> Option<[i64; 2]> {
        let lines = &self.grid.lines[axis];
        let span = [first - self.reach, last + 1 + self.reach].map(|k| lines.at(k + lines.first));
        Some(self.touching(1 - axis, self.swept.across(axis, span)?, window))
    }

    fn strips(&self, axis: usize, level: usize, window: Window, visit: &mut dyn FnMut(Cell<2>)) {
        let (other, shift) = (1 - axis, level as u32 * BLOCK_SHIFT);
        let cells_of = |block: i64, axis: usize| {
            let (first, last) = (block << shift, ((block + 1) << shift) - 1);
            [first.max(window[0][axis]), last.min(window[1][axis])]
        };
        let in_order =
            |[first, last]: [i64; 2], axis| self.in_order([first >> shift, last >> shift], axis);
        let pair =
            |along: i64, across: i64| if axis == 0 { [along, across] } else { [across, along] };

        for strip in in_order([window[0][axis], window[1][axis]], axis) {
            let along = cells_of(strip, axis);
            let Some(covered) = self.across(axis, along, &window) else { return };
            if covered[0] > covered[1] {
                continue;
            }
            for block in in_order(covered, other) {
                if !self.grid.levels[level].get(pair(strip, block)) {
                    continue;
                }
                if level == 0 {
                    visit(self.grid.global(pair(strip, block)));
                } else {
                    let across = cells_of(block, other);
                    let inner = [pair(along[0], across[0]), pair(along[1], across[1])];
                    self.strips(axis, level - 1, inner, visit);
                }
            }
        }
    }
}
