//! One body against one item. Only this file knows the shapes that items have. A pair of which
//! either is round goes to the round kernel.

use std::cmp::Ordering;

use crate::body::position_touching;
use crate::domain::between;
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, point_at};
use crate::mover::TOLERANCE;
use crate::vector::{resized, with};
use crate::world::boxes::{self, Event, Passage, area_at, parts_of};
use crate::world::entry::time_of_entry;
use crate::world::round::{self, Arrival, Form, Obstacle, Round, grown, nearest_face};
use crate::world::terrain::geometry::Rect;
use crate::world::terrain::sweep::Part;
use crate::world::{Area, EdgeHit, Footing, Hit};
use crate::{Body, Face, Overlap};

/// A round item's bounds are wider than it by this share of its largest number, which covers rounding.
const BOUNDS_MARGIN: f64 = 4.0 * f64::EPSILON;
/// Keeping two thirds of a path this often leaves so little that the best of a smooth curve is found
/// to within rounding.
const THIRDS: usize = 48;

/// The first contact of a body with an obstacle.
#[derive(Clone, Copy)]
pub(super) struct Meeting<const D: usize> {
    pub moment: Moment,
    /// The obstacle's face, or the nearest to the `normal` that a round pair has.
    pub face: Face,
    pub normal: Option<[f64; D]>,
    /// On how many axes beside the face's the two only touch: 0 on a face, and more at an edge or a corner.
    pub corner_axes: u32,
    /// The offsets of the body's part that meets it.
    part: Round<D>,
    /// Where the body is then. It is rounded, and so may be in something else.
    pub position: [f64; D],
}

impl<const D: usize> Obstacle<D> {
    /// A body where it stands, without a name.
    #[inline]
    pub(super) fn at(body: &Body<D>, position: [f64; D]) -> Self {
        let round @ Round { core, radius } = Round::of(body);
        let core = if radius > 0.0 { round.at(position) } else { area_at(&core, position) };
        Self { radius, form: Form::Square, ..Self::block(core, Overlap::of_cell([0; D])) }
    }

    /// A box that holds all of it.
    #[inline]
    pub(super) fn bounds(&self) -> Area<D> {
        if self.radius == 0.0 {
            return self.core;
        }
        let size = Round { core: self.core, radius: self.radius }.size_at([0.0; D]);
        grown(self.core, self.radius + BOUNDS_MARGIN * size)
    }

    /// Whether it or a body is round.
    #[inline]
    pub(super) fn is_round_with(&self, body: &Body<D>) -> bool {
        self.radius > 0.0 || body.is_round()
    }

    /// Whether a body is in it, one-way or not.
    pub(super) fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> bool {
        if self.is_round_with(body) {
            return time_of_entry(body, [position; 2], self).is_some();
        }
        parts_of(body).any(|part| boxes::overlap(&area_at(&part, position), &self.core))
    }

    /// Sweeps a body at it. A part that is in it from the start meets nothing.
    pub(super) fn meet(
        &self,
        body: &Body<D>,
        path: [[f64; D]; 2],
        first: usize,
    ) -> Option<Meeting<D>> {
        if self.is_round_with(body) {
            return self.meet_round(body, path, false);
        }
        let meet = |part: Area<D>| {
            let passage =
                Passage::of(&path.map(|position| area_at(&part, position)), &self.core, 0)?;
            self.meeting_at(passage.entry.filter(|_| passage.enters())?, part, path, first)
        };
        parts_of(body).filter_map(meet).min_by(|a, b| a.precedence(b, first))
    }

    /// [`Self::meet`] if either is round.
    #[inline(never)]
    pub(super) fn meet_round(
        &self,
        body: &Body<D>,
        path: [[f64; D]; 2],
        is_timed: bool,
    ) -> Option<Meeting<D>> {
        let meet = |core: Area<D>| {
            let part = if body.is_round() { Round::of(body) } else { Round { core, radius: 0.0 } };
            let Arrival { t, position, normal } = part.sweep_at(self, path, is_timed)?;
            let (moment, face) = (Moment::at(t), nearest_face(normal));
            let corner_axes = u32::from(normal != face.normal());
            Some(Meeting { moment, face, normal: Some(normal), corner_axes, part, position })
        };
        parts_of(body).filter_map(meet).min_by(|a, b| a.moment.compare(b.moment))
    }

