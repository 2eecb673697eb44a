//! Whether and when a moving body meets one obstacle.
//!
//! On each axis the core may be short of a block or past it, by a *gap* that changes steadily with
//! time. The squared distance is the sum of the squares of the open gaps:
//!
//! ```text
//!   distance² = Σ (gap + t · change)²        ╭───────────╮   one gap open: a side
//!                                            │  ▓▓▓▓▓▓▓  │   two or three: a corner
//!                                            ╰───────────╯
//! ```
//!
//! That is a parabola until the next gap opens or closes. Floats find the least distance, and decide
//! unless it is within their error of the radius. Then [`exact`] does.

use std::array::from_fn;

use super::{Corridor, Obstacle, Round, exact};
use crate::domain::{between, flush, max, min, on_every_axis};
use crate::exact::{exact_sum, without_rounding};
use crate::vector::{dot, length, magnitude, minus, resized};
use crate::world::Area;
use crate::world::terrain::geometry::{Point, Segment};

/// Bounds the error of a distance near the radius, relative to the radius plus the path's length.
/// Each gap is off by under 3 ε of that, their root sum by under 7 ε, and a rounded time adds as much.
const ERROR: f64 = 16.0 * f64::EPSILON;

/// A body on a straight path. Each corner of its core goes from its `f64` place at `from` to its
/// `f64` place at `to`.
pub(super) struct Travel<const D: usize> {
    pub body: Round<D>,
    pub from: [f64; D],
    pub to: [f64; D],
    pub start: Area<D>,
    pub end: Area<D>,
    /// The most that any coordinate changes.
    pub length: f64,
    /// The box around all that the core covers, and the largest number that goes into its start.
    pub hull: Area<D>,
    pub size: f64,
    /// Whether the body is known to start in no solid, and only what it meets first is wanted.
    pub starts_free: bool,
}

/// The least distance between the cores, and the first time at which it is down to the radius, or
/// else is least. A search may end early, at a distance that is certainly less than the radius.
#[derive(Clone, Copy)]
struct Approach {
    least: f64,
    t: f64,
}

impl<const D: usize> Travel<D> {
    #[inline(never)]
    pub fn new(body: Round<D>, from: [f64; D], to: [f64; D]) -> Self {
        let (start, end) = (body.at(from), body.at(to));
        let length = max(magnitude(minus(end[0], start[0])), magnitude(minus(end[1], start[1])));
        let hull = [
            from_fn(|axis| min(start[0][axis], end[0][axis])),
            from_fn(|axis| max(start[1][axis], end[1][axis])),
        ];
        Self {
            body,
            from,
            to,
            start,
            end,
            length,
            hull,
            size: body.size_at(from),
            starts_free: false,
        }
    }

    #[inline(always)]
    pub fn corridor(&self) -> Corridor<D> {
        Corridor::new(self.start, self.end, self.body.radius)
    }

    /// The rounded position at a time.
    #[inline]
    pub fn at(&self, t: f64) -> [f64; D] {
        let mut position = self.from;
        for (from, to) in position.iter_mut().zip(&self.to) {
            *from = flush(between(*from + t * (to - *from), *from, *to));
        }
        position
    }

    /// How far off a distance to an obstacle may be.
    #[inline(always)]
    pub fn error(&self, obstacle: &Obstacle<D>) -> f64 {
        let size = if obstacle.slanted().is_some() { self.size } else { 0.0 };
        ERROR * (self.body.radius + obstacle.radius + self.length + size)
    }

    /// The part of that error which shows in a time. The rest only blurs where an edge ends.
    #[inline(always)]
    pub fn timing_error(&self, obstacle: &Obstacle<D>) -> f64 {
        let size = obstacle.slanted().map_or(0.0, |[a, b]| magnitude(minus(b, a)));
        min(ERROR * (self.body.radius + obstacle.radius + self.length + size), self.error(obstacle))
    }

    /// Whether the body ever overlaps the obstacle, exactly, and if so about when it first does.
    #[inline(always)]
    pub fn meets(&self, obstacle: &Obstacle<D>) -> Option<f64> {
        let is_far = self.is_far_from(&obstacle.core, self.body.radius + obstacle.radius);
        let is_hidden = || self.starts_free && obstacle.faces_away_from(&self.hull);
        if is_far || is_hidden() { None } else { self.meets_near(obstacle) }
    }

    /// Whether all of the hull is certainly farther from a block than `reach`.
    #[inline(always)]
    fn is_far_from(&self, block: &Area<D>, reach: f64) -> bool {
        squared_distance(&self.hull, block) > (1.0 + ERROR) * reach * reach
    }

