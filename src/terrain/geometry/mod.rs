//! Exact geometry in the plane. Nothing here knows of tiles or bodies.
//!
//! "Left" and "anticlockwise" are meant with y pointing up. On a y-down screen they are mirrored,
//! which changes no answer.

mod products;
mod rect;
mod spot;
mod time;

pub(super) use rect::Rect;
pub(super) use spot::Spot;
pub(super) use time::Time;

use crate::exact::determinant_sign;

pub(super) type Point = [f64; 2];

/// The direction from the first point to the second, kept unevaluated so that it is exact.
pub(super) type Arrow = [Point; 2];

/// -1, 0 or 1.
pub(super) type Sign = i8;

#[inline(always)]
pub(super) fn sign(x: f64) -> Sign {
    Sign::from(x > 0.0) - Sign::from(x < 0.0)
}

/// The sign of the cross product `u × v`: 1 if `v` points to the left of `u`, 0 if they are parallel.
pub(super) fn turn(u: &Arrow, v: &Arrow) -> Sign {
    let along = |arrow: &Arrow, axis: usize| (arrow[1][axis], arrow[0][axis]);
    determinant_sign(along(u, 0), along(v, 1), along(u, 1), along(v, 0)) as Sign
}

/// 1 if `point` is to the left of the line, -1 if it is to the right, and 0 if it is on it.
#[inline]
pub(super) fn side([a, b]: &Arrow, point: Point) -> Sign {
    determinant_sign((b[0], a[0]), (point[1], a[1]), (b[1], a[1]), (point[0], a[0])) as Sign
}

/// The signs of an arrow's two components. Parallel arrows point the same way if these are equal.
#[inline(always)]
pub(super) fn heading([a, b]: &Arrow) -> [Sign; 2] {
    [sign(b[0] - a[0]), sign(b[1] - a[1])]
}

/// Whether `point` lies on a segment, whose ends count.
#[inline]
pub(super) fn lies_on(segment: &Arrow, point: Point) -> bool {
    Rect::around(segment).holds(point) && side(segment, point) == 0
}

/// The unit vector that points to an arrow's left. It is rounded, so no collision depends on it.
#[inline]
pub(super) fn left_normal([a, b]: &Arrow) -> Point {
    let normal = [a[1] - b[1], b[0] - a[0]];
    let length = dot(normal, normal).sqrt();
    [normal[0] / length + 0.0, normal[1] / length + 0.0]
}

#[inline(always)]
pub(super) fn dot(u: Point, v: Point) -> f64 {
    u[0] * v[0] + u[1] * v[1]
}

#[inline(always)]
pub(super) fn minus(p: Point, q: Point) -> Point {
    [p[0] - q[0], p[1] - q[1]]
}

/// `point + amount · direction`, rounded to a point that queries accept.
#[inline(always)]
pub(super) fn moved(point: Point, direction: Point, amount: f64) -> Point {
    use crate::domain::flush;
    [flush(point[0] + amount * direction[0]), flush(point[1] + amount * direction[1])]
}

/// The larger of the two coordinates' magnitudes.
#[inline(always)]
pub(super) fn magnitude(point: Point) -> f64 {
    crate::domain::max(point[0].abs(), point[1].abs())
}
