//! A moving box or point against one box that stands still.
//!
//! On each axis the two overlap for one stretch of time. The body is in the box from the latest
//! start of those stretches to their earliest end, if that leaves any time at all.

use std::array::from_fn;

use super::Area;
use crate::Body;
use crate::body::part_at;
use crate::domain::{above, max, min, on_every_axis};
use crate::motion::{Moment, Motion};

/// Where a part with these lowest and highest offsets lies. Rounding never flattens a box.
#[inline(always)]
pub(crate) fn area_at<const D: usize>([min, max]: &Area<D>, position: [f64; D]) -> Area<D> {
    let (low, high) = (part_at(position, min), part_at(position, max));
    let is_flattened = |axis: usize| high[axis] == low[axis] && max[axis] > min[axis];
    [low, from_fn(|axis| if is_flattened(axis) { above(low[axis]) } else { high[axis] })]
}

/// The offsets of each part of a body: its box, or each point as a box without size.
pub(crate) fn parts_of<'a, const D: usize>(
    body: &Body<'a, D>,
) -> impl Iterator<Item = Area<D>> + use<'a, D> {
    let (points, whole) = match *body {
        Body::Points(points) => (points, None),
        _ => (&[][..], Some(body.extent())),
    };
    whole.into_iter().chain(points.iter().map(|&point| [point; 2]))
}

/// Whether a box or a point is in a box, and does not only touch it.
#[inline]
pub(crate) fn overlap<const D: usize>(a: &Area<D>, b: &Area<D>) -> bool {
    on_every_axis::<D>(|axis| a[0][axis] < b[1][axis] && a[1][axis] > b[0][axis])
}

/// Whether two boxes overlap or touch.
#[inline]
pub(crate) fn touch<const D: usize>(a: &Area<D>, b: &Area<D>) -> bool {
    on_every_axis::<D>(|axis| a[0][axis] <= b[1][axis] && a[1][axis] >= b[0][axis])
}

/// The least box that holds two others.
#[inline(always)]
pub(crate) fn hull<const D: usize>(a: &Area<D>, b: &Area<D>) -> Area<D> {
    [from_fn(|axis| min(a[0][axis], b[0][axis])), from_fn(|axis| max(a[1][axis], b[1][axis]))]
}

/// A moment, and the axes (one bit each) on which something happens at it.
pub(crate) type Event = (Moment, u8);

/// How a path goes by a box, on the axes that move.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    /// The latest start of an overlap, unless all began before the path did.
    pub entry: Option<Event>,
    /// The earliest end of one, unless all outlast the path.
    pub exit: Option<Event>,
}

impl Passage {
    /// `None` if they never overlap on one of the axes that are not `skipped`.
    #[inline]
    pub fn of<const D: usize>(
        [from, to]: &[Area<D>; 2],
        [low, high]: &Area<D>,
        skipped: u8,
    ) -> Option<Self> {
        let mut passage = Self { entry: None, exit: None };
        for axis in (0..D).filter(|axis| skipped >> axis & 1 == 0) {
            let [back, front] =
                [0, 1].map(|side| Motion { from: from[side][axis], to: to[side][axis] });
            let is_below = [front.from, front.to].map(|face| face <= low[axis]);
            let is_above = [back.from, back.to].map(|face| face >= high[axis]);
            for (is_apart, face, line) in
                [(is_below, front, low[axis]), (is_above, back, high[axis])]
            {
                match is_apart {
                    [true, true] => return None,
                    [true, false] => keep(&mut passage.entry, face.reaches(line), axis, true),
                    [false, true] => keep(&mut passage.exit, face.reaches(line), axis, false),
                    [false, false] => {}
                }
            }
        }
        Some(passage)
    }

    /// Whether the body is ever in the box.
    #[inline]
    pub fn enters(&self) -> bool {
        self.entry.zip(self.exit).is_none_or(|((entry, _), (exit, _))| entry.compare(exit).is_lt())
    }
}

/// Keeps the latest or the earliest of some moments.
fn keep(known: &mut Option<Event>, moment: Moment, axis: usize, wants_latest: bool) {
    match known.as_mut().map(|(known, axes)| (moment.compare(*known), axes)) {
        Some((order, axes)) if order.is_eq() => *axes |= 1 << axis,
        Some((order, _)) if order.is_gt() != wants_latest => {}
        _ => *known = Some((moment, 1 << axis)),
    }
}
