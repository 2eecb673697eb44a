//! Paths, and tiles to put in their way. Paths are laid out in tiles around the corner (0, 0).

use std::array::from_fn;

use super::{Random, Recipe};
use crate::case::{Cell, Point, Segment, SweepCase, cell_near, cells_around};
use crate::level::Level;
use crate::measure::point_at;

const COMMON_TILES: [Point; 5] = [[1.0; 2], [16.0; 2], [32.0; 2], [30.0; 2], [24.0, 16.0]];
/// Their grid lines are not round in binary.
const AWKWARD_TILES: [Point; 3] = [[0.1; 2], [0.7, 0.3], [1.0 / 3.0; 2]];
/// Keeps every path in the domain, however far out a level lies.
const FARTHEST_CORNER: i32 = (1 << 30) - 1024;

/// A move of one frame: mostly under a tile, sometimes several.
fn everyday_path(random: &mut Random) -> Segment {
    let reach = random.pick(&[0.4, 0.9, 0.9, 3.0, 3.0, 8.0]);
    let from: Point = from_fn(|_| random.between(-1.0, 2.0));
    let mut to = from.map(|x| x + random.between(-reach, reach));
    if random.chance(0.15) {
        let still = random.below(2);
        to[still] = from[still];
    }
    [from, to]
}

fn hard_path(random: &mut Random) -> Segment {
    let halves = |random: &mut Random| from_fn(|_| random.whole(-6, 6) / 2.0);
    let mut path = match random.below(8) {
        // Between corners, edges and centres.
        0 | 1 => [halves(random), halves(random)],
        // Exactly through a corner.
        2..=4 => {
            let step: Point = from_fn(|_| random.whole(-3, 3));
            [-random.whole(1, 6), random.whole(1, 6)].map(|times| step.map(|x| x * times / 4.0))
        }
        // Along a grid line.
        5 => from_fn(|_| [random.between(-3.0, 3.0), 0.0]),
        // From or to a grid line.
        6 => [[0.0, random.between(-1.0, 1.0)], from_fn(|_| random.between(-2.0, 2.0))],
        // Standing still, or nearly.
        _ => {
            let (from, reach) = (halves(random), random.pick(&[0.0, 1e-9, 1e-4]));
            [from, from.map(|x| x + random.between(-reach, reach))]
        }
    };
    if random.chance(0.5) {
        path.reverse();
    }
    if random.chance(0.5) { path.map(|[x, y]| [y, x]) } else { path }
}

/// Some hundreds of tiles, aimed close to the corner.
fn long_path(random: &mut Random) -> Segment {
    let from: Point = from_fn(|_| random.between(-300.0, 300.0));
    [from, from.map(|x| x * -0.01 + random.between(-1e-3, 1e-3))]
}

/// Puts a path's (0, 0) at the low corner of a cell.
fn placed(random: &mut Random, recipe: Recipe, path: Segment, at: Cell, tile: Point) -> Segment {
    let tile = tile.map(|x| recipe.precision.round(x));
    let at = at.map(|k| f64::from(k.clamp(-FARTHEST_CORNER, FARTHEST_CORNER)));
    let mut path = path.map(|end| from_fn(|axis| (end[axis] + at[axis]) * tile[axis]));
    if recipe.hard && random.chance(0.25) {
        random.nudge(path.as_flattened_mut(), recipe.precision);
    }
    path
}

pub fn on_new_tiles(random: &mut Random, recipe: Recipe) -> SweepCase {
    let mut hard_and = |probability| recipe.hard && random.chance(probability);
    let (awkward, far, negative, long) =
        (hard_and(0.15), hard_and(0.1), hard_and(0.4), hard_and(0.05));
    let tile = random.pick(if awkward { &AWKWARD_TILES } else { &COMMON_TILES });
    let (low, high) = match (far, negative) {
        (true, _) => (-20_000, 20_000),
        (_, true) => (-8, 2),
        _ => (10, 30),
    };
    let corner: Cell = from_fn(|_| random.whole(low, high) as i32);
    let shape = match (long, recipe.hard) {
        (true, _) => long_path(random),
        (_, true) => hard_path(random),
        _ => everyday_path(random),
    };
    let path = placed(random, recipe, shape, corner, tile);

    let walled = if long { [point_at(path, 0.99), path[1]] } else { path };
    let density = random.pick(&[0.1, 0.2, 0.35]);
    let start = (!recipe.hard || random.chance(0.9)).then(|| cell_near(path[0], tile));
    let solids = cells_around(walled, tile, 1).filter(|&cell| {
        let at_corner = (0..2).all(|axis| matches!(corner[axis] - cell[axis], 0 | 1));
        random.chance(if recipe.hard && at_corner { 0.45 } else { density }) && Some(cell) != start
    });
    SweepCase { path, tile, solids: Some(solids.collect()) }
}

pub fn on_level(random: &mut Random, recipe: Recipe, level: &Level) -> SweepCase {
    let tile = level.tile();
    let mut attempt = || {
        let mut corner = level.cell_by_a_wall(|count| random.below(count));
        let shape = if recipe.hard {
            corner = corner.map(|k| k + random.below(2) as i32);
            if random.chance(0.05) { long_path(random) } else { hard_path(random) }
        } else {
            everyday_path(random)
        };
        placed(random, recipe, shape, corner, tile)
    };
    // A start inside a wall tells nothing, but a level may have nowhere else.
    let open = (0..20).map(|_| attempt()).find(|path| !level.is_solid(cell_near(path[0], tile)));
    SweepCase { path: open.unwrap_or_else(attempt), tile, solids: None }
}
