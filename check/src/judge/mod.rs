//! Grades an answer. `moves` and `frames` hold what routines and logs share.

pub mod boxes;
mod frames;
mod losses;
pub mod moves;
pub mod point;
pub mod room;
pub mod route;
pub mod runs;
pub mod segments;
pub mod walls;

use gridsweep::{Intersection, Sweep, intersect_segments};

use crate::Error;
use crate::case::{Case, Point, Segment};
use crate::cells::resized;
use crate::level::Level;
use crate::terms::Terms;
use crate::world::World;

/// The core's answer to a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Exact<const D: usize = 2> {
    Point(Sweep<D>),
    Box { position: Point<D>, grounded: bool },
    Segments(Intersection),
}

/// Returns the exact answer, and whether the case is borderline: one on which a sound routine may
/// differ from it, by its conventions or by rounding.
pub fn solve<const D: usize>(case: &Case<D>, terms: &Terms) -> Result<(Exact<D>, bool), Error> {
    let case = match *case {
        Case::Tiles(ref case) => case,
        Case::Segments { a0, a1, b0, b1 } => {
            let pair @ [a, b]: [Segment; 2] = [[a0, a1], [b0, b1]].map(|ends| ends.map(resized));
            let exact = intersect_segments(a[0], a[1], b[0], b[1])?;
            let borderline = segments::is_borderline(pair, exact, terms.precision);
            return Ok((Exact::Segments(exact), borderline));
        }
    };
    let world = World::of(case, &Level::empty())?;
    if case.body.is_none() {
        let judge = point::Judge::new(&world.grid, case.path(), terms.precision, None)?;
        return Ok((Exact::Point(judge.exact), judge.is_borderline()));
    }
    let frame = moves::Frame { from: case.from, to: Some(case.to), end: case.to, grounded: None };
    let room = room::Room::new(&world, case, frame, terms);
    let (position, grounded) = room.exact_move(case.path())?;
    Ok((Exact::Box { position, grounded }, boxes::is_borderline(&room, position)?))
}
