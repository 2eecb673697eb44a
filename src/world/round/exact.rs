//! Whether a moving body overlaps an obstacle, without rounding.
//!
//! Distances are compared squared, so no root is taken. All numbers are scaled by one power of two
//! that makes them whole.

use num_bigint::BigInt;
use num_traits::Signed;
use num_traits::float::FloatCore;

use super::Obstacle;
use super::travel::Travel;

/// Times are whole multiples of one over two to this power.
const TIME_BITS: i16 = 27;
const END: u32 = 1 << TIME_BITS;
/// The distance between two such times.
pub(super) const TICK: f64 = 1.0 / END as f64;

type Vector = [BigInt; 3];

#[cold]
pub(super) fn meets<const D: usize>(travel: &Travel<D>, obstacle: &Obstacle<D>) -> bool {
    meets_until(travel, obstacle, END)
}

/// The last tick up to which a body that meets an obstacle is clear of it.
#[cold]
pub(super) fn time_of<const D: usize>(travel: &Travel<D>, obstacle: &Obstacle<D>) -> f64 {
    let halves = (0..TIME_BITS).rev().map(|bit| 1 << bit);
    let last = halves.fold(0, |clear, half| {
        if meets_until(travel, obstacle, clear + half) { clear } else { clear + half }
    });
    f64::from(last) * TICK
}

#[inline(always)]
fn meets_until<const D: usize>(travel: &Travel<D>, obstacle: &Obstacle<D>, until: u32) -> bool {
    use crate::vector::resized;
    let slanted = obstacle.slanted();
    let solid = slanted.map_or(obstacle.core.map(resized), |ends| ends.map(resized));
    let [start, end] = [travel.start, travel.end].map(|core| core.map(resized));
    let radii = [travel.body.radius, obstacle.radius, 0.0];
    decide(
        &[start[0], start[1], end[0], end[1], solid[0], solid[1], radii],
        slanted.is_some(),
        until,
    )
}

/// The `numbers` are the core's two corners at the start and at the end, the obstacle's, and the radii.
#[inline(never)]
fn decide(numbers: &[[f64; 3]; 7], is_edge: bool, until: u32) -> bool {
    let exponents = numbers.as_flattened().iter().filter(|&&x| x != 0.0);
    let least = exponents.map(|x| x.integer_decode().1).min().unwrap_or(0);
    let vector = |index: usize, shift: i16| -> Vector {
        std::array::from_fn(|axis| whole(numbers[index][axis], least - shift))
    };
    let cut_short = |corner: usize| -> Vector {
        let (start, motion) =
            (vector(corner, TIME_BITS), minus(&vector(corner + 2, 0), &vector(corner, 0)));
        std::array::from_fn(|axis| &start[axis] + &motion[axis] * &BigInt::from(until))
    };
    let [low, high, a, b, radii] = [0, 1, 4, 5, 6].map(|index| vector(index, TIME_BITS));
    let radius = &radii[0] + &radii[1];
    let body = Swept { start: [low, high], end: [0, 1].map(cut_short), squared: &radius * &radius };
    if is_edge { body.meets_edge(&a, &b) } else { body.meets_block(&a, &b) }
}

/// `x` in units of two to the power `unit`.
#[inline(never)]
fn whole(x: f64, unit: i16) -> BigInt {
    let (mantissa, exponent, sign) = x.integer_decode();
    BigInt::from(mantissa as i64 * i64::from(sign)) << (exponent - unit).max(0)
}

/// A core's lowest and highest corner at two times, and the square of the radius.
struct Swept {
    start: [Vector; 2],
    end: [Vector; 2],
    squared: BigInt,
}

impl Swept {
    /// The squared distance is convex and made of parabolas, one for each set of open gaps. So it is
    /// least at the start, at the end, or at the lowest point of one of those.
    fn meets_block(&self, low: &Vector, high: &Vector) -> bool {
        let short = [minus(low, &self.start[1]), minus(low, &self.end[1])];
        let past = [minus(&self.start[0], high), minus(&self.end[0], high)];
        let mut gaps = Vec::new();
        for [before, after] in [&short, &past] {
            for axis in
                (0..3).filter(|&axis| before[axis].is_positive() || after[axis].is_positive())
            {
                gaps.push((&before[axis], &after[axis] - &before[axis]));
            }
        }
        // At the time `n / d`, with both sides multiplied by d².
        let is_near_at = |n: &BigInt, d: &BigInt| {
            let mut room = &(&self.squared * d) * d;
            for (gap, change) in &gaps {
                let gap = &(*gap * d) + &(change * n);
                if gap.is_positive() {
                    room = &room - &(&gap * &gap);
                }
            }
            room.is_positive()
        };
        let is_near_at_lowest = |set: usize| {
            let (mut n, mut d) = (BigInt::ZERO, BigInt::ZERO);
            for (_, (gap, change)) in gaps.iter().enumerate().filter(|(bit, _)| set >> bit & 1 != 0)
            {
                (n, d) = (&n - &(*gap * change), &d + &(change * change));
            }
            n.is_positive() && n < d && is_near_at(&n, &d)
        };
        let one = &BigInt::from(1u32);
        is_near_at(&BigInt::ZERO, one)
            || is_near_at(one, one)
            || (1..1 << gaps.len()).any(is_near_at_lowest)
    }

    fn meets_edge(&self, a: &Vector, b: &Vector) -> bool {
        let along = minus(b, a);
        let is_over_edge = |point: &Vector| {
            let height = side(a, b, point);
            !dot(&minus(point, a), &along).is_negative()
                && !dot(&minus(point, b), &along).is_positive()
                && &height * &height < &self.squared * &dot(&along, &along)
        };
        let crosses = |p: &Vector, q: &Vector| {
            (&side(a, b, p) * &side(a, b, q)).is_negative()
                && (&side(p, q, a) * &side(p, q, b)).is_negative()
        };
        let Self { start, end, .. } = self;
        self.meets_block(a, a)
            || self.meets_block(b, b)
            || start.iter().chain(end).any(is_over_edge)
            || crosses(&start[0], &end[0])
            || crosses(&start[1], &end[1])
            || crosses(&start[0], &start[1])
    }
}

#[inline(never)]
fn minus(p: &Vector, q: &Vector) -> Vector {
    std::array::from_fn(|axis| &p[axis] - &q[axis])
}

#[inline(never)]
fn dot(u: &Vector, v: &Vector) -> BigInt {
    &(&u[0] * &v[0]) + &(&u[1] * &v[1])
}

/// `(b − a) × (point − a)`.
#[inline(never)]
fn side(a: &Vector, b: &Vector, point: &Vector) -> BigInt {
    let (u, v) = (minus(b, a), minus(point, a));
    &(&u[0] * &v[1]) - &(&u[1] * &v[0])
}
