//! A ray, as a sweep to the point that lies `max_distance` along it.

use std::array::from_fn;

use crate::domain::{LARGEST, checked, checked_length, max, min};
use crate::grid::Grid;
#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::solids::Solids;
use crate::{Error, Sweep};

/// What [`Queries::cast_ray`](crate::Queries::cast_ray) found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct RayCast<const D: usize> {
    /// The sweep along the ray.
    pub sweep: Sweep<D>,
    /// How far the ray got: 0 from inside a solid, and `max_distance` when clear.
    pub distance: f64,
}

/// A checked ray, as the two ends of a path.
pub(super) struct Ray<const D: usize> {
    pub origin: [f64; D],
    pub end: [f64; D],
    max_distance: f64,
}

fn length<const D: usize>(vector: [f64; D]) -> f64 {
    vector.iter().map(|x| x * x).sum::<f64>().sqrt()
}

impl<const D: usize> Ray<D> {
    pub fn checked(
        world: &impl Solids<D>,
        origin: [f64; D],
        direction: [f64; D],
        max_distance: f64,
    ) -> Result<Self, Error> {
        let origin = world.checked("origin", origin)?;
        let direction = checked("direction", direction, &[LARGEST; D])?;
        let size = length(direction);
        if size == 0.0 {
            return Err(Error::ZeroDirection);
        }
        let end = match world.as_grid() {
            Some(grid) if max_distance == f64::INFINITY => end_beyond(grid, origin, direction),
            _ => {
                let distance = checked_length("max_distance", max_distance)?;
                let end = from_fn(|axis| origin[axis] + direction[axis] / size * distance);
                world.checked("max_distance", end)?
            }
        };
        Ok(Self { origin, end, max_distance })
    }

    pub fn with(&self, sweep: Sweep<D>) -> RayCast<D> {
        let distance = match sweep {
            Sweep::Clear { .. } => self.max_distance,
            _ => length::<D>(from_fn(|axis| sweep.position()[axis] - self.origin[axis])),
        };
        RayCast { sweep, distance: min(distance, self.max_distance) }
    }
}

/// A point of an endless ray at which it has left the grid for good.
fn end_beyond<const D: usize>(grid: &Grid<D>, origin: [f64; D], direction: [f64; D]) -> [f64; D] {
    // How many times `direction` it takes to reach the first of the walls that lie ahead.
    let steps_to = |walls: [[f64; 2]; D]| {
        let moving = (0..D).filter(|&axis| direction[axis] != 0.0);
        let ahead = |axis: usize| walls[axis][usize::from(direction[axis] > 0.0)];
        moving.map(|axis| (ahead(axis) - origin[axis]) / direction[axis]).fold(f64::INFINITY, min)
    };
    let limit = grid.limit();
    let to_leave =
        steps_to(grid.lines.map(|lines| [lines.at(lines.first - 1), lines.at(lines.end + 1)]));
    // A power of two scales `direction` without rounding, so a ray aimed at a corner still meets it.
    let power_of_two = 2.0 * f64::from_bits(max(to_leave, 0.0).to_bits() >> 52 << 52);
    let steps = min(power_of_two, steps_to(limit.map(|limit| [-limit, limit])));
    from_fn(|axis| (origin[axis] + direction[axis] * steps).clamp(-limit[axis], limit[axis]))
}
