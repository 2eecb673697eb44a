//! A round body's sweep: the first obstacle that it meets, and a safe position there.

use super::footing::RoundHit;
use super::touch::{Feature, Touch};
use super::travel::Travel;
use super::{MARGIN, Obstacle, Round, RoundWorld, STOP, exact, naming_order};
use crate::domain::{max, min};
use crate::face::axes_by_precedence;
use crate::vector::{dot, minus, moved};
use crate::world::{Cast, Footing, Hit};

/// A body that closes on a surface at less than this share of its speed only grazes it.
const GRAZING: f64 = 1.0 / 64.0;
/// Two contacts are at the same moment if they are at most this many margins apart along the path.
const MOMENT: f64 = (1 << 20) as f64;
/// A body that meets something within this many margins rests on it, and is looked at where it is.
pub(super) const RESTING: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Meeting<const D: usize> {
    pub t: f64,
    pub obstacle: Obstacle<D>,
    pub touch: Touch<D>,
}

impl<const D: usize> RoundWorld<'_, D> {
    /// Sweeps a body that is in no solid. Normals along the axis `first` win ties.
    pub(super) fn sweep(
        &self,
        body: Round<D>,
        from: [f64; D],
        target: [f64; D],
        first: usize,
    ) -> Cast<D> {
        let travel = &mut Travel::new(body, from, target);
        travel.starts_free = true;
        let mut earliest = None::<Meeting<D>>;
        self.each_met(travel, &mut |obstacle, t| {
            // Most of what is met later lies under the first obstacle, and needs only a glance.
            if let Some(known) = earliest.as_mut().filter(|known| known.t <= t)
                && !self.is_timed
                && obstacle.one_way.is_none()
            {
                travel.name_the_better(known, obstacle, t, first);
                return known.t;
            }
            let meeting = travel.first_meeting(obstacle, t, self.is_timed);
            if obstacle.one_way.is_none() || self.passing(travel, &meeting).is_none() {
                match &mut earliest {
                    Some(known) => travel.keep_earlier(known, meeting, first),
                    None => earliest = Some(meeting),
                }
            }
            earliest.as_ref().map_or(1.0, |known| known.t)
        });
        let Some(meeting) = &earliest else { return Cast::clear(from, target) };
        let reached =
            travel.safe_position(meeting, &|position, blur| self.intruder(travel, position, blur));
        let hit = Hit {
            t: travel.time_to_report(meeting, reached, self.is_timed),
            contact: meeting.obstacle.contact(meeting.touch.normal),
            footing: Footing::Round(RoundHit::new(
                &meeting.touch,
                body.radius + meeting.obstacle.radius,
                reached,
            )),
        };
        Cast { from, target, reached, hit: Some(hit) }
    }

    /// An obstacle that the body would be in at the end of its travel, if that ended at `position`.
    fn intruder(&self, travel: &Travel<D>, position: [f64; D], blur: f64) -> Option<Touch<D>> {
        let body = travel.body;
        // Rounding could carry a tiny body right through a line, so all of its way is tested.
        let is_tiny = body.radius > 0.0 && body.radius < 1024.0 * blur;
        let way = Travel::new(body, if is_tiny { travel.from } else { position }, position);
        let mut found = None;
        self.each_met(&way, &mut |obstacle, t| {
            let meeting = way.meeting(obstacle, t);
            let is_just_in = meeting.touch.clearance > -4.0 * blur;
            if obstacle.one_way.is_none()
                || (is_just_in && self.passing(travel, &meeting).is_none())
            {
                found = Some(meeting.touch);
            }
            if found.is_some() { STOP } else { 1.0 }
        });
        found
    }
}

impl<const D: usize> Travel<D> {
    #[inline]
    pub(super) fn first_meeting(
        &self,
        obstacle: &Obstacle<D>,
        t: f64,
        is_timed: bool,
    ) -> Meeting<D> {
        let mut meeting = self.meeting(obstacle, t);
        let closing = -dot(meeting.touch.normal, minus(self.to, self.from));
        if is_timed && self.timing_error(obstacle) > closing * exact::TICK {
            meeting = self.meeting(obstacle, exact::time_of(self, obstacle));
        }
        meeting
    }

    #[inline]
    pub(super) fn time_to_report(
        &self,
        meeting: &Meeting<D>,
        reached: [f64; D],
        is_timed: bool,
    ) -> f64 {
        if reached == self.from && !is_timed { 0.0 } else { min(meeting.t, 1f64.next_down()) }
    }

