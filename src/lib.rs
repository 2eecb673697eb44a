//! Exact segment intersection and DDA tile collision, in 2D and 3D.
//!
//! Every decision (hit or miss, which cell, which face) is the one that unlimited precision gives
//! for the `f64` inputs as they are.
//!
//! A [`Grid`], your own world (a [`GridView`]) and a [`Terrain`] with slopes all have the same
//! [`Queries`], which take arrays or the vectors of glam, nalgebra and mint. A [`Space`] adds
//! platforms, crates and coins to any of them.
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
//! - `serde`: `Serialize` and `Deserialize` for grids, levels, shapes, options and results.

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
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
// Not a crate of its own: this one exports its readers, and so could not be its dependency.
#[cfg(feature = "levels")]
#[path = "../level/mod.rs"]
mod level;
mod motion;
mod mover;
mod queries;
mod segment;
#[cfg(feature = "serde")]
mod serial;
mod tally;
mod vector;
mod world;

pub use body::Body;
pub use cells_along::{CellsAlong, Crossing, cells_along};
pub use error::Error;
pub use face::Face;
#[cfg(feature = "levels")]
pub use level::{
    Layer, LayerReading, Level, LevelError, LevelObject, LevelTerrain, ReadOptions, Role,
    ValueReading, read_level, read_terrain,
};
pub use mover::MoveOptions;
pub use queries::{
    Contact, Crossed, Filter, Move, Overlap, Queries, RayCast, Step, Surface, Sweep, Trace,
    move_body, sweep_body, sweep_point, sweep_points, trace_point,
};
pub use segment::{Intersection, intersect_segments};
pub use vector::{to_array, to_vector};
pub use world::grid::{Grid, GridBuilder, Outside};
pub use world::space::{Item, ItemId, ItemKind, ItemMove, Space};
pub use world::terrain::{self, Terrain};
pub use world::view::GridView;

/// Runs the documents' examples as doc tests.
#[cfg(doctest)]
mod documents {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/api.md")]
    struct Api;
}
