//! The cells along a path, a piece at a time. JavaScript holds all the state between pieces.

use gridsweep::Error;
use gridsweep::internals::bindings::resume_after;
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, padded, point_at};

/// Reads `from`, `to`, the tile size and the last piece's last cell (3 each). `last_t` is that cell's
/// time, or negative for the first piece. Returns the number of steps, and writes for each its cell
/// (3), `t` and axis (-1 for none).
#[wasm_bindgen]
pub fn cells_along(dimension: usize, wanted: usize, last_t: f64) -> i32 {
    answer(|buffer| match dimension {
        2 => write_piece::<2>(buffer, wanted, last_t),
        _ => write_piece::<3>(buffer, wanted, last_t),
    })
}

fn write_piece<const D: usize>(
    buffer: &mut [f64],
    wanted: usize,
    last_t: f64,
) -> Result<i32, Error> {
    let [from, to, tile_size, last_cell] = [0, 3, 6, 9].map(|at| point_at::<D>(buffer, at));
    let mut cells = gridsweep::cells_along(from, to, tile_size)?;
    if last_t >= 0.0 {
        resume_after(&mut cells, last_cell.map(|k| k as i32), last_t);
    }
    let mut count = 0;
    for (out, step) in buffer.as_chunks_mut().0.iter_mut().take(wanted).zip(cells) {
        let [x, y, z] = padded(step.cell);
        *out = [x, y, z, step.t, step.axis.map_or(-1.0, |axis| axis as f64)];
        count += 1;
    }
    Ok(count)
}
