//! The core's tests, in one program because each program takes long to link.

// Axes index several parallel arrays at once.
#![allow(clippy::needless_range_loop)]

#[path = "../common/mod.rs"]
mod common;

mod bodies;
// Only debug builds count how often a fast path is taken.
#[cfg(all(feature = "internals", debug_assertions))]
mod fast;
mod grids;
mod memory;
mod moves;
mod pinned;
#[cfg(feature = "internals")]
mod predicate;
mod pushing;
mod rays;
mod refusals;
mod rules;
mod sealed_rooms;
mod segments;
#[cfg(feature = "internals")]
mod step_routes;
mod stepping;
mod sweeps;
mod views;
