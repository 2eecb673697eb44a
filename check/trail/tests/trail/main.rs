//! The judge of a game's log.

mod grids;
mod support;
mod terrains;
