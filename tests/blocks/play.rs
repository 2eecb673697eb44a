//! Many frames of a game.

use std::array::from_fn;

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, Filter, MoveOptions, Queries, Sweep, Terrain};

use crate::for_cases;
use crate::scenes::*;

/// One row of blocks along x, three deep, drawn from the side.
fn drawn(rows: &[&str]) -> Terrain<3> {
    let value = |mark| ".#_sp...-~".find(mark).unwrap() as u32;
    let layer = || rows.iter().rev().flat_map(|row| row.chars().map(value));
    let builder =
        Terrain::builder([rows[0].len(), rows.len(), 3]).cells((0..3).flat_map(|_| layer()));
    tiles()
        .into_iter()
        .fold(builder, |all, (value, shapes)| all.tile(value, shapes))
        .build()
        .unwrap()
}

#[test]
fn a_player_climbs_slabs_and_stairs_at_full_speed_and_stops_at_a_fence() {
    let level = drawn(&[".......p.", ".....s###", ".._######", "#########"]);
    let (mut position, mut heights) = ([0.5, 1.0, 1.5], vec![1.0]);
    for _frame in 0..100 {
        let target = [position[0] + 0.1, position[1] - 0.02, position[2]];
        let moved = level
            .move_body(PLAYER, position, target, MoveOptions::default().step_height(0.6))
            .unwrap();
        assert!(
            moved.grounded && (moved.position[0] == target[0] || moved.position[0] == 7.25 - 0.3)
        );
        position = moved.position.map(|x| f64::from(x as f32));
        heights.push(position[1]);
    }
    heights.dedup();
    assert_eq!(heights, [1.0, 1.5, 2.0, 2.5, 3.0]);
    assert_eq!(position[0] as f32, 6.95);
}

#[test]
fn a_capsule_climbs_them_too_and_stands_on_a_one_way_block() {
    let level = drawn(&[".........", ".....s###", ".._######", "#########"]);
    let capsule = Body::Capsule { a: [0.0, 0.3, 0.0], b: [0.0, 1.5, 0.0], radius: 0.3 };
    let (mut position, options) = ([0.5, 1.0, 1.5], MoveOptions::default().step_height(0.6));
    for frame in 0..75 {
        let target = [position[0] + 0.1, position[1] - 0.02, position[2]];
        let moved = level.move_body(capsule, position, target, options).unwrap();
        assert!(
            moved.grounded && moved.position[1] >= position[1] - 1e-9,
            "frame {frame}: {moved:?}"
        );
        position = moved.position;
    }
    assert!(position[0] > 7.9 && (position[1] - 3.0).abs() < 1e-9, "{position:?}");

    let level = drawn(&["----", "....", "....", "####"]);
    let height = |from, to| {
        level.move_body(capsule, [2.0, from, 1.0], [2.0, to, 1.0], options).unwrap().position[1]
    };
    assert!(height(1.0, 9.0) == 9.0 && (height(9.0, 0.0) - 3.5).abs() < 1e-9);
}

#[test]
fn a_post_stops_what_passes_through_the_cell_above_its_own() {
    let Sweep::Hit { cell, value, position, .. } =
        drawn(&[".p."]).sweep_point([0.0, 1.25, 0.5], [3.0, 1.25, 0.5]).unwrap()
    else {
        panic!("the post is a tile and a half high")
    };
    assert_eq!((cell, value, position), ([1, 0, 0], POST, [1.25, 1.25, 0.5]));
}

#[test]
fn a_one_way_block_stops_only_what_comes_from_in_front() {
    let level = drawn(&["----", "....", "....", "####"]);
    for body in [PLAYER, Body::Points(&[[0.0; 3]])] {
        let end = |from: Point, to: Point| {
            level.move_body(body, from, to, MoveOptions::default()).unwrap().position
        };
        // These are on the seams between four tiles.
        assert_eq!(end([2.0, 1.0, 1.0], [2.0, 9.0, 1.0]), [2.0, 9.0, 1.0]);
        assert_eq!(end([2.0, 9.0, 1.0], [2.0, 0.0, 1.0]), [2.0, 3.5, 1.0]);
        assert_eq!(end([2.0, 3.4, 1.0], [2.0, 0.0, 1.0]), [2.0, 1.0, 1.0]);
        assert_eq!(end([-1.0, 3.2, 1.0], [5.0, 3.2, 1.0]), [5.0, 3.2, 1.0]);
        assert_eq!(end([0.5, 3.5, 1.0], [3.0, 3.0, 2.0]), [3.0, 3.5, 2.0]);
        assert_eq!(
            end([2.0, 3.5 - 1e-7, 1.0], [2.0, 3.0, 1.0]),
            [2.0, 3.5, 1.0],
            "sunk by an f32's rounding"
        );
        let dropping = level.filtered(Filter::default().drop(true));
        assert_eq!(
            dropping.sweep_body(body, [2.0, 3.5, 1.0], [2.0, 0.0, 1.0]).unwrap().position()[1],
            1.0
        );
        assert!(level.overlaps(body, [1.5, 3.2, 1.5]).unwrap().is_empty());
    }
}

#[test]
fn a_mask_chooses_the_layers() {
    let pond = drawn(&["~", "#"]);
    let depth = |mask| {
        pond.filtered(Filter::default().mask(mask))
            .sweep_point([0.5, 9.0, 0.5], [0.5, -9.0, 0.5])
            .unwrap()
            .position()[1]
    };
    assert_eq!([1, 2, 3, 4].map(depth), [1.0, 2.0, 2.0, -9.0]);
}

