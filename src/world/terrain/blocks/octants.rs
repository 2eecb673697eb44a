//! The space around one point, as the eight fine cells that would meet there.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::block::Placed;
use super::fine_lines::side_of;
use crate::motion::{Moment, Path};

/// A set of octants. Bit `n` stands for the one on the upper side of each axis whose bit is set in `n`.
pub(crate) type Octants = u8;

/// For each axis, the octants on its upper side.
pub(super) const UPPER: [Octants; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];

/// The octants that face some others across an axis.
pub(super) fn across(set: Octants, axis: usize) -> Octants {
    (set & UPPER[axis]) >> (1 << axis) | (set & !UPPER[axis]) << (1 << axis)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Around {
    pub solid: Octants,
    /// For each axis, the octants that a one-way face keeps a point from entering across it.
    shielded: [Octants; 3],
}

impl Around {
    /// A point that has only these solids around it.
    pub fn of(solid: Octants) -> Self {
        Self { solid, shielded: [0; 3] }
    }

    /// Adds a block, as it lies around a point at a moment of its path.
    pub fn with(mut self, block: &Placed, path: &Path<3>, moment: Moment) -> Self {
        let side = |axis: usize, plane| side_of(path[axis], moment, plane);
        let mut filled = Octants::MAX;
        for axis in 0..3 {
            filled &= match (side(axis, block.bounds[0][axis]), side(axis, block.bounds[1][axis])) {
                (Less, _) | (_, Greater) => return self,
                (Equal, _) => UPPER[axis],
                (_, Equal) => !UPPER[axis],
                _ => Octants::MAX,
            };
        }
        match block.one_way {
            None => self.solid |= filled,
            Some(way) if side(way.axis(), block.plane(way)).is_eq() => {
                self.shielded[way.axis()] |= filled;
            }
            Some(_) => {}
        }
        self
    }

    pub fn is_inside(&self) -> bool {
        self.solid == Octants::MAX
    }

    /// The octants that cannot be entered across an axis.
    pub fn closed(&self, axis: usize) -> Octants {
        self.solid | self.shielded[axis]
    }

    /// A point starts in all the open space that touches it, but in front of a one-way face.
    pub fn start(&self) -> Octants {
        let open = !self.solid;
        let behind = (0..3).fold(0, |set, axis| set | self.shielded[axis] & across(open, axis));
        if open & !behind == 0 { open } else { open & !behind }
    }

    /// Spreads a set through shared faces into open octants.
    pub fn flood(&self, mut reached: Octants) -> Octants {
        loop {
            let before = reached;
            for axis in 0..3 {
                reached |= across(reached, axis) & !self.closed(axis);
            }
            if reached == before {
                return reached;
            }
        }
    }

    /// Whether solids cut some open octant off from another. A sweep that began at such a *pinch*
    /// would start on both sides of a wall.
    pub fn is_pinch(&self) -> bool {
        let open = !self.solid;
        Self::of(self.solid).flood(open & open.wrapping_neg()) != open
    }
}
