//! Tells the caller what share of the cells has been decoded.

const CELLS_PER_REPORT: u64 = 1 << 18;

pub(super) struct Progress<'a> {
    report: &'a mut dyn FnMut(f64),
    total: u64,
    done: u64,
}

impl<'a> Progress<'a> {
    pub fn new(report: &'a mut dyn FnMut(f64)) -> Self {
        Self { report, total: 1, done: 0 }
    }

    pub fn expect(&mut self, cells: u64) {
        self.total = cells.max(1);
    }

    pub fn advance(&mut self, cells: usize) {
        let reports = self.done / CELLS_PER_REPORT;
        self.done += cells as u64;
        if self.done / CELLS_PER_REPORT > reports {
            (self.report)((self.done as f64 / self.total as f64).min(1.0));
        }
    }
}