/// The walls overlap at sums that round, and they meet only along their edges.
#[test]
fn nothing_escapes_from_a_room_of_thin_walls() {
    for_cases(60, |dice| {
        let walls = (0..6).map(|wall| {
            let (mut min, mut max) = ([-0.3; 3], [1.7; 3]);
            (min[wall / 2], max[wall / 2]) = [(-0.30001, -0.3), (1.7, 1.70001)][wall % 2];
            Shape::boxed(min, max)
        });
        let clutter = [
            Shape::boxed([0.7, -0.3, 0.1], [0.9, 0.7, 1.3]),
            Shape::boxed([0.1; 3], [0.3; 3]).one_way(Face::PosY),
        ];
        let (tile, cell) = (dice.pick(&[1.0, 0.1, 30.0]), dice.pick(&[0, -7, 1_000_003]));
        let builder =
            Terrain::builder([1; 3]).first_cell([cell; 3]).tile_size([tile; 3]).cells([2]);
        let room = builder.tile(2, walls.chain(clutter)).build().unwrap();
        let corners = [[0.0; 3], [0.1 * tile, 0.3 * tile, 0.2 * tile]];
        let body = dice.pick(&[
            Body::boxed(corners[0], corners[1]),
            Body::Points(&corners),
            Body::Points(&corners[..1]),
        ]);
        let place = |u: f64| (f64::from(cell) + u) * tile;
        let mut position = [place(1.1); 3];
        for _frame in 0..300 {
            let speed = tile * dice.pick(&[1e-15, 0.1, 0.7, 50.0]);
            let target =
                from_fn(|axis| position[axis] + speed * dice.pick(&[-1.0, 0.0, 1.0, 0.37]));
            let moved = room
                .move_body(
                    body,
                    position,
                    target,
                    MoveOptions::default().recover(0.0).step_height(0.5 * tile),
                )
                .unwrap();
            position = moved.position;
            assert!(
                !moved.inside && position.iter().all(|x| (place(-0.3)..=place(1.7)).contains(x)),
                "{body:?} at {position:?}"
            );
        }
    });
}

#[test]
fn a_long_sweep_leaps_over_empty_space() {
    let mut level =
        Terrain::builder([1 << 20, 2, 2]).tile(SLAB, tiles().remove(0).1).build().unwrap();
    level.set_value([1_000_000, 0, 0], SLAB).unwrap();
    let (from, to) = ([-1e9, 0.25, 0.5], [1e9, 0.25, 0.5]);
    assert_eq!(level.sweep_point(from, to).unwrap().position()[0], 1e6);
    assert_eq!(level.sweep_body(PLAYER, to, from).unwrap().position()[0], 1_000_001.3);
    assert_eq!(
        level.cast_ray([0.0, 0.25, 0.5], [1.0, 0.0, 0.0], f64::INFINITY).unwrap().distance,
        1e6
    );
}

#[cfg(all(feature = "internals", debug_assertions))]
#[test]
fn the_short_move_gives_the_movers_whole_answer() {
    use gridsweep::internals::tests::{Shortcut, move_plainly};
    let before = Shortcut::OverBlocks.times_taken();
    for_cases(600, |dice| {
        let scene = Scene::random(dice, WATER);
        let (terrain, options, [min, max]) =
            (scene.terrain(), scene.options(dice), scene.corners(dice));
        let (body, up) = (Body::Box { min, max }, options.up.unwrap());
        let (mut position, mut heading) = (scene.path(dice)[0], [0.0; 3]);
        for frame in 0..100 {
            if frame % 10 == 0 {
                heading =
                    from_fn(|axis| dice.pick(&[0.0, 0.125, -0.125, 0.07, -0.2]) * scene.tile[axis]);
                heading[up.axis()] = up.normal::<3>()[up.axis()]
                    * dice.pick(&[-0.2, -0.2, -0.01, 0.0, 0.1])
                    * scene.tile[up.axis()];
            }
            let target = from_fn(|axis| position[axis] + heading[axis]);
            let moved = terrain.move_body(body, position, target, options).unwrap();
            let plain = move_plainly(&terrain, body, position, target, options).unwrap();
            assert!(
                moved == plain,
                "{moved:?}, not {plain:?}: {body:?} from {position:?} to {target:?} with {options:?} in {scene:?}"
            );
            position =
                if moved.inside || frame % 25 == 0 { scene.path(dice)[0] } else { moved.position };
        }
    });
    assert!(Shortcut::OverBlocks.times_taken() - before > 10_000);
}

#[cfg(feature = "internals")]
#[test]
fn a_box_that_meets_only_the_upright_edge_of_a_high_wall_does_not_step_up() {
    use gridsweep::internals::page::trace_move;

    // A floor, and on it a pillar that is two cells high.
    let is_solid = |[x, y, z]: [i32; 3]| y == 0 || (x == 1 && z == 1 && (1..3).contains(&y));
    let cells = (0..64).map(|index| u32::from(is_solid([index % 4, index / 4 % 4, index / 16])));
    let half = [Shape::boxed([0.0; 3], [1.0, 0.5, 1.0])];
    let cells = cells.enumerate().map(|(index, value)| if index == 63 { 2 } else { value });
    let terrain = Terrain::builder([4; 3]).cells(cells).tile(2, half).build().unwrap();
    let (body, from, to) = (Body::boxed([0.0; 3], [0.5; 3]), [2.5, 1.0, 0.0], [1.5, 0.75, 1.0]);
    let options = MoveOptions::default().step_height(1.0);
    let over_blocks = trace_move(&terrain, body, [from, to], options);
    let over_cells = trace_move(&is_solid, body, [from, to], options);
    for traced in [over_blocks, over_cells].map(|traced| traced.unwrap().unwrap()) {
        assert!(traced.legs.iter().all(|traced| traced.leg.end[1] == 1.0), "{:?}", traced.result);
        assert_eq!(traced.result.position, [1.5, 1.0, 0.5]);
    }
}
