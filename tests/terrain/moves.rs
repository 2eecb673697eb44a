//! Single moves with known outcomes.

use gridsweep::{Body, Error, Filter, Move, MoveOptions, Queries, Terrain};

use crate::levels::{DOT, Level, drawn, line, of_shapes, polygon, sized};
use crate::{Point, assert_near};

const HERO: Body<2> = sized(0.5, 1.0);

fn plain() -> MoveOptions {
    MoveOptions::default()
}

/// Moves the hero, and checks where it ends and on which axes it is blocked.
#[track_caller]
fn check(
    terrain: &impl Queries<2>,
    [from, to]: [Point; 2],
    options: MoveOptions,
    end: Point,
    blocked: [bool; 2],
) -> Move<2> {
    let moved = terrain.move_body(HERO, from, to, options).unwrap();
    assert_near(moved.position, end, 1e-9);
    assert_eq!(moved.blocked, blocked);
    moved
}

const FREE: [bool; 2] = [false, false];
const ON_FLOOR: [bool; 2] = [false, true];
const STOPPED: [bool; 2] = [true, true];

fn hill() -> Terrain {
    drawn(&[".........", "..../L...", ".../##L..", "#########"])
}

#[test]
fn a_body_follows_the_floor_over_a_hill_in_one_move() {
    let moved = check(&hill(), [[0.0, 2.0], [8.0, 2.1]], plain(), [8.0, 2.0], ON_FLOOR);
    // Level ground, the way up, the crest, the way down and level ground, each once.
    let leans: Vec<_> =
        moved.contacts.iter().map(|contact| contact.normal[0].total_cmp(&0.0) as i8).collect();
    assert_eq!(leans, [0, -1, 0, 1, 0]);
    assert_eq!(hill().move_body(DOT, [0.0, 3.0], [5.5, 3.1], plain()).unwrap().contacts.len(), 3);
}

#[test]
fn a_jump_up_a_slope_is_not_pulled_down_its_far_side() {
    check(&hill(), [[3.5, 1.0], [7.0, 0.5]], plain(), [7.0, 0.0], FREE);
}

#[test]
fn snap_holds_only_a_body_that_was_standing() {
    let downhill = [[5.5, 0.5], [5.75, 0.5]];
    assert!(check(&hill(), downhill, plain(), [5.75, 0.75], FREE).grounded);
    assert!(!check(&hill(), downhill, plain().snap(0.0), [5.75, 0.5], FREE).grounded);
    assert!(check(&hill(), downhill, plain().snap(0.25), [5.75, 0.75], FREE).grounded);
    check(&hill(), downhill, plain().snap(0.24), [5.75, 0.5], FREE);
    check(&hill(), [[5.5, 0.5], [5.75, 0.49]], plain().snap(1.0), [5.75, 0.49], FREE);
    check(&hill(), [[5.5, 0.4], [5.75, 0.5]], plain().snap(1.0), [5.75, 0.5], FREE);
}

#[test]
fn a_steep_slope_is_a_wall_from_the_floor_and_a_slide_from_the_air() {
    let cliff = drawn(&["....", "..J#", "####"]);
    check(&cliff, [[1.0, 1.0], [3.0, 1.1]], plain(), [2.25, 1.0], STOPPED);
    check(&cliff, [[1.0, 1.0], [3.0, 1.0]], plain(), [2.25, 1.0], [true, false]);
    check(&cliff, [[1.0, 1.0], [2.375, 1.1]], plain().max_slope(80.0), [2.375, 0.5], ON_FLOOR);
    assert!(
        !check(&cliff, [[2.375, 0.5], [2.375, 0.5 + 17.0 / 64.0]], plain(), [2.3125, 0.75], FREE)
            .grounded
    );
}

#[test]
fn a_slope_of_exactly_max_slope_is_a_floor_in_every_cell() {
    let rows = (0..40).map(|y| format!("{}/{}", ".".repeat(39 - y), "#".repeat(y))).collect();
    let level = Level {
        rows,
        tile: [0.1; 2],
        first_cell: [5000, 70],
        outside: Default::default(),
        free: vec![],
    };
    let [from, to] = [level.at([0.5, 39.0]), level.at([39.5, 45.0])];
    let moved = level.build().move_body(DOT, from, to, plain().max_slope(45.0)).unwrap();
    assert_near(moved.position, level.at([39.5, 0.5]), 1e-9);
    assert_eq!(moved.contacts.len(), 1);
}

#[test]
fn progress_ends_in_a_corner() {
    let funnel = of_shapes([line(&[-1., 0., 0.25, 5., 1.5, 0.])]);
    let moved = check(&funnel, [[0.3, -2.0], [0.3, 9.0]], plain(), [0.0, 3.0], ON_FLOOR);
    assert_eq!((moved.grounded, moved.contacts.len()), (true, 2));
    check(&funnel, [[0.3, -2.0], [0.2, 9.0]], plain().top_down(), [0.0, 3.0], STOPPED);
    let wedge = of_shapes([line(&[0., 1., 9., 1., 0., -2.])]);
    check(&wedge, [[1.0, 0.0], [8.0, 0.1]], plain(), [5.5, 0.0], STOPPED);
}

