//! On full tiles a terrain follows a grid's rules.

use gridsweep::internals::tests::{move_plainly, sweep_body_plainly};
use gridsweep::{Body, Face, Grid, Move, MoveOptions, Outside, Queries, Sweep, Terrain};

use crate::levels::{DOT, Level, line};
use crate::random::Dice;
use crate::{Point, assert_near, for_cases};

struct Case {
    grid: Grid<2>,
    /// One of the same tiles, and one that also has a slope far away.
    terrains: [Terrain; 2],
    offsets: [Point; 4],
    is_box: bool,
    path: [Point; 2],
    about: String,
}

impl Case {
    fn new(dice: &mut Dice, tiles: &[f64], steps: &[f64]) -> Self {
        let (tile, first_cell) = (dice.pick(tiles), dice.pick(&[[0, 0], [-4, -3]]));
        let mut level = Level::random(dice, 6, "#", [tile; 2], first_cell);
        level.outside = dice.pick(&[Outside::Empty, Outside::Solid]);
        let offset = dice.pick(&[[0.0; 2], [0.0; 2], [0.5 * tile, -3.25 * tile]]);
        let grid = Grid::builder([6, 6])
            .tile_size(level.tile)
            .first_cell(first_cell)
            .outside(level.outside);
        let grid = grid
            .offset(offset)
            .cells(level.rows.concat().chars().map(|mark| mark == '#'))
            .build()
            .unwrap();
        let builder = level.builder().offset(offset);
        let terrains = [builder.clone(), builder.shapes([line(&[1e6, 0., 2e6, 1e6])])]
            .map(|builder| builder.build().unwrap());
        let ([left, top], [right, bottom]) =
            ([-0.25 * tile, 0.0], [(); 2].map(|()| dice.pick(&[0.25, 0.75, 1.0]) * tile));
        let offsets = [[left, top], [right, bottom], [left, bottom], [right, top]];
        let (step, is_box) = (dice.pick(steps), dice.below(2) == 0);
        let path = [(); 2]
            .map(|()| level.somewhere(dice, step))
            .map(|[x, y]| [x + offset[0], y + offset[1]]);
        Self {
            grid,
            terrains,
            offsets,
            is_box,
            path,
            about: format!("{level:?} {offset:?} {offsets:?} {is_box} {path:?}"),
        }
    }

    fn body(&self, dice: &mut Dice) -> Body<'_, 2> {
        match self.is_box {
            true => Body::Box { min: self.offsets[0], max: self.offsets[1] },
            false => dice.pick(&[DOT, Body::Points(&self.offsets)]),
        }
    }

    fn options(&self, dice: &mut Dice) -> MoveOptions {
        let tile = self.grid.tile_size()[0];
        let mut options =
            MoveOptions::default().up(dice.pick(&[Face::NegY, Face::PosY, Face::PosX]));
        options.skin = dice.pick(&[0.0, 0.0, 0.0625]) * tile;
        [options.step_height, options.snap] = [(); 2]
            .map(|()| dice.pick(&[MoveOptions::AUTOMATIC, MoveOptions::AUTOMATIC, 0.0, tile]));
        options.top_down = dice.below(8) == 0;
        options
    }
}

/// A move without the values and edges that only a terrain has.
fn as_on_a_grid(mut moved: Move<2>) -> Move<2> {
    moved.contacts.iter_mut().for_each(|contact| (contact.value, contact.edge) = (1, None));
    moved
}

#[test]
fn every_move_is_a_grids_to_the_last_bit_whatever_lies_far_away() {
    for_cases(4000, |dice| {
        let case = Case::new(dice, &[1.0, 16.0, 0.1, 30.0], &[0.0, 0.125, 0.5]);
        let (body, options, [mut from, mut to]) = (case.body(dice), case.options(dice), case.path);
        for _ in 0..6 {
            let wanted = case.grid.move_body(body, from, to, options).unwrap();
            for terrain in &case.terrains {
                let moved = terrain.move_body(body, from, to, options).unwrap();
                assert_eq!(
                    as_on_a_grid(moved),
                    wanted,
                    "{} {from:?} {to:?} {options:?}",
                    case.about
                );
            }
            from = wanted.position;
            to = from.map(|x| x + dice.pick(&[-0.25, 0.0, 0.1, 1.5]) * case.grid.tile_size()[0]);
        }
    });
}

// Beside a slope, full tiles are tested as edges. The next two hold that kernel to the grid's.

