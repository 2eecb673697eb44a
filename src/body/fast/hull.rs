//! Carries a set of points over empty space all at once, by sweeping the box around them.
//!
//! While that box overlaps no solid cell, no point in it can be stopped. So each point's own walk
//! need only begin where the box is stopped.

use std::array::from_fn;

use crate::body::boxed::Extent;
use crate::domain::{flush, max, min};
use crate::motion::{Moment, Path};
use crate::solids::{AnySolids, Solids};
use crate::sweep::Place;
use crate::tally::Shortcut;

/// On a shorter path, in tiles, the points' walks are as quick as the box's sweep.
const SHORTEST_PATH: f64 = 64.0;

/// A moment after the start, before which none of the points is stopped.
pub(in crate::body) fn free_until<const D: usize>(
    world: &AnySolids<D>,
    points: &[[f64; D]],
    from: [f64; D],
    to: [f64; D],
) -> Option<Moment> {
    let is_long = |a: usize| (to[a] - from[a]).abs() > SHORTEST_PATH * world.lines[a].tile;
    if points.len() == 1 || !(0..D).any(is_long) || world.as_grid().is_none() {
        return None;
    }
    let offsets = |axis: usize| points.iter().map(move |offset| flush(offset[axis]));
    let hull = Extent {
        min: from_fn(|axis| offsets(axis).fold(f64::MAX, min)),
        max: from_fn(|axis| offsets(axis).fold(f64::MIN, max)),
    };
    if hull.solid_at(world, from).is_some() {
        return None;
    }
    Some(hull.free_until(world, from, to)).filter(|moment| !moment.is_start())
}

/// Where a point that has not been stopped is just before `moment`. Returns `None` on an edge with
/// a pinch, where the side that the point is on depends on the way there.
pub(in crate::body) fn place_before<const D: usize>(
    world: &AnySolids<D>,
    path: &Path<D>,
    moment: Moment,
) -> Option<Place<D>> {
    let lanes = Place::on_path(world, path, |motion, lines| motion.cell_before(lines, moment));
    let is_known = lanes.reached != 0 && !lanes.is_pinch(world);
    Shortcut::Hull.count_if(is_known);
    is_known.then(|| lanes.in_one_lane(0))
}
