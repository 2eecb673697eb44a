//! A shortcut for clear misses and clear crossings, which uses plain `f64`. It answers only when
//! its numbers are further from every boundary than rounding could have moved them.

use super::{Intersection, Point, Segment, each_axis, in_both_boxes};
use crate::domain::{flush, max, min};
use crate::exact::ERROR_BOUND;

/// The textbook formulas, measured from the segments' middles.
struct Terms {
    along: [Point; 2],
    /// Divided by the denominator, these give `2t − 1` and `2s − 1`.
    numerators: [f64; 2],
    denominator: f64,
    /// Bounds the error of a numerator and the denominator together.
    error: f64,
}

impl Terms {
    /// `apart` is twice the vector from the middle of `a` to the middle of `b`.
    #[inline(always)]
    fn new(a: Segment, b: Segment, apart: Point) -> Self {
        let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
        let (da, db) = (each_axis(|k| a[1][k] - a[0][k]), each_axis(|k| b[1][k] - b[0][k]));
        // The rounding error is below 7 · 2⁻⁵³ times the sum of these squares. The 1e-100 that is
        // added to it allows for tiny coordinates, which should have been read as 0.
        let squares = each_axis(|k| (da[k] * da[k] + db[k] * db[k]) + apart[k] * apart[k]);
        Self {
            along: [da, db],
            numerators: [cross(apart, db), cross(apart, da)],
            denominator: cross(da, db),
            error: 2.0 * ERROR_BOUND * (squares[0] + squares[1]) + 1e-100,
        }
    }

    /// The larger numerator. If it exceeds the denominator's magnitude, the lines meet beyond an
    /// end of a segment.
    #[inline(always)]
    fn reach(&self) -> f64 {
        max(self.numerators[0].abs(), self.numerators[1].abs())
    }

    /// Whether the denominator is more than `times` the error. Capping it at 1e80 also proves that
    /// the input is in the domain: a small error means small differences between the coordinates,
    /// and numbers that differ by so little cannot be huge.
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

/// Returns the crossing, if the segments clearly cross. Reordering the segments or their ends
/// changes only the signs of the sums here, so it changes neither whether this answers nor the
/// point.
#[inline(always)]
pub(super) fn crossing(a: Segment, b: Segment) -> Option<Intersection> {
    /// A denominator of this many times the error keeps `t` and `s` within 2⁻⁴² of the truth.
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
