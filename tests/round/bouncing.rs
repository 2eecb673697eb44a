//! The option `bounce`.

use gridsweep::{Body, Error, Grid, MoveOptions, Outside, Queries};

use crate::levels::{DOT, drawn, line, of_shapes, sized};
use crate::scenes::drawn_grid;
use crate::{assert_near, distance, for_cases};

fn bouncing(share: f64) -> MoveOptions {
    MoveOptions::default().bounce(share)
}

#[test]
fn a_contact_turns_back_a_share_of_the_motion_and_the_velocity() {
    let (grid, terrain) = (
        drawn_grid(&["....", "....", "....", "####", "...."]),
        drawn(&["...7", "....", "....", "####"]),
    );
    let bodies = [
        Body::Ball { center: [0.0, -0.5], radius: 0.5 },
        Body::boxed([0.0, -0.5], [0.5, 0.0]),
        DOT,
    ];
    for body in bodies {
        let options = bouncing(0.5).velocity([1.0, 4.0]);
        // The short move would otherwise be a shortcut's.
        for (from, to, end) in
            [([1.0, 2.0], [2.0, 6.0], [2.0, 1.5]), ([1.25, 3.0], [1.5, 3.25], [1.5, 2.875])]
        {
            for moved in [
                grid.move_body(body, from, to, options),
                terrain.move_body(body, from, to, options),
            ] {
                let moved = moved.unwrap();
                assert_eq!((moved.position, moved.velocity), (end, Some([1.0, -2.0])), "{body:?}");
                assert_eq!(
                    (moved.contacts.len(), moved.grounded, moved.blocked),
                    (1, true, [false; 2])
                );
            }
        }
    }
}

#[test]
fn a_slope_and_a_corner_are_mirrors() {
    let mirror = of_shapes([line(&[-5., 5., 5., -5.])]);
    assert_near(
        mirror.move_body(DOT, [0.0, -1.0], [0.0, 2.0], bouncing(1.0)).unwrap().position,
        [-2.0, 0.0],
    );
    let off = 0.5 * std::f64::consts::FRAC_1_SQRT_2;
    let moved = drawn_grid(&["#"]).move_body(
        Body::ball(0.5),
        [-off, -2.0],
        [-off, 2.0 - off],
        bouncing(1.0),
    );
    assert_near(moved.unwrap().position, [-2.0 - off, -off]);
}

#[test]
fn it_keeps_its_speed_and_makes_at_most_64_contacts() {
    let room = Grid::builder([3; 3])
        .outside(Outside::Solid)
        .cells((0..27).map(|index| index == 4))
        .build()
        .unwrap();
    for_cases(20, |dice| {
        let (mut position, mut velocity) =
            ([1.5, 1.5, 2.0], [(); 3].map(|()| dice.fraction() - 0.5));
        let speed = distance(velocity, [0.0; 3]);
        for _ in 0..500 {
            let to = std::array::from_fn(|axis| position[axis] + velocity[axis]);
            let moved = room
                .move_body(Body::ball(0.4), position, to, bouncing(1.0).velocity(velocity))
                .unwrap();
            (position, velocity) = (moved.position, moved.velocity.unwrap());
        }
        assert!((distance(velocity, [0.0; 3]) - speed).abs() < 1e-9);
    });
    let moved =
        room.move_body(Body::ball(0.5), [1.5, 1.5, 2.0], [1e6, 1.5, 2.0], bouncing(1.0)).unwrap();
    assert_eq!((moved.contacts.len(), moved.position), (64, [0.5, 1.5, 2.0]));
}

#[test]
fn it_gets_along_a_gap_of_its_own_width() {
    let moved = drawn_grid(&["####", "....", "####"]).move_body(
        sized(1.0, 1.0),
        [0.0, 1.0],
        [2.0, 3.0],
        bouncing(1.0),
    );
    assert_eq!(moved.unwrap().position, [2.0, 1.0]);
}

#[test]
fn a_skin_is_kept_at_each_contact() {
    let moved =
        drawn_grid(&[".", "#"]).move_body(DOT, [0.5, 0.0], [0.5, 2.0], bouncing(1.0).skin(0.25));
    assert_eq!(moved.unwrap().position, [0.5, -0.5]);
}

#[test]
fn a_share_out_of_range_is_refused() {
    let grid = drawn_grid(&["....."; 5]);
    let refusal = |options| grid.move_body(sized(0.5, 0.5), [2.25; 2], [2.3; 2], options).err();
    assert_eq!([-0.1, 1.5, f64::NAN].map(bouncing).map(refusal), [Some(Error::Bounce); 3]);
    assert_eq!(refusal(MoveOptions::default().nudge(-1.0)), Some(Error::Negative("nudge")));
}
