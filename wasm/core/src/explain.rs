//! The page's questions about why a query answered as it did. `js/internals.ts` types the answers.

use gridsweep::internals::page;
use gridsweep::{Error, Queries};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::exchange::*;
use crate::world::{AnyWorld, WorldHandle, cell, point, with_grid};

fn json(answer: Result<impl Serialize, Error>) -> Result<String, JsValue> {
    serde_json::to_string(&answer.map_err(range_error)?).map_err(range_error)
}

/// `trace_point` on a grid. It returns 3 if it gave up, and its steps are right all the same.
#[wasm_bindgen]
pub fn trace_within_budget(grid: &WorldHandle) -> i32 {
    answer(|| {
        with_grid!(&grid.0, |grid| {
            let (trace, has_finished) = page::trace_within_budget(grid, read_path())?;
            let kind = write_trace(&trace);
            Ok(if has_finished { kind } else { 3 })
        })
    })
}

/// The work of a point's sweep on a terrain, or `most` if it is that much or more.
#[wasm_bindgen]
pub fn sweep_work(terrain: &WorldHandle, most: i32) -> i32 {
    let AnyWorld::Terrain(terrain) = &terrain.0 else { return 0 };
    answer(|| page::sweep_work(terrain, read_path(), read_filter(true), most))
}

/// Writes what `move_body` does, and returns the legs, or `null` if it gave up.
#[wasm_bindgen]
pub fn trace_move(world: &WorldHandle, has_options: bool, point_count: i32) -> Result<String, JsValue> {
    fn traced<const D: usize>(world: &impl Queries<D>, has_options: bool, point_count: i32) -> Result<Option<page::TracedMove<D>>, Error> {
        let (mut points, world) = (Vec::new(), world.filtered(read_filter(has_options)));
        let traced = page::trace_move(&world, read_body(point_count, &mut points)?, read_path(), read_options(has_options))?;
        Ok(traced.inspect(|traced| _ = write_move(&traced.result)))
    }
    match &world.0 {
        AnyWorld::Terrain(terrain) => json(traced(terrain, has_options, point_count)),
        grid => with_grid!(grid, |grid| json(traced(grid, has_options, point_count))),
    }
}

#[wasm_bindgen]
pub fn cell_at(grid: &WorldHandle, at: &[f64]) -> Result<Vec<i32>, JsValue> {
    with_grid!(&grid.0, |grid| page::cell_at(grid, point(at)).map(Vec::from)).map_err(range_error)
}

#[wasm_bindgen]
pub fn next_crossing(grid: &WorldHandle, from: &[f64], to: &[f64], here: &[f64]) -> Result<String, JsValue> {
    with_grid!(&grid.0, |grid| json(page::next_crossing(grid, point(from), point(to), cell(here))))
}

/// `next` is empty if the sweep ends here.
#[wasm_bindgen]
pub fn step_reason(grid: &WorldHandle, from: &[f64], to: &[f64], here: &[f64], next: &[f64]) -> Result<String, JsValue> {
    with_grid!(&grid.0, |grid| {
        let next = (!next.is_empty()).then(|| cell(next));
        json(page::step_reason(grid, point(from), point(to), cell(here), next))
    })
}

#[wasm_bindgen]
pub fn step_as_written(grid: &WorldHandle, from: &[f64], to: &[f64], here: &[f64]) -> Result<String, JsValue> {
    with_grid!(&grid.0, |grid| json(page::step_as_written(grid, point(from), point(to), cell(here))))
}

#[wasm_bindgen]
pub fn segments_as_written(a0: &[f64], a1: &[f64], b0: &[f64], b1: &[f64]) -> Result<String, JsValue> {
    json(page::segments_as_written([a0, a1, b0, b1].map(point)))
}

/// The numerators, parameters, ranges, point and parameters less 1, two numbers each, and then the
/// denominator. JSON could not hold the infinities of parallel lines.
#[wasm_bindgen]
pub fn meet_lines(a0: &[f64], a1: &[f64], b0: &[f64], b1: &[f64]) -> Result<Vec<f64>, JsValue> {
    let lines = page::meet_lines([a0, a1].map(point), [b0, b1].map(point)).map_err(range_error)?;
    let pairs = [lines.numerators, lines.parameters, lines.ranges.map(f64::from), lines.point, lines.past_end];
    Ok([pairs.as_flattened(), &[lines.denominator]].concat())
}
