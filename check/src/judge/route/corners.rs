//! The search for a route on a terrain.
//!
//! If there is a route, the shortest one bends only where the body rounds an end of an edge. The
//! search finds those edges by running into them: each edge that stops a sweep adds the places
//! around its two ends to those that are tried. It ends when every reached place has been swept
//! to every other.

use std::array::from_fn;

use super::{Route, Search};
use crate::judge::walls::{GaveUp, Mover, Passage, is_slanted};
use crate::measure::Rect;

/// A body that follows a slope over a crest, or slides round a slanted wall, leaves its move's
/// bounding box. On slopes of 50° it does so by this share of the move's length.
const DETOUR: f64 = 0.6;

const DIAGONALS: [[f64; 2]; 4] = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]];

/// Free positions that round to `point`, on each side of any thin wall that passes through them.
fn places_near<const D: usize>(
    search: &mut Search<D>,
    point: [f64; D],
) -> Result<Vec<[f64; D]>, GaveUp> {
    let mut places = Vec::new();
    for signs in [[0.0; 2]].iter().chain(&DIAGONALS) {
        let place = from_fn(|axis| point[axis] + signs[axis] * search.blur);
        if search.is_free(place)? {
            places.push(place);
        }
    }
    // The tip of a wedge can lie between those.
    if places.is_empty() {
        places.extend(search.walls.push_out(
            &search.mover,
            point,
            search.blur * std::f64::consts::SQRT_2,
        )?);
    }
    Ok(places)
}

/// More places that round to `point`, for when it may lie in the tip of a wedge behind a thin wall.
/// Such a wedge opens along the wall, so they are on both of its sides, where it leaves the blur.
fn places_along_walls<const D: usize>(
    search: &mut Search<D>,
    point: [f64; D],
    known: &[[f64; D]],
) -> Result<Vec<[f64; D]>, GaveUp> {
    let mut edges = Vec::new();
    for (&from, signs) in known.iter().flat_map(|from| DIAGONALS.map(|signs| (from, signs))) {
        let corner = from_fn(|axis| point[axis] + signs[axis] * search.blur);
        if let Passage::Hit(Some(edge)) = search.sweep(from, corner)?
            && !edges.contains(&edge)
        {
            edges.push(edge);
        }
    }
    let mut places = known.to_vec();
    let reach = Rect::around([point]).grown(3.0 * search.blur);
    for [first, second] in edges {
        let length = (second[0] - first[0]).hypot(second[1] - first[1]);
        let along = [0, 1].map(|axis| (second[axis] - first[axis]) / length);
        for part in search.mover.offsets().to_vec() {
            let nearest: f64 =
                (0..2).map(|axis| (point[axis] + part[axis] - first[axis]) * along[axis]).sum();
            for [end, side] in DIAGONALS {
                let (ahead, aside) = (nearest + 2.0 * end * search.blur, side * search.slack / 2.0);
                let across = [-along[1] * aside, along[0] * aside];
                let place =
                    from_fn(|axis| first[axis] - part[axis] + along[axis] * ahead + across[axis]);
                if reach.holds(place) && search.is_free(place)? {
                    places.push(place);
                }
            }
        }
    }
    Ok(places)
}

/// The positions at which a part of the body is just clear of `vertex`.
fn places_around<const D: usize>(search: &Search<D>, vertex: [f64; 2]) -> Vec<[f64; D]> {
    let place = |part: [f64; D], signs: [f64; 2]| {
        from_fn(|axis| vertex[axis] - part[axis] - signs[axis] * search.slack / 2.0)
    };
    match &search.mover {
        Mover::Box(corners) => {
            // A box that has got past the end of a one-way edge may go on into it from the side.
            let sides: &[_] = if search.drop { &[[1.0; 2]] } else { &DIAGONALS[1..] };
            let around = |signs: [f64; 2]| {
                let corner = from_fn(|axis| corners[usize::from(signs[axis] > 0.0)][axis]);
                sides.iter().map(move |[x, y]| place(corner, [signs[0] * x, signs[1] * y]))
            };
            DIAGONALS.into_iter().flat_map(around).collect()
        }
        Mover::Points(points) => {
            points.iter().flat_map(|&part| DIAGONALS.map(|signs| place(part, signs))).collect()
        }
    }
}

/// A place that the route has not reached yet.
struct Unreached<const D: usize> {
    at: [f64; D],
    is_end: bool,
    /// How many of the reached places it has been swept to from.
    tried: usize,
}

pub fn judge<const D: usize>(search: &mut Search<D>) -> Result<Route, GaveUp> {
    let ends = places_near(search, search.end)?;
    if ends.is_empty() {
        return Ok(Route::EndsInside);
    }
    let starts = places_near(search, search.start)?;
    if starts.is_empty() || has_route(search, &starts, &ends)? {
        return Ok(Route::Open);
    }
    let starts = places_along_walls(search, search.start, &starts)?;
    let ends = places_along_walls(search, search.end, &ends)?;
    Ok(if has_route(search, &starts, &ends)? { Route::Open } else { Route::Closed })
}

fn has_route<const D: usize>(
    search: &mut Search<D>,
    starts: &[[f64; D]],
    ends: &[[f64; D]],
) -> Result<bool, GaveUp> {
    let mut reached = starts.to_vec();
    let length =
        (search.room.high[0] - search.room.low[0]).hypot(search.room.high[1] - search.room.low[1]);
    let mut unreached: Vec<_> =
        ends.iter().map(|&at| Unreached { at, is_end: true, tried: 0 }).collect();
    let mut edges = Vec::new();

    while let Some(index) = unreached.iter().position(|place| place.tried < reached.len()) {
        let Unreached { at, is_end, tried } = unreached[index];
        unreached[index].tried += 1;
        match search.sweep(reached[tried], at)? {
            Passage::Clear if is_end => return Ok(true),
            Passage::Clear => reached.push(unreached.remove(index).at),
            Passage::Hit(Some(edge)) if !edges.contains(&edge) => {
                edges.push(edge);
                let room = search
                    .room
                    .grown(search.slack + if is_slanted(edge) { DETOUR * length } else { 0.0 });
                let places = edge.map(|vertex| places_around(search, vertex)).concat();
                unreached.extend(
                    places.into_iter().filter(|&at| room.holds(at)).map(|at| Unreached {
                        at,
                        is_end: false,
                        tried: 0,
                    }),
                );
            }
            _ => {}
        }
    }
    Ok(false)
}
