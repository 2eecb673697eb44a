//! Verdicts on the frames of a game's log.
//!
//! A log says where a body was, and not how it got there. So a frame is marked only if no sound game
//! could have printed it: every position that rounds to its end is in a wall, or no route at all
//! leads there from its start. As for the box movers, a route must keep to the move's bounding box.
//!
//! The world is only ever asked to sweep, so the same judge serves a grid and a terrain, wherever
//! they are kept. `lattice` searches a grid for a route, and `corners` searches a terrain.

#![forbid(unsafe_code)]
// Axes index several parallel arrays at once, which reads better than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod corners;
mod lattice;
mod printing;

use std::array::from_fn;

pub use printing::Printing;

/// A body, as offsets from its position. A lone point is one offset of zero.
#[derive(Clone, Debug, PartialEq)]
pub enum Mover<const D: usize> {
    /// The lowest and the highest corner.
    Box([[f64; D]; 2]),
    Points(Vec<[f64; D]>),
}

impl<const D: usize> Mover<D> {
    pub fn offsets(&self) -> &[[f64; D]] {
        match self {
            Self::Box(corners) => corners,
            Self::Points(points) => points,
        }
    }

    /// A body that fits wherever this one does, even if its position is wrong by `error`. What of
    /// the error it cannot make up for by being smaller is returned with it.
    ///
    /// It is always a little smaller, so that no gap is exactly as wide as it is.
    fn shrunk(&self, error: f64, slack: f64) -> (Self, f64) {
        let Area { low, high } = Area::around(self.offsets().iter().copied());
        let moved = |point: &[f64; D], by: f64| {
            from_fn(|a| point[a] + ((low[a] + high[a]) / 2.0 - point[a]).clamp(-by, by))
        };
        match self {
            Self::Box(corners) => {
                let inset = (0..D).map(|a| (high[a] - low[a]) / 4.0).fold(error, f64::min);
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
    Hit(Option<[[f64; 2]; 2]>),
}

/// The world refused a query, or a search was given up as too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// The queries that the judge needs, in the world's own coordinates.
pub trait Walls<const D: usize> {
    /// One-way shapes should stop it only in a game where the player cannot drop through them.
    fn sweep(&mut self, mover: &Mover<D>, from: [f64; D], to: [f64; D]) -> Result<Passage, GaveUp>;

    /// The nearest free position within `reach`. Only a terrain is asked.
    fn push_out(
        &mut self,
        mover: &Mover<D>,
        at: [f64; D],
        reach: f64,
    ) -> Result<Option<[f64; D]>, GaveUp>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    EndsInside,
    WentThrough,
    /// The frame is outside the world's domain, or so long that the search for a route was given up.
    Unjudged,
}

/// One move, in the log's coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Frame<const D: usize> {
    pub start: [f64; D],
    pub end: [f64; D],
    /// Where it was aimed. A body may go anywhere on the way there before it is turned back.
    pub target: Option<[f64; D]>,
}

/// All that the frames of one log have in common.
#[derive(Clone, Debug)]
pub struct Judge<const D: usize> {
    pub mover: Mover<D>,
    pub printing: Printing,
    pub tile_size: [f64; D],
    /// Where grid line 0 lies in the world.
    pub grid_origin: [f64; D],
    /// Where the world's zero lies in the log's coordinates.
    pub offset: [f64; D],
    /// How far the body may rise in y to climb a ledge. It is negative where y points down.
    pub step: f64,
    /// Whether walls may be anywhere and at any angle, and not only on grid lines. That is only in 2D.
    pub is_terrain: bool,
}

impl<const D: usize> Judge<D> {
    pub fn judge(&self, walls: &mut impl Walls<D>, frame: Frame<D>) -> Mark {
        self.try_judge(walls, frame).unwrap_or(Mark::Unjudged)
    }

    fn try_judge(&self, walls: &mut impl Walls<D>, frame: Frame<D>) -> Result<Mark, GaveUp> {
        let largest = |numbers: &[[f64; D]]| {
            numbers.as_flattened().iter().fold(0.0, |most, x| x.abs().max(most))
        };
        let logged = largest(&[frame.start, frame.end]);
        let scale = logged
            + largest(self.mover.offsets())
            + largest(&[self.offset, self.grid_origin, self.tile_size]);
        let slack = self.printing.slack(scale);
        let (mover, blur) = self.mover.shrunk(self.printing.error(logged) + slack, slack);

        let in_world = |point: [f64; D]| from_fn(|axis| point[axis] - self.offset[axis]);
        let (start, end) = (in_world(frame.start), in_world(frame.end));
        let mut search = Search {
            walls,
            mover,
            start,
            end,
            blur: blur + slack,
            slack,
            room: Area::around([start, end].into_iter().chain(frame.target.map(in_world)))
                .grown(blur + slack),
            sweeps_left: MOST_SWEEPS,
        };
        search.room.low[1] += self.step.min(0.0);
        search.room.high[1] += self.step.max(0.0);
        match search.sweep(start, end)? {
            Passage::Clear => Ok(Mark::Sound),
            _ if self.is_terrain => corners::judge(&mut search),
            _ => lattice::judge(&mut search, [self.tile_size, self.grid_origin]),
        }
    }
}

/// A frame that needs more is left unjudged. It takes a jump across a maze.
const MOST_SWEEPS: usize = 8192;

/// A box, by its lowest and its highest corner.
#[derive(Clone, Copy)]
struct Area<const D: usize> {
    low: [f64; D],
    high: [f64; D],
}

impl<const D: usize> Area<D> {
    fn around(points: impl IntoIterator<Item = [f64; D]>) -> Self {
        let empty = Self { low: [f64::INFINITY; D], high: [f64::NEG_INFINITY; D] };
        points.into_iter().fold(empty, |Self { low, high }, point| Self {
            low: from_fn(|axis| low[axis].min(point[axis])),
            high: from_fn(|axis| high[axis].max(point[axis])),
        })
    }

    fn grown(self, by: f64) -> Self {
        Self { low: self.low.map(|x| x - by), high: self.high.map(|x| x + by) }
    }

    fn holds(self, point: [f64; D]) -> bool {
        (0..D).all(|axis| (self.low[axis]..=self.high[axis]).contains(&point[axis]))
    }
}

/// The search for a route in one frame.
struct Search<'a, W, const D: usize> {
    walls: &'a mut W,
    mover: Mover<D>,
    start: [f64; D],
    end: [f64; D],
    /// How far the true start and end may be from these, on each axis.
    blur: f64,
    /// A distance that rounding cannot swallow, and that no game cares about.
    slack: f64,
    /// The positions that a route may pass.
    room: Area<D>,
    sweeps_left: usize,
}

impl<W: Walls<D>, const D: usize> Search<'_, W, D> {
    fn sweep(&mut self, from: [f64; D], to: [f64; D]) -> Result<Passage, GaveUp> {
        // A body of many points costs more to sweep.
        let cost = self.mover.offsets().len().div_ceil(16);
        self.sweeps_left = self.sweeps_left.checked_sub(cost).ok_or(GaveUp)?;
        self.walls.sweep(&self.mover, from, to)
    }

    fn is_free(&mut self, position: [f64; D]) -> Result<bool, GaveUp> {
        Ok(self.sweep(position, position)? != Passage::Inside)
    }
}
