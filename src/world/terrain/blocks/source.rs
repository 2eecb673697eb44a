//! How a 3D [`Terrain`] answers queries.

use std::array::from_fn;

use super::block::Placed;
use super::search::{Blocks, PathSearch, cell_count};
use super::short_move;
use crate::body::{part_at, position_touching};
use crate::domain::{MOST_CELLS_ASKED, above, below, min};
use crate::queries::checked_path;
use crate::terrain::asked::trace_full_tiles;
use crate::vector::with;
use crate::world::boxes::parts_of;
use crate::world::grid::Lines;
use crate::world::grid::body::{Extent, Obstacle, nearest_outside};
use crate::world::round::{self, Corridor, Obstacles, add_in_order, has_its_own_kernel};
use crate::world::{Area, Cast, Domain, Ledge, LedgeSearch, Mode, PushOut, RawMove, Scope};
use crate::world::{Shortcuts, World, WorldSource};
use crate::{Body, Error, Filter, Move, Overlap, Sweep, Terrain, Trace};

/// The cells and blocks that one of the page's queries may look at.
const BUDGET: i64 = 1 << 24;

impl WorldSource<3> for Terrain<3> {
    #[inline(always)]
    fn domain(&self) -> Result<Domain<3>, Error> {
        Ok(Domain { limit: self.limit, tile_size: self.tile_size().unwrap_or_default() })
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; 3]> {
        let lines = self.tiles.as_ref()?.full.lines;
        Some(lines.map(|lines| [lines.at(lines.first - 2), lines.at(lines.end + 2)]))
    }

    fn sweep(&self, path: [[f64; 3]; 2], filter: Filter) -> Result<Sweep<3>, Error> {
        Ok(Blocks::new(self, None, filter).sweep_point(checked_path(&self.limit, path)?))
    }

    fn trace(&self, path: [[f64; 3]; 2], filter: Filter) -> Result<Trace<3>, Error> {
        Blocks::new(self, None, filter).trace(checked_path(&self.limit, path)?)
    }

    fn open(&self, scope: Scope<3>, ask: &mut dyn FnMut(&dyn World<3>)) -> Result<(), Error> {
        let world = Blocks::new(self, None, scope.filter);
        if scope.mode == Mode::Budgeted {
            world.work_left.set(BUDGET);
        }
        ask(&world);
        if world.is_abandoned() { Err(Error::TooManyCellsAsked) } else { Ok(()) }
    }
}

impl Shortcuts<3> for Terrain<3> {
    #[inline]
    fn short_move(&self, asked: &RawMove<3>, moved: &mut Move<3>) -> Option<()> {
        let world = Blocks::new(self, None, asked.filter);
        let value_at = |cell| match world.tiles.full.has(cell) {
            true => Some(world.tiles.value(cell)),
            false => (!world.is_walled()).then_some(0),
        };
        short_move(&world, value_at, asked, moved)
    }
}

impl Blocks<'_> {
    /// A point's sweep, with the cells that it passes.
    pub(crate) fn trace(&self, path: [[f64; 3]; 2]) -> Result<Trace<3>, Error> {
        let result = self.sweep_point(path);
        let mut trace = trace_full_tiles(self.tiles, self.asked, path, self.filter, &result)?;
        let kept = match (result, trace.result) {
            (Sweep::Inside { .. }, _) => 0,
            // A full tile has stopped the DDA itself.
            (Sweep::Hit { cell, .. }, Sweep::Hit { cell: full, .. }) if cell == full => usize::MAX,
            (Sweep::Hit { t, .. }, _) => trace.steps.partition_point(|step| step.t < t).max(1),
            _ => usize::MAX,
        };
        trace.truncated &= kept >= trace.steps.len();
        trace.steps.truncate(kept);
        Ok(Trace { result, ..trace })
    }

    /// Of the solids that some point is in, the one with the lowest cell. A point that is in several
    /// counts for the last of them, as on a grid.
    pub(super) fn solid_at_points(
        &self,
        offsets: &[[f64; 3]],
        position: [f64; 3],
    ) -> Option<Overlap<3>> {
        let solid_at = |offset| {
            let mut last = None;
            let around = self.around(part_at(position, offset), &mut |block| last = Some(*block));
            last.filter(|_| around.is_inside())
        };
        let lowest = offsets.iter().filter_map(solid_at).min_by_key(|block| block.cell)?;
        Some(lowest.owner())
    }

    /// An open box of space that makes a position unsafe, if any does.
    fn obstacle(&self, body: &Body<3>, position: [f64; 3]) -> Option<Obstacle<3>> {
        let offsets = match *body {
            Body::Points(offsets) => offsets,
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
            Body::Box { min, max } => {
                let extent = Extent { min, max };
                let area = extent.at(position);
                let [low, high] = self.solid_in(&area)?.bounds;
                let walls = self.outside_at(&area).unwrap_or(from_fn(|a| [low[a], high[a]]));
                return Some(Obstacle { walls, extent });
            }
        };
        offsets.iter().find_map(|&offset| {
            let point = part_at(position, &offset);
            let around = self.around(point, &mut |_| {});
            (around.is_inside() || around.is_pinch()).then_some(())?;
            let walls = from_fn(|axis| {
                let (lines, x) = (&self.lines()[axis], point[axis]);
                let [low, high] = self.fine.around(lines, x);
                match low == x {
                    false => [low, high],
                    true if around.is_inside() => [self.fine.around(lines, below(x))[0], high],
                    // A point on a pinch would start on both sides of a wall, so it is moved by one float.
                    true => [below(x), above(x)],
                }
            });
            let walls = self.outside_at(&[point; 2]).unwrap_or(walls);
            Some(Obstacle { walls, extent: Extent { min: offset, max: offset } })
        })
    }

    /// All the solid space on one side of a walled terrain, if an area reaches into that.
    fn outside_at(&self, [low, high]: &Area<3>) -> Option<[[f64; 2]; 3]> {
        let lines = self.is_walled().then_some(self.lines())?;
        let mut walls = lines.map(|lines| Lines::unbounded(lines.tile, lines.offset).borders);
        for axis in 0..3 {
            match lines[axis].borders {
                [first, _] if low[axis] < first => walls[axis][1] = first,
                [_, last] if high[axis] > last => walls[axis][0] = last,
                _ => continue,
            }
            return Some(walls);
        }
        None
    }

    /// The position flush with a one-way face that a part of a body is behind by at most `depth`.
    fn out_of_one_way(&self, part: Area<3>, position: [f64; 3], depth: f64) -> Option<[f64; 3]> {
        let (area, mut found) = (part.map(|corner| part_at(position, &corner)), None);
        self.each_near(&area, &mut |block| {
            let Some(way) = block.one_way else { return true };
            let (axis, leading, plane) = (way.axis(), way.opposite(), block.plane(way));
            let sunk = (plane - leading.plane_of(&area)) * way.sign() as f64;
            let is_over = |other: usize| match part[0] == part[1] {
                true => (block.bounds[0][other]..=block.bounds[1][other]).contains(&area[0][other]),
                false => block.overlaps_on(other, &area),
            };
            if sunk > 0.0 && sunk <= depth && is_over((axis + 1) % 3) && is_over((axis + 2) % 3) {
                let flush = position_touching(plane, leading.plane_of(&part), -way.sign());
                found = Some(with(position, axis, flush));
            }
            found.is_none()
        });
        found
    }
}

