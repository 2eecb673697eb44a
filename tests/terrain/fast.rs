//! Each shortcut against the general code. These tests also fail if it was hardly taken.

#[path = "../common/shortcuts.rs"]
mod shortcuts;

use gridsweep::internals::terrain::{move_plainly, sweep_plainly, trace_move};
use gridsweep::internals::tests::Shortcut;
use gridsweep::terrain::{Filter, Move, MoveOptions};
use gridsweep::{Body, Face, Outside, Terrain};

use crate::levels::{Hills, Level};
use crate::random::Dice;
use crate::{Point, for_cases};
use shortcuts::assert_taken;

const TILES: [f64; 5] = [1.0, 16.0, 0.1, 0.7, 128.0];
const FIRST_CELLS: [[i32; 2]; 3] = [[0, 0], [-4, -3], [1_000_000, -70_000]];

fn any_level(dice: &mut Dice, marks: &[&str]) -> Level {
    let tile = dice.pick(&TILES);
    let (marks, tile) = (dice.pick(marks), [tile, tile * dice.pick(&[1.0, 1.0, 0.5, 2.0])]);
    let first_cell = dice.pick(&FIRST_CELLS);
    let mut level = Level::random(dice, 8, marks, tile, first_cell);
    level.outside = dice.pick(&[Outside::Empty, Outside::Solid]);
    let walls = dice.pick(&[0, 0, 0, 1]);
    level.add_walls(dice, walls);
    level
}

fn any_filter(dice: &mut Dice) -> Filter {
    Filter::default().mask(dice.pick(&[1, 1, 1, 2, 3])).drop(dice.below(8) == 0)
}

#[test]
fn a_point_gets_the_general_answer_to_the_last_bit() {
    assert_taken(&[(Shortcut::ThroughTiles, 20_000)], || {
        for_cases(3000, |dice| {
            let level = any_level(dice, &["#/L7J=bMzk~-rq", "/L-rq", "#/O"]);
            let terrain = level.build();
            // A level without shapes goes to the grid's code, which `full_tiles.rs` tests.
            if !level.rows.concat().contains(['/', 'L', '-']) {
                return;
            }
            for _ in 0..40 {
                let step = dice.pick(&[0.0, 0.0, 0.125, 0.3]);
                let [from, to] = [(); 2].map(|()| level.somewhere(dice, step));
                let filter = any_filter(dice);
                let wanted = sweep_plainly(&terrain, [from, to], filter);
                let found = terrain.sweep_point(from, to, filter);
                assert_eq!(found, wanted, "{level:?} {from:?} {to:?} {filter:?}");
            }
        });
    });
}

/// Moves both ways, and checks that they differ by no more than rounding.
fn compared(terrain: &Terrain, body: Body<2>, path: [Point; 2], options: MoveOptions) -> Move {
    let wanted = move_plainly(terrain, body, path, options).unwrap();
    let before = Shortcut::Stride.times_taken();
    let found = terrain.move_body(body, path[0], path[1], options).unwrap();
    if Shortcut::Stride.times_taken() == before {
        return found;
    }
    let about = || format!("{body:?} {path:?} {options:?}\n{found:?}\n{wanted:?}");
    let tile = terrain.tile_size().unwrap();
    let largest = path.as_flattened().iter().chain(&tile).fold(0.0, |most, x| x.abs().max(most));
    let is_near = |a: Point, b: Point, by: f64| (a[0] - b[0]).hypot(a[1] - b[1]) <= by;
    assert!(is_near(found.position, wanted.position, 1e-13 * largest), "{}", about());
    let flags = |moved: &Move| (moved.blocked, moved.grounded, moved.inside, moved.contacts.len());
    assert_eq!(flags(&found), flags(&wanted), "{}", about());
    for (a, b) in found.contacts.iter().zip(&wanted.contacts) {
        assert!(a.face == b.face && is_near(a.normal, b.normal, 1e-6), "{}", about());
    }
    assert_eq!(terrain.overlaps(body, found.position, options.filter), Ok(vec![]), "{}", about());
    let (traced, legs) = trace_move(terrain, body, path[0], path[1], options).unwrap();
    assert_eq!((&traced, legs[legs.len() - 1].0.end), (&found, found.position), "{}", about());
    found
}

/// A box wanders, and now and then stands still or jumps.
fn wander(dice: &mut Dice, terrain: &Terrain, mut position: Point, options: MoveOptions) {
    let tile = terrain.tile_size().unwrap()[0];
    let width = dice.pick(&[0.05, 0.6, 0.6, 1.0, 1.7]) * tile;
    let body = Body::Box { min: [-width / 2.0, -0.9 * tile], max: [width / 2.0, 0.0] };
    let options =
        options.snap(dice.pick(&[0.0, 0.3]) * tile).recover(dice.pick(&[0.0, 1e-3]) * tile);
    let down = if options.up == Some(Face::NegY) { tile } else { -tile };
    let (speed, gravity) = (dice.pick(&[0.125, 0.07, 0.45]), dice.pick(&[0.013, 0.13, 0.0625]));
    let (mut across, mut fall) = (speed, 0.0);
    for _ in 0..150 {
        if dice.below(25) == 0 {
            across = speed * dice.pick(&[-1.0, 0.0, 1.0]);
        }
        let to = [position[0] + across * tile, position[1] + fall * down];
        let moved = compared(terrain, body, [position, to], options);
        position = moved.position;
        fall = match moved.blocked[1] {
            true if dice.below(20) == 0 => dice.pick(&[-0.37, -0.011, 0.0]),
            true => gravity,
            false => (fall + gravity).min(0.71),
        };
    }
}

#[test]
fn a_box_on_hills_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::Stride, 60_000)], || {
        for_cases(1000, |dice| {
            let (tile, first_cell) = (dice.pick(&TILES), dice.pick(&FIRST_CELLS));
            let is_one_way = dice.below(3) == 0;
            let hills = Hills::random(dice, 40, tile, first_cell, is_one_way);
            let options = MoveOptions::default().max_slope(dice.pick(&[45.0, 50.0, 90.0]));
            wander(dice, &hills.terrain, hills.at([20.0, 2.0]), options);
        });
    });
}

#[test]
fn a_box_among_any_tiles_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::Stride, 20_000)], || {
        for_cases(2000, |dice| {
            let level = any_level(dice, &["#/L7J=bMzk~-rq", "#/L7", "=~-rq", "#/O"]);
            let options = MoveOptions::default().up(dice.pick(&[Face::NegY, Face::PosY]));
            let options = options.filter(any_filter(dice)).step_height(dice.pick(&[0.0, 0.5]));
            let start = level.somewhere(dice, 0.25);
            wander(dice, &level.build(), start, options);
        });
    });
}
