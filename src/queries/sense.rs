//! What a body overlaps anywhere on its route.

use super::scope_of;
use crate::mover::Leg;
use crate::world::boxes::area_at;
use crate::world::entry::time_of_entry;
use crate::world::round::{Corridor, naming_order};
use crate::world::{Mode, WorldSource, ask};
use crate::{Body, Crossed, Error, Filter, Overlap};

const MOST_CROSSED: usize = 1 << 16;

/// The triggers, and all else on the layers of `mask`, that some legs from a `start` pass through.
pub(crate) fn crossed<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    start: [f64; D],
    legs: &[Leg<D>],
    mask: u32,
) -> Result<Vec<Crossed<D>>, Error> {
    let (mut crossed, mut known, mut from) = (Vec::new(), Vec::new(), start);
    // A body that stays where it is has a route of one position.
    for index in 0..legs.len().max(1) {
        let to = legs.get(index).map_or(start, |leg| leg.end);
        if index > 0 && to == from {
            continue;
        }
        for (_, what) in along(source, body, [from, to], mask, index == 0)? {
            if let Err(place) = known.binary_search(&naming_order(&what)) {
                known.insert(place, naming_order(&what));
                crossed.push(Crossed { what, by: None });
            }
        }
        if crossed.len() > MOST_CROSSED {
            return Err(Error::TooManyCrossed);
        }
        from = to;
    }
    Ok(crossed)
}

/// What one straight path enters, in order, with the times. A shape may come once for each edge.
fn along<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    mask: u32,
    is_first: bool,
) -> Result<Vec<(f64, Overlap<D>)>, Error> {
    let mut found: Vec<(f64, Overlap<D>)> = Vec::new();
    // Returns whether there is room for more.
    let mut add = |t: f64, what| {
        let has_room = found.len() <= MOST_CROSSED;
        let rank = (t, naming_order(&what));
        let place = found.partition_point(|(time, other)| (*time, naming_order(other)) < rank);
        if has_room && found.get(place) != Some(&(t, what)) {
            found.insert(place, (t, what));
        }
        has_room
    };
    source.cross_triggers(&body, path, source.own_filter(), &mut |t, what| _ = add(t, what));
    if mask != 0 {
        let (body, mut scope) = scope_of(source, body, path, 0.0, Mode::Usual)?;
        scope.filter = Filter { mask, ..scope.filter };
        ask(source, scope, |world| {
            if is_first {
                // A body that is deep in a polygon meets none of its edges.
                _ = world.overlaps(&body, path[0])?.into_iter().all(|what| add(0.0, what));
            }
            let [start, end] = path.map(|position| area_at(&body.extent(), position));
            let corridor = Corridor::new(start, end, 0.0);
            world.obstacles(&corridor, &mut |obstacle| {
                let time =
                    time_of_entry(&body, path, obstacle).filter(|_| obstacle.one_way.is_none());
                if time.is_some_and(|t| !add(t, obstacle.solid)) {
                    corridor.close();
                }
            });
            Ok(())
        })?;
    }
    if found.len() > MOST_CROSSED { Err(Error::TooManyCrossed) } else { Ok(found) }
}
