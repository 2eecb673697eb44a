//! The level reader, compiled outside the crate. There it can name only the crate's public items,
//! so this test does not build once it reaches for anything else.

#![cfg(feature = "levels")]

use gridsweep::{Error, Face, Grid, terrain};

#[allow(dead_code, unused_imports)]
#[path = "../level/mod.rs"]
mod level;

#[test]
fn the_reader_needs_only_the_public_items_of_the_crate() {
    let grid = level::read_level(b"..#").unwrap().layers[0].to_grid().unwrap();
    assert_eq!([grid.is_solid([1, 0]), grid.is_solid([2, 0])], [false, true]);
}
