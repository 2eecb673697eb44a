//! A world and some items, as one more source of queries.

use std::array::from_fn;

use super::scene::Scene;
use super::store::Items;
use crate::domain::{max, min};
use crate::mover::{F32_ROUNDING, LIP};
use crate::queries::sweep_body_in;
use crate::terrain::Outcome;
use crate::vector::{magnitude, minus};
use crate::world::entry::time_of_entry;
use crate::world::round::{Corridor, Kernel};
use crate::world::{
    Domain, Found, Mode, RawMove, Scope, Shortcuts, World, WorldSource, area_along,
};
use crate::{Body, Error, Filter, ItemKind, Move, Overlap, Sweep, Trace};

/// A world of any kind with its shortcut, so that the code for items is compiled once for all.
pub(crate) trait Base<const D: usize>: WorldSource<D> {
    fn try_short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> bool;
}

impl<W: Shortcuts<D>, const D: usize> Base<D> for W {
    fn try_short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> bool {
        self.short_move(asked, moved).is_some()
    }
}

impl<const D: usize> Shortcuts<D> for dyn Base<D> + '_ {
    fn short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> Option<()> {
        self.try_short_move(asked, moved).then_some(())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Among<'a, const D: usize> {
    pub world: &'a dyn Base<D>,
    pub items: &'a Items<D>,
    pub filter: Filter,
}

impl<const D: usize> WorldSource<D> for Among<'_, D> {
    fn own_filter(&self) -> Filter {
        self.filter
    }

    fn domain(&self) -> Result<Domain<D>, Error> {
        self.world.domain()
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; D]> {
        let walls = self.world.walls_beyond()?;
        let Some([low, high]) = self.items.bounds else { return Some(walls) };
        let margin = magnitude([low, high].map(magnitude)) / 8.0;
        Some(from_fn(|axis| {
            [min(walls[axis][0], low[axis] - margin), max(walls[axis][1], high[axis] + margin)]
        }))
    }

    fn has_triggers(&self) -> bool {
        self.items.triggers > 0
    }

    /// Every trigger counts, whatever its layers.
    fn cross_triggers(&self, body: &Body<D>, path: [[f64; D]; 2], filter: Filter, found: Found<D>) {
        self.items.broadphase.along(&Corridor::of(body, path), &mut |slot| {
            let record = &self.items[slot];
            if record.item.kind == ItemKind::Trigger
                && filter.ignore != Some(record.id)
                && let Some(t) = time_of_entry(body, path, &self.items.obstacle(slot))
            {
                found(t, Overlap::of_item(record.id));
            }
        });
    }

    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error> {
        let sweep = self.world.sweep(path, filter)?;
        let corridor = Corridor::new([path[0]; 2], [path[1]; 2], 0.0);
        match sweep {
            Sweep::Inside { .. } => return Ok(sweep),
            Sweep::Hit { t, .. } => corridor.end_at(t),
            Sweep::Clear { .. } => {}
        }
        self.items.broadphase.along(&corridor, &mut |slot| {
            if self.items[slot].stops(filter) {
                corridor.close();
            }
        });
        // It is still open if no item is near.
        if !corridor.is_closed() {
            return Ok(sweep);
        }
        sweep_body_in(&Self { filter, ..*self }, Body::Points(&[[0.0; D]]), path, Mode::Usual)
    }

    /// The world's own trace, as far as the point gets.
    fn trace(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error> {
        let mut trace = self.world.trace(path, filter)?;
        trace.result = self.sweep(path, filter)?;
        let (steps, t) = match trace.result {
            Sweep::Inside { item: Some(_), .. } => (0, 0.0),
            Sweep::Hit { item: Some(_), t, .. } => {
                (1 + trace.steps.iter().skip(1).take_while(|step| step.t < t).count(), t)
            }
            _ => return Ok(trace),
        };
        trace.truncated &= steps >= trace.steps.len();
        trace.steps.truncate(steps);
        trace.edges.retain(|test| test.step < steps);
        for test in &mut trace.edges {
            let is_met_later =
                test.outcome != Outcome::Miss && test.crossing.is_some_and(|[time, _]| time > t);
            if test.outcome == Outcome::Hit || is_met_later {
                test.outcome = Outcome::Later;
            }
        }
        Ok(trace)
    }

    fn open(&self, mut scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error> {
        let (limit, mut may_be_turned) = (self.domain()?.limit, false);
        if self.items.round_items > 0 && scope.kernel == Kernel::Own {
            self.items.broadphase.near(&scope.area, &mut |slot| {
                may_be_turned |=
                    self.items[slot].body.is_round() && self.items[slot].stops(scope.filter);
            });
        }
        if may_be_turned {
            // A round item is a slope, which can take a box out of the area that it was headed for.
            scope.area = [limit.map(|x| -x), limit];
        }
        self.world.open(scope, &mut |world| ask(&Scene::new(world, self.items, &scope, limit)))
    }
}

impl<const D: usize> Shortcuts<D> for Among<'_, D> {
    /// The world's own shortcut holds where no item is near enough to be met, stood on, carried or crossed.
    fn short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> Option<()> {
        self.world.short_move(asked, moved)?;
        let RawMove { body, path, options, filter } = *asked;
        let (extent, motion) = (body.extent(), minus(path[1], path[0]));
        let vertical = options.up_in::<D>().ok()?.axis();
        let height = extent[1][vertical] - extent[0][vertical];
        let largest = magnitude([path[0], extent[0], extent[1]].map(magnitude));
        let margin = 16.0 * F32_ROUNDING * largest + self.items.widest_skin;
        // A slope lifts or lowers the body by less than twice its sideways motion.
        let mut margins = [margin; D];
        margins[vertical] += 2.0 * magnitude(motion)
            + max(options.snap, LIP * height)
            + max(options.step_height, 0.0);
        let mut is_alone = true;
        self.items.broadphase.near(&area_along(extent, path, margins), &mut |slot| {
            is_alone &= filter.ignore == Some(self.items[slot].id)
        });
        is_alone.then_some(())
    }
}
