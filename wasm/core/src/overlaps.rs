//! Queries of a body at rest. They read the buffer as [`crate::bodies`] does, with its position as `from`.

use gridsweep::{Overlap, Queries};
use wasm_bindgen::prelude::*;

use crate::bodies::{length_for, read_body};
use crate::exchange::{padded, point_at, set_aside};
use crate::grid::{GridHandle, with_world};

/// Returns the number of cells, and writes their address. Each is 3 numbers.
#[wasm_bindgen]
pub fn overlaps(grid: &GridHandle, point_count: i32) -> i32 {
    with_world!(grid, length_for(point_count), |world, buffer| {
        let found = world.overlaps(read_body(buffer, point_count)?, point_at(buffer, 0))?;
        buffer[0] = set_cells_aside(&found);
        Ok(found.len() as i32)
    })
}

#[inline(never)]
fn set_cells_aside<const D: usize>(found: &[Overlap<D>]) -> f64 {
    let cells: Vec<_> = found.iter().map(|overlap| padded(overlap.cell)).collect();
    set_aside(cells.into_flattened())
}

/// Returns 1 and writes the position if there is one, and otherwise returns 0.
#[wasm_bindgen]
pub fn push_out(grid: &GridHandle, point_count: i32, reach: f64) -> i32 {
    with_world!(grid, length_for(point_count), |world, buffer| {
        let free = world.push_out(read_body(buffer, point_count)?, point_at(buffer, 0), reach)?;
        buffer[..3].copy_from_slice(&free.map(padded).unwrap_or_default());
        Ok(free.is_some().into())
    })
}
