//! Sweeping a set of points that move together.

use std::array::from_fn;
use std::cmp::Ordering;

use super::fast::hull;
use super::rest::{earlier_position, nudged};
use crate::body::{nudge_size, part_at, position_touching};
use crate::domain::{between, max};
use crate::motion::{Moment, Path, path};
use crate::world::grid::Cell;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::{Barrier, Place, Stop, traverse, traverse_short};
use crate::world::{Cast, Footing, Hit};

/// A solid cell that one of the points is inside, which means that no empty cell holds that point.
/// The lowest is chosen, so that the order of the points does not matter.
#[inline(never)]
pub(super) fn solid_at<const D: usize>(
    world: &AnySolids<D>,
    points: &[[f64; D]],
    position: [f64; D],
) -> Option<Cell<D>> {
    let places = points.iter().map(|offset| Place::around(world, part_at(position, offset)));
    places.filter(|place| place.reached == 0).map(|place| place.last_cell()).min()
}

#[inline(never)]
pub(super) fn sweep<const D: usize>(
    world: &AnySolids<D>,
    points: &[[f64; D]],
    from: [f64; D],
    to: [f64; D],
    first: Option<usize>,
) -> Cast<D> {
    let walk_each = |walk: &dyn Fn(&Path<D>) -> Stop<D>| -> Vec<_> {
        let walked = |&offset: &[f64; D]| {
            let path = path(part_at(from, &offset), part_at(to, &offset));
            let stop = walk(&path);
            Part { offset, path, stop, barrier: stop.barrier(world, &path, first) }
        };
        points.iter().map(walked).collect()
    };
    let body = path(from, to);
    let is_short = hull::is_short(world, &body);
    let parts = match if is_short { None } else { hull::free_until(world, points, from, to) } {
        None if is_short => walk_each(&|path| traverse_short(world, *path)),
        None => walk_each(&|path| traverse(world, *path, None)),
        Some(moment) => Some(walk_each(&|path| hull::walk_past(world, path, moment)))
            .filter(|parts| parts.iter().any(|part| part.barrier_at(world, moment).is_some()))
            .unwrap_or_else(|| walk_each(&|path| hull::walk_on(world, path, moment))),
    };
    let rest = |moment: Moment, aim| {
        let earlier = |moment: Moment| {
            safe_position(world, &parts, moment, body.map(|motion| motion.at(moment.time())))
        };
        safe_position(world, &parts, moment, aim)
            .or_else(|| earlier_position(moment.time(), earlier))
            .unwrap_or(from)
    };

    let blocked = parts.iter().filter_map(|part| Some((part, part.barrier?)));
    let Some((part, barrier)) = blocked.min_by(|a, b| precedence(world, first, a, b)) else {
        let pinched =
            |part: &Part<D>| matches!(part.stop, Stop::ArrivedAt(at) if at.is_pinch(world));
        let reached = if parts.iter().any(pinched) { rest(Moment::END, to) } else { to };
        return Cast { from, target: to, reached, hit: None };
    };
    let (moment, axis) = (barrier.moment(world, &part.path), barrier.axis);
    let t = moment.hit_time();
    let mut aim = from;
    if !moment.is_start() {
        let line = barrier.line(world, &part.path);
        let touching = position_touching(line, part.offset[axis], body[axis].direction());
        aim = body.map(|motion| motion.at(t));
        aim[axis] = between(touching, from[axis], to[axis]);
    }
    let hit = Hit { t, contact: barrier.contact(&part.path), footing: Footing::Face };
    Cast { from, target: to, reached: rest(moment, aim), hit: Some(hit) }
}

/// Orders the stopped points: the earliest first, then by the axis of the face, then by their
/// offsets. Their order in the body never matters.
fn precedence<const D: usize>(
    world: &AnySolids<D>,
    first: Option<usize>,
    (a, a_barrier): &(&Part<D>, Barrier<D>),
    (b, b_barrier): &(&Part<D>, Barrier<D>),
) -> Ordering {
    let rank = |barrier: &Barrier<D>| (Some(barrier.axis) != first, D - barrier.axis);
    (a_barrier.moment(world, &a.path).compare(b_barrier.moment(world, &b.path)))
        .then(rank(a_barrier).cmp(&rank(b_barrier)))
        .then(a.offset.partial_cmp(&b.offset).unwrap_or(Ordering::Equal))
}

