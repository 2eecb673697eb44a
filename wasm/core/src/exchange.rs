//! Reading arguments from the shared buffer, and writing results to it.
//!
//! A view's `is_solid` may run other queries, which overwrite the buffer. So a query reads all of its
//! arguments first, and writes its result last.

use std::array::from_fn;
use std::cell::Cell;

use gridsweep::internals::bindings::item_id;
use gridsweep::{Body, Contact, Error, Face, Filter, ItemId, Move, MoveOptions, Sweep, Trace};
use wasm_bindgen::prelude::*;

use crate::layout::{BodyKind, ContactAt, CrossedAt, EdgeTestAt, Flag, Input, Output, StepAt};

const MOST_POINTS: usize = 4096;
const LENGTH: usize = Input::Body as usize + 3 * MOST_POINTS;
/// What a query returns in place of a kind or a count when it is refused.
const REFUSED: i32 = -1;
/// What it returns when a view's `is_solid` has thrown.
const FAILED: i32 = -2;
pub const FACES: [Face; 6] =
    [Face::NegX, Face::PosX, Face::NegY, Face::PosY, Face::NegZ, Face::PosZ];

thread_local! {
    static BUFFER: [Cell<f64>; LENGTH] = const { [const { Cell::new(0.0) }; LENGTH] };
    static LIST: Cell<Vec<f64>> = const { Cell::new(Vec::new()) };
    static REFUSAL: Cell<Option<Error>> = const { Cell::new(None) };
}

/// Going through `with` at each use would keep the compiler from inlining the larger ones.
#[inline(always)]
fn buffer() -> &'static [Cell<f64>; LENGTH] {
    // SAFETY: the buffer lasts as long as its thread, and a reference to cells cannot leave that.
    unsafe { &*BUFFER.with(std::ptr::from_ref) }
}

#[wasm_bindgen]
pub fn exchange_address() -> usize {
    buffer().as_ptr() as usize
}

#[wasm_bindgen]
pub fn exchange_length() -> usize {
    LENGTH
}

/// Why the last query was refused.
#[wasm_bindgen]
pub fn take_refusal() -> String {
    REFUSAL.take().map(|error| error.to_string()).unwrap_or_default()
}

/// Runs a query, and returns its kind or count.
#[inline(always)]
pub fn answer(query: impl FnOnce() -> Result<i32, Error>) -> i32 {
    query().unwrap_or_else(refuse)
}

#[cold]
fn refuse(error: Error) -> i32 {
    REFUSAL.set(Some(error));
    if crate::view::take_has_thrown() { FAILED } else { REFUSED }
}

/// For calls that are rare enough to throw.
pub fn range_error(cause: impl ToString) -> JsValue {
    js_sys::RangeError::new(&cause.to_string()).into()
}

#[inline(always)]
fn numbers_at<const N: usize>(at: usize) -> [f64; N] {
    from_fn(|index| buffer()[at + index].get())
}

#[inline(always)]
pub fn read<const N: usize>(input: Input) -> [f64; N] {
    numbers_at(input as usize)
}

#[inline(always)]
pub fn read_path<const D: usize>() -> [[f64; D]; 2] {
    [read(Input::From), read(Input::To)]
}

#[inline(always)]
pub fn read_filter(has_options: bool) -> Filter {
    if !has_options {
        return Filter::default();
    }
    let ([mask], [drop]) = (read(Input::Mask), read(Input::Drop));
    let mut filter = Filter::default().mask(mask as u32).drop(drop != 0.0);
    filter.ignore = item_id(read::<1>(Input::Ignore)[0]);
    filter
}

/// The key of the space that a query is about, if it is about one.
#[inline(always)]
pub fn read_space(has_options: bool) -> Option<usize> {
    let [key] = read(Input::Space);
    (has_options && key != 0.0).then_some(key as usize)
}

#[inline(always)]
pub fn number_of(id: Option<ItemId>) -> f64 {
    id.map_or(0, u64::from) as i64 as f64
}

