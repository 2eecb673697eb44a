//! On full tiles a terrain follows a grid's rules.

use gridsweep::terrain::{Filter, MoveOptions, Source, Sweep};
use gridsweep::{Body, Face, Grid, Outside, Queries, Terrain};

use crate::levels::{DOT, Level, line};
use crate::random::Dice;
use crate::{Point, assert_near, for_cases};

struct Case {
    grid: Grid<2>,
    /// One that is handed to the grid's code, and one that a far shape keeps in the general code.
    terrains: [Terrain; 2],
    body: Body<'static, 2>,
    path: [Point; 2],
    about: String,
}

fn case(dice: &mut Dice, tiles: &[f64], steps: &[f64]) -> Case {
    let (tile, first_cell) = (dice.pick(tiles), dice.pick(&[[0, 0], [-4, -3]]));
    let mut level = Level::random(dice, 6, "#", [tile; 2], first_cell);
    level.outside = dice.pick(&[Outside::Empty, Outside::Solid]);
    let grid =
        Grid::builder([6, 6]).tile_size(level.tile).first_cell(first_cell).outside(level.outside);
    let grid = grid.cells(level.rows.concat().chars().map(|mark| mark == '#')).build().unwrap();
    let terrains =
        [level.build(), level.builder().shapes([line(&[1e6, 0., 1e6, 1.])]).build().unwrap()];
    let boxed = Body::Box {
        min: [-0.25 * tile, 0.0],
        max: [(); 2].map(|()| dice.pick(&[0.25, 0.75, 1.0]) * tile),
    };
    let (body, step) = (dice.pick(&[DOT, boxed, boxed]), dice.pick(steps));
    let path = [level.somewhere(dice, step), level.somewhere(dice, step)];
    Case { grid, terrains, body, path, about: format!("{level:?} {body:?} {path:?}") }
}

#[test]
fn sweeps_end_as_on_a_grid() {
    for_cases(6000, |dice| {
        let Case { grid, terrains, body, path: [from, to], about } =
            case(dice, &[1.0, 16.0, 0.1], &[0.0, 0.25, 1.0]);
        let wanted = grid.sweep_body(body, from, to).unwrap();
        for terrain in terrains {
            match (terrain.sweep_body(body, from, to, Filter::default()).unwrap(), wanted) {
                (Sweep::Hit { t, contact, .. }, gridsweep::Sweep::Hit { t: time, face, .. }) => {
                    assert!(
                        (t - time).abs() < 1e-12 && contact.face == Some(face),
                        "{about} {contact:?} {wanted:?}"
                    );
                    let Source::Tile { cell, value } = contact.source else { panic!("{about}") };
                    assert!(grid.is_solid(cell) && value == terrain.value_at(cell), "{about}");
                }
                (Sweep::Clear { position, .. }, gridsweep::Sweep::Clear { .. }) => {
                    assert_near(position, to, 1e-10)
                }
                (Sweep::Inside { .. }, gridsweep::Sweep::Inside { .. }) => {}
                different => panic!("{about} {different:?}"),
            }
        }
    });
}

#[test]
fn moves_end_as_on_a_grid() {
    for_cases(12000, |dice| {
        let Case { grid, terrains, body, path: [from, to], about } =
            case(dice, &[1.0, 16.0], &[0.0, 0.25]);
        let (up, tile) = (dice.pick(&[Face::NegY, Face::PosY, Face::PosX]), grid.tile_size()[0]);
        // Round numbers put a corner of the body exactly on a corner of a tile, but only if every
        // leg ends on round numbers too. So some paths are diagonal.
        let to = if from[0] % 0.25 == 0.0 {
            [to[0], from[1] + dice.pick(&[-1.0, 0.0, 1.0]) * (to[0] - from[0])]
        } else {
            to
        };
        let (skin, step) =
            (dice.pick(&[0.0, 0.0, 0.0625]) * tile, dice.pick(&[0.0, 0.0, 1.0]) * tile);
        // A point that starts on a pinch may leave on either side of it.
        if body == DOT && grid.sweep_point(from, from).unwrap().position() != from {
            return;
        }
        let options = gridsweep::MoveOptions::default().up(up).skin(skin).step_height(step);
        let wanted = grid.move_body(body, from, to, options).unwrap();
        for terrain in terrains {
            let moved = terrain
                .move_body(
                    body,
                    from,
                    to,
                    MoveOptions::default().up(up).skin(skin).step_height(step),
                )
                .unwrap();
            let is_near =
                (0..2).all(|axis| (moved.position[axis] - wanted.position[axis]).abs() < 1e-9);
            let flags = (moved.blocked, moved.grounded, moved.inside);
            let is_same = is_near && flags == (wanted.blocked, wanted.grounded, wanted.inside);
            assert!(is_same, "{about} {to:?} {options:?}\n{moved:?}\n{wanted:?}");
            let faces = wanted.contacts.iter().map(|contact| Some(contact.face));
            assert!(
                moved.contacts.iter().map(|contact| contact.face).eq(faces),
                "{about} {to:?} {options:?}\n{moved:?}\n{wanted:?}"
            );
        }
    });
}

#[test]
fn overlaps_and_pushes_are_as_on_a_grid() {
    for_cases(1000, |dice| {
        let Case { grid, terrains, body, path: [at, _], about } =
            case(dice, &[1.0, 16.0], &[0.0, 0.25, 1.0]);
        let cells = grid.overlaps(body, at).unwrap();
        let reach = dice.pick(&[0.3, 9.0]) * grid.tile_size()[0];
        let distance = |free: Option<Point>| {
            free.map_or(-1.0, |free| (free[0] - at[0]).hypot(free[1] - at[1]))
        };
        for terrain in terrains {
            let wanted = cells.iter().map(|found| Source::Tile {
                cell: found.cell,
                value: terrain.value_at(found.cell),
            });
            assert_eq!(
                terrain.overlaps(body, at, Filter::default()).unwrap(),
                wanted.collect::<Vec<_>>(),
                "{about}"
            );
            let [found, wanted] = [
                terrain.push_out(body, at, reach, Filter::default()),
                grid.push_out(body, at, reach),
            ]
            .map(Result::unwrap);
            assert!(
                (distance(found) - distance(wanted)).abs() < 1e-9,
                "{about} {found:?} {wanted:?}"
            );
        }
    });
}
