//! Distances between paths, boxes and cells.
//!
//! They are computed in plain floats, because they only say how large a disagreement is. The two
//! tests for touching, [`Rect::is_touched_by`] and [`passes_through`], are exact.

use std::array::from_fn;
use std::cmp::Ordering;

use gridsweep::{Grid, internals::judge::determinant_sign};
use serde::{Deserialize, Serialize};

use crate::case::{Cell, Point, Segment, cell_near, cells_around, cells_between};

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn direction([from, to]: Segment) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn point_at(path: Segment, t: f64) -> Point {
    if t == 1.0 { path[1] } else { from_fn(|axis| path[0][axis] + t * direction(path)[axis]) }
}

/// The time at which the path is nearest to a point.
pub fn nearest_time(path: Segment, point: Point) -> f64 {
    let ([dx, dy], [px, py]) = (direction(path), direction([path[0], point]));
    let t = (px * dx + py * dy) / (dx * dx + dy * dy);
    if t.is_nan() { 0.0 } else { t.clamp(0.0, 1.0) }
}

pub fn distance_to_path(path: Segment, point: Point) -> f64 {
    distance(point_at(path, nearest_time(path, point)), point)
}

/// Which side of the path's line a point is on, exactly. `Equal` is on the line.
fn side([from, to]: Segment, point: Point) -> Ordering {
    determinant_sign((to[0], from[0]), (point[1], from[1]), (to[1], from[1]), (point[0], from[0]))
}

pub fn passes_through(path: Segment, point: Point) -> bool {
    Rect { low: point, high: point }.is_touched_by(path)
}

/// A cell or a box, with its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    #[serde(rename = "min")]
    pub low: Point,
    #[serde(rename = "max")]
    pub high: Point,
}

impl Rect {
    pub fn of(grid: &Grid<2>, cell: Cell) -> Self {
        Self::of_cell(cell, grid.tile_size())
    }

    pub fn of_cell(cell: Cell, tile: Point) -> Self {
        let line = |past: f64| from_fn(|axis| (f64::from(cell[axis]) + past) * tile[axis]);
        Self { low: line(0.0), high: line(1.0) }
    }

    /// Where a box with these offsets lies when it is at `position`.
    pub fn at(self, position: Point) -> Self {
        self.swept([position; 2])
    }

    /// The bounds of a box with these offsets over the whole of a move.
    pub fn swept(self, [from, to]: Segment) -> Self {
        Self {
            low: from_fn(|axis| from[axis].min(to[axis]) + self.low[axis]),
            high: from_fn(|axis| from[axis].max(to[axis]) + self.high[axis]),
        }
    }

    pub fn centre(self) -> Point {
        point_at([self.low, self.high], 0.5)
    }

    /// The edge that leads when moving along `axis` in the direction of `sign`.
    pub fn front(self, axis: usize, sign: f64) -> f64 {
        if sign > 0.0 { self.high[axis] } else { self.low[axis] }
    }

    /// The space between two rectangles along one axis. It is negative where their spans overlap,
    /// and then says how far one must move to end that.
    pub fn gap_on(self, axis: usize, other: Self) -> f64 {
        (other.low[axis] - self.high[axis]).max(self.low[axis] - other.high[axis])
    }

    /// The larger of the two axes' gaps: zero when the rectangles touch, negative when they overlap.
    pub fn gap(self, other: Self) -> f64 {
        self.gap_on(0, other).max(self.gap_on(1, other))
    }

    /// Corner `i` is on the high side of x if bit 0 of `i` is set, and of y if bit 1 is.
    pub fn corners(self) -> [Point; 4] {
        from_fn(|i| from_fn(|axis| [self.low, self.high][i >> axis & 1][axis]))
    }

    pub fn distance_to(self, point: Point) -> f64 {
        distance(point, from_fn(|axis| point[axis].clamp(self.low[axis], self.high[axis])))
    }

    pub fn is_touched_by(self, path @ [from, to]: Segment) -> bool {
        let overlaps = |axis: usize| {
            from[axis].min(to[axis]) <= self.high[axis]
                && from[axis].max(to[axis]) >= self.low[axis]
        };
        let all_on = |wanted| self.corners().iter().all(|&corner| side(path, corner) == wanted);
        overlaps(0) && overlaps(1) && !all_on(Ordering::Less) && !all_on(Ordering::Greater)
    }

