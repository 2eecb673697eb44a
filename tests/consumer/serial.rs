//! The `serde` feature.

use std::fmt::Debug;

use gridsweep::terrain::Shape;
use gridsweep::{
    Body, Filter, Grid, MoveOptions, Outside, Queries, Terrain, cells_along, intersect_segments,
    read_level,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    let stored = to_value(&value).unwrap();
    assert_eq!(from_value::<T>(stored.clone()).unwrap(), value);
    stored
}

fn room() -> Grid<2> {
    let builder =
        Grid::builder([3, 2]).tile_size([0.1, 16.0]).first_cell([-1, 0]).outside(Outside::Solid);
    builder.cells([false, false, true, true, false, false]).build().unwrap()
}

#[test]
fn a_grid_is_stored_as_the_options_of_the_npm_package() {
    let wanted = json!({
        "size": [3, 2], "tile_size": [0.1, 16.0], "offset": [0.0, 0.0], "first_cell": [-1, 0],
        "outside": "solid", "cells": [0, 0, 1, 1, 0, 0],
    });
    assert_eq!(round_trip(room()), wanted);
    round_trip(Grid::builder([2, 2]).offset([0.5, -3.0]).build().unwrap());

    let mut without_offset = wanted;
    without_offset.as_object_mut().unwrap().remove("offset");
    assert_eq!(from_value::<Grid<2>>(without_offset).unwrap(), room());
    round_trip(
        Grid::builder([9, 8, 7]).cells((0..504).map(|index| index % 11 == 3)).build().unwrap(),
    );
}

#[test]
fn a_stored_grid_is_checked() {
    for (key, value) in [("size", json!([3])), ("tile_size", json!([0, 1])), ("cells", json!([1]))]
    {
        let mut stored = to_value(room()).unwrap();
        stored[key] = value;
        let message = from_value::<Grid<2>>(stored).unwrap_err().to_string();
        assert!(message.contains(&format!("`{key}`")), "{message}");
    }
}

#[test]
fn results_and_options_come_back_whole() {
    let (grid, from, to) = (room(), [-0.1, 8.0], [0.3, 9.0]);
    let body = Body::boxed([0.0; 2], [0.05, 1.0]);
    assert_eq!(
        to_value(body).unwrap(),
        json!({ "box": { "min": [0.0, 0.0], "max": [0.05, 1.0] } })
    );
    assert_eq!(round_trip(grid.sweep_point(from, to).unwrap())["hit"]["face"], "-x");
    round_trip(grid.trace_point(from, to).unwrap());
    round_trip(grid.cast_ray(from, to, 99.0).unwrap());
    round_trip(grid.move_body(body, from, to, MoveOptions::default()).unwrap());
    round_trip(grid.overlaps(body, to).unwrap());
    round_trip(cells_along(from, to, [1.0; 2]).unwrap().collect::<Vec<_>>());
    round_trip(intersect_segments([0.0; 2], [4.0; 2], [0.0, 2.0], [2.0, 0.0]).unwrap());
    round_trip(read_level(b"0,1\n1,1\n").unwrap());
    round_trip(MoveOptions::default().recover(0.5));
    assert_eq!(
        from_value::<MoveOptions>(json!({ "skin": 0.5 })).unwrap(),
        MoveOptions::default().skin(0.5)
    );
}

#[test]
fn a_terrain_has_results_and_options_that_come_back_whole() {
    let ramp = Shape::polygon([[0.0, 4.0], [8.0, 0.0], [8.0, 4.0]]);
    let terrain = Terrain::builder([9, 5]).shapes([ramp]).build().unwrap();
    let (body, from, to) = (Body::boxed([0.0; 2], [1.0; 2]), [1.0, 0.5], [7.0, 3.0]);
    let options = MoveOptions::default().max_slope(30.0).snap(0.0).velocity([6.0, 2.5]);
    assert_eq!(round_trip(terrain.sweep_point(from, to).unwrap())["hit"]["shape"], 0);
    assert_eq!(round_trip(terrain.trace_point(from, to).unwrap())["edges"][0]["owner"]["shape"], 0);
    let moved = round_trip(terrain.move_body(body, from, to, options).unwrap());
    assert_eq!(moved["contacts"][0]["surface"], "floor");
    assert_eq!(moved["velocity"], json!([6.0, 0.0]));
    round_trip(terrain.overlaps(body, to).unwrap());
    round_trip(Filter::default().mask(6).drop(true));
    assert_eq!(round_trip(options.top_down())["recover"], Value::Null);
}
