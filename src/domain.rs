//! The numbers that queries accept. Within this range no product in [`crate::exact`] can overflow
//! or underflow.

use crate::Error;

pub(crate) const LARGEST: f64 = 1e100;
pub(crate) const SMALLEST: f64 = 1e-100;
/// How far from zero a coordinate may be, in tiles.
pub(crate) const FARTHEST_LINE: i64 = 1 << 30;
/// The most cells that one query may ask about one by one.
pub(crate) const MOST_CELLS_ASKED: i64 = 1 << 24;

/// Reads a magnitude below [`SMALLEST`] as 0. Every other number, even `-0`, comes back bit for
/// bit.
#[inline(always)]
pub(crate) fn flush(x: f64) -> f64 {
    if x.abs() < SMALLEST && x != 0.0 { 0.0 } else { x }
}

/// The next number above `x` that [`flush`] keeps.
#[inline]
pub(crate) fn above(x: f64) -> f64 {
    if x == 0.0 { SMALLEST } else { flush(x.next_up()) }
}

/// The next number below `x` that [`flush`] keeps.
#[inline]
pub(crate) fn below(x: f64) -> f64 {
    if x == 0.0 { -SMALLEST } else { flush(x.next_down()) }
}

// These stand in for `f64::min` and `max`, which are library calls in WebAssembly because of rules
// for NaN that are not needed here.

/// The smaller number, or `b` if `a` is NaN.
#[inline]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The larger number, or `b` if `a` is NaN.
#[inline]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// `x` brought between `a` and `b`, which may come in either order.
#[inline]
pub(crate) fn between(x: f64, a: f64, b: f64) -> f64 {
    min(max(x, min(a, b)), max(a, b))
}

/// Whether something holds on every axis. `Iterator::all` would do, but the compiler does not
/// always inline it.
#[inline(always)]
pub(crate) fn on_every_axis<const D: usize>(mut holds: impl FnMut(usize) -> bool) -> bool {
    holds(0) && (D < 2 || holds(1)) && (D < 3 || holds(2))
}

/// Checks a point against a magnitude `limit` for each axis, and flushes it.
#[inline(always)]
pub(crate) fn checked<const D: usize>(
    argument: &'static str,
    point: [f64; D],
    limit: &[f64; D],
) -> Result<[f64; D], Error> {
    if is_ordinary(&point, limit) {
        return Ok(point);
    }
    // Were the point returned in a `Result`, the usual one would be copied through that too, in halves.
    let mut flushed = point;
    check_and_flush(argument, &mut flushed, limit)?;
    Ok(flushed)
}

/// True when [`checked`] would neither refuse nor change the point.
#[inline(always)]
fn is_ordinary<const D: usize>(point: &[f64; D], limit: &[f64; D]) -> bool {
    on_every_axis::<D>(|axis| {
        // Floats without a sign are in the same order as their bits. Taking 1 wraps zero round to
        // the largest integer, so that it passes the test for being too small.
        let size = point[axis].abs().to_bits();
        size <= limit[axis].to_bits() && size.wrapping_sub(1) >= SMALLEST.to_bits() - 1
    })
}

#[cold]
#[inline(never)]
fn check_and_flush<const D: usize>(
    argument: &'static str,
    point: &mut [f64; D],
    limit: &[f64; D],
) -> Result<(), Error> {
    for axis in 0..D {
        match point[axis].abs() {
            size if !size.is_finite() => return Err(Error::NotFinite(argument)),
            size if size > LARGEST => return Err(Error::TooLarge(argument)),
            size if size > limit[axis] => return Err(Error::TooFar(argument)),
            _ => point[axis] = flush(point[axis]),
        }
    }
    Ok(())
}

/// Checks a length that may be zero.
#[inline(always)]
pub(crate) fn checked_length(argument: &'static str, length: f64) -> Result<f64, Error> {
    let [length] = checked(argument, [length], &[LARGEST])?;
    if length < 0.0 { Err(Error::Negative(argument)) } else { Ok(length) }
}

/// Checks that a cell's size is in range on every axis.
#[inline(always)]
pub(crate) fn checked_tile_size<const D: usize>(tile_size: [f64; D]) -> Result<[f64; D], Error> {
    const { assert!(D == 2 || D == 3, "a grid has 2 or 3 dimensions") };
    let is_valid = on_every_axis::<D>(|axis| (1e-6..=1e6).contains(&tile_size[axis]));
    if is_valid { Ok(tile_size) } else { Err(Error::TileSize) }
}

/// Checks a world's offset, given its checked tile size.
#[inline(always)]
pub(crate) fn checked_offset<const D: usize>(
    offset: [f64; D],
    tile_size: [f64; D],
) -> Result<[f64; D], Error> {
    // With this bound, every cell of the domain has an index that fits an `i32`.
    let limit = tile_size.map(|tile| tile * (FARTHEST_LINE / 4) as f64);
    checked("offset", offset, &limit).map_err(|error| match error {
        Error::TooFar(_) => Error::Offset,
        other => other,
    })
}
