//! One body against one item. Only this file knows the shapes that items have.

use std::array::from_fn;
use std::cmp::Ordering;

use crate::body::position_touching;
use crate::domain::between;
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion};
use crate::vector::{resized, with};
use crate::world::boxes::{self, Event, Passage, area_at, parts_of};
use crate::world::terrain::geometry::Rect;
use crate::world::terrain::sweep::Part;
use crate::world::{Area, EdgeHit, Footing, Hit};
use crate::{Body, Contact, Face, ItemId};

/// An item where it stands.
#[derive(Clone, Copy)]
pub(super) struct Obstacle<const D: usize> {
    pub bounds: Area<D>,
    pub one_way: Option<Face>,
}

/// The first contact of a body with an obstacle.
#[derive(Clone, Copy)]
pub(super) struct Meeting<const D: usize> {
    pub moment: Moment,
    /// The obstacle's face.
    pub face: Face,
    /// Whether the two meet only at an edge or a corner.
    pub is_at_corner: bool,
    /// The offsets of the body's part that meets it.
    part: Area<D>,
    /// Where the body is then. It is rounded, and so may be in something else.
    pub position: [f64; D],
}

impl<const D: usize> Obstacle<D> {
    #[inline]
    pub fn at(body: &Body<D>, position: [f64; D]) -> Self {
        Self { bounds: area_at(&body.extent(), position), one_way: None }
    }

    /// Whether a body is in it, one-way or not.
    pub fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> bool {
        parts_of(body).any(|part| boxes::overlap(&area_at(&part, position), &self.bounds))
    }

    /// Sweeps a body at it. A part that is in it from the start meets nothing.
    pub fn meet(&self, body: &Body<D>, path: [[f64; D]; 2], first: usize) -> Option<Meeting<D>> {
        let meet = |part: Area<D>| {
            let passage =
                Passage::of(&path.map(|position| area_at(&part, position)), &self.bounds, 0)?;
            self.meeting_at(passage.entry.filter(|_| passage.enters())?, part, path, first)
        };
        parts_of(body).filter_map(meet).min_by(|a, b| a.precedence(b, first))
    }

    /// The contact of a part that comes to the obstacle on some axes, unless it is from behind.
    pub fn meeting_at(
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
            position = from_fn(|axis| motion(axis).at(moment.time()));
            position[axis] = between(self.coordinate_beside(&part, face), from[axis], to[axis]);
        }
        Some(Meeting { moment, face, is_at_corner: !axes.is_power_of_two(), part, position })
    }

    /// The coordinate at which a body with this extent lies against a face of the bounds.
    pub fn coordinate_beside(&self, extent: &Area<D>, face: Face) -> f64 {
        let (axis, side) = (face.axis(), usize::from(face.sign() > 0));
        position_touching(self.bounds[side][axis], extent[1 - side][axis], -face.sign())
    }

    /// Where a body comes to lie if it is brought towards a face, in line with `position`.
    pub fn position_beside(&self, body: &Body<D>, position: [f64; D], face: Face) -> [f64; D] {
        with(position, face.axis(), self.coordinate_beside(&body.extent(), face))
    }

    /// A meeting with this obstacle, as the mover takes it. Among slopes, a body follows its edges.
    pub fn hit(&self, meeting: &Meeting<D>, id: ItemId, has_edges: bool) -> Hit<D> {
        let Meeting { face, part, .. } = *meeting;
        let side = self.bounds[usize::from(face.sign() > 0)][face.axis()];
        let edge = (D == 2).then(|| {
            let [mut start, mut end] =
                self.bounds.map(|corner| resized(with(corner, face.axis(), side)));
            if matches!(face, Face::NegY | Face::PosX) {
                // The normal is on an edge's left.
                (start, end) = (end, start);
            }
            let part = Part(Rect { low: resized(part[0]), high: resized(part[1]) });
            EdgeHit { ends: [start, end], normal: face.normal(), part, may_touch: true }
        });
        let contact = Contact {
            value: 0,
            item: Some(id),
            edge: edge.map(|edge| edge.ends),
            ..Contact::on_face([0; D], face)
        };
        let footing = edge.filter(|_| has_edges).map_or(Footing::Face, Footing::Edge);
        Hit { t: meeting.moment.hit_time(), contact, footing }
    }
}

impl<const D: usize> Meeting<D> {
    /// The earlier comes first. At one time it is a face before a corner, and then the axis `first`.
    pub fn precedence(&self, other: &Self, first: usize) -> Ordering {
        let rank = |meeting: &Self| {
            (meeting.is_at_corner, meeting.face.axis() != first, D - meeting.face.axis())
        };
        self.moment.compare(other.moment).then(rank(self).cmp(&rank(other)))
    }
}
