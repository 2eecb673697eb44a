//! Each shortcut against the general code. These tests also fail if it was hardly taken.

#[path = "../common/shortcuts.rs"]
mod shortcuts;

use gridsweep::internals::page::trace_move;
use gridsweep::internals::tests::{Shortcut, sweep_among_edges};
use gridsweep::{Body, Face, Filter, Move, MoveOptions, Outside, Queries};

use crate::levels::{Hills, Level, of_shapes};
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
                let wanted = sweep_among_edges(&terrain, [from, to], filter);
                let found = terrain.filtered(filter).sweep_point(from, to);
                assert_eq!(found, wanted, "{level:?} {from:?} {to:?} {filter:?}");
            }
        });
    });
}

/// A move, which must be the one that the page traces: by casts alone.
fn compared(
    terrain: &impl Queries<2>,
    body: Body<2>,
    path: [Point; 2],
    options: MoveOptions,
) -> Move<2> {
    let traced = trace_move(terrain, body, path, options).unwrap().unwrap();
    let found = terrain.move_body(body, path[0], path[1], options).unwrap();
    assert_eq!(found, traced.result, "{body:?} {path:?} {options:?}");
    let end = traced.legs.iter().fold(path[0], |position, traced| {
        assert_eq!(traced.leg.from, position, "{body:?} {path:?} {options:?}");
        traced.leg.end
    });
    let contacts = Vec::from_iter(traced.legs.iter().filter_map(|traced| traced.leg.contact));
    assert_eq!(
        (end, &contacts),
        (found.position, &found.contacts),
        "{body:?} {path:?} {options:?}"
    );
    found
}

fn any_box(dice: &mut Dice, tile: f64) -> Body<'static, 2> {
    let width = dice.pick(&[0.05, 0.6, 0.6, 1.0, 1.7]) * tile;
    Body::Box {
        min: [-width / 2.0, -0.9 * tile],
        max: [width / 2.0, dice.pick(&[0.0, 0.3]) * tile],
    }
}

fn any_round(dice: &mut Dice, tile: f64) -> Body<'static, 2> {
    let radius = dice.pick(&[0.025, 0.25, 0.3, 0.5, 0.85]) * tile;
    let foot = [dice.pick(&[0.0, 0.1]) * tile, dice.pick(&[0.0, -radius])];
    let head = [foot[0], foot[1] - 0.7 * tile];
    dice.pick(&[Body::Ball { center: foot, radius }, Body::capsule(head, foot, radius)])
}

type AnyBody = fn(&mut Dice, f64) -> Body<'static, 2>;

/// A body wanders, and now and then stands still or jumps.
fn wander(
    dice: &mut Dice,
    any_body: AnyBody,
    terrain: &impl Queries<2>,
    tile: f64,
    mut position: Point,
    options: MoveOptions,
) {
    let body = any_body(dice, tile);
    let (unset, as_f32) = (MoveOptions::AUTOMATIC, dice.below(4) == 0);
    let options = options
        .snap(dice.pick(&[unset, unset, 0.0, 0.3]) * tile)
        .recover(dice.pick(&[unset, unset, 0.0, 1e-3]) * tile);
    let down = if options.up == Some(Face::PosY) { -tile } else { tile };
    let (speed, gravity) = (dice.pick(&[0.125, 0.07, 0.45]), dice.pick(&[0.013, 0.13, 0.0625]));
    let (mut across, mut fall) = (speed, 0.0);
    for _ in 0..150 {
        if dice.below(25) == 0 {
            across = speed * dice.pick(&[-1.0, 0.0, 1.0]);
        }
        let to = [position[0] + across * tile, position[1] + fall * down];
        let moved = compared(terrain, body, [position, to], options);
        position = moved.position.map(|x| if as_f32 { f64::from(x as f32) } else { x });
        fall = match moved.blocked[1] {
            true if dice.below(20) == 0 => dice.pick(&[-0.37, -0.011, 0.0]),
            true => gravity,
            false => (fall + gravity).min(0.71),
        };
    }
}

fn wander_on_hills(cases: u32, any_body: AnyBody) {
    for_cases(cases, |dice| {
        let (tile, first_cell) = (dice.pick(&TILES), dice.pick(&FIRST_CELLS));
        let is_one_way = dice.below(3) == 0;
        let hills = Hills::random(dice, 40, tile, first_cell, is_one_way);
        let options = MoveOptions::default().max_slope(dice.pick(&[45.0, 50.0, 90.0]));
        wander(dice, any_body, &hills.terrain, tile, hills.at([20.0, 2.0]), options);
    });
}

fn wander_among_tiles(cases: u32, any_body: AnyBody) {
    for_cases(cases, |dice| {
        let level = any_level(dice, &["#/L7J=bMzk~-rq", "#/L7", "=~-rq", "#/O"]);
        let options = MoveOptions::default().up(dice.pick(&[Face::NegY, Face::PosY]));
        let options = options.step_height(dice.pick(&[0.0, 0.5]));
        let start = level.somewhere(dice, 0.25);
        let (terrain, filter) = (
            if dice.below(3) == 0 { of_shapes(level.solids(1)) } else { level.build() },
            any_filter(dice),
        );
        wander(dice, any_body, &terrain.filtered(filter), level.tile[0], start, options);
    });
}

#[test]
fn a_box_on_hills_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::OverTiles, 60_000)], || wander_on_hills(1000, any_box));
}

#[test]
fn a_box_among_any_tiles_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::OverTiles, 20_000), (Shortcut::OverShapes, 20_000)], || {
        wander_among_tiles(2000, any_box)
    });
}

#[test]
fn a_round_body_on_hills_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::RoundOverTiles, 20_000)], || wander_on_hills(1000, any_round));
}

#[test]
fn a_round_body_among_any_tiles_moves_as_it_would_by_sweeps() {
    assert_taken(&[(Shortcut::RoundOverTiles, 5_000)], || wander_among_tiles(1000, any_round));
}
