//! Queries that give up when they have done too much work, so that the page never stops responding.
//!
//! Empty space is skipped, but thousands of points that each pass millions of solid cells cannot
//! be. The work is counted and not timed, so a scene gives the same answer on every machine.

use std::cell::Cell as Counter;

use super::solids::Solids;
use super::{Cell, Grid, Lines};

/// The work allowed, in steps of the fixed-point DDA.
const BUDGET: i64 = 1 << 25;
// What the code around each of these calls costs, in the same unit.
const PER_QUESTION: i64 = 6;
const PER_FAST_PATH: i64 = 8;
const PER_SEARCH: i64 = 48;

/// A grid that turns solid all over once its budget is spent.
pub(crate) struct Budgeted<'a, const D: usize> {
    grid: &'a Grid<D>,
    left: Counter<i64>,
}

impl<'a, const D: usize> Budgeted<'a, D> {
    pub fn new(grid: &'a Grid<D>) -> Self {
        Self { grid, left: Counter::new(BUDGET) }
    }

    /// Returns whether any of the budget is left afterwards.
    fn spend(&self, work: i64) -> bool {
        self.left.set(self.left.get() - work);
        self.left.get() >= 0
    }
}

impl<const D: usize> Solids<D> for Budgeted<'_, D> {
    fn lines(&self) -> &[Lines; D] {
        &self.grid.lines
    }

    fn solid(&self, cell: Cell<D>) -> bool {
        !self.spend(PER_QUESTION) || self.grid.get(cell)
    }

    fn find_solid(&self, low: Cell<D>, high: Cell<D>) -> Option<Cell<D>> {
        if !self.spend(PER_SEARCH) {
            return Some(low);
        }
        self.grid.search(low, high, &|words| self.spend(words))
    }

    fn as_grid(&self) -> Option<&Grid<D>> {
        self.spend(0).then_some(self.grid)
    }

    fn is_abandoned(&self) -> bool {
        !self.spend(0)
    }

    fn count_work(&self, cells: i64) {
        self.spend(cells + PER_FAST_PATH);
    }
}
