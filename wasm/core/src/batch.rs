//! Many sweeps in one call.

use gridsweep::internals::bindings::{check_points, sweep_point_then};
use gridsweep::{Error, Queries, Sweep};
use js_sys::{Float64Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::exchange::{number_of, write};
use crate::layout::Output;
use crate::world::{WorldHandle, with_world};

/// Sweeps are copied in and out this many at a time, so the work stays in cache and the module's
/// memory does not grow with the batch.
const PIECE: usize = 2048;
/// The `face` of a slanted normal.
const SLANTED: u8 = 255;

#[wasm_bindgen]
extern "C" {
    /// The arrays to fill, whose lengths have been checked. Only a terrain's have `normal`, `value` and
    /// `shape`, and only a space's have `item`.
    pub type Sweeps;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &Sweeps) -> Uint8Array;
    #[wasm_bindgen(method, getter)]
    fn t(this: &Sweeps) -> Float64Array;
    #[wasm_bindgen(method, getter)]
    fn position(this: &Sweeps) -> Float64Array;
    #[wasm_bindgen(method, getter)]
    fn cell(this: &Sweeps) -> Int32Array;
    #[wasm_bindgen(method, getter)]
    fn face(this: &Sweeps) -> Uint8Array;
    #[wasm_bindgen(method, getter)]
    fn normal(this: &Sweeps) -> Option<Float64Array>;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Sweeps) -> Uint32Array;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &Sweeps) -> Int32Array;
    #[wasm_bindgen(method, getter)]
    fn item(this: &Sweeps) -> Option<Float64Array>;
}

/// A point outside the domain refuses the batch before anything is written.
#[wasm_bindgen]
pub fn sweep_points(
    world: &WorldHandle,
    has_options: bool,
    from: &Float64Array,
    to: &Float64Array,
    results: &Sweeps,
) -> i32 {
    with_world!(inlined world, has_options, |world| {
        let refused = |(index, error): (usize, Error)| {
            write(Output::Refused, [index as u32]);
            error
        };
        run(world, [from, to], results).map(|()| 0).map_err(refused)
    })
}

fn run<const D: usize>(
    world: &impl Queries<D>,
    [from, to]: [&Float64Array; 2],
    results: &Sweeps,
) -> Result<(), (usize, Error)> {
    let (count, normals, items) = (from.length() as usize / D, results.normal(), results.item());
    let pieces = || (0..count).step_by(PIECE).map(|start| (start, PIECE.min(count - start)));
    let span =
        |start: usize, n: usize, width| ((start * width) as u32, ((start + n) * width) as u32);
    let load = |array: &Float64Array, start, points: &mut [[f64; D]]| {
        let (begin, end) = span(start, points.len(), D);
        array.subarray(begin, end).copy_to(points.as_flattened_mut());
    };
    let mut piece = Piece::new(count.min(PIECE), normals.is_some() || items.is_some());

    for (start, n) in pieces() {
        for (name, array, points) in
            [("from", from, &mut piece.starts), ("to", to, &mut piece.ends)]
        {
            load(array, start, &mut points[..n]);
            check_points(world, name, &points[..n])
                .map_err(|(index, error)| (start + index, error))?;
        }
    }
    for (start, n) in pieces() {
        if count > PIECE {
            load(from, start, &mut piece.starts[..n]);
            load(to, start, &mut piece.ends[..n]);
        }
        piece.sweep(world, n).map_err(|(index, error)| (start + index, error))?;
        let ((begin, end), (first, last)) = (span(start, n, 1), span(start, n, D));
        results.kind().subarray(begin, end).copy_from(&piece.kinds[..n]);
        results.t().subarray(begin, end).copy_from(&piece.times[..n]);
        results.face().subarray(begin, end).copy_from(&piece.faces[..n]);
        results.position().subarray(first, last).copy_from(piece.ends[..n].as_flattened());
        results.cell().subarray(first, last).copy_from(piece.cells[..n].as_flattened());
        if let Some(items) = &items {
            items.subarray(begin, end).copy_from(&piece.items[..n]);
        }
        if let Some(normals) = &normals {
            normals.subarray(first, last).copy_from(piece.normals[..n].as_flattened());
            results.value().subarray(begin, end).copy_from(&piece.values[..n]);
            results.shape().subarray(begin, end).copy_from(&piece.shapes[..n]);
        }
    }
    Ok(())
}

struct Piece<const D: usize> {
    starts: Vec<[f64; D]>,
    /// Each is replaced with the position reached.
    ends: Vec<[f64; D]>,
    kinds: Vec<u8>,
    faces: Vec<u8>,
    times: Vec<f64>,
    cells: Vec<[i32; D]>,
    /// These are empty but for a terrain or a space.
    normals: Vec<[f64; D]>,
    values: Vec<u32>,
    shapes: Vec<i32>,
    items: Vec<f64>,
}

impl<const D: usize> Piece<D> {
    fn new(room: usize, has_shapes: bool) -> Self {
        let extra = if has_shapes { room } else { 0 };
        Self {
            starts: vec![[0.0; D]; room],
            ends: vec![[0.0; D]; room],
            kinds: vec![0; room],
            faces: vec![0; room],
            times: vec![0.0; room],
            cells: vec![[0; D]; room],
            normals: vec![[0.0; D]; extra],
            values: vec![0; extra],
            shapes: vec![0; extra],
            items: vec![0.0; extra],
        }
    }

    /// A function of its own, because engines optimise a function only between calls to it.
    #[inline(never)]
    fn sweep(&mut self, world: &impl Queries<D>, count: usize) -> Result<(), (usize, Error)> {
        for i in 0..count {
            let path = [self.starts[i], self.ends[i]];
            sweep_point_then(
                world,
                path,
                #[inline(always)]
                |sweep| self.keep(i, &sweep),
            )
            .map_err(|error| (i, error))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn keep(&mut self, i: usize, sweep: &Sweep<D>) {
        self.ends[i] = sweep.position();
        (self.kinds[i], self.times[i], self.cells[i], self.faces[i]) = match *sweep {
            Sweep::Hit { t, cell, face, .. } => (1, t, cell, face as u8),
            Sweep::Inside { cell, .. } => (2, 0.0, cell, 0),
            _ => (0, 1.0, [0; D], 0),
        };
        if i < self.values.len() {
            let index = |shape: Option<u32>| shape.map_or(-1, |index| index as i32);
            (self.normals[i], self.values[i], self.shapes[i]) = match *sweep {
                Sweep::Hit { normal, value, shape, .. } => (normal, value, index(shape)),
                Sweep::Inside { value, shape, .. } => ([0.0; D], value, index(shape)),
                _ => ([0.0; D], 0, -1),
            };
            self.items[i] = match *sweep {
                Sweep::Hit { item, .. } | Sweep::Inside { item, .. } => number_of(item),
                _ => 0.0,
            };
            if !self.normals[i].contains(&0.0) {
                self.faces[i] = SLANTED;
            }
        }
    }
}
