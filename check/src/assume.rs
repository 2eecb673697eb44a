//! What a user may say that their routine takes for granted. Cases then keep to it.

use std::array::from_fn;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::case::{Case, Cell, Point, Tile, TileCase};
use crate::cells::{bounds_around, bounds_of, cell_near, cells_around, cells_between};
use crate::level::Level;
use crate::measure::{Rect, depth_at};
use crate::terms::Terms;
use crate::tolerance::nudge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assumption {
    /// A move is shorter than a tile on each axis. With `CellToCell`, it goes to a neighbour.
    ShortMoves,
    /// Coordinates and the box's offsets are whole numbers.
    WholePixels,
    /// The box is smaller than a tile on each axis.
    SmallBox,
    /// Nothing lies below zero on either axis.
    NoNegatives,
    /// Walls surround the move. A ray also ends in a wall, so a routine that runs until it meets
    /// one is as right as a routine that stops at `to`.
    WalledMap,
    /// A move goes from the centre of one open tile to the centre of another.
    CellToCell,
}

/// The centre of the tile that holds a point.
pub fn centre_near<const D: usize>(point: Point<D>, tile: Point<D>) -> Point<D> {
    let cell = cell_near(point, tile);
    from_fn(|axis| (f64::from(cell[axis]) + 0.5) * tile[axis])
}

/// Adds a ring of solid cells, `margin` tiles out from all that the case can reach.
pub fn wall_in<const D: usize>(case: &mut TileCase<D>, margin: i32) {
    let [low, high] = bounds_around(case.reach_among_slopes(), case.tile, margin);
    let is_on_ring = |cell: &Cell<D>| (0..D).any(|a| cell[a] == low[a] || cell[a] == high[a]);
    let ring = cells_between(low, high).filter(is_on_ring).map(|cell| (cell, Tile::Solid));
    *case = case.among(case.tiles().filter(|(cell, _)| !is_on_ring(cell)).chain(ring));
}

/// Whether the listed solids shut in an open start, even for a routine that takes diagonal steps, and
/// the whole move stays within their bounds.
fn is_enclosed<const D: usize>(case: &TileCase<D>) -> bool {
    let [low, high] = bounds_of(case.listed_solids().iter().copied());
    let is_within = |cell: Cell<D>| (0..D).all(|a| (low[a]..=high[a]).contains(&cell[a]));
    let mut closed: BTreeSet<_> = case.listed_solids().iter().copied().collect();
    let middle = case.extent().at(case.from).centre();
    let start = cell_near(middle, case.tile);
    if closed.contains(&start) {
        return false;
    }
    let mut open = vec![start];
    while let Some(cell) = open.pop() {
        if !is_within(cell) {
            return false;
        }
        if closed.insert(cell) {
            open.extend(cells_between(cell.map(|k| k - 1), cell.map(|k| k + 1)));
        }
    }
    bounds_around(case.reach(), case.tile, 0).into_iter().all(is_within)
}

impl Assumption {
    /// How a case breaks this assumption, as the end of a sentence.
    pub(crate) fn breach(self) -> &'static str {
        match self {
            Self::ShortMoves => "the move is not under a tile",
            Self::WholePixels => "the numbers are not whole pixels",
            Self::SmallBox => "the box is not under a tile",
            Self::NoNegatives => "there are negative coordinates",
            Self::WalledMap => "the move does not end within walls",
            Self::CellToCell => "the ends are not the centres of open tiles",
        }
    }

    /// Whether a case keeps to it. A few assumptions give way to others among the `terms`.
    pub fn holds<const D: usize>(self, terms: &Terms, case: &Case<D>, level: &Level<D>) -> bool {
        let is_whole = |point: &Point<D>| point.iter().all(|x| x.fract() == 0.0);
        let ends = case.ends();
        let Case::Tiles(case) = case else {
            return match self {
                Self::WholePixels => ends.iter().all(is_whole),
                Self::NoNegatives => ends.as_flattened().iter().all(|&x| x >= 0.0),
                _ => true,
            };
        };
        let between_centres = terms.assumes(Self::CellToCell);
        let ends_in_wall = terms.assumes(Self::WalledMap) && case.body.is_none();
        match self {
            // Centres are a whole number of tiles apart, but for rounding.
            Self::ShortMoves => case.length_in_tiles() < if between_centres { 1.5 } else { 1.0 },
            Self::WholePixels => {
                let Rect { low, high } = case.extent();
                [low, high].iter().all(is_whole) && (between_centres || ends.iter().all(is_whole))
            }
            Self::SmallBox => case.body_in_tiles().iter().all(|&size| size < 1.0),
            Self::NoNegatives => {
                let lowest = [case.reach()[0], case.from, case.to];
                lowest.as_flattened().iter().all(|&x| x >= 0.0)
                    && case.tiles().flat_map(|(cell, _)| cell).all(|k| k >= 0)
            }
            Self::WalledMap => {
                let Ok(grid) = level.grid_for(case) else { return false };
                (!ends_in_wall || depth_at(&grid, case.to) > nudge(case.tile))
                    && (case.solids.is_none() || is_enclosed(case))
            }
            Self::CellToCell => {
                let Ok(grid) = level.grid_for(case) else { return false };
                let is_centre = |end: Point<D>| {
                    centre_near(end, case.tile).map(|x| terms.precision.round(x)) == end
                };
                let is_open = |end: Point<D>| {
                    !cells_around([end; 2], case.tile, 0).any(|at| grid.is_solid(at))
                };
                // A sight line may or may not count the tiles at its ends, so both are kept open.
                ends.iter().all(|&end| is_centre(end))
                    && is_open(case.from)
                    && (ends_in_wall || case.body.is_some() || is_open(case.to))
            }
        }
    }
}
