//! Vectors are arrays. glam, nalgebra and mint all convert to and from those, so gridsweep depends
//! on none of them and works with every version.

use std::array::from_fn;

use crate::domain::{flush, max};

/// A vector's coordinates as `f64`, which loses nothing.
///
/// The methods of [`Queries`](crate::Queries) do this themselves. It is for the calls that take
/// only arrays, such as [`intersect_segments`](crate::intersect_segments).
#[inline(always)]
pub fn to_array<S: Into<f64>, const D: usize>(vector: impl Into<[S; D]>) -> [f64; D] {
    vector.into().map(S::into)
}

/// A position or normal as the caller's kind of vector, in `f32` or `f64`.
///
/// ```
/// use glam::Vec2;
/// use gridsweep::{Face, to_vector};
///
/// let normal: Vec2 = to_vector(Face::NegY.normal());
/// assert_eq!(normal, Vec2::NEG_Y);
/// ```
#[inline(always)]
pub fn to_vector<V: From<[S; D]>, S: Float, const D: usize>(array: [f64; D]) -> V {
    array.map(S::nearest).into()
}

/// `f32` or `f64`.
pub trait Float {
    fn nearest(x: f64) -> Self;
}

impl Float for f32 {
    #[inline(always)]
    fn nearest(x: f64) -> Self {
        x as f32
    }
}

impl Float for f64 {
    #[inline(always)]
    fn nearest(x: f64) -> Self {
        x
    }
}

#[inline(always)]
pub(crate) fn dot<const D: usize>(u: [f64; D], v: [f64; D]) -> f64 {
    (1..D).fold(u[0] * v[0], |sum, axis| sum + u[axis] * v[axis])
}

#[inline(always)]
pub(crate) fn minus<const D: usize>(p: [f64; D], q: [f64; D]) -> [f64; D] {
    from_fn(|axis| p[axis] - q[axis])
}

#[inline(always)]
pub(crate) fn length<const D: usize>(vector: [f64; D]) -> f64 {
    dot(vector, vector).sqrt()
}

/// The largest of the coordinates' magnitudes.
#[inline(always)]
pub(crate) fn magnitude<const D: usize>(point: [f64; D]) -> f64 {
    (1..D).fold(point[0].abs(), |largest, axis| max(largest, point[axis].abs()))
}

/// `point + amount · direction`, rounded to a point that queries accept.
#[inline(always)]
pub(crate) fn moved<const D: usize>(point: [f64; D], direction: [f64; D], amount: f64) -> [f64; D] {
    from_fn(|axis| flush(point[axis] + amount * direction[axis]))
}

/// `point` with another coordinate on one axis.
#[inline(always)]
pub(crate) fn with<const D: usize>(mut point: [f64; D], axis: usize, coordinate: f64) -> [f64; D] {
    point[axis] = coordinate;
    point
}

/// The same point with more or fewer axes. New ones are 0.
#[inline(always)]
pub(crate) fn resized<const D: usize, const E: usize>(point: [f64; D]) -> [f64; E] {
    from_fn(|axis| point.get(axis).copied().unwrap_or(0.0))
}
