//! When a one-way surface stops a round body.
//!
//! It does so if the body comes to it from in front, and is not partly through any of it. The
//! surface is all the one-way obstacles that are joined to each other, so no joint catches a body.

use super::cast::Meeting;
use super::obstacle::grown;
use super::travel::Travel;
use super::{Form, MARGIN, Obstacle, Round, RoundWorld};
use crate::vector::{dot, moved, resized};
use crate::world::terrain::sweep::Passing;

impl<const D: usize> RoundWorld<'_, D> {
    /// Why a one-way obstacle that a body meets lets it through, if it does.
    #[inline(never)]
    pub(super) fn passing(&self, travel: &Travel<D>, meeting: &Meeting<D>) -> Option<Passing> {
        let Meeting { obstacle, touch, .. } = meeting;
        if Travel::new(travel.body, travel.from, travel.from).meets(obstacle).is_some() {
            return Some(Passing::PartlyThrough);
        }
        match obstacle.facing(touch.normal) {
            0.0 => Some(Passing::FromSide),
            ..0.0 => Some(Passing::FromBehind),
            _ => self.is_through_joined(travel, meeting).then_some(Passing::Joint),
        }
    }

    /// Whether a body that meets an obstacle is partly through another of the same surface.
    fn is_through_joined(&self, travel: &Travel<D>, meeting: &Meeting<D>) -> bool {
        let (Meeting { obstacle, touch, .. }, body) = (meeting, travel.body);
        let radius = body.radius - 4.0 * (touch.margin + travel.error(obstacle));
        if radius + obstacle.radius <= 0.0 {
            return false;
        }
        let shrunk = Travel::new(Round { radius, ..body }, touch.rest, touch.rest);
        let is_alike = |other: &Obstacle<D>| other.one_way == obstacle.one_way;
        let mut through = Vec::new();
        self.near(&shrunk.corridor(), &mut |other| {
            if is_alike(other) && shrunk.meets(other).is_some() {
                through.push(*other);
            }
        });
        if through.is_empty() {
            return false;
        }
        let mut others = Vec::new();
        self.near(&self.over(grown(shrunk.start, 2.0 * body.radius)), &mut |other| {
            others.extend(is_alike(other).then_some(*other));
        });
        while let Some(known) = through.pop().filter(|_| self.work_left.get() >= 0) {
            if known.is_joined_to(obstacle) {
                return true;
            }
            self.work_left.update(|left| left - others.len() as i64);
            others.retain(|other| {
                through.extend(other.is_joined_to(&known).then_some(*other));
                !other.is_joined_to(&known)
            });
        }
        false
    }

    /// The position in front of the one-way surfaces that a body has sunk into by at most `depth`.
    pub(super) fn in_front_of_one_way(
        &self,
        body: Round<D>,
        position: [f64; D],
        depth: f64,
    ) -> Option<[f64; D]> {
        let around = grown(body.at(position), body.radius + MARGIN * body.size_at(position));
        let has_none = |listed: &[Obstacle<D>]| listed.iter().all(|other| other.one_way.is_none());
        if self.listed_in(&around).is_some_and(has_none) {
            return None;
        }
        let mut outward = None;
        self.each_met(&Travel::new(body, position, position), &mut |obstacle, _| {
            let Some(way) = obstacle.one_way else { return 1.0 };
            let touch = body.touch(obstacle, position);
            if touch.clearance >= -depth && obstacle.facing(touch.normal) > 0.0 {
                // Each surface that it is in adds to the way out, so that one way clears them all.
                outward = Some(moved(outward.unwrap_or(way.normal()), touch.normal, 1.0));
            }
            1.0
        });
        let out = self.sweep(body, position, moved(position, outward?, depth), D - 1).reached;
        Some(self.sweep(body, out, position, D - 1).reached).filter(|&back| back != position)
    }

    /// The one-way edges that a body goes through on a path where nothing stops it.
    #[cfg(feature = "internals")]
    pub(super) fn passed_edges(
        &self,
        body: Round<D>,
        [from, to]: [[f64; D]; 2],
    ) -> Vec<crate::terrain::inspect::Passed> {
        let (travel, mut passed) = (Travel::new(body, from, to), Vec::new());
        let mut note = |obstacle: &Obstacle<D>, otherwise: Option<Passing>| {
            if let (Form::Edge(edge), Some(_)) = (obstacle.form, obstacle.one_way)
                && let Some(t) = travel.meets(obstacle)
                && let Some(reason) =
                    self.passing(&travel, &travel.meeting(obstacle, t)).or(otherwise)
            {
                let crate::Overlap { cell, value, shape, .. } = obstacle.solid;
                let owner =
                    crate::Overlap { value, shape, ..crate::Overlap::of_cell([cell[0], cell[1]]) };
                passed.push(crate::terrain::inspect::Passed { edge, owner, reason });
            }
        };
        self.near(&travel.corridor(), &mut |obstacle| note(obstacle, None));
        self.world
            .dropped(&travel.corridor(), &mut |obstacle| note(obstacle, Some(Passing::Dropped)));
        passed
    }
}

impl<const D: usize> Obstacle<D> {
    /// Positive for a normal on a one-way obstacle's front, and 0 for one that is across its way.
    pub(super) fn facing(&self, normal: [f64; D]) -> f64 {
        let along_way = self.one_way.map_or(1.0, |way| dot(normal, way.normal()));
        match self.form {
            Form::Edge([a, b]) if along_way > 0.0 => {
                dot([a[1] - b[1], b[0] - a[0]], resized(normal))
            }
            _ => along_way,
        }
    }

    fn is_joined_to(&self, other: &Self) -> bool {
        match (self.form, other.form) {
            (Form::Edge(ours), Form::Edge(theirs)) => ours.iter().any(|end| theirs.contains(end)),
            _ => self.may_meet(&other.core),
        }
    }
}
