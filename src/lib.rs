//! Exact segment intersection and DDA tile collision, in 2D and 3D.
//!
//! Every decision (hit or miss, which cell, which face) is the one that unlimited precision gives
//! for the `f64` inputs as they are.
//!
//! The functions take a [`Grid`] and plain arrays. The methods of [`Queries`] add rays and overlaps,
//! and also take your own world (a [`GridView`]) and the vectors of glam, nalgebra and mint.
//!
//! ```
//! use gridsweep::{Face, Grid, Sweep, sweep_point};
//!
//! let mut grid = Grid::builder([8, 4]).tile_size([16.0, 16.0]).build()?;
//! grid.set_solid([5, 1], true)?;
//!
//! let Sweep::Hit { position, cell, face, .. } = sweep_point(&grid, [8.0, 24.0], [9e6, 24.0])? else {
//!     panic!("no speed tunnels through a wall");
//! };
//! assert_eq!((position, cell, face), ([80.0, 24.0], [5, 1], Face::NegX));
//! # Ok::<(), gridsweep::Error>(())
//! ```
//!
//! # Domain
//!
//! NaN, infinities, magnitudes above 1e100 and, on a grid, coordinates more than 2³⁰ tiles from
//! zero give an [`Error`]. Non-zero magnitudes below 1e-100 are read as 0.
//!
//! # Features
//!
//! - `levels`: `read_level` and `read_terrain`, for Tiled, LDtk, CSV and text levels.
//! - `serde`: `Serialize` and `Deserialize` for grids, levels, options and results.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Axes index several parallel arrays at once, which reads better than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod body;
mod cells_along;
mod domain;
mod error;
mod exact;
#[cfg(feature = "internals")]
mod explain;
mod face;
mod grid;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
// Not a crate of its own: this one exports its readers, and so could not be its dependency.
#[cfg(feature = "levels")]
#[path = "../level/mod.rs"]
mod level;
mod motion;
#[cfg(feature = "internals")]
mod plainly;
mod queries;
mod segment;
#[cfg(feature = "serde")]
mod serial;
mod solids;
mod sweep;
mod tally;
pub mod terrain;
mod vector;

pub use body::{Body, Contact, Move, MoveOptions, Overlap, move_body, sweep_body};
pub use cells_along::{CellsAlong, Crossing, cells_along};
pub use error::Error;
pub use face::Face;
pub use grid::{Grid, GridBuilder, Outside};
#[cfg(feature = "levels")]
pub use level::{
    Layer, LayerReading, Level, LevelError, LevelObject, LevelTerrain, ReadOptions, Role,
    ValueReading, read_level, read_terrain,
};
pub use queries::{GridView, Queries, RayCast};
pub use segment::{Intersection, intersect_segments};
pub use sweep::{Step, Sweep, Trace, sweep_point, sweep_points, trace_point};
pub use terrain::Terrain;
pub use vector::{to_array, to_vector};

/// Runs the documents' examples as doc tests.
#[cfg(doctest)]
mod documents {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/api.md")]
    struct Api;
}
