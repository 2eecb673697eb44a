//! Point sweeps. They read `from` and `to` (3 each) from the buffer.

use gridsweep::{Queries, Trace, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, padded, point_at, set_aside, write_sweep};
use crate::grid::{GridHandle, with_grid, with_view, with_world};

#[wasm_bindgen]
pub fn sweep_point(grid: &GridHandle) -> i32 {
    if grid.0.is_view() {
        return sweep_through_view(grid);
    }
    answer(|buffer| {
        Ok(with_grid!(&grid.0, |grid| {
            let (from, to) = (point_at(buffer, 0), point_at(buffer, 3));
            internals::bindings::sweep_point_then(
                grid,
                from,
                to,
                #[inline(always)]
                |sweep| write_sweep(buffer, &sweep),
            )?
        }))
    })
}

/// Apart from the sweep of a grid, which would be slowed by sharing its registers with this.
#[inline(never)]
fn sweep_through_view(view: &GridHandle) -> i32 {
    with_view!(view, 8, |view, buffer| {
        let sweep = view.sweep_point(point_at(buffer, 0), point_at(buffer, 3))?;
        Ok(write_sweep(buffer, &sweep))
    })
}

/// Reads `origin` and `direction` (3 each). Writes the sweep, then the distance.
#[wasm_bindgen]
pub fn cast_ray(grid: &GridHandle, max_distance: f64) -> i32 {
    with_world!(grid, 9, |world, buffer| {
        let ray = world.cast_ray(point_at(buffer, 0), point_at(buffer, 3), max_distance)?;
        buffer[8] = ray.distance;
        Ok(write_sweep(buffer, &ray.sweep))
    })
}

/// Writes the sweep, then `t_delta` (3), whether the record is truncated, and the address and
/// length of the steps.
#[wasm_bindgen]
pub fn trace_point(grid: &GridHandle) -> i32 {
    with_world!(grid, 14, |world, buffer| {
        let trace = world.trace_point(point_at(buffer, 0), point_at(buffer, 3))?;
        Ok(write_trace(buffer, &trace))
    })
}

/// Each step is its cell (3), `t_max` (3), `t` and axis (-1 for none).
fn write_trace<const D: usize>(out: &mut [f64], trace: &Trace<D>) -> i32 {
    let mut packed = Vec::with_capacity(8 * trace.steps.len());
    for step in &trace.steps {
        let ([x, y, z], [max_x, max_y, max_z]) = (padded(step.cell), padded(step.t_max));
        let axis = step.axis.map_or(-1.0, |axis| axis as f64);
        packed.extend([x, y, z, max_x, max_y, max_z, step.t, axis]);
    }
    out[8..11].copy_from_slice(&padded(trace.t_delta));
    let length = packed.len() as f64;
    out[11..14].copy_from_slice(&[u8::from(trace.truncated).into(), set_aside(packed), length]);
    write_sweep(out, &trace.result)
}

/// [`trace_point`] for the page. After the trace, it writes whether that finished within the budget.
#[wasm_bindgen]
pub fn trace_point_within_budget(grid: &GridHandle) -> i32 {
    answer(|buffer| {
        Ok(with_grid!(&grid.0, |grid| {
            let (from, to) = (point_at(buffer, 0), point_at(buffer, 3));
            let (trace, finished) = internals::page::trace_point_within_budget(grid, from, to)?;
            buffer[14] = finished.into();
            write_trace(buffer, &trace)
        }))
    })
}
