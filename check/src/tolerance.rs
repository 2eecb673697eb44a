//! How large a disagreement must be to count as a fault.
//!
//! These sizes never decide what the right answer is; the core does that exactly. They only sort a
//! routine's differences from it into rounding, deliberate gaps, and faults.

use serde::{Deserialize, Serialize};

use crate::case::Point;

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
    pub(crate) fn slack(self, numbers: &[Point]) -> f64 {
        let largest = numbers.as_flattened().iter().fold(0.0, |most, x| x.abs().max(most));
        largest * if self == Self::Single { 2e-6 } else { 1e-12 }
    }
}

/// Many routines put their answer a little before a wall, or a little inside it, on purpose.
/// This is the most that passes as deliberate.
pub fn nudge(tile: Point) -> f64 {
    tile[0].min(tile[1]) / 64.0
}

/// Whether tiles of this size are measured in pixels, as opposed to metres or tiles.
pub fn is_in_pixels(tile: Point) -> bool {
    tile[0].min(tile[1]) >= 4.0
}

/// The step of a mover that goes a pixel at a time, and so the gap that it may leave before a wall:
/// a sixteenth of a tile, rounded up to whole pixels.
pub fn pixel(tile: Point) -> f64 {
    let step = tile[0].min(tile[1]) / 16.0;
    if is_in_pixels(tile) { step.ceil() } else { step }
}
