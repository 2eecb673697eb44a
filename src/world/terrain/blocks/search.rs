//! Finding the blocks in an area or near a path. A search may offer too much but never too little, so
//! its rounding decides nothing.

use std::array::from_fn;
use std::cell::Cell as Counter;

use super::block::{Block, Placed};
use super::fine_lines::FineLines;
use crate::domain::{max, min, on_every_axis};
use crate::terrain::asked::Asked;
use crate::terrain::store::Tiles;
use crate::vector::magnitude;
use crate::world::Area;
use crate::world::grid::{Cell, Lines};
use crate::{Filter, Outside, Terrain};

/// A box of at most this many cells is read whole.
const FEW_CELLS: i64 = 64;
/// How many tiles of a path are searched at a time, where it is not known to be empty.
const SHORTEST_PIECE: f64 = 2.0;
/// A piece of a path is widened by this share of its coordinates, which is many times their rounding.
const MARGIN: f64 = 1.0 / (1u64 << 44) as f64;

/// A box of cells, as its lowest and highest.
pub(super) type Span = [Cell<3>; 2];
const NO_CELLS: Span = [[1; 3], [0; 3]];

/// A 3D terrain as one query sees it.
pub(crate) struct Blocks<'a> {
    pub(super) tiles: &'a Tiles<3>,
    pub(super) fine: &'a FineLines,
    /// The caller's cells, if they stand in for those of `tiles`.
    pub(super) asked: Option<&'a Asked<'a>>,
    pub(super) filter: Filter,
    pub(super) has_one_way_blocks: bool,
    /// How many more cells and blocks may be looked at. Below zero the world seems empty.
    pub(super) work_left: Counter<i64>,
}

impl<'a> Blocks<'a> {
    #[inline(always)]
    pub fn new(terrain: &'a Terrain<3>, asked: Option<&'a Asked<'a>>, filter: Filter) -> Self {
        let tiles = terrain.tiles.as_ref().expect("a 3D terrain has tiles");
        let (fine, has_one_way_blocks) = (&terrain.fine, terrain.has_one_way_shapes);
        Self { tiles, fine, asked, filter, has_one_way_blocks, work_left: Counter::new(i64::MAX) }
    }

    #[inline(always)]
    pub(super) fn lines(&self) -> &[Lines; 3] {
        &self.tiles.full.lines
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.work_left.get() < 0 || self.asked.is_some_and(Asked::is_abandoned)
    }

    #[inline(always)]
    pub(super) fn is_walled(&self) -> bool {
        self.tiles.full.outside == Outside::Solid
    }

    /// The cells whose blocks may overlap or touch an area.
    pub(super) fn cells_near(&self, [low, high]: &Area<3>) -> Span {
        let (lines, [down, up]) = (self.lines(), self.fine.reach);
        let mut span: Span = [
            from_fn(|axis| lines[axis].lower_cell(low[axis]) - up[axis]),
            from_fn(|axis| lines[axis].upper_cell(high[axis]) + down[axis]),
        ];
        if self.asked.is_none() && !self.is_walled() {
            for axis in 0..3 {
                span[0][axis] = span[0][axis].max(lines[axis].first);
                span[1][axis] = span[1][axis].min(lines[axis].end - 1);
            }
        }
        span
    }

    /// Visits the blocks that may overlap or touch an area, by z, y and x, while `visit` returns true.
    pub(super) fn each_near(&self, area: &Area<3>, visit: &mut dyn FnMut(&Placed) -> bool) {
        self.each_in(self.cells_near(area), &NO_CELLS, visit);
    }

    /// The first block with an inside that overlaps an area.
    pub(super) fn solid_in(&self, area: &Area<3>) -> Option<Placed> {
        let mut found = None;
        self.each_near(area, &mut |block| {
            found = block.holds(area).then_some(*block);
            found.is_none()
        });
        found
    }

    fn is_known_empty(&self, [low, high]: Span) -> bool {
        self.asked.is_none() && !self.tiles.has_any_in(low, high)
    }