/// One point of the body, swept by itself.
struct Part<const D: usize> {
    offset: [f64; D],
    path: Path<D>,
    stop: Stop<D>,
    barrier: Option<Barrier<D>>,
}

impl<const D: usize> Part<D> {
    /// The face that stops the point, if it does so exactly at `moment`.
    fn barrier_at(&self, world: &AnySolids<D>, moment: Moment) -> Option<Barrier<D>> {
        self.barrier.filter(|barrier| barrier.moment(world, &self.path).compare(moment).is_eq())
    }

    /// Returns an empty cell that holds the point at `moment`, and that the point has reached. The
    /// point must not have been stopped before then.
    fn cell_at(&self, world: &AnySolids<D>, moment: Moment) -> Cell<D> {
        match (self.barrier_at(world, moment), self.stop) {
            (Some(barrier), _) => return barrier.cell,
            (_, Stop::ArrivedAt(place)) if !moment.is_before_end() => return place.first_reached(),
            _ => {}
        }
        let lanes =
            Place::on_path(world, &self.path, |motion, lines| match moment.is_before_end() {
                true => motion.cell_after(lines, moment),
                false => motion.cell_before(lines, moment),
            });
        if lanes.is_pinch(world) {
            // Along a 3D edge, which side of a pinch the point is on depends on the way there.
            let mut so_far = self.path;
            for (axis, motion) in so_far.iter_mut().enumerate().filter(|(_, m)| !m.is_still()) {
                let exit = motion.exit_line(&world.lines[axis], lanes.base[axis]);
                motion.to = between(exit, motion.from, motion.to);
            }
            if let Stop::ArrivedAt(place) = traverse(world, so_far, None) {
                return place.first_reached();
            }
        }
        lanes.first_reached()
    }
}

/// `aim` is the body's rounded position at `moment`. Returns it if it is safe for every point, or
/// else the nearest nudge of it that is.
fn safe_position<const D: usize>(
    world: &AnySolids<D>,
    parts: &[Part<D>],
    moment: Moment,
    aim: [f64; D],
) -> Option<[f64; D]> {
    let cells: Vec<_> = parts.iter().map(|part| part.cell_at(world, moment)).collect();
    let is_safe = |position: &[f64; D]| {
        let rests = |(part, &cell): (&Part<D>, _)| {
            is_safe_near(world, part_at(*position, &part.offset), cell)
        };
        world.checked("position", *position).is_ok() && parts.iter().zip(&cells).all(rests)
    };
    if is_safe(&aim) {
        return Some(aim);
    }
    // Rounding errors scale with the largest number that went into the position.
    let unit: [f64; D] = from_fn(|axis| {
        let largest = parts.iter().fold(0.0, |largest, Part { offset, path, .. }| {
            max(max(largest, offset[axis].abs()), max(path[axis].from.abs(), path[axis].to.abs()))
        });
        nudge_size(aim[axis], largest)
    });
    nudged(aim, unit, &is_safe)
}

/// Whether `point` is a safe place for a point that has reached `cell`, which is within rounding of
/// it. It must be in that cell or in an empty one that is open to it, and not on a pinch.
fn is_safe_near<const D: usize>(world: &AnySolids<D>, point: [f64; D], cell: Cell<D>) -> bool {
    let place = Place::around(world, point);
    if place.reached == 0 || place.is_pinch(world) || world.checked("point", point).is_err() {
        return false;
    }
    let low: Cell<D> = from_fn(|axis| place.base[axis].min(cell[axis]));
    let high: Cell<D> = from_fn(|axis| place.last_cell()[axis].max(cell[axis]));
    if (0..D).any(|axis| high[axis] - low[axis] > 1) {
        return false;
    }
    let mut nearby = Place::spanning(world, low, high);
    nearby.reached = nearby.only(cell);
    nearby.flood(world, |_, _, _| {});
    nearby.reached & nearby.only(place.first_reached()) != 0
}
