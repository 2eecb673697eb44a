//! The judge of a game's log.

mod grids;
mod plays;
mod support;
mod terrains;
