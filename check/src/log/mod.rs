//! Verdicts on the frames of a game's log, by the same rules as a routine's moves.
//!
//! A log's numbers are rounded, and its game may hold more than the level does. So its tolerances
//! are wider than a routine's, and the motion that one frame loses is not judged.

mod printing;

use std::array::from_fn;

pub use printing::Printing;

use crate::case::Point;
use crate::judge::moves::{Frame, Referee};
use crate::judge::route::Route;
use crate::judge::walls::{Found, Mover, Passage, Walls};
use crate::measure::{direction, largest};
use crate::tolerance::pixel;

/// In tiles: how far a frame may be off, or stop before a wall, before that is marked.
const LEEWAY: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    EndsInside,
    WentThrough,
    /// The frame is outside the world's domain, or so long that the search for a route was given up.
    Unjudged,
    Pops,
    Thrown,
    Stuck,
    Flickers,
}

/// All that the frames of one log have in common.
#[derive(Clone, Debug)]
pub struct LogJudge<const D: usize> {
    pub mover: Mover<D>,
    pub printing: Printing,
    pub tile_size: Point<D>,
    /// Where grid line 0 lies in the world.
    pub grid_origin: Point<D>,
    /// Where the world's zero lies in the log's coordinates.
    pub offset: Point<D>,
    /// The sign of y in a fall.
    pub down: f64,
    /// How far the body may rise to climb a ledge.
    pub step: f64,
    /// Whether a box stands on slopes by the middle of its bottom edge.
    pub by_feet: bool,
    /// Whether nobody can drop through a one-way platform, so that doing so is a fault.
    pub platforms_hold: bool,
}

impl<const D: usize> LogJudge<D> {
    /// Judges the frame at `index`, in the light of those around it.
    pub fn judge(&self, walls: &dyn Walls<D>, frames: &[Frame<D>], index: usize) -> Mark {
        self.try_judge(walls, frames, index).unwrap_or(Mark::Unjudged)
    }

    fn in_world(&self, frame: &Frame<D>) -> Frame<D> {
        let moved = |point: Point<D>| from_fn(|axis| point[axis] - self.offset[axis]);
        Frame { from: moved(frame.from), to: frame.to.map(moved), end: moved(frame.end), ..*frame }
    }

    fn referee<'a>(&self, walls: &'a dyn Walls<D>, frame: &Frame<D>) -> Referee<'a, D> {
        let logged = largest(&[frame.from, frame.end]);
        let scale = logged
            + largest(self.mover.offsets())
            + largest(&[self.offset, self.grid_origin, self.tile_size]);
        let slack = self.printing.slack(scale);
        let give = self.printing.error(logged) + slack;
        Referee {
            walls,
            mover: self.mover.clone(),
            tile: self.tile_size,
            grid_origin: self.grid_origin,
            down: self.down,
            slack,
            give,
            skin: 2.0 * give + pixel(self.tile_size),
            step: self.step,
            follows_slopes: true,
            by_feet: self.by_feet && matches!(self.mover, Mover::Box(_)),
        }
    }

    fn try_judge(&self, walls: &dyn Walls<D>, frames: &[Frame<D>], index: usize) -> Found<Mark> {
        let (referee, frame) = (self.referee(walls, &frames[index]), self.in_world(&frames[index]));
        match referee.route(frame)? {
            Route::EndsInside => return Ok(Mark::EndsInside),
            Route::Closed => return Ok(Mark::WentThrough),
            Route::Open => {}
        }
        if self.platforms_hold && referee.falls_through(frame)? {
            return Ok(Mark::WentThrough);
        }
        // The other marks depend on where the body's edges are, which points do not tell.
        if !matches!(self.mover, Mover::Box(_)) {
            return Ok(Mark::Sound);
        }
        let later = frames[index..].iter().map(|frame| self.in_world(frame));
        let earlier = frames[..=index].iter().rev().map(|frame| self.in_world(frame));
        let (before, after) = (earlier.clone().nth(1), later.clone().nth(1));
        let clear = LEEWAY * self.tile_size[0];
        Ok(if referee.pops(before, frame, after) {
            Mark::Pops
        } else if referee.is_thrown(frame, after) {
            Mark::Thrown
        } else if referee.stuck(later, clear).or(referee.stuck(earlier.clone(), clear)).is_some() {
            Mark::Stuck
        } else if referee.flickers(earlier).is_some() {
            Mark::Flickers
        } else {
            Mark::Sound
        })
    }
}

impl<const D: usize> Referee<'_, D> {
    /// A jump may begin in this frame and happen to end at a platform's top, so the body must also stay
    /// there. Without an aim, it is taken to go on as in the frame before.
    fn pops(&self, before: Option<Frame<D>>, frame: Frame<D>, after: Option<Frame<D>>) -> bool {
        let onwards = |before: Frame<D>| {
            let step = direction([before.from, before.end]);
            from_fn(|axis| frame.from[axis] + step[axis])
        };
        let stays = after.is_some_and(|after| (after.end[1] - frame.end[1]).abs() <= self.skin);
        stays && self.popped(Frame { to: frame.to.or(before.map(onwards)), ..frame }).is_some()
    }

    /// A throw is what a wall does to a body. A speed that the game changed after printing it is none,
    /// and shows in the next frame.
    fn is_thrown(&self, frame: Frame<D>, after: Option<Frame<D>>) -> bool {
        let next =
            after.map_or(0.0, |next| largest(&[next.asked(), direction([next.from, next.end])]));
        let leeway = self.skin + self.step + LEEWAY * self.tile[1] + next;
        let meets_wall = || {
            let near = Mover::Box(self.mover.extent().grown(self.skin).ends());
            self.walls.sweep(&near, frame.path(), false) != Ok(Passage::Clear)
        };
        self.thrown(frame, leeway).is_some() && meets_wall()
    }
}
