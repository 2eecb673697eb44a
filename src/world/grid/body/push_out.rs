//! The nearest position at which a body is in no solid.
//!
//! A solid cell rules out a box of positions. The search keeps the positions that are not yet ruled
//! out as boxes too, called regions, and always tries the nearest point of the nearest region. If
//! a solid is in the way there, the region is cut into the parts that avoid that solid:
//!
//! ```text
//!   ┌─────┬───────┬─────┐
//!   │     │   3   │     │      ▓  the positions that one solid cell rules out
//!   │  1  ├▓▓▓▓▓▓▓┤  2  │      ×  the position that was tried
//!   │     │▓▓▓▓▓×▓│     │
//!   │     ├▓▓▓▓▓▓▓┤     │
//!   │     │   4   │     │
//!   └─────┴───────┴─────┘
//! ```
//!
//! Only ruled-out positions are ever dropped, so the first free one that is tried is the nearest.

use std::array::from_fn;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::boxed::Extent;
use crate::body::{nudge_size, part, part_at, position_touching};
use crate::domain::{above, below, flush, max, min};
use crate::vector::{length, minus};
use crate::world::PushOut;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::Place;
use crate::world::grid::{Cell, Lines, Outside};
use crate::world::round::has_its_own_kernel;
use crate::{Body, Error};

/// In tiles. A shorter search is the same in a grid and in a view, down to its roundings.
const FAR_REACH: f64 = 32.0;

pub(super) fn nearest_free<const D: usize>(
    world: &AnySolids<D>,
    push: PushOut<D>,
) -> Result<Option<[f64; D]>, Error> {
    let is_far = world.lines.iter().any(|lines| push.reach > FAR_REACH * lines.tile);
    let obstacle =
        |at| Obstacle::at(world, *push.body, at, is_far).filter(|_| !world.is_abandoned());
    let free = nearest_outside(&obstacle, world.limit(), push);
    if world.is_abandoned() { Err(Error::TooManyCellsAsked) } else { free }
}

/// The search itself, in any world that can name an obstacle at each position that is not safe.
#[inline(never)]
pub(crate) fn nearest_outside<const D: usize>(
    obstacle_at: &dyn Fn([f64; D]) -> Option<Obstacle<D>>,
    limit: [f64; D],
    push: PushOut<D>,
) -> Result<Option<[f64; D]>, Error> {
    let PushOut { body, position, reach, most_work } = push;
    let everywhere = limit.map(|limit| [-limit, limit].map(Bound::at));
    let mut regions = BinaryHeap::new();
    keep(&mut regions, everywhere, position, reach);
    for _ in 0..most_work {
        let Some(region) = regions.pop() else { return Ok(None) };
        if !body.fits_domain(&limit, region.nearest) {
            continue;
        }
        let Some(obstacle) = obstacle_at(region.nearest) else {
            return Ok(Some(region.nearest));
        };
        let mut rest = region.bounds;
        for wall in 0..2 * D {
            let (axis, side) = (wall / 2, wall % 2);
            let beyond =
                cut(&mut rest, axis, side, obstacle.exit(axis, side, region.nearest[axis]));
            keep(&mut regions, beyond, position, reach);
        }
    }
    Err(Error::TooManyCellsAsked)
}

/// Adds a region to the search, unless it is empty or out of reach.
#[inline(never)]
fn keep<const D: usize>(
    regions: &mut BinaryHeap<Region<D>>,
    bounds: Bounds<D>,
    start: [f64; D],
    reach: f64,
) {
    if let Some(region) = Region::new(bounds, start).filter(|region| region.distance <= reach) {
        regions.push(region);
    }
}

/// Returns the part of `bounds` from `exit` outwards on its low or high `side`, and leaves the rest.
#[inline(never)]
fn cut<const D: usize>(bounds: &mut Bounds<D>, axis: usize, side: usize, exit: Bound) -> Bounds<D> {
    let mut beyond = *bounds;
    beyond[axis][1 - side] = exit;
    let end = &mut bounds[axis][side];
    if side == 0 && end.last <= exit.last {
        *end = Bound::at(above(exit.last));
    } else if side == 1 && end.last >= exit.last {
        *end = Bound::at(below(exit.last));
    }
    beyond
}

/// The low and the high end of a region on each axis.
type Bounds<const D: usize> = [[Bound; 2]; D];

/// One end of a region on one axis.
///
/// A part lies at a rounded sum, so several neighbouring positions can put it flush against a wall.
#[derive(Clone, Copy)]
struct Bound {
    /// The one that a move would stop at. Answers use it where they can.
    flush: f64,
    /// The very last one, which may be all that fits a tight gap.
    last: f64,
}

impl Bound {
    fn at(x: f64) -> Self {
        Self { flush: x, last: x }
    }
}

/// A box of positions, with the one of them that is nearest to where the body started.
struct Region<const D: usize> {
    bounds: Bounds<D>,
    nearest: [f64; D],
    distance: f64,
}

