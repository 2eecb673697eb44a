//! The few questions that the judge of a move asks of a world. A case's own tiles answer them, and
//! so does the page's level, which stays in the core's module.

use std::array::from_fn;

use gridsweep::Body;

use crate::case::{Point, Segment};
use crate::cells::{resized, with};
use crate::measure::Rect;

/// Every game with slopes walks up those of 45°. A steeper one may be a wall to it.
pub const WALKED_DEGREES: f64 = 46.0;

/// A body, as offsets from its position. A lone point is one offset of zero.
#[derive(Clone, Debug, PartialEq)]
pub enum Mover<const D: usize> {
    /// The lowest and the highest corner.
    Box([Point<D>; 2]),
    Points(Vec<Point<D>>),
}

impl<const D: usize> Mover<D> {
    pub fn offsets(&self) -> &[Point<D>] {
        match self {
            Self::Box(corners) => corners,
            Self::Points(points) => points,
        }
    }

    pub fn body(&self) -> Body<'_, D> {
        match self {
            &Self::Box([min, max]) => Body::Box { min, max },
            Self::Points(points) => Body::Points(points),
        }
    }

    pub(crate) fn flat(&self) -> Mover<2> {
        match self {
            Self::Box(corners) => Mover::Box(corners.map(resized)),
            Self::Points(points) => Mover::Points(points.iter().copied().map(resized).collect()),
        }
    }

    pub(crate) fn extent(&self) -> Rect<D> {
        Rect::around(self.offsets().iter().copied())
    }

    /// A body that fits wherever this one does, even if its position is wrong by `error`. What of
    /// the error it cannot make up for by being smaller is returned with it.
    ///
    /// It is always a little smaller, so that no gap is exactly as wide as it is.
    pub(crate) fn shrunk(&self, error: f64, slack: f64) -> (Self, f64) {
        let extent = self.extent();
        let centre = extent.centre();
        let moved = |point: &Point<D>, by: f64| {
            from_fn(|axis| point[axis] + (centre[axis] - point[axis]).clamp(-by, by))
        };
        match self {
            Self::Box(corners) => {
                let inset = extent.size().map(|side| side / 4.0).into_iter().fold(error, f64::min);
                (Self::Box([0, 1].map(|end| moved(&corners[end], inset))), error - inset)
            }
            Self::Points(points) => {
                (Self::Points(points.iter().map(|p| moved(p, slack)).collect()), error)
            }
        }
    }
}

/// What a straight sweep meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passage {
    Clear,
    /// It starts in a solid.
    Inside,
    /// On a terrain, a hit gives the two ends of the edge that was met.
    Hit(Option<Segment>),
}

/// The world refused a query, or a search was given up as too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// What a question to the world, or a search in it, comes to.
pub type Found<T> = Result<T, GaveUp>;

pub fn is_slanted([first, second]: Segment) -> bool {
    first[0] != second[0] && first[1] != second[1]
}

/// The queries that the judge needs, in the world's own coordinates.
pub trait Walls<const D: usize> {
    /// Whether walls may be anywhere and at any angle, and not only on grid lines. That is only in 2D.
    fn is_terrain(&self) -> bool;

    /// Otherwise, how far apart the lines are that walls lie on. Slabs and fences divide a `tile`.
    fn spacing(&self, tile: [f64; D]) -> [f64; D] {
        tile
    }

    /// With `drop`, one-way shapes stop nothing.
    fn sweep(&self, mover: &Mover<D>, path: Segment<D>, drop: bool) -> Found<Passage>;

    /// The nearest free position within `reach`. Only a terrain is asked.
    fn push_out(&self, mover: &Mover<D>, at: Point<D>, reach: f64) -> Found<Option<Point<D>>>;

    /// Where the core's mover ends if it climbs no ledge, and no slope above [`WALKED_DEGREES`].
    fn walk(&self, mover: &Mover<D>, path: Segment<D>) -> Found<Point<D>>;

    /// Whether an area has a slanted floor. `down` is the sign of y in a fall.
    fn has_slope_in(&self, area: Rect<D>, tile: Point<D>, down: f64) -> bool {
        const MOST_COLUMNS: f64 = 64.0;
        let point = Mover::Points(vec![[0.0; D]]);
        let width = area.size()[0];
        let columns = (4.0 * width / tile[0]).ceil().clamp(2.0, MOST_COLUMNS);
        let drops_on_slope = |column: u32, top: f64| {
            let at = with(area.low, 0, area.low[0] + width * f64::from(column) / columns);
            let path = [top, area.front(1, down)].map(|y| with(at, 1, y));
            matches!(self.sweep(&point, path, true), Ok(Passage::Hit(Some(edge))) if is_slanted(edge))
        };
        // The area's top may be in a ceiling.
        let tops = [area.front(1, -down), area.centre()[1]];
        self.is_terrain()
            && (0..=columns as u32)
                .any(|column| tops.iter().any(|&top| drops_on_slope(column, top)))
    }
}
