//! Where two line segments meet.
//!
//! With `a(t) = a0 + t(a1 − a0)`, the signed area of `b0, b1, a(t)` is linear in `t`. If it is
//! `side0` at `a0` and `side1` at `a1`, then `a` meets the line of `b` at
//!
//! ```text
//! t = side0 / (side0 − side1)
//! ```
//!
//! The four areas' exact signs decide the kind of meeting. The point is computed afterwards.

mod fast;

use crate::Error;
use crate::domain::{LARGEST, between, checked, max, min};
use crate::exact::{determinant, determinant_sign};
use crate::tally::Shortcut;

type Point = [f64; 2];
type Pair = (f64, f64);
pub(crate) type Segment = [Point; 2];

/// How two closed segments meet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Intersection {
    /// They share no point.
    #[non_exhaustive]
    None {
        /// Whether their directions are parallel. A zero-length segment is parallel to everything.
        parallel: bool,
    },
    /// They share exactly one point.
    #[non_exhaustive]
    Point {
        /// `a0 + t(a1 − a0)`, which is also `b0 + s(b1 − b0)`. An endpoint comes back bit for bit.
        point: [f64; 2],
        /// The point's parameter on the first segment.
        t: f64,
        /// The point's parameter on the second segment.
        s: f64,
        /// Whether the point is an end of neither segment.
        proper: bool,
    },
    /// They are collinear and share a stretch.
    #[non_exhaustive]
    Overlap {
        /// The end of the stretch that is nearer to `a0`.
        from: [f64; 2],
        /// The end of the stretch that is nearer to `a1`.
        to: [f64; 2],
    },
}

/// Intersects the closed segments `a0 → a1` and `b0 → b1`. Touching counts.
///
/// ```
/// use gridsweep::{Intersection, intersect_segments};
///
/// let crossing = intersect_segments([0.0, 0.0], [4.0, 4.0], [0.0, 2.0], [2.0, 0.0])?;
/// assert!(matches!(crossing, Intersection::Point { point: [1.0, 1.0], t: 0.25, proper: true, .. }));
///
/// let touching = intersect_segments([0.0, 0.0], [4.0, 0.0], [1.0, 0.0], [1.0, 5.0])?;
/// assert!(matches!(touching, Intersection::Point { s: 0.0, proper: false, .. }));
///
/// let overlapping = intersect_segments([0.0, 0.0], [4.0, 0.0], [9.0, 0.0], [3.0, 0.0])?;
/// assert!(matches!(overlapping, Intersection::Overlap { from: [3.0, 0.0], to: [4.0, 0.0], .. }));
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// A coordinate that is not finite, or has a magnitude above 1e100.
#[inline(always)]
pub fn intersect_segments(
    a0: [f64; 2],
    a1: [f64; 2],
    b0: [f64; 2],
    b1: [f64; 2],
) -> Result<Intersection, Error> {
    if fast::is_miss([a0, a1], [b0, b1]) {
        Shortcut::SegmentMiss.count_if(true);
        return Ok(Intersection::None { parallel: false });
    }
    // The points are passed as tuples, which travel in registers. Arrays would be copied to memory
    // before the test above, and so slow down every miss.
    other_answer(a0.into(), a1.into(), b0.into(), b1.into())
}

#[inline(never)]
fn other_answer(a0: Pair, a1: Pair, b0: Pair, b1: Pair) -> Result<Intersection, Error> {
    let crossing = fast::crossing([a0.into(), a1.into()], [b0.into(), b1.into()]);
    Shortcut::SegmentCrossing.count_if(crossing.is_some());
    match crossing {
        Some(answer) => Ok(answer),
        None => exact_answer(a0, a1, b0, b1),
    }
}

#[inline]
pub(crate) fn checked_segments(a: Segment, b: Segment) -> Result<(Segment, Segment), Error> {
    let check = |name, point| checked(name, point, &[LARGEST; 2]);
    Ok(([check("a0", a[0])?, check("a1", a[1])?], [check("b0", b[0])?, check("b1", b[1])?]))
}

#[inline(always)]
fn each_axis(coordinate: impl Fn(usize) -> f64) -> Point {
    [coordinate(0), coordinate(1)]
}

