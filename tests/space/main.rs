//! The tests of things that move. `cargo test --release --test space -- --ignored` adds the long runs.

#[path = "../common/random.rs"]
#[allow(dead_code, unused_imports, unused_macros)]
mod random;
#[path = "../common/rational.rs"]
#[allow(dead_code)]
mod rational;

mod crowds;
mod limits;
mod queries;
mod riding;
mod rules;
mod sensing;

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, Terrain};

/// Dice for each of `count` cases. `GRIDSWEEP_SEED` and `GRIDSWEEP_EFFORT` apply.
fn for_cases(count: u32, test: impl Fn(&mut random::Dice)) {
    use proptest::strategy::Strategy;
    random::for_all(count, proptest::num::u32::ANY.no_shrink(), |seed| {
        test(&mut random::Dice(seed))
    });
}

/// A box whose position is its lowest corner.
fn sized<const D: usize>(max: [f64; D]) -> Body<'static, D> {
    Body::Box { min: [0.0; D], max }
}

/// `#` is solid, `/` and `\` are slopes, `7` is a sloping ceiling, `-` is one-way, and `~` is water on layer 2.
fn drawn(rows: &[&str], tile: f64) -> Terrain {
    let cells = rows
        .iter()
        .flat_map(|row| row.chars())
        .map(|mark| if mark == '.' { 0 } else { mark as u32 });
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    Terrain::builder([rows[0].len(), rows.len()])
        .tile_size([tile; 2])
        .cells(cells)
        .tile('/' as u32, [Shape::polygon([square[1], square[2], square[3]])])
        .tile('\\' as u32, [Shape::polygon([square[0], square[2], square[3]])])
        .tile('7' as u32, [Shape::polygon([square[0], square[1], square[2]])])
        .tile('-' as u32, [Shape::line([square[0], square[1]]).one_way(Face::NegY)])
        .tile('~' as u32, [Shape::polygon(square).layers(2)])
        .build()
        .unwrap()
}

/// The ceiling is at y = 1, the floor at y = 6, and the walls at x = 1 and x = 15.
const HALL: &[&str] = &[
    "################",
    "#..............#",
    "#..............#",
    "#..............#",
    "#..............#",
    "#..............#",
    "################",
];
