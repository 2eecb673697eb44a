//! The grid lines of one axis.

use crate::domain::FARTHEST_LINE;

/// Positions in fixed point have this many bits for the fraction of a tile.
pub(crate) const FRACTION_BITS: u32 = 20;
pub(crate) const FRACTION: i64 = (1 << FRACTION_BITS) - 1;
/// Adding this to a number leaves that number, in fixed point, in the low bits of the sum.
const FIXED_POINT_ROUNDER: f64 = (3u64 << (51 - FRACTION_BITS)) as f64;

/// Line `k` lies at the `f64` value `k · tile + offset`; cell `k` is the closed span up to line `k + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lines {
    pub tile: f64,
    pub offset: f64,
    /// `1 / tile`.
    per_unit: f64,
    /// `FIXED_POINT_ROUNDER − first`, so that one addition both shifts a position and rounds it.
    rounder_less_first: f64,
    /// The distance from line `first` to line `end`, in tiles and in fixed point. It is 0 if
    /// fixed point is not exact enough, which leaves no position within it.
    length: u64,
    /// The grid's lowest cell.
    pub first: i64,
    /// One past the grid's highest cell.
    pub end: i64,
    /// Where the lines `first` and `end` lie.
    pub borders: [f64; 2],
}

/// Returns the integer nearest to `x`, both as an integer and as a float. Adding 1.5 · 2⁵² leaves
/// it in the low bits of the sum. That is quicker than `round`, which is a library call on baseline
/// x86-64, followed by a cast, which has to saturate.
#[inline(always)]
fn rounded(x: f64) -> (i64, f64) {
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let shifted = x + ROUNDER;
    ((shifted.to_bits() as i64).wrapping_sub(ROUNDER.to_bits() as i64), shifted - ROUNDER)
}

impl Lines {
    #[inline(always)]
    pub fn new(tile: f64, offset: f64, first: i64, end: i64) -> Self {
        let is_too_far = offset != 0.0 && first.abs().max(end.abs()) > FARTHEST_LINE / 4;
        Self {
            tile,
            offset,
            per_unit: 1.0 / tile,
            rounder_less_first: FIXED_POINT_ROUNDER - first as f64,
            length: if is_too_far { 0 } else { ((end - first) as u64) << FRACTION_BITS },
            first,
            end,
            borders: [first as f64 * tile + offset, end as f64 * tile + offset],
        }
    }

    /// The lines of a world without borders. Its range is wider than any query can reach.
    #[inline(always)]
    pub fn unbounded(tile: f64, offset: f64) -> Self {
        Self::new(tile, offset, -(1 << 32), 1 << 32)
    }

    /// Where a line lies.
    #[inline(always)]
    pub fn at(&self, line: i64) -> f64 {
        self.place(line as f64)
    }

    /// Where a coordinate in tiles lies.
    #[inline(always)]
    pub fn place(&self, tiles: f64) -> f64 {
        tiles * self.tile + self.offset
    }

    /// The largest magnitude that a coordinate may have.
    #[inline(always)]
    pub fn limit(&self) -> f64 {
        FARTHEST_LINE as f64 * self.tile
    }

    #[inline(always)]
    pub fn has(&self, cell: i64) -> bool {
        (cell.wrapping_sub(self.first) as u64) < (self.end - self.first) as u64
    }

    /// The cell that holds `x`. Very near a line, the answer may be the cell on its other side.
    #[inline(always)]
    pub fn estimate(&self, x: f64) -> i64 {
        rounded((x - self.offset) * self.per_unit - 0.5).0
    }

    /// How far `x` is from the first line, in tiles and in fixed point. Returns `None` unless `x`
    /// is certainly inside a cell of the grid, which also proves that it is a valid coordinate, and
    /// that reading it as 0 would change no cell.
    ///
    /// Within 2³⁰ tiles of zero, the product, the sum and the lines themselves are rounded by ¼, ½
    /// and ⅛ of the last bit of the fixed point. Together that is less than one bit, so the cell is
    /// certain whenever the fraction is not 0. An offset adds two roundings, but is allowed only within
    /// half of that range, where the others are smaller.
    #[inline(always)]
    pub fn position_within(&self, x: f64) -> Option<i64> {
        let sum = (x - self.offset) * self.per_unit + self.rounder_less_first;
        let position = sum.to_bits().wrapping_sub(FIXED_POINT_ROUNDER.to_bits());
        let is_within = position < self.length && position as i64 & FRACTION != 0;
        is_within.then_some(position as i64)
    }

    /// A cell's lower and upper line.
    #[inline(always)]
    pub fn walls(&self, cell: f64) -> [f64; 2] {
        [self.place(cell), self.place(cell + 1.0)]
    }

    /// The higher of the cells that hold `x`.
    #[inline(always)]
    pub fn upper_cell(&self, x: f64) -> i64 {
        let (line, at) = self.nearest(x);
        line - i64::from(x < at)
    }

    /// The lower of the cells that hold `x`.
    #[inline(always)]
    pub fn lower_cell(&self, x: f64) -> i64 {
        let (line, at) = self.nearest(x);
        line - i64::from(x <= at)
    }

    /// The number of the line nearest to `x`, and where that line lies. Rounding can pick the wrong
    /// one only midway between two, where the callers get the same answer from either.
    #[inline(always)]
    fn nearest(&self, x: f64) -> (i64, f64) {
        let (line, float_line) = rounded((x - self.offset) * self.per_unit);
        (line, self.place(float_line))
    }
}
