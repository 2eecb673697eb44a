//! Sweeping a body to its first contact.
//!
//! Start with [`point`] and [`boxed`], which find the exact time. [`rest`] then finds a float
//! position there that is safe to start from.

mod boxed;
mod gaps;
mod in_front;
mod junction;
mod one_way;
mod point;
mod rest;

pub(crate) use gaps::{Gaps, Meeting};
pub(super) use in_front::in_front_of_lines;
pub(super) use junction::Junction;
pub use one_way::Passing;
#[cfg(feature = "internals")]
pub(super) use one_way::stopping_gaps;
pub(super) use point::{PointStop, stop_of};

use super::geometry::{Point, Rect, Spot, Time, heading, left_normal, side};
use super::scene::{Edge, EdgeKind, Owner, Scene};
use super::store::SweptArea;
use crate::domain::{above, flush};
use crate::world::EdgeHit;
use crate::world::round::has_its_own_kernel;
use crate::{Body, Face};
use junction::BOTH;
use rest::Travel;
pub(super) use rest::{NUDGES, Retreat};

/// One part of a body, as offsets from its position: the box, or one of the points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Part(pub Rect);

impl Part {
    /// The parts of a checked body.
    #[inline]
    pub fn all<'a>(body: &Body<'a, 2>) -> impl Iterator<Item = Self> + use<'a> {
        let (points, extent) = match *body {
            Body::Points(points) => (points, None),
            Body::Box { min, max } => (&[][..], Some(Rect { low: min, high: max })),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
        };
        extent
            .into_iter()
            .chain(points.iter().map(|at| Rect::at([flush(at[0]), flush(at[1])])))
            .map(Self)
    }

    #[inline(always)]
    pub fn is_point(&self) -> bool {
        self.0.low[0] == self.0.high[0]
    }

    /// Where the part lies. Rounding must not flatten a box, or it could slip along a seam.
    #[inline(always)]
    pub fn at(&self, position: Point) -> Rect {
        let sum = |offset: Point| [flush(position[0] + offset[0]), flush(position[1] + offset[1])];
        let (low, mut high) = (sum(self.0.low), sum(self.0.high));
        for axis in 0..2 {
            if high[axis] == low[axis] && !self.is_point() {
                high[axis] = above(low[axis]);
            }
        }
        Rect { low, high }
    }
}

/// What stops a sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    pub time: Time,
    /// If the normal is slanted, the body is on this edge's left.
    pub edge: Edge,
    pub normal: Point,
    pub face: Option<Face>,
    pub part: Part,
}

impl Impact {
    /// A hit on the left side of an edge.
    #[inline(always)]
    pub fn on_edge(time: Time, edge: Edge, part: Part) -> Self {
        let face = match heading(&edge.ends) {
            [0, rise] => Some(Face::opposing(0, rise.into())),
            [run, 0] => Some(Face::opposing(1, (-run).into())),
            _ => None,
        };
        Self {
            time,
            edge,
            normal: if let Some(face) = face { face.normal() } else { left_normal(&edge.ends) },
            face,
            part,
        }
    }

    #[inline(always)]
    pub fn on_part(&self) -> EdgeHit {
        let may_touch = !(self.part.is_point() && self.edge.kind == EdgeKind::Line);
        EdgeHit { ends: self.edge.ends, normal: self.normal, part: self.part, may_touch }
    }

    /// Of two hits at one time, the one whose normal is nearer to the axis `first` is reported.
    #[inline]
    pub fn closeness_to(&self, first: usize) -> f64 {
        self.normal[first].abs()
    }

    /// Whether the part is in front of a slanted edge's line (1), on it (0) or behind it (-1).
    #[inline]
    pub fn side_at(&self, position: Point) -> i8 {
        side(&self.edge.ends, self.part.at(position).corner_against(self.normal))
    }
}

/// A sweep of a body, as far as it gets.
#[derive(Clone, Copy)]
pub(crate) struct Swept {
    /// It is safe to start from.
    pub reached: Point,
    pub hit: Option<Impact>,
}

