//! A checked box of a tile, and that box in its place in the world.

use std::array::from_fn;

use crate::domain::{LARGEST, checked};
use crate::terrain::{Shape, ShapeFault};
use crate::vector::resized;
use crate::world::Area;
use crate::world::boxes::overlap;
use crate::world::grid::{Cell, Lines, narrow};
use crate::{Contact, Face, Filter, Overlap};

/// In tiles. Anywhere in the domain, the two sides of a box this thick still round to different floats.
const THINNEST: f64 = 1e-6;

/// A box in tile units.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Block {
    pub bounds: Area<3>,
    pub one_way: Option<Face>,
    pub layers: u32,
}

impl Block {
    pub const FULL: Self = Self { bounds: [[0.0; 3], [1.0; 3]], one_way: None, layers: 1 };

    pub fn new<const D: usize>(shape: &Shape<D>) -> Result<Self, ShapeFault> {
        let &[min, max] = &shape.vertices[..] else { return Err(ShapeFault::FlatBox) };
        let corner =
            |corner| checked("", resized(corner), &[LARGEST; 3]).or(Err(ShapeFault::Coordinate));
        let [min, max] = [corner(min)?, corner(max)?];
        if (0..3).any(|axis| max[axis] - min[axis] < THINNEST) {
            return Err(ShapeFault::FlatBox);
        }
        if (0..3).any(|axis| min[axis] < -1.0 || max[axis] > 2.0) {
            return Err(ShapeFault::BoxReachesTooFar);
        }
        Ok(Self { bounds: [min, max], one_way: shape.one_way, layers: shape.layers })
    }

    #[inline(always)]
    pub fn is_seen_through(&self, filter: Filter) -> bool {
        self.layers & filter.mask != 0 && !(filter.drop && self.one_way.is_some())
    }

    #[inline(always)]
    pub(super) fn in_cell(&self, lines: &[Lines; 3], cell: Cell<3>, value: u32) -> Placed {
        let place = |corner: &[f64; 3]| from_fn(|a| lines[a].place(cell[a] as f64 + corner[a]));
        let bounds = [place(&self.bounds[0]), place(&self.bounds[1])];
        Placed { bounds, one_way: self.one_way, cell: narrow(cell), value }
    }
}

/// A block in world coordinates.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placed {
    pub bounds: Area<3>,
    pub one_way: Option<Face>,
    pub cell: [i32; 3],
    pub value: u32,
}

impl Placed {
    /// Whether it shares some length with an area on one axis. Touching is not overlapping.
    #[inline(always)]
    pub fn overlaps_on(&self, axis: usize, [low, high]: &Area<3>) -> bool {
        self.bounds[0][axis] < high[axis] && low[axis] < self.bounds[1][axis]
    }

    /// Whether a body that covers an area is in it. Nothing is ever in a one-way block.
    pub fn holds(&self, area: &Area<3>) -> bool {
        self.one_way.is_none() && overlap(&self.bounds, area)
    }

    /// Where one of its faces lies.
    #[inline(always)]
    pub fn plane(&self, face: Face) -> f64 {
        face.plane_of(&self.bounds)
    }

    /// Of the blocks that tie, the least by this is named, as a grid names the first of its cells.
    pub fn naming_order(&self) -> [i32; 3] {
        let [x, y, z] = self.cell;
        [z, y, x]
    }

    pub fn owner(&self) -> Overlap<3> {
        Overlap { value: self.value, ..Overlap::of_cell(self.cell) }
    }

    #[inline(always)]
    pub fn contact(&self, face: Face) -> Contact<3> {
        Contact { value: self.value, ..Contact::on_face(self.cell, face) }
    }
}
