//! Verdicts on a frame of a routine's run, in the light of those before it.

use super::moves::Frame;
use super::room::Room;
use crate::verdict::{Kind, Verdict};

/// A box that goes deeper in this many frames in a row is sinking, however slowly. A mover that
/// allows a small overlap on purpose reaches its limit sooner.
const SINKING_FRAMES: usize = 8;

/// Judges the last of `frames`. `alone` is its verdict as a single move, and `turns_back` says that
/// it is the frame which leads away from the wall again.
pub fn judge<const D: usize>(
    room: &Room<D>,
    frames: &[Frame<D>],
    alone: Verdict<D>,
    turns_back: bool,
) -> Verdict<D> {
    let [_, .., last] = frames else { return alone };
    let start_gap = room.clearance(last.from);
    let latest_first = frames.iter().rev().copied();
    let in_a_run = match alone.kind {
        kind if kind.is_fault() && room.is_near_slope => None,
        Kind::EndsInside if start_gap < -room.slack => Some(Verdict { kind: Kind::Sinks, ..alone }),
        Kind::StopsAtNothing | Kind::Snags if turns_back && start_gap <= room.skin => {
            let cell = room.nearest_solid(last.from).map(|(cell, _)| cell);
            Some(Verdict { kind: Kind::Sticks, cell, ..alone })
        }
        kind if kind.is_fault() => None,
        _ if room.is_near_slope => {
            let cell = room.nearest_slope(last.end).map(|(cell, _)| cell);
            let stuck = room.stuck(latest_first.clone(), 0.0);
            stuck.map(|stuck| Verdict { cell, ..stuck }).or_else(|| room.flickers(latest_first))
        }
        _ => sinking(room, frames).or_else(|| room.flickers(latest_first)),
    };
    in_a_run.map_or(alone, |verdict| Verdict { stop: alone.stop, ..verdict })
}

fn sinking<const D: usize>(room: &Room<D>, frames: &[Frame<D>]) -> Option<Verdict<D>> {
    let recent = frames.last_chunk::<SINKING_FRAMES>()?;
    let goes_deeper = |frame: &Frame<D>| {
        room.clearance(frame.end) < room.clearance(frame.from).min(0.0) - room.slack
    };
    let (cell, gap) = room.nearest_solid(recent[SINKING_FRAMES - 1].end)?;
    recent.iter().all(goes_deeper).then(|| Kind::Sinks.by(-gap).at(cell))
}