impl Scene<'_> {
    /// A solid that the body is in at `position`.
    pub fn owner_around(&self, body: &Body<2>, position: Point) -> Option<Owner> {
        Part::all(body).filter_map(|part| self.owner_around_part(&part, position)).min()
    }

    pub fn owner_around_part(&self, part: &Part, position: Point) -> Option<Owner> {
        let rect = part.at(position);
        if part.is_point() {
            return Junction::at(self, rect.low).buried_in(self);
        }
        // Either a solid's boundary passes through the box, or all of the box is on one side of it.
        let (swept, mut found) = (SweptArea::over(rect), None);
        self.edges_near(&swept, &mut |edge| {
            if edge.one_way().is_none() && Gaps::to(&edge.ends).open_at(&rect) == 0 {
                found = Some(edge.owner);
                swept.close();
            }
        });
        found.or_else(|| self.solid_at(&Spot::above(rect.low)))
    }

    /// Sweeps a body that is in no solid. Normals along the axis `first` win ties.
    pub fn sweep_body(&self, body: &Body<2>, from: Point, target: Point, first: usize) -> Swept {
        let (hit, needs_rest) = match *body {
            Body::Box { min, max } => {
                let part = Part(Rect { low: min, high: max });
                let hit = boxed::first_hit(self, part, from, target, first);
                (hit, hit.is_some())
            }
            Body::Points(_) => self.first_hit_of_points(body, from, target, first),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
        };
        let reached = if needs_rest {
            Travel { scene: self, body, from, to: target, hit: hit.as_ref(), sides: None }
                .resting_place()
        } else {
            target
        };
        Swept { reached, hit }
    }

    /// Sweeps a lone point, or names a solid that it starts in.
    pub fn sweep_point(&self, from: Point, target: Point) -> Result<Swept, Owner> {
        let (hit, sides) = match stop_of(self, &[from, target], &Time::END, 1) {
            PointStop::Inside(owner) => return Err(owner),
            PointStop::Arrived { touches: false, .. } => {
                return Ok(Swept { reached: target, hit: None });
            }
            PointStop::Arrived { sides, .. } => (None, sides),
            PointStop::Hit(hit, sides) => (Some(hit), sides),
        };
        let (body, sides) = (&Body::Points(&[[0.0; 2]]), Some(sides));
        let travel = Travel { scene: self, body, from, to: target, hit: hit.as_ref(), sides };
        Ok(Swept { reached: travel.resting_place(), hit })
    }

    /// The first hit of any point, and whether the body ends against anything. The answer depends
    /// on what the points are, and not on their order.
    fn first_hit_of_points(
        &self,
        body: &Body<2>,
        from: Point,
        to: Point,
        first: usize,
    ) -> (Option<Impact>, bool) {
        let (mut earliest, mut ends_touching): (Option<Impact>, _) = (None, false);
        let rank = |hit: &Impact| (-hit.closeness_to(first), hit.part.0.low);
        for part in Part::all(body) {
            match stop_of(self, &[part.at(from).low, part.at(to).low], &Time::END, first) {
                PointStop::Hit(hit, _) => {
                    let hit = Impact { part, ..hit };
                    let comes_before = |known: Impact| match hit.time.compare(&known.time) {
                        order if order.is_eq() => rank(&hit) < rank(&known),
                        order => order.is_lt(),
                    };
                    if earliest.is_none_or(comes_before) {
                        earliest = Some(hit);
                    }
                }
                PointStop::Arrived { touches, .. } => ends_touching |= touches,
                PointStop::Inside(_) => {}
            }
        }
        (earliest, ends_touching || earliest.is_some())
    }
}

impl PointStop {
    fn sides(&self) -> junction::Sides {
        match *self {
            Self::Arrived { sides, .. } | Self::Hit(_, sides) => sides,
            Self::Inside(_) => BOTH,
        }
    }
}
