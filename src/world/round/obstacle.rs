//! What a world lists for the round kernel.

use std::array::from_fn;
use std::cell::Cell;

use super::Round;
use crate::domain::{max, min, on_every_axis};
use crate::vector::{dot, magnitude, minus, resized};
use crate::world::Area;
use crate::world::terrain::geometry::{Segment, side};
use crate::{Body, Contact, Face, Overlap};

/// A corridor is wider than its body by this share of the largest coordinate. That is far more than
/// any rounding of a time or a place, so a world may look for obstacles in plain floats.
const CORRIDOR_MARGIN: f64 = 1.0 / (1u64 << 40) as f64;

pub(crate) trait Obstacles<const D: usize> {
    /// Visits all that the query sees in a corridor, the nearer obstacles roughly first. It may offer
    /// too much. `visit` can shorten or close the corridor.
    fn obstacles(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(&Obstacle<D>));

    /// Visits the solids that hold a point and are listed only as edges, while `visit` returns true.
    fn polygons_around(&self, _point: [f64; D], _visit: &mut dyn FnMut(Overlap<D>) -> bool) {}

    /// For the page: the one-way shapes that the query would see if it did not drop through them.
    #[cfg(feature = "internals")]
    fn dropped(&self, _: &Corridor<D>, _visit: &mut dyn FnMut(&Obstacle<D>)) {}
}

/// A convex piece of a solid: all that lies within `radius` of a box or an edge.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle<const D: usize> {
    /// The box, which may be flat or a point. For an edge it is the box around that.
    pub core: Area<D>,
    pub radius: f64,
    pub form: Form,
    pub one_way: Option<Face>,
    /// Whether it is an edge with a solid polygon on its right.
    pub is_rim: bool,
    pub solid: Overlap<D>,
}

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Block,
    /// A block in a 2D terrain, whose contacts name one of its sides as their edge, or a tangent if
    /// it is round.
    Square,
    /// In the plane. A polygon's outside, or the side of a one-way edge that stops things, is on its left.
    Edge(Segment),
}

impl<const D: usize> Obstacle<D> {
    #[inline(always)]
    pub fn block(core: Area<D>, solid: Overlap<D>) -> Self {
        Self { core, radius: 0.0, form: Form::Block, one_way: None, is_rim: false, solid }
    }

    #[inline(always)]
    pub fn edge(ends: Segment, one_way: Option<Face>, solid: Overlap<D>) -> Self {
        let core = around(resized(ends[0]), resized(ends[1]));
        Self { core, radius: 0.0, form: Form::Edge(ends), one_way, is_rim: false, solid }
    }

