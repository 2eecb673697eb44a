//! Ways to simplify the move of a box, or a run of frames.

use std::array::from_fn;

use super::tiles::{mirrored, nearer_to_zero, rescaled};
use super::{decimals, to_multiple};
use crate::case::{Point, Tile, TileCase};
use crate::judge::moves::Frame;
use crate::measure::Rect;
use crate::terms::{Feature, Terms};
use crate::tolerance::Precision;

/// In 2D, boxes are not shrunk to tiles of 1, because a mover that steps by a pixel would then step by a
/// whole tile, and fail for a reason that its game never has.
pub fn plain_tile<const D: usize>() -> Point<D> {
    [if D == 2 { 16.0 } else { 1.0 }; D]
}

/// The fractions of a tile that numbers are rounded to, coarsest first.
const PARTS: [f64; 5] = [2.0, 4.0, 8.0, 16.0, 32.0];

/// 0 when every number is a multiple of half a tile, and more for each finer division or digit.
pub fn roughness<const D: usize>(case: &TileCase<D>, precision: Precision) -> u32 {
    let body = case.extent();
    let of_number = |x: f64, tile: f64| {
        let rank = PARTS.iter().position(|parts| to_multiple(x, parts / tile) == x);
        rank.map_or_else(|| PARTS.len() as u32 + decimals(x, precision), |rank| rank as u32)
    };
    let of_point =
        |point: Point<D>| (0..D).map(|axis| of_number(point[axis], case.tile[axis])).sum::<u32>();
    // Coordinates are easiest to follow when they are those of the box's top left corner.
    let off_corner = 4 * u32::from(body.low != [0.0; D]);
    [case.from, case.to, body.low, body.high].map(of_point).iter().sum::<u32>() + off_corner
}

/// `frames` are the moves that the routine made in `case`, up to the one that went wrong.
pub fn variants<const D: usize>(
    case: &TileCase<D>,
    frames: &[Frame<D>],
    terms: &Terms,
) -> Vec<TileCase<D>> {
    let mut shapes = vec![rescaled(case, plain_tile()), cornered(case)];
    shapes.extend(nearer_to_zero(case));
    let flippable = (0..D).filter(|&axis| axis != 1 || !case.has_shapes());
    shapes.extend(flippable.map(|axis| mirrored(case, axis)));
    let mut found: Vec<_> = shapes.iter().flat_map(roundings).collect();
    found.extend(shapes);
    found.extend((0..D).flat_map(|axis| with_one_axis_changed(case, axis)));
    // A box that starts in a wall is no fair question, unless the routine itself put it there.
    let clearances = |case: &TileCase<D>| {
        let least_gap = |covered: Rect<D>, kinds: fn(Tile) -> bool| {
            let gap = |(cell, tile)| covered.gap_to(Rect::of_cell(cell, case.tile), tile);
            case.tiles().filter(|&(_, tile)| kinds(tile)).map(gap).fold(0.0, f64::min)
        };
        let covered = case.extent().at(case.from);
        let standing = if terms.has(Feature::Feet) { covered.middle_line() } else { covered };
        [least_gap(covered, |tile| tile == Tile::Solid), least_gap(standing, |_| true)]
    };
    let deepest = if case.has_shapes() { clearances(case) } else { [0.0; 2] };
    let is_no_deeper =
        |case: &TileCase<D>| clearances(case).iter().zip(deepest).all(|(&a, b)| a >= b);
    found.retain(|case| case.body_in_tiles().iter().all(|&size| size > 0.0) && is_no_deeper(case));
    let shorter = with_fewer_frames(case, frames).into_iter();
    found.extend(shorter.filter(|case| case.has_shapes() || is_no_deeper(case)));
    found
}

/// The frame that went wrong by itself, and the run with frames cut from its start or its end.
fn with_fewer_frames<const D: usize>(case: &TileCase<D>, frames: &[Frame<D>]) -> Vec<TileCase<D>> {
    let Some(count) = case.frames else { return Vec::new() };
    let run =
        |case: TileCase<D>, count: usize| TileCase { frames: (count > 1).then_some(count), ..case };
    let moves = frames.iter().map(|frame| case.moving(frame.path()));
    let late_starts = moves.clone().enumerate().map(|(index, first)| run(first, count - index));
    let early_ends = (1..count).map(|count| run(case.clone(), count));
    moves.rev().take(1).chain(late_starts).chain(early_ends).collect()
}

/// The same box in the same place, with its position at its top left corner.
fn cornered<const D: usize>(case: &TileCase<D>) -> TileCase<D> {
    let [from, to] = case.path().map(|end| case.extent().at(end).low);
    let body = Some(Rect { low: [0.0; D], high: case.extent().size() });
    TileCase { from, to, body, ..case.clone() }
}

/// The case with all its numbers rounded alike.
fn roundings<const D: usize>(case: &TileCase<D>) -> Vec<TileCase<D>> {
    let in_parts = PARTS.map(|parts| case.tile.map(|size| parts / size));
    let rounded = |per_unit: Point<D>| {
        let round = |point: Point<D>| from_fn(|axis| to_multiple(point[axis], per_unit[axis]));
        let body = case.body.map(|body| Rect { low: round(body.low), high: round(body.high) });
        TileCase { from: round(case.from), to: round(case.to), body, ..case.clone() }
    };
    in_parts.into_iter().chain([[1e4; D]]).map(rounded).collect()
}

/// Rounder numbers on both sides of `x`.
fn rounder(x: f64, tile: f64) -> impl Iterator<Item = f64> {
    let in_parts = PARTS.into_iter().flat_map(move |parts| {
        let count = x / tile * parts;
        [count.ceil() - 1.0, count.floor() + 1.0, count.round()].map(|count| count * tile / parts)
    });
    in_parts.chain([10.0, 100.0, 1e4].map(|per_unit| to_multiple(x, per_unit)))
}

fn with_one_axis_changed<const D: usize>(case: &TileCase<D>, axis: usize) -> Vec<TileCase<D>> {
    let body = case.extent();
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