impl<const D: usize> Region<D> {
    /// `None` if the bounds hold no position.
    fn new(bounds: Bounds<D>, start: [f64; D]) -> Option<Self> {
        let nearest: [f64; D] = from_fn(|axis| match (bounds[axis], start[axis]) {
            ([low, high], x) if x < low.last => min(low.flush, high.last),
            ([low, high], x) if x > high.last => max(high.flush, low.last),
            (_, x) => x,
        });
        let region = Self { bounds, nearest, distance: length(minus(nearest, start)) };
        bounds.iter().all(|[low, high]| low.last <= high.last).then_some(region)
    }

    /// The least goes first: the nearest, then the highest by the default `up`, then the lowest in z
    /// and in x.
    fn rank(&self) -> [f64; 4] {
        let [x, y] = [self.nearest[0], self.nearest[1]];
        [self.distance, if D == 2 { y } else { -y }, self.nearest[D - 1], x]
    }
}

impl<const D: usize> Ord for Region<D> {
    /// Reversed, because a `BinaryHeap` yields its greatest.
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank().partial_cmp(&self.rank()).unwrap_or(Ordering::Equal)
    }
}

impl<const D: usize> PartialOrd for Region<D> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const D: usize> PartialEq for Region<D> {
    fn eq(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }
}

impl<const D: usize> Eq for Region<D> {}

/// An open box of space that the body's box, or one of its points, has to keep out of.
pub(crate) struct Obstacle<const D: usize> {
    pub walls: [[f64; 2]; D],
    /// For a point, `min` and `max` are both its offset.
    pub extent: Extent<D>,
}

impl<const D: usize> Obstacle<D> {
    /// Something that makes `position` unsafe, if anything does.
    #[inline(never)]
    fn at(
        world: &AnySolids<D>,
        body: Body<'_, D>,
        position: [f64; D],
        is_far: bool,
    ) -> Option<Self> {
        match body {
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
            Body::Box { min, max } => {
                let extent = Extent { min, max };
                let cell = extent.solid_at(world, position)?;
                Some(Self { walls: walls_around(world, cell, cell, is_far), extent })
            }
            Body::Points(offsets) => offsets.iter().find_map(|&offset| {
                let point = part_at(position, &offset);
                let place = Place::around(world, point);
                let mut walls = walls_around(world, place.base, place.last_cell(), is_far);
                if place.reached != 0 {
                    // A point on a pinch would start on both sides of a wall, so it is moved by one float.
                    place.is_pinch(world).then_some(())?;
                    for axis in (0..D).filter(|axis| place.on_lines >> axis & 1 != 0) {
                        walls[axis] = [below(point[axis]), above(point[axis])];
                    }
                }
                Some(Self { walls, extent: Extent { min: offset, max: offset } })
            }),
        }
    }

    /// Where the body is just clear of the low or the high `side`, coming from the `blocked` position.
    #[inline(never)]
    fn exit(&self, axis: usize, side: usize, blocked: f64) -> Bound {
        let Extent { min, max } = &self.extent;
        let (wall, offset, outward) =
            (self.walls[axis][side], [max, min][side][axis], [-1.0, 1.0][side]);
        let is_clear = |x: f64| {
            let is_point = min[axis] == max[axis];
            let face =
                if is_point { part(x, offset) } else { self.extent.faces(axis, x)[1 - side] };
            (face - wall) * outward >= 0.0
        };
        let mut touching = position_touching(wall, offset, -outward as i64);
        while !is_clear(touching) {
            touching = flush(touching + outward * nudge_size(touching, offset));
        }
        // Any position that is also clear is within a few roundings of that one, and is found by halving.
        let near = flush(touching - 4.0 * outward * nudge_size(touching, offset));
        let (mut clear, mut unclear) = (touching, if is_clear(near) { blocked } else { near });
        loop {
            let middle = flush(clear.midpoint(unclear));
            if middle == clear || middle == unclear {
                return Bound { flush: touching, last: clear };
            }
            if is_clear(middle) {
                clear = middle;
            } else {
                unclear = middle;
            }
        }
    }
}

/// The walls around the cells from `low` to `high`. If the search reaches far, solid cells beyond a
/// walled grid are widened to all the space on that side of it, which saves trying them one by one.
#[inline(never)]
fn walls_around<const D: usize>(
    world: &AnySolids<D>,
    low: Cell<D>,
    high: Cell<D>,
    is_far: bool,
) -> [[f64; 2]; D] {
    let lines = world.lines;
    if is_far && world.as_grid().is_some_and(|grid| grid.outside == Outside::Solid) {
        let mut walls = lines.map(|lines| Lines::unbounded(lines.tile, lines.offset).borders);
        for axis in 0..D {
            if high[axis] < lines[axis].first {
                walls[axis][1] = lines[axis].borders[0];
                return walls;
            } else if low[axis] >= lines[axis].end {
                walls[axis][0] = lines[axis].borders[1];
                return walls;
            }
        }
    }
    from_fn(|axis| [lines[axis].at(low[axis]), lines[axis].at(high[axis] + 1)])
}
