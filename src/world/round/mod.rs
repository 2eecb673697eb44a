//! The kernel for balls and capsules, in every world.
//!
//! A round body is all that lies within a radius of its *core*: a point, or a segment along an axis.
//! It meets a solid when the core comes nearer to it than that. So a world only has to list the
//! [`Obstacles`] near a path, and [`RoundWorld`] answers all the questions of [`World`] from those.
//!
//! | File         | Job                                                                  |
//! | ------------ | -------------------------------------------------------------------- |
//! | [`obstacle`] | What a world lists, and the corridor in which it looks               |
//! | [`travel`]   | Whether and when a body meets one obstacle, in floats                |
//! | [`exact`]    | The same without rounding, for when the floats are too close to tell |
//! | [`touch`]    | The normal at a contact, and the position that rests on it           |
//! | [`cast`]     | The first of many obstacles, and a safe position there               |
//! | [`lone`]     | One obstacle by itself, for the items of a space                     |
//! | [`one_way`]  | Which one-way surfaces stop a body                                   |
//! | [`footing`]  | Keeping to a surface that was met                                    |
//! | [`ledge`]    | Where a wall may end                                                 |
//! | [`push_out`] | The nearest free position                                            |

mod cast;
mod exact;
mod footing;
mod ledge;
mod lone;
mod obstacle;
mod one_way;
mod push_out;
mod touch;
mod travel;

pub(crate) use footing::RoundHit;
pub(crate) use ledge::ledge_on;
pub(crate) use lone::Arrival;
pub(crate) use obstacle::{Corridor, Form, Obstacle, Obstacles, grown, nearest_face};

use std::array::from_fn;
use std::cell::Cell;

use super::{Area, Cast, Ledge, LedgeSearch, Mode, PushOut, Scope, World};
use crate::body::{extent_of, part_at};
use crate::domain::{MOST_CELLS_ASKED, SMALLEST, between, max, min, on_every_axis};
use crate::vector::magnitude;
use crate::{Body, Error, ItemId, Overlap};
use travel::{Travel, squared_distance};

/// No float lies exactly on a slanted or curved surface, so a body rests this share of its largest
/// coordinate away from one. That is far enough for floats to prove it clear, and well within the
/// accuracy of a position.
const MARGIN: f64 = 128.0 * f64::EPSILON;
/// A sum this large is the same whether or not tiny numbers are read as 0.
const NOT_FLUSHED: f64 = SMALLEST * (1u64 << 60) as f64;
/// A move keeps the obstacles around it in a list if there are at most this many.
const FEW_OBSTACLES: usize = 24;
/// The time with which a visitor ends a search.
const STOP: f64 = -1.0;
/// The obstacles that one of the page's queries may look at.
const BUDGET: i64 = 1 << 20;

/// All that lies within `radius` of a box of offsets, which may be flat or a point.
#[derive(Clone, Copy)]
pub(crate) struct Round<const D: usize> {
    pub core: Area<D>,
    pub radius: f64,
}

impl<const D: usize> Round<D> {
    /// A checked body. Of points, it is the box around them.
    #[inline(always)]
    pub fn of(body: &Body<D>) -> Self {
        match *body {
            Body::Ball { center, radius } => Self { core: [center; 2], radius },
            Body::Capsule { a, b, radius } => Self { core: obstacle::around(a, b), radius },
            Body::Box { min, max } => Self { core: [min, max], radius: 0.0 },
            Body::Points(points) => Self { core: extent_of(points), radius: 0.0 },
        }
    }

    /// The lowest and the highest offset on each axis, rounded.
    #[inline]
    pub fn extent(&self) -> Area<D> {
        obstacle::grown(self.core, self.radius)
    }

    /// Where the core lies.
    #[inline(always)]
    pub fn at(&self, position: [f64; D]) -> Area<D> {
        let sum = |side: usize| from_fn(|axis| position[axis] + self.core[side][axis]);
        let sums: Area<D> = [sum(0), sum(1)];
        let is_usual = |axis: usize| min(sums[0][axis].abs(), sums[1][axis].abs()) >= NOT_FLUSHED;
        if on_every_axis::<D>(is_usual) { sums } else { self.near_zero_at(position) }
    }

    #[inline(never)]
    fn near_zero_at(&self, position: [f64; D]) -> Area<D> {
        [part_at(position, &self.core[0]), part_at(position, &self.core[1])]
    }

    /// The largest number that goes into the body's place.
    #[inline(always)]
    pub fn size_at(&self, position: [f64; D]) -> f64 {
        magnitude(position) + max(magnitude(self.core[0]), magnitude(self.core[1])) + self.radius
    }
}

