//! Segment queries. They read the four ends from the buffer.

use gridsweep::{Intersection, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, point_at};

fn read_ends(buffer: &[f64]) -> [[f64; 2]; 4] {
    [0, 2, 4, 6].map(|at| point_at(buffer, at))
}

/// Returns 0 for a miss, 1 for a parallel miss, 2 for a touch, 3 for a crossing and 4 for an
/// overlap. Writes the point, `t` and `s`, or the overlap's two ends.
#[wasm_bindgen]
pub fn intersect_segments() -> i32 {
    answer(|buffer| {
        let [a0, a1, b0, b1] = read_ends(buffer);
        let meeting = gridsweep::intersect_segments(a0, a1, b0, b1)?;
        let (kind, numbers) = match meeting {
            Intersection::Point { point, t, s, proper, .. } => {
                (2 + i32::from(proper), [point, [t, s]])
            }
            Intersection::Overlap { from, to, .. } => (4, [from, to]),
            _ => return Ok(matches!(meeting, Intersection::None { parallel: true, .. }).into()),
        };
        buffer[..4].copy_from_slice(numbers.as_flattened());
        Ok(kind)
    })
}

/// Writes the numerators, parameters, ranges, point and parameters less 1 (two numbers each), then
/// the denominator.
#[wasm_bindgen]
pub fn meet_lines() -> i32 {
    answer(|buffer| {
        let [a0, a1, b0, b1] = read_ends(buffer);
        let lines = internals::page::meet_lines([a0, a1], [b0, b1])?;
        let pairs = [
            lines.numerators,
            lines.parameters,
            lines.ranges.map(f64::from),
            lines.point,
            lines.past_end,
        ];
        buffer[..10].copy_from_slice(pairs.as_flattened());
        buffer[10] = lines.denominator;
        Ok(0)
    })
}
