//! A body's shape, and where its parts lie once their sums are rounded.

use std::array::from_fn;

use crate::domain::{LARGEST, SMALLEST, checked, flush, max, min};
use crate::{Error, to_array};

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

impl<const D: usize> Body<'_, D> {
    /// A [`Body::Box`] from two vectors of any kind that [`to_array`] takes.
    pub fn boxed<V: Into<[S; D]>, S: Into<f64>>(min: V, max: V) -> Self {
        Self::Box { min: to_array(min), max: to_array(max) }
    }

    /// Checks that the body is in the domain at both positions, and reads a box's tiny offsets as 0.
    #[inline(always)]
    pub(crate) fn checked(self, limit: &[f64; D], positions: [[f64; D]; 2]) -> Result<Self, Error> {
        match self {
            Body::Points(points) => check_points(points, limit, positions).map(|()| self),
            Body::Box { min, max } => {
                let min = checked_offset("body.box.min", min, limit, positions)?;
                let max = checked_offset("body.box.max", max, limit, positions)?;
                if (0..D).any(|axis| min[axis] >= max[axis]) {
                    return Err(Error::EmptyBox);
                }
                Ok(Body::Box { min, max })
            }
        }
    }

    /// Whether a checked body is in the domain at `position`.
    pub(crate) fn fits_domain(self, limit: &[f64; D], position: [f64; D]) -> bool {
        checked("", position, limit).is_ok() && self.checked(limit, [position; 2]).is_ok()
    }

    /// The lowest and the highest offset on each axis.
    #[inline(always)]
    pub(crate) fn extent(&self) -> [[f64; D]; 2] {
        match *self {
            Body::Box { min, max } => [min, max],
            Body::Points(points) => extent_of(points),
        }
    }
}

fn extent_of<const D: usize>(points: &[[f64; D]]) -> [[f64; D]; 2] {
    let offsets = |axis: usize| points.iter().map(move |offset| flush(offset[axis]));
    [
        from_fn(|axis| offsets(axis).fold(f64::MAX, min)),
        from_fn(|axis| offsets(axis).fold(f64::MIN, max)),
    ]
}

fn check_points<const D: usize>(
    points: &[[f64; D]],
    limit: &[f64; D],
    positions: [[f64; D]; 2],
) -> Result<(), Error> {
    if !(1..=MOST_POINTS).contains(&points.len()) {
        return Err(Error::PointCount);
    }
    for &offset in points {
        checked_offset("body.points", offset, limit, positions)?;
    }
    Ok(())
}

#[inline(always)]
fn checked_offset<const D: usize>(
    name: &'static str,
    offset: [f64; D],
    limit: &[f64; D],
    [from, to]: [[f64; D]; 2],
) -> Result<[f64; D], Error> {
    let offset = checked(name, offset, &[LARGEST; D])?;
    for axis in 0..D {
        let is_beyond = |position: f64| (position + offset[axis]).abs() > limit[axis];
        if is_beyond(from[axis]) || is_beyond(to[axis]) {
            return Err(Error::TooFar(name));
        }
    }
    Ok(offset)
}

/// Where one coordinate of a part lies.
#[inline]
pub(crate) fn part(position: f64, offset: f64) -> f64 {
    flush(position + flush(offset))
}

#[inline]
pub(crate) fn part_at<const D: usize>(position: [f64; D], offset: &[f64; D]) -> [f64; D] {
    from_fn(|axis| part(position[axis], offset[axis]))
}

/// One unit in the last place of the larger operand of `position + offset`: the least change of
/// position that is sure to be felt in the sum.
#[inline]
pub(crate) fn nudge_size(position: f64, offset: f64) -> f64 {
    let larger = max(position.abs(), offset.abs());
    max(larger.next_up() - larger, 2.0 * SMALLEST)
}

/// The position at which the part at `offset`, moving in `direction`, has come as near to `line` as
/// it can without passing it.
#[inline]
pub(crate) fn position_touching(line: f64, offset: f64, direction: i64) -> f64 {
    let direction = direction as f64;
    let mut position = flush(line - flush(offset));
    while (part(position, offset) - line) * direction > 0.0 {
        position = flush(position - direction * nudge_size(position, offset));
    }
    position
}
