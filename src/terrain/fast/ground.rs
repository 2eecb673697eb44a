//! The ground under a box, where it is one unbroken floor with an edge for each column of tiles.
//!
//! A box on such ground rests on one of three things:
//!
//! ```text
//!   ╲┌───┐                 ┌───┐                 ┌───┐╱
//!    │   │                 │   │                 │   │
//!    •───┘                 └─•─┘                 └───•
//!     ╲                     ╱ ╲                     ╱
//!   its left corner       its bottom, on a      its right corner
//!   on a slope            peak or a level edge  on a slope
//! ```
//!
//! *Depth* is the y coordinate, counted against `up`.

use crate::Face;
use crate::terrain::geometry::{Arrow, Rect, left_normal, side};
use crate::terrain::scene::Owner;
use crate::terrain::store::{Tiles, Top};
use crate::terrain::{Contact, Filter, Terrain};

const MOST_COLUMNS: usize = 4;
const MOST_ROWS: i64 = 16;

pub(super) struct Ground {
    up: Face,
    /// Depth is y times this.
    pub down: f64,
    /// 0 if there is only open air.
    pub columns: usize,
    pub is_level: bool,
    /// The x and depth of the surface at each grid line, from left to right.
    joints: [[f64; 2]; MOST_COLUMNS + 1],
    cells: [[i64; 2]; MOST_COLUMNS],
}

/// What a box rests on, if it is let down onto the ground.
#[derive(Clone, Copy)]
pub(super) struct Support {
    pub column: usize,
    /// How much deeper the box's bottom gets for each unit to the right.
    pub slope: f64,
    /// The depth of the box's bottom.
    pub depth: f64,
}

impl Ground {
    /// Open air, until [`Self::survey`] finds more. `up` is -y or +y.
    #[inline(always)]
    pub fn new(up: Face) -> Self {
        let (joints, cells) = ([[0.0; 2]; MOST_COLUMNS + 1], [[0; 2]; MOST_COLUMNS]);
        Self { up, down: -up.sign() as f64, columns: 0, is_level: true, joints, cells }
    }

    /// Reads the ground in an area. It fails if that is broken, steeper than 45°, or under something.
    #[inline(always)]
    pub fn survey(
        &mut self,
        tiles: &Tiles,
        area: &Rect,
        filter: Filter,
        tolerance: f64,
    ) -> Option<()> {
        let [low, high] = tiles.cells_touching(area);
        let (width, height) = (high[0] - low[0] + 1, high[1] - low[1] + 1);
        if width > MOST_COLUMNS as i64 || height > MOST_ROWS {
            return None;
        }
        let (top_row, step) = if self.up == Face::NegY { (low[1], 1) } else { (high[1], -1) };
        for x in low[0]..high[0] + 1 {
            for cell in (0..height).map(|row| [x, top_row + row * step]) {
                match tiles.top_of(cell, self.up, filter) {
                    Top::Open => continue,
                    Top::Uneven => return None,
                    Top::Straight(edge) => self.extend(cell, edge, tolerance)?,
                }
                break;
            }
        }
        (self.columns == 0 || self.columns == width as usize).then_some(())
    }

    #[inline(always)]
    fn extend(&mut self, cell: [i64; 2], [left, right]: Arrow, tolerance: f64) -> Option<()> {
        let (left, right) = ([left[0], left[1] * self.down], [right[0], right[1] * self.down]);
        let column = self.columns;
        let is_floor = (right[1] - left[1]).abs() <= right[0] - left[0] + tolerance / 2.0;
        (is_floor && (column == 0 || self.joints[column] == left)).then(|| {
            (self.joints[column], self.joints[column + 1]) = (left, right);
            (self.cells[column], self.columns) = (cell, column + 1);
            self.is_level &= left[1] == right[1];
        })
    }

    /// The joints between the columns.
    #[inline(always)]
    pub fn seams(&self) -> &[[f64; 2]] {
        &self.joints[1..self.columns]
    }

    /// How much deeper a column's right end is than its left.
    #[inline(always)]
    pub fn drop(&self, column: usize) -> f64 {
        self.joints[column + 1][1] - self.joints[column][1]
    }

    /// The depth of a box's bottom.
    #[inline(always)]
    pub fn bottom(&self, rect: &Rect) -> f64 {
        self.down * if self.up == Face::NegY { rect.high[1] } else { rect.low[1] }
    }

    /// The columns under a box's left and right corner.
    #[inline(always)]
    fn columns_under(&self, rect: &Rect) -> [usize; 2] {
        self.seams().iter().fold([0; 2], |[left, right], &[x, _]| {
            [left + usize::from(x <= rect.low[0]), right + usize::from(x < rect.high[0])]
        })
    }

    /// Whether a box is above the ground or touches it, exactly.
    #[inline]
    pub fn is_below(&self, rect: &Rect) -> bool {
        let ([left, right], bottom) = (self.columns_under(rect), self.bottom(rect));
        let clears = |column: usize, x: f64| {
            let edge = [self.joints[column], self.joints[column + 1]];
            if self.drop(column) == 0.0 {
                bottom <= edge[0][1]
            } else {
                side(&edge, [x, bottom]) <= 0
            }
        };
        for column in left..right {
            if bottom > self.joints[column + 1][1] {
                return false;
            }
        }
        (self.drop(left) < 0.0 || clears(left, rect.low[0]))
            && (self.drop(right) >= 0.0 || clears(right, rect.high[0]))
    }

    /// What a box would rest on, unless two things are within `tolerance` of being that.
    #[inline]
    pub fn support(&self, rect: &Rect, tolerance: f64) -> Option<Support> {
        let [left, right] = self.columns_under(rect);
        let mut best = Support { column: left, slope: 0.0, depth: f64::INFINITY };
        // Of things at one depth, the first level edge is named.
        for column in left..right + 1 {
            let (depth, is_level) = (self.joints[column][1], self.drop(column) == 0.0);
            if (is_level || column > left) && depth < best.depth
                || is_level && depth == best.depth && self.drop(best.column) != 0.0
            {
                (best.column, best.depth) = (column, depth);
            }
        }
        let mut is_tied = false;
        for (column, x, way) in [(left, rect.low[0], 1.0), (right, rect.high[0], -1.0)] {
            if self.drop(column) * way > 0.0 {
                let [start, end] = [self.joints[column], self.joints[column + 1]];
                let slope = self.drop(column) / (end[0] - start[0]);
                let depth = start[1] + (x - start[0]) * slope;
                is_tied |= (depth - best.depth).abs() <= tolerance;
                if depth < best.depth {
                    best = Support { column, slope, depth };
                }
            }
        }
        (!is_tied).then_some(best)
    }

    #[inline]
    pub fn contact(&self, terrain: &Terrain, support: &Support) -> Contact {
        let end = |joint: usize| [self.joints[joint][0], self.joints[joint][1] * self.down];
        let (left, right) = (end(support.column), end(support.column + 1));
        let edge = if self.up == Face::NegY { [right, left] } else { [left, right] };
        let face = (support.slope == 0.0).then_some(self.up);
        let normal = face.map_or_else(|| left_normal(&edge), Face::normal);
        Contact {
            normal,
            face,
            source: terrain.source(Owner::tile(self.cells[support.column])),
            edge,
        }
    }
}
