//! [`super::endless`] for a view that is slow to call, as one in JavaScript is from WebAssembly.
//!
//! The DDA first runs a little way ahead as if all were empty, and lists the cells. The view is then
//! called once, to go through the list as far as its first solid cell.

use std::array::from_fn;

use super::dda::Run;
use super::endless::run_endless;
use crate::motion::Path;
use crate::world::grid::solids::Solids;
use crate::world::grid::{Cell, narrow};

/// A longer list needs fewer calls, but wastes more steps behind the first solid cell.
const LISTED: usize = 24;

/// `first_solid` returns the index of the first solid cell in a list, or else the list's length.
/// The result is `None` if `start` is solid.
#[inline(always)]
pub(crate) fn run_ahead<const D: usize>(
    world: &impl Solids<D>,
    first_solid: impl Fn(&[[i32; D]]) -> usize,
    path: &Path<D>,
    mut start: Cell<D>,
) -> Option<Run<D>> {
    let mut cells = [[0; D]; LISTED];
    // Each list begins with its start, which only the first list has to ask about.
    let mut known = 0;
    loop {
        cells[0] = narrow(start);
        let mut length = 1;
        let is_full = |cell| {
            let Some(entry) = cells.get_mut(length) else { return true };
            (*entry, length) = (narrow(cell), length + 1);
            false
        };
        let (run, steps) = run_endless(world, is_full, path, start);
        let found = known + first_solid(&cells[known..length]);
        if found < length {
            let (before, solid) = (cells[found.checked_sub(1)?], cells[found]);
            let axis = (1..D).map(|axis| axis * usize::from(before[axis] != solid[axis])).sum();
            return Some(Run::Blocked { cell: from_fn(|axis| before[axis].into()), axis });
        }
        world.count_work(steps);
        match run {
            Run::Blocked { cell, .. } if !world.is_abandoned() => (start, known) = (cell, 1),
            _ => return Some(run),
        }
    }
}
