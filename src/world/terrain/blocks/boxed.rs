//! Sweeping a box among blocks.
//!
//! On each axis there are two gaps between the box and a block, one on each side. The box enters the
//! block when the last gap closes, unless another has opened by then.

use std::array::from_fn;
use std::cmp::Ordering;

use super::block::Placed;
use super::search::{Blocks, PathSearch};
use crate::Face;
use crate::domain::{max, min};
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, Path, path};
use crate::world::grid::body::{Extent, earlier_position};
use crate::world::{Area, Cast, Footing, Hit};

/// A box on its way from one position to another.
struct BoxSweep<'a> {
    world: &'a Blocks<'a>,
    extent: &'a Extent<3>,
    path: Path<3>,
    /// The box at the start and at the end.
    ends: [Area<3>; 2],
}

/// A block that the box enters, and the axes, one bit each, whose gaps close last.
type Meeting = (Placed, u8);

impl Blocks<'_> {
    pub(super) fn sweep_box(
        &self,
        extent: &Extent<3>,
        [from, to]: [[f64; 3]; 2],
        first: usize,
    ) -> Cast<3> {
        let ends = [extent.at(from), extent.at(to)];
        let sweep = BoxSweep { world: self, extent, path: path(from, to), ends };
        let (moment, ties) = sweep.first_meetings();
        let Some((block, axis)) = sweep.winner(&ties, first) else { return Cast::clear(from, to) };
        let t = moment.hit_time();
        let reached = if moment.is_start() {
            from
        } else {
            sweep
                .safe_position(moment, Some(axis))
                .or_else(|| earlier_position(t, |earlier| sweep.safe_position(earlier, None)))
                .unwrap_or(from)
        };
        let hit = Hit { t, contact: block.contact(sweep.face_met(axis)), footing: Footing::Face };
        Cast { from, target: to, reached, hit: Some(hit) }
    }
}

impl BoxSweep<'_> {
    /// The motion of the box's low or high side.
    #[inline(always)]
    fn side(&self, side: usize, axis: usize) -> Motion {
        Motion { from: self.ends[0][side][axis], to: self.ends[1][side][axis] }
    }

    fn face_met(&self, axis: usize) -> Face {
        Face::opposing(axis, self.path[axis].direction())
    }

    /// The moment at which the box is stopped, and all the blocks that it meets then.
    fn first_meetings(&self) -> (Moment, Vec<Meeting>) {
        let (mut earliest, mut ties) = (Moment::END, Vec::new());
        let mut search = PathSearch::new(self.world, self.ends);
        while search.advance(earliest.time(), &mut |block| {
            if let Some((moment, axes)) = self.entry(block) {
                let order = moment.compare(earliest);
                if order.is_lt() {
                    earliest = moment;
                    ties.clear();
                }
                ties.extend(order.is_le().then_some((*block, axes)));
            }
            true
        }) {}
        (earliest, ties)
    }

    /// When a block stops the box, and the axes whose gaps close just then.
    fn entry(&self, block: &Placed) -> Option<(Moment, u8)> {
        let is_past = |x: f64, side: usize, axis: usize| match side {
            0 => x < block.bounds[1][axis],
            _ => x > block.bounds[0][axis],
        };
        let (mut entry, mut axes, mut exit) = (Moment::at(0.0), 0, None::<Moment>);
        for gap in 0..6 {
            let (axis, side) = (gap / 2, gap % 2);
            let motion = self.side(side, axis);
            let moment = || motion.reaches(block.bounds[1 - side][axis]);
            match (is_past(motion.from, side, axis), is_past(motion.to, side, axis)) {
                (false, false) => return None,
                (false, true) if axes == 0 => (entry, axes) = (moment(), 1 << axis),
                (false, true) => match moment().compare(entry) {
                    Ordering::Greater => (entry, axes) = (moment(), 1 << axis),
                    Ordering::Equal => axes |= 1 << axis,
                    Ordering::Less => {}
                },
                (true, false) if exit.is_none_or(|exit| moment().compare(exit).is_lt()) => {
                    exit = Some(moment());
                }
                (true, _) => {}
            }
        }
        let stops = (0..3).any(|axis| self.may_stop(&(*block, axes), axis));
        (stops && exit.is_none_or(|exit| entry.compare(exit).is_lt())).then_some((entry, axes))
    }

    /// Whether the box meets a block's face on an axis, and that face is one that stops things.
    fn may_stop(&self, (block, axes): &Meeting, axis: usize) -> bool {
        axes >> axis & 1 != 0 && block.one_way.is_none_or(|way| way == self.face_met(axis))
    }

    /// The block and the axis to report. A face met over an area wins over one that is met only at an
    /// edge or a corner, and then the order of the axes decides.
    fn winner<'a>(&self, ties: &'a [Meeting], first: usize) -> Option<(&'a Placed, usize)> {
        let mut best = None;
        for (rank, axis) in axes_by_precedence::<3>(Some(first)).into_iter().enumerate() {
            let face = self.face_met(axis);
            for meeting @ (block, axes) in ties {
                // A face that is met at its corner may lie under a block that is met at an edge.
                let covers = |(other, its_axes): &Meeting| {
                    let back = other.bounds[usize::from(face.sign() < 0)][axis];
                    let reaches_face = (block.plane(face) - back) * face.sign() as f64 >= 0.0;
                    other.one_way.is_none() && *its_axes == 0b111 ^ 1 << axis && reaches_face
                };
                let order = (!axes.is_power_of_two(), rank, *axes, block.naming_order());
                if self.may_stop(meeting, axis)
                    && best.is_none_or(|(least, _)| order < least)
                    && !(*axes == 0b111 && ties.iter().any(covers))
                {
                    best = Some((order, (block, axis)));
                }
            }
        }
        best.map(|(_, winner)| winner)
    }

    /// Returns the box's position at `moment`, rounded, or `None` if it would overlap a block there.
    /// On the axis `touching`, its leading side is put flush against the next line.
    fn safe_position(&self, moment: Moment, touching: Option<usize>) -> Option<[f64; 3]> {
        let (mut free, mut position) = (self.ends[0], self.path.map(|motion| motion.from));
        for axis in (0..3).filter(|&axis| !self.path[axis].is_still()) {
            // The fine cells that the box was in just before the moment are known to be empty.
            for side in 0..2 {
                let (lines, motion) = (&self.world.lines()[axis], self.side(side, axis));
                let is_upper = if motion.is_still() { side == 0 } else { motion.direction() < 0 };
                free[side][axis] =
                    self.world.fine.around_moment(lines, motion, moment, is_upper)[side];
            }
            let (limits, is_flush) = ([free[0][axis], free[1][axis]], touching == Some(axis));
            position[axis] =
                self.extent.fitted(axis, self.path[axis], moment.time(), limits, is_flush);
        }
        // A box that is exactly as wide as those cells may stick out of them once it is rounded.
        let [low, high] = self.extent.at(position);
        let needed = [from_fn(|a| min(low[a], free[0][a])), from_fn(|a| max(high[a], free[1][a]))];
        (needed == free || self.world.solid_in(&needed).is_none()).then_some(position)
    }
}
