//! The nearest position at which a body is in no solid.
//!
//! Each edge rules out a region of positions: for a point the edge itself, and for a box a hexagon,
//! which is the edge widened by the box. Call the sides of these regions *limits*. The nearest free
//! position is the nearest point of one limit, or an end of one, or a place where two cross:
//!
//! ```text
//!        ╲       ╱
//!         ╲  •  ╱         •  free, where two limits cross
//!   ▓▓▓▓▓▓▓╲   ╱▓▓▓▓▓▓    ×  the position
//!   ▓▓▓▓▓▓▓▓╲ ╱▓▓▓▓▓▓▓
//!   ▓▓▓▓▓▓▓▓▓×▓▓▓▓▓▓▓▓
//! ```
//!
//! Those candidates are rounded. Whether one is free, or a float beside it is, is decided exactly.

use std::cell::Cell;

use super::geometry::{Arrow, Point, Rect, dot, left_normal, magnitude, minus, moved};
use super::scene::Scene;
use super::store::Corridor;
use super::sweep::{Junction, NUDGES, Part};
use crate::domain::{SMALLEST, between, flush, max, min};
use crate::{Body, Error};

/// The search is refused after this many limits and tries.
const MOST_WORK: usize = 1 << 24;

/// The nearest safe position within `reach` of one that is in a solid.
#[inline(never)]
pub(super) fn nearest(
    scene: &Scene,
    body: &Body<2>,
    start: Point,
    reach: f64,
) -> Result<Option<Point>, Error> {
    let size = Part::all(body).fold(0.0, |most, part| max(most, part.0.magnitude()));
    let tile = scene.terrain.tile_size().map_or(0.0, magnitude);
    // No free position is farther than the far side of everything.
    let everything = scene.terrain.bounds().union(&Rect::at(start));
    let reach = min(reach, 2.0 * (magnitude(minus(everything.high, everything.low)) + size));
    let mut search =
        Search { scene, body, start, size, radius: 0.0, best: None, work: Cell::new(0) };

    // The cost grows with the area searched, so the search starts small and widens.
    let mut radius = max(max(size, tile) / 8.0, reach / 1e12);
    loop {
        search.radius = min(radius, reach);
        search.try_limits();
        if search.work.get() > MOST_WORK {
            return Err(Error::TooManyShapesInReach);
        } else if search.best.is_some() || radius >= reach {
            return Ok(search.best);
        }
        radius *= 2.0;
    }
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    body: &'a Body<'a, 2>,
    start: Point,
    /// The largest magnitude of the body's offsets.
    size: f64,
    /// The distance of the best position so far, or how far to look.
    radius: f64,
    best: Option<Point>,
    work: Cell<usize>,
}