impl Obstacles<3> for Blocks<'_> {
    fn obstacles(&self, corridor: &Corridor<3>, visit: &mut dyn FnMut(&round::Obstacle<3>)) {
        let mut search = PathSearch::new(self, [corridor.start, corridor.between(1.0, 1.0)]);
        while search.advance(corridor.until(), &mut |block| {
            let solid = round::Obstacle::block(block.bounds, block.owner());
            visit(&round::Obstacle { one_way: block.one_way, ..solid });
            !corridor.is_closed()
        }) {}
    }
}

impl World<3> for Blocks<'_> {
    fn cast(&self, body: &Body<3>, from: [f64; 3], target: [f64; 3], first: usize) -> Cast<3> {
        match *body {
            Body::Points(offsets) => self.sweep_points(offsets, [from, target], first),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
            Body::Box { min, max } => self.sweep_box(&Extent { min, max }, [from, target], first),
        }
    }

    fn solid_around(&self, body: &Body<3>, position: [f64; 3]) -> Option<Overlap<3>> {
        match *body {
            Body::Points(offsets) => self.solid_at_points(offsets, position),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
            Body::Box { min, max } => {
                self.solid_in(&Extent { min, max }.at(position)).map(|block| block.owner())
            }
        }
    }

    fn overlaps(&self, body: &Body<3>, position: [f64; 3]) -> Result<Vec<Overlap<3>>, Error> {
        let mut found = Vec::new();
        let mut add = |block: &Placed| add_in_order(&mut found, block.owner());
        match *body {
            Body::Points(offsets) => {
                for point in offsets.iter().map(|offset| part_at(position, offset)) {
                    // A point only touches a solid while some open space touches it too.
                    if self.around(point, &mut |_| {}).is_inside() {
                        self.around(point, &mut add);
                    }
                }
            }
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
            Body::Box { min, max } => {
                let area = Extent { min, max }.at(position);
                if cell_count(self.cells_near(&area)) > MOST_CELLS_ASKED {
                    return Err(Error::TooManyCellsAsked);
                }
                self.each_near(&area, &mut |block| {
                    if block.holds(&area) {
                        add(block);
                    }
                    true
                });
            }
        }
        Ok(found)
    }

    fn nearest_free(&self, push: PushOut<3>) -> Result<Option<[f64; 3]>, Error> {
        // A world that has given up seems empty, which ends the search.
        let obstacle = |position| self.obstacle(push.body, position);
        nearest_outside(&obstacle, self.tiles.full.limit, push)
    }

    /// The next line of the finer grid.
    fn next_ledge(&self, search: &LedgeSearch<3>) -> Option<Ledge> {
        let (lines, upward) = (&self.lines()[search.up.axis()], search.up.sign() as f64);
        // A line within rounding of the body's foot is the one that it stands at.
        let sole = (search.above + min(search.tolerance, lines.tile / 2.0)) * upward;
        let height = match upward > 0.0 {
            true => self.fine.around(lines, sole)[1],
            false => -self.fine.around(lines, below(sole))[0],
        };
        let ledge = Ledge { height, front: search.blocked.reached[search.facing.axis()] };
        (height <= search.highest && height.abs() <= lines.limit()).then_some(ledge)
    }

    fn in_front_of_lines(
        &self,
        body: &Body<3>,
        position: [f64; 3],
        depth: f64,
        _up: [f64; 3],
    ) -> Option<[f64; 3]> {
        self.has_one_way_blocks.then_some(())?;
        let mut lifted = None;
        // In a corner, the body may be in faces that look along each of the axes.
        for _ in 0..3 {
            let from = lifted.unwrap_or(position);
            let way_out = parts_of(body).find_map(|part| self.out_of_one_way(part, from, depth));
            let Some(target) = way_out else { break };
            lifted = Some(self.cast(body, from, target, 1).reached);
        }
        lifted
    }

    fn has_given_up(&self) -> bool {
        self.is_abandoned()
    }
}
