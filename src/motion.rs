//! Straight motion along one axis, and the exact moments at which it meets grid lines.

use std::cmp::Ordering;

use crate::domain::{between, flush, min};
use crate::exact::determinant_sign;
use crate::world::grid::Lines;

/// The time `(line − from) / (to − from)`, kept unevaluated so that times compare exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    line: f64,
    from: f64,
    /// This is always above `from`: for motion towards lower coordinates, all three are negated.
    to: f64,
}

impl Moment {
    pub const END: Self = Self::at(1.0);

    pub const fn at(t: f64) -> Self {
        Self { line: t, from: 0.0, to: 1.0 }
    }

    #[inline]
    pub fn compare(self, other: Self) -> Ordering {
        determinant_sign(
            (self.line, self.from),
            (other.to, other.from),
            (other.line, other.from),
            (self.to, self.from),
        )
    }

    #[inline]
    pub fn is_start(self) -> bool {
        self.line == self.from
    }

    #[inline]
    pub fn is_before_end(self) -> bool {
        self.line < self.to
    }

    #[inline]
    pub fn is_after_end(self) -> bool {
        self.line > self.to
    }

    #[inline]
    pub fn time(self) -> f64 {
        (self.line - self.from) / (self.to - self.from)
    }

    /// The time of a moment before the end, kept below 1 even where it would round to 1.
    #[inline]
    pub fn hit_time(self) -> f64 {
        min(self.time().abs(), 1f64.next_down())
    }
}

/// The earliest of some moments, and the set of axes (one bit each) that share it.
#[inline]
pub(crate) fn earliest<const D: usize>(moments: [Option<Moment>; D]) -> Option<(Moment, u8)> {
    let mut first: Option<(Moment, u8)> = None;
    for axis in 0..D {
        let Some(moment) = moments[axis] else { continue };
        first = match first.map(|(best, axes)| (moment.compare(best), best, axes)) {
            None | Some((Ordering::Less, ..)) => Some((moment, 1 << axis)),
            Some((Ordering::Equal, best, axes)) => Some((best, axes | 1 << axis)),
            Some((Ordering::Greater, ..)) => first,
        };
    }
    first
}

/// The later of a moment found so far and another.
pub(crate) fn later(so_far: Option<Moment>, moment: Moment) -> Option<Moment> {
    so_far.filter(|known| known.compare(moment).is_ge()).or(Some(moment))
}

/// One coordinate going from `from` at time 0 to `to` at time 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub from: f64,
    pub to: f64,
}

/// A point's motion on every axis.
pub(crate) type Path<const D: usize> = [Motion; D];

#[inline(always)]
pub(crate) fn path<const D: usize>(from: [f64; D], to: [f64; D]) -> Path<D> {
    std::array::from_fn(|axis| Motion { from: from[axis], to: to[axis] })
}

/// The rounded point of a path at time `t`.
#[inline]
pub(crate) fn point_at<const D: usize>([from, to]: [[f64; D]; 2], t: f64) -> [f64; D] {
    path(from, to).map(|motion| motion.at(t))
}

impl Motion {
    /// -1, 0 or 1.
    #[inline]
    pub fn direction(self) -> i64 {
        i64::from(self.to > self.from) - i64::from(self.to < self.from)
    }

    #[inline]
    pub fn is_still(self) -> bool {
        self.from == self.to
    }

    /// -1 if the coordinate decreases and 0 if it increases, found without a branch. Without motion
    /// it may be either.
    #[inline(always)]
    pub fn backward(self) -> i64 {
        (self.to - self.from).to_bits() as i64 >> 63
    }

    /// The rounded coordinate at time `t`, never beyond either end.
    #[inline]
    pub fn at(self, t: f64) -> f64 {
        flush(between(self.from + t * (self.to - self.from), self.from, self.to))
    }

    /// When the coordinate equals `line`. The motion must not be still.
    #[inline]
    pub fn reaches(self, line: f64) -> Moment {
        let sign = 1f64.copysign(self.to - self.from);
        Moment { line: line * sign, from: self.from * sign, to: self.to * sign }
    }

    /// The grid line through which the motion leaves `cell`.
    #[inline(always)]
    pub fn exit_line(self, lines: &Lines, cell: i64) -> f64 {
        lines.at(cell + 1 + self.backward())
    }

    /// When the motion leaves `cell`; `None` if it is still.
    #[inline]
    pub fn leaves(self, lines: &Lines, cell: i64) -> Option<Moment> {
        (!self.is_still()).then(|| self.reaches(self.exit_line(lines, cell)))
    }

    /// The cell that a moving coordinate is in just before `moment`.
    pub fn cell_before(self, lines: &Lines, moment: Moment) -> i64 {
        self.first_cell_not_left(lines, moment, Ordering::is_lt)
    }

    /// The cell that a moving coordinate is in just after `moment`.
    pub fn cell_after(self, lines: &Lines, moment: Moment) -> i64 {
        self.first_cell_not_left(lines, moment, Ordering::is_le)
    }

    #[inline]
    fn first_cell_not_left(self, lines: &Lines, moment: Moment, by: fn(Ordering) -> bool) -> i64 {
        let has_left = |cell| by(self.reaches(self.exit_line(lines, cell)).compare(moment));
        let direction = self.direction();
        // The estimate is at most one cell off.
        let cell = lines.estimate(self.from + moment.time() * (self.to - self.from));
        if has_left(cell) {
            cell + direction
        } else if has_left(cell - direction) {
            cell
        } else {
            cell - direction
        }
    }
}
