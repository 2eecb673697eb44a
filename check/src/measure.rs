//! Distances between paths, boxes and cells.
//!
//! They are computed in plain floats, because they only say how large a disagreement is. The two
//! tests for touching, [`Rect::is_touched_by`] and [`passes_through`], are exact.

use std::array::from_fn;
use std::cmp::Ordering;

use gridsweep::{Grid, internals::judge::determinant_sign};
use serde::{Deserialize, Serialize};

use crate::case::{Cell, Point, Segment, Serial, Tile, down};
use crate::cells::{cell_near, cells_around, cells_between, with};

pub fn distance<const D: usize>(a: Point<D>, b: Point<D>) -> f64 {
    direction([a, b]).into_iter().fold(0.0, f64::hypot)
}

/// The largest magnitude among the coordinates.
pub fn largest<const D: usize>(points: &[Point<D>]) -> f64 {
    points.as_flattened().iter().fold(0.0, |most, x| x.abs().max(most))
}

/// Every two axes, the lower one first.
fn axis_pairs<const D: usize>() -> impl Iterator<Item = [usize; 2]> {
    (0..D).flat_map(|second| (0..second).map(move |first| [first, second]))
}

pub fn direction<const D: usize>([from, to]: Segment<D>) -> Point<D> {
    from_fn(|axis| to[axis] - from[axis])
}

pub fn point_at<const D: usize>(path: Segment<D>, t: f64) -> Point<D> {
    if t == 1.0 { path[1] } else { from_fn(|axis| path[0][axis] + t * direction(path)[axis]) }
}

/// The time at which the path is nearest to a point.
pub fn nearest_time<const D: usize>(path: Segment<D>, point: Point<D>) -> f64 {
    let step = direction(path);
    let along = |way: Point<D>| (0..D).map(|axis| way[axis] * step[axis]).sum::<f64>();
    let t = along(direction([path[0], point])) / along(step);
    if t.is_nan() { 0.0 } else { t.clamp(0.0, 1.0) }
}

pub fn distance_to_path<const D: usize>(path: Segment<D>, point: Point<D>) -> f64 {
    distance(point_at(path, nearest_time(path, point)), point)
}

/// Which side of the path's line a point is on, exactly. `Equal` is on the line.
fn side([from, to]: Segment, point: Point) -> Ordering {
    determinant_sign((to[0], from[0]), (point[1], from[1]), (to[1], from[1]), (point[0], from[0]))
}

/// A corner of a cell in 2D, and an edge in 3D, as a path sees it.
#[derive(Clone, Copy, Debug)]
pub struct Corner<const D: usize> {
    /// The axes of the two faces that meet here, and the way that each looks.
    pub faces: [(usize, i32); 2],
    /// Where on it the path comes nearest.
    pub at: Point<D>,
}

impl<const D: usize> Corner<D> {
    /// A point as it looks along the edge.
    pub fn flat(&self, point: Point<D>) -> Point {
        self.faces.map(|(axis, _)| point[axis])
    }
}

pub fn passes_through<const D: usize>(path: Segment<D>, corner: Corner<D>) -> bool {
    let point = corner.flat(corner.at);
    Rect { low: point, high: point }.is_touched_by(path.map(|end| corner.flat(end)))
}

/// A cell or a box, with its edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "Point<D>: Serial")]
pub struct Rect<const D: usize = 2> {
    #[serde(rename = "min")]
    pub low: Point<D>,
    #[serde(rename = "max")]
    pub high: Point<D>,
}

impl<const D: usize> Default for Rect<D> {
    fn default() -> Self {
        Self { low: [0.0; D], high: [0.0; D] }
    }
}

impl<const D: usize> Rect<D> {
    pub fn around(points: impl IntoIterator<Item = Point<D>>) -> Self {
        let empty = Self { low: [f64::INFINITY; D], high: [f64::NEG_INFINITY; D] };
        points.into_iter().fold(empty, |Self { low, high }, point| Self {
            low: from_fn(|axis| low[axis].min(point[axis])),
            high: from_fn(|axis| high[axis].max(point[axis])),
        })
    }

