//! Round bodies that move in 3D. y points up.

use gridsweep::{Body, Move, MoveOptions, Queries};

use crate::{assert_near, distance, for_cases, stored};

const PILL: Body<3> = Body::Capsule { a: [0.0, 0.3, 0.0], b: [0.0, 1.5, 0.0], radius: 0.3 };

/// Frames of walking under gravity.
fn walk(
    world: &impl Queries<3>,
    mut position: [f64; 3],
    [x, z]: [f64; 2],
    frames: usize,
    options: MoveOptions,
    as_f32: bool,
) -> Vec<Move<3>> {
    let mut fall = 0.0;
    let frame = |_| {
        fall += 0.005;
        let moved = world
            .move_body(
                PILL,
                position,
                [position[0] + x, position[1] - fall, position[2] + z],
                options,
            )
            .unwrap();
        position = stored(moved.position, as_f32);
        fall *= f64::from(!moved.blocked[1]);
        moved
    };
    (0..frames).map(frame).collect()
}

#[test]
fn it_slides_along_a_wall_and_round_a_pillar_without_leaving_the_floor() {
    let world = |[x, y, z]: [i32; 3]| y < 0 || z >= 3 || (x, z) == (2, 0);
    for_cases(40, |dice| {
        let (options, as_f32) =
            (MoveOptions::default().skin(dice.pick(&[0.0, 0.0, 0.01])), dice.below(2) == 0);
        let frames = walk(&world, [0.0, 0.0, 2.0], [0.07, 0.05], 100, options, as_f32);
        assert!(distance(frames[99].position, [7.0, 0.0, 2.7]) < 0.02, "{:?}", frames[99]);
        assert_eq!(frames[99].blocked, [false, true, true]);

        let start = [0.0, 0.0, dice.pick(&[1.02, 1.2, -0.1])];
        let frames = walk(&world, start, [dice.pick(&[0.05, 0.4]), 0.0], 200, options, as_f32);
        assert!(
            frames.iter().all(|moved| moved.grounded && moved.position[1] <= 0.0101),
            "{frames:?}"
        );
        assert!(frames[199].position[0] > 4.0, "{start:?} {:?}", frames[199]);
    });
}

#[test]
fn it_falls_along_the_crease_between_two_edges() {
    // Two pillars touch at an edge, and leave a slot between their other edges that is too narrow.
    let world = |[x, y, z]: [i32; 3]| y < 0 || (x, z) == (1, -1) || (x, z) == (1, 1);
    let fat = Body::ball(0.7);
    let mut position = [0.0, 9.0, 0.4];
    for frame in 1..=60 {
        let to = [position[0] + 0.1, position[1] - 0.1, position[2]];
        let moved = world.move_body(fat, position, to, MoveOptions::default()).unwrap();
        position = moved.position;
        assert!(
            !moved.grounded && (position[1] - (9.0 - 0.1 * f64::from(frame))).abs() < 1e-9,
            "{moved:?}"
        );
    }
    assert_near(position, [1.0 - 0.24f64.sqrt(), 3.0, 0.5]);
}

#[test]
fn it_walks_along_a_slot_that_it_is_wedged_in() {
    let world = |[x, y, _]: [i32; 3]| y < 0 && x != 0;
    let mut position = [0.45, 2.0, 0.0];
    for frame in 0..90 {
        let to = [position[0], position[1] - 0.1, position[2] + 0.1];
        let moved =
            world.move_body(Body::ball(0.55), position, to, MoveOptions::default()).unwrap();
        position = moved.position;
        assert!(moved.grounded || frame < 30, "{frame} {moved:?}");
    }
    assert_near(position, [0.5, 0.0525f64.sqrt(), 9.0]);
}

#[test]
fn it_climbs_stairs_at_any_angle_and_walks_along_a_ledges_edge() {
    let stairs = |[x, y, _]: [i32; 3]| y < (x / 2).clamp(0, 3);
    for_cases(40, |dice| {
        let (speed, sideways, as_f32) =
            (dice.pick(&[0.02, 0.1, 0.7]), dice.fraction() - 0.5, dice.below(2) == 0);
        let frames = (9.0 / speed) as usize;
        let moves = walk(
            &stairs,
            [0.0; 3],
            [speed, sideways * speed],
            frames,
            MoveOptions::default().step_height(1.0),
            as_f32,
        );
        let wanted = [speed * frames as f64, 3.0, sideways * speed * frames as f64];
        assert!(moves.iter().all(|moved| moved.grounded), "{speed} {sideways} {as_f32}");
        assert!(
            distance(moves[frames - 1].position, wanted) < 1e-3,
            "{speed} {:?} {wanted:?}",
            moves[frames - 1]
        );
    });
    let moves =
        walk(&stairs, [5.82, 2.94 + 1e-9, 0.0], [0.0, 0.25], 40, MoveOptions::default(), false);
    assert!(moves.iter().all(|moved| moved.grounded));
    assert_near(moves[39].position, [5.82, 2.94, 10.0]);
}
