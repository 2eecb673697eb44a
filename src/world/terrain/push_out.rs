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

use super::geometry::{Point, Rect, Segment, dot, left_normal, magnitude, minus, moved};
use super::scene::{Edge, EdgeKind, Scene};
use super::store::SweptArea;
use super::sweep::{Junction, NUDGES, Part};
use crate::domain::{SMALLEST, between, flush, max, min};
use crate::vector::with;
use crate::world::World;
use crate::{Body, Face};

/// The nearest safe position within `reach` of one that is in a solid.
pub(super) fn nearest(scene: &Scene, body: &Body<2>, start: Point, reach: f64) -> Option<Point> {
    let size = Part::all(body).fold(0.0, |most, part| max(most, part.0.magnitude()));
    let tile = scene.terrain.tile_size().map_or(0.0, magnitude);
    // No free position is farther than the far side of everything.
    let everything = match scene.asked {
        None => scene.terrain.bounds().union(&Rect::at(start)),
        Some(_) => Rect::at([0.0; 2]).grown(scene.terrain.limit),
    };
    let reach = min(reach, 2.0 * (magnitude(minus(everything.high, everything.low)) + size));
    let mut search = NearestSearch { scene, body, start, size, radius: 0.0, best: None };

    // The cost grows with the area searched, so the search starts small and widens.
    let mut radius = max(max(size, tile) / 8.0, reach / 1e12);
    loop {
        search.radius = min(radius, reach);
        search.try_limits();
        if search.best.is_some() || radius >= reach || scene.has_given_up() {
            return search.best;
        }
        radius *= 2.0;
    }
}

struct NearestSearch<'a> {
    scene: &'a Scene<'a>,
    body: &'a Body<'a, 2>,
    start: Point,
    /// The largest magnitude of the body's offsets.
    size: f64,
    /// The distance of the best position so far, or how far to look.
    radius: f64,
    best: Option<Point>,
}

