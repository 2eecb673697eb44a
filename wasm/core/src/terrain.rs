//! Building a terrain from packed numbers.

use gridsweep::terrain::Shape;
use gridsweep::{Terrain, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{FACES, answer, range_error};
use crate::world::{AnyWorld, Lattice, WorldHandle, cell, point};

#[wasm_bindgen]
impl WorldHandle {
    /// `tiles` holds a value and then its list of shapes, for each value. Every cell starts empty.
    pub fn terrain(
        lattice: Lattice,
        mut tiles: &[f64],
        mut shapes: &[f64],
    ) -> Result<WorldHandle, JsValue> {
        let mut builder = match lattice.size[..] {
            [columns, rows] => Terrain::builder([columns as usize, rows as usize]),
            _ => Terrain::without_tiles(),
        };
        while let Some(&value) = tiles.split_off_first() {
            builder = builder.tile(value as u32, take_shapes(&mut tiles));
        }
        let builder = builder
            .tile_size(point(&lattice.tile_size))
            .offset(point(&lattice.offset))
            .first_cell(cell(&lattice.first_cell))
            .outside(lattice.outside)
            .shapes(take_shapes(&mut shapes));
        builder.build().map(AnyWorld::Terrain).map(Self).map_err(range_error)
    }

    pub fn replace_shapes(&mut self, mut shapes: &[f64]) -> Result<(), JsValue> {
        let AnyWorld::Terrain(terrain) = &mut self.0 else { return Ok(()) };
        internals::page::replace_shapes(terrain, take_shapes(&mut shapes)).map_err(range_error)
    }

    /// Sets a terrain's empty cells from the one with the index `start` on, x fastest.
    pub fn fill(&mut self, start: u32, values: &[u32]) -> i32 {
        let AnyWorld::Terrain(terrain) = &mut self.0 else { return 0 };
        let Some(([columns, _], [x, y])) = terrain.size().zip(terrain.first_cell()) else {
            return 0;
        };
        answer(|| {
            for (index, &value) in (start as usize..).zip(values).filter(|(_, value)| **value != 0)
            {
                terrain.set_value(
                    [x + (index % columns) as i32, y + (index / columns) as i32],
                    value,
                )?;
            }
            Ok(0)
        })
    }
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