#[test]
fn a_top_down_body_slides_along_a_wall_of_many_tiles() {
    let moved =
        check(&hill(), [[2.75, 1.75], [4.75, 1.75]], plain().top_down(), [3.75, 0.75], FREE);
    assert_eq!((moved.grounded, moved.contacts.len()), (false, 1));
}

#[test]
fn the_skin_is_kept_from_floors_along_up_and_from_other_slopes_along_their_normals() {
    let skin = plain().skin(0.125);
    check(&hill(), [[2.0, 1.875], [3.5, 1.9]], skin, [3.5, 0.875], ON_FLOOR);
    check(&hill(), [[2.0, 1.875], [4.75, 1.9]], skin, [4.75, -0.125], ON_FLOOR);
    let gap = 0.125 * 0.5f64.sqrt();
    check(&hill(), [[2.5, 1.0], [4.0, 1.0]], skin.top_down(), [3.75 - gap, 0.75 - gap], FREE);
    // Backing away from a wall keeps to the slope.
    let wall = drawn(&["..#", "..#", "./#", "###"]);
    check(&wall, [[0.0, 1.875], [3.0, 1.9]], skin, [1.375, 1.0], STOPPED);
}

#[test]
fn step_height_climbs_any_ledge_but_no_steep_slope() {
    let (slab, walk) = (drawn(&["....", "..==", "####"]), [[1.0, 1.0], [2.5, 1.1]]);
    let moved = check(&slab, walk, plain().step_height(0.25), [2.5, 0.75], ON_FLOOR);
    assert!(moved.contacts.iter().all(|contact| contact.normal == [0.0, -1.0]));
    check(&slab, walk, plain().step_height(0.24), [1.5, 1.0], STOPPED);
    check(&drawn(&["....", "..b=", "####"]), walk, plain().step_height(0.3), [2.5, 0.75], ON_FLOOR);
    check(
        &drawn(&["...J", "..J#", "####"]),
        [[1.0, 1.0], [2.4, 1.1]],
        plain().step_height(0.9),
        [2.25, 1.0],
        STOPPED,
    );
    check(&drawn(&["####", "..==", "####"]), walk, plain().step_height(0.5), [1.5, 1.0], STOPPED);
    let kerb = of_shapes([line(&[0., 2., 9., 2.]), polygon(&[2., 2., 2., 1.9, 3., 1.4, 3., 2.])]);
    check(&kerb, walk, plain().step_height(0.2), [2.5, 0.4], ON_FLOOR);
}

#[test]
fn the_filter_drops_through_platforms_and_sees_water() {
    let (pool, fall) = (drawn(&["..", "--", "..", "~~", "##"]), [[0.5, 0.0], [0.5, 9.0]]);
    let usual = Filter::default();
    for (filter, y) in [(usual, 0.0), (usual.drop(true), 3.0), (usual.mask(2), 2.0)] {
        check(&pool.filtered(filter), fall, plain(), [0.5, y], ON_FLOOR);
    }
}

#[test]
fn huge_options_leave_a_position_that_the_next_move_accepts() {
    for terrain in [hill(), of_shapes([line(&[-1e100, 1e100, 1e100, -1e100])])] {
        let options =
            plain().skin(1e100).snap(1e100).step_height(1e100).recover(1e100).max_slope(90.0);
        let mut position = [3.5, -9.0];
        for to in [[1e9, 1e9], [-1e9, 1e9], [4.0, 2.5], [0.0, -1e9]] {
            position = terrain.move_body(HERO, position, to, options).unwrap().position;
        }
    }
}

#[test]
#[ignore = "takes seconds"]
fn a_move_along_too_many_edges_is_refused() {
    let floor =
        of_shapes([gridsweep::terrain::Shape::line((0..2000).map(|x| [f64::from(x), 1.0]))]);
    let walk = |body| {
        floor.move_body(body, [0.5, 0.0], [1900.0, 9e3], plain()).map(|moved| moved.position)
    };
    assert_eq!(walk(HERO), Ok([1900.0, 0.0]));
    assert_eq!(walk(Body::Points(&[[0.0; 2]; 4096])), Err(Error::TooManySweeps));
}

#[test]
fn a_step_up_that_the_skin_makes_fruitless_is_not_taken() {
    let (gap, options) =
        (drawn(&["..#", "...", "..#", "##/"]), plain().skin(0.0625).step_height(1.0));
    let moved = gap.move_body(sized(0.5, 1.0), [0.5, 1.9375], [2.0, 2.5], options).unwrap();
    assert_eq!((moved.position, moved.contacts.len()), ([1.4375, 1.9375], 2));
}
