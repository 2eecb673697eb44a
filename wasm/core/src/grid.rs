//! A grid or a view, of either dimension.

use gridsweep::{Error, Grid, Outside, internals};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, first, padded, point_at, range_error};

#[wasm_bindgen]
pub struct GridHandle(pub(crate) AnyGrid);

pub enum AnyGrid {
    Tiles(Grid<2>),
    Voxels(Grid<3>),
    /// Views, by their tile size.
    TileView([f64; 2]),
    VoxelView([f64; 3]),
}

/// Evaluates an expression that is generic over the dimension.
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            $crate::grid::AnyGrid::Tiles($grid) => $body,
            $crate::grid::AnyGrid::Voxels($grid) if cfg!(feature = "whole") => $body,
            _ => unreachable!("JavaScript passes no view here"),
        }
    };
}
pub(crate) use with_grid;

/// Answers a query of a view that reads or writes `$length` numbers of the buffer.
macro_rules! with_view {
    ($handle:expr, $length:expr, |$view:ident, $buffer:ident| $body:expr) => {{
        use $crate::{grid::AnyGrid, view::answer_asking};
        match $handle.0 {
            AnyGrid::TileView(tile) => answer_asking(tile, $length, |$view, $buffer| $body),
            AnyGrid::VoxelView(tile) => answer_asking(tile, $length, |$view, $buffer| $body),
            _ => unreachable!("the caller has checked that it is a view"),
        }
    }};
}
pub(crate) use with_view;

/// The same for a grid or a view.
macro_rules! with_world {
    ($handle:expr, $length:expr, |$world:ident, $buffer:ident| $body:expr) => {
        if $handle.0.is_view() {
            $crate::grid::with_view!($handle, $length, |$world, $buffer| $body)
        } else {
            $crate::exchange::answer(|$buffer| $crate::grid::with_grid!(&$handle.0, |$world| $body))
        }
    };
}
pub(crate) use with_world;

impl AnyGrid {
    #[inline(always)]
    pub fn is_view(&self) -> bool {
        cfg!(feature = "whole") && matches!(self, Self::TileView(_) | Self::VoxelView(_))
    }
}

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
            _ if cfg!(feature = "whole") => {
                build(size, tile_size, first_cell, outside, cells).map(AnyGrid::Voxels)
            }
            _ => unreachable!("the page makes its voxels with the whole module"),
        };
        grid.map(Self).map_err(range_error)
    }

    pub fn view(tile_size: &[f64]) -> Result<GridHandle, JsValue> {
        let view = match *tile_size {
            [x, y, z] => internals::bindings::checked_tile_size([x, y, z]).map(AnyGrid::VoxelView),
            _ => internals::bindings::checked_tile_size(point_at(tile_size, 0))
                .map(AnyGrid::TileView),
        };
        view.map(Self).map_err(range_error)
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
