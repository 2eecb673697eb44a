//! What a routine is asked: a move among tiles, or a pair of segments.

use std::array::from_fn;

pub use gridsweep::internals::judge::Serial;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::measure::{Rect, direction};
use crate::tolerance::{Precision, steepest_slope};

pub type Point<const D: usize = 2> = [f64; D];
pub type Segment<const D: usize = 2> = [Point<D>; 2];
pub type Cell<const D: usize = 2> = [i32; D];

/// The longest moves and the largest box, in tiles, that are judged in the time of a drag's frame.
const LONGEST_RAY: u32 = 20_000;
const LONGEST_BOX_MOVE: u32 = 200;
const LARGEST_BOX: u32 = 16;

/// The sign of y in a fall. Cases have y down in 2D, as screens do, and y up in 3D.
pub const fn down<const D: usize>() -> f64 {
    if D == 2 { 1.0 } else { -1.0 }
}

/// What sort of routine is being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    Point,
    Box,
    Segments,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, bound = "Point<D>: Serial, Cell<D>: Serial")]
pub enum Case<const D: usize = 2> {
    Tiles(TileCase<D>),
    Segments { a0: Point<D>, a1: Point<D>, b0: Point<D>, b1: Point<D> },
}

/// What a cell holds. Platforms and slopes are only in 2D.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Solid,
    /// Its top edge stops what comes from above.
    Platform,
    /// The floor's height at the left and the right side, in tiles.
    Slope([f64; 2]),
}

/// A cell that is solid below a straight floor. Its heights are in tiles above the cell's bottom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "Cell<D>: Serial")]
pub struct Slope<const D: usize = 2> {
    pub cell: Cell<D>,
    pub left: f64,
    pub right: f64,
}

/// A point or a box that moves among tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
pub struct TileCase<const D: usize = 2> {
    pub from: Point<D>,
    pub to: Point<D>,
    #[serde(rename = "tile_size")]
    pub tile: Point<D>,
    /// The box, as offsets from the position. `None` moves a point.
    #[serde(rename = "box", default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Rect<D>>,
    /// Makes the case a run of this many frames. Each frame repeats the move from wherever the
    /// routine left the box, and the last one makes the opposite move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frames: Option<usize>,
    /// The solid cells, or `None` for those of the user's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solids: Option<Vec<Cell<D>>>,
    /// `None` for a routine that knows no platforms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub platforms: Option<Vec<Cell<D>>>,
    /// `None` for a routine that knows no slopes. One that does may also climb and snap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slopes: Option<Vec<Slope<D>>>,
}

impl<const D: usize> TileCase<D> {
    /// One move of a point, with no tiles listed.
    pub fn new([from, to]: Segment<D>, tile: Point<D>) -> Self {
        let (body, frames) = (None, None);
        Self { from, to, tile, body, frames, solids: None, platforms: None, slopes: None }
    }

    pub fn path(&self) -> Segment<D> {
        [self.from, self.to]
    }

    /// The box, which has no size for a point.
    pub(crate) fn extent(&self) -> Rect<D> {
        self.body.unwrap_or_default()
    }

    pub fn frame_count(&self) -> usize {
        self.frames.unwrap_or(1)
    }

    pub(crate) fn listed_solids(&self) -> &[Cell<D>] {
        self.solids.as_deref().unwrap_or_default()
    }

