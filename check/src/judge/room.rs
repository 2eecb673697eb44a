//! One move of a routine's box, among the tiles of its case. These measures name the tile at fault, and serve
//! the rules that only a routine is held to.

use std::ops::Deref;

use gridsweep::{Error, MoveOptions};

use super::moves::{Frame, HIGHEST_STEP, Referee};
use super::walls::Mover;
use crate::assume::Assumption;
use crate::case::{Cell, Point, Segment, Tile, TileCase, down};
use crate::cells::{cells_around, with};
use crate::measure::Rect;
use crate::terms::{Feature, Terms};
use crate::tolerance::{nudge, pixel};
use crate::world::World;

pub struct Room<'a, const D: usize> {
    pub world: &'a World<D>,
    /// The box, as offsets from its position.
    pub body: Rect<D>,
    pub frame: Frame<D>,
    /// Whether the routine is meant to round its position.
    pub may_round: bool,
    /// Whether the move may have met a slope.
    pub is_near_slope: bool,
    referee: Referee<'a, D>,
}

impl<'a, const D: usize> Deref for Room<'a, D> {
    type Target = Referee<'a, D>;

    fn deref(&self) -> &Self::Target {
        &self.referee
    }
}

impl<'a, const D: usize> Room<'a, D> {
    pub fn new(world: &'a World<D>, case: &TileCase<D>, frame: Frame<D>, terms: &Terms) -> Self {
        let (tile, body) = (case.tile, case.extent());
        let slack = terms.precision.slack(&[case.from, case.to, tile, body.low, body.high]);
        // A tiny box must not be able to hide in a wall altogether.
        let within_box =
            |depth| body.size().map(|side| side / 4.0).into_iter().fold(depth, f64::min);
        let give = slack + within_box(nudge(tile));
        let mut referee = Referee {
            walls: world,
            mover: Mover::Box(body.ends()),
            tile,
            grid_origin: [0.0; D],
            down: down::<D>(),
            slack,
            give,
            skin: give + pixel(tile),
            step: 0.0,
            follows_slopes: case.slopes.is_some(),
            by_feet: case.slopes.is_some() && terms.has(Feature::Feet),
        };
        if referee.follows_slopes {
            referee.step = referee.climb(frame) + HIGHEST_STEP * tile[1];
        }
        let is_near_slope = referee.is_near_slope(frame);
        if is_near_slope {
            // Many games take a slope as a staircase of pixels.
            referee.give = slack + within_box(referee.skin);
        }
        let may_round = terms.assumes(Assumption::WholePixels);
        Self { world, body, frame, may_round, is_near_slope, referee }
    }

    /// Where the exact move ends, and whether it is grounded there.
    pub fn exact_move(&self, path: Segment<D>) -> Result<(Point<D>, bool), Error> {
        self.world.moved(&self.mover, path, MoveOptions::default())
    }

    /// The solid cells in and next to an area, with their extents.
    pub fn solids_near(
        &self,
        area: Rect<D>,
    ) -> impl Iterator<Item = (Cell<D>, Rect<D>)> + use<'a, D> {
        let grid = &*self.world.grid;
        cells_around(area.ends(), grid.tile_size(), 1)
            .filter(move |&cell| grid.is_solid(cell))
            .map(move |cell| (cell, Rect::of(grid, cell)))
    }

    /// Those, and all platforms and slopes.
    pub fn tiles_near(&self, area: Rect<D>) -> impl Iterator<Item = (Cell<D>, Rect<D>, Tile)> {
        let solids = self.solids_near(area).map(|(cell, rect)| (cell, rect, Tile::Solid));
        solids.chain(self.world.shapes.iter().copied())
    }

    /// The solid cell that the box is nearest to or deepest in, and the gap to it.
    pub fn nearest_solid(&self, position: Point<D>) -> Option<(Cell<D>, f64)> {
        let covered = self.body.at(position);
        least(self.solids_near(covered).map(|(cell, rect)| (cell, covered.gap(rect))))
    }

    /// The same of the slopes.
    pub fn nearest_slope(&self, position: Point<D>) -> Option<(Cell<D>, f64)> {
        let covered = self.body.at(position);
        least(self.world.slopes().map(|(cell, rect, tile)| (cell, covered.gap_to(rect, tile))))
    }

    /// The solid or slope that the box is deepest in, and the gap to it. Where its corners may be
    /// in one, its middle is measured first.
    pub fn deepest(&self, position: Point<D>) -> Option<(Cell<D>, f64)> {
        let of = |covered: Rect<D>| {
            let tiles = self.tiles_near(covered);
            least(tiles.map(|(cell, rect, tile)| (cell, covered.gap_to(rect, tile))))
        };
        let covered = self.body.at(position);
        let by_middle = (self.by_feet && self.is_near_slope).then(|| of(covered.middle_line()));
        by_middle.flatten().filter(|&(_, gap)| gap < -self.slack).or_else(|| of(covered))
    }

    /// The gap between the box and the nearest solid. It is negative inside one.
    pub fn clearance(&self, position: Point<D>) -> f64 {
        self.nearest_solid(position).map_or(f64::INFINITY, |(_, gap)| gap)
    }

    /// Whether the box fits among the solids everywhere in the path's bounding box. For a move along
    /// one axis, that is whether it can make the move.
    pub fn is_free(&self, path: Segment<D>) -> bool {
        let covered = self.body.swept(path);
        self.solids_near(covered).all(|(_, rect)| covered.gap(rect) >= -self.give)
    }

    /// Whether the box can get to `end` along one axis after another.
    pub fn has_direct_route(&self, from: Point<D>, end: Point<D>) -> bool {
        axis_orders::<D>().any(|order| {
            let leg = |at: Point<D>, axis: usize| {
                Some(with(at, axis, end[axis])).filter(|&next| self.is_free([at, next]))
            };
            order.into_iter().try_fold(from, leg).is_some()
        })
    }
}

/// The thing that has the least number beside it.
pub fn least<T>(gaps: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    gaps.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Every order of two or three axes.
pub fn axis_orders<const D: usize>() -> impl Iterator<Item = [usize; D]> {
    let order = |first: usize, step: usize| std::array::from_fn(|turn| (first + turn * step) % D);
    (0..D).flat_map(move |first| (1..D).map(move |step| order(first, step)))
}