    /// The contact of a part that comes to the obstacle on some axes, unless it is from behind.
    pub(super) fn meeting_at(
        &self,
        (moment, axes): Event,
        part: Area<D>,
        [from, to]: [[f64; D]; 2],
        first: usize,
    ) -> Option<Meeting<D>> {
        let motion = |axis: usize| Motion { from: from[axis], to: to[axis] };
        let face = axes_by_precedence::<D>(Some(first))
            .into_iter()
            .filter(|axis| axes >> axis & 1 != 0)
            .map(|axis| Face::opposing(axis, motion(axis).direction()))
            .find(|&face| self.one_way.is_none_or(|way| way == face))?;
        let mut position = from;
        if !moment.is_start() {
            let axis = face.axis();
            position = point_at([from, to], moment.time());
            position[axis] = between(self.coordinate_beside(&part, face), from[axis], to[axis]);
        }
        let (corner_axes, part) = (axes.count_ones() - 1, Round { core: part, radius: 0.0 });
        Some(Meeting { moment, face, normal: None, corner_axes, part, position })
    }

    /// The coordinate at which a body with this extent lies against a face of the core.
    fn coordinate_beside(&self, extent: &Area<D>, face: Face) -> f64 {
        position_touching(face.plane_of(&self.core), face.opposite().plane_of(extent), -face.sign())
    }

    /// Where a body comes to lie if it is brought towards a face, in line with `position`.
    pub(super) fn position_beside(
        &self,
        body: &Body<D>,
        position: [f64; D],
        face: Face,
    ) -> [f64; D] {
        let coordinate = if self.is_round_with(body) {
            Round::of(body).beside(self, position, face).0
        } else {
            self.coordinate_beside(&body.extent(), face)
        };
        with(position, face.axis(), coordinate)
    }

    /// For a round obstacle, the shortest way out of it.
    pub(super) fn straight_out(&self, body: &Body<D>, position: [f64; D]) -> Option<[f64; D]> {
        let part = |core| Round { core, radius: 0.0 };
        let is_in = |&core: &_| round::time_of_entry(part(core), [position; 2], self).is_some();
        let core = parts_of(body).filter(|_| self.radius > 0.0).find(is_in)?;
        Some(part(core).out_of(self, position))
    }

    /// Where a `pusher` on a path leaves a body that gives only one `way`. `None` if a round pair miss
    /// each other.
    pub(super) fn pushed(
        body: &Body<D>,
        position: [f64; D],
        pusher: &Body<D>,
        [from, to]: [[f64; D]; 2],
        way: Face,
    ) -> Option<[f64; D]> {
        let (axis, sign) = (way.axis(), way.sign() as f64);
        let at = |t: f64| Self::at(pusher, if t < 1.0 { point_at([from, to], t) } else { to });
        let pushed = Self::at(body, position);
        if !pushed.is_round_with(pusher) {
            // The push is over once the pusher has slid past the body's side.
            let ends = [from, to].map(|end| Self::at(pusher, end).core);
            let parting = Passage::of(&ends, &pushed.core, 1 << axis).and_then(|it| it.exit);
            let t = parting.map_or(1.0, |(moment, _)| moment.time() + TOLERANCE);
            return Some(at(t).position_beside(body, position, way));
        }
        // Both are convex, so the push grows and then wanes, and its peak can be found by thirds.
        let push = |t: f64| {
            let (coordinate, miss) = Round::of(body).beside(&at(t), position, way);
            (-miss, coordinate * sign)
        };
        let (mut early, mut late) = (0.0, 1.0);
        let goes_straight = with(from, axis, to[axis]) == to;
        for _ in 0..if goes_straight { 0 } else { THIRDS } {
            let third = (late - early) / 3.0;
            if push(early + third) <= push(late - third) { early += third } else { late -= third }
        }
        let (miss, farthest) = if push(late) > push(1.0) { push(late) } else { push(1.0) };
        (miss == 0.0).then(|| with(position, axis, farthest * sign))
    }

    /// A meeting with this obstacle, as the mover takes it. Among slopes, a body follows its edges.
    pub(super) fn hit(&self, meeting: &Meeting<D>, has_edges: bool) -> Hit<D> {
        let Meeting { face, part, position, .. } = *meeting;
        let t = meeting.moment.hit_time();
        if let Some(normal) = meeting.normal {
            return part.hit_on(self, Arrival { t, position, normal });
        }
        let (contact, [low, high]) = (self.contact(face.normal()), part.core.map(resized));
        let footing = contact.edge.filter(|_| has_edges).map_or(Footing::Face, |ends| {
            let part = Part(Rect { low, high });
            Footing::Edge(EdgeHit { ends, normal: face.normal(), part, may_touch: true })
        });
        Hit { t, contact, footing }
    }
}

impl<const D: usize> Meeting<D> {
    /// The earlier comes first. At one time it is a face before a corner, and then the axis `first`.
    pub fn precedence(&self, other: &Self, first: usize) -> Ordering {
        let rank = |meeting: &Self| {
            (meeting.corner_axes, meeting.face.axis() != first, D - meeting.face.axis())
        };
        self.moment.compare(other.moment).then(rank(self).cmp(&rank(other)))
    }
}
