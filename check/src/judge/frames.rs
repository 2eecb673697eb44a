//! Faults that show only over several frames, of a routine that is fed its own answers or of a log.

use super::moves::{Frame, Referee};
use super::walls::Mover;
use crate::case::Point;
use crate::cells::with;
use crate::verdict::{Kind, Verdict};

/// A body is stuck once it has been asked, for this many frames, to go this many skins in all.
const STUCK_FRAMES: usize = 4;
const STUCK_SKINS: f64 = 4.0;
/// No rule looks at more frames than this.
const MOST_FRAMES: usize = 60;

impl<const D: usize> Referee<'_, D> {
    /// The body is asked to walk and stays where it is, though the way is open for `clear` more than
    /// its move. `frames` start with the one in question, and go either way in time.
    pub fn stuck(
        &self,
        frames: impl Iterator<Item = Frame<D>> + Clone,
        clear: f64,
    ) -> Option<Verdict<D>> {
        let frame = frames.clone().next()?;
        (0..D).filter(|&axis| axis != 1).find_map(|axis| {
            let lost = self.lost_for_good(frames.clone(), axis)?;
            let (asked, is_near_slope) = (frame.asked(), self.is_near_slope(frame));
            // A mover that slides is held back on a slope by a strong enough pull downwards.
            if is_near_slope && asked[axis].abs() < 2.0 * asked[1].abs() {
                return None;
            }
            let way = asked[axis] + (clear + 2.0 * self.skin).copysign(asked[axis]);
            self.can_walk(frame.end, axis, way, is_near_slope)
                .then(|| Kind::Snags.by(lost).on(axis))
        })
    }

    /// The motion on one axis that frames in a row have asked for in vain, if it is enough to tell.
    fn lost_for_good(&self, frames: impl Iterator<Item = Frame<D>>, axis: usize) -> Option<f64> {
        let mut frames = frames.take(MOST_FRAMES).enumerate().peekable();
        let first = frames.peek()?.1;
        let is_there = |at: Point<D>| (0..D).all(|a| (at[a] - first.end[a]).abs() <= self.skin);
        let (mut lost, mut gained) = (0.0, 0.0);
        for (count, frame) in frames {
            let asked = frame.asked()[axis];
            let goes_on = frame.to.is_some() && asked * first.asked()[axis] > 0.0;
            if !(goes_on && is_there(frame.from) && is_there(frame.end)) {
                return None;
            }
            lost += asked.abs();
            gained += frame.end[axis] - frame.from[axis];
            if count + 1 >= STUCK_FRAMES && lost > STUCK_SKINS * self.skin {
                return (gained.abs() <= lost / 16.0).then_some(lost);
            }
        }
        None
    }

    /// Whether any sound mover could walk `way` along an axis from here.
    fn can_walk(&self, at: Point<D>, axis: usize, way: f64, is_near_slope: bool) -> bool {
        // The body may be sunk in a slope, so it is first put down on it from above.
        let walks = |mover: &Mover<D>, lift: f64, way: f64| {
            let rest = self.walls.walk(mover, [self.lowered(at, -lift), at]);
            let to = |rest: Point<D>| with(rest, axis, at[axis] + way);
            let end = rest.and_then(|rest| self.walls.walk(mover, [rest, to(rest)]));
            end.is_ok_and(|end| (end[axis] - (at[axis] + way)).abs() <= self.give)
        };
        let mover = self.mover.shrunk(self.give, self.slack).0;
        if !is_near_slope {
            return walks(&mover, 0.0, way);
        }
        // Movers that climb in steps need headroom.
        let mut tall = mover.extent();
        tall.extend(1, -self.down * 3.0 * self.skin);
        let to_front = (tall.size()[axis] / 2.0).copysign(way);
        walks(&Mover::Box(tall.ends()), 2.0 * self.skin + self.sunk_corners(), way)
            && (!self.by_feet || walks(&self.spine(), 2.0 * self.skin, way + to_front))
    }

    /// The body rests on a floor, yet `grounded` has gone off and is on again. `frames` start with
    /// the one in question, and go back in time.
    pub fn flickers(&self, mut frames: impl Iterator<Item = Frame<D>>) -> Option<Verdict<D>> {
        let last = frames.next().filter(|frame| frame.grounded == Some(true))?;
        let mut since = vec![last];
        for frame in frames.take(MOST_FRAMES) {
            since.push(frame);
            if frame.grounded != Some(false) {
                break;
            }
        }
        let [_, _, .., landing] = since[..] else { return None };
        // A body that does not snap leaves a slope in small hops, and that is no flicker.
        let rests = |frame: &Frame<D>| {
            frame.to.is_none_or(|to| (to[1] - frame.from[1]) * self.down >= 0.0)
                && (frame.end[1] - landing.end[1]).abs() <= self.skin
                && self.is_on_floor(frame.end)
                && (frame.end[0] == landing.end[0] || !self.is_near_slope(*frame))
        };
        (landing.grounded == Some(true) && since.iter().all(rests)).then(|| Kind::Flickers.plain())
    }
}
