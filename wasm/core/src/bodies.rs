//! Body queries. They read `from` and `to` (3 each), `skin`, `step_height`, `recover` and the body
//! from the buffer: `point_count` offsets of `D` numbers, or, when the count is -1, a box's `min`
//! and `max`. `up` is a face index, or -1 for the default.

use gridsweep::{Body, Error, Face, Grid, Move, MoveOptions, Queries, internals};
use wasm_bindgen::prelude::*;

use crate::exchange::{answer, contact_fields, padded, point_at, write_sweep};
use crate::grid::{GridHandle, with_grid, with_view, with_world};

pub const FACES: [Face; 6] =
    [Face::NegX, Face::PosX, Face::NegY, Face::PosY, Face::NegZ, Face::PosZ];
/// Where the body begins in the input, and the contacts or legs in the output.
const HEADER: usize = 9;
/// One for each axis, and a second landing after a step up.
const MOST_CONTACTS: usize = 4;

/// How many numbers of the buffer a query of this body reads or writes, at most.
pub fn length_for(point_count: i32) -> usize {
    HEADER + (3 * point_count.clamp(0, 4096) as usize).max(4 * MOST_CONTACTS)
}

#[inline(always)]
pub fn read_body<const D: usize>(buffer: &[f64], point_count: i32) -> Result<Body<'_, D>, Error> {
    let offsets = buffer[HEADER..].as_chunks().0;
    match usize::try_from(point_count) {
        Ok(count) => offsets.get(..count).map(Body::Points).ok_or(Error::PointCount),
        Err(_) => Ok(Body::Box { min: offsets[0], max: offsets[1] }),
    }
}

#[inline(always)]
fn read_options(buffer: &[f64], up: i32) -> MoveOptions {
    let mut options =
        MoveOptions::default().skin(buffer[6]).step_height(buffer[7]).recover(buffer[8]);
    options.up = FACES.get(up as usize).copied();
    options
}

/// Writes the position (3), blocked (3), grounded and inside.
#[inline(always)]
fn write_move<const D: usize>(out: &mut [f64], moved: &Move<D>) {
    out[..3].copy_from_slice(&padded(moved.position));
    out[3..6].copy_from_slice(&padded(moved.blocked));
    out[6..8].copy_from_slice(&[moved.grounded.into(), moved.inside.into()]);
}

#[wasm_bindgen]
pub fn sweep_body(grid: &GridHandle, point_count: i32) -> i32 {
    with_world!(grid, length_for(point_count), |world, buffer| {
        let body = read_body(buffer, point_count)?;
        let sweep = world.sweep_body(body, point_at(buffer, 0), point_at(buffer, 3))?;
        Ok(write_sweep(buffer, &sweep))
    })
}

/// Returns the number of contacts. Writes the move, then each contact (4).
#[wasm_bindgen]
pub fn move_body(grid: &GridHandle, point_count: i32, up: i32) -> i32 {
    if grid.0.is_view() {
        return move_through_view(grid, point_count, up);
    }
    answer(|buffer| with_grid!(&grid.0, |grid| run_move(grid, buffer, point_count, up)))
}

#[inline(never)]
fn move_through_view(view: &GridHandle, point_count: i32, up: i32) -> i32 {
    with_view!(view, length_for(point_count), |view, buffer| {
        let (body, options) = (read_body(buffer, point_count)?, read_options(buffer, up));
        let moved = view.move_body(body, point_at(buffer, 0), point_at(buffer, 3), options)?;
        write_move(buffer, &moved);
        for (out, &contact) in buffer[HEADER..].as_chunks_mut().0.iter_mut().zip(&moved.contacts) {
            *out = contact_fields(Some(contact));
        }
        Ok(moved.contacts.len() as i32)
    })
}

#[inline(always)]
fn run_move<const D: usize>(
    grid: &Grid<D>,
    buffer: &mut [f64],
    point_count: i32,
    up: i32,
) -> Result<i32, Error> {
    let (body, options) = (read_body(buffer, point_count)?, read_options(buffer, up));
    let (from, to) = (point_at(buffer, 0), point_at(buffer, 3));
    let (mut contacts, mut count) = ([None; MOST_CONTACTS], 0);
    let moved = internals::bindings::move_reporting(grid, body, from, to, options, |contact| {
        contacts[count] = Some(contact);
        count += 1;
    })?;
    write_move(buffer, &moved);
    for (out, &contact) in buffer[HEADER..].as_chunks_mut().0.iter_mut().zip(&contacts[..count]) {
        *out = contact_fields(contact);
    }
    Ok(count as i32)
}

/// Returns the number of legs plus one, or 0 if the move is over the page's budget. Writes the move;
/// then for each leg its contact (4), kind, `t`, climb (-1 for none), and its start, target, reached
/// position and end (3 each).
#[wasm_bindgen]
pub fn trace_move(grid: &GridHandle, point_count: i32, up: i32) -> i32 {
    answer(|buffer| {
        with_grid!(&grid.0, |grid| {
            let (body, options) = (read_body(buffer, point_count)?, read_options(buffer, up));
            let (from, to) = (point_at(buffer, 0), point_at(buffer, 3));
            let traced = internals::page::trace_move_within_budget(grid, body, from, to, options)?;
            let Some((moved, legs)) = traced else { return Ok(0) };
            write_move(buffer, &moved);
            for (leg, out) in legs.iter().zip(buffer[HEADER..].as_chunks_mut::<19>().0) {
                out[..4].copy_from_slice(&contact_fields(leg.contact));
                let climb = leg.climb.map_or(-1.0, |climb| (climb as u8).into());
                out[4..7].copy_from_slice(&[(leg.kind as u8).into(), leg.t, climb]);
                let points = [leg.from, leg.target, leg.reached, leg.end].map(padded);
                out[7..].copy_from_slice(points.as_flattened());
            }
            Ok(legs.len() as i32 + 1)
        })
    })
}

/// Reads a leg's start and target as `from` and `to`. `face` is the one that ended the leg. Writes
/// the contact (4) that lost a tie with it.
#[wasm_bindgen]
pub fn rival_contact(grid: &GridHandle, point_count: i32, face: i32) -> i32 {
    answer(|buffer| {
        with_grid!(&grid.0, |grid| {
            let (from, to) = (point_at(buffer, 0), point_at(buffer, 3));
            let (body, axis) = (read_body(buffer, point_count)?, face as usize / 2);
            let rival = internals::page::rival_contact(grid, body, from, to, axis)?;
            buffer[..4].copy_from_slice(&contact_fields(rival));
            Ok(0)
        })
    })
}

/// Reads the body's position as `from`. Writes the depth, or -1 for none.
#[wasm_bindgen]
pub fn overlap_depth(grid: &GridHandle, point_count: i32) -> i32 {
    answer(|buffer| {
        let depth = with_grid!(&grid.0, |grid| {
            internals::page::overlap_depth(
                grid,
                read_body(buffer, point_count)?,
                point_at(buffer, 0),
            )
        });
        buffer[0] = depth.unwrap_or(-1.0);
        Ok(0)
    })
}
