//! A terrain, and building one from packed numbers.

mod queries;
mod results;

use gridsweep::terrain::{Shape, TerrainError};
use gridsweep::{Outside, Terrain, internals};
use wasm_bindgen::prelude::*;

use crate::bodies::FACES;
use crate::exchange::{answer, range_error};

#[wasm_bindgen]
pub struct TerrainHandle(Terrain);

#[wasm_bindgen]
impl TerrainHandle {
    /// `layout` is `size`, `tile_size` and `first_cell` (2 each), or is empty without tiles. `tiles`
    /// holds a value and then its list of shapes, for each value. Every cell starts empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        layout: &[f64],
        solid_outside: bool,
        mut tiles: &[f64],
        mut shapes: &[f64],
    ) -> Result<TerrainHandle, JsValue> {
        let mut builder = match *layout {
            [columns, rows, width, height, x, y] => {
                Terrain::builder([columns as usize, rows as usize])
                    .tile_size([width, height])
                    .first_cell([x as i32, y as i32])
            }
            _ => Terrain::without_tiles(),
        };
        while let Some(&value) = tiles.split_off_first() {
            builder = builder.tile(value as u32, take_shapes(&mut tiles));
        }
        let outside = if solid_outside { Outside::Solid } else { Outside::Empty };
        builder.outside(outside).shapes(take_shapes(&mut shapes)).build().map(Self).map_err(refusal)
    }

    pub fn replace_shapes(&mut self, mut shapes: &[f64]) -> Result<(), JsValue> {
        internals::terrain::replace_shapes(&mut self.0, take_shapes(&mut shapes)).map_err(refusal)
    }

    pub fn value_at(&self, x: f64, y: f64) -> u32 {
        self.0.value_at([x as i32, y as i32])
    }

    pub fn set_value(&mut self, x: f64, y: f64, value: u32) -> i32 {
        answer(|_| self.0.set_value([x as i32, y as i32], value).map(|()| 0))
    }

    /// Sets empty cells from the one with the index `start` on, x fastest.
    pub fn fill(&mut self, start: u32, values: &[u32]) -> i32 {
        let ([columns, _], first) =
            self.0.size().zip(self.0.first_cell()).unwrap_or(([1; 2], [0; 2]));
        answer(|_| {
            for (index, &value) in (start as usize..).zip(values).filter(|(_, value)| **value != 0)
            {
                let cell =
                    [first[0] + (index % columns) as i32, first[1] + (index / columns) as i32];
                self.0.set_value(cell, value)?;
            }
            Ok(0)
        })
    }
}

fn refusal(error: TerrainError) -> JsValue {
    range_error(error)
}

/// A list is its length and then each shape: whether it is closed, its `one_way` face or -1, its
/// layers, its number of vertices, and those vertices.
fn take_shapes(numbers: &mut &[f64]) -> Vec<Shape> {
    let mut take = |count: usize| numbers.split_off(..count).unwrap_or_default();
    let length = take(1)[0] as usize;
    let mut shapes = Vec::with_capacity(length);
    while shapes.len() < length
        && let &[closed, one_way, layers, count] = take(4)
    {
        let vertices: &[[f64; 2]] = take(2 * count as usize).as_chunks().0;
        let mut shape = Shape::line(vertices.iter().copied()).layers(layers as u32);
        shape.closed = closed != 0.0;
        shape.one_way = FACES.get(one_way as i32 as usize).copied();
        shapes.push(shape);
    }
    shapes
}
