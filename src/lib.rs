//! Exact segment intersection and DDA tile collision, in 2D and 3D.
//!
//! Every decision (hit or miss, which cell, which face) is the one that unlimited precision gives
//! for the `f64` inputs as they are. Points are plain arrays, which convert to and from the
//! vectors of glam, nalgebra and mint.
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
//! - `levels`: `read_level`, for Tiled, LDtk, CSV and text levels.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Axes index several parallel arrays at once, which reads better than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod body;
mod domain;
mod error;
mod exact;
mod face;
mod grid;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "levels")]
mod level;
mod motion;
#[cfg(feature = "internals")]
mod plainly;
mod segment;
mod solids;
mod sweep;
mod tally;

pub use body::{Body, Contact, Move, MoveOptions, move_body, sweep_body};
pub use error::Error;
pub use face::Face;
pub use grid::{Grid, GridBuilder, Outside};
#[cfg(feature = "levels")]
pub use level::{Layer, Level, LevelError, read_level};
pub use segment::{Intersection, intersect_segments};
pub use sweep::{Step, Sweep, Trace, sweep_point, sweep_points, trace_point};

/// Runs the documents' examples as doc tests.
#[cfg(doctest)]
mod documents {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/api.md")]
    struct Api;
}
