//! The region that a moving point or box can touch: a band along its path, within a bounding box.
//!
//! ```text
//!   ┌─────────────┬───┐
//!   │           ╱ │to │     A search shortens the swept area each time it finds a hit,
//!   │        ╱    └──╱┤     so what lies behind the first wall is not looked at.
//!   ├───┐ ╱       ╱   │
//!   │from│     ╱      │
//!   └───┴─────────────┘
//! ```

use std::cell::Cell;

use crate::domain::{max, min};
use crate::terrain::geometry::{Point, Rect, minus};

/// The band is wider than the body by this share of the largest coordinate. That is several times
/// the error of a rounded time, and thousands of times that of the arithmetic here.
pub(crate) const MARGIN: f64 = 1.0 / (1u64 << 38) as f64;

pub(crate) struct SweptArea {
    bounds: Cell<Rect>,
    /// The body at the start, with the margin.
    start: Rect,
    pub motion: Point,
}

impl SweptArea {
    #[inline]
    pub fn new(from: &Rect, to: &Rect) -> Self {
        let bounds = from.union(to);
        let start = from.grown([MARGIN * bounds.magnitude(); 2]);
        Self { bounds: Cell::new(bounds), start, motion: minus(to.low, from.low) }
    }

    /// The swept area of something that does not move.
    #[inline]
    pub fn over(rect: Rect) -> Self {
        Self { bounds: Cell::new(rect), start: rect, motion: [0.0; 2] }
    }

    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        self.bounds.get()
    }

    /// A box that is sure to hold the body at the time which was rounded to `t`.
    #[inline]
    pub fn place_at(&self, t: f64) -> Rect {
        let shifted = |point: Point| [point[0] + t * self.motion[0], point[1] + t * self.motion[1]];
        Rect { low: shifted(self.start.low), high: shifted(self.start.high) }
    }

    #[inline]
    pub fn keep_within(&self, rect: &Rect) {
        self.bounds.set(self.bounds().intersection(rect));
    }

    /// Leaves out what the body can touch only after the time which was rounded to `t`.
    #[inline]
    pub fn end_at(&self, t: f64) {
        self.keep_within(&self.start.union(&self.place_at(t)));
    }

    /// Ends a search that has found what it wanted.
    pub fn close(&self) {
        self.bounds.set(Rect::EMPTY);
    }

    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.bounds().low[0] == f64::INFINITY
    }

    #[inline(always)]
    pub fn may_meet(&self, rect: &Rect) -> bool {
        let band = || self.across(0, [rect.low[0], rect.high[0]]);
        let meets_band =
            || band().is_some_and(|[low, high]| low <= rect.high[1] && high >= rect.low[1]);
        self.bounds().meets(rect) && (self.motion[0] == 0.0 || meets_band())
    }

    /// The swept area's extent on the other axis, in the strip from `low` to `high` on `axis`.
    #[inline]
    pub fn across(&self, axis: usize, [low, high]: [f64; 2]) -> Option<[f64; 2]> {
        let (bounds, other) = (self.bounds(), 1 - axis);
        let (low, high) = (max(low, bounds.low[axis]), min(high, bounds.high[axis]));
        if low > high {
            return None;
        }
        if self.motion[axis] == 0.0 {
            return Some([bounds.low[other], bounds.high[other]]);
        }
        // The body is in the strip between two times, and drifts across it in proportion.
        let slope = self.motion[other] / self.motion[axis];
        let drifts = [(low - self.start.high[axis]) * slope, (high - self.start.low[axis]) * slope];
        let first = self.start.low[other] + min(drifts[0], drifts[1]);
        let last = self.start.high[other] + max(drifts[0], drifts[1]);
        let within = |x| min(max(x, bounds.low[other]), bounds.high[other]);
        Some([within(first), within(last)])
    }
}
