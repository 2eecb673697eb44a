//! The grid lines of one axis.

/// Line `k` lies at the `f64` product `k · tile`; cell `k` is the closed span up to line `k + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lines {
    pub tile: f64,
    per_unit: f64,
    /// The grid's lowest cell.
    pub first: i64,
    /// One past the grid's highest cell.
    pub end: i64,
}

impl Lines {
    pub fn new(tile: f64, first: i64, end: i64) -> Self {
        Self { tile, per_unit: 1.0 / tile, first, end }
    }

    #[inline(always)]
    pub fn at(&self, line: i64) -> f64 {
        line as f64 * self.tile
    }

    #[inline(always)]
    pub fn has(&self, cell: i64) -> bool {
        (self.first..self.end).contains(&cell)
    }

    /// The cell that holds `x`, or near a line perhaps its neighbour.
    #[inline(always)]
    pub fn estimate(&self, x: f64) -> i64 {
        // Adding 1.5 · 2⁵² leaves the nearest integer in the low bits. `floor` is a library call
        // on baseline x86-64, and a cast has to saturate.
        const ROUNDER: f64 = (3u64 << 51) as f64;
        ((x * self.per_unit - 0.5 + ROUNDER).to_bits() as i64)
            .wrapping_sub(ROUNDER.to_bits() as i64)
    }

    /// The higher of the cells that hold `x`.
    #[inline]
    pub fn upper_cell(&self, x: f64) -> i64 {
        let cell = self.estimate(x);
        cell + i64::from(x >= self.at(cell + 1)) - i64::from(x < self.at(cell))
    }

    /// The lower of the cells that hold `x`.
    #[inline]
    pub fn lower_cell(&self, x: f64) -> i64 {
        let cell = self.estimate(x);
        cell + i64::from(x > self.at(cell + 1)) - i64::from(x <= self.at(cell))
    }
}
