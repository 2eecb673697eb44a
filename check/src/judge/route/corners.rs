//! The search for a route on a terrain.
//!
//! If there is a route, the shortest one bends only where the body rounds an end of an edge. The
//! search finds those edges by running into them: each edge that stops a sweep adds the places
//! around its two ends to those that are tried. It ends when every reached place has been swept
//! to every other.

use std::array::from_fn;

use super::{Route, Search};
use crate::case::Point;
use crate::judge::walls::{Found, Mover, Passage, is_slanted};
use crate::measure::{Rect, distance};

/// A body that follows a slope over a crest, or slides round a slanted wall, leaves its move's
/// bounding box. On slopes of 50° it does so by this share of the move's length.
const DETOUR: f64 = 0.6;

const DIAGONALS: [[f64; 2]; 4] = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]];

/// A place that the route has not reached yet.
struct Unreached<const D: usize> {
    at: Point<D>,
    is_end: bool,
    /// How many of the reached places it has been swept to from.
    tried: usize,
}

impl<const D: usize> Search<'_, D> {
    /// Free positions that round to `point`, on each side of any thin wall that passes through them.
    fn places_near(&mut self, point: Point<D>) -> Found<Vec<Point<D>>> {
        let mut places = Vec::new();
        for signs in [[0.0; 2]].iter().chain(&DIAGONALS) {
            let place = from_fn(|axis| point[axis] + signs[axis] * self.blur);
            if self.is_free(place)? {
                places.push(place);
            }
        }
        // The tip of a wedge can lie between those.
        if places.is_empty() {
            let reach = self.blur * std::f64::consts::SQRT_2;
            places.extend(self.walls.push_out(&self.mover, point, reach)?);
        }
        Ok(places)
    }

    /// More places that round to `point`, for when it may lie in the tip of a wedge behind a thin wall.
    /// Such a wedge opens along the wall, so they are on both of its sides, where it leaves the blur.
    fn places_along_walls(&mut self, point: Point<D>, known: &[Point<D>]) -> Found<Vec<Point<D>>> {
        let mut edges = Vec::new();
        for (&from, signs) in known.iter().flat_map(|from| DIAGONALS.map(|signs| (from, signs))) {
            let corner = from_fn(|axis| point[axis] + signs[axis] * self.blur);
            if let Passage::Hit(Some(edge)) = self.sweep(from, corner)?
                && !edges.contains(&edge)
            {
                edges.push(edge);
            }
        }
        let mut places = known.to_vec();
        let reach = Rect::around([point]).grown(3.0 * self.blur);
        for [first, second] in edges {
            let length = distance(first, second);
            let along = [0, 1].map(|axis| (second[axis] - first[axis]) / length);
            for part in self.mover.offsets().to_vec() {
                let nearest: f64 =
                    (0..2).map(|axis| (point[axis] + part[axis] - first[axis]) * along[axis]).sum();
                for [end, side] in DIAGONALS {
                    let (ahead, aside) = (nearest + 2.0 * end * self.blur, side * self.slack / 2.0);
                    let across = [-along[1] * aside, along[0] * aside];
                    let place = from_fn(|axis| {
                        first[axis] - part[axis] + along[axis] * ahead + across[axis]
                    });
                    if reach.holds(place) && self.is_free(place)? {
                        places.push(place);
                    }
                }
            }
        }
        Ok(places)
    }

    /// The positions at which a part of the body is just clear of `vertex`.
    fn places_around(&self, vertex: [f64; 2]) -> Vec<Point<D>> {
        let place = |part: Point<D>, signs: [f64; 2]| {
            from_fn(|axis| vertex[axis] - part[axis] - signs[axis] * self.slack / 2.0)
        };
        match &self.mover {
            Mover::Box(corners) => {
                // A box that has got past the end of a one-way edge may go on into it from the side.
                let sides: &[_] = if self.drop { &[[1.0; 2]] } else { &DIAGONALS[1..] };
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

    pub(super) fn round_corners(&mut self) -> Found<Route> {
        let ends = self.places_near(self.end)?;
        if ends.is_empty() {
            return Ok(Route::EndsInside);
        }
        let starts = self.places_near(self.start)?;
        if starts.is_empty() || self.has_route(&starts, &ends)? {
            return Ok(Route::Open);
        }
        let starts = self.places_along_walls(self.start, &starts)?;
        let ends = self.places_along_walls(self.end, &ends)?;
        Ok(if self.has_route(&starts, &ends)? { Route::Open } else { Route::Closed })
    }

    fn has_route(&mut self, starts: &[Point<D>], ends: &[Point<D>]) -> Found<bool> {
        let mut reached = starts.to_vec();
        let length = distance(self.room.low, self.room.high);
        let mut unreached: Vec<_> =
            ends.iter().map(|&at| Unreached { at, is_end: true, tried: 0 }).collect();
        let mut edges = Vec::new();

        while let Some(index) = unreached.iter().position(|place| place.tried < reached.len()) {
            let Unreached { at, is_end, tried } = unreached[index];
            unreached[index].tried += 1;
            match self.sweep(reached[tried], at)? {
                Passage::Clear if is_end => return Ok(true),
                Passage::Clear => reached.push(unreached.remove(index).at),
                Passage::Hit(Some(edge)) if !edges.contains(&edge) => {
                    edges.push(edge);
                    let detour = if is_slanted(edge) { DETOUR * length } else { 0.0 };
                    let room = self.room.grown(self.slack + detour);
                    let places = edge.map(|vertex| self.places_around(vertex)).concat();
                    for at in places.into_iter().filter(|&at| room.holds(at)) {
                        unreached.push(Unreached { at, is_end: false, tried: 0 });
                    }
                }
                _ => {}
            }
        }
        Ok(false)
    }
}
