//! A `GridView` of JavaScript's. `js/asking.ts` knows which one is meant, and answers for it.

use std::cell::Cell;

use gridsweep::{Error, GridView};
use wasm_bindgen::prelude::*;

use crate::exchange::{FAILED, answer};

#[wasm_bindgen]
extern "C" {
    pub type Asker;

    /// Returns the index of the first solid cell, or else `count`, or -1 if `is_solid` threw.
    #[wasm_bindgen(method)]
    fn first_solid(this: &Asker, cells: *const i32, count: usize, dimension: usize) -> i32;
}

/// The numbers that a point's sweep reads and writes.
const SHORT: usize = 8;

thread_local! {
    static ASKER: Cell<Option<&'static Asker>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn set_asker(asker: Asker) {
    ASKER.set(Some(Box::leak(Box::new(asker))));
}

pub struct JsView<'a, const D: usize> {
    asker: &'a Asker,
    tile_size: [f64; D],
    has_thrown: Cell<bool>,
}

impl<const D: usize> GridView<D> for JsView<'_, D> {
    #[inline(always)]
    fn is_solid(&self, cell: [i32; D]) -> bool {
        self.has_thrown.get() || self.first_solid(&[cell]) == 0
    }

    #[inline(always)]
    fn prefers_lists(&self) -> bool {
        true
    }

    #[inline(always)]
    fn first_solid(&self, cells: &[[i32; D]]) -> usize {
        let index = self.asker.first_solid(cells.as_ptr().cast(), cells.len(), D);
        self.has_thrown.set(index < 0);
        index.max(0) as usize
    }

    #[inline(always)]
    fn tile_size(&self) -> [f64; D] {
        self.tile_size
    }

    #[inline(always)]
    fn has_failed(&self) -> bool {
        self.has_thrown.get()
    }
}

/// [`answer`] for a query of a view, which reads or writes `length` numbers of the buffer.
#[inline(always)]
pub fn answer_asking<const D: usize>(
    tile_size: [f64; D],
    length: usize,
    query: impl Fn(&JsView<D>, &mut [f64]) -> Result<i32, Error>,
) -> i32 {
    answer_on_copy(length, &|asker, copy| {
        let view = JsView { asker, tile_size, has_thrown: Cell::new(false) };
        let status = query(&view, copy);
        if view.has_failed() { Ok(FAILED) } else { status }
    })
}

type Query<'a> = &'a dyn Fn(&Asker, &mut [f64]) -> Result<i32, Error>;

/// A view's `is_solid` may run other queries, which overwrite the buffer, so this works on a copy.
#[inline(never)]
fn answer_on_copy(length: usize, query: Query) -> i32 {
    // A short query copies a fixed length, which needs no allocation and no call.
    match length {
        ..=SHORT => run_on(&mut [0.0; SHORT], query),
        _ => run_on(&mut vec![0.0; length], query),
    }
}

#[inline(always)]
fn run_on(copy: &mut [f64], query: Query) -> i32 {
    answer(|buffer| {
        copy.copy_from_slice(&buffer[..copy.len()]);
        Ok(0)
    });
    let status = query(ASKER.get().expect_throw("`init` sets the asker"), copy);
    answer(|buffer| {
        buffer[..copy.len()].copy_from_slice(copy);
        status
    })
}