/// A [`BodyKind`] if `point_count` is negative. Otherwise the points are copied to `points`.
#[inline(always)]
pub fn read_body<const D: usize>(
    point_count: i32,
    points: &mut Vec<[f64; D]>,
) -> Result<Body<'_, D>, Error> {
    let offset = |index: usize| numbers_at(Input::Body as usize + 3 * index);
    match usize::try_from(point_count) {
        Err(_) if point_count == BodyKind::Box as i32 => {
            Ok(Body::Box { min: offset(0), max: offset(1) })
        }
        Err(_) => {
            let (a, b, radius) = (offset(0), offset(1), offset(2)[0]);
            let is_ball = point_count == BodyKind::Ball as i32;
            Ok(if is_ball {
                Body::Ball { center: a, radius }
            } else {
                Body::Capsule { a, b, radius }
            })
        }
        Ok(count) if count > MOST_POINTS => Err(Error::PointCount),
        Ok(count) => {
            points.extend((0..count).map(offset));
            Ok(Body::Points(points))
        }
    }
}

#[inline(always)]
pub fn read_options(has_options: bool) -> MoveOptions {
    let mut options = MoveOptions::default();
    if has_options {
        let number = |input| read::<1>(input)[0];
        let up = number(Input::Up) as i32 as usize;
        (options.up, options.top_down) = (FACES.get(up).copied(), up == FACES.len());
        (options.max_slope, options.skin) = (number(Input::MaxSlope), number(Input::Skin));
        (options.step_height, options.snap) = (number(Input::StepHeight), number(Input::Snap));
        (options.recover, options.sense) = (number(Input::Recover), number(Input::Sense) as u32);
        (options.bounce, options.nudge) = (number(Input::Bounce), number(Input::Nudge));
        options.velocity = (number(Input::HasVelocity) != 0.0).then(|| read(Input::Velocity));
    }
    options
}

/// Some numbers of the buffer or of the list.
#[derive(Clone, Copy)]
pub struct Record<'a>(&'a [Cell<f64>]);

impl Record<'_> {
    #[inline(always)]
    pub fn put<T: Copy + Into<f64>, const N: usize>(self, at: usize, values: [T; N]) {
        for (place, value) in self.0[at..at + N].iter().zip(values) {
            place.set(value.into());
        }
    }

    #[inline(always)]
    pub fn put_solid<const D: usize>(
        self,
        cell: [i32; D],
        value: u32,
        shape: Option<u32>,
        item: Option<ItemId>,
    ) {
        self.put(ContactAt::Item as usize, [number_of(item)]);
        self.put(ContactAt::Cell as usize, cell);
        self.put(ContactAt::Value as usize, [value]);
        self.put(ContactAt::Shape as usize, [shape.map_or(-1.0, f64::from)]);
    }

    #[inline(always)]
    pub fn put_contact<const D: usize>(self, contact: &Contact<D>) {
        self.put_solid(contact.cell, contact.value, contact.shape, contact.item);
        self.put_surface(contact.face, contact.normal, contact.edge);
        self.put(ContactAt::Surface as usize, [contact.surface as u8]);
    }

    #[inline(always)]
    fn put_surface<const D: usize>(
        self,
        face: Face,
        normal: [f64; D],
        edge: Option<[[f64; 2]; 2]>,
    ) {
        self.put(ContactAt::Face as usize, [face as u8]);
        if let Some(edge) = edge {
            self.put(ContactAt::Normal as usize, [normal[0], normal[1]]);
            self.put_edge(edge);
        }
        if normal.iter().filter(|&&x| x != 0.0).count() > 1 {
            self.put(ContactAt::Face as usize, [FACES.len() as u8]);
            self.put(ContactAt::Normal as usize, normal);
        }
    }

    #[inline(always)]
    fn put_edge(self, [[ax, ay], [bx, by]]: [[f64; 2]; 2]) {
        self.put(ContactAt::Edge as usize, [ax, ay, bx, by]);
    }

    pub fn put_step<const D: usize>(self, cell: [i32; D], t: f64, axis: Option<usize>) {
        self.put(StepAt::Cell as usize, cell);
        self.put(StepAt::T as usize, [t]);
        self.put(StepAt::Axis as usize, [axis.map_or(-1.0, |axis| axis as f64)]);
    }
}

#[inline(always)]
pub fn write<T: Copy + Into<f64>, const N: usize>(output: Output, values: [T; N]) {
    Record(buffer()).put(output as usize, values);
}

