//! Exact arithmetic on decimals, just enough to find the sign of a determinant.
//!
//! A general library of big numbers would add more to the WebAssembly module than all of this folder.

use std::cmp::Ordering;

/// A decimal is held as a whole number of units of 10⁻¹¹⁶, which is the last of 17 digits of the
/// smallest magnitude in the domain.
const UNIT_EXPONENT: i32 = -116;
/// The largest magnitude, 1e100, is then below 2⁷¹⁸, and a product of two fits 1,536 bits.
const LIMBS: usize = 48;

/// A number in two's complement, lowest 32 bits first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal([u32; LIMBS]);

impl Decimal {
    /// `digits · 10^exponent`, where `digits` has at most 17 of them. As with floats, a magnitude
    /// that is too small for the domain is read as 0.
    pub fn new(digits: i64, exponent: i32) -> Self {
        let Ok(zeros) = u32::try_from(exponent - UNIT_EXPONENT) else { return Self::whole(0) };
        let start = Self::whole(10i64.pow(zeros % 9)).times(&Self::whole(digits));
        (0..zeros / 9).fold(start, |scaled, _| Self::whole(1_000_000_000).times(&scaled))
    }

    /// A count to multiply a decimal by. It is not in the unit of decimals.
    pub(super) fn whole(number: i64) -> Self {
        let mut limbs = [(number >> 63) as u32; LIMBS];
        (limbs[0], limbs[1]) = (number as u32, (number >> 32) as u32);
        Self(limbs)
    }

    /// `self + factor · other`, by long multiplication.
    #[inline(never)]
    pub(super) fn plus_product(mut self, factor: &Self, other: &Self) -> Self {
        for (shift, &limb) in factor.0.iter().enumerate().filter(|(_, limb)| **limb != 0) {
            let mut carry = 0;
            for (sum, &term) in self.0[shift..].iter_mut().zip(&other.0) {
                carry += u64::from(*sum) + u64::from(limb) * u64::from(term);
                (*sum, carry) = (carry as u32, carry >> 32);
            }
        }
        self
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        Self::whole(0).plus_product(self, other)
    }

    #[inline(never)]
    pub(super) fn minus(&self, other: &Self) -> Self {
        self.plus_product(&Self::whole(-1), other)
    }

    pub(super) fn sign(&self) -> Ordering {
        match self.0[LIMBS - 1] as i32 {
            ..0 => Ordering::Less,
            _ => self.0.iter().any(|&limb| limb != 0).cmp(&false),
        }
    }
}

/// The sign of `(a − b)(c − d) − (e − f)(g − h)`.
#[inline(never)]
pub(super) fn determinant_sign([a, b, c, d, e, f, g, h]: [&Decimal; 8]) -> Ordering {
    a.minus(b).times(&c.minus(d)).minus(&e.minus(f).times(&g.minus(h))).sign()
}
