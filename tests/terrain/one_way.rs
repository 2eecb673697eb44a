//! The cases of one-way shapes that `docs/rules.md` draws, in its order.

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, MoveOptions, Queries};

use crate::Point;
use crate::levels::{DOT, of_shapes, platform, polygon, sized};
use crate::oracle::Verdict::{self, Clear, Hit};
use crate::sweeps::verdict;

/// A case must hold for each of the four ways, and mirrored.
#[track_caller]
fn check(shapes: &[Shape], body: Body<2>, from: Point, to: Point, wanted: Verdict) {
    for (way, mirror) in [Face::NegY, Face::PosY, Face::NegX, Face::PosX]
        .into_iter()
        .flat_map(|way| [(way, 1.0), (way, -1.0)])
    {
        let [x, y] = way.normal();
        let turn = |p: Point| [mirror * y * p[0] - x * p[1], mirror * x * p[0] - y * p[1]];
        let turned = |mut shape: Shape| {
            shape.vertices.iter_mut().for_each(|vertex| *vertex = turn(*vertex));
            shape.one_way = shape.one_way.map(|_| way);
            shape
        };
        let body = match body {
            Body::Box { max, .. } => {
                Body::Box { min: turn(max).map(|x| x.min(0.0)), max: turn(max).map(|x| x.max(0.0)) }
            }
            _ => body,
        };
        let sweep =
            of_shapes(shapes.iter().cloned().map(turned)).sweep_body(body, turn(from), turn(to));
        assert_eq!(verdict(sweep.unwrap()), wanted, "looking {way}, mirrored by {mirror}");
    }
}

const BOX: Body<2> = sized(1.0, 1.0);

fn level() -> [Shape; 1] {
    [platform(&[0., 0., 4., 0.])]
}

fn ramp() -> [Shape; 2] {
    [platform(&[0., 4., 2., 2.]), platform(&[2., 2., 4., 0.])]
}

#[test]
fn what_comes_from_in_front_is_stopped() {
    check(&level(), BOX, [1.0, -2.0], [1.0, 0.0], Hit(0.5));
    check(&level(), DOT, [1.0, -1.0], [1.0, 1.0], Hit(0.5));
    check(&ramp(), BOX, [0.0, 0.0], [0.0, 4.0], Hit(0.5));
}

#[test]
fn what_comes_from_behind_passes() {
    check(&level(), BOX, [1.0, 1.0], [1.0, -3.0], Clear);
    check(&level(), DOT, [1.0, 1.0], [1.0, -3.0], Clear);
    check(&ramp(), BOX, [4.0, 2.5], [-2.0, 2.5], Clear);
}

#[test]
fn touching_counts_as_in_front() {
    check(&level(), BOX, [1.0, -1.0], [1.0, 0.0], Hit(0.0));
    check(&level(), DOT, [1.0, 0.0], [1.0, 1.0], Hit(0.0));
    check(&level(), DOT, [-1.0, 0.0], [5.0, 0.0], Clear);
}

#[test]
fn a_box_that_is_partly_through_is_free() {
    check(&level(), BOX, [1.0, -1.0 + f64::EPSILON], [1.0, 3.0], Clear);
}

#[test]
fn an_end_stops_nothing_that_comes_from_the_side() {
    check(&level(), BOX, [-2.0, -0.5], [2.0, -0.5], Clear);
    check(&ramp(), BOX, [-2.0, 3.5], [2.0, 3.5], Clear);
}

#[test]
fn a_corner_that_meets_an_end_is_stopped_if_it_would_go_under() {
    check(&level(), BOX, [-2.0, -2.0], [0.0, 0.0], Hit(0.5));
    check(&level(), DOT, [-1.0, -1.0], [1.0, 1.0], Hit(0.5));
    check(&ramp(), BOX, [-2.0, 3.0], [0.0, 3.0], Hit(0.5));
    check(&level(), BOX, [-1.0, -2.0], [-1.0, 2.0], Clear);
    check(&level(), DOT, [0.0, -1.0], [0.0, 1.0], Clear);
    check(&level(), DOT, [1.0, -1.0], [-1.0, 1.0], Clear);
}

#[test]
fn a_tip_stops_a_box_and_a_joint_does_not() {
    check(&ramp(), BOX, [3.5, -2.0], [3.5, 0.0], Hit(0.5));
    check(&ramp(), BOX, [1.5, 0.75], [1.5, 5.0], Clear);
}

#[test]
fn a_point_does_not_slip_through_a_joint() {
    check(&ramp(), DOT, [2.0, 1.0], [2.0, 3.0], Hit(0.5));
    check(&ramp(), DOT, [2.0, 2.0], [2.0, 3.0], Hit(0.0));
    let valley = [platform(&[0., 0., 2., 2., 4., 0.])];
    check(&valley, DOT, [1.0, 1.0], [3.0, 3.0], Hit(0.5));
    check(&valley, DOT, [2.0, 2.0], [3.0, 2.0], Hit(0.0));
}

#[test]
fn a_point_does_not_slip_between_a_platform_and_a_block() {
    let block = [platform(&[0., 0., 4., 0.]), polygon(&[2., 0., 3., 0., 3., -1., 2., -1.])];
    check(&block, DOT, [1.0, 0.0], [3.0, 0.0], Hit(0.5));
    check(&block, DOT, [2.0, 0.0], [3.0, 0.0], Hit(0.0));
    // One that has come up against the block from below is not on the platform.
    check(&block, DOT, [2.5, 0.0], [2.5, 1.0], Clear);
}

#[test]
fn only_the_edges_of_a_polygon_that_look_that_way_count() {
    let crate_ = [polygon(&[0., 0., 4., 0., 4., 4., 0., 4.]).one_way(Face::NegY)];
    check(&crate_, BOX, [1.0, -2.0], [1.0, 0.0], Hit(0.5));
    check(&crate_, BOX, [1.0, 1.0], [1.0, 9.0], Clear);
    check(&crate_, DOT, [-1.0, 2.0], [9.0, 2.0], Clear);
}

#[test]
fn recover_lifts_a_body_only_by_what_f32_loses() {
    let fall = |y: f64| {
        let options = MoveOptions::default().recover(0.5);
        of_shapes(level()).move_body(BOX, [1.0, y], [1.0, 3.0], options).unwrap().position
    };
    assert_eq!(fall((-1f32).next_up().into()), [1.0, -1.0]);
    assert_eq!(fall(-0.999), [1.0, 3.0]);
}
