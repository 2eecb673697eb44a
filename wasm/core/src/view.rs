//! A `GridView` of JavaScript's, or a terrain's `value_at`. `js/asking.ts` knows which one is meant, and answers for it.

use std::cell::Cell;

use gridsweep::GridView;
use gridsweep::terrain::CellValues;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Asker;

    /// Returns the index of the first solid cell, or else `count`, or -1 if `is_solid` threw.
    #[wasm_bindgen(method)]
    fn first_solid(this: &Asker, cells: *const i32, count: usize, dimension: usize) -> i32;

    /// Returns -1 if `value_at` threw.
    #[wasm_bindgen(method)]
    fn value_at(this: &Asker, x: i32, y: i32, z: i32) -> f64;
}

thread_local! {
    static ASKER: Cell<Option<&'static Asker>> = const { Cell::new(None) };
    static HAS_THROWN: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
pub fn set_asker(asker: Asker) {
    ASKER.set(Some(Box::leak(Box::new(asker))));
}

/// Whether the query that has just been refused was refused because `is_solid` threw.
pub fn take_has_thrown() -> bool {
    HAS_THROWN.take()
}

pub struct JsView<const D: usize> {
    pub tile_size: [f64; D],
    pub offset: [f64; D],
}

impl<const D: usize> GridView<D> for JsView<D> {
    #[inline(always)]
    fn is_solid(&self, cell: [i32; D]) -> bool {
        self.has_failed() || self.first_solid(&[cell]) == 0
    }

    #[inline(always)]
    fn prefers_lists(&self) -> bool {
        true
    }

    #[inline(always)]
    fn first_solid(&self, cells: &[[i32; D]]) -> usize {
        let asker = ASKER.get().expect_throw("`init` sets the asker");
        let index = asker.first_solid(cells.as_ptr().cast(), cells.len(), D);
        HAS_THROWN.set(index < 0);
        index.max(0) as usize
    }

    #[inline(always)]
    fn tile_size(&self) -> [f64; D] {
        self.tile_size
    }

    #[inline(always)]
    fn offset(&self) -> [f64; D] {
        self.offset
    }

    #[inline(always)]
    fn has_failed(&self) -> bool {
        HAS_THROWN.get()
    }
}

pub struct JsValues;

impl<const D: usize> CellValues<D> for JsValues {
    fn value_at(&self, cell: [i32; D]) -> Option<u32> {
        let asker = ASKER.get().expect_throw("`init` sets the asker");
        let value = asker.value_at(cell[0], cell[1], cell.get(2).copied().unwrap_or(0));
        HAS_THROWN.set(value < 0.0);
        (value >= 0.0).then_some(value as u32)
    }
}
