//! Many frames in a row, each from where the last one ended.

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, MoveOptions, Queries, Sweep};

use crate::levels::{DOT, Hills, Level, of_shapes};
use crate::random::Dice;
use crate::{Point, for_cases, oracle};

const TILES: [f64; 7] = [0.1, 0.32, 1.0, 16.0, 30.0, 100.0 / 3.0, 128.0];
const FRAMES: u32 = 500;

fn stored(position: Point, as_f32: bool) -> Point {
    if as_f32 { position.map(|x| f64::from(x as f32)) } else { position }
}

/// Rattles a body among random shapes for [`FRAMES`] frames, within a fence.
fn rattle(dice: &mut Dice) {
    let (tile, first_cell, as_f32) =
        (dice.pick(&TILES), dice.pick(&[[0, 0], [-4, -4], [90, -40]]), dice.below(3) == 0);
    let mut level = Level::random(dice, 8, "#/L7J=bMzkO-rq", [tile; 2], first_cell);
    level.add_walls(dice, 2);
    let post = |k: u32| {
        let (radius, (y, x)) = (2.5 + dice.fraction(), (f64::from(k) * 0.69).sin_cos());
        level.at([4.0 + x * radius, 4.0 + y * radius])
    };
    let posts: Vec<_> = (0..9).map(post).collect();
    let room = [Shape::polygon(posts.clone())];
    let offsets = [[0.0, 0.0], [0.25 * tile, 0.0], [0.1 * tile, -0.3 * tile]];
    let boxes = [0.25, 0.3]
        .map(|half| Body::Box { min: [-half * tile; 2], max: [half * tile, 0.25 * tile] });
    let body = dice.pick(&[DOT, Body::Points(&offsets), boxes[0], boxes[1]]);
    for (k, a) in posts.iter().enumerate() {
        let b = posts[(k + 1) % posts.len()];
        level.free.push(Shape::line([*a, b]));
    }
    let (terrain, shapes, inside_of_room) =
        (level.build(), level.solids(1), of_shapes(room.clone()));

    let mut options = MoveOptions::default().max_slope(dice.pick(&[50.0, 45.0, 0.0, 80.0]));
    options = dice.pick(&[options, options, options.up(Face::PosX), options.top_down()]);
    [options.snap, options.step_height] =
        [(); 2].map(|()| dice.pick(&[0.0, 0.5 * tile, MoveOptions::AUTOMATIC]));
    options.skin = dice.pick(&[0.0, 0.01]) * tile;
    options.recover = dice.pick(&[if as_f32 { 1e-3 * tile } else { 0.0 }, MoveOptions::AUTOMATIC]);
    let mut starts =
        (0..99).map(|_| level.at([2.8 + 2.4 * dice.fraction(), 2.8 + 2.4 * dice.fraction()]));
    let is_free = |at: &Point| terrain.overlaps(body, *at).unwrap().is_empty();
    let Some(mut position) = starts.find(is_free) else { return rattle(dice) };

    for frame in 1..=FRAMES {
        let (from, fraction) = (stored(position, as_f32), dice.fraction());
        let speed = tile * dice.pick(&[0.25, 0.25, 1e-15, fraction, fraction, 1e3 * fraction]);
        let to = from.map(|x| x + dice.pick(&[-2.0, -1.0, 0.0, 1.0, 2.0]) * speed);
        let moved = terrain.move_body(body, from, to, options);
        let moved = moved.unwrap_or_else(|error| {
            panic!("{error}: {level:?} {body:?} {from:?} {to:?} {options:?}")
        });
        position = moved.position;
        let about = || format!("{level:?} {body:?} {from:?} {to:?} {options:?} {moved:?}");
        let escaped =
            |sweep| !matches!(sweep, Ok(Sweep::Inside { .. } | Sweep::Hit { t: 0.0, .. }));
        let towards_centre = inside_of_room.sweep_point(position, level.at([4.0, 4.0]));
        assert!(!moved.inside && !escaped(towards_centre), "{}", about());
        if frame % 100 == 0 {
            assert!(position == from || oracle::is_safe(&shapes, body, position), "{}", about());
            let towards_centre = oracle::sweep(&room, DOT, position, level.at([4.0, 4.0]));
            assert!(
                [oracle::Verdict::Inside, oracle::Verdict::Hit(0.0)].contains(&towards_centre),
                "{}",
                about()
            );
        }
    }
}

#[test]
fn nothing_escapes_a_sealed_room() {
    for_cases(100_000 / FRAMES, rattle);
}

#[test]
#[ignore = "takes minutes"]
fn nothing_escapes_a_sealed_room_in_ten_million_frames() {
    for_cases(10_000_000 / FRAMES, rattle);
}