    /// The ends of an edge that is not along an axis. Any other obstacle is just its core.
    #[inline(always)]
    pub(super) fn slanted(&self) -> Option<Segment> {
        match self.form {
            Form::Edge([a, b]) if D == 2 && a[0] != b[0] && a[1] != b[1] => Some([a, b]),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn may_meet(&self, [low, high]: &Area<D>) -> bool {
        on_every_axis::<D>(|axis| {
            self.core[0][axis] - self.radius <= high[axis]
                && self.core[1][axis] + self.radius >= low[axis]
        })
    }

    /// Whether all of an area is behind a polygon's edge. From there, a body outside the polygon meets another
    /// of its edges at least as soon.
    #[inline(always)]
    pub(super) fn faces_away_from(&self, area: &Area<D>) -> bool {
        let (Form::Edge(ends @ [a, b]), true) = (self.form, D == 2 && self.is_rim) else {
            return false;
        };
        let foremost = [area[usize::from(b[1] < a[1])][0], area[usize::from(b[0] > a[0])][1]];
        side(&ends, foremost) < 0
    }

    /// The tangent that has a normal, to one radius beyond each end of what it touches.
    fn tangent(&self, normal: [f64; 2]) -> Segment {
        [[normal[1], -normal[0]], [-normal[1], normal[0]]].map(|along| {
            from_fn(|axis| {
                let outward = if normal[axis] == 0.0 { along[axis] } else { normal[axis] };
                self.core[usize::from(outward > 0.0)][axis]
                    + self.radius * (normal[axis] + along[axis])
            })
        })
    }

    pub fn contact(&self, normal: [f64; D]) -> Contact<D> {
        let face = nearest_face(normal);
        let axis = face.axis();
        let ends = match self.form {
            _ if D != 2 => None,
            Form::Block => None,
            Form::Edge(ends) => Some(ends),
            Form::Square if self.radius > 0.0 => Some(self.tangent(resized(normal))),
            Form::Square => {
                let mut side: Segment = [resized(self.core[0]), resized(self.core[1])];
                let line = self.core[usize::from(face.sign() > 0)][axis];
                (side[0][axis], side[1][axis]) = (line, line);
                Some(side)
            }
        };
        // An edge is named with the body on its left.
        let edge = ends.map(|[a, b]| {
            let is_on_left = dot([a[1] - b[1], b[0] - a[0]], resized(normal)) >= 0.0;
            if is_on_left { [a, b] } else { [b, a] }
        });
        let Overlap { cell, value, shape, item } = self.solid;
        Contact { normal, value, shape, item, edge, ..Contact::on_face(cell, face) }
    }
}

/// The face that looks most nearly the way of a normal. The last axis wins a tie.
#[inline]
pub(crate) fn nearest_face<const D: usize>(normal: [f64; D]) -> Face {
    let nearer = |best: usize, axis: usize| {
        if normal[axis].abs() >= normal[best].abs() { axis } else { best }
    };
    let axis = (1..D).fold(0, nearer);
    Face::opposing(axis, if normal[axis] < 0.0 { 1 } else { -1 })
}

/// The box between two corners.
#[inline(always)]
pub(super) fn around<const D: usize>(a: [f64; D], b: [f64; D]) -> Area<D> {
    [from_fn(|axis| min(a[axis], b[axis])), from_fn(|axis| max(a[axis], b[axis]))]
}

#[inline(always)]
pub(crate) fn grown<const D: usize>([low, high]: Area<D>, by: f64) -> Area<D> {
    [from_fn(|axis| low[axis] - by), from_fn(|axis| high[axis] + by)]
}

/// The region that a box covers as it moves. A search shortens it each time it finds a hit.
pub(crate) struct Corridor<const D: usize> {
    /// The box at time 0.
    pub start: Area<D>,
    pub motion: [f64; D],
    /// The time at which it ends. It is negative once the search is over.
    until: Cell<f64>,
}

impl<const D: usize> Corridor<D> {
    /// The corridor of all that is within `radius` of a box.
    #[inline(always)]
    pub fn new(start: Area<D>, end: Area<D>, radius: f64) -> Self {
        let largest = magnitude([start[0], start[1], end[0], end[1]].map(magnitude)) + radius;
        let motion = minus(end[0], start[0]);
        let start = grown(start, radius + CORRIDOR_MARGIN * largest);
        Self { start, motion, until: Cell::new(1.0) }
    }

    /// The corridor of a body on a path.
    pub fn of(body: &Body<D>, [from, to]: [[f64; D]; 2]) -> Self {
        let round = Round::of(body);
        Self::new(round.at(from), round.at(to), round.radius)
    }

    #[inline(always)]
    pub fn over(area: Area<D>) -> Self {
        Self { start: area, motion: [0.0; D], until: Cell::new(1.0) }
    }

    #[inline(always)]
    pub fn until(&self) -> f64 {
        self.until.get()
    }

    #[inline(always)]
    pub fn end_at(&self, t: f64) {
        self.until.set(min(t, self.until()));
    }

    pub fn close(&self) {
        self.until.set(-1.0);
    }

    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.until() < 0.0
    }

    /// The box around all of it.
    #[inline(always)]
    pub fn bounds(&self) -> Area<D> {
        self.between(0.0, max(self.until(), 0.0))
    }

    /// The box around the part between two times.
    #[inline(always)]
    pub fn between(&self, first: f64, last: f64) -> Area<D> {
        let shifts = |axis: usize| [first * self.motion[axis], last * self.motion[axis]];
        [
            from_fn(|axis| self.start[0][axis] + min(shifts(axis)[0], shifts(axis)[1])),
            from_fn(|axis| self.start[1][axis] + max(shifts(axis)[0], shifts(axis)[1])),
        ]
    }
}
