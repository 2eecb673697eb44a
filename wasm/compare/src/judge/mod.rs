//! Compares a routine's answer with the exact one.

mod segments;
mod sweep;

use gridsweep::{Error, Intersection, Sweep, intersect_segments};

use crate::case::{Case, Precision};
use crate::level::Level;
use crate::verdict::{Answer, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exact {
    Sweep(Sweep<2>),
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
        Answer::Clear => None,
        Answer::Hit(claim) => Some(claim),
    };
    match case {
        Case::Segments(pair) => segments::judge(*pair, claim, precision),
        Case::Sweep(case) => {
            Ok(sweep::Judge::new(&*level.grid_for(case)?, case.path, precision)?.verdict(claim))
        }
    }
}

/// The right answer, and whether it is borderline: so near a touch that a sound routine with another
/// convention, or with rounding, may differ.
pub fn solve(case: &Case, precision: Precision, level: &Level) -> Result<(Exact, bool), Error> {
    match case {
        &Case::Segments(pair @ [a, b]) => {
            let exact = intersect_segments(a[0], a[1], b[0], b[1])?;
            Ok((Exact::Segments(exact), segments::is_borderline(pair, exact, precision)))
        }
        Case::Sweep(case) => {
            let grid = level.grid_for(case)?;
            let judge = sweep::Judge::new(&grid, case.path, precision)?;
            Ok((Exact::Sweep(judge.exact), judge.is_borderline()))
        }
    }
}
