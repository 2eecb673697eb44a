//! Moves of a box, and tiles to put in their way.
//!
//! Every case is built around a surface, such as a floor. It is first laid out in units of tiles,
//! with the surface's first cell at (0, 0), and then moved to some cell of the grid.

use std::array::from_fn;

use super::random::Random;
use super::{COMMON_TILES, Recipe};
use crate::assume::Assumption;
use crate::case::{Cell, Point, Tile, TileCase, down};
use crate::cells::cells_around;
use crate::level::Level;
use crate::measure::Rect;
use crate::tolerance::{is_in_pixels, pixel};

/// One case in this many is a run of frames.
const CASES_PER_RUN: u32 = 20;
const FRAMES: usize = 14;

/// The side on which the surface lies, as seen from the box.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    sign: f64,
}

/// The box's place and motion relative to the surface, in tiles.
struct Stance {
    gap: f64,
    /// Where the box's low edge is along the surface.
    offset: f64,
    towards: f64,
    along: f64,
}

pub fn any_box<const D: usize>(recipe: &Recipe, tile: Point<D>) -> Rect<D> {
    let random = &recipe.random;
    let in_tiles: Point<D> = from_fn(|axis| match axis {
        1 => random.pick(&[0.5, 0.75, 0.875, 1.0, 1.5, 1.75, 2.5]),
        _ => random.pick(&[0.375, 0.5, 0.75, 0.75, 0.875, 1.0, 1.5, 2.25]),
    });
    let is_whole = is_in_pixels(tile) || recipe.assumes(Assumption::WholePixels);
    // A size such as 11.3 is not exact in binary, so the box's edges round.
    let is_awkward = recipe.is_hard && random.chance(0.1);
    let size: Point<D> = from_fn(|axis| match in_tiles[axis] * tile[axis] {
        size if is_awkward => (size * 94.0).round() / 100.0,
        size if is_whole => size.round().max(1.0),
        size => size,
    });
    // The position is the lowest corner, the centre, or between the feet.
    let anchor = random.pick(&[[0.0; 3], [0.5; 3], [0.5, down::<D>().max(0.0), 0.5]]);
    let low: Point<D> = from_fn(|axis| match -anchor[axis] * size[axis] {
        offset if is_whole && !is_awkward => offset.round(),
        offset => offset,
    });
    Rect { low, high: from_fn(|axis| low[axis] + size[axis]) }
}

fn everyday_stance(random: &Random, longest: f64) -> Stance {
    let reach = random.pick(&[0.02, 0.3, 0.3, 0.45, 0.45, 0.9, 0.9, 0.9, 2.5, 2.5, longest]);
    let (offset, along) = (random.between(-1.5, 1.0), random.between(-reach, reach));
    let (gap, towards, along) = match random.below(10) {
        // Walking: on the surface, and pulled onto it.
        0..=2 => (0.0, random.between(0.0, 0.4), along),
        3 => (random.between(0.0, 1.0), random.between(-reach, reach), 0.0),
        _ => (random.between(0.0, 1.2), random.between(-reach / 2.0, reach), along),
    };
    Stance { gap, offset, towards, along }
}

/// Edges on grid lines, exact meetings of corners, moves that end flush, and tiny moves.
fn hard_stance(random: &Random, width: f64) -> Stance {
    let gap = random.pick(&[0.0, 0.0, 0.25, 0.5, 1.0]);
    let offset = random.whole(-4, 4) / 4.0 - random.pick(&[0.0, width]);
    let step = random.pick(&[0.125, 0.25, 0.25, 0.25, 1.0, 2.5, 1e-4, 0.0]);
    let [towards, along] = [random.whole(-2, 4), random.whole(-4, 4)].map(|count| count * step);
    Stance { gap, offset, towards, along }
}

/// A steady push at the surface, as gravity or a held key gives. The box starts in the open, so that
/// it is only ever against the surface where the routine itself has put it.
fn running_stance<const D: usize>(recipe: &Recipe, tile: Point<D>) -> Stance {
    let random = &recipe.random;
    let clear = 1.25 * pixel(tile) / tile[0].min(tile[1]);
    let towards = match random.pick(&[1.0 / 64.0, 1.0 / 32.0, 0.125, 0.25, 0.375]) {
        speed if recipe.is_hard => speed,
        speed => speed * random.between(1.0, 1.5),
    };
    let along = if random.chance(0.4) { 0.0 } else { random.between(-0.35, 0.35) };
    let gap = clear + towards * random.between(0.0, 1.0);
    Stance { gap, offset: random.between(-1.0, 1.0), towards, along }
}