    pub fn of(grid: &Grid<D>, cell: Cell<D>) -> Self {
        Self::of_cell(cell, grid.tile_size())
    }

    pub fn of_cell(cell: Cell<D>, tile: Point<D>) -> Self {
        let line = |past: f64| from_fn(|axis| (f64::from(cell[axis]) + past) * tile[axis]);
        Self { low: line(0.0), high: line(1.0) }
    }

    /// Where a box with these offsets lies when it is at `position`.
    pub fn at(self, position: Point<D>) -> Self {
        self.swept([position; 2])
    }

    /// The bounds of a box with these offsets over the whole of a move.
    pub fn swept(self, [from, to]: Segment<D>) -> Self {
        Self {
            low: from_fn(|axis| from[axis].min(to[axis]) + self.low[axis]),
            high: from_fn(|axis| from[axis].max(to[axis]) + self.high[axis]),
        }
    }

    pub fn ends(self) -> Segment<D> {
        [self.low, self.high]
    }

    pub fn size(self) -> Point<D> {
        direction(self.ends())
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low.map(|x| x - by), high: self.high.map(|x| x + by) }
    }

    /// Moves one side outwards: the high one if `by` is positive, and else the low one.
    pub fn extend(&mut self, axis: usize, by: f64) {
        self.low[axis] += by.min(0.0);
        self.high[axis] += by.max(0.0);
    }

    /// Moves the side that looks in the direction of `sign` inwards.
    pub fn cut(&mut self, axis: usize, sign: f64, by: f64) {
        if sign > 0.0 {
            self.high[axis] -= by;
        } else {
            self.low[axis] += by;
        }
    }

    pub fn holds(self, point: Point<D>) -> bool {
        (0..D).all(|axis| (self.low[axis]..=self.high[axis]).contains(&point[axis]))
    }

    /// The upper side, without thickness.
    pub fn top_line(self) -> Self {
        let top = self.front(1, -down::<D>());
        Self { low: with(self.low, 1, top), high: with(self.high, 1, top) }
    }

    /// The upright line through the centre.
    pub fn middle_line(self) -> Self {
        let [low, high] = self.ends().map(|end| with(self.centre(), 1, end[1]));
        Self { low, high }
    }

    pub fn centre(self) -> Point<D> {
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

    /// The largest of the axes' gaps: zero when the rectangles touch, negative when they overlap.
    pub fn gap(self, other: Self) -> f64 {
        (0..D).map(|axis| self.gap_on(axis, other)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The gap to the solid part of a cell. That to a slope's floor is measured straight down.
    pub fn gap_to(self, cell: Self, tile: Tile) -> f64 {
        match tile {
            Tile::Solid => self.gap(cell),
            Tile::Platform => f64::INFINITY,
            Tile::Slope([left, right]) => {
                let corner = if right > left { self.high[0] } else { self.low[0] };
                let across = ((corner - cell.low[0]) / cell.size()[0]).clamp(0.0, 1.0);
                let floor = cell.high[1] - (left + (right - left) * across) * cell.size()[1];
                self.gap(cell).max(floor - self.high[1])
            }
        }
    }

    pub fn corners(self, path: Segment<D>) -> impl Iterator<Item = Corner<D>> {
        let ways = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
        let faces = axis_pairs::<D>().flat_map(move |[a, b]| ways.map(|[x, y]| [(a, x), (b, y)]));
        faces.map(move |faces| {
            let flat = faces.map(|(axis, sign)| self.front(axis, f64::from(sign)));
            let seen = path.map(|end| faces.map(|(axis, _)| end[axis]));
            let nearest = point_at(path, nearest_time(seen, flat));
            let at = from_fn(|axis| nearest[axis].clamp(self.low[axis], self.high[axis]));
            Corner { faces, at: with(with(at, faces[0].0, flat[0]), faces[1].0, flat[1]) }
        })
    }

    pub fn distance_to(self, point: Point<D>) -> f64 {
        distance(point, from_fn(|axis| point[axis].clamp(self.low[axis], self.high[axis])))
    }

    pub fn is_touched_by(self, path @ [from, to]: Segment<D>) -> bool {
        let overlaps = |axis: usize| {
            from[axis].min(to[axis]) <= self.high[axis]
                && from[axis].max(to[axis]) >= self.low[axis]
        };
        let passes_by = |axes: [usize; 2]| {
            let seen = |point: Point<D>| axes.map(|axis| point[axis]);
            let ([left, top], [right, bottom]) = (seen(self.low), seen(self.high));
            let corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
            let sides = corners.map(|corner| side(path.map(seen), corner));
            sides == [Ordering::Less; 4] || sides == [Ordering::Greater; 4]
        };
        (0..D).all(overlaps) && !axis_pairs::<D>().any(passes_by)
    }

    /// How the path meets the cell, or passes it.
    pub fn approach(self, path: Segment<D>) -> Approach {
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
        let times = self.corners(path).map(|corner| nearest_time(path, corner.at));
        let (gap, t) = (times.chain([0.0, 1.0]))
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
pub fn depth_at<const D: usize>(grid: &Grid<D>, point: Point<D>) -> f64 {
    let tile = grid.tile_size();
    cells_around([point; 2], tile, 1)
        .filter(|&cell| !grid.is_solid(cell))
        .map(|cell| Rect::of(grid, cell).distance_to(point))
        .chain(tile)
        .fold(f64::INFINITY, f64::min)
}

/// How far from open space the path gets while it is in a solid cell that it touches.
pub fn depth_in<const D: usize>(grid: &Grid<D>, cell: Cell<D>, path: Segment<D>) -> f64 {
    let rect = Rect::of(grid, cell);
    let Approach { enters, leaves, .. } = rect.approach(path);
    // Along the path, the distance to each face of the cell is `start + rate · t`. The depth is the
    // least of them, so it peaks where two of them are equal, or where the path enters or leaves.
    let (from, speed) = (path[0], direction(path));
    let faces: [_; D] =
        from_fn(|a| [(from[a] - rect.low[a], speed[a]), (rect.high[a] - from[a], -speed[a])]);
    let faces = faces.as_flattened();
    let pairs = (0..2 * D).flat_map(|i| (0..i).map(move |j| (faces[i], faces[j])));
    (pairs.map(|(a, b)| (b.0 - a.0) / (a.1 - b.1)).filter(|t| (enters..=leaves).contains(t)))
        .chain([enters, leaves])
        .map(|t| depth_at(grid, point_at(path, t)))
        .fold(0.0, f64::max)
}

/// The solid cells within about a tile of the path, a row or column at a time from its start.
pub fn solids_along<const D: usize>(
    grid: &Grid<D>,
    path: Segment<D>,
) -> impl Iterator<Item = Cell<D>> {
    let (tile, speed) = (grid.tile_size(), direction(path));
    let pace = |axis: usize| (speed[axis] / tile[axis]).abs();
    let major = (0..D).fold(0, |best, axis| if pace(axis) > pace(best) { axis } else { best });
    let [start, end] = path.map(|point| cell_near(point, tile)[major]);
    let step = if end < start { -1 } else { 1 };
    (0..start.abs_diff(end) + 3).flat_map(move |count| {
        let slice = (start - step).wrapping_add(step.wrapping_mul(count as i32));
        let [a, b] = [0.0, 1.0].map(|past| {
            let t = ((f64::from(slice) + past) * tile[major] - path[0][major]) / speed[major];
            cell_near(point_at(path, if t.is_nan() { 0.0 } else { t.clamp(0.0, 1.0) }), tile)
        });
        let mut low: Cell<D> = from_fn(|axis| a[axis].min(b[axis]) - 1);
        let mut high: Cell<D> = from_fn(|axis| a[axis].max(b[axis]) + 1);
        (low[major], high[major]) = (slice, slice);
        cells_between(low, high).filter(|&cell| grid.is_solid(cell))
    })
}
