//! Building a terrain from packed numbers.

use std::array::from_fn;

use gridsweep::terrain::{Shape, TerrainBuilder, TerrainError, TerrainView, TileSet};
use gridsweep::{Error, Terrain, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{FACES, answer, range_error};
use crate::view::JsValues;
use crate::world::{AnyWorld, Lattice, WorldHandle, cell, point};

#[wasm_bindgen]
impl WorldHandle {
    /// `tiles` holds a value and then its list of shapes, for each value. Every cell starts empty.
    pub fn terrain(
        lattice: Lattice,
        tiles: &[f64],
        shapes: &[f64],
    ) -> Result<WorldHandle, JsValue> {
        let terrain = if let [x, y, z] = lattice.size[..] {
            let builder = Terrain::builder([x as usize, y as usize, z as usize]);
            build(builder, &lattice, tiles, shapes).map(AnyWorld::Blocks)
        } else {
            let builder = match lattice.size[..] {
                [columns, rows] => Terrain::builder([columns as usize, rows as usize]),
                _ => Terrain::without_tiles(),
            };
            build(builder, &lattice, tiles, shapes).map(AnyWorld::Terrain)
        };
        terrain.map(Self).map_err(range_error)
    }

    /// A terrain whose cells are JavaScript's.
    pub fn terrain_view(lattice: Lattice, tiles: &[f64]) -> Result<WorldHandle, JsValue> {
        let view = match lattice.tile_size.len() {
            2 => view(&lattice, tiles).map(AnyWorld::TerrainView),
            _ => view(&lattice, tiles).map(AnyWorld::BlockView),
        };
        view.map(Self).map_err(range_error)
    }

    pub fn replace_shapes(&mut self, mut shapes: &[f64]) -> Result<(), JsValue> {
        let AnyWorld::Terrain(terrain) = &mut self.0 else { return Ok(()) };
        internals::page::replace_shapes(terrain, take_shapes(&mut shapes)).map_err(range_error)
    }

    /// Sets a terrain's empty cells from the one with the index `start` on, x fastest.
    pub fn fill(&mut self, start: usize, values: &[u32]) -> i32 {
        answer(|| match &mut self.0 {
            AnyWorld::Terrain(terrain) => fill(terrain, start, values),
            AnyWorld::Blocks(terrain) => fill(terrain, start, values),
            _ => Ok(0),
        })
    }
}

fn build<const D: usize>(
    mut builder: TerrainBuilder<D>,
    lattice: &Lattice,
    mut tiles: &[f64],
    mut shapes: &[f64],
) -> Result<Terrain<D>, TerrainError> {
    while let Some((value, shapes)) = take_tile(&mut tiles) {
        builder = builder.tile(value, shapes);
    }
    builder
        .tile_size(point(&lattice.tile_size))
        .offset(point(&lattice.offset))
        .first_cell(cell(&lattice.first_cell))
        .outside(lattice.outside)
        .shapes(take_shapes(&mut shapes))
        .build()
}

fn view<const D: usize>(
    lattice: &Lattice,
    mut tiles: &[f64],
) -> Result<TerrainView<JsValues, D>, TerrainError> {
    let tiles = std::iter::from_fn(|| take_tile(&mut tiles));
    Ok(TileSet::new(point(&lattice.tile_size), point(&lattice.offset), tiles)?.over_any(JsValues))
}

fn fill<const D: usize>(
    terrain: &mut Terrain<D>,
    start: usize,
    values: &[u32],
) -> Result<i32, Error> {
    let Some((size, first)) = terrain.size().zip(terrain.first_cell()) else { return Ok(0) };
    for (mut index, &value) in (start..).zip(values).filter(|(_, value)| **value != 0) {
        let cell = from_fn(|axis| {
            let along = index % size[axis];
            index /= size[axis];
            first[axis] + along as i32
        });
        terrain.set_value(cell, value)?;
    }
    Ok(0)
}

fn take_tile<const D: usize>(numbers: &mut &[f64]) -> Option<(u32, Vec<Shape<D>>)> {
    Some((*numbers.split_off_first()? as u32, take_shapes(numbers)))
}

/// A list is its length and then each shape: its kind (0 for a line, 1 for a polygon, 2 for a box), its
/// `one_way` face or -1, its layers, its number of vertices, and those vertices.
fn take_shapes<const D: usize>(numbers: &mut &[f64]) -> Vec<Shape<D>> {
    let mut take = |count: usize| numbers.split_off(..count).unwrap_or_default();
    let length = take(1)[0] as usize;
    let mut shapes = Vec::with_capacity(length);
    while shapes.len() < length
        && let &[kind, one_way, layers, count] = take(4)
    {
        let vertices: &[[f64; D]] = take(D * count as usize).as_chunks().0;
        let corner = |index: usize| vertices.get(index).copied().unwrap_or([0.0; D]);
        let mut shape = Shape::boxed(corner(0), corner(1)).layers(layers as u32);
        if kind != 2.0 {
            (shape.vertices, shape.closed) = (vertices.to_vec(), kind == 1.0);
        }
        shape.one_way = FACES.get(one_way as i32 as usize).copied();
        shapes.push(shape);
    }
    shapes
}
