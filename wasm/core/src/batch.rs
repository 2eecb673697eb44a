//! Many sweeps in one call.

use gridsweep::{Error, Grid, internals};
use js_sys::{Float64Array, Int32Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::exchange::{fields, range_error};
use crate::grid::{GridHandle, with_grid};

/// Sweeps are copied in and out this many at a time, so the work stays in cache and the module's
/// memory does not grow with the batch.
const PIECE: usize = 2048;

/// The arrays' lengths must agree. A refused batch writes nothing.
#[wasm_bindgen]
pub fn sweep_points(
    grid: &GridHandle,
    from: &Float64Array,
    to: &Float64Array,
    kind: &Uint8Array,
    t: &Float64Array,
    position: &Float64Array,
    cell: &Int32Array,
    face: &Uint8Array,
) -> Result<(), JsValue> {
    with_grid!(&grid.0, |grid| run(grid, [from, to], &Results { kind, t, position, cell, face }))
}

struct Results<'a> {
    kind: &'a Uint8Array,
    t: &'a Float64Array,
    position: &'a Float64Array,
    cell: &'a Int32Array,
    face: &'a Uint8Array,
}

fn run<const D: usize>(
    grid: &Grid<D>,
    [from, to]: [&Float64Array; 2],
    results: &Results,
) -> Result<(), JsValue> {
    let count = results.kind.length() as usize;
    let room = count.min(PIECE);
    let pieces = || (0..count).step_by(PIECE).map(|start| (start, PIECE.min(count - start)));
    let span =
        |start: usize, n: usize, width| ((start * width) as u32, ((start + n) * width) as u32);
    let load = |array: &Float64Array, start, points: &mut [[f64; D]]| {
        let (begin, end) = span(start, points.len(), D);
        array.subarray(begin, end).copy_to(points.as_flattened_mut());
    };
    let (mut starts, mut ends) = (vec![[0.0; D]; room], vec![[0.0; D]; room]);

    for (start, n) in pieces() {
        for (name, array, points) in [("from", from, &mut starts), ("to", to, &mut ends)] {
            load(array, start, &mut points[..n]);
            internals::bindings::check_points(grid, name, &points[..n]).map_err(
                |(index, error)| range_error(format!("{error} (point {})", start + index)),
            )?;
        }
    }

    let mut piece =
        Piece { kinds: [0; PIECE], faces: [0; PIECE], times: [0.0; PIECE], cells: [[0; D]; PIECE] };
    for (start, n) in pieces() {
        if count > PIECE {
            load(from, start, &mut starts[..n]);
            load(to, start, &mut ends[..n]);
        }
        sweep_piece(grid, &starts[..n], &mut ends[..n], &mut piece).map_err(range_error)?;
        let (begin, end) = span(start, n, 1);
        results.kind.subarray(begin, end).copy_from(&piece.kinds[..n]);
        results.t.subarray(begin, end).copy_from(&piece.times[..n]);
        results.face.subarray(begin, end).copy_from(&piece.faces[..n]);
        let (begin, end) = span(start, n, D);
        results.position.subarray(begin, end).copy_from(ends[..n].as_flattened());
        results.cell.subarray(begin, end).copy_from(piece.cells[..n].as_flattened());
    }
    Ok(())
}

struct Piece<const D: usize> {
    kinds: [u8; PIECE],
    faces: [u8; PIECE],
    times: [f64; PIECE],
    cells: [[i32; D]; PIECE],
}

/// Replaces each end with the position reached. A function of its own, because engines optimise a
/// function only between calls to it.
#[inline(never)]
fn sweep_piece<const D: usize>(
    grid: &Grid<D>,
    starts: &[[f64; D]],
    ends: &mut [[f64; D]],
    piece: &mut Piece<D>,
) -> Result<(), Error> {
    for ((i, start), end) in (0..PIECE).zip(starts).zip(ends) {
        internals::bindings::sweep_point_then(
            grid,
            *start,
            *end,
            #[inline(always)]
            |sweep| {
                (piece.kinds[i], piece.times[i], piece.cells[i], piece.faces[i]) = fields(&sweep);
                *end = sweep.position();
            },
        )?;
    }
    Ok(())
}