#[inline(always)]
fn in_both_boxes(a: Segment, b: Segment, point: Point) -> Point {
    each_axis(|k| {
        let low = max(min(a[0][k], a[1][k]), min(b[0][k], b[1][k]));
        let high = min(max(a[0][k], a[1][k]), max(b[0][k], b[1][k]));
        min(max(point[k], low), high) + 0.0
    })
}

/// Returns the point and the parameter at which a segment is crossed. `u` and `v` are the signed
/// areas that its two ends make with the other segment.
fn crossed_at([start, end]: Segment, [u, v]: [f64; 2]) -> (Point, f64) {
    // Each end is weighted by the other end's area, a formula that treats both ends alike. The
    // areas are scaled to at most 1 first, because an area times a coordinate could underflow.
    let [before, after] = [u, v].map(|area| area.abs() / max(u.abs(), v.abs()));
    let point = each_axis(|k| (start[k] * after + end[k] * before) / (before + after));
    (point, before / (before + after))
}

/// Twice the signed area of the triangle that `point` makes with the segment.
#[inline(always)]
pub(crate) fn side([from, to]: Segment, point: Point) -> f64 {
    determinant((to[0], from[0]), (point[1], from[1]), (to[1], from[1]), (point[0], from[0]))
}

#[inline(never)]
pub(crate) fn exact_answer(a0: Pair, a1: Pair, b0: Pair, b1: Pair) -> Result<Intersection, Error> {
    let (a, b) = checked_segments([a0.into(), a1.into()], [b0.into(), b1.into()])?;
    // The other segment's ends are sorted, because the last bit of an area could depend on their
    // order.
    let sides = |ends: Segment, other: Segment| ends.map(|end| side(sorted(other), end));
    let (a_sides, b_sides) = (sides(a, b), sides(b, a));
    let straddles = |[u, v]: [f64; 2]| min(u, v) < 0.0 && max(u, v) > 0.0;
    if !(straddles(a_sides) && straddles(b_sides)) {
        return Ok(touch_or_miss(a, b));
    }
    let ((on_a, t), (on_b, s)) = (crossed_at(a, a_sides), crossed_at(b, b_sides));
    let point = in_both_boxes(a, b, each_axis(|k| (on_a[k] + on_b[k]) / 2.0));
    Ok(Intersection::Point { point, t, s, proper: true })
}

#[inline(always)]
fn precedes(p: Point, q: Point) -> bool {
    (p[0] < q[0]) | ((p[0] == q[0]) & (p[1] < q[1]))
}

fn sorted([from, to]: Segment) -> Segment {
    if precedes(to, from) { [to, from] } else { [from, to] }
}

/// Segments that do not cross properly can only share endpoints, or the stretch between two.
fn touch_or_miss(a: Segment, b: Segment) -> Intersection {
    let mut shared = [(a[0], b), (a[1], b), (b[0], a), (b[1], a)]
        .into_iter()
        .filter_map(|(end, other)| holds(other, end).then_some(end));
    let Some(point) = shared.next() else {
        let [da, db] = [a, b].map(|[from, to]| [(to[0], from[0]), (to[1], from[1])]);
        return Intersection::None {
            parallel: determinant_sign(da[0], db[1], da[1], db[0]).is_eq(),
        };
    };
    // At most two different endpoints are shared, because the shared stretch ends at the first
    // endpoint on either side.
    match shared.find(|other| *other != point) {
        None => Intersection::Point {
            point,
            t: parameter_on(a, point),
            s: parameter_on(b, point),
            proper: false,
        },
        Some(other) if precedes(point, other) == precedes(a[0], a[1]) => {
            Intersection::Overlap { from: point, to: other }
        }
        Some(other) => Intersection::Overlap { from: other, to: point },
    }
}

fn holds(segment: Segment, point: Point) -> bool {
    let [from, to] = segment;
    (0..2).all(|axis| between(point[axis], from[axis], to[axis]) == point[axis])
        && side(segment, point) == 0.0
}

/// The parameter of a point that lies on the segment.
fn parameter_on([from, to]: Segment, point: Point) -> f64 {
    let axis = usize::from(from[0] == to[0]);
    if from == to { 0.0 } else { ((point[axis] - from[axis]) / (to[axis] - from[axis])).abs() }
}
