//! Moves of a point, and tiles to put in their way.
//!
//! A path is first laid out in units of tiles around the corner (0, 0). It is then moved to some
//! corner of the grid and scaled by the tile size.

use std::array::from_fn;

use super::random::Random;
use super::{COMMON_TILES, Recipe};
use crate::assume::Assumption;
use crate::case::{Cell, Point, Segment, Tile, TileCase};
use crate::cells::{cell_near, cells_around, with};
use crate::level::Level;
use crate::measure::point_at;

/// Tile sizes whose grid lines are not round numbers in binary.
const AWKWARD_TILES: [f64; 3] = [0.1, 0.7, 1.0 / 3.0];

/// A move of one frame: mostly under a tile, sometimes several.
fn everyday_path<const D: usize>(random: &Random) -> Segment<D> {
    let reach = random.pick(&[0.4, 0.9, 0.9, 3.0, 3.0, if D == 2 { 8.0 } else { 5.0 }]);
    let from: Point<D> = from_fn(|_| random.between(-1.0, 2.0));
    let mut to = from.map(|x| x + random.between(-reach, reach));
    if random.chance(0.15) {
        let still = random.below(D);
        to[still] = from[still];
    }
    [from, to]
}

/// A move with an exact touch or tie in it.
fn hard_path<const D: usize>(random: &Random) -> Segment<D> {
    let halves = || from_fn(|_| random.whole(-6, 6) / 2.0);
    let mut path: Segment<D> = match random.below(8) {
        // Between corners, edges and centres.
        0 | 1 => [halves(), halves()],
        // Exactly through a corner.
        2..=4 => {
            let step: Point<D> = from_fn(|_| random.whole(-3, 3));
            [-random.whole(1, 6), random.whole(1, 6)].map(|times| step.map(|x| x * times / 4.0))
        }
        // Along a grid line.
        5 => from_fn(|_| with(from_fn(|_| random.between(-3.0, 3.0)), 1, 0.0)),
        // From or to a grid line.
        6 => [
            with(from_fn(|_| random.between(-1.0, 1.0)), 0, 0.0),
            from_fn(|_| random.between(-2.0, 2.0)),
        ],
        // Standing still, or nearly.
        _ => {
            let (from, reach) = (halves(), random.pick(&[0.0, 1e-9, 1e-4]));
            [from, from.map(|x| x + random.between(-reach, reach))]
        }
    };
    if random.chance(0.5) {
        path.reverse();
    }
    let turn = random.below(D);
    path.map(|end| from_fn(|axis| end[(axis + turn) % D]))
}

/// A ray of some hundreds of tiles that passes close to the corner.
fn long_path<const D: usize>(random: &Random) -> Segment<D> {
    let from: Point<D> = from_fn(|_| random.between(-300.0, 300.0));
    [from, from.map(|x| x * -0.01 + random.between(-1e-3, 1e-3))]
}

/// Picks a path, and says whether it is a long one.
fn any_path<const D: usize>(recipe: &Recipe) -> (Segment<D>, bool) {
    let random = &recipe.random;
    // A wall around a long ray would take thousands of cells.
    match recipe.is_hard {
        true if random.chance(0.05) && !recipe.assumes(Assumption::WalledMap) => {
            (long_path(random), true)
        }
        true => (hard_path(random), false),
        false => (everyday_path(random), false),
    }
}

pub fn on_new_tiles<const D: usize>(recipe: &Recipe) -> TileCase<D> {
    let random = &recipe.random;
    let (shape, is_long) = any_path(recipe);
    let is_awkward =
        recipe.is_hard && random.chance(0.15) && !recipe.assumes(Assumption::WholePixels);
    let usual: &[f64] = match is_awkward {
        true => &AWKWARD_TILES,
        false if D == 3 || random.chance(0.8) => &COMMON_TILES,
        false => &[1.0],
    };
    let tile = recipe.tile(usual);
    let corner = recipe.corner(shape, 20_000);
    let case = recipe.placed(TileCase::new(shape, tile), corner);

    let path = case.path();
    let walled = if is_long { [point_at(path, 0.99), path[1]] } else { path };
    let density = random.pick(&[0.1, 0.2, 0.35]);
    // Only a few hard cases start inside a wall.
    let start = (!recipe.is_hard || random.chance(0.9)).then(|| cell_near(case.from, case.tile));
    let end = recipe.assumes(Assumption::WalledMap).then(|| cell_near(case.to, case.tile));
    let tile_at = |cell: Cell<D>| {
        let at_corner = (0..D).all(|axis| matches!(corner[axis] - cell[axis], 0 | 1));
        let by_chance = random.chance(if recipe.is_hard && at_corner { 0.45 } else { density });
        ((by_chance || Some(cell) == end) && Some(cell) != start).then_some(Tile::Solid)
    };
    recipe.filled(&case, cells_around(walled, case.tile, 1), tile_at)
}

/// Returns `None` if the move would start inside a wall, which tells nothing about a routine.
pub fn on_level<const D: usize>(recipe: &Recipe, level: &Level<D>) -> Option<TileCase<D>> {
    let random = &recipe.random;
    let wall = level.cell_by_a_wall(random);
    let corner = wall.map(|k| k + if recipe.is_hard { random.below(2) as i32 } else { 0 });
    let (shape, _) = any_path(recipe);
    let case = recipe.placed(TileCase::new(shape, level.tile()), corner);
    (!level.is_solid(cell_near(case.from, case.tile))).then(|| recipe.cut_out(&case, level))
}
