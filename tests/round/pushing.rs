//! `push_out`, held to the oracle and to a search of many other positions.

use std::array::from_fn;
use std::fmt::Debug;

use gridsweep::{Body, GridView, Outside, Queries};

use crate::levels::{Level, drawn, of_shapes, polygon};
use crate::oracle::{Solid, is_clear};
use crate::random::Dice;
use crate::scenes::{Cells, drawn_grid, round_body};
use crate::{assert_near, distance, for_cases};

/// The answer is free, and none of many random positions that are nearer is.
pub fn judge<const D: usize>(
    dice: &mut Dice,
    world: &impl Queries<D>,
    solids: &[Solid<D>],
    (body, position, reach): (Body<D>, [f64; D], f64),
    scene: &dyn Debug,
) {
    let answer = world.push_out(body, position, reach);
    let about = || format!("{answer:?} for {body:?} at {position:?} within {reach} in {scene:?}");
    let Ok(found) = answer else { panic!("{}", about()) };
    let least = found.map_or(reach, |found| distance(found, position));
    assert!(
        least <= reach && found.is_none_or(|found| is_clear(solids, body, found)),
        "{}",
        about()
    );
    for _ in 0..if least > 1e-9 { 300 } else { 0 } {
        let way: [f64; D] = from_fn(|_| dice.fraction() - 0.5);
        let length = least * (0.999 - dice.fraction().powi(4) * 0.9) / distance(way, [0.0; D]);
        let nearer = from_fn(|axis| position[axis] + way[axis] * length);
        assert!(
            !world.overlaps(body, nearer).unwrap().is_empty(),
            "{nearer:?} is nearer than {}",
            about()
        );
    }
}

fn among_cells<const D: usize>(dice: &mut Dice) {
    let tile = dice.pick(&[1.0, 0.1, 16.0]);
    let cells = Cells::<D>::random(dice, 10 - 2 * D, tile, -2);
    let step = dice.pick(&[0.0, 0.25]);
    let query =
        (round_body(dice, tile), cells.somewhere(dice, step), dice.pick(&[0.2, 3.0]) * tile);
    judge(dice, &cells.grid(Outside::Empty), &cells.solids(), query, &cells);
}

#[test]
fn out_of_tiles_and_voxels() {
    for_cases(500, among_cells::<2>);
    for_cases(200, among_cells::<3>);
}

#[test]
fn out_of_shapes() {
    for_cases(300, |dice| {
        let mut level = Level::random(dice, 5, "#/L7J=bMzkO", [1.0; 2], [0, 0]);
        level.add_walls(dice, 1);
        let solids: Vec<_> = level.solids(1).into_iter().map(Solid::Outline).collect();
        let query = (round_body(dice, 0.75), level.somewhere(dice, 0.0), dice.pick(&[0.2, 3.0]));
        judge(dice, &level.build(), &solids, query, &level);
    });
}

#[test]
fn into_a_gap_of_its_own_width_and_out_of_the_middle_of_a_polygon() {
    let ball = Body::ball(0.5);
    assert_eq!(
        drawn_grid(&["#.#", "#.#", "###"]).push_out(ball, [1.3, 1.6], 1.0),
        Ok(Some([1.5, 1.5]))
    );
    assert_eq!(drawn(&["###"; 3]).push_out(ball, [1.5, 1.25], 9.0), Ok(Some([1.5, -0.5])));
    assert_eq!(drawn(&["###"; 3]).push_out(ball, [1.5, 1.25], 1.7), Ok(None));
    let wedge = of_shapes([polygon(&[0., 0., 400., 300., 0., 300.])]);
    assert_near(wedge.push_out(ball, [188.0, 166.0], 1e9).unwrap().unwrap(), [200.3, 149.6]);
}

#[test]
fn from_deep_in_a_polygon_into_a_notch() {
    let notched =
        of_shapes([polygon(&[-40., 0., 0., 0., 4., 8., 8., 0., 48., 0., 48., 40., -40., 40.])]);
    let ball = Body::ball(0.5);
    let in_notch = [4.0, 8.0 - 0.5 * 5f64.sqrt()];
    assert_near(notched.push_out(ball, [4.5, 12.0], 30.0).unwrap().unwrap(), in_notch);
}

#[test]
fn from_between_a_side_and_the_very_end_of_an_edge() {
    let world = |cell: [i32; 3]| [[-1, 0, -2], [-1, -1, 0]].contains(&cell);
    assert_near(
        world.push_out(Body::ball(0.625), [-1.0, 0.25, -0.5], 3.0).unwrap().unwrap(),
        [-1.0, 0.5, -0.375],
    );
}

#[test]
fn round_a_corner_where_there_is_no_room_past_either_side() {
    // The corridors are 1 wide, so the ball fits only where they meet.
    let bend = drawn_grid(&["####", "#..#", "#.##", "####"]);
    let free = bend.push_out(Body::ball(0.52), [1.52, 2.01], 1.0).unwrap().unwrap();
    assert_near(free, [1.52, 1.8]);
}

#[test]
fn out_of_three_sides_of_which_two_hold_it_by_only_a_rounding() {
    let nook = |[x, y, z]: [i32; 3]| x >= -1 || y >= 1 || z >= -1;
    let (world, ball) = (nook.with_tile_size([0.1; 3]), Body::ball(0.025));
    let free = world.push_out(ball, [-0.125, f64::from(0.075f32), -0.125], 0.02).unwrap().unwrap();
    assert_near(free, [-0.125, 0.075, -0.125]);
}

#[test]
fn a_capsule_that_was_stored_as_f32_at_the_mouth_of_a_gap_of_its_own_width() {
    let solids = [[-1, -1, 0], [-1, -1, 1], [-1, -1, -2], [0, 0, 1], [1, -1, 0], [1, -1, 1]];
    let is_solid =
        |cell: [i32; 3]| cell.iter().any(|k| !(-2..2).contains(k)) || solids.contains(&cell);
    let world = is_solid.with_tile_size([0.32; 3]);
    let body = Body::capsule([0.0, 0.0, 0.08], [0.0, 0.0, -0.16], 0.16);
    let stored = [-0.32, -0.48, 0.29389518].map(|x: f32| f64::from(x));
    let free = world.push_out(body, stored, 0.01).unwrap().unwrap();
    assert!(distance(free, stored) < 1e-6 && world.overlaps(body, free).unwrap().is_empty());
}
