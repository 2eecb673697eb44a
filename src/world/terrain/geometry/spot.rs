//! A place infinitely close to a point, which lies on no edge at all.
//!
//! "Is this point in the polygon?" has no good answer on the polygon's boundary, and a body at rest
//! is always there. So we ask about a spot just off the point instead:
//!
//! ```text
//!   spot = at + ε · way + ε² · side · left(way)        for an infinitely small ε
//! ```
//!
//! A test tries each term in turn, and the first that is not zero decides. No number stands for ε.

use super::{Point, Rect, Segment, Sign, heading, side, turn};

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub at: Point,
    /// On each axis, whether the spot is above (1) or below (-1) `at`.
    pub lean: [Sign; 2],
    way: Segment,
    side: Sign,
}

impl Spot {
    /// Just along `way` from `at`, and just to the left (1) or right (-1) of that.
    #[inline]
    pub fn new(at: Point, way: Segment, side: Sign) -> Self {
        let [x, y] = heading(&way);
        let lean = [if x != 0 { x } else { -side * y }, if y != 0 { y } else { side * x }];
        Self { at, lean, way, side }
    }

    /// Just above `at` on both axes, which is inside a box whose lowest corner is `at`.
    #[inline]
    pub fn above(at: Point) -> Self {
        Self::new(at, [[0.0, 0.0], [1.0, 0.0]], 1)
    }

    /// Whether the spot's coordinate is greater than `value`. It is never equal.
    #[inline(always)]
    pub fn exceeds(&self, axis: usize, value: f64) -> bool {
        self.at[axis] > value || (self.at[axis] == value && self.lean[axis] > 0)
    }

    #[inline(always)]
    pub fn is_in(&self, rect: &Rect) -> bool {
        let within =
            |axis| self.exceeds(axis, rect.low[axis]) && !self.exceeds(axis, rect.high[axis]);
        within(0) && within(1)
    }

    /// 1 if a chain of edges with these ends rises past the spot's height, and -1 if it sinks past.
    #[inline(always)]
    pub fn rise_past(&self, [a, b]: &Segment) -> i32 {
        i32::from(self.exceeds(1, a[1])) - i32::from(self.exceeds(1, b[1]))
    }

    /// What an edge adds to a winding number, which counts the edges that cross the ray from the
    /// spot towards +x: 1 for each that rises, and -1 for each that sinks.
    #[inline]
    pub fn winding(&self, edge: &Segment) -> i32 {
        let rise = self.rise_past(edge);
        if rise != 0 && i32::from(self.side_of(edge)) == rise { rise } else { 0 }
    }

    fn side_of(&self, line: &Segment) -> Sign {
        match side(line, self.at) {
            0 => match turn(line, &self.way) {
                0 if heading(line) == heading(&self.way) => self.side,
                0 => -self.side,
                decided => decided,
            },
            decided => decided,
        }
    }
}
