//! Sliding, landing and the skin, and faults reported in other character controllers.

use gridsweep::Surface::{Ceiling, Floor, Wall};
use gridsweep::{Body, Face, Filter, Grid, Move, MoveOptions, Outside, Queries, move_body};

use crate::common::world::{World, cells_between};

fn square(side: f64) -> Body<'static, 2> {
    Body::Box { min: [0.0; 2], max: [side; 2] }
}

fn go(grid: &Grid<2>, body: Body<2>, from: [f64; 2], to: [f64; 2]) -> Move<2> {
    move_body(grid, body, from, to, MoveOptions::default()).unwrap()
}

fn faces<const D: usize>(moved: &Move<D>) -> Vec<Face> {
    moved.contacts.iter().map(|contact| contact.face).collect()
}

fn room<const D: usize>() -> Grid<D> {
    Grid::builder([8; D]).outside(Outside::Solid).build().unwrap()
}

#[test]
fn a_box_that_touches_a_solid_corner_to_corner_slides_away_freely() {
    let grid = World::of(16.0, [[1, 1]]).grid();
    for to in [[40.0, 0.0], [0.0, 40.0], [-9.0, -9.0], [9.0, -9.0], [-9.0, 9.0]] {
        let moved = go(&grid, square(16.0), [0.0; 2], to);
        assert_eq!((moved.position, faces(&moved)), (to, vec![]));
    }
}

#[test]
fn a_small_box_is_stopped_at_the_joint_of_two_wall_tiles() {
    let grid = World::of(32.0, [[2, 0], [2, 1]]).grid();
    for y in [28.0, 30.0, 32.0] {
        let moved = go(&grid, square(4.0), [10.0, y], [200.0, y]);
        assert_eq!((moved.position, moved.blocked), ([60.0, y], [true, false]));
    }
}

#[test]
fn a_box_drops_into_a_hole_of_its_own_width() {
    let grid = World::of(24.0, [[0, 1], [2, 1], [1, 2]]).grid();
    let moved = go(&grid, square(24.0), [24.0, 0.0], [24.0, 90.0]);
    assert_eq!((moved.position, moved.contacts[0].cell), ([24.0, 24.0], [1, 2]));
}

#[test]
fn a_standing_body_is_grounded_on_each_of_600_frames() {
    for (tile, skin) in [(16.0, 0.0), (16.0, 0.01), (0.1, 0.0), (0.1, 0.001), (1.0 / 3.0, 0.0)] {
        let grid = World::of(tile, cells_between([0, 3], [30, 3])).grid();
        let (min, max) = ([-0.3 * tile, -0.9 * tile], [0.3 * tile, 0.7 * tile]);
        for body in [Body::Box { min, max }, Body::Points(&[min, max])] {
            let options = MoveOptions::default().skin(skin);
            let step = |[x, y]: [f64; 2], [dx, dy]: [f64; 2]| {
                move_body(&grid, body, [x, y], [x + dx * tile, y + dy * tile], options).unwrap()
            };
            let mut position = step([tile, 0.0], [0.0, 9.0]).position;
            for frame in 0..600 {
                let moved = step(position, [if frame < 300 { 0.0 } else { 0.07 }, 0.0003]);
                assert!(moved.grounded && !moved.blocked[0], "frame {frame}: {moved:?}");
                assert!((moved.position[1] - position[1]).abs() < 1e-12 * tile);
                position = moved.position;
            }
        }
    }
}

#[test]
fn a_fast_fall_lands_on_a_thin_floor() {
    let moved = go(&World::of(16.0, [[0, 4]]).grid(), square(12.0), [2.0, 10.0], [2.0, 110.0]);
    assert_eq!((moved.position, moved.grounded), ([2.0, 52.0], true));
}

#[test]
fn a_move_slides_along_each_wall_in_turn() {
    let cube = Body::Box { min: [0.0; 3], max: [1.0; 3] };
    let moved = move_body(&room(), cube, [4.0; 3], [90.0, -9.0, 8.0], MoveOptions::default());
    let moved = moved.unwrap();
    assert_eq!(faces(&moved), [Face::NegX, Face::PosY, Face::NegZ]);
    assert_eq!((moved.position, moved.blocked, moved.grounded), ([7.0, 0.0, 7.0], [true; 3], true));
}

