//! A terrain over the caller's cells answers as one that holds them.

use std::cell::RefCell;
use std::collections::HashMap;

use gridsweep::terrain::{Shape, TileSet};
use gridsweep::{Body, Error, Face, MoveOptions, Outside, Queries, Terrain};

use crate::for_cases;
use crate::scenes::*;

fn answers<const D: usize>(
    world: &impl Queries<D>,
    body: Body<D>,
    [from, to]: [[f64; D]; 2],
    options: MoveOptions,
) -> impl PartialEq + std::fmt::Debug {
    (
        world.sweep_point(from, to),
        world.trace_point(from, to),
        world.sweep_body(body, from, to),
        world.move_body(body, from, to, options),
        world.overlaps(body, from),
        world.push_out(body, from, 1.5),
    )
}

#[test]
fn in_3d_every_answer_is_the_same() {
    for_cases(200, |dice| {
        let scene = Scene { outside: Outside::Empty, ..Scene::random(dice, WATER) };
        let (terrain, view) = (scene.terrain(), scene.tile_set().over(|cell| scene.value_at(cell)));
        for _ in 0..20 {
            let (path, corners, options) =
                (scene.path(dice), scene.corners(dice), scene.options(dice));
            let round = scene.round_body(dice);
            let body =
                dice.pick(&[Body::boxed(corners[0], corners[1]), Body::Points(&corners), round]);
            let [found, wanted] = [
                format!("{:?}", answers(&view, body, path, options)),
                format!("{:?}", answers(&terrain, body, path, options)),
            ];
            assert_eq!(found, wanted, "{body:?} along {path:?} with {options:?} in {scene:?}");
        }
    });
}

fn flat_tiles() -> Vec<(u32, Vec<Shape>)> {
    vec![
        (2, vec![Shape::polygon([[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])]),
        (3, vec![Shape::boxed([0.25, -0.5], [0.75, 1.0])]),
        (4, vec![Shape::line([[0.0, 0.0], [1.0, 0.0]]).one_way(Face::NegY)]),
        (5, vec![]),
    ]
}

#[test]
fn in_2d_every_answer_is_the_same() {
    for_cases(300, |dice| {
        let cells: Vec<_> =
            (0..36).map(|_| dice.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5])).collect();
        let builder = Terrain::builder([6, 6]).first_cell([-3, -3]).offset([0.5, 0.0]).cells(cells);
        let builder =
            flat_tiles().into_iter().fold(builder, |all, (value, shapes)| all.tile(value, shapes));
        let terrain = builder.build().unwrap();
        let view = TileSet::new([1.0; 2], [0.5, 0.0], flat_tiles())
            .unwrap()
            .over(|cell| terrain.value_at(cell));
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| [(); 2].map(|()| 8.0 * dice.fraction() - 4.0));
            let body = dice.pick(&[
                Body::boxed([0.0, 0.0], [0.4, 0.9]),
                Body::Points(&[[0.0; 2]]),
                Body::Ball { center: [0.0; 2], radius: 0.3 },
            ]);
            let options = MoveOptions::default().step_height(dice.pick(&[0.0, 1.0]));
            let case = format!("{body:?} from {from:?} to {to:?}");
            let assert_near = |a: [f64; 2], b: [f64; 2]| {
                assert!((a[0] - b[0]).hypot(a[1] - b[1]) < 1e-9, "{a:?}, not {b:?}: {case}")
            };

            let (found, wanted) =
                (view.trace_point(from, to).unwrap(), terrain.trace_point(from, to).unwrap());
            assert_near(found.result.position(), wanted.result.position());
            assert_eq!(
                (found.steps, found.edges.len()),
                (wanted.steps, wanted.edges.len()),
                "{case}"
            );
            let found = view.move_body(body, from, to, options).unwrap();
            let wanted = terrain.move_body(body, from, to, options).unwrap();
            assert_near(found.position, wanted.position);
            assert_eq!(
                (found.grounded, found.blocked),
                (wanted.grounded, wanted.blocked),
                "{case}"
            );
            assert!(
                found
                    .contacts
                    .iter()
                    .all(|contact| contact.value == terrain.value_at(contact.cell))
            );
            assert_eq!(view.overlaps(body, from), terrain.overlaps(body, from), "{case}");
            let free = view.push_out(body, from, 20.0).unwrap().unwrap();
            assert_near(free, terrain.push_out(body, from, 20.0).unwrap().unwrap());
        }
    });
}

/// The ball is in a slot too narrow for it, and the way out is between the slot's two corners.
#[test]
fn a_ball_is_pushed_out_from_between_a_tile_and_a_post() {
    let tiles = TileSet::new([1.0; 2], [0.0; 2], flat_tiles()).unwrap();
    let slot = tiles.over(|cell| match cell {
        [-1, 0] => 1,
        [0, 0] => 3,
        _ => 0,
    });
    for start in [[0.2459, 0.7714], [0.25 - 1e-7, 1.0 - 1e-7]] {
        let [x, y] = slot.push_out(Body::ball(0.3), start, 20.0).unwrap().unwrap();
        let height = (0.3f64.powi(2) - 0.125f64.powi(2)).sqrt();
        assert!(!slot.overlaps(Body::ball(0.3), start).unwrap().is_empty());
        assert!(slot.overlaps(Body::ball(0.3), [x, y]).unwrap().is_empty());
        let distance = |[x, y]: [f64; 2]| (x - start[0]).hypot(y - start[1]);
        assert!(distance([x, y]) < distance([0.125, 1.0 + height]) + 1e-6, "{x}, {y}");
    }
}

#[test]
fn a_query_asks_about_a_cell_at_most_twice_and_only_near_its_path() {
    let asked = RefCell::new(HashMap::new());
    let stairs = TileSet::new([1.0; 3], [0.0; 3], tiles()).unwrap().over(|cell @ [x, y, _]| {
        *asked.borrow_mut().entry(cell).or_insert(0) += 1;
        if y == x { STAIR } else { u32::from(y < x) }
    });
    let options = MoveOptions::default().step_height(0.6);
    let moved = stairs.move_body(PLAYER, [0.1, 0.5, 0.5], [0.4, 0.4, 0.5], options).unwrap();
    assert_eq!(moved.position, [0.4, 1.0, 0.5]);
    assert!(asked.take().values().all(|&times| times <= 2));

    // The path goes on far beyond the stairs, and its bounding box has billions of cells.
    stairs.sweep_point([-1000.0, 0.3, -1000.0], [1e6, 0.3, 1e6]).unwrap();
    let asked = asked.take();
    assert!(asked.values().all(|&times| times == 1) && asked.len() < 40_000, "{}", asked.len());
}

#[test]
fn a_query_that_would_ask_too_much_is_refused() {
    let sky = TileSet::new([1.0; 3], [0.0; 3], tiles()).unwrap().over(|_| 0);
    assert_eq!(
        sky.overlaps(Body::boxed([0.0; 3], [1e6; 3]), [0.0; 3]),
        Err(Error::TooManyCellsAsked)
    );
    assert_eq!(sky.sweep_point([0.0; 3], [1e9; 3]), Err(Error::TooManyCellsAsked));
    let sky = TileSet::new([1.0; 2], [0.0; 2], flat_tiles()).unwrap().over(|_| 0);
    assert_eq!(
        sky.sweep_body(Body::boxed([0.0; 2], [1e8; 2]), [0.0; 2], [1.0; 2]),
        Err(Error::TooManyCellsAsked)
    );
}
