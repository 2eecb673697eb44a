//! The six gaps between a box and an edge.
//!
//! A box is clear of an edge exactly when a line separates them, and only six lines need trying:
//! the box's four sides, and the edge itself from its left and from its right.
//!
//! ```text
//!   ┌─────┐                      gap of a side:  how far the edge's nearer end is from that side
//!   │     │←───→╱                gap of the edge:  (b − a) × (nearest corner − a)
//!   └─────┘╲   ╱
//!            ╲╱                  A gap of 0 is open, because a box may touch.
//! ```
//!
//! Each gap changes at a steady rate while the box moves, so it closes or opens at most once. The
//! box enters the edge when the last open gap closes, unless another has opened by then.

use crate::terrain::geometry::{Point, Rect, Segment, Sign, Time, side, sign};

/// 0 to 3 are the gaps whose normals are the faces -x, +x, -y and +y.
pub(super) type Gap = usize;
pub(super) const LEFT_OF_EDGE: Gap = 4;
pub(super) const RIGHT_OF_EDGE: Gap = 5;

/// A set of gaps, one bit each.
pub(crate) type GapSet = u8;
pub(super) const SLANTED: GapSet = 1 << LEFT_OF_EDGE | 1 << RIGHT_OF_EDGE;

pub(crate) enum Meeting {
    Never,
    /// The edge is within the box from the start.
    Already,
    /// The box enters the edge at this time, when these gaps close.
    At(Time, GapSet),
}

pub(crate) struct Gaps<'a> {
    edge: &'a Segment,
    bounds: Rect,
}

impl<'a> Gaps<'a> {
    #[inline(always)]
    pub fn to(edge: &'a Segment) -> Self {
        Self { edge, bounds: Rect::around(edge) }
    }

    /// An edge along an axis has no gaps of its own, since two of the sides' gaps are the same.
    #[inline(always)]
    pub(super) fn is_slanted(&self) -> bool {
        self.bounds.low[0] != self.bounds.high[0] && self.bounds.low[1] != self.bounds.high[1]
    }

    /// The direction across a gap from the edge to the box, at no particular length.
    #[inline(always)]
    pub(super) fn normal(&self, gap: Gap) -> Point {
        let [a, b] = self.edge;
        match gap {
            LEFT_OF_EDGE => [a[1] - b[1], b[0] - a[0]],
            RIGHT_OF_EDGE => [b[1] - a[1], a[0] - b[0]],
            _ => [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]][gap],
        }
    }

    /// For a side's gap: the edge's coordinate, and that of the side which faces it.
    #[inline(always)]
    pub(super) fn across(&self, gap: Gap, rect: &Rect) -> (f64, f64) {
        let axis = gap / 2 % 2;
        if gap.is_multiple_of(2) {
            (self.bounds.low[axis], rect.high[axis])
        } else {
            (self.bounds.high[axis], rect.low[axis])
        }
    }

    /// The sign of a gap's width.
    #[inline]
    pub(super) fn width(&self, gap: Gap, rect: &Rect) -> Sign {
        if gap < LEFT_OF_EDGE {
            let (edge, face) = self.across(gap, rect);
            return if gap.is_multiple_of(2) { sign(edge - face) } else { sign(face - edge) };
        }
        let hand = side(self.edge, rect.corner_against(self.normal(gap)));
        if gap == LEFT_OF_EDGE { hand } else { -hand }
    }

    /// When a gap that closes or opens on the way is 0.
    #[inline]
    pub(super) fn zero(&self, gap: Gap, from: &Rect, to: &Rect) -> Time {
        if gap < LEFT_OF_EDGE {
            let (edge, start) = self.across(gap, from);
            return Time::reaching(edge, start, self.across(gap, to).1);
        }
        let normal = self.normal(gap);
        Time::crossing(*self.edge, [from.corner_against(normal), to.corner_against(normal)])
    }

    #[inline(always)]
    fn open_at_sides(&self, rect: &Rect) -> GapSet {
        GapSet::from(rect.high[0] <= self.bounds.low[0])
            | GapSet::from(rect.low[0] >= self.bounds.high[0]) << 1
            | GapSet::from(rect.high[1] <= self.bounds.low[1]) << 2
            | GapSet::from(rect.low[1] >= self.bounds.high[1]) << 3
    }

    fn open_at_edge(&self, rect: &Rect) -> GapSet {
        let left = self.width(LEFT_OF_EDGE, rect);
        // Only a point can be on both sides at once.
        let may_be_right = left < 0 || (left == 0 && rect.low == rect.high);
        let is_right = may_be_right && self.width(RIGHT_OF_EDGE, rect) >= 0;
        GapSet::from(left >= 0) << LEFT_OF_EDGE | GapSet::from(is_right) << RIGHT_OF_EDGE
    }

    #[inline]
    pub fn open_at(&self, rect: &Rect) -> GapSet {
        self.open_at_sides(rect) | if self.is_slanted() { self.open_at_edge(rect) } else { 0 }
    }

    /// Whether the edge meets the box or its boundary.
    pub fn touches(&self, rect: &Rect) -> bool {
        crate::world::grid::sweep::members(self.open_at(rect)).all(|gap| self.width(gap, rect) == 0)
    }

    #[inline]
    pub fn meeting(&self, from: &Rect, to: &Rect) -> Meeting {
        let (before, after) = (self.open_at_sides(from), self.open_at_sides(to));
        if before & after != 0 {
            Meeting::Never
        } else {
            self.meeting_nearby(from, to, before, after)
        }
    }

    fn meeting_nearby(
        &self,
        from: &Rect,
        to: &Rect,
        mut before: GapSet,
        mut after: GapSet,
    ) -> Meeting {
        if self.is_slanted() {
            before |= self.open_at_edge(from);
            after |= self.open_at_edge(to);
        }
        if before == 0 {
            return Meeting::Already;
        } else if before & after != 0 {
            return Meeting::Never;
        }
        let (mut last, mut closing) = (Time::START, 0);
        for gap in crate::world::grid::sweep::members(before) {
            let time = self.zero(gap, from, to);
            match time.compare(&last) {
                order if order.is_gt() => (last, closing) = (time, 1 << gap),
                order if order.is_eq() => closing |= 1 << gap,
                _ => {}
            }
        }
        let has_opened = |gap| self.zero(gap, from, to).compare(&last).is_le();
        if crate::world::grid::sweep::members(after).any(has_opened) {
            Meeting::Never
        } else {
            Meeting::At(last, closing)
        }
    }
}
