//! A ray, as a sweep to the point that lies `max_distance` along it.

use std::array::from_fn;

use crate::domain::{LARGEST, between, checked, checked_length, max, min};
use crate::vector::{length, minus};
use crate::{Error, RayCast, Sweep};

/// A checked ray, as the two ends of a path.
pub(super) struct Ray<const D: usize> {
    pub origin: [f64; D],
    pub end: [f64; D],
    max_distance: f64,
}

impl<const D: usize> Ray<D> {
    /// `limit` is the domain. `walls` gives, on each axis, two coordinates beyond which there is
    /// nothing to hit, if the world has an end.
    pub fn checked(
        limit: &[f64; D],
        walls: impl FnOnce() -> Option<[[f64; 2]; D]>,
        origin: [f64; D],
        direction: [f64; D],
        max_distance: f64,
    ) -> Result<Self, Error> {
        let origin = checked("origin", origin, limit)?;
        let direction = checked("direction", direction, &[LARGEST; D])?;
        let size = length(direction);
        if size == 0.0 {
            return Err(Error::ZeroDirection);
        }
        let end = match (max_distance == f64::INFINITY).then(walls).flatten() {
            Some(walls) => end_beyond(walls, *limit, origin, direction),
            None => {
                let distance = checked_length("max_distance", max_distance)?;
                let end = from_fn(|axis| origin[axis] + direction[axis] / size * distance);
                checked("max_distance", end, limit)?
            }
        };
        Ok(Self { origin, end, max_distance })
    }

    pub fn with(&self, sweep: Sweep<D>) -> RayCast<D> {
        let distance = match sweep {
            Sweep::Clear { .. } => self.max_distance,
            _ => min(length(minus(sweep.position(), self.origin)), self.max_distance),
        };
        RayCast { sweep, distance }
    }
}

/// A point of an endless ray at which it has left the walls behind for good.
fn end_beyond<const D: usize>(
    walls: [[f64; 2]; D],
    limit: [f64; D],
    origin: [f64; D],
    direction: [f64; D],
) -> [f64; D] {
    // How many times `direction` it takes to reach the first of the walls that lie ahead.
    let steps_to = |walls: [[f64; 2]; D]| {
        let moving = (0..D).filter(|&axis| direction[axis] != 0.0);
        let ahead = |axis: usize| walls[axis][usize::from(direction[axis] > 0.0)];
        moving.map(|axis| (ahead(axis) - origin[axis]) / direction[axis]).fold(f64::INFINITY, min)
    };
    let to_leave = steps_to(walls);
    // A power of two scales `direction` without rounding, so a ray aimed at a corner still meets it.
    let power_of_two = 2.0 * f64::from_bits(max(to_leave, 0.0).to_bits() >> 52 << 52);
    let steps = min(power_of_two, steps_to(limit.map(|limit| [-limit, limit])));
    from_fn(|axis| between(origin[axis] + direction[axis] * steps, -limit[axis], limit[axis]))
}
