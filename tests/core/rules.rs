//! Each documented boundary case of a point's sweep, and faults reported in other traversals.

use gridsweep::{Face, Sweep, sweep_point, trace_point};

use crate::common::hit;
use crate::common::point_oracle::assert_sweep;
use crate::common::scenes::Scene;
use crate::common::world::{Cell, World};

/// Sweeps among `solids`. The answer must also satisfy the oracle, so these cases check it too.
fn sweep<const D: usize>(tile: f64, solids: &[Cell<D>], from: [f64; D], to: [f64; D]) -> Sweep<D> {
    let scene = Scene { world: World::of(tile, solids.to_vec()), from, to };
    let result = sweep_point(&scene.world.grid(), from, to).unwrap();
    assert_sweep(&scene, result);
    result
}

#[track_caller]
fn assert_clear<const D: usize>(solids: &[Cell<D>], from: [f64; D], to: [f64; D]) {
    let result = sweep(1.0, solids, from, to);
    assert!(matches!(result, Sweep::Clear { position, .. } if position == to), "{result:?}");
}

#[test]
fn sliding_along_a_floor_crosses_its_seams() {
    assert_clear(&[[0, 1], [1, 1], [2, 1]], [0.5, 1.0], [2.5, 1.0]);
    assert_clear(&[[0, 1, 0], [1, 1, 0], [0, 1, 1], [1, 1, 1]], [0.5, 1.0, 0.5], [1.5, 1.0, 1.5]);
}

#[test]
fn ending_on_a_wall_or_leaving_one_is_clear() {
    assert_clear(&[[2, 0]], [0.5, 0.5], [2.0, 0.5]);
    assert_clear(&[[2, 0]], [2.0, 0.5], [0.5, 0.5]);
}

#[test]
fn starting_on_a_wall_and_moving_in_hits_at_once() {
    assert_eq!(hit(sweep(1.0, &[[2, 0]], [2.0, 0.5], [5.0, 0.5])), Some((0.0, [2, 0], Face::NegX)));
}

#[test]
fn grazing_a_corner_is_clear() {
    assert_clear(&[[1, 0]], [0.5, 0.5], [1.5, 1.5]);
    assert_clear(&[[1, 0, 0], [1, 1, 0]], [0.5; 3], [1.5; 3]);
}

#[test]
fn meeting_a_corner_head_on_hits_the_latest_axis() {
    assert_eq!(hit(sweep(1.0, &[[1; 2]], [0.5; 2], [1.5; 2])), Some((0.5, [1; 2], Face::NegY)));
    assert_eq!(hit(sweep(1.0, &[[0; 3]], [1.5; 3], [0.5; 3])), Some((0.5, [0; 3], Face::PosZ)));
}

#[test]
fn a_corner_within_a_wall_reports_the_exposed_face() {
    let result = sweep(1.0, &[[1, 0], [1, 1]], [0.5; 2], [1.5; 2]);
    assert_eq!(hit(result).map(|(_, _, face)| face), Some(Face::NegX));
}

#[test]
fn the_seam_between_two_solids_is_closed() {
    let result = sweep(1.0, &[[1, 0], [1, 1]], [0.0, 1.0], [4.0, 1.0]);
    assert_eq!(hit(result).map(|(t, _, face)| (t, face)), Some((0.25, Face::NegX)));
}

#[test]
fn a_ray_does_not_leak_between_solids_that_share_only_a_corner() {
    let result = sweep(32.0, &[[1, 0], [0, 1]], [8.0; 2], [56.0; 2]);
    assert_eq!(hit(result), Some((0.5, [0, 1], Face::NegY)));
    assert!(result.position().iter().all(|&x| x < 32.0));
}

#[test]
fn a_ray_does_not_leak_between_voxels_that_share_only_an_edge() {
    let result = sweep(1.0, &[[1, 0, 0], [0, 1, 0]], [0.5, 0.5, 0.25], [1.5, 1.5, 0.75]);
    assert_eq!(hit(result), Some((0.5, [0, 1, 0], Face::NegY)));
}

#[test]
fn a_path_along_an_edge_keeps_to_its_side_of_a_pinch() {
    let solids = [[1, 1, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1], [0, 1, 1], [0, 0, 2]];
    let result = sweep(1.0, &solids, [1.0, 1.0, 0.5], [1.0, 1.0, 3.5]);
    assert_eq!(hit(result), Some((0.5, [0, 0, 2], Face::NegZ)));
}

#[test]
fn ending_on_a_pinch_stays_on_the_near_side_even_at_zero() {
    let result = sweep(1.0, &[[0, -1], [-1, 0]], [-0.5; 2], [0.0; 2]);
    assert!(matches!(result, Sweep::Clear { .. }));
    assert!(result.position().iter().all(|&x| x <= -1e-100));
}

#[test]
fn inside_needs_every_cell_at_the_start_to_be_solid() {
    let seam = sweep(1.0, &[[0, 0], [1, 0]], [1.0, 0.5], [1.0, 9.0]);
    assert!(matches!(seam, Sweep::Inside { position: [1.0, 0.5], .. }));
    assert_clear(&[[0, 0], [1, 0]], [1.0, 1.0], [1.0, 1.0]);
}

#[test]
fn a_hit_just_before_the_end_has_t_below_one() {
    let (t, ..) = hit(sweep(1.0, &[[0, 0]], [-1e9, 0.5], [1e-90, 0.5])).unwrap();
    assert_eq!(t, 1f64.next_down());
}

#[test]
fn a_start_on_a_corner_with_one_negative_component_visits_its_first_cell() {
    let (from, to) = ([0.0; 3], [80.0, -16.0, 40.0]);
    let trace = trace_point(&World::of(16.0, [[9, 9, 9]]).grid(), from, to).unwrap();
    assert_eq!(trace.steps[0].cell, [0, -1, 0]);
    assert_eq!(hit(sweep(16.0, &[[0, -1, 0]], from, to)), Some((0.0, [0, -1, 0], Face::NegZ)));
}

#[test]
fn a_walk_that_ends_on_grid_lines_stops_in_its_last_cell() {
    let (corners, from, to) =
        ([[-40, -25, -50], [30, 0, 8]], [-601.0, -333.0, 75.0], [409.0, -48.0, -768.0]);
    assert!(matches!(sweep(16.0, &corners, from, to), Sweep::Clear { .. }));
    let steps = trace_point(&World::of(16.0, corners).grid(), from, to).unwrap().steps;
    assert_eq!((steps[0].cell, steps.last().unwrap().cell), ([-38, -21, 4], [25, -4, -48]));
    assert_eq!(steps.len(), 1 + 63 + 17 + 52);
}

#[test]
fn negative_zero_motion_along_a_line_is_no_motion() {
    let result = sweep(1.0, &[[0, 0], [0, -1]], [4.0, 0.0], [0.0, -0.0]);
    assert_eq!(hit(result).map(|(t, _, face)| (t, face)), Some((0.75, Face::PosX)));
}

#[test]
fn cells_below_zero_are_floored_and_not_truncated() {
    let result = sweep(1.0, &[[-3, -1], [0, 0]], [-0.5, -0.25], [-6.5, -0.5]);
    assert_eq!(hit(result), Some((0.25, [-3, -1], Face::PosX)));
}

#[test]
fn the_cell_that_holds_the_end_is_tested() {
    let result = sweep(1.0, &[[4, 72, 2]], [0.5, 70.5, 0.5], [4.5, 72.5, 2.5]);
    assert_eq!(hit(result), Some((0.875, [4, 72, 2], Face::NegX)));
}
