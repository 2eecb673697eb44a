//! The one predicate behind every decision: `(a − b)(c − d) − (e − f)(g − h)`.
//!
//! It is evaluated in plain `f64` first. Only when the result is too small to trust, by a proven
//! bound on the rounding error, is it evaluated again without any rounding.

use std::cmp::Ordering;

/// Two numbers that stand for their exact difference, first minus second.
pub type Difference = (f64, f64);

/// Bounds the error of the plain evaluation, relative to the sum of the two products' magnitudes.
/// Each product has been rounded three times by up to 2⁻⁵³, and their difference once more. The
/// bound allows twice that.
pub(crate) const ERROR_BOUND: f64 = 4.0 * f64::EPSILON;

/// The sign of `p·q − r·s`, exactly.
#[inline(always)]
pub fn determinant_sign(p: Difference, q: Difference, r: Difference, s: Difference) -> Ordering {
    let (value, error) = estimate(p, q, r, s);
    let value = if value.abs() > error { value } else { without_rounding(p, q, r, s) };
    (i8::from(value > 0.0) - i8::from(value < 0.0)).cmp(&0)
}

/// `p·q − r·s` with its exact sign and a relative error below 2⁻⁴².
#[inline]
pub fn determinant(p: Difference, q: Difference, r: Difference, s: Difference) -> f64 {
    const TRUSTED_RATIO: f64 = (1u64 << 42) as f64;
    let (value, error) = estimate(p, q, r, s);
    if value.abs() > error * TRUSTED_RATIO { value } else { without_rounding(p, q, r, s) }
}

/// The plain value, and a bound on its error.
#[inline(always)]
fn estimate(p: Difference, q: Difference, r: Difference, s: Difference) -> (f64, f64) {
    let left = (p.0 - p.1) * (q.0 - q.1);
    let right = (r.0 - r.1) * (s.0 - s.1);
    (left - right, ERROR_BOUND * (left.abs() + right.abs()))
}

/// Sums the sixteen pieces of the two products exactly, and rounds only at the end.
#[inline(never)]
pub(crate) fn without_rounding(p: Difference, q: Difference, r: Difference, s: Difference) -> f64 {
    let differences =
        [exact_sum(p.0, -p.1), exact_sum(q.0, -q.1), exact_sum(r.0, -r.1), exact_sum(s.0, -s.1)];
    if let [[p, 0.0], [q, 0.0], [r, 0.0], [s, 0.0]] = differences {
        // The usual case, as for a body that rests on a slope. The two products are nearly equal, so their
        // difference is exact, and so is any sum in which it nearly cancels.
        let ([left, left_lost], [right, right_lost]) = (exact_product(p, q), exact_product(r, s));
        let [lost, lost_again] = exact_sum(left_lost, -right_lost);
        return (left - right) + lost + lost_again + 0.0;
    }
    let mut sum = ExactSum::default();
    for (u, v) in [(p, q), ((r.1, r.0), s)] {
        for x in exact_sum(u.0, -u.1) {
            for y in exact_sum(v.0, -v.1) {
                if x != 0.0 && y != 0.0 {
                    exact_product(x, y).into_iter().for_each(|piece| sum.add(piece));
                }
            }
        }
    }
    sum.rounded()
}

/// A number held as the sum of floats whose bits neither overlap nor adjoin, smallest first
/// (Shewchuk's expansion). The last one therefore outweighs all the others.
#[derive(Default)]
struct ExactSum {
    pieces: [f64; 16],
    count: usize,
}

impl ExactSum {
    fn add(&mut self, mut carry: f64) {
        if carry == 0.0 {
            return;
        }
        let mut kept = 0;
        for index in 0..self.count {
            let [rounded, lost] = exact_sum(carry, self.pieces[index]);
            carry = rounded;
            self.pieces[kept] = lost;
            kept += usize::from(lost != 0.0);
        }
        self.pieces[kept] = carry;
        self.count = kept + usize::from(carry != 0.0);
    }

    fn rounded(&self) -> f64 {
        self.pieces[..self.count].iter().fold(0.0, |sum, piece| sum + piece)
    }
}

/// `a + b` as the rounded sum and what rounding lost (Knuth).
#[inline]
pub(crate) fn exact_sum(a: f64, b: f64) -> [f64; 2] {
    let sum = a + b;
    let from_b = sum - a;
    [sum, (a - (sum - from_b)) + (b - from_b)]
}

/// `a · b` as the rounded product and what rounding lost (Dekker; WebAssembly has no fused
/// multiply-add).
#[inline]
fn exact_product(a: f64, b: f64) -> [f64; 2] {
    let product = a * b;
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    let lost = ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
    [product, lost]
}

/// Splits `x` into two numbers of 26 bits, whose products with other halves are exact.
#[inline]
fn halves(x: f64) -> (f64, f64) {
    let spread = x * f64::from((1u32 << 27) + 1);
    let high = spread - (spread - x);
    (high, x - high)
}
