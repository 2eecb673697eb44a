//! A `GridView` gives the answers of a `Grid`, and asks only what it has to.

use std::array::from_fn;
use std::cell::{Cell as Counter, RefCell};

use gridsweep::{Body, Error, Grid, GridView, MoveOptions, Queries, Sweep, cells_along};
use proptest::prelude::*;
use proptest::sample::select;

use crate::bodies::{boxes, meshes, scaled};
use crate::common::random::{Dice, in_2d_and_3d};
use crate::common::scenes::*;
use crate::common::world::{Cell, World};

pub fn view_of<const D: usize>(world: &World<D>) -> impl GridView<D> {
    (|cell| world.is_solid(cell)).with_offset(world.offset).with_tile_size(world.tile)
}

/// The same view, asked as one in JavaScript is.
#[cfg(feature = "internals")]
struct ByLists<'a, const D: usize>(&'a dyn GridView<D>);

#[cfg(feature = "internals")]
impl<const D: usize> GridView<D> for ByLists<'_, D> {
    fn is_solid(&self, cell: Cell<D>) -> bool {
        self.0.is_solid(cell)
    }

    fn tile_size(&self) -> [f64; D] {
        self.0.tile_size()
    }

    fn offset(&self) -> [f64; D] {
        self.0.offset()
    }

    fn prefers_lists(&self) -> bool {
        true
    }
}

fn near_scenes<const D: usize>() -> impl Strategy<Value = Scene<D>> {
    prop_oneof![3 => mixed_scenes(), 1 => scenes(worlds(AWKWARD_TILES), &[Ends::OffLattice])]
}

fn same_sweeps<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let (grid, view) = (world.grid(), view_of(&world));
    assert_eq!(view.sweep_point(from, to), gridsweep::sweep_point(&grid, from, to));
    #[cfg(feature = "internals")]
    assert_eq!(ByLists(&view).sweep_point(from, to), view.sweep_point(from, to));
    assert_eq!(view.trace_point(from, to), gridsweep::trace_point(&grid, from, to));
}

fn same_moves<const D: usize>(
    scene: &Scene<D>,
    body: Body<'_, D>,
    [skin, step, recover]: [f64; 3],
) {
    let Scene { ref world, from, to } = *scene;
    let (grid, view) = (world.grid(), view_of(world));
    let tile = world.tile.into_iter().fold(f64::INFINITY, f64::min);
    let options = MoveOptions::default()
        .skin(skin * tile)
        .step_height(step * world.tile[1])
        .recover(recover * tile);
    assert_eq!(view.sweep_body(body, from, to), gridsweep::sweep_body(&grid, body, from, to));
    let moved = gridsweep::move_body(&grid, body, from, to, options);
    assert_eq!(view.move_body(body, from, to, options), moved);
    assert_eq!(grid.move_body(body, from, to, options), moved);
}

/// Skin, step height and recovery, in tiles.
fn lengths() -> impl Strategy<Value = [f64; 3]> {
    [select(&[0.0, 0.0, 0.01][..]), select(&[0.0, 1.0][..]), select(&[0.0, 0.6][..])]
}

/// Every cell asked about holds a point of the path as far as it got, or is next to one that does.
fn asks_only_nearby<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let asked = RefCell::new(Vec::new());
    let view = |cell| {
        asked.borrow_mut().push(cell);
        world.is_solid(cell)
    };
    view.with_tile_size(world.tile).with_offset(world.offset).sweep_point(from, to).unwrap();
    let mut passed: Vec<Cell<D>> = world.cells_holding(from).collect();
    passed.extend(world.grid().trace_point(from, to).unwrap().steps.iter().map(|step| step.cell));
    for cell in asked.take() {
        let is_beside = |other: &Cell<D>| (0..D).all(|axis| cell[axis].abs_diff(other[axis]) <= 1);
        assert!(passed.iter().any(is_beside), "{cell:?} is far from the path");
    }
}

fn cells_along_are_a_trace<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let empty = World { solids: [].into(), walled: false, offset: [0.0; D], ..world };
    let steps = empty.grid().trace_point(from, to).unwrap().steps;
    let wanted: Vec<_> = steps.iter().map(|step| (step.cell, step.t, step.axis)).collect();
    let found =
        cells_along(from, to, empty.tile).unwrap().map(|step| (step.cell, step.t, step.axis));
    assert_eq!(found.collect::<Vec<_>>(), wanted);
}

/// Nothing is promised of the answers, but there must be some.
fn survives_changing_answers<const D: usize>((scene, seed): (Scene<D>, u32)) {
    let Scene { world, from, to } = scene;
    let dice = RefCell::new(Dice(seed));
    let view = (|_: Cell<D>| dice.borrow_mut().fraction() < 0.3).with_tile_size(world.tile);
    let options = MoveOptions::default().step_height(world.tile[1]).recover(1e-6);
    assert!(view.sweep_point(from, to).is_ok() && view.trace_point(from, to).is_ok());
    for body in [Body::Points(&[[0.0; D], world.tile]), Body::boxed([0.0; D], world.tile)] {
        assert!(view.move_body(body, from, to, options).is_ok());
    }
}