    /// The platforms and the slopes.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = (Cell<D>, Tile)> {
        let platforms = self.platforms.iter().flatten().map(|&cell| (cell, Tile::Platform));
        let slopes = self.slopes.iter().flatten();
        platforms.chain(slopes.map(|slope| (slope.cell, Tile::Slope([slope.left, slope.right]))))
    }

    pub(crate) fn has_shapes(&self) -> bool {
        self.shapes().next().is_some()
    }

    /// Every listed cell, with what it holds.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell<D>, Tile)> {
        self.listed_solids().iter().map(|&cell| (cell, Tile::Solid)).chain(self.shapes())
    }

    pub(crate) fn tile_at(&self, cell: Cell<D>) -> Option<Tile> {
        self.tiles().find(|&(at, _)| at == cell).map(|(_, tile)| tile)
    }

    /// The same move among other tiles. Shapes that the routine does not know are left out.
    pub(crate) fn among(&self, tiles: impl IntoIterator<Item = (Cell<D>, Tile)>) -> Self {
        let (mut solids, mut platforms, mut slopes) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, tile) in tiles {
            match tile {
                Tile::Solid => solids.push(cell),
                Tile::Platform => platforms.push(cell),
                Tile::Slope([left, right]) => slopes.push(Slope { cell, left, right }),
            }
        }
        Self {
            solids: Some(solids),
            platforms: self.platforms.is_some().then_some(platforms),
            slopes: self.slopes.is_some().then_some(slopes),
            ..*self
        }
    }

    /// One move along `path`, among the same tiles.
    pub(crate) fn moving(&self, [from, to]: Segment<D>) -> Self {
        Self { from, to, frames: None, ..self.clone() }
    }

    /// The lowest and highest corner of all that the point or box can cover, over every frame.
    pub(crate) fn reach(&self) -> Segment<D> {
        let step = direction(self.path());
        let after = |moves: f64| from_fn(|axis| self.from[axis] + moves * step[axis]);
        let ends = match self.frame_count() {
            0 | 1 => self.path(),
            frames => [after(-1.0), after(frames as f64 - 1.0)],
        };
        let covered = self.extent().swept(ends);
        [covered.low, covered.high]
    }

    /// The same, for a box that slopes may carry up and down, or turn aside as it falls.
    pub(crate) fn reach_among_slopes(&self) -> Segment<D> {
        let [low, high] = self.reach();
        let frames = if self.slopes.is_some() { self.frame_count() as f64 } else { 0.0 };
        let step = direction(self.path()).map(|x| x.abs() * frames);
        let aside = |axis| if axis == 1 { step[0] * steepest_slope(self.tile) } else { step[1] };
        [from_fn(|axis| low[axis] - aside(axis)), from_fn(|axis| high[axis] + aside(axis))]
    }

    /// The size of the box on each axis, in tiles. It is zero for a point.
    pub(crate) fn body_in_tiles(&self) -> Point<D> {
        let size = self.extent().size();
        from_fn(|axis| size[axis] / self.tile[axis])
    }

    /// The longest of the move's components, in tiles.
    pub(crate) fn length_in_tiles(&self) -> f64 {
        let step = direction(self.path());
        (0..D).map(|axis| (step[axis] / self.tile[axis]).abs()).fold(0.0, f64::max)
    }
}

impl<const D: usize> Case<D> {
    pub fn segments([[a0, a1], [b0, b1]]: [Segment<D>; 2]) -> Self {
        Self::Segments { a0, a1, b0, b1 }
    }

    pub fn query(&self) -> Query {
        match self {
            Self::Tiles(TileCase { body: None, .. }) => Query::Point,
            Self::Tiles(_) => Query::Box,
            Self::Segments { .. } => Query::Segments,
        }
    }

    pub(crate) fn on_tiles(&self) -> Option<&TileCase<D>> {
        match self {
            Self::Tiles(case) => Some(case),
            Self::Segments { .. } => None,
        }
    }

    /// From and To, or the four ends of the segments.
    pub fn ends(&self) -> Vec<Point<D>> {
        match *self {
            Self::Tiles(TileCase { from, to, .. }) => vec![from, to],
            Self::Segments { a0, a1, b0, b1 } => vec![a0, a1, b0, b1],
        }
    }

    pub(crate) fn ends_mut(&mut self) -> Vec<&mut Point<D>> {
        match self {
            Self::Tiles(TileCase { from, to, .. }) => vec![from, to],
            Self::Segments { a0, a1, b0, b1 } => vec![a0, a1, b0, b1],
        }
    }

    /// The case as a routine of this precision receives it, and so as it is judged.
    pub fn rounded(mut self, precision: Precision) -> Self {
        let round = |point: &mut Point<D>| *point = point.map(|x| precision.round(x));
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
