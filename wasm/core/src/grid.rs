//! A grid of either dimension.

use gridsweep::{Error, Grid, Outside, internals};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, first, padded, range_error};

#[wasm_bindgen]
pub struct GridHandle(pub(crate) AnyGrid);

pub enum AnyGrid {
    Tiles(Grid<2>),
    Voxels(Grid<3>),
}

/// Evaluates an expression that is generic over the dimension.
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            $crate::grid::AnyGrid::Tiles($grid) => $body,
            $crate::grid::AnyGrid::Voxels($grid) => $body,
        }
    };
}
pub(crate) use with_grid;

#[wasm_bindgen]
impl GridHandle {
    /// `bits` holds `count` cells, lowest bit first. Casts saturate, so huge numbers are refused.
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: &[f64],
        tile_size: &[f64],
        first_cell: &[f64],
        solid_outside: bool,
        bits: Option<Uint32Array>,
        count: usize,
    ) -> Result<GridHandle, JsValue> {
        let outside = if solid_outside { Outside::Solid } else { Outside::Empty };
        let cells = bits.as_ref().map(|bits| (bits, count));
        let grid = match size.len() {
            2 => build(size, tile_size, first_cell, outside, cells).map(AnyGrid::Tiles),
            _ => build(size, tile_size, first_cell, outside, cells).map(AnyGrid::Voxels),
        };
        grid.map(Self).map_err(range_error)
    }

    pub fn is_solid(&self, x: f64, y: f64, z: f64) -> bool {
        with_grid!(&self.0, |grid| grid.is_solid(first([x, y, z].map(|k| k as i32))))
    }

    pub fn set_solid(&mut self, x: f64, y: f64, z: f64, solid: bool) -> i32 {
        let cell = [x, y, z].map(|k| k as i32);
        answer(|_| with_grid!(&mut self.0, |grid| grid.set_solid(first(cell), solid)).map(|()| 0))
    }

    /// Writes the highest cell that holds the point.
    pub fn cell_at(&self, x: f64, y: f64, z: f64) -> i32 {
        answer(|out| {
            let cell = with_grid!(&self.0, |grid| padded(internals::page::cell_at(
                grid,
                first([x, y, z])
            )?));
            out[..3].copy_from_slice(&cell);
            Ok(0)
        })
    }
}

fn build<const D: usize>(
    size: &[f64],
    tile_size: &[f64],
    first_cell: &[f64],
    outside: Outside,
    cells: Option<(&Uint32Array, usize)>,
) -> Result<Grid<D>, Error> {
    use std::array::from_fn;
    let builder = Grid::builder(from_fn(|axis| size[axis] as usize))
        .tile_size(from_fn(|axis| tile_size[axis]))
        .first_cell(from_fn(|axis| first_cell[axis] as i32))
        .outside(outside);
    let Some((bits, count)) = cells else { return builder.build() };
    internals::bindings::build_from_bits(builder, count, |words| {
        // In pieces, because WebAssembly memory never shrinks.
        const PIECE: usize = 1024;
        for (index, words) in words.chunks_mut(PIECE).enumerate() {
            let start = (2 * PIECE * index) as u32;
            let mut halves = bits.subarray(start, start + 2 * words.len() as u32).to_vec();
            halves.resize(2 * words.len(), 0);
            for (word, [low, high]) in words.iter_mut().zip(halves.as_chunks().0) {
                *word = u64::from(*high) << 32 | u64::from(*low);
            }
        }
    })
}
