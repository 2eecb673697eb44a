//! A body's shape: checking it, and passing queries on to the code for its form.

use std::array::from_fn;

use super::boxed::Extent;
use super::points;
use crate::domain::{LARGEST, checked, flush};
use crate::solids::{AnySolids, Solids};
use crate::{Error, Sweep, to_array};

const MOST_POINTS: usize = 4096;

/// A shape that moves without turning. Each part lies at the `f64` sum `position + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: serde::Serialize"))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Body<'a, const D: usize> {
    /// From 1 to 4,096 offsets, each swept as a point. Solids can pass between them.
    Points(&'a [[f64; D]]),
    /// A box of positive size. It may touch solids, and never overlaps one.
    Box {
        /// The offset of its lowest corner.
        min: [f64; D],
        /// The offset of its highest corner.
        max: [f64; D],
    },
}

/// Where one coordinate of a part lies.
#[inline]
pub(super) fn part(position: f64, offset: f64) -> f64 {
    flush(position + flush(offset))
}

#[inline]
pub(super) fn part_at<const D: usize>(position: [f64; D], offset: &[f64; D]) -> [f64; D] {
    from_fn(|axis| part(position[axis], offset[axis]))
}

fn checked_offset<const D: usize>(
    limit: &[f64; D],
    name: &'static str,
    offset: [f64; D],
    positions: [[f64; D]; 2],
) -> Result<[f64; D], Error> {
    let offset = checked(name, offset, &[LARGEST; D])?;
    for position in positions {
        if (0..D).any(|axis| (position[axis] + offset[axis]).abs() > limit[axis]) {
            return Err(Error::TooFar(name));
        }
    }
    Ok(offset)
}

impl<const D: usize> Body<'_, D> {
    /// A [`Body::Box`] from two vectors of any kind that [`to_array`] takes.
    pub fn boxed<V: Into<[S; D]>, S: Into<f64>>(min: V, max: V) -> Self {
        Self::Box { min: to_array(min), max: to_array(max) }
    }

    /// Checks the body and both its positions, and reads a box's tiny offsets as 0.
    pub(super) fn checked(
        self,
        world: &AnySolids<D>,
        from: [f64; D],
        to: [f64; D],
    ) -> Result<(Self, [f64; D], [f64; D]), Error> {
        self.checked_within(&world.limit(), from, to)
    }

    /// The same, given the largest magnitude that a coordinate may have on each axis.
    pub(crate) fn checked_within(
        self,
        limit: &[f64; D],
        from: [f64; D],
        to: [f64; D],
    ) -> Result<(Self, [f64; D], [f64; D]), Error> {
        let (from, to) = (checked("from", from, limit)?, checked("to", to, limit)?);
        let body = match self {
            Body::Points(points) if !(1..=MOST_POINTS).contains(&points.len()) => {
                return Err(Error::PointCount);
            }
            Body::Points(points) => {
                for &offset in points {
                    checked_offset(limit, "body.points", offset, [from, to])?;
                }
                self
            }
            Body::Box { min, max } => {
                let min = checked_offset(limit, "body.box.min", min, [from, to])?;
                let max = checked_offset(limit, "body.box.max", max, [from, to])?;
                if (0..D).any(|axis| min[axis] >= max[axis]) {
                    return Err(Error::EmptyBox);
                }
                Body::Box { min, max }
            }
        };
        Ok((body, from, to))
    }

    /// A solid cell that the body is in at `position`.
    pub(super) fn solid_at(&self, world: &AnySolids<D>, position: [f64; D]) -> Option<[i32; D]> {
        let cell = match *self {
            Body::Points(points) => points::solid_at(world, points, position),
            Body::Box { min, max } => Extent { min, max }.solid_at(world, position),
        };
        cell.map(crate::grid::narrow)
    }

    /// The first contact of a body that starts clear of solids. Faces of the axis `first` win ties.
    pub(super) fn sweep(
        &self,
        world: &AnySolids<D>,
        from: [f64; D],
        to: [f64; D],
        first: Option<usize>,
    ) -> Sweep<D> {
        match *self {
            Body::Points(points) => points::sweep(world, points, from, to, first),
            Body::Box { min, max } => Extent { min, max }.sweep(world, from, to, first),
        }
    }
}
