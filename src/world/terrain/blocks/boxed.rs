//! Sweeping a box among blocks. Each is tested by itself, and the ties are settled as on a grid.

use super::block::Placed;
use super::search::{Blocks, PathSearch};
use crate::Face;
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, Path, path};
use crate::world::boxes::{Passage, hull};
use crate::world::grid::body::{Extent, resting_position};
use crate::world::{Area, Cast, Footing, Hit};

/// A box on its way from one position to another.
struct BoxSweep<'a> {
    world: &'a Blocks<'a>,
    extent: &'a Extent<3>,
    path: Path<3>,
    /// The box at the start and at the end.
    ends: [Area<3>; 2],
}

/// A block that the box enters, and the axes, one bit each, on which it reaches that block last.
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
        let reached = resting_position(moment, axis, |at, flush| sweep.safe_position(at, flush));
        let hit = Hit { t, contact: block.contact(sweep.face_met(axis)), footing: Footing::Face };
        Cast { from, target: to, reached: reached.unwrap_or(from), hit: Some(hit) }
    }
}

impl BoxSweep<'_> {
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

    /// When a block stops the box, and the axes on which they meet just then.
    fn entry(&self, block: &Placed) -> Option<(Moment, u8)> {
        let passage = Passage::of(&self.ends, &block.bounds, 0).filter(Passage::enters)?;
        passage.entry.filter(|&(_, axes)| (0..3).any(|axis| self.may_stop(&(*block, axes), axis)))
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
                    let back = other.plane(face.opposite());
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
                let lines = &self.world.lines()[axis];
                let motion =
                    Motion { from: self.ends[0][side][axis], to: self.ends[1][side][axis] };
                let is_upper = if motion.is_still() { side == 0 } else { motion.direction() < 0 };
                free[side][axis] =
                    self.world.fine.around_moment(lines, motion, moment, is_upper)[side];
            }
            let (limits, is_flush) = ([free[0][axis], free[1][axis]], touching == Some(axis));
            position[axis] =
                self.extent.fitted(axis, self.path[axis], moment.time(), limits, is_flush);
        }
        // A box that is exactly as wide as those cells may stick out of them once it is rounded.
        let needed = hull(&self.extent.at(position), &free);
        (needed == free || self.world.solid_in(&needed).is_none()).then_some(position)
    }
}
