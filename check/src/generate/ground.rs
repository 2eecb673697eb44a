//! Moves of a box among platforms and slopes.
//!
//! Movers rest on these at slightly different heights, and each is right to expect its own. So the
//! box never starts within a pixel of one, and it takes a run to see what it does from there.

use std::array::from_fn;

use super::boxes::{any_box, placed};
use super::random::Random;
use super::{COMMON_TILES, Recipe};
use crate::assume::Assumption;
use crate::case::{Cell, Point, Tile, TileCase};
use crate::cells::{cells_around, resized, with};
use crate::level::Level;
use crate::measure::Rect;
use crate::terms::Feature;
use crate::tolerance::pixel;
use crate::world::LEVEL_MARGIN;

/// One case in this many is a run of frames. It shares no factor with the turn of shaped cases.
const CASES_PER_RUN: u32 = 7;
const FRAMES: usize = 14;
/// In tiles: how high a box is lifted in search of an open start.
const HIGHEST_START: f64 = 4.0;

/// Made-up ground, in cells from the place that the case is about.
#[derive(Default)]
struct Ground {
    /// The floor's height in tiles at each side of each column, from `first_column` on. It goes on
    /// level from both ends. Height 0 is the top of row 1.
    columns: Vec<[f64; 2]>,
    first_column: i32,
    /// Tiles above the floor.
    others: Vec<(Cell, Tile)>,
    is_mirrored: bool,
}

impl Ground {
    fn height(&self) -> f64 {
        self.columns.last().map_or(0.0, |[_, right]| *right)
    }

    fn add_flat(&mut self, height: f64, length: usize) {
        self.columns.extend(vec![[height; 2]; length]);
    }

    /// Slopes that join up, and rise (`way` is 1) or fall (-1) by a whole number of tiles.
    fn add_slopes(&mut self, random: &Random, way: f64) {
        let mut pieces = 1;
        for tile in 0..random.pick(&[1, 1, 2, 2, 3]) {
            if tile == 0 || random.chance(0.3) {
                pieces = random.pick(&[1, 1, 1, 2, 2, 4]);
            }
            for _ in 0..pieces {
                self.columns.push([self.height(), self.height() + way / f64::from(pieces)]);
            }
        }
    }

    fn tile_at(&self, [x, y]: Cell) -> Option<Tile> {
        let x = if self.is_mirrored { -x } else { x };
        let index = (x - self.first_column).clamp(0, self.columns.len() as i32 - 1);
        let [left, right] = self.columns[index as usize].map(|height| height + f64::from(y));
        let lowest = self.columns.as_flattened().iter().fold(0.0, |low, &height| height.min(low));
        if left.max(right) <= 0.0 {
            self.others.iter().find(|(cell, _)| *cell == [x, y]).map(|&(_, tile)| tile)
        } else if left.min(right) < 1.0 {
            Some(Tile::Slope(if self.is_mirrored { [right, left] } else { [left, right] }))
        } else {
            // The ground is two tiles thick under its lowest place.
            (f64::from(y) + lowest <= 2.0).then_some(Tile::Solid)
        }
    }
}

/// Returns a hill, and a column at a slope's foot, joint or top. Its flats are as wide as the box,
/// since many movers feel for the ground only at their corners.
fn hill(recipe: &Recipe, body: Point) -> (Ground, Cell) {
    let random = &recipe.random;
    let wide = body[0].ceil() as usize + 1;
    let mut hill = Ground { is_mirrored: random.chance(0.5), ..Ground::default() };
    hill.add_flat(random.pick(&[0.0, 0.0, 0.0, 3.0]), 1);
    hill.add_flat(0.0, wide);
    let foot = hill.columns.len();
    if random.chance(0.15) {
        hill.add_slopes(random, -1.0);
    }
    hill.add_slopes(random, 1.0);
    let (top, summit) = (hill.columns.len(), hill.height().max(0.0) as i32);
    hill.add_flat(hill.height(), wide);
    hill.add_flat(hill.height() + random.pick(&[0.0, 0.0, 3.0, -1.0]), 1);

    let column = random.whole(foot as i32 - 1, top as i32) as usize;
    hill.first_column = -(column as i32);
    let row = 1 - hill.columns[column][0].max(hill.columns[column][1]).ceil() as i32;
    if recipe.terms.has(Feature::OneWay) && random.chance(0.25) {
        let y = row - random.whole(1, 2) as i32;
        hill.others.extend((-3..=3).map(|x| ([x, y], Tile::Platform)));
    } else if recipe.is_hard && random.chance(0.1) {
        // A ceiling, under which a tall box cannot reach the top.
        hill.others.extend((-8..=8).map(|x| ([x, -1 - summit], Tile::Solid)));
    }
    (hill, [0, row])
}

/// Returns a row of platforms at (0, 0), which may have a ledge, a wall or another row near it.
fn platforms(random: &Random) -> (Ground, Cell) {
    let mut ground = Ground { is_mirrored: random.chance(0.5), ..Ground::default() };
    ground.add_flat(random.pick(&[0.0, -1.0, -3.0, -20.0]), 1);
    let (first, last) = (random.pick(&[0, 0, -1, -12]), random.pick(&[0, 1, 2, 12]));
    ground.others.extend((first..=last).map(|x| ([x, 0], Tile::Platform)));
    match random.below(8) {
        0 | 1 => ground.others.extend((1..=8).map(|x| ([last + x, 0], Tile::Solid))),
        2 => ground.others.extend((-4..=1).map(|y| ([last + 1, y], Tile::Solid))),
        3 => ground.others.extend((-2..=3).map(|x| ([x, -1], Tile::Platform))),
        4 => ground.others.extend((-3..=2).map(|x| ([x, -2], Tile::Platform))),
        _ => {}
    }
    (ground, [0, 0])
}

