//! Exact geometry in the plane. Nothing here knows of tiles or bodies.
//!
//! "Left" and "anticlockwise" are meant with y pointing up. On a y-down screen they are mirrored,
//! which changes no answer.

mod rect;
mod spot;
mod time;

pub(crate) use rect::Rect;
pub(crate) use spot::Spot;
pub(crate) use time::Time;

use crate::exact::determinant_sign;
pub(crate) use crate::vector::{dot, magnitude, minus, moved};

pub(crate) type Point = [f64; 2];

/// The direction from the first point to the second, kept unevaluated so that it is exact.
pub(crate) type Segment = [Point; 2];

/// -1, 0 or 1.
pub(crate) type Sign = i8;

#[inline(always)]
pub(crate) fn sign(x: f64) -> Sign {
    Sign::from(x > 0.0) - Sign::from(x < 0.0)
}

/// The sign of the cross product `u × v`: 1 if `v` points to the left of `u`, 0 if they are parallel.
pub(crate) fn turn(u: &Segment, v: &Segment) -> Sign {
    let along = |ends: &Segment, axis: usize| (ends[1][axis], ends[0][axis]);
    determinant_sign(along(u, 0), along(v, 1), along(u, 1), along(v, 0)) as Sign
}

/// 1 if `point` is to the left of the line, -1 if it is to the right, and 0 if it is on it.
#[inline]
pub(crate) fn side([a, b]: &Segment, point: Point) -> Sign {
    determinant_sign((b[0], a[0]), (point[1], a[1]), (b[1], a[1]), (point[0], a[0])) as Sign
}

/// The signs of a segment's two components. Parallel segments point the same way if these are equal.
#[inline(always)]
pub(crate) fn heading([a, b]: &Segment) -> [Sign; 2] {
    [sign(b[0] - a[0]), sign(b[1] - a[1])]
}

/// Whether `point` lies on a segment, whose ends count.
#[inline]
pub(crate) fn lies_on(segment: &Segment, point: Point) -> bool {
    Rect::around(segment).holds(point) && side(segment, point) == 0
}

/// The unit vector that points to a segment's left. It is rounded, so no collision depends on it.
#[inline]
pub(crate) fn left_normal([a, b]: &Segment) -> Point {
    let normal = [a[1] - b[1], b[0] - a[0]];
    let length = dot(normal, normal).sqrt();
    [normal[0] / length + 0.0, normal[1] / length + 0.0]
}
