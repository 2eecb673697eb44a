//! Carries a set of points over empty space all at once, by sweeping the box around them.
//!
//! While that box overlaps no solid cell, no point in it can be stopped. So each point's own walk
//! need only begin where the box is stopped. And if some point is stopped right there, as on a
//! floor, the others' walks need go no further.

use std::ops::ControlFlow::{Break, Continue};

use crate::Body;
use crate::motion::{Moment, Path};
use crate::tally::Shortcut;
use crate::world::grid::body::boxed::Extent;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::walk::Walk;
use crate::world::grid::sweep::{Place, Stop, traverse};

/// On a shorter path, in tiles, the points' walks are as quick as the box's sweep.
const SHORTEST_PATH: f64 = 64.0;

/// Whether a path is too short for this shortcut to be worth trying.
pub(crate) fn is_short<const D: usize>(world: &AnySolids<D>, path: &Path<D>) -> bool {
    (0..D).all(|a| (path[a].to - path[a].from).abs() <= SHORTEST_PATH * world.lines[a].tile)
}

/// A moment before which none of the points is stopped.
pub(crate) fn free_until<const D: usize>(
    world: &AnySolids<D>,
    points: &[[f64; D]],
    from: [f64; D],
    to: [f64; D],
) -> Option<Moment> {
    if points.len() == 1 || world.as_grid().is_none() {
        return None;
    }
    let [min, max] = Body::Points(points).extent();
    let hull = Extent { min, max };
    if hull.solid_at(world, from).is_some() {
        return None;
    }
    Some(hull.free_until(world, from, to))
}

/// Walks a point from `moment`, before which it is not stopped, to its stop.
pub(crate) fn walk_on<const D: usize>(
    world: &AnySolids<D>,
    path: &Path<D>,
    moment: Moment,
) -> Stop<D> {
    traverse(world, *path, place_before(world, path, moment))
}

/// The same, except that a point which gets past `moment` may be reported as having arrived.
pub(crate) fn walk_past<const D: usize>(
    world: &AnySolids<D>,
    path: &Path<D>,
    moment: Moment,
) -> Stop<D> {
    let outcome = match place_before(world, path, moment) {
        Some(place) => Walk::resume(path, place).step(world, path, |_, _, _, _| {}),
        None if moment.is_start() => Walk::start(world, path).map_continue(drop),
        None => Break(traverse(world, *path, None)),
    };
    match outcome {
        Break(stop) => stop,
        Continue(()) => Stop::Arrived,
    }
}

/// Where a point that has not been stopped is just before `moment`. Returns `None` at the start,
/// and on an edge with a pinch, where the side that the point is on depends on the way there.
fn place_before<const D: usize>(
    world: &AnySolids<D>,
    path: &Path<D>,
    moment: Moment,
) -> Option<Place<D>> {
    if moment.is_start() {
        return None;
    }
    let lanes = Place::on_path(world, path, |motion, lines| motion.cell_before(lines, moment));
    let is_known = lanes.reached != 0 && !lanes.is_pinch(world);
    Shortcut::Hull.count_if(is_known);
    is_known.then(|| lanes.in_one_lane(0))
}
