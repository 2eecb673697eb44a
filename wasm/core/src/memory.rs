//! The module's memory. Left to itself, running out of it would only say "unreachable".

use std::alloc::{GlobalAlloc, Layout, System};

use wasm_bindgen::prelude::*;

const PAGE: usize = 1 << 16;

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

/// The size of the whole memory, in bytes.
fn memory_size() -> usize {
    #[cfg(target_family = "wasm")]
    return std::arch::wasm32::memory_size::<0>().saturating_mul(PAGE);
    #[cfg(not(target_family = "wasm"))]
    0
}

/// Growing can make the engine collect all its garbage, and many small requests would grow the memory a
/// page at a time. So when one of them has, this grows it by a sixteenth more, if there is room.
#[cold]
fn make_headroom() {
    let Ok(layout) = Layout::from_size_align(memory_size() / 16, 1) else { return };
    // SAFETY: the memory has just grown, so the size is not zero.
    let spare = std::hint::black_box(unsafe { System.alloc(layout) });
    if !spare.is_null() {
        unsafe { System.dealloc(spare, layout) }
    }
}

// SAFETY: every request goes to the system's allocator unchanged. A failure leaves WebAssembly as a
// JavaScript exception, after that allocator has returned and without running any Rust code.
unsafe impl GlobalAlloc for Explaining {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size_before = memory_size();
        let pointer = checked(unsafe { System.alloc(layout) });
        if memory_size() != size_before && layout.size() < PAGE {
            make_headroom();
        }
        pointer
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

/// Makes room for a terrain in one step, so that nothing is half built if there is none.
#[wasm_bindgen]
pub fn reserve(bytes: usize) {
    std::hint::black_box(Vec::<u8>::with_capacity(bytes.min(isize::MAX as usize)));
}
