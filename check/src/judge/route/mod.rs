//! Whether any route leads from where a move began to where it ended.
//!
//! The world is only ever asked to sweep. `lattice` searches a grid, and `corners` a terrain.

mod corners;
mod lattice;

use super::moves::{Frame, Referee};
use super::walls::{Found, GaveUp, Mover, Passage, Walls};
use crate::case::Point;
use crate::measure::Rect;

/// A move that needs more is left unjudged. It takes a jump across a maze.
const MOST_SWEEPS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// There is one, or the move starts in a wall, from which any way out is fair.
    Open,
    EndsInside,
    Closed,
}

impl<const D: usize> Referee<'_, D> {
    /// Looks for a route within the move's bounding box, and as far above it as the body may step.
    /// The ends may each be wrong by `error`.
    pub fn find_route(
        &self,
        mover: &Mover<D>,
        error: f64,
        frame: Frame<D>,
        drop: bool,
    ) -> Found<Route> {
        let &Referee { walls, slack, .. } = self;
        let (mover, blur) = mover.shrunk(error, slack);
        let (start, end, blur) = (frame.from, frame.end, blur + slack);
        let mut room = Rect::around([start, end, frame.aim()]).grown(blur);
        room.extend(1, -self.down * self.step);
        let sweeps_left = MOST_SWEEPS;
        let mut search = Search { walls, drop, mover, start, end, blur, slack, room, sweeps_left };
        match search.sweep(start, end)? {
            Passage::Clear => Ok(Route::Open),
            _ if walls.is_terrain() => search.round_corners(),
            _ => search.flood([walls.spacing(self.tile), self.grid_origin]),
        }
    }
}

struct Search<'a, const D: usize> {
    walls: &'a dyn Walls<D>,
    drop: bool,
    mover: Mover<D>,
    start: Point<D>,
    end: Point<D>,
    /// How far the true start and end may be from these, on each axis.
    blur: f64,
    /// A distance that rounding cannot swallow, and that no game cares about.
    slack: f64,
    /// The positions that a route may pass.
    room: Rect<D>,
    sweeps_left: usize,
}

impl<const D: usize> Search<'_, D> {
    fn sweep(&mut self, from: Point<D>, to: Point<D>) -> Found<Passage> {
        // A body of many points costs more to sweep.
        let cost = self.mover.offsets().len().div_ceil(16);
        self.sweeps_left = self.sweeps_left.checked_sub(cost).ok_or(GaveUp)?;
        self.walls.sweep(&self.mover, [from, to], self.drop)
    }

    fn is_free(&mut self, position: Point<D>) -> Found<bool> {
        Ok(self.sweep(position, position)? != Passage::Inside)
    }
}
