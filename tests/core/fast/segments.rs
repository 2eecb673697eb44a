//! The plain `f64` formulas for two segments against the exact predicate.

use std::array::from_fn;

use gridsweep::internals::tests::{Shortcut::*, intersect_plainly};
use gridsweep::{Intersection, intersect_segments};
use proptest::prelude::*;

use super::assert_taken;
use crate::common::random::for_all;
use crate::common::rational::assert_near;

fn assert_agrees(ends: [[f64; 2]; 4]) {
    let [a0, a1, b0, b1] = ends;
    match (intersect_segments(a0, a1, b0, b1).unwrap(), intersect_plainly(ends).unwrap()) {
        (
            Intersection::Point { point: [x, y], t, s, proper: true, .. },
            Intersection::Point { point, t: exact_t, s: exact_s, proper: true, .. },
        ) => assert_near([x, y, t, s], [point[0], point[1], exact_t, exact_s], 1e-12),
        (fast, plain) => assert_eq!(fast, plain),
    }
}

#[test]
fn segments_meet_as_the_predicate_says() {
    // Tenths give many meetings that are within rounding of a touch.
    let tenths = || (0..10).prop_map(|k: i32| f64::from(k) / 10.0);
    let ends = from_fn::<_, 4, _>(|_| [tenths(), tenths()]);
    let least = [(SegmentMiss, 3000), (SegmentCrossing, 1000)];
    assert_taken(&least, || for_all(10_000, ends, assert_agrees));
}
