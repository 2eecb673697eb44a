//! Input outside the domain gives an error that names the argument.

use std::fmt::Debug;

use gridsweep::*;

const FAR: f64 = (1u32 << 30) as f64;
const ZERO: [f64; 2] = [0.0; 2];
const UNIT_BOX: Body<2> = Body::Box { min: ZERO, max: [1.0; 2] };
const BAD_NUMBERS: [f64; 5] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1.1e100, -f64::MAX];

#[track_caller]
fn assert_names(result: Result<impl Debug, Error>, argument: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(&format!("`{argument}`")), "{message:?} does not name {argument}");
}

fn grid() -> Grid<2> {
    Grid::builder([4, 4]).build().unwrap()
}

#[test]
fn every_coordinate_of_a_segment_is_checked() {
    // A crossing, and a clear miss that the quick filter would otherwise answer.
    for b0 in [[0.0, 1.0], [5.0, 1.0]] {
        for (index, bad) in (0..8).flat_map(|index| BAD_NUMBERS.map(|bad| (index, bad))) {
            let mut ends = [ZERO, [1.0, 1.0], b0, [1.0, 0.0]];
            ends[index / 2][index % 2] = bad;
            let [a0, a1, b0, b1] = ends;
            assert_names(intersect_segments(a0, a1, b0, b1), ["a0", "a1", "b0", "b1"][index / 2]);
        }
    }
}

#[test]
fn every_query_checks_both_ends_of_its_path() {
    let grid = grid();
    for bad in BAD_NUMBERS.into_iter().chain([FAR.next_up(), -FAR.next_up()]) {
        for (from, to, name) in [([bad, 0.0], ZERO, "from"), (ZERO, [0.0, bad], "to")] {
            assert_names(sweep_point(&grid, from, to), name);
            assert_names(trace_point(&grid, from, to), name);
            assert_names(sweep_points(&grid, &[from], &[to], &mut Vec::new()), name);
            assert_names(sweep_body(&grid, UNIT_BOX, from, to), name);
            assert_names(move_body(&grid, UNIT_BOX, from, to, MoveOptions::default()), name);
        }
    }
}

#[test]
fn the_domain_ends_at_exactly_2_to_the_30_tiles() {
    for tile in [1e-6, 0.1, 1e6] {
        let grid = Grid::builder([1, 1]).tile_size([tile; 2]).build().unwrap();
        assert!(sweep_point(&grid, [-FAR * tile; 2], [FAR * tile; 2]).is_ok());
        assert_eq!(sweep_point(&grid, ZERO, [(FAR * tile).next_up(); 2]), Err(Error::TooFar("to")));
    }
}

#[test]
fn a_refused_batch_leaves_its_results_as_they_were() {
    let mut into = vec![sweep_point(&grid(), ZERO, [3.0; 2]).unwrap()];
    let before = into.clone();
    assert_names(sweep_points(&grid(), &[ZERO; 2], &[ZERO, [f64::NAN; 2]], &mut into), "to");
    assert_eq!(sweep_points(&grid(), &[ZERO; 2], &[ZERO], &mut into), Err(Error::BatchLengths));
    assert_eq!(into, before);
}

#[test]
fn bad_grids() {
    for size in [[0, 4], [(1 << 14) + 1, 1 << 14], [usize::MAX; 2], [usize::MAX, 0]] {
        assert_names(Grid::builder(size).cells(std::iter::repeat(true)).build(), "size");
    }
    for tile in [0.0, -1.0, 9e-7, 1.1e6, f64::NAN, f64::INFINITY] {
        assert_names(Grid::builder([1, 1]).tile_size([1.0, tile]).build(), "tile_size");
    }
    for first in [i32::MIN, -(1 << 30) - 1, (1 << 30) - 1, i32::MAX] {
        assert_names(Grid::builder([2, 2]).first_cell([0, first]).build(), "first_cell");
    }
    for count in [0, 3, 5, usize::MAX] {
        assert_names(
            Grid::builder([2, 2]).cells(std::iter::repeat_n(true, count)).build(),
            "cells",
        );
    }
    for cell in [[-1, 0], [0, 4], [i32::MAX, i32::MIN]] {
        assert_names(grid().set_solid(cell, true), "cell");
    }
}

#[test]
fn bad_bodies() {
    let sweep = |body: Body<2>| sweep_body(&grid(), body, ZERO, [1.0; 2]);
    assert_names(sweep(Body::Points(&[])), "body.points");
    assert_names(sweep(Body::Points(&vec![ZERO; 4097])), "body.points");
    assert!(sweep(Body::Points(&vec![ZERO; 4096])).is_ok());
    for bad in BAD_NUMBERS.into_iter().chain([FAR]) {
        assert_names(sweep(Body::Points(&[ZERO, [0.0, bad]])), "body.points");
        assert_names(sweep(Body::Box { min: [bad, 0.0], max: [1.0; 2] }), "body.box.min");
        assert_names(sweep(Body::Box { min: ZERO, max: [1.0, bad] }), "body.box.max");
    }
    for height in [0.0, -1.0, 1e-101] {
        assert_names(sweep(Body::Box { min: ZERO, max: [1.0, height] }), "body.box");
    }
}

#[test]
fn bad_options() {
    let (plain, go) =
        (MoveOptions::default(), |with| move_body(&grid(), UNIT_BOX, ZERO, ZERO, with));
    for bad in BAD_NUMBERS.into_iter().chain([-0.1]) {
        assert_names(go(plain.skin(bad)), "skin");
        if bad != MoveOptions::AUTOMATIC {
            assert_names(go(plain.step_height(bad)), "step_height");
            assert_names(go(plain.snap(bad)), "snap");
            assert_names(go(plain.recover(bad)), "recover");
        }
    }
    assert_names(go(plain.up(Face::PosZ)), "up");
    assert!(go(plain.skin(-0.0).step_height(-0.0)).is_ok());
}
