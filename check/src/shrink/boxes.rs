//! Ways to simplify the move of a box, or a run of frames.

use std::array::from_fn;

use super::tiles::{mirrored, nearer_to_zero, rescaled};
use super::{decimals, to_multiple};
use crate::case::{Point, TileCase};
use crate::judge::frames::Frame;
use crate::measure::{Rect, direction};
use crate::tolerance::Precision;

/// Boxes are not shrunk to tiles of 1, because a mover that steps by a pixel would then step by a
/// whole tile, and fail for a reason that its game never has.
pub const PLAIN_TILE: Point = [16.0; 2];

/// The fractions of a tile that numbers are rounded to, coarsest first.
const PARTS: [f64; 5] = [2.0, 4.0, 8.0, 16.0, 32.0];

/// 0 when every number is a multiple of half a tile, and more for each finer division or digit.
pub fn roughness(case: &TileCase, body: Rect, precision: Precision) -> u32 {
    let of_number = |x: f64, tile: f64| match PARTS
        .iter()
        .position(|parts| to_multiple(x, parts / tile) == x)
    {
        Some(rank) => rank as u32,
        None => PARTS.len() as u32 + decimals(x, precision),
    };
    let of_point =
        |point: Point| of_number(point[0], case.tile[0]) + of_number(point[1], case.tile[1]);
    // Coordinates are easiest to follow when they are those of the box's top left corner.
    let off_corner = 4 * u32::from(body.low != [0.0; 2]);
    [case.from, case.to, body.low, body.high].map(of_point).iter().sum::<u32>() + off_corner
}

/// `frames` are the moves that the routine made in `case`, up to the one that went wrong.
pub fn variants(case: &TileCase, body: Rect, frames: &[Frame]) -> Vec<TileCase> {
    let plain = rescaled(case, PLAIN_TILE);
    let mut shapes = vec![plain, cornered(case, body)];
    shapes.extend(nearer_to_zero(case));
    shapes.extend([0, 1].map(|axis| mirrored(case, axis)));
    let mut found: Vec<_> = shapes.iter().flat_map(roundings).collect();
    found.extend(shapes);
    found.extend(with_fewer_frames(case, frames));
    found.extend((0..2).flat_map(|axis| with_one_axis_changed(case, body, axis)));
    // A box that starts in a wall is no fair question.
    found.retain(|case| {
        let Some(body) = case.body else { return false };
        let is_clear_of = |&cell| body.at(case.from).gap(Rect::of_cell(cell, case.tile)) >= 0.0;
        (0..2).all(|axis| body.low[axis] < body.high[axis])
            && case.listed_solids().iter().all(is_clear_of)
    });
    found
}

/// The frame that went wrong by itself, and the run with frames cut from its start or its end.
fn with_fewer_frames(case: &TileCase, frames: &[Frame]) -> Vec<TileCase> {
    let Some(count) = case.frames else { return Vec::new() };
    let run =
        |case: TileCase, count: usize| TileCase { frames: (count > 1).then_some(count), ..case };
    let late_starts =
        frames.iter().enumerate().map(|(index, frame)| run(case.moving(frame.path), count - index));
    let early_ends = (1..count).map(|count| run(case.clone(), count));
    frames
        .last()
        .map(|frame| case.moving(frame.path))
        .into_iter()
        .chain(late_starts)
        .chain(early_ends)
        .collect()
}

/// The same box in the same place, with its position at its top left corner.
fn cornered(case: &TileCase, body: Rect) -> TileCase {
    let [from, to] = case.path().map(|end| body.at(end).low);
    TileCase {
        from,
        to,
        body: Some(Rect { low: [0.0; 2], high: direction([body.low, body.high]) }),
        ..case.clone()
    }
}

/// The case with all its numbers rounded alike.
fn roundings(case: &TileCase) -> Vec<TileCase> {
    let in_parts = PARTS.map(|parts| case.tile.map(|size| parts / size));
    let rounded = |per_unit: Point| {
        let round = |point: Point| from_fn(|axis| to_multiple(point[axis], per_unit[axis]));
        let body = case.body.map(|body| Rect { low: round(body.low), high: round(body.high) });
        TileCase { from: round(case.from), to: round(case.to), body, ..case.clone() }
    };
    in_parts.into_iter().chain([[1e4; 2]]).map(rounded).collect()
}

/// Rounder numbers on both sides of `x`.
fn rounder(x: f64, tile: f64) -> impl Iterator<Item = f64> {
    let in_parts = PARTS.into_iter().flat_map(move |parts| {
        let count = x / tile * parts;
        [count.ceil() - 1.0, count.floor() + 1.0, count.round()].map(|count| count * tile / parts)
    });
    in_parts.chain([10.0, 100.0, 1e4].map(|per_unit| to_multiple(x, per_unit)))
}

fn with_one_axis_changed(case: &TileCase, body: Rect, axis: usize) -> Vec<TileCase> {
    let (from, to, high, tile) = (case.from[axis], case.to[axis], body.high[axis], case.tile[axis]);
    // Each choice is a new start, end and high edge.
    let mut choices = vec![[from, from, high], [to, to, high], [from, (from + to) / 2.0, high]];
    choices.extend(rounder(to, tile).map(|x| [from, x, high]));
    choices.extend(rounder(from, tile).flat_map(|x| [[x, to, high], [x, x + (to - from), high]]));
    // A box is resized at its high edge, or at its low edge while the high edge stays where it is.
    let sizes = rounder(high, tile).chain([body.low[axis] + tile / 2.0]);
    choices.extend(sizes.flat_map(|x| [[from, to, x], [from + high - x, to + high - x, x]]));
    let apply = |[from, to, high]: [f64; 3]| {
        let (mut case, mut body) = (case.clone(), body);
        (case.from[axis], case.to[axis], body.high[axis]) = (from, to, high);
        TileCase { body: Some(body), ..case }
    };
    choices.into_iter().map(apply).collect()
}
