//! WebAssembly bindings for the queries. `js/` wraps them in the package's API.
//!
//! Coordinates come in and results go out through one reused buffer, whose [`layout`] both sides
//! share. That is cheaper than arguments, which the engine boxes, and many times cheaper than building
//! JavaScript objects from Rust. What only the page asks for crosses as JSON.

#![allow(clippy::too_many_arguments)]

mod batch;
mod exchange;
mod explain;
mod layout;
mod memory;
mod paint;
mod queries;
mod space;
mod terrain;
mod view;
mod world;
