//! Ways to simplify the tiles of a case.

use std::array::from_fn;

use crate::case::{Cell, Point, TileCase, bounds_around, bounds_of};
use crate::measure::Rect;

/// The case without some of its solid cells: all of them, each half, each quarter and so on.
pub fn with_fewer_solids(case: &TileCase) -> Vec<TileCase> {
    const MOST_PARTS: usize = 64;
    let solids = case.listed_solids();
    let mut found = Vec::new();
    let mut part = solids.len();
    while part > 0 && solids.len() / part <= MOST_PARTS {
        for start in (0..solids.len()).step_by(part) {
            let kept = [&solids[..start], &solids[(start + part).min(solids.len())..]].concat();
            found.push(TileCase { solids: Some(kept), ..*case });
        }
        part /= 2;
    }
    found
}

/// The same picture with tiles of another size.
pub fn rescaled(case: &TileCase, tile: Point) -> TileCase {
    let scale = |point: Point| from_fn(|axis| point[axis] / case.tile[axis] * tile[axis]);
    let body = case.body.map(|body| Rect { low: scale(body.low), high: scale(body.high) });
    TileCase { from: scale(case.from), to: scale(case.to), tile, body, ..case.clone() }
}

/// The same picture, moved by whole tiles towards the origin in several ways, and not moved at all.
pub fn nearer_to_zero(case: &TileCase) -> [TileCase; 7] {
    let [mut low, _] = bounds_around(case.reach(), case.tile, 0);
    if !case.listed_solids().is_empty() {
        low = from_fn(|axis| low[axis].min(bounds_of(case.listed_solids())[0][axis]));
    }
    let [x, y] = low;
    [low, [x, 0], [0, y], [x / 2, y / 2], [x.signum(), 0], [0, y.signum()], [0, 0]].map(
        |shift: Cell| {
            let moved = |end: Point| from_fn(|a| end[a] - f64::from(shift[a]) * case.tile[a]);
            let solids = case.listed_solids().iter().map(|cell| from_fn(|a| cell[a] - shift[a]));
            TileCase {
                from: moved(case.from),
                to: moved(case.to),
                solids: Some(solids.collect()),
                ..*case
            }
        },
    )
}

/// The same picture, flipped along one axis.
pub fn mirrored(case: &TileCase, axis: usize) -> TileCase {
    let last = bounds_around(case.reach(), case.tile, 0)[1][axis];
    let body = case.body.unwrap_or_default();
    let mut mirrored = case.clone();
    for end in [&mut mirrored.from, &mut mirrored.to] {
        end[axis] =
            f64::from(last + 1) * case.tile[axis] - end[axis] - (body.low[axis] + body.high[axis]);
    }
    mirrored.solids.iter_mut().flatten().for_each(|cell| cell[axis] = last - cell[axis]);
    mirrored
}