    /// About the box around all that the core covers until a time.
    #[inline(always)]
    pub fn hull_until(&self, t: f64) -> Area<D> {
        let shift = |axis: usize| t * (self.to[axis] - self.from[axis]);
        [
            from_fn(|axis| self.start[0][axis] + min(shift(axis), 0.0)),
            from_fn(|axis| self.start[1][axis] + max(shift(axis), 0.0)),
        ]
    }

    #[inline(never)]
    fn meets_near(&self, obstacle: &Obstacle<D>) -> Option<f64> {
        let radii = [self.body.radius, obstacle.radius];
        if self.stays_apart(&obstacle.core, radii) {
            return None;
        }
        let (radius, error) = (radii[0] + radii[1], self.error(obstacle));
        let Approach { least, t } = match obstacle.slanted() {
            Some(ends) => self.approach_edge(ends, radius, error)?,
            None => self.approach_block(&obstacle.core, radius, error),
        };
        let is_unclear = least <= radius + error;
        (least < radius - error || (is_unclear && exact::meets(self, obstacle))).then_some(t)
    }

    /// Whether one gap is never less than the radii. This settles a body that slides along a side.
    #[inline(always)]
    fn stays_apart(&self, [low, high]: &Area<D>, radii: [f64; 2]) -> bool {
        !on_every_axis::<D>(
            #[inline(always)]
            |axis| {
                !is_clear(low[axis], self.hull[1][axis], radii)
                    && !is_clear(self.hull[0][axis], high[axis], radii)
            },
        )
    }

    #[inline(never)]
    fn approach_block(&self, block: &Area<D>, radius: f64, error: f64) -> Approach {
        if self.length == 0.0 {
            return Approach { least: squared_distance(&self.hull, block).sqrt(), t: 0.0 };
        }
        let (mut begin, mut nearest, mut entry) = (0.0, (f64::INFINITY, 0.0), None);
        let certain = max(radius - 2.0 * error, 0.0).powi(2);
        while begin < 1.0 && nearest.0 >= certain {
            let Parabola { gaps, changes, end } = self.parabola_from(begin, block);
            let (speed, closing) = (dot(changes, changes), -dot(gaps, changes));
            let squared_at = |t: f64| {
                let gaps: [f64; D] = from_fn(|axis| gaps[axis] + t * changes[axis]);
                dot(gaps, gaps)
            };
            let lowest = if speed > 0.0 { closing / speed } else { begin };
            let t = between(lowest, begin, end);
            let squared = squared_at(t);
            if squared < nearest.0 {
                nearest = (squared, t);
            }
            if entry.is_none() && squared <= radius * radius {
                let half_chord = || max(radius * radius - squared_at(lowest), 0.0).sqrt();
                let is_in = squared_at(begin) <= radius * radius;
                let root = if is_in { begin } else { lowest - half_chord() / speed.sqrt() };
                entry = Some(between(root, begin, t));
            }
            begin = end;
        }
        Approach { least: nearest.0.sqrt(), t: entry.unwrap_or(nearest.1) }
    }

    /// The gaps that are open just after the time `begin`.
    #[inline(always)]
    fn parabola_from(&self, begin: f64, [low, high]: &Area<D>) -> Parabola<D> {
        let mut parabola = Parabola { gaps: [0.0; D], changes: [0.0; D], end: 1.0 };
        for axis in 0..D {
            let short = [low[axis] - self.start[1][axis], low[axis] - self.end[1][axis]];
            let past = [self.start[0][axis] - high[axis], self.end[0][axis] - high[axis]];
            parabola.add_gap(begin, axis, short);
            parabola.add_gap(begin, axis, past);
        }
        parabola
    }

