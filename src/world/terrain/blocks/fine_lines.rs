//! The lines of the finer grid: every plane in which some block could have a face.
//!
//! A rounded position is kept between the same two of them as the exact one. So it enters no block,
//! and a body that is exactly level with a face stays so, even if it meets that face only later.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Block;
use crate::domain::{below, max, min};
use crate::motion::{Moment, Motion};
use crate::world::grid::Lines;

#[derive(Clone)]
pub(crate) struct FineLines {
    /// Where lines lie, in tiles from a cell's corner and in order. They are above -1 and below 1.
    cuts: Vec<f64>,
    /// On each axis, whether blocks reach into the cell below their own, and into the one above: 0 or 1.
    pub reach: [[i64; 3]; 2],
}

impl FineLines {
    pub fn new(blocks: &mut dyn Iterator<Item = &Block>) -> Self {
        // The bits of a magnitude are in the same order as the float.
        let (mut keys, mut reach) = (BinaryHeap::from([0]), [[0; 3]; 2]);
        for Block { bounds: [low, high], .. } in blocks {
            for axis in 0..3 {
                reach[0][axis] |= i64::from(low[axis] < 0.0);
                reach[1][axis] |= i64::from(high[axis] > 1.0);
            }
            // Taking off the whole part is exact, so the line is the very float that the face lies at.
            for cut in low.iter().chain(high).map(|u| u - u.trunc()) {
                keys.push(cut.abs().to_bits() as i64 * cut.signum() as i64);
            }
        }
        let mut keys = keys.into_sorted_vec();
        keys.dedup();
        let cut = |key: &i64| f64::from_bits(key.unsigned_abs()).copysign(*key as f64);
        Self { cuts: keys.iter().map(cut).collect(), reach }
    }

    /// The last line at or below `x`, and the first one above it.
    pub fn around(&self, lines: &Lines, x: f64) -> [f64; 2] {
        let cell = lines.upper_cell(x) as f64;
        let [mut low, mut high] = lines.walls(cell);
        for corner in [cell, cell + 1.0] {
            let place = |cut: &f64| lines.place(corner + cut);
            let (lower, higher) = self.cuts.split_at(self.cuts.partition_point(|u| place(u) <= x));
            low = lower.last().map_or(low, |cut| max(low, place(cut)));
            high = higher.first().map_or(high, |cut| min(high, place(cut)));
        }
        [low, high]
    }

    /// The lines on both sides of a coordinate at an exact moment. If it is on a line, they are those
    /// of the fine cell above that line if `is_upper`, and else of the one below.
    pub fn around_moment(
        &self,
        lines: &Lines,
        motion: Motion,
        moment: Moment,
        is_upper: bool,
    ) -> [f64; 2] {
        let is_above = |line| side_of(motion, moment, line).then(is_upper.cmp(&false)).is_gt();
        let mut walls = self.around(lines, motion.at(moment.time()));
        while !is_above(walls[0]) {
            walls = self.around(lines, below(walls[0]));
        }
        while is_above(walls[1]) {
            walls = self.around(lines, walls[1]);
        }
        walls
    }
}

/// How a coordinate compares with a plane at an exact moment.
#[inline(never)]
pub(super) fn side_of(motion: Motion, moment: Moment, plane: f64) -> Ordering {
    match motion.direction() {
        _ if plane < min(motion.from, motion.to) => Ordering::Greater,
        _ if plane > max(motion.from, motion.to) => Ordering::Less,
        0 => Ordering::Equal,
        1 => moment.compare(motion.reaches(plane)),
        _ => motion.reaches(plane).compare(moment),
    }
}