/// Walks to and fro over hills for [`FRAMES`] frames, with a rest now and then.
fn walk(dice: &mut Dice) {
    let (tile, as_f32, is_one_way) = (dice.pick(&TILES), dice.below(3) == 0, dice.below(3) == 0);
    let first_cell =
        dice.pick(&[[0, 0], [-12, -6], if as_f32 { [200, 30] } else { [3_000_000, -70_000] }]);
    let hills = Hills::random(dice, 24, tile, first_cell, is_one_way);
    let half = dice.pick(&[0.0, 0.25, 0.3, 0.5, 0.8]) * tile;
    let body =
        if half == 0.0 { DOT } else { Body::Box { min: [-half, -1.5 * tile], max: [half, 0.0] } };
    let (fraction, gravity) = (dice.fraction(), dice.pick(&[0.01, 0.25]) * tile);
    let mut speed = dice.pick(&[0.125, 0.25, 1.0, 0.05 + fraction, 3.0 * fraction]) * tile;
    let (skin, step) = (dice.pick(&[0.0, 0.0, 0.02]) * tile, dice.pick(&[0.0, 0.3]) * tile);
    let mut options = MoveOptions::default()
        .snap(dice.pick(&[1.5 * speed, MoveOptions::AUTOMATIC]))
        .skin(skin)
        .step_height(step)
        .max_slope(dice.pick(&[50.0, 45.0]));
    options.recover = dice.pick(&[if as_f32 { 1e-3 * tile } else { 0.0 }, MoveOptions::AUTOMATIC]);
    // With f32, the gap that the skin keeps wanders by the roundings.
    let [slack, slack_in_height] =
        if as_f32 { [1e-4 * tile, 1e-4 * tile + skin] } else { [1e-6 * tile; 2] };

    let [top, bottom] = [hills.at([12.0, 0.0]), hills.at([12.0, 10.0])];
    let mut position = hills.terrain.move_body(body, top, bottom, options).unwrap().position;
    for frame in 0..FRAMES {
        let from = stored(position, as_f32);
        if (from[0] + speed - top[0]).abs() > 10.0 * tile {
            speed = -speed;
        }
        let is_resting = frame % 50 >= 45;
        let to = [if is_resting { from[0] } else { from[0] + speed }, from[1] + gravity];
        let moved = hills.terrain.move_body(body, from, to, options).unwrap();
        position = moved.position;
        let ground = hills.top_between(position[0] - half, position[0] + half);
        let about = || {
            format!(
                "ground {ground} {tile} one-way {is_one_way} {body:?} {from:?} {to:?} {options:?} {moved:?}"
            )
        };
        assert!(
            moved.grounded && (position[1] + skin - ground).abs() <= slack_in_height,
            "off the ground: {}",
            about()
        );
        assert!(!moved.blocked[0] && (position[0] - to[0]).abs() <= slack, "stalled: {}", about());
        assert!(as_f32 || frame % 50 < 48 || position == from, "crept: {}", about());
    }
}

#[test]
fn a_walk_over_hills_never_stalls_or_leaves_the_ground() {
    for_cases(150_000 / FRAMES, walk);
}

#[test]
#[ignore = "takes a while"]
fn a_million_frames_over_hills_never_stall_or_leave_the_ground() {
    for_cases(1_000_000 / FRAMES, walk);
}

#[test]
fn a_body_above_one_way_hills_never_gets_below_them() {
    for_cases(100, |dice| {
        let tile = dice.pick(&TILES);
        let hills = Hills::random(dice, 24, tile, [-12, -6], true);
        let half = dice.pick(&[0.0, 0.25, 0.3]) * tile;
        let body =
            if half == 0.0 { DOT } else { Body::Box { min: [-half, -tile], max: [half, 0.0] } };
        let mut options = MoveOptions::default()
            .max_slope(dice.pick(&[50.0, 20.0]))
            .snap(dice.pick(&[0.0, tile]));
        options.top_down = dice.below(2) == 0;
        let mut position = hills.at([12.0, 0.0]);
        for _ in 0..FRAMES {
            let speed = tile * dice.pick(&[0.25, 0.5, 1e-15, 0.37]);
            let mut to = [
                position[0] + dice.pick(&[-2.0, -1.0, 0.0, 1.0, 2.0]) * speed,
                position[1] + dice.pick(&[-1.0, 0.0, 1.0, 2.0]) * speed,
            ];
            to[0] = to[0].clamp(-8.0 * tile, 8.0 * tile);
            let from = position;
            position = hills.terrain.move_body(body, from, to, options).unwrap().position;
            let ground = hills.top_between(position[0] - half, position[0] + half);
            assert!(
                position[1] <= ground + 1e-9 * tile,
                "{tile} {body:?} {from:?} {to:?} {options:?} {position:?} {ground}"
            );
        }
    });
}
