//! The main loop of a move: sweep to a contact, and aim the rest of the motion by what was met.
//!
//! | Met                   | The rest of the motion                          |
//! | --------------------- | ----------------------------------------------- |
//! | A floor               | Keeps its sideways part, and follows the floor  |
//! | A face along an axis  | Loses its part on that axis, as on a grid       |
//! | Any other surface     | Is projected: `rest' = (rest · along) · along`  |

use super::Mover;
use super::route::{LegKind, Route};
use crate::domain::max;
use crate::terrain::geometry::{Point, dot, magnitude, minus, moved};
use crate::terrain::scene::EdgeKind;
use crate::terrain::sweep::{Hit, Run};

/// A body that has got no farther in this many legs in a row is stuck in a corner.
const MOST_STALLS: u32 = 8;

/// How far a body has got along a direction. In a corner it may go to and fro, which does not count.
pub(super) struct Progress {
    direction: Point,
    /// The position that is farthest along so far.
    farthest: Point,
    stalls: u32,
}

impl Progress {
    pub fn new(from: Point, direction: Point) -> Self {
        Self { direction, farthest: from, stalls: 0 }
    }

    pub fn has_ended(&mut self, position: Point, tolerance: f64) -> bool {
        let gain = dot(minus(position, self.farthest), self.direction);
        if gain > tolerance * magnitude(self.direction) {
            (self.farthest, self.stalls) = (position, 0);
        } else {
            self.stalls += 1;
        }
        self.stalls > MOST_STALLS
    }
}

enum Deflection {
    Towards(Point),
    /// It would lift the body off a floor, so the surface acts as a wall.
    Lifting,
    /// It would take the body against the way that it was asked to go.
    Backward,
}

impl Mover<'_> {
    /// Extends the route towards `to`.
    pub(super) fn slide(&self, route: &mut Route, to: Point) {
        route.origin = route.position;
        let (asked, sideways) = (minus(to, route.position), self.sideways);
        let mut forward = [0.0; 2];
        forward[sideways] = asked[sideways];
        let (mut target, mut kind, mut wanted, mut last_slant) = (to, LegKind::Slide, asked, None);
        let mut in_the_air = Progress::new(route.position, asked);
        let mut on_floors = Progress::new(route.position, forward);
        loop {
            let run = self.run(route.position, target);
            let Some(hit) = &run.hit else {
                route.go(kind, &run, run.reached, None);
                break;
            };
            let mut has_ended = in_the_air.has_ended(run.reached, self.tolerance);
            if self.is_floor(hit) {
                self.land(route, kind, &run);
                last_slant = None;
                // A body that has been turned back, as by a steep slope, has no sideways motion left.
                let goes_on = |goal: Point| dot(minus(goal, run.reached), forward) > 0.0;
                let is_done = route.blocked[sideways] || !goes_on(target) || !goes_on(to);
                if is_done || self.follow(route, to[sideways], &mut on_floors) {
                    break;
                }
                // The floor has ended. The body goes on level, or up if it has more rising to do.
                (target, kind, has_ended) = (to, LegKind::Leave, false);
                if self.height(to) < self.height(route.position) {
                    target[self.vertical] = route.position[self.vertical];
                }
                wanted = minus(target, route.position);
                in_the_air = Progress::new(route.position, wanted);
            } else {
                let deflection = hit.face.is_none().then(|| self.deflection(&run, hit, wanted));
                if let None | Some(Deflection::Lifting) = deflection {
                    let axis = hit.face.map_or(sideways, |face| face.axis());
                    self.stop_on_axis(route, kind, &run, axis);
                    (target[axis], kind) = (route.position[axis], LegKind::Slide);
                } else {
                    self.arrive(route, kind, &run, run.reached);
                    last_slant = Some((hit.normal, run.reached));
                    match deflection {
                        Some(Deflection::Towards(end)) => (target, kind) = (end, LegKind::Deflect),
                        _ => has_ended = true,
                    }
                }
            }
            if has_ended {
                (0..2).for_each(|axis| route.blocked[axis] |= wanted[axis] != 0.0);
            }
            if has_ended || target == route.position {
                break;
            }
        }
        if self.options.skin > 0.0 {
            self.keep_skin(route, asked, last_slant);
        }
    }

    fn deflection(&self, run: &Run, hit: &Hit, wanted: Point) -> Deflection {
        let (rest, along) = (minus(run.target, run.reached), [hit.normal[1], -hit.normal[0]]);
        let (amount, amount_wanted) = (dot(rest, along), dot(wanted, along));
        let is_head_on = amount_wanted.abs() <= self.hair;
        let is_backward = amount.abs() > self.hair && amount * amount_wanted < 0.0;
        let lifts = amount * self.height(along) > max(self.height(rest), 0.0);
        let could_stand = self.height(hit.normal) > 0.0 && (lifts || is_head_on);
        if could_stand && self.floor_under(run.reached).is_some() {
            Deflection::Lifting
        } else if is_head_on || is_backward {
            Deflection::Backward
        } else {
            Deflection::Towards(self.clear_of(hit, moved(run.reached, along, amount), hit.normal))
        }
    }

    /// Moves a target that is meant to lie on a slanted surface until it is certainly not behind
    /// it. A leg that was aimed behind it by rounding would be stopped at once, again and again.
    pub(super) fn clear_of(&self, hit: &Hit, target: Point, outward: Point) -> Point {
        // A point may rest on a polygon, but not on a line.
        let least = i8::from(hit.part.is_point() && hit.edge.kind == EdgeKind::Line);
        let (mut clear, mut distance) = (target, self.hair / 4.0);
        while hit.side_at(clear) < least && distance < self.tolerance {
            clear = moved(target, outward, distance);
            distance *= 2.0;
        }
        clear
    }
}