    /// The nearest points are an end of the edge and the core, or an end of the core and the edge.
    /// `None` if the body stays well to one side of the edge's line.
    fn approach_edge(&self, ends: Segment, radius: f64, error: f64) -> Option<Approach> {
        let line = Line::new(ends, self.size);
        let corners = [
            resized(self.start[0]),
            resized(self.end[0]),
            resized(self.start[1]),
            resized(self.end[1]),
        ];
        let height = |index: usize| line.height(corners[index]);
        let (heights @ [a, b, c, d], reach) =
            ([height(0), height(1), height(2), height(3)], radius + error);
        if min(min(a, b), min(c, d)) > reach || max(max(a, b), max(c, d)) < -reach {
            return None;
        }
        let mut near = Approach { least: f64::INFINITY, t: 1.0 };
        for vertex in &[[resized(ends[0]); 2], [resized(ends[1]); 2]] {
            if !self.is_far_from(vertex, reach) {
                let Approach { least, t } = self.approach_block(vertex, radius, error);
                near.least = min(near.least, least);
                near.t = if least <= reach { min(near.t, t) } else { near.t };
            }
        }
        let is_beside = |a: usize, b: usize, t: f64| {
            line.is_beside(from_fn(|axis| {
                corners[a][axis] + t * (corners[b][axis] - corners[a][axis])
            }))
        };
        for (&corner, height) in corners.iter().zip(&heights) {
            if height.abs() < near.least && line.is_beside(corner) {
                near.least = height.abs();
            }
        }
        // The paths of the core's two ends may cross the edge, and so may the core itself.
        for &(a, b) in &[(0, 1), (2, 3), (0, 2)] {
            let crosses_line = (heights[a] > 0.0) != (heights[b] > 0.0);
            if crosses_line && is_beside(a, b, heights[a] / (heights[a] - heights[b])) {
                near.least = 0.0;
            }
        }
        for &(a, b) in &[(0, 1), (2, 3)] {
            let (before, after) = (heights[a].abs(), heights[b] * heights[a].signum());
            let t = if after < before { (before - radius) / (before - after) } else { 0.0 };
            let t = between(t, 0.0, 1.0);
            if min(before, after) <= reach && t < near.t && is_beside(a, b, t) {
                near.t = t;
            }
        }
        Some(near)
    }
}

/// The squared distance until the time `end`: each axis's open gap as it would be at the time 0, and
/// its change.
struct Parabola<const D: usize> {
    gaps: [f64; D],
    changes: [f64; D],
    end: f64,
}

impl<const D: usize> Parabola<D> {
    /// Takes in a gap that goes from `before` to `after`, if it is open just after the time `begin`.
    #[inline(always)]
    fn add_gap(&mut self, begin: f64, axis: usize, [before, after]: [f64; 2]) {
        let [opens, closes] = match (before > 0.0, after > 0.0) {
            (true, true) => [0.0, 1.0],
            (true, false) => [0.0, before / (before - after)],
            (false, true) => [before / (before - after), 1.0],
            (false, false) => return,
        };
        if opens > begin {
            self.end = min(self.end, opens);
        } else if begin < closes {
            (self.gaps[axis], self.changes[axis]) = (before, after - before);
            self.end = min(self.end, closes);
        }
    }
}

/// Between two boxes.
#[inline(always)]
pub(super) fn squared_distance<const D: usize>(a: &Area<D>, b: &Area<D>) -> f64 {
    let mut sum = 0.0;
    for axis in 0..D {
        sum += max(max(b[0][axis] - a[1][axis], a[0][axis] - b[1][axis]), 0.0).powi(2);
    }
    sum
}

/// Whether `high − low` is at least the sum of the radii, exactly.
#[inline(always)]
pub(super) fn is_clear(high: f64, low: f64, radii: [f64; 2]) -> bool {
    let (gap, radius) = (high - low, radii[0] + radii[1]);
    // Rounding keeps two numbers in order, so only a tie needs what was lost.
    gap > radius || (gap == radius && exact_sum(high, -low)[1] >= exact_sum(radii[0], radii[1])[1])
}

/// The line through a slanted edge.
pub(super) struct Line {
    ends: Segment,
    along: Point,
    length: f64,
    /// Whether its ends are so far off that their rounding would show near the body.
    is_long: bool,
}

impl Line {
    #[inline(always)]
    pub fn new(ends: Segment, size: f64) -> Self {
        let along = minus(ends[1], ends[0]);
        Self { ends, along, length: length(along), is_long: magnitude(along) > size }
    }

    /// The unit vector to its left.
    #[inline(always)]
    pub fn normal(&self) -> Point {
        [-self.along[1] / self.length, self.along[0] / self.length]
    }

    /// How far a point is to its left.
    #[inline(always)]
    pub fn height(&self, [x, y]: Point) -> f64 {
        let [a, b] = self.ends;
        let cross = if self.is_long {
            without_rounding((b[0], a[0]), (y, a[1]), (b[1], a[1]), (x, a[0]))
        } else {
            self.along[0] * (y - a[1]) - self.along[1] * (x - a[0])
        };
        cross / self.length
    }

    /// Whether the nearest point of the line is on the edge.
    #[inline(always)]
    pub fn is_beside(&self, point: Point) -> bool {
        dot(minus(point, self.ends[0]), self.along) >= 0.0
            && dot(minus(point, self.ends[1]), self.along) <= 0.0
    }
}
