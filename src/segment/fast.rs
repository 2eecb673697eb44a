//! Misses and crossings in plain `f64`, where rounding cannot have caused them.

use super::{Intersection, Point, Segment, each_axis, in_both_boxes};
use crate::domain::{flush, max, min};
use crate::exact::ERROR_BOUND;

/// The textbook formulas, measured from the segments' middles.
struct Terms {
    along: [Point; 2],
    /// Over the denominator, these are `2t − 1` and `2s − 1`.
    numerators: [f64; 2],
    denominator: f64,
    /// Bounds the error of a numerator and the denominator together.
    error: f64,
}

impl Terms {
    /// `apart` is twice the way from the middle of `a` to that of `b`.
    #[inline(always)]
    fn new(a: Segment, b: Segment, apart: Point) -> Self {
        let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
        let (da, db) = (each_axis(|k| a[1][k] - a[0][k]), each_axis(|k| b[1][k] - b[0][k]));
        // Rounding is below 7 · 2⁻⁵³ of these squares. The least error covers tiny coordinates,
        // which are read as 0.
        let squares = each_axis(|k| (da[k] * da[k] + db[k] * db[k]) + apart[k] * apart[k]);
        Self {
            along: [da, db],
            numerators: [cross(apart, db), cross(apart, da)],
            denominator: cross(da, db),
            error: 2.0 * ERROR_BOUND * (squares[0] + squares[1]) + 1e-100,
        }
    }

    /// Above the denominator's size, the lines meet beyond an end.
    #[inline(always)]
    fn reach(&self) -> f64 {
        max(self.numerators[0].abs(), self.numerators[1].abs())
    }

    /// Whether the denominator is that many times the error. The cap vouches for the domain:
    /// coordinates that differ, and by so little, are not huge.
    #[inline(always)]
    fn outweighs_error(&self, times: f64) -> bool {
        min(self.denominator.abs(), 1e80) > times * self.error
    }
}

/// Whether the lines clearly meet, and clearly beyond an end.
#[inline(always)]
pub(super) fn is_miss(a: Segment, b: Segment) -> bool {
    let terms = Terms::new(a, b, each_axis(|k| (b[0][k] - a[0][k]) + (b[1][k] - a[1][k])));
    terms.reach() > terms.denominator.abs() + terms.error && terms.outweighs_error(1.0)
}

/// A clear crossing. Every sum has the same size however the segments or their ends are ordered,
/// so the order decides neither whether this answers nor with which point.
#[inline(always)]
pub(super) fn crossing(a: Segment, b: Segment) -> Option<Intersection> {
    /// Keeps `t` and `s` within 2⁻⁴².
    const WELL_CONDITIONED: f64 = (1u64 << 40) as f64;
    let gaps = |k: usize, end: usize| (b[0][k] - a[end][k]) + (b[1][k] - a[1 - end][k]);
    let terms = Terms::new(a, b, each_axis(|k| (gaps(k, 0) + gaps(k, 1)) / 2.0));
    let Terms { along: [da, db], numerators: [on_a, on_b], denominator, error } = terms;
    if !(terms.reach() + error < denominator.abs() && terms.outweighs_error(WELL_CONDITIONED)) {
        return None;
    }
    // The mean of the points on the two segments.
    let point = each_axis(|k| {
        let ends = (a[0][k] + a[1][k]) + (b[0][k] + b[1][k]);
        (ends * denominator + (da[k] * on_a + db[k] * on_b)) / (4.0 * denominator)
    });
    let [t, s] = [on_a, on_b].map(|on| (denominator + on) / (2.0 * denominator));
    Some(Intersection::Point { point: in_both_boxes(a, b, point).map(flush), t, s, proper: true })
}
