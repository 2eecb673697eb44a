//! A 2D level as games have them: tiles with slopes and platforms, and shapes that stand free.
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

use std::fmt;

pub use builder::{TerrainBuilder, TerrainError};
pub use shape::{Shape, ShapeFault};
pub use trace::{EdgeTest, Outcome};

use crate::{Error, Outside};
use geometry::Rect;
use store::{FreeShapes, Tiles};

/// Tiles whose values have shapes, and free polygons and lines. It has all the
/// [`Queries`](crate::Queries). See [the module](self).
#[derive(Clone)]
pub struct Terrain {
    tiles: Option<Tiles>,
    free: FreeShapes,
    offset: [f64; 2],
    /// The largest magnitude that a query's coordinates may have.
    limit: [f64; 2],
    has_one_way_shapes: bool,
}

impl Terrain {
    /// Starts a terrain of `size` cells: empty, with tiles of size 1 and its first cell at zero.
    pub fn builder(size: [usize; 2]) -> TerrainBuilder {
        TerrainBuilder::new(Some(size))
    }

    /// Starts a terrain that has only free shapes.
    pub fn without_tiles() -> TerrainBuilder {
        TerrainBuilder::new(None)
    }

    /// The number of cells on each axis, if there are tiles.
    pub fn size(&self) -> Option<[usize; 2]> {
        self.tiles.as_ref().map(|tiles| tiles.full.size())
    }

    /// The size of one cell, if there are tiles.
    #[inline]
    pub fn tile_size(&self) -> Option<[f64; 2]> {
        self.tiles.as_ref().map(|tiles| tiles.full.tile_size())
    }

    /// Where grid line 0 lies, and what free shapes count from.
    pub fn offset(&self) -> [f64; 2] {
        self.offset
    }

    /// The index of the lowest cell, if there are tiles.
    pub fn first_cell(&self) -> Option<[i32; 2]> {
        self.tiles.as_ref().map(|tiles| tiles.full.first_cell())
    }

    /// What every cell beyond the grid is.
    pub fn outside(&self) -> Outside {
        self.tiles.as_ref().map_or(Outside::Empty, |tiles| tiles.full.outside())
    }

    /// A cell's value, which is 0 beyond the grid.
    #[inline]
    pub fn value_at(&self, cell: [i32; 2]) -> u32 {
        self.tiles.as_ref().map_or(0, |tiles| tiles.value(cell.map(i64::from)))
    }

    /// Changes a cell's value.
    ///
    /// # Errors
    ///
    /// The cell is beyond the grid.
    pub fn set_value(&mut self, cell: [i32; 2], value: u32) -> Result<(), Error> {
        self.tiles.as_mut().ok_or(Error::CellOutsideGrid)?.set_value(cell.map(i64::from), value)
    }

    /// A box that holds every shape.
    fn bounds(&self) -> Rect {
        self.tiles.as_ref().map_or(Rect::EMPTY, Tiles::bounds).union(&self.free.bounds())
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("grid", &self.tiles.as_ref().map(|tiles| &tiles.full))
            .field("free_shapes", &self.free.count())
            .finish_non_exhaustive()
    }
}
