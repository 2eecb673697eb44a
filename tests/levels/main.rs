//! The level readers on fixtures, on files as people save them, and on random and damaged levels.

#![cfg(feature = "levels")]

mod formats;
#[cfg(feature = "internals")]
mod inspection;
mod limits;
mod meaning;
mod properties;
mod refusals;
mod saved_forms;
mod terrain;
#[cfg(feature = "voxels")]
mod voxels;
mod write;

use gridsweep::{Layer, read_level};

const CAVE_TMX: &str = include_str!("../fixtures/levels/cave.tmx");
const CAVE_TMJ: &str = include_str!("../fixtures/levels/cave.tmj");
const TOWER: &str = include_str!("../fixtures/levels/tower.ldtk");
const LEDGE_CSV: &str = include_str!("../fixtures/levels/ledge.csv");
const LEDGE_ART: &str = include_str!("../fixtures/levels/ledge.txt");
const FIXTURES: [&str; 5] = [CAVE_TMX, CAVE_TMJ, TOWER, LEDGE_CSV, LEDGE_ART];

#[track_caller]
fn layers(file: impl AsRef<[u8]>) -> Vec<Layer> {
    let file = file.as_ref();
    match read_level(file) {
        Ok(level) => level.layers,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(file)),
    }
}

/// The first layer's rows, divided by slashes, with `#` for solid and `.` for empty.
#[track_caller]
fn drawn(file: impl AsRef<[u8]>) -> String {
    let layer = &layers(file)[0];
    let row = |row: &[u32]| row.iter().map(|cell| if *cell == 0 { '.' } else { '#' }).collect();
    layer.cells.chunks(layer.size[0]).map(row).collect::<Vec<String>>().join("/")
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, mentions: &[&str]) {
    let Err(error) = read_level(file.as_ref()) else {
        panic!("accepted a file that should be refused with {mentions:?}");
    };
    let message = error.to_string();
    for mention in mentions {
        assert!(message.contains(mention), "{message:?} should mention {mention:?}");
    }
}
