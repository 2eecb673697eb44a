//! Unlimited precision, and the accuracy that results promise.

use num_rational::BigRational;
use num_traits::ToPrimitive;

pub type Exact = BigRational;

pub const TOLERANCE: f64 = 1e-12;

/// A number as the queries read it.
pub fn read(x: f64) -> f64 {
    if x.abs() < 1e-100 { 0.0 } else { x }
}

pub fn exact(x: f64) -> Exact {
    Exact::from_float(read(x)).unwrap()
}

pub fn rounded(x: &Exact) -> f64 {
    x.to_f64().unwrap()
}

pub fn direction(from: f64, to: f64) -> i32 {
    i32::from(read(to) > read(from)) - i32::from(read(to) < read(from))
}

/// When a coordinate that moves from `from` to `to` equals `line`.
pub fn time_at(line: f64, from: f64, to: f64) -> Exact {
    (exact(line) - exact(from)) / (exact(to) - exact(from))
}

pub fn point_at<const D: usize>(from: [f64; D], to: [f64; D], t: &Exact) -> [f64; D] {
    std::array::from_fn(|a| rounded(&(exact(from[a]) + t * (exact(to[a]) - exact(from[a])))))
}

/// How far a returned coordinate may be from the true one, given the inputs.
pub fn tolerance_for<const D: usize>(inputs: &[[f64; D]]) -> f64 {
    TOLERANCE * inputs.as_flattened().iter().fold(0.0, |largest, x| x.abs().max(largest))
}

#[track_caller]
pub fn assert_near<const D: usize>(found: [f64; D], wanted: [f64; D], tolerance: f64) {
    let near = (0..D).all(|axis| (found[axis] - wanted[axis]).abs() <= tolerance);
    assert!(near, "{found:?} is not within {tolerance:e} of {wanted:?}");
}
