//! Cases, answers and verdicts as lists of numbers. `www/compare/wire.ts` is the other end.
//! NaN stands for a part that is absent.

use gridsweep::{Intersection, Sweep};

use crate::case::{Case, Cell, Point, SweepCase};
use crate::judge::Exact;
use crate::verdict::{Answer, Claim, Kind, Verdict};

const SEGMENTS: f64 = 0.0;
const OWN_TILES: f64 = 1.0;
const ON_LEVEL: f64 = 2.0;
const ABSENT: Point = [f64::NAN; 2];
pub const ANSWER_LENGTH: usize = 7;

/// Each case is its length, its sort, and then points: four ends, or from, to, tile size and solid cells.
pub fn write_cases<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<f64> {
    let mut out = Vec::new();
    for case in cases {
        let start = out.len();
        out.extend([0.0, SEGMENTS]);
        out.extend(case.coordinates());
        if let Case::Sweep(SweepCase { tile, solids, .. }) = case {
            out[start + 1] = if solids.is_some() { OWN_TILES } else { ON_LEVEL };
            out.extend(tile);
            out.extend(solids.iter().flatten().flatten().map(|&k| f64::from(k)));
        }
        out[start] = (out.len() - start) as f64;
    }
    out
}

pub fn read_case(numbers: &[f64]) -> Option<Case> {
    match *numbers.as_chunks().0 {
        [[_, SEGMENTS], a0, a1, b0, b1] => Some(Case::Segments([[a0, a1], [b0, b1]])),
        [[_, sort @ (OWN_TILES | ON_LEVEL)], from, to, tile, ref cells @ ..] => {
            let solids = cells.iter().map(|cell| cell.map(|k| k as i32));
            let solids = (sort == OWN_TILES).then(|| solids.collect());
            Some(Case::Sweep(SweepCase { path: [from, to], tile, solids }))
        }
        _ => None,
    }
}

/// A status, then a point, a cell and a normal. They come from the user's code, so may be anything.
pub fn read_answer(numbers: &[f64]) -> Answer {
    let malformed = Answer::Failed(Kind::Malformed);
    let &[status, x, y, column, row, nx, ny] = numbers else { return malformed };
    let given = |part: Point| (!part.iter().all(|x| x.is_nan())).then_some(part);
    let parts @ [point, cell, normal] = [[x, y], [column, row], [nx, ny]].map(given);
    let is_index = |k: f64| k.fract() == 0.0 && k.abs() < f64::from(i32::MAX);
    match status {
        0.0 => Answer::Clear,
        1.0 if parts.iter().flatten().flatten().any(|x| !x.is_finite()) => {
            Answer::Failed(Kind::NotANumber)
        }
        1.0 if cell.is_none_or(|cell| cell.into_iter().all(is_index)) => {
            Answer::Hit(Claim { point, cell: cell.map(|cell| cell.map(|k| k as i32)), normal })
        }
        2.0 => Answer::Failed(Kind::Hangs),
        3.0 => Answer::Failed(Kind::Throws),
        4.0 => Answer::Failed(Kind::NotANumber),
        _ => malformed,
    }
}

fn widen(cell: Cell) -> Point {
    cell.map(f64::from)
}

/// The kind and the amount, the cell, and the stop.
pub fn write_verdict(Verdict { kind, amount, cell, stop }: Verdict) -> Vec<f64> {
    [[f64::from(kind as u8), amount], cell.map_or(ABSENT, widen), stop.unwrap_or(ABSENT)].concat()
}

/// The kind and whether it is borderline, then its points.
pub fn write_exact(exact: Exact, borderline: bool) -> Vec<f64> {
    let (kind, points) = match exact {
        Exact::Sweep(Sweep::Hit { position, t, cell, face, .. }) => {
            (1.0, vec![position, widen(cell), face.normal(), [t, 0.0]])
        }
        Exact::Sweep(Sweep::Inside { position, cell, .. }) => (2.0, vec![position, widen(cell)]),
        Exact::Sweep(clear) => (0.0, vec![clear.position()]),
        Exact::Segments(Intersection::Point { point, t, s, .. }) => (4.0, vec![point, [t, s]]),
        Exact::Segments(Intersection::Overlap { from, to, .. }) => (5.0, vec![from, to]),
        Exact::Segments(_) => (3.0, vec![]),
    };
    [&[kind, f64::from(u8::from(borderline))], points.as_flattened()].concat()
}
