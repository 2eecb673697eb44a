//! One question for a routine.

use std::array::from_fn;

use gridsweep::{Error, Grid};

pub type Point = [f64; 2];
pub type Segment = [Point; 2];
pub type Cell = [i32; 2];

/// The floats that a routine computes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Single,
    Double,
}

impl Precision {
    pub fn round(self, x: f64) -> f64 {
        // Adding zero turns -0 into 0, which is the same place and reads better.
        0.0 + if self == Self::Single { f64::from(x as f32) } else { x }
    }

    /// The gap between neighbouring floats at `x`, to within a factor of two.
    pub fn spacing(self, x: f64) -> f64 {
        x.abs() * if self == Self::Single { f64::from(f32::EPSILON) } else { f64::EPSILON }
    }

    /// The largest error that rounding explains among these numbers. It only grades a disagreement:
    /// whether there is one is decided exactly.
    pub fn slack(self, numbers: &[Point]) -> f64 {
        let largest = numbers.as_flattened().iter().fold(0.0, |most, x| x.abs().max(most));
        largest * if self == Self::Single { 2e-6 } else { 1e-12 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Case {
    Sweep(SweepCase),
    Segments([Segment; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SweepCase {
    pub path: Segment,
    pub tile: Point,
    /// The solid cells, or `None` for those of the user's level.
    pub solids: Option<Vec<Cell>>,
}

impl Case {
    /// The case as a routine of this precision receives it, and so as it is judged.
    pub fn rounded(mut self, precision: Precision) -> Self {
        if let Self::Sweep(sweep) = &mut self {
            sweep.tile = sweep.tile.map(|x| precision.round(x));
        }
        self.coordinates_mut().iter_mut().for_each(|x| *x = precision.round(*x));
        self
    }

    /// The endpoints' coordinates: x, y, x, y and so on.
    pub fn coordinates(&self) -> &[f64] {
        match self {
            Self::Sweep(sweep) => sweep.path.as_flattened(),
            Self::Segments(pair) => pair.as_flattened().as_flattened(),
        }
    }

    pub fn coordinates_mut(&mut self) -> &mut [f64] {
        match self {
            Self::Sweep(sweep) => sweep.path.as_flattened_mut(),
            Self::Segments(pair) => pair.as_flattened_mut().as_flattened_mut(),
        }
    }
}

/// The smallest grid that holds the cells.
pub fn grid_of(solids: &[Cell], tile: Point) -> Result<Grid<2>, Error> {
    let along = |axis: usize| solids.iter().map(move |cell| cell[axis]);
    let low: Cell = from_fn(|axis| along(axis).min().unwrap_or(0));
    let size = from_fn(|axis| along(axis).max().unwrap_or(0).abs_diff(low[axis]) as usize + 1);
    let mut grid = Grid::builder(size).first_cell(low).tile_size(tile).build()?;
    solids.iter().try_for_each(|&cell| grid.set_solid(cell, true))?;
    Ok(grid)
}

/// The cell that holds a point or, on a grid line, one of those that do.
pub fn cell_near(point: Point, tile: Point) -> Cell {
    from_fn(|axis| (point[axis] / tile[axis]).floor() as i32)
}

/// The cells from `low` to `high` inclusive, row by row.
pub fn cells_between(low: Cell, high: Cell) -> impl Iterator<Item = Cell> {
    (low[1]..=high[1]).flat_map(move |y| (low[0]..=high[0]).map(move |x| [x, y]))
}

/// The cells of the path's bounding box, and `margin` more on every side.
pub fn cells_around(path: Segment, tile: Point, margin: i32) -> impl Iterator<Item = Cell> {
    let [a, b] = path.map(|end| cell_near(end, tile));
    cells_between(
        from_fn(|axis| a[axis].min(b[axis]).saturating_sub(margin)),
        from_fn(|axis| a[axis].max(b[axis]).saturating_add(margin)),
    )
}