    /// How the path meets the cell, or passes it.
    pub fn approach(self, path: Segment) -> Approach {
        if self.is_touched_by(path) {
            let (mut enters, mut leaves) = (0f64, 1f64);
            for (axis, speed) in direction(path).into_iter().enumerate().filter(|a| a.1 != 0.0) {
                let [a, b] = [self.low, self.high].map(|side| (side[axis] - path[0][axis]) / speed);
                enters = enters.max(a.min(b));
                leaves = leaves.min(a.max(b));
            }
            let enters = enters.min(1.0);
            return Approach { touches: true, gap: 0.0, enters, leaves: leaves.max(enters) };
        }
        let times = self.corners().map(|corner| nearest_time(path, corner));
        let (gap, t) = (times.into_iter().chain([0.0, 1.0]))
            .map(|t| (self.distance_to(point_at(path, t)), t))
            .fold((f64::INFINITY, 0.0), |best, next| if next < best { next } else { best });
        Approach { touches: false, gap, enters: t, leaves: t }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub touches: bool,
    /// The least distance between the path and the cell.
    pub gap: f64,
    /// The times between which the path is in the cell; both are the nearest moment if it never is.
    pub enters: f64,
    pub leaves: f64,
}

/// How far a point is from open space, up to one tile.
pub fn depth_at(grid: &Grid<2>, point: Point) -> f64 {
    let tile = grid.tile_size();
    cells_around([point; 2], tile, 1)
        .filter(|&cell| !grid.is_solid(cell))
        .map(|cell| Rect::of(grid, cell).distance_to(point))
        .fold(tile[0].min(tile[1]), f64::min)
}

/// How far from open space the path gets while it is in a solid cell that it touches.
pub fn depth_in(grid: &Grid<2>, cell: Cell, path: Segment) -> f64 {
    let rect = Rect::of(grid, cell);
    let Approach { enters, leaves, .. } = rect.approach(path);
    // Along the path, the distance to each face of the cell is `start + rate · t`. The depth is the
    // least of the four, so it peaks where two of them are equal, or where the path enters or leaves.
    let (from, speed) = (path[0], direction(path));
    let faces =
        [0, 1].map(|a| [(from[a] - rect.low[a], speed[a]), (rect.high[a] - from[a], -speed[a])]);
    let faces = faces.as_flattened();
    let pairs = (0..4).flat_map(|i| (0..i).map(move |j| (faces[i], faces[j])));
    (pairs.map(|(a, b)| (b.0 - a.0) / (a.1 - b.1)).filter(|t| (enters..=leaves).contains(t)))
        .chain([enters, leaves])
        .map(|t| depth_at(grid, point_at(path, t)))
        .fold(0.0, f64::max)
}

/// The solid cells within about a tile of the path, a row or column at a time from its start.
pub fn solids_along(grid: &Grid<2>, path: Segment) -> impl Iterator<Item = Cell> {
    let (tile, speed) = (grid.tile_size(), direction(path));
    let major = usize::from((speed[1] / tile[1]).abs() > (speed[0] / tile[0]).abs());
    let [start, end] = path.map(|point| cell_near(point, tile)[major]);
    let step = if end < start { -1 } else { 1 };
    (0..start.abs_diff(end) + 3).flat_map(move |count| {
        let slice = (start - step).wrapping_add(step.wrapping_mul(count as i32));
        let [a, b] = [0.0, 1.0].map(|past| {
            let t = ((f64::from(slice) + past) * tile[major] - path[0][major]) / speed[major];
            cell_near(point_at(path, if t.is_nan() { 0.0 } else { t.clamp(0.0, 1.0) }), tile)
        });
        let mut low: Cell = from_fn(|axis| a[axis].min(b[axis]) - 1);
        let mut high: Cell = from_fn(|axis| a[axis].max(b[axis]) + 1);
        (low[major], high[major]) = (slice, slice);
        cells_between(low, high).filter(|&cell| grid.is_solid(cell))
    })
}
