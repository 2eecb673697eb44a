//! Cells and ranges of them, in any dimension.

use std::array::from_fn;

use crate::case::{Cell, Point, Segment};

/// The same coordinates in another dimension: those that are lacking are zero.
pub fn resized<T: Copy + Default, const A: usize, const B: usize>(given: [T; A]) -> [T; B] {
    from_fn(|axis| given.get(axis).copied().unwrap_or_default())
}

/// The same coordinates, but for one.
pub fn with<T, const D: usize>(mut given: [T; D], axis: usize, value: T) -> [T; D] {
    given[axis] = value;
    given
}

/// The lowest and the highest index on each axis. Both are zero when there are no cells.
pub fn bounds_of<const D: usize>(cells: impl IntoIterator<Item = Cell<D>>) -> [Cell<D>; 2] {
    let joined = |[low, high]: [Cell<D>; 2], [cell, _]: [Cell<D>; 2]| {
        [from_fn(|axis| low[axis].min(cell[axis])), from_fn(|axis| high[axis].max(cell[axis]))]
    };
    cells.into_iter().map(|cell| [cell; 2]).reduce(joined).unwrap_or([[0; D]; 2])
}

/// The cell that holds a point or, on a grid line, one of those that do.
pub fn cell_near<const D: usize>(point: Point<D>, tile: Point<D>) -> Cell<D> {
    from_fn(|axis| (point[axis] / tile[axis]).floor() as i32)
}

/// The cells that share a side with one.
pub fn cells_beside<const D: usize>(cell: Cell<D>) -> impl Iterator<Item = Cell<D>> {
    (0..D).flat_map(move |axis| [-1, 1].map(|step| with(cell, axis, cell[axis] + step)))
}

/// The cells from `low` to `high` inclusive, x fastest.
pub fn cells_between<const D: usize>(low: Cell<D>, high: Cell<D>) -> impl Iterator<Item = Cell<D>> {
    let first = (0..D).all(|axis| low[axis] <= high[axis]).then_some(low);
    std::iter::successors(first, move |&(mut cell)| {
        let axis = (0..D).find(|&axis| cell[axis] < high[axis])?;
        cell[..axis].copy_from_slice(&low[..axis]);
        cell[axis] += 1;
        Some(cell)
    })
}

/// The first and last cell of the path's bounding box, with `margin` more cells on every side.
pub fn bounds_around<const D: usize>(
    path: Segment<D>,
    tile: Point<D>,
    margin: i32,
) -> [Cell<D>; 2] {
    let [a, b] = path.map(|end| cell_near(end, tile));
    [
        from_fn(|axis| a[axis].min(b[axis]).saturating_sub(margin)),
        from_fn(|axis| a[axis].max(b[axis]).saturating_add(margin)),
    ]
}

/// The cells of the path's bounding box, and `margin` more on every side.
pub fn cells_around<const D: usize>(
    path: Segment<D>,
    tile: Point<D>,
    margin: i32,
) -> impl Iterator<Item = Cell<D>> {
    let [low, high] = bounds_around(path, tile, margin);
    cells_between(low, high)
}

/// The coordinates on one axis at which what a body overlaps can change: those that put one of its
/// `offsets` on a grid line. They rise from one of the `ends` to the other, and include those.
pub fn turning_points(ends: [f64; 2], tile: f64, offsets: impl Iterator<Item = f64>) -> Vec<f64> {
    let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    let mut found = ends.to_vec();
    for offset in offsets {
        let [first, last] = [low, high].map(|end| ((end + offset) / tile).floor() as i64);
        let flush = (first..=last + 1).map(|line| line as f64 * tile - offset);
        found.extend(flush.filter(|x| (low..=high).contains(x)));
    }
    found.sort_by(f64::total_cmp);
    found.dedup();
    found
}
