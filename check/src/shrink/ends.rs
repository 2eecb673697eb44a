//! Ways to simplify a point's move or a pair of segments, whose only numbers are their ends.

use std::array::from_fn;

use super::tiles::{mirrored, nearer_to_zero, rescaled};
use super::{decimals, to_multiple};
use crate::case::{Case, Point};
use crate::cells::with;
use crate::measure::{Rect, point_at};
use crate::tolerance::Precision;

/// 0 when the ends are the roundest numbers, and more for each digit. On a grid the roundest are
/// tile centres: whole numbers would make an ordinary fault look like a matter of exact touches.
pub fn roughness<const D: usize>(case: &Case<D>, precision: Precision) -> u32 {
    let on_grid = matches!(case, Case::Tiles(_));
    let of_number = |&x: &f64| {
        let fraction = match [1.0, 2.0, 4.0].map(|per_unit| to_multiple(x, per_unit) == x) {
            [true, ..] => u32::from(on_grid),
            [_, true, _] => u32::from(!on_grid),
            [.., true] => 2,
            _ => 2 + decimals(x, precision),
        };
        fraction + 2 * (x.abs() as u64).max(1).ilog10()
    };
    // Ends that coincide make a picture hard to read, so they are kept only where the fault needs them.
    let ends = case.ends();
    let repeats = (0..ends.len()).filter(|&index| ends[..index].contains(&ends[index])).count();
    ends.as_flattened().iter().map(of_number).sum::<u32>() + 3 * repeats as u32
}

pub fn variants<const D: usize>(case: &Case<D>) -> Vec<Case<D>> {
    let mut shapes = vec![case.clone()];
    shapes.extend(with_one_end_moved(case));
    match case {
        Case::Tiles(case) => {
            let reframed = [&rescaled(case, [1.0; D]), case].map(nearer_to_zero);
            let flipped = (0..D).map(|axis| mirrored(case, axis));
            shapes.extend(reframed.into_iter().flatten().chain(flipped).map(Case::Tiles));
        }
        Case::Segments { .. } => shapes.extend(scaled(case)),
    }
    // Moving or scaling seldom gives round numbers by itself, so each shape is also rounded.
    let rounded =
        |shape| (0..10).map(move |way| with_ends(shape, |end| end.map(|x| rounder(x)[way])));
    shapes.iter().flat_map(rounded).chain(with_one_number_changed(case)).collect()
}

fn with_ends<const D: usize>(case: &Case<D>, change: impl Fn(Point<D>) -> Point<D>) -> Case<D> {
    let mut case = case.clone();
    case.ends_mut().into_iter().for_each(|end| *end = change(*end));
    case
}

fn with_end<const D: usize>(case: &Case<D>, index: usize, end: Point<D>) -> Case<D> {
    let mut case = case.clone();
    *case.ends_mut()[index] = end;
    case
}

/// `x` itself, and rounder numbers near it.
fn rounder(x: f64) -> [f64; 10] {
    let [a, b, c, d, e, f, g, h] =
        [1.0, 2.0, 4.0, 10.0, 100.0, 1e3, 1e5, 1e8].map(|per_unit| to_multiple(x, per_unit));
    [x, x.floor() + 0.5, a, b, c, d, e, f, g, h]
}

/// The segments at other scales, as they lie and with their lowest corner moved to the origin.
fn scaled<const D: usize>(case: &Case<D>) -> Vec<Case<D>> {
    let lowest = Rect::around(case.ends()).low;
    let alike = [1.0, 0.5, 1.0 / 3.0, 0.1, 0.01, 1.0 / 16.0, 2.0, 10.0, 1e4].map(|x| [x; 2]);
    let scales = alike.into_iter().chain([[1.0, 0.0], [0.5, 1.0], [1.0, 0.5]]);
    let about = |origin: Point<D>, scale: Point| {
        with_ends(case, |end| from_fn(|a| (end[a] - origin[a]) * scale[a % 2]))
    };
    scales.flat_map(|scale| [about([0.0; D], scale), about(lowest, scale)]).collect()
}

fn with_one_number_changed<const D: usize>(case: &Case<D>) -> Vec<Case<D>> {
    let mut found = Vec::new();
    for (index, end) in case.ends().into_iter().enumerate() {
        for (axis, x) in end.into_iter().enumerate() {
            let near = [-1.0, -0.5, -0.25, 0.25, 0.5, 1.0].map(|step| to_multiple(x, 4.0) + step);
            for value in rounder(x).into_iter().chain(near).chain([0.0, 0.5, x - 1.0, x + 1.0]) {
                found.push(with_end(case, index, with(end, axis, value)));
            }
        }
    }
    found
}

/// The case with one end slid along its segment, or moved diagonally by a tile.
fn with_one_end_moved<const D: usize>(case: &Case<D>) -> Vec<Case<D>> {
    let ends = case.ends();
    let mut found = Vec::new();
    for (index, &end) in ends.iter().enumerate() {
        let other_end = ends[index ^ 1];
        let slid =
            [0.9, 0.5, 1.0 / 3.0, 0.25, 0.1, -0.5, -1.0].map(|t| point_at([end, other_end], t));
        let stepped = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0]]
            .map(|step: Point| from_fn(|a| end[a] + step[a % 2]));
        found.extend(slid.into_iter().chain(stepped).map(|point| with_end(case, index, point)));
    }
    found
}
