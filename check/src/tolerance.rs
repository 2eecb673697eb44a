//! How large a disagreement must be to count as a fault.
//!
//! These sizes never decide what the right answer is; the core does that exactly. They only sort a
//! routine's differences from it into rounding, deliberate gaps, and faults.

use serde::{Deserialize, Serialize};

use crate::case::Point;
use crate::measure::largest;

/// The floats that a routine computes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Precision {
    #[serde(rename = "f32")]
    Single,
    #[default]
    #[serde(rename = "f64")]
    Double,
}

impl Precision {
    pub fn round(self, x: f64) -> f64 {
        // Adding zero turns -0 into 0, which is the same place and reads better.
        0.0 + if self == Self::Single { f64::from(x as f32) } else { x }
    }

    /// The gap between neighbouring floats at `x`, to within a factor of two.
    pub(crate) fn spacing(self, x: f64) -> f64 {
        x.abs() * if self == Self::Single { f64::from(f32::EPSILON) } else { f64::EPSILON }
    }

    /// The largest error that rounding explains in a calculation on these numbers.
    pub(crate) fn slack<const D: usize>(self, numbers: &[Point<D>]) -> f64 {
        largest(numbers) * if self == Self::Single { 2e-6 } else { 1e-12 }
    }
}

fn shortest_side<const D: usize>(tile: Point<D>) -> f64 {
    tile.into_iter().fold(f64::INFINITY, f64::min)
}

/// Many routines put their answer a little before a wall, or a little inside it, on purpose.
/// This is the most that passes as deliberate.
pub fn nudge<const D: usize>(tile: Point<D>) -> f64 {
    shortest_side(tile) / 64.0
}

/// The step of the coarsest fixed-point positions that games use: 1/16 of a pixel on tiles of 16.
pub fn sub_pixel<const D: usize>(tile: Point<D>) -> f64 {
    shortest_side(tile) / 256.0
}

/// Whether tiles of this size are measured in pixels, as opposed to metres or tiles.
pub fn is_in_pixels<const D: usize>(tile: Point<D>) -> bool {
    shortest_side(tile) >= 4.0
}

/// The step of a mover that goes a pixel at a time, and so the gap that it may leave before a wall:
/// a sixteenth of a tile, rounded up to whole pixels.
pub fn pixel<const D: usize>(tile: Point<D>) -> f64 {
    let step = shortest_side(tile) / 16.0;
    if is_in_pixels(tile) { step.ceil() } else { step }
}

/// The most that a floor rises for each unit across: 50°, or a tile's diagonal.
pub fn steepest_slope<const D: usize>(tile: Point<D>) -> f64 {
    (tile[1] / tile[0]).max(1.2)
}
