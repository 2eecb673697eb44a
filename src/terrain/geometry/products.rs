//! The exact sign of `a·b − c·d`, where each factor is a sum of floats.
//!
//! The factors are cross products, so their own products range from about 1e-490 to 1e400, which
//! no float can hold. They are added up in one long fixed-point number instead, as on paper.

use std::cmp::Ordering;

const DIGIT_BITS: usize = 32;
/// Two exponents of 11 bits add up to at most 4,094, and two mantissas multiply to 106 bits.
const DIGITS: usize = (4094 + 106) / DIGIT_BITS + 2;

pub(super) fn products_sign(added: [&[f64]; 2], subtracted: [&[f64]; 2]) -> Ordering {
    // Each digit has room to spare, so carrying can wait until the end.
    let mut digits = [0i64; DIGITS];
    for ([first, second], sign) in [(added, 1), (subtracted, -1)] {
        for &x in first {
            for &y in second {
                add_product(&mut digits, x, y, if (x < 0.0) == (y < 0.0) { sign } else { -sign });
            }
        }
    }
    let (mut carry, mut any_digit) = (0, false);
    for digit in digits {
        any_digit |= (digit + carry) as u32 != 0;
        carry = (digit + carry) >> DIGIT_BITS;
    }
    if carry < 0 { Ordering::Less } else { any_digit.cmp(&false) }
}

/// Adds `sign · |x · y|`, a quarter at a time, so that each partial product fits 64 bits.
fn add_product(digits: &mut [i64; DIGITS], x: f64, y: f64, sign: i64) {
    for (x_half, x_exponent) in halves(x) {
        for (y_half, y_exponent) in halves(y) {
            let exponent = x_exponent + y_exponent;
            let shifted = u128::from(x_half * y_half) << (exponent % DIGIT_BITS);
            for place in 0..3 {
                let digit = (shifted >> (place * DIGIT_BITS)) as u32;
                digits[exponent / DIGIT_BITS + place] += sign * i64::from(digit);
            }
        }
    }
}

/// A normal float's magnitude as two whole numbers, each with its biased power of two.
fn halves(x: f64) -> [(u64, usize); 2] {
    let bits = x.abs().to_bits();
    let (mantissa, exponent) = (bits & ((1 << 52) - 1) | 1 << 52, (bits >> 52) as usize);
    [(mantissa & ((1 << 27) - 1), exponent), (mantissa >> 27, exponent + 27)]
}
