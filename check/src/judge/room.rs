//! Where a box fits among the tiles, and where it can get to.

use std::array::from_fn;

use gridsweep::{Body, Error, Grid, Move, MoveOptions, move_body};

use crate::case::{Cell, Point, Segment, cells_around};
use crate::measure::Rect;
use crate::tolerance::{Precision, nudge, pixel};

/// A box among tiles, with the tolerances that a mover is allowed there.
pub struct Room<'a> {
    pub grid: &'a Grid<2>,
    /// The box, as offsets from its position.
    pub body: Rect,
    /// The largest error that rounding explains.
    pub slack: f64,
    /// How far into a wall the box may be, by rounding or a deliberate nudge.
    pub give: f64,
    /// How far from its proper place the box may stop: the widest gap that passes as a skin.
    pub skin: f64,
}

impl<'a> Room<'a> {
    pub fn new(grid: &'a Grid<2>, body: Rect, [from, to]: Segment, precision: Precision) -> Self {
        let tile = grid.tile_size();
        let slack = precision.slack(&[from, to, tile, body.low, body.high]);
        // A tiny box must not be able to hide in a wall altogether.
        let smallest_side = (body.high[0] - body.low[0]).min(body.high[1] - body.low[1]);
        let give = slack + nudge(tile).min(smallest_side / 4.0);
        Self { grid, body, slack, give, skin: give + pixel(tile) }
    }

    pub fn exact_move(&self, [from, to]: Segment) -> Result<Move<2>, Error> {
        let body = Body::Box { min: self.body.low, max: self.body.high };
        move_body(self.grid, body, from, to, MoveOptions::default())
    }

    /// The solid cells in and next to an area, with their extents.
    pub fn solids_near(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect)> + use<'a> {
        let grid = self.grid;
        cells_around([area.low, area.high], grid.tile_size(), 1)
            .filter(move |&cell| grid.is_solid(cell))
            .map(move |cell| (cell, Rect::of(grid, cell)))
    }

    /// The solid cell that the box is nearest to or deepest in, and the gap to it.
    pub fn nearest_solid(&self, position: Point) -> Option<(Cell, f64)> {
        let covered = self.body.at(position);
        let gaps = self.solids_near(covered).map(|(cell, rect)| (cell, covered.gap(rect)));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The gap between the box and the nearest solid. It is negative inside one.
    pub fn clearance(&self, position: Point) -> f64 {
        self.nearest_solid(position).map_or(f64::INFINITY, |(_, gap)| gap)
    }

    /// Whether the box fits everywhere in the path's bounding box. For a move along one axis, that
    /// is whether it can make the move.
    pub fn is_free(&self, path: Segment) -> bool {
        let covered = self.body.swept(path);
        self.solids_near(covered).all(|(_, rect)| covered.gap(rect) >= -self.give)
    }

    /// Whether the box stands on a floor, or hovers within a skin of one. y points down.
    pub fn is_on_floor(&self, position: Point) -> bool {
        let covered = self.body.at(position);
        self.solids_near(covered).any(|(_, rect)| {
            (rect.low[1] - covered.high[1]).abs() <= self.skin
                && covered.gap_on(0, rect) < -self.skin
        })
    }

    /// The coordinates on one axis at which what the box overlaps can change, in rising order: those
    /// that put one of its edges on a grid line. They lie between the least and the greatest of
    /// `ends`, which are included.
    pub fn turning_points(&self, axis: usize, ends: &[f64]) -> Vec<f64> {
        let low = ends.iter().copied().fold(f64::INFINITY, f64::min);
        let high = ends.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let size = self.grid.tile_size()[axis];
        let mut found = ends.to_vec();
        for edge in [self.body.low[axis], self.body.high[axis]] {
            let [first, last] = [low, high].map(|end| ((end + edge) / size).floor() as i64);
            let aligned = (first..=last + 1).map(|line| line as f64 * size - edge);
            found.extend(aligned.filter(|x| (low..=high).contains(x)));
        }
        found.sort_by(f64::total_cmp);
        found.dedup();
        found
    }

    /// Whether the box can get to `end` by x then y, or by y then x.
    pub fn has_direct_route(&self, from: Point, end: Point) -> bool {
        let via = |corner: Point| self.is_free([from, corner]) && self.is_free([corner, end]);
        via([end[0], from[1]]) || via([from[0], end[1]])
    }

    /// Whether any route at all leads from the path's start to `end`, within the bounding box of
    /// the path and `end`.
    ///
    /// Between two turning points nothing changes, so it is enough to flood the lattice that they
    /// form, one step along an axis at a time.
    pub fn has_route(&self, [from, to]: Segment, end: Point) -> bool {
        if self.has_direct_route(from, end) {
            return true;
        }
        let lines: [_; 2] = from_fn(|a| self.turning_points(a, &[from[a], to[a], end[a]]));
        let node_of = |point: Point| from_fn(|a| lines[a].partition_point(|&x| x < point[a]));
        let place = |node: [usize; 2]| from_fn(|axis| lines[axis][node[axis]]);
        let mut seen = vec![vec![false; lines[1].len()]; lines[0].len()];
        let mut open = vec![node_of(from)];
        while let Some(node @ [x, y]) = open.pop() {
            if node == node_of(end) {
                return true;
            }
            for next in [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]] {
                let mark = seen.get_mut(next[0]).and_then(|column| column.get_mut(next[1]));
                if let Some(mark @ false) = mark
                    && self.is_free([place(node), place(next)])
                {
                    *mark = true;
                    open.push(next);
                }
            }
        }
        false
    }
}
