//! Each query, once for all worlds. It returns a kind or a count, which is negative for a refusal.

use std::cell::Cell;
use std::thread::LocalKey;

use gridsweep::internals::bindings::{move_body_then, resume_after, sweep_point_then};
use gridsweep::{Contact, Error, Intersection, Queries};
use wasm_bindgen::prelude::*;

use crate::exchange::*;
use crate::layout::{ContactAt, Input, Output, StepAt};
use crate::world::{WorldHandle, with_world};

// As methods, these are spared the check of its class that JavaScript makes on an argument.
#[wasm_bindgen]
impl WorldHandle {
    pub fn sweep_point(&self, has_options: bool) -> i32 {
        with_world!(inlined self, has_options, |world| {
            sweep_point_then(
                world,
                read_path(),
                #[inline(always)]
                |sweep| write_sweep(&sweep),
            )
        })
    }

    pub fn cast_ray(&self, has_options: bool, max_distance: f64) -> i32 {
        fn run<const D: usize>(world: &impl Queries<D>, max_distance: f64) -> Result<i32, Error> {
            let [origin, direction] = read_path();
            let ray = world.cast_ray(origin, direction, max_distance)?;
            write(Output::Distance, [ray.distance]);
            Ok(write_sweep(&ray.sweep))
        }
        with_world!(self, has_options, |world| run(world, max_distance))
    }

    pub fn trace_point(&self, has_options: bool) -> i32 {
        fn run<const D: usize>(world: &impl Queries<D>) -> Result<i32, Error> {
            let [from, to] = read_path();
            Ok(write_trace(&world.trace_point(from, to)?))
        }
        with_world!(self, has_options, |world| run(world))
    }

    pub fn sweep_body(&self, has_options: bool, point_count: i32) -> i32 {
        fn run<const D: usize>(world: &impl Queries<D>, point_count: i32) -> Result<i32, Error> {
            let [from, to] = read_path();
            Ok(write_sweep(&world.sweep_body(
                read_body(point_count, &mut Vec::new())?,
                from,
                to,
            )?))
        }
        with_world!(self, has_options, |world| run(world, point_count))
    }

    pub fn move_body(&self, has_options: bool, point_count: i32) -> i32 {
        with_world!(inlined self, has_options, |world| run_move(world, has_options, point_count))
    }

    pub fn overlaps(&self, has_options: bool, point_count: i32) -> i32 {
        fn run<const D: usize>(world: &impl Queries<D>, point_count: i32) -> Result<i32, Error> {
            let found =
                world.overlaps(read_body(point_count, &mut Vec::new())?, read(Input::From))?;
            Ok(write_list(0, &found, ContactAt::Length as usize, |record, solid| {
                record.put_solid(solid.cell, solid.value, solid.shape, solid.item);
            }))
        }
        with_world!(self, has_options, |world| run(world, point_count))
    }

    /// Returns 1 if there is a position, and otherwise 0.
    pub fn push_out(&self, has_options: bool, point_count: i32, reach: f64) -> i32 {
        fn run<const D: usize>(
            world: &impl Queries<D>,
            count: i32,
            reach: f64,
        ) -> Result<i32, Error> {
            let free =
                world.push_out(read_body(count, &mut Vec::new())?, read(Input::From), reach)?;
            Ok(free.map(|position| write(Output::Position, position)).is_some().into())
        }
        with_world!(self, has_options, |world| run(world, point_count, reach))
    }
}

/// Keeps a move's list of contacts for the next, so that a frame allocates nothing.
pub trait Reused: Sized + 'static {
    const SPARE: &'static LocalKey<Cell<Vec<Self>>>;
}

thread_local! {
    static FLAT: Cell<Vec<Contact<2>>> = const { Cell::new(Vec::new()) };
    static SOLID: Cell<Vec<Contact<3>>> = const { Cell::new(Vec::new()) };
}

impl Reused for Contact<2> {
    const SPARE: &'static LocalKey<Cell<Vec<Self>>> = &FLAT;
}

impl Reused for Contact<3> {
    const SPARE: &'static LocalKey<Cell<Vec<Self>>> = &SOLID;
}

#[inline(always)]
#[expect(clippy::redundant_closure, reason = "a function that is passed by name is not inlined")]
fn run_move<const D: usize>(
    world: &impl Queries<D>,
    has_options: bool,
    point_count: i32,
) -> Result<i32, Error>
where
    Contact<D>: Reused,
{
    let (mut points, options) = (Vec::new(), read_options(has_options));
    let body = read_body(point_count, &mut points)?;
    let mut contacts = Contact::SPARE.take();
    let count = move_body_then(
        world,
        body,
        read_path(),
        &options,
        &mut contacts,
        #[inline(always)]
        |moved| write_move(moved),
    );
    Contact::SPARE.set(contacts);
    count
}

/// Returns 0 for a miss, 1 for a parallel miss, 2 for a touch, 3 for a crossing and 4 for an overlap.
#[wasm_bindgen]
pub fn intersect_segments() -> i32 {
    let [a0, a1, b0, b1] = [Input::From, Input::To, Input::OtherFrom, Input::OtherTo].map(read);
    answer(|| match gridsweep::intersect_segments(a0, a1, b0, b1)? {
        Intersection::Point { point, t, s, proper, .. } => {
            write(Output::Position, point);
            write(Output::T, [t]);
            write(Output::S, [s]);
            Ok(2 + i32::from(proper))
        }
        Intersection::Overlap { from, to, .. } => {
            write(Output::Position, from);
            write(Output::End, to);
            Ok(4)
        }
        miss => Ok(matches!(miss, Intersection::None { parallel: true, .. }).into()),
    })
}

/// The next `wanted` cells along a path. JavaScript holds all the state between pieces: `last_t` is
/// the time of the last cell so far, or negative for the first piece.
#[wasm_bindgen]
pub fn cells_along(dimension: usize, wanted: usize, last_t: f64) -> i32 {
    fn piece<const D: usize>(wanted: usize, last_t: f64) -> Result<i32, Error> {
        let [from, to] = read_path::<D>();
        let mut cells = gridsweep::cells_along(from, to, read(Input::TileSize))?;
        if last_t >= 0.0 {
            resume_after(&mut cells, read(Input::LastCell).map(|k| k as i32), last_t);
        }
        let steps: Vec<_> = cells.take(wanted).collect();
        Ok(write_list(0, &steps, StepAt::Length as usize, |record, step| {
            record.put_step(step.cell, step.t, step.axis)
        }))
    }
    answer(|| if dimension == 2 { piece::<2>(wanted, last_t) } else { piece::<3>(wanted, last_t) })
}
