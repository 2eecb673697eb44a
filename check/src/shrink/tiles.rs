//! Ways to simplify the tiles of a case.

use std::array::from_fn;

use crate::case::{Cell, Point, Tile, TileCase};
use crate::cells::{bounds_around, bounds_of, with};
use crate::measure::Rect;

/// The case without some of its tiles: all of them, each half, each quarter and so on.
pub fn with_fewer_tiles<const D: usize>(case: &TileCase<D>) -> Vec<TileCase<D>> {
    const MOST_PARTS: usize = 64;
    let tiles: Vec<_> = case.tiles().collect();
    let mut found = Vec::new();
    let mut part = tiles.len();
    while part > 0 && tiles.len() / part <= MOST_PARTS {
        for start in (0..tiles.len()).step_by(part) {
            let kept = [&tiles[..start], &tiles[(start + part).min(tiles.len())..]].concat();
            found.push(case.among(kept));
        }
        part /= 2;
    }
    found
}

/// In how many places, within the box's reach, a slope lacks the tile that would carry on its floor.
pub fn loose_ends<const D: usize>(case: &TileCase<D>) -> usize {
    let [low, high] = case.reach_among_slopes();
    let is_in_reach = |cell| Rect { low, high }.gap(Rect::of_cell(cell, case.tile)) < 0.0;
    let is_loose = |cell: Cell<D>, way: i32, height: f64| {
        let beside = with(cell, 0, cell[0] + way);
        let next = with(beside, 1, cell[1] + i32::from(height == 0.0));
        is_in_reach(next) && case.tile_at(next).is_none()
    };
    let slopes = case.slopes.iter().flatten();
    let ends = slopes.flat_map(|it| [(it.cell, -1, it.left), (it.cell, 1, it.right)]);
    ends.filter(|&(cell, way, height)| is_loose(cell, way, height)).count()
}

/// The same picture with tiles of another size.
pub fn rescaled<const D: usize>(case: &TileCase<D>, tile: Point<D>) -> TileCase<D> {
    let scale = |point: Point<D>| from_fn(|axis| point[axis] / case.tile[axis] * tile[axis]);
    let body = case.body.map(|body| Rect { low: scale(body.low), high: scale(body.high) });
    TileCase { from: scale(case.from), to: scale(case.to), tile, body, ..case.clone() }
}

/// The same picture, moved by whole tiles towards the origin in several ways, and not moved at all.
pub fn nearer_to_zero<const D: usize>(case: &TileCase<D>) -> Vec<TileCase<D>> {
    let [first, _] = bounds_around(case.reach(), case.tile, 0);
    let [low, _] = bounds_of(case.tiles().map(|(cell, _)| cell).chain([first]));
    let on_one_axis = |shift: Cell<D>| (0..D).map(move |axis| with([0; D], axis, shift[axis]));
    let shifts = [low, low.map(|k| k / 2), [0; D]].into_iter();
    let shifted = |shift: Cell<D>| {
        let moved = |end: Point<D>| from_fn(|a| end[a] - f64::from(shift[a]) * case.tile[a]);
        let tiles = case.tiles().map(|(cell, tile)| (from_fn(|a| cell[a] - shift[a]), tile));
        TileCase { from: moved(case.from), to: moved(case.to), ..case.among(tiles) }
    };
    shifts.chain(on_one_axis(low)).chain(on_one_axis(low.map(i32::signum))).map(shifted).collect()
}

/// The same picture, flipped along one axis.
pub fn mirrored<const D: usize>(case: &TileCase<D>, axis: usize) -> TileCase<D> {
    let last = bounds_around(case.reach(), case.tile, 0)[1][axis];
    let body = case.extent();
    let flipped = |tile| match tile {
        Tile::Slope([left, right]) => Tile::Slope([right, left]),
        other => other,
    };
    let tiles = case.tiles().map(|(at, tile)| (with(at, axis, last - at[axis]), flipped(tile)));
    let mut mirrored = case.among(tiles);
    for end in [&mut mirrored.from, &mut mirrored.to] {
        end[axis] =
            f64::from(last + 1) * case.tile[axis] - end[axis] - (body.low[axis] + body.high[axis]);
    }
    mirrored
}
