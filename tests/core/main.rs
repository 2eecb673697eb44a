//! The core's tests, in one program because each program takes long to link.

// Axes index several parallel arrays at once.
#![allow(clippy::needless_range_loop)]

#[path = "../common/mod.rs"]
mod common;

mod bodies;
mod grids;
mod memory;
mod moves;
mod pinned;
#[cfg(feature = "internals")]
mod predicate;
mod refusals;
mod rules;
mod sealed_rooms;
mod segments;
#[cfg(feature = "internals")]
mod short_moves;
mod skipping;
mod stepping;
mod sweeps;
