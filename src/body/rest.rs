//! Rounding a body's position so that its parts, which are rounded sums, stay where they belong.

use super::part;
use crate::domain::{SMALLEST, flush, max};
use crate::motion::Moment;

/// One unit in the last place of the larger operand of `position + offset`: the least change of
/// position that is sure to be felt in the sum.
#[inline]
pub(super) fn nudge_size(position: f64, offset: f64) -> f64 {
    let larger = max(position.abs(), offset.abs());
    max(larger.next_up() - larger, 2.0 * SMALLEST)
}

/// The position that brings the part at `offset` up to `line`, moving in `direction`, and not past.
#[inline]
pub(crate) fn position_touching(line: f64, offset: f64, direction: i64) -> f64 {
    let direction = direction as f64;
    let mut position = flush(line - flush(offset));
    while (part(position, offset) - line) * direction > 0.0 {
        position = flush(position - direction * nudge_size(position, offset));
    }
    position
}

/// Looks for a safe position ever further before time `t`, when there is none at `t` itself.
#[cold]
pub(super) fn earlier_position<const D: usize>(
    t: f64,
    safe_position: impl Fn(Moment) -> Option<[f64; D]>,
) -> Option<[f64; D]> {
    [1e-13, 1e-9, 1e-6, 1e-3, 0.5]
        .into_iter()
        .map(|given_up| flush(t - t * given_up))
        .filter(|&earlier| earlier > 0.0)
        .find_map(|earlier| safe_position(Moment::at(earlier)))
}
