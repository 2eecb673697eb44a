//! Faults that show only when a mover is fed its own answers, frame after frame.

use super::room::Room;
use crate::case::{Point, Segment};
use crate::verdict::{Kind, Verdict};

/// A box that goes deeper in this many frames in a row is sinking, however slowly. A mover that
/// allows a small overlap on purpose reaches its limit sooner.
const SINKING_FRAMES: usize = 8;

/// One move of a run, and the mover's answer to it.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub path: Segment,
    pub end: Point,
    pub grounded: Option<bool>,
}

/// Judges the last of `frames` in the light of those before it. `alone` is its verdict as a single
/// move, and `turns_back` says that it is the frame which leads away from the wall again.
pub fn judge(room: &Room, frames: &[Frame], alone: Verdict, turns_back: bool) -> Verdict {
    let [_, .., last] = frames else { return alone };
    let start_gap = room.clearance(last.path[0]);
    let in_a_run = match alone.kind {
        Kind::EndsInside if start_gap < -room.slack => Some(Verdict { kind: Kind::Sinks, ..alone }),
        Kind::StopsAtNothing | Kind::Snags if turns_back && start_gap <= room.skin => {
            let cell = room.nearest_solid(last.path[0]).map(|(cell, _)| cell);
            Some(Verdict { kind: Kind::Sticks, cell, ..alone })
        }
        kind if kind.is_fault() => None,
        _ => sinking(room, frames).or_else(|| flickering(room, frames)),
    };
    in_a_run.map_or(alone, |verdict| Verdict { stop: alone.stop, ..verdict })
}

fn sinking(room: &Room, frames: &[Frame]) -> Option<Verdict> {
    let recent = frames.last_chunk::<SINKING_FRAMES>()?;
    let goes_deeper = |frame: &Frame| {
        room.clearance(frame.end) < room.clearance(frame.path[0]).min(0.0) - room.slack
    };
    let (cell, gap) = room.nearest_solid(recent[SINKING_FRAMES - 1].end)?;
    recent.iter().all(goes_deeper).then(|| Kind::Sinks.by(-gap).at(cell))
}

/// The box is pulled down onto a floor in every frame, yet `grounded` goes off and on again.
fn flickering(room: &Room, frames: &[Frame]) -> Option<Verdict> {
    let (last, earlier) = frames.split_last()?;
    let landed = earlier.iter().rposition(|frame| frame.grounded != Some(false))?;
    let (landing, airborne) = (earlier[landed], &earlier[landed + 1..]);
    let rests = |frame: &Frame| {
        frame.path[1][1] > frame.path[0][1]
            && (frame.end[1] - landing.end[1]).abs() <= room.skin
            && room.is_on_floor(frame.end)
    };
    let alternates = [landing.grounded, last.grounded] == [Some(true); 2] && !airborne.is_empty();
    (alternates && frames[landed..].iter().all(rests)).then(|| Kind::Flickers.plain())
}
