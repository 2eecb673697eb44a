//! Boxes whose sides lie along the axes.

use super::{Point, Segment, magnitude};
use crate::domain::{max, min};

/// A closed box. A point is a box whose corners are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub low: Point,
    pub high: Point,
}

impl Rect {
    /// Holds nothing and meets nothing.
    pub const EMPTY: Self = Self { low: [f64::INFINITY; 2], high: [f64::NEG_INFINITY; 2] };

    #[inline(always)]
    pub fn at(point: Point) -> Self {
        Self { low: point, high: point }
    }

    #[inline(always)]
    pub fn around([a, b]: &Segment) -> Self {
        Self::at(*a).union(&Self::at(*b))
    }

    #[inline(always)]
    pub fn union(&self, other: &Self) -> Self {
        Self {
            low: [min(self.low[0], other.low[0]), min(self.low[1], other.low[1])],
            high: [max(self.high[0], other.high[0]), max(self.high[1], other.high[1])],
        }
    }

    #[inline(always)]
    pub fn intersection(&self, other: &Self) -> Self {
        Self {
            low: [max(self.low[0], other.low[0]), max(self.low[1], other.low[1])],
            high: [min(self.high[0], other.high[0]), min(self.high[1], other.high[1])],
        }
    }

    #[inline(always)]
    pub fn grown(&self, by: Point) -> Self {
        Self {
            low: [self.low[0] - by[0], self.low[1] - by[1]],
            high: [self.high[0] + by[0], self.high[1] + by[1]],
        }
    }

    /// Whether the boxes overlap or touch.
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        self.low[0] <= other.high[0]
            && self.high[0] >= other.low[0]
            && self.low[1] <= other.high[1]
            && self.high[1] >= other.low[1]
    }

    #[inline(always)]
    pub fn holds(&self, point: Point) -> bool {
        self.meets(&Self::at(point))
    }

    #[inline(always)]
    pub fn covers(&self, other: &Self) -> bool {
        self.meets(&Self { low: other.high, high: other.low })
    }

    #[inline(always)]
    pub fn centre(&self) -> Point {
        [(self.low[0] + self.high[0]) / 2.0, (self.low[1] + self.high[1]) / 2.0]
    }

    /// The corner that lies farthest against a direction.
    #[inline(always)]
    pub fn corner_against(&self, direction: Point) -> Point {
        let pick = |axis: usize| if direction[axis] > 0.0 { self.low } else { self.high }[axis];
        [pick(0), pick(1)]
    }

    /// The largest magnitude of any coordinate.
    #[inline(always)]
    pub fn magnitude(&self) -> f64 {
        max(magnitude(self.low), magnitude(self.high))
    }
}
