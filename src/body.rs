//! A body's shape, and where its parts lie once their sums are rounded.

use std::array::from_fn;

use crate::domain::{LARGEST, SMALLEST, checked, flush, max, min, on_every_axis};
use crate::vector::minus;
use crate::world::round::Round;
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
    /// A circle or a sphere. It may touch solids, and is never nearer to one than its radius.
    Ball {
        /// The offset of its centre.
        center: [f64; D],
        /// It must be above zero.
        radius: f64,
    },
    /// All that is within `radius` of a segment along one axis. It keeps from solids as a ball does.
    Capsule {
        /// The offset of one end of the segment.
        a: [f64; D],
        /// The offset of the other, which differs from `a` on at most one axis.
        b: [f64; D],
        /// It must be above zero.
        radius: f64,
    },
}

impl<const D: usize> Body<'_, D> {
    /// A [`Body::Box`] from two vectors of any kind that [`to_array`] takes.
    pub fn boxed<V: Into<[S; D]>, S: Into<f64>>(min: V, max: V) -> Self {
        Self::Box { min: to_array(min), max: to_array(max) }
    }

    /// A [`Body::Ball`] around the body's position.
    pub fn ball(radius: impl Into<f64>) -> Self {
        Self::Ball { center: [0.0; D], radius: radius.into() }
    }

    /// A [`Body::Capsule`] from two vectors of any kind that [`to_array`] takes.
    pub fn capsule<V: Into<[S; D]>, S: Into<f64>>(a: V, b: V, radius: impl Into<f64>) -> Self {
        Self::Capsule { a: to_array(a), b: to_array(b), radius: radius.into() }
    }

    #[inline(always)]
    pub(crate) fn is_round(&self) -> bool {
        matches!(self, Body::Ball { .. } | Body::Capsule { .. })
    }

    /// Checks that the body is in the domain at both positions, and reads a box's tiny offsets as 0.
    #[inline(always)]
    pub(crate) fn checked(self, limit: &[f64; D], positions: [[f64; D]; 2]) -> Result<Self, Error> {
        match self {
            Body::Points(points) => check_points(points, limit, positions).map(|()| self),
            Body::Box { min, max } => {
                check_offset("body.box.min", min, limit, positions)?;
                check_offset("body.box.max", max, limit, positions)?;
                let (min, max) = (flushed(min), flushed(max));
                if !on_every_axis::<D>(|axis| min[axis] < max[axis]) {
                    return Err(Error::EmptyBox);
                }
                Ok(Body::Box { min, max })
            }
            Body::Ball { center, radius } => {
                let names = ["body.ball.center", "body.ball.center", "body.ball.radius"];
                check_core(names, [center; 2], radius, limit, positions)?;
                Ok(Body::Ball { center: flushed(center), radius })
            }
            Body::Capsule { a, b, radius } => {
                let names = ["body.capsule.a", "body.capsule.b", "body.capsule.radius"];
                check_core(names, [a, b], radius, limit, positions)?;
                let (a, b) = (flushed(a), flushed(b));
                let is_along_an_axis = (0..D).filter(|&axis| a[axis] != b[axis]).count() <= 1;
                is_along_an_axis
                    .then_some(Body::Capsule { a, b, radius })
                    .ok_or(Error::SlantedCapsule)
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
            Body::Ball { .. } | Body::Capsule { .. } => Round::of(self).extent(),
        }
    }
}

pub(crate) fn extent_of<const D: usize>(points: &[[f64; D]]) -> [[f64; D]; 2] {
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
        check_offset("body.points", offset, limit, positions)?;
    }
    Ok(())
}

/// Checks the two ends of a round body's core, and its radius.
#[inline(never)]
fn check_core<const D: usize>(
    [a_name, b_name, radius_name]: [&'static str; 3],
    [a, b]: [[f64; D]; 2],
    radius: f64,
    limit: &[f64; D],
    positions: [[f64; D]; 2],
) -> Result<(), Error> {
    if checked(radius_name, [radius], &[LARGEST])?[0] <= 0.0 {
        return Err(Error::NotPositive(radius_name));
    }
    if (0..D).any(|axis| radius > limit[axis]) {
        return Err(Error::TooFar(radius_name));
    }
    let limit = &minus(*limit, [radius; D]);
    check_offset(a_name, a, limit, positions)?;
    check_offset(b_name, b, limit, positions)
}

#[inline(always)]
fn check_offset<const D: usize>(
    name: &'static str,
    offset: [f64; D],
    limit: &[f64; D],
    [from, to]: [[f64; D]; 2],
) -> Result<(), Error> {
    checked(name, offset, &[LARGEST; D])?;
    for axis in 0..D {
        let is_beyond = |position: f64| (position + offset[axis]).abs() > limit[axis];
        if is_beyond(from[axis]) || is_beyond(to[axis]) {
            return Err(Error::TooFar(name));
        }
    }
    Ok(())
}

#[inline(always)]
fn flushed<const D: usize>(mut offset: [f64; D]) -> [f64; D] {
    for x in &mut offset {
        *x = flush(*x);
    }
    offset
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
