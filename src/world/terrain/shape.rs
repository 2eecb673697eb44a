//! The shapes that a terrain is made of, as the caller gives them.

use super::geometry::Point;
use crate::vector::with;
use crate::{Face, to_array};

/// A solid polygon or a line without thickness, or in 3D a box.
///
/// ```
/// use gridsweep::Face;
/// use gridsweep::terrain::Shape;
///
/// let slope = Shape::polygon([[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]);
/// let platform = Shape::line([[0.0, 0.0], [1.0, 0.0]]).one_way(Face::NegY);
/// let water = Shape::polygon([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]).layers(2);
/// let slab = Shape::boxed([0.0, 0.0, 0.0], [1.0, 0.5, 1.0]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: crate::serial::Serial"))]
#[non_exhaustive]
#[must_use]
pub struct Shape<const D: usize = 2> {
    /// The vertices, in order. In 3D they are the lowest and the highest corner.
    pub vertices: Vec<[f64; D]>,
    /// True for a polygon or a box, and false for a line.
    pub closed: bool,
    /// The way that the stopping side looks, if the shape stops only what comes from there.
    pub one_way: Option<Face>,
    /// The layers that the shape is on, one bit each.
    pub layers: u32,
}

impl Shape {
    /// A polygon of either winding. It may be concave and may touch itself, but not cross itself.
    pub fn polygon(vertices: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self { closed: true, ..Self::line(vertices) }
    }

    /// A chain of segments.
    pub fn line(vertices: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        let vertices = vertices.into_iter().map(Into::into).collect();
        Self { vertices, closed: false, one_way: None, layers: 1 }
    }
}

impl<const D: usize> Shape<D> {
    /// A box from its lowest to its highest corner. In 3D it may reach one tile beyond its cell.
    pub fn boxed<V: Into<[S; D]>, S: Into<f64>>(min: V, max: V) -> Self {
        let (min, max) = (to_array(min), to_array(max));
        // A box that is inside out stays two vertices, which no terrain accepts as a polygon.
        let vertices = match D == 2 && (0..D).all(|axis| min[axis] < max[axis]) {
            true => vec![min, with(min, 0, max[0]), max, with(max, 0, min[0])],
            false => vec![min, max],
        };
        Self { vertices, closed: true, one_way: None, layers: 1 }
    }

    /// Sets [`one_way`](field@Self::one_way).
    pub fn one_way(self, face: Face) -> Self {
        Self { one_way: Some(face), ..self }
    }

    /// Sets [`layers`](field@Self::layers), which is 1 by default.
    pub fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }
}

/// Why a shape was refused. The message goes on from the shape's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeFault {
    /// A coordinate is NaN, infinite or above 1e100.
    #[error("has a coordinate that is NaN, infinite or above 1e100")]
    Coordinate,
    /// There are more than 2²⁰ vertices.
    #[error("has more than 2^20 vertices")]
    TooManyVertices,
    /// A tile's shape reaches more than 16 tiles beyond its cell.
    #[error("reaches more than 16 tiles beyond its cell")]
    ReachesTooFar,
    /// A line has fewer than two different vertices.
    #[error("has no length")]
    NoLength,
    /// A polygon encloses nothing.
    #[error("has no area")]
    NoArea,
    /// A polygon crosses itself.
    #[error("crosses itself")]
    CrossesItself,
    /// So many of a polygon's edges lie side by side that checking them would take too long.
    #[error("has too many long edges side by side to be checked for crossings")]
    TooTangled,
    /// `one_way` names the z axis.
    #[error("must have a face of the x or y axis as `one_way`")]
    OneWayAxis,
    /// A 3D box is inside out, or thinner than a millionth of a tile.
    #[error("must have `max` at least 1e-6 above `min` on every axis")]
    FlatBox,
    /// A 3D box reaches more than one tile beyond its cell.
    #[error("reaches more than one tile beyond its cell")]
    BoxReachesTooFar,
}
