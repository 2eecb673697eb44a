//! WebAssembly bindings for the queries. `js/` wraps them in the package's API.
//!
//! Coordinates come in and results go out through one reused buffer (see [`exchange`]). That is
//! cheaper than arguments, which the engine boxes, and many times cheaper than building JavaScript
//! objects from Rust. A 2D call ignores `z`.

#![allow(clippy::too_many_arguments)]

mod batch;
mod bodies;
#[cfg(feature = "whole")]
mod cells_along;
mod exchange;
mod explain;
mod grid;
mod overlaps;
mod paint;
mod segments;
mod sweeps;
#[cfg(feature = "whole")]
mod terrain;
mod view;