    /// A float position at a meeting that is exactly clear of everything. `intruder` takes a position
    /// and its blur, and finds what the body would be in there.
    #[inline(never)]
    pub(super) fn safe_position(
        &self,
        meeting: &Meeting<D>,
        intruder: &dyn Fn([f64; D], f64) -> Option<Touch<D>>,
    ) -> [f64; D] {
        let (mut position, touch) = (self.resting_place(meeting), &meeting.touch);
        let blur = touch.margin + self.error(&meeting.obstacle);
        // In a hollow, rounding may have put the body into the other side. Backing off is the last resort.
        let (mut pushes, mut given_up) = (D, blur / self.length);
        while position != self.from {
            let Some(other) = intruder(position, blur) else { break };
            if pushes > 0 && other.clearance > -MOMENT * blur {
                (position, pushes) = (other.rest, pushes - 1);
            } else {
                (position, pushes) = (self.at(max(meeting.t - given_up, 0.0)), 0);
                given_up *= 4.0;
            }
        }
        position
    }

    #[inline(never)]
    pub(super) fn meeting(&self, obstacle: &Obstacle<D>, t: f64) -> Meeting<D> {
        // A tiny body's rounded position may be beyond the surface, so it is looked at a little sooner.
        let blur = self.error(obstacle) + MARGIN * self.size;
        let lack = 8.0 * blur - self.body.radius - obstacle.radius;
        let seen_at = if lack > 0.0 { max(t - lack / self.length, 0.0) } else { t };
        let is_at_rest = t * self.length <= RESTING * MARGIN * self.size;
        let position = if is_at_rest { self.from } else { self.at(seen_at) };
        Meeting { t, obstacle: *obstacle, touch: self.body.touch(obstacle, position) }
    }

    /// Keeps the earlier time of two meetings. If the body is at both obstacles then, the better is named.
    fn keep_earlier(&self, known: &mut Meeting<D>, mut other: Meeting<D>, first: usize) {
        if other.t < known.t {
            std::mem::swap(known, &mut other);
        }
        self.name_the_better(known, &other.obstacle, other.t, first);
    }

    /// The same, for an obstacle that is met at the time `t`, no sooner than the known one.
    fn name_the_better(&self, known: &mut Meeting<D>, other: &Obstacle<D>, t: f64, first: usize) {
        let rival = self.meeting(other, known.t);
        let blur = rival.touch.margin + self.error(&rival.obstacle);
        if rival.touch.clearance > 3.0 * blur {
            return;
        }
        let (ours, theirs) = (known.touch.normal, rival.touch.normal);
        let radius = self.body.radius + rival.obstacle.radius;
        let is_better = if radius * (1.0 - dot(ours, theirs)) <= min(8.0 * blur, radius / 64.0) {
            rival.rank_at_seam() < known.rank_at_seam()
        } else {
            let closeness = |normal: [f64; D]| {
                axes_by_precedence::<D>(Some(first)).map(|axis| normal[axis].abs())
            };
            (t - known.t) * self.length <= MOMENT * blur && closeness(theirs) > closeness(ours)
        };
        if is_better {
            *known = rival;
        }
    }

    /// Where the body rests on what it meets. It keeps to its path, unless it only grazes the surface.
    fn resting_place(&self, Meeting { t, touch, .. }: &Meeting<D>) -> [f64; D] {
        let motion = minus(self.to, self.from);
        let closing = -dot(touch.normal, motion);
        let is_slanted = touch.normal.iter().filter(|&&x| x != 0.0).count() > 1;
        if !is_slanted || closing <= GRAZING * self.length {
            return touch.rest;
        }
        if dot(touch.normal, minus(self.from, touch.rest)) <= touch.margin {
            return self.from;
        }
        let contact = self.at(*t);
        moved(contact, motion, dot(touch.normal, minus(contact, touch.rest)) / closing)
    }
}

impl<const D: usize> Meeting<D> {
    /// Of obstacles that look the same way, a side is named before a corner. So no seam deflects a body.
    fn rank_at_seam(&self) -> impl PartialOrd {
        let rank = match self.touch.feature {
            Feature::Side { past_end, .. } => u8::from(past_end),
            Feature::Corner(_) => 2,
        };
        (rank, naming_order(&self.obstacle.solid))
    }
}
