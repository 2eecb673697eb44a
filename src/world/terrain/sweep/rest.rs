//! Turning an exact time into a float position that is safe to start from.
//!
//! The true contact is rarely a float, and half of the floats around it are in the wall. So
//! positions near it are tried, the nearest first, and each is checked exactly.
//!
//! A position is safe if, for every edge nearby, some gap is open both there and at the contact.
//! That gap stays open on the straight way between the two, so the body could have gone that way.

use super::gaps::{Gap, GapSet, Gaps, LEFT_OF_EDGE};
use super::junction::{BOTH, LEFT, RIGHT, Sides, side_bit};
use super::{Impact, Junction, Part, PointStop, stop_of};
use crate::Body;
use crate::body::position_touching;
use crate::domain::{SMALLEST, between, max};
use crate::motion::Motion;
use crate::terrain::geometry::{Point, Rect, Segment, Time, magnitude, minus, moved, sign};
use crate::terrain::scene::{Edge, Scene};
use crate::terrain::store::SweptArea;
use crate::world::grid::sweep::members;

/// How far back along the path to try, in roundings of the largest coordinate. 2,048 is the last
/// that is within the tolerance, and the rest are for a contact deep in a sliver.
const RETREATS: [f64; 9] = [0.0, 2.0, 16.0, 128.0, 2048.0, 1e6, 1e9, 1e12, 1e14];

/// Steps off the path, for one that runs along a surface.
pub(crate) const NUDGES: [Point; 8] = [
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, 0.0],
    [1.0, 0.0],
    [-1.0, -1.0],
    [1.0, -1.0],
    [-1.0, 1.0],
    [1.0, 1.0],
];

/// The positions along a path, back from its hit or else from its end.
pub(crate) struct Retreat {
    from: Point,
    back: Point,
    /// The rounded contact. Against a face it is flush, as on a grid.
    aim: Point,
    travelled: f64,
    /// One rounding of the largest coordinate.
    unit: f64,
    is_slanted: bool,
}

impl Retreat {
    /// `offsets` is the largest magnitude among the body's.
    #[inline(always)]
    pub fn new([from, to]: Segment, offsets: f64, hit: Option<&Impact>) -> Self {
        let mut aim = to;
        if let Some(hit) = hit {
            let motion = |axis: usize| Motion { from: from[axis], to: to[axis] };
            aim = [motion(0).at(hit.time.rounded), motion(1).at(hit.time.rounded)];
            if let Some(face) = hit.face.filter(|_| !hit.time.is_start()) {
                let (line, offset) = Gaps::to(&hit.edge.ends).across(face as Gap, &hit.part.0);
                let (axis, touching) = (face.axis(), position_touching(line, offset, -face.sign()));
                aim[axis] = between(touching, from[axis], to[axis]);
            }
        }
        let largest = max(max(magnitude(from), magnitude(to)), offsets);
        Self {
            from,
            back: minus(from, to),
            aim,
            travelled: magnitude(minus(aim, from)),
            unit: max(f64::EPSILON * largest, 2.0 * SMALLEST),
            is_slanted: hit.is_some_and(|hit| hit.face.is_none()),
        }
    }

    #[inline(always)]
    fn by(&self, units: f64) -> Point {
        match units * self.unit {
            0.0 => self.aim,
            distance if distance >= self.travelled => self.from,
            distance => moved(self.aim, self.back, distance / magnitude(self.back)),
        }
    }

    /// The first safe one of the nearest three, which nearly always has the answer.
    #[inline(always)]
    pub fn nearest(&self, is_safe: impl Fn(Point) -> bool) -> Option<Point> {
        // A body that rests within rounding of a slope stays exactly where it is.
        let least = if self.is_slanted && self.travelled <= 4.0 * self.unit { 2 } else { 0 };
        for &units in &[0.0, 1.0, 4.0][least..] {
            let position = self.by(units);
            if is_safe(position) {
                return Some(position);
            }
        }
        None
    }
}

/// A sweep that ends in a hit, or else at `to`.
pub(super) struct Travel<'a> {
    pub scene: &'a Scene<'a>,
    pub body: &'a Body<'a, 2>,
    pub from: Point,
    pub to: Point,
    pub hit: Option<&'a Impact>,
    /// For a lone point, the sides of the path that it could be on just before it stopped.
    pub sides: Option<Sides>,
}