/// A world as a round body sees it during one query.
pub(crate) struct RoundWorld<'a, const D: usize> {
    world: &'a dyn World<D>,
    /// The largest magnitude that a coordinate may have on each axis.
    limit: [f64; D],
    is_timed: bool,
    /// Every obstacle that meets `listed_area`.
    listed: Vec<Obstacle<D>>,
    listed_area: Option<Area<D>>,
    /// How many more obstacles may be looked at. Below zero the world seems empty, which soon ends
    /// any query, and its answer is thrown away.
    work_left: Cell<i64>,
}

/// The kernel that answers a query.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kernel {
    /// The world's own, for boxes and points.
    Own,
    Round,
}

impl Kernel {
    #[inline(always)]
    pub fn of<const D: usize>(body: &Body<D>) -> Self {
        if body.is_round() { Self::Round } else { Self::Own }
    }
}

impl<'a, const D: usize> RoundWorld<'a, D> {
    /// Calls `ask` once, with the round body's view of a world. It fails if that was too much work.
    #[inline(never)]
    pub fn open(
        world: &'a dyn World<D>,
        limit: [f64; D],
        scope: &Scope<D>,
        ask: &mut dyn FnMut(&dyn World<D>),
    ) -> Result<(), Error> {
        let work = if scope.mode == Mode::Budgeted { BUDGET } else { MOST_CELLS_ASKED };
        let mut round = Self {
            world,
            limit,
            is_timed: scope.is_timed,
            listed: Vec::new(),
            listed_area: None,
            work_left: Cell::new(work),
        };
        if let Some(area) = scope.busy_area.filter(|_| scope.mode != Mode::Plain) {
            round.list(area);
        }
        ask(&round);
        if round.work_left.get() < 0 { Err(Error::TooManyCellsAsked) } else { Ok(()) }
    }

    /// Looks up the obstacles in an area once, for a query that will cast there several times.
    fn list(&mut self, area: Area<D>) {
        let (corridor, mut listed) = (self.over(area), Vec::with_capacity(FEW_OBSTACLES));
        self.world.obstacles(&corridor, &mut |obstacle| {
            if listed.len() < FEW_OBSTACLES { listed.push(*obstacle) } else { corridor.close() }
        });
        (self.listed, self.listed_area) = (listed, (!corridor.is_closed()).then_some(area));
    }

    /// The part of an area that is in the domain.
    fn over(&self, area: Area<D>) -> Corridor<D> {
        let within = |corner: [f64; D]| {
            from_fn(|axis| between(corner[axis], -self.limit[axis], self.limit[axis]))
        };
        Corridor::over([within(area[0]), within(area[1])])
    }

    /// Visits every obstacle in a corridor, and some that are only near it.
    #[inline(never)]
    fn near(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&Obstacle<D>)) {
        let [low, high] = corridor.bounds();
        let mut offer = |obstacle: &Obstacle<D>| {
            self.work_left.update(|left| left - 1);
            if self.work_left.get() < 0 {
                corridor.close();
            }
            if !corridor.is_closed() && obstacle.may_meet(&[low, high]) {
                visit(obstacle);
            }
        };
        if let Some(listed) = self.listed_in(&[low, high]) {
            listed.iter().for_each(offer);
        } else {
            self.world.obstacles(corridor, &mut offer);
        }
    }

    /// Visits the obstacles that a body meets, each with its time. `visit` returns the time after
    /// which nothing is of interest, or [`STOP`].
    #[inline(never)]
    fn each_met(&self, travel: &Travel<D>, visit: &mut dyn FnMut(&Obstacle<D>, f64) -> f64) {
        let reach = travel.body.radius + MARGIN * (travel.size + travel.length);
        let listed = self.listed_in(&grown(travel.hull, reach));
        let Some(listed) = listed.filter(|_| self.work_left.get() >= 0) else {
            let corridor = travel.corridor();
            return self.near(&corridor, &mut |obstacle| {
                if let Some(t) = travel.meets(obstacle) {
                    corridor.end_at(visit(obstacle, t));
                }
            });
        };
        self.work_left.update(|left| left - listed.len() as i64);
        let mut shortened = None;
        for obstacle in listed {
            // What stays a few margins away until the latest time of interest cannot even tie.
            let is_too_late = |hull: &Area<D>| {
                let radius = travel.body.radius + obstacle.radius;
                let reach = radius + 8.0 * MARGIN * (travel.size + travel.length + radius);
                squared_distance(hull, &obstacle.core) > reach * reach
            };
            if shortened.as_ref().is_some_and(is_too_late) {
                continue;
            }
            match travel.meets(obstacle).map(|t| visit(obstacle, t)) {
                Some(STOP) => break,
                Some(until) => shortened = Some(travel.hull_until(until)),
                None => {}
            }
        }
    }

    /// The list, if it has every obstacle in an area.
    #[inline(always)]
    fn listed_in(&self, [low, high]: &Area<D>) -> Option<&[Obstacle<D>]> {
        let [first, last] = self.listed_area.as_ref()?;
        on_every_axis::<D>(|axis| first[axis] <= low[axis] && high[axis] <= last[axis])
            .then_some(&self.listed)
    }

    /// Visits the solids that a body overlaps, for as long as `visit` returns true. A solid whose
    /// outline it does not reach comes without an obstacle.
    fn solids_in(
        &self,
        body: Round<D>,
        position: [f64; D],
        visit: &mut dyn FnMut(Overlap<D>, Option<&Obstacle<D>>) -> bool,
    ) {
        let still = Travel::new(body, position, position);
        let mut goes_on = true;
        self.each_met(&still, &mut |obstacle, _| {
            goes_on = obstacle.one_way.is_some() || visit(obstacle.solid, Some(obstacle));
            if goes_on { 1.0 } else { STOP }
        });
        if goes_on && self.work_left.get() >= 0 {
            self.world.polygons_around(still.start[0], &mut |solid| visit(solid, None));
        }
    }
}

