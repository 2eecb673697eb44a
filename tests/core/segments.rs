//! `intersect_segments` against Cramer's rule in rational arithmetic.

use gridsweep::{Intersection, intersect_segments};
use num_traits::{One, Signed, Zero};
use proptest::array::{uniform2, uniform4};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::random::for_all;
use crate::common::rational::*;
use crate::common::scenes::nudged;

type Point = [f64; 2];
/// `a0`, `a1`, `b0`, `b1`.
type Ends = [Point; 4];

fn intersect([a0, a1, b0, b1]: Ends) -> Intersection {
    intersect_segments(a0, a1, b0, b1).unwrap()
}

/// Whether the segments are parallel, and the first and last `[t, s]` that they share.
fn solve(ends: Ends) -> (bool, Option<[[Exact; 2]; 2]>) {
    let minus = |p: usize, q: usize| [0, 1].map(|axis| exact(ends[p][axis]) - exact(ends[q][axis]));
    let cross = |u: &[Exact; 2], v: &[Exact; 2]| &u[0] * &v[1] - &u[1] * &v[0];
    let dot = |u: &[Exact; 2], v: &[Exact; 2]| &u[0] * &v[0] + &u[1] * &v[1];
    let in_range = |ts: &[Exact; 2]| ts.iter().all(|x| !x.is_negative() && *x <= Exact::one());
    let (da, db, gap) = (minus(1, 0), minus(3, 2), minus(2, 0));
    let denominator = cross(&da, &db);
    if !denominator.is_zero() {
        let ts = [cross(&gap, &db) / &denominator, cross(&gap, &da) / &denominator];
        return (false, in_range(&ts).then(|| [ts.clone(), ts]));
    }
    let parameter = |end: usize, start: usize, along: &[Exact; 2]| {
        let (offset, length) = (minus(end, start), dot(along, along));
        if length.is_zero() {
            return dot(&offset, &offset).is_zero().then(Exact::zero);
        }
        cross(&offset, along).is_zero().then(|| dot(&offset, along) / length)
    };
    let on_both = |end| Some([parameter(end, 0, &da)?, parameter(end, 2, &db)?]);
    let shared: Vec<_> = (0..4).filter_map(on_both).filter(in_range).collect();
    (true, shared.iter().min().zip(shared.iter().max()).map(|(a, b)| [a.clone(), b.clone()]))
}

fn assert_matches_oracle(ends: Ends) {
    let [a0, a1, b0, b1] = ends.map(|end| end.map(read));
    let is_an_end = |point: Point| {
        let kept = |axis: usize, x: f64| {
            point[axis].to_bits() == x.to_bits()
                || (x != 0.0 && read(x) == 0.0 && point[axis] == 0.0)
        };
        ends.iter().any(|end| kept(0, end[0]) && kept(1, end[1]))
    };
    match (intersect(ends), solve(ends)) {
        (Intersection::None { parallel, .. }, (truth, None)) => assert_eq!(parallel, truth),
        (Intersection::Overlap { from, to, .. }, (_, Some([first, last]))) if first != last => {
            assert_eq!([from, to], [first, last].map(|[t, _]| point_at(a0, a1, &t)));
            assert!(is_an_end(from) && is_an_end(to));
        }
        (Intersection::Point { point, t, s, proper, .. }, (_, Some([ts, last]))) if ts == last => {
            assert_eq!(proper, ts.iter().all(|x| !x.is_zero() && !x.is_one()));
            assert_near([t, s], [rounded(&ts[0]), rounded(&ts[1])], TOLERANCE);
            assert!((0.0..=1.0).contains(&t) && (0.0..=1.0).contains(&s));
            let tolerance = if proper { tolerance_for(&ends) } else { 0.0 };
            assert_near(point, point_at(a0, a1, &ts[0]), tolerance);
            assert!(proper || is_an_end(point));
            for ([p, q], axis) in [[a0, a1], [b0, b1]].into_iter().flat_map(|s| [(s, 0), (s, 1)]) {
                assert!((p[axis].min(q[axis])..=p[axis].max(q[axis])).contains(&point[axis]));
            }
        }
        (found, truth) => panic!("{found:?}, but the truth is {truth:?}"),
    }
}

/// The shared points, lowest first.
fn shared(ends: Ends) -> Vec<Point> {
    match intersect(ends) {
        Intersection::Point { point, .. } => vec![point],
        Intersection::Overlap { from, to, .. } if from < to => vec![from, to],
        Intersection::Overlap { from, to, .. } => vec![to, from],
        _ => vec![],
    }
}

/// Checks all eight ways to order the arguments, and returns the points that they agree on.
fn shared_in_every_order(ends: Ends) -> Vec<Point> {
    for order in 0..8 {
        let index = |i: usize| i ^ (order >> (i / 2) & 1) ^ (order >> 1 & 2);
        let reordered = [0, 1, 2, 3].map(|i| ends[index(i)]);
        assert_matches_oracle(reordered);
        assert_eq!(shared(reordered), shared(ends));
    }
    shared(ends)
}

fn check(cases: u32, ends: impl Strategy<Value = Ends>) {
    for_all(cases, ends, |ends| drop(shared_in_every_order(ends)));
}

fn scales() -> impl Strategy<Value = f64> {
    select(vec![1.0, 0.1, 1e-100, 1e-99, 1e-30, 1e15, 1e98])
}

