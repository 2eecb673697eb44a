//! Round characters in the loop of a game, in pixels. y points down.

use gridsweep::{Body, Filter, MoveOptions, Queries, Surface, Terrain};

use crate::game::Game;
use crate::levels::{Level, drawn, line, of_shapes, platform};
use crate::random::Dice;
use crate::scenes::drawn_grid;
use crate::{Point, assert_near, distance, for_cases};

/// Both have their lowest point at their position.
const BALL: Body<2> = Body::Ball { center: [0.0, -6.0], radius: 6.0 };
const PILL: Body<2> = Body::Capsule { a: [0.0, -16.0], b: [0.0, -5.0], radius: 5.0 };

fn level(rows: &[&str]) -> Terrain {
    let rows = rows.iter().map(|&row| row.into()).collect();
    Level {
        rows,
        tile: [16.0; 2],
        first_cell: [0; 2],
        outside: Default::default(),
        free: Vec::new(),
    }
    .build()
}

/// Any way of writing a game, once its body has landed.
fn landed(dice: &mut Dice, world: &Terrain, above: Point) -> Game {
    let mut game = Game { body: dice.pick(&[BALL, PILL]), ..Game::any(dice, above) };
    game.hold(world, 0.0, 90);
    game
}

#[test]
fn it_runs_over_slopes_lips_and_platforms_at_full_speed() {
    let world = level(&[
        "..................",
        "...../##L.........",
        "..../####L...rq...",
        "##########--#..###",
    ]);
    for_cases(60, |dice| {
        let (mut game, run) = (landed(dice, &world, [8.0, 0.0]), dice.pick(&[20.0, 100.0, 400.0]));
        for (run, goal) in [(run, 250.0), (-run, 12.0)] {
            while (goal - game.position[0]) * run > 0.0 {
                let frame = game.frame(&world, run);
                let is_full_speed = (frame.moved.position[0] - frame.to[0]).abs() < 1e-9;
                assert!(frame.moved.grounded && is_full_speed, "{game:?} {frame:?}");
            }
        }
    });
}

#[test]
fn it_comes_to_rest_wherever_it_is_held() {
    let worlds = [
        level(&["#....#", "#....#", "#L../#", "######"]),
        level(&["#....#", "#....#", "#J#.M#", "######"]),
        level(&["#....#", "#...7#", "#./###", "######"]),
    ];
    for_cases(150, |dice| {
        let world = &worlds[dice.below(3)];
        let (above, run) =
            ([24.0 + 30.0 * dice.fraction(), 8.0], dice.pick(&[0.0, 60.0, -60.0, 300.0]));
        let mut game = landed(dice, world, above);
        game.hold(world, run, 200);
        let rest = game.position;
        for frame in game.hold(world, run, 50) {
            assert!(
                frame.moved.grounded && distance(frame.moved.position, rest) < 1e-3,
                "{rest:?} {game:?} {frame:?}"
            );
        }
    });
}

#[test]
fn a_corner_is_a_floor_as_far_as_the_steepest_slope() {
    let (world, ball) = (drawn_grid(&["#."]), Body::ball(0.5));
    let dropped = |degrees: f64| {
        let x = 1.0 + 0.5 * degrees.to_radians().sin();
        world.move_body(ball, [x, -2.0], [x, 0.0], MoveOptions::default()).unwrap()
    };
    assert_eq!(
        [49.0, 51.0].map(|degrees| dropped(degrees).contacts[0].surface),
        [Surface::Floor, Surface::Wall]
    );
    assert_eq!([49.0, 51.0].map(|degrees| dropped(degrees).grounded), [true, false]);

    // It rolls round the corner on the ground, which is one contact, and then falls.
    let rolled = world.move_body(ball, [0.9, -0.5], [1.3, -0.49], MoveOptions::default()).unwrap();
    assert_near(rolled.position, [1.3, -0.4]);
    assert_eq!((rolled.grounded, rolled.contacts.len()), (true, 2));
    let gone =
        world.move_body(ball, rolled.position, [3.0, -0.39], MoveOptions::default()).unwrap();
    assert!(gone.position[0] == 3.0 && gone.position[1] < -0.3, "{gone:?}");
}

