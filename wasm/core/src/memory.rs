//! The module's memory. Left to itself, running out of it would only say "unreachable".

use std::alloc::{GlobalAlloc, Layout, System};

use wasm_bindgen::prelude::*;

struct Explaining;

#[cfg_attr(target_family = "wasm", global_allocator)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
static ALLOCATOR: Explaining = Explaining;

#[inline(always)]
fn checked(pointer: *mut u8) -> *mut u8 {
    if pointer.is_null() {
        wasm_bindgen::throw_str(
            "gridsweep is out of WebAssembly memory: call `free()` on worlds that are no longer needed, or make smaller ones",
        );
    }
    pointer
}

// SAFETY: every request goes to the system's allocator unchanged. A failure leaves WebAssembly as a
// JavaScript exception, after that allocator has returned and without running any Rust code.
unsafe impl GlobalAlloc for Explaining {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(pointer, layout, size) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Makes room for a terrain in one step. Growing takes the engine longer the larger the memory is, and
/// thousands of small shapes would grow it a page at a time. If there is no room, nothing is half built.
#[wasm_bindgen]
pub fn reserve(bytes: usize) {
    std::hint::black_box(Vec::<u8>::with_capacity(bytes.min(isize::MAX as usize)));
}
