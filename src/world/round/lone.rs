//! A body against one obstacle by itself, as the items of a space are taken. Either of the two may
//! be a box or a point, which is a core with no radius, as long as the other is round.

use super::cast::RESTING;
use super::footing::RoundHit;
use super::touch::Touch;
use super::travel::Travel;
use super::{MARGIN, Obstacle, Round};
use crate::domain::{flush, max};
use crate::vector::{length, with};
use crate::world::{Footing, Hit};
use crate::{Contact, Face};

/// Where a body meets an obstacle.
pub(crate) struct Arrival<const D: usize> {
    pub t: f64,
    /// It is exactly clear of this obstacle.
    pub position: [f64; D],
    pub normal: [f64; D],
}

impl<const D: usize> Round<D> {
    /// Sweeps the body at an obstacle. If it is in it from the start, it meets nothing.
    #[inline(never)]
    pub fn sweep_at(
        self,
        obstacle: &Obstacle<D>,
        [from, to]: [[f64; D]; 2],
        is_timed: bool,
    ) -> Option<Arrival<D>> {
        let is_in = |position| Travel::new(self, position, position).meets(obstacle).is_some();
        let travel = Travel::new(self, from, to);
        let t = travel.meets(obstacle).filter(|_| !is_in(from))?;
        let meeting = travel.first_meeting(obstacle, t, is_timed);
        let position = travel.safe_position(&meeting, &|position, _| {
            is_in(position).then(|| self.touch(obstacle, position))
        });
        let t = travel.time_to_report(&meeting, position, is_timed);
        let normal = meeting.touch.normal;
        (obstacle.facing(normal) > 0.0).then_some(Arrival { t, position, normal })
    }

    /// What a look down along an axis would hit, if the body certainly rests on the obstacle and so stays.
    #[inline(always)]
    pub fn resting_on(
        self,
        obstacle: &Obstacle<D>,
        from: [f64; D],
        vertical: usize,
    ) -> Option<(Contact<D>, RoundHit<D>)> {
        let touch @ Touch { normal, clearance, margin, .. } = self.touch(obstacle, from);
        let (contact, error) = (obstacle.contact(normal), margin / 4.0);
        let is_clear = if contact.is_slanted() { clearance > error } else { touch.rest == from };
        let is_near = clearance + error < RESTING * margin * normal[vertical].abs();
        (is_clear && is_near).then(|| (contact, RoundHit::new(&touch, self.radius, from)))
    }

    /// The hit of a body that has come to rest on an obstacle.
    #[inline(never)]
    pub fn hit_on(
        self,
        obstacle: &Obstacle<D>,
        Arrival { t, position, normal }: Arrival<D>,
    ) -> Hit<D> {
        let touch = self.touch(obstacle, position);
        let footing =
            Footing::Round(RoundHit::new(&touch, self.radius + obstacle.radius, position));
        Hit { t, contact: obstacle.contact(normal), footing }
    }

    /// The position that rests on an obstacle, straight out from one that is in it.
    pub fn out_of(self, obstacle: &Obstacle<D>, position: [f64; D]) -> [f64; D] {
        self.touch(obstacle, position).rest
    }

    /// The coordinate at which the body rests on a block if it is brought towards a `face`, in line
    /// with `position`, and by how much it misses the block that way. That is 0 unless it does.
    #[inline(never)]
    pub fn beside(self, block: &Obstacle<D>, position: [f64; D], face: Face) -> (f64, f64) {
        let (axis, sign, [low, high]) = (face.axis(), face.sign() as f64, self.at(position));
        let gaps = std::array::from_fn(|axis| {
            max(max(block.core[0][axis] - high[axis], low[axis] - block.core[1][axis]), 0.0)
        });
        let aside = length::<D>(with(gaps, axis, 0.0));
        let flush_with = self.against_side(&block.core, block.radius, axis, sign);
        if aside == 0.0 {
            return (flush_with, 0.0);
        }
        let radius = self.radius + block.radius;
        let reach = radius + MARGIN * (self.size_at(position) + flush_with.abs() + block.radius);
        let ahead = (max(reach - aside, 0.0) * (reach + aside)).sqrt();
        (flush(flush_with + sign * (ahead - radius)), max(aside - radius, 0.0))
    }
}