    /// Visits the blocks of some cells, but for those `seen` before. Returns whether it got through.
    fn each_in(&self, span: Span, seen: &Span, visit: &mut dyn FnMut(&Placed) -> bool) -> bool {
        let ([low, high], count) = (span, cell_count(span));
        let was_seen = |cell: Cell<3>| {
            on_every_axis::<3>(|axis| seen[0][axis] <= cell[axis] && cell[axis] <= seen[1][axis])
        };
        self.work_left.update(|left| left - count.min(FEW_CELLS));
        if self.is_abandoned() {
            return false;
        }
        if count == 0 || (was_seen(low) && was_seen(high)) {
            return true;
        }
        if count > FEW_CELLS {
            // Halving the slowest axis keeps the cells in their order.
            let axis = (0..3).rfind(|&axis| low[axis] < high[axis]).unwrap_or(0);
            let (mut first, mut second) = (span, span);
            first[1][axis] = low[axis] + (high[axis] - low[axis]) / 2;
            second[0][axis] = first[1][axis] + 1;
            return self.is_known_empty(span)
                || (self.each_in(first, seen, visit) && self.each_in(second, seen, visit));
        }
        for z in low[2]..high[2] + 1 {
            for y in low[1]..high[1] + 1 {
                for x in low[0]..high[0] + 1 {
                    if !was_seen([x, y, z]) && !self.each_of([x, y, z], visit) {
                        return false;
                    }
                }
            }
        }
        true
    }

    #[inline(always)]
    fn each_of(&self, cell: Cell<3>, visit: &mut dyn FnMut(&Placed) -> bool) -> bool {
        let value = self.asked.map_or_else(|| self.tiles.value(cell), |asked| asked.value(cell));
        if value == 0 && (!self.is_walled() || self.tiles.full.has(cell)) {
            return true;
        }
        let blocks = self.tiles.blocks_of(value).filter(|_| value != 0).unwrap_or(&[Block::FULL]);
        self.work_left.update(|left| left - blocks.len() as i64);
        let mut seen = blocks.iter().filter(|block| block.is_seen_through(self.filter));
        seen.all(|block| visit(&block.in_cell(self.lines(), cell, value)))
    }
}

pub(super) fn cell_count([low, high]: Span) -> i64 {
    (0..3).fold(1, |count: i64, axis| count.saturating_mul((high[axis] - low[axis] + 1).max(0)))
}

/// Goes along the path of a box or a point a piece at a time, and visits each block near it once. Over
/// empty space the pieces double in length.
pub(crate) struct PathSearch<'a> {
    world: &'a Blocks<'a>,
    /// The body at the start and at the end.
    ends: [Area<3>; 2],
    /// The time that the next piece starts at.
    searched: f64,
    shortest: f64,
    duration: f64,
    seen: Span,
}

impl<'a> PathSearch<'a> {
    pub fn new(world: &'a Blocks<'a>, ends: [Area<3>; 2]) -> Self {
        let tiles: [f64; 3] =
            from_fn(|axis| (ends[1][0][axis] - ends[0][0][axis]) / world.lines()[axis].tile);
        let shortest = min(SHORTEST_PIECE / magnitude(tiles), 1.0);
        Self { world, ends, searched: 0.0, shortest, duration: shortest, seen: NO_CELLS }
    }

    /// Searches another piece and returns true, unless all that the body touches until the time which
    /// was rounded to `until` has been visited, or `visit` returns false.
    pub fn advance(&mut self, until: f64, visit: &mut dyn FnMut(&Placed) -> bool) -> bool {
        if self.searched > until || self.searched == 1.0 || self.world.is_abandoned() {
            return false;
        }
        let end = min(self.searched + self.duration, 1.0);
        let cells = self.world.cells_near(&self.area_between(self.searched, end));
        let is_leap = self.duration > self.shortest;
        let is_empty = (is_leap || end < 1.0) && self.world.is_known_empty(cells);
        if is_empty {
            (self.searched, self.duration) = (end, 2.0 * self.duration);
        } else if is_leap {
            self.duration /= 2.0;
        } else {
            if !self.world.each_in(cells, &self.seen, visit) {
                return false;
            }
            (self.searched, self.seen) = (end, cells);
        }
        true
    }

    fn area_between(&self, earlier: f64, later: f64) -> Area<3> {
        let mut area = [[0.0; 3]; 2];
        for axis in 0..3 {
            for side in 0..2 {
                let (from, to) = (self.ends[0][side][axis], self.ends[1][side][axis]);
                let (a, b) = (from + earlier * (to - from), from + later * (to - from));
                let margin = MARGIN * magnitude([from, to]);
                area[side][axis] = if side == 0 { min(a, b) - margin } else { max(a, b) + margin };
            }
        }
        area
    }
}
