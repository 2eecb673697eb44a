//! The page's questions about why a query answered as it did. `js/reasons.ts` reads the answers.

use std::array::from_fn;

use gridsweep::internals::page::{self, Decimal, WrittenPath};
use gridsweep::{Error, Grid};
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, contact_fields, padded, point_at};
use crate::grid::{GridHandle, with_grid};

fn cell_at<const D: usize>(buffer: &[f64], at: usize) -> [i32; D] {
    point_at(buffer, at).map(|k| k as i32)
}

/// A cell (3), and 0 if there is one or else -1.
fn cell_fields<const D: usize>(cell: Option<[i32; D]>) -> [f64; 4] {
    let [x, y, z] = cell.map_or([0.0; 3], padded);
    [x, y, z, if cell.is_some() { 0.0 } else { -1.0 }]
}

fn index_field(index: Option<usize>) -> f64 {
    index.map_or(-1.0, |index| index as f64)
}

/// A decimal comes as its first 8 digits, its other 9, and the power of ten of the last.
#[inline(never)]
fn decimal_at(buffer: &[f64], at: usize) -> Decimal {
    let [high, low, exponent] = point_at(buffer, at);
    Decimal::new(high as i64 * 1_000_000_000 + low as i64, exponent as i32)
}

/// Reads `from`, `to` and a cell (3 each). Returns the axes that leave the cell first, one bit each,
/// and writes the sign of that time minus 1.
#[wasm_bindgen]
pub fn tied_axes(grid: &GridHandle) -> i32 {
    answer(|buffer| {
        let (axes, against_end) = with_grid!(&grid.0, |grid| {
            page::tied_axes(grid, point_at(buffer, 0), point_at(buffer, 3), cell_at(buffer, 6))?
        });
        buffer[0] = (against_end as i8).into();
        Ok(axes.into())
    })
}

/// Reads `from`, `to`, a cell and the next one (3 each). Returns the step's kind. Writes its axis,
/// least axes and `mid_tie`, the axis and number of a line, then its solid cell, empty cell and
/// rival (4 each).
#[wasm_bindgen]
pub fn step_reason(grid: &GridHandle, has_next: bool) -> i32 {
    answer(|buffer| {
        with_grid!(&grid.0, |grid| {
            let (from, to, cell) = (point_at(buffer, 0), point_at(buffer, 3), cell_at(buffer, 6));
            let why =
                page::step_reason(grid, from, to, cell, has_next.then(|| cell_at(buffer, 9)))?;
            let (along, line) = why.along.unzip();
            let flags = [index_field(why.axis), why.least.into(), why.mid_tie.into()];
            let cells = [cell_fields(why.solid), cell_fields(why.empty), contact_fields(why.rival)];
            buffer[..3].copy_from_slice(&flags);
            buffer[3..5].copy_from_slice(&[index_field(along), line.unwrap_or(0) as f64]);
            buffer[5..17].copy_from_slice(cells.as_flattened());
            Ok(why.kind as i32)
        })
    })
}

/// Reads `from`, `to` and a cell (3 each), then four decimals for each axis. Writes three
/// mismatches, each as its axis (-1 for none), what it is against, the written sign and the gap.
#[wasm_bindgen]
pub fn step_as_written(grid: &GridHandle) -> i32 {
    answer(|buffer| with_grid!(&grid.0, |grid| write_mismatches(grid, buffer)))
}

fn write_mismatches<const D: usize>(grid: &Grid<D>, buffer: &mut [f64]) -> Result<i32, Error> {
    let written = from_fn(|axis| {
        let decimal = |index: usize| decimal_at(buffer, 9 + 12 * axis + 3 * index);
        WrittenPath { from: decimal(0), to: decimal(1), tile: decimal(2), offset: decimal(3) }
    });
    let ends = [point_at(buffer, 0), point_at(buffer, 3)];
    let found = page::step_as_written(grid, ends, cell_at(buffer, 6), &written)?;
    for (mismatch, out) in found.into_iter().zip(buffer.as_chunks_mut().0) {
        *out = mismatch.map_or([-1.0; 4], |at| {
            [at.axis as f64, at.against as f64, (at.written as i8).into(), at.gap]
        });
    }
    Ok(0)
}

/// Reads four ends, then their coordinates as decimals. Returns whether there is a mismatch, and
/// writes its end (-1 for none), its two flags and the relation.
#[wasm_bindgen]
pub fn segments_as_written() -> i32 {
    answer(|buffer| {
        let ends = from_fn(|end| point_at(buffer, 2 * end));
        let written = from_fn(|end| from_fn(|axis| decimal_at(buffer, 8 + 6 * end + 3 * axis)));
        let Some(found) = page::segments_as_written(ends, &written)? else { return Ok(0) };
        let relation = (found.relation as u8).into();
        let fields = [index_field(found.end), found.written.into(), found.floats.into(), relation];
        buffer[..4].copy_from_slice(&fields);
        Ok(1)
    })
}
