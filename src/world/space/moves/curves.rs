//! Pushing and carrying where a contact is slanted, as it is on a corner of something round.

use super::riders::Rider;
use super::task::{Order, Task};
use super::{Moves, Trial};
use crate::domain::flush;
use crate::mover::TOLERANCE;
use crate::vector::magnitude;
use crate::world::space::broadphase::Slot;
use crate::{Contact, Error, Face, Surface};

/// How often a push that is turned aside is made harder, and the least share of it that is counted on.
const MOST_PRESSES: usize = 6;
const LEAST_KEPT: f64 = 1.0 / 16.0;

impl<const D: usize> Moves<'_, D> {
    /// A corner or a curve turns a pushed actor aside, so it takes more of a push to get it as far.
    pub(super) fn press_on(
        &mut self,
        task: &Task<D>,
        way: Face,
        mut trial: Trial<D>,
        hidden: &[Slot],
    ) -> Result<Trial<D>, Error> {
        let (axis, sign, mut aim) = (way.axis(), way.sign() as f64, task.goal);
        let lack = |trial: &Trial<D>| way.distance(trial.moved.position, task.goal);
        for _ in 0..MOST_PRESSES {
            let is_wall = |contact: &&Contact<D>| contact.surface != Surface::Floor;
            let wall = trial.moved.contacts.iter().rfind(is_wall).filter(|wall| wall.is_slanted());
            let Some(wall) = wall.filter(|_| lack(&trial) > 0.0) else { break };
            let kept = (1.0 - wall.normal[axis].powi(2)).max(LEAST_KEPT);
            let more = (1.0 + LEAST_KEPT) * lack(&trial) / kept + TOLERANCE * magnitude(aim);
            aim[axis] = flush(aim[axis] + sign * more);
            if !self.items[task.slot].body.fits_domain(&self.world.domain()?.limit, aim) {
                break;
            }
            let pressed = self.trial(task.slot, aim, hidden)?;
            if lack(&pressed) >= lack(&trial) {
                break;
            }
            trial = pressed;
        }
        Ok(trial)
    }

    /// A rider that was held back on a corner or a curve goes up it, as its floor moves on.
    pub(super) fn order_to_ride_up(&self, task: &mut Task<D>) -> Option<Order<D>> {
        while let Some(&Rider { slot, up, .. }) = task.carried.get(task.reseated) {
            task.reseated += 1;
            let (floor, rider) = (self.items.obstacle(task.slot), &self.items[slot]);
            let is_round = floor.is_round_with(&rider.body);
            if is_round && self.stuck(slot).is_none() && self.items.is_in(slot, task.slot) {
                let goal = floor.position_beside(&rider.body, rider.position, up);
                return Some(task.carry(slot, goal, Some(up)));
            }
        }
        None
    }
}