#[test]
fn a_body_lands_on_top_of_a_corner_whichever_way_is_up() {
    let grid = World::of(1.0, [[2, 2]]).grid();
    for body in [square(1.0), Body::Points(&[[1.0; 2]])] {
        for (up, end) in [(Face::NegY, [1.5, 1.0]), (Face::NegX, [1.0, 1.5])] {
            let moved = move_body(&grid, body, [0.0; 2], [1.5; 2], MoveOptions::default().up(up));
            assert_eq!(moved.map(|moved| (moved.position, moved.grounded)), Ok((end, true)));
        }
    }
}

#[test]
fn a_box_that_slides_down_a_wall_does_not_catch_on_its_seams() {
    let grid = World::of(1.0, cells_between([1, 0], [1, 9])).grid();
    let moved = go(&grid, square(1.0), [0.0, 1.0], [3.0, 6.0]);
    assert_eq!((moved.position, faces(&moved)), ([0.0, 6.0], vec![Face::NegX]));
}

#[test]
fn a_body_that_ends_on_a_floor_is_grounded_unless_it_is_asked_to_rise() {
    for (from, to) in [([2.0, 7.0], [3.0, 7.0]), ([2.0, 7.0], [2.0, 7.0]), ([2.0, 5.0], [3.0, 7.0])]
    {
        let moved = go(&room(), square(1.0), from, to);
        assert_eq!((moved.grounded, moved.blocked, faces(&moved)), (true, [false; 2], vec![]));
    }
    assert!(!go(&World::of(1.0, [[0, 1]]).grid(), square(1.0), [0.0; 2], [1.0, 0.0]).grounded);
    assert!(!go(&room(), square(1.0), [2.0, 7.0], [3.0, 6.9]).grounded);
    assert!(!go(&room(), square(1.0), [2.0, 2.0], [2.0, -9.0]).grounded);
}

#[test]
fn a_body_that_starts_in_a_solid_does_not_move() {
    for body in [square(1.0), Body::Points(&[[0.0; 2], [1.0; 2]])] {
        let moved = go(&room(), body, [7.5, 2.0], [2.0, 2.0]);
        assert_eq!((moved.position, moved.inside, faces(&moved)), ([7.5, 2.0], true, vec![]));
    }
}

#[test]
fn a_box_too_thin_to_survive_rounding_does_not_slip_along_a_seam() {
    let grid = World::of(1.0, [[3, 0], [3, 1]]).grid();
    assert!(go(&grid, square(1e-30), [0.0, 1.0], [9.0, 1.0]).blocked[0]);
}

#[test]
fn the_skin_is_kept_from_a_face_that_stops_the_body() {
    for body in [square(1.0), Body::Points(&[[1.0; 2]])] {
        for (skin, from, to, end, grounded) in [
            (0.25, 2.0, 20.0, 6.75, true),
            // The floor is within the skin of `to`, or is not.
            (0.25, 2.0, 6.875, 6.75, true),
            (0.25, 2.0, 6.5, 6.5, false),
            // Never behind `from`, and no hindrance to leaving.
            (0.25, 6.875, 20.0, 6.875, true),
            (1e100, 2.0, 2.5, 2.0, true),
            (0.25, 6.875, 6.8125, 6.8125, false),
            (0.25, 6.875, 6.875, 6.875, true),
        ] {
            let options = MoveOptions::default().skin(skin);
            let moved = move_body(&room(), body, [3.0, from], [3.0, to], options).unwrap();
            assert_eq!((moved.position, moved.grounded), ([3.0, end], grounded), "{from} to {to}");
        }
    }
}

#[test]
fn a_box_as_large_as_the_domain_costs_no_more_than_the_grid() {
    let huge = Body::Box { min: [-5e8, -5e8], max: [5e8, 0.0] };
    let moved = go(&World::of(1.0, [[0, 0]]).grid(), huge, [0.0, -5e8], [7.0, 5e8]);
    assert_eq!((moved.position, moved.grounded), ([7.0, 0.0], true));
}

