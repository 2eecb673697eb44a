//! Paints a 2D grid's solid cells on a canvas.

use gridsweep::internals;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::world::{AnyWorld, WorldHandle};

/// Fills a rectangle for each run of solid cells, starting at the cell `first_x`, `first_y`.
/// `columns` and `rows` are the canvas coordinates of the grid lines around them.
#[wasm_bindgen]
pub fn paint_cells(
    context: &CanvasRenderingContext2d,
    grid: &WorldHandle,
    first_x: i32,
    first_y: i32,
    columns: &[f64],
    rows: &[f64],
) {
    let AnyWorld::Tiles(grid) = &grid.0 else { return };
    for (y, row) in (first_y..).zip(rows.windows(2)) {
        let mut run_start = None;
        for (index, &edge) in columns.iter().enumerate() {
            let solid = index + 1 < columns.len() && grid.is_solid([first_x + index as i32, y]);
            if solid {
                run_start.get_or_insert(edge);
            } else if let Some(left) = run_start.take() {
                context.fill_rect(left, row[0], edge - left, row[1] - row[0]);
            }
        }
    }
}

/// Paints a square of `side` pixels, one for each block of `2^shift` cells a side, starting
/// `left` and `top` blocks past the grid's first cell. A block with any solid cell gets `rgba`, so
/// thin walls stay visible from afar.
#[wasm_bindgen]
pub fn paint_blocks(
    context: &CanvasRenderingContext2d,
    grid: &WorldHandle,
    left: u32,
    top: u32,
    side: u32,
    shift: u32,
    rgba: u32,
) -> Result<(), JsValue> {
    let AnyWorld::Tiles(grid) = &grid.0 else { return Ok(()) };
    let [columns, rows] = grid.size().map(|cells| cells.div_ceil(1 << shift) as u32);
    let mut pixels = vec![[0; 4]; (side * side) as usize];
    for y in top..rows.min(top + side) {
        for x in left..columns.min(left + side) {
            if internals::page::block_is_occupied(grid, [x.into(), y.into()], shift) {
                pixels[((y - top) * side + x - left) as usize] = rgba.to_be_bytes();
            }
        }
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side)?;
    context.put_image_data(&image, 0.0, 0.0)
}
