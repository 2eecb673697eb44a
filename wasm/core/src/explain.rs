//! The page's questions about why a query answered as it did. `js/internals.ts` types the answers.

use gridsweep::Error;
use gridsweep::internals::bindings::{Items, LentWorld};
use gridsweep::internals::page;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::exchange::*;
use crate::space::reading;
use crate::world::{AnyWorld, Lent, WorldHandle, cell, point, with_grid};

#[wasm_bindgen]
extern "C" {
    /// The shortest decimal that gives a float, which is the one that a user would have typed.
    #[wasm_bindgen(js_name = String)]
    fn as_written(x: f64) -> String;
}

pub fn plain_data(answer: Result<impl Serialize, Error>) -> Result<JsValue, JsValue> {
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
        world: LentWorld<D>,
        has_options: bool,
        point_count: i32,
    ) -> Result<Option<page::TracedMove<D>>, Error> {
        let (mut points, options) = (Vec::new(), read_options(has_options));
        let body = read_body(point_count, &mut points)?;
        let trace = |items: &Items<D>| {
            page::trace_move(
                &LentWorld::new(&world.with(items)).filtered(read_filter(has_options)),
                body,
                read_path(),
                options,
            )
        };
        let traced = match read_space(has_options) {
            Some(key) => reading(key, trace),
            None => trace(&Items::default()),
        };
        Ok(traced?.inspect(|traced| _ = write_move(&traced.result)))
    }
    match world.0.lent() {
        Lent::Flat(world) => plain_data(traced(world, has_options, point_count)),
        Lent::Solid(world) => plain_data(traced(world, has_options, point_count)),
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