#[test]
fn looking_ahead_by_the_skin_never_carries_the_body_past_its_target() {
    // The line x = 0 is open up to a pinch, but the lane that ends there is closed behind.
    let grid = World::of(1.0, [[0, 0], [-1, 2], [0, 3]]).grid();
    let (point, options) = (Body::Points(&[[0.0; 2]]), MoveOptions::default().skin(2.625));
    let moved = move_body(&grid, point, [0.0, 0.25], [0.0, 0.5], options).unwrap();
    assert_eq!((moved.position, moved.grounded), ([0.0, 0.375], true));
}

#[test]
fn contacts_name_their_surfaces_and_cut_the_velocity() {
    let cube = Body::Box { min: [0.0; 3], max: [1.0; 3] };
    let story = |options: MoveOptions, to: [f64; 3]| {
        let moved =
            move_body(&room(), cube, [4.0; 3], to, options.velocity([1.0, 2.0, 3.0])).unwrap();
        (
            Vec::from_iter(moved.contacts.iter().map(|contact| contact.surface)),
            moved.velocity.unwrap(),
            moved.grounded,
        )
    };
    let (usual, top_down) = (MoveOptions::default(), MoveOptions::default().top_down());
    assert_eq!(story(usual, [90.0, -9.0, 5.0]), (vec![Wall, Floor], [0.0, 0.0, 3.0], true));
    assert_eq!(story(usual, [5.0, 90.0, 5.0]), (vec![Ceiling], [1.0, 0.0, 3.0], false));
    assert_eq!(story(top_down, [5.0, -9.0, 5.0]), (vec![Wall], [1.0, 0.0, 3.0], false));
}

#[test]
fn a_grid_is_on_layer_1_and_has_nothing_to_drop_through() {
    let (room, usual) = (room(), Filter::default());
    for (filter, y) in [(usual.mask(3).drop(true), 7.0), (usual.mask(2), 99.0)] {
        let moved = room.filtered(filter).move_body(
            square(1.0),
            [2.0, 7.0],
            [2.0, 99.0],
            MoveOptions::default(),
        );
        assert_eq!(moved.unwrap().position, [2.0, y]);
        let swept =
            (|[_, y]: [i32; 2]| y >= 7).filtered(filter).sweep_point([2.0, 0.0], [2.0, 99.0]);
        assert_eq!(swept.unwrap().position(), [2.0, y]);
    }
}

#[test]
fn a_position_stored_as_f32_stays_on_the_floor_at_full_speed() {
    let floor = |[_, y, _]: [i32; 3]| y < 100;
    for height in 1..200 {
        let body = Body::Box { min: [-0.3, -0.01 * f64::from(height), -0.3], max: [0.3; 3] };
        let mut position = [0.0, 105.0, 0.0];
        for fall in [9.0, 0.01, 0.0, 0.01, 0.0] {
            let from = position.map(|x| f64::from(x as f32));
            let to = [from[0] + 0.1, from[1] - fall, from[2] - 0.1];
            let moved = floor.move_body(body, from, to, MoveOptions::default()).unwrap();
            position = moved.position;
            assert_eq!(
                (moved.grounded, moved.blocked, position[0]),
                (true, [false, fall > 0.0, false], to[0])
            );
        }
    }
}

#[test]
fn a_wall_within_the_skin_of_a_landing_blocks_its_own_axis() {
    let room = Grid::builder([4; 3]).outside(Outside::Solid).build().unwrap();
    let (cube, options) = (Body::boxed([0.0; 3], [1.0; 3]), MoveOptions::default().skin(0.1));
    for (from, to, position, blocked) in [
        ([1.0, 0.3, 2.5], [1.0, 0.05, 2.95], [1.0, 0.1, 2.9], [false, true, true]),
        ([2.5, 0.3, 1.0], [2.95, 0.05, 1.0], [2.9, 0.1, 1.0], [true, true, false]),
    ] {
        let moved = move_body(&room, cube, from, to, options).unwrap();
        assert_eq!((moved.position, moved.blocked), (position, blocked));
    }
}
