//! WebAssembly bindings for the queries. `js/` wraps them in the package's API.
//!
//! Scalars come in as arguments and results go out through one reused buffer (see [`exchange`]),
//! which is many times cheaper than building JavaScript objects from Rust. A 2D call ignores `z`.

#![allow(clippy::too_many_arguments)]

mod batch;
mod bodies;
mod exchange;
mod grid;
mod paint;
mod segments;
mod sweeps;
