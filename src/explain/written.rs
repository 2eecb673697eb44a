//! Where the decimals that a user wrote would decide otherwise than their floats do.
//!
//! A path from (4.9, 3.9) to (5.1, 4.1) passes exactly through the corner (5, 4). But none of those
//! four numbers is a float, and the path between the nearest floats misses the corner.

use std::cmp::Ordering;

use num_bigint::BigInt;
use serde::Serialize;

use super::step::Visit;
use crate::domain::between;
use crate::exact::{determinant, determinant_sign};
use crate::motion::{Motion, earliest};
use crate::segment::checked_segments;
use crate::{Error, Grid};

/// The last of the 17 digits of the domain's smallest magnitude is in this place after the point.
const DECIMAL_PLACES: i32 = 116;

/// Prints the shortest decimal that gives a float, with or without an exponent.
pub type Printer = fn(f64) -> String;

/// A checked float's decimal, as a whole number of units of its last possible place.
fn decimal(text: &str) -> BigInt {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    let zeros = DECIMAL_PLACES + exponent.parse().unwrap_or(0) - places;
    mantissa.replace('.', "").parse::<BigInt>().unwrap_or_default()
        * BigInt::from(10).pow(zeros as u32)
}

/// A comparison that comes out differently for the decimals and for the floats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mismatch {
    /// The axis of the coordinate or the `tMax` that is compared.
    pub axis: usize,
    /// What it is compared with: the number of a grid line, or the axis of another `tMax`.
    pub against: i64,
    /// The sign of the difference of the decimals.
    pub written: i8,
    /// The difference of the floats, with its exact sign.
    pub gap: f64,
}

impl Mismatch {
    fn of(axis: usize, against: i64, written: Ordering, gap: f64) -> Option<Self> {
        let differs = gap.partial_cmp(&0.0) != Some(written);
        differs.then_some(Self { axis, against, written: written as i8, gap })
    }
}

/// The mismatches that bear on one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mismatches {
    /// Of `from` against the cell's lines.
    pub start: Option<Mismatch>,
    /// Of `to` against the next line.
    pub end: Option<Mismatch>,
    /// Of the least `tMax` against another.
    pub order: Option<Mismatch>,
}

/// Compares the step in `cell` with the same as it was written.
pub fn step_as_written<const D: usize>(
    grid: &Grid<D>,
    from: [f64; D],
    to: [f64; D],
    cell: [i32; D],
    print: Printer,
) -> Result<Mismatches, Error> {
    let decimal = |x| decimal(&print(x));
    let visit @ Visit { path, cell, .. } = Visit::new(grid, [from, to], cell)?;
    let line = |axis: usize, number: i64| {
        decimal(grid.lines[axis].tile) * number + decimal(grid.lines[axis].offset)
    };
    let against_line = |axis: usize, number: i64, x: f64| {
        let written = decimal(x).cmp(&line(axis, number));
        Mismatch::of(axis, number, written, x - grid.lines[axis].at(number))
    };
    let next_line = |axis: usize| cell[axis] + i64::from(path[axis].direction() > 0);
    let against_time = |a: usize, b: usize| {
        let (Motion { from: a0, to: a1 }, Motion { from: b0, to: b1 }) = (path[a], path[b]);
        let [at_a, at_b] = [a, b].map(|axis| grid.lines[axis].at(next_line(axis)));
        let gap = determinant((at_a, a0), (b1, b0), (at_b, b0), (a1, a0)) / (a1 - a0) / (b1 - b0);
        let to_line = |axis: usize| line(axis, next_line(axis)) - decimal(path[axis].from);
        let step = |axis: usize| decimal(path[axis].to) - decimal(path[axis].from);
        let sign = (to_line(a) * step(b)).cmp(&(to_line(b) * step(a)));
        let same_way = path[a].direction() == path[b].direction();
        Mismatch::of(a, b as i64, if same_way { sign } else { sign.reverse() }, gap)
    };

    let least = earliest(visit.exits());
    let goes_on = least.is_some_and(|(t, _)| t.is_before_end());
    let is_least = |axis: usize| least.is_some_and(|(_, axes)| axes >> axis & 1 != 0);
    let [mut start, mut end, mut order] = [None; 3];
    for axis in 0..D {
        for line in [cell[axis], cell[axis] + 1] {
            start = start.or(against_line(axis, line, path[axis].from));
        }
        if !path[axis].is_still() && (is_least(axis) || !goes_on) {
            end = end.or(against_line(axis, next_line(axis), path[axis].to));
        }
        for other in (0..D).filter(|&other| other != axis && !path[other].is_still()) {
            if goes_on && is_least(axis) {
                order = order.or(against_time(axis, other));
            }
        }
    }
    Ok(Mismatches { start, end, order })
}

