//! Seeded cases. Each depends only on the plan, its family and its number.

mod boxes;
mod ground;
mod points;
mod random;
mod segments;

use std::array::from_fn;

use serde::{Deserialize, Serialize};

pub use self::random::Random;
use crate::Error;
use crate::assume::{Assumption, centre_near, wall_in};
use crate::case::{Case, Cell, Point, Query, Segment, Tile, TileCase};
use crate::cells::{cells_around, resized};
use crate::level::Level;
use crate::measure::solids_along;
use crate::terms::{Feature, Terms};
use crate::world::LEVEL_MARGIN;

pub const CASES_PER_FAMILY: u32 = 5000;

/// Tile sizes in pixels that games use.
const COMMON_TILES: [f64; 4] = [16.0, 32.0, 30.0, 24.0];
/// Keeps every path in the core's domain, however far out a level lies.
const FARTHEST_CORNER: i32 = (1 << 30) - 1024;
/// Cases are drawn again until one keeps to the assumptions. After this many draws, none will.
const MOST_DRAWS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    /// Moves like those of a running game.
    Everyday,
    /// Exact touches, ties and extreme numbers.
    Hard,
}

/// What to search for.
#[derive(Clone, Debug, Deserialize)]
pub struct Plan {
    pub query: Query,
    pub seed: u32,
    #[serde(flatten)]
    pub terms: Terms,
}

impl Plan {
    /// Seed 1, for a routine in f64 that assumes nothing.
    pub fn new(query: Query) -> Self {
        Self { query, seed: 1, terms: Terms::default() }
    }

    /// Makes a case, among made-up tiles or at the walls of `level`. Either way it lists its solids.
    pub fn case<const D: usize>(
        &self,
        family: Family,
        number: u32,
        level: Option<&Level<D>>,
    ) -> Result<Case<D>, Error> {
        let is_hard = family == Family::Hard;
        let stream = u64::from(self.seed) << 32 | u64::from(number) << 1 | u64::from(is_hard);
        let recipe = &Recipe { terms: &self.terms, is_hard, number, random: Random::new(stream) };
        let on_tiles = || match (self.query, level) {
            (Query::Box, _) if recipe.wants_shapes(level) => ground::case(recipe, level),
            (Query::Box, None) => Some(boxes::on_new_tiles(recipe)),
            (Query::Box, Some(level)) => {
                boxes::on_level(recipe, level).filter(ground::starts_clear)
            }
            (_, None) => Some(points::on_new_tiles(recipe)),
            (_, Some(level)) => points::on_level(recipe, level),
        };
        let draw = || match self.query {
            Query::Segments => Some(recipe.segments()),
            _ => on_tiles().map(Case::Tiles),
        };
        let no_level = Level::empty();
        let mut drawn =
            (0..MOST_DRAWS).filter_map(|_| draw()).map(|case| case.rounded(self.terms.precision));
        drawn.find(|case| self.terms.allow(case, &no_level)).ok_or(Error::NoRoom)
    }
}

/// What the generators need to know about the case that is wanted, and its random numbers.
struct Recipe<'a> {
    terms: &'a Terms,
    is_hard: bool,
    number: u32,
    random: Random,
}

