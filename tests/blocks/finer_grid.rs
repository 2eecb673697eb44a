//! A 3D terrain gives the answers of a finer grid with the same solids.

use gridsweep::{Body, Face, Move, Queries, Sweep};

use crate::for_cases;
use crate::scenes::{LAST_SOLID, Point, Scene};

/// What does not depend on the size of the cells.
fn outcome(sweep: Sweep<3>) -> (&'static str, f64, Option<Face>) {
    match sweep {
        Sweep::Hit { t, face, .. } => ("hit", t, Some(face)),
        Sweep::Inside { .. } => ("inside", 0.0, None),
        _ => ("clear", 1.0, None),
    }
}

fn are_near(a: Point, b: Point) -> bool {
    (0..3).all(|axis| (a[axis] - b[axis]).abs() <= 1e-11)
}

fn are_alike(found: Sweep<3>, wanted: Sweep<3>) -> bool {
    let ((kind, t, face), right) = (outcome(found), outcome(wanted));
    (kind, face) == (right.0, right.2)
        && (t - right.1).abs() <= 1e-15
        && are_near(found.position(), wanted.position())
}

fn route(moved: &Move<3>) -> impl PartialEq + std::fmt::Debug {
    let faces: Vec<_> =
        moved.contacts.iter().map(|contact| (contact.face, contact.surface)).collect();
    (moved.position, moved.blocked, moved.grounded, moved.inside, faces)
}

#[test]
fn a_point_stops_at_the_same_face_of_the_tile_that_is_there() {
    for_cases(150, |dice| {
        let scene = Scene::random(dice, LAST_SOLID);
        let (terrain, grid) = (scene.terrain(), scene.quarters());
        for _ in 0..200 {
            let [from, to] = scene.path(dice);
            let (found, wanted) =
                (terrain.sweep_point(from, to).unwrap(), grid.sweep_point(from, to).unwrap());
            let case = || format!("{found:?}, not {wanted:?}, for {from:?} to {to:?} in {scene:?}");
            assert!(are_alike(found, wanted), "{}", case());
            if let (Sweep::Hit { cell, value, .. }, Sweep::Hit { cell: quarter, .. }) =
                (found, wanted)
            {
                assert!(value == scene.value_at(cell), "{}", case());
                // Along a line, either of the tiles beside it may be named.
                let is_along_line = (0..3).any(|axis| from[axis] == to[axis]);
                assert!(is_along_line || scene.fills(cell, quarter), "{}", case());
            }
            assert_eq!(terrain.trace_point(from, to).unwrap().result, found);
            // The position is safe: the grid does not take it to be inside or on a pinch.
            let end = found.position();
            assert_eq!(grid.sweep_point(end, end).unwrap().position(), end, "{}", case());
        }
    });
}

#[test]
fn a_box_sweeps_and_moves_alike_bit_for_bit() {
    for_cases(150, |dice| {
        let scene = Scene::random(dice, LAST_SOLID);
        let (terrain, grid) = (scene.terrain(), scene.quarters());
        for _ in 0..200 {
            let ([from, to], [min, max]) = (scene.path(dice), scene.corners(dice));
            let (body, options) = (Body::Box { min, max }, scene.options(dice).recover(0.0));
            let case = || format!("{body:?} from {from:?} to {to:?} with {options:?} in {scene:?}");
            let found = terrain.sweep_body(body, from, to).unwrap();
            let wanted = grid.sweep_body(body, from, to).unwrap();
            assert!(are_alike(found, wanted), "{found:?}, not {wanted:?}, for {}", case());
            let found = terrain.move_body(body, from, to, options).unwrap();
            let wanted = grid.move_body(body, from, to, options).unwrap();
            assert!(route(&found) == route(&wanted), "{found:?}, not {wanted:?}, for {}", case());
        }
    });
}

#[test]
fn a_body_of_points_sweeps_alike() {
    for_cases(200, |dice| {
        let scene = Scene::random(dice, LAST_SOLID);
        let (terrain, grid) = (scene.terrain(), scene.quarters());
        for _ in 0..100 {
            let ([from, to], points) = (scene.path(dice), scene.corners(dice));
            let body = Body::Points(&points);
            let found = terrain.sweep_body(body, from, to).unwrap();
            let wanted = grid.sweep_body(body, from, to).unwrap();
            let case = || {
                format!("{found:?}, not {wanted:?}: {body:?} from {from:?} to {to:?} in {scene:?}")
            };
            assert!(are_alike(found, wanted), "{}", case());
            let is_free = grid.overlaps(body, found.position()).unwrap().is_empty();
            assert_eq!(is_free, outcome(found).0 != "inside", "{}", case());
        }
    });
}

#[test]
fn overlaps_name_the_tiles_and_push_out_finds_the_same_place() {
    for_cases(150, |dice| {
        let scene = Scene::random(dice, LAST_SOLID);
        let (terrain, grid) = (scene.terrain(), scene.quarters());
        for _ in 0..20 {
            let ([at, _], corners) = (scene.path(dice), scene.corners(dice));
            let body = dice.pick(&[Body::boxed(corners[0], corners[1]), Body::Points(&corners)]);
            let case = || format!("{body:?} at {at:?} in {scene:?}");
            let quarters = grid.overlaps(body, at).unwrap();
            let cells =
                (0..9 * 9 * 9).map(|index| [index % 9 - 4, index / 9 % 9 - 4, index / 81 - 4]);
            let wanted: Vec<_> =
                cells.filter(|&cell| quarters.iter().any(|q| scene.fills(cell, q.cell))).collect();
            let found: Vec<_> =
                terrain.overlaps(body, at).unwrap().iter().map(|solid| solid.cell).collect();
            assert_eq!(found, wanted, "{}", case());

            let reach = dice.pick(&[0.3, 2.0]) * scene.tile[0];
            let distance = |free: Option<Point>| {
                free.map_or(-1.0, |free| {
                    (0..3).map(|a| (free[a] - at[a]).powi(2)).sum::<f64>().sqrt()
                })
            };
            let free = terrain.push_out(body, at, reach).unwrap();
            let nearest = grid.push_out(body, at, reach).unwrap();
            assert!(
                (distance(free) - distance(nearest)).abs() < 1e-11,
                "{free:?}, not {nearest:?}: {}",
                case()
            );
            assert!(
                free.is_none_or(|free| grid.overlaps(body, free).unwrap().is_empty()),
                "{}",
                case()
            );
        }
    });
}

#[test]
fn a_round_body_stops_at_the_same_time() {
    for_cases(100, |dice| {
        let scene = Scene::random(dice, LAST_SOLID);
        let (terrain, grid) = (scene.terrain(), scene.quarters());
        for _ in 0..40 {
            let ([from, to], body) = (scene.path(dice), scene.round_body(dice));
            let found = terrain.sweep_body(body, from, to).unwrap();
            let wanted = grid.sweep_body(body, from, to).unwrap();
            let ((kind, t, _), (right_kind, right_t, _)) = (outcome(found), outcome(wanted));
            let case = || {
                format!("{found:?}, not {wanted:?}: {body:?} from {from:?} to {to:?} in {scene:?}")
            };
            assert!(kind == right_kind && (t - right_t).abs() < 1e-7, "{}", case());
            let is_free = grid.overlaps(body, found.position()).unwrap().is_empty();
            assert_eq!(is_free, kind != "inside", "{}", case());
        }
    });
}