/// A case whose path is in tiles from the surface's first cell.
fn laid_out<const D: usize>(recipe: &Recipe, tile: Point<D>) -> (TileCase<D>, Side) {
    let random = &recipe.random;
    let body = any_box(recipe, tile);
    // The floor is the surface in half of the cases.
    let (axis, sign) = match random.below(4 * D - 2) {
        side if side < 2 * D => (side / 2, [-1.0, 1.0][side % 2]),
        _ => (1, down::<D>()),
    };
    let is_run = recipe.number % CASES_PER_RUN == CASES_PER_RUN - 1
        && !recipe.assumes(Assumption::CellToCell);
    let face = if sign > 0.0 { 0.0 } else { 1.0 };
    let (mut from, mut step) = ([0.0; D], [0.0; D]);
    for across in (0..D).filter(|&across| across != axis) {
        let stance = match (is_run, recipe.is_hard) {
            (true, _) => running_stance(recipe, tile),
            (_, true) => hard_stance(random, body.size()[across] / tile[across]),
            _ => everyday_stance(random, if D == 2 { 6.0 } else { 3.5 }),
        };
        from[axis] = face - sign * stance.gap - body.front(axis, sign) / tile[axis];
        from[across] = stance.offset - body.low[across] / tile[across];
        (step[axis], step[across]) = (sign * stance.towards, stance.along);
    }
    let to = from_fn(|a| from[a] + step[a]);
    let frames = is_run.then_some(FRAMES);
    (TileCase { body: Some(body), frames, ..recipe.blank([from, to], tile) }, Side { axis, sign })
}

/// Scaling a path from tiles to pixels rounds it. This puts a coordinate that was meant to be a
/// round number back on it, so that a box which should be flush with a wall is exactly so.
pub fn placed<const D: usize>(recipe: &Recipe, case: TileCase<D>, corner: Cell<D>) -> TileCase<D> {
    let mut case = recipe.placed(case, corner);
    if !recipe.is_hard || recipe.random.chance(0.8) {
        for x in case.from.iter_mut().chain(&mut case.to) {
            let round = (*x * 256.0).round() / 256.0;
            if (round - *x).abs() < 1e-9 {
                *x = round;
            }
        }
    }
    case
}

/// Whether the box starts in this cell. A run must not even start next to it.
fn is_in_the_way<const D: usize>(case: &TileCase<D>, recipe: &Recipe, cell: Cell<D>) -> bool {
    let round = |point: Point<D>| point.map(|x| recipe.terms.precision.round(x));
    let Rect { low, high } = case.extent();
    let covered = Rect { low: round(low), high: round(high) }.at(case.from);
    let needed = if case.frames.is_some() { pixel(case.tile) } else { 0.0 };
    covered.gap(Rect::of_cell(cell, case.tile)) < needed
}

pub fn on_new_tiles<const D: usize>(recipe: &Recipe) -> TileCase<D> {
    let random = &recipe.random;
    let tile = recipe.tile(&COMMON_TILES);
    let (case, side) = laid_out(recipe, tile);
    // The box, its neighbours and a wall around them all need room above zero.
    let step: Point<D> = from_fn(|a| (case.to[a] - case.from[a]) * case.frame_count() as f64);
    let extent = [0.0, 1.0].map(|t| from_fn(|a| case.from[a] + t * step[a] - 6.0));
    let corner = recipe.corner(extent, 200);
    let case = placed(recipe, case, corner);

    let (is_flat, density) =
        random.pick(&[(true, 0.0), (true, 0.05), (true, 0.15), (false, 0.1), (false, 0.25)]);
    let across = (side.axis + 1 + random.below(D - 1)) % D;
    let wall = random.chance(0.3).then(|| corner[across] + random.pick(&[-3, -2, 2, 3]));
    let tile_at = |cell: Cell<D>| {
        let is_surface = cell == corner || (is_flat && cell[side.axis] == corner[side.axis]);
        let is_behind = f64::from(cell[side.axis] - corner[side.axis]) * side.sign > 0.0;
        let by_chance = random.chance(density) && !(is_flat && is_behind);
        let is_solid = is_surface || by_chance || Some(cell[across]) == wall;
        (is_solid && !is_in_the_way(&case, recipe, cell)).then_some(Tile::Solid)
    };
    recipe.filled(&case, cells_around(case.reach(), case.tile, 1), tile_at)
}

/// Returns `None` if the box would start inside a wall.
pub fn on_level<const D: usize>(recipe: &Recipe, level: &Level<D>) -> Option<TileCase<D>> {
    let (case, _) = laid_out(recipe, level.tile());
    let wall = level.cell_by_a_wall(&recipe.random);
    let case = placed(recipe, case, wall);
    let Rect { low, high } = case.body?.at(case.from);
    let mut near = cells_around([low, high], case.tile, 1).filter(|&cell| level.is_solid(cell));
    (!near.any(|cell| is_in_the_way(&case, recipe, cell))).then(|| recipe.cut_out(&case, level))
}
