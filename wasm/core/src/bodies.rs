//! Body queries. The body is read from the buffer: `point_count` offsets of `D` numbers, or, when
//! the count is -1, a box's `min` and `max`.

use gridsweep::{Body, Error, Face, Grid, MoveOptions, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, contact_fields, first, padded, write_sweep};
use crate::grid::{GridHandle, with_grid};

const FACES: [Face; 6] = [Face::NegX, Face::PosX, Face::NegY, Face::PosY, Face::NegZ, Face::PosZ];

fn read_body<const D: usize>(buffer: &[f64], point_count: i32) -> Result<Body<'_, D>, Error> {
    let offsets = buffer.as_chunks().0;
    match usize::try_from(point_count) {
        Ok(count) => offsets.get(..count).map(Body::Points).ok_or(Error::PointCount),
        Err(_) => Ok(Body::Box { min: offsets[0], max: offsets[1] }),
    }
}

#[wasm_bindgen]
pub fn sweep_body(
    grid: &GridHandle,
    point_count: i32,
    from_x: f64,
    from_y: f64,
    from_z: f64,
    to_x: f64,
    to_y: f64,
    to_z: f64,
) -> i32 {
    let (from, to) = ([from_x, from_y, from_z], [to_x, to_y, to_z]);
    answer(|buffer| {
        Ok(with_grid!(&grid.0, |grid| {
            let body = read_body(buffer, point_count)?;
            let sweep = gridsweep::sweep_body(grid, body, first(from), first(to))?;
            write_sweep(buffer, &sweep)
        }))
    })
}

/// `up` is a face index, or -1 for the default. Returns the number of legs, and writes the position
/// (3), blocked (3), grounded and inside; then for each leg its contact (4), kind, `t`, and its
/// start, target, reached position and end (3 each).
#[wasm_bindgen]
pub fn move_body(
    grid: &GridHandle,
    point_count: i32,
    from_x: f64,
    from_y: f64,
    from_z: f64,
    to_x: f64,
    to_y: f64,
    to_z: f64,
    up: i32,
    skin: f64,
    step_height: f64,
) -> i32 {
    let ends = [[from_x, from_y, from_z], [to_x, to_y, to_z]];
    let mut options = MoveOptions::default().skin(skin).step_height(step_height);
    options.up = FACES.get(up as usize).copied();
    answer(|buffer| with_grid!(&grid.0, |grid| run_move(grid, buffer, point_count, ends, options)))
}

fn run_move<const D: usize>(
    grid: &Grid<D>,
    buffer: &mut [f64],
    point_count: i32,
    [from, to]: [[f64; 3]; 2],
    options: MoveOptions,
) -> Result<i32, Error> {
    let body = read_body(buffer, point_count)?;
    let (moved, legs) = internals::trace_move(grid, body, first(from), first(to), options)?;
    buffer[..3].copy_from_slice(&padded(moved.position));
    buffer[3..6].copy_from_slice(&padded(moved.blocked.map(u8::from)));
    buffer[6..8].copy_from_slice(&[moved.grounded, moved.inside].map(|flag| u8::from(flag).into()));
    for (leg, out) in legs.iter().zip(buffer[8..].as_chunks_mut::<18>().0) {
        out[..4].copy_from_slice(&contact_fields(leg.contact));
        out[4..6].copy_from_slice(&[(leg.kind as u8).into(), leg.t]);
        let points = [padded(leg.from), padded(leg.target), padded(leg.reached), padded(leg.end)];
        out[6..].copy_from_slice(points.as_flattened());
    }
    Ok(legs.len() as i32)
}
