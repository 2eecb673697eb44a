//! Seeded cases. Each depends only on the plan, its family and its number.

mod boxes;
mod points;
mod random;
mod segments;

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use self::random::Random;
use crate::Error;
use crate::assume::{Assumption, centre_near, wall_in};
use crate::case::{Case, Cell, Point, Query, Segment, TileCase, cells_around};
use crate::level::Level;
use crate::measure::solids_along;
use crate::trial::Terms;

pub const CASES_PER_FAMILY: u32 = 5000;

/// Tile sizes in pixels that games use.
const COMMON_TILES: [Point; 4] = [[16.0; 2], [32.0; 2], [30.0; 2], [24.0, 16.0]];
/// Keeps every path in the core's domain, however far out a level lies.
const FARTHEST_CORNER: i32 = (1 << 30) - 1024;
/// Cases are drawn again until one keeps to the assumptions. After this many draws, none will.
const MOST_DRAWS: usize = 20_000;
/// How many tiles of a level are listed on every side of a move.
const LEVEL_MARGIN: i32 = 2;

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
    pub fn case(&self, family: Family, number: u32, level: Option<&Level>) -> Result<Case, Error> {
        let recipe = &Recipe { terms: &self.terms, is_hard: family == Family::Hard };
        let stream =
            u64::from(self.seed) << 32 | u64::from(number) << 1 | u64::from(recipe.is_hard);
        let random = &mut Random::new(stream);
        let mut draw = || {
            Some(match (self.query, level) {
                (Query::Segments, _) => recipe.segments(random),
                (Query::Point, None) => Case::Tiles(points::on_new_tiles(random, recipe)),
                (Query::Box, None) => Case::Tiles(boxes::on_new_tiles(random, recipe, number)),
                (Query::Point, Some(level)) => {
                    recipe.cut_out(points::on_level(random, recipe, level)?, level)
                }
                (Query::Box, Some(level)) => {
                    recipe.cut_out(boxes::on_level(random, recipe, number, level)?, level)
                }
            })
        };
        let no_level = Level::empty();
        let mut drawn =
            (0..MOST_DRAWS).filter_map(|_| draw()).map(|case| case.rounded(self.terms.precision));
        drawn.find(|case| self.terms.broken_by(case, &no_level).is_none()).ok_or(Error::NoRoom)
    }
}

/// What the generators need to know about the case that is wanted.
struct Recipe<'a> {
    terms: &'a Terms,
    is_hard: bool,
}

impl Recipe<'_> {
    fn assumes(&self, assumption: Assumption) -> bool {
        self.terms.assumes.contains(&assumption)
    }

    fn allows(&self, cell: Cell) -> bool {
        !self.assumes(Assumption::NoNegatives) || cell.iter().all(|&k| k >= 0)
    }

    fn segments(&self, random: &mut Random) -> Case {
        let pair = if self.is_hard {
            segments::hard(random, self.terms.precision)
        } else {
            segments::everyday(random)
        };
        let whole = |end: Point| {
            if self.assumes(Assumption::WholePixels) { end.map(f64::round) } else { end }
        };
        Case::segments(pair.map(|segment| segment.map(whole)))
    }

    /// Chooses the grid corner to put a case at. `extent` is what the case covers, in tiles from
    /// that corner, and `farthest` is the most tiles from zero that a hard case may lie.
    fn corner(&self, random: &mut Random, extent: Segment, farthest: i32) -> Cell {
        let (low, high) = match random.below(10) {
            0 if self.is_hard => (-farthest, farthest),
            1..=4 if self.is_hard => (-8, 2),
            // Floats are finest next to zero. Further out, adding a large coordinate rounds a
            // routine's small errors away, which hides them.
            5.. if !self.is_hard => {
                return from_fn(|a| -extent[0][a].min(extent[1][a]).floor() as i32);
            }
            _ => (10, 30),
        };
        from_fn(|_| random.whole(low, high) as i32)
    }

    /// Takes a case whose path is in tiles from `corner`, and gives the path its real coordinates.
    fn placed(&self, random: &mut Random, case: TileCase, corner: Cell) -> TileCase {
        let precision = self.terms.precision;
        let tile = case.tile.map(|x| precision.round(x));
        let at = corner.map(|k| f64::from(k.clamp(-FARTHEST_CORNER, FARTHEST_CORNER)));
        let mut path = case.path().map(|end| from_fn(|axis| (end[axis] + at[axis]) * tile[axis]));
        if self.assumes(Assumption::CellToCell) {
            path = path.map(|end| centre_near(end, tile));
        } else if self.assumes(Assumption::WholePixels) {
            path = path.map(|end| end.map(f64::round));
        } else if self.is_hard && random.chance(0.25) {
            random.jitter(path.as_flattened_mut(), precision);
        }
        let [from, to] = path.map(|end| end.map(|x| precision.round(x)));
        TileCase { from, to, tile, ..case }
    }

    /// Lists the level's solids around the move, so that the case stands without the level.
    fn cut_out(&self, mut case: TileCase, level: &Level) -> Case {
        let is_long = case.body.is_none() && case.length_in_tiles() > 16.0;
        let mut solids: Vec<Cell> = match level.grid_for(&case) {
            Ok(grid) if is_long => solids_along(&grid, case.path()).collect(),
            _ => cells_around(case.reach(), case.tile, LEVEL_MARGIN)
                .filter(|&cell| level.is_solid(cell))
                .collect(),
        };
        solids.retain(|&cell| self.allows(cell));
        case.solids = Some(solids);
        if self.assumes(Assumption::WalledMap) {
            wall_in(&mut case, LEVEL_MARGIN);
        }
        Case::Tiles(case)
    }
}