impl Recipe<'_> {
    fn assumes(&self, assumption: Assumption) -> bool {
        self.terms.assumes(assumption)
    }

    /// Three cases in five are about platforms and slopes, if the routine and the level have them.
    fn wants_shapes<const D: usize>(&self, level: Option<&Level<D>>) -> bool {
        D == 2
            && self.number % 5 < 3
            && (self.terms.has(Feature::OneWay) || self.terms.has(Feature::Slopes))
            && level.is_none_or(|level| !level.shaped_cells().is_empty())
    }

    /// The size of a case's tiles, which is one of `usual` unless the routine says otherwise.
    fn tile<const D: usize>(&self, usual: &[f64]) -> Point<D> {
        // Voxels are one unit in nearly every game.
        let is_unit = D == 3 && !self.assumes(Assumption::WholePixels);
        let size = if is_unit { 1.0 } else { self.random.pick(usual) };
        let is_uneven = self.terms.has(Feature::UnevenTiles) && self.random.chance(0.5);
        let shape = if is_uneven { [1.5, 1.0, 2.0] } else { [1.0; 3] };
        self.terms.tile_size.map_or(from_fn(|axis| size * shape[axis]), |size| [size; D])
    }

    /// A box's case that lists each kind of tile that the routine knows, though none is there yet.
    fn blank<const D: usize>(&self, path: Segment<D>, tile: Point<D>) -> TileCase<D> {
        let has = |feature| D == 2 && self.terms.has(feature);
        TileCase {
            platforms: has(Feature::OneWay).then(Vec::new),
            slopes: has(Feature::Slopes).then(Vec::new),
            ..TileCase::new(path, tile)
        }
    }

    fn segments<const D: usize>(&self) -> Case<D> {
        let (random, precision) = (&self.random, self.terms.precision);
        let pair = if self.is_hard {
            segments::hard(random, precision)
        } else {
            segments::everyday(random)
        };
        let whole = |end: Point| {
            if self.assumes(Assumption::WholePixels) { end.map(f64::round) } else { end }
        };
        Case::segments(pair.map(|segment| segment.map(whole).map(resized)))
    }

    /// Chooses the grid corner to put a case at. `extent` is what the case covers, in tiles from
    /// that corner, and `farthest` is the most tiles from zero that a hard case may lie.
    fn corner<const D: usize>(&self, extent: Segment<D>, farthest: i32) -> Cell<D> {
        let (low, high) = match self.random.below(10) {
            _ if self.terms.map_size.is_some() => (0, self.terms.map_size.unwrap_or(1) - 1),
            0 if self.is_hard => (-farthest, farthest),
            1..=4 if self.is_hard => (-8, 2),
            // Floats are finest next to zero. Further out, adding a large coordinate rounds a
            // routine's small errors away, which hides them.
            5.. if !self.is_hard => {
                return from_fn(|a| -extent[0][a].min(extent[1][a]).floor() as i32);
            }
            _ => (10, 30),
        };
        from_fn(|_| self.random.whole(low, high) as i32)
    }

    /// Takes a case whose path is in tiles from `corner`, and gives the path its real coordinates.
    fn placed<const D: usize>(&self, case: TileCase<D>, corner: Cell<D>) -> TileCase<D> {
        let precision = self.terms.precision;
        let tile = case.tile.map(|x| precision.round(x));
        let at = corner.map(|k| f64::from(k.clamp(-FARTHEST_CORNER, FARTHEST_CORNER)));
        let mut path = case.path().map(|end| from_fn(|axis| (end[axis] + at[axis]) * tile[axis]));
        if self.assumes(Assumption::CellToCell) {
            path = path.map(|end| centre_near(end, tile));
        } else if self.assumes(Assumption::WholePixels) {
            path = path.map(|end| end.map(f64::round));
        } else if self.is_hard && self.random.chance(0.25) {
            self.random.jitter(path.as_flattened_mut(), precision);
        }
        let [from, to] = path.map(|end| end.map(|x| precision.round(x)));
        TileCase { from, to, tile, ..case }
    }

    /// Lists the level's solids around the move, so that the case stands without the level.
    fn cut_out<const D: usize>(&self, case: &TileCase<D>, level: &Level<D>) -> TileCase<D> {
        let is_long = case.body.is_none() && case.length_in_tiles() > 16.0;
        let cells: Vec<_> = match level.grid_for(case) {
            Ok(grid) if is_long => solids_along(&grid, case.path()).collect(),
            _ => cells_around(case.reach_among_slopes(), case.tile, LEVEL_MARGIN).collect(),
        };
        self.filled(case, cells, |cell| level.tile_at(cell))
    }

    /// The case with those of `cells` that hold something and lie in the routine's map.
    fn filled<const D: usize>(
        &self,
        case: &TileCase<D>,
        cells: impl IntoIterator<Item = Cell<D>>,
        mut tile_at: impl FnMut(Cell<D>) -> Option<Tile>,
    ) -> TileCase<D> {
        let tiles = cells.into_iter().filter_map(|cell| Some((cell, tile_at(cell)?)));
        let mut case = case.among(tiles.filter(|&(cell, _)| self.terms.has_cell(cell)));
        if self.assumes(Assumption::WalledMap) {
            let margin = if case.body.is_some() { LEVEL_MARGIN } else { 1 };
            wall_in(&mut case, margin);
        }
        case
    }
}
