//! Segment queries.

use gridsweep::{Intersection, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::answer;

/// Returns 0 for a miss, 1 for a parallel miss, 2 for a touch, 3 for a crossing and 4 for an
/// overlap. Writes the point, `t` and `s`, or the overlap's two ends.
#[wasm_bindgen]
pub fn intersect_segments(
    a0_x: f64,
    a0_y: f64,
    a1_x: f64,
    a1_y: f64,
    b0_x: f64,
    b0_y: f64,
    b1_x: f64,
    b1_y: f64,
) -> i32 {
    answer(|out| {
        let meeting =
            gridsweep::intersect_segments([a0_x, a0_y], [a1_x, a1_y], [b0_x, b0_y], [b1_x, b1_y])?;
        let (kind, numbers) = match meeting {
            Intersection::Point { point, t, s, proper, .. } => {
                (2 + i32::from(proper), [point, [t, s]])
            }
            Intersection::Overlap { from, to, .. } => (4, [from, to]),
            _ => return Ok(matches!(meeting, Intersection::None { parallel: true, .. }).into()),
        };
        out[..4].copy_from_slice(numbers.as_flattened());
        Ok(kind)
    })
}

/// Reads four points from the buffer. Writes the numerators, parameters, ranges and point (two
/// numbers each), then the denominator.
#[wasm_bindgen]
pub fn meet_lines() -> i32 {
    answer(|buffer| {
        let ends: &[[f64; 2]] = buffer.as_chunks().0;
        let lines = internals::meet_lines([ends[0], ends[1]], [ends[2], ends[3]])?;
        let pairs = [lines.numerators, lines.parameters, lines.ranges.map(f64::from), lines.point];
        buffer[..8].copy_from_slice(pairs.as_flattened());
        buffer[8] = lines.denominator;
        Ok(0)
    })
}
