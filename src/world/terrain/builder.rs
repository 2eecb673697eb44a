//! Checks a terrain's options and puts it together.

use std::fmt;

use super::blocks::{Block, FineLines};
use super::store::{Budget, FreeShapes, Kind, Outline, Tiles, Values};
use super::{Shape, ShapeFault, Terrain};
use crate::domain::{LARGEST, checked};
use crate::vector::resized;
use crate::{Error, Grid, Outside};

/// Free shapes and the shapes of tile values count together, each once.
const MOST_SHAPES: usize = 1 << 20;
const MOST_VERTICES: usize = 1 << 23;

/// Why a terrain was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The grid of tiles is not valid.
    #[error(transparent)]
    Grid(#[from] Error),
    /// A shape is not valid.
    #[error("`{}[{index}]` {fault}", ListName(*value))]
    #[non_exhaustive]
    Shape {
        /// The tile value that the shape belongs to, or `None` for a free shape.
        value: Option<u32>,
        /// The shape's place in its list.
        index: usize,
        /// What is wrong with it.
        fault: ShapeFault,
    },
    /// There are more than 2²⁰ shapes or 2²³ vertices.
    #[error("`tiles` and `shapes` may have at most 2^20 shapes and 2^23 vertices in all")]
    TooManyShapes,
    /// The value 0 was given shapes.
    #[error("`tiles` cannot give shapes to 0, which is always empty")]
    ShapesForZero,
    /// There are cells or a solid outside, but no size.
    #[error("`cells` and a solid `outside` need a `size`")]
    NoSize,
    /// A 3D terrain was given free shapes.
    #[error("`shapes` are only for 2D: in 3D, give boxes to the values in `tiles`")]
    FreeShapesIn3D,
}

struct ListName(Option<u32>);

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => write!(f, "tiles[{value}]"),
            None => f.write_str("shapes"),
        }
    }
}

/// The options of a [`Terrain`], from [`Terrain::builder`] or [`Terrain::without_tiles`].
#[derive(Clone, Debug)]
#[must_use]
pub struct TerrainBuilder<const D: usize = 2> {
    size: Option<[usize; D]>,
    tile_size: [f64; D],
    offset: [f64; D],
    first_cell: [i32; D],
    outside: Outside,
    /// The values, and how many were given.
    cells: Option<(Values, usize)>,
    /// Sorted by value.
    tiles: Vec<(u32, Vec<Shape<D>>)>,
    shapes: Vec<Shape<D>>,
}

impl<const D: usize> TerrainBuilder<D> {
    pub(super) fn new(size: Option<[usize; D]>) -> Self {
        let (tile_size, first_cell, outside) = ([1.0; D], [0; D], Outside::Empty);
        let (offset, tiles, shapes) = ([0.0; D], Vec::new(), Vec::new());
        Self { size, tile_size, offset, first_cell, outside, cells: None, tiles, shapes }
    }

    /// The size of one cell on each axis, from 1e-6 to 1e6.
    pub fn tile_size(self, tile_size: [f64; D]) -> Self {
        Self { tile_size, ..self }
    }

    /// Where grid line 0 lies, and what free shapes count from. It is zero by default.
    pub fn offset(self, offset: [f64; D]) -> Self {
        Self { offset, ..self }
    }

    /// The index of the lowest cell, which may be negative.
    pub fn first_cell(self, first_cell: [i32; D]) -> Self {
        Self { first_cell, ..self }
    }

    /// What every cell beyond the grid is.
    pub fn outside(self, outside: Outside) -> Self {
        Self { outside, ..self }
    }

    /// Each cell's value, x fastest. 0 is empty, and a value without shapes is a full tile.
    pub fn cells(self, cells: impl IntoIterator<Item = u32>) -> Self {
        let wanted = self.size.and_then(|size| Grid::builder(size).cell_count().ok()).unwrap_or(0);
        let (mut values, mut given) = (Values::zeros(wanted), 0);
        for value in cells.into_iter().take(wanted + 1) {
            if given < wanted && value != 0 {
                values.set(given, value);
            }
            given += 1;
        }
        Self { cells: Some((values, given)), ..self }
    }

    /// Gives a value its shapes, in tile units: `[0, 0]` and `[1, 1]` are the cell's corners. With
    /// no shapes the value is empty.
    pub fn tile(mut self, value: u32, shapes: impl IntoIterator<Item = Shape<D>>) -> Self {
        let shapes = shapes.into_iter().collect();
        match self.tiles.binary_search_by_key(&value, |(value, _)| *value) {
            Ok(index) => self.tiles[index].1 = shapes,
            Err(index) => self.tiles.insert(index, (value, shapes)),
        }
        self
    }