impl Search<'_> {
    fn distance(&self, point: Point) -> f64 {
        dot(minus(point, self.start), minus(point, self.start)).sqrt()
    }

    /// The size of one rounding near a position.
    fn unit(&self, near: Point) -> f64 {
        max(
            f64::EPSILON * max(max(magnitude(near), magnitude(self.start)), self.size),
            2.0 * SMALLEST,
        )
    }

    fn circle(&self) -> Rect {
        Rect::at(self.start).grown([self.radius + 8.0 * self.unit(self.start); 2])
    }

    fn may_go_on(&self) -> bool {
        self.work.replace(self.work.get() + 1) < MOST_WORK
    }

    fn try_limits(&mut self) {
        let limits = self.limits_in(&self.circle());
        // The nearest points come first, since a free one shrinks the search for all the rest.
        for limit in &limits {
            let nearest = nearest_on(limit, self.start);
            self.try_near(nearest);
            self.try_along(limit, nearest);
        }
        for limit in &limits {
            let nearest = nearest_on(limit, self.start);
            if self.distance(nearest) > self.radius {
                continue;
            }
            limit.iter().for_each(|&end| self.try_near(end));
            let area = Rect::around(limit).grown([8.0 * self.unit(nearest); 2]);
            for other in self.limits_in(&area.intersection(&self.circle())) {
                // Each pair comes up twice, and one of the two is enough.
                if *limit < other
                    && let Some(point) = crossing(limit, &other)
                {
                    self.try_corner(point, [limit, &other]);
                }
            }
        }
    }

    /// The limits that may meet a box of positions.
    fn limits_in(&self, area: &Rect) -> Vec<Arrow> {
        let (mut limits, limit) = (Vec::new(), self.scene.terrain.limit);
        for Part(offsets) in Part::all(self.body).take_while(|_| self.may_go_on()) {
            let covered = Rect {
                low: moved(area.low, offsets.low, 1.0),
                high: moved(area.high, offsets.high, 1.0),
            };
            let corridor = Corridor::over(covered.intersection(&Rect::at([0.0; 2]).grown(limit)));
            self.scene.edges_near(&corridor, &mut |edge| {
                if !self.may_go_on() {
                    corridor.close();
                } else if edge.one_way().is_none() {
                    limits_of(&edge.ends, &offsets, &mut |limit| {
                        if Rect::around(&limit).meets(area) {
                            limits.push(limit);
                        }
                    });
                }
            });
        }
        limits
    }

    /// Whether a candidate would beat the best so far. Of two that are equally near, the one with the
    /// lower y wins, and then the one with the lower x, as on a grid.
    fn is_better(&self, candidate: Point) -> bool {
        let distance = self.distance(candidate);
        let wins_tie = |best: Point| [candidate[1], candidate[0]] < [best[1], best[0]];
        distance < self.radius || (distance == self.radius && self.best.is_none_or(wins_tie))
    }

    /// Tries a candidate, and then the floats around it.
    fn try_near(&mut self, candidate: Point) {
        if !self.is_better(candidate) {
            return;
        }
        let unit = self.unit(candidate);
        let nudged = |units: f64| NUDGES.map(|way| moved(candidate, way, units * unit));
        // A crack that rounding leaves, or a gap that a box just fits, may be only one float wide.
        let beside = (0..36).map(|index: usize| {
            let (mut position, axis) = (candidate, index % 2);
            let (x, floats) = (position[axis], [1.0, -1.0, 2.0, -2.0, 3.0, -3.0][index / 2 % 6]);
            position[axis] = flush(x + floats * (x.next_up() - x));
            position[1 - axis] = flush(position[1 - axis] + [0.0, -8.0, 8.0][index / 12] * unit);
            position
        });
        let around = [1.0, 8.0].into_iter().flat_map(nudged);
        let mut positions = [candidate].into_iter().chain(around).chain(beside);
        if let Some(position) = positions.find(|&position| self.is_safe(position)) {
            (self.best, self.radius) = (Some(position), self.distance(candidate));
        }
    }

    /// Tries where two limits meet. The free space there may be a thin wedge, whose nearest floats
    /// lie some way along the line that halves it.
    fn try_corner(&mut self, corner: Point, limits: [&Arrow; 2]) {
        self.try_near(corner);
        if !self.is_better(corner) {
            return;
        }
        let [u, v] = limits.map(left_normal).map(|[x, y]| [y, -x]);
        let depth = 4.0 * self.unit(corner) / (u[0] * v[1] - u[1] * v[0]);
        for [along_u, along_v] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let position = moved(moved(corner, u, along_u * depth), v, along_v * depth);
            self.try_exactly(position);
        }
        limits.into_iter().for_each(|limit| self.try_along(limit, corner));
    }

    /// Tries floats that lie exactly on a limit, to each side of a candidate. A box that just fits a
    /// slanted channel is free only there. Going from an end by a round share rounds nothing, if the
    /// ends are round themselves.
    fn try_along(&mut self, &[a, b]: &Arrow, candidate: Point) {
        let along = minus(b, a);
        if !self.is_better(candidate) || along.contains(&0.0) {
            return;
        }
        let share = 256.0 * self.unit(candidate) / magnitude(along);
        let step = f64::from_bits(share.to_bits() >> 52 << 52);
        let steps = ((candidate[0] - a[0]) / along[0] / step).floor();
        for steps in [steps - 1.0, steps + 2.0] {
            self.try_exactly(moved(a, along, steps * step));
        }
    }

    fn try_exactly(&mut self, position: Point) {
        if self.is_better(position) && self.is_safe(position) {
            (self.best, self.radius) = (Some(position), self.distance(position));
        }
    }

    fn is_safe(&self, position: Point) -> bool {
        let scene = self.scene;
        let is_free = |part: Part| {
            self.may_go_on()
                && scene.solid_around_part(&part, position).is_none()
                && !(part.is_point()
                    && Junction::at(scene, part.at(position).low).is_divided(scene))
        };
        self.body.checked_within(&scene.terrain.limit, position, position).is_ok()
            && Part::all(self.body).all(is_free)
    }
}

/// The sides of the region of positions at which a part with these offsets is on an edge.
fn limits_of(edge: &Arrow, offsets: &Rect, visit: &mut dyn FnMut(Arrow)) {
    let ([a, b], bounds) = (*edge, Rect::around(edge));
    let normal = [a[1] - b[1], b[0] - a[0]];
    let is_point = offsets.low == offsets.high;
    if is_point || (normal[0] != 0.0 && normal[1] != 0.0) {
        for normal in &[normal, [-normal[0], -normal[1]]][..if is_point { 1 } else { 2 }] {
            let corner = offsets.corner_against(*normal);
            visit([minus(a, corner), minus(b, corner)]);
        }
    }
    for side in 0..if is_point { 0 } else { 4 } {
        // One side of the box lies against the edge's outermost end, or against both ends.
        let (axis, other) = (side / 2, 1 - side / 2);
        let (line, offset) = if side % 2 == 0 {
            (bounds.low[axis], offsets.high[axis])
        } else {
            (bounds.high[axis], offsets.low[axis])
        };
        let ends = Rect::around(&[
            if a[axis] == line { a } else { b },
            if b[axis] == line { b } else { a },
        ]);
        let mut limit = [[line - offset; 2]; 2];
        limit[0][other] = ends.low[other] - offsets.high[other];
        limit[1][other] = ends.high[other] - offsets.low[other];
        visit(limit);
    }
}

fn nearest_on(limit: &Arrow, point: Point) -> Point {
    let ([a, b], along) = (*limit, minus(limit[1], limit[0]));
    // Going from the point, and not from a far end, keeps the rounding small.
    let normal = [-along[1], along[0]];
    let foot = if along[0] == 0.0 || along[1] == 0.0 {
        point
    } else {
        let across = crate::exact::determinant(
            (b[0], a[0]),
            (a[1], point[1]),
            (b[1], a[1]),
            (a[0], point[0]),
        );
        moved(point, normal, across / dot(normal, normal))
    };
    [between(foot[0], a[0], b[0]), between(foot[1], a[1], b[1])]
}

fn crossing(first: &Arrow, second: &Arrow) -> Option<Point> {
    match crate::intersect_segments(first[0], first[1], second[0], second[1]) {
        Ok(crate::Intersection::Point { point, .. }) => Some(point),
        _ => None,
    }
}
