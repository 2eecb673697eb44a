//! The page's questions about why a query answered as it did. `js/internals.ts` types the answers.

use gridsweep::internals::page;
use gridsweep::{Error, Queries};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::exchange::*;
use crate::world::{AnyWorld, WorldHandle, any_world, cell, point, with_grid};

#[wasm_bindgen]
extern "C" {
    /// The shortest decimal that gives a float, which is the one that a user would have typed.
    #[wasm_bindgen(js_name = String)]
    fn as_written(x: f64) -> String;
}

fn plain_data(answer: Result<impl Serialize, Error>) -> Result<JsValue, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(answer.map_err(range_error)?.serialize(&serializer)?)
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
pub fn trace_move(
    world: &WorldHandle,
    has_options: bool,
    point_count: i32,
) -> Result<JsValue, JsValue> {
    fn traced<const D: usize>(
        world: &impl Queries<D>,
        has_options: bool,
        point_count: i32,
    ) -> Result<Option<page::TracedMove<D>>, Error> {
        let traced = page::trace_move(
            world,
            read_body(point_count, &mut Vec::new())?,
            read_path(),
            read_options(has_options),
        )?;
        Ok(traced.inspect(|traced| _ = write_move(&traced.result)))
    }
    let filter = read_filter(has_options);
    match &world.0 {
        AnyWorld::Terrain(terrain) => {
            plain_data(traced(&any_world(terrain, filter), has_options, point_count))
        }
        AnyWorld::Blocks(terrain) => {
            plain_data(traced(&any_world(terrain, filter), has_options, point_count))
        }
        grid => with_grid!(grid, |grid| plain_data(traced(
            &any_world(grid, filter),
            has_options,
            point_count
        ))),
    }
}

#[wasm_bindgen]
pub fn cell_at(grid: &WorldHandle, at: &[f64]) -> Result<Vec<i32>, JsValue> {
    with_grid!(&grid.0, |grid| page::cell_at(grid, point(at)).map(Vec::from)).map_err(range_error)
}

#[wasm_bindgen]
pub fn next_crossing(
    grid: &WorldHandle,
    from: &[f64],
    to: &[f64],
    here: &[f64],
) -> Result<JsValue, JsValue> {
    with_grid!(&grid.0, |grid| plain_data(page::next_crossing(
        grid,
        point(from),
        point(to),
        cell(here)
    )))
}

/// `next` is empty if the sweep ends here.
#[wasm_bindgen]
pub fn step_reason(
    grid: &WorldHandle,
    from: &[f64],
    to: &[f64],
    here: &[f64],
    next: &[f64],
) -> Result<JsValue, JsValue> {
    with_grid!(&grid.0, |grid| {
        let next = (!next.is_empty()).then(|| cell(next));
        plain_data(page::step_reason(grid, point(from), point(to), cell(here), next))
    })
}

#[wasm_bindgen]
pub fn step_as_written(
    grid: &WorldHandle,
    from: &[f64],
    to: &[f64],
    here: &[f64],
) -> Result<JsValue, JsValue> {
    with_grid!(&grid.0, |grid| plain_data(page::step_as_written(
        grid,
        point(from),
        point(to),
        cell(here),
        as_written
    )))
}

#[wasm_bindgen]
pub fn segments_as_written(
    a0: &[f64],
    a1: &[f64],
    b0: &[f64],
    b1: &[f64],
) -> Result<JsValue, JsValue> {
    plain_data(page::segments_as_written([a0, a1, b0, b1].map(point), as_written))
}

/// The numerators, parameters, ranges, point and parameters less 1, two numbers each, and then the
/// denominator.
#[wasm_bindgen]
pub fn meet_lines(a0: &[f64], a1: &[f64], b0: &[f64], b1: &[f64]) -> Result<Vec<f64>, JsValue> {
    let lines = page::meet_lines([a0, a1].map(point), [b0, b1].map(point)).map_err(range_error)?;
    let pairs = [
        lines.numerators,
        lines.parameters,
        lines.ranges.map(f64::from),
        lines.point,
        lines.past_end,
    ];
    Ok([pairs.as_flattened(), &[lines.denominator]].concat())
}
