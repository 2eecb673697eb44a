//! The exact time at which a moving point crosses a line.
//!
//! The point is at `from + t · (to − from)`, and it is on the line through `a` and `b` when
//!
//! ```text
//!        (b − a) × (from − a)       n
//!   t = ──────────────────────  =  ───
//!        (b − a) × (from − to)      d
//! ```
//!
//! One time is before another if `n₁·d₂ − n₂·d₁` is negative, for positive `d`. Rounded quotients
//! decide that unless they are nearly equal, and then big integers do.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::float::FloatCore;

use super::{Point, Segment, turn};
use crate::domain::{max, min};
use crate::exact::{Difference, determinant};

/// `n` and `d` each have a relative error below 2⁻⁴², so two rounded times are in the right order
/// if they differ by more than this share of their sum.
const RELATIVE_ERROR: f64 = 1.0 / (1u64 << 40) as f64;

/// A time from 0 to 1, kept with the numbers that it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Time {
    /// It is 0 only if the time is exactly 0.
    pub rounded: f64,
    line: Segment,
    path: Segment,
}

impl Time {
    pub const START: Self = Self::on_x_axis(0.0, 0.0, 0.0, 1.0);
    pub const END: Self = Self::on_x_axis(1.0, 1.0, 0.0, 1.0);

    /// When `path` crosses `line`, which it must do.
    #[inline(always)]
    pub fn crossing([a, b]: Segment, path: Segment) -> Self {
        // With the ends in a fixed order, a time that is worked out twice is seen to be equal at once.
        let line = if a[0] < b[0] { [a, b] } else { [b, a] };
        let time = Self { rounded: 0.0, line, path };
        let value = |[p, q, r, s]: [Difference; 4]| determinant(p, q, r, s);
        Self { rounded: quotient(value(time.numerator()), value(time.denominator())), ..time }
    }

    /// When a coordinate that goes from `from` to `to` equals `value`, which it must do.
    #[inline]
    pub fn reaching(value: f64, from: f64, to: f64) -> Self {
        Self::on_x_axis(quotient(value - from, to - from), value, from, to)
    }

    /// When `path` comes to a point that lies on it.
    pub fn at_point(point: Point, [from, to]: &Segment) -> Self {
        let axis = usize::from(from[0] == to[0]);
        Self::reaching(point[axis], from[axis], to[axis])
    }

    #[inline(always)]
    const fn on_x_axis(rounded: f64, x: f64, from: f64, to: f64) -> Self {
        Self { rounded, line: [[x, 0.0], [x, 1.0]], path: [[from, 0.0], [to, 0.0]] }
    }

    #[inline(always)]
    pub fn is_start(&self) -> bool {
        self.rounded == 0.0
    }

    /// The time of a hit, kept below 1 even where it would round to 1.
    #[inline]
    pub fn of_hit(&self) -> f64 {
        min(self.rounded, 1f64.next_down())
    }

    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        let (difference, sum) = (self.rounded - other.rounded, self.rounded + other.rounded);
        // The second term allows for quotients that underflowed.
        if difference.abs() > RELATIVE_ERROR * sum + f64::MIN_POSITIVE {
            if difference < 0.0 { Ordering::Less } else { Ordering::Greater }
        } else if sum == 0.0 {
            Ordering::Equal
        } else {
            self.compare_exactly(other)
        }
    }

    #[inline(never)]
    fn compare_exactly(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        let factors =
            [self.numerator(), other.denominator(), other.numerator(), self.denominator()];
        let [n1, d2, n2, d1] = whole_determinants(factors);
        let order = (n1 * d2).cmp(&(n2 * d1));
        let same_signs = turn(&self.line, &self.path) == turn(&other.line, &other.path);
        if same_signs { order } else { order.reverse() }
    }

    #[inline(always)]
    fn numerator(&self) -> [Difference; 4] {
        self.line_cross(self.path[0], self.line[0])
    }

    #[inline(always)]
    fn denominator(&self) -> [Difference; 4] {
        self.line_cross(self.path[0], self.path[1])
    }

    /// The four factors of `(b − a) × (p − q)`.
    #[inline(always)]
    fn line_cross(&self, p: Point, q: Point) -> [Difference; 4] {
        let [a, b] = self.line;
        [(b[0], a[0]), (p[1], q[1]), (b[1], a[1]), (p[0], q[0])]
    }
}

/// The exact values of `p·q − r·s`, all scaled by one power of two that makes them whole. Their
/// products range from about 1e-490 to 1e400, which no float can hold.
fn whole_determinants(all: [[Difference; 4]; 4]) -> [BigInt; 4] {
    let numbers = all.as_flattened().iter().flat_map(|&(a, b)| [a, b]);
    let least = numbers.filter(|&x| x != 0.0).map(|x| x.integer_decode().1).min().unwrap_or(0);
    let whole = |x: f64| {
        let (mantissa, exponent, sign) = x.integer_decode();
        BigInt::from(mantissa as i64 * i64::from(sign)) << (exponent - least).max(0)
    };
    all.map(|differences| {
        let [p, q, r, s] = differences.map(|(a, b)| whole(a) - whole(b));
        p * q - r * s
    })
}

#[inline(always)]
fn quotient(numerator: f64, denominator: f64) -> f64 {
    if numerator == 0.0 { 0.0 } else { max(numerator / denominator, f64::MIN_POSITIVE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_that_round_alike_are_told_apart_at_any_scale() {
        for scale in [2f64.powi(-330), 1.0, 2f64.powi(325)] {
            let path = [[0.0, 0.0], [3.0 * scale, 0.0]];
            let through = |x: f64, lean: f64| {
                Time::crossing([[(x - lean) * scale, -scale], [(x + lean) * scale, scale]], path)
            };
            let third = through(1.0, 0.5);
            assert_eq!(third.compare(&through(1.0, -0.25)), Ordering::Equal);
            assert_eq!(third.compare(&Time::reaching(1.0, 0.0, 3.0)), Ordering::Equal);
            assert_eq!(third.compare(&through(1f64.next_up(), 0.25)), Ordering::Less);
            assert_eq!(through(1f64.next_up(), -0.25).compare(&third), Ordering::Greater);
        }
    }
}