/// Writes a record of `length` numbers for each item, from the list's place `start` on, and returns
/// their count.
#[inline(always)]
pub fn write_list<T>(start: usize, items: &[T], length: usize, put: impl Fn(Record, &T)) -> i32 {
    let (mut list, end) = (LIST.take(), start + items.len() * length);
    if list.len() < end {
        list.resize(end, 0.0);
    }
    write(Output::List, [(list.as_ptr() as usize / size_of::<f64>()) as u32]);
    let numbers = Cell::from_mut(&mut list[start..end]).as_slice_of_cells();
    for (record, item) in numbers.chunks_exact(length).zip(items) {
        put(Record(record), item);
    }
    LIST.set(list);
    items.len() as i32
}

/// Returns 0 for clear, 1 for a hit and 2 for inside.
#[inline(always)]
pub fn write_sweep<const D: usize>(sweep: &Sweep<D>) -> i32 {
    write(Output::Position, sweep.position());
    let record = Record(&buffer()[Output::Contact as usize..]);
    match *sweep {
        Sweep::Hit { t, normal, face, cell, value, shape, item, edge, .. } => {
            write(Output::T, [t]);
            record.put_solid(cell, value, shape, item);
            record.put_surface(face, normal, edge);
            1
        }
        Sweep::Inside { cell, value, shape, item, .. } => {
            record.put_solid(cell, value, shape, item);
            2
        }
        _ => 0,
    }
}

/// Returns the number of contacts.
#[inline(always)]
pub fn write_move<const D: usize>(moved: &Move<D>) -> i32 {
    write(Output::Position, moved.position);
    let flag = |flag: Flag, is_set: bool| flag as i32 * i32::from(is_set);
    let flags = flag(Flag::BlockedX, moved.blocked[0])
        | flag(Flag::BlockedY, moved.blocked[1])
        | flag(Flag::BlockedZ, D == 3 && moved.blocked[D - 1])
        | flag(Flag::Grounded, moved.grounded)
        | flag(Flag::Inside, moved.inside)
        | flag(Flag::HasVelocity, moved.velocity.is_some())
        | flag(Flag::HasCrossed, !moved.crossed.is_empty());
    write(Output::Flags, [flags]);
    if let Some(velocity) = moved.velocity {
        write(Output::Velocity, velocity);
    }
    if !moved.crossed.is_empty() {
        write_crossed(moved);
    }
    if moved.contacts.is_empty() {
        return 0;
    }
    write_list(
        0,
        &moved.contacts,
        ContactAt::Length as usize,
        #[inline(always)]
        |record, contact| record.put_contact(contact),
    )
}

#[inline(never)]
fn write_crossed<const D: usize>(moved: &Move<D>) {
    let after_contacts = moved.contacts.len() * ContactAt::Length as usize;
    let count = write_list(
        after_contacts,
        &moved.crossed,
        CrossedAt::Length as usize,
        |record, crossed| {
            record.put_solid(
                crossed.what.cell,
                crossed.what.value,
                crossed.what.shape,
                crossed.what.item,
            );
            record.put(CrossedAt::By as usize, [number_of(crossed.by)]);
        },
    );
    write(Output::Crossed, [count]);
}

pub fn write_trace<const D: usize>(trace: &Trace<D>) -> i32 {
    let steps = write_list(0, &trace.steps, StepAt::Length as usize, |record, step| {
        record.put_step(step.cell, step.t, step.axis);
        record.put(StepAt::TMax as usize, step.t_max);
    });
    let after_steps = trace.steps.len() * StepAt::Length as usize;
    let edges =
        write_list(after_steps, &trace.edges, EdgeTestAt::Length as usize, |record, test| {
            let [t, s] = test.crossing.unwrap_or([f64::NAN; 2]);
            record.put_solid(test.owner.cell, test.owner.value, test.owner.shape, None);
            record.put_edge(test.edge);
            record.put(EdgeTestAt::Step as usize, [test.step as u32]);
            record.put(EdgeTestAt::T as usize, [t]);
            record.put(EdgeTestAt::S as usize, [s]);
            record.put(EdgeTestAt::Outcome as usize, [test.outcome as u8]);
        });
    write(Output::Steps, [steps]);
    write(Output::Edges, [edges]);
    write(Output::TDelta, trace.t_delta);
    write(Output::Truncated, [trace.truncated]);
    write_sweep(&trace.result)
}