/// How two segments meet, without the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// They share no point, and are not parallel.
    Miss,
    /// They share no point, and are parallel.
    Parallel,
    /// They share one point, which is an end of at least one.
    Touching,
    /// They share one point, which is an end of neither.
    Crossing,
    /// They share a stretch.
    Overlap,
}

/// A decision about two segments that comes out differently for the decimals and for the floats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SegmentMismatch {
    /// The end, of `a0, a1, b0, b1`, whose side of the other segment's line is in question. `None`
    /// if the question is whether the two are parallel.
    pub end: Option<usize>,
    /// Whether the decimals put that end on the line, or are parallel.
    pub written: bool,
    /// Whether the floats do.
    pub floats: bool,
    /// How the segments would meet as written.
    pub relation: Relation,
}

/// Compares the segments `a0, a1` and `b0, b1` with the same as they were written.
pub fn segments_as_written(
    ends: [[f64; 2]; 4],
    print: Printer,
) -> Result<Option<SegmentMismatch>, Error> {
    let ([a0, a1], [b0, b1]) = checked_segments([ends[0], ends[1]], [ends[2], ends[3]])?;
    let ends = [a0, a1, b0, b1];
    // The sign of the cross product (p − q) × (r − s) of four ends, as written and in floats.
    let cross = |[p, q, r, s]: [usize; 4]| {
        let step = |to: usize, from: usize, axis: usize| (ends[to][axis], ends[from][axis]);
        let steps @ [a, b, c, d] = [step(p, q, 0), step(r, s, 1), step(p, q, 1), step(r, s, 0)];
        let [e, f, g, h] = steps.map(|(to, from)| decimal(&print(to)) - decimal(&print(from)));
        ((e * f).cmp(&(g * h)), determinant_sign(a, b, c, d))
    };
    let start_of_other = |end: usize| if end < 2 { 2 } else { 0 };
    let sides = [0, 1, 2, 3].map(|end| {
        let other = start_of_other(end);
        cross([other + 1, other, end, other])
    });
    let turn = cross([1, 0, 3, 2]);

    // Rounding keeps numbers in their order, so the floats can tell what lies between two ends.
    let lies_on_other = |&end: &usize| {
        let (point, [start, stop]) = (ends[end], [0, 1].map(|k| ends[start_of_other(end) + k]));
        sides[end].0.is_eq() && (0..2).all(|k| between(point[k], start[k], stop[k]) == point[k])
    };
    let straddles = |end: usize| sides[end].0.is_ne() && sides[end].0 == sides[end + 1].0.reverse();
    let mut shared = (0..4).filter(lies_on_other).map(|end| ends[end]);
    let relation = match shared.next() {
        Some(point) if shared.any(|other| other != point) => Relation::Overlap,
        Some(_) => Relation::Touching,
        None if straddles(0) && straddles(2) => Relation::Crossing,
        None if turn.0.is_eq() => Relation::Parallel,
        None => Relation::Miss,
    };

    let mismatch = |end, (written, floats): (Ordering, Ordering)| SegmentMismatch {
        end,
        written: written.is_eq(),
        floats: floats.is_eq(),
        relation,
    };
    if turn.0.is_eq() != turn.1.is_eq() {
        return Ok(Some(mismatch(None, turn)));
    }
    Ok((0..4).find(|&end| sides[end].0 != sides[end].1).map(|end| mismatch(Some(end), sides[end])))
}