/// A frame's motion, in tiles.
fn any_step(recipe: &Recipe, is_run: bool) -> Point {
    let random = &recipe.random;
    let step = if is_run {
        let speed = random.between(0.08, 0.35) * random.pick(&[-1.0, -1.0, 1.0, 1.0, 2.5, -2.5]);
        match random.below(8) {
            // At rest, and then in the last frame a jump.
            0 => [0.0, random.between(0.05, 0.45)],
            1 => [speed / 4.0, -random.between(0.1, 0.3)],
            _ => [speed, speed.abs() * random.between(0.15, 0.5)],
        }
    } else {
        let reach = random.pick(&[0.3, 0.45, 0.9, 0.9, 2.5]);
        let [x, y] = [-reach, -reach / 2.0].map(|least| random.between(least, reach));
        random.pick(&[[x, y], [x, y], [x, y], [0.0, y], [x, 0.0]])
    };
    if recipe.is_hard { step.map(|x| (x * 16.0).round() / 16.0) } else { step }
}

fn is_clear_of<const D: usize>(case: &TileCase<D>, cell: Cell<D>, tile: Tile) -> bool {
    let (rect, pixel) = (Rect::of_cell(cell, case.tile), pixel(case.tile));
    let covered = case.extent().at(case.from).grown(pixel);
    match tile {
        Tile::Platform => (covered.high[1] - pixel - rect.low[1]).abs() > pixel,
        _ => covered.gap_to(rect, tile) >= 0.0,
    }
}

/// Whether the box starts a pixel away from every slope, and from the height of every platform.
pub fn starts_clear<const D: usize>(case: &TileCase<D>) -> bool {
    case.shapes().all(|(cell, tile)| is_clear_of(case, cell, tile))
}

/// A case at one of the level's shapes, or else on made-up ground. `None` if it finds no open start.
pub fn case<const D: usize>(recipe: &Recipe, level: Option<&Level<D>>) -> Option<TileCase<D>> {
    let random = &recipe.random;
    let tile = level.map_or_else(|| recipe.tile(&COMMON_TILES), Level::tile);
    let body = any_box(recipe, tile);
    let size: Point = from_fn(|axis| body.size()[axis] / tile[axis]);
    let is_run =
        recipe.number.is_multiple_of(CASES_PER_RUN) && !recipe.assumes(Assumption::CellToCell);
    let step = any_step(recipe, is_run);

    let has_hills = recipe.terms.has(Feature::Slopes);
    let is_hill = has_hills && (!recipe.terms.has(Feature::OneWay) || random.chance(0.6));
    let (ground, spot) = if is_hill { hill(recipe, size) } else { platforms(random) };
    let corner = match level {
        Some(level) => random.pick(level.shaped_cells()),
        None => recipe.corner([[-14.0; D]; 2], 200),
    };
    let tile_at = |cell: Cell<D>| match level {
        Some(level) => level.tile_at(cell),
        None => ground.tile_at(from_fn(|axis| cell[axis] - corner[axis] + spot[axis])),
    };

    // In tiles from the corner: the box's left side, and its bottom before it is lifted into the open.
    let left = match recipe.is_hard {
        true => random.whole(0, 4) / 4.0 - size[0] * random.pick(&[0.0, 0.5, 1.0]),
        false => random.between(-size[0], 1.0),
    } - if is_run { step[0] * random.whole(0, 6) } else { 0.0 };
    let bottom = match tile_at(corner) {
        Some(Tile::Platform) if is_run && step[1] > 0.0 => -random.between(0.0, 0.3),
        Some(Tile::Platform) => {
            random.between(-0.9, size[1] + if step[1] < 0.0 { 1.3 } else { 0.0 })
        }
        _ => 1.0,
    };
    let from: Point = [left - body.low[0] / tile[0], bottom - body.high[1] / tile[1]];
    let path = [from, [from[0] + step[0], from[1] + step[1]]].map(resized);
    let frames = is_run.then_some(FRAMES);
    let case = TileCase { body: Some(body), frames, ..recipe.blank(path, tile) };
    let case = placed(recipe, case, corner);

    let (pixel, round) = (pixel(tile), |x| recipe.terms.precision.round(x));
    let lifted = |case: &TileCase<D>, pixels: f64| {
        case.moving(case.path().map(|end| with(end, 1, round(end[1] - pixels * pixel))))
    };
    let is_open = |case: &TileCase<D>| {
        let mut near = cells_around(body.at(case.from).ends(), tile, 1);
        near.all(|cell| tile_at(cell).is_none_or(|tile| is_clear_of(case, cell, tile)))
    };
    let mut starts =
        (0..=(HIGHEST_START * tile[1] / pixel) as u32).map(|by| lifted(&case, by.into()));
    let lowest = starts.find(is_open)?;
    let above = if is_run || random.chance(0.5) { 0.0 } else { random.whole(0, 12) };
    let case = TileCase { frames, ..Some(lifted(&lowest, above)).filter(is_open)? };
    let margin = if level.is_some() { LEVEL_MARGIN } else { 1 };
    let cells = || cells_around(case.reach_among_slopes(), tile, margin);
    // The edge of the routine's map must not cut a hill short.
    let is_whole = level.is_some() || cells().all(|at| recipe.terms.has_cell(at));
    is_whole.then(|| recipe.filled(&case, cells(), tile_at))
}