    /// Adds free shapes to a 2D terrain, in world units from the offset. They are numbered from 0 in the order given.
    pub fn shapes(mut self, shapes: impl IntoIterator<Item = Shape<D>>) -> Self {
        self.shapes.extend(shapes);
        self
    }

    /// Makes the terrain.
    ///
    /// # Errors
    ///
    /// Those of [`GridBuilder::build`](crate::GridBuilder::build), a shape that is not valid, or
    /// too many shapes.
    pub fn build(self) -> Result<Terrain<D>, TerrainError> {
        let all = || self.tiles.iter().flat_map(|(_, shapes)| shapes).chain(&self.shapes);
        let vertices: usize = all().map(|shape| shape.vertices.len()).sum();
        if all().count() > MOST_SHAPES || vertices > MOST_VERTICES {
            return Err(TerrainError::TooManyShapes);
        }
        let has_one_way_shapes = all().any(|shape| shape.one_way.is_some());
        let mut budget = Budget::default();
        let mut kinds = Vec::with_capacity(self.tiles.len());
        for (value, shapes) in self.tiles {
            if value == 0 && !shapes.is_empty() {
                return Err(TerrainError::ShapesForZero);
            }
            kinds.push(match D {
                2 => Kind::new(value, outlines(Some(value), shapes, &mut budget)?),
                _ => Kind::of_blocks(value, each_checked(Some(value), shapes, Block::new)?),
            });
        }
        if D == 3 && !self.shapes.is_empty() {
            return Err(TerrainError::FreeShapesIn3D);
        }
        let fine = FineLines::new(&mut kinds.iter().flat_map(|kind| &kind.blocks));
        let offset = checked("offset", self.offset, &[LARGEST; D])?;
        let free = if D == 2 { outlines(None, self.shapes, &mut budget)? } else { Vec::new() };
        let free = FreeShapes::new(free, resized(offset));

        let Some(size) = self.size else {
            if self.cells.is_some() || self.outside == Outside::Solid {
                return Err(TerrainError::NoSize);
            }
            return Ok(Terrain {
                tiles: None,
                free,
                fine,
                offset,
                limit: [LARGEST; D],
                has_one_way_shapes,
            });
        };
        let layout = Grid::builder(size).tile_size(self.tile_size).first_cell(self.first_cell);
        let count = layout.cell_count()?;
        let (values, given) = self.cells.unzip();
        if given.is_some_and(|given| given != count) {
            return Err(Error::CellCount(count).into());
        }
        let tiles = Tiles::new(layout.offset(offset).outside(self.outside), values, kinds)?;
        Ok(Terrain {
            limit: tiles.full.limit,
            tiles: Some(tiles),
            free,
            fine,
            offset,
            has_one_way_shapes,
        })
    }
}

fn outlines<const D: usize>(
    value: Option<u32>,
    shapes: Vec<Shape<D>>,
    budget: &mut Budget,
) -> Result<Vec<Outline>, TerrainError> {
    each_checked(value, shapes, |shape| Outline::new(shape, value.is_some(), budget))
}

/// Converts the shapes of a value, or the free ones, and names the first that is not valid.
fn each_checked<const D: usize, T>(
    value: Option<u32>,
    shapes: Vec<Shape<D>>,
    mut check: impl FnMut(&Shape<D>) -> Result<T, ShapeFault>,
) -> Result<Vec<T>, TerrainError> {
    let mut checked = Vec::with_capacity(shapes.len());
    for (index, shape) in shapes.into_iter().enumerate() {
        checked.push(check(&shape).map_err(|fault| TerrainError::Shape { value, index, fault })?);
    }
    Ok(checked)
}

impl Shape {
    /// Whether a terrain would accept this as a free shape.
    ///
    /// # Errors
    ///
    /// What is wrong with the shape.
    pub fn check(&self) -> Result<(), ShapeFault> {
        Outline::new(self, false, &mut Budget::default()).map(drop)
    }

    /// Whether a terrain would accept this as a tile's shape, which must also stay near its cell.
    ///
    /// # Errors
    ///
    /// What is wrong with the shape.
    pub fn check_in_tile(&self) -> Result<(), ShapeFault> {
        Outline::new(self, true, &mut Budget::default()).map(drop)
    }
}
