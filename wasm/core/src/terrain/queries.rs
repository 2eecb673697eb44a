//! A terrain's queries. They read the buffer as a grid's do, with a move's `snap` and `max_slope`
//! in the two places of z. `up` is a face index, or -1 for none.

use gridsweep::Error;
use gridsweep::internals::terrain::{check_point, sweep_work, trace_move};
use gridsweep::terrain::{Filter, MoveOptions};
use wasm_bindgen::prelude::*;

use super::TerrainHandle;
use super::results::{legs_list, source_fields, steps_list, write_list, write_move, write_sweep};
use crate::bodies::{FACES, read_body};
use crate::exchange::{answer, point_at};

#[inline(always)]
fn filter(mask: u32, drop: bool) -> Filter {
    Filter::default().mask(mask).drop(drop)
}

#[inline(always)]
fn path(buffer: &[f64]) -> [[f64; 2]; 2] {
    [point_at(buffer, 0), point_at(buffer, 3)]
}

#[inline(always)]
fn read_options(buffer: &[f64], up: i32, filter: Filter) -> MoveOptions {
    let mut options = MoveOptions::default().filter(filter).snap(buffer[2]).max_slope(buffer[5]);
    options.up = FACES.get(up as usize).copied();
    options.skin(buffer[6]).step_height(buffer[7]).recover(buffer[8])
}

#[wasm_bindgen]
impl TerrainHandle {
    pub fn check_path(&self) -> i32 {
        answer(|buffer| {
            let [from, to] = path(buffer);
            check_point(&self.0, "from", from).and(check_point(&self.0, "to", to)).map(|()| 0)
        })
    }

    pub fn sweep_point(&self, mask: u32, drop: bool) -> i32 {
        answer(|buffer| {
            let [from, to] = path(buffer);
            Ok(write_sweep(buffer, &self.0.sweep_point(from, to, filter(mask, drop))?))
        })
    }

    /// Returns the work, or `most` if it is that much or more.
    pub fn sweep_work(&self, mask: u32, drop: bool, most: i32) -> i32 {
        answer(|buffer| sweep_work(&self.0, path(buffer), filter(mask, drop), most))
    }

    /// Writes the sweep, and then the distance.
    pub fn cast_ray(&self, mask: u32, drop: bool, max_distance: f64) -> i32 {
        answer(|buffer| {
            let [origin, direction] = path(buffer);
            let ray = self.0.cast_ray(origin, direction, max_distance, filter(mask, drop))?;
            buffer[13] = ray.distance;
            Ok(write_sweep(buffer, &ray.sweep))
        })
    }

    /// Writes the sweep, whether the record is truncated, the list of steps, and `t_delta` (2).
    pub fn trace_point(&self, mask: u32, drop: bool) -> i32 {
        answer(|buffer| {
            let [from, to] = path(buffer);
            let trace = self.0.trace_point(from, to, filter(mask, drop))?;
            buffer[13] = trace.truncated.into();
            write_list(buffer, steps_list(&trace));
            buffer[16..18].copy_from_slice(&trace.t_delta);
            Ok(write_sweep(buffer, &trace.result))
        })
    }

    pub fn sweep_body(&self, mask: u32, drop: bool, point_count: i32) -> i32 {
        answer(|buffer| {
            let (body, [from, to]) = (read_body(buffer, point_count)?, path(buffer));
            let sweep = self.0.sweep_body(body, from, to, filter(mask, drop))?;
            Ok(write_sweep(buffer, &sweep))
        })
    }

    pub fn move_body(&self, mask: u32, drop: bool, point_count: i32, up: i32) -> i32 {
        answer(|buffer| {
            let (body, [from, to]) = (read_body(buffer, point_count)?, path(buffer));
            let moved =
                self.0.move_body(body, from, to, read_options(buffer, up, filter(mask, drop)))?;
            Ok(write_move(buffer, &moved))
        })
    }

    /// Writes the move without its contacts, and the list of legs. Returns 1 if it gave up.
    pub fn trace_move(&self, mask: u32, drop: bool, point_count: i32, up: i32) -> i32 {
        answer(|buffer| {
            let (body, [from, to]) = (read_body(buffer, point_count)?, path(buffer));
            let options = read_options(buffer, up, filter(mask, drop));
            let (mut moved, legs) = match trace_move(&self.0, body, from, to, options) {
                Err(Error::TooManySweeps | Error::TooManyShapesInReach) => return Ok(1),
                traced => traced?,
            };
            moved.contacts.clear();
            write_list(buffer, legs_list(&legs));
            Ok(write_move(buffer, &moved))
        })
    }

    /// Writes the list of sources.
    pub fn overlaps(&self, mask: u32, drop: bool, point_count: i32) -> i32 {
        answer(|buffer| {
            let (body, [position, _]) = (read_body(buffer, point_count)?, path(buffer));
            let mut list = Vec::new();
            for source in self.0.overlaps(body, position, filter(mask, drop))? {
                list.extend_from_slice(&source_fields(source));
            }
            write_list(buffer, list);
            Ok(0)
        })
    }

    /// Returns 1 and writes the position if there is one, and otherwise returns 0.
    pub fn push_out(&self, mask: u32, drop: bool, point_count: i32, reach: f64) -> i32 {
        answer(|buffer| {
            let (body, [position, _]) = (read_body(buffer, point_count)?, path(buffer));
            let free = self.0.push_out(body, position, reach, filter(mask, drop))?;
            buffer[..2].copy_from_slice(&free.unwrap_or_default());
            Ok(free.is_some().into())
        })
    }
}
