//! The search for a route on a grid, in 2D or 3D.
//!
//! What a body overlaps changes only where one of its parts crosses a grid line. Those places cut
//! the room into blocks, and a block is free or solid as a whole. So it is enough to flood the
//! blocks, from the middle of one to the middle of the next.

use std::array::from_fn;
use std::collections::BTreeSet;

use super::{MOST_SWEEPS, Route, Search};
use crate::case::{Cell, Point};
use crate::cells::{cells_beside, cells_between, turning_points};
use crate::judge::walls::{Found, GaveUp, Passage};
use crate::measure::Rect;

/// The tile size, and where grid line 0 lies.
type Lines<const D: usize> = [[f64; D]; 2];

/// The rising coordinates at which an area is cut on each axis, its own ends included.
struct Cuts<const D: usize>([Vec<f64>; D]);

impl<const D: usize> Cuts<D> {
    fn new(area: Rect<D>, offsets: &[Point<D>], [tile, origin]: Lines<D>) -> Found<Self> {
        let count = |axis: usize| offsets.len() as f64 * area.size()[axis] / tile[axis];
        if (0..D).any(|axis| count(axis) > MOST_SWEEPS as f64) {
            return Err(GaveUp);
        }
        Ok(Self(from_fn(|axis| {
            let offsets = offsets.iter().map(|offset| offset[axis] - origin[axis]);
            turning_points([area.low[axis], area.high[axis]], tile[axis], offsets)
        })))
    }

    fn middle(&self, block: Cell<D>) -> [f64; D] {
        let cut = |axis: usize, past: i32| self.0[axis][(block[axis] + past) as usize];
        from_fn(|axis| cut(axis, 0).midpoint(cut(axis, 1)))
    }

    /// The first and the last block within `blur` of a point.
    fn near(&self, point: Point<D>, blur: f64) -> [Cell<D>; 2] {
        let inner = |axis: usize| &self.0[axis][1..self.0[axis].len() - 1];
        [-blur, blur].map(|by| from_fn(|a| inner(a).partition_point(|&x| x < point[a] + by) as i32))
    }

    fn has(&self, block: &Cell<D>) -> bool {
        (0..D).all(|axis| (0..self.0[axis].len() as i32 - 1).contains(&block[axis]))
    }
}

impl<const D: usize> Search<'_, D> {
    /// Whether the body fits anywhere that rounds to `point`.
    fn fits_near(&mut self, point: Point<D>, lines: Lines<D>) -> Found<bool> {
        if self.is_free(point)? {
            return Ok(true);
        }
        let cuts = Cuts::new(Rect::around([point]).grown(self.blur), self.mover.offsets(), lines)?;
        let [first, last] = cuts.near(point, self.blur);
        for block in cells_between(first, last) {
            if self.is_free(cuts.middle(block))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn flood(&mut self, lines: Lines<D>) -> Found<Route> {
        if !self.fits_near(self.end, lines)? {
            return Ok(Route::EndsInside);
        }
        // The frame that led into the wall has the mark. Any way out of it is fair.
        if !self.fits_near(self.start, lines)? {
            return Ok(Route::Open);
        }
        let cuts = Cuts::new(self.room, self.mover.offsets(), lines)?;
        let goal = cuts.near(self.end, self.blur);
        let ([first, last], mut open) = (cuts.near(self.start, self.blur), Vec::new());
        for block in cells_between(first, last) {
            if self.is_free(cuts.middle(block))? {
                open.push(block);
            }
        }
        let mut seen: BTreeSet<Cell<D>> = open.iter().copied().collect();
        while let Some(block) = open.pop() {
            if (0..D).all(|axis| (goal[0][axis]..=goal[1][axis]).contains(&block[axis])) {
                return Ok(Route::Open);
            }
            let known = open.len();
            for next in cells_beside(block).filter(|next| cuts.has(next)) {
                if !seen.contains(&next)
                    && self.sweep(cuts.middle(block), cuts.middle(next))? == Passage::Clear
                {
                    seen.insert(next);
                    open.push(next);
                }
            }
            // The block nearest to the goal comes next, so open space is crossed and not filled.
            let away = |block: &Cell<D>| (0..D).map(|a| (block[a] - goal[0][a]).abs()).sum::<i32>();
            open[known..].sort_unstable_by_key(|block| -away(block));
        }
        Ok(Route::Closed)
    }
}