#[test]
fn sweeps_among_edges_end_as_on_a_grid() {
    for_cases(6000, |dice| {
        let case = Case::new(dice, &[1.0, 16.0, 0.1], &[0.0, 0.25, 1.0]);
        let (body, Case { grid, terrains: [terrain, _], path: [from, to], about, .. }) =
            (case.body(dice), &case);
        match (
            sweep_body_plainly(terrain, body, *from, *to).unwrap(),
            grid.sweep_body(body, *from, *to).unwrap(),
        ) {
            (Sweep::Hit { t, normal, cell, value, .. }, Sweep::Hit { t: time, face, .. }) => {
                assert!((t - time).abs() < 1e-12 && normal == face.normal(), "{about}");
                assert!(grid.is_solid(cell) && value == terrain.value_at(cell), "{about}");
            }
            (Sweep::Clear { position, .. }, Sweep::Clear { .. }) => {
                assert_near(position, *to, 1e-10)
            }
            (Sweep::Inside { .. }, Sweep::Inside { .. }) => {}
            different => panic!("{about} {different:?}"),
        }
    });
}

#[test]
fn moves_among_edges_end_as_on_a_grid() {
    for_cases(12000, |dice| {
        let case = Case::new(dice, &[1.0, 16.0], &[0.0, 0.25]);
        let (body, options, [from, mut to]) =
            (case.body(dice), case.options(dice).recover(0.0), case.path);
        // Round numbers put a corner of the body exactly on a corner of a tile, but only if every
        // leg ends on round numbers too. So those paths are diagonal.
        if from[0] % 0.25 == 0.0 {
            to[1] = from[1] + dice.pick(&[-1.0, 0.0, 1.0]) * (to[0] - from[0]);
        }
        // A point that starts on a pinch may leave on either side of it.
        if case.grid.sweep_body(body, from, from).unwrap().position() != from {
            return;
        }
        let wanted = case.grid.move_body(body, from, to, options).unwrap();
        let moved = move_plainly(&case.terrains[0], body, from, to, options).unwrap();
        let is_near =
            (0..2).all(|axis| (moved.position[axis] - wanted.position[axis]).abs() < 1e-9);
        let story = |moved: &Move<2>| {
            (
                moved.blocked,
                moved.grounded,
                moved.inside,
                Vec::from_iter(moved.contacts.iter().map(|at| at.normal)),
            )
        };
        assert!(
            is_near && story(&moved) == story(&wanted),
            "{} {body:?} {to:?} {options:?}\n{moved:?}\n{wanted:?}",
            case.about
        );
    });
}

#[test]
fn overlaps_and_pushes_are_as_on_a_grid() {
    for_cases(1000, |dice| {
        let case = Case::new(dice, &[1.0, 16.0], &[0.0, 0.25, 1.0]);
        let (body, Case { grid, path: [at, _], about, .. }) = (case.body(dice), &case);
        // A platform through the body is in no answer, but has the tiles tested as edges.
        let [x, y] = [0, 1].map(|axis| at[axis] - grid.offset()[axis]);
        let builder = Terrain::builder(grid.size())
            .tile_size(grid.tile_size())
            .first_cell(grid.first_cell())
            .offset(grid.offset());
        let cells = (0..36).map(|index| {
            u32::from(
                grid.is_solid([grid.first_cell()[0] + index % 6, grid.first_cell()[1] + index / 6]),
            )
        });
        let platform = line(&[x - 1.0, y, x + 1.0, y]).one_way(Face::NegY);
        let among_edges =
            builder.outside(grid.outside()).cells(cells).shapes([platform]).build().unwrap();
        let reach = dice.pick(&[0.3, 9.0]) * grid.tile_size()[0];
        let distance = |free: Option<Point>| {
            free.map_or(-1.0, |free| (free[0] - at[0]).hypot(free[1] - at[1]))
        };
        for terrain in [&case.terrains[1], &among_edges] {
            let found = terrain.overlaps(body, *at).unwrap();
            assert!(
                found.iter().all(|solid| solid.value == terrain.value_at(solid.cell)),
                "{about}"
            );
            assert!(
                found.iter().map(|solid| solid.cell).eq(grid
                    .overlaps(body, *at)
                    .unwrap()
                    .iter()
                    .map(|solid| solid.cell)),
                "{about}"
            );
            let [found, wanted] =
                [terrain.push_out(body, *at, reach), grid.push_out(body, *at, reach)]
                    .map(Result::unwrap);
            assert!(
                (distance(found) - distance(wanted)).abs() < 1e-9,
                "{about} {body:?} {found:?} {wanted:?}"
            );
        }
    });
}