impl Travel<'_> {
    fn time(&self) -> &Time {
        self.hit.map_or(&Time::END, |hit| &hit.time)
    }

    #[inline]
    pub fn resting_place(&self) -> Point {
        let is_box = matches!(self.body, Body::Box { .. });
        if is_box && self.time().is_start() { self.from } else { self.search() }
    }

    fn search(&self) -> Point {
        let offsets = Part::all(self.body).fold(0.0, |most, part| max(most, part.0.magnitude()));
        let retreat = Retreat::new([self.from, self.to], offsets, self.hit);
        if let Some(position) = retreat.nearest(|position| self.is_safe(position)) {
            return position;
        }
        for units in RETREATS {
            let (base, unit) = (retreat.by(units), retreat.unit);
            for attempt in 0..=2 * NUDGES.len() {
                let size = [0.0, 1.0, 3.0][attempt.div_ceil(NUDGES.len())];
                let position = moved(base, NUDGES[(attempt + 7) % NUDGES.len()], size * unit);
                if self.is_safe(position) {
                    return position;
                }
            }
        }
        self.from
    }

    fn is_safe(&self, position: Point) -> bool {
        let limit = self.scene.terrain.limit;
        let domain = Rect { low: [-limit[0], -limit[1]], high: limit };
        let is_behind =
            |hit: &Impact| hit.face.is_none() && position != self.from && hit.side_at(position) < 0;
        domain.holds(position)
            && !self.hit.is_some_and(is_behind)
            && Part::all(self.body).all(|part| {
                let there = part.at(position);
                domain.covers(&there) && self.is_safe_for(part, &there)
            })
    }

    fn is_safe_for(&self, part: Part, there: &Rect) -> bool {
        let (from, to) = (part.at(self.from), part.at(self.to));
        let way = Way { from, to, time: self.time(), there: *there };
        if !part.is_point() {
            return *there == from || way.is_free(self.scene, None).is_some();
        }
        let sweep = |end: &Rect, until| stop_of(self.scene, &[from.low, end.low], until, 1);
        let may_touch = if *there == from || from == to || way.time.is_start() {
            // The point has not left its start, so a sweep from there shows whether it can get here.
            let is_clear =
                *there == from || matches!(sweep(there, &Time::END), PointStop::Arrived { .. });
            is_clear.then_some(true)
        } else {
            let sides = self.sides.unwrap_or_else(|| sweep(&to, way.time).sides());
            let on = |side| (sides & side != 0).then(|| way.is_free(self.scene, Some(side)))?;
            on(LEFT).or_else(|| on(RIGHT))
        };
        may_touch
            .is_some_and(|may| !may || !Junction::at(self.scene, there.low).is_divided(self.scene))
    }
}

/// The short way from where a part is at `time` of its sweep to the place `there`.
struct Way<'a> {
    from: Rect,
    to: Rect,
    time: &'a Time,
    there: Rect,
}

impl Way<'_> {
    /// `None` if some edge may be in the way. Otherwise, whether `there` may lie on an edge.
    ///
    /// A point has no width to keep it out of a pinch. So it sets out just before `time`, and infinitely close
    /// to its path on the given `side`, where it lies on no edge.
    fn is_free(&self, scene: &Scene, side: Option<Sides>) -> Option<bool> {
        let contact = SweptArea::new(&self.from, &self.to).place_at(self.time.rounded);
        let swept = SweptArea::over(contact.union(&self.there));
        let (mut is_free, mut may_touch) = (true, false);
        scene.edges_near(&swept, &mut |edge| match self.clears(edge, side) {
            Some(touches) => may_touch |= touches,
            None => {
                is_free = false;
                swept.close();
            }
        });
        is_free.then_some(may_touch)
    }

    /// [`Self::is_free`] for one edge.
    fn clears(&self, edge: &Edge, side: Option<Sides>) -> Option<bool> {
        let gaps = Gaps::to(&edge.ends);
        let open = gaps.open_at(&self.there);
        let Some(way) = edge.one_way() else {
            let gap = members(open).find(|&gap| self.is_open_at_contact(&gaps, gap, side))?;
            return Some(side.is_some() && gaps.width(gap, &self.there) == 0);
        };
        // A part that was in front of a one-way edge must stay in front. Any other is free to move.
        let own: GapSet = if gaps.is_slanted() { 1 << LEFT_OF_EDGE } else { 0 };
        let side = side.map(|_| BOTH);
        let was_open = |set| members(set).any(|gap| self.is_open_at_contact(&gaps, gap, side));
        let front = own | 1 << way as usize;
        (was_open(front & open) || !was_open(front)).then_some(false)
    }

    fn is_open_at_contact(&self, gaps: &Gaps, gap: Gap, side: Option<Sides>) -> bool {
        let (before, after) = (gaps.width(gap, &self.from), gaps.width(gap, &self.to));
        let zero = || gaps.zero(gap, &self.from, &self.to).compare(self.time);
        match (before, after, side) {
            (0, 0, Some(side)) => {
                let (motion, normal) = (minus(self.to.low, self.from.low), gaps.normal(gap));
                let hand = sign(motion[0]) * sign(normal[1]) - sign(motion[1]) * sign(normal[0]);
                side & side_bit(hand.signum()) != 0
            }
            (0.., 0.., _) => true,
            (0.., _, _) => zero().is_ge(),
            (_, 0.., None) => zero().is_le(),
            (_, 1.., _) => zero().is_lt(),
            _ => false,
        }
    }
}
