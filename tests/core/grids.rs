//! Building and editing a grid.

use std::array::from_fn;

use gridsweep::{Grid, Outside};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::random::in_2d_and_3d;
use crate::common::scenes::first_cells;
use crate::common::world::{World, cells_between};

fn sparse_worlds<const D: usize>() -> impl Strategy<Value = World<D>> {
    let size = from_fn(|axis| 1..if axis == 2 { 10 } else { 75 });
    let parts =
        (size, first_cells::<D>(), any::<bool>(), vec(from_fn::<_, D, _>(|_| 0..75), 0..30));
    parts.prop_map(|(size, first, walled, spots)| {
        let solids = spots.iter().map(|spot| from_fn(|a| first[a] + spot[a] % size[a])).collect();
        World { size, tile: [1.0; D], offset: [0.0; D], first, walled, solids }
    })
}

fn assert_same_either_way<const D: usize>(world: World<D>) {
    let grid = Grid::builder(world.size.map(|n| n as usize))
        .first_cell(world.first)
        .outside(if world.walled { Outside::Solid } else { Outside::Empty })
        .cells(world.cells().map(|cell| world.is_solid(cell)))
        .build()
        .unwrap();
    assert!(grid == world.grid());
    let around = cells_between(world.first.map(|k| k - 1), world.last().map(|k| k + 1));
    for cell in around.chain([[i32::MIN; D], [i32::MAX; D]]) {
        assert_eq!(grid.is_solid(cell), world.is_solid(cell), "{cell:?}");
    }
}

in_2d_and_3d! {
    given_cells_equal_cells_set_one_by_one: 60, sparse_worlds::<D>(), assert_same_either_way;
}

#[test]
fn a_grid_reports_its_defaults() {
    let grid = Grid::builder([3, 2]).build().unwrap();
    assert_eq!((grid.size(), grid.tile_size(), grid.first_cell()), ([3, 2], [1.0; 2], [0; 2]));
    assert_eq!(grid.outside(), Outside::Empty);
}
