//! A level as games have them: in 2D, tiles with slopes and platforms, and shapes that stand free. In
//! 3D, tiles made of boxes, such as slabs and stairs.
//!
//! ```
//! use gridsweep::terrain::Shape;
//! use gridsweep::{Body, MoveOptions, Queries, Terrain};
//!
//! const SLOPE: u32 = 2;
//! #[rustfmt::skip]
//! let cells = [
//!     0, 0, SLOPE, 1,
//!     1, 1, 1,     1,
//! ];
//! let hill = Terrain::builder([4, 2])
//!     .cells(cells)
//!     .tile(SLOPE, [Shape::polygon([[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])])
//!     .build()?;
//!
//! let player = Body::Box { min: [-0.25, -1.0], max: [0.25, 0.0] };
//! let moved = hill.move_body(player, [1.0, 1.0], [2.25, 1.1], MoveOptions::default())?;
//! assert_eq!((moved.position, moved.grounded), ([2.25, 0.5], true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// To read the code, go from the bottom up:
//
//   geometry/   exact predicates, times, and spots beside a point
//   store/      which shapes are near a path
//   scene.rs    those shapes as edges
//   sweep/      the first contact of a point or a box, and a safe position there
//   source.rs   the questions that every world answers
//   fast/       the commonest sweeps and moves, sooner
//   blocks/     all of that for boxes in 3D
//   view.rs     either of them over the caller's cells

mod asked;
pub(crate) mod blocks;
mod builder;
mod fast;
mod full_tiles;
pub(crate) mod geometry;
#[cfg(feature = "internals")]
pub(crate) mod inspect;
mod ledge;
mod obstacles;
mod overlaps;
mod push_out;
mod scene;
mod shape;
mod source;
mod store;
pub(crate) mod sweep;
mod trace;
mod view;

use std::fmt;

pub use builder::{TerrainBuilder, TerrainError};
pub use shape::{Shape, ShapeFault};
pub use trace::{EdgeTest, Outcome};
#[cfg(feature = "internals")]
pub use view::CellValues;
pub use view::{TerrainView, TileSet};

use crate::{Error, Outside};
use blocks::FineLines;
use geometry::Rect;
use store::{FreeShapes, Tiles};

/// Tiles whose values have shapes, and in 2D free polygons and lines. It has all the
/// [`Queries`](crate::Queries). See [the module](self).
#[derive(Clone)]
pub struct Terrain<const D: usize = 2> {
    tiles: Option<Tiles<D>>,
    /// Only 2D has any.
    free: FreeShapes,
    /// Only 3D uses these.
    fine: FineLines,
    offset: [f64; D],
    /// The largest magnitude that a query's coordinates may have.
    limit: [f64; D],
    has_one_way_shapes: bool,
}

impl<const D: usize> Terrain<D> {
    /// Starts a terrain of `size` cells: empty, with tiles of size 1 and its first cell at zero.
    pub fn builder(size: [usize; D]) -> TerrainBuilder<D> {
        TerrainBuilder::new(Some(size))
    }

    /// The number of cells on each axis, if there are tiles.
    pub fn size(&self) -> Option<[usize; D]> {
        self.tiles.as_ref().map(|tiles| tiles.full.size())
    }

    /// The size of one cell, if there are tiles.
    #[inline]
    pub fn tile_size(&self) -> Option<[f64; D]> {
        self.tiles.as_ref().map(|tiles| tiles.full.tile_size())
    }

    /// Where grid line 0 lies, and what free shapes count from.
    pub fn offset(&self) -> [f64; D] {
        self.offset
    }

    /// The index of the lowest cell, if there are tiles.
    pub fn first_cell(&self) -> Option<[i32; D]> {
        self.tiles.as_ref().map(|tiles| tiles.full.first_cell())
    }

    /// What every cell beyond the grid is.
    pub fn outside(&self) -> Outside {
        self.tiles.as_ref().map_or(Outside::Empty, |tiles| tiles.full.outside())
    }

    /// A cell's value, which is 0 beyond the grid.
    #[inline]
    pub fn value_at(&self, cell: [i32; D]) -> u32 {
        self.tiles.as_ref().map_or(0, |tiles| tiles.value(cell.map(i64::from)))
    }

    /// Changes a cell's value.
    ///
    /// # Errors
    ///
    /// The cell is beyond the grid.
    pub fn set_value(&mut self, cell: [i32; D], value: u32) -> Result<(), Error> {
        self.tiles.as_mut().ok_or(Error::CellOutsideGrid)?.set_value(cell.map(i64::from), value)
    }
}

impl Terrain {
    /// Starts a terrain that has only free shapes.
    pub fn without_tiles() -> TerrainBuilder {
        TerrainBuilder::new(None)
    }

    /// A box that holds every shape.
    fn bounds(&self) -> Rect {
        self.tiles.as_ref().map_or(Rect::EMPTY, Tiles::bounds).union(&self.free.bounds())
    }
}

impl<const D: usize> fmt::Debug for Terrain<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("grid", &self.tiles.as_ref().map(|tiles| &tiles.full))
            .field("free_shapes", &self.free.count())
            .finish_non_exhaustive()
    }
}