impl NearestSearch<'_> {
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

    fn try_limits(&mut self) {
        let limits = self.limits_in(&self.circle()).into_iter();
        let with_nearest = |limit| (limit, nearest_on(&limit, self.start));
        let limits: Vec<_> = limits.map(with_nearest).collect();
        // The nearest points come first, since a free one shrinks the search for all the rest.
        let order = sorted_places(limits.iter().map(|(_, at)| [self.distance(*at), 0.0]));
        let limits: Vec<_> = order.iter().map(|&place| limits[place]).collect();
        for (limit, nearest) in &limits {
            self.try_near(*nearest);
            self.try_along(limit, *nearest);
        }
        let count = limits.partition_point(|(_, nearest)| self.distance(*nearest) <= self.radius);
        let bounds: Vec<_> = limits[..count]
            .iter()
            .map(|(limit, nearest)| Rect::around(limit).grown([8.0 * self.unit(*nearest); 2]))
            .collect();
        let from_left = sorted_places(bounds.iter().map(|bounds| bounds.low));
        for (place, &index) in from_left.iter().enumerate() {
            let limit = &limits[index].0;
            limit.iter().for_each(|&end| self.try_near(end));
            // Only limits whose spans of x overlap can cross.
            let beside = from_left[place + 1..]
                .iter()
                .take_while(|&&other| bounds[other].low[0] <= bounds[index].high[0]);
            for &other in beside.take_while(|_| self.scene.spend_one()) {
                if bounds[index].meets(&bounds[other])
                    && let Some(point) = crossing(limit, &limits[other].0)
                {
                    self.try_corner(point, [limit, &limits[other].0]);
                }
            }
        }
    }

    /// The limits that may meet a box of positions.
    fn limits_in(&self, area: &Rect) -> Vec<Segment> {
        let (mut limits, mut edges) = (Vec::new(), Vec::new());
        for Part(offsets) in Part::all(self.body) {
            let covered = Rect {
                low: moved(area.low, offsets.low, 1.0),
                high: moved(area.high, offsets.high, 1.0),
            };
            let swept = SweptArea::over(
                covered.intersection(&Rect::at([0.0; 2]).grown(self.scene.terrain.limit)),
            );
            edges.clear();
            self.scene.edges_near(&swept, &mut |edge| {
                edges.extend(edge.one_way().is_none().then_some(*edge))
            });
            limits_of(&edges, &offsets, &mut |limit| {
                limits.extend(Rect::around(&limit).meets(area).then_some(limit))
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

    /// Whether a box is so deep in a solid at a position that no float beside it can be free.
    fn is_hopeless(&self, position: Point) -> bool {
        let Body::Box { min, max } = *self.body else { return self.scene.has_given_up() };
        let core = Rect { low: min, high: max }.grown([-32.0 * self.unit(position); 2]);
        let has_core = core.low[0] < core.high[0] && core.low[1] < core.high[1];
        self.scene.has_given_up()
            || (has_core && self.scene.owner_around_part(&Part(core), position).is_some())
    }

    /// Tries a candidate, and then the floats around it.
    fn try_near(&mut self, candidate: Point) {
        if !self.is_better(candidate) || self.is_hopeless(candidate) {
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
    fn try_corner(&mut self, corner: Point, limits: [&Segment; 2]) {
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
    fn try_along(&mut self, &[a, b]: &Segment, candidate: Point) {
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
            scene.owner_around_part(&part, position).is_none()
                && !(part.is_point()
                    && Junction::at(scene, part.at(position).low).is_divided(scene))
        };
        self.body.fits_domain(&scene.terrain.limit, position) && Part::all(self.body).all(is_free)
    }
}

/// The limits that some edges set for a part with these offsets, less those that can border on no
/// free position.
fn limits_of(edges: &[Edge], offsets: &Rect, visit: &mut dyn FnMut(Segment)) {
    let is_point = offsets.low == offsets.high;
    for edge in edges {
        let [a, b] = edge.ends;
        let outward = [a[1] - b[1], b[0] - a[0]];
        // A polygon is solid behind its edge. A box that meets a level edge can lie anywhere along it.
        let has_back = edge.kind == EdgeKind::Line && !is_point;
        for normal in [outward, outward.map(|x| -x)].into_iter().take(1 + usize::from(has_back)) {
            let corner = offsets.corner_against(normal);
            visit(match normal.iter().position(|&x| x == 0.0) {
                Some(along) => side_limit(Rect::around(&edge.ends), offsets, along, corner),
                None => [minus(a, corner), minus(b, corner)],
            });
        }
    }
    if is_point {
        return;
    }
    // A side of the box can lie against a vertex only if no edge leads from there into the box.
    let rays: Vec<Segment> =
        edges.iter().flat_map(|edge| [edge.ends, edge.reversed().ends]).collect();
    let order = sorted_places(rays.iter().map(|ray| ray[0]));
    let rays: Vec<_> = order.iter().map(|&place| rays[place]).collect();
    for rays in rays.chunk_by(|a, b| a[0] == b[0]) {
        for face in [Face::NegX, Face::PosX, Face::NegY, Face::PosY] {
            if rays.iter().all(|&[vertex, end]| dot(minus(end, vertex), face.normal()) <= 0.0) {
                let corner = offsets.corner_against(face.normal());
                visit(side_limit(Rect::at(rays[0][0]), offsets, 1 - face.axis(), corner));
            }
        }
    }
}

/// The positions at which the box's side through `corner` lies against `span`, which runs `along` it.
fn side_limit(span: Rect, offsets: &Rect, along: usize, corner: Point) -> Segment {
    let touching = minus(span.low, corner);
    [span.low[along] - offsets.high[along], span.high[along] - offsets.low[along]]
        .map(|x| with(touching, along, x))
}

fn nearest_on(limit: &Segment, point: Point) -> Point {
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

fn crossing(first: &Segment, second: &Segment) -> Option<Point> {
    match crate::intersect_segments(first[0], first[1], second[0], second[1]) {
        Ok(crate::Intersection::Point { point, .. }) => Some(point),
        _ => None,
    }
}

/// The places of some keys, from the least key up. Equal keys keep their order.
fn sorted_places(keys: impl Iterator<Item = Point>) -> Vec<usize> {
    let mut keyed: Vec<_> = keys.zip(0..).collect();
    keyed.sort_unstable_by(in_order);
    keyed.into_iter().map(|(_, place)| place).collect()
}

fn in_order(a: &(Point, usize), b: &(Point, usize)) -> std::cmp::Ordering {
    a.partial_cmp(b).expect("coordinates are numbers")
}