in_2d_and_3d! {
    sweeps: 3000, near_scenes::<D>(), same_sweeps;
    moves_of_boxes: 1500, (near_scenes::<D>(), boxes(), lengths()), |(scene, corners, lengths)| {
        let corners = scaled(corners, &scene);
        same_moves(&scene, Body::boxed(corners[0], corners[1]), lengths);
    };
    moves_of_points: 1000, (near_scenes::<D>(), meshes(), lengths()), |(scene, offsets, lengths)| {
        same_moves(&scene, Body::Points(&scaled(offsets, &scene)), lengths);
    };
    questions: 1000, near_scenes::<D>(), asks_only_nearby;
    cells_along_a_path: 3000, near_scenes::<D>(), cells_along_are_a_trace;
    changing_answers: 2000, (near_scenes::<D>(), any::<u32>()), survives_changing_answers;
}

/// Paths of several runs of the fixed-point DDA, far from zero, that pass many corners closely.
#[test]
fn long_sweeps_are_those_of_a_grid() {
    const SIDE: usize = 4000;
    let mut dice = Dice(5);
    for (tile, first) in [(1.0, 0), (0.1, FARTHEST - 5000), (1.0 / 3.0, -1_000_003)] {
        let mut grid =
            Grid::builder([SIDE; 2]).tile_size([tile; 2]).first_cell([first; 2]).build().unwrap();
        for _ in 0..SIDE {
            grid.set_solid(from_fn(|_| first + dice.below(SIDE) as i32), true).unwrap();
        }
        let view = (|cell| grid.is_solid(cell)).with_tile_size([tile; 2]);
        let mut hits = 0;
        for _ in 0..300 {
            let mut point = |fraction: f64| -> [f64; 2] {
                from_fn(|_| {
                    (f64::from(first) + 100.0 * dice.below(SIDE / 100) as f64 + fraction) * tile
                })
            };
            for fraction in [0.0, 0.5, 0.123] {
                let (from, to) = (point(fraction), point(fraction));
                let sweep = view.sweep_point(from, to);
                assert_eq!(sweep, grid.sweep_point(from, to), "from {from:?} to {to:?}");
                #[cfg(feature = "internals")]
                assert_eq!(ByLists(&view).sweep_point(from, to), sweep);
                hits += usize::from(matches!(sweep, Ok(Sweep::Hit { .. })));
            }
        }
        assert!((100..800).contains(&hits), "{hits} of 900 hit");
    }
    #[cfg(all(feature = "internals", debug_assertions))]
    assert!(gridsweep::internals::tests::Shortcut::Endless.times_taken() > 2700);
}

#[test]
fn a_ray_down_the_border_of_two_chunks_meets_the_floor() {
    let chunks = [0, 16]
        .map(|x| Grid::builder([16, 1]).first_cell([x, 9]).cells([true; 16]).build().unwrap());
    let (from, to) = ([16.0, 0.0], [16.0, 20.0]);
    assert!(chunks.iter().all(|chunk| chunk.sweep_point(from, to).unwrap().position() == to));
    let world = |cell| chunks.iter().any(|chunk| chunk.is_solid(cell));
    assert_eq!(world.sweep_point(from, to).unwrap().position(), [16.0, 9.0]);
}

#[test]
fn a_query_is_refused_when_it_gets_to_the_limit_and_not_before() {
    const LIMIT: i32 = 1 << 24;
    let asked = Counter::new(0);
    let wall_at = |wall: i32| {
        let asked = &asked;
        move |[x, _]: [i32; 2]| {
            asked.set(asked.get() + 1);
            x >= wall
        }
    };
    let (from, to) = ([0.5, 0.5], [1e9, 0.5]);
    assert_eq!(
        wall_at(LIMIT - 9).sweep_point(from, to).unwrap().position()[0],
        f64::from(LIMIT - 9)
    );
    asked.set(0);
    assert_eq!(wall_at(i32::MAX).sweep_point(from, to), Err(Error::TooManyCellsAsked));
    assert!(asked.get() <= LIMIT + 2);

    let giant = Body::boxed([-1e6; 2], [1e6; 2]);
    assert_eq!(wall_at(i32::MAX).sweep_body(giant, from, from), Err(Error::TooManyCellsAsked));
    assert_eq!(wall_at(i32::MAX).overlaps(giant, from), Err(Error::TooManyCellsAsked));
}

#[test]
fn a_view_refuses_what_a_grid_refuses() {
    let open = |_: [i32; 2]| false;
    assert_eq!(open.sweep_point([0.0, f64::NAN], [0.0; 2]), Err(Error::NotFinite("from")));
    assert_eq!(open.sweep_point([0.5; 2], [2e9; 2]), Err(Error::TooFar("to")));
    for tile in [0.0, -1.0, f64::NAN, 2e6] {
        assert_eq!(
            open.with_tile_size([1.0, tile]).sweep_point([0.0; 2], [0.0; 2]),
            Err(Error::TileSize)
        );
        assert_eq!(cells_along([0.0; 2], [0.0; 2], [1.0, tile]).err(), Some(Error::TileSize));
    }
}

#[test]
fn a_batch_replaces_the_old_answers_unless_it_is_refused() {
    let world: &dyn GridView<2> = &|[x, _]: [i32; 2]| x >= 2;
    let mut sweeps = Vec::new();
    for end in [1.0, 9.0] {
        world.sweep_points(&[[0.5; 2]; 2], &[[end, 0.5], [0.0; 2]], &mut sweeps).unwrap();
    }
    let refused = world.sweep_points(&[[0.5; 2]; 2], &[[0.0; 2], [f64::NAN; 2]], &mut sweeps);
    assert_eq!(refused, Err(Error::NotFinite("to")));
    assert_eq!(sweeps.iter().map(Sweep::position).collect::<Vec<_>>(), [[2.0, 0.5], [0.0; 2]]);
}