#[test]
fn it_steps_up_what_is_low_enough_at_any_speed() {
    let world = level(&["......", "......", "...###", "######"]);
    for_cases(60, |dice| {
        let (mut game, height) = (landed(dice, &world, [30.0, 0.0]), dice.pick(&[16.0, 15.0]));
        game.options = game.options.step_height(height);
        let run = dice.pick(&[6.0, 60.0, 900.0]);
        game.hold(&world, run, (60.0 * 30.0 / run) as usize);
        let is_up = game.position[0] > 55.0 && (game.position[1] - 32.0).abs() < 0.6;
        assert_eq!(is_up, height == 16.0, "{run} {game:?}");
    });
}

#[test]
fn it_never_climbs_a_steep_slope_and_can_jump_out_of_a_wedge() {
    let world = of_shapes([
        line(&[-99., 0., 0., 0., 40., -70.]),
        line(&[200., -70., 230., 0., 260., -70.]),
    ]);
    for_cases(40, |dice| {
        let mut game = landed(dice, &world, [-30.0, -5.0]);
        for frame in game.hold(&world, 120.0, 90) {
            assert!(frame.moved.grounded && frame.moved.position[1] > -0.51, "{game:?} {frame:?}");
        }
        let mut game = landed(dice, &world, [220.0, -90.0]);
        game.hold(&world, 0.0, 200);
        assert!(
            game.frame(&world, 0.0).moved.grounded && (game.position[0] - 230.0).abs() < 1.0,
            "{game:?}"
        );
    });
}

#[test]
fn it_slides_through_a_door_from_the_side() {
    let world = drawn_grid(&["..#...", "......", "..#..."]);
    for y in [1.05, 1.3, 1.5, 1.9] {
        let mut position = [0.5, y];
        for _ in 0..120 {
            let to = [position[0] + 0.05, position[1]];
            position = world
                .move_body(Body::ball(0.45), position, to, MoveOptions::default().top_down())
                .unwrap()
                .position;
        }
        assert!(position[0] > 4.0, "{y} {position:?}");
    }
}

#[test]
fn a_one_way_surface_lets_it_through_whole_or_not_at_all() {
    let joints = [[0., 0.], [1., 0.], [1.25, 0.125], [1.5, 0.125], [2., -0.25], [3., -0.25]];
    let world = of_shapes(
        joints
            .windows(2)
            .map(|ends| platform(ends.as_flattened()))
            .chain([platform(&[-9., 1., 9., 1.])]),
    );
    let (ball, options) = (Body::ball(0.5), MoveOptions::default());
    for step in 0..=60 {
        let x = f64::from(step) / 20.0;
        let end = |from, to| world.move_body(ball, from, to, options).unwrap().position;
        let rest = end([x, -5.0], [x, 5.0]);
        assert!(rest[1] <= -0.375, "{x} {rest:?}");
        assert_eq!(end([x, 5.0], [x, -5.0]), [x, -5.0]);
        // Partly through, it falls past every joint, and lands on the next platform.
        assert_eq!(end([x, rest[1] + 0.01], [x, 5.0]), [x, 0.5]);
        let dropping = world.filtered(Filter::default().drop(true));
        assert_eq!(dropping.move_body(ball, rest, [x, 5.0], options).unwrap().position, [x, 5.0]);
    }
}

#[test]
fn full_tiles_give_a_grids_answers() {
    let rows = ["#.....", "...#..", ".#..##", "######"];
    let (grid, terrain) = (drawn_grid(&rows), drawn(&rows));
    for_cases(500, |dice| {
        let [from, to] = [(); 2].map(|()| [6.0 * dice.fraction(), 3.0 * dice.fraction()]);
        let (body, options) = (
            crate::scenes::round_body(dice, 1.0),
            MoveOptions::default().step_height(dice.pick(&[0.0, 1.0])),
        );
        let [ours, theirs] =
            [grid.move_body(body, from, to, options), terrain.move_body(body, from, to, options)]
                .map(Result::unwrap);
        assert_near(ours.position, theirs.position);
        assert_eq!((ours.grounded, ours.blocked), (theirs.grounded, theirs.blocked));
    });
}
