//! What every reader is given beside its text.

use super::files::Files;
use super::limits::Budget;

const CELLS_PER_REPORT: u64 = 1 << 18;

/// The reading of one level file.
pub(super) struct Job<'a> {
    /// With them, tilesets and objects are read too, and cells keep their flip flags.
    pub files: Option<&'a Files<'a>>,
    pub budget: Budget,
    report: &'a mut dyn FnMut(f64),
    decoded: u64,
}

impl<'a> Job<'a> {
    pub fn new(files: Option<&'a Files<'a>>, report: &'a mut dyn FnMut(f64)) -> Self {
        Self { files, budget: Budget::default(), report, decoded: 0 }
    }

    /// Counts cells as decoded, and now and then tells the caller what share of all that makes.
    pub fn advance(&mut self, cells: usize) {
        let reports = self.decoded / CELLS_PER_REPORT;
        self.decoded += cells as u64;
        if self.decoded / CELLS_PER_REPORT > reports {
            (self.report)((self.decoded as f64 / self.budget.cells as f64).min(1.0));
        }
    }
}
