//! A `GridView` of JavaScript's. `js/asking.ts` knows which one is meant, and answers for it.

use std::cell::{Cell, OnceCell};

use gridsweep::{Error, GridView};
use wasm_bindgen::prelude::*;

use crate::exchange::{FAILED, answer};

#[wasm_bindgen]
extern "C" {
    pub type Asker;

    /// Returns 0 for an empty cell, 1 for a solid one, and 2 if `is_solid` threw.
    #[wasm_bindgen(method)]
    fn ask(this: &Asker, x: i32, y: i32, z: i32) -> i32;
}

thread_local! {
    static ASKER: OnceCell<Asker> = const { OnceCell::new() };
}

#[wasm_bindgen]
pub fn set_asker(asker: Asker) {
    ASKER.with(|cell| _ = cell.set(asker));
}

pub struct JsView<'a, const D: usize> {
    asker: &'a Asker,
    tile_size: [f64; D],
    has_thrown: Cell<bool>,
}

impl<const D: usize> GridView<D> for JsView<'_, D> {
    #[inline(always)]
    fn is_solid(&self, cell: [i32; D]) -> bool {
        if self.has_thrown.get() {
            return true;
        }
        let answer = self.asker.ask(cell[0], cell[1], cell.get(2).copied().unwrap_or(0));
        if answer == 0 {
            return false;
        }
        self.has_thrown.set(answer == 2);
        true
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

/// [`answer`] for a query of a view. Its `is_solid` may run other queries, which overwrite the
/// buffer, so this one works on a copy of the `length` numbers that it reads or writes.
#[inline(always)]
pub fn answer_asking<const D: usize>(
    tile_size: [f64; D],
    length: usize,
    query: impl FnOnce(&JsView<D>, &mut [f64]) -> Result<i32, Error>,
) -> i32 {
    let (mut short, mut long) = ([0.0; 32], Vec::new());
    let copy = short.get_mut(..length).unwrap_or_else(|| {
        long.resize(length, 0.0);
        &mut long
    });
    answer(|buffer| {
        copy.copy_from_slice(&buffer[..length]);
        Ok(0)
    });
    ASKER.with(|asker| {
        let asker = asker.get().expect_throw("`init` sets the asker");
        let view = JsView { asker, tile_size, has_thrown: Cell::new(false) };
        let status = query(&view, copy);
        answer(|buffer| {
            buffer[..length].copy_from_slice(copy);
            if view.has_failed() { Ok(FAILED) } else { status }
        })
    })
}
