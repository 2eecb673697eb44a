//! What a routine is asked: a move among tiles, or a pair of segments.

use std::array::from_fn;

use gridsweep::Grid;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::measure::{Rect, direction};
use crate::tolerance::Precision;

pub type Point = [f64; 2];
pub type Segment = [Point; 2];
pub type Cell = [i32; 2];

/// The longest moves and the largest box, in tiles, that are judged in the time of a drag's frame.
const LONGEST_RAY: u32 = 20_000;
const LONGEST_BOX_MOVE: u32 = 200;
const LARGEST_BOX: u32 = 16;

/// What sort of routine is being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    Point,
    Box,
    Segments,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Case {
    Tiles(TileCase),
    Segments { a0: Point, a1: Point, b0: Point, b1: Point },
}

/// A point or a box that moves among tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileCase {
    pub from: Point,
    pub to: Point,
    #[serde(rename = "tile_size")]
    pub tile: Point,
    /// The box, as offsets from the position. `None` moves a point.
    #[serde(rename = "box", default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Rect>,
    /// Makes the case a run of this many frames. Each frame repeats the move from wherever the
    /// routine left the box, and the last one makes the opposite move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frames: Option<usize>,
    /// The solid cells, or `None` for those of the user's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solids: Option<Vec<Cell>>,
}

impl TileCase {
    pub fn path(&self) -> Segment {
        [self.from, self.to]
    }

    pub fn frame_count(&self) -> usize {
        self.frames.unwrap_or(1)
    }

    pub(crate) fn listed_solids(&self) -> &[Cell] {
        self.solids.as_deref().unwrap_or_default()
    }

    /// One move along `path`, among the same tiles.
    pub(crate) fn moving(&self, [from, to]: Segment) -> Self {
        Self { from, to, frames: None, ..self.clone() }
    }

    /// The lowest and highest corner of all that the point or box can cover, over every frame.
    pub(crate) fn reach(&self) -> Segment {
        let step = direction(self.path());
        let after = |moves: f64| from_fn(|axis| self.from[axis] + moves * step[axis]);
        let ends = match self.frame_count() {
            0 | 1 => self.path(),
            frames => [after(-1.0), after(frames as f64 - 1.0)],
        };
        let covered = self.body.unwrap_or_default().swept(ends);
        [covered.low, covered.high]
    }

    /// The size of the box on each axis, in tiles. It is zero for a point.
    pub(crate) fn body_in_tiles(&self) -> Point {
        let body = self.body.unwrap_or_default();
        from_fn(|axis| (body.high[axis] - body.low[axis]) / self.tile[axis])
    }

    /// The longer of the move's two components, in tiles.
    pub(crate) fn length_in_tiles(&self) -> f64 {
        let [dx, dy] = direction(self.path());
        (dx / self.tile[0]).abs().max((dy / self.tile[1]).abs())
    }
}

impl Case {
    pub fn segments([[a0, a1], [b0, b1]]: [Segment; 2]) -> Self {
        Self::Segments { a0, a1, b0, b1 }
    }

    pub fn query(&self) -> Query {
        match self {
            Self::Tiles(TileCase { body: None, .. }) => Query::Point,
            Self::Tiles(_) => Query::Box,
            Self::Segments { .. } => Query::Segments,
        }
    }

    /// From and To, or the four ends of the segments.
    pub fn ends(&self) -> Vec<Point> {
        match *self {
            Self::Tiles(TileCase { from, to, .. }) => vec![from, to],
            Self::Segments { a0, a1, b0, b1 } => vec![a0, a1, b0, b1],
        }
    }

    pub(crate) fn ends_mut(&mut self) -> Vec<&mut Point> {
        match self {
            Self::Tiles(TileCase { from, to, .. }) => vec![from, to],
            Self::Segments { a0, a1, b0, b1 } => vec![a0, a1, b0, b1],
        }
    }

    /// The case as a routine of this precision receives it, and so as it is judged.
    pub fn rounded(mut self, precision: Precision) -> Self {
        let round = |point: &mut Point| *point = point.map(|x| precision.round(x));
        if let Self::Tiles(case) = &mut self {
            round(&mut case.tile);
            case.body.iter_mut().flat_map(|body| [&mut body.low, &mut body.high]).for_each(round);
        }
        self.ends_mut().into_iter().for_each(round);
        self
    }

    /// Refuses a case that would take too long to judge, or that rounding has made infinite.
    pub(crate) fn check_limits(&self) -> Result<(), Error> {
        if self.ends().as_flattened().iter().any(|x| x.is_infinite()) {
            return Err(Error::TooLargeForSingle);
        }
        let Self::Tiles(case) = self else { return Ok(()) };
        let longest = if case.body.is_some() { LONGEST_BOX_MOVE } else { LONGEST_RAY };
        if case.length_in_tiles() * case.frame_count() as f64 > f64::from(longest) {
            return Err(Error::MoveTooLong(longest));
        }
        if case.body_in_tiles().iter().any(|&size| size > f64::from(LARGEST_BOX)) {
            return Err(Error::BoxTooLarge(LARGEST_BOX));
        }
        Ok(())
    }
}

/// The lowest and the highest index on each axis. Both are (0, 0) when there are no cells.
pub fn bounds_of(cells: &[Cell]) -> [Cell; 2] {
    let along = |axis: usize| cells.iter().map(move |cell| cell[axis]);
    [from_fn(|axis| along(axis).min().unwrap_or(0)), from_fn(|axis| along(axis).max().unwrap_or(0))]
}

/// The smallest grid that holds the cells.
pub fn grid_of(solids: &[Cell], tile: Point) -> Result<Grid<2>, gridsweep::Error> {
    let [low, high] = bounds_of(solids);
    let size = from_fn(|axis| high[axis].abs_diff(low[axis]) as usize + 1);
    let mut grid = Grid::builder(size).first_cell(low).tile_size(tile).build()?;
    solids.iter().try_for_each(|&cell| grid.set_solid(cell, true))?;
    Ok(grid)
}

/// The cell that holds a point or, on a grid line, one of those that do.
pub fn cell_near(point: Point, tile: Point) -> Cell {
    from_fn(|axis| (point[axis] / tile[axis]).floor() as i32)
}

/// The cells from `low` to `high` inclusive, row by row.
pub fn cells_between(low: Cell, high: Cell) -> impl Iterator<Item = Cell> {
    (low[1]..=high[1]).flat_map(move |y| (low[0]..=high[0]).map(move |x| [x, y]))
}

/// The first and last cell of the path's bounding box, with `margin` more cells on every side.
pub fn bounds_around(path: Segment, tile: Point, margin: i32) -> [Cell; 2] {
    let [a, b] = path.map(|end| cell_near(end, tile));
    [
        from_fn(|axis| a[axis].min(b[axis]).saturating_sub(margin)),
        from_fn(|axis| a[axis].max(b[axis]).saturating_add(margin)),
    ]
}

/// The cells of the path's bounding box, and `margin` more on every side.
pub fn cells_around(path: Segment, tile: Point, margin: i32) -> impl Iterator<Item = Cell> {
    let [low, high] = bounds_around(path, tile, margin);
    cells_between(low, high)
}
