//! The nearest position at which a body is in neither the world's solids nor an item.

use std::array::from_fn;
use std::cell::Cell;

use super::scene::Scene;
use crate::vector::{length, minus, moved};
use crate::world::boxes::{area_at, overlap};
use crate::world::grid::body::{Extent, Obstacle, nearest_outside};
use crate::world::round::{Corridor, Form, Obstacles};
use crate::world::{PushOut, World};
use crate::{Body, Error, Face};

/// A search among items and slopes is refused after this many positions.
const MOST_TRIES: usize = 4096;
/// In a hollow beside a round item, the ways out of its two sides could take turns without end. So
/// they overshoot more and more, and after this many positions the search starts again with
/// each item as its bounds.
const MOST_TRIES_ON_CURVES: usize = 256;

pub(super) fn nearest_free<const D: usize>(
    scene: &Scene<D>,
    push: PushOut<D>,
) -> Result<Option<[f64; D]>, Error> {
    let body = push.body;
    if scene.item_around(body, push.position).is_none() {
        let free = scene.world.nearest_free(push)?;
        if free.is_none_or(|free| scene.item_around(body, free).is_none()) {
            return Ok(free);
        }
    }
    if let Body::Box { min, max } = *body {
        // As long as it meets only boxes, the grid's search serves.
        let meets_more = Cell::new(false);
        let box_around = |place: [f64; D]| {
            let (area, mut found) = (area_at(&[min, max], place), None);
            scene.obstacles(&Corridor::over(area), &mut |piece| {
                let is_box = piece.radius == 0.0 && !matches!(piece.form, Form::Edge(_));
                if is_box && piece.one_way.is_none() && overlap(&area, &piece.core) {
                    found = Some(from_fn(|axis| piece.core.map(|corner| corner[axis])));
                }
            });
            meets_more.set(found.is_none() && scene.solid_around(body, place).is_some());
            found.map(|walls| Obstacle { walls, extent: Extent { min, max } })
        };
        let free = nearest_outside(&box_around, scene.limit, push)?;
        if !meets_more.get() {
            return Ok(free);
        }
    }
    by_ways_out(scene, push, scene.items.round_items > 0)
}

/// Always tries the nearest position that is left. If it is in an item, the ways out through that
/// item's sides join those to try. If it is in the world, the world's own way out does.
fn by_ways_out<const D: usize>(
    scene: &Scene<D>,
    push: PushOut<D>,
    follows_curves: bool,
) -> Result<Option<[f64; D]>, Error> {
    let PushOut { body, position, reach, .. } = push;
    let distance = |to: [f64; D]| length(minus(to, position));
    // Those that have been tried stay, so that none is tried twice. The rest are sorted by distance.
    let (mut known, mut tried) = (vec![position], 0);
    while let Some(&place) = known.get(tried) {
        tried += 1;
        if tried > MOST_TRIES {
            return Err(Error::TooManyShapesInReach);
        } else if follows_curves && tried > MOST_TRIES_ON_CURVES {
            let free =
                known[tried - 1..].iter().find(|&&place| scene.solid_around(body, place).is_none());
            let reach = free.map_or(reach, |&free| distance(free));
            let nearer = by_ways_out(scene, PushOut { reach, ..push }, false)?;
            return Ok(nearer.or(free.copied()));
        }
        let mut ways_out = Vec::new();
        if let Some(slot) = scene.item_around(body, place) {
            let faces =
                (0..2 * D).map(|index| Face::opposing(index / 2, 1 - 2 * (index as i64 % 2)));
            let mut item = scene.items.obstacle(slot);
            if !follows_curves {
                (item.core, item.radius) = (item.bounds(), 0.0);
            }
            let overshoot = (tried - 1) as f64 / MOST_TRIES_ON_CURVES as f64;
            let excess = if item.radius > 0.0 { overshoot } else { 0.0 };
            let beside = faces.map(|face| item.position_beside(body, place, face));
            for out in beside.chain(item.straight_out(body, place)) {
                ways_out.push(moved(out, minus(out, place), excess));
            }
        } else if scene.world.solid_around(body, place).is_some() {
            ways_out.extend(scene.world.nearest_free(PushOut { position: place, ..push })?);
        } else {
            return Ok(Some(place));
        }
        for way_out in ways_out {
            if distance(way_out) <= reach
                && body.fits_domain(&scene.limit, way_out)
                && !known.contains(&way_out)
            {
                let rank =
                    known[tried..].partition_point(|&other| distance(other) <= distance(way_out));
                known.insert(tried + rank, way_out);
            }
        }
    }
    Ok(None)
}