#[test]
fn lattice_segments_at_every_scale() {
    let lattice = (uniform4(uniform2(-2..=2)), scales());
    check(600, lattice.prop_map(|(ends, by)| ends.map(|end| end.map(|k| f64::from(k) * by))));
}

#[test]
fn segments_in_general_position() {
    let anywhere = (uniform4(uniform2(-9.0..9.0)), scales());
    check(200, anywhere.prop_map(|(ends, by): (Ends, f64)| ends.map(|end| end.map(|x| x * by))));
}

#[test]
fn nearly_collinear_segments() {
    let along = uniform4((prop_oneof![-1.0..2.0, Just(0.0), Just(1.0)], -2..=2));
    check(
        500,
        (uniform4(-9.0..9.0), along, scales()).prop_map(|([x, y, dx, dy], along, by)| {
            along.map(|(t, ulps): (f64, i32)| [(x + t * dx) * by, nudged((y + t * dy) * by, ulps)])
        }),
    );
}

/// One end lies ever closer to the other segment, so every margin of the plain tests is straddled.
#[test]
fn an_end_just_short_of_a_segment_or_just_through_it() {
    let gap = (0..60, -1.0..1.0).prop_map(|(halvings, by): (i32, f64)| by / 2f64.powi(halvings));
    let shape = (uniform4(uniform2(-9.0..9.0)), 0.0..1.0, gap, select(vec![1.0, 1e-3, 1e3]));
    let placement = (select(vec![0.0, 0.0, 1e4]), select(vec![1.0, 1e-50, 1e-42, 1e39, 1e47]));
    check(
        600,
        (shape, placement).prop_map(|(([a0, a1, away, _], t, gap, length), (shift, by))| {
            let along = |far: f64| [0, 1].map(|k| a0[k] + t * (a1[k] - a0[k]) + far * away[k]);
            [a0, a1, along(gap), along(length)].map(|end: Point| end.map(|x| (x + shift) * by))
        }),
    );
}

#[test]
fn tiny_huge_and_negative_zero_together() {
    let sizes = select(vec![0.0, 5e-324, 9e-101, 1e-100, 3e-100, 1.0, 3.0, 1e50, 1e100]);
    let numbers = (sizes, select(vec![1.0, -1.0])).prop_map(|(size, sign)| size * sign);
    check(200, uniform4(uniform2(numbers)));
}

#[test]
fn a_t_junction_is_found_whichever_way_the_segments_point() {
    let ends = [[412.0, 77.0], [409.0, 81.0], [412.0, 90.0], [412.0, 30.0]];
    assert_eq!(shared_in_every_order(ends), [ends[0]]);
}

#[test]
fn an_almost_straight_chain_meets_at_its_shared_vertex() {
    let vertex = [47.310_12, 151.772_06];
    let ends = [[43.118_34, 147.580_71], vertex, [49.020_65, 153.482_41], vertex];
    assert_eq!(shared_in_every_order(ends), [vertex]);
}

#[test]
fn a_common_endpoint_survives_reversing_a_segment() {
    let ends = [[311.0, 457.0], [0.0, 0.0], [0.0, 999.0], [0.0, 0.0]];
    assert_eq!(shared_in_every_order(ends), [[0.0, 0.0]]);
}

#[test]
fn separate_pieces_of_one_line_do_not_meet() {
    let ends = [[0.0, 0.0], [40.0, 40.0], [41.0, 41.0], [90.0, 90.0]];
    assert!(shared_in_every_order(ends).is_empty());
    assert!(matches!(intersect(ends), Intersection::None { parallel: true, .. }));
}

#[test]
fn head_to_tail_segments_meet_at_their_vertex() {
    let vertex = [121.473_701, 31.230_416];
    let ends = [[121.452_113, 31.279_902], vertex, vertex, [121.511_837, 31.225_671]];
    assert_eq!(shared_in_every_order(ends), [vertex]);
}

#[test]
fn a_crossing_stays_on_a_vertical_segment() {
    let x = 187.330_917_264_511_3;
    let ends = [[x, 501.7], [x, 990.3], [0.0, 912.000_001_9], [256.000_003_8, 815.999_998_1]];
    assert_eq!(shared_in_every_order(ends)[0][0], x);
}

#[test]
fn a_vertical_first_segment_is_not_taken_for_parallel() {
    let ends = [[120.0, 90.0], [120.0, 10.0], [20.0, 50.0], [220.0, 50.0]];
    assert_eq!(shared_in_every_order(ends), [[120.0, 50.0]]);
}

#[test]
fn a_huge_length_mismatch_gives_one_verdict_in_every_order() {
    let far = [-(2f64.powi(61)), 2f64.powi(62)];
    assert!(shared_in_every_order([far, [-30.0, -90.0], [30.0, -95.0], [-45.0, 55.0]]).is_empty());
    assert_eq!(shared_in_every_order([far, [10.0, -20.0], [9.0, -19.0], [-9.0, 19.0]]), [[0.0; 2]]);
}

#[test]
fn three_ends_in_line_are_not_a_hit() {
    assert!(shared_in_every_order([[0.0, 0.0], [0.0, 3.0], [4.0, 3.0], [0.0, 8.0]]).is_empty());
}

#[test]
fn a_crossing_of_tiny_segments_is_not_rounded_to_zero() {
    let ends = [[-1e-100, 0.0], [1e-100, 1e-100], [0.0, -1e-100], [0.0, 1e-100]];
    assert_eq!(shared_in_every_order(ends), [[0.0, 5e-101]]);
}
