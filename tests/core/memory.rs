//! What grids and sweeps allocate.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use gridsweep::{Grid, sweep_point};

use crate::common::random::for_all;
use crate::common::scenes::{Scene, far_scenes, mixed_scenes};

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

/// Counts the bytes that each thread asks for, so that other tests do not disturb the count.
struct Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_allocated_by<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATED.get();
    black_box(work());
    ALLOCATED.get().wrapping_sub(before)
}

fn assert_no_allocation<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let grid = world.grid();
    assert_eq!(bytes_allocated_by(|| sweep_point(&grid, from, to)), 0);
}

#[test]
fn sweep_point_allocates_nothing() {
    for_all(500, mixed_scenes::<2>(), assert_no_allocation);
    for_all(500, mixed_scenes::<3>(), assert_no_allocation);
    for_all(200, far_scenes::<3>(), assert_no_allocation);
    let open = Grid::builder([1000, 1000]).build().unwrap();
    assert_eq!(bytes_allocated_by(|| sweep_point(&open, [0.5, 0.5], [990.1, 870.2])), 0);
}

fn assert_compact<const D: usize>(size: [usize; D]) {
    let (bytes, cells) =
        (bytes_allocated_by(|| Grid::builder(size).build()), size.iter().product());
    assert!((cells..=cells * 5 / 4).contains(&(bytes * 8)), "{bytes} bytes for {size:?}");
    #[cfg(feature = "internals")]
    {
        let held = gridsweep::internals::tests::heap_bytes(&Grid::builder(size).build().unwrap());
        assert!((cells / 8..=bytes).contains(&held));
    }
}

#[test]
fn a_grid_takes_at_most_a_bit_and_a_quarter_for_each_cell() {
    assert_compact([4096, 4096]);
    assert_compact([256, 256, 256]);
    assert_compact([1, 1_000_003]);
    assert_compact([3, 1001, 333]);
}
