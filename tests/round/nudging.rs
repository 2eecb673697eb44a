//! The option `nudge`.

use gridsweep::{Body, MoveOptions, Queries};

use crate::levels::{drawn, of_shapes, polygon, sized};
use crate::scenes::drawn_grid;
use crate::{assert_near, for_cases, stored};

const DOOR: [&str; 7] =
    ["..#....", "..#....", "..#....", ".......", "..#....", "..#....", "..#...."];

fn through_a_door(world: &impl Queries<2>) {
    let bodies = [
        Body::boxed([-0.5; 2], [0.5; 2]),
        Body::ball(0.5),
        Body::capsule([-0.25, 0.0], [0.0; 2], 0.5),
        Body::Points(&[[0.5, -0.5], [0.5, 0.5], [-0.5, 0.0]]),
    ];
    for_cases(200, |dice| {
        let (body, off) = (dice.pick(&bodies), dice.pick(&[-0.25, -0.1, -1e-15, 1e-7, 0.2]));
        let (speed, as_f32) = (dice.pick(&[0.01, 0.25, 5.0]), dice.below(2) == 0);
        let options = MoveOptions::default().top_down().nudge(0.25).velocity([speed, 0.0]);
        let mut position = [0.0, 3.5 + off];
        while position[0] < 5.0 {
            let to = [position[0] + speed, position[1]];
            let moved = world.move_body(body, position, to, options).unwrap();
            assert!(
                moved.position[0] == to[0] && moved.velocity == Some([speed, 0.0]),
                "{body:?} {position:?} {moved:?}"
            );
            position = stored(moved.position, as_f32);
        }
        assert_near([position[1]], [3.5]);
    });
}

#[test]
fn any_body_goes_through_a_door_of_its_own_width_at_full_speed() {
    through_a_door(&drawn_grid(&DOOR));
    let post = |top: f64| polygon(&[2., top, 3., top, 3., top + 3., 2., top + 3.]);
    through_a_door(&of_shapes([post(0.0), post(4.0)]));
}

#[test]
fn it_takes_the_least_shift_that_is_allowed() {
    let post = of_shapes([polygon(&[2., 0., 3., 0., 3., 0.25, 2., 0.25])]);
    let y_after = |y: f64, drift: f64, most: f64| {
        let moved = post.move_body(
            sized(0.25, 0.25),
            [1.75, y],
            [4.0, y + drift],
            MoveOptions::default().top_down().nudge(most),
        );
        let [x, y] = moved.unwrap().position;
        (x == 4.0).then_some(y)
    };
    assert_eq!([y_after(-0.125, 0.0, 0.5), y_after(0.125, 0.0, 0.5)], [Some(-0.25), Some(0.25)]);
    assert_eq!([y_after(0.125, 0.0, 0.125), y_after(0.125, 0.0, 0.12)], [Some(0.25), None]);
    // Never against its own motion.
    assert_eq!([y_after(0.125, -0.01, 0.5), y_after(0.125, -0.01, 0.25)], [Some(-0.25), None]);
}

#[test]
fn a_jump_slips_past_a_corner_overhead_and_nothing_is_nudged_off_a_floor() {
    let rows = [".....", ".....", "..#..", ".....", "...=.", "#####"];
    let (world, hero, options) =
        (drawn(&rows), sized(0.5, 1.0), MoveOptions::default().nudge(0.375));
    let jump = world.move_body(hero, [1.625, 4.0], [1.625, 1.0], options).unwrap();
    assert_eq!((jump.position, jump.blocked, jump.contacts.len()), ([1.5, 1.0], [false; 2], 0));
    assert_eq!(
        world.move_body(hero, [1.625, 0.0], [1.625, 3.0], options).unwrap().position,
        [1.625, 1.0]
    );
    assert_eq!(
        world.move_body(hero, [2.0, 4.0], [3.0, 4.0], options).unwrap().position,
        [2.5, 4.0]
    );
    assert_eq!(
        world.move_body(hero, [2.0, 3.9], [3.0, 3.9], options).unwrap().position,
        [3.0, 3.75]
    );
}

#[test]
fn in_3d_it_finds_a_hole_and_stays_on_its_bridge() {
    let (cube, options) = (Body::boxed([0.0; 3], [1.0; 3]), MoveOptions::default().nudge(0.5));
    let roof = |[x, y, z]: [i32; 3]| y == 3 && (x, z) != (0, 0);
    assert_eq!(
        roof.move_body(cube, [0.25, 0.0, -0.25], [0.25, 5.0, -0.25], options).unwrap().position,
        [0.0, 5.0, 0.0]
    );
    assert_eq!(
        roof.move_body(cube, [0.4, 0.0, -0.4], [0.4, 5.0, -0.4], options).unwrap().position,
        [0.4, 2.0, -0.4]
    );

    let walk = |width: i32| {
        let bridge = move |[x, y, z]: [i32; 3]| {
            (y == -1 && (0..width).contains(&z)) || [x, y, z] == [3, 0, 0]
        };
        bridge.move_body(cube, [0.0, 0.0, 0.75], [5.0, -0.1, 0.75], options).unwrap().position
    };
    assert_eq!([walk(2), walk(1)], [[5.0, 0.0, 1.0], [2.0, 0.0, 0.75]]);
}