/// About when a body is first in an obstacle, if it ever is. One of the two must be round.
pub(crate) fn time_of_entry<const D: usize>(
    body: Round<D>,
    [from, to]: [[f64; D]; 2],
    obstacle: &Obstacle<D>,
) -> Option<f64> {
    Travel::new(body, from, to).meets(obstacle)
}

/// Cells are in the order of z, y and x, and then come the free shapes, and then the items.
pub(crate) fn naming_order<const D: usize>(
    solid: &Overlap<D>,
) -> (Option<ItemId>, Option<u32>, [i32; D]) {
    (solid.item, solid.shape, from_fn(|rank| solid.cell[D - 1 - rank]))
}

/// Adds a solid to a list that is in that order, unless it is there already.
pub(crate) fn add_in_order<const D: usize>(solids: &mut Vec<Overlap<D>>, new: Overlap<D>) {
    if let Err(at) = solids.binary_search_by_key(&naming_order(&new), naming_order) {
        solids.insert(at, new);
    }
}

impl<const D: usize> Obstacles<D> for RoundWorld<'_, D> {
    fn obstacles(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&Obstacle<D>)) {
        self.near(corridor, visit);
    }
}

impl<const D: usize> World<D> for RoundWorld<'_, D> {
    fn cast(&self, body: &Body<D>, from: [f64; D], target: [f64; D], first: usize) -> Cast<D> {
        self.sweep(Round::of(body), from, target, first)
    }

    fn solid_around(&self, body: &Body<D>, position: [f64; D]) -> Option<Overlap<D>> {
        let mut found = None;
        self.solids_in(Round::of(body), position, &mut |solid, _| {
            found = Some(solid);
            false
        });
        found
    }

    fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> Result<Vec<Overlap<D>>, Error> {
        let mut found = Vec::new();
        self.solids_in(Round::of(body), position, &mut |solid, _| {
            add_in_order(&mut found, solid);
            true
        });
        Ok(found)
    }

    fn nearest_free(&self, push: PushOut<D>) -> Result<Option<[f64; D]>, Error> {
        push_out::nearest_free(self, push)
    }

    fn next_ledge(&self, search: &LedgeSearch<D>) -> Option<Ledge> {
        ledge::next_ledge(self, search)
    }

    fn in_front_of_lines(
        &self,
        body: &Body<D>,
        position: [f64; D],
        depth: f64,
        _: [f64; D],
    ) -> Option<[f64; D]> {
        self.in_front_of_one_way(Round::of(body), position, depth)
    }

    fn has_given_up(&self) -> bool {
        self.work_left.get() < 0 || self.world.has_given_up()
    }

    #[cfg(feature = "internals")]
    fn passed(&self, body: &Body<D>, path: [[f64; D]; 2]) -> Vec<super::terrain::inspect::Passed> {
        self.passed_edges(Round::of(body), path)
    }
}

/// Stands for the round bodies in a world's own kernel, which is never asked about one.
#[cold]
pub(crate) fn has_its_own_kernel() -> ! {
    unreachable!()
}
