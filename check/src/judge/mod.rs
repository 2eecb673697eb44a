//! Compares a routine's answer to one question with the exact answer.

pub mod boxes;
pub mod frames;
mod point;
pub mod room;
mod segments;

use gridsweep::{Error, Intersection, Move, Sweep, intersect_segments};

use crate::answer::Answer;
use crate::case::Case;
use crate::level::Level;
use crate::tolerance::Precision;
use crate::verdict::{Kind, Verdict};

/// The core's answer to a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Exact {
    Point(Sweep<2>),
    Box(Move<2>),
    Segments(Intersection),
}

/// The case must already be [rounded](Case::rounded) to the precision.
pub fn judge(
    case: &Case,
    answer: Answer,
    precision: Precision,
    level: &Level,
) -> Result<Verdict, Error> {
    let claim = match answer {
        Answer::Failed(kind) => return Ok(kind.plain()),
        Answer::Hit(claim) => Some(claim),
        Answer::Clear | Answer::Moved { .. } => None,
    };
    let case = match *case {
        Case::Tiles(ref case) => case,
        Case::Segments { a0, a1, b0, b1 } => {
            return segments::judge([[a0, a1], [b0, b1]], claim, precision);
        }
    };
    let grid = level.grid_for(case)?;
    match (case.body, answer) {
        (None, _) => Ok(point::Judge::new(&grid, case.path(), precision)?.verdict(claim)),
        (Some(body), Answer::Moved { position, .. }) => boxes::judge(
            &room::Room::new(&grid, body, case.path(), precision),
            case.path(),
            position,
        ),
        (Some(_), _) => Ok(Kind::Malformed.plain()),
    }
}

/// Returns the exact answer, and whether the case is borderline: one on which a sound routine may
/// differ from it, by its conventions or by rounding.
pub fn solve(case: &Case, precision: Precision, level: &Level) -> Result<(Exact, bool), Error> {
    let case = match *case {
        Case::Tiles(ref case) => case,
        Case::Segments { a0, a1, b0, b1 } => {
            let exact = intersect_segments(a0, a1, b0, b1)?;
            let borderline = segments::is_borderline([[a0, a1], [b0, b1]], exact, precision);
            return Ok((Exact::Segments(exact), borderline));
        }
    };
    let grid = level.grid_for(case)?;
    if let Some(body) = case.body {
        let room = room::Room::new(&grid, body, case.path(), precision);
        let exact = room.exact_move(case.path())?;
        let borderline = boxes::is_borderline(&room, case.path(), exact.position)?;
        return Ok((Exact::Box(exact), borderline));
    }
    let judge = point::Judge::new(&grid, case.path(), precision)?;
    Ok((Exact::Point(judge.exact), judge.is_borderline()))
}
