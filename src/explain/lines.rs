//! The textbook formulas for where two whole lines meet.

use crate::Error;
use crate::exact::determinant;
use crate::segment::{Segment, checked_segments, side};

/// The terms of the textbook formulas for the two whole lines, for display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineMeeting {
    /// `(a1 − a0) × (b1 − b0)`: exactly zero when the lines are parallel.
    pub denominator: f64,
    /// `(b0 − a0) × (b1 − b0)` and `(b0 − a0) × (a1 − a0)`.
    pub numerators: [f64; 2],
    /// `t` and `s`; not finite for parallel lines.
    pub parameters: [f64; 2],
    /// `t − 1` and `s − 1`, which are accurate even where `t` or `s` rounds to 1.
    pub past_end: [f64; 2],
    /// Exactly where `t` and `s` lie: -1 below 0, 0 within `[0, 1]`, 1 above 1.
    pub ranges: [i8; 2],
    /// Where the lines meet; not finite for parallel lines.
    pub point: [f64; 2],
}

/// Meets the lines through two segments.
pub fn meet_lines(a: Segment, b: Segment) -> Result<LineMeeting, Error> {
    let (a, b) = checked_segments(a, b)?;
    let [da, db] = [a, b].map(|[from, to]| [(to[0], from[0]), (to[1], from[1])]);
    let denominator = determinant(da[0], db[1], da[1], db[0]);
    let numerators = [side(b, a[0]), 0.0 - side(a, b[0])];
    let excesses = [side(b, a[1]), -side(a, b[1])];
    let parameters = numerators.map(|numerator| numerator / denominator);
    let past_end = excesses.map(|excess| excess / denominator);
    let positive = |x: f64| i8::from(x * denominator.signum() > 0.0);
    let ranges = [0, 1].map(|which| positive(excesses[which]) - positive(-numerators[which]));
    let point = [0, 1].map(|axis| a[0][axis] + parameters[0] * (a[1][axis] - a[0][axis]));
    Ok(LineMeeting { denominator, numerators, parameters, past_end, ranges, point })
}
