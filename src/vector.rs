//! Other crates' vectors. glam, nalgebra and mint all convert to and from arrays, so gridsweep
//! depends on none of them and works with every version.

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
/// Rounding a position to `f32` can move it a hair into a wall. Give the next move a
/// [`recover`](field@crate::MoveOptions::recover) distance to undo that.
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
