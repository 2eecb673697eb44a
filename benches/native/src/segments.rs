//! Segment intersection: do the runners agree on which pairs meet?

use geo::Line;
use geo::line_intersection::line_intersection;
use gridsweep::{Intersection, intersect_segments};
use parry2d_f64::utils::segments_intersection2d;

use crate::race::{race, runner};

pub fn run(numbers: &[f64]) {
    let pairs: &[[[f64; 2]; 4]] = numbers.as_chunks().0.as_chunks().0;
    let ours = |index: usize| {
        let [a0, a1, b0, b1] = pairs[index];
        intersect_segments(a0, a1, b0, b1).expect("valid input")
    };
    let geo = |index: usize| {
        let [a0, a1, b0, b1] = pairs[index];
        line_intersection(Line::new(a0, a1), Line::new(b0, b1))
    };
    let parry = |index: usize| {
        let [a0, a1, b0, b1] = pairs[index].map(Into::into);
        segments_intersection2d(a0, a1, b0, b1, 0.0)
    };
    let runners = [
        runner("gridsweep", ours, |meeting| !matches!(meeting, Intersection::None { .. })),
        runner("geo", geo, |meeting| meeting.is_some()),
        runner("parry", parry, |meeting| meeting.is_some()),
    ];
    race("`intersect_segments`", pairs.len(), &runners);
}
